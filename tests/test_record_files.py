"""Reading and writing files of records."""

import gzip
import io
import json
import os

import pytest

import azul_fast as az

RECORD = az.Record(events=["deal BBYR/KKWW/BYRK/YYRW/BRKW", "3B2"], names=["José", '{[\\"]'])
LINE = json.dumps(RECORD.to_dict(), ensure_ascii=False)
INDENTED = json.dumps(RECORD.to_dict(), ensure_ascii=False, indent=2)
LAYOUTS = {
    "lines": f"{LINE}\n{LINE}\n",
    "blank lines, no last line end": f"\n  \n{LINE}\n\n\t\n{LINE}",
    "indented": f"{INDENTED}\n{INDENTED}\n",
    "array": f"[{LINE},{LINE}]",
    "indented array, trailing comma": f"[\n{INDENTED},\n{INDENTED},\n]\n",
}


class Trickle(io.BytesIO):
    """Hands over one byte at a time, as a slow pipe may."""

    def read1(self, size):
        return super().read1(1)


class Endless:
    """A head, then a filler without end."""

    def __init__(self, head, filler):
        self.head, self.filler, self.given = head, filler, 0

    def read(self, size):
        chunk, self.head = self.head + self.filler * (size // len(self.filler)), ""
        self.given += len(chunk)
        assert self.given < 2 * 2**20, "the reader went far past its limit"
        return chunk.encode()


def read(text):
    return list(az.read_records(io.StringIO(text)))


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_every_layout_and_encoding_reads_the_same(layout, line_end):
    text = LAYOUTS[layout].replace("\n", line_end)
    unicode = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
    files = [(mark + text).encode(encoding) for encoding in unicode for mark in ("", "\ufeff")]
    for data in [*files, text.encode("cp1252")]:
        assert list(az.read_records(io.BytesIO(data))) == [RECORD] * 2
    assert list(az.read_records(Trickle(files[3]))) == [RECORD] * 2


def test_joined_files_and_empty_files_read():
    assert read(f"\ufeff{LINE}\n\ufeff{LINE}\n\x1a") == [RECORD] * 2
    assert read("") == read("\n") == read("[]") == []


@pytest.mark.parametrize(("head", "each"), [("", f"{LINE}\n"), ("[", f"{INDENTED},")])
def test_reading_streams(head, each):
    source = Endless(head, each)
    records = az.read_records(source)
    assert [next(records) for _ in range(3)] == [RECORD] * 3
    assert source.given < 100_000


@pytest.mark.parametrize(
    ("head", "filler"),
    [('{"note": "', "x"), ('{"note": [', "1,\n"), ('[{"note":', " "), ("", " "), ("", "\n")],
)
def test_a_record_without_end_is_refused_at_the_limit(head, filler):
    with pytest.raises(az.NotationError, match="limit of 1 MB"):
        next(az.read_records(Endless(head, filler)))


def test_the_size_limit_is_exact():
    def padded(size):
        return "{" + " " * (size - len(LINE)) + LINE[1:]

    assert read(padded(2**20)) == [RECORD]
    with pytest.raises(az.NotationError, match="limit of 1 MB"):
        read(padded(2**20 + 1))


def with_note(value):
    return f'{LINE[:-1]}, "note": {value}}}'


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (LINE.replace("3B2", "2B2"), r", event 2 \('2B2'\): "),
        (LINE[:30], "cut short"),
        (LINE[:-1], r"not valid JSON: .* \(at line 4, column 1\)"),
        (LINE.replace('"', "'"), r"double quotes \(at column 2\)"),
        ("hello", "not 'hello'"),
        ("42", "not '42'"),
        ("// exported today", "not '// exported today'"),
        (LINE[:-1] + ",}", "not valid JSON"),
        (LINE.replace(": 2", ': "2"'), "players must be a whole number"),
        ("]", "not ']'"),
        ("[[", r"not '\['"),
        (with_note("NaN"), "'NaN' is not a finite number"),
        (with_note("1e999"), "not a finite number"),
        (with_note("9" * 5000), "more than 100 digits"),
        (with_note("[" * 40 + "]" * 40), "nested more than 32 deep"),
        (with_note("[" * 200_000), "nested more than 32 deep"),
        (with_note('1, "note": 2'), "'note' appears twice"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_fault_names_its_file_and_line_after_the_good_games(tmp_path, line, message):
    path = tmp_path / "games.jsonl"
    path.write_text(f"{LINE}\r\n\r\n{line}\r\n{LINE}\r\n", encoding="utf-8", newline="")
    records = az.read_records(path)
    assert next(records) == RECORD
    with pytest.raises(az.AzulError, match=rf"games\.jsonl, line 3\b.*{message}"):
        next(records)


def test_lines_are_counted_across_chunks_and_indented_games():
    line = 500 * (INDENTED.count("\n") + 1) + 1
    with pytest.raises(az.NotationError, match=f'line {line}: the record has no "format"'):
        read(f"{INDENTED}\n" * 500 + "{\n}")


def test_a_file_cut_anywhere_is_refused():
    text = f"[{INDENTED}]"
    for end in range(1, len(text)):
        with pytest.raises(az.NotationError):
            read(text[:end])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (gzip.compress(LINE.encode()), "compressed with gzip"),
        (b"PK\x03\x04....", "zip archive"),
        (LINE.encode("utf-16")[:-1], "not valid UTF-16"),
        (b"\0\0\0\0" * 9, "expected a game record"),
    ],
    ids=["gzip", "zip", "half a character", "zeros"],
)
def test_other_kinds_of_file_are_named(data, message):
    with pytest.raises(az.NotationError, match=message):
        list(az.read_records(io.BytesIO(data)))


