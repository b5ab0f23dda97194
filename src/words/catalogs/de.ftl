### German, model-written. en.ftl has the notes on each message.
### Houses have no article, and clauses keep their own word order after a colon.

language-tag = de

## Names and lists

row-name = { $number }
column-name = { $number }
cell = z{ $row }s{ $column }
house = { $kind ->
        [row] Zeile { $number }
        [column] Spalte { $number }
        [region] Region { $number }
        [window] Fenster { $number }
        [diagonal] { $number ->
            [1] Diagonale ↘
           *[2] Diagonale ↗
        }
       *[box] Block { $number }
    }
house-kind = { $kind ->
        [row] Zeile
        [column] Spalte
        [region] Region
        [window] Fenster
        [diagonal] Diagonale
       *[box] Block
    }
lines = { $kind ->
        [row] Zeilen { $numbers }
       *[column] Spalten { $numbers }
    }
digit-indefinite = { SYMBOL($digit) ->
        [letter] ein { $digit }
       *[number] eine { $digit }
    }
marks = die { $digits } in { $cells }
marks-of-a-digit = die { $digit } in { $cells }
digit-plural = { SYMBOL($digit) ->
        [letter] { $digit }s
       *[number] { $digit }er
    }
number-in-words = { $count ->
        [1] ein
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
       *[other] { $count }
    }
marks-counted = { $count ->
        [one] einen Kandidaten
       *[other] { number-in-words } Kandidaten
    }
marks-that-matter = { number-in-words } wichtige Kandidaten
cells-counted = { $count ->
        [one] 1 Feld
       *[other] { $count } Felder
    }
steps-counted = { $count ->
        [one] 1 Schritt
       *[other] { $count } Schritte
    }
sentence = { CAPITAL($clause) }.
list-comma = { ", " }
list-and = { " und " }
list-or = { " oder " }
list-clause = { ", " }
list-last-clause = { " und " }
list-sentence = { " " }

## Singles

naked-single = { $cell } muss { $digit } sein: Jede andere Ziffer steht schon in { $houses }.
naked-single-struck = { $cell } muss { $digit } sein: Jede andere Ziffer wurde dort schon gestrichen.
naked-single-both =
    { $cell } muss { $digit } sein: Die { $struck } { $count ->
        [one] wurde
       *[other] wurden
    } dort schon gestrichen, und jede andere Ziffer steht in { $houses }.
hidden-single-last = { $house } braucht { digit-indefinite }, und nur { $cell } ist dort noch leer.
hidden-single =
    { $house } braucht { digit-indefinite }. Die { $count ->
        [one] { $digit } in { $blockers } sperrt
       *[other] { digit-plural } in { $blockers } sperren
    } jedes andere leere Feld, also bleibt nur { $cell }.
hidden-single-struck =
    { $house } braucht { digit-indefinite }. In { $struck } wurde die { $digit } schon gestrichen, also bleibt nur { $cell }.
hidden-single-both =
    { $house } braucht { digit-indefinite }. In { $struck } wurde die { $digit } schon gestrichen, und die { $count ->
        [one] { $digit } in { $blockers } sperrt
       *[other] { digit-plural } in { $blockers } sperren
    } den Rest. Also bleibt nur { $cell }.

## Arguments: what is, and what is not

fact-is = { $cells } ist { $digits }
fact-is-not = { $cell } ist nicht { $digits }
fact-nowhere = in { $cells } steht keine { $digits }
fact-house-has = { $house } hat die { $digit } in { $cells }
fact-house-places = in { $house } steht die { $digit } in { $cells }
fact-by-house = { $fact } ({ $house })
fact-either = entweder { $one }, oder { $other }
fact-cell-left = { $cell } kann nur { $digits } sein
fact-house-left = in { $house } passt die { $digit } nur noch in { $cells }
fact-cell-empty = für { $cell } bleibt keine Ziffer
fact-house-empty = in { $house } bleibt kein Platz für { digit-indefinite }
contradiction = { $outcome }. Das ist unmöglich

## Arguments: why options are lost

loss-therefore = { CAPITAL($losses) }. Also: { CAPITAL($outcome) }.
loss-shared = { $cells } { $count ->
        [one] sieht
       *[other] sehen
    } { $houses }
loss-filled = { $cell } ist mit der { $digit } belegt
loss-shown = { $marks } { $count ->
        [one] ist
       *[other] sind
    } ausgeschlossen
loss-by = { $causes } { $count ->
        [one] streicht
       *[other] streichen
    } den Rest
loss-of-the-rest = der Rest ist ausgeschlossen

## Arguments: what is ruled out

strike = { $order ->
        [further] Es streicht auch
       *[first] Das streicht
    } { $what }.
struck-across =
    { marks-of-a-digit }, da { $count ->
        [one] dieses Feld { $houses } sieht
       *[other] diese Felder { $houses } sehen
    }
shared-house = { $source } über { $house }
shared-house-with-each = jeden dieser { digit-plural } über { $kinds }
source-group = { $count ->
        [2] jene beiden
       *[other] all jene
    }
source-in-set = { $count ->
        [one] { $cells } (deren einzigen Platz für { digit-indefinite })
       *[other] alle { digit-plural } jener Felder
    }
struck-in-cell = { $marks }, da ein Feld nur eine Ziffer fasst
struck-in-sight = { $marks }, da von dort aus sichtbar
struck-elsewhere = { $marks }, im Rest von { $houses }
struck-crowded = { $marks }, da dort kein Platz mehr ist
struck-all-crowded = jede andere Ziffer in diesen Feldern, da dort kein Platz mehr ist
struck-all-elsewhere = jede andere { $digits } in { $houses }
struck-by-house = Außerhalb davon gilt: { CAPITAL($groups) }.
struck-in-house = { $house } verliert { $digits }
removed-in-all = Insgesamt streicht das { $marks }.
strike-recap = das streicht { $marks }
strike-recap-with-cause = { $cause }; das streicht { $marks }

## Arguments: counting

count-cells = In { $cells } passen nur { $digits }: { number-in-words } Ziffern für { number-in-words } Felder von { $house }. Also wird jede gebraucht.
count-cells-apart =
    Diese { number-in-words } Felder brauchen also { number-in-words } verschiedene Ziffern. Es passen nur { $digits }, also
    wird jede dort gebraucht.
count-cells-short = In diese { number-in-words } Felder passen nur { $digits }. Also wird jede gebraucht.
count-cells-supposed = Welches Feld es auch ist: Dort und in { $cells } passen nur { $digits }. Das sind { number-in-words } Ziffern für { number-in-words } Felder von { $house }, also wird jede gebraucht.
count-cells-recap = { $cells } haben nur noch { $digits } und verbrauchen sie
count-cells-supposed-recap = mit { $cells } verbraucht dieses Feld die { $digits }
count-too-few = { $cells } haben nur noch { number-in-words } verschiedene Kandidaten, zu wenige für diese Felder
count-digits =
    { $house } braucht { $digits } und hat dafür nur in { $cells } Platz. Also füllen sie diese
    { number-in-words } Felder.
