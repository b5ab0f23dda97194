//! The list of output formats.

use std::fmt;
use std::io::{self, BufWriter, Write};
use std::time::Duration;

use super::{
    WriteError, apng, ffmpeg, frames, gif, html, json, pdf, png, pptx, prb, script, subtitles, svg, text,
    video, webp,
};
use crate::animation::{Animation, Settings};
use crate::storyboard::{self, Exposure, Limits};

const SHORTEST_DELAY: Duration = Limits::TIMED.shortest;
const LONGEST_DELAY: Duration = Limits::TIMED.longest;

/// Encodes frames by number, each as a file of its own.
pub(crate) type StillEncoder<'a> = Box<dyn FnMut(usize) -> io::Result<Vec<u8>> + 'a>;

#[derive(Clone, Copy)]
pub(super) enum Encoder {
    /// The whole animation is one file.
    Whole(fn(&Animation, &mut dyn Write) -> Result<(), WriteError>),
    /// Likewise, but the user's ffmpeg makes it.
    Ffmpeg(ffmpeg::Codec, fn(&Animation, &mut dyn Write) -> Result<(), WriteError>),
    /// A file holds one picture: a frame of a sequence, or the still that stands for them all.
    Still { frames: fn(&Animation) -> StillEncoder<'_>, alone: fn(&Animation) -> io::Result<Vec<u8>> },
}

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

pub(super) struct Spec {
    pub(super) name: &'static str,
    pub(super) extension: &'static str,
    pub(super) is_binary: bool,
    /// Whether it plays by itself, and so keeps its frames between the shortest and the longest delay.
    pub(super) is_timed: bool,
    pub(super) content: Content,
    pub(super) stores: &'static [Stored],
    pub(super) encoder: Encoder,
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

            pub(super) fn spec(self) -> Spec {
                match self {
                    $(Self::$format => $spec,)*
                }
            }
        }
    };
}

formats! {
    /// An animated GIF.
    Gif => gif::SPEC,
    /// A PNG still, or a sequence of them.
    Png => png::SPEC,
    /// The board at the start and after every step, as text.
    Text => text::SPEC,
    /// The whole trace as one line of JSON.
    Json => json::SPEC,
    /// An animated PNG.
    Apng => apng::SPEC,
    /// An SVG still that needs no font, or a sequence of them.
    Svg => svg::SPEC,
    /// One vector page a frame.
    Pdf => pdf::SPEC,
    /// One slide a frame.
    Pptx => pptx::SPEC,
    /// A web page with a player, in one file.
    Html => html::SPEC,
    /// H.264 video, through ffmpeg.
    Mp4 => video::MP4,
    /// VP9 video, through ffmpeg.
    Webm => video::WEBM,
    /// A lossless animated WebP, through ffmpeg.
    Webp => webp::SPEC,
    /// SubRip subtitles, timed as the video is.
    Srt => subtitles::SRT,
    /// WebVTT subtitles, timed as the video is.
    Vtt => subtitles::VTT,
    /// The puzzle alone, as text that reads back the same, rules included.
    Prb => prb::SPEC,
    /// A folder of PNG frames, as one ZIP file.
    Zip => frames::ZIP,
    /// What a voice says over each frame, as numbered lines.
    Script => script::SPEC,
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
        matches!(self.spec().encoder, Encoder::Still { .. })
    }

    /// The least time that it shows a frame for. Shorter delays are raised to this.
    pub(crate) fn shortest_delay(self) -> Duration {
        if self.spec().is_timed { SHORTEST_DELAY } else { Duration::ZERO }
    }

    /// Finds what would keep this format from being written, before there is a solve to write.
    pub(crate) fn validate(self, settings: &Settings) -> Result<(), WriteError> {
        self.validate_delays(settings)?;
        if let Encoder::Ffmpeg(codec, _) = self.spec().encoder { ffmpeg::find(codec.encoder) } else { Ok(()) }
    }

    /// Whether a voice sets the times of its frames.
    pub(crate) fn follows_a_voice(self) -> bool {
        matches!(self, Self::Mp4 | Self::Webm | Self::Srt | Self::Vtt)
    }

    /// Finds what would keep this format from having sound.
    pub(crate) fn validate_sound(self) -> Result<(), WriteError> {
        match self {
            Self::Mp4 => ffmpeg::find(video::AAC),
            Self::Webm => ffmpeg::find(video::OPUS),
            _ => Ok(()),
        }
    }

    pub(crate) fn content(self) -> Content {
        self.spec().content
    }

    pub(crate) fn stores(self, stored: Stored) -> bool {
        self.spec().stores.contains(&stored)
    }

    /// Whether it plays by itself.
    pub(crate) fn plays(self) -> bool {
        self.spec().is_timed
    }

    /// Whether a file with these first bytes may be a still that we wrote in this format.
    pub(crate) fn starts_our_still(self, head: &[u8]) -> bool {
        match self {
            Self::Png => png::starts_one_of_ours(head),
            Self::Svg => svg::starts_one_of_ours(head),
            _ => false,
        }
    }

    pub(crate) fn needs_ffmpeg(self) -> bool {
        matches!(self.spec().encoder, Encoder::Ffmpeg(..))
    }

    /// What makes an encoder of single frames, if this is a format of stills.
    pub(crate) fn stills(self) -> Option<fn(&Animation) -> StillEncoder<'_>> {
        if let Encoder::Still { frames, .. } = self.spec().encoder { Some(frames) } else { None }
    }

    fn validate_delays(self, settings: &Settings) -> Result<(), WriteError> {
        let asked = settings.timing.delay.max(settings.timing.hold).unwrap_or_default();
        if self.spec().is_timed && asked > LONGEST_DELAY {
            return Err(WriteError::TooSlow { format: self, longest: LONGEST_DELAY });
        }
        Ok(())
    }
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

