//! Four small networks, each of which says what one patch of a picture shows. `model/train.py` makes their weights.

pub(super) mod digits;
pub(super) mod edges;
mod network;
pub(super) mod paper;
pub(super) mod patch;
pub(super) mod totals;
