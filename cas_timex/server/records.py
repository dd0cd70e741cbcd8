"""`POST /tag`: one JSONL record through the reader, batch worker and writer of `cas-timex tag`."""

from http import HTTPStatus

from cas_timex.batch.job import Job
from cas_timex.batch.worker import tag_batch
from cas_timex.formats.jsonl import read_jsonl, write_jsonl_error
from cas_timex.formats.source import ReadOptions
from cas_timex.server.config import ServerConfig

#: Replaces the file name in default ids and in error messages.
_SOURCE_NAME = "request"


def tag_record(config: ServerConfig, body: bytes) -> tuple[str, HTTPStatus]:
    """Return the JSONL result or error line for the record in `body`, and the HTTP status."""
    try:
        text = body.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        return _format_error(f"byte {error.start} is not valid UTF-8. Encode the body as UTF-8.")
    sources = list(read_jsonl([text], _SOURCE_NAME, _SOURCE_NAME, ReadOptions()))
    if not sources:
        return _format_error('the body is empty. Send one record, such as {"text": "...", "dct": "2024-03-13"}.')
    (result,) = tag_batch(Job(config.pipeline_spec, ReadOptions(), "jsonl"), sources).results
    return result.output, HTTPStatus.BAD_REQUEST if result.error else HTTPStatus.OK


def _format_error(cause: str) -> tuple[str, HTTPStatus]:
    location = f"{_SOURCE_NAME}:1"
    return write_jsonl_error(location, f"{location}: {cause}"), HTTPStatus.BAD_REQUEST
