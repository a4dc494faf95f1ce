//! What never changes in a dungeon, laid out for searching: its open cells, zones and wires.

use crate::engine::grid::{Facing, Place};
use crate::engine::rules::{DeviceId, LONGEST_CHAIN};
use crate::engine::world::{
    After, Device, DeviceKind, Dungeon, Effect, Feature, Link, Name, Opens, Site, Terrain, WallKind,
};
use rustc_hash::{FxHashMap, FxHashSet};

const ROCK: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub struct OpenCell {
    pub place: Place,
    /// Cells with no feature that touch are one zone. So is each door or wall that only a
    /// mechanism opens. Other features have none.
    pub zone: Option<u32>,
    pub has_feature: bool,
    /// Whether a plate on it works something.
    pub has_trigger: bool,
    /// Whether that may be anything but to open a door.
    pub has_harmful_trigger: bool,
}

#[derive(Default)]
pub struct Chart {
    /// Level by level, in reading order.
    pub cells: Vec<OpenCell>,
    /// For each level, its width and the index of each of its cells.
    indexes: Vec<(usize, Vec<u32>)>,
    /// The cells that hold something, in that order too.
    pub sites: Vec<Place>,
    /// Of those, the ones with more than decoration and loose items, and the ones with items.
    pub workings: Vec<Place>,
    pub stocked: Vec<Place>,
    /// The links that lead to each place: a device, and an index among its links.
    senders: FxHashMap<Place, Vec<(DeviceId, usize)>>,
    /// Each device that asks for an item to any purpose, with what it asks for.
    pub askers: Vec<(DeviceId, Name)>,
    pub endings: Vec<DeviceId>,
    /// The gates and counters.
    pub relays: Vec<DeviceId>,
    /// The pits and teleporters at which a chain of them can let the party go.
    chain_ends: FxHashSet<Place>,
    /// Where stairs, pits and teleporters lead.
    way_ends: FxHashSet<Place>,
}

/// Whether only a mechanism or force opens it.
pub fn is_locked(feature: &Feature) -> bool {
    match feature {
        Feature::Door(door) => door.opens == Opens::Remote,
        Feature::FalseWall(wall) => wall.kind == WallKind::Sliding,
        _ => false,
    }
}

pub fn devices_of(place: Place, site: &Site) -> impl Iterator<Item = (DeviceId, &Device)> {
    site.devices.iter().enumerate().map(move |(index, device)| (DeviceId { place, index }, device))
}

/// Whether a signal to a place can change anything but what there is to read and see.
pub fn heeds_signals(site: &Site) -> bool {
    let heeds = |device: &Device| match device.kind {
        DeviceKind::Message { .. } | DeviceKind::Light { .. } => false,
        DeviceKind::Inscription { .. } => site.devices.len() > 1,
        _ => device.kind.takes_signals(),
    };
    site.feature.as_ref().is_some_and(|it| it.is_open().is_some()) || site.devices.iter().any(heeds)
}

pub fn is_live(link: &Link, dungeon: &Dungeon) -> bool {
    dungeon.site(link.target).is_some_and(heeds_signals)
}

pub fn is_wired(device: &Device, dungeon: &Dungeon) -> bool {
    device.links.iter().any(|link| is_live(link, dungeon))
}

impl Chart {
    pub fn new(dungeon: &Dungeon) -> Self {
        let mut chart = Self::default();
        let may_harm = |link: &Link| {
            is_live(link, dungeon)
                && !(link.effect == Effect::Open
                    && dungeon.feature(link.target).is_some_and(is_locked))
        };
        for (number, level) in dungeon.levels.iter().enumerate() {
            let index_of = |cell| {
                if level.is_rock(cell) {
                    return ROCK;
                }
                let is_trigger = |it: &Device| {
                    matches!(it.kind, DeviceKind::Plate { .. }) && is_wired(it, dungeon)
                };
                chart.cells.push(OpenCell {
                    place: Place::new(number, cell),
                    zone: None,
                    has_feature: level.feature(cell).is_some(),
                    has_trigger: level.devices(cell).iter().any(is_trigger),
                    has_harmful_trigger: level
                        .devices(cell)
                        .iter()
                        .filter(|it| is_trigger(it))
                        .flat_map(|it| &it.links)
                        .any(may_harm),
                });
                chart.cells.len() as u32 - 1
            };
            let indexes = level.cells().map(index_of).collect();
            chart.indexes.push((level.width(), indexes));
        }
        chart.find_zones(dungeon);
        dungeon.sites().for_each(|(place, site)| chart.add_site(dungeon, place, site));
        chart
    }