count-digits-recap = die { $digits } von { $house } füllen { $cells }
count-lines-places = Die { $bases } brauchen je { digit-indefinite } und haben dafür nur in den { $covers } Platz.
count-lines-places-recap = die { $bases } haben ihre { digit-plural } in den { $covers }
count-lines =
    Keine zwei dieser { $kind ->
        [row] Spalten
       *[column] Zeilen
    } können ihre { $digit } in derselben { house-kind } haben. Zusammen verbrauchen sie also die { digit-plural } der { $covers }.
those-lines = diesen { $kind ->
        [row] Zeilen
       *[column] Spalten
    }
count-lines-recap = die { $bases } verbrauchen die { digit-plural } der { $covers }

## Arguments: cases and suppositions

goal = Das Ziel: { $marks } streichen.
plan-refute = Der Plan: Wir nehmen an, { $fact }, und folgen dem bis zu einem Widerspruch.
link = { $number } { $text }
link-number = #{ $number }
split-in-two = Es gibt zwei Fälle: { CAPITAL($clause) }.
split-cell = { $cell } hat nur die Kandidaten { $digits }. Wir probieren sie der Reihe nach.
split-house = In { $house } bleiben für die { $digit } nur { $cells }. { $grouped ->
        [yes] Wir teilen sie in zwei Fälle.
       *[no] Wir probieren sie der Reihe nach.
    }
case-name = { $number ->
        [1] A
        [2] B
       *[3] C
    }
case-name-among-letters = { $number ->
        [1] X
        [2] Y
       *[3] Z
    }
case = Fall { $case }: Angenommen, { $fact }.
case-recap = Fall { $case }: { CAPITAL($fact) }
case-outcome = insgesamt streicht dieser Fall { $marks }
cases-exhaust = Einer der beiden Fälle muss gelten.
cases-agree = { $count ->
        [2] In beiden Fällen
       *[other] In jedem Fall
    } gilt: { CAPITAL($outcome) }.
cases-remove = man darf { $marks } streichen
cases-leave-one = Nur Fall { $case } ist möglich. Also: { CAPITAL($outcome) }.
cases-leave-several = In jedem möglichen Fall gilt: { CAPITAL($outcome) }.
suppose = Angenommen, { $fact }.
suppose-recap = angenommen, { $fact }
suppose-for-cell = Eine Probe soll { $cell } eingrenzen. Zusätzlich angenommen, { $fact }.
suppose-for-house = Eine Probe soll die { $digit } von { $house } eingrenzen. Zusätzlich angenommen, { $fact }.
test-recap = zur Probe angenommen, { $fact }
refuted = Die Annahme „{ $fact }“ führt zu einem Widerspruch. Also: { CAPITAL($denial) }.
refuted-within = Die Probe „{ $fact }“ führt zu einem Widerspruch. Unter der Annahme „{ $outer }“ gilt also: { CAPITAL($denial) }.
refuted-recap = also: { CAPITAL($fact) }
refuted-within-recap = eine Probe zeigt: { CAPITAL($fact) }

## Arguments: patterns

overlap = { $house } hat die { $digit } in { $cells }, also in { $second }.
naked-subset = In { $cells } passen nur { $digits }: { number-in-words } Ziffern für { number-in-words } Felder. In { $houses } sind sie damit verbraucht.
x-wing = Die { $bases } haben je zwei Plätze für { digit-indefinite } und brauchen verschiedene { $kind ->
        [row] Zeilen
       *[column] Spalten
    }. Sie nehmen also { $one } oder { $other }.
x-wing-covers = So oder so haben die { $covers } ihre { digit-plural }.
fish = Die { $bases } brauchen je { digit-indefinite }, und { $places } liegen alle in den { $covers }. Jede nimmt eine andere { house-kind }, also sind alle verbraucht.
fish-places = ihre Plätze dafür
finned-fish = Die { $bases } haben ihre { digit-plural } in den { $covers } oder in der Flosse, { $fins }.
finned-fish-cases = Entweder ist die Flosse { $digit }, oder jede { $kind ->
        [row] Spalte nimmt eine dieser Zeilen
       *[column] Zeile nimmt eine dieser Spalten
    }, und dort passt keine weitere { $digit }.
finned-fish-seen = die Flosse aus einer solchen { house-kind }
fins = Die { $bases } brauchen je { digit-indefinite }. Außer { $fins } liegen alle Plätze dafür in den { $covers }.
fins-recap = die { $bases } haben ihre { digit-plural } in den { $covers } oder in { $fins }
two-links = { CAPITAL($houses) } haben je zwei Plätze für { digit-indefinite }.
two-links-joint = { $inner } liegen in { $house }, eines ist also nicht { $digit }. Die { $digit } steht dann in { $ends }.
coloring = Jede durchgezogene Linie verbindet die zwei einzigen Plätze für { digit-indefinite } in { $kinds }. Die { digit-plural } stehen also in { $one } oder aber in { $other }.
coloring-seen = beide Farben
coloring-clash = { $cells } sehen einander, also hat ihre Farbe keine { $digit }.
loop-one-way = In der einen Richtung: { $facts }.
loop-other-way = In der anderen: { $facts }.
set-with-cells = { $set } ({ $cells })
sets-lack-one = { CAPITAL($sets) } können je nur eine Ziffer entbehren.
sets-contested = { $digit } in { $house }
sets-compete = Nicht beide können ihre { $contested } haben.
sets-in-a-pair = Nur eine kann ihre { $contested } haben. Die andere braucht dann ihre { $digit }.
sets-in-a-row = Menge 2 nimmt also die { $first }, die { $one } verliert, oder die { $second }, die { $other } verliert. Die Verliererin braucht dann ihre { $digit }.
sets-seen = all ihre { digit-plural }
sets-spare-one = Jede umrandete Menge hat eine Ziffer mehr als Felder, also fehlt ihr nur eine.
sets-spare-one-recap = jeder Menge fehlt nur eine Ziffer
sets-both-locked = Keine kann beide verlieren. Also hat jede eine davon und all ihre anderen Ziffern.
sue-de-coq = Wir betrachten { $cells }. Sie liegen in { $line } oder { $box }.
sue-de-coq-recap = die Felder sind { $cells }
sue-de-coq-count = { $cells } haben { number-in-words } Ziffern für { number-in-words } Felder.
sue-de-coq-all-used = Also wird jede gebraucht.
sue-de-coq-no-repeats =
    Unter diesen Feldern gibt es { $line_digits } nur in { $line } und { $box_digits } nur in { $box }. Also kann dort
    keine Ziffer doppelt vorkommen.
sue-de-coq-no-repeats-recap = keine Ziffer kann dort doppelt vorkommen
rectangle =
    { $corners } bilden ein Rechteck in zwei Zeilen, zwei Spalten und zwei { $kind ->
        [region] Regionen
       *[box] Blöcken
    }. In { $floor } passen nur { $digits }.
rectangle-recap = in einem Rechteck aus vier Feldern passen in { $floor } nur { $digits }
rectangle-roof-full =
    In { $house } bleiben für die { $digit } nur { $cells }. Also ist eines davon { $other }, das andere
    { $digit }, und keines ist etwas anderes.
