//! What is said over each frame, and the sound of it.
//!
//! | Modules | Their job |
//! |---|---|
//! | `commentary` | The words of each frame, for the voice, the script and the subtitles |
//! | `voice` | Which voice the user means, and a clip of it for each frame |
//! | `espeak`, `piper`, `recordings` | One source of sound each |
//! | `clip`, `error` | What comes back |

mod clip;
mod commentary;
mod error;
mod espeak;
mod piper;
mod recordings;
mod sound;
mod voice;

pub(crate) use clip::Clip;
pub(crate) use commentary::{Commentator, Line};
pub(crate) use error::SpeechError;
pub(crate) use sound::Speech;
pub(crate) use voice::Voice;
