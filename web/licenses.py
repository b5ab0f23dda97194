"""Prints the notices of every crate in the page's engine, with each text once."""

import json
import subprocess
from pathlib import Path
from typing import Any

MANIFEST = str(Path(__file__).parent / "Cargo.toml")
TARGET = "wasm32-unknown-unknown"
NOTICE_FILES = ("LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE")


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked", "--manifest-path", MANIFEST]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def crates() -> list[dict[str, Any]]:
    tree = cargo("tree", "--target", TARGET, "--edges", "normal", "--prefix", "none")
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", TARGET))
    others = [package for package in metadata["packages"] if package["source"]]
    return [package for package in others if (package["name"], f"v{package['version']}") in used]


def notices(crate: dict[str, Any]) -> list[str]:
    """A crate that comes without a text is known by its authors and the name of its license."""
    files = sorted(Path(crate["manifest_path"]).parent.iterdir())
    named = [
        file for file in files if file.is_file() and file.name.upper().startswith(NOTICE_FILES)
    ]
    texts = [file.read_text(encoding="utf-8", errors="replace").strip() for file in named]
    return texts or [
        f"By {', '.join(crate['authors']) or 'its authors'}, under {crate['license']}."
    ]


def main() -> None:
    users: dict[str, list[str]] = {}
    for crate in crates():
        for text in notices(crate):
            users.setdefault(text, []).append(f"{crate['name']} {crate['version']}")
    for text, names in users.items():
        print(f"\n{'=' * 80}\nCrates: {', '.join(names)}\n\n{text}")


if __name__ == "__main__":
    main()
