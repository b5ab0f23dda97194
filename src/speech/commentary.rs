//! What a teacher would say over each frame: what is new in its caption, and no more.

use std::collections::HashSet;

use crate::storyboard::{Caption, Telling};
use crate::words::drawn::{SOFT_HYPHEN, ZERO_WIDTH_SPACE};
use crate::words::{Narrator, Phrase, phrase, script};

/// The words that go with one frame.
pub(crate) struct Line {
    /// It is empty if the frame has nothing new to say. Its no-break spaces say where a subtitle must not break.
    pub(crate) text: String,
    /// Whether the frame only sums up what the frames before it have said.
    pub(crate) is_a_recap: bool,
}

impl Line {
    /// The text with ordinary spaces.
    pub(crate) fn plain(&self) -> String {
        self.text.replace(script::NO_BREAK_SPACE, " ")
    }

    pub(crate) fn is_a_question(&self) -> bool {
        self.text.ends_with(['?', '？'])
    }
}

/// Follows the captions of an animation in order, and remembers what it has said.
pub(crate) struct Commentator<'a> {
    narrator: Narrator<'a>,
    /// It opens the first line.
    title: Option<&'a str>,
    before: Option<Caption<'a>>,
    /// The terms, rules and notices so far. Each is said once, however often it is shown.
    asides: HashSet<String>,
}

impl<'a> Commentator<'a> {
    pub(crate) fn new(narrator: Narrator<'a>, title: Option<&'a str>) -> Self {
        Self { narrator, title, before: None, asides: HashSet::new() }
    }

    /// The line of the next frame, whose caption is worded by the same narrator.
    pub(crate) fn line(&mut self, caption: Caption<'a>) -> Line {
        let before = self.before.take();
        let in_the_same_step = before.as_ref().filter(|before| before.counter == caption.counter);
        let is_a_recap = in_the_same_step
            .is_some_and(|before| before.telling == Telling::Part && caption.telling == Telling::Whole);
        let is_unchanged = in_the_same_step
            .is_some_and(|before| before.part == caption.part && before.sentence == caption.sentence);

        let mut sentences = Vec::new();
        let title = self.title.take();
        if let Some(title) = title.filter(|&title| title != caption.heading) {
            sentences.push(self.with_a_full_stop(title));
        }
        if before.as_ref().is_none_or(|before| before.heading != caption.heading) {
            sentences.push(self.heading(&caption));
        }
        if caption.is_announced && in_the_same_step.is_none() {
            sentences.insert(0, self.with_a_full_stop(&caption.counter));
        }
        if let Some(remark) = &caption.remark {
            // A step's last frame adds the user's own words to the verdict that its beats had.
            let earlier = in_the_same_step.and_then(|before| before.remark.as_deref()).unwrap_or_default();
            sentences.push(remark.strip_prefix(earlier).unwrap_or(remark).to_owned());
        }
        let rule = caption.look_for().map(|rule| self.narrator.say(&rule));
        sentences.extend(self.once(rule));
        if !is_a_recap && !is_unchanged {
            sentences.extend(self.once(caption.notice.clone()));
            sentences.push(caption.sentence.clone());
        }
        self.before = Some(caption);

        let sentences = sentences.iter().map(|text| text.trim()).filter(|text| !text.is_empty());
        let text = self.narrator.say(&Phrase::sentences(sentences.map(Phrase::verbatim)));
        // These only say where a drawn word may break.
        Line { text: text.replace([SOFT_HYPHEN, ZERO_WIDTH_SPACE], ""), is_a_recap }
    }

    fn heading(&mut self, caption: &Caption) -> String {
        let Some(term) = self.once(caption.term.clone()) else {
            return self.with_a_full_stop(&caption.heading);
        };
        let heading = Phrase::verbatim(&caption.heading);
        self.narrator.say(&phrase!("spoken-term", heading, term = Phrase::verbatim(term)))
    }

    fn with_a_full_stop(&self, heading: &str) -> String {
        let heading = heading.trim();
        if heading.is_empty() || script::ends_a_sentence(heading) {
            return heading.to_owned();
        }
        self.narrator.say(&phrase!("spoken-heading", heading = Phrase::verbatim(heading)))
    }

    fn once(&mut self, aside: Option<String>) -> Option<String> {
        aside.filter(|aside| self.asides.insert(aside.clone()))
    }
}
