"""Make the embedded fonts from Debian 12's fonts-inter and fonts-noto-cjk.

    python3 fonts/subset.py /usr/share/fonts/opentype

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
# Latin, Greek, Cyrillic, common punctuation, arrows, a star, and the shapes of the marks.
INTER = (
    ASCII
    + ",A0-17F,218-21B,384-3CE,400-45F,490-491,1EA0-1EF9,2010-2027,20AC,2122,2190-2193,2196-2199,2212,2605"
    + ",25A0-25A1,25CB,25CF,2717"
)
# Beside the letters of the catalog: the rest of Chinese punctuation.
CHINESE_PUNCTUATION = "3001-3002,300A-300B,FF01,FF08-FF09,FF0C,FF1A-FF1B,FF1F"
FIRST_CHINESE = 0x3000
SIMPLIFIED_IN_COLLECTION = 2
HERE = Path(__file__).parent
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


def keep(font: Any, unicodes: str, **choices: Any) -> None:
    options = subset.Options(hinting=False, notdef_outline=True, **choices)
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


def chinese_characters() -> str:
    catalog = (HERE.parent / "src/words/catalogs/zh.ftl").read_text(encoding="utf-8")
    codes = [f"{ord(character):X}" for character in set(catalog) if ord(character) >= FIRST_CHINESE]
    return ",".join([CHINESE_PUNCTUATION, *codes])


def main() -> None:
    folder = Path(sys.argv[1])
    for weight in ("Regular", "Medium", "Bold"):
        name = f"Inter-{weight}.otf"
        font = TTFont(folder / "inter" / name, recalcTimestamp=False)
        keep(font, INTER, layout_features=["kern"])
        flatten_kerning(font)
        font.save(HERE / name)
    for weight in ("Regular", "Bold"):
        collection = folder / "noto" / f"NotoSansCJK-{weight}.ttc"
        font = TTFont(collection, fontNumber=SIMPLIFIED_IN_COLLECTION, recalcTimestamp=False)
        vertical = ["BASE", "GPOS", "GSUB", "VORG", "vhea", "vmtx"]
        keep(font, chinese_characters(), desubroutinize=True, drop_tables=vertical)
        font.save(HERE / f"NotoSansCJKsc-{weight}.otf")


if __name__ == "__main__":
    main()
