"""Make the embedded fonts from Inter 4.0 beta 7 (Debian 12's fonts-inter).

    python3 fonts/subset.py /usr/share/fonts/opentype/inter

Needs fontTools. Inter kerns through GPOS, which ab_glyph does not read, so the
pairs of printable ASCII are copied into a legacy kern table.
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from fontTools import subset
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0

ASCII = "20-7E"
# Titles are set in the regular weight: Latin, Greek, Cyrillic and common punctuation.
TITLES = ASCII + ",A0-17F,218-21B,384-3CE,400-45F,490-491,1EA0-1EF9,2010-2027,20AC,2122,2190-2193"
WEIGHTS = {"Regular": TITLES, "Medium": ASCII, "Bold": ASCII}
PAIR_LOOKUP, EXTENSION_LOOKUP = 2, 9


def pair_tables(font: Any) -> Iterator[Any]:
    for lookup in font["GPOS"].table.LookupList.Lookup:
        for table in lookup.SubTable:
            inner = table.ExtSubTable if lookup.LookupType == EXTENSION_LOOKUP else table
            if inner.LookupType == PAIR_LOOKUP:
                yield inner


def adjustment(tables: list[Any], left: str, right: str) -> int:
    for table in tables:
        if left not in table.Coverage.glyphs:
            continue
        if table.Format == 1:
            for pair in table.PairSet[table.Coverage.glyphs.index(left)].PairValueRecord:
                if pair.SecondGlyph == right:
                    return int(getattr(pair.Value1, "XAdvance", 0))
        else:
            row = table.Class1Record[table.ClassDef1.classDefs.get(left, 0)]
            value = row.Class2Record[table.ClassDef2.classDefs.get(right, 0)].Value1
            return int(getattr(value, "XAdvance", 0))
    return 0


def keep(font: Any, unicodes: str) -> None:
    options = subset.Options(layout_features=["kern"], hinting=False, notdef_outline=True)
    options.name_IDs = [0, 1, 2, 3, 4, 5, 6, 13, 14]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(unicodes))
    subsetter.subset(font)


def flatten_kerning(font: Any) -> None:
    glyphs = [font.getBestCmap()[code] for code in subset.parse_unicodes(ASCII)]
    tables = list(pair_tables(font))
    pairs = {(a, b): adjustment(tables, a, b) for a in glyphs for b in glyphs}
    table = KernTable_format_0()
    table.coverage = 1
    table.kernTable = {pair: value for pair, value in pairs.items() if value}
    font["kern"] = newTable("kern")
    font["kern"].version = 0
    font["kern"].kernTables = [table]
    for tag in ("GPOS", "GSUB", "GDEF"):
        if tag in font:
            del font[tag]


def main() -> None:
    for weight, unicodes in WEIGHTS.items():
        name = f"Inter-{weight}.otf"
        font = TTFont(Path(sys.argv[1]) / name, recalcTimestamp=False)
        keep(font, unicodes)
        flatten_kerning(font)
        font.save(Path(__file__).parent / name)


if __name__ == "__main__":
    main()