    fn find_zones(&mut self, dungeon: &Dungeon) {
        for first in 0..self.cells.len() {
            let (OpenCell { place, zone, has_feature, .. }, new) =
                (self.cells[first], first as u32);
            if has_feature {
                self.cells[first].zone =
                    dungeon.feature(place).is_some_and(is_locked).then_some(new);
            }
            let mut waiting = Vec::from_iter((zone.is_none() && !has_feature).then_some(first));
            while let Some(index) = waiting.pop() {
                let cell = &mut self.cells[index];
                if !cell.has_feature && cell.zone.replace(new).is_none() {
                    let place = cell.place;
                    waiting.extend(
                        Facing::ALL.iter().filter_map(|&way| self.index(place.towards(way))),
                    );
                }
            }
        }
    }

    fn add_site(&mut self, dungeon: &Dungeon, place: Place, site: &Site) {
        self.sites.push(place);
        let works = |it: &Device| {
            it.kind.has_links()
                || it.after != After::Stay
                || matches!(it.kind, DeviceKind::Ending { .. })
        };
        self.workings
            .extend((site.feature.is_some() || site.devices.iter().any(works)).then_some(place));
        self.stocked.extend(site.all_items().next().map(|_| place));
        for (id, device) in devices_of(place, site) {
            for (index, link) in device.links.iter().enumerate() {
                self.senders.entry(link.target).or_default().push((id, index));
            }
            let is_idle =
                matches!(device.kind, DeviceKind::Holder { .. } | DeviceKind::Lock { .. })
                    && device.after == After::Stay
                    && !is_wired(device, dungeon);
            self.askers.extend(
                device.kind.wanted_item().filter(|_| !is_idle).map(|wanted| (id, wanted.clone())),
            );
            let is_relay = matches!(device.kind, DeviceKind::Gate { .. } | DeviceKind::Counter);
            self.relays.extend(is_relay.then_some(id));
            self.endings.extend(matches!(device.kind, DeviceKind::Ending { .. }).then_some(id));
        }
        self.way_ends.extend(dungeon.destination(place));
        // No one is carried on by the stairs that they arrive at.
        let mut chain = vec![place];
        while let Some(&last) = chain.last()
            && let Some(next) = dungeon.destination(last)
            && (chain.len() == 1 || !matches!(dungeon.feature(last), Some(Feature::Stairs(_))))
        {
            if next == place {
                self.chain_ends.insert(place);
            } else if chain.len() >= LONGEST_CHAIN {
                self.chain_ends.insert(next);
            }
            if chain.contains(&next) || chain.len() > LONGEST_CHAIN {
                break;
            }
            chain.push(next);
        }
    }

    /// None for rock.
    pub fn index(&self, place: Place) -> Option<usize> {
        let (width, indexes) = self.indexes.get(place.level)?;
        let (x, y) = (usize::try_from(place.cell.x).ok()?, usize::try_from(place.cell.y).ok()?);
        let index = *indexes.get(y.checked_mul(*width)? + x).filter(|_| x < *width)?;
        (index != ROCK).then_some(index as usize)
    }

    pub fn cell(&self, place: Place) -> Option<&OpenCell> {
        self.index(place).map(|index| &self.cells[index])
    }

    pub fn senders(&self, target: Place) -> &[(DeviceId, usize)] {
        self.senders.get(&target).map_or(&[], Vec::as_slice)
    }

    pub fn is_way_end(&self, place: Place) -> bool {
        self.way_ends.contains(&place)
    }

    pub fn can_end_chain(&self, place: Place) -> bool {
        self.chain_ends.contains(&place)
    }

    /// Where something that stays in its place has a name that `<use on>` may give, in lower case.
    pub fn places_named(&self, dungeon: &Dungeon, name: &str) -> Vec<Place> {
        let is_named = |word: &str| word.to_lowercase() == name;
        let has_it = |place: &Place| {
            dungeon.site(*place).is_some_and(|site| {
                let is_feature = |feature: &Feature| {
                    is_named(feature.tag())
                        || matches!(feature, Feature::Door(door) if is_named(&door.style))
                };
                site.feature.iter().any(is_feature)
                    || site.overlays.iter().any(|it| is_named(it))
                    || site.devices.iter().filter_map(Device::image).any(is_named)
            })
        };
        let is_water = |it: &Place| dungeon.levels[it.level].terrain(it.cell) == Terrain::Water;
        let cells = self.cells.iter().take(if name == "water" { usize::MAX } else { 0 });
        let water = cells.map(|it| it.place).filter(is_water);
        self.sites.iter().copied().filter(has_it).chain(water).collect()
    }
}
