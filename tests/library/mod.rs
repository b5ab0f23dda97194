//! The library, through its public API.

mod arguments;
mod boards;
mod candidates_only;
mod cuts;
mod fonts;
mod forcing;
mod frames;
mod generating;
mod gif_output;
mod hint_stills;
mod hints;
mod languages;
mod motion;
mod options;
mod own_strategy;
mod player;
mod pruning;
mod questions;
mod replays;
mod resume;
mod singles;
mod strategies;
mod teaching;
mod text_outputs;
mod typos;
mod uniqueness;
