//! The puzzles that only a lively dungeon has. Each gives None where its room is too cramped.
//!
//! None can be spoilt: a boulder has only one way to go, and nothing that is needed is used up.

use super::digging::pockets;
use super::floor::Floor;
use super::plots::Plot;
use super::themes::{BLUE_GEM, GREEN_GEM, item};
use crate::authoring::furniture;
use crate::engine::grid::{Cell, Facing, Pose};
use crate::engine::world::{
    Behaviour, Creature, Device, DeviceKind, Effect, Item, Link, PressedBy, Terrain, Wakefulness,
};

/// Sets up something that opens a gate, and gives the hint for it. `far` is in the zone of `near`.
pub fn for_gate(
    floor: &mut Floor<'_>,
    [near, far]: [&Plot; 2],
    gate: Cell,
) -> Option<&'static str> {
    let links = vec![Link::new(Effect::Open, floor.place(gate))];
    match floor.dice.below(4) {
        0 => boulder(floor, far, links),
        1 => {
            let mut pedestal = Device { links, ..furniture::prop("pedestal") };
            if let DeviceKind::Prop { prop } = &mut pedestal.kind {
                prop.item = Some(item(GREEN_GEM).id);
            }
            floor.stand(near, pedestal)?;
            floor.leave(far, item(GREEN_GEM));
            Some("The gate is carved with a pedestal, and a green gem on top of it.")
        }
        2 => {
            let creature =
                Creature { behaviour: Some(Behaviour::Still), ..Creature::new("BONE_SENTRY") };
            stand_facing_room(floor, near, creature, links)?;
            Some("This gate stays down for as long as its sentry stands.")
        }
        _ => None,
    }
}

fn boulder(floor: &mut Floor<'_>, plot: &Plot, links: Vec<Link>) -> Option<&'static str> {
    let is_untouched = |pocket: &Pose| {
        let [first, mouth] = [pocket.ahead().cell, pocket.ahead().cell.towards(pocket.facing)];
        [pocket.cell, first, mouth].iter().all(|&cell| floor.level.site(cell).is_none())
    };
    let choices =
        Vec::from_iter(pockets(floor, plot, plot.area, 2).into_iter().filter(is_untouched));
    let pocket = floor.dice.pick_if_any(&choices)?;
    [pocket.cell, pocket.ahead().cell]
        .into_iter()
        .for_each(|it| floor.level.set_terrain(it, Terrain::Floor));
    let plate =
        DeviceKind::Plate { by: PressedBy::Items, item: None, weight: 40_000, facing: None };
    floor.add(pocket.cell, Device { links, ..Device::new(plate, None) });
    floor.add(pocket.ahead().cell, furniture::prop("boulder"));
    Some("Only a great weight raises this gate. Somewhere behind you, a boulder wants a push.")
}

/// Puts a key where there is more to do than to pick it up.
pub fn for_key(floor: &mut Floor<'_>, [near, far]: [&Plot; 2], key: Item) -> Option<()> {
    match floor.dice.below(3) {
        0 => {
            let cell = stand_facing_room(floor, near, Creature::new("OLD_HERMIT"), Vec::new())?;
            let talk = |text: &str, item: Option<Item>| {
                let (takes, item) = (item.is_some(), item.map(|it| it.id));
                Device::new(DeviceKind::Talk { text: text.into(), item, takes }, None)
            };
            let wish = "That door? I have its key, and no wish to see what is behind it.\n\nI lost a blue gem back there. Hold it out to me, and the key is yours.";
            floor.add(cell, talk(wish, None));
            floor.add(
                cell,
                talk("There it is! A bargain is a bargain.", Some(item(BLUE_GEM)))
                    .holding(vec![key]),
            );
            floor.add(cell, talk("Go on, then. I have all that I need.", None));
            floor.leave(far, item(BLUE_GEM));
        }
        1 => {
            let tomb = floor.stand(far, furniture::prop("sarcophagus").holding(vec![key]))?;
            let bat = Creature { starts: Wakefulness::Absent, ..Creature::new("GLOOM_BAT") };
            if let Some(roost) = floor.free_cell(far) {
                let link = Link::new(Effect::Open, floor.place(roost));
                floor.lay(roost, DeviceKind::Creature { creature: bat });
                floor.level.edit_site(tomb, |site| site.devices[0].links.push(link));
            }
        }
        _ => return None,
    }
    Some(())
}

fn stand_facing_room(
    floor: &mut Floor<'_>,
    plot: &Plot,
    creature: Creature,
    links: Vec<Link>,
) -> Option<Cell> {
    let cell = floor.dice.pick_if_any(&floor.standing_room(plot))?;
    let facing =
        Facing::ALL.into_iter().find(|&way| plot.room.contains(cell.towards(way).towards(way)));
    let creature = Creature { facing: facing.unwrap_or(creature.facing), ..creature };
    floor.add(cell, Device { links, ..Device::new(DeviceKind::Creature { creature }, None) });
    Some(cell)
}
