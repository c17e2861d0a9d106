"""Does it pay to start? Each seat's share of the wins, when every seat follows one policy."""

import argparse

import numpy as np
from matplotlib.figure import Figure

import azul_fast as az

POLICIES = ("random", "greedy")


def advantage(rules: az.Rules, policy: str, games: int) -> tuple[np.ndarray, np.ndarray]:
    """By seat, in percentage points: the win share above an even one, and its 95% error."""
    won = az.simulate(rules, games, policy, seed=1).won
    shares = 100 * won / won.sum(axis=1, keepdims=True)
    errors = 1.96 * shares.std(axis=0, ddof=1) / np.sqrt(games)
    return shares.mean(axis=0) - 100 / rules.players, errors


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000, help="for each policy and table")
    parser.add_argument("--variant", choices=az.VARIANTS, default="classic")
    parser.add_argument("--out", default="first_player_advantage.png")
    options = parser.parse_args()

    figure = Figure(figsize=(9, 4), layout="constrained")
    panels = figure.subplots(1, 3, sharey=True, width_ratios=[2, 3, 4])
    for players, panel in zip((2, 3, 4), panels, strict=True):
        seats = np.arange(1, players + 1)
        for policy, shift in zip(POLICIES, (-0.18, 0.18), strict=True):
            edges, errors = advantage(az.Rules(options.variant, players), policy, options.games)
            panel.bar(seats + shift, edges, 0.36, yerr=errors, capsize=3, label=policy)
            print(f"{players} players, {policy}: seat 1 has {edges[0]:+.1f} +/- {errors[0]:.1f}")
        panel.axhline(0, color="black", linewidth=0.8)
        panel.set(title=f"{players} players", xlabel="Seat", xticks=seats)
    panels[0].set_ylabel("Win share above even (percentage points)")
    panels[-1].legend(title="Every seat plays")
    figure.suptitle(f"Seat 1 starts: {options.variant}, {options.games:,} games, 95% intervals")
    figure.savefig(options.out, dpi=120)
    print(f"Wrote {options.out}")