rectangle-roof-full-recap = das andere ist { $digit }, da { $house } sonst keinen Platz dafür hat
rectangle-swap = Dann stehen in den Ecken nur { $digits }. { CAPITAL($one) } ließe sich gegen { $other } tauschen, doch ein richtiges Rätsel hat nur eine Lösung.
filling-one = die eine Belegung
filling-other = die andere
rectangle-two-ways = Tauscht man { $one } gegen { $other }, bleiben in { $kinds } dieselben Ziffern, doch ein richtiges Rätsel hat nur eine Lösung.
rectangle-if = Angenommen, { $fact }. Dann stehen in den Ecken nur { $digits }.
rectangle-without = Ohne { $extras } stehen in den Ecken nur { $digits }.
rectangle-if-roof = In { $house } steht die { $digit } in { $cells }. Ist das andere { $other }, stehen in den Ecken nur { $digits }.
rectangle-if-opposite = Die { $houses } haben ihre { digit-plural } in den Ecken. Steht die { $digit } in { $cells }, dann in beiden, und die anderen Ecken sind { $other }.
rectangle-if-corner = { CAPITAL($houses) } haben ihre { digit-plural } in den Ecken. Angenommen, { $fact }. Dann sind { $beside } je { $digit }, und { $opposite } ist { $other }.
rectangle-subset = Also: { $fact }. Mit { $cells } verbraucht das { $digits } in { $house }.
rectangle-swap-recap = die Ecken könnten ihre { $digits } tauschen, was eine zweite Lösung ergäbe
bug = Jedes leere Feld hat zwei Kandidaten. Nur { $cell } hat { $digits }.
bug-recap = nur { $cell } hat drei Kandidaten
bug-paired =
    Dann fällt die { $digit } in { $cell } weg. Nun hat jedes leere Feld zwei Kandidaten, und jede fehlende Ziffer hat pro { $kinds } zwei Plätze.
bug-paired-recap = jedes leere Feld hat zwei Kandidaten, und jede fehlende Ziffer hat pro { $kinds } zwei Plätze
bug-swap =
    In einer Lösung geben wir jedem leeren Feld seinen anderen Kandidaten. Jede Ziffer wechselt pro { $kinds } an ihren
    anderen Platz und kommt weiter einmal vor.
bug-swap-recap = jedes Feld könnte auch seinen anderen Kandidaten nehmen
bug-second-solution = Das wäre eine zweite Lösung, aber ein richtiges Rätsel hat nur eine.
bug-second-solution-recap = es gäbe eine zweite Lösung
bug-without = Ohne { $third } hat jedes leere Feld zwei Kandidaten und jede fehlende Ziffer pro { $kinds } { $places }.
bug-places = zwei Plätze
bug-twin = Nähme jedes Feld seinen anderen Kandidaten, gäbe das eine zweite Lösung. Ein richtiges Rätsel hat nur eine.

## The parts of a pattern, as they are labelled on the board

part-pivot = Angel
part-wing = Flügel
part-twin = Zwilling
part-empty-rectangle = ohne { $digit }
part-set = Menge { $number }: { $digits }
key-fin = Flosse
key-set = Menge { $number }

## What to look for: one general rule for each technique

look-for = Gesucht:
look-naked-single = Ein Feld, in das nur noch eine Ziffer passt.
look-hidden-single = Eine Ziffer mit nur noch einem Platz { $kind ->
        [box] im
        [window] im
       *[other] in der
    } { house-kind }.
look-pointing = { $kind ->
        [region] Eine Region, in der
       *[other] Ein { house-kind }, in dem
    } alle Plätze einer Ziffer in einer Zeile oder Spalte liegen. Deren Rest verliert die Ziffer.
look-claiming = Eine Zeile oder Spalte, in der alle Plätze einer Ziffer in { $kind ->
        [region] einer
       *[other] einem
    } { house-kind } liegen. Der Rest davon verliert die Ziffer.
look-overlap = { $kind ->
        [box] Ein
        [window] Ein
       *[other] Eine
    } { house-kind }, wo ein Feld von außen alle Plätze einer Ziffer sieht.
look-naked-subset = { CAPITAL(number-in-words) } Felder in { $kinds }, die zusammen nur { number-in-words } Ziffern haben. Die anderen Felder dort verlieren sie.
look-hidden-subset = { CAPITAL(number-in-words) } Ziffern, die in { $kinds } nur in dieselben { number-in-words } Felder passen. Dort fallen alle anderen weg.
look-fish = { CAPITAL(number-in-words) } { $kind ->
        [row] Zeilen
       *[column] Spalten
    }, deren Plätze für eine Ziffer in denselben { number-in-words } { $kind ->
        [row] Spalten
       *[column] Zeilen
    } liegen. Deren Rest verliert sie.
look-finned-fish = { CAPITAL(number-in-words) } { $kind ->
        [row] Zeilen
       *[column] Spalten
    }, deren Plätze für eine Ziffer in denselben { number-in-words } { $kind ->
        [row] Spalten
       *[column] Zeilen
    } liegen, bis auf eine Flosse: weitere Plätze in einem { $form ->
        [sashimi] Block. Dort verliert der Rest dieser Linien die Ziffer. Beim Sashimi hat ihre Linie nur einen anderen Platz.
       *[finned] Block. Dort verliert der Rest dieser Linien die Ziffer.
    }
look-skyscraper = Zwei Zeilen oder zwei Spalten mit je zwei Plätzen für eine Ziffer. Zwei Plätze liegen auf einer Linie. Was beide anderen sieht, verliert die Ziffer.
look-two-string-kite = Eine Zeile und eine Spalte mit je zwei Plätzen für eine Ziffer. Je ein Platz liegt { $kind ->
        [region] in derselben
       *[box] im selben
    } { house-kind }. Was beide freien Enden sieht, verliert sie.
look-empty-rectangle = { $kind ->
        [region] Eine Region, in der
       *[box] Ein Block, in dem
    } eine Ziffer nur in eine Zeile und eine Spalte passt, und eine { $line ->
        [row] Zeile mit zwei Plätzen, einem in dieser Spalte. Gehe vom anderen senkrecht bis zu jener Zeile:
       *[column] Spalte mit zwei Plätzen, einem in dieser Zeile. Gehe vom anderen waagerecht bis zu jener Spalte:
    } Das Feld verliert die Ziffer.
look-xy-wing = Eine Angel mit zwei Ziffern sieht zwei solche Flügel. Jeder hat eine andere Ziffer der Angel, und beide dieselbe dritte. Was beide Flügel sieht, verliert diese.
look-xyz-wing = Eine Angel mit drei Ziffern sieht zwei Flügel mit je zwei davon. Eine Ziffer steht in allen dreien. Was alle drei sieht, verliert sie.
look-w-wing = Zwillinge mit denselben zwei Ziffern. Eine davon hat in { $kinds } nur zwei Plätze, und jeder sieht einen anderen Zwilling. Was beide sieht, verliert die andere.
look-unique-rectangle = Ein Rechteck in zwei { $kind ->
        [region] Regionen
       *[box] Blöcken
    }, dessen Ecken zwei Ziffern teilen. { $number ->
        [1] Nur eine Ecke hat weitere und verliert die zwei gemeinsamen.
        [2] Zwei Ecken einer Seite haben dieselbe dritte, und eine muss sie nehmen.
        [3] Die Zusatzziffern einer Seite wirken wie ein Feld eines Paars oder Tripels.
        [4] Auf der Seite mit Zusatzziffern hat eine der zwei keinen anderen Platz.
        [5] Die einzige Zusatzziffer steht über Kreuz, und eine Ecke muss sie nehmen.
       *[6] Zwei Gegenecken haben keine weiteren, und eine Ziffer hat auf zwei parallelen Seiten keinen anderen Platz. Die anderen Ecken verlieren sie.
    }
