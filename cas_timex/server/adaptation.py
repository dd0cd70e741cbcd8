"""One training run: from a /train request to a new version of each annotator's model."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from cas_timex.cas import SENTENCE
from cas_timex.core.errors import CasTimexError
from cas_timex.learning import adapt
from cas_timex.pipeline import Pipeline
from cas_timex.server.config import ServerConfig
from cas_timex.server.models import get_store, load_adapted_pipeline
from cas_timex.server.requests import DocumentUpload, TrainingRequest, decode_request
from cas_timex.server.review import AnnotatedDocument, infer_reviewed_spans
from cas_timex.server.span_alignment import get_spans
from cas_timex.server.store import ModelVersionStore, compute_digest
from cas_timex.server.suggestions import extract_document
from cas_timex.server.task import RecommenderTask

_logger = logging.getLogger(__name__)


def adapt_models(config: ServerConfig, body: bytes) -> None:
    """Update the model of each annotator in the /train request `body`."""
    request = decode_request(body, TrainingRequest)
    task = RecommenderTask.from_request(request, config.recommender_options)
    uploads_by_store: dict[ModelVersionStore, list[DocumentUpload]] = defaultdict(list)
    for upload in request.documents:
        if store := get_store(config, task, upload.user_id):
            uploads_by_store[store].append(upload)
    for store, uploads in uploads_by_store.items():
        _update_store(config, task, uploads, store)


def _update_store(
    config: ServerConfig, task: RecommenderTask, uploads: Sequence[DocumentUpload], store: ModelVersionStore
) -> None:
    """Adapt the base model to `uploads`. Earlier versions are not used, so a corrected annotation has no effect."""
    annotated_documents = []
    has_unreadable_document = False
    for upload in uploads:
        try:
            if annotated := _read_annotations(task, upload, config.base_pipeline):
                annotated_documents.append(annotated)
        except CasTimexError as error:
            _logger.warning("Training skips a document. %s", error)
            has_unreadable_document = True
    if not annotated_documents:
        if not has_unreadable_document:
            store.delete_versions()
        return
    documents = infer_reviewed_spans(annotated_documents)
    fingerprint = compute_digest((documents, config.base_pipeline.fingerprint))
    current_version = store.find_current_version(fingerprint)
    if current_version is None or load_adapted_pipeline(config, current_version) is None:
        with store.create_version(fingerprint) as output_directory:
            adapt(documents, output_directory, **config.pipeline_spec.options)


def _read_annotations(task: RecommenderTask, upload: DocumentUpload, pipeline: Pipeline) -> AnnotatedDocument | None:
    """Return `upload` with the spans that `pipeline` suggests in it, or None if it has no annotation."""
    cas = task.read_cas(upload)
    document = extract_document(cas, task, pipeline.settings)
    if not document.timexes:
        return None
    ((tagged, _),) = pipeline.tag_with_diagnostics([replace(document, timexes=())])
    suggested_spans = [(timex.begin, timex.end) for timex in tagged.timexes]
    return AnnotatedDocument(replace(tagged, timexes=document.timexes), get_spans(cas, SENTENCE), suggested_spans)
