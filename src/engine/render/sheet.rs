//! A contact sheet: every item on the real floor, at the nearest and the farthest row.

use super::canvas::ink;
use super::lens::VIEWPORT;
use super::scene::Scene;
use super::shape::blank_screen;
use super::view::View;
use crate::engine::art::{Art, Font};
use crate::engine::grid::{Cell, Corner, Facing, Place};
use crate::engine::pixels::{Image, Rect, colour};
use crate::engine::world::{Dungeon, Item, ItemKind, Level, Registry, Terrain};
use rayon::prelude::*;

/// Round the anchors of column 4 at rows 6 and 1.
const NEAR: Rect = Rect::new(18, 127, 88, 42);
const FAR: Rect = Rect::new(79, 90, 32, 22);
const ENTRY: Rect = Rect::new(0, 0, NEAR.width + FAR.width + 6, NEAR.height + 2 * Font::PITCH + 6);

pub fn contact_sheet(kinds: &[&ItemKind], registry: &Registry, art: &Art) -> Image {
    let columns = (kinds.len() * 3 / 5).isqrt().clamp(1, kinds.len().max(1));
    let size = [
        ENTRY.width as usize * columns,
        ENTRY.height as usize * kinds.len().div_ceil(columns).max(1),
    ];
    let mut sheet = Image::filled(size[0], size[1], colour::BLACK);
    for (row, kinds) in (0..).zip(kinds.chunks(columns)) {
        let entries: Vec<_> = kinds.par_iter().map(|kind| entry(kind, registry, art)).collect();
        for (column, entry) in (0..).zip(entries) {
            sheet.paste(&entry, column * ENTRY.width, row * ENTRY.height);
        }
    }
    sheet
}

fn entry(kind: &ItemKind, registry: &Registry, art: &Art) -> Image {
    let mut entry =
        Image::filled(ENTRY.width as usize, ENTRY.height as usize, colour::rgb(24, 20, 32));
    for (y, area, left) in [(4, NEAR, 2), (1, FAR, NEAR.width + 4)] {
        let mut hall = Level::new("", 7, 5);
        hall.cells().for_each(|cell| hall.set_terrain(cell, Terrain::Floor));
        let corner = if area == NEAR { Corner::Nw } else { Corner::Sw };
        hall.edit_site(Cell::new(3, y), |site| {
            site.stack_mut(corner).push(Item::new(kind.id.clone()))
        });
        let start = Place::new(0, Cell::new(3, 4)).facing(Facing::North);
        let (dungeon, mut screen) =
            (Dungeon { start, levels: vec![hall], ..Dungeon::default() }, blank_screen(1));
        View::new(&Scene::unplayed(registry, art, &dungeon, start), 1).draw(&mut screen);
        entry.paste(
            &screen.cropped(area.intersection(VIEWPORT)),
            left,
            2 + NEAR.height - area.height,
        );
    }
    for (index, (text, ink)) in
        (0..).zip([(registry.text(&kind.id), ink::PLAIN), (&kind.id, ink::FAINT)])
    {
        for line in art.font().wrap(text, ENTRY.width - 4, 1) {
            art.font().draw(&mut entry, &line, (2, NEAR.height + 3 + index * Font::PITCH), 1, ink);
        }
    }
    entry
}
