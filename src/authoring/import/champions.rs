//! The mirrors in which champions hang.

use super::dat::{Record, Sensor};
use super::here::Here;
use super::sensors::show;
use crate::engine::grid::Facing;
use crate::engine::world::{Device, DeviceKind};

pub const MIRROR: u16 = 127;

/// It hands out the champion's gear, a piece at a time.
pub fn mirror(here: Here<'_>, sensor: &Sensor) -> Device {
    let mut device = Device::new(DeviceKind::Holder { item: None }, None);
    show(&mut device, Some(&here.wardrobe.mirror(sensor.data as u8)));
    device
}

/// The name and the title in a hidden text, if that is in front of a mirror. The rest is statistics.
pub fn name_in(here: Here<'_>, text: &str) -> Option<String> {
    let has_mirror = |way: Facing| {
        let mut things =
            here.neighbour(way).things.iter().filter(|it| it.cell == way.opposite() as u8);
        things.any(|it| matches!(&it.record, Record::Sensor(sensor) if sensor.kind == MIRROR))
    };
    let lines = Vec::from_iter(text.lines());
    let ([name, title @ ..], _) =
        lines.split_at_checked(3).filter(|_| Facing::ALL.into_iter().any(has_mirror))?
    else {
        return None;
    };
    Some(format!("{name} {}", title.join(" ")).trim().replace(" ,", ","))
}
