//! Joins a trigger to its target.

use super::{Aim, Document, EditResult, Thing};
use crate::engine::grid::{Facing, Place};
use crate::engine::limits;
use crate::engine::world::{
    Device, DeviceKind, Dungeon, Effect, Feature, Link, Opens, PropUse, Route,
};

/// What a wire starts from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trigger {
    Device(Place, usize),
    /// Stairs, a pit or a teleporter: the wire says where it leads.
    Way(Place),
}

impl Trigger {
    /// The trigger at a point or, failing that, on a wall of that point's cell.
    pub fn at(dungeon: &Dungeon, aim: Aim) -> Option<Self> {
        let near_edge = |edge: Facing| {
            let ([x, y], (east, south)) = (aim.cell().middle(), edge.offset());
            Aim { point: [x + 0.4 * f64::from(east), y + 0.4 * f64::from(south)], ..aim }
        };
        let aims = std::iter::once(aim).chain(aim.edges().map(near_edge));
        aims.flat_map(|aim| Thing::all_at(dungeon, aim)).find_map(|thing| {
            match (thing, dungeon.site(thing.place(dungeon))?) {
                (Thing::Device(place, index), site) => {
                    site.devices[index].kind.has_links().then_some(Self::Device(place, index))
                }
                (Thing::Feature(place), site) => {
                    let leads =
                        !matches!(site.feature, Some(Feature::Door(_) | Feature::FalseWall(_)));
                    leads.then_some(Self::Way(place))
                }
                _ => None,
            }
        })
    }

    pub fn place(self) -> Place {
        let (Self::Device(place, _) | Self::Way(place)) = self;
        place
    }
}

impl Document {
    /// Whether a link to a place would work anything.
    pub fn responds(&self, place: Place) -> bool {
        self.dungeon().site(place).is_some_and(|site| {
            site.feature.as_ref().and_then(Feature::is_open).is_some()
                || site.devices.iter().any(|device| device.kind.takes_signals())
        })
    }

    /// The place that a wire would end at if it were let go here.
    pub fn wire_end(&self, trigger: Trigger, aim: Aim) -> Option<Place> {
        let dungeon = self.dungeon();
        if matches!(trigger, Trigger::Way(_)) {
            return Some(aim.place()).filter(|&place| dungeon.is_not_rock(place));
        }
        let things = Thing::all_at(dungeon, aim).into_iter().map(|thing| thing.place(dungeon));
        std::iter::once(aim.place()).chain(things).find(|&place| self.responds(place))
    }

    /// A door that is wired no longer opens by hand, or its lock would be pointless.
    pub fn wire(&mut self, trigger: Trigger, target: Place) -> EditResult {
        const GONE: &str = "The trigger is no longer there.";
        let site = self.dungeon().site(trigger.place()).ok_or(GONE)?;
        let Trigger::Device(place, index) = trigger else {
            self.edit_site(trigger.place(), |site| match &mut site.feature {
                Some(Feature::Stairs(stairs)) => stairs.to = Some(target),
                Some(Feature::Pit(pit)) => pit.to = Some(target),
                Some(Feature::Teleporter(teleporter)) => teleporter.to = target,
                _ => {}
            });
            return Ok(());
        };
        let device = site.devices.get(index).filter(|it| it.kind.has_links()).ok_or(GONE)?;
        let link = self.default_link(device, target);
        self.edit_site(place, |site| site.devices[index].links.push(link));
        self.edit_site(target, |site| match &mut site.feature {
            Some(Feature::Door(door)) if door.opens == Opens::Hand => door.opens = Opens::Remote,
            _ => {}
        });
        Ok(())
    }

    /// Adds a cell to the end of a creature's route.
    pub fn extend_route(&mut self, home: Place, index: usize, to: Place) -> EditResult {
        if to.level != home.level || !self.dungeon().is_not_rock(to) {
            return Err("A route goes over the floor of the creature's own level.");
        }
        self.edit_site(home, |site| match site.devices.get_mut(index).map(|it| &mut it.kind) {
            Some(DeviceKind::Creature { creature }) => {
                match &mut creature.route.get_or_insert(Route(Vec::new())).0 {
                    cells if cells.len() >= limits::ROUTE => {
                        Err("The route is as long as it can be.")
                    }
                    cells => {
                        cells.extend((cells.last() != Some(&to.cell)).then_some(to.cell));
                        Ok(())
                    }
                }
            }
            _ => Err("The creature is no longer there."),
        })
    }

    /// The link that makes a difference to the target as it stands.
    fn default_link(&self, device: &Device, target: Place) -> Link {
        let targets = self.level(target.level).devices(target.cell);
        let has = |is_wanted: fn(&DeviceKind) -> bool| targets.iter().any(|it| is_wanted(&it.kind));
        let is_gate = has(|kind| matches!(kind, DeviceKind::Gate { .. }));
        let is_open = self.dungeon().feature(target).and_then(Feature::is_open) == Some(true);
        let effect = match device.kind {
            _ if has(|kind| matches!(kind, DeviceKind::Counter)) => Effect::Close,
            _ if has(|kind| matches!(kind, DeviceKind::Ending { .. })) => Effect::Open,
            _ if has(|kind| matches!(kind, DeviceKind::Launcher { .. })) => Effect::Open,
            DeviceKind::Lever | DeviceKind::Button { .. } => Effect::Toggle,
            _ if is_open => Effect::Close,
            DeviceKind::Alcove { .. } | DeviceKind::Holder { .. } | DeviceKind::Gate { .. } => {
                Effect::Hold
            }
            DeviceKind::Plate { .. } if is_gate => Effect::Hold,
            DeviceKind::Prop { ref prop } if prop.used_as != PropUse::Nothing => Effect::Hold,
            _ => Effect::Open,
        };
        let input = if is_gate { self.free_input(target) } else { 1 };
        Link { when: device.kind.facts().default_when, input, ..Link::new(effect, target) }
    }

    fn free_input(&self, gate: Place) -> u8 {
        let devices = self.dungeon().sites().flat_map(|(_, site)| &site.devices);
        let links = devices.flat_map(|device| &device.links).filter(|link| link.target == gate);
        let used: Vec<_> = links.map(|link| link.input).collect();
        (1..=8).find(|input| !used.contains(input)).unwrap_or(1)
    }
}
