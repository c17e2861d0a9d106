"""The process in which a Python bot plays. Its first request says which bot to load."""

import base64
import json
import pickle
import random

import numpy as np

from .._agents.names import split_spec
from .._agents.python_bots import PythonBot
from .._base.imports import describe, import_named
from .._protocol.engine import Engine
from .._protocol.streams import private_streams
from .opened import OpenedFiles


class _SeededBot(PythonBot):
    """The process is the bot's own, so the global generators can follow the game's seed."""

    def reset(self, seed: int) -> None:
        random.seed(seed)
        np.random.seed(seed)
        super().reset(seed)


def main() -> None:
    with private_streams() as (requests, answers):
        request, files = json.loads(requests.readline()), OpenedFiles()
        try:
            if request["pickled"] is None:
                target = split_spec(request["spec"])[1]
                source, module = import_named(target), target.partition(":")[0].strip()
            else:
                source = pickle.loads(base64.b64decode(request["pickled"]))
                module = str(getattr(source, "__module__", ""))
            engine = Engine(_SeededBot(source))
        except Exception as error:
            print(json.dumps({"id": request["id"], "error": describe(error)[:1000]}), file=answers)
            return
        print(json.dumps({"id": request["id"]} | files.report(module)), file=answers, flush=True)

        for line in requests:
            answer = engine.answer(line)
            if files.watching:  # a bot may put off loading until its first move
                files.watching = "move" not in answer
                answer |= files.report(module)
            print(json.dumps(answer), file=answers, flush=True)
