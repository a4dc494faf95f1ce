//! World and camera in, frame out.

mod camera;
mod canvas;
mod floormap;
mod ground_view;
pub mod hud;
mod lens;
mod marks;
mod placement;
mod reading;
mod scene;
mod screen;
mod sheet;
mod standing;
mod tilemap;
mod view;

pub use canvas::SCREEN;
pub use floormap::Stretch;
pub use hud::Hud;
pub use lens::{Lens, VIEWPORT};
pub use marks::{Marks, Surface};
pub use reading::PagedText;
#[cfg(feature = "player")]
pub use reading::{MESSAGE, Matter, page_number};
pub use scene::Scene;
pub use screen::{MOST_SCALE, Screen, blank_screen};
pub use sheet::contact_sheet;
pub use view::{View, Whereabouts};
#[cfg(feature = "player")]
pub use {
    canvas::{Canvas, ink},
    ground_view::GroundView,
    tilemap::{MapLayers, Tilemap},
    view::Object,
};