def test_a_source_that_is_no_file_is_refused(tmp_path):
    with pytest.raises(FileNotFoundError):
        next(az.read_records(tmp_path / "missing.jsonl"))
    with pytest.raises(IsADirectoryError):
        next(az.read_records(tmp_path))
    for source in (None, 0, "", "a\0b"):
        with pytest.raises(az.AzulError, match="expected a file name"):
            next(az.read_records(source))


def test_writing_overwrites_only_when_asked(tmp_path):
    path = tmp_path / "games.jsonl"
    path.write_text("precious")
    path.chmod(0o640)
    with pytest.raises(FileExistsError):
        az.write_records(path, [RECORD])
    assert path.read_text() == "precious"
    assert az.write_records(path, RECORD, overwrite=True) == 1
    assert list(az.read_records(path)) == [RECORD]
    assert path.stat().st_mode & 0o777 == 0o640


def test_a_file_can_be_rewritten_from_itself_through_a_link(tmp_path):
    path, link = tmp_path / "games.jsonl", tmp_path / "link.jsonl"
    az.write_records(path, [RECORD, az.Record()])
    link.symlink_to(path)
    az.write_records(link, (game for game in az.read_records(link) if game.names), overwrite=True)
    assert link.is_symlink()
    assert list(az.read_records(path)) == [RECORD]


@pytest.mark.parametrize("failure", [KeyboardInterrupt, RuntimeError])
def test_a_failure_leaves_whole_records_or_the_old_file(tmp_path, failure):
    def games(count):
        yield from [RECORD] * count
        raise failure

    path = tmp_path / "games.jsonl"
    with pytest.raises(failure):
        az.write_records(path, games(0))
    assert not path.exists()
    with pytest.raises(failure):
        az.write_records(path, games(3))
    with pytest.raises(failure):
        az.write_records(path, games(1), overwrite=True)
    assert list(az.read_records(path)) == [RECORD] * 3
    assert list(tmp_path.iterdir()) == [path]


def test_only_records_are_written(tmp_path):
    for games in (None, [RECORD.to_dict()], "text"):
        with pytest.raises(az.AzulError, match="to write"):
            az.write_records(tmp_path / "games.jsonl", games)
    assert not list(tmp_path.iterdir())


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    path = tmp_path / "pipe"
    os.mkfifo(path)
    with os.fdopen(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        az.write_records(path, [RECORD], overwrite=True)
        assert list(az.read_records(reader)) == [RECORD]
    assert path.is_fifo()
