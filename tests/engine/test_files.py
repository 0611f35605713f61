import pytest

from game.engine.errors import FileError
from game.engine.files import MAX_BYTES, read_json, read_toml


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_text_is_read_as_any_editor_saves_it(tmp_path, encoding, newline):
    path = tmp_path / "file.toml"
    path.write_bytes(f'a = "Niccolò"{newline}b = 2{newline}'.encode(encoding))
    assert read_toml(path) == {"a": "Niccolò", "b": 2}


@pytest.mark.parametrize(
    ("read", "content", "cause"),
    [
        (read_json, b" \n", "empty"),
        (read_json, b'{"a": ', "damaged"),
        (read_json, b"[1]", "damaged"),
        (read_json, '{"èèèèèèèèèèèè": 1,\n"b": x,\n"c": 3}'.encode(), "valid JSON near line 2"),
        (read_json, b'{"a":' * 100_000, "nested too deeply"),
        (read_json, b"1" * (MAX_BYTES + 1), "larger than 8 MB"),
        (read_toml, b'a = 1\nb = "\xf2"', "line 2 is not UTF-8"),
        (read_toml, b"a = 1\nb = ", "not valid TOML"),
        (read_toml, "a = 1\nb =\xa02".encode(), "line 2 has a special space in column 4"),
        (read_toml, "a = “x”".encode(), "line 1 has a curly quotation mark in column 5"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_is_named_with_the_cause(tmp_path, read, content, cause):
    path = tmp_path / "file"
    path.write_bytes(content)
    with pytest.raises(FileError, match=cause) as caught:
        read(path)
    assert str(caught.value).startswith(f"{path}: ")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(FileError, match=r"gone\.json: there is no such file"):
        read_json(tmp_path / "gone.json")


def test_a_name_that_no_file_can_have_is_a_missing_file(tmp_path):
    with pytest.raises(FileError, match="no such file"):
        read_json(tmp_path / "a\0b")
