//! Keeps what a cell refers to pointing at what it meant, when cells move.

use crate::engine::grid::{Cell, Place};
use crate::engine::world::{DeviceKind, Feature, Pit, Site, Stairs};

/// Sends each of a site's references where `moved` says. A link or a way that it sends nowhere is
/// removed. Routes and conditions are taken to be on `level`.
pub fn redirect(site: &mut Site, level: usize, moved: impl Fn(Place) -> Option<Place>) {
    let follows = |place: &mut Place| moved(*place).map(|new| *place = new).is_some();
    for device in &mut site.devices {
        device.links.retain_mut(|link| follows(&mut link.target));
        let follow = |cell: &mut Cell| {
            *cell = moved(Place::new(level, *cell)).map_or(*cell, |place| place.cell);
        };
        match &mut device.kind {
            DeviceKind::Creature { creature } => {
                creature.route.iter_mut().flat_map(|route| &mut route.0).for_each(follow)
            }
            DeviceKind::Message { condition: Some(it), .. } => {
                it.cell_mut().into_iter().for_each(follow)
            }
            _ => {}
        }
    }
    site.feature.take_if(|feature| stated_end(feature).is_some_and(|to| !follows(to)));
}

fn stated_end(feature: &mut Feature) -> Option<&mut Place> {
    match feature {
        Feature::Stairs(Stairs { to, .. }) | Feature::Pit(Pit { to, .. }) => to.as_mut(),
        Feature::Teleporter(teleporter) => Some(&mut teleporter.to),
        Feature::Door(_) | Feature::FalseWall(_) => None,
    }
}
