### Cells named like B5, and plainer headings: sudoku-render puzzle.prb --lang examples/children.ftl

row-name = { LETTER($number) }
cell = { $row }{ $column }
title-naked-single = Only one digit fits
title-hidden-single = Only one place is left
# Text output has the strategy's name in place of the heading.
text-step = Step { $number }, { $heading }: { $sentence }
