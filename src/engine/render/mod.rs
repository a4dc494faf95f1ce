//! World and camera in, frame out.

mod camera;
mod canvas;
mod ending;
mod floormap;
mod ground_view;
mod hud;
pub mod hud_layout;
mod lens;
mod marks;
mod placement;
mod reading;
mod relief;
mod scene;
mod screen;
mod shape;
mod sheet;
mod standing;
mod tilemap;
mod view;

pub use floormap::Stretch;
pub use hud::Hud;
pub use hud_layout::HudLayout;
pub use lens::VIEWPORT;
pub use marks::{Marks, Surface};
pub use reading::PagedText;
#[cfg(feature = "player")]
pub use reading::{Matter, page_number};
pub use scene::Scene;
pub use screen::Screen;
pub use shape::{MOST_SCALE, SCREEN, ScreenShape, blank_screen};
pub use sheet::contact_sheet;
pub use view::{View, Whereabouts};
#[cfg(feature = "player")]
pub use {
    canvas::{Canvas, ink},
    ending::clock_time,
    ground_view::GroundView,
    hud::float,
    lens::Lens,
    marks::Mark,
    tilemap::{MapLayers, Tilemap},
    view::Object,
};
