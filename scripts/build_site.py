"""Gather the static site: the board's page, with WebAssembly in place of the server.

`make site` runs it as: build_site.py CORE_FOLDER WEIGHTS_FOLDER SITE
"""

import hashlib
import json
import shutil
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
WORKER = "offline.js"
FIRST_NETWORK = "weights/classic-2.bin"  # that of the game which a first visit shows


def sources(core: Path, weights: Path) -> dict[str, Path]:
    """Each file by its place in the site. A later one replaces an earlier."""
    page = ROOT / "src/azul_fast/_web/static"
    scripts = [*(ROOT / "site").glob("*.js"), core / "core.js", core / "core.wasm"]
    return {
        **{file.relative_to(page).as_posix(): file for file in page.rglob("*") if file.is_file()},
        **{f"js/{file.name}": file for file in scripts if file.name != WORKER},
        **{f"weights/{file.name}": file for file in weights.glob("*.bin")},
        "LICENSE.txt": ROOT / "LICENSE",
    }


def build(core: Path, weights: Path, site: Path) -> None:
    if site.exists() and any(site.iterdir()) and not (site / "js/core.wasm").exists():
        sys.exit(f"{site} holds other files; name an empty folder, or an earlier site")
    files, digest = dict(sorted(sources(core, weights).items())), hashlib.sha256()
    for name, file in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, site / name)
        digest.update(name.encode() + file.read_bytes())
    networks = [name for name in files if name.startswith("weights/") and name != FIRST_NETWORK]
    constants = {
        "VERSION": digest.hexdigest()[:16],
        "PAGE": ["./", *(name for name in files if name not in networks)],
        "NETWORKS": networks,
    }
    head = "".join(f"const {name} = {json.dumps(value)};\n" for name, value in constants.items())
    (site / WORKER).write_text(head + (ROOT / "site" / WORKER).read_text("utf-8"), "utf-8")
    print(f"The site is in {site}. Try it: python3 -m http.server --bind 127.0.0.1 -d {site}")


if __name__ == "__main__":
    build(*map(Path, sys.argv[1:]))
