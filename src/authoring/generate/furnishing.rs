//! Gives each room a purpose, and the ornaments and items that go with it.

use super::floor::Floor;
use super::plots::Plot;
use super::themes::{CHEST, SCROLL, THEMES, Theme, WRITINGS, item};
use crate::engine::world::{Device, DeviceKind, Item, Terrain};

/// Gives the room's theme. A junction has none.
pub fn furnish(floor: &mut Floor<'_>, plot: &Plot) -> Option<&'static Theme> {
    let theme = (!plot.is_junction()).then(|| &THEMES[floor.dice.below(THEMES.len())]);
    theme.inspect(|theme| furnish_room(floor, plot, theme));
    if floor.dice.one_in(if plot.is_junction() { 3 } else { 1 }) {
        floor.hang(plot, Device::new(DeviceKind::TORCH, None));
    }
    hang_one_of(floor, plot, floor.style.wear);
    overlay_one_of(floor, plot, floor.style.litter);
    theme
}

fn furnish_room(floor: &mut Floor<'_>, plot: &Plot, theme: &Theme) {
    for _ in 0..floor.dice.between(1, 3) {
        hang_one_of(floor, plot, theme.ornaments);
    }
    overlay_one_of(floor, plot, theme.overlays);
    for _ in 0..floor.dice.between(1, 3) {
        let item = pick_item(floor, theme.strewn);
        floor.leave(plot, item);
    }
    let kept = (0..floor.dice.between(1, 3)).map(|_| pick_item(floor, theme.kept)).collect();
    match floor.dice.below(4) {
        0 => floor.leave(plot, Item { contents: kept, ..item(CHEST) }),
        1 | 2 => floor.shelve(plot, kept),
        _ => {}
    }
}

pub fn pick_item(floor: &mut Floor<'_>, numbers: &[u8]) -> Item {
    let number = floor.dice.pick(numbers);
    Item { text: (number == SCROLL).then(|| floor.dice.pick(WRITINGS).into()), ..item(number) }
}

fn hang_one_of(floor: &mut Floor<'_>, plot: &Plot, images: &[&str]) {
    let image = floor.dice.pick(images);
    floor.hang(plot, Device::new(DeviceKind::Ornament, None).showing(image));
}

fn overlay_one_of(floor: &mut Floor<'_>, plot: &Plot, images: &[&str]) {
    let image = floor.dice.pick(images);
    if let Some(cell) =
        floor.free_cell(plot).filter(|&it| floor.level.terrain(it) == Terrain::Floor)
    {
        floor.overlay(cell, image);
    }
}
