"""The routes and the error responses."""

import re
from collections.abc import Iterable
from dataclasses import replace
from http import HTTPStatus

from flask import Flask, Response, jsonify, request
from werkzeug.exceptions import Forbidden, HTTPException

from cas_timex.cas.serialization import write_typesystem
from cas_timex.core.errors import CasTimexError
from cas_timex.core.limits import MAX_REQUEST_BYTES
from cas_timex.server.config import ServerConfig
from cas_timex.server.dispatch import RequestDispatcher
from cas_timex.server.duui import process_cas
from cas_timex.server.recommender import predict_suggestions, validate_training_request
from cas_timex.server.records import tag_record
from cas_timex.server.store import StorageError, check_writable
from cas_timex.server.training import TrainingQueue
from cas_timex.server.workers import WorkerError

#: INCEpTION shows the body of an error to the annotator.
_MAX_ERROR_CHARACTERS = 400
_JSON = "application/json"


def create_app(config: ServerConfig, dispatcher: RequestDispatcher, training_queue: TrainingQueue) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST_BYTES
    app.url_map.merge_slashes = False  # Flask would respond with a redirect, which Java does not follow.
    _register_error_handlers(app)

    def apply_url_path(url_path: str) -> ServerConfig:
        return replace(config, recommender_options=config.recommender_options.apply_url_path(url_path))

    @app.before_request
    def reject_browser_requests() -> None:
        # Any page that is open in a browser can post to a loopback port, and could train a user's model.
        if "Origin" in request.headers:
            raise Forbidden("Requests from web pages are refused.")

    @app.get("/")
    def get_status() -> Response:
        return jsonify(service="cas-timex", training=len(training_queue))

    @app.post("/tag")
    def handle_tag() -> Response:
        line, status = dispatcher.run_handler(tag_record, config, request, is_xmi=False)
        return Response(line, status, mimetype=_JSON)

    @app.post("/predict")
    @app.post("/<path:url_path>/predict")
    def handle_predict(url_path: str = "") -> Response:
        body = dispatcher.run_handler(predict_suggestions, apply_url_path(url_path), request, is_xmi=True)
        return Response(body, mimetype=_JSON)

    @app.post("/train")
    @app.post("/<path:url_path>/train")
    def handle_train(url_path: str = "") -> Response:
        request_config = apply_url_path(url_path)
        stores = dispatcher.run_handler(validate_training_request, request_config, request, is_xmi=True)
        for store in stores:
            check_writable(store.directory)
        if stores and not training_queue.submit_run(stores, request_config, request.get_data()):
            return _create_error("The training queue is full. Try again later.", HTTPStatus.TOO_MANY_REQUESTS)
        return Response(status=HTTPStatus.NO_CONTENT)

    # There is no /v1/communication_layer: its 404 tells DUUI to use the built-in XMI exchange.
    @app.get("/v1/typesystem")
    def get_typesystem() -> Response:
        return Response(write_typesystem([config.base_pipeline.typesystem]), mimetype="application/xml")

    @app.post("/v1/process")
    def handle_process() -> Response:
        return Response(dispatcher.run_handler(process_cas, config, request, is_xmi=True), mimetype=_JSON)

    return app


def restrict_hosts(app: Flask, hosts: Iterable[str]) -> None:
    """Make `app` refuse a request whose Host header is not one of `hosts`, with any port."""
    # Flask's TRUSTED_HOSTS is case-sensitive and refuses IPv6 addresses.
    host_pattern = re.compile(rf"({'|'.join(map(re.escape, hosts))})(:\d+)?", re.IGNORECASE)

    @app.before_request
    def reject_foreign_host() -> None:
        if not host_pattern.fullmatch(request.headers.get("Host", "localhost")):
            raise Forbidden(
                "The Host header does not name this server. Use 127.0.0.1, or start the server with --allow-host NAME."
            )


def _register_error_handlers(app: Flask) -> None:
    @app.errorhandler(CasTimexError)
    def handle_input_error(error: CasTimexError) -> Response:
        return _create_error(str(error), HTTPStatus.BAD_REQUEST)

    @app.errorhandler(StorageError)
    @app.errorhandler(WorkerError)
    def handle_server_error(error: CasTimexError) -> Response:
        app.logger.error("A request failed. %s", error)
        return _create_error(str(error), HTTPStatus.SERVICE_UNAVAILABLE)

    @app.errorhandler(HTTPException)
    def handle_http_error(error: HTTPException) -> Response:
        return _create_error(f"{error.name}: {error.description}", error.code or HTTPStatus.INTERNAL_SERVER_ERROR)


def _create_error(message: str, status: int) -> Response:
    line = " ".join(message.split())[:_MAX_ERROR_CHARACTERS].encode(errors="replace")
    return Response(line, status, {"X-Content-Type-Options": "nosniff"}, mimetype="text/plain")
