### Spanish, model-written. en.ftl has the notes on each message.
### Every house is feminine and brings its article. Nothing puts "de" or "a" before marks, which may start with "el".

language-tag = es

## Names and lists

row-name = { $number }
column-name = { $number }
cell = f{ $row }c{ $column }
house = { $kind ->
        [row] la fila { $number }
        [column] la columna { $number }
        [region] la región { $number }
        [window] la ventana { $number }
        [diagonal] { $number ->
            [1] la diagonal descendente
           *[2] la diagonal ascendente
        }
       *[box] la caja { $number }
    }
house-kind = { $kind ->
        [row] fila
        [column] columna
        [region] región
        [window] ventana
        [diagonal] diagonal
       *[box] caja
    }
lines = { $kind ->
        [row] las filas { $numbers }
       *[column] las columnas { $numbers }
    }
digit-indefinite = { SYMBOL($digit) ->
        [letter] una { $digit }
       *[number] un { $digit }
    }
marks = los candidatos { $digits } de { $cells }
marks-of-a-digit = { $count ->
        [one] el
       *[other] los
    } { $digit } de { $cells }
digit-plural = { $digit }
number-in-words = { $count ->
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
       *[other] { $count }
    }
marks-counted = { $count ->
        [one] un candidato
       *[other] { number-in-words } candidatos
    }
marks-that-matter = { number-in-words } candidatos que importan
cells-counted = { $count ->
        [one] 1 casilla
       *[other] { $count } casillas
    }
steps-counted = { $count ->
        [one] 1 paso
       *[other] { $count } pasos
    }
sentence = { CAPITAL($clause) }.
list-comma = { ", " }
list-and = { $next ->
        [I] { " e " }
       *[other] { " y " }
    }
list-or = { $next ->
        [8] { " u " }
        [11] { " u " }
        [O] { " u " }
       *[other] { " o " }
    }
list-clause = { ", " }
list-last-clause = { ", y " }
list-sentence = { " " }

## Singles

naked-single = { $cell } debe ser { $digit }: los demás números ya están en { $houses }.
naked-single-struck = { $cell } debe ser { $digit }: sus demás candidatos se eliminaron antes.
naked-single-both =
    { $cell } debe ser { $digit }: { $count ->
        [one] su { $struck } se eliminó
       *[other] sus candidatos { $struck } se eliminaron
    } antes, y los demás números ya están en { $houses }.
hidden-single-last = { CAPITAL($house) } necesita { digit-indefinite }, y { $cell } es su única casilla vacía.
hidden-single =
    { CAPITAL($house) } necesita { digit-indefinite }. { $count ->
        [one] El { $digit } de { $blockers } descarta
       *[other] Los { digit-plural } de { $blockers } descartan
    } las demás casillas vacías, así que va en { $cell }.
hidden-single-struck =
    { CAPITAL($house) } necesita { digit-indefinite }. El { $digit } se eliminó antes de { $struck }, así que va en { $cell }.
hidden-single-both =
    { CAPITAL($house) } necesita { digit-indefinite }. El { $digit } se eliminó antes de { $struck }, y { $count ->
        [one] el { $digit } de { $blockers } descarta
       *[other] los { digit-plural } de { $blockers } descartan
    } el resto, así que va en { $cell }.

## Arguments: what is, and what is not

fact-is = { $cells } es { $digits }
fact-is-not = { $cell } no es { $digits }
fact-nowhere = no hay { $digits } en { $cells }
fact-house-has = { $house } tiene su { $digit } en { $cells }
fact-house-places = en { $house }, { $cells } es { $digit }
fact-by-house = { $fact } (por { $house })
fact-either = o { $one }, o { $other }
fact-cell-left = { $cell } solo puede ser { $digits }
fact-house-left = en { $house }, el { $digit } solo cabe en { $cells }
fact-cell-empty = { $cell } se queda sin números
fact-house-empty = { $house } se queda sin sitio para { digit-indefinite }
contradiction = { $outcome }. Eso es imposible

## Arguments: why options are lost

loss-therefore = { CAPITAL($losses) }, así que { $outcome }.
loss-shared = { $cells } { $count ->
        [one] comparte
       *[other] comparten
    } { $houses }
loss-filled = { $cell } está ocupada por el { $digit }
loss-shown = { $count ->
        [one] se descarta
       *[other] se descartan
    } { $marks }
loss-by = { $causes } { $count ->
        [one] descarta
       *[other] descartan
    } el resto
loss-of-the-rest = el resto está descartado

## Arguments: what is ruled out

strike = { $order ->
        [further] También descarta
       *[first] Eso descarta
    } { $what }.
struck-across =
    { marks-of-a-digit }, que { $count ->
        [one] comparte
       *[other] comparten
    } { $houses }
shared-house = { $house } con { $source }
shared-house-with-each = { $kinds } con cada uno de esos { digit-plural }
source-group = { $count ->
        [2] ambas
       *[other] todas ellas
    }
source-in-set = { $count ->
        [one] { $cells }, su único sitio para { digit-indefinite }
       *[other] todos los { digit-plural } de esas casillas
    }
struck-in-cell = { $marks }, pues en una casilla solo cabe un número
struck-in-sight = { $marks }, que lo { $count ->
        [one] ve
       *[other] ven
    }
struck-elsewhere = { $marks }, en el resto de { $houses }
struck-crowded = { $marks }, por falta de sitio
struck-all-crowded = los demás números de esas casillas, por falta de sitio
struck-all-elsewhere = cualquier otro { $digits } de { $houses }
struck-by-house = En sus demás casillas, { $groups }.
struck-in-house = { $house } pierde { $digits }
removed-in-all = En total, eso elimina { $marks }.
strike-recap = eso descarta { $marks }
strike-recap-with-cause = { $cause }, lo que descarta { $marks }

## Arguments: counting

count-cells = { $cells } solo admiten { $digits }: { number-in-words } números para { number-in-words } casillas de { $house }, así que se usan todos.
count-cells-apart =
    Estas { number-in-words } casillas llevan, pues, { number-in-words } números distintos. Solo admiten { $digits }, así que
    ahí se usan todos.
