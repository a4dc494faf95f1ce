//! Puts props and creatures into the rooms of a lively dungeon.

use super::floor::Floor;
use super::furnishing::pick_item;
use super::plots::Plot;
use super::themes::Theme;
use crate::authoring::furniture;
use crate::engine::grid::Facing;
use crate::engine::world::{Behaviour, Creature, Device, DeviceKind, PropUse, Wakefulness};

pub fn furnish(floor: &mut Floor<'_>, plot: &Plot, theme: &Theme) {
    for _ in 0..floor.dice.between(2, 4) {
        let mut device = furniture::prop(floor.dice.pick(theme.props));
        if let DeviceKind::Prop { prop } = &mut device.kind {
            // It could be pushed into a doorway, and stay there for good.
            prop.pushable = false;
            if prop.used_as != PropUse::Nothing {
                device.state.items.push(pick_item(floor, theme.kept));
            }
        }
        floor.stand(plot, device);
    }
}

/// Gives two rooms in three a creature, or a few small ones.
pub fn settle(floor: &mut Floor<'_>, plot: &Plot) {
    if floor.dice.one_in(3) {
        return;
    }
    let (id, most) = floor.dice.pick(floor.style.creatures);
    let mut creature =
        Creature { facing: floor.dice.pick(Facing::ALL.as_slice()), ..Creature::new(id) };
    match id {
        "STONE_WARDEN" => creature.starts = Wakefulness::Asleep,
        "MOSS_TOAD" => creature.behaviour = Some(Behaviour::Wander),
        _ => {}
    }
    // One that will move needs no cell that is out of the way.
    let cell = match creature.starts {
        Wakefulness::Awake => floor.free_cell(plot),
        _ => floor.dice.pick_if_any(&floor.standing_room(plot)),
    };
    for _ in 0..floor.dice.between(1, most) {
        let device = Device::new(DeviceKind::Creature { creature: creature.clone() }, None);
        cell.inspect(|&cell| floor.add(cell, device));
    }
}
