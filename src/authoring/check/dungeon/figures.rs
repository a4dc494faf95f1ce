//! Whether props and creatures have room, and whether what waits for a signal can get one.

use super::fault::Fault;
use crate::engine::diagnostic::Severity::Warning;
use crate::engine::formats::dungeon::Part;
use crate::engine::grid::Place;
use crate::engine::rules::{Figure, Presence};
use crate::engine::world::{Device, DeviceKind, Dungeon, Feature, Registry, Site, Wakefulness};
use rustc_hash::FxHashSet;
use std::cell::LazyCell;

pub fn check(dungeon: &Dungeon, registry: &Registry, found: &mut dyn FnMut(Fault)) {
    let targets = LazyCell::new(|| signalled(dungeon, registry));
    for (place, site) in dungeon.sites() {
        let mut warn = |index, message: String| {
            found(Fault::new(Warning, place, Part::Device(index), message))
        };
        for figure in Figure::declared(place, &site.devices, registry) {
            if figure.presence == Presence::Waiting {
                let tag = site.devices[figure.id.index].kind.tag();
                warn(
                    figure.id.index,
                    format!(
                        "this <{tag}> has no room: a cell holds one solid thing, or one on each of its four spots"
                    ),
                );
            }
        }
        for (index, device) in site.devices.iter().enumerate() {
            let waits = matches!(device.kind, DeviceKind::Launcher { .. })
                || device.kind.creature().is_some_and(|it| it.starts == Wakefulness::Absent);
            if waits && targets.as_ref().is_some_and(|targets| !targets.contains(&place)) {
                warn(
                    index,
                    format!(
                        "this <{}> waits for a signal, but no link leads to its cell",
                        device.kind.tag()
                    ),
                );
            }
            misplaced(dungeon, registry, place, site, device)
                .into_iter()
                .for_each(|message| warn(index, message));
        }
    }
}

fn misplaced(
    dungeon: &Dungeon,
    registry: &Registry,
    place: Place,
    site: &Site,
    device: &Device,
) -> Option<String> {
    Some(match &device.kind {
        DeviceKind::Prop { prop } if prop.is_solid() && place == dungeon.start.place() => {
            "this <prop> is solid, and the party starts inside it".into()
        }
        DeviceKind::Prop { prop }
            if prop.is_solid() && matches!(site.feature, Some(Feature::Stairs(_))) =>
        {
            "this <prop> is solid, and blocks the stairs".into()
        }
        DeviceKind::Talk { .. } if !site.devices.iter().any(|it| it.kind.is_figure()) => {
            "nobody says this <talk>: give it the cell on which a <creature> or a <prop> starts"
                .into()
        }
        DeviceKind::Launcher { .. } if device.state.items.is_empty() => {
            "this <launcher> has nothing to shoot: put an item in it".into()
        }
        DeviceKind::Creature { creature } => {
            let mut cells = creature.route.iter().flat_map(|route| &route.0);
            match cells.find_map(|&cell| dungeon.check_standing(Place { cell, ..place }).err()) {
                Some(cause) => format!("this <creature> cannot follow its route: {cause}"),
                None if creature.corner.is_some() && registry.creatures.get(&creature.id).is_some_and(|it| !it.small) => {
                    "'corner' has no effect on this <creature>: it is not small, so it fills its cell".into()
                }
                None => return None,
            }
        }
        _ => return None,
    })
}

/// The places that links lead to. None if an item can send a signal to whatever is ahead.
fn signalled(dungeon: &Dungeon, registry: &Registry) -> Option<FxHashSet<Place>> {
    let devices = dungeon.sites_unordered().flat_map(|(_, site)| &site.devices);
    let mut targets: FxHashSet<_> =
        devices.flat_map(|it| &it.links).map(|link| link.target).collect();
    let uses = registry.kinds().iter().flat_map(|kind| &kind.uses);
    for link in uses.filter(|it| !it.opt_in || dungeon.active_items).flat_map(|it| &it.links) {
        let (cell, levels) =
            (link.cell?, link.level.map_or(0..dungeon.levels.len(), |it| it..it + 1));
        targets.extend(levels.map(|level| Place::new(level, cell)));
    }
    Some(targets)
}
