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
       *[other] { $count }
    }
marks-in-red = the candidates marked in red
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
list-then = { ", then " }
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
source-in-set = { $count ->
        [1] { $cells }, their only place for { digit-indefinite }
       *[other] all the { digit-plural } in those cells
    }
struck-in-cell = { $marks }, as a cell holds only one digit
struck-elsewhere = { $marks }, elsewhere in { $houses }
struck-all-elsewhere = every other { $digits } in { $houses }
struck-crowded = { $marks }, for lack of room
struck-all-crowded = every other digit in those cells, for lack of room
removed-in-all = In all, that removes { $marks }.
recall = Recall that { $fact }.
strike-recap = that rules out { $marks }
strike-recap-with-cause = { $cause }, which rules out { $marks }

## Arguments: counting

count-cells = { $cells } can hold only { $digits }: { number-in-words } digits for { number-in-words } cells of { $house }, so each is used.
count-cells-in-set = In set { $number }, { $cells } can now hold only { $digits }: { number-in-words } digits for { number-in-words } cells of { $house }, so each is used.
count-cells-apart =
    So these { number-in-words } cells must hold { number-in-words } different digits. They can hold only { $digits }, so
    each is used there.
count-cells-supposed = Take whichever cell that is, along with { $cells }. They can hold only { $digits }: { number-in-words } digits for { number-in-words } cells of { $house }, so each is used.
count-cells-recap = { $cells } use up the { $digits }
count-cells-supposed-recap = with { $cells }, that cell uses up the { $digits }
count-cells-reminder = Every one of those digits goes in the tinted cells.
count-too-few = { $cells } have only { number-in-words } different candidates left, too few to fill them
count-digits =
    { CAPITAL($house) } needs { $digits }, and has places for them only in { $cells }. So they fill those
    { number-in-words } cells.
count-digits-reminder = Those { number-in-words } digits fill the { number-in-words } cells.
count-digits-recap = the { $digits } of { $house } fill { $cells }
count-lines-places = { CAPITAL($bases) } each need { digit-indefinite }, and have places left for it only in { $covers }.
# In these three, $kind is that of the lines that are used up.
count-lines =
    No two of those { $kind ->
        [row] columns
       *[column] rows
    } can have their { $digit } in the same { house-kind }. So between them, they use up the { digit-plural } of { $covers }.
count-lines-reminder = Each outlined { house-kind } has its { $digit } in one of { $bases }.
those-lines = those { $kind ->
        [row] rows
       *[column] columns
    }
count-lines-recap = { $bases } use up the { digit-plural } of { $covers }

## Arguments: cases and suppositions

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
cases-agree-because = { $outcome }: it shares { $houses }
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

fins =
    { CAPITAL($bases) } each need { digit-indefinite }. Apart from { $fins }, their places for it all lie in { $covers }.
fins-recap = { $bases } have their { digit-plural } in { $covers }, or else in { $fins }
set = Set { $number } is { $cells }, in { $house }. Its { number-in-words } cells can hold only { $digits }.
set-of-one = Set { $number } is just { $cell }, which can hold only { $digits }.
set-recap = set { $number } is { $cells }, with { $digits }
sets-contest = The { digit-plural } of sets { $one } and { $other } all lie in { $house }, so they cannot both hold one.
sets-spare-one = Each outlined set has one more digit than it has cells, so it can do without only one.
sets-one-holds = So set { $one } or set { $other } holds { digit-indefinite }.
sets-both-locked = So each holds one of those, and all of its other digits.
sue-de-coq = Look at { $cells }, which lie in { $line } or { $box }.
sue-de-coq-recap = the cells are { $cells }
sue-de-coq-brief =
    The { number-in-words } tinted cells can hold only { number-in-words } digits. None can appear twice: among them, { $line_digits } can go
    only in { $line }, and { $box_digits } only in { $box }. So each is used there.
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
# $kinds lists the kinds of house that the board has: "row, column and box".
rectangle-swap =
    Now the four corners hold only { $digits }. Swap those two digits there, and each { $kinds } still has both:
    a second solution. But the puzzle has only one.
rectangle-swap-recap = the corners could swap their { $digits }, giving a second solution
rectangle-swap-brief = the four tinted cells hold only { $digits }, which could trade places for a second solution
bug = Every empty cell has two candidates, except { $cell }, which has { $digits }.
bug-recap = only { $cell } has three candidates
bug-paired =
    Then the { $digit } in { $cell } is ruled out. Now every empty cell has two candidates, and each { $kinds } has two places for each digit that it lacks.
bug-paired-recap = every empty cell has two candidates, and a digit has two places in each { $kinds }
bug-swap =
    Take any solution, and give every empty cell its other candidate. Each digit moves to its other place in each { $kinds },
    so it still appears there once.
bug-swap-recap = every cell could take its other candidate instead
bug-second-solution = That would be a second solution. That is impossible, as the puzzle has only one.
bug-second-solution-recap = there would be a second solution

## A step in brief

brief-then = Then { $clauses }.
brief-in-the-end = In the end, { $clause }.
brief-removals = That rules out { $marks }.
brief-effects = A long argument { $effects }.
effect-places = places the { $digit } in { $cell }
effect-fills = fills { $cells }
effect-removes = rules out { $marks }

## Headings

title-naked-single = Naked single
title-hidden-single = Hidden single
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
folded-share = { $count } { $kind }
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
introduction =
    { $givens ->
        [1] 1 digit
       *[other] { $givens } digits
    } given and { cells-counted } to fill. Each { $kinds } needs every { $range }.
    Cells go by row and column: { $example } is row { $row }, column { $column }.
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
key-look = look here
key-just-filled = just filled
key-supposed = supposed
key-true = true
key-true-in-case = true in this case
key-possible = still possible
key-false = ruled out
key-false-in-case = ruled out in this case
key-removed = removed
key-removed-earlier = removed earlier
key-case = case { $case }
key-supposed-removed = supposed, then removed
key-set = set { $number }
key-pattern = pattern
key-strong = one of these
key-weak = not both
key-forces = leads to
key-rules-out = rules out
key-used-up = used up here
key-used-up-in-case = used up here in this case
key-contradiction = impossible

## Documents

caption-line = { $counter }. { $heading }. { $sentence }
caption-counter-beat = { $step }, part { $beat }
subtitle-heading = { $counter }: { $heading }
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
player-key-left = Left arrow
player-key-right = Right arrow
