"""Running the application on a socket."""

import logging
from collections.abc import Callable, Sequence
from contextlib import closing
from ipaddress import ip_address
from typing import Any

from waitress.server import create_server

from cas_timex.core.errors import SetupError
from cas_timex.core.limits import MAX_REQUEST_BYTES
from cas_timex.server.app import create_app, restrict_hosts
from cas_timex.server.config import ServerConfig
from cas_timex.server.dispatch import RequestDispatcher
from cas_timex.server.models import warm_up_pipeline
from cas_timex.server.training import TrainingQueue
from cas_timex.server.workers import configure_process

#: Each connection has a thread, so requests that wait for a worker process never block a small request.
_MAX_CONNECTIONS = 100
_LOOPBACK_HOSTS = ("localhost", "127.0.0.1", "[::1]")


def run_server(
    config: ServerConfig, host: str, port: int, allowed_hosts: Sequence[str], on_listening: Callable[[str], None]
) -> None:
    """Serve until the process is interrupted. `on_listening` receives the URL of each bound address.

    On loopback, or if `allowed_hosts` is not empty, the Host header must be one of `allowed_hosts` or a name of the
    server. That stops a web page from reading responses through a DNS name that resolves to this machine.
    """
    configure_process()
    logging.basicConfig(format="%(message)s")
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    # Loading the models must not count towards INCEpTION's read timeout.
    warm_up_pipeline(config.base_pipeline)
    with closing(RequestDispatcher()) as dispatcher, closing(TrainingQueue()) as training_queue:
        app = create_app(config, dispatcher, training_queue)
        server = _bind_server(app, host, port)
        endpoints = getattr(server, "effective_listen", None) or [(server.effective_host, server.effective_port)]
        addresses = [address for address, _ in endpoints]
        if allowed_hosts or all(ip_address(address).is_loopback for address in addresses):
            restrict_hosts(app, [*_LOOPBACK_HOSTS, *map(_format_host, [host, *addresses, *allowed_hosts])])
        for address, bound_port in endpoints:
            on_listening(f"http://{_format_host(address)}:{bound_port}")
        server.run()


def _bind_server(app: Any, host: str, port: int) -> Any:
    try:
        return create_server(
            app,
            host=host,
            port=port,
            ident="cas-timex",
            max_request_body_size=MAX_REQUEST_BYTES,
            connection_limit=_MAX_CONNECTIONS,
            threads=_MAX_CONNECTIONS,
        )
    except (OSError, ValueError) as error:
        raise SetupError(f"Cannot listen on {host}, port {port} ({error}). Choose another --host or --port.") from None


def _format_host(host: str) -> str:
    """Return `host` as it appears in a URL, where an IPv6 address has brackets."""
    return f"[{host.strip('[]')}]" if host.count(":") > 1 else host
