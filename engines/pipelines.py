"""The named orders in which the bundled engines run."""

from cas_timex.pipeline import hookimpl

# `syntax` comes after `candidates` so that it parses only the sentences that contain a candidate.
UWTIME = ("metadata", "structure", "tokenizer", "candidates", "syntax", "detector", "resolver", "relations")


@hookimpl
def register_pipelines() -> dict[str, tuple[str, ...]]:
    return {"uwtime": UWTIME}
