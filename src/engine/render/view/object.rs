//! A sprite in the view: an item, a prop or a creature.

use super::pools::Pools;
use super::setting::Gains;
use crate::engine::art::Picture;
use crate::engine::grid::{Cell, Facing, Spot};
use crate::engine::pixels::Rect;
use crate::engine::rules::DeviceId;
use crate::engine::world::Item;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    Floor(Spot),
    Alcove(Cell, Facing),
    Air(Cell),
    /// On top of a prop.
    Shelf(Cell),
    /// It is a prop or a creature, or else what is seen of one that has gone.
    Figure(Cell, Option<DeviceId>),
}

impl Whereabouts {
    pub fn cell(self) -> Cell {
        match self {
            Self::Floor(Spot { cell, .. })
            | Self::Alcove(cell, _)
            | Self::Air(cell)
            | Self::Shelf(cell)
            | Self::Figure(cell, _) => cell,
        }
    }
}

pub struct Object<'a> {
    /// None for a prop or a creature.
    pub item: Option<&'a Item>,
    pub whereabouts: Whereabouts,
    /// In its stack, from the bottom.
    pub index: usize,
    /// In the picture that the view is drawn into, before clipping.
    pub area: Rect,
    /// In percent.
    pub shadow: u32,
    /// The row of the screen from which nothing of it shows, as it sinks into a pit.
    pub(super) cut_off: i32,
    pub(super) picture: &'a Picture,
    pub(super) depth: f64,
    pub(super) gains: Gains,
    /// From 0 to 255.
    pub(super) opacity: u32,
    /// Its row, if it looks exactly as the view table says and so can be prepared once.
    pub(super) plain_row: Option<i32>,
    pub(super) is_animated: bool,
}

impl Object<'_> {
    /// What its red, green, blue and alpha are multiplied by, in 65536ths.
    pub(super) fn gains_under(&self, pools: Option<&Pools<'_>>) -> [u32; 4] {
        let [red, green, blue] = self.gains.under(pools);
        [red, green, blue, (self.opacity + 1) << 8]
    }
}
