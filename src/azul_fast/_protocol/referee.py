"""The requests that need only the rules, and so take no time."""

from dataclasses import asdict

from .._base.errors import NotationError
from .._core import State
from .._game.rules import Rules
from .requests import Fields, Request


def refereed(request: Request, state: State | None) -> Fields:
    if request.op == "new":
        given = {"variant": request.variant, "players": request.players}
        rules = Rules(**{key: value for key, value in given.items() if value is not None})
        return _standing(request, rules.initial_state())
    if state is None:
        return {}
    if request.op == "legal":
        return {"moves": [state.format_action(action) for action in state.legal_actions()]}
    if request.op == "deal":
        if request.deal is not None and request.seed is not None:
            raise NotationError('give either a "deal" or a "seed" to draw one from')
        text = state.sample_deal(request.seed) if request.deal is None else request.deal
        after, deal = state._dealt(text)
        return _standing(request, after) | {"deal": deal}
    if request.move is None:
        raise NotationError('the request needs a "move", as text')
    action = state.parse_action(request.move)
    entries = [asdict(entry) for entry in state.explain(action)]
    return _standing(request, state.play(action)) | {"entries": entries}


def _standing(request: Request, state: State) -> Fields:
    as_dict = isinstance(request.position, dict) if request.as_dict is None else request.as_dict
    return {
        "position": state.to_dict() if as_dict else str(state),
        "to_move": state.to_move,
        "needs_deal": state.needs_deal,
        "is_over": state.is_over,
        "scores": list(state.scores),
        "winners": list(state.winners),
    }
