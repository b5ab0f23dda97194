### English, in Fluent's syntax. A line break inside a message is a space.
### A message in lower case with no full stop is a clause, which other messages build on.
### A "recap" is the short form of an inference, and a "brief" a whole step in one frame.
### A message may use the values that it uses here, and those that its comment names.
### CAPITAL() starts a sentence with a value, and leaves a cell's name as it is.
### SYMBOL() says whether the puzzle writes a digit as a letter or as a number.
### LETTER() turns 1 into A, 2 into B and so on.

# Documents declare it, and it decides which numbers count as [one], [few] or [many].
language-tag = en

## Names and lists

# These two also label the board's edges.
row-name = { $number }
column-name = { $number }
cell = r{ $row }c{ $column }
house = { $kind ->
        [row] row { $number }
        [column] column { $number }
        [region] region { $number }
        [window] window { $number }
        [diagonal] { $number ->
            [1] the falling diagonal
           *[2] the rising diagonal
        }
       *[box] box { $number }
    }
house-kind = { $kind ->
        [row] row
        [column] column
        [region] region
        [window] window
        [diagonal] diagonal
       *[box] box
    }
lines = { $kind ->
        [row] rows { $numbers }
       *[column] columns { $numbers }
    }
digit-indefinite = { $digit ->
        [8] an 8
        [11] an 11
        [A] an A
        [E] an E
        [F] an F
        [H] an H
        [I] an I
        [L] an L
        [M] an M
        [N] an N
        [O] an O
       *[other] a { $digit }
    }
marks = the { $digits } in { $cells }
marks-of-a-digit = the { $count ->
        [1] { $digit }
       *[other] { digit-plural }
    } in { $cells }
digit-plural = { SYMBOL($digit) ->
        [letter] { $digit }'s
       *[number] { $digit }s
    }
number-in-words = { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $count }
    }
marks-counted = { $count ->
        [1] one candidate
       *[other] { number-in-words } candidates
    }
# Some of those that an inference rules out: the ones that the argument needs.
marks-that-matter = { number-in-words } candidates that matter
cells-counted = { $count ->
        [1] 1 cell
       *[other] { $count } cells
    }
steps-counted = { $count ->
        [1] 1 step
       *[other] { $count } steps
    }
sentence = { CAPITAL($clause) }.
list-comma = { ", " }
# $next is the last item, in a list of digits.
list-and = { " and " }
# $next is the last item, in a list of digits.
list-or = { " or " }
list-clause = { ", " }
list-last-clause = { ", and " }
list-sentence = { " " }

## Singles

naked-single = { $cell } must be { $digit }: every other digit is already in { $houses }.
naked-single-struck = { $cell } must be { $digit }: every other digit was removed from it earlier.
naked-single-both =
    { $cell } must be { $digit }: its { $struck } { $count ->
        [1] was
       *[other] were
    } removed earlier, and every other digit is already in { $houses }.
hidden-single-last = { CAPITAL($house) } needs { digit-indefinite }, and { $cell } is its only empty cell.
hidden-single =
    { CAPITAL($house) } needs { digit-indefinite }. The { $count ->
        [1] { $digit } in { $blockers } rules out
       *[other] { digit-plural } in { $blockers } rule out
    } every other empty cell, so it goes in { $cell }.
hidden-single-struck =
    { CAPITAL($house) } needs { digit-indefinite }. The { $digit } was removed from { $struck } earlier, so it goes in { $cell }.
hidden-single-both =
    { CAPITAL($house) } needs { digit-indefinite }. The { $digit } was removed from { $struck } earlier, and the { $count ->
        [1] { $digit } in { $blockers } rules out
       *[other] { digit-plural } in { $blockers } rule out
    } the rest, so it goes in { $cell }.

## Arguments: what is, and what is not

# $cells and $digits are lists joined by "or".
fact-is = { $cells } is { $digits }
fact-is-not = { $cell } is not { $digits }
fact-nowhere = there is no { $digits } in { $cells }
fact-house-has = { $house } has its { $digit } in { $cells }
fact-house-places = in { $house }, { $cells } is { $digit }
# A link of a chain, with the house that has no other place for the digit.
fact-by-house = { $fact } ({ $house })
fact-either = either { $one }, or { $other }
fact-cell-left = { $cell } can only be { $digits }
fact-house-left = { $house } has only { $cells } left for its { $digit }
fact-cell-empty = { $cell } has no digit left
fact-house-empty = { $house } has no place left for { digit-indefinite }
contradiction = { $outcome }. That is impossible

## Arguments: why options are lost

loss-therefore = { CAPITAL($losses) }, so { $outcome }.
loss-shared = { $cells } { $count ->
        [1] shares
       *[other] share
    } { $houses }
loss-filled = { $cell } is taken by the { $digit }
loss-shown = { $marks } { $count ->
        [1] is
       *[other] are
    } ruled out
loss-by = { $causes } { $count ->
        [1] rules
       *[other] rule
    } out the other options
loss-of-the-rest = the rest are ruled out

## Arguments: what is ruled out

strike = { $order ->
        [further] It also rules out
       *[first] That rules out
    } { $what }.
# $houses is one or more of shared-house.
struck-across =
    { marks-of-a-digit }, which { $count ->
        [1] shares
       *[other] share
    } { $houses }
shared-house = { $house } with { $source }
shared-house-with-each = a { $kinds } with each of those { digit-plural }
source-group = { $count ->
        [2] both
       *[other] all of them
    }
# $cells are the set's places for the digit.
source-in-set = { $count ->
        [1] their { $digit }
       *[other] all their { digit-plural }
    }
struck-in-cell = { $marks }, as a cell holds only one digit
struck-in-sight = { $marks }, which { $count ->
        [1] sees
       *[other] see
    } it
