//! What each technique is called, apart from any one step of it.

use super::Technique;
use crate::board::Symbols;
use crate::words::{Language, Narrator, Phrase, phrase};

impl Technique {
    /// Its name for a reader, such as `X-wing`. Techniques that differ only in how much they add up share one.
    pub fn title(&self, language: &Language) -> String {
        Narrator::new(language, Symbols::Numbers).say(&title_of(self.name))
    }
}

fn title_of(name: &'static str) -> Phrase {
    if let Some(kind) = name.strip_prefix("hidden-single-") {
        return phrase!("title-hidden-single", kind);
    }
    let size: usize = match name.rsplit('-').next() {
        Some("triple" | "swordfish") => 3,
        Some("quad" | "jellyfish") => 4,
        _ => 2,
    };
    let sum = |side: &'static str, count: usize| phrase!("title-sum", total = 45_usize, side, count);
    match name {
        "naked-single" => phrase!("title-naked-single"),
        "last-in-cage" => phrase!("title-last-in-cage"),
        "rule-of-45" => sum("innies", 1),
        "innies-outies" | "large-innies-outies" => sum("both", 2),
        "cage-combinations" => phrase!("title-clue", kind = "cage"),
        "neighbors" => phrase!("title-neighbors"),
        "held-digit" => phrase!("title-held-digit"),
        "pointing" => phrase!("title-pointing"),
        "claiming" => phrase!("title-claiming"),
        "naked-pair" | "naked-triple" | "naked-quad" => phrase!("title-naked-subset", size),
        "hidden-pair" | "hidden-triple" | "hidden-quad" => phrase!("title-hidden-subset", size),
        "x-wing" | "swordfish" | "jellyfish" => phrase!("title-fish", size),
        "finned-x-wing" | "finned-swordfish" | "finned-jellyfish" => {
            phrase!("title-finned-fish", form = "finned", size)
        }
        "skyscraper" => phrase!("title-skyscraper"),
        "two-string-kite" => phrase!("title-two-string-kite"),
        "empty-rectangle" => phrase!("title-empty-rectangle"),
        "xy-wing" => phrase!("title-xy-wing"),
        "xyz-wing" => phrase!("title-xyz-wing"),
        "w-wing" => phrase!("title-w-wing"),
        "unique-rectangle" => phrase!("title-any-unique-rectangle"),
        "hidden-rectangle" => phrase!("title-hidden-rectangle"),
        "bug-plus-one" => phrase!("title-bug-plus-one"),
        "simple-coloring" => phrase!("title-simple-coloring"),
        "x-chain" => phrase!("title-chain", family = "x"),
        "xy-chain" => phrase!("title-chain", family = "xy"),
        "aic" => phrase!("title-chain", family = "alternating"),
        "sue-de-coq" => phrase!("title-sue-de-coq"),
        "als-xz" => phrase!("title-als-xz"),
        "als-xy-wing" => phrase!("title-als-xy-wing"),
        "forcing-chain" => phrase!("title-forcing-chain"),
        "nested-forcing-chain" => phrase!("title-nested-forcing-chain"),
        // The rest are named after their kind of clue.
        kind => phrase!("title-clue", kind),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sorting::distinct;

    #[test]
    fn each_technique_has_a_title_of_its_own() {
        for language in Language::codes().filter_map(Language::named) {
            let titles = distinct(Technique::all().map(|technique| technique.title(&language)));
            assert_eq!(titles.len() + 1, Technique::all().count(), "{titles:?}");
        }
    }
}
