//! Makes flat textures of pictures that were drawn for one place in the original's viewport.

use super::container::ArtFile;
use super::pictures::{COLOURS, USUALLY_CLEAR};
use super::tables::{AT_FOOT, Layout};
use crate::engine::pixels::{Image, Rect, Rgba, colour};
use anyhow::Result;

const VIEW: Rect = Rect::new(0, 0, 224, 136);
/// The wall that is straight ahead.
const FACE: Rect = Rect::new(32, 9, 160, 111);
const MIRROR: usize = 43;

pub fn blank(width: i32, height: i32) -> Image {
    Image::filled(width as usize, height as usize, colour::CLEAR)
}

pub fn mirrored(image: &Image) -> Image {
    Image::from_fn(image.width(), image.height(), |x, y| image.at(image.width() - 1 - x, y))
}

/// Clear outside the picture.
fn pixel(image: &Image, x: i32, y: i32) -> Rgba {
    if image.bounds().contains(x, y) { image.at(x as usize, y as usize) } else { colour::CLEAR }
}

/// Clear wherever the picture does not reach, so it is always of the area's size.
pub fn cut(image: &Image, area: Rect) -> Image {
    let mut piece = blank(area.width, area.height);
    piece.paste(image, -area.left, -area.top);
    piece
}

/// What is clear in both stays clear.
fn laid_over(under: &Image, top: &Image, left: i32, up: i32) -> Image {
    Image::from_fn(under.width(), under.height(), |x, y| {
        match pixel(top, x as i32 - left, y as i32 - up) {
            colour::CLEAR => under.at(x, y),
            shown => shown,
        }
    })
}

/// The PC's pictures have had their margins trimmed.
fn corner_in(area: Rect, image: &Image) -> (i32, i32) {
    let spare = [area.width - image.width() as i32, area.height - image.height() as i32]
        .map(|it| it.max(0));
    (area.left + spare[0] / 2, area.top + if area == AT_FOOT { spare[1] } else { spare[1] / 2 })
}

fn in_view(image: &Image, area: Rect) -> Image {
    let (left, top) = corner_in(area, image);
    laid_over(&blank(VIEW.width, VIEW.height), image, left, top)
}

fn face_of(view: &Image) -> Image {
    cut(view, FACE).resampled(192, 128)
}

/// Where the floor is in the viewport, at a depth and an offset to the side.
fn floor_point(depth: f64, offset: f64) -> [f64; 2] {
    [112.0 + 250.0 * offset / depth, 33.0 + 310.0 / (0.85 + 0.9 * depth)]
}

/// Undoes painted darkness: each of some rows gets the brightness of those in `like`.
fn evened(image: &Image, rows: std::ops::Range<usize>, like: std::ops::Range<usize>) -> Image {
    let level = |y: usize| {
        image
            .row(y)
            .iter()
            .flat_map(|it| it.to_le_bytes().into_iter().take(3))
            .map(f64::from)
            .sum::<f64>()
    };
    let mean =
        |rows: std::ops::Range<usize>| rows.clone().map(level).sum::<f64>() / rows.len() as f64;
    let (wanted, mut evened) = (mean(like), image.clone());
    for y in rows.clone() {
        let gain =
            wanted / mean(y.saturating_sub(2).max(rows.start)..(y + 3).min(rows.end)).max(1.0);
        for pixel in evened.row_mut(y) {
            let [red, green, blue, _] =
                pixel.to_le_bytes().map(|it| (f64::from(it) * gain + 0.5) as u8);
            *pixel = colour::rgb(red, green, blue);
        }
    }
    evened
}

fn between_pixels(image: &Image, [x, y]: [f64; 2]) -> Rgba {
    let [x, y] = [(x, image.width()), (y, image.height())]
        .map(|(at, size)| (at - 0.5).clamp(0.0, size as f64 - 1.001));
    let channel = |index: usize| {
        let value = |right, down| {
            f64::from(image.at(x as usize + right, y as usize + down).to_le_bytes()[index])
        };
        let row = |down| value(0, down) * (1.0 - x.fract()) + value(1, down) * x.fract();
        (row(0) * (1.0 - y.fract()) + row(1) * y.fract() + 0.5) as u8
    };
    colour::rgb(channel(0), channel(1), channel(2))
}

