"""Hold a presentation to the package rules, then print what python-pptx finds in it."""

import json
import posixpath
import sys
import zipfile
from xml.etree import ElementTree

from pptx import Presentation

with zipfile.ZipFile(sys.argv[1]) as package:
    assert package.testzip() is None
    names = package.namelist()
    assert len(names) == len(set(names))
    types = ElementTree.fromstring(package.read("[Content_Types].xml"))
    declared = {entry.get("PartName")[1:] for entry in types if entry.get("PartName")}
    reached = set()
    for name in names:
        if name.endswith(".rels"):
            folder = posixpath.dirname(posixpath.dirname(name))
            for link in ElementTree.fromstring(package.read(name)):
                reached.add(posixpath.normpath(posixpath.join(folder, link.get("Target"))))
    parts = {name for name in names if not name.endswith(".rels")} - {"[Content_Types].xml"}
    assert reached == parts, reached ^ parts
    assert declared == {name for name in parts if name.endswith(".xml")}
    for name in declared:
        ElementTree.fromstring(package.read(name))

deck = Presentation(sys.argv[1])
assert all(slide.slide_layout.slide_master == deck.slide_master for slide in deck.slides)
boards = [shape for slide in deck.slides for shape in slide.shapes if shape.name == "Board"]
for slide in deck.slides:
    assert len({shape.shape_id for shape in slide.shapes}) == len(slide.shapes)
    assert slide.shapes.title.name == "Heading"
found = {
    "fills_4k": all(
        board.image.size[0] >= 3839 * board.width / deck.slide_width for board in boards
    ),
    "texts": [
        {shape.name: shape.text for shape in slide.shapes if getattr(shape, "text", "")}
        for slide in deck.slides
    ],
    "title": deck.core_properties.title,
    "shape": round(deck.slide_width / deck.slide_height, 3),
    "alt_texts": [slide.element.xpath("//p:pic//@descr")[0] for slide in deck.slides],
    "notes": [slide.notes_slide.notes_text_frame.text for slide in deck.slides],
}
print(json.dumps(found))
