"""The built-in XMI exchange of the Docker Unified UIMA Interface (DUUI)."""

import json

from cas_timex.cas.serialization import get_view, read_xmi, write_xmi
from cas_timex.core.errors import InputError
from cas_timex.server.config import ServerConfig
from cas_timex.server.requests import DuuiParameters, DuuiRequest, decode_request, encode_xml


def process_cas(config: ServerConfig, body: bytes) -> str:
    """Return the JSON response to `body`: the whole CAS with its time expressions, since DUUI replaces its own."""
    request = decode_request(body, DuuiRequest)
    if request.compression not in (None, "none"):
        raise InputError('Compressed requests are not supported. Set "compression" to "none".')
    parameters = request.params or DuuiParameters()
    pipeline = config.base_pipeline
    cas = read_xmi(encode_xml(request.cas), encode_xml(request.typesystem), pipeline.declare_types)
    pipeline.run_engines([get_view(cas, parameters.view or None)], parameters.dct or None)
    # DUUI decodes the response in the JVM's default charset, so it must be ASCII.
    return json.dumps({"cas": write_xmi(cas)})
