"""What the solver proved, in plain words. Nothing here says more than the proof does."""

from functools import reduce

from .. import _core
from .._render.words import on_tie_break, seat_name, signed
from .._search.solve import Solution

_ANALYZE = "For an estimate, use 'azul-fast analyze'."


def is_worst_case(state: _core.State, solution: Solution) -> bool:
    """Whether the result rests on several rivals acting together."""
    return state.rules.players > 2 and solution.outcome != "win"


def plays_on(state: _core.State, solution: Solution) -> bool:
    """Whether the line passes up a lower bound, because securing it would lose the game."""
    if solution.outcome != "unknown" or solution.lower is None or solution.lower > 0:
        return False
    end = reduce(_core.State.play, solution.pv, state)
    if end.needs_deal and end.round == state.round:  # the proof may go on past a certain deal
        return solution.lower < 0
    return solution.lower < 0 or state.to_move not in end.winners


def margin(solution: Solution) -> str:
    lower, upper = solution.lower, solution.upper
    if lower is None:
        return "unknown" if upper is None else f"at most {signed(upper)}"
    if upper is None:
        return f"at least {signed(lower)}"
    return signed(lower) if solution.exact else f"{signed(lower)} to {signed(upper)}"


def verdict(state: _core.State, solution: Solution) -> str:
    """One clause, such as "Seat 2 wins by 4"."""
    mover, lower, upper = _mover(state), solution.lower, solution.upper
    if solution.outcome == "win":
        if state.rules.players > 2:
            return f"{mover} wins{_by(state, lower, None)}, even if the rivals act together"
        words = f"{mover} wins{_by(state, lower, upper)}"
    elif solution.outcome == "loss":
        deficits = (None if bound is None else -bound for bound in (upper, lower))
        words = f"{mover} loses{_by(state, *deficits)}"
    elif solution.outcome == "draw":
        words = f"{mover} shares the win"
    else:
        words = "The outcome is unknown"
    return f"{words} in the worst case" if is_worst_case(state, solution) else words


def explanations(state: _core.State, solution: Solution, goal: str) -> list[str]:
    """Why a solution is anything less than an exact result of the real game."""
    if not _core.may_end(state):
        return [f"The game cannot end in this round, and the next deal is luck. {_ANALYZE}"]
    notes = []
    if not solution.complete:
        notes.append("The search was cut short. What is shown is proved, but may not be all.")
    elif goal == "margin" and not solution.exact:
        notes.append(_open_bounds(state, solution))
    elif solution.outcome == "unknown":
        notes.append("The outcome depends on lines of play in which the game goes on to a deal.")
    elif not solution.exact:
        notes.append("Only the outcome was sought; --goal margin finds the margin.")
    if solution.outcome == "unknown":
        notes[-1] += f" {_ANALYZE}"
    if solution.complete and plays_on(state, solution):
        notes.insert(0, "Forcing the end would lose. The best move is one that is no proven loss.")
    if is_worst_case(state, solution):
        notes.append(
            f"The worst case is that the rivals act together against {_mover(state)}, "
            "whatever it costs them. Rivals who play for themselves may allow more."
        )
    return notes


def _mover(state: _core.State) -> str:
    assert state.to_move is not None
    return seat_name(state.to_move)


def _by(state: _core.State, least: int | None, most: int | None) -> str:
    """The size of a win or a loss."""
    if least == most == 0:
        return on_tie_break(state)
    if least is None or least <= 0:
        return ""
    if most is None:
        return f" by at least {least}"
    return f" by {least}" if least == most else f" by {least} to {most}"


def _open_bounds(state: _core.State, solution: Solution) -> str:
    mover = _mover(state)
    assert state.to_move is not None
    rivals = "the rivals" if state.rules.players > 2 else seat_name(1 - state.to_move)
    luck = "and nothing is proved beyond it"
    if solution.lower is None and solution.upper is None:
        return f"Neither side can force the game to end before a deal, {luck}."
    if solution.lower is None:
        return (
            f"{mover} cannot force the game to end before a deal, {luck}, so there is no lower "
            f"bound. The upper bound is what {rivals} can secure by ending it."
        )
    if solution.upper is None:
        return (
            f"{mover} can secure the lower bound by ending the game before a deal, or can keep it "
            f"going. Nothing is proved beyond a deal, so there is no upper bound."
        )
    return (
        f"In some lines of play the game goes on to another deal. The lower bound assumes the "
        f"worst of them for {mover}, and the upper bound the best."
    )
