//! The plural form that a count takes in a language, by the rules of Unicode CLDR.
//!
//! The crates that hold these rules are either faulty (`intl_pluralrules`), or leave out the smaller
//! languages and bring some twenty more crates (`icu_plurals`).

/// Blocks with a blank line between them. Each is a line of tags, and a line `form: condition` for each form
/// but `other`. Conditions are in the syntax of Unicode Technical Standard 35, part 3.
const TABLE: &str = include_str!("rules.txt");

/// One language's forms, each with its condition.
pub(super) struct PluralRules(Vec<(&'static str, &'static str)>);

impl PluralRules {
    /// Takes the longest start of a tag that has rules. A language that has none counts as English does.
    pub(super) fn of(mut tag: &str) -> Self {
        loop {
            if let Some(rules) = Self::listed(tag) {
                return rules;
            }
            tag = tag.rsplit_once('-').map_or("en", |(start, _)| start);
        }
    }

    fn listed(tag: &str) -> Option<Self> {
        let is_heading = |line: &str| {
            line.starts_with(char::is_alphabetic)
                && line.split(' ').any(|name| name.eq_ignore_ascii_case(tag))
        };
        let mut lines = TABLE.lines();
        lines.find(|line| is_heading(line))?;
        Some(Self(lines.map_while(|line| line.trim().split_once(": ")).collect()))
    }

    /// `zero`, `one`, `two`, `few`, `many` or `other`.
    pub(super) fn form(&self, count: usize) -> &'static str {
        for &(form, condition) in &self.0 {
            if condition.split(" or ").any(|part| part.split(" and ").all(|relation| holds(relation, count)))
            {
                return form;
            }
        }
        "other"
    }
}

/// Whether a relation such as `n % 100 != 2,11..19` is true of a whole number.
fn holds(relation: &str, count: usize) -> bool {
    let (left, ranges) = relation.split_once("= ").expect("a relation has = or !=");
    let is_negated = left.ends_with('!');
    // The other operands describe a fraction or an exponent.
    let mut value = if left.starts_with(['n', 'i']) { count } else { 0 };
    if let Some((_, modulus)) = left.trim_end_matches(['!', ' ']).split_once("% ") {
        value %= number(modulus);
    }
    let is_listed = ranges.split(',').any(|range| match range.split_once("..") {
        Some((first, last)) => (number(first)..=number(last)).contains(&value),
        None => number(range) == value,
    });
    is_listed != is_negated
}

fn number(text: &str) -> usize {
    text.parse().expect("a test reads every number of the table")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_relation_of_the_table_can_be_read() {
        let conditions = TABLE.lines().filter_map(|line| line.strip_prefix("  ")?.split_once(": "));
        for (_, condition) in conditions {
            for relation in condition.split(" or ").flat_map(|part| part.split(" and ")) {
                let opposite = if relation.contains("!=") {
                    relation.replace("!=", "=")
                } else {
                    relation.replace('=', "!=")
                };
                assert!(relation.starts_with(['n', 'i', 'v', 'w', 'f', 't', 'e']), "{relation}");
                assert!(
                    (0..200).all(|count| holds(relation, count) != holds(&opposite, count)),
                    "{relation}"
                );
            }
        }
    }

    #[test]
    fn a_region_can_have_rules_of_its_own() {
        assert_eq!(["pt", "pt-BR", "pt-pt"].map(|tag| PluralRules::of(tag).form(0)), ["one", "one", "other"]);
    }
}