look-hidden-rectangle = Ein Rechteck in zwei { $kind ->
        [region] Regionen
       *[box] Blöcken
    }, mit nur zwei Ziffern in einer Ecke. In Zeile und Spalte der Gegenecke passt eine davon nur in die Ecken. Die Gegenecke verliert die andere.
look-bug-plus-one = Zwei Kandidaten in jedem leeren Feld, eine Sackgasse namens BUG, bis auf ein Feld mit dreien. Es nimmt die Ziffer mit drei Plätzen in seiner Zeile.
look-simple-coloring = Eine Ziffer mit nur zwei Plätzen in { $kinds }. Färbe sie verschieden und mache von beiden aus weiter. Eine Farbe stimmt. Was beide sieht, verliert die Ziffer.
look-chain = { $family ->
        [x] Paare aus den zwei einzigen Plätzen einer Ziffer, wobei jedes das nächste sieht. Was beide Enden der Kette sieht, verliert die Ziffer.
        [xy] Felder mit zwei Ziffern, jedes erzwingt das nächste. An beiden Enden bleibt dieselbe Ziffer. Was beide sieht, verliert sie.
       *[alternating] Eine Kette aus Entweder-oder: zwei Ziffern eines Feldes oder zwei Gruppen von Plätzen. Jede Wahl erzwingt die nächste. Was beide Enden streichen, ist falsch.
    }
look-loop = { $family ->
        [x] Paare aus den zwei einzigen Plätzen einer Ziffer, die reihum einander sehen.
        [xy] Felder mit zwei Ziffern, die reihum einander erzwingen.
       *[alternating] Eine Schleife aus Entweder-oder: zwei Ziffern eines Feldes oder zwei Plätze einer Ziffer.
    }
look-sue-de-coq = Felder aus einer Linie und { $kind ->
        [region] einer Region
       *[box] einem Block
    }, mit so vielen Ziffern wie Feldern. Jede Ziffer bleibt in einem von beiden, und dessen Rest verliert sie.
look-als-xz = Zwei fast volle Mengen (ALS): Felder in { $kinds } mit einer Ziffer zu viel. { $count ->
        [1] Eine Ziffer kann nur eine von ihnen haben. Was alle Plätze einer zweiten in beiden sieht, verliert diese.
       *[other] Zwei Ziffern kann je nur eine von ihnen haben. Dann ist keine zu viel.
    }
look-als-xy-wing = Drei fast volle Mengen (ALS): Felder in { $kinds } mit einer Ziffer zu viel. Die mittlere streitet mit jedem Ende um eine andere Ziffer. Was alle Plätze einer dritten in beiden Enden sieht, verliert sie.
look-forcing-chain = { $form ->
        [cases] Ein Feld mit zwei oder drei Ziffern, oder eine Ziffer mit so vielen Plätzen. Was jeder Fall streicht, ist falsch.
       *[contradiction] Ein Kandidat, der anderen Feldern oder Ziffern keine Wahl ließe. Folge ihm: Bricht eine Regel, ist er falsch.
    }
look-nested-forcing-chain = Eine erzwungene Kette, die stockt. Nimm darin einen zweiten Kandidaten an: Bricht er eine Regel, streiche ihn und fahre fort.

## A step in brief

brief-case = Annahme { $fact }: { $clauses }.
brief-case-fails = Dann aber gilt: { CAPITAL($clause) }.
brief-case-summary = Annahme { $fact }: Es folgen { $count } Glieder. Am Ende: { CAPITAL($clause) }.
brief-case-nested = Annahme { $fact }: Die Kette führt durch { $count ->
        [one] eine weitere Probe
       *[other] { $count } weitere Proben
    }. Am Ende: { CAPITAL($clause) }.
ending-sees = { $cells } { $count ->
        [one] sieht { $what }, ist also nicht { $digit }.
       *[other] sehen { $what }, sind also nicht { $digit }.
    }
ending-each = { CAPITAL($facts) }. Jeder Fall streicht { $marks }.
ending-holds-or-sees = { $cell } ist { $other } oder sieht diese { $seen }, ist also nicht { $digit }.
ending-either-way = Beides streicht { $marks }.
outcome-digit = In { $cell } bleibt die { $digit }.
outcome-place = In { $house } bleibt für die { $digit } nur { $cell }.
brief-removals = Das streicht { $marks }.
brief-effects = Ein langer Beweis { $effects }.
effect-places = setzt die { $digit } in { $cell }
effect-fills = füllt { $cells }
effect-removes = streicht { $marks }

## Variants: the rules

rule-of-a-clue = { $form ->
        [cage] Die Ziffern eines gestrichelten Käfigs sind verschieden und ergeben seine kleine Zahl.
        [region] Die Ziffern eines gestrichelten Bereichs ohne Zahl sind verschieden.
        [thermometer] Auf einem Thermometer steigen die Ziffern von der Kugel aus an.
        [arrow] Die Ziffern auf einem Pfeil ergeben die Zahl in seinem Kreis.
        [little-killer] Eine Zahl außen ist die Summe der Diagonale, auf die sie zeigt.
        [x] Die Ziffern an einem X ergeben 10.
        [v] Die Ziffern an einem V ergeben 5.
        [white-dot] Die Ziffern an einem weißen Punkt unterscheiden sich um 1.
        [black-dot] An einem schwarzen Punkt ist eine Ziffer das Doppelte der anderen.
        [numbered-dot] Trägt ein Punkt eine Zahl, gilt stattdessen dieser Abstand oder Faktor.
        [odd] Eine Ziffer auf einem grauen Kreis ist ungerade.
        [even] Eine Ziffer auf einem grauen Quadrat ist gerade.
        [whisper] Nachbarn auf einer schmalen Flüsterlinie unterscheiden sich um mindestens { $value }.
        [renban] Eine breite Renban-Linie trägt aufeinanderfolgende Ziffern in beliebiger Reihenfolge.
        [palindrome] Eine graue Palindrom-Linie liest sich von beiden Enden gleich.
        [between] Die Ziffern auf einer Linie zwischen zwei Kreisen liegen zwischen denen in den Kreisen.
       *[quadruple] Die Ziffern in einem Kreis auf einer Ecke stehen in den vier Feldern um ihn.
    }
rule-global = { $rule ->
        [anti-knight] Keine Ziffer wiederholt sich im Abstand eines Springerzugs.
        [anti-king] Keine Ziffer wiederholt sich in Feldern, die sich an einer Ecke berühren.
        [non-consecutive] Ziffern an einer Kante ohne Punkt folgen nicht aufeinander.
        [no-other-doubles] An einer Kante ohne Punkt steht keine Ziffer neben ihrem Doppelten.
       *[no-other-xv] Ziffern an einer Kante ohne X oder V ergeben weder 5 noch 10.
    }

