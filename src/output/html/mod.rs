//! A web page with a player, in one file that makes no request.

mod beats;
mod pictures;
mod show;
mod table;

use std::io::{self, BufWriter, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use quick_xml::escape::{escape, partial_escape};
use serde::Serialize;

use super::WriteError;
use crate::animation::Animation;
use crate::storyboard::Style;
use crate::words::phrase;
use pictures::{Album, Darkroom};
use show::{Show, Slide};
use table::Headers;

/// The bulk of what `player.js` reads. A hard solve has hundreds of beats, so it is compressed.
#[derive(Serialize)]
struct Packed {
    /// A picture for each frame of the show, and then for each beat that is drawn.
    #[serde(flatten)]
    album: Album,
    beats: Vec<Slide>,
    headers: Headers,
}

pub(super) fn write(animation: &Animation, output: &mut dyn Write) -> Result<(), WriteError> {
    let (settings, turns) = (animation.settings(), animation.timed_turns());
    let mut darkroom = Darkroom::new(animation.fonts());
    darkroom.develop(animation, turns)?;
    let beats = beats::slides(animation, &mut darkroom)?;
    let (album, definitions) = darkroom.finish();
    let theme = &settings.theme;
    let worded = |phrase| escape(animation.say(phrase)).into_owned();
    write!(
        output,
        include_str!("page.html"),
        language = settings.language.tag(),
        title = partial_escape(animation.title()),
        title_class = if settings.title.is_some() { "" } else { "unseen" },
        body_class = if settings.script.style == Style::Explain { "" } else { "bare" },
        colors = format_args!(
            "--page:{};--text:{};--muted:{};--track:{}",
            theme.page, theme.text, theme.muted, theme.track
        ),
        font = font_face(animation),
        style = include_str!("player.css"),
        view = pictures::view_box(animation.layout().board_area()),
        definitions = definitions,
        first = album.first_board(),
        caption = partial_escape(animation.caption(0).line()),
        board = worded(phrase!("player-board")),
        explanation = worded(phrase!("player-explanation")),
        key = worded(phrase!("player-key")),
        player = worded(phrase!("player-controls")),
        back = worded(phrase!("player-back")),
        play = worded(phrase!("player-play")),
        next = worded(phrase!("player-next")),
        hard = worded(phrase!("player-hard")),
        previous_hard = worded(phrase!("player-previous-hard")),
        next_hard = worded(phrase!("player-next-hard")),
        parts = worded(phrase!("player-parts")),
        parts_hint = worded(phrase!("player-parts-hint")),
        left_key = worded(phrase!("player-key-left")),
        right_key = worded(phrase!("player-key-right")),
        frame = worded(phrase!("player-frame")),
        steps = worded(phrase!("player-steps")),
        speed = worded(phrase!("player-speed")),
        link = worded(phrase!("player-link")),
        link_hint = worded(phrase!("player-link-hint")),
        data = inside_a_script(&Show::of(animation, turns))?,
        packed = packed(&Packed { album, beats, headers: Headers::of(animation) })?,
        script = concat!(include_str!("draw.js"), "\n", include_str!("player.js")),
    )?;
    Ok(())
}

/// The user's font, whole, since the browser sets the words.
fn font_face(animation: &Animation) -> String {
    let Some(font) = animation.fonts().users() else {
        return String::new();
    };
    // Without a range of weights, a browser thickens the regular one to make a bold.
    let weights = if font.has_weights() { "font-weight:1 1000;" } else { "" };
    // It would also draw a glyph that has no outline, as nothing.
    let mut ranges = String::new();
    let mut start = 0;
    for gap in font.passed_over().map(u32::from) {
        if start < gap {
            ranges += &format!("U+{start:x}-{:x},", gap - 1);
        }
        start = gap + 1;
    }
    format!(
        "@font-face{{font-family:own;{weights}unicode-range:{ranges}U+{start:x}-10ffff;\
         src:url(data:font/otf;base64,{})}}\n",
        BASE64_STANDARD.encode(font.file())
    )
}

fn inside_a_script(data: &impl Serialize) -> io::Result<String> {
    // Only these could end the element.
    Ok(serde_json::to_string(data)?.replace("</", "<\\/").replace("<!", "\\u003c!"))
}

fn packed(data: &impl Serialize) -> io::Result<String> {
    let mut encoder = BufWriter::new(ZlibEncoder::new(Vec::new(), Compression::default()));
    serde_json::to_writer(&mut encoder, data)?;
    Ok(BASE64_STANDARD.encode(encoder.into_inner()?.finish()?))
}
