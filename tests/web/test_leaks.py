"""The Leaks view of My games."""

import json

from browsing import expect
from support import board_text, position_text

import azul_fast as az
from azul_fast._cli import main

MARKUP = "<img src=x onerror=alert(1)>"
RIVAL = board_text(6, "BYRK./...../...../...../.....", "W/-/-/-/-")
START = position_text(board_text(13), RIVAL, center="B")
GAMES = {
    "game-10.jsonl": az.Record(events=["CB1"], start=START, names=[MARKUP, "Cy"]).to_json(),
    "game-9.jsonl": az.Record(events=["CBF"], start=START, names=[MARKUP, "Bo"]).to_json(),
    "broken.jsonl": "{broken",
}


def test_records_are_added_reviewed_once_and_summed_as_the_command_does(user, tmp_path, capsys):
    for name, text in GAMES.items():
        (tmp_path / name).write_text(text)
    user.visit()
    user.tab("My games")
    user.press("Leaks")
    user.page.get_by_label("Record files").set_input_files([tmp_path / name for name in GAMES])
    expect(user.find(".leaks .problem")).to_contain_text("broken.jsonl, line 1")
    user.press("Review 2 games")
    expect(user.find(".leaks")).to_contain_text("2 of 2 games reviewed")

    main(["review", str(tmp_path), "--player", MARKUP, "--json"])
    (player,) = json.loads(capsys.readouterr().out)["players"]
    totals = [f"{player['wins']:g} of 2", f"{player['loss'] / 2:.1f}", "50%", "0", "1"]
    expect(user.find(".totals b")).to_have_text(totals)
    expect(user.find(".leaks")).to_contain_text(f"{player['kinds'][0]['words']} (1)")
    expect(user.find(".leaks")).to_contain_text("2.00 in the earlier half, and 0.00 in the later")
    expect(user.find(".worst")).to_contain_text(f"{MARKUP} v Bo")
    assert user.find("img").count() == 0

    user.page.route("**/api/search/review", lambda request: user.errors.append("reviewed twice"))
    user.reload()
    user.find(".worst button").click()
    user.is_in("Review")
    user.sees(az.parse_position(START))
    user.tab("My games")
    user.page.get_by_label("Player").last.select_option(label="Cy")
    expect(user.find(".totals b").first).to_have_text("0 of 1")