struck-elsewhere = { $marks }, elsewhere in { $houses }
struck-crowded = { $marks }, for lack of room
struck-all-crowded = every other digit there, for lack of room
struck-all-elsewhere = every other { $digits } in { $houses }
# $groups is a list of struck-in-house.
struck-by-house = Elsewhere, { $groups }.
struck-in-house = { $house } loses { $digits }
removed-in-all = In all, that removes { $marks }.
strike-recap = that rules out { $marks }
strike-recap-with-cause = { $cause }, which rules out { $marks }

## Arguments: counting

count-cells = { $cells } can hold only { $digits }: { number-in-words } digits for { number-in-words } cells of { $house }, so each is used.
count-cells-apart =
    So these { number-in-words } cells must hold { number-in-words } different digits. They can hold only { $digits }, so
    each is used there.
count-cells-short = These { number-in-words } cells can hold only { $digits }, so each is used.
count-cells-supposed = Take whichever cell that is, along with { $cells }. They can hold only { $digits }: { number-in-words } digits for { number-in-words } cells of { $house }, so each is used.
count-cells-recap = { $cells } are left with { $digits }, and use them up
count-cells-supposed-recap = with { $cells }, that cell uses up the { $digits }
count-too-few = { $cells } have only { number-in-words } different candidates left, too few to fill them
count-digits =
    { CAPITAL($house) } needs { $digits }, and has places for them only in { $cells }. So they fill those
    { number-in-words } cells.
count-digits-recap = the { $digits } of { $house } fill { $cells }
count-lines-places = { CAPITAL($bases) } each need { digit-indefinite }, and have places left for it only in { $covers }.
count-lines-places-recap = { $bases } have their { digit-plural } in { $covers }
# In these two, $kind is that of the lines that are used up.
count-lines =
    No two of those { $kind ->
        [row] columns
       *[column] rows
    } can have their { $digit } in the same { house-kind }. So they use up the { digit-plural } of { $covers }.
those-lines = those { $kind ->
        [row] rows
       *[column] columns
    }
count-lines-recap = { $bases } use up the { digit-plural } of { $covers }

## Arguments: cases and suppositions

goal = The goal: rule out { $marks }.
plan-refute = The plan: suppose { $fact }, and follow that until something is impossible.
# A link of a chain has the same number on the board. $text is a clause or a sentence.
link = { $number } { $text }
link-number = #{ $number }
split-in-two = Take two cases: { $clause }.
split-cell = { $cell } has only the candidates { $digits }. Try each in turn.
split-house = { CAPITAL($house) } has only { $cells } left for its { $digit }. { $grouped ->
        [yes] Split them into two cases.
       *[no] Try each in turn.
    }
case-name = { $number ->
        [1] A
        [2] B
       *[3] C
    }
# For puzzles in which A, B and C are digits.
case-name-among-letters = { $number ->
        [1] X
        [2] Y
       *[3] Z
    }
case = Case { $case }: suppose { $fact }.
case-recap = case { $case }: { $fact }
case-outcome = in all, this case rules out { $marks }
cases-exhaust = One of the two cases must hold.
cases-agree = { $count ->
        [2] Either way
       *[other] In every case
    }, { $outcome }.
cases-remove = { $marks } can be removed
cases-leave-one = Only case { $case } is possible, so { $outcome }.
cases-leave-several = In each case that is possible, { $outcome }.
suppose = Suppose { $fact }.
suppose-recap = suppose { $fact }
suppose-for-cell = To narrow down { $cell }, make a test: suppose also that { $fact }.
suppose-for-house = To narrow down where { $house } has its { $digit }, make a test: suppose also that { $fact }.
test-recap = as a test, suppose { $fact }
refuted = Supposing that { $fact } led to something impossible. So { $denial }.
refuted-within = The test that { $fact } led to something impossible. So, still supposing that { $outer }, { $denial }.
refuted-recap = so { $fact }
refuted-within-recap = a test shows that { $fact }

## Arguments: patterns

overlap = { CAPITAL($house) } has its { $digit } in { $cells }, and so in { $second }.
naked-subset = { $cells } can hold only { $digits }: { number-in-words } digits for { number-in-words } cells. So they use those up in { $houses }.
# In these six, $kind is that of the lines that are used up. $one and $other are the two diagonals.
x-wing = { CAPITAL($bases) } each have two places for { digit-indefinite }, and need different { $kind ->
        [row] rows
       *[column] columns
    }. So they take { $one }, or { $other }.
x-wing-covers = Either way, { $covers } have their { digit-plural }.
fish = { CAPITAL($bases) } each need { digit-indefinite }, and { $places } all lie in { $covers }. Each takes a different { house-kind }, so they use up all of those.
fish-places = their places for it
finned-fish = { CAPITAL($bases) } have their { digit-plural } in { $covers }, or in the fin, { $fins }.
finned-fish-cases = Either the fin is { $digit }, or those { digit-plural } take one of those { $kind ->
        [row] rows
       *[column] columns
    } each, and use them up.
finned-fish-seen = the fin from one of those { $kind ->
        [row] rows
       *[column] columns
    }
fins =
    { CAPITAL($bases) } each need { digit-indefinite }. Apart from { $fins }, their places for it all lie in { $covers }.
fins-recap = { $bases } have their { digit-plural } in { $covers }, or else in { $fins }
two-links = { CAPITAL($houses) } each have two places for { digit-indefinite }.
two-links-joint = { $inner } share { $house }, so one is not { $digit }. Then { $ends } is { $digit }.
coloring = Each solid line joins the only two places for { digit-indefinite } in a { $kinds }. So the { digit-plural } are in { $one }, or else in { $other }.
coloring-seen = both colors
coloring-clash = { $cells } see each other, so their color has no { $digit }.
loop-one-way = One way round the loop: { $facts }.
loop-other-way = The other way: { $facts }.
set-with-cells = { $set } ({ $cells })
sets-lack-one = { CAPITAL($sets) } can each spare only one digit.
# A digit that only one of two sets can have, since all their places for it lie in this house.
sets-contested = { $digit } in { $house }
sets-compete = They cannot both have their { $contested }.
sets-in-a-pair = Only one can have its { $contested }. The other must then use its { $digit }.
sets-in-a-row = So set 2 uses its { $first }, which { $one } loses, or its { $second }, which { $other } loses. The loser must use its { $digit }.
sets-seen = both sets' { digit-plural }
sets-spare-one = Each outlined set has one more digit than it has cells, so it can do without only one.
sets-spare-one-recap = each set can do without only one digit
sets-both-locked = As neither can lose both, each holds one, and all its other digits.
sue-de-coq = Look at { $cells }, which lie in { $line } or { $box }.
sue-de-coq-recap = the cells are { $cells }
sue-de-coq-count = { $cells } have { number-in-words } digits for { number-in-words } cells.
sue-de-coq-all-used = So each is used.
sue-de-coq-no-repeats =
    Among these cells, { $line_digits } can go only in { $line }, and { $box_digits } only in { $box }. So no digit can appear twice
    among them.
