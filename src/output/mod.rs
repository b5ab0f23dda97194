//! The formats, one to a file. Each turns an animation into bytes, and knows nothing of paths.

mod apng;
mod archive;
mod changes;
mod encoder;
mod error;
mod ffmpeg;
mod format;
pub(crate) mod frames;
mod gif;
mod html;
mod json;
#[cfg(feature = "documents")]
mod pdf;
mod png;
#[cfg(feature = "documents")]
mod pptx;
mod prb;
mod script;
mod subtitles;
mod svg;
mod text;
mod video;
mod webp;

pub use error::{DestinationError, WriteError};
pub use format::Format;
pub(crate) use format::{Content, Stored};
