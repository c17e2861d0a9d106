"""Which files of its own a Python bot uses."""

import os
import site
import sys
import sysconfig
from pathlib import Path
from typing import Any

_SYSTEM = ("/dev", "/etc", "/lib", "/proc", "/run", "/sys", "/usr/lib", "/usr/share")


class OpenedFiles:
    """Watches the whole process, from when it is made until ``watching`` is unset."""

    def __init__(self) -> None:
        self.watching = True
        self._before = set(sys.modules)
        self._read: set[str] = set()
        self._written: set[str] = set()
        sys.addaudithook(self._audit)

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if not self.watching or event not in ("open", "ctypes.dlopen", "os.rename"):
            return
        path, files = arguments[0], self._read
        if event == "os.rename":
            path, files = arguments[1], self._written
        elif event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR):
            files = self._written
        if isinstance(path, str | bytes | os.PathLike):
            files.add(os.path.abspath(os.fsdecode(path)))  # noqa: PTH100

    def report(self, module: str) -> dict[str, list[str]]:
        """All but the system's files, and installed packages other than that of ``module``."""
        files = {
            name: file
            for name, loaded in list(sys.modules.items())
            if name not in self._before
            and isinstance(file := getattr(loaded, "__dict__", {}).get("__file__"), str)
        }
        package = module.partition(".")[0]
        own = {file for name, file in files.items() if name.partition(".")[0] == package}
        libraries = [sysconfig.get_path("stdlib"), site.getusersitepackages()]
        libraries += [*site.getsitepackages(), str(Path(__file__).parent.parent), *_SYSTEM]
        foreign = tuple(folder + os.sep for folder in libraries)

        def ours(paths: set[str]) -> set[str]:
            return {p for p in paths if not p.startswith(foreign) and "__pycache__" not in p}

        read = own | ours(self._read | set(files.values()))
        return {"read": sorted(read), "written": sorted(ours(self._written.copy()))}
