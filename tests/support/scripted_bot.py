"""An outside program for the tests: `scripted_bot.py [FAULT]`. It starts fast, without azul_fast.

It drops the first tiles that it sees on the floor. In each process, FAULT strikes on the second
request. It logs its requests and its processes' ids in the current directory.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path


def log(name, line):
    with Path(name).open("a") as file:
        print(line, file=file)


def floor_move(position):
    factories, center = position.split()[4:6]
    sources = [("C", center.lstrip("*")), *enumerate(factories.split("/"), 1)]
    return next(f"{name}{tiles[0]}F" for name, tiles in sources if tiles.strip("-"))


def misbehave(fault, answer):
    match fault:
        case "crash":
            sys.exit("out of \x1b[2Jcheese")
        case "signal":
            os.kill(os.getpid(), 9)
        case "hang":
            log("pids", subprocess.Popen(["sleep", "600"]).pid)
            log("hanging", os.getpid())
            time.sleep(600)
        case "flood" | "flood-lines" | "flood-errors":
            while True:
                stream = sys.stderr if fault == "flood-errors" else sys.stdout
                stream.write(("x" if fault == "flood" else "y\n") * 100_000)
        case "gate":
            log("hanging", os.getpid())
            while not Path("open").exists():
                time.sleep(0.01)
        case "noisy":
            sys.stderr.write("thinking\n" * 300_000)
        case "chatter":
            print("Hello!")
        case "wrong-id":
            answer["id"] = 0
        case "illegal":
            answer["move"] = "T11"
        case "no-move":
            del answer["move"]
        case "error":
            return {"id": answer["id"], "error": "I resign"}
    return answer


if __name__ == "__main__":
    log("pids", os.getpid())
    for number, line in enumerate(sys.stdin, 1):
        log("requests", line.strip())
        request = json.loads(line)
        answer = {"id": request["id"], "move": floor_move(request["position"])}
        if number == 2 and sys.argv[1:]:
            answer = misbehave(sys.argv[1], answer)
        print(json.dumps(answer), flush=True)