sue-de-coq-no-repeats-recap = no digit can appear twice among them
rectangle =
    { $corners } form a rectangle in two rows, two columns and two { $kind ->
        [region] regions
       *[box] boxes
    }. { $floor } can hold only { $digits }.
rectangle-recap = in a rectangle of four cells, { $floor } can hold only { $digits }
rectangle-roof-full =
    { CAPITAL($house) } has only { $cells } left for its { $digit }. So one of them is { $other }, the other is
    { $digit }, and neither is anything else.
rectangle-roof-full-recap = the other is { $digit }, as { $house } has no other place for it
# $one and $other are filling-one and filling-other. $kinds lists the kinds of house: "row, column and box".
rectangle-swap = The corners become { $digits }. Swapping { $one } for { $other } breaks no rule, yet a proper puzzle has one solution.
filling-one = one filling
filling-other = the other
rectangle-two-ways = Swapping { $one } for { $other } leaves every { $kinds } the same digits, yet a proper puzzle has one solution.
rectangle-if = If { $fact }, the corners hold only { $digits }.
rectangle-without = Without { $extras }, the corners hold only { $digits }.
rectangle-if-roof = In { $house }, { $cells } is { $digit }. If the other is { $other }, the corners hold only { $digits }.
rectangle-if-opposite = { CAPITAL($houses) } have their { digit-plural } in the corners. If { $cells } is { $digit }, both are, and the other corners are { $other }.
rectangle-if-corner = { CAPITAL($houses) } have their { digit-plural } in the corners. If { $fact }, then { $beside } are { $digit }, and { $opposite } is { $other }.
rectangle-subset = So { $fact }. With { $cells }, that uses up { $digits } in { $house }.
rectangle-swap-recap = the corners could swap their { $digits }, giving a second solution
bug = Every empty cell has two candidates, except { $cell }, which has { $digits }.
bug-recap = only { $cell } has three candidates
bug-paired =
    Then the { $digit } in { $cell } is ruled out. Now every empty cell has two candidates, and each { $kinds } has two places for each digit it lacks.
bug-paired-recap = every empty cell has two candidates, and a missing digit has two places in each { $kinds }
bug-swap =
    Take any solution, and give every empty cell its other candidate. Each digit moves to its other place in each { $kinds },
    so it still appears there once.
bug-swap-recap = every cell could take its other candidate instead
bug-second-solution = That would be a second solution, but a proper puzzle has only one.
bug-second-solution-recap = there would be a second solution
bug-without = Without { $third }, each empty cell has two candidates, and each missing digit { $places } in its { $kinds }.
bug-places = two places
bug-twin = Then any solution would give a second: every cell takes its other candidate, and each digit moves to its other place. A proper puzzle has only one.

## The parts of a pattern, as they are labelled on the board

part-pivot = pivot
part-wing = wing
part-twin = twin
part-empty-rectangle = no { $digit }
part-set = set { $number }: { $digits }
key-fin = fin
key-set = set { $number }

## What to look for: one general rule for each technique

look-for = Look for:
look-naked-single = A cell where only one digit can still go.
look-hidden-single = A digit that has only one place left in a { house-kind }.
look-pointing = A { house-kind } whose places for a digit all lie in one row or column. The rest of that line loses the digit.
look-claiming = A row or column whose places for a digit all lie in one { house-kind }. The rest of that { house-kind } loses the digit.
look-overlap = A { house-kind } whose places for a digit are all seen by one cell outside it.
look-naked-subset = { CAPITAL(number-in-words) } cells of one { $kinds } that have only { number-in-words } different digits in all. The other cells there lose those.
look-hidden-subset = { CAPITAL(number-in-words) } digits that fit only in the same { number-in-words } cells of one { $kinds }. Those cells lose their other digits.
look-fish = { CAPITAL(number-in-words) } { $kind ->
        [row] rows whose places for a digit all lie in the same { number-in-words } columns. The rest of those columns loses it.
       *[column] columns whose places for a digit all lie in the same { number-in-words } rows. The rest of those rows loses it.
    }
look-finned-fish = { CAPITAL(number-in-words) } { $kind ->
        [row] rows whose places for a digit lie in the same { number-in-words } columns,
       *[column] columns whose places for a digit lie in the same { number-in-words } rows,
    } but for a fin: extra places in one box. In that box, other cells of those { $kind ->
        [row] columns
       *[column] rows
    } lose the { $form ->
        [sashimi] digit. A sashimi lacks the corner by the fin.
       *[finned] digit.
    }
look-skyscraper = Two rows or two columns with just two places each for a digit. One pair of places lines up. What sees both of the others loses the digit.
look-two-string-kite = A row and a column with just two places each for a digit. One place of each, not the same cell, is in one { house-kind }. What sees both far ends loses the digit.
# $line is the kind of the line with two places.
look-empty-rectangle =
    A { house-kind } where a digit fits only in one row and one column, and a { $line ->
        [row] row with just two places for it, one in that column. Go up or down from its other place to the { house-kind }'s row:
       *[column] column with just two places for it, one in that row. Go across from its other place to the { house-kind }'s column:
    } that cell, if outside the { house-kind }, loses the digit.
