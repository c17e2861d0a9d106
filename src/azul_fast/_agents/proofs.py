"""What the solver's results prove about the real game, and how they correct estimates.

With three or four players the solver lets the rivals act together, which real rivals need not
do. There, only a win and a lower bound carry over.
"""

from collections.abc import Sequence
from dataclasses import replace

from .. import _core
from .._moves import move_identity
from .values import MoveValue, Outcome

_WIN_CHANCES = {"win": 1.0, "draw": 0.5, "loss": 0.0}


def is_decisive(proof: "_core.Proof", state: _core.State) -> bool:
    """Whether the solver's move should be played without any search."""
    # A solve cut short at a margin of 0 can be exact with its tie-break still open.
    return proof["outcome"] == "win" or (proof["outcome"] != "unknown" and _is_exact(proof, state))


def ranked_with_proofs(
    state: _core.State,
    estimates: Sequence[MoveValue],
    root: "_core.Proof",
    proofs: Sequence["_core.Proof"],
) -> list[MoveValue]:
    """Rank moves by a search's estimates, the position's solve, and solves of single moves."""
    moves = {move_identity(state, move.action): _capped(move, root, state) for move in estimates}
    for proof in proofs:
        identity = move_identity(state, proof["best"])
        moves[identity] = _corrected(moves[identity], proof, state)
    if not is_decisive(root, state):
        return _ranked(list(moves.values()))

    known = moves.pop(move_identity(state, root["best"]), None)
    blank = MoveValue(root["best"], 1.0, root["lower"] or 0, ())
    best = known if known and known.exact else _corrected(known or blank, root, state)
    return [best, *_ranked(list(moves.values()))]


def _is_exact(proof: "_core.Proof", state: _core.State) -> bool:
    bounded = proof["lower"] is not None and proof["lower"] == proof["upper"]
    return bounded and state.rules.players == 2


def _outcome(proof: "_core.Proof", state: _core.State) -> Outcome | None:
    outcome = proof["outcome"]
    if outcome == "unknown" or (outcome != "win" and state.rules.players > 2):
        return None
    return outcome


def _capped(move: MoveValue, root: "_core.Proof", state: _core.State) -> MoveValue:
    """No move is better than the position."""
    if root["upper"] is not None and state.rules.players == 2:
        move = replace(move, margin=min(move.margin, float(root["upper"])))
    match _outcome(root, state):
        case "loss":
            return replace(move, win_chance=0.0, proven="loss")
        case "draw":
            return replace(move, win_chance=min(move.win_chance, _WIN_CHANCES["draw"]))
    return move


def _corrected(move: MoveValue, proof: "_core.Proof", state: _core.State) -> MoveValue:
    margin = move.margin
    if proof["lower"] is not None:
        margin = max(margin, proof["lower"])
    if proof["upper"] is not None and state.rules.players == 2:
        margin = min(margin, proof["upper"])
    move = replace(move, margin=float(margin), exact=_is_exact(proof, state))
    if outcome := _outcome(proof, state):
        move = replace(move, win_chance=_WIN_CHANCES[outcome], proven=outcome)
    if is_decisive(proof, state):
        move = replace(move, action=proof["best"], pv=tuple(proof["pv"]))
    return move


def _ranked(moves: list[MoveValue]) -> list[MoveValue]:
    """Proven moves go by their margins. The others keep the search's order among themselves."""

    def by_margin(outcome: Outcome) -> list[MoveValue]:
        proven = [move for move in moves if move.proven == outcome]
        return sorted(proven, key=lambda move: (-move.margin, not move.exact))

    unproven = [move for move in moves if move.proven is None]
    ahead = next((n for n, move in enumerate(unproven) if move.win_chance <= 0.5), len(unproven))
    return [
        *by_margin("win"),
        *unproven[:ahead],
        *by_margin("draw"),
        *unproven[ahead:],
        *by_margin("loss"),
    ]
