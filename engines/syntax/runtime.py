"""Loading onnxruntime with its telemetry off, and opening a model."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def _set_environment_defaults(**defaults: str) -> Iterator[None]:
    """Set those of the variables in `defaults` that are unset, and unset them on exit."""
    added = {name: value for name, value in defaults.items() if name not in os.environ}
    os.environ.update(added)
    try:
        yield
    finally:
        for name in added:
            os.environ.pop(name, None)


# Both variables are read once, as the native libraries load, and neither has an API that acts early enough. By default
# onnxruntime reports its use to Microsoft, and each of numpy's idle BLAS threads spins for 0.1 CPU seconds.
with _set_environment_defaults(ORT_DISABLE_TELEMETRY="1", OPENBLAS_THREAD_TIMEOUT="4"):
    import onnxruntime


def open_session(path: str | Path) -> onnxruntime.InferenceSession:
    """Return a single-threaded CPU session for the ONNX file `path`."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_mem_pattern = False
    return onnxruntime.InferenceSession(str(path), options, ["CPUExecutionProvider"])
