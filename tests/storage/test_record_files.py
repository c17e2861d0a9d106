"""Reading and writing files of records."""

import gzip
import io
import json
import os
import re

import pytest

import azul_fast as az

RECORD = az.Record(events=["deal BBYR/KKWW/BYRK/YYRW/BRKW", "3B2"], names=["José", '{[\\"]'])
LINE = json.dumps(RECORD.to_dict(), ensure_ascii=False)
INDENTED = json.dumps(RECORD.to_dict(), ensure_ascii=False, indent=2)
LAYOUTS = {
    "lines": f"{LINE}\n{LINE}\n",
    "blank lines, no last line end": f"\n  \n{LINE}\n\n\t\n{LINE}",
    "indented": f"{INDENTED}\n{INDENTED}\n",
    "pasted from Markdown": f"```json\n{INDENTED}\n```\n\n```\n{LINE}\n```",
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


@pytest.mark.parametrize("encodings", [("utf-8-sig", "cp1252"), ("cp1252", "utf-8")])
def test_files_joined_in_different_encodings_read_far_from_the_start(encodings):
    data = b"\n" * 70_000 + b"".join(f"{LINE}\n".encode(encoding) for encoding in encodings * 2)
    assert list(az.read_records(io.BytesIO(data))) == [RECORD] * 4


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-be", "utf-32"])
def test_a_character_reads_whole_across_the_end_of_a_block(encoding):
    for shift in range(4):
        record = az.Record(names=["a" * shift + "\U0001f600\u4e0a" * 12_000, ""])
        data = json.dumps(record.to_dict(), ensure_ascii=False).encode(encoding)
        assert list(az.read_records(io.BytesIO(data))) == [record]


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
        (LINE.replace(": 2", ': "2"'), "players: expected int, got str"),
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


def read_on(text, kind=io.BytesIO):
    """Each game, or in its place the line of its error."""
    found = []

    def note(error):
        found.append(int(re.search(r"line (\d+)", str(error))[1]))

    for record in az.read_records(kind(text.encode()), on_error=note):
        found.append(record)
    return found


@pytest.mark.parametrize("game", [LINE, INDENTED], ids=["lines", "indented"])
@pytest.mark.parametrize(("head", "gap", "tail"), [("", "\n", ""), ("[", ",", "]")])
def test_reading_goes_on_past_a_game_cut_anywhere(game, head, gap, tail):
    second = 1 + (game + gap).count("\n")
    for end in range(1, len(game)):
        text = head + gap.join([game, game[:end], game]) + tail
        assert read_on(text, io.BytesIO if end % 50 else Trickle) == [RECORD, second, RECORD]


@pytest.mark.parametrize(
    "broken",
    [LINE.replace("3B2", "2B2"), "{}", "hello", LINE[9:], with_note("NaN"), "\0" * 99],
    ids=lambda value: ascii(value[:12]),
)
def test_reading_goes_on_past_each_kind_of_fault(broken):
    text = "\n".join([broken, LINE, broken, LINE, broken])
    found = []
    records = list(az.read_records(io.StringIO(text), on_error=found.append))
    assert records == [RECORD] * 2
    assert [re.search(r"line (\d+)", str(error))[1] for error in found] == ["1", "3", "5"]


def test_a_log_goes_on_at_its_next_game():
    good = "classic 2\n" + "\n".join(RECORD.events)
    plain = az.Record(events=RECORD.events)
    games = ["Friday", good, f"{good}\noops\n1B1", good, "classic 9\n3B2", good]
    assert read_on("\n".join(games)) == [1, plain, 8, plain, 13, plain]


@pytest.mark.parametrize(("game", "start"), [(LINE, '{"note": "'), ("classic 2", "gray 2\n")])
def test_reading_goes_on_past_a_game_over_the_limit(game, start):
    errors = []
    text = f"{game}\n{start}{'x' * 3 * 2**20}\n{game}\n"
    assert len(list(az.read_records(io.StringIO(text), on_error=errors.append))) == 2
    assert ["a record is over the limit" in str(error) for error in errors] == [True]


@pytest.mark.parametrize(
    "text", ['{"name": "app", "version": "1.0"}', '{"players": 2, "events": [{}]}', '{"format": 3}']
)
def test_other_json_is_called_no_record(text):
    with pytest.raises(az.NotationError, match="this JSON is not a game record") as raised:
        read(text)
    assert "add" not in str(raised.value)


def test_lines_are_counted_across_chunks_and_indented_games():
    line = 500 * (INDENTED.count("\n") + 1) + 1
    with pytest.raises(az.NotationError, match=f"line {line}: this JSON is not a game record"):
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
        (LINE.encode("utf-16")[:-1], "not valid JSON"),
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
    fragments = {1: tmp_path / "games.partial.jsonl", 2: tmp_path / "games.partial-2.jsonl"}
    for count, fragment in fragments.items():
        with pytest.raises(failure) as raised:
            az.write_records(path, games(count), overwrite=True)
        assert raised.value.__notes__ == [
            f"{path} is unchanged; {fragment} holds the records written so far"
        ]
    assert list(az.read_records(path)) == [RECORD] * 3
    assert all(list(az.read_records(file)) == [RECORD] * n for n, file in fragments.items())
    assert set(tmp_path.iterdir()) == {path, *fragments.values()}


def test_a_path_stays_free_until_it_can_hold_a_record_and_is_not_taken_from_another(tmp_path):
    path = tmp_path / "games.jsonl"

    def games():
        with path.open("x") as file:
            file.write("theirs")
        yield RECORD

    with pytest.raises(FileExistsError):
        az.write_records(path, games())
    assert path.read_text() == "theirs"
    assert list(az.read_records(tmp_path / "games.partial.jsonl")) == [RECORD]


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
