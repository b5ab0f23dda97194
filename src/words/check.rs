//! Finding every fault of a user's catalog before it is used. The English one says what is allowed.

use std::collections::BTreeMap;

use fluent_syntax::ast::{Entry, Message};
use fluent_syntax::parser::{self, ErrorKind, ParserError};

use super::catalog::{ENGLISH, RETIRED, TAG};
use super::error::LanguageError;
use super::messages::FUNCTIONS;
use super::plain::{any_of, is_unfit};
use super::survey::Survey;
use crate::sorting::{Sort, distinct};

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
const LISTED_BY: &str = "hint: --print-catalog en lists the messages";
// These bound the work of parsing and wording.
const DEEPEST: usize = 32;
const MOST_PIECES: usize = 99;
const MOST_CHARACTERS: usize = 2000;

/// A message, and the variables that its comment names.
pub(super) struct Definition<'a> {
    pub(super) survey: Survey<'a>,
    pub(super) declared: Vec<&'a str>,
}

pub(super) type Definitions<'a> = BTreeMap<&'a str, Definition<'a>>;

/// What a message comes to at the most, with the messages that it refers to.
#[derive(Default)]
struct Extent<'a> {
    variables: Vec<&'a str>,
    pieces: usize,
    characters: usize,
}

struct Checker<'a> {
    source: &'a str,
    own: Definitions<'a>,
    english: Definitions<'a>,
}

/// Returns the catalog's language tag.
pub(super) fn catalog(source: &str) -> Result<String, LanguageError> {
    let mut english = definitions(ENGLISH)?;
    english.extend(definitions(RETIRED)?);
    let checker = Checker { source, own: definitions(source)?, english };
    if checker.own.is_empty() {
        return Err(LanguageError::of_the_whole(format!("it holds no message\n{LISTED_BY}")));
    }
    let mut ids: Vec<_> = checker.own.keys().copied().collect();
    ids.order_by_key(|id| id.as_ptr());
    ids.iter().try_for_each(|id| checker.parts(id))?;
    // The English messages that it lacks are not measured: a later release may use one of its own in them
    // more often, and it must still open.
    ids.iter().try_for_each(|id| checker.whole(id))?;
    checker.tag()
}

/// The messages of a sound catalog that nothing shows any more.
pub(super) fn retired_ids(source: &str) -> Vec<String> {
    let own = definitions(source).unwrap_or_default();
    let retired = definitions(RETIRED).unwrap_or_default();
    let is_a_part = |id: &str| {
        own.iter()
            .any(|(whole, message)| !retired.contains_key(whole) && message.survey.messages.contains(&id))
    };
    own.keys().filter(|id| retired.contains_key(*id) && !is_a_part(id)).map(|id| id.to_string()).collect()
}

/// Every character that a sound catalog can print.
pub(super) fn characters(source: &str) -> Vec<char> {
    let messages = definitions(source).unwrap_or_default();
    let texts = messages.values().flat_map(|message| &message.survey.texts);
    texts.flat_map(|(_, text)| text.chars()).filter(|&character| character != '\n').collect()
}

/// A fault at a slice of the catalog.
fn fault(source: &str, place: &str, message: impl Into<String>) -> LanguageError {
    let offset = (place.as_ptr() as usize).wrapping_sub(source.as_ptr() as usize);
    match source.get(..offset) {
        Some(before) => LanguageError::after(before, message),
        None => LanguageError::of_the_whole(message),
    }
}

pub(super) fn definitions(source: &str) -> Result<Definitions<'_>, LanguageError> {
    check_depth(source)?;
    let resource = parser::parse(source).map_err(|(_, errors)| syntax_fault(source, &errors[0]))?;
    let mut definitions = Definitions::new();
    for entry in &resource.body {
        let (id, pattern, comment) = match entry {
            Entry::Message(Message { id, value: Some(pattern), attributes, comment })
                if attributes.is_empty() =>
            {
                (id.name, pattern, comment)
            }
            Entry::Message(message) => {
                return Err(fault(source, message.id.name, "a message here cannot have attributes"));
            }
            Entry::Term(term) => return Err(fault(source, term.id.name, "a catalog here cannot have terms")),
            _ => continue,
        };
        let words = comment.iter().flat_map(|comment| &comment.content).flat_map(|line| line.split(' '));
        let declared = words.filter_map(|word| word.strip_prefix('$')).collect();
        if definitions.insert(id, Definition { survey: Survey::of(pattern), declared }).is_some() {
            return Err(fault(source, id, format!("{id} is defined a second time")));
        }
    }
    Ok(definitions)
}

