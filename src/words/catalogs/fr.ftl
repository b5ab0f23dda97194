### French, model-written. en.ftl has the notes on each message.
### Houses and marks bring their article, so nothing puts "de" or "à" before them. Clauses follow a colon
### rather than "que", which would need elision and the subjunctive. The space before a colon does not break.

language-tag = fr

## Names and lists

row-name = { $number }
column-name = { $number }
cell = L{ $row }C{ $column }
house = { $kind ->
        [row] la ligne { $number }
        [column] la colonne { $number }
        [region] la région { $number }
        [window] la fenêtre { $number }
        [diagonal] { $number ->
            [1] la diagonale descendante
           *[2] la diagonale montante
        }
       *[box] le bloc { $number }
    }
house-kind = { $kind ->
        [row] ligne
        [column] colonne
        [region] région
        [window] fenêtre
        [diagonal] diagonale
       *[box] bloc
    }
lines = { $kind ->
        [row] les lignes { $numbers }
       *[column] les colonnes { $numbers }
    }
digit-indefinite = un { $digit }
marks = les candidats { $digits } en { $cells }
marks-of-a-digit = { $count ->
        [one] le
       *[other] les
    } { $digit } en { $cells }
digit-plural = { $digit }
number-in-words = { $count ->
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
       *[other] { $count }
    }
marks-counted = { $count ->
        [one] un candidat
       *[other] { number-in-words } candidats
    }
marks-that-matter = { number-in-words } candidats utiles ici
cells-counted = { $count } { $count ->
        [one] case
       *[other] cases
    }
steps-counted = { $count } { $count ->
        [one] étape
       *[other] étapes
    }
sentence = { CAPITAL($clause) }.
list-comma = { ", " }
list-and = { " et " }
list-or = { " ou " }
list-clause = { ", " }
list-last-clause = { ", et " }
list-sentence = { " " }

## Singles

naked-single = { $cell } vaut { $digit } : tous les autres chiffres sont déjà dans { $houses }.
naked-single-struck = { $cell } vaut { $digit } : tous ses autres candidats ont déjà été éliminés.
naked-single-both =
    { $cell } vaut { $digit } : { $count ->
        [one] son { $struck } a déjà été éliminé
       *[other] ses candidats { $struck } ont déjà été éliminés
    }, et tous les autres chiffres sont dans { $houses }.
hidden-single-last = Il manque { digit-indefinite } dans { $house }, et { $cell } est sa seule case vide.
hidden-single =
    Il manque { digit-indefinite } dans { $house }. { $count ->
        [one] Le { $digit } en { $blockers } exclut
       *[other] Les { digit-plural } en { $blockers } excluent
    } les autres cases vides, donc il va en { $cell }.
hidden-single-struck =
    Il manque { digit-indefinite } dans { $house }. Le { $digit } a déjà été éliminé en { $struck }, donc il va en { $cell }.
hidden-single-both =
    Il manque { digit-indefinite } dans { $house }. Le { $digit } a déjà été éliminé en { $struck }, et { $count ->
        [one] le { $digit } en { $blockers } exclut
       *[other] les { digit-plural } en { $blockers } excluent
    } le reste, donc il va en { $cell }.

## Arguments: what is, and what is not

fact-is = { $cells } vaut { $digits }
fact-is-not = { $cell } ne vaut pas { $digits }
fact-nowhere = il n’y a pas de { $digits } en { $cells }
fact-house-has = { $house } a son { $digit } en { $cells }
fact-house-places = dans { $house }, { $cells } vaut { $digit }
fact-by-house = { $fact } (par { $house })
fact-either = soit { $one }, soit { $other }
fact-cell-left = { $cell } ne peut valoir que { $digits }
fact-house-left = { $house } n’a plus que { $cells } pour son { $digit }
fact-cell-empty = { $cell } n’a plus aucun chiffre
fact-house-empty = { $house } n’a plus de place pour { digit-indefinite }
contradiction = { $outcome }. C’est impossible

## Arguments: why options are lost

loss-therefore = { CAPITAL($losses) }, donc { $outcome }.
loss-shared = { $cells } { $count ->
        [one] partage
       *[other] partagent
    } { $houses }
loss-filled = { $cell } est prise par le { $digit }
loss-shown = { $marks } { $count ->
        [one] est exclu
       *[other] sont exclus
    }
loss-by = { $causes } { $count ->
        [one] exclut
       *[other] excluent
    } le reste
loss-of-the-rest = le reste est exclu

## Arguments: what is ruled out

strike = { $order ->
        [further] Cela exclut aussi
       *[first] Cela exclut
    } { $what }.
struck-across =
    { marks-of-a-digit }, qui { $count ->
        [one] partage
       *[other] partagent
    } { $houses }
shared-house = { $house } avec { $source }
shared-house-with-each = { $kinds } avec chacun de ces { digit-plural }
source-group = { $count ->
        [2] les deux
       *[other] toutes ces cases
    }
source-in-set = { $count ->
        [one] { $cells }, leur seule place pour { digit-indefinite }
       *[other] tous les { digit-plural } de ces cases
    }
struck-in-cell = { $marks }, car une case n’a qu’un chiffre
struck-in-sight = { $marks }, qui le { $count ->
        [one] voit
       *[other] voient
    }
struck-elsewhere = { $marks }, ailleurs dans { $houses }
struck-crowded = { $marks }, faute de place
struck-all-crowded = tout autre chiffre de ces cases, faute de place
struck-all-elsewhere = tout autre { $digits } dans { $houses }
struck-by-house = Dans les autres cases, { $groups }.
struck-in-house = { $house } perd { $digits }
removed-in-all = En tout, cela élimine { $marks }.
strike-recap = cela exclut { $marks }
strike-recap-with-cause = { $cause }, ce qui exclut { $marks }

## Arguments: counting

count-cells = { $cells } n’admettent que { $digits } : { number-in-words } chiffres pour { number-in-words } cases dans { $house }, donc chacun y est utilisé.
count-cells-apart =
    Ces { number-in-words } cases portent donc { number-in-words } chiffres différents. Elles n’admettent que { $digits }, donc
    chacun y sert.
count-cells-short = Ces { number-in-words } cases n’admettent que { $digits }, donc chacun y est utilisé.
count-cells-supposed = Prenons cette case, quelle qu’elle soit, avec { $cells }. Elles n’admettent que { $digits } : { number-in-words } chiffres pour { number-in-words } cases dans { $house }, donc tous y sont.
count-cells-recap = { $cells } n’ont plus que { $digits }, et les prennent
count-cells-supposed-recap = avec { $cells }, cette case prend les chiffres { $digits }
count-too-few = { $cells } n’ont plus que { number-in-words } candidats différents, trop peu pour les remplir
count-digits =
    Il manque { $digits } dans { $house }, qui n’a de place pour eux qu’en { $cells }. Ils remplissent donc ces
    { number-in-words } cases.
