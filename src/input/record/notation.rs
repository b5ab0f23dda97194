//! A step on one line: `r1c3=5`, `r12c3<>5, r4c4<>67`, or with a name and a text, as HoDoKu writes them:
//! `Naked Pair: 5,8 in r3c57 => r3c4<>5, r3c9<>8`.

use crate::board::{Cell, Digit, Puzzle, RecordedStep};
use crate::input::InputError;
use crate::input::error::excerpt;
use crate::input::plain::without_comment;
use crate::sorting::distinct;

const REMOVES: [&str; 3] = ["<>", "!=", "≠"];
const HOW: &str = "r1c3=5 places a digit, r12c3<>5 removes candidates, and r1c3=. empties a cell";
/// The letters before a row and a column: in English and Chinese, German, Spanish, and French.
const LETTERS: [[u8; 2]; 4] = [*b"rc", *b"zs", *b"fc", *b"lc"];

/// Whether a line is meant as a step, well formed or not.
pub(super) fn is_meant(line: &str) -> bool {
    let starts_with_a_sign =
        |text: &str| text.starts_with('=') || REMOVES.iter().any(|sign| text.starts_with(sign));
    let has_a_move =
        |(at, _)| cells_at(&line[at..]).is_some_and(|(.., rest)| starts_with_a_sign(rest.trim_start()));
    let is_a_first_letter =
        |c: char| LETTERS.iter().any(|[row, _]| c.eq_ignore_ascii_case(&char::from(*row)));
    if line.match_indices(is_a_first_letter).any(has_a_move) {
        return !has_arithmetic(line);
    }
    // A cell at the start of a few words is a move gone wrong. In a longer line it starts a sentence.
    let line = line.trim_start();
    let is_mistyped = line.starts_with(['r', 'R']) && line.contains(['c', 'C']) && line.contains('=');
    (is_mistyped || cells_at(line).is_some()) && line.split_whitespace().nth(3).is_none()
}

/// Whether it has `= 45 - 12`, as the sentence about a killer's sum does.
fn has_arithmetic(line: &str) -> bool {
    let is_a_number = |word: &str| word.trim_end_matches(['.', ',']).parse::<i16>().is_ok();
    let words: Vec<&str> = line.split(' ').collect();
    words
        .windows(4)
        .any(|run| matches!(run, ["=", one, "+" | "-", other] if is_a_number(one) && is_a_number(other)))
}

/// Whether a line strikes out a candidate, or gives a reason.
pub(in crate::input) fn removes(line: &str) -> bool {
    line.contains("=>") || REMOVES.iter().any(|sign| line.contains(sign))
}

/// Whether a line is a cell and a digit in some other way: `A1=7`, `1,1,7`, `7 in A1` or `row 1, col 1: 7`.
pub(super) fn is_unknown(line: &str) -> bool {
    const WORDS: &str =
        "row col column cell is in at to put place set zeile spalte fila columna ligne colonne";
    let numbers: Vec<_> =
        line.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty()).collect();
    let words: Vec<_> = line.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let is_known = |word: &&str| {
        word.len() == 1
            || word.chars().all(|c| "第行列填是".contains(c))
            || WORDS.split(' ').any(|known| word.eq_ignore_ascii_case(known))
    };
    let has_a_lettered_cell =
        line.as_bytes().windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit());
    let is_a_date = line.matches(['/', '.', '-']).count() == 2 && words.is_empty();
    let has_a_cell_and_a_digit = numbers.len() >= 3 || (numbers.len() == 2 && has_a_lettered_cell);
    has_a_cell_and_a_digit
        && numbers.iter().all(|number| number.len() <= 2)
        && words.iter().all(is_known)
        && !is_a_date
}

/// Whether a sentence names a cell and a digit, and so may tell of a move.
pub(super) fn may_tell_of_a_move(line: &str) -> bool {
    let words = || line.split(|c: char| !c.is_alphanumeric());
    let names_a_cell = words().any(|word| cells_at(word).is_some_and(|(.., rest)| rest.is_empty()));
    names_a_cell && words().any(|word| word.parse::<u8>().is_ok())
}