## Variants: steps

bond = { $kind ->
        [cage] einen Käfig
        [renban] eine Renban-Linie
        [anti-knight] einen Springerzug
        [anti-king] eine Ecke
       *[edge] eine Kante
    }
struck-beside = { $marks }, nach der Regel für Nachbarn
naked-single-by-candidates = { $cell } muss { $digit } sein: Das ist dort der letzte Kandidat.
hidden-single-by-candidates = { $house } braucht { digit-indefinite }, und nur { $cell } hat sie noch als Kandidaten.
title-clue = { $kind ->
        [cage] Käfig-Kombinationen
        [thermometer] Thermometer-Grenzen
        [arrow] Pfeil-Grenzen
        [little-killer] Diagonalsumme
        [xv] XV-Paare
        [white-dot] Paare am weißen Punkt
        [black-dot] Paare am schwarzen Punkt
        [odd] Ungerades Feld
        [even] Gerades Feld
        [whisper] Flüsterlinie
        [renban] Renban-Linie
        [palindrome] Palindrom-Linie
        [between] Zwischenlinie
       *[quadruple] Viererkreis
    }
look-clue = { $kind ->
        [cage] Ein Käfig, den nur wenige Ziffernmengen füllen. Ein Kandidat, der zu keiner passt, ist falsch.
        [thermometer] Ein Thermometer: Jedes Feld muss davor Platz für kleinere und danach für größere Ziffern lassen.
        [arrow] Ein Pfeil, dessen kleinste Summe nahe an der größten Ziffer im Kreis liegt oder zu dem nur wenige Summen passen.
        [little-killer] Eine Diagonale, deren Summe nahe am Kleinsten oder Größten liegt, das ihre Felder ergeben können.
        [xv] Ein X oder V mit einem Kandidaten, dessen Partner auf der anderen Seite fehlt.
        [white-dot] Ein weißer Punkt mit einem Kandidaten, dessen Partner auf der anderen Seite fehlt.
        [black-dot] Ein schwarzer Punkt mit einem Kandidaten, dessen Partner auf der anderen Seite fehlt.
        [odd] Ein grauer Kreis, der noch gerade Kandidaten hat.
        [even] Ein graues Quadrat, das noch ungerade Kandidaten hat.
        [whisper] Ein Kandidat auf einer Flüsterlinie, für den ein Nachbar keine Ziffer mit genug Abstand hat.
        [renban] Eine Renban-Linie, die nur wenige Ziffernfolgen füllen. Ein Kandidat, der zu keiner passt, ist falsch.
        [palindrome] Ein Kandidat auf einer Palindrom-Linie, der im Spiegelfeld fehlt.
        [between] Eine Linie, deren Ziffern in einem Kreis eine kleinere und im anderen eine größere brauchen.
       *[quadruple] Ein Kreis, dessen Ziffern den Platz in den vier Feldern um ihn brauchen.
    }
title-held-digit = Eine Pflichtziffer
title-last-in-cage = Letztes Feld im Käfig
look-last-in-cage = Ein Käfig mit einem leeren Feld. Es bekommt den Rest der Summe.
cage-last-cell = { $clue } hat ein leeres Feld, und das braucht { $arithmetic }.
cage-leaves-one-digit = Das streicht jede andere Ziffer in { $cell }.
title-further-rule = Noch eine Regel
look-held-digit = Eine Ziffer, die in jeder Füllung eines Hinweises steht. Was alle ihre Plätze dort sieht, verliert sie.
title-neighbors = Verbotene Nachbarn
look-neighbors = Die wenigen Ziffern eines Felds oder Plätze einer Ziffer, die alle denselben Kandidaten daneben verbieten.
title-sum = { $total }er-Regel: { $side ->
        [innies] innen
        [outies] außen
       *[both] innen und außen
    }
look-sum = Jede Zeile, jede Spalte und jeder Block ergibt { $total }. { $side ->
        [innies] Zieht man die Käfige darin ab, kennt man die Summe der übrigen Felder.
        [outies] Decken Käfige sie ab und ragen hinaus, kennt man die Summe der Felder außerhalb.
       *[both] Zieht man Käfige ab, kennt man den Rest innen minus die Felder außerhalb.
    }
look-chain-of-clues = Ein Kandidat, der viel erzwingt. Man nimmt ihn an und folgt den Singles und Hinweisen. Bleibt einem Feld, einer Ziffer oder einem Hinweis nichts, war er falsch.
ask-clue = Was lässt sich durch { $clue } streichen?
ask-sum = Was verrät die Summe von { $houses }?
clue-name = { $form ->
        [cage] { $value }er-Käfig
        [region] Bereich
        [thermometer] Thermometer
        [arrow] Pfeil
        [little-killer] { $value }er-Diagonale
        [x] X
        [v] V
        [white-dot] Punkt
        [black-dot] Punkt
        [odd] Kreis
        [even] Quadrat
        [whisper] Flüsterlinie
        [renban] Renban-Linie
        [palindrome] Palindrom-Linie
        [between] Zwischenlinie
       *[quadruple] Viererkreis
    } bei { $cell }
clue-demand = { $clue } { $form ->
        [cage] braucht verschiedene Ziffern mit dieser Summe
        [region] braucht verschiedene Ziffern
        [thermometer] steigt von der Kugel aus an
        [arrow] ergibt die Zahl im Kreis
        [little-killer] braucht diese Summe
        [x] verbindet Ziffern mit der Summe 10
        [v] verbindet Ziffern mit der Summe 5
        [white-dot] verbindet Ziffern im Abstand { $value }
        [black-dot] verbindet eine Ziffer mit ihrem { $value }-Fachen
        [odd] braucht eine ungerade Ziffer
        [even] braucht eine gerade Ziffer
        [whisper] braucht Nachbarn mit mindestens { $value } Abstand
        [renban] braucht aufeinanderfolgende Ziffern
        [palindrome] liest sich von beiden Enden gleich
        [between] braucht Ziffern zwischen denen in den Kreisen
       *[quadruple] braucht { $digits } um sich
    }.
clue-it = das
clue-ways = { CAPITAL($clue) } kann nur { $ways } sein.
clue-range = { CAPITAL($clue) } ist mindestens { $lowest } und höchstens { $highest }.
clue-bounds = { CAPITAL($clue) } kann nur { $lowest } bis { $highest } ergeben.
clue-total = { CAPITAL($clue) } muss { $total } ergeben.
clue-no-partner = { $cell } hat keinen Partner für { $marks }
cell-to-cell = { $first }–{ $last }
clue-holds = Also ist { $cells } die { $digit }.
clue-rules-out = Das streicht { $marks }.
clue-rules-out-by-places = Verteilt man die Ziffern auf die Felder, streicht das { $marks }.
clue-held-rules-out = Das streicht { $marks }, in Sicht jedes dieser Felder.
clue-link = { $clue } streicht { $marks }
clue-broken = nichts passt zu { $clue }
clue-now = Nun gilt aber: { $facts }. Das ist unmöglich.
clue-no-way = Nichts vom Rest passt. Das ist unmöglich.
sum-plus = { $one } + { $other }
sum-minus = { $one } − { $other }
sum-worked-out = { $houses } { $count ->
        [one] ergibt
       *[other] ergeben
    } { $total }. Mit den { $placed ->
        [0] Käfigsummen
       *[other] Käfigsummen und gesetzten Ziffern
    } gilt { $cells } = { $arithmetic }
