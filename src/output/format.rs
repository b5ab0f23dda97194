//! The list of output formats, and what each can hold.

use std::fmt;
use std::time::Duration;

use crate::storyboard::Limits;

/// What a format shows of a solve.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Content {
    Pictures,
    /// The words of the pictures.
    Captions,
    /// The chosen steps and their boards, as text.
    Boards,
    /// Every step, whichever are chosen.
    Trace,
    /// No step at all.
    Puzzle,
}

impl Content {
    pub(crate) fn shows_steps(self) -> bool {
        !matches!(self, Self::Trace | Self::Puzzle)
    }
}

/// What a format keeps besides what it draws.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stored {
    Title,
    /// Its language, or words in it that are not drawn.
    Language,
    Plays,
    /// The frames' durations, though it does not play.
    Durations,
}

/// How a format holds its frames.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Frames {
    /// They play by themselves, and so stay between the shortest and the longest delay.
    Timed,
    /// One after another, with no times.
    Listed,
    /// A file holds one: a frame of a sequence, or the still that stands for them all.
    Single,
}

struct Spec {
    name: &'static str,
    extension: &'static str,
    is_binary: bool,
    content: Content,
    frames: Frames,
    stores: &'static [Stored],
}

const fn text(name: &'static str, content: Content, frames: Frames, stores: &'static [Stored]) -> Spec {
    Spec { name, extension: name, is_binary: false, content, frames, stores }
}

const fn binary(name: &'static str, frames: Frames, stores: &'static [Stored]) -> Spec {
    Spec { is_binary: true, ..text(name, Content::Pictures, frames, stores) }
}

macro_rules! formats {
    ($($(#[$doc:meta])* $format:ident => $spec:expr,)*) => {
        /// A kind of file to write.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Format {
            $($(#[$doc])* $format,)*
        }

        impl Format {
            /// Every format.
            pub fn all() -> impl Iterator<Item = Self> {
                [$(Self::$format),*].into_iter()
            }

            fn spec(self) -> Spec {
                use Content::{Boards, Captions, Pictures, Puzzle, Trace};
                use Frames::{Listed, Single, Timed};
                use Stored::{Durations, Language, Plays, Title};
                match self {
                    $(Self::$format => $spec,)*
                }
            }
        }
    };
}

formats! {
    /// An animated GIF.
    Gif => binary("gif", Timed, &[Title, Plays]),
    /// A PNG still, or a sequence of them.
    Png => binary("png", Single, &[Title]),
    /// The board at the start and after every step, as text.
    Text => Spec { extension: "txt", ..text("text", Boards, Listed, &[Title]) },
    /// The whole trace as one line of JSON.
    Json => text("json", Trace, Listed, &[Title]),
    /// An animated PNG.
    Apng => binary("apng", Timed, &[Title, Plays]),
    /// An SVG still that needs no font, or a sequence of them.
    Svg => text("svg", Pictures, Single, &[Title, Language]),
    /// One vector page a frame.
    Pdf => binary("pdf", Listed, &[Title, Language]),
    /// One slide a frame.
    Pptx => binary("pptx", Listed, &[Title, Language]),
    /// A web page with a player, in one file.
    Html => text("html", Pictures, Timed, &[Title, Language, Plays]),
    /// H.264 video, through ffmpeg.
    Mp4 => binary("mp4", Timed, &[Title]),
    /// VP9 video, through ffmpeg.
    Webm => binary("webm", Timed, &[Title]),
    /// A lossless animated WebP, through ffmpeg.
    Webp => binary("webp", Timed, &[Plays]),
    /// SubRip subtitles, timed as the video is.
    Srt => text("srt", Captions, Timed, &[Title]),
    /// WebVTT subtitles, timed as the video is.
    Vtt => text("vtt", Captions, Timed, &[Title, Language]),
    /// The puzzle alone, as text that reads back the same, rules included.
    Prb => text("prb", Puzzle, Listed, &[]),
    /// A folder of PNG frames, as one ZIP file.
    Zip => binary("zip", Listed, &[Title, Durations]),
    /// What a voice says over each frame, as numbered lines.
    Script => text("script", Captions, Listed, &[Title]),
}

impl Format {
    /// Its name on the command line, such as `gif`.
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    /// Its usual file extension, without the dot.
    pub fn extension(self) -> &'static str {
        self.spec().extension
    }

    /// Whether it would garble a terminal.
    pub(crate) fn is_binary(self) -> bool {
        self.spec().is_binary
    }

    /// Whether a file of it holds only one frame.
    pub(crate) fn is_still(self) -> bool {
        self.spec().frames == Frames::Single
    }

    /// The least time that it shows a frame for. Shorter delays are raised to this.
    pub(crate) fn shortest_delay(self) -> Duration {
        if self.plays() { Limits::TIMED.shortest } else { Duration::ZERO }
    }

    /// Whether a voice sets the times of its frames.
    pub(crate) fn follows_a_voice(self) -> bool {
        matches!(self, Self::Mp4 | Self::Webm | Self::Srt | Self::Vtt)
    }

    pub(crate) fn content(self) -> Content {
        self.spec().content
    }

    pub(crate) fn stores(self, stored: Stored) -> bool {
        self.spec().stores.contains(&stored)
    }

    /// Whether it plays by itself.
    pub(crate) fn plays(self) -> bool {
        self.spec().frames == Frames::Timed
    }
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
