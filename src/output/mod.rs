//! Writing an animation: one format a file, and the safe way onto the disk.

mod apng;
mod changes;
mod destination;
mod error;
mod ffmpeg;
mod folder;
mod format;
mod gif;
mod html;
mod json;
mod pdf;
mod png;
mod pptx;
mod save;
mod staging;
mod svg;
mod text;
mod unfinished;
mod video;
mod webp;

pub use destination::{Destination, DestinationError};
pub use error::WriteError;
pub use format::Format;
pub use staging::StagedFile;
pub use unfinished::abandon_saves;
