//! A picture made ready for perspective: mip levels, each shaded once for every brightness used.

use super::{Image, Rgba, Shade, colour, lanes, nearest};
use std::sync::OnceLock;

/// A column of a texture. Any byte indexes it, so reading needs no bounds check.
pub type Texels = [Rgba; Texture::LONGEST_SIDE + lanes::PADDING];

pub struct Texture {
    mips: Vec<Mip>,
    opaque: bool,
    /// Its texels, in multiples of the most that one pixel may cover.
    crowding: f64,
}

/// The texture at one size. Texels go column by column, as walls read them.
pub struct Mip {
    pub width: usize,
    pub height: usize,
    texels: Vec<Rgba>,
    shaded: Box<[OnceLock<Box<[Rgba]>>; Shade::COUNT]>,
}

impl Texture {
    /// Larger pictures are shrunk to this, which bounds the memory that shading takes and lets a
    /// byte index a column.
    pub const LONGEST_SIDE: usize = 256;

    pub fn new(image: &Image) -> Self {
        let fit = |side: usize| side.clamp(1, Self::LONGEST_SIDE);
        Self::sized(image, fit(image.width()), fit(image.height()))
    }

    /// Square with a side that is a power of two, so that the ground wraps with a mask.
    pub fn square(image: &Image) -> Self {
        let side = image.width().max(image.height()).next_power_of_two().min(Self::LONGEST_SIDE);
        Self::sized(image, side, side)
    }

    fn sized(image: &Image, width: usize, height: usize) -> Self {
        let same_size = (width, height) == (image.width(), image.height());
        let mut level = if same_size { image.clone() } else { image.averaged(width, height) };
        let opaque = level.pixels().iter().all(|&pixel| colour::alpha(pixel) == 255);
        let mut mips = vec![Mip::new(&level)];
        while level.width().min(level.height()) >= 16 {
            level = level.averaged(level.width() / 2, level.height() / 2);
            mips.push(Mip::new(&level));
        }
        // Up to 1.7 texels a pixel each way keeps joints sharp without shimmer.
        Self { mips, opaque, crowding: (width * height) as f64 / 3.0 }
    }

    pub fn is_opaque(&self) -> bool {
        self.opaque
    }

    /// The level to use where one pixel covers `footprint` of the whole texture's area.
    #[inline]
    pub fn mip(&self, footprint: f64) -> &Mip {
        // Each level has a quarter of the texels, so the level is half a binary exponent.
        let exponent = ((footprint * self.crowding).to_bits() >> 52) as usize;
        &self.mips[(exponent.saturating_sub(1023 - 2) / 2).min(self.mips.len() - 1)]
    }
}

impl Mip {
    fn new(image: &Image) -> Self {
        let (width, height) = (image.width(), image.height());
        let texels = image.transposed().pixels().to_vec();
        Self { width, height, texels, shaded: Box::new([const { OnceLock::new() }; Shade::COUNT]) }
    }

    /// All texels, followed by enough padding for [`Mip::column`].
    #[inline]
    pub fn shaded(&self, shade: Shade) -> &[Rgba] {
        self.shaded[shade.index()].get_or_init(|| {
            let filter = shade.filter();
            let padding = std::iter::repeat_n(colour::CLEAR, size_of::<Texels>() / 4);
            self.texels.iter().map(|&texel| filter(texel)).chain(padding).collect()
        })
    }

    /// The column at `u`, from 0 to 1.
    #[inline]
    pub fn column(&self, shade: Shade, u: f64) -> &Texels {
        let x =
            (nearest(u * f64::from(self.width as i32) - 0.5).max(0) as usize).min(self.width - 1);
        self.shaded(shade)[x * self.height..].first_chunk().expect("shaded texels are padded")
    }
}
