//! A picture that knows where its rows start and end, so that drawing skips what is clear.

use crate::pixels::{Image, Rgba, colour};

pub struct Sprite {
    image: Image,
    /// For each row, its first drawn pixel and one past its last.
    extents: Vec<(u16, u16)>,
    /// Whether every pixel is clear or opaque.
    pub is_cut_out: bool,
}

impl Sprite {
    pub fn new(image: Image) -> Self {
        let drawn = |pixel: &Rgba| colour::alpha(*pixel) > 0;
        let extent = |y| {
            let row = image.row(y);
            let end = row.iter().rposition(drawn).map_or(0, |last| last + 1);
            (row.iter().position(drawn).unwrap_or(0) as u16, end as u16)
        };
        let is_cut_out = image.pixels().iter().all(|&pixel| colour::alpha(pixel) % 255 == 0);
        Self { extents: (0..image.height()).map(extent).collect(), is_cut_out, image }
    }

    /// The column at which a row's drawn pixels start, and those pixels.
    #[inline]
    pub fn row(&self, y: usize) -> (usize, &[Rgba]) {
        let (start, end) = self.extents[y];
        (start.into(), &self.image.row(y)[start.into()..end.into()])
    }
}
