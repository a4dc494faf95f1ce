//! The sounds that go on for as long as their causes do.

use super::acoustics::Acoustics;
use super::noise::{Arrival, Channel, Noise};
use crate::engine::grid::{Facing, Place};
use crate::engine::rules::Situation;
use crate::engine::world::{Device, DeviceKind, Feature, Level, Name, PropUse, Terrain};

/// Water, flames and the like fade to nothing at this many steps.
const RANGE: i32 = 6;
const BED_LOUDNESS: f32 = 0.22;
const PLACE_LOUDNESS: f32 = 0.5;
const DOOR_LOUDNESS: f32 = 1.2;

/// One for each sound, however many its sources.
pub fn loops(now: Situation<'_>, acoustics: &Acoustics) -> Vec<Noise> {
    let (pose, dungeon) = (now.state.party().pose, now.rules.dungeon());
    let beds =
        [&*dungeon.levels[pose.level].walls, Level::DEFAULT_WALLS].map(|set| format!("bed_{set}"));
    let bed = Noise::new(beds, Arrival::HERE.scaled(BED_LOUDNESS));
    let mut loops = vec![Noise { channel: Channel::Ambience, ..bed }];
    let mut add = |noise: Noise| match loops.iter_mut().find(|known| known.names == noise.names) {
        Some(Noise { arrival: known, .. }) => {
            let new = noise.arrival;
            let gains = [0, 1].map(|ear| known.gains[ear].max(new.gains[ear]));
            let is_louder = new.gains[0] + new.gains[1] > known.gains[0] + known.gains[1];
            *known = Arrival { gains, ..if is_louder { new } else { *known } };
        }
        None => loops.push(noise),
    };
    for place in now.moving_doors() {
        let names = match dungeon.feature(place) {
            Some(Feature::Door(door)) => {
                let like = if door.style.is_see_through { "door_portcullis" } else { "door_wood" };
                vec![format!("door_{}", door.style.name), like.into()]
            }
            _ => vec!["wall_slide".into()],
        };
        let arrival = acoustics.arrival(place, None, pose.facing);
        arrival.into_iter().for_each(|it| add(Noise::new(names.clone(), it.scaled(DOOR_LOUDNESS))));
    }
    for place in pose.cell.around(RANGE).map(|cell| Place::new(pose.level, cell)) {
        for (name, side) in sources_at(place, now) {
            let steps =
                acoustics.steps_to(side.map_or(place.cell, |side| place.cell.towards(side)));
            let nearness = steps.map_or(0.0, |steps| 1.0 - steps as f32 / RANGE as f32);
            if let Some(arrival) =
                acoustics.arrival(place, side, pose.facing).filter(|_| nearness > 0.0)
            {
                let noise = Noise::new([name], arrival.scaled(PLACE_LOUDNESS * nearness));
                add(Noise { channel: Channel::Ambience, ..noise });
            }
        }
    }
    loops
}

/// Each with the face of the wall that it is on.
fn sources_at(place: Place, now: Situation<'_>) -> Vec<(Name, Option<Facing>)> {
    let dungeon = now.rules.dungeon();
    let is_water = dungeon.levels[place.level].terrain(place.cell) == Terrain::Water;
    let is_haze = matches!(dungeon.feature(place), Some(Feature::Teleporter(it)) if !it.hidden)
        && now.is_open(place) == Some(true);
    let on_ground = now.overlays(place).filter_map(|(_, name)| of_picture(name));
    let on_ground = on_ground.chain(is_water.then_some("water")).chain(is_haze.then_some("haze"));
    let on_walls = now.devices(place).filter(|it| it.side.is_some()).filter_map(|device| {
        let holds_flame = matches!(device.kind, DeviceKind::Holder { .. })
            && now.rules.registry.light(&device.state.items).reach > 0;
        let name = of_device(&device).or(holds_flame.then(|| "flame".into()))?;
        Some((name, device.side))
    });
    let is_out =
        |id| now.rules.device(id).kind.prop().is_some_and(|it| it.light_when_on) && !now.is_on(id);
    let in_room = now
        .figures_on(place)
        .filter(|it| !is_out(it.id))
        .filter_map(|it| of_device(now.rules.device(it.id)));
    on_ground.map(Name::from).chain(in_room).map(|name| (name, None)).chain(on_walls).collect()
}

/// A device that never works anything makes its own `sound` all the time.
fn of_device(device: &Device) -> Option<Name> {
    let is_inert = matches!(device.kind, DeviceKind::Ornament | DeviceKind::Torch { .. })
        || device.kind.prop().is_some_and(|prop| prop.used_as == PropUse::Nothing);
    device
        .sound
        .clone()
        .filter(|_| is_inert)
        .or_else(|| of_picture(device.image()?).map(Name::from))
}

fn of_picture(name: &str) -> Option<&'static str> {
    match name {
        "torch" | "fire_pit" | "brazier" => Some("flame"),
        "fountain" | "cauldron" => Some("fountain"),
        "water" => Some("water"),
        _ => None,
    }
}
