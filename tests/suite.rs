//! All the tests of the public API and the command, as one program, so that what they share is compiled once.

#[cfg(feature = "cli")]
mod cli;
mod common;
mod golden;
mod input;
#[cfg(feature = "cli")]
mod interop;
mod library;
#[cfg(feature = "pictures")]
mod pictures;
#[cfg(feature = "cli")]
mod stability;
