//! Which code writes each format, and what it needs.

use std::io::{self, BufWriter, Write};
use std::time::Duration;

use super::{Format, WriteError};
use super::{apng, ffmpeg, frames, gif, html, json, png, prb, script, subtitles, svg, text, video, webp};
use crate::animation::{Animation, Booklet, Settings, Sheet, StillEncoder};
use crate::storyboard::Limits;

const LONGEST_DELAY: Duration = Limits::TIMED.longest;

enum Encoder {
    /// The whole animation is one file.
    Whole(fn(&Animation, &mut dyn Write) -> Result<(), WriteError>),
    /// Likewise, but the user's ffmpeg makes it.
    Ffmpeg(ffmpeg::Codec, fn(&Animation, &mut dyn Write) -> Result<(), WriteError>),
    /// A file holds one picture.
    Still { frames: fn(&Animation) -> StillEncoder<'_>, alone: fn(&Animation) -> io::Result<Vec<u8>> },
    #[cfg_attr(feature = "documents", expect(dead_code, reason = "no format is left out of such a build"))]
    LeftOut,
}

impl Format {
    /// Finds what would keep this format from being written, before there is a solve to write.
    pub(crate) fn validate(self, settings: &Settings) -> Result<(), WriteError> {
        self.validate_delays(settings)?;
        match self.encoder() {
            Encoder::Ffmpeg(codec, _) => ffmpeg::find(codec.encoder),
            Encoder::LeftOut => Err(WriteError::LeftOut { format: self }),
            Encoder::Whole(_) | Encoder::Still { .. } => Ok(()),
        }
    }

    /// Finds what would keep this format from having sound.
    pub(crate) fn validate_sound(self) -> Result<(), WriteError> {
        match self {
            Self::Mp4 => ffmpeg::find(video::AAC),
            Self::Webm => ffmpeg::find(video::OPUS),
            _ => Ok(()),
        }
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
        matches!(self.encoder(), Encoder::Ffmpeg(..))
    }

    /// What makes an encoder of single frames, if this is a format of stills.
    pub(crate) fn stills(self) -> Option<fn(&Animation) -> StillEncoder<'_>> {
        if let Encoder::Still { frames, .. } = self.encoder() { Some(frames) } else { None }
    }

    fn validate_delays(self, settings: &Settings) -> Result<(), WriteError> {
        let asked = settings.timing.delay.max(settings.timing.hold).unwrap_or_default();
        if self.plays() && asked > LONGEST_DELAY {
            return Err(WriteError::TooSlow { format: self, longest: LONGEST_DELAY });
        }
        Ok(())
    }

    fn encoder(self) -> Encoder {
        match self {
            Self::Gif => Encoder::Whole(gif::write),
            Self::Png => Encoder::Still { frames: png::stills, alone: png::alone },
            Self::Text => Encoder::Whole(text::write),
            Self::Json => Encoder::Whole(json::write),
            Self::Apng => Encoder::Whole(apng::write),
            Self::Svg => Encoder::Still { frames: svg::stills, alone: svg::alone },
            #[cfg(feature = "documents")]
            Self::Pdf => Encoder::Whole(super::pdf::write),
            #[cfg(feature = "documents")]
            Self::Pptx => Encoder::Whole(super::pptx::write),
            #[cfg(not(feature = "documents"))]
            Self::Pdf | Self::Pptx => Encoder::LeftOut,
            Self::Html => Encoder::Whole(html::write),
            Self::Mp4 => Encoder::Ffmpeg(video::H264, video::mp4),
            Self::Webm => Encoder::Ffmpeg(video::VP9, video::webm),
            Self::Webp => Encoder::Ffmpeg(webp::CODEC, webp::write),
            Self::Srt => Encoder::Whole(subtitles::srt),
            Self::Vtt => Encoder::Whole(subtitles::vtt),
            Self::Prb => Encoder::Whole(prb::write),
            Self::Zip => Encoder::Whole(frames::zip),
            Self::Script => Encoder::Whole(script::write),
        }
    }
}

impl Animation {
    /// How many frames a format leaves out, since the [duration](Settings::duration) has no room for them.
    pub(crate) fn dropped_frames(&self, format: Format) -> usize {
        if format.plays() { self.frame_count() - self.timed_turns().len() } else { 0 }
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
        let has_length = format.plays() && self.settings().timing.length.is_some();
        if has_length && self.timed_turns().iter().any(|turn| turn.duration > LONGEST_DELAY) {
            return Err(WriteError::TooSlow { format, longest: LONGEST_DELAY });
        }
        let mut writer = BufWriter::with_capacity(1 << 14, writer);
        match format.encoder() {
            Encoder::Whole(write) | Encoder::Ffmpeg(_, write) => write(self, &mut writer)?,
            Encoder::Still { alone, .. } => writer.write_all(&alone(self)?)?,
            Encoder::LeftOut => return Err(WriteError::LeftOut { format }),
        }
        Ok(writer.flush()?)
    }
}

impl Sheet {
    /// Writes it as a PDF.
    pub fn write(&self, writer: impl Write) -> Result<(), WriteError> {
        self.booklet().write(writer)
    }
}

impl Booklet<'_> {
    #[cfg(feature = "documents")]
    pub(crate) fn write(&self, mut writer: impl Write) -> Result<(), WriteError> {
        super::pdf::write_booklet(self, &mut writer)
    }

    #[cfg(not(feature = "documents"))]
    pub(crate) fn write(&self, _: impl Write) -> Result<(), WriteError> {
        Err(WriteError::LeftOut { format: Format::Pdf })
    }
}
