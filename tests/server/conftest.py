import pytest
from inception_client import start_server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with start_server(tmp_path_factory.mktemp("server") / "models") as running_server:
        yield running_server
