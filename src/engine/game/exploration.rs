//! What the party has seen and found out, which is what its maps show.

use crate::engine::grid::{Place, Pose};
use crate::engine::rules::{Event, Situation};
use crate::engine::world::{Boon, Dungeon, Lamp, Lighting, visible_cells};
use rustc_hash::FxHashSet;

/// A ghost is a visitor, who has no way to find a torch first.
const GHOSTS_LIGHT: u8 = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Exploration {
    pub seen: FxHashSet<Place>,
    /// False walls, hidden pits and hidden teleporters that the party has found out.
    pub discovered: FxHashSet<Place>,
    /// The level that an effect puts on the maps, for as long as it lasts.
    revealed_level: Option<usize>,
    pub sees_secrets: bool,
}

impl Exploration {
    pub fn is_on_map(&self, place: Place, dungeon: &Dungeon) -> bool {
        let is_by_floor =
            || place.cell.around(1).any(|cell| dungeon.is_not_rock(Place { cell, ..place }));
        self.seen.contains(&place) || self.revealed_level == Some(place.level) && is_by_floor()
    }

    /// `dungeon` is as it stands.
    pub fn hear(&mut self, event: &Event, now: Situation<'_>, dungeon: &Dungeon) {
        match *event {
            Event::Discovered(place) => drop(self.discovered.insert(place)),
            Event::TookStairs(place) => drop(self.seen.insert(place)),
            Event::LookedAround => {
                let Pose { level, cell, facing } = now.state.party().pose;
                self.revealed_level = now.has_boon(Boon::Map).then_some(level);
                self.sees_secrets = now.has_boon(Boon::Secrets);
                let light = lighting(now, dungeon, cell.middle(), 0.0);
                let cells = visible_cells(&dungeon.levels[level], cell, facing, light.as_ref());
                self.seen.extend(cells.into_iter().map(|cell| Place::new(level, cell)));
            }
            _ => {}
        }
    }
}

/// With the party's own light at a position. None on a fully lit level.
pub fn lighting(
    now: Situation<'_>,
    dungeon: &Dungeon,
    position: [f64; 2],
    sub_tick: f64,
) -> Option<Lighting> {
    let (registry, party) = (&now.rules.registry, now.state.party());
    let level = &dungeon.levels[party.pose.level];
    let least = if now.state.is_ghost() { GHOSTS_LIGHT } else { 0 };
    level.has_shadows().then(|| {
        let mut carried = registry.light(party.belongings());
        carried.reach = carried.reach.max(least);
        let mut lighting =
            Lighting::new(level, registry, position, carried, now.has_boon(Boon::NightSight));
        for figure in now.crowd(party.pose.level).around(party.pose.cell, Lighting::RANGE) {
            lighting.add(level, Lamp::of_figure(figure.position(sub_tick), now.light_of(figure)));
        }
        lighting
    })
}
