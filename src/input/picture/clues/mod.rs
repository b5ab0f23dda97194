//! What a grid has beside its digits: `boxes`, a killer's `cages`, and the `foreign` clues of other variants.

mod boxes;
mod cages;
mod foreign;
mod groups;

pub(super) use boxes::{Division, division};
pub(super) use cages::{Cage, Cages};
pub(super) use foreign::{Foreign, foreign_clues};

use super::grid::{Edge, Mesh};
use super::models::edges::{self, Drawn};
use super::models::totals;
use super::pyramid::Pyramid;

/// The inner edges of a grid, each with what is drawn on it.
pub(super) type Edges = Vec<(Edge, Drawn)>;

pub(super) fn edges_of(mesh: &Mesh, pyramid: &Pyramid) -> Edges {
    let look = |is_thorough: bool| -> Edges {
        let with_drawn = |edge: Edge| {
            let drawn = edges::drawn_on_edge(&edge.axes, is_thorough, pyramid);
            (edge, drawn)
        };
        mesh.inner_edges().into_iter().map(with_drawn).collect()
    };
    if totals::total_in(&mesh.cells[0], pyramid).presence > 0.5 {
        return look(true);
    }
    let quick = look(false);
    if quick.iter().filter(|(_, drawn)| drawn.cage_border > 0.9).count() > 2 { look(true) } else { quick }
}
