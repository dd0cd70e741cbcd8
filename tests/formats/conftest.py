import pytest
from sample_files import read_path, write_files


@pytest.fixture(scope="module")
def read_file(tmp_path_factory):
    """Return a function that saves `content` as `name`, and returns `read_path`'s results for it."""
    directory = tmp_path_factory.mktemp("files")
    return lambda name, content, **keywords: read_path(write_files(directory, {name: content}) / name, **keywords)
