"""bench."""

from dataclasses import replace

import pytest

from azul_fast import _core
from azul_fast._bench import Work, Workload, node_signature, signature, workloads
from azul_fast._cli import bench

# A change to the solver's pruning or move order changes this number, and its commit says so.
NODE_SIGNATURE = 51_554
# This one changes with the random streams or a policy, and never with speed alone.
SIGNATURE = "b31beb865be628f6"


def test_every_instruction_set_in_use_is_timed(cli):
    report = cli("bench", "--seconds", 0, "--json").json
    paths = {row["path"] for row in report["workloads"]}
    assert paths >= {"baseline", _core.cpu(), "scalar", "python", "solver"}
    assert all(row["per_second"] > 0 for row in report["workloads"])
    assert report["signature"] == SIGNATURE


def test_the_node_signature_is_pinned(cli, monkeypatch):
    solves = [workload for workload in workloads() if workload.path == "solver"]
    monkeypatch.setattr(bench, "workloads", lambda: solves)
    assert cli("bench", "--seconds", 0, "--json").json["node_signature"] == NODE_SIGNATURE > 0


def test_nodes_count_toward_the_node_signature_alone():
    solving = Workload("solve", "nodes", lambda: Work(7, "win"), "solver")
    playing = Workload("play", "games", lambda: Work(100, 5))
    assert node_signature([(solving, Work(7, "win")), (playing, Work(100, 5))]) == 7
    assert signature([(solving, Work(7, "win"))]) == signature([(solving, Work(8, "win"))])


def test_the_table_ends_with_the_signature(cli, monkeypatch):
    counting = Workload("counting", "sheep", lambda: Work(3, [1, 2, 3]))
    monkeypatch.setattr(bench, "workloads", lambda: [counting])
    out = cli("bench", "--seconds", 0.01).out
    assert "counting" in out
    assert out.endswith(f"Signature: {signature([(counting, counting.run())])}\n")


def test_the_signature_ignores_paths_unless_they_disagree():
    slow = Workload("games", "games", lambda: Work(1, 5), "baseline")
    fast = replace(slow, path="avx2")
    alone = signature([(slow, Work(1, 5))])
    assert signature([(fast, Work(1, 5)), (slow, Work(1, 5))]) == alone
    assert signature([(fast, Work(1, 6)), (slow, Work(1, 5))]) != alone


@pytest.mark.parametrize("seconds", ["-1", "nan", "inf", "soon"])
def test_a_bad_time_is_refused(cli, seconds):
    assert "--seconds" in cli("bench", "--seconds", seconds).refusal
