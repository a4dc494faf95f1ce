//! Keeps the start, links, routes, stairs, pits and teleporters pointing at what they meant.

use super::{Document, first_open_cell};
use crate::authoring::redirecting::redirect;
use crate::engine::grid::{Facing, Place};
use crate::engine::world::{Feature, Pit, Site, Stairs};
use rustc_hash::FxHashMap;

fn has_references(site: &Site) -> bool {
    matches!(site.feature, Some(Feature::Stairs(_) | Feature::Pit(_) | Feature::Teleporter(_)))
        || site.devices.iter().any(|device| {
            !device.links.is_empty()
                || device.kind.condition().is_some()
                || device.kind.creature().is_some_and(|it| it.route.is_some())
        })
}

impl Document {
    /// Makes a change that takes each place where `moved` says, or removes it.
    pub(super) fn with_all_following(
        &mut self,
        moved: impl Fn(Place) -> Option<Place>,
        change: impl FnOnce(&mut Self),
    ) {
        use Feature::{Pit as Down, Stairs as Flight};
        let is_unstated = |it: &Feature| {
            matches!(it, Flight(Stairs { to: None, .. }) | Down(Pit { to: None, .. }))
        };
        self.follow(is_unstated, moved, change);
    }

    /// Like [`Document::with_all_following`], but pits that lead straight down go on doing so.
    pub(super) fn with_stairs_following(
        &mut self,
        moved: impl Fn(Place) -> Option<Place>,
        change: impl FnOnce(&mut Self),
    ) {
        self.follow(|it| matches!(it, Feature::Stairs(Stairs { to: None, .. })), moved, change);
    }

    /// `is_unstated` picks the ways that name no end and are to keep the one that they have.
    fn follow(
        &mut self,
        is_unstated: impl Fn(&Feature) -> bool,
        moved: impl Fn(Place) -> Option<Place>,
        change: impl FnOnce(&mut Self),
    ) {
        let mut old_ends = FxHashMap::default();
        for place in self.places_where(|site| site.feature.as_ref().is_some_and(&is_unstated)) {
            // What was moved onto a cell takes the place of what was there.
            if let Some(new) =
                moved(place).filter(|new| *new != place || !old_ends.contains_key(new))
            {
                old_ends.insert(new, self.dungeon().destination(place));
            }
        }
        let start = self.dungeon().start;
        change(self);
        for place in self.places_where(has_references) {
            let old_end = (old_ends.get(&place).copied().flatten())
                .filter(|_| self.dungeon().feature(place).is_some_and(&is_unstated))
                .filter(|&end| moved(end).is_none() || moved(end) != self.dungeon().target(place));
            self.edit_site(place, |site| {
                if let Some(Feature::Stairs(Stairs { to, .. }) | Feature::Pit(Pit { to, .. })) =
                    &mut site.feature
                {
                    *to = to.or(old_end);
                }
                redirect(site, place.level, &moved);
            });
        }
        let start_place = moved(start.place()).unwrap_or_else(|| {
            let level = start.level.min(self.dungeon().levels.len() - 1);
            Place::new(level, first_open_cell(self.level(level)).unwrap_or_default())
        });
        self.set_start(start_place.facing(start.facing));
    }

    /// Points the links to one place, and to one face of it, at another.
    pub(super) fn relink(&mut self, from: (Place, Option<Facing>), to: (Place, Option<Facing>)) {
        let works_it = |site: &Site| {
            site.devices.iter().flat_map(|device| &device.links).any(|link| link.target == from.0)
        };
        for place in self.places_where(works_it) {
            self.edit_site(place, |site| {
                let links = site.devices.iter_mut().flat_map(|device| &mut device.links);
                for link in links.filter(|link| link.target == from.0) {
                    link.target = to.0;
                    link.side =
                        link.side.and_then(|it| if Some(it) == from.1 { to.1 } else { Some(it) });
                }
            });
        }
    }

    fn places_where(&self, is_wanted: impl Fn(&Site) -> bool) -> Vec<Place> {
        let sites = self.dungeon().sites_unordered();
        sites.filter(|(_, site)| is_wanted(site)).map(|(place, _)| place).collect()
    }
}
