//! Cropping, scaling, tinting and mirroring.

use crate::engine::pixels::{Image, Rect, colour};
use crate::engine::world::HexColour;

/// What is done to a picture before it is drawn.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Treatment {
    /// The left, top, width and height of what is kept.
    pub crop: Option<[i32; 4]>,
    /// The pixels that the picture has to one of the 320×200 screen, and those that the result has.
    pub scale: usize,
    pub detail: usize,
    pub tint: Option<HexColour>,
    pub is_mirrored: bool,
}

impl Treatment {
    pub const NONE: Self = Self { crop: None, scale: 1, detail: 1, tint: None, is_mirrored: false };

    /// The result, and its size on the 320×200 screen.
    pub fn apply(self, image: &Image) -> (Image, [usize; 2]) {
        let kept = self.crop.map(|[x, y, width, height]| {
            Rect::new(x, y, width, height).intersection(image.bounds())
        });
        let mut image = image.cropped(kept.filter(|it| !it.is_empty()).unwrap_or(image.bounds()));
        let size = [image.width(), image.height()]
            .map(|side| ((side + self.scale / 2) / self.scale).max(1));
        if self.detail < self.scale {
            image = image.averaged(size[0] * self.detail, size[1] * self.detail);
        }
        if self.is_mirrored {
            (0..image.height()).for_each(|y| image.row_mut(y).reverse());
        }
        let tinted = |pixel| self.tint.map_or(pixel, |tint| colour::multiplied(pixel, tint.0));
        (image.mapped(tinted), size)
    }
}
