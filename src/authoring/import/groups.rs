//! Groups of creatures, and the generators that make more.

use super::bestiary::{BEASTS, LORD_CHAOS};
use super::dat::{Group, Sensor};
use super::here::Here;
use super::notes::Notes;
use crate::engine::grid::Place;
use crate::engine::world::{Creature, Device, DeviceKind, Dungeon, Effect, Link, Wakefulness};

fn creature(here: Here<'_>, kind: usize, notes: &mut Notes) -> Option<Creature> {
    if kind >= BEASTS.len() {
        notes.warn(here.place, format!("a creature of the unknown kind {kind} is left out"));
    }
    Some(Creature::new(BEASTS.get(kind)?.id()))
}

/// The first carries what the group has.
pub fn members(here: Here<'_>, group: &Group, notes: &mut Notes) -> Vec<Device> {
    let Some(creature) = creature(here, group.kind, notes) else { return Vec::new() };
    let member = |(index, &corner): (usize, _)| {
        let corner = Option::filter(corner, |_| !BEASTS[group.kind].is_full_size);
        let creature = Creature { corner, facing: group.facing, ..creature.clone() };
        let carried = if index == 0 { group.carried.clone() } else { Vec::new() };
        Device::new(DeviceKind::Creature { creature }, None).holding(carried)
    };
    group.members.iter().enumerate().map(member).collect()
}

/// Creatures that a signal brings, and brings back once they have been defeated.
pub fn generator(here: Here<'_>, sensor: &Sensor, notes: &mut Notes) -> Vec<Device> {
    let Some(creature) = creature(here, sensor.data.into(), notes) else { return Vec::new() };
    let kind =
        DeviceKind::Creature { creature: Creature { starts: Wakefulness::Absent, ..creature } };
    let most = if BEASTS[usize::from(sensor.data)].is_full_size { 1 } else { 4 };
    vec![
        Device { once: sensor.once, ..Device::new(kind, None) };
        usize::from(sensor.delay & 7).clamp(1, most)
    ]
}

/// In the original, the game is won by fusing him with the complete Firestaff.
pub fn end_with_lord_chaos(dungeon: &mut Dungeon) {
    let is_him =
        |device: &Device| device.kind.creature().is_some_and(|it| it.id == BEASTS[LORD_CHAOS].id());
    let homes = dungeon.sites().filter(|(_, site)| site.devices.iter().any(is_him));
    for home in Vec::from_iter(homes.map(|(place, _)| place)) {
        let level = &mut dungeon.levels[home.level];
        let Some(rock) = level.cells().find(|&it| level.is_rock(it) && level.site(it).is_none())
        else {
            continue;
        };
        level.edit_site(home.cell, |site| {
            let link = Link::new(Effect::Open, Place { cell: rock, ..home });
            site.devices
                .iter_mut()
                .filter(|it| is_him(it))
                .for_each(|it| it.links.push(link.clone()));
        });
        let text = "Lord Chaos is undone, and the balance is restored.".into();
        level.edit_site(rock, |site| {
            site.devices
                .push(Device::new(DeviceKind::Ending { text, item: None, picture: None }, None))
        });
    }
}

#[cfg(feature = "editor")]
pub fn replace_by_ours(device: &mut Device) {
    if let DeviceKind::Creature { creature } = &mut device.kind
        && let Some(beast) = BEASTS.iter().find(|it| it.id() == creature.id)
    {
        (creature.id, creature.corner) = (beast.stand_in.to_uppercase().into(), None);
    }
}
