from hypothesis import settings

# Deterministic: the same examples on every run, and no deadline, which would depend on the machine's load.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=200)
settings.load_profile("seeded")
