//! A prop or a creature as it stands in a game. What it carries is in its device's state.

use super::device_id::DeviceId;
use crate::engine::grid::{Cell, Corner, Facing, Place, Spot};
use crate::engine::world::{Device, DeviceKind, Name, Registry, Wakefulness};
use serde::{Deserialize, Serialize};

/// A creature with nothing to do looks round this often.
pub const PAUSE_TICKS: u32 = 12;

/// The room that a figure takes: a whole cell, or one spot of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stand {
    #[serde(flatten)]
    pub cell: Cell,
    pub corner: Option<Corner>,
}

impl Stand {
    pub fn overlaps(self, other: Self) -> bool {
        self.cell == other.cell && self.corner.zip(other.corner).is_none_or(|(a, b)| a == b)
    }

    /// In cells.
    pub fn middle(self) -> [f64; 2] {
        self.corner.map_or(self.cell.middle(), |corner| Spot { cell: self.cell, corner }.middle())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Presence {
    Here,
    /// It comes as soon as there is room for it.
    Waiting,
    /// Until a link makes it appear.
    Absent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Activity {
    Resting,
    /// From where it stood. It is at the far end from the start, as the party is.
    Walking(Stand),
    /// It catches the party at the end, if that has not stepped away.
    Lunging,
    /// In its second pose, as it talks or flinches.
    Posing,
    Appearing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Figure {
    pub id: DeviceId,
    pub stand: Stand,
    pub facing: Facing,
    pub presence: Presence,
    /// A prop never is.
    pub is_awake: bool,
    pub activity: Activity,
    /// How long its activity takes, and how much of that is left. With none left it does nothing.
    pub ticks: u32,
    pub ticks_left: u32,
    pub(super) mind: Mind,
}

/// What a creature remembers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Mind {
    /// Where it last saw the party, until it has lost it.
    pub last_seen: Option<Cell>,
    /// How much longer it flees from a blow.
    pub fright_ticks: u32,
    /// Whether the last of its items is the party's.
    pub has_loot: bool,
    /// The cell of its route that it is going to.
    pub waypoint: usize,
    /// How many random choices it has made. Each creature has a stream of its own.
    pub rolls: u32,
}

impl Figure {
    /// Those that a cell declares, as they start. Of two that need the same room, the later waits.
    pub fn declared(place: Place, devices: &[Device], registry: &Registry) -> Vec<Self> {
        let (mut figures, mut taken) = (Vec::new(), Vec::<Stand>::new());
        for (index, device) in devices.iter().enumerate() {
            let on = |corner| Stand { cell: place.cell, corner };
            let is_free = |stand: Stand| !taken.iter().any(|other| other.overlaps(stand));
            let (corner, facing, starts) = match &device.kind {
                DeviceKind::Prop { prop } => (prop.corner, Facing::South, Wakefulness::Asleep),
                DeviceKind::Creature { creature } => {
                    let free = Corner::ALL.into_iter().find(|&it| is_free(on(Some(it))));
                    let corner = creature.corner.or(free).or(Some(Corner::Nw));
                    let is_small = registry.creature(&creature.id).small;
                    (corner.filter(|_| is_small), creature.facing, creature.starts)
                }
                _ => continue,
            };
            let is_gone = device.state.spent && device.kind.creature().is_some();
            let presence = match is_solid(device, registry) {
                _ if is_gone || starts == Wakefulness::Absent => Presence::Absent,
                true if !is_free(on(corner)) => Presence::Waiting,
                true => {
                    taken.push(on(corner));
                    Presence::Here
                }
                false => Presence::Here,
            };
            let mut figure = Self {
                id: DeviceId { place, index },
                stand: on(corner),
                facing,
                presence,
                is_awake: starts == Wakefulness::Awake,
                activity: Activity::Resting,
                ticks: 0,
                ticks_left: 0,
                mind: Mind::default(),
            };
            // So that a crowd does not move in step, or think all in one tick.
            figure.rest(1 + place.cell.scramble(index as u32) % PAUSE_TICKS);
            figures.push(figure);
        }
        figures
    }

    pub(super) fn begin(&mut self, activity: Activity, ticks: u32) {
        (self.activity, self.ticks, self.ticks_left) = (activity, ticks, ticks);
    }

    /// For good, if it is neither awake nor waiting.
    pub(super) fn rest(&mut self, ticks: u32) {
        let is_here = self.presence == Presence::Here;
        let has_plans = self.presence == Presence::Waiting || is_here && self.is_awake;
        self.begin(Activity::Resting, if has_plans { ticks } else { 0 });
    }

    pub(super) fn roll(&mut self, sides: u32) -> u32 {
        self.mind.rolls = self.mind.rolls.wrapping_add(1);
        let DeviceId { place, index } = self.id;
        let stream = place.cell.moved(index as i32 * 2048, place.level as i32 * 2048);
        (stream.scramble(self.mind.rolls) * sides) >> 16
    }

    /// Where it stands and, until it is half-way out, where it stood.
    pub fn stands(&self) -> impl Iterator<Item = Stand> + use<> {
        let left = match self.activity {
            Activity::Walking(from) if 2 * self.ticks_left > self.ticks => Some(from),
            _ => None,
        };
        let is_here = self.presence == Presence::Here;
        [Some(self.stand), left].into_iter().flatten().filter(move |_| is_here)
    }

    pub fn has_loot(&self) -> bool {
        self.mind.has_loot
    }

    pub fn is_frightened(&self) -> bool {
        self.mind.fright_ticks > 0
    }

    pub fn is_walking(&self) -> bool {
        matches!(self.activity, Activity::Walking(_))
    }

    /// How much of its activity has passed, from 0 to 1.
    pub fn done(&self, sub_tick: f64) -> f64 {
        (1.0 - (f64::from(self.ticks_left) - sub_tick) / f64::from(self.ticks.max(1)))
            .clamp(0.0, 1.0)
    }

    /// In cells.
    pub fn position(&self, sub_tick: f64) -> [f64; 2] {
        let Activity::Walking(from) = self.activity else { return self.stand.middle() };
        let (from, to, done) = (from.middle(), self.stand.middle(), self.done(sub_tick));
        [0, 1].map(|i| from[i] + (to[i] - from[i]) * done)
    }
}

pub(super) fn is_solid(device: &Device, registry: &Registry) -> bool {
    device.kind.prop().is_some_and(|prop| prop.is_solid())
        || device.kind.creature().is_some_and(|it| registry.creature(&it.id).solid)
}

/// What is seen of a figure for a moment after it has been defeated or carried off.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Afterimage {
    /// A prop's picture, or else a creature's id.
    pub name: Name,
    pub is_prop: bool,
    pub level: usize,
    pub stand: Stand,
    pub facing: Facing,
    pub is_falling: bool,
    pub ticks_left: u32,
    /// Whether a replay waits for it.
    pub is_awaited: bool,
}

impl Afterimage {
    pub const TICKS: u32 = 18;
}
