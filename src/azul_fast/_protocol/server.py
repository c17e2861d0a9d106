"""Serving requests: some in order, and games side by side.

One thread reads, so that a stop is heard during a search. The caller's thread runs the jobs that
are answered in order, where Ctrl-C and a user's bot expect it, and a pool runs the others.
"""

import json
import queue
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import IO

from .engine import Engine, Job
from .requests import Fields, Request
from .streams import request_lines

USUAL_SEARCHES = 8
MAX_OPEN = 1024


class Server:
    def __init__(self, engine: Engine, answers: IO[str], searches: int = USUAL_SEARCHES) -> None:
        self._engine, self._answers = engine, answers
        self._pool = ThreadPoolExecutor(searches)
        # The top level takes many times the time and memory of any other, so it waits apart.
        self._top_level = ThreadPoolExecutor(max(searches // 4, 1))
        self._express = ThreadPoolExecutor(1)  # for searches that are stopped while they wait
        self._in_order: queue.Queue[Job | BaseException | None] = queue.Queue(MAX_OPEN)
        self._open: dict[Job, Future[None] | None] = {}
        self._lock = threading.Lock()  # of the open searches
        self._writing = threading.Lock()

    def serve(self, requests: IO[bytes]) -> None:
        """Answer until the requests end."""
        threading.Thread(target=self._read, args=(requests,), daemon=True).start()
        try:
            while (job := self._in_order.get()) is not None:
                if isinstance(job, BaseException):
                    raise job
                self._run(job)
            for pool in (self._pool, self._top_level, self._express):
                pool.shutdown()
        finally:
            for pool in (self._pool, self._top_level):
                pool.shutdown(wait=False, cancel_futures=True)
            with self._lock:
                for search in self._open:
                    search.stop.set()

    def _read(self, requests: IO[bytes]) -> None:
        try:
            for line in request_lines(requests):
                self._dispatch(self._engine.admit(line))
        except BaseException as error:
            self._in_order.put(error)
        else:
            self._in_order.put(None)

    def _dispatch(self, job: Job) -> None:
        searches = job.request is not None and job.request.searches
        if job.request is not None and job.request.op == "stop":
            self._stop(job.head, job.request)
        elif job.in_order:
            if searches:
                with self._lock:
                    self._open[job] = None
            self._in_order.put(job)
        elif not searches:
            self._run(job)
        elif len(self._open) >= MAX_OPEN:
            self._send(job.head | {"error": f"the limit of {MAX_OPEN:,} open searches is reached"})
        else:
            pool = self._top_level if job.at_top_level else self._pool
            with self._lock:
                self._open[job] = pool.submit(self._run_aside, job)

    def _stop(self, head: Fields, request: Request) -> None:
        with self._lock:
            chosen = {
                job: future
                for job, future in self._open.items()
                if request.game in (None, job.head.get("game"))
                and request.target in (None, job.head["id"])
            }
        self._send(head | {"stopping": len(chosen)})
        for job, future in chosen.items():
            job.stop.set()
            if future is not None and not future.cancelled() and future.cancel():
                self._express.submit(self._run_aside, job)

    def _run(self, job: Job) -> None:
        answer = self._engine.run(job, self._send)
        with self._lock:
            self._open.pop(job, None)
        self._send(answer)
        job.agent = None  # only now, since freeing a tree takes time

    def _run_aside(self, job: Job) -> None:
        try:
            self._run(job)
        except BaseException as error:
            with suppress(queue.Full):  # then the main thread is about to meet it too
                self._in_order.put_nowait(error)

    def _send(self, fields: Fields) -> None:
        with self._writing:
            print(json.dumps(fields), file=self._answers, flush=True)