impl ArtFile<'_> {
    pub(super) fn wall(&self) -> Result<Image> {
        let picture = self.picture(self.either(86, 97), None)?;
        Ok(cut(&picture, Rect { left: self.either(48, 0), top: 0, ..FACE }).resampled(192, 128))
    }

    /// Deeper than half a cell the floor smears, so the other half is the same turned round.
    pub(super) fn ground(&self) -> Result<Image> {
        let floor = self.picture(self.either(75, 78), None)?;
        let view = evened(
            &cut(&floor, VIEW.moved(0, floor.height() as i32 - VIEW.height)),
            100..136,
            120..136,
        );
        Ok(Image::from_fn(128, 128, |x, y| {
            let (x, y) = if y < 64 { (x, y) } else { (127 - x, 127 - y) };
            between_pixels(
                &view,
                floor_point(3.6 - 1.15 * (y as f64 + 0.5) / 64.0, (x as f64 + 0.5) / 64.0 - 1.0),
            )
        }))
    }

    /// A cell of it is only a few rows of noise, so it is not projected back.
    pub(super) fn ceiling(&self) -> Result<Image> {
        let strip = evened(
            &cut(&self.picture(self.either(76, 79), None)?, Rect { height: 16, ..VIEW }),
            0..16,
            4..12,
        );
        Ok(Image::from_fn(128, 128, |x, y| strip.at(16 + 32 * (y / 32) + x / 2, y / 2 % 16)))
    }

    pub(super) fn trim(&self) -> Result<Image> {
        let jamb = self.picture(self.either(78, 87), USUALLY_CLEAR)?;
        let jamb = cut(&jamb, Rect { width: 21, ..jamb.bounds() }).resampled(19, 128);
        let lintel = self.picture(self.either(82, 91), USUALLY_CLEAR)?;
        let lintel =
            cut(&lintel, lintel.bounds().centred(96, lintel.height() as i32)).resampled(154, 5);
        let parts = [(mirrored(&jamb), 173, 0), (jamb, 0, 0), (lintel, 19, 11)];
        Ok(parts
            .iter()
            .fold(self.wall()?, |trim, (part, left, top)| laid_over(&trim, part, *left, *top)))
    }

    pub(super) fn door_button(&self) -> Result<Image> {
        let picture = self.picture(self.numbered(315), USUALLY_CLEAR)?;
        let button =
            cut(&picture, Rect { left: picture.width() as i32 - 8, width: 8, ..picture.bounds() });
        Ok(laid_over(&blank(192, 128), &button.resampled(12, 13), 177, 44))
    }

    pub(super) fn door(
        &self,
        layout: &Layout,
        style: usize,
        ornament: Option<usize>,
    ) -> Result<Image> {
        const HOLE: u8 = 10;
        const UNDER: u8 = 9;
        let mut leaf = cut(
            &self.picture(self.numbered(110 + 3 * style), USUALLY_CLEAR)?,
            Rect::new(0, 0, 96, 86),
        );
        if let Some(number) = ornament {
            let ornament = self.indexed(self.numbered(303 + number))?;
            let painted = ornament.painted(&COLOURS, Some(HOLE));
            let (left, top) = corner_in(layout.doors[number], &painted);
            leaf = Image::from_fn(leaf.width(), leaf.height(), |x, y| {
                let (across, down) = (x as i32 - left, y as i32 - top);
                let is_over = painted.bounds().contains(across, down)
                    && ornament.pixels[down as usize * ornament.width + across as usize] != UNDER;
                if is_over { pixel(&painted, across, down) } else { leaf.at(x, y) }
            });
        }
        Ok(leaf.resampled(154, 112))
    }

    fn wall_ornament_in_view(&self, layout: &Layout, number: usize) -> Result<Image> {
        Ok(in_view(
            &self.picture(self.numbered(122 + 2 * number), USUALLY_CLEAR)?,
            layout.walls[number],
        ))
    }

    pub(super) fn wall_ornament(&self, layout: &Layout, number: usize) -> Result<Image> {
        const RECESS: Rect = Rect::new(48, 36, 96, 56);
        let face = face_of(&self.wall_ornament_in_view(layout, number)?);
        // An alcove is painted opaque, and would hide what lies in our recess.
        let opening = match number {
            1 => RECESS,
            2 | 3 => Rect::new(60, 56, 72, 36),
            _ => return Ok(face),
        };
        let wall = self.wall()?;
        Ok(Image::from_fn(192, 128, |x, y| match face.at(x, y) {
            _ if opening.contains(x as i32, y as i32) => colour::CLEAR,
            colour::CLEAR if RECESS.contains(x as i32, y as i32) => wall.at(x, y),
            painted => painted,
        }))
    }

    pub(super) fn mirror(&self, layout: &Layout, champion: usize) -> Result<Image> {
        let (column, row) = (champion as i32 % 8, champion as i32 / 8);
        let portrait = cut(&self.picture(26, 1)?, Rect::new(32 * column, 29 * row, 32, 29));
        Ok(face_of(&laid_over(&self.wall_ornament_in_view(layout, MIRROR)?, &portrait, 96, 35)))
    }

    /// A little more than the cell, since the true cell makes round things oval.
    pub(super) fn floor_ornament(&self, layout: &Layout, number: usize) -> Result<Image> {
        let view = in_view(
            &self.picture(self.numbered(252 + 6 * number), USUALLY_CLEAR)?,
            layout.floors[number],
        );
        Ok(Image::from_fn(128, 128, |x, y| {
            let [x, y] = floor_point(
                5.2 - 2.5 * (y as f64 + 0.5) / 128.0,
                1.6 * (x as f64 + 0.5) / 128.0 - 0.8,
            );
            pixel(&view, x as i32, y as i32)
        }))
    }
}
