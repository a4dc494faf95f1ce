//! A first `scenes.toml` for a dungeon.

use crate::engine::grid::{Facing, Place, Pose};
use crate::engine::world::{Dungeon, Site};
use rustc_hash::FxHashSet;
use std::cmp::Reverse;

const HEAD: &str = r#"# The scenes whose pictures `flagstone qa` keeps. Only `name` is required.
#
#   at = "0,4,9,north"            where the party stands, if not at the start
#   replay = "walk.replay"        a script beside this file, which is played first
#   actions = "forward; use"      or its lines, here
#   during = "turn left"          an action that is under way
#   tick = 5                      how many ticks of 1/60 s then pass
#   until = 30                    makes it a clip from `tick` to this one,
#   every = 2                     with a frame this often
#   scale = 2                     from 1 to 16
#   full = "1280x720"             the full view, in place of a scale
#   mask = ["hud", "0,33,20,20"]  what to leave out: LEFT,TOP,WIDTH,HEIGHT on the 320x200 screen, or
#                                 viewport, hud, ground-view, compass, messages or inventory

[[scene]]
name = "start"

[[scene]]
name = "turning"
during = "turn left"
tick = 5
scale = 2
"#;

/// The start, the fullest cell of each level, and the first of each kind of feature and device.
pub fn scenes_for(dungeon: &Dungeon) -> String {
    let (mut text, mut named) = (HEAD.to_owned(), FxHashSet::default());
    let mut add = |name: &str, pose: Option<Pose>| {
        if let Some(pose) = pose.filter(|_| named.insert(name.to_owned())) {
            text += &scene(name, pose);
        }
    };
    for (index, level) in dungeon.levels.iter().enumerate() {
        let fullness = |site: &Site| site.floor_items().count();
        let mut cells: Vec<_> = level.sites().into_iter().collect();
        cells.sort_by_key(|(_, site)| Reverse(fullness(site)));
        let stocked = cells.iter().filter(|(_, site)| fullness(site) > 0).map(|&(cell, _)| cell);
        let mut places = stocked.chain(level.cells()).map(|cell| Place::new(index, cell));
        let pose = places.find_map(|place| looking_at(dungeon, place, None));
        add(&format!("level-{index}"), pose);
    }
    for (place, site) in dungeon.sites() {
        if let Some(feature) = &site.feature {
            add(&feature.tag().replace('_', "-"), looking_at(dungeon, place, None));
        }
        for (_, device) in Facing::ALL.into_iter().filter_map(|side| site.shown(side)) {
            add(device.kind.tag(), looking_at(dungeon, place, device.side));
        }
    }
    text
}

/// The name must need no escapes.
pub fn scene(name: &str, pose: Pose) -> String {
    format!("\n[[scene]]\nname = \"{name}\"\nat = \"{pose}\"\n")
}

/// From the next cell: the one on `side`, or any.
fn looking_at(dungeon: &Dungeon, place: Place, side: Option<Facing>) -> Option<Pose> {
    let sides = Facing::ALL.into_iter().filter(|&it| side.is_none_or(|side| side == it));
    let mut poses = sides.map(|side| place.towards(side).facing(side.opposite()));
    let is_plain = |at: Place| dungeon.is_not_rock(at) && dungeon.feature(at).is_none();
    poses.find(|pose| is_plain(pose.place()) && (side.is_some() || dungeon.is_not_rock(place)))
}
