//! Plural forms, against those of node's `Intl.PluralRules`.

use sudoku_render::{Format, Language, Settings};

use crate::common::sandbox::{Ran, Sandbox};
use crate::common::{animate, bytes, project_path, solve};

/// Prints a line for each tag that node knows: the tag, a colon, and each count with its form.
const ORACLE: &str = "
    const [tags, counts] = process.argv.slice(1).map((list) => list.split(' '));
    for (const tag of tags.filter((tag) => Intl.PluralRules.supportedLocalesOf(tag).length > 0)) {
        const rules = new Intl.PluralRules(tag);
        console.log(tag + ':' + counts.map((count) => `<${count} ${rules.select(Number(count))}>`).join(','));
    }";

const VARIANTS: &str = "[zero] zero\n [one] one\n [two] two\n [few] few\n [many] many\n *[other] other\n";
/// The solve of the 16x16 has at least so many steps.
const LAST_STEP: usize = 125;
/// Counts that no step's number reaches.
const OTHER_COUNTS: [usize; 9] = [0, 200, 211, 800, 1000, 1022, 40_000, 100_000, 1_000_000];

#[test]
#[ignore = "needs node"]
fn every_language_has_the_plural_forms_that_node_gives_it() {
    let table = std::fs::read_to_string(project_path("src/words/plural/rules.txt")).unwrap();
    let headings = table.lines().filter(|line| line.starts_with(char::is_alphabetic));
    let tags = headings.chain(["pt-BR", "sr-Latn", "zh-Hant-TW"]).collect::<Vec<_>>().join(" ");
    let counts: Vec<_> = (1..=LAST_STEP).chain(OTHER_COUNTS).map(|count| count.to_string()).collect();
    let sandbox = Sandbox::new();
    let answer = Ran::of(sandbox.command("node").args(["-e", ORACLE, &tags, &counts.join(" ")])).succeeds();
    let answer = answer.text();
    assert!(answer.lines().count() > 150, "{answer}");

    let choice = |count: &str| format!("<{{ {count} }} {{ {count} ->\n {VARIANTS} }}>");
    let start = OTHER_COUNTS.map(|count| format!("<{count} {{ {count} ->\n {VARIANTS} }}>")).concat();
    let messages = format!("text-step = {}\ntext-start = {start}", choice("$number"));
    let trace = solve("16x16");
    let mut wrong = Vec::new();
    for line in answer.lines() {
        let (tag, forms) = line.split_once(':').unwrap();
        let language = Language::from_catalog(&format!("language-tag = {tag}\n{messages}")).unwrap();
        let animation = animate(trace.clone(), Settings::new().language(language));
        let text = String::from_utf8(bytes(&animation, Format::Text)).unwrap();
        wrong.extend(forms.split(',').find(|form| !text.contains(form)).map(|form| format!("{tag} {form}")));
    }
    assert!(wrong.is_empty(), "{} of {} languages: {wrong:?}", wrong.len(), answer.lines().count());
}
