import stat

import pytest

from cas_timex.core.atomic import open_atomic_file
from cas_timex.core.errors import OutputError


def get_mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def write_file(path, content=b"new", **options):
    with open_atomic_file(path, **options) as stream:
        stream.write(content)


def test_private_file_and_its_new_directories_exclude_other_users(tmp_path):
    tmp_path.chmod(0o755)
    path = tmp_path / "a/b/weights"
    write_file(path, private=True)
    assert [get_mode(p) for p in (path, *path.parents[:3])] == [0o600, 0o700, 0o700, 0o755]


@pytest.mark.parametrize(("private", "expected_mode"), [(False, 0o664), (True, 0o600)])
def test_replaced_file_keeps_its_mode_unless_private(tmp_path, private, expected_mode):
    (path := tmp_path / "a").write_text("old")
    path.chmod(0o664)
    write_file(path, private=private)
    assert (path.read_text(), get_mode(path)) == ("new", expected_mode)


def test_exception_keeps_previous_content(tmp_path):
    (path := tmp_path / "a").write_text("old")
    with pytest.raises(TypeError):
        write_file(path, "not bytes")
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_write_error_names_the_file(tmp_path):
    (tmp_path / "a").touch()
    with pytest.raises(OutputError, match=r"a/b\.csv: cannot write \("):
        write_file(tmp_path / "a/b.csv")