look-xy-wing = A two-digit pivot that sees two two-digit wings. Each wing has a different digit of the pivot, and both have the same third. What sees both wings loses that.
look-xyz-wing = A three-digit pivot that sees two wings, each with just a different two of its digits. One digit is in all three. What sees all three loses it.
look-w-wing = Twin cells with the same two digits. One digit has just two places in some { $kinds }, each seeing a different twin. What sees both twins loses the other digit.
look-unique-rectangle = A rectangle whose corners lie in two { $kind ->
        [region] regions
       *[box] boxes
    } and share two digits. { $number ->
        [1] Only one corner has more, and it loses the shared two.
        [2] Only one side has more: the same third in both corners. What sees both loses it.
        [3] One side needs an extra digit, so it makes a naked pair or triple with other cells of its line or box.
        [4] Only one side has more, and there one of the two has no other place. That side loses the other.
        [5] The corners have only one other digit. What sees all its places there loses it.
       *[6] Two opposite corners have no more, and one digit has no other place in its two rows, or its two columns. The other corners lose it.
    }
look-hidden-rectangle = A rectangle with corners in two { $kind ->
        [region] regions
       *[box] boxes
    }, and just two digits in one corner. In the opposite corner's row and column, one of the two fits only in the corners. That opposite corner loses the other.
look-bug-plus-one = Two candidates in every empty cell and two places for every missing digit, a dead end called a BUG, but for one cell with three. It takes the digit that has three places in its row.
look-simple-coloring = A digit with just two places in a { $kinds }. Give them opposite colors, and go on from each. One color is true, so what sees both loses the digit, as does a color that sees itself.
look-chain = { $family ->
        [x] Pairs that are a digit's only two places in a line or box, where one end of each pair sees an end of the next. What sees both ends of the chain loses the digit.
        [xy] Two-digit cells in a chain, each forcing the next, with the same digit left over at both ends. What sees both ends loses it.
       *[alternating] A choice of just two, such as a cell's two digits or a digit's two places in a line. Suppose one, and follow what it forces, link by link. What both the last link and the other choice rule out is false.
    }
look-loop = { $family ->
        [x] Pairs that are a digit's only two places, each seeing the next, that close into a loop.
        [xy] Two-digit cells, each forcing the next, that close into a loop.
       *[alternating] Either-or choices, of a cell's two digits or a digit's two places, that close into a loop.
    }
look-sue-de-coq =
    Two or three cells where a line crosses a { house-kind }, and a few more from each, with as many digits as cells. Each digit's cells lie
    all in the line or all in the { house-kind }. The rest of that line or { house-kind } loses the digit.
look-als-xz = Two almost locked sets (ALS): cells of one { $kinds } with one digit more than cells. { $count ->
        [1] Both have digits X and Z, and every X in one set sees every X in the other. A cell that sees every Z of both sets loses Z.
       *[other] All their Xs see each other, as do all their Zs. Then each set uses its other digits.
    }
look-als-xy-wing =
    Three almost locked sets (ALS): cells of one { $kinds } with one digit more than cells. Take three digits X, Y and Z. The Xs of sets 1 and 2 all see each
    other, as do the Ys of sets 2 and 3. A cell that sees every Z of sets 1 and 3 loses Z.
look-forcing-chain = { $form ->
        [cases] A cell with two or three digits, or a digit with two or three places. Follow each: what they all rule out is false.
       *[contradiction] A candidate that would leave some cell one digit, or some digit one place. Suppose it, and fill in all that it forces. If that leaves a cell no digit, or a digit no place, it was false.
    }
look-nested-forcing-chain = A candidate whose chain stops before any clash. Keep supposing it, and test a second where few options are left. If that fails, strike it, and go on until the first fails.

## A step in brief

# $fact is a clause, or just one of the digits or cells that were named before. $clauses are links, one after another.
brief-case = If { $fact }: { $clauses }.
brief-case-fails = But then { $clause }.
brief-case-summary = If { $fact }, { $count } links follow. In the end, { $clause }.
brief-case-nested = If { $fact }, the chain goes on through { $count ->
        [1] a further test
       *[other] { $count } further tests
    }. In the end, { $clause }.
# $what is source-group, a list of cells, or a message that ends in "seen".
ending-sees = { $cells } { $count ->
        [1] sees
       *[other] see
    } { $what }, so cannot be { $digit }.
ending-each = { CAPITAL($facts) }. Each rules out { $marks }.
# $seen is the digit again, in the color of the case that finds it.
ending-holds-or-sees = { $cell } is { $other } or sees that { $seen }: not { $digit }.
ending-either-way = Both ways rule out { $marks }.
outcome-digit = Now { $cell } is { $digit }.
outcome-place = Now { $cell } is { $digit } ({ $house }).
brief-removals = That rules out { $marks }.
brief-effects = A long argument { $effects }.
effect-places = places the { $digit } in { $cell }
effect-fills = fills { $cells }
effect-removes = rules out { $marks }

## Variants: the rules

# $form is a kind of clue. A cage with no total is a region, and an XV an x or a v. $value is a whisper's number.
rule-of-a-clue = { $form ->
        [cage] The digits in a dashed cage differ, and add up to its small number.
        [region] The digits in a dashed region with no number differ.
        [thermometer] Digits rise along a thermometer, from its bulb.
        [arrow] The digits along an arrow add up to its circle.
        [little-killer] A number outside is the total of the diagonal that it points to.
        [x] Digits across an X add up to 10.
        [v] Digits across a V add up to 5.
        [white-dot] Digits across a white dot differ by 1.
        [black-dot] Across a black dot, one digit is twice the other.
        [numbered-dot] A dot with a number has that difference or ratio instead.
        [odd] A digit on a gray circle is odd.
        [even] A digit on a gray square is even.
        [whisper] Neighbors on a narrow whisper line differ by at least { $value }.
        [renban] A broad renban line has consecutive digits, in any order.
        [palindrome] A gray palindrome line reads the same from both ends.
        [between] The digits on a line between two circles lie between those in the circles.
       *[quadruple] The digits in a circle on a corner appear in the four cells around it.
    }
