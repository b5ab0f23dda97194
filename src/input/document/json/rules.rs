//! What an object's keys say about the rules of the puzzles in it.

use super::value::Json;
use crate::input::packed::rules::of_key;
use crate::input::stated::Stated;
use crate::sorting::Sort;

pub(super) fn of(object: Json) -> Stated {
    let (mut all, mut lone_diagonals) = (Stated::default(), Vec::new());
    for (key, value) in object.fields() {
        let is_set = value.text() == "true" || value.items().next().is_some();
        match &*key {
            "rules" | "constraints" | "options" | "metadata" if value.is_object() => all.add(of(value)),
            "rules" | "constraints" | "variants" if value.is_array() => {
                value.items().for_each(|name| all.add(named_in(name)))
            }
            "rule" | "rules" | "ruleset" | "constraints" => {
                let words = value.as_str().and_then(|text| Stated::described(&text).words);
                all.add(Stated { words, ..named_in(value) });
            }
            "variant" | "type" => all.add(named_in(value)),
            "regions" | "areas" => all.map = all.map.take().or_else(|| map_of(value)),
            "diagonal+" | "diagonal-" if is_set => lone_diagonals.push(key),
            _ if is_set => all.add(of_key(&key)),
            _ => {}
        }
    }
    match &lone_diagonals[..] {
        [] => {}
        [only] => all.add(Stated::refused(only)),
        _ => all.has_diagonals = true,
    }
    all
}

/// Whether a key's value is a rule's own data, and holds no puzzle or map.
pub(super) fn is_refused(key: &str) -> bool {
    of_key(key).objection().is_some()
}

fn named_in(value: Json) -> Stated {
    value.as_str().and_then(|text| Stated::listed(&text, false)).unwrap_or_default()
}

/// Each cell's region, from a list of regions. Each lists its cells, by number or as `[row, col]`, from 0 or 1.
pub(super) fn map_of(regions: Json) -> Option<Vec<u8>> {
    const LARGEST: usize = 16;
    let side = regions.items().take(LARGEST + 1).count();
    let number = |cell: Json| match cell.decoded::<[u16; 2]>() {
        Some([row, column]) => Some(usize::from(row) * side + usize::from(column)),
        None => cell.decoded::<u16>().map(usize::from),
    };
    let mut cells = Vec::new();
    for (region, label) in regions.items().take(LARGEST).zip(0_u8..) {
        for cell in region.items().take(LARGEST + 1) {
            cells.push((number(cell)?, label));
        }
    }
    cells.order();
    let is_each_cell_once =
        cells.len() == side * side && cells.windows(2).all(|pair| pair[0].0 + 1 == pair[1].0);
    (side >= 4 && is_each_cell_once).then(|| cells.into_iter().map(|(_, label)| label).collect())
}
