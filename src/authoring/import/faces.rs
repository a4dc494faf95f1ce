//! What hangs on the four faces of a wall, and the items kept in it.

use super::champions;
use super::dat::{Record, Sensor, Square, SquareKind};
use super::here::Here;
use super::notes::{LeftOut, Notes};
use super::numbering::{
    self, EMPTY_SCONCE, FULL_SCONCE, LEVER_DOWN, LEVER_UP, WORKED_FORMS, Wardrobe, is_alcove, ours,
};
use super::sensors::{self, show};
use crate::engine::grid::Facing;
use crate::engine::world::{
    After, Device, DeviceImage, DeviceKind, Effect, Hand, Item, Site, When,
};

/// The original's dispensers never run out, but here no item comes from nothing.
const DISPENSER_STOCK: usize = 8;

/// Whether a record belongs to a face and not to the floor. A closed false wall can have either.
pub fn has(square: &Square, record: &Record) -> bool {
    let is_closed_false_wall = square.kind == SquareKind::FalseWall && !square.flag(2);
    square.kind == SquareKind::Wall
        || is_closed_false_wall
            && match record {
                Record::Sensor(sensor) => sensor.ornament.is_some(),
                record => matches!(record, Record::Text { .. }),
            }
}

pub fn furnish(here: Here<'_>, site: &mut Site, notes: &mut Notes) {
    let mut faces = Facing::ALL.map(|side| face(here, side, notes));
    for thing in here.square().things.iter().filter(|thing| has(here.square(), &thing.record)) {
        if let Record::Item(item) = &thing.record
            && !store(item, &mut faces, thing.cell.into())
        {
            notes.leave_out(LeftOut::WalledItem, item.with_contents().count());
        }
    }
    site.devices.extend(faces.into_iter().flat_map(|face| simplified(face, here.wardrobe)));
}

/// A device for each text and sensor, in their order, over the random ornament if that can show.
fn face(here: Here<'_>, side: Facing, notes: &mut Notes) -> Vec<Device> {
    let square = here.square();
    let things = square.things.iter().filter(|thing| thing.cell == side as u8);
    let records: Vec<_> = things.map(|it| &it.record).filter(|it| has(square, it)).collect();
    let mut devices = Vec::new();
    let is_buried = here.neighbour(side).kind == SquareKind::Wall;
    if !is_buried && !records.iter().any(|record| matches!(record, Record::Sensor(_))) {
        devices.extend(random_ornament(here, side, notes).map(|image| ornament(Some(image))));
    }
    for record in records {
        match record {
            Record::Text { is_visible, text } => {
                let inscription = Device::new(DeviceKind::Inscription { text: text.clone() }, None);
                devices.push(inscription.switched(*is_visible));
            }
            Record::Sensor(sensor) => devices.extend(sensor_devices(here, sensor, notes)),
            _ => {}
        }
    }
    for device in devices.iter_mut().filter(|device| device.kind.may_be_on_wall()) {
        device.side = Some(side);
    }
    devices
}

