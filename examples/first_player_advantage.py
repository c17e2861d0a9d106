"""Does it pay to start? Each seat's share of the wins, when every seat plays well."""

import argparse
import os

import numpy as np
from matplotlib.figure import Figure

import azul_fast as az


def advantage(rules: az.Rules, policy: str, games: int) -> tuple[np.ndarray, np.ndarray]:
    """By seat, in percentage points: the win share above an even one, and its 95% error."""
    won = az.simulate(rules, games, policy, seed=1, threads=os.cpu_count() or 1).won
    shares = 100 * won / won.sum(axis=1, keepdims=True)
    errors = 1.96 * shares.std(axis=0, ddof=1) / np.sqrt(games)
    return shares.mean(axis=0) - 100 / rules.players, errors


def seats_as_many(variant: str, players: int) -> bool:
    try:
        az.Rules(variant, players)
    except az.AzulError:
        return False
    return True


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40_000, help="for each policy and table")
    parser.add_argument(
        "--policies", nargs="+", default=["skilled", "network"], help="such as best:nodes=2k"
    )
    parser.add_argument("--variant", choices=az.VARIANTS, default="classic")
    parser.add_argument("--out", default="first_player_advantage.png")
    options = parser.parse_args()

    tables = [players for players in (2, 3, 4) if seats_as_many(options.variant, players)]
    figure = Figure(figsize=(9, 4), layout="constrained")
    [panels] = figure.subplots(1, len(tables), sharey=True, squeeze=False, width_ratios=tables)
    width = 0.8 / len(options.policies)
    for players, panel in zip(tables, panels, strict=True):
        seats = np.arange(1, players + 1)
        for index, policy in enumerate(options.policies):
            edges, errors = advantage(az.Rules(options.variant, players), policy, options.games)
            places = seats - 0.4 + (index + 0.5) * width
            panel.bar(places, edges, width, yerr=errors, capsize=3, label=policy)
            print(f"{players} players, {policy}: seat 1 has {edges[0]:+.1f} +/- {errors[0]:.1f}")
        panel.axhline(0, color="black", linewidth=0.8)
        panel.set(title=f"{players} players", xlabel="Seat", xticks=seats)
    panels[0].set_ylabel("Win share above even (percentage points)")
    panels[-1].legend(title="Every seat plays")
    figure.suptitle(f"Seat 1 starts: {options.variant}, {options.games:,} games, 95% intervals")
    figure.savefig(options.out, dpi=120)
    print(f"Wrote {options.out}")
