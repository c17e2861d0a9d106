"""The process in which a Python bot plays. Its first request says which bot to load."""

import base64
import io
import json
import os
import pickle
import random
import sys

import numpy as np

from .._agents.engine import Engine
from .._agents.names import split_spec
from .._agents.python_bots import PythonBot
from .._base.imports import describe, import_named
from .opened import OpenedFiles


class _SeededBot(PythonBot):
    """The process is the bot's own, so the global generators can follow the game's seed."""

    def reset(self, seed: int) -> None:
        random.seed(seed)
        np.random.seed(seed)
        super().reset(seed)


def main() -> None:
    # The bot keeps the standard streams, so that neither print nor input can touch the protocol.
    with os.fdopen(os.dup(0), "rb") as requests, os.fdopen(os.dup(1), "w") as answers:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdout = sys.stderr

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

        # A bot may put off loading until its first move.
        while files.watching and (line := requests.readline()):
            engine.serve(io.BytesIO(line), text := io.StringIO())
            answer = json.loads(text.getvalue())
            files.watching = "move" not in answer
            print(json.dumps(answer | files.report(module)), file=answers, flush=True)
        engine.serve(requests, answers)
