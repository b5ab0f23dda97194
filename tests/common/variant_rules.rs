//! The rules of a variant, stated anew from its JSON trace. Nothing here asks the library.

use serde_json::Value;

/// A row and a column.
pub type Spot = (i64, i64);
/// A digit in a cell.
pub type Mark = (Spot, i64);

pub struct Clue {
    pub kind: String,
    pub cells: Vec<Spot>,
    pub value: Option<i64>,
    digits: Vec<i64>,
}

pub struct VariantRules {
    pub size: i64,
    pub clues: Vec<Clue>,
    global: Vec<String>,
    /// Each with the key and the number that a premise gives it.
    pub houses: Vec<(String, i64, Vec<Spot>)>,
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn spots(list: &Value) -> Vec<Spot> {
    serde_json::from_value(list.clone()).unwrap()
}

impl Clue {
    /// Whether these digits, one for each of its cells, obey it.
    pub fn allows(&self, digits: &[i64]) -> bool {
        let value = self.value.unwrap_or(0);
        let total = |digits: &[i64]| digits.iter().sum::<i64>();
        let count = |wanted: &i64, among: &[i64]| among.iter().filter(|&digit| digit == wanted).count();
        let all_differ = digits.iter().all(|digit| count(digit, digits) == 1);
        let lowest = *digits.iter().min().unwrap();
        let highest = *digits.iter().max().unwrap();
        match self.kind.as_str() {
            "cage" => all_differ && self.value.is_none_or(|value| total(digits) == value),
            "thermometer" => all_differ && digits.is_sorted(),
            "arrow" => {
                let (circle, shaft) = digits.split_at(value as usize);
                circle.iter().fold(0, |number, digit| 10 * number + digit) == total(shaft)
            }
            "little-killer" | "xv" => total(digits) == value,
            "white-dot" => highest - lowest == value,
            "black-dot" => highest == lowest * value,
            "odd" => digits[0] % 2 == 1,
            "even" => digits[0] % 2 == 0,
            "whisper" => digits.windows(2).all(|pair| (pair[0] - pair[1]).abs() >= value),
            "renban" => all_differ && highest - lowest + 1 == digits.len() as i64,
            "palindrome" => digits.iter().eq(digits.iter().rev()),
            "between" => {
                let [first, inside @ .., last] = digits else { panic!("a line has two ends") };
                inside.iter().all(|digit| (digit - first) * (last - digit) > 0)
            }
            "quadruple" => self.digits.iter().all(|digit| count(digit, digits) >= count(digit, &self.digits)),
            other => panic!("there is no kind {other}"),
        }
    }
}

impl VariantRules {
    pub fn of(trace: &Value) -> Self {
        let size = trace["size"].as_i64().unwrap();
        let mut houses = Vec::new();
        for line in 1..=size {
            houses.push(("row".to_owned(), line, (1..=size).map(|column| (line, column)).collect()));
            houses.push(("col".to_owned(), line, (1..=size).map(|row| (row, line)).collect()));
        }
        for (key, listed) in trace["houses"].as_object().unwrap() {
            houses
                .extend((1..).zip(items(listed)).map(|(number, cells)| (key.clone(), number, spots(cells))));
        }
        let clue = |clue: &Value| Clue {
            kind: clue["kind"].as_str().unwrap().to_owned(),
            cells: spots(&clue["cells"]),
            value: clue["value"].as_i64(),
            digits: items(&clue["digits"]).iter().filter_map(Value::as_i64).collect(),
        };
        let clues = items(&trace["clues"]).iter().map(clue).collect();
        Self { size, clues, global: serde_json::from_value(trace["rules"].clone()).unwrap(), houses }
    }

    /// Whether two marks cannot both be true.
    pub fn clash(&self, (one, own): Mark, (other, theirs): Mark) -> bool {
        if one == other {
            return own != theirs;
        }
        let has_both = |cells: &[Spot]| cells.contains(&one) && cells.contains(&other);
        let share = |kinds: &[&str]| {
            self.clues.iter().any(|clue| kinds.contains(&&*clue.kind) && has_both(&clue.cells))
        };
        let has = |rule: &str| self.global.iter().any(|own| own == rule);
        let distance_squared = (one.0 - other.0).pow(2) + (one.1 - other.1).pow(2);
        if own == theirs {
            return self.houses.iter().any(|(.., cells)| has_both(cells))
                || share(&["cage", "renban"])
                || (has("anti-knight") && distance_squared == 5)
                || (has("anti-king") && distance_squared == 2);
        }
        let has_no_dot = || !share(&["white-dot", "black-dot"]);
        distance_squared == 1
            && ((has("non-consecutive") && (own - theirs).abs() == 1 && has_no_dot())
                || (has("no-other-doubles") && own.max(theirs) == 2 * own.min(theirs) && has_no_dot())
                || (has("no-other-xv") && [5, 10].contains(&(own + theirs)) && !share(&["xv"])))
    }
}