rule-global = { $rule ->
        [anti-knight] No digit repeats a chess knight's move away.
        [anti-king] No digit repeats in cells that touch at a corner.
        [non-consecutive] Digits that share an edge with no dot are not consecutive.
        [no-other-doubles] No digit shares an edge with its double, unless a dot is there.
       *[no-other-xv] Digits that share an edge with no X or V do not add up to 5 or 10.
    }

## Variants: steps

# What two cells share, in place of a house.
bond = { $kind ->
        [cage] a cage
        [renban] a renban line
        [anti-knight] a knight's move
        [anti-king] a corner
       *[edge] an edge
    }
struck-beside = { $marks }, by the rule for neighbors
naked-single-by-candidates = { $cell } must be { $digit }: that is its only candidate left.
hidden-single-by-candidates = { CAPITAL($house) } needs { digit-indefinite }, and only { $cell } still has it as a candidate.
title-clue = { $kind ->
        [cage] Cage combinations
        [thermometer] Thermometer range
        [arrow] Arrow bounds
        [little-killer] Diagonal total
        [xv] XV pairs
        [white-dot] White dot pairs
        [black-dot] Black dot pairs
        [odd] Odd cell
        [even] Even cell
        [whisper] Whisper line
        [renban] Renban line
        [palindrome] Palindrome line
        [between] Between line
       *[quadruple] Quadruple
    }
look-clue = { $kind ->
        [cage] A cage that few sets of different digits can fill. A candidate that fits none of them is false.
        [thermometer] A thermometer: each cell must leave room for lower digits before it and higher ones after it.
        [arrow] An arrow whose smallest total nears its circle's largest digit, or that few sums can fill.
        [little-killer] A diagonal whose total is near the least or the most that its cells can make.
        [xv] An X or a V with a candidate whose partner is missing on the other side.
        [white-dot] A white dot with a candidate whose partner is missing on the other side.
        [black-dot] A black dot with a candidate whose partner is missing on the other side.
        [odd] A gray circle that still has even candidates.
        [even] A gray square that still has odd candidates.
        [whisper] A candidate on a whisper line with no digit far enough from it in a neighbor.
        [renban] A renban line that few runs of digits can fill. A candidate that fits none of them is false.
        [palindrome] A candidate on a palindrome line that its mirror cell lacks.
        [between] A line whose digits need a lower digit in one of its circles and a higher in the other.
       *[quadruple] A circle whose digits need the room in the four cells around it.
    }
title-held-digit = A digit that must be there
title-last-in-cage = Last cell of a cage
look-last-in-cage = A cage with one empty cell. That takes what is left of the total.
cage-last-cell = { CAPITAL($clue) } has one empty cell, which needs { $arithmetic }.
cage-leaves-one-digit = That rules out every other digit in { $cell }.
title-further-rule = One more rule
look-held-digit = A digit that is in every way to fill a clue. What sees all its places there loses it.
title-neighbors = Forbidden neighbors
look-neighbors = A cell's few digits, or a digit's few places, that each forbid the same candidate next to them.
# $total is that of one house. $count cells are left: in the houses, outside them, or both.
title-sum = Rule of { $total }: { $side ->
        [innies] { $count ->
            [1] an innie
           *[other] innies
        }
        [outies] { $count ->
            [1] an outie
           *[other] outies
        }
       *[both] innies and outies
    }
look-sum = Each row, column or box adds up to { $total }. { $side ->
        [innies] Take away the cages inside some, and the total of the cells left over is known.
        [outies] If cages cover some and stick out, the total of the cells that stick out is known.
       *[both] Take away the cages in some: what is left inside, less what sticks out, is known.
    }
look-chain-of-clues = A candidate that forces much. Suppose it, and follow the singles and the clues. If a cell, a digit or a clue is left with no way, it was false.
ask-clue = What can be ruled out by { $clue }?
ask-sum = What does the total of { $houses } tell?
clue-name = { $form ->
        [cage] the { $value } cage
        [region] the dashed region
        [thermometer] the thermometer
        [arrow] the arrow
        [little-killer] the { $value } diagonal
        [x] the X
        [v] the V
        [white-dot] the white dot
        [black-dot] the black dot
        [odd] the odd mark
        [even] the even mark
        [whisper] the whisper line
        [renban] the renban line
        [palindrome] the palindrome line
        [between] the between line
       *[quadruple] the circle
    } at { $cell }
# $clue is clue-name.
clue-demand = { CAPITAL($clue) } { $form ->
        [cage] needs different digits with that total
        [region] needs different digits
        [thermometer] rises from its bulb
        [arrow] adds up to its circle
        [little-killer] must add up to { $value }
        [x] joins digits that make 10
        [v] joins digits that make 5
        [white-dot] joins digits { $value } apart
        [black-dot] joins digits in the ratio 1:{ $value }
        [odd] needs an odd digit
        [even] needs an even digit
        [whisper] needs neighbors at least { $value } apart
        [renban] needs consecutive digits
        [palindrome] reads the same from both ends
        [between] needs digits between those in its circles
       *[quadruple] needs { $digits } around it
    }.
# It stands for the clue in the next four, once the clue has been named.
clue-it = it
clue-ways = { CAPITAL($clue) } can only be { $ways }.
clue-range = { CAPITAL($clue) } is at least { $lowest } and at most { $highest }.
clue-bounds = { CAPITAL($clue) } can total only { $lowest } to { $highest }.
clue-total = { CAPITAL($clue) } must total { $total }.
clue-no-partner = { $cell } has no partner for { $marks }
cell-to-cell = { $first }–{ $last }
clue-holds = So { $cells } is { $digit }.
clue-rules-out = That rules out { $marks }.
clue-rules-out-by-places = Fitting the digits to the cells rules out { $marks }.
clue-held-rules-out = Every one of those places sees, and so rules out, { $marks }.
clue-link = { $clue } rules out { $marks }
clue-broken = nothing fits { $clue }
clue-now = But now { $facts }. That is impossible.
clue-no-way = Nothing that is left fits. That is impossible.
sum-plus = { $one } + { $other }
sum-minus = { $one } − { $other }
# $count houses come to $total in all. $placed digits are in the sum too. $arithmetic ends in the result.
sum-worked-out = { $houses } { $count ->
        [1] adds
       *[other] add
    } up to { $total }. With the { $placed ->
        [0] cage totals
       *[other] cage totals and placed digits
    }, { $cells } = { $arithmetic }
