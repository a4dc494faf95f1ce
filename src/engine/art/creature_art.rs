//! A creature's pictures: from the front, the side and the back, standing, walking and posing.

use super::numbering::Numbering;
use super::series::{PicturesByKey, Series};

/// From one direction. The `_on` form of `standing` is its second pose.
#[derive(Clone)]
pub struct CreatureView {
    pub standing: Series,
    pub walking: Option<Series>,
}

/// A view that is left out is the front.
pub struct CreatureArt {
    pub front: CreatureView,
    /// It faces right.
    pub side: Option<CreatureView>,
    pub back: Option<CreatureView>,
}

impl CreatureArt {
    /// Below `gfx/`; each creature is a folder in it.
    pub const FOLDER: &'static str = "3DView/creatures";

    pub(super) fn find(
        pictures: &PicturesByKey,
        numbering: &Numbering<'_>,
        folder: &str,
    ) -> Option<Self> {
        let series = |name: &str| Series::find(pictures, numbering, &format!("{folder}/{name}"));
        let view = |name| {
            Some(CreatureView { standing: series(name)?, walking: series(&format!("{name}_walk")) })
        };
        Some(Self { front: view("front")?, side: view("side"), back: view("back") })
    }

    /// Of one that faces this many quarter turns clockwise from the way that the eye looks, and
    /// whether it is to be mirrored.
    pub fn view(&self, quarters: i32) -> (&CreatureView, bool) {
        match (quarters.rem_euclid(4), &self.side, &self.back) {
            (0, _, Some(back)) => (back, false),
            (turn @ (1 | 3), Some(side), _) => (side, turn == 3),
            _ => (&self.front, false),
        }
    }

    pub fn all_series(&self) -> impl Iterator<Item = &Series> {
        let views = std::iter::once(&self.front).chain(&self.side).chain(&self.back);
        views.flat_map(|view| std::iter::once(&view.standing).chain(&view.walking))
    }
}
