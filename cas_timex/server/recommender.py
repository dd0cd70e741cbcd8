"""The request handlers of INCEpTION's external recommender protocol."""

import json

from cas_timex.cas.serialization import parse_xmi, write_xmi
from cas_timex.server.config import ServerConfig
from cas_timex.server.models import get_store, get_user_pipeline
from cas_timex.server.requests import PredictionRequest, TrainingRequest, decode_request, encode_xml
from cas_timex.server.store import ModelVersionStore
from cas_timex.server.suggestions import add_suggestions
from cas_timex.server.task import RecommenderTask


def predict_suggestions(config: ServerConfig, body: bytes) -> str:
    """Return the JSON response to the /predict request in `body`."""
    request = decode_request(body, PredictionRequest)
    task = RecommenderTask.from_request(request, config.recommender_options)
    cas = task.read_cas(request.document)
    add_suggestions(cas, task, get_user_pipeline(config, task, request.document.user_id))
    return json.dumps({"document": write_xmi(cas)})


def validate_training_request(config: ServerConfig, body: bytes) -> frozenset[ModelVersionStore]:
    """Raise InputError if the /train request in `body` is invalid, else return the stores that it updates."""
    request = decode_request(body, TrainingRequest)
    task = RecommenderTask.from_request(request, config.recommender_options)
    for upload in request.documents:
        parse_xmi(encode_xml(upload.xmi), "XMI")
    return frozenset(filter(None, (get_store(config, task, upload.user_id) for upload in request.documents)))