count-digits-recap = dans { $house }, { $digits } remplissent { $cells }
count-lines-places = { CAPITAL($bases) } ont chacune besoin d’{ digit-indefinite }, et n’ont de place pour lui que dans { $covers }.
count-lines-places-recap = { $bases } ont leurs { digit-plural } dans { $covers }
count-lines =
    Deux de ces { $kind ->
        [row] colonnes
       *[column] lignes
    } ne peuvent pas avoir leur { $digit } dans la même { house-kind }. Ensemble, elles prennent donc tous les { digit-plural } dans { $covers }.
those-lines = ces { $kind ->
        [row] lignes
       *[column] colonnes
    }
count-lines-recap = { $bases } prennent tous les { digit-plural } dans { $covers }

## Arguments: cases and suppositions

goal = Le but : exclure { $marks }.
plan-refute = Le plan : suivre l’hypothèse « { $fact } » jusqu’à une impossibilité.
link = { $number } { $text }
link-number = #{ $number }
split-in-two = Il y a deux cas : { $clause }.
split-cell = { $cell } n’a que les candidats { $digits }. Essayons-les tour à tour.
split-house = { CAPITAL($house) } n’a plus que { $cells } pour son { $digit }. { $grouped ->
        [yes] Séparons-les en deux cas.
       *[no] Essayons-les tour à tour.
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
case = Cas { $case }. Hypothèse : { $fact }.
case-recap = cas { $case } : { $fact }
case-outcome = en tout, ce cas exclut { $marks }
cases-exhaust = L’un des deux cas est forcément vrai.
cases-agree = { $count ->
        [2] Dans les deux cas
       *[other] Dans tous les cas
    }, { $outcome }.
cases-remove = on peut éliminer { $marks }
cases-leave-one = Seul le cas { $case } est possible, donc { $outcome }.
cases-leave-several = Dans chaque cas possible, { $outcome }.
suppose = Hypothèse : { $fact }.
suppose-recap = hypothèse : { $fact }
suppose-for-cell = Pour cerner { $cell }, faisons un essai. Hypothèse de plus : { $fact }.
suppose-for-house = Pour cerner le { $digit } dans { $house }, faisons un essai. Hypothèse de plus : { $fact }.
test-recap = essai : { $fact }
refuted = L’hypothèse « { $fact } » mène à une impossibilité. Donc { $denial }.
refuted-within = L’essai « { $fact } » mène à une impossibilité. Donc, toujours sous l’hypothèse « { $outer } », { $denial }.
refuted-recap = donc { $fact }
refuted-within-recap = d’après un essai, { $fact }

## Arguments: patterns

overlap = { CAPITAL($house) } a son { $digit } en { $cells }, donc dans { $second }.
naked-subset = { $cells } n’admettent que { $digits } : { number-in-words } chiffres pour { number-in-words } cases. Elles les prennent donc dans { $houses }.
x-wing = { CAPITAL($bases) } ont chacune deux places pour { digit-indefinite }, sans pouvoir partager une { house-kind }. C’est donc { $one }, ou { $other }.
x-wing-covers = Dans les deux cas, { $covers } ont leurs { digit-plural }.
fish = { CAPITAL($bases) } ont chacune besoin d’{ digit-indefinite }, et { $places } sont toutes dans { $covers }. Chacune prend une autre { house-kind }, donc toutes sont prises.
fish-places = leurs places
finned-fish = { CAPITAL($bases) } ont leurs { digit-plural } dans { $covers }, ou dans la nageoire, { $fins }.
finned-fish-cases = Soit la nageoire vaut { $digit }, soit chaque { $kind ->
        [row] colonne occupe une de ces lignes
       *[column] ligne occupe une de ces colonnes
    }, où aucun autre { $digit } ne va.
finned-fish-seen = la nageoire depuis une telle { house-kind }
fins = { CAPITAL($bases) } ont chacune besoin d’{ digit-indefinite }. À part { $fins }, toutes leurs places pour lui sont dans { $covers }.
fins-recap = { $bases } ont leurs { digit-plural } dans { $covers }, ou bien en { $fins }
two-links = { CAPITAL($houses) } ont chacune deux places pour { digit-indefinite }.
two-links-joint = { $inner } partagent { $house }, donc l’une ne vaut pas { $digit }. Alors { $ends } vaut { $digit }.
coloring = Chaque trait plein joint les deux seules places pour { digit-indefinite } en { $kinds }. Les { digit-plural } sont donc en { $one }, ou bien en { $other }.
coloring-seen = les deux couleurs
coloring-clash = { $cells } se voient, donc leur couleur n’a aucun { $digit }.
loop-one-way = Dans un sens de la boucle : { $facts }.
loop-other-way = Dans l’autre : { $facts }.
set-with-cells = { $set } ({ $cells })
sets-lack-one = { CAPITAL($sets) } : chacun n’a qu’un chiffre de trop.
sets-contested = { $digit } dans { $house }
sets-compete = Ils ne peuvent pas avoir tous deux leur { $contested }.
sets-in-a-pair = Un seul peut avoir son { $contested }. L’autre doit alors prendre son { $digit }.
sets-in-a-row = L’ensemble 2 prend donc son { $first }, que perd l’{ $one }, ou son { $second }, que perd l’{ $other }. L’ensemble qui le perd doit prendre son { $digit }.
sets-seen = tous leurs { digit-plural }
sets-spare-one = Chaque ensemble encadré a un chiffre de plus que de cases : il n’en perd qu’un.
sets-spare-one-recap = chaque ensemble ne perd qu’un chiffre
sets-both-locked = Aucun ne peut perdre les deux : chacun en prend un, et tous ses autres chiffres.
sue-de-coq = Regardons { $cells }, qui sont dans { $line } ou { $box }.
sue-de-coq-recap = les cases sont { $cells }
sue-de-coq-count = { $cells } ont { number-in-words } chiffres pour { number-in-words } cases.
sue-de-coq-all-used = Tous y sont donc.
sue-de-coq-no-repeats =
    Parmi ces cases, on ne trouve { $line_digits } que dans { $line }, et { $box_digits } que dans { $box }. Aucun chiffre
    ne peut donc s’y répéter.
sue-de-coq-no-repeats-recap = aucun chiffre ne peut s’y répéter
rectangle =
    { $corners } forment un rectangle sur deux lignes, deux colonnes et deux { $kind ->
        [region] régions
       *[box] blocs
    }. En { $floor }, seuls { $digits } sont possibles.
rectangle-recap = dans un rectangle de quatre cases, seuls { $digits } sont possibles en { $floor }
rectangle-roof-full =
    { CAPITAL($house) } n’a plus que { $cells } pour son { $digit }. Donc l’une vaut { $other }, l’autre vaut
    { $digit }, et aucune ne vaut autre chose.
rectangle-roof-full-recap = l’autre vaut { $digit }, car { $house } n’a pas d’autre place pour lui
rectangle-swap = Les coins ne portent alors que { $digits }. Échanger { $one } contre { $other } n’enfreint aucune règle, or une bonne grille n’a qu’une solution.
filling-one = un remplissage
filling-other = l’autre
rectangle-two-ways = Échanger { $one } contre { $other } laisse les mêmes chiffres dans chaque { $kinds }, or une bonne grille n’a qu’une solution.
rectangle-if = Si { $fact }, les coins ne portent que { $digits }.
rectangle-without = Sans { $extras }, les coins ne portent que { $digits }.
rectangle-if-roof = Dans { $house }, { $cells } vaut { $digit }. Si l’autre vaut { $other }, les coins ne portent que { $digits }.
rectangle-if-opposite = { CAPITAL($houses) } ont leurs { digit-plural } dans les coins. Si { $cells } vaut { $digit }, l’autre aussi, et les autres coins valent { $other }.
rectangle-if-corner = { CAPITAL($houses) } ont leurs { digit-plural } dans les coins. Si { $fact }, alors { $beside } valent { $digit }, et { $opposite } vaut { $other }.
rectangle-subset = Donc { $fact }. Avec { $cells }, cela prend { $digits } dans { $house }.
rectangle-swap-recap = les coins pourraient échanger { $digits }, ce qui donnerait une deuxième solution
bug = Chaque case vide a deux candidats, sauf { $cell }, qui a { $digits }.
bug-recap = seule { $cell } a trois candidats
bug-paired =
    Alors le { $digit } en { $cell } est exclu. Chaque case vide a maintenant deux candidats, et chaque { $kinds } a deux places pour chaque chiffre manquant.
bug-paired-recap = chaque case vide a deux candidats, et un chiffre manquant a deux places dans chaque { $kinds }
bug-swap =
    Prenons une solution, et donnons à chaque case vide son autre candidat. Chaque chiffre passe à son autre place dans chaque { $kinds },
    donc il y figure toujours une fois.
bug-swap-recap = chaque case pourrait prendre son autre candidat
bug-second-solution = Ce serait une deuxième solution, or une bonne grille n’en a qu’une.
bug-second-solution-recap = il y aurait une deuxième solution
bug-without = Sans { $third }, chaque case vide a deux candidats, et chaque chiffre manquant { $places } par { $kinds }.
bug-places = deux places
bug-twin = Donner à chaque case son autre candidat ferait une deuxième solution, or une bonne grille n’en a qu’une.

## The parts of a pattern, as they are labelled on the board

part-pivot = pivot
part-wing = aile
part-twin = jumelle
part-empty-rectangle = sans { $digit }
part-set = ensemble { $number } : { $digits }
key-fin = nageoire
key-set = ensemble { $number }

## What to look for: one general rule for each technique

look-for = À chercher :
look-naked-single = Une case où un seul chiffre peut encore aller.
look-hidden-single = Un chiffre qui n’a plus qu’une place dans { $kind ->
        [box] un
       *[other] une
    } { house-kind }.
look-pointing = { $kind ->
        [box] Un
       *[other] Une
    } { house-kind } dont les places pour un chiffre sont toutes sur une ligne ou une colonne. Le reste de celle-ci le perd.
look-claiming = Une ligne ou une colonne dont les places pour un chiffre sont toutes dans { $kind ->
        [box] un
       *[other] une
    } { house-kind }. Ses autres cases le perdent.
look-overlap = { $kind ->
        [box] Un
       *[other] Une
    } { house-kind } dont une case extérieure voit toutes les places pour un chiffre.
look-naked-subset = { CAPITAL(number-in-words) } cases de même { $kinds } qui n’ont en tout que { number-in-words } chiffres. Les autres cases les perdent.
look-hidden-subset = { CAPITAL(number-in-words) } chiffres qui, en { $kinds }, ne vont que dans les { number-in-words } mêmes cases. Ces cases perdent les autres.
look-fish = { CAPITAL(number-in-words) } { $kind ->
        [row] lignes
       *[column] colonnes
    } dont les places pour un chiffre sont dans les { number-in-words } mêmes { $kind ->
        [row] colonnes
       *[column] lignes
    }. Le reste de celles-ci le perd.
look-finned-fish = { CAPITAL(number-in-words) } { $kind ->
        [row] lignes
       *[column] colonnes
    } dont les places pour un chiffre sont dans les { number-in-words } mêmes { $kind ->
        [row] colonnes
       *[column] lignes
    }, sauf une nageoire : des places en plus dans un { $form ->
        [sashimi] bloc. Dans ce bloc, le reste de ces rangées le perd. Dans un sashimi, sa rangée n’a qu’une autre place.
       *[finned] bloc. Dans ce bloc, le reste de ces rangées le perd.
    }
look-skyscraper = Deux lignes ou deux colonnes qui n’ont que deux places pour un chiffre. Deux places sont alignées. Ce qui voit les deux autres le perd.
look-two-string-kite = Une ligne et une colonne qui n’ont que deux places pour un chiffre. Une place de chacune est dans { $kind ->
        [box] le
       *[region] la
    } même { house-kind }. Ce qui voit les deux bouts libres le perd.
look-empty-rectangle = { $kind ->
        [box] Un
       *[region] Une
    } { house-kind } où un chiffre ne va que sur une ligne et une colonne, et une { $line ->
        [row] ligne à deux places, dont une sur cette colonne. De l’autre, rejoignez la première ligne à la verticale :
       *[column] colonne à deux places, dont une sur cette ligne. De l’autre, rejoignez la première colonne à l’horizontale :
    } cette case le perd.
look-xy-wing = Un pivot à deux chiffres qui voit deux ailes à deux chiffres. Chacune a un chiffre différent du pivot, et le même troisième. Ce qui voit les deux ailes le perd.
look-xyz-wing = Un pivot à trois chiffres qui voit deux ailes, chacune avec deux d’entre eux. Un chiffre est dans les trois cases. Ce qui voit les trois le perd.
look-w-wing = Des jumelles aux deux mêmes chiffres. L’un n’a que deux places en { $kinds }, et chacune voit une jumelle différente. Ce qui voit les deux perd l’autre.
look-unique-rectangle = Un rectangle sur deux { $kind ->
        [region] régions
       *[box] blocs
    } dont les coins partagent deux chiffres. { $number ->
        [1] Un seul coin en a d’autres, et perd les deux communs.
        [2] Deux coins d’un côté ont le même troisième, et l’un doit le prendre.
        [3] Les chiffres en plus d’un côté valent une case d’une paire ou d’un triplet.
        [4] Du côté qui en a plus, l’un des deux n’a pas d’autre place.
        [5] Le seul chiffre en plus est dans des coins opposés, et l’un doit le prendre.
       *[6] Deux coins opposés n’en ont pas d’autres, et un chiffre n’a pas d’autre place sur deux côtés parallèles. Les autres coins le perdent.
    }
look-hidden-rectangle = Un rectangle sur deux { $kind ->
        [region] régions
       *[box] blocs
    }, dont un coin n’a que deux chiffres. Sur la ligne et la colonne du coin opposé, l’un d’eux ne va que dans les coins. Ce coin opposé perd l’autre.
look-bug-plus-one = Deux candidats dans chaque case vide, une impasse appelée BUG, sauf une case qui en a trois. Elle prend le chiffre qui a trois places sur sa ligne.
look-simple-coloring = Un chiffre qui n’a que deux places en { $kinds }. Donnez-leur des couleurs opposées, et continuez depuis chacune. L’une est vraie : ce qui voit les deux perd le chiffre.
look-chain = { $family ->
        [x] Des paires qui sont les deux seules places d’un chiffre, dont chacune voit la suivante. Ce qui voit les deux bouts de la chaîne le perd.
        [xy] Des cases à deux chiffres, dont chacune force la suivante. Le même chiffre reste aux deux bouts. Ce qui voit les deux le perd.
       *[alternating] Une chaîne d’alternatives : deux chiffres d’une case, ou deux groupes de places. Chacune force la suivante. Ce que les deux bouts excluent est faux.
    }
look-loop = { $family ->
        [x] Des paires qui sont les deux seules places d’un chiffre, et qui se voient en boucle.
        [xy] Des cases à deux chiffres qui se forcent en boucle.
       *[alternating] Une boucle d’alternatives : les deux chiffres d’une case, ou les deux places d’un chiffre.
    }
look-sue-de-coq = Des cases d’une rangée et d’{ $kind ->
        [box] un
       *[region] une
    } { house-kind }, avec autant de chiffres que de cases. Chaque chiffre reste dans l’un des deux, dont les autres cases le perdent.
look-als-xz = Deux ensembles presque fermés (ALS) : des cases de même { $kinds } avec un chiffre de trop. { $count ->
        [1] Un chiffre ne peut aller que dans l’un. Ce qui voit toutes les places d’un autre dans les deux le perd.
       *[other] Deux chiffres ne peuvent aller chacun que dans l’un. Aucun n’est alors de trop.
    }
look-als-xy-wing = Trois ensembles presque fermés (ALS) : des cases de même { $kinds } avec un chiffre de trop. Celui du milieu dispute un chiffre à chaque bout. Ce qui voit toutes les places d’un troisième dans les deux le perd.
look-forcing-chain = { $form ->
        [cases] Une case à deux ou trois chiffres, ou un chiffre à deux ou trois places. Suivez chaque cas : ce que tous excluent est faux.
       *[contradiction] Un candidat qui ne laisserait qu’un choix à d’autres cases ou chiffres. Suivez-le : s’il enfreint une règle, il est faux.
    }
look-nested-forcing-chain = Une chaîne forcée qui bloque. Supposez-y un autre candidat : s’il enfreint une règle, barrez-le et continuez.

## A step in brief

brief-case = Si { $fact } : { $clauses }.
brief-case-fails = Mais alors { $clause }.
brief-case-summary = Si { $fact }, { $count } maillons suivent. À la fin, { $clause }.
brief-case-nested = Si { $fact }, la chaîne passe par { $count ->
        [one] un autre test
       *[other] { $count } autres tests
    }. À la fin, { $clause }.
ending-sees = { $cells } { $count ->
        [one] voit { $what }, donc ne vaut pas { $digit }.
       *[other] voient { $what }, donc ne valent pas { $digit }.
    }
ending-each = { CAPITAL($facts) }. Chaque cas exclut { $marks }.
ending-holds-or-sees = { $cell } vaut { $other } ou voit ce { $seen }, donc ne vaut pas { $digit }.
ending-either-way = Les deux cas excluent { $marks }.
outcome-digit = Dès lors, { $cell } vaut { $digit }.
outcome-place = Dès lors, { $cell } vaut { $digit } (par { $house }).
brief-removals = Cela exclut { $marks }.
brief-effects = Un long raisonnement { $effects }.
effect-places = place le { $digit } en { $cell }
effect-fills = remplit { $cells }
effect-removes = exclut { $marks }

## Variants: the rules

rule-of-a-clue = { $form ->
        [cage] Les chiffres d’une cage en pointillés sont différents et ont pour somme son petit nombre.
        [region] Les chiffres d’une zone en pointillés sans nombre sont différents.
        [thermometer] Les chiffres croissent le long d’un thermomètre, depuis son réservoir.
        [arrow] Les chiffres d’une flèche ont pour somme le nombre de son cercle.
        [little-killer] Un nombre à l’extérieur est la somme de la diagonale qu’il désigne.
        [x] Les chiffres séparés par un X font 10.
        [v] Les chiffres séparés par un V font 5.
        [white-dot] Les chiffres séparés par un point blanc diffèrent de 1.
        [black-dot] De part et d’autre d’un point noir, un chiffre est le double de l’autre.
        [numbered-dot] Si un point porte un nombre, c’est lui la différence ou le rapport.
        [odd] Un chiffre sur un disque gris est impair.
        [even] Un chiffre sur un carré gris est pair.
        [whisper] Sur un trait murmure, étroit, deux voisins diffèrent d’au moins { $value }.
        [renban] Un trait renban, large, porte des chiffres consécutifs dans un ordre quelconque.
        [palindrome] Un trait palindrome, gris, se lit de même dans les deux sens.
        [between] Les chiffres d’un trait entre deux cercles sont compris entre ceux des cercles.
       *[quadruple] Les chiffres d’un cercle posé sur un coin figurent dans les quatre cases qui l’entourent.
    }
rule-global = { $rule ->
        [anti-knight] Aucun chiffre ne se répète à un saut de cavalier.
        [anti-king] Aucun chiffre ne se répète dans des cases qui se touchent par un coin.
        [non-consecutive] Deux chiffres qui partagent un côté sans point ne sont pas consécutifs.
        [no-other-doubles] Aucun chiffre ne partage un côté sans point avec son double.
       *[no-other-xv] Deux chiffres qui partagent un côté sans X ni V ne font ni 5 ni 10.
    }

## Variants: steps

bond = { $kind ->
        [cage] une cage
        [renban] un trait renban
        [anti-knight] un saut de cavalier
        [anti-king] un coin
       *[edge] un côté
    }
struck-beside = { $marks }, par la règle des voisins
naked-single-by-candidates = { $cell } vaut { $digit } : c’est son dernier candidat.
hidden-single-by-candidates = Il manque { digit-indefinite } dans { $house }, et seule { $cell } a encore ce candidat.
title-clue = { $kind ->
        [cage] Combinaisons d’une cage
        [thermometer] Bornes du thermomètre
        [arrow] Bornes de la flèche
        [little-killer] Somme en diagonale
        [xv] Paires XV
        [white-dot] Paires du point blanc
        [black-dot] Paires du point noir
        [odd] Case impaire
        [even] Case paire
        [whisper] Trait murmure
        [renban] Trait renban
        [palindrome] Trait palindrome
        [between] Trait entre-deux
       *[quadruple] Quadruplet
    }
look-clue = { $kind ->
        [cage] Une cage que peu de groupes de chiffres différents remplissent. Un candidat qui n’entre dans aucun est faux.
        [thermometer] Un thermomètre : chaque case doit laisser la place à des chiffres plus petits avant et plus grands après.
        [arrow] Une flèche dont la plus petite somme approche le maximum de son cercle, ou qui admet peu de sommes.
        [little-killer] Une diagonale dont la somme est proche du minimum ou du maximum de ses cases.
        [xv] Un X ou un V avec un candidat dont le partenaire manque de l’autre côté.
        [white-dot] Un point blanc avec un candidat dont le partenaire manque de l’autre côté.
        [black-dot] Un point noir avec un candidat dont le partenaire manque de l’autre côté.
        [odd] Un disque gris qui a encore des candidats pairs.
        [even] Un carré gris qui a encore des candidats impairs.
        [whisper] Un candidat d’un trait murmure sans chiffre assez éloigné dans une case voisine.
        [renban] Un trait renban que peu de suites remplissent. Un candidat qui n’entre dans aucune est faux.
        [palindrome] Un candidat d’un trait palindrome qui manque dans la case symétrique.
        [between] Un trait dont les chiffres demandent un plus petit dans un cercle et un plus grand dans l’autre.
       *[quadruple] Un cercle dont les chiffres ont besoin de la place des quatre cases qui l’entourent.
    }
title-held-digit = Un chiffre obligé
title-last-in-cage = Dernière case d’une cage
look-last-in-cage = Une cage qui n’a qu’une case vide. Celle-ci prend le reste de la somme.
cage-last-cell = { CAPITAL($clue) } a une seule case vide, qui doit valoir { $arithmetic }.
cage-leaves-one-digit = Cela exclut tout autre chiffre en { $cell }.
title-further-rule = Une règle de plus
look-held-digit = Un chiffre présent dans toutes les façons de remplir un indice. Ce qui y voit toutes ses places le perd.
title-neighbors = Voisins interdits
look-neighbors = Les rares chiffres d’une case, ou places d’un chiffre, qui interdisent tous le même candidat à côté.
title-sum = Règle de { $total } : { $side ->
        [innies] dedans
        [outies] dehors
       *[both] dedans et dehors
    }
look-sum = Chaque ligne, colonne ou bloc fait { $total }. { $side ->
        [innies] En retirant les cages intérieures, on connaît la somme des cases restantes.
        [outies] Si des cages les couvrent et dépassent, on connaît la somme de ce qui dépasse.
       *[both] En retirant des cages, on connaît ce qui reste dedans moins ce qui dépasse.
    }
look-chain-of-clues = Un candidat qui force beaucoup. On le suppose, puis on suit les singletons et les indices. Si une case, un chiffre ou un indice n’a plus d’issue, il était faux.
ask-clue = Que peut-on exclure avec { $clue } ?
ask-sum = Que révèle la somme pour { $houses } ?
clue-name = { $form ->
        [cage] la cage de { $value }
        [region] la zone en pointillés
        [thermometer] le thermomètre
        [arrow] la flèche
        [little-killer] la diagonale de { $value }
        [x] le X
        [v] le V
        [white-dot] le point blanc
        [black-dot] le point noir
        [odd] le disque gris
        [even] le carré gris
        [whisper] le trait murmure
        [renban] le trait renban
        [palindrome] le trait palindrome
        [between] le trait entre-deux
       *[quadruple] le cercle
    } en { $cell }
clue-demand = { CAPITAL($clue) } { $form ->
        [cage] demande des chiffres différents qui font cette somme
        [region] demande des chiffres différents
        [thermometer] croît depuis son réservoir
        [arrow] a pour somme son cercle
        [little-killer] demande cette somme
        [x] relie des chiffres qui font 10
        [v] relie des chiffres qui font 5
        [white-dot] relie des chiffres distants de { $value }
        [black-dot] relie un chiffre et son produit par { $value }
        [odd] demande un chiffre impair
        [even] demande un chiffre pair
        [whisper] demande des voisins distants d’au moins { $value }
        [renban] demande des chiffres consécutifs
        [palindrome] se lit de même dans les deux sens
        [between] demande des chiffres entre ceux de ses cercles
       *[quadruple] doit être entouré de { $digits }
    }.
clue-it = cela
clue-ways = { CAPITAL($clue) } ne peut être que { $ways }.
clue-range = { CAPITAL($clue) } vaut au moins { $lowest } et au plus { $highest }.
clue-bounds = { CAPITAL($clue) } ne peut faire que de { $lowest } à { $highest }.
clue-total = { CAPITAL($clue) } doit faire { $total }.
clue-no-partner = { $cell } n’a pas de partenaire pour { $marks }
cell-to-cell = { $first }–{ $last }
clue-holds = Donc { $cells } vaut { $digit }.
clue-rules-out = Cela exclut { $marks }.
clue-rules-out-by-places = Répartir les chiffres dans les cases exclut { $marks }.
clue-held-rules-out = Cela exclut { $marks }, en vue de chacune.
clue-link = { $clue } exclut { $marks }
clue-broken = rien ne convient pour { $clue }
clue-now = Or maintenant { $facts }. C’est impossible.
clue-no-way = Rien de ce qui reste ne convient. C’est impossible.
sum-plus = { $one } + { $other }
sum-minus = { $one } − { $other }
sum-worked-out = { $houses } { $count ->
        [one] fait
       *[other] font
    } { $total }. Avec { $placed ->
        [0] les sommes des cages
       *[other] les cages et les chiffres placés
    }, { $cells } = { $arithmetic }
sum-stated = d’après la somme pour { $houses }, { $cells } = { $arithmetic }
sum-name = la somme pour { $houses }
sum-must-hold = { CAPITAL($sum) } doit tomber juste.
sum-of-one = D’après cette somme, { $cell } ne peut valoir que { $value }.
sum-leaves-one-digit = Cette somme exclut tout autre chiffre en { $cell }.
sum-ways = Cette somme de { $value } ne peut être que { $ways }.
sum-out-of-reach = { $count ->
        [one] Un candidat rend
       *[other] Certains candidats rendent
    } cette somme trop { $side ->
        [low] petite : au plus
       *[high] grande : au moins
    } { $nearest } au lieu de { $value }.
sum-of-several = Certains candidats n’entrent pas dans cette somme de { $value }.

## Headings

title-naked-single = Seul chiffre restant
title-hidden-single = Seule place dans { $kind ->
        [box] le
       *[other] la
    } { house-kind }
term-naked-single = singleton nu
term-hidden-single = singleton caché
title-pointing = Candidats pointants
title-claiming = Réduction ligne-bloc
title-naked-subset = { $size ->
        [2] Paire nue
        [3] Triplet nu
       *[4] Quadruplet nu
    }
title-hidden-subset = { $size ->
        [2] Paire cachée
        [3] Triplet caché
       *[4] Quadruplet caché
    }
title-fish = { $size ->
        [2] X-Wing
        [3] Espadon
       *[4] Méduse
    }
title-finned-fish = { title-fish } { $form ->
        [sashimi] sashimi
       *[finned] à nageoire
    }
title-skyscraper = Gratte-ciel
title-two-string-kite = Cerf-volant
title-empty-rectangle = Rectangle vide
title-xy-wing = XY-Wing
title-xyz-wing = XYZ-Wing
title-w-wing = W-Wing
title-unique-rectangle = Rectangle unique, type { $number }
title-any-unique-rectangle = Rectangle unique
title-hidden-rectangle = Rectangle caché
title-bug-plus-one = BUG+1
title-simple-coloring = Coloriage simple
title-chain = Chaîne { $family ->
        [x] X
        [xy] XY
       *[alternating] alternée
    }
title-loop = Boucle { $family ->
        [x] X
        [xy] XY
       *[alternating] alternée
    }
title-sue-de-coq = Sue de Coq
title-als-xz = ALS-XZ
title-als-xy-wing = ALS-XY-Wing
title-forcing-chain = Chaîne forcée
title-nested-forcing-chain = Chaîne forcée imbriquée
title-folded = { $count } singletons
title-start = La grille
title-solved = Résolu
title-stuck = Bloqué
title-document = Sudoku, pas à pas

## A folded run

folded = { $count } cases sont remplies : { $kinds }.
folded-alike = { $count } cases sont remplies, chacune { $kind }.
folded-share = { cells-counted } { $kind }
folded-kind = { $level ->
        [1] par le seul chiffre restant
       *[other] par la seule place dans { $kinds ->
            [bloc] un bloc
           *[other] une { $kinds }
        }
    }

## Questions

ask-cell = Quel chiffre doit aller en { $cell } ?
ask-house = Où doit aller le { $digit } dans { $house } ?
ask-placement = Quel chiffre peut-on placer maintenant ?
ask-cases = { CAPITAL($fact) }. Suivez chaque cas. Qu’est-ce qui est exclu dans tous ?
ask-supposition = Hypothèse : { $fact }. Qu’est-ce qui ne va pas ?
ask-unique = La grille n’a qu’une solution. Qu’est-ce que cela exclut, vu les candidats en { $cells } ?
ask-digit = Regardez les places qui restent pour { digit-indefinite } dans { $houses }. Qu’excluent-elles ?
ask-digits = Regardez les places qui restent pour chaque chiffre dans { $house }. Qu’excluent-elles ?
ask-cells = Regardez les candidats en { $cells }. Qu’excluent-ils ?
ask-several-cells = Quels chiffres doivent aller dans { $cells } ?
ask-removals = Peut-on exclure des candidats dans { $cells } ? Lesquels ?
ask-move = Que feriez-vous maintenant ?
ask-anything = Que peut-on exclure maintenant ?

## The first and the last frame

counter-start = Départ
counter-step = Étape { $number } sur { $total }
counter-steps = Étapes { $first }–{ $last } sur { $total }
counter-beat = { $number } sur { $total }
one-digit-shown = Candidats : seulement les { digit-plural }.
introduction =
    { $givens } { $givens ->
        [one] chiffre donné
       *[other] chiffres donnés
    } et { cells-counted } à remplir. Chaque { $kinds } doit contenir { $range }.
    Une case se nomme par sa ligne et sa colonne : { $example } est ligne { $row }, colonne { $column }.
cell-names = Une case se nomme par sa ligne et sa colonne : { $example } est ligne { $row }, colonne { $column }.
digit-range = les { SYMBOL($first) ->
        [letter] lettres
       *[number] chiffres
    } de { $first } à { $last }
digit-ranges = les chiffres de { $first } à 9 et de { $letter } à { $last }
closing-solved = { cells-counted } en { $steps }, sans deviner. Étape la plus difficile : { $hardest } (niveau { $level }).
closing-already-full = Toutes les cases étaient déjà remplies.
closing-stuck = Les stratégies choisies ne trouvent plus rien, avec encore { cells-counted } à remplir.
closing-marks = Les petits chiffres sont les candidats qui restent.
summary-notice = Simple résumé de { $count } parties.
after-a-gap = … { $line }

## A lesson on a puzzle

lesson-takes = Il faut { $steps } et { $count ->
        [one] une technique
       *[other] { $count } techniques
    } : { $techniques }.
lesson-takes-many = Il faut { $steps } et { $count } techniques, jusqu’à celle-ci : { $hardest }.
lesson-unfinished = Les stratégies choisies font { $steps }, puis restent bloquées.
lesson-new = Une nouvelle technique.
lesson-crux = L’étape clé de cette grille.
lesson-payoff = Le premier chiffre après l’étape clé.
title-run = { $steps } en bref
lesson-run = { $count ->
        [0] Ces étapes ne remplissent aucune case. Elles retirent les candidats barrés.
       *[other] Ces étapes remplissent { cells-counted }.
    }
lesson-solved = { cells-counted } en { $steps }, sans deviner.
lesson-key = La clé était l’étape { $number } : { $technique }.{ $count ->
        [0] { "" }
        [1] { " " }Elle a libéré un chiffre.
       *[other] { " " }Ensuite, des singletons ont rempli { $count } cases.
    }
lesson-tally = Utilisé : { $uses }.
lesson-use = { $technique } ({ $count }×)
lesson-other-steps = et { $count } { $count ->
        [one] autre étape
       *[other] autres étapes
    }
lesson-singles = et { $count } { $count ->
        [one] singleton
       *[other] singletons
    }
title-marks = Notes au crayon
marks-meaning = Les petits chiffres sont des notes au crayon. Ils montrent les candidats d’une case : les chiffres qui peuvent encore y aller.
marks-example = { $cell } ne peut valoir que { $digits }. Elle voit déjà tous les autres chiffres : même { $kinds }.
marks-at-first = Au début, { $cell } peut valoir n’importe quel chiffre. Les indices n’en laisseront qu’un.
pattern-alone = Voici le motif seul, avec ses candidats. Il exclut { $marks }.
pattern-turned = Cela marche aussi en échangeant lignes et colonnes.
pattern-of-a-single = Voici le motif seul, avec les chiffres qui comptent.

## A course on techniques

section-rule = La règle
section-example = Exemple
section-unlocked = Ce que cela débloque
section-exercise = Exercice
section-answer = Réponse
section-rules = Comment jouer
section-and-heading = { $section } : { $heading }
title-contents = { $count } techniques
title-real-position = Une vraie grille
title-your-turn = À ton tour
course-cell-names = Une case se nomme par sa ligne et sa colonne : { $example } est ligne { $row }, colonne { $column }.{ $kind ->
        [box] { " " }Les blocs sont numérotés dans le sens de la lecture.
       *[region] { "" }
    }
course-find = Motif à trouver : { $technique }. Qu’exclut-il ?
course-groundwork = Des étapes précédentes ont retiré quelques candidats.
course-item = { $number }. { $technique }.
way-first = Il n’y a que deux façons de remplir le motif. La première : { $facts }.
way-second = L’autre : { $facts }.
way-first-removals = Cela exclut les candidats barrés.
way-second-removals = Cela exclut exactement les mêmes.
ways-agree = L’une des deux façons est forcément la bonne. Ces candidats disparaissent donc dans tous les cas.

## The rules, for a child

title-rules = Sudoku
rules-goal = Remplis toutes les cases vides. Tu peux utiliser { $digits }.
title-house = { $kind ->
        [box] Un
       *[other] Une
    } { house-kind }
rules-house = { $kind ->
        [row] Une ligne va de gauche à droite.
        [column] Une colonne va de haut en bas.
        [region] Une région a un bord épais.
        [window] Une fenêtre a un bord en pointillés.
        [diagonal] Une diagonale va d’un coin à l’autre.
       *[box] Un bloc est un petit paquet de cases.
    } Dans chaque { house-kind }, il faut { $digits }, une seule fois chacun.
title-clash = Jamais deux fois !
rules-clash = { $kind ->
        [box] Ce
       *[other] Cette
    } { house-kind } a déjà { digit-indefinite }. Un autre { $digit } ne peut pas y aller.
rules-ask-digit = Regarde les cases en couleur. Quel chiffre manque ?
rules-ask-place = Il manque { digit-indefinite } dans { $kind ->
        [box] ce
       *[other] cette
    } { house-kind }. Où peut-il aller ?
title-first-digit = C’est le { $digit } !
rules-only-digit = { $others } sont déjà là. Il ne reste que le { $digit } pour cette case.
rules-only-place = Un { $digit } entouré bloque chaque case qui a une croix. { $kind ->
        [box] Ce
       *[other] Cette
    } { house-kind } n’a donc plus qu’une case pour son { $digit }.
title-done = Continue !
rules-done = Remplis les cases une par une. À la fin, chaque { $kinds } contient { $digits }.

## Hints and replays

title-position = Votre position
title-mistakes = { $count } { $count ->
        [one] erreur
       *[other] erreurs
    }
title-unfinished = Inachevé
title-question = Question
title-guess = Sans justification
title-wrong = Faux
title-erased = Effacé
title-unproved = Non prouvé
title-no-change = Aucun changement
title-premises = D’après ses prémisses
title-singles = Plusieurs singletons
title-combined = Plusieurs étapes en une
counter-hint = Indice
hint-position = Aucune erreur jusqu’ici, avec encore { cells-counted } à remplir.
hint-only-digit = Donc { $cell } vaut { $digit }, le seul chiffre qui y reste.
hint-only-place = Donc { $cell } vaut { $digit } : { $house } n’a plus d’autre place pour lui.
mistake-clash = Le { $digit } en { $cell } est faux : il est en conflit avec { $clashes }.
mistakes-clashing = { $count ->
        [one] Le chiffre en { $cells } est faux, et en conflit avec un autre.
       *[other] Les chiffres en { $cells } sont faux, et en conflit avec d’autres.
    }
mistakes-hidden = { $count ->
        [one] Le chiffre en { $cells } est faux, même sans conflit pour l’instant.
       *[other] Les chiffres en { $cells } sont faux, même sans conflit pour l’instant.
    }
mistakes-breaking = { $count ->
        [one] Le chiffre en { $cells } est faux
       *[other] Les chiffres en { $cells } sont faux
    } : plus rien ne convient pour { $clues }.
mistakes-struck = En { $cells }, le bon chiffre a été barré.
replay-wrong-digit = { $cell } ne vaut pas { $digit }.
replay-wrong-digits = Les chiffres en { $cells } sont faux.
replay-wrong-strike = Elle exclut { $marks }, dont la solution a besoin.
replay-erased = { $count ->
        [one] { $cells } est vidée.
       *[other] { $cells } sont vidées.
    }
replay-no-change = La grille montre déjà tout ce que dit cette étape.
replay-unproved = L’étape { $effects }. C’est juste, mais aucune raison n’a été trouvée.
replay-premises-fail = L’étape { $effects }. C’est juste, mais cela n’a pas pu être déduit de ses prémisses.
replay-premises-hold = L’étape { $effects }. Toute façon de satisfaire ses prémisses fait de même.
replay-obscured = L’étape { $effects }. Cela se déduit une fois les chiffres faux retirés.
replay-own-text = Elle dit : « { $text } »
replay-tally = Étapes prouvées : { $proved } ; non prouvées : { $unproved } ; fausses : { $wrong }.
replay-erasures = { $count } { $count ->
        [one] étape ne fait qu’effacer.
       *[other] étapes ne font qu’effacer.
    }
replay-guesses = { $count ->
        [one] { $count } autre étape est juste, mais ne donne aucune raison.
       *[other] { $count } autres étapes sont justes, mais ne donnent aucune raison.
    }
replay-solved = La grille est résolue.
replay-unfinished = Rien n’est faux dans la grille, avec encore { cells-counted } à remplir.
verdict-guess = Le coup est juste. Notre raison : { $title }
verdict-by = Prouvé par notre raison : { $title }
verdict = { $verdict ->
        [proved] Prouvé
        [unproved] Non prouvé
       *[wrong] Faux
    }

## A sheet to print

sheet-title = Sudoku
sheet-answers = Solutions
sheet-puzzle = Grille { $number }
sheet-exercise = Exercice { $number }
sheet-level = Niveau { $level }
sheet-rules = Chaque { $kinds } contient une fois { $range }.
sheet-page = Page { $number } sur { $total }
sheet-name = Nom :

## Grades

grade = { $grade ->
        [beginner] débutant
        [easy] facile
        [medium] moyen
        [hard] difficile
       *[expert] expert
    }
grade-heading = { CAPITAL(grade) }
difficulty = Niveau de difficulté : { $grade } ({ $whole },{ $tenths }).

## A book

book-of-one-grade = { $count } { $count ->
        [one] grille
       *[other] grilles
    } de niveau { $grade }
book-of-grades = { $count } grilles, du niveau { $easiest } au niveau { $hardest }
book-contents = Sommaire
book-example = Un exemple commenté
book-puzzles = { $count ->
        [one] Grille { $first }
       *[other] Grilles { $first }–{ $last }
    }
book-goal = Remplissez toutes les cases vides.
book-box = Les traits épais délimitent les { $kind ->
        [region] régions
       *[box] blocs
    }.
book-advice = Chaque grille a une seule solution, et il ne faut jamais deviner. En cas de blocage, notez au crayon dans chaque case vide les chiffres qui peuvent encore y aller, et barrez-les au fur et à mesure. Les grilles sont de plus en plus difficiles.
book-next-page = La page suivante commence la grille ci-dessous, avec les façons de trouver un chiffre.
book-answer-on = Solution : page { $page }
book-puzzle-on = Page { $page }

## The key

key-given = Donné
key-wrong = Chiffre faux
key-clash = En conflit avec lui
key-struck-wrongly = Bon chiffre barré
key-level = { $level ->
        [1] Seul chiffre restant
        [2] Seule place en { $kinds }
        [3] Seule place en { $kinds }
        [4] Intersection ou groupe
        [5] Motif
        [6] Chaîne ou ensembles
       *[7] Chaîne forcée
    }
key-level-with-clues = { $level ->
        [4] Indice ou groupe
       *[5] Somme ou motif
    }
key-just-filled = nouveau
key-supposed = supposé
key-true = vrai
key-possible = encore possible
key-case = cas { $case }
key-false = exclu
key-false-in-case = exclu dans ce cas
key-removed-earlier = déjà éliminé
key-pattern = motif
key-strong = l’un est vrai
key-weak = pas les deux
key-sees = voit : même { $kinds }
key-sees-by-any-rule = voit : pas les deux, par une règle
key-together = les deux ou aucun
key-used-up = déjà pris ici
key-used-up-but-for-the-fin = pris, sauf si la nageoire est vraie
key-arms = ligne et colonne { $kind ->
        [region] de la région
       *[box] du bloc
    }
key-forces = entraîne
key-contradiction = impossible

## Documents

caption-line = { $counter }. { $heading }. { $sentence }
caption-counter-beat = { $step }, partie { $beat }
bookmark = Étape { $number } : { $heading }
slide-title = { $part ->
        [question] { $counter }, question : { $heading }
        [reason] { $counter }, raison : { $heading }
       *[whole] { $counter } : { $heading }
    }
slide-title-titled = { $title }. { $slide }
slide-key = Légende : { $labels }
text-start = Étape 0, départ : { cells-counted } à remplir.
text-step = Étape { $number }, { $heading } : { $sentence }
text-step-judged = Étape { $number }, { $heading } ({ $verdict }) : { $sentence }
text-closing = { $heading }. { $sentence }
text-folded = Étapes { $first } à { $last }, singletons : { $sentence }
text-stuck = Bloqué : les stratégies choisies ne trouvent plus rien, avec encore { cells-counted } à remplir.
text-candidates = Les candidats avant cette étape :
text-line-name = { $kind ->
        [row] L{ $number }
       *[column] C{ $number }
    }

## The player

player-controls = Lecteur
player-back = Retour
player-next = Suivant
player-play = Lecture
player-pause = Pause
player-frame = Image
player-speed = Vitesse
player-link = Lien
player-link-hint = Copier un lien vers cette image
player-copied = Copié
player-not-copied = Copiez l’adresse
player-hard = Difficile
player-previous-hard = Étape difficile précédente
player-next-hard = Étape difficile suivante
player-parts = Parties
player-parts-hint = Détailler cette étape en parties
player-undrawn = Cette étape a trop de parties pour les dessiner toutes. La grille montre la première.
player-steps = Étapes
player-step = { $step }. { $heading }
player-steps-folded = { $first }–{ $last }. { $heading }
player-hard-step = { $step }. { $heading } ★ niveau { $level }
player-explanation = Explication
player-key = Légende
player-board = La grille, par ligne et colonne
player-empty = vide
player-candidates = vide, candidats { $digits }
player-marked = marquée
player-marked-digits = marqué : { $digits }
player-struck = barré : { $digits }
player-key-left = Flèche gauche
player-key-right = Flèche droite

## Speech

spoken-cell = { $row }, { house-kind } { $number }
spoken-cells = { $earlier } ; { $next }
spoken-links = { $earlier } ; { $next }
spoken-heading = { $heading }.
spoken-term = { $heading }, ou { $term }.
spoken-lesson-use = { $technique } { $count ->
        [one] une fois
       *[other] { $count } fois
    }
spoken-cases-leave-one = Seul le cas { $case } est possible. Donc : { $outcome }.
spoken-link-number = maillon { $number } :
spoken-fact-by-house = { $fact }, par { $house }
spoken-outcome-place = Dès lors, { $cell } vaut { $digit }, par { $house }.
spoken-introduction =
    { $givens } { $givens ->
        [one] chiffre donné
       *[other] chiffres donnés
    } et { cells-counted } à remplir. Chaque { $kinds } doit contenir { $range }.
