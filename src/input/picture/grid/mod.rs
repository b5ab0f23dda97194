//! Finding the grids in a picture. A `seed` is one closed shape. The lattice of `corners` grows from it along each `ruling`,
//! and its `extent` tells how large the grid is. The `survey` does so all over the picture.

mod blur;
mod borders;
mod corners;
mod extent;
mod mesh;
pub(super) mod ruling;
mod seed;
mod survey;

pub(super) use mesh::{Edge, Mesh, Places, cell_at};
pub(super) use survey::{Kind, Sighting, sightings};
