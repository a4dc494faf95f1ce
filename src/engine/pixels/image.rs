//! A picture in memory, and drawing one on another.

use super::lanes::Lanes;
use super::{Rect, Rgba, colour};
use fearless_simd::{Level, dispatch};

/// A picture with 8-bit red, green, blue and alpha.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Image {
    width: usize,
    height: usize,
    pixels: Vec<Rgba>,
}

impl std::fmt::Debug for Image {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Image({}x{})", self.width, self.height)
    }
}

impl Image {
    pub(crate) fn filled(width: usize, height: usize, colour: Rgba) -> Self {
        Self { width, height, pixels: vec![colour; width * height] }
    }

    pub(crate) fn from_pixels(width: usize, height: usize, pixels: Vec<Rgba>) -> Self {
        assert_eq!(pixels.len(), width * height);
        Self { width, height, pixels }
    }

    pub(crate) fn from_fn(
        width: usize,
        height: usize,
        mut pixel: impl FnMut(usize, usize) -> Rgba,
    ) -> Self {
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            pixels.extend((0..width).map(|x| pixel(x, y)));
        }
        Self { width, height, pixels }
    }

    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    #[inline]
    pub fn height(&self) -> usize {
        self.height
    }

    /// Row by row from the top left. Red is in the lowest byte, then green, blue and alpha.
    #[inline]
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    #[inline]
    pub(crate) fn pixels_mut(&mut self) -> &mut [Rgba] {
        &mut self.pixels
    }

    #[inline]
    pub(crate) fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width as i32, self.height as i32)
    }

    #[inline]
    pub(crate) fn row(&self, y: usize) -> &[Rgba] {
        &self.pixels[y * self.width..][..self.width]
    }

    #[inline]
    pub(crate) fn row_mut(&mut self, y: usize) -> &mut [Rgba] {
        &mut self.pixels[y * self.width..][..self.width]
    }

    #[inline]
    pub(crate) fn at(&self, x: usize, y: usize) -> Rgba {
        self.row(y)[x]
    }

    /// The smallest rectangle round the pixels that are not clear.
    pub(crate) fn drawn_bounds(&self) -> Rect {
        let drawn = |pixel: &Rgba| colour::alpha(*pixel) > 0;
        let (mut left, mut top, mut right, mut bottom) = (self.width, self.height, 0, 0);
        for y in 0..self.height {
            let row = self.row(y);
            if let (Some(first), Some(last)) =
                (row.iter().position(drawn), row.iter().rposition(drawn))
            {
                (left, top, right, bottom) =
                    (left.min(first), top.min(y), right.max(last + 1), y + 1);
            }
        }
        match right {
            0 => Rect::default(),
            _ => Rect::new(left as i32, top as i32, (right - left) as i32, (bottom - top) as i32),
        }
    }

    pub(crate) fn cropped(&self, area: Rect) -> Self {
        let area = area.intersection(self.bounds());
        Self::from_fn(area.width as usize, area.height as usize, |x, y| {
            self.at(area.left as usize + x, area.top as usize + y)
        })
    }

    pub(crate) fn mapped(mut self, filter: impl Fn(Rgba) -> Rgba) -> Self {
        self.pixels.iter_mut().for_each(|pixel| *pixel = filter(*pixel));
        self
    }

    /// Of `source` pixels scaled to `scaled`, the one under the middle of pixel `index`.
    #[inline]
    pub(crate) fn sample(index: usize, source: usize, scaled: usize) -> usize {
        (2 * index + 1) * source / (2 * scaled)
    }

    /// At another size, each pixel taken from the nearest one.
    pub(crate) fn resampled(&self, width: usize, height: usize) -> Self {
        if [width, height] == [self.width, self.height] {
            return self.clone();
        }
        let columns = Vec::from_iter((0..width).map(|x| Self::sample(x, self.width, width)));
        let rows =
            Vec::from_iter((0..height).map(|y| self.row(Self::sample(y, self.height, height))));
        Self::from_fn(width, height, |x, y| rows[y][columns[x]])
    }

    /// At another size, each pixel the mean of those that it covers.
    pub(crate) fn averaged(&self, width: usize, height: usize) -> Self {
        if [self.width, self.height] == [2 * width, 2 * height] {
            let pair = |x: usize, y: usize| self.row(y).as_chunks().0[x];
            return Self::from_fn(width, height, |x, y| {
                let ([nw, ne], [sw, se]) = (pair(x, 2 * y), pair(x, 2 * y + 1));
                colour::mean_of_four([nw, ne, sw, se])
            });
        }
        let covered = |index: usize, source: usize, scaled: usize| {
            let start = index * source / scaled;
            start..((index + 1) * source / scaled).max(start + 1)
        };
        Self::from_fn(width, height, |x, y| {
            let columns = covered(x, self.width, width);
            colour::mean(
                covered(y, self.height, height)
                    .flat_map(|row| &self.row(row)[columns.clone()])
                    .copied(),
            )
        })
    }

    /// After this many quarter turns clockwise.
    pub(crate) fn turned(&self, quarters: usize) -> Self {
        (0..quarters % 4).fold(self.clone(), |image, _| {
            Self::from_fn(image.height, image.width, |x, y| image.at(y, image.height - 1 - x))
        })
    }

    /// Lays a colour, which may be translucent, over an area.
    pub(crate) fn fill(&mut self, area: Rect, paint: Rgba) {
        let area = area.intersection(self.bounds());
        if area.is_empty() {
            return;
        }
        let rows =
            self.pixels.chunks_mut(self.width).take(area.bottom() as usize).skip(area.top as usize);
        let spans = rows.map(|row| &mut row[area.left as usize..area.right() as usize]);
        match colour::alpha(paint) {
            255 => spans.for_each(|span| span.fill(paint)),
            // The compiler vectorises this for each processor.
            _ => dispatch!(Level::new(), _ => for span in spans {
                for pixel in span {
                    *pixel = colour::over(paint, *pixel);
                }
            }),
        }
    }

    /// Writes its pixels as blue, green, red and alpha, which is what most displays hold.
    #[cfg(feature = "game")]
    pub(crate) fn copy_as_bgra(&self, bytes: &mut [u8], pitch: usize) {
        dispatch!(Level::new(), _ => for (from, to) in self.pixels.chunks(self.width).zip(bytes.chunks_mut(pitch)) {
            for (pixel, to) in from.iter().zip(to.as_chunks_mut().0) {
                *to = pixel.rotate_left(8).to_be_bytes();
            }
        });
    }

    /// Lays `top` over this picture with its top left corner at (x, y).
    pub(crate) fn draw(&mut self, top: &Self, x: i32, y: i32) {
        let rows = self.rows_under(top, x, y);
        dispatch!(Level::new(), simd => for (under, top) in rows {
            Lanes(simd).lay_over(top, under);
        });
    }

    /// Like [`Image::draw`], with each pixel of `top` as a square of some side.
    pub(crate) fn draw_enlarged(&mut self, top: &Self, x: i32, y: i32, factor: usize) {
        if factor == 1 {
            return self.draw(top, x, y);
        }
        let mut line = Self::filled(top.width * factor, 1, colour::CLEAR);
        for row in 0..top.height {
            line.pixels
                .chunks_mut(factor)
                .zip(top.row(row))
                .for_each(|(block, &it)| block.fill(it));
            (row * factor..(row + 1) * factor)
                .for_each(|down| self.draw(&line, x, y + down as i32));
        }
    }

    /// Like [`Image::draw`], but replaces the pixels.
    pub(crate) fn paste(&mut self, top: &Self, x: i32, y: i32) {
        self.rows_under(top, x, y).for_each(|(under, top)| under.copy_from_slice(top));
    }

    /// Row by row, what `top` covers from (x, y), and the part of `top` that covers it.
    #[inline(always)]
    fn rows_under<'a>(
        &'a mut self,
        top: &'a Self,
        x: i32,
        y: i32,
    ) -> impl Iterator<Item = (&'a mut [Rgba], &'a [Rgba])> {
        let area = top.bounds().moved(x, y).intersection(self.bounds());
        let rows = (area.top..area.bottom()).take_while(move |_| !area.is_empty());
        let lines = self.pixels.chunks_mut(self.width.max(1)).skip(area.top as usize);
        rows.zip(lines).map(
            #[inline(always)]
            move |(row, line)| {
                let source = &top.row((row - y) as usize)[(area.left - x) as usize..];
                (
                    &mut line[area.left as usize..area.right() as usize],
                    &source[..area.width as usize],
                )
            },
        )
    }

    /// Copies an area of `small` to the same area of this picture, which is `factor` times as large.
    pub(crate) fn paste_enlarged(&mut self, small: &Self, area: Rect, factor: usize) {
        let (left, right) = (area.left as usize, area.right() as usize);
        for y in area.top as usize..area.bottom() as usize {
            if factor == 1 {
                self.row_mut(y)[left..right].copy_from_slice(&small.row(y)[left..right]);
                continue;
            }
            let start = y * factor * self.width + left * factor;
            let line = start..start + (right - left) * factor;
            for (block, &pixel) in
                self.pixels[line.clone()].chunks_mut(factor).zip(&small.row(y)[left..right])
            {
                block.fill(pixel);
            }
            for repeat in 1..factor {
                self.pixels.copy_within(line.clone(), start + repeat * self.width);
            }
        }
    }
}
