# Messages that a release has shown, and that nothing shows now. A stored catalog may still have them.

subtitle-heading = { $counter }: { $heading }
key-set-member = set { case-name }
key-extra = extra digit
key-refuted = false by an inner chain
key-start = start
key-order = order
marks-in-red = the candidates marked in red
list-then = { ", then " }
recall = Recall that { $fact }.
count-cells-in-set = In set { $number }, { $cells } can now hold only { $digits }: { number-in-words } digits for { number-in-words } cells of { $house }, so each is used.
count-cells-reminder = Every one of those digits goes in the tinted cells.
count-digits-reminder = Those { number-in-words } digits fill the { number-in-words } cells.
count-lines-reminder = Each outlined { house-kind } has its { $digit } in one of { $bases }.
cases-agree-because = { $outcome }: it shares { $houses }
set = Set { $number } is { $cells }, in { $house }. Its { number-in-words } cells can hold only { $digits }.
set-of-one = Set { $number } is just { $cell }, which can hold only { $digits }.
set-recap = set { $number } is { $cells }, with { $digits }
sets-contest = The { digit-plural } of sets { $one } and { $other } all lie in { $house }, so they cannot both hold one.
sets-one-holds = So set { $one } or set { $other } holds { digit-indefinite }.
sue-de-coq-brief =
    The { number-in-words } tinted cells can hold only { number-in-words } digits. None can appear twice: among them, { $line_digits } can go
    only in { $line }, and { $box_digits } only in { $box }. So each is used there.
rectangle-swap-brief = the four tinted cells hold only { $digits }, which could trade places for a second solution
brief-then = Then { $clauses }.
brief-in-the-end = In the end, { $clause }.
key-true-in-case = true in this case
key-supposed-removed = supposed, then removed
key-rules-out = rules out
key-used-up-in-case = used up here in this case
key-look = look here
key-removed = removed
