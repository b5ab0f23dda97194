//! Checking every inference of a variant's trace, by trying all the ways to fill what it reads.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::variant_rules::{Mark, Spot, VariantRules, items};

type Marks = BTreeSet<Mark>;
type Test<'a> = dyn Fn(&[Mark]) -> bool + 'a;

/// What is known under some suppositions.
#[derive(Clone, Default)]
struct Case {
    /// A filled cell keeps its digit here.
    alive: Marks,
    supposed: Value,
    /// One of each of these is true.
    groups: Vec<Marks>,
    is_impossible: bool,
    /// The cases inside it that await their conclusion.
    inner: Vec<Case>,
}

/// Panics at the first thing that a trace does not prove.
pub fn assert_variant_is_proved(trace: &Value) {
    let checker = Checker { rules: VariantRules::of(trace) };
    let size = checker.rules.size;
    let cells = || (1..=size).flat_map(move |row| (1..=size).map(move |column| (row, column)));
    let mut alive: Marks = cells().flat_map(|cell| (1..=size).map(move |digit| (cell, digit))).collect();
    for (cell, symbol) in cells().zip(trace["start"].as_str().unwrap().chars()) {
        if let Some(digit) = symbol.to_digit(17) {
            checker.hold(&mut alive, (cell, digit.into()));
        }
    }
    for step in items(&trace["steps"]) {
        assert_eq!(step["assumes_unique"], false);
        let single = [serde_json::json!({"premises": step["premises"], "true": step["place"]})];
        let beats = if step["level"].as_u64() > Some(3) { items(&step["argument"]) } else { &single };
        let shown = checker.follow(beats, &alive);
        for placed in marks(&step["place"]) {
            assert!(shown.iter().all(|&other| !checker.rules.clash(placed, other)), "{step}");
            checker.hold(&mut alive, placed);
        }
        for gone in marks(&step["eliminate"]) {
            assert!(!shown.contains(&gone) && alive.remove(&gone), "{step}");
        }
    }
    if trace["outcome"] == "solved" {
        let solution: BTreeMap<Spot, i64> = alive.iter().copied().collect();
        assert_eq!((solution.len(), alive.len()), (cells().count(), cells().count()));
        for clue in &checker.rules.clues {
            assert!(
                clue.allows(&clue.cells.iter().map(|cell| solution[cell]).collect::<Vec<_>>()),
                "{:?}",
                clue.cells
            );
        }
    }
}

fn marks(list: &Value) -> Marks {
    let number = |mark: &Value, key: &str| mark[key].as_i64().unwrap();
    items(list)
        .iter()
        .map(|mark| ((number(mark, "row"), number(mark, "col")), number(mark, "digit")))
        .collect()
}

struct Checker {
    rules: VariantRules,
}

/// What a beat reads: one mark is chosen of each set, and the choice must pass a test.
struct Reading<'a> {
    sets: Vec<Marks>,
    test: Box<Test<'a>>,
}

impl Checker {
    fn hold(&self, alive: &mut Marks, mark: Mark) {
        assert!(alive.contains(&mark), "{mark:?} is gone");
        alive.retain(|&other| !self.rules.clash(mark, other));
    }

    /// What an argument leaves alive.
    fn follow(&self, beats: &[Value], alive: &Marks) -> Marks {
        let mut open = vec![Case { alive: alive.clone(), ..Case::default() }];
        for beat in beats {
            let supposed = &beat["suppose"];
            let within = beat["depth"].as_u64().unwrap_or(0) as usize - usize::from(!supposed.is_null());
            if open.len() > within + 1 {
                let ended = open.pop().unwrap();
                open[within].inner.push(ended);
            }
            if !supposed.is_null() {
                let mut case = Case { supposed: supposed.clone(), inner: Vec::new(), ..open[within].clone() };
                case.alive = &case.alive - &marks(&supposed["none"]);
                match Vec::from_iter(marks(&supposed["any"]))[..] {
                    [] => {}
                    [only] => self.hold(&mut case.alive, only),
                    _ => case.groups.push(marks(&supposed["any"])),
                }
                open.push(case);
            }
            self.conclude(beat, open.last_mut().unwrap());
        }
        assert_eq!(open.len(), 1);
        open.remove(0).alive
    }

