//! What lies on an open square: items, plates, messages and an ornament.

use super::dat::{Record, Sensor, Square, SquareKind};
use super::here::Here;
use super::notes::{LeftOut, Notes};
use super::numbering::{Wardrobe, ours};
use super::{champions, faces, facing, groups, sensors};
use crate::engine::world::{Device, DeviceKind, Effect, Name, PressedBy, Site, When};

pub fn furnish(here: Here<'_>, site: &mut Site, notes: &mut Notes) {
    let square = here.square();
    for thing in &square.things {
        match &thing.record {
            Record::Item(item) => site.stacks[usize::from(thing.cell)].push(item.clone()),
            record if faces::has(square, record) => {}
            Record::Sensor(sensor) => site.devices.extend(plates(here, sensor, notes)),
            Record::Group(group) => site.devices.extend(groups::members(here, group, notes)),
            Record::Text { is_visible: false, text }
                if let Some(name) = champions::name_in(here, text) =>
            {
                site.devices.push(Device::new(DeviceKind::message(name), None));
            }
            Record::Text { is_visible, text } => {
                let message = Device::new(DeviceKind::message(text.clone()), None);
                site.devices.push(message.switched(*is_visible));
            }
            Record::Door { .. } | Record::Teleporter(_) => {}
        }
    }
    let Some(image) = ornament(here, notes) else { return };
    let plate =
        site.devices.iter_mut().rfind(|device| matches!(device.kind, DeviceKind::Plate { .. }));
    match plate {
        Some(plate) if ours(image).starts_with("plate") => sensors::show(plate, Some(image)),
        _ => site.overlays.push(image.into()),
    }
}

fn ornament(here: Here<'_>, notes: &mut Notes) -> Option<&'static str> {
    let (square, ornaments) = (here.square(), &here.map().floor_ornaments);
    let entry = match (square.kind, square.sensors().next_back()) {
        (SquareKind::Door | SquareKind::Stairs, _) => return None,
        (SquareKind::FalseWall, _) if !square.flag(2) => return None,
        (_, Some(last)) => last.ornament?,
        _ => {
            let roll = here.roll(here.place.cell.y);
            (may_have_random_ornament(square) && roll < ornaments.random).then_some(roll.into())?
        }
    };
    sensors::picture(here, &ornaments.list, entry, Wardrobe::floor_ornament, notes)
}

fn may_have_random_ornament(square: &Square) -> bool {
    matches!(square.kind, SquareKind::Floor | SquareKind::FalseWall) && square.flag(3)
}

fn plates(here: Here<'_>, sensor: &Sensor, notes: &mut Notes) -> Vec<Device> {
    const NEWEST_ENGINE: u16 = 20;
    let plate = |by, item, facing| {
        let kind = DeviceKind::Plate { by, item, weight: 0, facing };
        vec![sensors::device(here, sensor, kind, sensors::when_true(sensor))]
    };
    match (sensor.kind, sensor.data) {
        (1, _) => plate(PressedBy::Anything, None, None),
        (2, _) => [PressedBy::Party, PressedBy::Creatures].map(|by| plate(by, None, None)).concat(),
        (3, 0) | (9, ..=NEWEST_ENGINE) => plate(PressedBy::Party, None, None),
        (3, way @ 1..=4) => plate(PressedBy::Party, None, Some(facing(way - 1))),
        (5, _) if here.square().kind == SquareKind::Stairs => plate(PressedBy::Party, None, None),
        (4, _) => sensors::item(here, sensor, notes)
            .map_or_else(Vec::new, |item| plate(PressedBy::Items, Some(item), None)),
        (8, _) => sensors::item(here, sensor, notes)
            .map_or_else(Vec::new, |item| possession_plates(here, sensor, &item)),
        (0 | 3 | 5 | 9, _) => Vec::new(),
        (6, _) => groups::generator(here, sensor, notes),
        (7, _) => plate(PressedBy::Creatures, None, None),
        _ => {
            notes.leave_out(LeftOut::UnknownSensor, 1);
            Vec::new()
        }
    }
}

/// What the party carries is tested both as it enters and as it leaves.
fn possession_plates(here: Here<'_>, sensor: &Sensor, item: &Name) -> Vec<Device> {
    let mut loads = [PressedBy::Party, PressedBy::PartyWithout];
    loads.rotate_left(sensor.invert.into());
    let effects = match sensor.effect {
        Effect::Hold => vec![Effect::Open, Effect::Close],
        effect => vec![effect],
    };
    let plate = |(by, effect)| {
        let kind = DeviceKind::Plate { by, item: Some(item.clone()), weight: 0, facing: None };
        let links = Vec::from_iter(sensors::link(here, sensor, effect, When::Always));
        Device { links, ..sensors::device(here, sensor, kind, When::Always) }
    };
    loads.into_iter().zip(effects).map(plate).collect()
}
