"""Games typed as text."""

import io

import pytest
from seating import nearest_rules

import azul_fast as az

DEAL = "deal BBYR/KKWW/BYRK/YYRW/BRKW"
RECORD = az.Record(events=[DEAL, "3B2", "CRF"])
LOG = f"classic 2\n{DEAL}\n3B2\nCRF\n"


def read(text):
    return list(az.read_records(io.StringIO(text)))


@pytest.mark.parametrize("numbering", ["", "{}. ", "{})", "{} ", "{}\t", "{}: ", "({}) ", "- "])
def test_games_of_every_variant_read_back(numbering):
    rules = [nearest_rules(variant, 2 + n % 3) for n, variant in enumerate(az.VARIANTS)]
    games = [next(az.simulate(each, 1, "random", 1).records()) for each in rules]
    text = "".join(
        f"{game.variant} {game.players}\n"
        + "".join(f"{numbering.format(n)}{event}\n" for n, event in enumerate(game.events, 1))
        for game in games
    )
    assert [(game.rules, game.events) for game in read(text)] == [
        (game.rules, game.events) for game in games
    ]


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        *[("classic 2", typed) for typed in ("Classic, 2 players", "CLASSIC\t2p", '"classic 2",,')],
        ("classic 2", "\n# Friday { night\n\n  classic\u00a02  # at home"),
        *[(DEAL, typed) for typed in (DEAL[5:], DEAL.replace(" ", ": ").title(), f"1. {DEAL[5:]}")],
        (DEAL, DEAL.replace("/", ", ").lower()),
        *[("3B2", typed) for typed in ("3 blue 2", "1 3 blue 2", "3 3 blue 2", "12.3b2", "3,B,2")],
        *[("3B2", typed) for typed in ("1\u2026 F3 blue \u2192 2", "\u2022 3\u2013blue\u20132")],
        *[("3B2", typed) for typed in ("\u201c3B2\u201d", "\uff13\uff22\uff12", "\u200b3B2#why?")],
        ("CRF", "2) Center red to floor.\n3.\n\x1a"),
        ("3B2\n", "3B2 # a soft line break\u2028"),
    ],
)
def test_typed_forms_read_like_clean_ones(clean, typed):
    assert read(LOG.replace(clean, typed)) == [RECORD]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_every_encoding_reads_the_same(encoding, line_end):
    text = f"# José\u2019s game\n{LOG}mosaic\u20131 3".replace("\n", line_end)
    games = az.read_records(io.BytesIO(text.encode(encoding)))
    assert list(games) == [RECORD, az.Record("mosaic-1", 3)]


def test_joined_files_read_and_comments_alone_are_no_game():
    assert read(f"\ufeff{LOG}\ufeff{LOG}") == [RECORD] * 2
    assert read("# nothing yet\n") == []


def test_a_deal_may_start_with_an_empty_factory():
    empty = "0:...../...../...../...../.....:-/-/-/-/-:0"
    start = f"classic 2 deal p1 -/-/-/-/- * ? {empty} {empty}"
    with pytest.raises(az.IllegalActionError, match="line 2"):  # not cut to four factories
        read(f"{start}\n-/KKWW/BYRK/YYRW/BRKW")


@pytest.mark.parametrize(
    ("text", "kind", "message"),
    [
        ("clasic 2", az.NotationError, "line 1: expected a game record, not 'clasic 2'"),
        (f"# mine\n{RECORD.to_json()}", az.NotationError, "line 2: JSON takes no comments"),
        (f"\n{DEAL}", az.NotationError, "line 2: expected a game record.*'classic 2'"),
        ("gray", az.NotationError, "line 1: .*such as 'gray 2'"),
        ("classic 5", az.NotationError, "line 1: players must be"),
        ("classic 2\n3B2", az.IllegalActionError, "line 2: .*deal"),
        ("classic 2\n\ndeal BBYR/KKWW", az.AzulError, "line 3: .*factories"),
        (f"{LOG}# so far\n{DEAL}", az.IllegalActionError, "line 6: "),
        (f"{LOG}3. 3 blue 2", az.IllegalActionError, "line 5: .*factory 3"),
        (f"{LOG}1 green 2", az.NotationError, "line 5: .*colors"),
        (f"{LOG}1B3 2K4", az.NotationError, "line 5: cannot read"),
        (f"{LOG}\x1b[2J", az.NotationError, r"line 5: .*\\u001b"),
    ],
)
def test_a_fault_names_its_line(text, kind, message):
    with pytest.raises(kind, match=f"^the input, {message}"):
        read(text)


def test_lines_are_counted_across_chunks_and_good_games_come_first():
    games = az.read_records(io.StringIO((LOG + "#" * 9999 + "\n") * 200 + "classic 2\noops"))
    assert [next(games) for _ in range(200)] == [RECORD] * 200
    with pytest.raises(az.NotationError, match="line 1002: "):
        next(games)


@pytest.mark.parametrize("filler", ["x", "\n", " ", "# comment\n", "\ufdfa"])
def test_a_game_without_end_is_refused_at_the_limit(filler):
    source = io.StringIO(LOG + filler * (2**21 // len(filler)))
    with pytest.raises(az.NotationError, match="limit of 1 MB"):
        next(az.read_records(source))
    assert source.tell() < 1.2 * 2**20