/// Whether a line under moves is likelier one more than a remark.
pub(super) fn may_be_mistyped(line: &str) -> bool {
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty());
    numbers.count() >= 2 && (line.contains('=') || line.contains("<>") || !line.trim().contains(' '))
}

pub(super) fn unknown() -> InputError {
    InputError::malformed("this looks like a move, but in a notation that is not known").hint(HOW)
}

/// Whether a step is of a kind whose chains HoDoKu writes on further lines.
pub(in crate::input) fn has_chains(step: &str) -> bool {
    step.contains("Forcing") || step.contains("Kraken")
}

/// Whether a line under such a step belongs to it: a chain of several nodes, or a Kraken's fish, as in
/// `Finned X-Wing: 5 r12 c13 fr2c3`. A forum drops the indentation, so that tells nothing.
pub(in crate::input) fn is_a_chain(line: &str) -> bool {
    let line = without_comment(line);
    if let Some((_, fish)) = line.split_once(": ") {
        let mut words = fish.split(' ');
        let has_a_digit = words.next().is_some_and(|word| word.parse::<u8>().is_ok());
        return has_a_digit
            && words.next().is_some_and(|word| word.starts_with(['r', 'c', 'b']))
            && !is_meant(fish);
    }
    let is_a_node = |word: &&str| cells_at(word.trim_start_matches('(').trim_start_matches("ALS:")).is_some();
    line.split_whitespace().filter(is_a_node).count() > 1 && !line.contains(", ") && !line.contains("=>")
}

/// The rows and columns of `r12c3` at the start of a text, and the rest.
fn cells_at(text: &str) -> Option<(&str, &str, &str)> {
    fn number(text: &str, letter: u8) -> Option<(&str, &str)> {
        let digits = text.strip_prefix(|c: char| c.eq_ignore_ascii_case(&char::from(letter)))?;
        let length = digits.bytes().take_while(u8::is_ascii_digit).count();
        (length > 0).then(|| digits.split_at(length))
    }
    LETTERS.iter().find_map(|&[row, column]| {
        let (rows, rest) = number(text, row)?;
        let (columns, rest) = number(rest, column)?;
        Some((rows, columns, rest))
    })
}

/// Any lines after the first belong to its text.
pub(super) fn step(lines: &str, puzzle: &Puzzle) -> Result<RecordedStep, InputError> {
    let (line, further) = lines.split_once('\n').unwrap_or((lines, ""));
    let line = line.replace('`', "").replace("**", "");
    let line = without_decoration(&line);
    let (account, moves) = match line.rsplit_once("=>") {
        Some(parts) => parts,
        None => line.rsplit_once(':').unwrap_or(("", line)),
    };
    let mut step = with_moves(moves.trim_start_matches([' ', '\t']), puzzle)?;
    let (name, text) = without_number(account).split_once(':').unwrap_or((without_number(account), ""));
    if is_meant(text) && !line.contains("=>") {
        return Err(InputError::malformed("this line holds several named steps")
            .hint("put each on a line of its own"));
    }
    // What reads like a move itself is a reason, not a name.
    let (name, text) = if text.is_empty() && is_meant(name) { ("", name) } else { (name, text) };
    if !account.is_empty() {
        step = step.name(name.trim()).text(format!("{text} {}", further.replace('\n', "; ")).trim());
    }
    Ok(step)
}

/// A line without a bullet before it, and without a full stop or a remark in brackets after it.
fn without_decoration(line: &str) -> &str {
    let line = line.trim();
    let line = line.strip_prefix("- ").or(line.strip_prefix("* ")).unwrap_or(line);
    // After a sign, a dot empties the cell.
    let line = line.strip_suffix('.').filter(|rest| !rest.trim_end().ends_with('=')).unwrap_or(line);
    match line.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')) {
        Some((step, remark)) if !is_meant(remark) => step,
        _ => line,
    }
}

/// A text without what numbers it: `12.`, `12)`, or HoDoKu's statistics, as in `5 (1) (0/0):` or `(0) (0/0):`.
fn without_number(text: &str) -> &str {
    let start = text.trim_start();
    if !start.starts_with(|c: char| c.is_ascii_digit() || c == '(') {
        return text;
    }
    let is_statistics = |figures: &str| figures.chars().all(|c| c.is_ascii_digit() || " ()/".contains(c));
    match start.split_once(':') {
        Some((figures, rest)) if is_statistics(figures) => rest,
        _ if is_statistics(start) => "",
        _ => start.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['.', ')']).unwrap_or(text),
    }
}