count-cells-short = Estas { number-in-words } casillas solo admiten { $digits }, así que se usan todos.
count-cells-supposed = Tomemos esa casilla, sea cual sea, junto con { $cells }. Solo admiten { $digits }: { number-in-words } números para { number-in-words } casillas de { $house }, así que se usan todos.
count-cells-recap = a { $cells } solo les quedan { $digits }, y los agotan
count-cells-supposed-recap = con { $cells }, esa casilla agota los números { $digits }
count-too-few = a { $cells } solo les quedan { number-in-words } candidatos distintos, muy pocos para llenarlas
count-digits =
    { CAPITAL($house) } necesita { $digits }, y solo caben en { $cells }. Así que llenan esas
    { number-in-words } casillas.
count-digits-recap = los números { $digits } de { $house } llenan { $cells }
count-lines-places = { CAPITAL($bases) } necesitan { digit-indefinite } cada una, y solo les cabe en { $covers }.
count-lines-places-recap = { $bases } tienen sus { digit-plural } en { $covers }
count-lines =
    Dos de esas { $kind ->
        [row] columnas
       *[column] filas
    } no pueden tener su { $digit } en la misma { house-kind }. Así que, entre todas, agotan los { digit-plural } de { $covers }.
those-lines = esas { $kind ->
        [row] filas
       *[column] columnas
    }
count-lines-recap = { $bases } agotan los { digit-plural } de { $covers }

## Arguments: cases and suppositions

