//! What differs between scripts: what counts as a word, and where a line may break.

pub(crate) const NO_BREAK_SPACE: &str = "\u{a0}";

/// Whether a character is of the scripts that are set in squares, with no spaces: Chinese and Japanese.
pub(crate) fn is_wide(character: char) -> bool {
    matches!(character, '\u{3001}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{ff01}'..='\u{ff60}')
}

/// Whether two neighbors are a wide letter and a narrow one, which are set a little apart.
pub(crate) fn changes_script(one: char, next: char) -> bool {
    is_wide(one) != is_wide(next) && one.is_alphanumeric() && next.is_alphanumeric()
}

/// Whether a text ends with a full stop or the like, before any closing quote or space.
pub(crate) fn ends_a_sentence(text: &str) -> bool {
    let closes = |character: char| character.is_whitespace() || "\"”“»)）".contains(character);
    text.trim_end_matches(closes).ends_with(['.', '?', '!', '。', '？', '！'])
}

/// The stretches between the spaces at which a line may break.
pub(crate) fn between_spaces(text: &str) -> impl Iterator<Item = &str> {
    let breaks = |character: char| character.is_whitespace() && !matches!(character, '\u{a0}' | '\u{202f}');
    text.split(breaks).filter(|word| !word.is_empty())
}

/// A stretch without spaces, cut where a line may still break. Only wide characters allow that.
pub(crate) fn pieces(stretch: &str) -> Vec<&str> {
    if !stretch.contains(is_wide) {
        return vec![stretch];
    }
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (end, _) in unicode_linebreak::linebreaks(stretch) {
        // An ordinal, such as 第3行 for "row 3", stays whole.
        let piece = &stretch[start..end];
        let is_open_ordinal = piece.trim_end_matches(|last: char| last.is_ascii_digit()).ends_with('第');
        // So does a number with the word that it counts, such as 7级 for "level 7". A cell's name counts nothing.
        let is_open_count = piece.ends_with(|last: char| last.is_ascii_digit())
            && !piece.contains(|letter: char| letter.is_ascii_alphabetic());
        if !(is_open_ordinal || is_open_count) || end == stretch.len() {
            pieces.push(piece);
            start = end;
        }
    }
    pieces
}

/// How many words' time a text takes to read. Three wide letters take as long as two words.
pub(crate) fn word_count(text: &str) -> usize {
    let wide_letters = text.chars().filter(|&character| is_wide(character) && character.is_alphabetic());
    let narrow_words =
        between_spaces(text).flat_map(|word| word.split(is_wide)).filter(|word| !word.is_empty());
    narrow_words.count() + (wide_letters.count() * 2).div_ceil(3)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chinese_breaks_between_letters_but_not_before_punctuation_or_inside_a_name() {
        assert_eq!(pieces("第3行缺少7，（r1c2）是。"), ["第3行", "缺", "少", "7，", "（r1c2）", "是。"]);
        assert_eq!(pieces("r1c2用7级"), ["r1c2", "用", "7级"]);
    }

    #[test]
    fn words_are_counted_in_either_script() {
        assert_eq!(word_count("Cas A\u{a0}: L1C2 vaut 4."), 5);
        assert_eq!(word_count("假设r1c2是4。"), 4);
    }
}
