//! What sensors on floors and on walls have in common: their links, items and pictures.

use super::dat::Sensor;
use super::here::Here;
use super::notes::Notes;
use super::numbering::{self, Wardrobe};
use crate::engine::grid::Place;
use crate::engine::world::{Device, DeviceImage, DeviceKind, Effect, Link, Name, When};

/// One of the original's ticks, in ours.
const TICK: u32 = 10;

/// A device with no picture that sends what the sensor sends, `when` the device is so.
pub fn device(here: Here<'_>, sensor: &Sensor, kind: DeviceKind, when: When) -> Device {
    let links = match (sensor.effect, when) {
        (Effect::Hold, When::Off) => vec![(Effect::Close, When::On), (Effect::Open, When::Off)],
        (Effect::Hold, _) => vec![(Effect::Hold, kind.facts().default_when)],
        (effect, when) => vec![(effect, when)],
    };
    let links = links.into_iter().filter_map(|(effect, when)| link(here, sensor, effect, when));
    let mut device =
        Device { once: sensor.once, links: links.collect(), ..Device::new(kind, None) };
    show(&mut device, None);
    device
}

/// None for a sensor that has no target.
pub fn link(here: Here<'_>, sensor: &Sensor, effect: Effect, when: When) -> Option<Link> {
    let (cell, side) = sensor.target?;
    Some(Link {
        effect,
        when,
        target: Place::new(here.place.level, cell),
        side: Some(side),
        input: side as u8 + 1,
        delay: TICK * u32::from(sensor.delay),
    })
}

/// When a sensor's condition is true, for a device that is on while the plain condition is.
pub fn when_true(sensor: &Sensor) -> When {
    if sensor.invert { When::Off } else { When::On }
}

/// Names the picture only where it is not the usual one.
pub fn show(device: &mut Device, image: Option<&str>) {
    device.image = DeviceImage::Default;
    if device.image() != image || device.kind == DeviceKind::Ornament {
        device.image = image.map_or(DeviceImage::None, |name| DeviceImage::Named(name.into()));
    }
}

/// The item that a sensor asks for.
pub fn item(here: Here<'_>, sensor: &Sensor, notes: &mut Notes) -> Option<Name> {
    let item = numbering::item_with_icon(sensor.data);
    if item.is_none() {
        let icon = sensor.data;
        notes.warn(here.place, format!("a sensor wants the unknown item {icon}, so it is inert"));
    }
    item
}

/// The picture for an entry of a map's list of ornaments, which `named` turns into our own.
pub fn picture(
    here: Here<'_>,
    list: &[u8],
    entry: usize,
    named: fn(Wardrobe, u8) -> Option<&'static str>,
    notes: &mut Notes,
) -> Option<&'static str> {
    let Some(&number) = list.get(entry) else {
        notes.warn(here.place, "an ornament that is not in the map's list is left out");
        return None;
    };
    // It may mark a switch, so something has to show. Both walls and floors have a crack.
    named(here.wardrobe, number).or_else(|| {
        notes.warn(here.place, format!("the unknown ornament {number} is shown as a crack"));
        Some("crack")
    })
}
