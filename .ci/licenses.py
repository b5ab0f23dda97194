"""Fail unless every dependency can be used under a permissive license. Reads `cargo metadata`."""

import json
import re
import sys

PERMISSIVE = {
    "0BSD",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "ISC",
    "MIT",
    "NCSA",
    "Unicode-3.0",
    "Unlicense",
    "Zlib",
}


def is_permitted(expression: str) -> bool:
    """Evaluate an SPDX expression, innermost brackets first."""
    while inner := re.search(r"\(([^()]*)\)", expression):
        expression = expression.replace(inner[0], "MIT" if is_permitted(inner[1]) else "other")
    choices = re.split(r" OR |/", expression)
    return any({term.strip() for term in choice.split(" AND ")} <= PERMISSIVE for choice in choices)


def main() -> int:
    packages = json.load(sys.stdin)["packages"]
    refused = [package for package in packages if not is_permitted(package["license"] or "none")]
    for package in refused:
        print(f"{package['name']} {package['version']} is under {package['license']}")
    print(f"{len(packages)} licenses checked, {len(refused)} refused")
    return int(bool(refused))


if __name__ == "__main__":
    sys.exit(main())