    fn conclude(&self, beat: &Value, case: &mut Case) {
        let (trues, falses) = (marks(&beat["true"]), marks(&beat["false"]));
        let is_impossible = beat["impossible"] == true;
        if trues.is_empty() && falses.is_empty() && !is_impossible {
            return;
        }
        // The conclusion must hold in each case before it, and in whatever those leave uncovered.
        let mut uncovered = case.alive.clone();
        let mut groups = case.groups.clone();
        for inner in std::mem::take(&mut case.inner) {
            assert!(
                inner.is_impossible
                    || (trues.is_empty() && !is_impossible && inner.alive.is_disjoint(&falses)),
                "{beat}"
            );
            uncovered = &uncovered - &marks(&inner.supposed["any"]);
            groups.extend(Some(marks(&inner.supposed["none"])).filter(|denied| !denied.is_empty()));
        }
        let mut reading = self.reading(items(&beat["premises"]), &uncovered);
        reading.sets.extend(groups.iter().map(|group| group & &uncovered));
        let has_a_way = |alive: &dyn Fn(Mark) -> bool| self.has_a_way(&reading, alive, &mut Vec::new());
        assert!(!is_impossible || !has_a_way(&|_| true), "{beat}");
        for &found in &trues {
            assert!(!has_a_way(&|mark| mark != found), "{beat}");
        }
        for &gone in falses.intersection(&uncovered) {
            assert!(!has_a_way(&|mark| !self.rules.clash(mark, gone)), "{gone:?} in {beat}");
        }
        trues.into_iter().for_each(|found| self.hold(&mut case.alive, found));
        case.alive = &case.alive - &falses;
        case.is_impossible |= is_impossible;
    }

    fn reading(&self, premises: &[Value], alive: &Marks) -> Reading<'_> {
        let options = |cells: &[Spot], digit: Option<i64>| -> Marks {
            alive
                .iter()
                .copied()
                .filter(|(cell, own)| cells.contains(cell) && digit.is_none_or(|digit| digit == *own))
                .collect()
        };
        match premises {
            [premise] if premise.get("clue").is_some() => {
                let clue = &self.rules.clues[premise["clue"].as_u64().unwrap() as usize - 1];
                let test = |chosen: &[Mark]| {
                    clue.allows(&chosen[..clue.cells.len()].iter().map(|mark| mark.1).collect::<Vec<_>>())
                };
                Reading {
                    sets: clue.cells.iter().map(|&cell| options(&[cell], None)).collect(),
                    test: Box::new(test),
                }
            }
            [premise] if premise.get("add").is_some() => {
                let (weights, total) = self.sum(premise);
                let sets = weights.keys().map(|&cell| options(&[cell], None)).collect();
                let test = move |chosen: &[Mark]| {
                    weights.values().zip(chosen).map(|(weight, mark)| weight * mark.1).sum::<i64>() == total
                };
                Reading { sets, test: Box::new(test) }
            }
            needs => {
                let of_a_need = |need: &Value| match need["digit"].as_i64() {
                    None => options(&[(need["row"].as_i64().unwrap(), need["col"].as_i64().unwrap())], None),
                    digit => options(self.house(need), digit),
                };
                Reading { sets: needs.iter().map(of_a_need).collect(), test: Box::new(|_| true) }
            }
        }
    }

    fn house(&self, named: &Value) -> &[Spot] {
        &self.rules.houses.iter().find(|(key, number, _)| named[key] == *number).unwrap().2
    }

    /// How often each cell counts in some houses less some clues, and what they come to.
    fn sum(&self, premise: &Value) -> (BTreeMap<Spot, i64>, i64) {
        let mut weights = BTreeMap::new();
        let mut total = 0;
        for house in items(&premise["add"]) {
            self.house(house).iter().for_each(|&cell| *weights.entry(cell).or_insert(0) += 1);
            total += (1..=self.rules.size).sum::<i64>();
        }
        for term in items(&premise["subtract"]) {
            let clue = &self.rules.clues[term["clue"].as_u64().unwrap() as usize - 1];
            assert!(["cage", "xv"].contains(&&*clue.kind));
            clue.cells.iter().for_each(|&cell| *weights.entry(cell).or_insert(0) -= 1);
            total -= clue.value.unwrap();
        }
        weights.retain(|_, weight| *weight != 0);
        (weights, total)
    }

    fn has_a_way(
        &self,
        reading: &Reading,
        is_allowed: &dyn Fn(Mark) -> bool,
        chosen: &mut Vec<Mark>,
    ) -> bool {
        let Some(set) = reading.sets.get(chosen.len()) else { return (reading.test)(chosen) };
        set.iter().any(|&mark| {
            if !is_allowed(mark) || chosen.iter().any(|&earlier| self.rules.clash(earlier, mark)) {
                return false;
            }
            chosen.push(mark);
            let is_found = self.has_a_way(reading, is_allowed, chosen);
            chosen.pop();
            is_found
        })
    }
}
