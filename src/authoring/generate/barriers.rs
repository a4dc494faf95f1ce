//! Doors in the passages, and what opens them. Whatever has been opened stays open.

use super::dice::Dice;
use super::digging::Passage;
use super::floor::Floor;
use super::plots::Plots;
use super::puzzles;
use super::themes::{KEYS, ROCK, item};
use crate::engine::grid::Cell;
use crate::engine::world::{
    Device, DeviceKind, Door, Effect, Feature, Hand, Link, Opens, PressedBy,
};

pub fn place(
    floor: &mut Floor<'_>,
    plots: &Plots,
    passages: &[Passage],
    is_furnished: impl Fn(&mut Dice) -> bool,
) {
    let first_key = floor.dice.below(KEYS.len());
    for passage in passages {
        let [near, far] = passage.plots.map(|index| &plots.all[index]);
        match (near.zone == far.zone, passage.is_in_tree) {
            (false, true) if near.zone % 2 == 0 => {
                lock(floor, plots, passage, (first_key + near.zone) % KEYS.len());
            }
            (false, true) => mechanism(floor, plots, passage),
            (false, false) => shortcut(floor, plots, passage),
            _ if floor.dice.one_in(3) && is_furnished(floor.dice) => {
                floor.build(passage.gap, Feature::Door(Door::default()));
            }
            _ => {}
        }
    }
}

fn close(floor: &mut Floor<'_>, gap: Cell, style: &str) {
    let door = Door { style: style.into(), opens: Opens::Remote, ..Door::default() };
    floor.build(gap, Feature::Door(door));
}

/// Shuts a passage, and gives a device of that kind which opens it.
fn shut(floor: &mut Floor<'_>, gap: Cell, style: &str, kind: DeviceKind) -> Device {
    close(floor, gap, style);
    let link =
        Link { when: kind.facts().default_when, ..Link::new(Effect::Open, floor.place(gap)) };
    Device { links: vec![link], ..Device::new(kind, None) }
}

/// No two locks of a level take the same key, so none can be wasted.
fn lock(floor: &mut Floor<'_>, plots: &Plots, passage: &Passage, key: usize) {
    let (near, (number, word, keyhole)) = (&plots.all[passage.plots[0]], KEYS[key]);
    let lock =
        shut(floor, passage.gap, "iron", DeviceKind::Lock { key: word.into(), uses_key: true });
    floor.hang_near(near, passage.gap, lock.showing(keyhole));
    let hiding_place = plots.hiding_place(near.zone);
    if floor.is_lively && puzzles::for_key(floor, [near, hiding_place], item(number)).is_some() {
        return;
    }
    if floor.dice.one_in(2) {
        floor.shelve(hiding_place, vec![item(number)]);
    } else {
        floor.leave(hiding_place, item(number));
    }
}

/// A gate that a plate before it raises, or a lever far away.
fn mechanism(floor: &mut Floor<'_>, plots: &Plots, passage: &Passage) {
    let (near, before) =
        (&plots.all[passage.plots[0]], passage.gap.towards(passage.way.opposite()));
    let rooms = [near, plots.hiding_place(near.zone)];
    let hint = if floor.is_lively
        && let Some(hint) = puzzles::for_gate(floor, rooms, passage.gap)
    {
        close(floor, passage.gap, "portcullis");
        hint
    } else if floor.level.site(before).is_none() && floor.dice.one_in(3) {
        let plate = DeviceKind::Plate { by: PressedBy::Items, item: None, weight: 0, facing: None };
        let plate = shut(floor, passage.gap, "portcullis", plate);
        floor.add(before, plate);
        floor.leave(plots.hiding_place(near.zone), item(ROCK));
        "This plate does not stir for the living. Leave something on it."
    } else {
        let lever = shut(floor, passage.gap, "portcullis", DeviceKind::Lever);
        floor.hang(plots.hiding_place(near.zone), lever);
        "A chain runs from this gate into the wall, to a lever somewhere behind you."
    };
    floor.add(before, Device { once: true, ..Device::new(DeviceKind::message(hint.into()), None) });
}

/// A way back to an earlier zone, which opens only from the later one.
fn shortcut(floor: &mut Floor<'_>, plots: &Plots, passage: &Passage) {
    let button =
        shut(floor, passage.gap, "portcullis", DeviceKind::Button { hand: Hand::Any, item: None });
    floor.hang_near(&plots.all[passage.plots[1]], passage.gap, button);
}
