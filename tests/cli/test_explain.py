import pytest
from support import run_cli


def test_a_text_may_be_an_argument_an_option_or_a_file(tmp_path):
    text = "The audit closed last Friday."
    (tmp_path / "note.txt").write_text(text, encoding="utf-16")
    argument_lists = ([text], text.split(), ["--text", text], ["--file", tmp_path / "note.txt"])
    (output,) = {run_cli("explain", "--dct", "2024-03-13", *arguments).stdout for arguments in argument_lists}
    assert "17-28  last Friday  DATE  2024-03-08" in output


@pytest.mark.parametrize(
    ("arguments", "message"), [([], "Give one text"), (["today", "--phrase", "\x1b[2Jnever"], "is not in the text")]
)
def test_a_bad_request_gets_one_plain_line(arguments, message):
    result = run_cli("explain", "--dct", "2024-03-13", *arguments)
    assert (result.returncode > 0, result.stdout, result.stderr[:-1].isprintable()) == (True, "", True)
    assert message in result.stderr
