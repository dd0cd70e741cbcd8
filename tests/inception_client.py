"""INCEpTION's side of the recommender protocol, for tests and benchmarks. It shares no code with the server."""

import json
import re
import subprocess
import sys
import time
import urllib.request
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import cassis
import psutil

TOKEN = "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token"
SENTENCE = "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence"
CAS_METADATA = "de.tudarmstadt.ukp.clarin.webanno.api.type.CASMetadata"
METADATA_LAYER = "webanno.custom.Letterhead"
STRING = "uima.cas.String"

# Like Java's BreakIterator in what matters here: "today's" and "two-week" stay whole, and "Sept." ends a sentence.
_TOKENS = re.compile(r"[^\W\d]+(?:['-][^\W\d]+)*|\w+|\S")
_SENTENCES = re.compile(r"\S.*?(?:[.!?](?=\s+[A-Z])|$)", re.MULTILINE)


@dataclass
class Server:
    url: str
    process: subprocess.Popen[str]
    log: Path

    def post(self, path: str, body: object, headers: Mapping[str, str] | None = None) -> bytes:
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        return self._send_request(urllib.request.Request(self.url + path, data, dict(headers or {})))

    def get(self, path: str) -> bytes:
        return self._send_request(urllib.request.Request(self.url + path))

    def wait_for_training(self) -> None:
        wait_until(lambda: not json.loads(self.get("/"))["training"])

    def list_workers(self) -> list[psutil.Process]:
        """Return the server's live worker processes, once they have lowered their priority."""
        parent = psutil.Process(self.process.pid)
        workers = []
        for child in parent.children():
            with suppress(psutil.NoSuchProcess):
                if child.nice() > parent.nice() and child.status() != psutil.STATUS_ZOMBIE:
                    workers.append(child)
        return workers

    def _send_request(self, request: urllib.request.Request) -> bytes:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=300) as response:
            return bytes(response.read())


def wait_until[Value](get_value: Callable[[], Value], timeout: float = 300) -> Value:
    """Poll `get_value` and return its first true result, or raise TimeoutError after `timeout` seconds."""
    deadline = time.monotonic() + timeout
    while not (value := get_value()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"The condition was still false after {timeout} s.")
        time.sleep(0.02)
    return value


@contextmanager
def start_server(model_root: Path, *options: object) -> Iterator[Server]:
    """Run `cas-timex serve` on a free loopback port. Its standard error goes to a log file beside `model_root`."""
    command = [sys.executable, "-m", "cas_timex", "serve", "--port", "0", "--adapted-models", model_root, *options]
    log = model_root.with_suffix(".log")
    with log.open("w") as errors, subprocess.Popen(list(map(str, command)), stderr=errors, text=True) as process:
        try:
            while not (listening := re.search(r"Listening on (\S+)\n", log.read_text())):
                if process.poll() is not None:
                    raise RuntimeError(f"The server did not start: {log.read_text()}")
                time.sleep(0.05)
            yield Server(listening[1], process, log)
        finally:
            process.terminate()


@dataclass
class Project:
    """A project with one span layer and a metadata layer, as one user sees it."""

    id: object = 1
    user: str = "annotator"
    layer: str = "cas_timex.type.Timex3"
    features: Mapping[str, str] = field(default_factory=lambda: dict.fromkeys(["timexType", "value", "mod"], STRING))
    feature: str = "value"
    anchoring: str = "characters"
    cross_sentence: bool = True

    @cached_property
    def typesystem(self) -> cassis.TypeSystem:
        types = cassis.TypeSystem()
        types.create_type(TOKEN)
        types.create_type(SENTENCE)
        types.create_feature(types.create_type(CAS_METADATA), "sourceDocumentName", STRING)
        types.create_feature(types.create_type(METADATA_LAYER, "uima.cas.AnnotationBase"), "dct", STRING)
        layer = types.create_type(self.layer)
        types.create_feature(layer, "inception_internal_predicted", "uima.cas.Boolean")
        for name, range_ in self.features.items():
            types.create_feature(layer, name, range_)
            types.create_feature(layer, f"{name}_score", "uima.cas.Double")
            types.create_feature(layer, f"{name}_score_explanation", STRING)
            types.create_feature(layer, f"{name}_auto_accept", STRING)
        return types

    def create_document(
        self, text: str, dct: str | None = None, annotations: Iterable[Mapping[str, Any]] = (), name: str = "note.txt"
    ) -> dict[str, object]:
        cas = cassis.Cas(self.typesystem, sofa_string=text)
        type_ = self.typesystem.get_type
        cas.add(type_(CAS_METADATA)(sourceDocumentName=name))
        for type_name, pattern in (TOKEN, _TOKENS), (SENTENCE, _SENTENCES):
            cas.add_all(type_(type_name)(begin=match.start(), end=match.end()) for match in pattern.finditer(text))
        if dct:
            cas.add(type_(METADATA_LAYER)(dct=dct))
        cas.add_all(type_(self.layer)(**features) for features in annotations)
        return {"xmi": cas.to_xmi(), "documentId": 0, "userId": self.user}

    def create_request(self, **fields: object) -> dict[str, Any]:
        metadata = {
            "layer": self.layer,
            "feature": self.feature,
            "projectId": self.id,
            "anchoringMode": self.anchoring,
            "crossSentence": self.cross_sentence,
            "range": {"begin": 0, "end": 1},
        }
        return {"typeSystem": self.typesystem.to_xml(), "metadata": metadata, "tagsets": [], **fields}

    def get_suggestions(self, server: Server, document: dict[str, object], url_path: str = "") -> list[Any]:
        """Return the suggestions for `document`, sorted by offsets and then by descending score."""
        response = json.loads(server.post(f"{url_path}/predict", self.create_request(document=document)))
        annotations = cassis.load_cas_from_xmi(response["document"], self.typesystem).select(self.layer)
        suggestions = [annotation for annotation in annotations if annotation.inception_internal_predicted]
        return sorted(suggestions, key=lambda item: (item.begin, item.end, -item.get(f"{self.feature}_score")))

    def submit_training(self, server: Server, documents: list[dict[str, object]], url_path: str = "") -> None:
        server.post(f"{url_path}/train", self.create_request(documents=documents))
