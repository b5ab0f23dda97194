### Cells named like B5, and headings with no jargon: sudoku-render puzzle.prb --lang examples/children.ftl

row-name = { LETTER($number) }
cell = { $row }{ $column }
title-naked-single = Only one digit fits
title-hidden-single = Only one place is left
term-naked-single = { "" }
term-hidden-single = { "" }
# Text output has the strategy's name in place of the heading.
text-step = Step { $number }, { $heading }: { $sentence }
