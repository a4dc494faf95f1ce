//! The scanline stretch that tilts a top-down picture.

use crate::engine::pixels::{Image, Rgba};

/// What one output row shows: a span of one source row, stretched to the full width.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Scanline {
    row: usize,
    start: usize,
    width: usize,
}

pub struct Stretch {
    width: usize,
    spans: Vec<Scanline>,
}

impl Stretch {
    /// The constants are those for 320 by 240, scaled.
    pub fn new(width: usize, height: usize) -> Self {
        let span = |r: usize| Scanline {
            row: ((r + 1) * (3 * height - r) / (2 * height)).min(height - 1),
            start: 3 * r * width / (16 * height),
            width: width - 3 * r * width / (8 * height),
        };
        Self { width, spans: (0..height).map(span).collect() }
    }

    /// `flat_row` gives a row of the picture, of the size that the stretch was made for, by column.
    pub fn apply<Row: Fn(usize) -> Rgba>(&self, flat_row: impl Fn(usize) -> Row) -> Image {
        let mut image = Image::filled(self.width, self.spans.len(), 0);
        for (y, span) in self.spans.iter().enumerate() {
            // With this many bits, the product gives `column * span.width / self.width` exactly.
            let (flat, step) =
                (flat_row(span.row), ((span.width as u64) << 32).div_ceil(self.width as u64));
            for (column, pixel) in (0..).zip(image.row_mut(y)) {
                *pixel = flat(span.start + ((column * step) >> 32) as usize);
            }
        }
        image
    }

    /// How many times its size an output row shows things.
    pub fn enlargement(&self, row: usize) -> f64 {
        self.width as f64 / self.spans[row].width as f64
    }

    /// Where something that stands on a source pixel is drawn, and how much it is enlarged.
    pub fn place(&self, x: i32, y: i32) -> Option<(i32, i32, f64)> {
        let source_row = usize::try_from(y).ok()?;
        let row = self.spans.partition_point(|span| span.row < source_row);
        let span = self.spans.get(row)?;
        let column = ((x - span.start as i32) * self.width as i32).div_euclid(span.width as i32);
        Some((column, row as i32, self.enlargement(row)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_for_320_by_240() {
        let spans = Stretch::new(320, 240).spans;
        let rows: Vec<_> = spans.iter().map(|span| span.row).collect();
        assert_eq!(rows[..6], [1, 2, 4, 5, 7, 8]);
        assert_eq!(rows[236..], [238, 239, 239, 239]);
        for (r, span) in spans.iter().enumerate() {
            assert_eq!((span.start, span.width), (r / 4, 320 - r / 2));
        }
    }

    #[test]
    fn each_output_pixel_comes_from_its_span() {
        let tilted = Stretch::new(320, 240).apply(|y| move |x| (y * 1000 + x) as u32);
        // Row 100 shows source row 101 * 620 / 480, from column 25 and 270 wide.
        assert_eq!([0, 160, 319].map(|x| tilted.at(x, 100)), [130_025, 130_160, 130_294]);
    }

    #[test]
    fn an_upright_thing_stands_on_the_first_row_that_reaches_it() {
        let stretch = Stretch::new(320, 240);
        assert_eq!(stretch.place(160, 3).map(|(_, row, _)| row), Some(2));
        assert_eq!(stretch.place(160, 130), Some((160, 100, 320.0 / 270.0)));
        assert_eq!([stretch.place(0, -1), stretch.place(0, 240)], [None, None]);
    }

    #[test]
    fn any_size_stays_inside_its_picture() {
        for (width, height) in [(1, 1), (1, 50), (50, 1), (3, 7), (88, 88)] {
            let flat = &Image::filled(width, height, 7);
            assert_eq!(&Stretch::new(width, height).apply(|y| move |x| flat.at(x, y)), flat);
        }
    }
}
