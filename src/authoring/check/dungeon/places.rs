//! Whether things stand where they can, and lead somewhere.

use super::fault::{Fault, Remedy};
use crate::engine::diagnostic::Severity::{Error, Warning};
use crate::engine::formats::dungeon::Part;
use crate::engine::grid::{Corner, Place};
use crate::engine::world::{
    After, Condition, Device, DeviceKind, Dungeon, Effect, Feature, Level, Link, PressedBy, Sends,
    Site,
};

pub fn check(dungeon: &Dungeon, found: &mut dyn FnMut(Fault)) {
    if let Err(cause) = dungeon.check_standing(dungeon.start.place()) {
        let message = format!("the party cannot start here: {cause}");
        found(Fault::new(Error, dungeon.start.place(), Part::Start, message));
    }
    for (place, site) in dungeon.sites() {
        match dungeon.check_standing(place) {
            Ok(()) => check_feature(dungeon, place, found),
            Err(cause) => {
                for (part, tag) in floor_things(site) {
                    let message = format!("this <{tag}> cannot be here: {cause}");
                    found(Fault::new(Error, place, part, message));
                }
            }
        }
        for (index, device) in site.devices.iter().enumerate() {
            check_device(dungeon, place, index, device, found);
        }
    }
}

/// What needs floor under it.
fn floor_things(site: &Site) -> impl Iterator<Item = (Part, &'static str)> {
    let stacks = Corner::ALL.into_iter().filter(|&corner| !site.stack(corner).is_empty());
    let trodden = |(index, device): (usize, &Device)| {
        device.kind.needs_floor().then(|| (Part::Device(index), device.kind.tag()))
    };
    (site.feature.iter().map(|feature| (Part::Feature, feature.tag())))
        .chain(site.hole.then_some((Part::Hole, "hole")))
        .chain((0..site.overlays.len()).map(|index| (Part::Overlay(index), "overlay")))
        .chain(stacks.map(|corner| (Part::Stack(corner), "stack")))
        .chain(site.devices.iter().enumerate().filter_map(trodden))
}

fn check_feature(dungeon: &Dungeon, place: Place, found: &mut dyn FnMut(Fault)) {
    let level = &dungeon.levels[place.level];
    let message = match dungeon.feature(place) {
        Some(Feature::Door(door)) => {
            let is_free = !level.is_flanked(place.cell, level.door_axis(place.cell, door));
            (door.axis.is_none() && is_free).then(|| {
                "no walls flank this door: move it between two, or give it an axis".to_string()
            })
        }
        Some(Feature::Pit(pit)) if pit.illusion => None,
        Some(feature) => {
            let cause = match dungeon.target(place) {
                Some(aim) => dungeon.check_standing(aim).err(),
                None if feature.is_open().is_none() => Some("there is no level above".into()),
                None => None,
            };
            cause.map(|cause| format!("this <{}> leads nowhere: {cause}", feature.tag()))
        }
        None => None,
    };
    if let Some(message) = message {
        found(Fault::new(Warning, place, Part::Feature, message));
    }
}

fn check_device(
    dungeon: &Dungeon,
    place: Place,
    index: usize,
    device: &Device,
    found: &mut dyn FnMut(Fault),
) {
    let (level, cell, tag) = (&dungeon.levels[place.level], place.cell, device.kind.tag());
    let mut report = |severity, message| {
        found(Fault::new(severity, place, Part::Device(index), message));
    };
    // Outside the grid is wall, so the faces that look into it can be furnished.
    let front = device.side.map_or(cell, |side| cell.towards(side));
    let needs_floor = device.kind.needs_floor();
    if !needs_floor && !level.contains(cell) && !level.contains(front) {
        let cause = dungeon.check_standing(place).err().unwrap_or_default();
        report(Error, format!("this <{tag}> cannot be here: {cause}"));
    } else if let Some(side) = device.side {
        if !level.is_rock(cell) && level.false_wall(cell).is_none() {
            let advice = "give the wall's own cell, and the side of it that faces the room";
            report(Error, format!("this <{tag}> hangs on a wall, but {cell} is floor: {advice}"));
        } else if level.is_rock(front) {
            report(Warning, format!("this <{tag}> cannot be seen: its {side} side faces a wall"));
        }
    }
    if device.kind.facts().sends == Sends::Always
        && device.links.is_empty()
        && device.after == After::Stay
    {
        let fault =
            Fault::new(Warning, place, Part::Device(index), format!("this <{tag}> leads nowhere"));
        found(Fault { remedy: Some(Remedy::AddLink), ..fault });
    }
    if let Some(cause) = device.kind.condition().and_then(|it| never_holds(it, level)) {
        found(Fault::new(
            Warning,
            place,
            Part::Device(index),
            format!("this <{tag}> never shows: {cause}"),
        ));
    }
    // Only a change sends a signal.
    let is_plain_plate = matches!(
        device.kind,
        DeviceKind::Plate {
            by: PressedBy::Anything | PressedBy::Items,
            item: None,
            weight: 0,
            facing: None
        }
    );
    let starts_on =
        is_plain_plate && level.site(cell).is_some_and(|site| site.floor_items().next().is_some());
    for (number, link) in device.links.iter().enumerate() {
        let is_closed = dungeon.feature(link.target).and_then(Feature::is_open) == Some(false);
        if starts_on && link.effect == Effect::Hold && is_closed {
            let message =
                "this plate starts pressed, which opens nothing: let its target start open";
            found(Fault::new(Warning, place, Part::Link(index, number), message.into()));
        }
        if let Some(cause) = idle_cause(dungeon, link) {
            let message = format!("this mechanism leads nowhere: {cause}");
            found(Fault::new(Warning, place, Part::Link(index, number), message));
        }
    }
}

fn never_holds(condition: &Condition, level: &Level) -> Option<String> {
    match *condition {
        Condition::Open(cell, _) if level.feature(cell).and_then(Feature::is_open).is_none() => {
            Some(format!("its 'while' names cell {cell}, which has nothing that opens"))
        }
        Condition::On(cell, true) if !level.devices(cell).iter().any(|it| it.kind.has_links()) => {
            Some(format!("its 'while' names cell {cell}, which has nothing that goes on"))
        }
        _ => None,
    }
}

/// Why a link would do nothing, if it would.
pub fn idle_cause(dungeon: &Dungeon, link: &Link) -> Option<String> {
    let Place { level, cell } = link.target;
    let responds = |site: &Site| {
        site.feature.as_ref().and_then(Feature::is_open).is_some()
            || site.devices.iter().any(|device| device.kind.takes_signals())
    };
    if dungeon.site(link.target).is_some_and(responds) {
        return None;
    }
    match dungeon.levels.get(level) {
        Some(known) if known.contains(cell) => {
            Some(format!("cell {cell} of level {level} has nothing to open or close"))
        }
        _ => dungeon.check_standing(link.target).err(),
    }
}