/// The parser takes a level of the stack for each open bracket.
fn check_depth(source: &str) -> Result<(), LanguageError> {
    let mut depth: usize = 0;
    for (offset, byte) in source.bytes().enumerate() {
        match byte {
            b'{' | b'(' => depth += 1,
            b'}' | b')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > DEEPEST {
            return Err(LanguageError::after(&source[..offset], "too many brackets are open here"));
        }
    }
    Ok(())
}

fn syntax_fault(source: &str, error: &ParserError) -> LanguageError {
    // An unclosed brace is noticed only in the next message, so the place is kept inside the broken one.
    let entry = error.slice.clone().unwrap_or(0..source.len());
    let last = entry.start + source.get(entry).map_or(0, |text| text.trim_end().len());
    let offset =
        (0..=error.pos.start.min(last)).rfind(|&offset| source.is_char_boundary(offset)).unwrap_or(0);
    let stops_at_a_comment = source.as_bytes().get(error.pos.start) == Some(&b'#');
    let cause = match &error.kind {
        ErrorKind::MissingDefaultVariant if stops_at_a_comment => {
            let message = "a comment cannot stand among variants; move it above the message";
            return LanguageError::after(&source[..error.pos.start], message);
        }
        ErrorKind::ExpectedToken('=') | ErrorKind::ExpectedCharRange { .. } => {
            "a message is written as id = text, and its further lines are indented".to_owned()
        }
        ErrorKind::ExpectedToken(' ') => "a plain space must follow a comment's #".to_owned(),
        ErrorKind::ExpectedToken('}') => "a } is missing".to_owned(),
        ErrorKind::MissingDefaultVariant => "one variant must be marked as the default, with *".to_owned(),
        other => other.to_string(),
    };
    LanguageError::after(&source[..offset], format!("malformed message: {cause}"))
}

impl<'a> Checker<'a> {
    fn refuse<T>(&self, place: &str, message: String) -> Result<T, LanguageError> {
        Err(fault(self.source, place, message))
    }

    /// Checks each name and text that a message holds.
    fn parts(&self, id: &'a str) -> Result<(), LanguageError> {
        let survey = &self.own[id].survey;
        if let Some(unknown) =
            [&id].into_iter().chain(&survey.messages).find(|id| !self.english.contains_key(*id))
        {
            let is_a_value = *unknown != id && given_to(&self.english, id).contains(unknown);
            let hint =
                if is_a_value { &format!("hint: for the value, write {{ ${unknown} }}") } else { LISTED_BY };
            return self.refuse(unknown, format!("there is no message named {unknown}\n{hint}"));
        }
        for name in given_to(&self.english, id) {
            if let Some((place, _)) = survey.texts.iter().find(|(text, _)| text.contains(&format!("${name}")))
            {
                return self.refuse(place, format!("a value needs braces: write {{ ${name} }}"));
            }
        }
        if let Some(name) = survey.unsupported.first() {
            return self.refuse(name, "a catalog here cannot have terms or attributes".to_owned());
        }
        for &(name, has_one_value) in &survey.calls {
            let names = FUNCTIONS.map(|(name, _)| name);
            if !names.contains(&name) {
                return self.refuse(name, format!("there is no function {name}; use {}", any_of(names)));
            } else if !has_one_value {
                return self.refuse(name, format!("{name}() takes one value"));
            }
        }
        for (place, text) in &survey.texts {
            if let Some(character) = text.chars().find(|&character| character != '\n' && is_unfit(character))
            {
                return self.refuse(place, format!("the character {character:?} cannot be printed"));
            }
        }
        survey.keys.iter().try_for_each(|&(chooser, key)| self.key(chooser, key))
    }

