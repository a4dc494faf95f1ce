//! The part of a state that props and creatures need. It is saved as it is, even in mid-step.

use super::crowd::Crowd;
use super::device_id::DeviceId;
use super::figure::{Afterimage, Figure};
use crate::engine::grid::{Place, Pose};
use crate::engine::limits;
use crate::engine::world::Dungeon;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Life {
    /// By level, for the levels on which any figure has changed.
    pub(super) crowds: BTreeMap<usize, Arc<Crowd>>,
    pub(super) afterimages: Vec<Afterimage>,
    pub(super) is_peaceful: bool,
    /// For this long after a catch there is no other, so that the party can always act.
    pub(super) grace_ticks: u32,
    /// Where the party last came off stairs.
    pub(super) last_stairs: Option<Pose>,
    /// The doors that creatures have set moving or hold open, which no replay waits for.
    pub(super) unawaited_doors: BTreeSet<Place>,
}

impl Life {
    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }

    /// For a dungeon that declares only the devices that are left, in these orders.
    pub(super) fn renumbered(&self, orders: &BTreeMap<Place, Vec<usize>>) -> Self {
        let renumber = |figure: &Figure| {
            let DeviceId { place, index } = figure.id;
            let new = orders.get(&place).and_then(|order| order.iter().position(|&it| it == index));
            Figure { id: DeviceId { place, index: new.unwrap_or(index) }, ..*figure }
        };
        let crowds = self.crowds.iter().map(|(&level, crowd)| {
            (level, Arc::new(Vec::from_iter(crowd.all().iter().map(renumber)).into()))
        });
        Self { crowds: crowds.collect(), ..self.clone() }
    }

    /// Whether all that it names is in a dungeon, which a damaged save cannot be trusted with.
    pub fn fits(&self, dungeon: &Dungeon) -> bool {
        let is_sound = |figure: &Figure| {
            let device =
                dungeon.site(figure.id.place).and_then(|it| it.devices.get(figure.id.index));
            let is_near = |at: i32| at.unsigned_abs() as usize <= 2 * limits::LEVEL_SIDE;
            device.is_some_and(|device| device.kind.is_figure())
                && figure
                    .stands()
                    .chain([figure.stand])
                    .all(|it| is_near(it.cell.x) && is_near(it.cell.y))
                && figure.ticks.max(figure.ticks_left) <= limits::TICKS
        };
        let mut crowds = self.crowds.iter();
        crowds
            .all(|(&level, crowd)| level < dungeon.levels.len() && crowd.all().iter().all(is_sound))
            && self.last_stairs.is_none_or(|pose| dungeon.is_not_rock(pose.place()))
    }
}
