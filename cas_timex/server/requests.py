"""The JSON request bodies of INCEpTION and DUUI. Unknown keys are ignored, and null equals an absent optional key."""

from typing import Any, Literal

import msgspec

from cas_timex.core.errors import InputError

type AnchoringMode = Literal["characters", "tokens", "singleToken", "sentences"]


class DocumentUpload(msgspec.Struct, rename="camel"):
    """One annotator's copy of a document."""

    xmi: str
    user_id: str | None = None


class TaskMetadata(msgspec.Struct, rename="camel"):
    layer: str
    feature: str
    project_id: Any = None
    anchoring_mode: AnchoringMode | None = None
    cross_sentence: bool | None = None


class RecommenderRequest(msgspec.Struct, rename="camel"):
    metadata: TaskMetadata
    type_system: str


class PredictionRequest(RecommenderRequest):
    document: DocumentUpload


class TrainingRequest(RecommenderRequest):
    documents: list[DocumentUpload]


class DuuiParameters(msgspec.Struct):
    view: str | None = None
    dct: str | None = None


class DuuiRequest(msgspec.Struct):
    cas: str
    typesystem: str
    compression: str | None = None
    params: DuuiParameters | None = None


def decode_request[Request](body: bytes, request_type: type[Request]) -> Request:
    """Parse `body` as `request_type`, or raise an InputError that names the invalid field."""
    try:
        return msgspec.json.decode(body, type=request_type)
    except msgspec.ValidationError as error:
        raise InputError(f"Invalid request: {error}.") from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise InputError(f"The request is not a JSON object in UTF-8 ({error}).") from None


def encode_xml(xml: str) -> bytes:
    """Return `xml` as UTF-8 without its XML declaration, whose encoding does not apply to a decoded JSON string."""
    xml = xml.lstrip("\ufeff")
    if xml.startswith("<?xml "):
        xml = xml.partition("?>")[2]
    return xml.encode()
