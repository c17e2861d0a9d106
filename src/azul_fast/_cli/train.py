"""``azul-fast train``."""

from contextlib import ExitStack
from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated

import typer

from .._base.checks import seed_or_random, thread_count, usable_cores, whole_number
from .._base.errors import AzulError
from .._base.extras import require
from .._cluster.cluster import open_cluster
from .._game.rules import Rules
from .._storage.weights import Weights, load_weights
from .._training.folder import Folder
from .._training.history import MAX_GENERATIONS, Effort, Generation, Subject
from .._training.memory import check_fits
from .options import Cores, Json, Scheduler, Seed, argument, count, flag, option, typed_options
from .output import plural, print_json, progress_bar, say, warn

_USUAL, _RULES = Effort(), Rules()
_HEADER = "Generation  Positions  Loss before   after  Match score    Elo  Weights"


def train(
    context: typer.Context,
    folder: Annotated[Path, argument("FOLDER", "A new or empty folder for the run.")],
    resume: Annotated[bool, flag("--resume", "Continue the run in this folder.")] = False,
    variants: Annotated[
        list[str] | None,
        option("V", f"Repeat it to train for several. Default: {_RULES.variant}.", "--variant"),
    ] = None,
    players: Annotated[int, option("P", "How many play.")] = _RULES.players,
    kind: Annotated[str, option("K", "network, or linear for two players.")] = "network",
    start: Annotated[
        Path | None, option("FILE", "Weights to go on from, in place of an untrained model.")
    ] = None,
    seed: Seed = None,
    generations: Annotated[int, option("N", "Stop once the run has so many.")] = 10,
    games: Annotated[int, count("Self-play games a generation.")] = _USUAL.games,
    nodes: Annotated[int, count("Search nodes a move; 0 looks one move ahead.")] = _USUAL.nodes,
    ending_nodes: Annotated[
        int, count("More than --nodes, in a round that may end the game.")
    ] = _USUAL.ending_nodes,
    horizon: Annotated[int, option("N", "Moves that a target looks ahead.")] = _USUAL.horizon,
    window: Annotated[int, option("N", "Generations of games to fit.")] = _USUAL.window,
    passes: Annotated[float, option("X", "Positions fitted for each new one.")] = _USUAL.passes,
    learning_rate: Annotated[float, option("X", "At its peak in each fit.")] = _USUAL.learning_rate,
    gate_games: Annotated[int, count("In the match that weights must win.")] = _USUAL.gate_games,
    threads: Cores = None,
    scheduler: Scheduler = None,
    json: Json = False,
) -> None:
    """Train an evaluation by self-play. Play with it as best:weights=FOLDER/best.npz."""
    workers = usable_cores() if threads is None else thread_count(threads)
    target = whole_number("generations", generations, 1, MAX_GENERATIONS)
    changes = typed_options(context, asdict(_USUAL))
    effort, run = Effort(**changes), Folder(folder)
    if not resume:
        subject = Subject.checked(kind, variants or [_RULES.variant], players, seed_or_random(seed))
        check_fits(subject, effort, target)
        first = None if start is None else _starting_weights(start, subject)
    elif start is not None:
        raise AzulError("--start is for a new run, and --resume goes on from the run's own weights")
    elif run.has_run():
        _check_same(context, run.read_run()[0], folder)
    else:
        raise AzulError(f"{folder} holds no training run to resume")

    with ExitStack() as stack:
        cluster = stack.enter_context(open_cluster(scheduler))  # ahead of the slow imports
        require("torch", extra="train")
        require("matplotlib", extra="train")
        stack.enter_context(run.locked())
        done: list[Generation] = []
        if resume:
            subject, effort, target, done = run.read_run()  # again, now that it cannot change
            effort = replace(effort, **changes)
            target = typed_options(context, ["generations"]).get("generations", target)
            check_fits(subject, effort, target)
        elif not run.is_empty():
            hint = "add --resume to continue its run" if run.has_run() else "name a new one"
            raise AzulError(f"the folder {folder} is not empty; {hint}")
        elif first:
            run.write(run.file("weights", 0), first.to_bytes())
        run.write_run(subject, effort, target, done)
        try:
            from .._training.loop import Trainer

            trainer = Trainer(run, subject, done, workers, progress_bar, cluster)
            if len(done) >= target:
                finished = plural(len(done), "generation")
                warn(f"The run has {finished}; raise --generations for more.")
            elif not json:
                say(_HEADER, "bold")
            for _ in range(len(done), target):
                _report(trainer.run_generation(effort, target), subject.players, json)
        except KeyboardInterrupt:
            warn("Stopped. Add --resume to go on from the last whole generation.")
            raise
    if not json:
        ending = f"The best weights are in {run.best}." if run.best.exists() else "None were kept."
        say(f"{ending} The plot is {run.plot}.")


def _starting_weights(path: Path, subject: Subject) -> Weights:
    """They may be for other variants of the edition, or for another number of players."""
    weights, rules = load_weights(path), Rules(subject.variants[0], subject.players)
    edition = Rules(weights.variants[0], weights.players).edition
    if (weights.kind, edition) != (subject.kind, rules.edition):
        raise AzulError(
            f"cannot start from {path}: it is a {weights.kind} evaluation for {edition}, "
            f"not a {subject.kind} one for {rules.edition}"
        )
    return replace(weights, variants=subject.variants, players=subject.players)


def _check_same(context: typer.Context, stored: Subject, folder: Path) -> None:
    fields = asdict(stored)
    asked = Subject.checked(**fields | typed_options(context, fields))
    for name, value in fields.items():
        if getattr(asked, name) != value:
            was = ", ".join(value) if name == "variants" else value
            raise AzulError(f"the run in {folder} has {name} {was}, which cannot be changed")


def _report(g: Generation, players: int, json: bool) -> None:
    elo = g.elo_gain(players)
    if json:
        print_json(asdict(g) | {"elo": elo})
    else:
        say(
            f"{g.number:10}  {g.samples:9,}  {g.fresh_loss:11.4f}  {g.loss:6.4f}  "
            f"{g.score:11.1%}  {elo:+5.0f}  {'kept' if g.kept else 'not kept'}"
        )