sum-stated = by the total of { $houses }, { $cells } = { $arithmetic }
sum-name = the total of { $houses }
sum-must-hold = { CAPITAL($sum) } must come out right.
sum-of-one = By that sum, { $cell } can only be { $value }.
sum-leaves-one-digit = That sum rules out every other digit in { $cell }.
sum-ways = That sum of { $value } can only be { $ways }.
# $nearest is the best that those candidates allow, such as "9+8+5 = 22".
sum-out-of-reach = { $count ->
        [1] One candidate makes
       *[other] Some candidates make
    } that sum too { $side ->
        [low] low: at most
       *[high] high: at least
    } { $nearest }, not { $value }.
sum-of-several = Not every candidate fits that sum of { $value }.

## Headings

title-naked-single = Only digit left
title-hidden-single = Only place in the { house-kind }
# The usual names of those two, which stand small beside them.
term-naked-single = naked single
term-hidden-single = hidden single
title-pointing = Pointing
title-claiming = Claiming
title-naked-subset = Naked { $size ->
        [2] pair
        [3] triple
       *[4] quad
    }
title-hidden-subset = Hidden { $size ->
        [2] pair
        [3] triple
       *[4] quad
    }
title-fish = { $size ->
        [2] X-wing
        [3] Swordfish
       *[4] Jellyfish
    }
title-finned-fish = { $form ->
        [sashimi] Sashimi
       *[finned] Finned
    } { $size ->
        [2] X-wing
        [3] swordfish
       *[4] jellyfish
    }
title-skyscraper = Skyscraper
title-two-string-kite = Two-string kite
title-empty-rectangle = Empty rectangle
title-xy-wing = XY-wing
title-xyz-wing = XYZ-wing
title-w-wing = W-wing
title-unique-rectangle = Unique rectangle, type { $number }
title-any-unique-rectangle = Unique rectangle
title-hidden-rectangle = Hidden rectangle
title-bug-plus-one = BUG+1
title-simple-coloring = Simple coloring
title-chain = { $family ->
        [x] X-chain
        [xy] XY-chain
       *[alternating] Alternating chain
    }
title-loop = { $family ->
        [x] X-loop
        [xy] XY-loop
       *[alternating] Alternating loop
    }
title-sue-de-coq = Sue de Coq
title-als-xz = ALS-XZ
title-als-xy-wing = ALS-XY-wing
title-forcing-chain = Forcing chain
title-nested-forcing-chain = Nested forcing chain
title-folded = { $count } singles
title-start = The puzzle
title-solved = Solved
title-stuck = Stuck
title-document = Sudoku, step by step

## A folded run

folded = { $count } cells are filled: { $kinds }.
folded-alike = { $count } cells are filled, each { $kind }.
folded-share = { cells-counted } { $kind }
# $kinds is "box" at level 2 and "row or column" at level 3, or what the board has instead.
folded-kind = { $level ->
        [1] by the only digit left
       *[other] by the only place in a { $kinds }
    }

## Questions

ask-cell = Which digit must go in { $cell }?
ask-house = Where must the { $digit } go in { $house }?
ask-placement = Which digit can be placed now?
ask-cases = { CAPITAL($fact) }. Follow each case. What is ruled out whichever holds?
ask-supposition = Suppose { $fact }. What goes wrong?
ask-unique = The puzzle has only one solution. What does that rule out, given the candidates in { $cells }?
ask-digit = Look at the places left for { digit-indefinite } in { $houses }. What do they rule out?
ask-digits = Look at the places left for each digit in { $house }. What do they rule out?
ask-cells = Look at the candidates in { $cells }. What do they rule out?
ask-several-cells = Which digits must go in { $cells }?
ask-removals = Which candidates, if any, can be ruled out in { $cells }?
ask-move = What would you do next?
ask-anything = What can be ruled out now?

## The first and the last frame

counter-start = Start
counter-step = Step { $number } of { $total }
counter-steps = Steps { $first }–{ $last } of { $total }
counter-beat = { $number } of { $total }
one-digit-shown = Pencil marks: only the { digit-plural }.
introduction =
    { $givens ->
        [1] 1 digit
       *[other] { $givens } digits
    } given and { cells-counted } to fill. Each { $kinds } needs every { $range }.
    Cells go by row and column: { $example } is row { $row }, column { $column }.
cell-names = Cells go by row and column: { $example } is row { $row }, column { $column }.
digit-range = { SYMBOL($first) ->
        [letter] letter
       *[number] digit
    } from { $first } to { $last }
digit-ranges = digit from { $first } to 9 and { $letter } to { $last }
closing-solved = { cells-counted } filled in { $steps }, with no guessing. Hardest step: { $hardest } (level { $level }).
closing-already-full = Every cell was already filled.
closing-stuck = The chosen strategies find nothing more, with { cells-counted } still empty.
closing-marks = The small digits are the candidates that remain.
summary-notice = Only a summary. In full it has { $count } parts.
after-a-gap = … { $line }

## A lesson on a puzzle

# $steps is steps-counted. $techniques are their headings, with commas between.
lesson-takes = It takes { $steps } and { $count ->
        [1] one technique
       *[other] { $count } techniques
    }: { $techniques }.
lesson-takes-many = It takes { $steps } and { $count } techniques, up to this one: { $hardest }.
lesson-unfinished = The chosen strategies go for { $steps }, and then get stuck.
lesson-new = A new technique.
lesson-crux = The key step of this puzzle.
lesson-payoff = The first digit after the key step.
title-run = { $steps } in brief
lesson-run = { $count ->
        [0] These steps fill no cell. They remove the struck candidates.
       *[other] These steps fill { cells-counted }.
    }
