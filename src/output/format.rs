//! The list of output formats.

use std::fmt;
use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;
use std::time::Duration;

use super::{WriteError, gif, json, png, text};
use crate::animation::{Animation, Settings};

/// Encodes frames by number, each as a file of its own.
pub(super) type StillEncoder<'a> = Box<dyn FnMut(usize) -> io::Result<Vec<u8>> + 'a>;

#[derive(Clone, Copy)]
pub(super) enum Encoder {
    /// The whole animation is one file.
    Whole(fn(&Animation, &mut dyn Write) -> Result<(), WriteError>),
    /// A file holds one frame.
    Still(fn(&Animation) -> StillEncoder<'_>),
}

pub(super) struct Spec {
    pub(super) name: &'static str,
    pub(super) extension: &'static str,
    pub(super) is_binary: bool,
    /// How long a frame can show, in a format that limits it.
    pub(super) delays: Option<RangeInclusive<Duration>>,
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
    pub fn is_binary(self) -> bool {
        self.spec().is_binary
    }

    /// Whether a file of it holds only one frame.
    pub fn is_still(self) -> bool {
        matches!(self.spec().encoder, Encoder::Still(_))
    }

    /// The least time that it shows a frame for. Shorter delays are raised to this.
    pub fn shortest_delay(self) -> Duration {
        self.spec().delays.map_or(Duration::ZERO, |delays| *delays.start())
    }

    /// Finds what would keep this format from being written, before there is a solve to write.
    pub fn validate(self, settings: &Settings) -> Result<(), WriteError> {
        let asked = settings.timing.delay.max(settings.timing.hold).unwrap_or_default();
        match self.spec().delays.map(|delays| *delays.end()) {
            Some(longest) if asked > longest => Err(WriteError::TooSlow { format: self, longest }),
            _ => Ok(()),
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

impl Animation {
    /// Writes one file's worth of a format, and flushes. A still shows the last frame.
    pub fn write(&self, format: Format, writer: impl Write) -> Result<(), WriteError> {
        format.validate(self.settings())?;
        let mut writer = BufWriter::with_capacity(1 << 14, writer);
        match format.spec().encoder {
            Encoder::Whole(write) => write(self, &mut writer)?,
            Encoder::Still(new_encoder) => writer.write_all(&new_encoder(self)(self.frame_count() - 1)?)?,
        }
        Ok(writer.flush()?)
    }
}
