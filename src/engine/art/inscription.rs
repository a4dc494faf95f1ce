//! Carves a text into a tablet that lies over a wall.

use super::{Art, Font, Picture, WallSet};
use crate::engine::grid::Cell;
use crate::engine::pixels::{Image, Rect, Rgba, colour};
use std::sync::{Arc, PoisonError};

/// The wall ahead on the 320×200 screen, so that letters fall on whole pixels there.
const WALL: Rect = Rect::new(0, 0, 166, 108);
const TEXT_WIDTH: i32 = 148;
const MOST_KEPT: usize = 64;

impl Art {
    /// A picture of a wall's size, carved in the stone of a set.
    pub fn inscription(&self, text: &str, set: &WallSet) -> Arc<Picture> {
        let stone = set.trim.first().thumbnail(1, 1, 0).at(0, 0) | colour::BLACK;
        let mut carved = self.lettering.inscriptions.lock().unwrap_or_else(PoisonError::into_inner);
        if carved.len() > MOST_KEPT {
            carved.clear();
        }
        let carve = || Arc::new(Picture::made("inscription", tablet(self.font(), text, stone)));
        carved.entry((text.into(), stone)).or_insert_with(carve).clone()
    }
}

fn tablet(font: &Font, text: &str, stone: Rgba) -> Image {
    // Large letters, unless they would break a line that the author broke or need too many.
    let large = font.wrap(text, TEXT_WIDTH / 2, 5);
    let keeps_breaks = !text.contains('\n') || large.len() == text.trim().lines().count();
    let is_large = large.len() <= 4 && keeps_breaks;
    let (lines, size) = if is_large { (large, 2) } else { (font.wrap(text, TEXT_WIDTH, 9), 1) };
    let pitch = Font::PITCH;
    let width = lines.iter().map(|line| font.width(line)).max().unwrap_or(0);
    let height = pitch * lines.len() as i32 + 1;
    let area = WALL.centred(width.max(1) * size, height * size);
    let slab = WALL.centred(area.width + 14, area.height + 8);
    let light = colour::over(0x70FF_FFFF, stone);
    let mut image = Image::filled(WALL.width as usize, WALL.height as usize, colour::CLEAR);
    image.fill(slab.grown(1).moved(1, 1), colour::shadowed(stone, 70));
    image.fill(slab, light);
    image.fill(
        Rect::new(slab.left + 1, slab.top + 1, slab.width - 1, slab.height - 1),
        colour::shadowed(stone, 35),
    );
    for (x, y) in slab.grown(-1).points() {
        let grain = [0, 0, 0, 2, 2, 4, 4, 9][Cell::new(x / 2, y).scramble(0) as usize % 8];
        image.fill(Rect::new(x, y, 1, 1), colour::shadowed(stone, grain));
    }
    for (offset, ink) in [(1, light), (0, colour::shadowed(stone, 80))] {
        for (index, line) in (0..).zip(&lines) {
            let (left, top) = ((width - font.width(line)) / 2 * size, index * pitch * size);
            font.draw(
                &mut image,
                line,
                (area.left + left + offset, area.top + top + offset),
                size,
                ink,
            );
        }
    }
    image
}
