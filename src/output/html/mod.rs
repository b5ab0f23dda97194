//! A web page with a player, in one file that makes no request.

use std::collections::HashMap;
use std::io::{self, Write};

use quick_xml::escape::{escape, partial_escape};
use serde::Serialize;

use super::WriteError;
use super::format::{Encoder, Spec};
use super::svg::Markup;
use crate::animation::Animation;
use crate::scene::display::Rect;
use crate::words::{Phrase, phrase};

pub(super) const SPEC: Spec = Spec {
    name: "html",
    extension: "html",
    is_binary: false,
    is_timed: true,
    encoder: Encoder::Whole(write),
};

/// What `player.js` reads. Frames share most of their elements, so each is stored once.
#[derive(Serialize)]
struct Show {
    elements: Vec<String>,
    frames: Vec<Slide>,
    plays: u16,
    play: String,
    pause: String,
    /// On a narrow screen, the board and the text beside it are shown one above the other.
    board: Option<String>,
}

#[derive(Serialize)]
struct Slide {
    elements: Vec<usize>,
    milliseconds: u64,
    step: usize,
    counter: String,
    heading: String,
    sentence: String,
}

fn worded(phrase: Phrase) -> String {
    escape(phrase.to_string()).into_owned()
}

fn view_box(rect: Rect) -> String {
    format!("{} {} {} {}", rect.left, rect.top, rect.width(), rect.height())
}

fn write(animation: &Animation, output: &mut dyn Write) -> Result<(), WriteError> {
    let (settings, layout, mut markup) =
        (animation.settings(), animation.layout(), Markup::new(animation.fonts()));
    let margin = (layout.lattice.unit * 0.5) as i32;
    let panel =
        layout.panel.as_ref().filter(|panel| panel.is_beside).map(|panel| panel.area.grown(margin / 2));
    let board = panel.map(|_| view_box(layout.lattice.bounds().grown(margin)));
    let mut show = Show {
        elements: Vec::new(),
        frames: Vec::new(),
        plays: settings.timing.plays.count(),
        play: phrase!("player-play").to_string(),
        pause: phrase!("player-pause").to_string(),
        board,
    };
    let mut numbers = HashMap::new();
    for (index, milliseconds) in animation.ticks(1000).into_iter().enumerate() {
        let number = |element| {
            *numbers.entry(element).or_insert_with_key(|element: &String| {
                show.elements.push(element.clone());
                show.elements.len() - 1
            })
        };
        let (elements, caption) = (
            markup.elements(&animation.scene(index)).into_iter().map(number).collect(),
            animation.caption(index),
        );
        let (step, counter, heading, sentence) = (
            animation.moments()[index].step,
            caption.position().to_string(),
            caption.heading,
            caption.sentence,
        );
        show.frames.push(Slide { elements, milliseconds, step, counter, heading, sentence });
    }
    // Only these could end the script element that holds the data.
    let data = serde_json::to_string(&show)
        .map_err(io::Error::from)?
        .replace("</", "<\\/")
        .replace("<!", "\\u003c!");
    let first: String =
        show.frames[0].elements.iter().map(|&number| show.elements[number].as_str()).collect();
    let theme = &settings.theme;
    write!(
        output,
        include_str!("page.html"),
        title = partial_escape(animation.title()),
        colors = format_args!(
            "--page:{};--text:{};--muted:{};--track:{}",
            theme.page, theme.text, theme.muted, theme.track
        ),
        style = include_str!("player.css"),
        whole = view_box(Rect::sized(0, 0, layout.width as i32, layout.height as i32)),
        panel = view_box(panel.unwrap_or(layout.lattice.bounds())),
        definitions = markup.definitions(),
        first = first,
        caption = partial_escape(animation.caption(0).line()),
        player = worded(phrase!("player")),
        back = worded(phrase!("player-back")),
        play = worded(phrase!("player-play")),
        next = worded(phrase!("player-next")),
        left_key = worded(phrase!("player-key-left")),
        space_key = worded(phrase!("player-key-space")),
        right_key = worded(phrase!("player-key-right")),
        frame = worded(phrase!("player-frame")),
        speed = worded(phrase!("player-speed")),
        link = worded(phrase!("player-link")),
        link_label = worded(phrase!("player-link-label")),
        data = data,
        script = include_str!("player.js"),
    )?;
    Ok(())
}