lesson-solved = { cells-counted } filled in { $steps }, with no guessing.
# $count is the number of singles that follow that step.
lesson-key = The key was step { $number }: { $technique }.{ $count ->
        [0] { "" }
        [1] { " " }It freed a digit.
       *[other] { " " }After it, singles filled { $count } cells.
    }
# $uses is a list of lesson-use, which may end in lesson-other-steps or lesson-singles.
lesson-tally = Used: { $uses }.
lesson-use = { $technique } ({ $count }×)
lesson-other-steps = and { $count ->
        [1] 1 other step
       *[other] { $count } other steps
    }
lesson-singles = and { $count ->
        [1] 1 single
       *[other] { $count } singles
    }
title-marks = Pencil marks
marks-meaning = The small digits are pencil marks. They show a cell's candidates: the digits that can still go there.
# $digits is joined by "or".
marks-example = { $cell } can only be { $digits }. It sees every other digit, in its { $kinds }.
marks-at-first = At first { $cell } can be any digit. The clues will rule out all but one.
pattern-alone = Here is the pattern alone, drawn in candidates. It rules out { $marks }.
pattern-turned = It also works with rows and columns swapped.
pattern-of-a-single = Here is the pattern alone, with only the digits that matter.

## A course on techniques

# These stand where a solve has its step counter.
section-rule = The rule
section-example = Example
section-unlocked = What that unlocks
section-exercise = Exercise
section-answer = Answer
section-rules = How to play
section-and-heading = { $section }: { $heading }
title-contents = { $count } techniques
title-real-position = A real puzzle
title-your-turn = Your turn
course-cell-names = Cells go by row and column: { $example } is row { $row }, column { $column }.{ $kind ->
        [box] { " " }Boxes are numbered in reading order.
       *[region] { "" }
    }
course-find = Find this pattern: { $technique }. What does it rule out?
course-groundwork = Earlier steps have removed some candidates.
course-item = { $number }. { $technique }.
way-first = There are just two ways to fill the pattern. In one, { $facts }.
way-second = In the other way, { $facts }.
way-first-removals = That rules out the struck candidates.
way-second-removals = That rules out the very same ones.
ways-agree = One of the two ways must be right. So those candidates can go, whichever it is.

## The rules, for a child

title-rules = Sudoku
rules-goal = Fill every empty square. You may use { $digits }.
title-house = { $kind ->
        [row] A row
        [column] A column
        [region] A region
        [window] A window
        [diagonal] A diagonal
       *[box] A box
    }
rules-house = { $kind ->
        [row] A row goes across.
        [column] A column goes down.
        [region] A region is a shape with a thick line around it.
        [window] A window has a dotted line around it.
        [diagonal] A diagonal goes from corner to corner.
       *[box] A box is a small block of squares.
    } Every { house-kind } needs { $digits }, just once each.
title-clash = Never twice!
rules-clash = This { house-kind } already has { digit-indefinite }. So another { $digit } cannot go there.
rules-ask-digit = Look at the colored squares. Which number is missing?
rules-ask-place = This { house-kind } still needs { digit-indefinite }. Where can it go?
title-first-digit = It is the { $digit }!
rules-only-digit = { $others } are there already. So only the { $digit } is left for this square.
rules-only-place = A circled { $digit } blocks each square with a cross. So this { house-kind } has just one square left for its { $digit }.
title-done = Keep going!
rules-done = Fill one square at a time. At the end, every { $kinds } has { $digits }.

## Hints and replays

title-position = Your position
title-mistakes = { $count ->
        [1] 1 mistake
       *[other] { $count } mistakes
    }
title-unfinished = Unfinished
title-question = Question
title-guess = No reason given
title-wrong = Wrong
title-erased = Erased
title-unproved = Unproved
title-no-change = No change
title-premises = From its premises
title-singles = Several singles
title-combined = Several steps in one
counter-hint = Hint
hint-position = Nothing is wrong so far, with { cells-counted } still to fill.
hint-only-digit = So { $cell } must be { $digit }, the only digit left there.
hint-only-place = So { $cell } must be { $digit }: { $house } has no other place for it.
mistake-clash = The { $digit } in { $cell } is wrong: it clashes with { $clashes }.
mistakes-clashing = { $count ->
        [1] The digit in { $cells } is wrong, and clashes with another.
       *[other] The digits in { $cells } are wrong, and clash with others.
    }
mistakes-hidden = { $count ->
        [1] The digit in { $cells } is wrong, although nothing clashes with it yet.
       *[other] The digits in { $cells } are wrong, although nothing clashes with them yet.
    }
mistakes-breaking = { $count ->
        [1] The digit in { $cells } is wrong
       *[other] The digits in { $cells } are wrong
    }: nothing now fits { $clues }.
mistakes-struck = In { $cells }, the right digit has been struck out.
replay-wrong-digit = { $cell } is not { $digit }.
replay-wrong-digits = The digits in { $cells } are wrong.
replay-wrong-strike = It rules out { $marks }, which the solution needs.
replay-erased = { $count ->
        [1] { $cells } is emptied.
       *[other] { $cells } are emptied.
    }
replay-no-change = The board already shows all that this step says.
replay-unproved = It { $effects }. That is right, but no reason was found.
replay-premises-fail = It { $effects }. That is right, but its premises were not found to force it.
replay-premises-hold = It { $effects }. Every way to meet its premises does the same.
replay-obscured = It { $effects }. That follows once the wrong digits are taken away.
replay-own-text = It says: “{ $text }”
replay-tally = Steps: { $proved } proved, { $unproved } unproved and { $wrong } wrong.
replay-erasures = { $count ->
        [1] 1 step only erases.
       *[other] { $count } steps only erase.
    }
replay-guesses = { $count ->
        [1] 1 more step is right, but gave no reason.
       *[other] { $count } more steps are right, but gave no reason.
    }
