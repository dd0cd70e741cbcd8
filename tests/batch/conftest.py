import pytest
from toy_plugin import install


@pytest.fixture(autouse=True)
def _install_plugin_in_empty_directory(tmp_path, tmp_path_factory, monkeypatch):
    install(tmp_path_factory.mktemp("plugin"), monkeypatch)
    monkeypatch.chdir(tmp_path)