sum-stated = nach der Summe von { $houses } gilt { $cells } = { $arithmetic }
sum-name = Summe von { $houses }
sum-must-hold = Die { $sum } muss aufgehen.
sum-of-one = Nach dieser Summe kann { $cell } nur { $value } sein.
sum-leaves-one-digit = Diese Summe streicht jede andere Ziffer in { $cell }.
sum-ways = Diese { $value } kann nur { $ways } sein.
sum-out-of-reach = { $count ->
        [one] Ein Kandidat macht
       *[other] Einige Kandidaten machen
    } diese Summe zu { $side ->
        [low] klein: höchstens
       *[high] groß: mindestens
    } { $nearest } statt { $value }.
sum-of-several = Nicht jeder Kandidat passt zu dieser Summe { $value }.

## Headings

title-naked-single = Einzige Ziffer
title-hidden-single = Einziger Platz { $kind ->
        [box] im
        [window] im
       *[other] in der
    } { house-kind }
term-naked-single = nackter Einer
term-hidden-single = versteckter Einer
title-pointing = Block-Reihe-Test
title-claiming = Reihe-Block-Test
title-naked-subset = { $size ->
        [2] Nacktes Paar
        [3] Nackter Dreier
       *[4] Nackter Vierer
    }
title-hidden-subset = { $size ->
        [2] Verstecktes Paar
        [3] Versteckter Dreier
       *[4] Versteckter Vierer
    }
title-fish = { $size ->
        [2] X-Wing
        [3] Schwertfisch
       *[4] Qualle
    }
title-finned-fish = { $form ->
        [sashimi] Sashimi-{ title-fish }
       *[finned] { title-fish } mit Flosse
    }
title-skyscraper = Wolkenkratzer
title-two-string-kite = Drachen
title-empty-rectangle = Leeres Rechteck
title-xy-wing = XY-Wing
title-xyz-wing = XYZ-Wing
title-w-wing = W-Wing
title-unique-rectangle = Eindeutiges Rechteck, Typ { $number }
title-any-unique-rectangle = Eindeutiges Rechteck
title-hidden-rectangle = Verstecktes Rechteck
title-bug-plus-one = BUG+1
title-simple-coloring = Einfaches Färben
title-chain = { $family ->
        [x] X-Kette
        [xy] XY-Kette
       *[alternating] Alternierende Kette
    }
title-loop = { $family ->
        [x] X-Schleife
        [xy] XY-Schleife
       *[alternating] Alternierende Schleife
    }
title-sue-de-coq = Sue de Coq
title-als-xz = ALS-XZ
title-als-xy-wing = ALS-XY-Wing
title-forcing-chain = Zwangskette
title-nested-forcing-chain = Geschachtelte Zwangskette
title-folded = { $count } Einer
title-start = Das Rätsel
title-solved = Gelöst
title-stuck = Festgefahren
title-document = Sudoku, Schritt für Schritt

## A folded run

folded = { $count } Felder werden gefüllt: { $kinds }.
folded-alike = { $count } Felder werden gefüllt, jedes { $kind }.
folded-share = { cells-counted } { $kind }
folded-kind = { $level ->
        [1] mit der einzigen übrigen Ziffer
       *[other] als einziger Platz { $kinds ->
            [Block] im Block
            [Region] in der Region
           *[other] in { $kinds }
        }
    }

## Questions

ask-cell = Welche Ziffer gehört in { $cell }?
ask-house = Wohin gehört die { $digit } in { $house }?
ask-placement = Welche Ziffer lässt sich jetzt setzen?
ask-cases = { CAPITAL($fact) }. Verfolge jeden Fall. Was ist in jedem davon ausgeschlossen?
ask-supposition = Angenommen, { $fact }. Was geht schief?
ask-unique = Das Rätsel hat nur eine Lösung. Was schließt das bei den Kandidaten in { $cells } aus?
ask-digit = Wo ist in { $houses } noch Platz für { digit-indefinite }? Was schließt das aus?
ask-digits = Wo ist in { $house } noch Platz für jede Ziffer? Was schließt das aus?
ask-cells = Betrachte die Kandidaten in { $cells }. Was schließen sie aus?
ask-several-cells = Welche Ziffern gehören in { $cells }?
ask-removals = Lassen sich in { $cells } Kandidaten ausschließen? Welche?
ask-move = Was würdest du als Nächstes tun?
ask-anything = Was lässt sich jetzt ausschließen?

## The first and the last frame

counter-start = Start
counter-step = Schritt { $number } von { $total }
counter-steps = Schritte { $first }–{ $last } von { $total }
counter-beat = { $number } von { $total }
one-digit-shown = Kandidaten: nur die { digit-plural }.
introduction =
    { $givens ->
        [one] 1 Ziffer ist
       *[other] { $givens } Ziffern sind
    } vorgegeben, { cells-counted } leer. Pro { $kinds } kommt { $range } einmal vor.
    Felder heißen nach Zeile und Spalte: { $example } ist Zeile { $row }, Spalte { $column }.
cell-names = Felder heißen nach Zeile und Spalte: { $example } ist Zeile { $row }, Spalte { $column }.
digit-range = { SYMBOL($first) ->
        [letter] jeder Buchstabe
       *[number] jede Ziffer
    } von { $first } bis { $last }
digit-ranges = jede Ziffer von { $first } bis 9 und { $letter } bis { $last }
closing-solved = { $steps }, { cells-counted } gefüllt, ohne zu raten. Schwerster Schritt: { $hardest } (Stufe { $level }).
closing-already-full = Alle Felder waren schon gefüllt.
closing-stuck = Die gewählten Strategien finden nichts mehr. Noch leer: { cells-counted }.
closing-marks = Die kleinen Ziffern sind die übrigen Kandidaten.
summary-notice = Nur ein Überblick über { $count } Teile.
after-a-gap = … { $line }

## A lesson on a puzzle

lesson-takes = Es braucht { $steps } und { $count ->
        [one] eine Technik
       *[other] { $count } Techniken
    }: { $techniques }.
lesson-takes-many = Es braucht { $steps } und { $count } Techniken, bis hin zu dieser: { $hardest }.
lesson-unfinished = Die gewählten Strategien schaffen { $steps } und kommen dann nicht weiter.
lesson-new = Eine neue Technik.
lesson-crux = Der Schlüsselschritt dieses Rätsels.
lesson-payoff = Die erste Ziffer nach dem Schlüsselschritt.
title-run = { $steps } in Kürze
lesson-run = { $count ->
        [0] Diese Schritte füllen kein Feld. Sie entfernen die gestrichenen Kandidaten.
       *[other] Diese Schritte füllen { cells-counted }.
    }