fn with_moves(text: &str, puzzle: &Puzzle) -> Result<RecordedStep, InputError> {
    const BETWEEN: [char; 4] = [' ', '\t', ',', ';'];
    let mut step = RecordedStep::new();
    let mut cells = Vec::new();
    let mut rest = without_number(text).trim_matches(BETWEEN);
    let no_move = |at: &str| match at {
        "" => InputError::malformed("this step stops before its move is complete").hint(HOW),
        _ => InputError::malformed(format!("{:?} is no move", excerpt(at))).hint(HOW),
    };
    loop {
        let (rows, columns, after) = cells_at(rest).ok_or_else(|| no_move(rest))?;
        cells.extend(named_cells(rows, columns, puzzle)?);
        let after = after.trim_start();
        if let Some(more) = after.strip_prefix(',') {
            rest = more.trim_start();
            continue;
        }
        let removed = REMOVES.iter().find_map(|sign| after.strip_prefix(sign));
        let value = removed.or(after.strip_prefix('=')).ok_or_else(|| no_move(rest))?.trim_start();
        let (value, after) = value.split_at(value.find(BETWEEN).unwrap_or(value.len()));
        let cells = std::mem::take(&mut cells);
        let each = |digits: Vec<Digit>| {
            cells.iter().flat_map(move |cell| digits.clone().into_iter().map(|digit| cell.with(digit)))
        };
        step = match digits(value, puzzle) {
            Some(digits) if removed.is_some() => step.eliminate(each(digits)),
            Some(digits) if digits.len() == 1 => step.place(each(digits)),
            None if removed.is_none() && [".", "_", "0"].contains(&value) => {
                step.erase(cells.iter().copied())
            }
            _ if value.is_empty() => return Err(no_move("")),
            _ => {
                let size = puzzle.rules().size();
                return Err(InputError::malformed(format!(
                    "{:?} is no digit of this {size}x{size} puzzle",
                    excerpt(value)
                ))
                .hint(HOW));
            }
        };
        rest = after.trim_start_matches(BETWEEN);
        if rest.is_empty() {
            return Ok(step);
        }
    }
}

/// Up to 9x9, each figure is a row or a column of its own. On a larger board they make one number.
fn named_cells(rows: &str, columns: &str, puzzle: &Puzzle) -> Result<Vec<Cell>, InputError> {
    let rules = puzzle.rules();
    let size = rules.size();
    let numbers = |figures: &str| -> Vec<u8> {
        let each = distinct(figures.bytes().map(|figure| figure - b'0'));
        if size > 9 { vec![figures.parse().unwrap_or(0)] } else { each }
    };
    let each = numbers(rows)
        .into_iter()
        .flat_map(|row| numbers(columns).into_iter().map(move |column| rules.cell(row, column)));
    each.collect::<Option<_>>().ok_or_else(|| {
        InputError::malformed(format!(
            "{} is not on a {size}x{size} board",
            excerpt(&format!("r{rows}c{columns}"))
        ))
        .hint("rows and columns count from 1")
    })
}

/// One digit as the puzzle writes it, or as a number, or several side by side.
fn digits(text: &str, puzzle: &Puzzle) -> Option<Vec<Digit>> {
    let rules = puzzle.rules();
    let symbols = puzzle.symbols();
    let written = |text: &str| rules.digits().find(|&digit| symbols.of(digit).eq_ignore_ascii_case(text));
    let counts_from_one = symbols.of(Digit::at(0)) == "1";
    let as_number = || text.parse().ok().filter(|_| counts_from_one).and_then(|number| rules.digit(number));
    match written(text).or_else(as_number) {
        Some(digit) => Some(vec![digit]),
        None if text.is_empty() || text.len() > rules.size().into() => None,
        None => text.chars().map(|one| written(one.encode_utf8(&mut [0; 4]))).collect(),
    }
}
