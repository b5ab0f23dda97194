### Simplified Chinese, model-written. en.ftl has the notes on each message.
### A line break would print as a space, so each text stays on one line.

language-tag = zh-Hans

## Names and lists

row-name = { $number }
column-name = { $number }
cell = r{ $row }c{ $column }
house = { $kind ->
        [row] 第{ $number }行
        [column] 第{ $number }列
        [region] 第{ $number }区
        [window] 第{ $number }窗
        [diagonal] { $number ->
            [1] 主对角线
           *[2] 副对角线
        }
       *[box] 第{ $number }宫
    }
house-kind = { $kind ->
        [row] 行
        [column] 列
        [region] 区
        [window] 窗
        [diagonal] 对角线
       *[box] 宫
    }
lines = { $kind ->
        [row] 第{ $numbers }行
       *[column] 第{ $numbers }列
    }
digit-indefinite = { $digit }
marks = { $cells }的{ $digits }
marks-of-a-digit = { $cells }的{ $digit }
digit-plural = { $digit }
number-in-words = { $count ->
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
       *[other] { $count }
    }
marks-counted = { number-in-words }个候选数
marks-that-matter = { number-in-words }个相关的候选数
cells-counted = { $count }格
steps-counted = { $count }步
sentence = { $clause }。
list-comma = 、
list-and = 、
list-or = 或
list-clause = ，
list-last-clause = ，以及
list-sentence = { "" }

## Singles

naked-single = { $cell }只能是{ $digit }：其他数字都已出现在{ $houses }。
naked-single-struck = { $cell }只能是{ $digit }：它的其他候选数都已删去。
naked-single-both = { $cell }只能是{ $digit }：它的{ $struck }已经删去，其他数字都已出现在{ $houses }。
hidden-single-last = { $house }缺少{ $digit }，而{ $cell }是它唯一的空格。
hidden-single = { $house }缺少{ $digit }。{ $blockers }的{ $digit }排除了其他所有空格，所以只能填在{ $cell }。
hidden-single-struck = { $house }缺少{ $digit }。{ $struck }的{ $digit }已经删去，所以只能填在{ $cell }。
hidden-single-both = { $house }缺少{ $digit }。{ $struck }的{ $digit }已经删去，{ $blockers }的{ $digit }又排除了其余空格，所以只能填在{ $cell }。

## Arguments: what is, and what is not

fact-is = { $cells }是{ $digits }
fact-is-not = { $cell }不是{ $digits }
fact-nowhere = { $cells }中没有{ $digits }
fact-house-has = { $house }的{ $digit }在{ $cells }
fact-house-places = { $house }的{ $digit }在{ $cells }
fact-by-house = { $fact }（{ $house }）
fact-either = 要么{ $one }，要么{ $other }
fact-cell-left = { $cell }只能是{ $digits }
fact-house-left = { $house }的{ $digit }只能在{ $cells }
fact-cell-empty = { $cell }无数可填
fact-house-empty = { $house }没有位置可填{ $digit }
contradiction = { $outcome }。这不可能

## Arguments: why options are lost

loss-therefore = { $losses }，所以{ $outcome }。
loss-shared = { $cells }{ $houses }
loss-filled = { $cell }已被{ $digit }占用
loss-shown = { $marks }已被排除
loss-by = { $causes }排除了其余可能
loss-of-the-rest = 其余可能都已排除

## Arguments: what is ruled out

strike = { $order ->
        [further] 还可排除
       *[first] 由此排除
    }{ $what }。
struck-across = { marks-of-a-digit }（{ $houses }）
shared-house = 与{ $source }同在{ $house }
shared-house-with-each = 与其中每个{ $digit }都同{ $kinds }
source-group = { $count ->
        [2] 这两格
       *[other] 这些格
    }
source-in-set = { $count ->
        [1] 其中唯一可填{ $digit }的{ $cells }
       *[other] 那些格中所有的{ $digit }
    }
struck-in-cell = { $marks }（一格只能填一个数字）
struck-in-sight = 看得到它的{ $marks }
struck-elsewhere = { $houses }中别处的候选数，即{ $marks }
struck-crowded = { $marks }（已无空位）
struck-all-crowded = 这些格中的其他数字（已无空位）
struck-all-elsewhere = { $houses }中其他所有的{ $digits }
struck-by-house = 其余各格中，{ $groups }。
struck-in-house = { $house }排除{ $digits }
removed-in-all = 总共删去{ $marks }。
strike-recap = 排除{ $marks }
strike-recap-with-cause = { $cause }，由此排除{ $marks }

## Arguments: counting

count-cells = { $cells }只能填{ $digits }：{ $house }的{ number-in-words }格配{ number-in-words }个数字，所以每个都要用上。
count-cells-apart = 所以这{ number-in-words }格要填{ number-in-words }个不同的数字。它们只能填{ $digits }，所以每个都要用上。
count-cells-short = 这{ number-in-words }格只能填{ $digits }，所以每个都要用上。
count-cells-supposed = 无论是哪一格，它和{ $cells }都只能填{ $digits }：{ $house }的{ number-in-words }格配{ number-in-words }个数字，所以每个都要用上。
count-cells-recap = { $cells }只剩{ $digits }，占用了它们
count-cells-supposed-recap = 该格和{ $cells }占用了{ $digits }
count-too-few = { $cells }只剩{ number-in-words }种候选数，不够填满这些格
count-digits = { $house }缺少{ $digits }，而它们只能填在{ $cells }。所以它们占满这{ number-in-words }格。
count-digits-recap = { $house }的{ $digits }占满{ $cells }
count-lines-places = { $bases }各缺一个{ $digit }，而且都只能填在{ $covers }。
count-lines-places-recap = { $bases }的{ $digit }在{ $covers }
count-lines = 其中任何两{ $kind ->
        [row] 列
       *[column] 行
    }的{ $digit }都不能在同一{ house-kind }。所以它们合起来占用了{ $covers }的{ $digit }。