lesson-solved = { $steps }, { cells-counted } gefüllt, ohne zu raten.
lesson-key = Der Schlüssel war Schritt { $number }: { $technique }.{ $count ->
        [0] { "" }
        [one] { " " }Er brachte eine Ziffer.
       *[other] { " " }Danach füllten Einer { $count } Felder.
    }
lesson-tally = Verwendet: { $uses }.
lesson-use = { $technique } ({ $count }×)
lesson-other-steps = dazu { $count ->
        [one] 1 weiterer Schritt
       *[other] { $count } weitere Schritte
    }
lesson-singles = dazu { $count } Einer
title-marks = Notizen
marks-meaning = Die kleinen Ziffern sind Notizen. Sie zeigen die Kandidaten eines Feldes: die Ziffern, die dort noch stehen können.
marks-example = { $cell } kann nur { $digits } sein. Jede andere Ziffer sieht es schon, in { $kinds }.
marks-at-first = Anfangs kann { $cell } jede Ziffer sein. Die Hinweise streichen alle bis auf eine.
pattern-alone = Hier ist nur das Muster zu sehen, als Kandidaten. Es schließt { $marks } aus.
pattern-turned = Es geht auch mit vertauschten Zeilen und Spalten.
pattern-of-a-single = Hier ist nur das Muster zu sehen, mit den Ziffern, auf die es ankommt.

## A course on techniques

section-rule = Die Regel
section-example = Beispiel
section-unlocked = Was das bringt
section-exercise = Übung
section-answer = Lösung
section-rules = So geht es
section-and-heading = { $section }: { $heading }
title-contents = { $count } Techniken
title-real-position = Ein echtes Rätsel
title-your-turn = Jetzt du
course-cell-names = Felder heißen nach Zeile und Spalte: { $example } ist Zeile { $row }, Spalte { $column }.{ $kind ->
        [box] { " " }Blöcke werden in Leserichtung gezählt.
       *[region] { "" }
    }
course-find = Finde dieses Muster: { $technique }. Was schließt es aus?
course-groundwork = Frühere Schritte haben einige Kandidaten entfernt.
course-item = { $number }. { $technique }.
way-first = Das Muster lässt sich nur auf zwei Arten füllen. Die eine: { $facts }.
way-second = Die andere: { $facts }.
way-first-removals = Das schließt die gestrichenen Kandidaten aus.
way-second-removals = Das schließt genau dieselben aus.
ways-agree = Eine der beiden Arten muss stimmen. Diese Kandidaten fallen also in jedem Fall weg.

## The rules, for a child

title-rules = Sudoku
rules-goal = Fülle jedes leere Kästchen. Du darfst { $digits } benutzen.
title-house = { $kind ->
        [row] Eine Zeile
        [column] Eine Spalte
        [region] Eine Region
        [window] Ein Fenster
        [diagonal] Eine Diagonale
       *[box] Ein Block
    }
rules-house = { $kind ->
        [row] Eine Zeile geht quer. Jede
        [column] Eine Spalte geht nach unten. Jede
        [region] Eine Region hat einen dicken Rand. Jede
        [window] Ein Fenster hat einen gepunkteten Rand. Jedes
        [diagonal] Eine Diagonale geht von Ecke zu Ecke. Jede
       *[box] Ein Block ist ein Päckchen aus Kästchen. Jeder
    } { house-kind } braucht { $digits }, und zwar je einmal.
title-clash = Nie doppelt!
rules-clash = { $kind ->
        [box] Dieser
        [window] Dieses
       *[other] Diese
    } { house-kind } hat schon { digit-indefinite }. Noch eine { $digit } darf nicht hinein.
rules-ask-digit = Schau auf die farbigen Kästchen. Welche Zahl fehlt?
rules-ask-place = { $kind ->
        [box] Dieser
        [window] Dieses
       *[other] Diese
    } { house-kind } braucht noch { digit-indefinite }. Wo ist dafür Platz?
title-first-digit = Es ist die { $digit }!
rules-only-digit = { $others } sind schon da. Für dieses Kästchen bleibt also nur die { $digit }.
rules-only-place = Eine eingekreiste { $digit } sperrt jedes Kästchen mit einem Kreuz. Also hat { $kind ->
        [box] dieser
        [window] dieses
       *[other] diese
    } { house-kind } nur noch ein Kästchen für die { $digit }.
title-done = Weiter so!
rules-done = Fülle ein Kästchen nach dem anderen. Am Ende kommen { $digits } pro { $kinds } einmal vor.

## Hints and replays

title-position = Dein Stand
title-mistakes = { $count } Fehler
title-unfinished = Unvollständig
title-question = Frage
title-guess = Ohne Begründung
title-wrong = Falsch
title-erased = Gelöscht
title-unproved = Unbewiesen
title-no-change = Keine Änderung
title-premises = Aus den Prämissen
title-singles = Mehrere Einer
title-combined = Mehrere Schritte in einem
counter-hint = Tipp
hint-position = Bisher ist nichts falsch. Noch leer: { cells-counted }.
hint-only-digit = Also muss { $cell } { $digit } sein: Keine andere Ziffer bleibt übrig.
hint-only-place = Also muss { $cell } { $digit } sein: In { $house } bleibt dafür kein anderer Platz.
mistake-clash = Die { $digit } in { $cell } ist falsch: Sie kollidiert mit { $clashes }.
mistakes-clashing = { $count ->
        [one] Die Ziffer in { $cells } ist falsch und kollidiert mit einer anderen.
       *[other] Die Ziffern in { $cells } sind falsch und kollidieren mit anderen.
    }
mistakes-hidden = { $count ->
        [one] Die Ziffer in { $cells } ist falsch, auch wenn noch nichts mit ihr kollidiert.
       *[other] Die Ziffern in { $cells } sind falsch, auch wenn noch nichts mit ihnen kollidiert.
    }
mistakes-breaking = { $count ->
        [one] Die Ziffer in { $cells } ist falsch
       *[other] Die Ziffern in { $cells } sind falsch
    }: Nichts passt mehr zu { $clues }.
mistakes-struck = In { $cells } wurde die richtige Ziffer gestrichen.
replay-wrong-digit = { $cell } ist nicht { $digit }.
replay-wrong-digits = Falsche Ziffern: { $cells }.
replay-wrong-strike = Der Schritt streicht { $marks }, was die Lösung aber braucht.
replay-erased = { $count ->
        [one] { $cells } wird geleert.
       *[other] { $cells } werden geleert.
    }
replay-no-change = Das Gitter zeigt schon alles, was dieser Schritt sagt.
replay-unproved = Der Schritt { $effects }. Das stimmt, aber ein Grund wurde nicht gefunden.
replay-premises-fail = Der Schritt { $effects }. Das stimmt, ließ sich aber nicht aus seinen Prämissen ableiten.
replay-premises-hold = Der Schritt { $effects }. Jeder Weg, seine Prämissen zu erfüllen, tut dasselbe.
replay-obscured = Der Schritt { $effects }. Das folgt, sobald die falschen Ziffern entfernt sind.
replay-own-text = Dort steht: „{ $text }“
replay-tally = Schritte: { $proved } bewiesen, { $unproved } unbewiesen und { $wrong } falsch.
replay-erasures = { $count ->
        [one] 1 Schritt löscht nur.
       *[other] { $count } Schritte löschen nur.
    }
