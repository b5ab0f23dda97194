"""Make the fonts that the tests use. Needs fontTools.

    python3 tests/fonts/make.py

Their only shape is an upright bar, which is as thick as the weight asks. It stands for the
katakana A, and in the variable fonts for the first 300 Chinese characters too.
"""

from pathlib import Path
from typing import Any

from fontTools import varLib
from fontTools.designspaceLib import DesignSpaceDocument
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

HERE = Path(__file__).parent
KATAKANA_A = [0x30A2]
CHINESE = list(range(0x4E00, 0x4E00 + 300))
# What a font of colored emoji has without an outline: the space, the digits and the emoji.
EMOJI = [0x20, *range(0x30, 0x3A), 0x1F600]
# With the thinnest as the default, weights 400, 500 and 700 fall on whole units.
THINNEST = 100
THICKEST = 900


def draw_bar(pen: Any, right: int) -> None:
    pen.moveTo((100, 0))
    pen.lineTo((100, 700))
    pen.lineTo((right, 700))
    pen.lineTo((right, 0))
    pen.closePath()


def font(weight: int, bars: list[int], blanks: list[int], is_truetype: bool = True) -> Any:
    right = 100 + weight * 2 // 5
    advance = right + 100
    names = {code: f"u{code:04X}" for code in bars + blanks}
    order = [".notdef", *names.values()]
    inked = {names[code] for code in bars}
    builder = FontBuilder(1000, isTTF=is_truetype)
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(names)
    glyphs = {}
    for name in order:
        pen = TTGlyphPen(None) if is_truetype else T2CharStringPen(advance, None)
        if name in inked:
            draw_bar(pen, right)
        glyphs[name] = pen.glyph() if is_truetype else pen.getCharString()
    if is_truetype:
        builder.setupGlyf(glyphs)
    else:
        builder.setupCFF("Bars", {}, glyphs, {})
    builder.setupHorizontalMetrics({name: (advance, 100) for name in order})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Bars", "styleName": "Regular"})
    builder.setupOS2(usWeightClass=weight)
    builder.setupPost(keepGlyphNames=False)
    return builder.font


def variable(is_truetype: bool) -> Any:
    space = DesignSpaceDocument()
    space.addAxisDescriptor(
        name="Weight", tag="wght", minimum=THINNEST, default=THINNEST, maximum=THICKEST
    )
    for weight in (THINNEST, THICKEST):
        master = font(weight, KATAKANA_A + CHINESE, [], is_truetype)
        space.addSourceDescriptor(font=master, location={"Weight": weight})
    return varLib.build(space)[0]


def main() -> None:
    fonts = {
        "blank.ttf": font(400, [], EMOJI),
        "partly-blank.ttf": font(400, KATAKANA_A, EMOJI),
        "variable.ttf": variable(is_truetype=True),
        "variable.otf": variable(is_truetype=False),
    }
    for weight in (400, 500, 700):
        fonts[f"static-{weight}.ttf"] = font(weight, KATAKANA_A, [])
    for name, made in fonts.items():
        # No date, so that each run writes the same bytes.
        made.recalcTimestamp = False
        made["head"].created = made["head"].modified = 0
        made.save(HERE / name)


if __name__ == "__main__":
    main()
