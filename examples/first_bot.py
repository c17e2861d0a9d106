"""A first bot for the original game: fill pattern lines, and drop as few tiles as possible."""

import argparse
import random

import azul_fast as az

FIRST_WALL_MOVE = 300  # below it, an action is source * 30 + color * 6 + line
FLOOR = 5


def tidy(state: az.State, limit: az.Limit) -> int:
    actions = state.legal_actions()
    if actions[0] >= FIRST_WALL_MOVE:
        return random.choice(actions)
    sources = state.center, *state.factories
    lines = state.boards[state.to_move].lines

    def worth(action: int) -> int:
        tiles = sources[action // 30].count("BYRKW"[action // 6 % 5])
        line = action % 6
        room = 0 if line == FLOOR else line + 1 - len(lines[line])
        placed = min(tiles, room)
        return placed - 2 * (tiles - placed) + (2 if 0 < room == placed else 0)

    return max(actions, key=worth)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--opponents", nargs="+", default=["random", "greedy"])
    options = parser.parse_args()
    for opponent in options.opponents:
        result = az.match(tidy, opponent, games=options.games, seed=1)
        print(f"tidy scores {result.score:.0%} against {opponent} in {result.games} games")
