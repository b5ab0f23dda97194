"""Make rules.txt from the npm package cldr-core, which Unicode publishes.

npm pack cldr-core@48 && tar xzf cldr-core-*.tgz && python3 src/words/plural/make.py package
"""

import json
import sys
from pathlib import Path

HERE = Path(__file__).parent


def main() -> None:
    package = Path(sys.argv[1])
    data = json.loads((package / "supplemental/plurals.json").read_bytes())["supplemental"]
    tags_by_rules: dict[str, list[str]] = {}
    for tag, forms in data["plurals-type-cardinal"].items():
        rules = ""
        for key, rule in forms.items():
            # Samples follow the condition. That of "other" is empty.
            if condition := rule.split("@")[0].strip():
                rules += f"  {key.removeprefix('pluralRule-count-')}: {condition}\n"
        tags_by_rules.setdefault(rules, []).append(tag)
    version = data["version"]["_cldrVersion"]
    blocks = [
        f"# The plural rules of Unicode CLDR {version}; see LICENSE. make.py writes this file.\n"
    ]
    blocks += [f"{' '.join(tags)}\n{rules}" for rules, tags in tags_by_rules.items()]
    (HERE / "rules.txt").write_text("\n".join(blocks), encoding="utf-8")
    (HERE / "LICENSE").write_bytes((package / "LICENSE").read_bytes())


if __name__ == "__main__":
    main()