    /// A key that can never match is a slip. What English never chooses by is free text, so any key may match.
    fn key(&self, chooser: &str, key: &str) -> Result<(), LanguageError> {
        let in_english = self.english.values().flat_map(|message| &message.survey.keys);
        let known = distinct(in_english.filter(|(name, _)| *name == chooser).map(|&(_, key)| key));
        let is_number = |key: &str| key.parse::<usize>().is_ok();
        let is_letter = chooser == "digit" && matches!(key.as_bytes(), [b'A'..=b'P']);
        let counts = known.iter().any(|key| is_number(key));
        if known.is_empty() || known.contains(&key) || key == "other" || is_letter {
            Ok(())
        } else if !counts {
            self.refuse(key, format!("[{key}] is never chosen; write {}", any_of(known)))
        } else if is_number(key) || PLURAL_FORMS.contains(&key) {
            Ok(())
        } else {
            self.refuse(key, format!("[{key}] is never chosen; write a number, {}", any_of(PLURAL_FORMS)))
        }
    }

    /// Checks a message together with those that it refers to.
    fn whole(&self, id: &'a str) -> Result<(), LanguageError> {
        let mut extent = Extent::default();
        self.measure(&mut vec![id], &mut extent)?;
        let given = given_to(&self.english, id);
        let Some(stranger) = extent.variables.iter().filter(|name| !given.contains(*name)).min() else {
            return Ok(());
        };
        let choice = match given.len() {
            0 => "it has no values".to_owned(),
            _ => format!("use {}", any_of(given.iter().map(|name| format!("${name}")))),
        };
        let direct =
            self.own.get(id).and_then(|own| own.survey.variables.iter().find(|name| *name == stranger));
        self.refuse(direct.unwrap_or(&id), format!("{id} is not given ${stranger}; {choice}"))
    }

    /// Adds the last message of `path`, which the others lead to.
    fn measure(&self, path: &mut Vec<&'a str>, extent: &mut Extent<'a>) -> Result<(), LanguageError> {
        let id = path[path.len() - 1];
        let survey = &self.own.get(id).unwrap_or(&self.english[id]).survey;
        extent.variables.extend(&survey.variables);
        extent.pieces +=
            survey.variables.len() + survey.messages.len() + survey.calls.len() + survey.texts.len();
        extent.characters += survey.texts.iter().map(|(_, text)| text.chars().count()).sum::<usize>();
        let blamed = path.iter().find_map(|id| self.own.get_key_value(id)).map_or(id, |(&own, _)| own);
        if extent.pieces > MOST_PIECES || extent.characters > MOST_CHARACTERS {
            let limits = format!("{MOST_CHARACTERS} characters in {MOST_PIECES} pieces");
            return self.refuse(blamed, format!("{blamed} is too long; a message can have {limits}"));
        }
        for &inner in &survey.messages {
            if path.contains(&inner) {
                return self
                    .refuse(blamed, format!("{inner} refers to itself: {}, {inner}", path.join(", ")));
            }
            path.push(inner);
            self.measure(path, extent)?;
            path.pop();
        }
        Ok(())
    }

    fn tag(&self) -> Result<String, LanguageError> {
        let Some((id, Definition { survey, .. })) = self.own.get_key_value(TAG) else {
            return Ok("en".to_owned());
        };
        match &survey.texts[..] {
            [(_, tag)] if survey.messages.is_empty() && survey.calls.is_empty() && is_a_tag(tag) => {
                Ok(tag.to_string())
            }
            _ => self.refuse(id, format!("{TAG} must be a tag such as it or pt-BR")),
        }
    }
}

fn is_a_tag(text: &str) -> bool {
    let is_subtag =
        |part: &str| (2..=8).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let is_language = |part: &str| part.len() <= 3 && part.bytes().all(|byte| byte.is_ascii_alphabetic());
    text.split('-').all(is_subtag) && text.split('-').next().is_some_and(is_language)
}

/// The variables that a message has: those that English uses in it, or names in its comment.
pub(super) fn given_to<'a>(english: &Definitions<'a>, id: &str) -> Vec<&'a str> {
    let Definition { survey, declared } = &english[id];
    let inner = survey.messages.iter().flat_map(|inner| given_to(english, inner));
    distinct(survey.variables.iter().chain(declared).copied().chain(inner))
}