impl Animation {
    /// The frames of a timed format, in whole ticks.
    pub(super) fn reel(&self, per_second: u32) -> Vec<Exposure> {
        self.exposures(per_second)
    }

    /// Likewise, without the frames in between.
    pub(super) fn reel_at_rest(&self, per_second: u32) -> Vec<Exposure> {
        storyboard::exposures(self.timed_turns(), per_second, |_| Duration::ZERO)
    }

    /// How many frames a format leaves out, since the [duration](Settings::duration) has no room for them.
    pub(crate) fn dropped_frames(&self, format: Format) -> usize {
        if format.spec().is_timed { self.frame_count() - self.timed_turns().len() } else { 0 }
    }

    /// Writes one file's worth of a format, and flushes. A still shows the last frame or, of a hint, every
    /// step. A hint of three steps or more makes it taller, unless the settings give a height.
    ///
    /// ```
    /// # use sudoku_render::*;
    /// let trace = Solver::new().solve(&Puzzle::open("puzzles/example.prb")?)?;
    /// let mut pdf = Vec::new();
    /// Animation::new(trace, &Settings::new())?.write(Format::Pdf, &mut pdf)?;
    /// assert!(pdf.starts_with(b"%PDF"));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn write(&self, format: Format, writer: impl Write) -> Result<(), WriteError> {
        format.validate_delays(self.settings())?;
        let has_length = format.spec().is_timed && self.settings().timing.length.is_some();
        if has_length && self.timed_turns().iter().any(|turn| turn.duration > LONGEST_DELAY) {
            return Err(WriteError::TooSlow { format, longest: LONGEST_DELAY });
        }
        let mut writer = BufWriter::with_capacity(1 << 14, writer);
        match format.spec().encoder {
            Encoder::Whole(write) | Encoder::Ffmpeg(_, write) => write(self, &mut writer)?,
            Encoder::Still { alone, .. } => writer.write_all(&alone(self)?)?,
        }
        Ok(writer.flush()?)
    }
}