replay-solved = The puzzle is solved.
replay-unfinished = Nothing on the board is wrong, with { cells-counted } still empty.
verdict-guess = The move is right. Our reason: { $title }
verdict-by = Proved by our reason: { $title }
verdict = { $verdict ->
        [proved] Proved
        [unproved] Unproved
       *[wrong] Wrong
    }

## A sheet to print

sheet-title = Sudoku
sheet-answers = Answers
sheet-puzzle = Puzzle { $number }
sheet-exercise = Exercise { $number }
sheet-level = Level { $level }
sheet-rules = Each { $kinds } holds every { $range } once.
sheet-page = Page { $number } of { $total }
sheet-name = Name:

## Grades

grade = { $grade ->
        [beginner] beginner
        [easy] easy
        [medium] medium
        [hard] hard
       *[expert] expert
    }
grade-heading = { CAPITAL(grade) }
# The two numbers are the score, before and after its point.
difficulty = Difficulty: { $grade } ({ $whole }.{ $tenths }).

## A book

book-of-one-grade = { $count ->
        [1] 1 puzzle
       *[other] { $count } puzzles
    }: { $grade }
book-of-grades = { $count } puzzles, from { $easiest } to { $hardest }
book-contents = Contents
book-example = A worked example
book-puzzles = { $count ->
        [1] Puzzle { $first }
       *[other] Puzzles { $first }–{ $last }
    }
book-goal = Fill every empty cell.
book-box = Thick lines mark the { $kind ->
        [region] regions
       *[box] boxes
    }.
book-advice =
    Each puzzle has one solution, and you never need to guess. When you are stuck, pencil into each empty cell the digits
    that can still go there, and cross them out as you go on. The puzzles get harder through the book.
book-next-page = The next page starts on the puzzle below, and shows the ways to find a digit.
book-answer-on = Answer: page { $page }
book-puzzle-on = Page { $page }

## The key

key-given = Given
key-wrong = Wrong digit
key-clash = Clashes with it
key-struck-wrongly = Right digit struck out
key-level = { $level ->
        [1] Only digit left
        [2] Only place in a { $kinds }
        [3] Only place in a { $kinds }
        [4] Overlap or subset
        [5] Pattern
        [6] Chain or linked sets
       *[7] Forcing chain
    }
key-level-with-clues = { $level ->
        [4] Clue or subset
       *[5] Sum or pattern
    }
key-just-filled = just filled
key-supposed = supposed
key-true = true
key-possible = still possible
key-case = case { $case }
key-false = ruled out
key-false-in-case = ruled out in this case
key-removed-earlier = removed earlier
key-pattern = pattern
key-strong = one is true
key-weak = not both
key-sees = sees: same { $kinds }
key-sees-by-any-rule = sees: not both, by some rule
key-together = both or neither
key-used-up = used up here
key-used-up-but-for-the-fin = used up, unless the fin is true
key-arms = the { house-kind }'s row and column
key-forces = leads to
key-contradiction = impossible

## Documents

caption-line = { $counter }. { $heading }. { $sentence }
caption-counter-beat = { $step }, part { $beat }
bookmark = Step { $number }: { $heading }
slide-title = { $part ->
        [question] { $counter }, question: { $heading }
        [reason] { $counter }, reason: { $heading }
       *[whole] { $counter }: { $heading }
    }
slide-title-titled = { $title }. { $slide }
slide-key = Key: { $labels }
text-start = Step 0, start: { cells-counted } to fill.
# $strategy is the name for --strategies, and $heading the one in this language.
text-step = Step { $number }, { $strategy }: { $sentence }
# $heading is as above.
text-step-judged = Step { $number }, { $strategy } ({ $verdict }): { $sentence }
text-closing = { $heading }. { $sentence }
text-folded = Steps { $first } to { $last }, singles: { $sentence }
text-stuck = Stuck: the chosen strategies find nothing more, with { cells-counted } still empty.
text-candidates = The candidates before this step:
# It labels a row or a column of those.
text-line-name = { $kind ->
        [row] r{ $number }
       *[column] c{ $number }
    }

## The player

player-controls = Player
player-back = Back
player-next = Next
player-play = Play
player-pause = Pause
player-frame = Frame
player-speed = Speed
player-link = Link
player-link-hint = Copy a link to this frame
player-copied = Copied
player-not-copied = Copy the address
player-hard = Hard
player-previous-hard = Previous hard step
player-next-hard = Next hard step
player-parts = Parts
player-parts-hint = Open this step into its parts
player-undrawn = This step has too many parts to draw each one. The board shows the first.
player-steps = Steps
player-step = { $step }. { $heading }
player-steps-folded = { $first }–{ $last }. { $heading }
player-hard-step = { $step }. { $heading } ★ level { $level }
player-explanation = Explanation
player-key = Key
player-board = The board, by row and column
player-empty = empty
player-candidates = empty, candidates { $digits }
player-marked = marked
player-marked-digits = marked: { $digits }
player-struck = struck out: { $digits }
player-key-left = Left arrow
player-key-right = Right arrow

## Speech

# A cell in words. $row is a house, and $kind and $number are those of the column.
spoken-cell = { $row }, { house }
# These two stand for list-comma between cells in words, and between the links of a chain.
spoken-cells = { $earlier }; { $next }
spoken-links = { $earlier }; { $next }
spoken-heading = { $heading }.
spoken-term = { $heading }, also called { $term }.
# Each of these is said in place of the message that has its name without "spoken".
spoken-lesson-use = { $technique } { $count ->
        [1] once
        [2] twice
       *[other] { $count } times
    }
spoken-cases-leave-one = The only one that is possible is case { $case }. So { $outcome }.
spoken-link-number = link { $number }:
spoken-fact-by-house = { $fact }, because of { $house }
spoken-outcome-place = Now { $cell } is { $digit }, because of { $house }.
spoken-introduction =
    { $givens ->
        [1] 1 digit
       *[other] { $givens } digits
    } given and { cells-counted } to fill. Each { $kinds } needs every { $range }.
