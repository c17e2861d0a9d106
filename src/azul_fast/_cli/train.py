"""``azul-fast train``."""

import atexit
import gc
from contextlib import ExitStack
from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated, Any

import typer

from .._base.checks import seed_or_random, thread_count, usable_cores, whole_number
from .._base.errors import AzulError
from .._base.extras import require
from .._cluster.cluster import Cluster, open_cluster
from .._render.words import printable
from .._training.folder import Folder
from .._training.history import MAX_GENERATIONS, Effort, Generation, Subject
from .._training.memory import check_fits
from .arguments import JsonOption, count
from .cluster_options import SchedulerOption
from .output import plural, print_json, progress_bar, stderr, stdout

DEFAULT_GENERATIONS = 10
_USUAL = Effort()
_HEADER = "Generation  Positions  Loss before   after  Match score    Elo  Weights"


def _option(text: str, default: object) -> Any:
    return typer.Option(help=f"{text}  [default: {default}]", show_default=False)


def _count(text: str, default: int) -> Any:
    return typer.Option(
        help=f"{text}  [default: {default}]", show_default=False, parser=count, metavar="N"
    )


def _given(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def train(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder for the run.")],
    resume: Annotated[
        bool, typer.Option("--resume", help="Continue the run in this folder.")
    ] = False,
    variant: Annotated[
        list[str] | None, _option("Repeat it to train one evaluation for several.", "classic")
    ] = None,
    players: Annotated[int | None, _option("2, 3 or 4.", 2)] = None,
    kind: Annotated[str | None, _option("network, or linear for two players.", "network")] = None,
    seed: Annotated[int | None, _option("Repeats a run.", "random")] = None,
    generations: Annotated[
        int | None, _option("Stop once the run has so many.", DEFAULT_GENERATIONS)
    ] = None,
    games: Annotated[int | None, _count("Self-play games a generation.", _USUAL.games)] = None,
    nodes: Annotated[
        int | None, _count("Search nodes a move; 0 looks one move ahead.", _USUAL.nodes)
    ] = None,
    window: Annotated[int | None, _option("Generations of games to fit.", _USUAL.window)] = None,
    passes: Annotated[
        float | None, _option("Positions fitted for each new one.", _USUAL.passes)
    ] = None,
    learning_rate: Annotated[
        float | None, _option("At its peak in each fit.", _USUAL.learning_rate)
    ] = None,
    gate_games: Annotated[
        int | None, _count("Games of the match that new weights must win.", _USUAL.gate_games)
    ] = None,
    threads: Annotated[int | None, _option("For self-play and the match.", "all cores")] = None,
    scheduler: SchedulerOption = None,
    as_json: JsonOption = False,
) -> None:
    """Train an evaluation by self-play. Play with it as best:weights=FOLDER/best.npz."""
    asked = _given(kind=kind, variants=variant, players=players, seed=seed)
    changes = _given(
        games=games,
        nodes=nodes,
        window=window,
        passes=passes,
        learning_rate=learning_rate,
        gate_games=gate_games,
    )
    workers = usable_cores() if threads is None else thread_count(threads)
    if generations is not None:
        whole_number("generations", generations, 1, MAX_GENERATIONS)
    effort = replace(_USUAL, **changes)
    run = Folder(folder)
    if resume and not run.has_run():
        raise AzulError(f"{folder} holds no training run to resume")
    target = generations or DEFAULT_GENERATIONS
    if resume:
        stored = run.read_run()[0]
        subject = Subject.checked(**asdict(stored) | asked)
        _check_same(stored, subject, folder)
    else:
        usual = Subject("network", ("classic",), 2, seed_or_random(None))
        subject = Subject.checked(**asdict(usual) | asked)
        check_fits(subject, effort, target)

    with ExitStack() as stack:
        cluster = stack.enter_context(open_cluster(scheduler))  # ahead of the slow imports
        require("torch", extra="train")
        require("matplotlib", extra="train")
        stack.enter_context(run.locked())
        done: list[Generation] = []
        if resume:
            subject, effort, target, done = run.read_run()  # again, now that it cannot change
            effort, target = replace(effort, **changes), generations or target
            check_fits(subject, effort, target)
        elif not run.is_empty():
            hint = "add --resume to continue its run" if run.has_run() else "name a new one"
            raise AzulError(f"the folder {folder} is not empty; {hint}")
        run.write_run(subject, effort, target, done)
        try:
            _run(run, subject, effort, target, done, workers, cluster, as_json)
        except KeyboardInterrupt:
            stderr().print("Stopped. Add --resume to go on from the last whole generation.")
            raise


def _check_same(stored: Subject, asked: Subject, folder: Path) -> None:
    for name, value in vars(stored).items():
        if getattr(asked, name) != value:
            was = ", ".join(value) if name == "variants" else value
            raise AzulError(f"the run in {folder} has {name} {was}, which cannot be changed")


def _run(
    run: Folder,
    subject: Subject,
    effort: Effort,
    target: int,
    done: list[Generation],
    threads: int,
    cluster: Cluster | None,
    as_json: bool,
) -> None:
    from .._training.loop import Trainer
    from .._training.plot import progress_png

    # Collecting PyTorch's objects at exit would keep Ctrl-C waiting for most of a second.
    atexit.register(gc.freeze)

    def publish() -> None:
        if any(generation.kept for generation in trainer.generations):
            run.write(run.best, trainer.kept.to_bytes())
        if trainer.generations:
            run.write(run.plot, progress_png(trainer.generations, subject.players))
            gc.collect()  # now, since a Ctrl-C that lands in a figure's finalizers is dropped

    trainer = Trainer(run, subject, done, threads, progress_bar, cluster)
    console = stdout()
    if len(done) >= target:
        stderr().print(
            f"The run has {plural(len(done), 'generation')}; raise --generations for more."
        )
    elif not as_json:
        console.print(_HEADER, style="bold", soft_wrap=True)
    publish()  # a kill may have come between a generation's end and these two files
    while len(trainer.generations) < target:
        g = trainer.run_generation(effort, target)
        publish()
        elo = g.elo_gain(subject.players)
        if as_json:
            print_json(asdict(g) | {"elo": elo})
        else:
            console.print(
                f"{g.number:10}  {g.samples:9,}  {g.fresh_loss:11.4f}  {g.loss:6.4f}  "
                f"{g.score:11.1%}  {elo:+5.0f}  {'kept' if g.kept else 'not kept'}",
                soft_wrap=True,
            )
    if not as_json:
        ending = f"The best weights are in {run.best}." if run.best.exists() else "None were kept."
        console.print(printable(f"{ending} The plot is {run.plot}."), soft_wrap=True)