pub fn random_ornament(here: Here<'_>, side: Facing, notes: &mut Notes) -> Option<&'static str> {
    let (square, front) = (here.square(), here.neighbour(side).kind);
    let is_true_wall = square.kind == SquareKind::Wall && here.map().contains(here.place.cell);
    let is_allowed = match square.kind {
        SquareKind::FalseWall => square.flag(3),
        _ if is_true_wall => square.flag(3 - side as u8),
        _ => matches!(front, SquareKind::Floor | SquareKind::Pit),
    };
    let roll = here.roll((here.place.cell.y + 1) * (side as i32 + 1));
    let ornaments = &here.map().wall_ornaments;
    let entry = (is_allowed && roll < ornaments.random).then_some(roll.into())?;
    sensors::picture(here, &ornaments.list, entry, Wardrobe::wall_ornament, notes)
        .filter(|image| is_true_wall || !is_alcove(image))
}

/// A picture that works nothing.
fn ornament(image: Option<&str>) -> Device {
    let kind = match image {
        Some(FULL_SCONCE) => return Device::new(DeviceKind::TORCH, None),
        Some(image) if ours(image) == FULL_SCONCE => DeviceKind::TORCH,
        Some(image) if is_alcove(image) => DeviceKind::Alcove { item: None },
        _ => DeviceKind::Ornament,
    };
    let mut device = Device::new(kind, None);
    show(&mut device, image);
    device
}

/// Every sensor has a picture, if only an empty one, and so has a device on the face.
fn sensor_devices(here: Here<'_>, sensor: &Sensor, notes: &mut Notes) -> Vec<Device> {
    const ENDS_THE_GAME: u16 = 18;
    let list = &here.map().wall_ornaments.list;
    let image = sensor
        .ornament
        .and_then(|entry| sensors::picture(here, list, entry, Wardrobe::wall_ornament, notes));
    if sensor.kind == ENDS_THE_GAME {
        let ending = DeviceKind::Ending { text: "THE END".into(), item: None, picture: None };
        return vec![ornament(image), Device::new(ending, None)];
    }
    if sensor.kind == champions::MIRROR {
        return vec![champions::mirror(here, sensor)];
    }
    if let 7..=10 | 14 | 15 = sensor.kind {
        return vec![launcher(here, sensor, image, notes)];
    }
    let Some((kind, when)) = behaviour(here, sensor, image.is_some_and(is_alcove), notes) else {
        return vec![ornament(image)];
    };
    let mut device = sensors::device(here, sensor, kind, when);
    show(&mut device, image);
    match device.kind {
        DeviceKind::Gate { .. } => device.state.inputs = sensor.data as u8 & 15,
        DeviceKind::Counter => device.state.count = sensor.data.into(),
        _ => {}
    }
    device.when_shown = matches!(sensor.kind, 11 | 12 | 16 | 17);
    device.after = match sensor.kind {
        17 => After::Vanish,
        11..=13 => After::Cycle,
        _ if sensor.rotates => After::Cycle,
        _ => After::Stay,
    };
    if sensor.kind == 12 {
        let count = if sensor.once { 1 } else { DISPENSER_STOCK };
        let given = sensors::item(here, sensor, notes).map(Item::new);
        device
            .state
            .items
            .extend(given.into_iter().flat_map(|item| std::iter::repeat_n(item, count)));
    }
    // An alcove that cannot hold items is still an alcove to look at and to use.
    let is_sham_alcove = image.is_some_and(is_alcove) && !device.kind.facts().holds_items;
    match is_sham_alcove && device.after == After::Stay {
        true => vec![device, ornament(image)],
        false => vec![device],
    }
}

/// Those of kinds 14 and 15 get the items that are in the wall. A spell is shown as a bomb.
fn launcher(here: Here<'_>, sensor: &Sensor, image: Option<&str>, notes: &mut Notes) -> Device {
    const FUL_BOMB: u16 = 167;
    let (item, count) = match sensor.kind {
        8 | 10 => (numbering::item_with_icon(FUL_BOMB), 1),
        7 | 9 => {
            (sensors::item(here, sensor, notes), if sensor.once { 1 } else { DISPENSER_STOCK })
        }
        _ => (None, 0),
    };
    let mut device =
        Device::new(DeviceKind::Launcher { endless: matches!(sensor.kind, 8 | 10) }, None);
    show(&mut device, image);
    device.holding(item.into_iter().flat_map(|id| vec![Item::new(id); count]).collect())
}

/// The kind of device that a sensor is, and when it sends. None if it does nothing here.
fn behaviour(
    here: Here<'_>,
    sensor: &Sensor,
    in_alcove: bool,
    notes: &mut Notes,
) -> Option<(DeviceKind, When)> {
    let mut item = || sensors::item(here, sensor, notes);
    let when = sensors::when_true(sensor);
    let held_only = if sensor.effect == Effect::Hold { when } else { When::On };
    Some(match sensor.kind {
        // The game's own alcoves name their item with kind 2; 0 there is a field left unset.
        1 if in_alcove => (DeviceKind::Alcove { item: None }, when),
        2 if in_alcove && sensor.data == 0 => (DeviceKind::Alcove { item: None }, when),
        2 | 3 if in_alcove => (DeviceKind::Alcove { item: Some(item()?) }, when),
        1 => (DeviceKind::Button { hand: Hand::Any, item: None }, When::On),
        2 if sensor.invert => (DeviceKind::Button { hand: Hand::Empty, item: None }, When::On),
        2 => (DeviceKind::Button { hand: Hand::Full, item: None }, When::On),
        3 | 4 | 11 | 17 if sensor.invert => {
            (DeviceKind::Button { hand: Hand::Empty, item: Some(item()?) }, When::On)
        }
        3 | 4 | 11 | 17 => {
            (DeviceKind::Lock { key: item()?, uses_key: sensor.kind != 3 }, When::On)
        }
        5 => (DeviceKind::Gate { wants: sensor.data as u8 >> 4 }, when),
        6 => (DeviceKind::Counter, held_only),
        12 => (DeviceKind::Dispenser { item: None }, When::On),
        13 if sensor.effect == Effect::Hold => (DeviceKind::Holder { item: Some(item()?) }, when),
        13 => (DeviceKind::Holder { item: Some(item()?) }, When::Always),
        16 => (DeviceKind::Dispenser { item: Some(item()?) }, When::On),
        0 => return None,
        _ => {
            notes.leave_out(LeftOut::UnknownSensor, 1);
            return None;
        }
    })
}

/// Puts an item in its face's holder, mirror or alcove, or in any face's exchanger or launcher.
/// False if it has none.
fn store(item: &Item, faces: &mut [Vec<Device>; 4], side: usize) -> bool {
    let is_its_holder = |device: &Device| match &device.kind {
        DeviceKind::Holder { item: Some(id) } => device.state.items.is_empty() && *id == item.id,
        kind => matches!(kind, DeviceKind::Holder { .. }),
    };
    let is_alcove = |device: &Device| matches!(device.kind, DeviceKind::Alcove { .. });
    let face = &mut faces[side];
    if let Some(index) = face.iter().position(is_its_holder).or(face.iter().rposition(is_alcove)) {
        face[index].state.items.push(item.clone());
        return true;
    }
    let is_exchanger = |device: &&mut Device| {
        matches!(
            device.kind,
            DeviceKind::Dispenser { item: Some(_) } | DeviceKind::Launcher { endless: false }
        )
    };
    // It gives the first item of the square's list first.
    let exchanger = faces.iter_mut().flatten().find(is_exchanger);
    exchanger.map(|exchanger| exchanger.state.items.insert(0, item.clone())).is_some()
}

/// Says the same with fewer devices, for whoever edits the pack.
fn simplified(mut face: Vec<Device>, wardrobe: Wardrobe) -> Vec<Device> {
    if let Some(mut whole) = lever(&face).or_else(|| torch_holder(&face)) {
        let (picture, _) = WORKED_FORMS[usize::from(whole.kind != DeviceKind::Lever)];
        show(&mut whole, wardrobe.wall_ornament(picture));
        return vec![whole];
    }
    if face.iter().any(|device| device.after != After::Stay) {
        return face;
    }
    // On a face that never changes, one picture shows. Inscriptions come and go over it.
    let is_picture = |device: &Device| device.side.is_some() && device.kind.text().is_none();
    let shows = |device: &Device| device.image().is_some() || device.kind.text().is_some();
    let is_needed = |index: &usize| face[..=*index].iter().any(shows);
    let shown = face.iter().rposition(is_picture).filter(is_needed);
    let mut indices = 0..;
    face.retain_mut(|device| {
        let is_shown = indices.next() == shown;
        if !is_shown && !device.kind.is_on_wall() {
            (device.side, device.image) = (None, DeviceImage::Default);
        }
        is_shown || !matches!(device.kind, DeviceKind::Ornament | DeviceKind::Torch { .. })
    });
    face
}

/// A lever is two buttons that take turns to show.
fn lever(face: &[Device]) -> Option<Device> {
    let [behind, front] = face else { return None };
    let is_plain = |device: &Device| {
        device.kind == DeviceKind::Button { hand: Hand::Any, item: None }
            && !device.once
            && device.links.iter().all(|link| link.effect != Effect::Hold)
    };
    let on = match [behind, front].map(|it| it.image().map(ours)) {
        [Some(LEVER_DOWN), Some(LEVER_UP)] => false,
        [Some(LEVER_UP), Some(LEVER_DOWN)] => true,
        _ => return None,
    };
    let mut links = [behind.links.clone(), front.links.clone()].concat();
    links.iter_mut().for_each(|link| link.when = When::Always);
    (face.iter().all(is_plain) && face.iter().any(|device| device.after == After::Cycle))
        .then(|| Device { links, ..Device::new(DeviceKind::Lever, front.side) }.switched(on))
}

/// A torch holder takes turns with a bare picture, where ours has a full and an empty form.
fn torch_holder(face: &[Device]) -> Option<Device> {
    let is_sconce = |device: &Device| {
        matches!(device.kind, DeviceKind::Torch { .. })
            || matches!(device.image().map(ours), Some(EMPTY_SCONCE | FULL_SCONCE))
    };
    let mut working = face
        .iter()
        .filter(|it| !matches!(it.kind, DeviceKind::Ornament | DeviceKind::Torch { .. }));
    let holder =
        working.next().filter(|device| matches!(device.kind, DeviceKind::Holder { .. }))?;
    (working.next().is_none() && face.iter().all(is_sconce)).then(|| Device {
        image: DeviceImage::Default,
        after: After::Stay,
        ..holder.clone()
    })
}
