//! Writing an animation: one format a file, and the safe way onto the disk.

mod apng;
mod changes;
mod ffmpeg;
mod html;
mod pdf;
mod pptx;
mod svg;
mod video;
mod webp;
mod destination;
mod error;
mod folder;
mod format;
mod gif;
mod json;
mod png;
mod save;
mod staging;
mod text;
mod unfinished;

pub use destination::{Destination, DestinationError};
pub use error::WriteError;
pub use format::Format;
pub use staging::StagedFile;
pub use unfinished::abandon_saves;