those-lines = 那几{ $kind ->
        [row] 行
       *[column] 列
    }
count-lines-recap = { $bases }占用了{ $covers }的{ $digit }

## Arguments: cases and suppositions

goal = 目标：排除{ $marks }。
plan-refute = 思路：假设{ $fact }，一直推到出现矛盾。
link = { $number } { $text }
link-number = #{ $number }
split-in-two = 分两种情形：{ $clause }。
split-cell = { $cell }只有候选数{ $digits }。逐一尝试。
split-house = { $house }的{ $digit }只能在{ $cells }。{ $grouped ->
        [yes] 把它们分成两种情形。
       *[no] 逐一尝试。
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
case = 情形{ $case }：假设{ $fact }。
case-recap = 情形{ $case }：{ $fact }
case-outcome = 这种情形总共排除{ $marks }
cases-exhaust = 两种情形必有一种成立。
cases-agree = { $count ->
        [2] 两种情形下
       *[other] 每种情形下
    }，结论都是：{ $outcome }。
cases-remove = 可以删去{ $marks }
cases-leave-one = 只有情形{ $case }可能成立，所以{ $outcome }。
cases-leave-several = 每种可能的情形下，结论都是：{ $outcome }。
suppose = 假设{ $fact }。
suppose-recap = 假设{ $fact }
suppose-for-cell = 为缩小{ $cell }的范围，做一次试探：再假设{ $fact }。
suppose-for-house = 为缩小{ $house }中{ $digit }的范围，做一次试探：再假设{ $fact }。
test-recap = 试探：假设{ $fact }
refuted = 假设{ $fact }会导致矛盾。所以{ $denial }。
refuted-within = 试探“{ $fact }”导致矛盾。所以，在{ $outer }的假设下，{ $denial }。
refuted-recap = 所以{ $fact }
refuted-within-recap = 试探表明{ $fact }

## Arguments: patterns

overlap = { $house }的{ $digit }在{ $cells }，也就是在{ $second }。
naked-subset = { $cells }只能填{ $digits }：{ number-in-words }格配{ number-in-words }个数字。所以它们占用了{ $houses }的这些数字。
x-wing = { $bases }的{ $digit }各有两个位置，而且不能在同一{ house-kind }。所以要么在{ $one }，要么在{ $other }。
x-wing-covers = 无论哪种，{ $covers }都有了{ $digit }。
fish = { $bases }各缺一个{ $digit }，{ $places }都在{ $covers }。任何两个都不能在同一{ house-kind }，所以这些全被占用。
fish-places = 可填的位置
finned-fish = { $bases }的{ $digit }在{ $covers }，或者在鱼鳍{ $fins }。
finned-fish-cases = 要么鱼鳍是{ $digit }，要么它们各占其中一{ $kind ->
        [row] 行
       *[column] 列
    }，那里不能再有{ $digit }。
finned-fish-seen = 鱼鳍，又在其中一{ house-kind }
fins = { $bases }各缺一个{ $digit }。除{ $fins }外，可填的位置都在{ $covers }。
fins-recap = { $bases }的{ $digit }在{ $covers }，或者在{ $fins }
two-links = { $houses }的{ $digit }各有两个位置。
two-links-joint = { $inner }同在{ $house }，必有一格不是{ $digit }。于是{ $ends }是{ $digit }。
coloring = 每条实线连着{ $digit }在某一{ $kinds }中仅有的两个位置。所以{ $digit }要么在{ $one }，要么在{ $other }。
coloring-seen = 两种颜色
coloring-clash = { $cells }互相看得到，所以这种颜色都不是{ $digit }。
loop-one-way = 沿环的一种填法：{ $facts }。
loop-other-way = 另一种填法：{ $facts }。
set-with-cells = { $set }（{ $cells }）
sets-lack-one = { $sets }各只多出一个数字。
sets-contested = { $house }的{ $digit }
sets-compete = 它们不能都含有{ $contested }。
sets-in-a-pair = { $contested }只能归其中一个，另一个就必须用上{ $digit }。
sets-in-a-row = 所以集合2要么用{ $first }，使{ $one }失去它；要么用{ $second }，使{ $other }失去它。失去的那个集合就必须用上{ $digit }。
sets-seen = 它们所有的{ $digit }
sets-spare-one = 框出的每个集合，数字都比格数多一个，所以只能缺少一个数字。
sets-spare-one-recap = 每个集合只能缺少一个数字
sets-both-locked = 哪组都不能两个都失去，所以各占一个，并用上其余所有数字。
sue-de-coq = 观察{ $cells }，它们位于{ $line }或{ $box }。
sue-de-coq-recap = 这些格是{ $cells }
sue-de-coq-count = { $cells }这{ number-in-words }格共有{ number-in-words }个数字。
sue-de-coq-all-used = 每个都要用上。
sue-de-coq-no-repeats = 在这些格中，{ $line_digits }只在{ $line }，{ $box_digits }只在{ $box }。所以其中没有数字能重复。
sue-de-coq-no-repeats-recap = 其中没有数字能重复
rectangle = { $corners }构成一个矩形，跨两行、两列、两{ $kind ->
        [region] 区
       *[box] 宫
    }。{ $floor }只能填{ $digits }。
rectangle-recap = 在四格构成的矩形中，{ $floor }只能填{ $digits }
rectangle-roof-full = { $house }的{ $digit }只能在{ $cells }。所以其中一格是{ $other }，另一格是{ $digit }，都不是别的数字。
rectangle-roof-full-recap = 另一格是{ $digit }，因为{ $house }没有别的位置可填
rectangle-swap = 这时四个角只有{ $digits }。把{ $one }换成{ $other }不违反规则，但合格的题目只有一个解。
filling-one = 一种填法
filling-other = 另一种
rectangle-two-ways = 把{ $one }换成{ $other }，每一{ $kinds }的数字都不变，但合格的题目只有一个解。
rectangle-if = 若{ $fact }，四个角就只有{ $digits }。
rectangle-without = 若没有{ $extras }，四个角就只有{ $digits }。
rectangle-if-roof = { $house }的{ $digit }在{ $cells }。若另一格是{ $other }，四个角就只有{ $digits }。
rectangle-if-opposite = { $houses }的{ $digit }都在角上。若{ $cells }是{ $digit }，两格就都是，另两个角是{ $other }。
rectangle-if-corner = { $houses }的{ $digit }都在角上。若{ $fact }，{ $beside }就是{ $digit }，{ $opposite }就是{ $other }。
rectangle-subset = 所以{ $fact }。加上{ $cells }，就占用了{ $house }的{ $digits }。
rectangle-swap-recap = 四个角的{ $digits }可以互换，得到第二个解
bug = 每个空格都有两个候选数，只有{ $cell }例外，它有{ $digits }。
bug-recap = 只有{ $cell }有三个候选数
bug-paired = 那么{ $cell }的{ $digit }被排除。现在每个空格都有两个候选数，每一{ $kinds }所缺的每个数字都有两个位置。
bug-paired-recap = 每个空格都有两个候选数，每个未填的数字在每一{ $kinds }都有两个位置
bug-swap = 任取一个解，把每个空格换成它的另一个候选数。每个数字在每一{ $kinds }都移到另一个位置，所以仍然只出现一次。
bug-swap-recap = 每格都可以换成它的另一个候选数
bug-second-solution = 这就是第二个解，但合格的题目只有一个解。
bug-second-solution-recap = 会有第二个解
bug-without = 若没有{ $third }，每个空格都有两个候选数，所缺的每个数字在每一{ $kinds }都有{ $places }。
bug-places = 两个位置
bug-twin = 这时每格都换成另一个候选数，就得到第二个解，但合格的题目只有一个解。

## The parts of a pattern, as they are labelled on the board

part-pivot = 中心
part-wing = 翼
part-twin = 双生格
part-empty-rectangle = 没有{ $digit }
part-set = 集合{ $number }：{ $digits }
key-fin = 鱼鳍
key-set = 集合{ $number }

## What to look for: one general rule for each technique

look-for = 寻找：
look-naked-single = 只剩一个数字可填的格子。
look-hidden-single = 在某一{ house-kind }中只剩一个位置的数字。
look-pointing = 某一{ house-kind }中，一个数字的位置都在同一行或同一列。那一行或列的其他格就不是这个数字。
look-claiming = 某一行或列中，一个数字的位置都在同一{ house-kind }。那一{ house-kind }的其他格就不是这个数字。
look-overlap = 某一{ house-kind }中，一个数字的位置都能被外面的一格看到。
look-naked-subset = 同一{ $kinds }的{ number-in-words }格，合起来只有{ number-in-words }个数字。那里的其他格就不是这些数字。
look-hidden-subset = 同一{ $kinds }的{ number-in-words }个数字，只能填在同样的{ number-in-words }格。这几格就不能填别的数字。
look-fish = 某{ number-in-words }{ $kind ->
        [row] 行
       *[column] 列
    }中，一个数字的位置都在同样的{ number-in-words }{ $kind ->
        [row] 列
       *[column] 行
    }。那里的其他格就不是它。
look-finned-fish = 某{ number-in-words }{ $kind ->
        [row] 行
       *[column] 列
    }中，一个数字的位置都在同样的{ number-in-words }{ $kind ->
        [row] 列
       *[column] 行
    }，只多出鱼鳍：同一宫里的其他{ $form ->
        [sashimi] 位置。那一宫里，这些线上的其他格就不是它。退化的鱼在鱼鳍那条线上只剩一个别的位置。
       *[finned] 位置。那一宫里，这些线上的其他格就不是它。
    }
look-skyscraper = 两行或两列中，一个数字各有两个位置，其中一端对齐。同时看到另外两端的格不是它。
look-two-string-kite = 一行和一列中，一个数字各有两个位置，其中各有一个在同一{ house-kind }。同时看到另外两端的格不是它。
look-empty-rectangle = 某一{ house-kind }中，一个数字只能填在一行和一列上。另有一{ $line ->
        [row] 行只有两个位置，一个在那一列。从另一个位置竖着走到那一行，
       *[column] 列只有两个位置，一个在那一行。从另一个位置横着走到那一列，
    }那一格就不是它。
look-xy-wing = 有两个数字的中心格，看到两个各有两个数字的翼。每个翼含中心的一个不同数字，另一个数字两翼相同。同时看到两翼的格不是它。
look-xyz-wing = 有三个数字的中心格，看到两个各含其中两个数字的翼。有一个数字三格都有。同时看到三格的格不是它。
look-w-wing = 两个数字相同的双生格。其中一个数字在某一{ $kinds }只有两个位置，各看到一个不同的双生格。同时看到两格的格不是另一个数字。
look-unique-rectangle = 跨两{ $kind ->
        [region] 区
       *[box] 宫
    }的矩形，四个角含有同样的两个数字。{ $number ->
        [1] 只有一个角还有别的数字，它就不是那两个共有的数字。
        [2] 同一边的两个角多出同一个数字，其中一角必须填它。
        [3] 一边多出的数字相当于数组中的一格。
        [4] 在多出数字的一边，其中一个数字没有别的位置。
        [5] 唯一多出的数字在对角上，其中一角必须填它。
       *[6] 两个对角没有别的数字，且一个数字在两条对边上没有别的位置。另两个角就不是它。
    }
look-hidden-rectangle = 跨两{ $kind ->
        [region] 区
       *[box] 宫
    }的矩形，一个角只有两个数字。在对角所在的行和列，其中一个数字只能填在角上。那个对角就不是另一个数字。
look-bug-plus-one = 每个空格都只有两个候选数是死局，称为BUG。只差一格有三个。它要填在该行出现三次的数字。
look-simple-coloring = 一个数字在某一{ $kinds }只有两个位置。给它们涂上不同的颜色，再从每一格继续。必有一种颜色是对的，同时看到两色的格不是它。
look-chain = { $family ->
        [x] 一个数字仅有的两个位置成为一对，每对的一端看到下一对的一端。同时看到链两端的格不是这个数字。
        [xy] 一串各有两个数字的格子，每格决定下一格，两端剩下同一个数字。同时看到两端的格不是它。
       *[alternating] 一串二选一：一格的两个数字，或一个数字的两组位置。每次选择决定下一次，两端都排除的就是错的。
    }
look-loop = { $family ->
        [x] 一个数字仅有的两个位置成为一对，一对看到下一对，连成一个环。
        [xy] 各有两个数字的格子，每格决定下一格，连成一个环。
       *[alternating] 连成环的二选一：一格的两个数字，或一个数字的两个位置。
    }
look-sue-de-coq = 一条线和一{ house-kind }里的几格，数字和格数一样多，每个数字只在线上或只在{ house-kind }里。那里的其他格就不是它。
look-als-xz = 两个待定数组（ALS）：同一{ $kinds }的几格，数字比格数多一个。{ $count ->
        [1] 有一个数字只能归其中一组。看到另一个共有数字全部位置的格不是它。
       *[other] 有两个数字都只能归其中一组，于是没有多余的数字。
    }
look-als-xy-wing = 三个待定数组（ALS）：同一{ $kinds }的几格，数字比格数多一个。中间的与两端各争一个数字。看到两端第三个数字全部位置的格不是它。
look-forcing-chain = { $form ->
        [cases] 一格只有两三个数字，或一个数字只有两三个位置。逐一推下去，每种情形都排除的就是错的。
       *[contradiction] 一个候选数，会使别的格或数字只剩一种可能。假设它并推下去，若违反规则，它就是错的。
    }
look-nested-forcing-chain = 推不动的强制链。在其中再假设一个候选数：若违反规则，就划掉它再继续。

## A step in brief

brief-case = 设{ $fact }：{ $clauses }。
brief-case-fails = 但这样{ $clause }。
brief-case-summary = 设{ $fact }，再推{ $count }步，最后{ $clause }。
brief-case-nested = 设{ $fact }，再经过{ $count }次试验，最后{ $clause }。
ending-sees = { $cells }看得到{ $what }，所以不是{ $digit }。
ending-each = { $facts }。每种情形都排除{ $marks }。
ending-holds-or-sees = { $cell }要么是{ $other }，要么看到那个{ $seen }，所以不是{ $digit }。
ending-either-way = 两种情形都排除{ $marks }。
outcome-digit = 于是{ $cell }是{ $digit }。
outcome-place = 于是{ $cell }是{ $digit }（{ $house }）。
brief-removals = 由此排除{ $marks }。
brief-effects = 经过较长的推理，{ $effects }。
effect-places = 在{ $cell }填入{ $digit }
effect-fills = 填好{ $cells }
effect-removes = 排除{ $marks }

## Variants: the rules

rule-of-a-clue = { $form ->
        [cage] 虚线笼内的数字各不相同，其和等于角上的小数字。
        [region] 没有数字的虚线区内，数字各不相同。
        [thermometer] 温度计上的数字从圆头起递增。
        [arrow] 箭头上的数字之和等于圆圈里的数。
        [little-killer] 盘外的数是它所指斜线上的数字之和。
        [x] X两侧的数字之和为10。
        [v] V两侧的数字之和为5。
        [white-dot] 白点两侧的数字相差1。
        [black-dot] 黑点两侧的数字是两倍关系。
        [numbered-dot] 圆点上如果有数，差或倍数就以它为准。
        [odd] 灰色圆上的数字是奇数。
        [even] 灰色方块上的数字是偶数。
        [whisper] 细的耳语线上，相邻数字至少相差{ $value }。
        [renban] 粗的连续线上是一组连续数字，顺序不限。
        [palindrome] 灰色回文线从两端读起来一样。
        [between] 两个圆圈之间的线上，数字介于两圈的数字之间。
       *[quadruple] 格角圆圈里的数字出现在它周围的四格中。
    }
rule-global = { $rule ->
        [anti-knight] 相隔一个马步的格子不能有相同数字。
        [anti-king] 对角相邻的格子不能有相同数字。
        [non-consecutive] 没有圆点的边，两侧的数字不连续。
        [no-other-doubles] 没有圆点的边，两侧的数字不是两倍关系。
       *[no-other-xv] 没有X或V的边，两侧的数字之和不是5或10。
    }

## Variants: steps

bond = { $kind ->
        [cage] 一个笼内
        [renban] 一条连续线上
        [anti-knight] 一个马步的两端
        [anti-king] 一个格角的两侧
       *[edge] 一条边的两侧
    }
struck-beside = { $marks }（根据相邻规则）
naked-single-by-candidates = { $cell }只能是{ $digit }：这是它仅剩的候选数。
hidden-single-by-candidates = { $house }缺少{ $digit }，而只有{ $cell }还有这个候选数。
title-clue = { $kind ->
        [cage] 笼的组合
        [thermometer] 温度计范围
        [arrow] 箭头范围
        [little-killer] 斜线之和
        [xv] XV数对
        [white-dot] 白点数对
        [black-dot] 黑点数对
        [odd] 奇数格
        [even] 偶数格
        [whisper] 耳语线
        [renban] 连续线
        [palindrome] 回文线
        [between] 区间线
       *[quadruple] 四格提示
    }
look-clue = { $kind ->
        [cage] 只有少数组合能填满的笼。不属于任何组合的候选数不成立。
        [thermometer] 温度计：每一格都要给前面留出更小的数字，给后面留出更大的数字。
        [arrow] 最小的和已接近圆圈最大数字的箭头，或只有少数填法的箭头。
        [little-killer] 和接近最小值或最大值的斜线。
        [xv] X或V的一侧有候选数，另一侧却没有能配对的数字。
        [white-dot] 白点的一侧有候选数，另一侧却没有能配对的数字。
        [black-dot] 黑点的一侧有候选数，另一侧却没有能配对的数字。
        [odd] 还有偶数候选数的灰色圆。
        [even] 还有奇数候选数的灰色方块。
        [whisper] 耳语线上的候选数，邻格中没有与它相差足够大的数字。
        [renban] 只有少数几组连续数字能填满的线。不属于任何一组的候选数不成立。
        [palindrome] 回文线上的候选数，在对称的格子里却没有。
        [between] 线上的数字要求一个圆圈更小，另一个更大。
       *[quadruple] 圆圈里的数字需要占用周围四格的位置。
    }
title-held-digit = 必含的数字
title-last-in-cage = 笼的最后一格
look-last-in-cage = 只剩一个空格的笼。这一格要补足笼的和。
cage-last-cell = { $clue }只剩一个空格，它应是{ $arithmetic }。
cage-leaves-one-digit = 由此排除{ $cell }的其他数字。
title-further-rule = 还有一条规则
look-held-digit = 某个提示的每种填法都含有的数字。能看到它所有位置的格子要删去它。
title-neighbors = 禁止相邻
look-neighbors = 一格的几个数字，或一个数字的几个位置，都禁止旁边的同一个候选数。
title-sum = { $total }法则：{ $side ->
        [innies] 内格
        [outies] 外格
       *[both] 内格与外格
    }
look-sum = 每一行、列、宫的和都是{ $total }。{ $side ->
        [innies] 减去其中的笼，就得到剩余格子的和。
        [outies] 如果几个笼盖住它们并伸到外面，就得到伸出格子的和。
       *[both] 减去一些笼，就得到里面剩余的格子与伸出格子的差。
    }
look-chain-of-clues = 能推出很多结果的候选数。假设它成立，再按唯一解和提示推下去。如果某一格、数字或提示无法满足，它就不成立。
ask-clue = { $clue }能排除什么？
ask-sum = { $houses }的和能说明什么？
clue-name = { $cell }处{ $form ->
        [cage] 和为{ $value }的笼
        [region] 的虚线区
        [thermometer] 的温度计
        [arrow] 的箭头
        [little-killer] 和为{ $value }的斜线
        [x] 的X
        [v] 的V
        [white-dot] 的白点
        [black-dot] 的黑点
        [odd] 的奇数标记
        [even] 的偶数标记
        [whisper] 的耳语线
        [renban] 的连续线
        [palindrome] 的回文线
        [between] 的区间线
       *[quadruple] 的圆圈
    }
clue-demand = { $clue }{ $form ->
        [cage] 要用不同的数字凑出这个和
        [region] 要求数字各不相同
        [thermometer] 从圆头起递增
        [arrow] 之和等于圆圈里的数
        [little-killer] 要凑出这个和
        [x] 两侧之和为10
        [v] 两侧之和为5
        [white-dot] 两侧相差{ $value }
        [black-dot] 两侧是{ $value }倍关系
        [odd] 要求奇数
        [even] 要求偶数
        [whisper] 要求相邻数字至少相差{ $value }
        [renban] 要求一组连续数字
        [palindrome] 从两端读起来一样
        [between] 要求数字介于两圈之间
       *[quadruple] 要求周围有{ $digits }
    }。
clue-it = 它
clue-ways = { $clue }只能是{ $ways }。
clue-range = { $clue }最小是{ $lowest }，最大是{ $highest }。
clue-bounds = { $clue }的和只能是{ $lowest }到{ $highest }。
clue-total = { $clue }的和必须是{ $total }。
clue-no-partner = { $cell }没有能与{ $marks }配对的数字
cell-to-cell = { $first }–{ $last }
clue-holds = 所以{ $cells }是{ $digit }。
clue-rules-out = 由此排除{ $marks }。
clue-rules-out-by-places = 把这些数字试填到各格，可排除{ $marks }。
clue-held-rules-out = 由此排除能看到这些格子的{ $marks }。
clue-link = { $clue }排除{ $marks }
clue-broken = { $clue }无法满足
clue-now = 但现在{ $facts }。这不可能。
clue-no-way = 剩下的数字都不符合。这不可能。
sum-plus = { $one } + { $other }
sum-minus = { $one } − { $other }
sum-worked-out = { $houses }的和是{ $total }。根据{ $placed ->
        [0] 各笼的和
       *[other] 各笼的和与已填数字
    }，{ $cells } = { $arithmetic }
sum-stated = 根据{ $houses }的和，{ $cells } = { $arithmetic }
sum-name = { $houses }的和
sum-must-hold = { $sum }必须正确。
sum-of-one = 根据这个和，{ $cell }只能是{ $value }。
sum-leaves-one-digit = 这个和排除了{ $cell }的其他数字。
sum-ways = 要得到{ $value }，只能是{ $ways }。
sum-out-of-reach = { $count ->
        [1] 有一个
       *[other] 有些
    }候选数会使这个和{ $side ->
        [low] 过小：最多是
       *[high] 过大：至少是
    }{ $nearest }，不是{ $value }。
sum-of-several = 有些候选数凑不出{ $value }。

## Headings

title-naked-single = 只剩一个数字
title-hidden-single = { house-kind }中唯一位置
term-naked-single = 唯一余数
term-hidden-single = 排除法
title-pointing = 宫区块
title-claiming = 行列区块
title-naked-subset = 显性{ $size ->
        [2] 数对
        [3] 三数组
       *[4] 四数组
    }
title-hidden-subset = 隐性{ $size ->
        [2] 数对
        [3] 三数组
       *[4] 四数组
    }
title-fish = { $size ->
        [2] X-Wing
        [3] 剑鱼
       *[4] 水母
    }
title-finned-fish = { $form ->
        [sashimi] 退化
       *[finned] 带鳍
    }{ title-fish }
title-skyscraper = 摩天楼
title-two-string-kite = 双线风筝
title-empty-rectangle = 空矩形
title-xy-wing = XY-Wing
title-xyz-wing = XYZ-Wing
title-w-wing = W-Wing
title-unique-rectangle = 唯一矩形，类型{ $number }
title-any-unique-rectangle = 唯一矩形
title-hidden-rectangle = 隐性唯一矩形
title-bug-plus-one = BUG+1
title-simple-coloring = 简单染色法
title-chain = { $family ->
        [x] X链
        [xy] XY链
       *[alternating] 交替推理链
    }
title-loop = { $family ->
        [x] X环
        [xy] XY环
       *[alternating] 连续环
    }
title-sue-de-coq = 融合待定数组
title-als-xz = ALS-XZ
title-als-xy-wing = ALS-XY-Wing
title-forcing-chain = 强制链
title-nested-forcing-chain = 嵌套强制链
title-folded = { $count }个基础步骤
title-start = 题目
title-solved = 已解出
title-stuck = 无法继续
title-document = 数独分步讲解

## A folded run

folded = 填入{ $count }格：{ $kinds }。
folded-alike = 填入{ $count }格，每格都{ $kind }。
folded-share = { $count }格{ $kind }
folded-kind = { $level ->
        [1] 只剩一个数字
       *[other] 是{ $kinds }中的唯一位置
    }

## Questions

ask-cell = { $cell }应该填哪个数字？
ask-house = { $house }的{ $digit }应该填在哪里？
ask-placement = 现在可以填入哪个数字？
ask-cases = { $fact }。推演每种情形。无论哪种成立，都能排除什么？
ask-supposition = 假设{ $fact }。会出现什么矛盾？
ask-unique = 题目只有一个解。根据{ $cells }的候选数，能排除什么？
ask-digit = 观察{ $houses }中可填{ $digit }的位置。能排除什么？
ask-digits = 观察{ $house }中每个数字可填的位置。能排除什么？
ask-cells = 观察{ $cells }的候选数。能排除什么？
ask-several-cells = { $cells }应该填哪些数字？
ask-removals = { $cells }中有没有可以排除的候选数？是哪些？
ask-move = 下一步应该做什么？
ask-anything = 现在能排除什么？

## The first and the last frame

counter-start = 开始
counter-step = 第{ $number }步，共{ $total }步
counter-steps = 第{ $first }–{ $last }步，共{ $total }步
counter-beat = { $number }/{ $total }
one-digit-shown = 候选数只显示{ $digit }。
introduction = 已知{ $givens }个数字，还有{ cells-counted }要填。每一{ $kinds }都要包含{ $range }。格子按行、列命名：{ $example }是第{ $row }行第{ $column }列。
cell-names = 格子按行、列命名：{ $example }是第{ $row }行第{ $column }列。
digit-range = { SYMBOL($first) ->
        [letter] 字母
       *[number] 数字
    }{ $first }到{ $last }
digit-ranges = { $first }到9以及{ $letter }到{ $last }
closing-solved = 用{ $steps }填入{ cells-counted }，全程不靠猜测。最难的一步：{ $hardest }（{ $level }级）。
closing-already-full = 所有格子都已填好。
closing-stuck = 所选技巧无法继续，还有{ cells-counted }未填。
closing-marks = 小数字是剩余的候选数。
summary-notice = 这只是概要。完整推理有{ $count }个部分。
after-a-gap = … { $line }

## A lesson on a puzzle

lesson-takes = 需要{ $steps }，用到{ $count }种技巧：{ $techniques }。
lesson-takes-many = 需要{ $steps }，用到{ $count }种技巧，其中包括{ $hardest }。
lesson-unfinished = 所选策略走了{ $steps }后就无法继续。
lesson-new = 一种新技巧。
lesson-crux = 这道题的关键一步。
lesson-payoff = 关键一步之后的第一个数字。
title-run = { $steps }概览
lesson-run = { $count ->
        [0] 这几步不填格子，只排除被划掉的候选数。
       *[other] 这几步填入{ cells-counted }。
    }
lesson-solved = 用{ $steps }填入{ cells-counted }，全程不靠猜测。
lesson-key = 关键是第{ $number }步：{ $technique }。{ $count ->
        [0] { "" }
       *[other] 此后用基础步骤填入{ $count }格。
    }
lesson-tally = 用到：{ $uses }。
lesson-use = { $technique }（{ $count }次）
lesson-other-steps = 以及其他{ $count }个步骤
lesson-singles = 以及{ $count }个基础步骤
title-marks = 铅笔标记
marks-meaning = 小数字是铅笔标记，表示格子的候选数，也就是还能填在这里的数字。
marks-example = { $cell }只能是{ $digits }。其他数字它都看得到，就在它所在的{ $kinds }中。
marks-at-first = 一开始，{ $cell }可以是任何数字。提示会逐个排除，直到只剩一个。
pattern-alone = 这里只用候选数画出结构本身。它排除{ $marks }。
pattern-turned = 行与列互换也同样成立。
pattern-of-a-single = 这里只画出结构本身，只保留起作用的数字。

## A course on techniques

section-rule = 规则
section-example = 例题
section-unlocked = 由此得出
section-exercise = 练习
section-answer = 答案
section-rules = 怎么玩
section-and-heading = { $section }：{ $heading }
title-contents = { $count }种技巧
title-real-position = 一道真题
title-your-turn = 轮到你了
course-cell-names = 格子按行、列命名：{ $example }是第{ $row }行第{ $column }列。{ $kind ->
        [box] 宫按从左到右、从上到下编号。
       *[region] { "" }
    }
course-find = 找出这个结构：{ $technique }。它能排除什么？
course-groundwork = 之前的步骤已经排除了一些候选数。
course-item = { $number }. { $technique }。
way-first = 这个结构只有两种填法。第一种：{ $facts }。
way-second = 另一种：{ $facts }。
way-first-removals = 这就排除了被划掉的候选数。
way-second-removals = 排除的正是同样的候选数。
ways-agree = 两种填法必有一种是对的，所以这些候选数都可以排除。

## The rules, for a child

title-rules = 数独
rules-goal = 把每个空格都填上。可以用{ $digits }。
title-house = { $kind ->
        [row] 一行
        [column] 一列
        [diagonal] 一条对角线
       *[other] 一个{ house-kind }
    }
rules-house = { $kind ->
        [row] 横着的一排叫行。
        [column] 竖着的一排叫列。
        [region] 粗线围起来的叫区。
        [window] 点线围起来的叫窗。
        [diagonal] 从一个角到对角的叫对角线。
       *[box] 一小块格子叫宫。
    }每一{ house-kind }都要有{ $digits }，不能重复。
title-clash = 不能重复！
rules-clash = 这一{ house-kind }已经有{ $digit }了，不能再填一个{ $digit }。
rules-ask-digit = 看看有颜色的格子。少了哪个数字？
rules-ask-place = 这一{ house-kind }还少一个{ $digit }。它能填在哪里？
title-first-digit = 是{ $digit }！
rules-only-digit = { $others }都已经有了，这一格只能填{ $digit }。
rules-only-place = 圈出来的{ $digit }挡住了打叉的格子。这一{ house-kind }只剩一格能填{ $digit }。
title-done = 继续加油！
rules-done = 一格一格地填。最后，每一{ $kinds }都有{ $digits }。

## Hints and replays

title-position = 当前盘面
title-mistakes = { $count }处错误
title-unfinished = 未完成
title-question = 提问
title-guess = 没有提出理由
title-wrong = 错误
title-erased = 已擦除
title-unproved = 未证明
title-no-change = 没有变化
title-premises = 由前提推出
title-singles = 多个基础步骤
title-combined = 多步合一
counter-hint = 提示
hint-position = 目前没有错误，还有{ cells-counted }要填。
hint-only-digit = 所以{ $cell }只能是{ $digit }：它只剩下这个数字。
hint-only-place = 所以{ $cell }只能是{ $digit }：它在{ $house }没有其他位置。
mistake-clash = { $cell }的{ $digit }错了：它与{ $clashes }冲突。
mistakes-clashing = { $cells }的数字错了，与其他数字冲突。
mistakes-hidden = { $cells }的数字错了，虽然暂时还没有冲突。
mistakes-breaking = { $cells }的数字填错了：{ $clues }已无法满足。
mistakes-struck = 在{ $cells }，正确的数字被划掉了。
replay-wrong-digit = { $cell }不是{ $digit }。
replay-wrong-digits = { $cells }的数字错了。
replay-wrong-strike = 这一步排除了{ $marks }，而那正是答案。
replay-erased = { $cells }被清空。
replay-no-change = 这一步的内容在盘面上都已有了。
replay-unproved = 这一步{ $effects }。结论正确，但没有找到理由。
replay-premises-fail = 这一步{ $effects }。结论正确，但未能由它的前提推出。
replay-premises-hold = 这一步{ $effects }。满足其前提的每种填法都是如此。
replay-obscured = 这一步{ $effects }。去掉错误的数字后即可推出。
replay-own-text = 原文：“{ $text }”
replay-tally = { $proved }步已证明，{ $unproved }步未证明，{ $wrong }步错误。
replay-erasures = 有{ $count }步只是擦除。
replay-guesses = 另有{ $count }步正确，但没有提出理由。
replay-solved = 题目已解出。
replay-unfinished = 盘面没有错误，还有{ cells-counted }未填。
verdict-guess = 这一步正确。我们的理由：{ $title }
verdict-by = 由我们的理由证明：{ $title }
verdict = { $verdict ->
        [proved] 已证明
        [unproved] 未证明
       *[wrong] 错误
    }

## A sheet to print

sheet-title = 数独
sheet-answers = 答案
sheet-puzzle = 第{ $number }题
sheet-exercise = 练习{ $number }
sheet-level = { $level }级
sheet-rules = 每一{ $kinds }中，{ $range }各出现一次。
sheet-page = 第{ $number }页，共{ $total }页
sheet-name = 姓名：

## Grades

grade = { $grade ->
        [beginner] 入门
        [easy] 简单
        [medium] 中等
        [hard] 困难
       *[expert] 专家
    }
grade-heading = { grade }
difficulty = 难度：{ $grade }（{ $whole }.{ $tenths }）。

## A book

book-of-one-grade = { $count }道题：{ $grade }
book-of-grades = { $count }道题，从{ $easiest }到{ $hardest }
book-contents = 目录
book-example = 例题讲解
book-puzzles = { $count ->
        [1] 第{ $first }题
       *[other] 第{ $first }–{ $last }题
    }
book-goal = 把每个空格都填上。
book-box = 粗线围起来的是{ $kind ->
        [region] 区
       *[box] 宫
    }。
book-advice = 每道题只有一个答案，全程不用猜测。卡住时，用铅笔在每个空格里记下还能填的数字，再逐个划掉。越往后，题目越难。
book-next-page = 下一页以下面这道题为例，介绍找出数字的方法。
book-answer-on = 答案：第{ $page }页
book-puzzle-on = 第{ $page }页

## The key

key-given = 已知数
key-wrong = 错误的数字
key-clash = 与之冲突
key-struck-wrongly = 误删的数字
key-level = { $level ->
        [1] 唯一余数
        [2] { $kinds }中唯一位置
        [3] { $kinds }中唯一位置
        [4] 区块或数组
        [5] 结构
        [6] 链或待定数组
       *[7] 强制链
    }
key-level-with-clues = { $level ->
        [4] 提示或数组
       *[5] 求和或结构
    }
key-just-filled = 刚填入
key-supposed = 假设
key-true = 成立
key-possible = 仍有可能
key-case = 情形{ $case }
key-false = 被排除
key-false-in-case = 此情形下被排除
key-removed-earlier = 此前删去
key-pattern = 结构
key-strong = 必有其一
key-weak = 不能同真
key-sees = 看得到：同一{ $kinds }
key-sees-by-any-rule = 看得到：不能同时成立
key-together = 同真同假
key-used-up = 在此被占用
key-used-up-but-for-the-fin = 鱼鳍不成立时被占用
key-arms = 该{ house-kind }的那一行和那一列
key-forces = 推出
key-contradiction = 矛盾

## Documents

caption-line = { $counter }。{ $heading }。{ $sentence }
caption-counter-beat = { $step }（{ $beat }）
bookmark = 第{ $number }步：{ $heading }
slide-title = { $part ->
        [question] { $counter }，提问：{ $heading }
        [reason] { $counter }，理由：{ $heading }
       *[whole] { $counter }：{ $heading }
    }
slide-title-titled = { $title }。{ $slide }
slide-key = 图例：{ $labels }
text-start = 第0步，开始：有{ cells-counted }要填。
text-step = 第{ $number }步，{ $heading }：{ $sentence }
text-step-judged = 第{ $number }步，{ $heading }（{ $verdict }）：{ $sentence }
text-closing = { $heading }。{ $sentence }
text-folded = 第{ $first }至{ $last }步，基础步骤：{ $sentence }
text-stuck = 无法继续：所选技巧找不到下一步，还有{ cells-counted }未填。
text-candidates = 这一步之前的候选数：
text-line-name = { $kind ->
        [row] r{ $number }
       *[column] c{ $number }
    }

## The player

player-controls = 播放器
player-back = 后退
player-next = 前进
player-play = 播放
player-pause = 暂停
player-frame = 画面
player-speed = 速度
player-link = 链接
player-link-hint = 复制此画面的链接
player-copied = 已复制
player-not-copied = 请复制地址
player-hard = 难点
player-previous-hard = 上一个难点
player-next-hard = 下一个难点
player-parts = 详解
player-parts-hint = 把这一步展开成各个部分
player-undrawn = 这一步的部分过多，无法逐一画出。盘面显示的是第一部分。
player-steps = 步骤
player-step = { $step }. { $heading }
player-steps-folded = { $first }–{ $last }. { $heading }
player-hard-step = { $step }. { $heading } ★ { $level }级
player-explanation = 讲解
player-key = 图例
player-board = 盘面，按行和列排列
player-empty = 空
player-candidates = 空，候选数{ $digits }
player-marked = 已标记
player-marked-digits = 已标记：{ $digits }
player-struck = 已删去：{ $digits }
player-key-left = 左方向键
player-key-right = 右方向键

## Speech

spoken-cell = { $row }{ house }
spoken-cells = { $earlier }、{ $next }
spoken-links = { $earlier }；{ $next }
spoken-heading = { $heading }。
spoken-term = { $heading }，也叫{ $term }。
spoken-lesson-use = { $technique }{ $count }次
spoken-cases-leave-one = 只有情况{ $case }可能成立，所以{ $outcome }。
spoken-link-number = 第{ $number }环：
spoken-fact-by-house = { $fact }，依据是{ $house }
spoken-outcome-place = 于是{ $cell }是{ $digit }，依据是{ $house }。
spoken-introduction = 已知{ $givens }个数字，还有{ cells-counted }要填。每一{ $kinds }都要包含{ $range }。
