//! The scenery of the built-in pack: everything but the items.

pub(crate) mod doors;
pub(crate) mod endings;
mod font;
pub(crate) mod ground;
mod haze;
pub(crate) mod map;
pub(crate) mod masonry;
pub(crate) mod motifs;
pub(crate) mod ornaments;
mod screen;
pub(crate) mod wall_sets;

use crate::Picture;
use crate::canvas::Canvas;
use crate::indexed::reduced;

/// The most that one picture has.
const COLOURS: usize = 128;

pub fn pictures() -> Vec<Picture> {
    let mut gallery = Gallery::default();
    font::add_to(gallery.folder("font"));
    wall_sets::add_to(&mut gallery);
    doors::add_to(gallery.folder("3DView/doors"));
    ground::add_to(gallery.folder("3DView/ground"));
    ornaments::add_to(gallery.folder("3DView/ornaments"));
    haze::add_to(gallery.folder("3DView/effects"));
    map::add_to(&mut gallery);
    screen::add_to(gallery.folder("screen"));
    endings::add_to(gallery.folder("endings"));
    gallery.pictures
}

/// Collects pictures under the names that the viewer looks for.
#[derive(Default)]
pub(crate) struct Gallery {
    folder: String,
    pub(crate) pictures: Vec<Picture>,
}

impl Gallery {
    /// Chooses where the next pictures go.
    pub(crate) fn folder(&mut self, folder: &str) -> &mut Self {
        self.folder = folder.into();
        self
    }

    pub(crate) fn add(&mut self, name: &str, paint: impl Fn() -> Canvas + 'static) {
        let path = format!("{}/{name}.png", self.folder);
        self.pictures.push(Picture::new(path, move || reduced(paint().image(), COLOURS)));
    }

    /// Adds `name`, `name-2` and so on; `paint` counts them from 0.
    pub(crate) fn series(
        &mut self,
        name: &str,
        count: u32,
        paint: impl Fn(u32) -> Canvas + Clone + 'static,
    ) {
        for index in 0..count {
            let paint = paint.clone();
            self.add(&numbered(name, index), move || paint(index));
        }
    }
}

/// The name of a series' picture, counted from 0.
pub(crate) fn numbered(name: &str, index: u32) -> String {
    if index == 0 { name.into() } else { format!("{name}-{}", index + 1) }
}

/// A clear canvas that covers one wall face.
pub(crate) fn wall_face() -> Canvas {
    Canvas::new(192, 128)
}

/// A clear canvas that covers one cell of ground or ceiling.
pub(crate) fn cell() -> Canvas {
    Canvas::new(128, 128)
}

/// A clear top-down tile.
fn tile() -> Canvas {
    Canvas::new(16, 16)
}
