"""Tagging many documents: `run` feeds batches to `worker` through `executors`, and hands the results to `outputs`."""