replay-guesses = { $count ->
        [one] 1 weiterer Schritt stimmt, nennt aber keinen Grund.
       *[other] { $count } weitere Schritte stimmen, nennen aber keinen Grund.
    }
replay-solved = Das Rätsel ist gelöst.
replay-unfinished = Im Gitter ist nichts falsch. Noch leer: { cells-counted }.
verdict-guess = Der Zug stimmt. Unser Grund: { $title }
verdict-by = Bewiesen mit unserem Grund: { $title }
verdict = { $verdict ->
        [proved] Bewiesen
        [unproved] Unbewiesen
       *[wrong] Falsch
    }

## A sheet to print

sheet-title = Sudoku
sheet-answers = Lösungen
sheet-puzzle = Rätsel { $number }
sheet-exercise = Aufgabe { $number }
sheet-level = Stufe { $level }
sheet-rules = Pro { $kinds } kommt { $range } einmal vor.
sheet-page = Seite { $number } von { $total }
sheet-name = Name:

## Grades

grade = { $grade ->
        [beginner] sehr leicht
        [easy] leicht
        [medium] mittel
        [hard] schwer
       *[expert] sehr schwer
    }
grade-heading = { CAPITAL(grade) }
difficulty = Schwierigkeit: { $grade } ({ $whole },{ $tenths }).

## A book

book-of-one-grade = { $count } Rätsel: { $grade }
book-of-grades = { $count } Rätsel, von { $easiest } bis { $hardest }
book-contents = Inhalt
book-example = Ein Beispiel
book-puzzles = { $count ->
        [one] Rätsel { $first }
       *[other] Rätsel { $first }–{ $last }
    }
book-goal = Fülle jedes leere Feld.
book-box = Dicke Linien umranden die { $kind ->
        [region] Regionen
       *[box] Blöcke
    }.
book-advice = Jedes Rätsel hat genau eine Lösung, und du musst nie raten. Wenn du nicht weiterkommst, notiere mit Bleistift in jedem leeren Feld die Ziffern, die dort noch stehen können, und streiche sie nach und nach. Die Rätsel werden im Lauf des Buches schwerer.
book-next-page = Die nächste Seite beginnt das Rätsel unten und zeigt die Wege, eine Ziffer zu finden.
book-answer-on = Lösung: Seite { $page }
book-puzzle-on = Seite { $page }

## The key

key-given = Vorgegeben
key-wrong = Falsche Ziffer
key-clash = Kollidiert damit
key-struck-wrongly = Richtige Ziffer gestrichen
key-level = { $level ->
        [1] Einzige Ziffer
        [2] Einziger Platz { $kinds ->
            [Block] im Block
           *[other] in { $kinds }
        }
        [3] Einziger Platz in { $kinds }
        [4] Schnitt oder Gruppe
        [5] Muster
        [6] Kette oder Mengen
       *[7] Zwangskette
    }
key-level-with-clues = { $level ->
        [4] Hinweis oder Gruppe
       *[5] Summe oder Muster
    }
key-just-filled = gerade gefüllt
key-supposed = angenommen
key-true = wahr
key-possible = noch möglich
key-case = Fall { $case }
key-false = ausgeschlossen
key-false-in-case = in diesem Fall ausgeschlossen
key-removed-earlier = zuvor gestrichen
key-pattern = Muster
key-strong = eines stimmt
key-weak = nicht beide
key-sees = sieht: gemeinsam in { $kinds }
key-sees-by-any-rule = sieht: nicht beide, nach einer Regel
key-together = beide oder keines
key-used-up = hier verbraucht
key-used-up-but-for-the-fin = verbraucht, außer die Flosse stimmt
key-arms = Zeile und Spalte { $kind ->
        [region] der Region
       *[box] des Blocks
    }
key-forces = führt zu
key-contradiction = unmöglich

## Documents

caption-line = { $counter }. { $heading }. { $sentence }
caption-counter-beat = { $step }, Teil { $beat }
bookmark = Schritt { $number }: { $heading }
slide-title = { $part ->
        [question] { $counter }, Frage: { $heading }
        [reason] { $counter }, Grund: { $heading }
       *[whole] { $counter }: { $heading }
    }
slide-title-titled = { $title }. { $slide }
slide-key = Legende: { $labels }
text-start = Schritt 0, Start: { cells-counted } zu füllen.
text-step = Schritt { $number }, { $heading }: { $sentence }
text-step-judged = Schritt { $number }, { $heading } ({ $verdict }): { $sentence }
text-closing = { $heading }. { $sentence }
text-folded = Schritte { $first } bis { $last }, Einer: { $sentence }
text-stuck = Festgefahren: Die gewählten Strategien finden nichts mehr. Noch leer: { cells-counted }.
text-candidates = Die Kandidaten vor diesem Schritt:
text-line-name = { $kind ->
        [row] z{ $number }
       *[column] s{ $number }
    }

## The player

player-controls = Player
player-back = Zurück
player-next = Weiter
player-play = Start
player-pause = Pause
player-frame = Bild
player-speed = Tempo
player-link = Link
player-link-hint = Link zu diesem Bild kopieren
player-copied = Kopiert
player-not-copied = Adresse kopieren
player-hard = Schwer
player-previous-hard = Schwer: voriger Schritt
player-next-hard = Schwer: nächster Schritt
player-parts = Teile
player-parts-hint = Diesen Schritt in seine Teile zerlegen
player-undrawn = Dieser Schritt hat zu viele Teile, um jeden zu zeichnen. Das Gitter zeigt den ersten.
player-steps = Schritte
player-step = { $step }. { $heading }
player-steps-folded = { $first }–{ $last }. { $heading }
player-hard-step = { $step }. { $heading } ★ Stufe { $level }
player-explanation = Erklärung
player-key = Legende
player-board = Das Gitter, nach Zeile und Spalte
player-empty = leer
player-candidates = leer, Kandidaten { $digits }
player-marked = markiert
player-marked-digits = markiert: { $digits }
player-struck = gestrichen: { $digits }
player-key-left = Pfeil nach links
player-key-right = Pfeil nach rechts

## Speech

spoken-cell = { $row }, { house }
spoken-cells = { $earlier }; { $next }
spoken-links = { $earlier }; { $next }
spoken-heading = { $heading }.
spoken-term = { $heading }, auch { $term } genannt.
spoken-lesson-use = { $technique } { $count ->
        [one] einmal
       *[other] { $count } Mal
    }
spoken-cases-leave-one = Nur Fall { $case } ist möglich. Also: { $outcome }.
spoken-link-number = Glied { $number }:
spoken-fact-by-house = { $fact }, der einzige Platz in { $house }
spoken-outcome-place = In { $house } bleibt für die { $digit } nur { $cell }.
spoken-introduction =
    { $givens ->
        [one] 1 Ziffer ist
       *[other] { $givens } Ziffern sind
    } vorgegeben, { cells-counted } leer. Pro { $kinds } kommt { $range } einmal vor.