goal = El objetivo: descartar { $marks }.
plan-refute = El plan: suponer que { $fact }, y seguir hasta llegar a algo imposible.
link = { $number } { $text }
link-number = #{ $number }
split-in-two = Hay dos casos: { $clause }.
split-cell = { $cell } solo tiene los candidatos { $digits }. Probemos cada uno.
split-house = En { $house }, el { $digit } solo cabe en { $cells }. { $grouped ->
        [yes] Separémoslas en dos casos.
       *[no] Probemos cada una.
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
case = Caso { $case }: supongamos que { $fact }.
case-recap = caso { $case }: { $fact }
case-outcome = en total, este caso descarta { $marks }
cases-exhaust = Uno de los dos casos tiene que darse.
cases-agree = { $count ->
        [2] En ambos casos
       *[other] En todos los casos
    }, { $outcome }.
cases-remove = podemos eliminar { $marks }
cases-leave-one = Solo es posible el caso { $case }, así que { $outcome }.
cases-leave-several = En cada caso posible, { $outcome }.
suppose = Supongamos que { $fact }.
suppose-recap = supongamos que { $fact }
suppose-for-cell = Para acotar { $cell }, hagamos una prueba: supongamos además que { $fact }.
suppose-for-house = Para acotar dónde tiene { $house } su { $digit }, hagamos una prueba: supongamos además que { $fact }.
test-recap = como prueba, supongamos que { $fact }
refuted = Suponer que { $fact } lleva a algo imposible. Así que { $denial }.
refuted-within = Suponer que { $fact } lleva a algo imposible. Así que, suponiendo aún que { $outer }, { $denial }.
refuted-recap = así que { $fact }
refuted-within-recap = una prueba muestra que { $fact }

## Arguments: patterns

overlap = { CAPITAL($house) } tiene su { $digit } en { $cells }, y por tanto en { $second }.
naked-subset = { $cells } solo admiten { $digits }: { number-in-words } números para { number-in-words } casillas. Así que los agotan en { $houses }.
x-wing = { CAPITAL($bases) } tienen dos sitios cada una para { digit-indefinite }, y no pueden repetir { house-kind }. Así que toman { $one }, o { $other }.
x-wing-covers = En ambos casos, { $covers } ya tienen sus { digit-plural }.
fish = { CAPITAL($bases) } necesitan { digit-indefinite } cada una, y { $places } están todos en { $covers }. No pueden repetir { house-kind }, así que las agotan todas.
fish-places = sus sitios
finned-fish = { CAPITAL($bases) } tienen sus { digit-plural } en { $covers }, o en la aleta, { $fins }.
finned-fish-cases = O la aleta es { $digit }, o cada { $kind ->
        [row] columna ocupa una de esas filas
       *[column] fila ocupa una de esas columnas
    } y allí no cabe otro { $digit }.
finned-fish-seen = la aleta desde una { house-kind } de esas
fins = { CAPITAL($bases) } necesitan { digit-indefinite } cada una. Salvo { $fins }, todos sus sitios están en { $covers }.
fins-recap = { $bases } tienen sus { digit-plural } en { $covers }, o bien en { $fins }
two-links = { CAPITAL($houses) } tienen dos sitios cada una para { digit-indefinite }.
two-links-joint = { $inner } comparten { $house }, así que una no es { $digit }. Entonces { $ends } es { $digit }.
coloring = Cada línea continua une los dos únicos sitios para { digit-indefinite } en una { $kinds }. Así que los { digit-plural } están en { $one }, o bien en { $other }.
coloring-seen = ambos colores
coloring-clash = { $cells } se ven, así que su color no lleva { $digit }.
loop-one-way = En un sentido del ciclo: { $facts }.
loop-other-way = En el otro: { $facts }.
set-with-cells = { $set } ({ $cells })
sets-lack-one = { CAPITAL($sets) }: a cada uno le sobra un solo número.
sets-contested = { $digit } en { $house }
sets-compete = No pueden tener ambos su { $contested }.
sets-in-a-pair = Solo uno puede tener su { $contested }. El otro debe usar su { $digit }.
sets-in-a-row = El conjunto 2 usa su { $first }, y lo pierde el { $one }, o su { $second }, y lo pierde el { $other }. El que lo pierde debe usar su { $digit }.
sets-seen = todos sus { digit-plural }
sets-spare-one = Cada conjunto enmarcado tiene un número más que casillas: solo le sobra uno.
sets-spare-one-recap = a cada conjunto solo le sobra un número
sets-both-locked = Ninguno puede perder los dos, así que cada uno lleva uno y todos sus demás números.
sue-de-coq = Miremos { $cells }, que están en { $line } o en { $box }.
sue-de-coq-recap = las casillas son { $cells }
sue-de-coq-count = { $cells } tienen { number-in-words } números para { number-in-words } casillas.
sue-de-coq-all-used = Se usan todos.
sue-de-coq-no-repeats =
    Entre estas casillas, solo hay { $line_digits } en { $line }, y { $box_digits } en { $box }. Así que ningún número
    puede repetirse en ellas.
sue-de-coq-no-repeats-recap = ningún número puede repetirse en ellas
rectangle =
    { $corners } forman un rectángulo en dos filas, dos columnas y dos { $kind ->
        [region] regiones
       *[box] cajas
    }. En { $floor } solo caben { $digits }.
rectangle-recap = en un rectángulo de cuatro casillas, en { $floor } solo caben { $digits }
rectangle-roof-full =
    En { $house }, el { $digit } solo cabe en { $cells }. Así que una es { $other }, la otra es
    { $digit }, y ninguna es otra cosa.
rectangle-roof-full-recap = la otra es { $digit }, pues { $house } no tiene otro sitio para él
rectangle-swap = Entonces las esquinas solo llevan { $digits }. Cambiar { $one } por { $other } no rompe ninguna regla, pero un buen sudoku solo tiene una solución.
filling-one = un relleno
filling-other = el otro
rectangle-two-ways = Cambiar { $one } por { $other } deja los mismos números en cada { $kinds }, pero un buen sudoku solo tiene una solución.
rectangle-if = Si { $fact }, las esquinas solo llevan { $digits }.
rectangle-without = Sin { $extras }, las esquinas solo llevan { $digits }.
rectangle-if-roof = En { $house }, { $cells } es { $digit }. Si la otra es { $other }, las esquinas solo llevan { $digits }.
rectangle-if-opposite = { CAPITAL($houses) } tienen sus { digit-plural } en las esquinas. Si { $cells } es { $digit }, lo son ambas, y las otras son { $other }.
rectangle-if-corner = { CAPITAL($houses) } tienen sus { digit-plural } en las esquinas. Si { $fact }, entonces { $beside } son { $digit }, y { $opposite } es { $other }.
rectangle-subset = Así que { $fact }. Con { $cells }, eso agota { $digits } en { $house }.
rectangle-swap-recap = las esquinas podrían intercambiar { $digits }, lo que daría una segunda solución
bug = Cada casilla vacía tiene dos candidatos, salvo { $cell }, que tiene { $digits }.
bug-recap = solo { $cell } tiene tres candidatos
bug-paired =
    Entonces se descarta el { $digit } de { $cell }. Ahora cada casilla vacía tiene dos candidatos, y cada { $kinds } tiene dos sitios para cada número que le falta.
bug-paired-recap = cada casilla vacía tiene dos candidatos, y cada número que falta tiene dos sitios en cada { $kinds }
bug-swap =
    Tomemos una solución y demos a cada casilla vacía su otro candidato. Cada número pasa a su otro sitio en cada { $kinds },
    así que sigue apareciendo una vez.
bug-swap-recap = cada casilla podría tomar su otro candidato
bug-second-solution = Eso sería una segunda solución, pero un buen sudoku solo tiene una.
bug-second-solution-recap = habría una segunda solución
bug-without = Sin { $third }, cada casilla vacía tiene dos candidatos, y cada número que falta { $places } en su { $kinds }.
bug-places = dos sitios
bug-twin = Dar a cada casilla su otro candidato daría una segunda solución, pero un buen sudoku solo tiene una.

## The parts of a pattern, as they are labelled on the board

part-pivot = pivote
part-wing = ala
part-twin = gemela
part-empty-rectangle = sin { $digit }
part-set = conjunto { $number }: { $digits }
key-fin = aleta
key-set = conjunto { $number }

## What to look for: one general rule for each technique

look-for = Busca:
look-naked-single = Una casilla en la que ya solo cabe un número.
look-hidden-single = Un número al que solo le queda un sitio en una { house-kind }.
look-pointing = Una { house-kind } cuyos sitios para un número están todos en una fila o columna. El resto de esa línea lo pierde.
look-claiming = Una fila o columna cuyos sitios para un número están todos en una { house-kind }. El resto de esa { house-kind } lo pierde.
look-overlap = Una { house-kind } cuyos sitios para un número se ven todos desde una casilla de fuera.
look-naked-subset = { CAPITAL(number-in-words) } casillas de una { $kinds } que entre todas solo tienen { number-in-words } números. Las demás casillas los pierden.
look-hidden-subset = { CAPITAL(number-in-words) } números que solo caben en las mismas { number-in-words } casillas de una { $kinds }. Esas casillas pierden los demás.
look-fish = { CAPITAL(number-in-words) } { $kind ->
        [row] filas
       *[column] columnas
    } cuyos sitios para un número están en las mismas { number-in-words } { $kind ->
        [row] columnas
       *[column] filas
    }. El resto de estas lo pierde.
look-finned-fish = { CAPITAL(number-in-words) } { $kind ->
        [row] filas
       *[column] columnas
    } cuyos sitios para un número están en las mismas { number-in-words } { $kind ->
        [row] columnas
       *[column] filas
    }, salvo una aleta: sitios de más en una { $form ->
        [sashimi] caja. En ella, el resto de esas líneas pierde el número. En un sashimi, su línea solo tiene otro sitio.
       *[finned] caja. En ella, el resto de esas líneas pierde el número.
    }
look-skyscraper = Dos filas o dos columnas con solo dos sitios para un número. Dos de los sitios están alineados. Lo que ve los otros dos pierde el número.
look-two-string-kite = Una fila y una columna con solo dos sitios para un número. Un sitio de cada una está en la misma { house-kind }. Lo que ve los dos extremos libres lo pierde.
look-empty-rectangle = Una { house-kind } donde un número solo cabe en una fila y una columna, y una { $line ->
        [row] fila con dos sitios, uno en esa columna. Sube o baja del otro hasta la fila de la { house-kind }:
       *[column] columna con dos sitios, uno en esa fila. Ve de lado del otro hasta la columna de la { house-kind }:
    } esa casilla pierde el número.
look-xy-wing = Un pivote de dos números que ve dos alas de dos números. Cada ala tiene uno distinto del pivote, y ambas el mismo tercero. Lo que ve ambas alas lo pierde.
look-xyz-wing = Un pivote de tres números que ve dos alas, cada una con dos de ellos. Un número está en las tres casillas. Lo que ve las tres lo pierde.
look-w-wing = Gemelas con los mismos dos números, y una { $kinds } cuyos dos únicos sitios para uno de ellos ven cada uno una gemela distinta. Lo que ve ambas pierde el otro.
look-unique-rectangle = Un rectángulo en dos { $kind ->
        [region] regiones
       *[box] cajas
    } cuyas esquinas comparten dos números. { $number ->
        [1] Solo una tiene más, y pierde los dos comunes.
        [2] Dos de un lado tienen el mismo tercero, y una debe tomarlo.
        [3] Los extras de un lado hacen de casilla de un par o trío.
        [4] En el lado con extras, uno de los dos no tiene otro sitio.
        [5] El único extra está en esquinas opuestas, y una debe tomarlo.
       *[6] Dos opuestas no tienen más, y un número no tiene otro sitio en dos lados paralelos. Las otras lo pierden.
    }
look-hidden-rectangle = Un rectángulo en dos { $kind ->
        [region] regiones
       *[box] cajas
    }, con solo dos números en una esquina. En la fila y la columna de la opuesta, uno de ellos solo cabe en las esquinas. La opuesta pierde el otro.
look-bug-plus-one = Dos candidatos en cada casilla vacía, un callejón sin salida llamado BUG, salvo una casilla con tres. Esta toma el número con tres sitios en su fila.
look-simple-coloring = Un número con solo dos sitios en una { $kinds }. Dales colores opuestos y sigue desde cada uno. Un color es cierto: lo que ve ambos pierde el número.
look-chain = { $family ->
        [x] Pares que son los dos únicos sitios de un número, y cada uno ve el siguiente. Lo que ve ambos extremos de la cadena pierde el número.
        [xy] Casillas de dos números, y cada una fuerza la siguiente. En ambos extremos sobra el mismo número. Lo que ve ambos lo pierde.
       *[alternating] Una cadena de dilemas: dos números de una casilla, o dos grupos de sitios de un número. Cada uno fuerza el siguiente. Lo que ambos extremos descartan es falso.
    }
look-loop = { $family ->
        [x] Pares que son los dos únicos sitios de un número, y que se ven uno a otro hasta cerrar un ciclo.
        [xy] Casillas de dos números que se fuerzan una a otra hasta cerrar un ciclo.
       *[alternating] Un ciclo de dilemas: los dos números de una casilla, o los dos sitios de un número.
    }
look-sue-de-coq = Casillas de una línea y una { house-kind }, con tantos números como casillas. Cada número se queda en una de las dos, y el resto de esta lo pierde.
look-als-xz = Dos conjuntos casi cerrados (ALS): casillas de una { $kinds } con un número de más. { $count ->
        [1] Un número solo puede ir en uno. Lo que ve todos los sitios de otro en ambos lo pierde.
       *[other] Dos números solo pueden ir en uno de ellos cada uno. Entonces no sobra ninguno.
    }
look-als-xy-wing = Tres conjuntos casi cerrados (ALS): casillas de una { $kinds } con un número de más. El del medio disputa un número distinto a cada extremo. Lo que ve todos los sitios de un tercero en ambos lo pierde.
look-forcing-chain = { $form ->
        [cases] Una casilla con dos o tres números, o un número con dos o tres sitios. Sigue cada caso: lo que todos descartan es falso.
       *[contradiction] Un candidato que dejaría una sola opción a otras casillas o números. Síguelo: si rompe una regla, es falso.
    }
look-nested-forcing-chain = Una cadena forzada que se atasca. Supón dentro otro candidato: si rompe una regla, táchalo y sigue.

## A step in brief

brief-case = Caso { $fact }: { $clauses }.
brief-case-fails = Pero entonces { $clause }.
brief-case-summary = Caso { $fact }: siguen { $count } eslabones. Al final, { $clause }.
brief-case-nested = Caso { $fact }: la cadena pasa por { $count ->
        [one] otra prueba
       *[other] otras { $count } pruebas
    }. Al final, { $clause }.
ending-sees = { $cells } { $count ->
        [one] ve { $what }, así que no es { $digit }.
       *[other] ven { $what }, así que no son { $digit }.
    }
ending-each = { CAPITAL($facts) }. Cada caso descarta { $marks }.
ending-holds-or-sees = { $cell } es { $other } o ve ese { $seen }, así que no es { $digit }.
ending-either-way = Ambos casos descartan { $marks }.
outcome-digit = Ahora { $cell } es { $digit }.
outcome-place = Ahora { $cell } es { $digit } (por { $house }).
brief-removals = Eso descarta { $marks }.
brief-effects = Un razonamiento largo { $effects }.
effect-places = coloca el { $digit } en { $cell }
effect-fills = llena { $cells }
effect-removes = descarta { $marks }

## Variants: the rules

rule-of-a-clue = { $form ->
        [cage] Los números de una jaula de trazos son distintos y suman su cifra pequeña.
        [region] Los números de una zona de trazos sin cifra son distintos.
        [thermometer] Los números crecen por un termómetro desde su bulbo.
        [arrow] Los números de una flecha suman lo que hay en su círculo.
        [little-killer] Una cifra de fuera es la suma de la diagonal que señala.
        [x] Los números junto a una X suman 10.
        [v] Los números junto a una V suman 5.
        [white-dot] Los números junto a un punto blanco difieren en 1.
        [black-dot] Junto a un punto negro, un número es el doble del otro.
        [numbered-dot] Si un punto lleva una cifra, esa es la diferencia o la razón.
        [odd] Un número sobre un círculo gris es impar.
        [even] Un número sobre un cuadrado gris es par.
        [whisper] Los vecinos de una línea susurro, estrecha, difieren al menos en { $value }.
        [renban] Una línea renban, ancha, lleva números consecutivos en cualquier orden.
        [palindrome] Una línea capicúa, gris, se lee igual desde ambos extremos.
        [between] Los números de una línea entre dos círculos están entre los de los círculos.
       *[quadruple] Los números de un círculo en una esquina están en las cuatro casillas que lo rodean.
    }
rule-global = { $rule ->
        [anti-knight] Ningún número se repite a un salto de caballo.
        [anti-king] Ningún número se repite en casillas que se tocan por una esquina.
        [non-consecutive] Los números que comparten un lado sin punto no son consecutivos.
        [no-other-doubles] Ningún número comparte un lado sin punto con su doble.
       *[no-other-xv] Los números que comparten un lado sin X ni V no suman 5 ni 10.
    }

## Variants: steps

bond = { $kind ->
        [cage] una jaula
        [renban] una línea renban
        [anti-knight] un salto de caballo
        [anti-king] una esquina
       *[edge] un lado
    }
struck-beside = { $marks }, por la regla de los vecinos
naked-single-by-candidates = { $cell } debe ser { $digit }: es el único candidato que le queda.
hidden-single-by-candidates = { CAPITAL($house) } necesita { digit-indefinite }, y solo { $cell } conserva ese candidato.
title-clue = { $kind ->
        [cage] Combinaciones de jaula
        [thermometer] Rango del termómetro
        [arrow] Límites de la flecha
        [little-killer] Suma en diagonal
        [xv] Parejas XV
        [white-dot] Parejas del punto blanco
        [black-dot] Parejas del punto negro
        [odd] Casilla impar
        [even] Casilla par
        [whisper] Línea susurro
        [renban] Línea renban
        [palindrome] Línea capicúa
        [between] Línea intermedia
       *[quadruple] Cuádruple
    }
look-clue = { $kind ->
        [cage] Una jaula que admite pocos grupos de números distintos. Un candidato que no cabe en ninguno es falso.
        [thermometer] Un termómetro: cada casilla debe dejar sitio a números menores antes y mayores después.
        [arrow] Una flecha cuya suma mínima se acerca al máximo de su círculo, o que admite pocas sumas.
        [little-killer] Una diagonal cuya suma está cerca del mínimo o del máximo de sus casillas.
        [xv] Una X o una V con un candidato al que le falta su pareja al otro lado.
        [white-dot] Un punto blanco con un candidato al que le falta su pareja al otro lado.
        [black-dot] Un punto negro con un candidato al que le falta su pareja al otro lado.
        [odd] Un círculo gris que aún tiene candidatos pares.
        [even] Un cuadrado gris que aún tiene candidatos impares.
        [whisper] Un candidato de una línea susurro sin ningún número lo bastante lejano en una vecina.
        [renban] Una línea renban que admite pocas series. Un candidato que no cabe en ninguna es falso.
        [palindrome] Un candidato de una línea capicúa que falta en la casilla simétrica.
        [between] Una línea cuyos números necesitan uno menor en un círculo y uno mayor en el otro.
       *[quadruple] Un círculo cuyos números necesitan el sitio de las cuatro casillas que lo rodean.
    }
title-held-digit = Un número obligado
title-last-in-cage = Última casilla de la jaula
look-last-in-cage = Una jaula con una sola casilla vacía. Esta lleva lo que falta para la suma.
cage-last-cell = { CAPITAL($clue) } tiene una casilla vacía, que necesita { $arithmetic }.
cage-leaves-one-digit = Eso descarta los demás números de { $cell }.
title-further-rule = Una regla más
look-held-digit = Un número que está en todas las formas de llenar una pista. Lo que ve todos sus sitios allí lo pierde.
title-neighbors = Vecinos prohibidos
look-neighbors = Los pocos números de una casilla, o sitios de un número, que prohíben todos el mismo candidato a su lado.
title-sum = Regla del { $total }: { $side ->
        [innies] interior
        [outies] exterior
       *[both] interior y exterior
    }
look-sum = Cada fila, columna o caja suma { $total }. { $side ->
        [innies] Al restar las jaulas de dentro, se conoce la suma de las casillas que sobran.
        [outies] Si unas jaulas las cubren y sobresalen, se conoce la suma de lo que sobresale.
       *[both] Al restar jaulas, se conoce lo que sobra dentro menos lo que sobresale.
    }
look-chain-of-clues = Un candidato que fuerza mucho. Se supone, y se siguen los únicos y las pistas. Si una casilla, un número o una pista se queda sin salida, era falso.
ask-clue = ¿Qué permite descartar { $clue }?
ask-sum = ¿Qué revela la suma de { $houses }?
clue-name = { $form ->
        [cage] la jaula de { $value }
        [region] la zona de trazos
        [thermometer] el termómetro
        [arrow] la flecha
        [little-killer] la diagonal de { $value }
        [x] la X
        [v] la V
        [white-dot] el punto blanco
        [black-dot] el punto negro
        [odd] la marca de impar
        [even] la marca de par
        [whisper] la línea susurro
        [renban] la línea renban
        [palindrome] la línea capicúa
        [between] la línea intermedia
       *[quadruple] el círculo
    } en { $cell }
clue-demand = { CAPITAL($clue) } { $form ->
        [cage] necesita números distintos con esa suma
        [region] necesita números distintos
        [thermometer] crece desde su bulbo
        [arrow] suma lo que hay en su círculo
        [little-killer] necesita esa suma
        [x] une números que suman 10
        [v] une números que suman 5
        [white-dot] une números que difieren en { $value }
        [black-dot] une un número y ese número por { $value }
        [odd] pide un número impar
        [even] pide un número par
        [whisper] pide vecinos que difieran al menos en { $value }
        [renban] pide números consecutivos
        [palindrome] se lee igual desde ambos extremos
        [between] pide números entre los de sus círculos
       *[quadruple] pide { $digits } a su alrededor
    }.
clue-it = aquí
clue-ways = { CAPITAL($clue) } solo puede ser { $ways }.
clue-range = { CAPITAL($clue) } es como mínimo { $lowest } y como máximo { $highest }.
clue-bounds = { CAPITAL($clue) } solo puede sumar de { $lowest } a { $highest }.
clue-total = { CAPITAL($clue) } debe sumar { $total }.
clue-no-partner = { $cell } no tiene pareja para { $marks }
cell-to-cell = { $first }–{ $last }
clue-holds = Así que { $cells } es { $digit }.
clue-rules-out = Eso descarta { $marks }.
clue-rules-out-by-places = Repartir los números entre las casillas descarta { $marks }.
clue-held-rules-out = Eso descarta { $marks }, a la vista de cada una.
clue-link = { $clue } descarta { $marks }
clue-broken = nada encaja en { $clue }
clue-now = Pero ahora { $facts }. Eso es imposible.
clue-no-way = Nada de lo que queda encaja. Eso es imposible.
sum-plus = { $one } + { $other }
sum-minus = { $one } − { $other }
sum-worked-out = { $houses } { $count ->
        [one] suma
       *[other] suman
    } { $total }. Con { $placed ->
        [0] las sumas de las jaulas
       *[other] las jaulas y los números puestos
    }, { $cells } = { $arithmetic }
sum-stated = por la suma de { $houses }, { $cells } = { $arithmetic }
sum-name = la suma de { $houses }
sum-must-hold = { CAPITAL($sum) } tiene que cuadrar.
sum-of-one = Por esa suma, { $cell } solo puede ser { $value }.
sum-leaves-one-digit = Esa suma descarta los demás números de { $cell }.
sum-ways = Esa suma de { $value } solo puede ser { $ways }.
sum-out-of-reach = Con { $count ->
        [one] un candidato
       *[other] algunos candidatos
    }, esa suma { $side ->
        [low] se queda corta: como mucho
       *[high] se pasa: al menos
    } { $nearest }, no { $value }.
sum-of-several = No todos los candidatos encajan en esa suma de { $value }.

## Headings

title-naked-single = Solo cabe un número
title-hidden-single = Único sitio en la { house-kind }
term-naked-single = único desnudo
term-hidden-single = único oculto
title-pointing = Intersección caja-línea
title-claiming = Intersección línea-caja
title-naked-subset = { $size ->
        [2] Par
        [3] Trío
       *[4] Cuarteto
    } desnudo
title-hidden-subset = { $size ->
        [2] Par
        [3] Trío
       *[4] Cuarteto
    } oculto
title-fish = { $size ->
        [2] X-Wing
        [3] Pez espada
       *[4] Medusa
    }
title-finned-fish = { title-fish } { $form ->
        [sashimi] sashimi
       *[finned] con aleta
    }
title-skyscraper = Rascacielos
title-two-string-kite = Cometa de dos cuerdas
title-empty-rectangle = Rectángulo vacío
title-xy-wing = XY-Wing
title-xyz-wing = XYZ-Wing
title-w-wing = W-Wing
title-unique-rectangle = Rectángulo único, tipo { $number }
title-any-unique-rectangle = Rectángulo único
title-hidden-rectangle = Rectángulo oculto
title-bug-plus-one = BUG+1
title-simple-coloring = Coloreado simple
title-chain = Cadena { $family ->
        [x] X
        [xy] XY
       *[alternating] alternante
    }
title-loop = Ciclo { $family ->
        [x] X
        [xy] XY
       *[alternating] alternante
    }
title-sue-de-coq = Sue de Coq
title-als-xz = ALS-XZ
title-als-xy-wing = ALS-XY-Wing
title-forcing-chain = Cadena forzada
title-nested-forcing-chain = Cadena forzada anidada
title-folded = { $count } únicos
title-start = El sudoku
title-solved = Resuelto
title-stuck = Atascado
title-document = Sudoku, paso a paso

## A folded run

folded = Se llenan { $count } casillas: { $kinds }.
folded-alike = Se llenan { $count } casillas, cada una { $kind }.
folded-share = { cells-counted } { $kind }
folded-kind = { $level ->
        [1] por el único número que queda
       *[other] por el único sitio en una { $kinds }
    }

## Questions

ask-cell = ¿Qué número debe ir en { $cell }?
ask-house = ¿Dónde debe ir el { $digit } en { $house }?
ask-placement = ¿Qué número se puede colocar ahora?
ask-cases = { CAPITAL($fact) }. Sigue cada caso. ¿Qué se descarta en todos?
ask-supposition = Supongamos que { $fact }. ¿Qué falla?
ask-unique = El sudoku solo tiene una solución. ¿Qué descarta eso, dados los candidatos de { $cells }?
ask-digit = Mira los sitios que quedan para { digit-indefinite } en { $houses }. ¿Qué descartan?
ask-digits = Mira los sitios que quedan para cada número en { $house }. ¿Qué descartan?
ask-cells = Mira los candidatos de { $cells }. ¿Qué descartan?
ask-several-cells = ¿Qué números deben ir en { $cells }?
ask-removals = ¿Se puede descartar algún candidato en { $cells }? ¿Cuál?
ask-move = ¿Qué harías ahora?
ask-anything = ¿Qué se puede descartar ahora?

## The first and the last frame

counter-start = Inicio
counter-step = Paso { $number } de { $total }
counter-steps = Pasos { $first }–{ $last } de { $total }
counter-beat = { $number } de { $total }
one-digit-shown = Candidatos: solo los { digit-plural }.
introduction =
    { $givens ->
        [one] 1 número dado
       *[other] { $givens } números dados
    } y { cells-counted } por llenar. Cada { $kinds } necesita { $range }.
    Las casillas se nombran por fila y columna: { $example } es fila { $row }, columna { $column }.
cell-names = Las casillas se nombran por fila y columna: { $example } es fila { $row }, columna { $column }.
digit-range = { SYMBOL($first) ->
        [letter] las letras de la { $first } a la { $last }
       *[number] los números del { $first } al { $last }
    }
digit-ranges = los números del { $first } al 9 y de la { $letter } a la { $last }
closing-solved = { cells-counted } en { $steps }, sin adivinar. Paso más difícil: { $hardest } (nivel { $level }).
closing-already-full = Todas las casillas ya estaban llenas.
closing-stuck = Las estrategias elegidas no encuentran nada más, con { cells-counted } por llenar.
closing-marks = Los números pequeños son los candidatos que quedan.
summary-notice = Solo un resumen de { $count } partes.
after-a-gap = … { $line }

## A lesson on a puzzle

lesson-takes = Lleva { $steps } y { $count ->
        [one] una técnica
       *[other] { $count } técnicas
    }: { $techniques }.
lesson-takes-many = Lleva { $steps } y { $count } técnicas, hasta llegar a esta: { $hardest }.
lesson-unfinished = Las estrategias elegidas avanzan { $steps } y luego se atascan.
lesson-new = Una técnica nueva.
lesson-crux = El paso clave de este sudoku.
lesson-payoff = El primer número tras el paso clave.
title-run = { $steps } en resumen
lesson-run = { $count ->
        [0] Estos pasos no llenan ninguna casilla. Quitan los candidatos tachados.
       *[other] Estos pasos llenan { cells-counted }.
    }
lesson-solved = { cells-counted } en { $steps }, sin adivinar.
lesson-key = La clave fue el paso { $number }: { $technique }.{ $count ->
        [0] { "" }
        [one] { " " }Liberó un número.
       *[other] { " " }Después, los únicos llenaron { $count } casillas.
    }
lesson-tally = Se usó: { $uses }.
lesson-use = { $technique } ({ $count }×)
lesson-other-steps = y { $count ->
        [one] 1 paso más
       *[other] { $count } pasos más
    }
lesson-singles = y { $count ->
        [one] 1 único
       *[other] { $count } únicos
    }
title-marks = Marcas de lápiz
marks-meaning = Los números pequeños son marcas de lápiz. Muestran los candidatos de una casilla: los números que aún pueden ir en ella.
marks-example = { $cell } solo puede ser { $digits }. Ya ve todos los demás números, en su { $kinds }.
marks-at-first = Al principio { $cell } puede ser cualquier número. Las pistas descartarán todos menos uno.
pattern-alone = Aquí está el patrón solo, con sus candidatos. Descarta { $marks }.
pattern-turned = También vale con filas y columnas intercambiadas.
pattern-of-a-single = Aquí está el patrón solo, con los números que importan.

## A course on techniques

section-rule = La regla
section-example = Ejemplo
section-unlocked = Lo que se consigue
section-exercise = Ejercicio
section-answer = Solución
section-rules = Cómo se juega
section-and-heading = { $section }: { $heading }
title-contents = { $count } técnicas
title-real-position = Un sudoku de verdad
title-your-turn = Te toca
course-cell-names = Las casillas se nombran por fila y columna: { $example } es fila { $row }, columna { $column }.{ $kind ->
        [box] { " " }Las cajas se numeran en orden de lectura.
       *[region] { "" }
    }
course-find = Busca este patrón: { $technique }. ¿Qué descarta?
course-groundwork = Algunos candidatos se quitaron en pasos anteriores.
course-item = { $number }. { $technique }.
way-first = Solo hay dos formas de llenar el patrón. En una, { $facts }.
way-second = En la otra, { $facts }.
way-first-removals = Eso descarta los candidatos tachados.
way-second-removals = Eso descarta justo los mismos.
ways-agree = Una de las dos formas tiene que ser la buena. Así que esos candidatos sobran en cualquier caso.

## The rules, for a child

title-rules = Sudoku
rules-goal = Llena todas las casillas vacías. Puedes usar { $digits }.
title-house = Una { house-kind }
rules-house = { $kind ->
        [row] Una fila va de lado a lado.
        [column] Una columna va de arriba abajo.
        [region] Una región tiene un borde grueso.
        [window] Una ventana tiene un borde de puntos.
        [diagonal] Una diagonal va de esquina a esquina.
       *[box] Una caja es un grupito de casillas.
    } Cada { house-kind } lleva { $digits }, sin repetir.
title-clash = ¡No vale repetir!
rules-clash = Esta { house-kind } ya tiene { digit-indefinite }. No puede llevar otro { $digit }.
rules-ask-digit = Mira las casillas de color. ¿Qué número falta?
rules-ask-place = A esta { house-kind } le falta { digit-indefinite }. ¿Dónde puede ir?
title-first-digit = ¡Es el { $digit }!
rules-only-digit = Ya están { $others }. Para esta casilla solo queda el { $digit }.
rules-only-place = Un { $digit } con círculo tapa cada casilla con una cruz. A esta { house-kind } solo le queda una casilla para su { $digit }.
title-done = ¡Sigue así!
rules-done = Llena las casillas una a una. Al final, cada { $kinds } tiene { $digits }.

## Hints and replays

title-position = Tu posición
title-mistakes = { $count ->
        [one] 1 error
       *[other] { $count } errores
    }
title-unfinished = Sin terminar
title-question = Pregunta
title-guess = Sin justificación
title-wrong = Incorrecto
title-erased = Borrado
title-unproved = Sin demostrar
title-no-change = Sin cambios
title-premises = Por sus premisas
title-singles = Varios únicos
title-combined = Varios pasos en uno
counter-hint = Pista
hint-position = Por ahora no hay errores, con { cells-counted } por llenar.
hint-only-digit = Así que { $cell } debe ser { $digit }, el único número que le queda.
hint-only-place = Así que { $cell } debe ser { $digit }: en { $house } no le queda otro sitio.
mistake-clash = El { $digit } de { $cell } está mal: choca con { $clashes }.
mistakes-clashing = { $count ->
        [one] El número de { $cells } está mal y choca con otro.
       *[other] Los números de { $cells } están mal y chocan con otros.
    }
mistakes-hidden = { $count ->
        [one] El número de { $cells } está mal, aunque aún no choca con ninguno.
       *[other] Los números de { $cells } están mal, aunque aún no chocan con ninguno.
    }
mistakes-breaking = { $count ->
        [one] El número de { $cells } está mal
       *[other] Los números de { $cells } están mal
    }: ya nada encaja en { $clues }.
mistakes-struck = En { $cells } se ha tachado el número correcto.
replay-wrong-digit = { $cell } no es { $digit }.
replay-wrong-digits = Los números de { $cells } están mal.
replay-wrong-strike = Descarta { $marks }, que la solución necesita.
replay-erased = { $count ->
        [one] Se vacía { $cells }.
       *[other] Se vacían { $cells }.
    }
replay-no-change = El tablero ya muestra todo lo que dice este paso.
replay-unproved = El paso { $effects }. Es correcto, pero no se encontró una razón.
replay-premises-fail = El paso { $effects }. Es correcto, pero no se pudo deducir de sus premisas.
replay-premises-hold = El paso { $effects }. Toda forma de cumplir sus premisas hace lo mismo.
replay-obscured = El paso { $effects }. Se deduce al quitar los números erróneos.
replay-own-text = Dice: «{ $text }»
replay-tally = Pasos demostrados: { $proved }; sin demostrar: { $unproved }; incorrectos: { $wrong }.
replay-erasures = { $count ->
        [one] 1 paso solo borra.
       *[other] { $count } pasos solo borran.
    }
replay-guesses = { $count ->
        [one] 1 paso más es correcto, pero no da ninguna razón.
       *[other] { $count } pasos más son correctos, pero no dan ninguna razón.
    }
replay-solved = El sudoku está resuelto.
replay-unfinished = No hay errores en el tablero, con { cells-counted } por llenar.
verdict-guess = La jugada es correcta. Nuestra razón: { $title }
verdict-by = Demostrado con nuestra razón: { $title }
verdict = { $verdict ->
        [proved] Demostrado
        [unproved] Sin demostrar
       *[wrong] Incorrecto
    }

## A sheet to print

sheet-title = Sudoku
sheet-answers = Soluciones
sheet-puzzle = Sudoku { $number }
sheet-exercise = Ejercicio { $number }
sheet-level = Nivel { $level }
sheet-rules = Cada { $kinds } contiene una vez { $range }.
sheet-page = Página { $number } de { $total }
sheet-name = Nombre:

## Grades

grade = { $grade ->
        [beginner] principiante
        [easy] fácil
        [medium] medio
        [hard] difícil
       *[expert] experto
    }
grade-heading = { CAPITAL(grade) }
difficulty = Nivel de dificultad: { $grade } ({ $whole },{ $tenths }).

## A book

book-of-one-grade = { $count ->
        [one] 1 sudoku
       *[other] { $count } sudokus
    } de nivel { $grade }
book-of-grades = { $count } sudokus, de { $easiest } a { $hardest }
book-contents = Índice
book-example = Un ejemplo resuelto
book-puzzles = { $count ->
        [one] Sudoku { $first }
       *[other] Sudokus { $first }–{ $last }
    }
book-goal = Llena todas las casillas vacías.
book-box = Las líneas gruesas marcan las { $kind ->
        [region] regiones
       *[box] cajas
    }.
book-advice = Cada sudoku tiene una sola solución, y nunca hace falta adivinar. Si te atascas, anota a lápiz en cada casilla vacía los números que aún pueden ir en ella, y táchalos según avances. Los sudokus se complican a lo largo del libro.
book-next-page = La página siguiente empieza el sudoku de abajo, con las formas de encontrar un número.
book-answer-on = Solución: pág. { $page }
book-puzzle-on = Pág. { $page }

## The key

key-given = Dado
key-wrong = Número erróneo
key-clash = Choca con él
key-struck-wrongly = Número correcto tachado
key-level = { $level ->
        [1] Único número
        [2] Único sitio en { $kinds }
        [3] Único sitio en { $kinds }
        [4] Cruce o subconjunto
        [5] Patrón
        [6] Cadena o conjuntos
       *[7] Cadena forzada
    }
key-level-with-clues = { $level ->
        [4] Pista o subconjunto
       *[5] Suma o patrón
    }
key-just-filled = recién llenada
key-supposed = supuesto
key-true = cierto
key-possible = aún posible
key-case = caso { $case }
key-false = descartado
key-false-in-case = descartado en este caso
key-removed-earlier = eliminado antes
key-pattern = patrón
key-strong = uno es cierto
key-weak = no ambos
key-sees = ve: misma { $kinds }
key-sees-by-any-rule = ve: no ambos, por alguna regla
key-together = ambos o ninguno
key-used-up = agotado aquí
key-used-up-but-for-the-fin = agotado, salvo si la aleta es cierta
key-arms = fila y columna de la { house-kind }
key-forces = lleva a
key-contradiction = imposible

## Documents

caption-line = { $counter }. { $heading }. { $sentence }
caption-counter-beat = { $step }, parte { $beat }
bookmark = Paso { $number }: { $heading }
slide-title = { $part ->
        [question] { $counter }, pregunta: { $heading }
        [reason] { $counter }, razón: { $heading }
       *[whole] { $counter }: { $heading }
    }
slide-title-titled = { $title }. { $slide }
slide-key = Leyenda: { $labels }
text-start = Paso 0, inicio: { cells-counted } por llenar.
text-step = Paso { $number }, { $heading }: { $sentence }
text-step-judged = Paso { $number }, { $heading } ({ $verdict }): { $sentence }
text-closing = { $heading }. { $sentence }
text-folded = Pasos { $first } a { $last }, únicos: { $sentence }
text-stuck = Atascado: las estrategias elegidas no encuentran nada más, con { cells-counted } por llenar.
text-candidates = Los candidatos antes de este paso:
text-line-name = { $kind ->
        [row] f{ $number }
       *[column] c{ $number }
    }

## The player

player-controls = Reproductor
player-back = Atrás
player-next = Seguir
player-play = Iniciar
player-pause = Pausa
player-frame = Imagen
player-speed = Velocidad
player-link = Enlace
player-link-hint = Copiar un enlace a esta imagen
player-copied = Copiado
player-not-copied = Copia la dirección
player-hard = Difícil
player-previous-hard = Paso difícil anterior
player-next-hard = Siguiente paso difícil
player-parts = Partes
player-parts-hint = Abrir este paso en sus partes
player-undrawn = Este paso tiene demasiadas partes para dibujarlas todas. El tablero muestra la primera.
player-steps = Pasos
player-step = { $step }. { $heading }
player-steps-folded = { $first }–{ $last }. { $heading }
player-hard-step = { $step }. { $heading } ★ nivel { $level }
player-explanation = Explicación
player-key = Leyenda
player-board = El tablero, por fila y columna
player-empty = vacía
player-candidates = vacía, candidatos { $digits }
player-marked = marcada
player-marked-digits = marcado: { $digits }
player-struck = tachado: { $digits }
player-key-left = Flecha izquierda
player-key-right = Flecha derecha

## Speech

spoken-cell = { $row }, { house-kind } { $number }
spoken-cells = { $earlier }; { $next }
spoken-links = { $earlier }; { $next }
spoken-heading = { $heading }.
spoken-term = { $heading }, o { $term }.
spoken-lesson-use = { $technique } { $count ->
        [one] una vez
       *[other] { $count } veces
    }
spoken-cases-leave-one = Solo es posible el caso { $case }. Así que { $outcome }.
spoken-link-number = eslabón { $number }:
spoken-fact-by-house = { $fact }, por { $house }
spoken-outcome-place = Ahora { $cell } es { $digit }, por { $house }.
spoken-introduction =
    { $givens ->
        [one] 1 número dado
       *[other] { $givens } números dados
    } y { cells-counted } por llenar. Cada { $kinds } necesita { $range }.
