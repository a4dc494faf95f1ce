//! A picture made ready for perspective: mip levels, each shaded once for every brightness used.

use super::lanes::Lanes;
use super::relief_index::ReliefIndex;
use super::{Image, Rgba, Shade, colour, lanes, nearest};
use fearless_simd::{Level, dispatch};
use std::ops::Range;
use std::sync::OnceLock;

/// A column of a texture. Any byte indexes it, so reading needs no bounds check.
pub type Texels = [Rgba; Texture::LONGEST_SIDE + lanes::PADDING];

/// The order of a texture's texels. Each suits reading in one direction.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TexelOrder {
    Columns,
    Rows,
    /// Rows of 4×4 blocks, each a cache line, for reading at a slant.
    Blocks,
}

pub struct Texture {
    mips: Vec<Mip>,
    opaque: bool,
    /// Its texels, in multiples of the most that one pixel may cover.
    crowding: f64,
}

/// The texture at one size.
pub struct Mip {
    pub width: usize,
    pub height: usize,
    texels: Vec<Rgba>,
    shaded: Shadings,
    /// By hue, once a coloured light has fallen on it.
    coloured: OnceLock<Box<[OnceLock<Shadings>; Shade::HUES]>>,
    relief: OnceLock<ReliefIndex>,
}

type Shadings = Box<[OnceLock<Box<[Rgba]>>; Shade::COUNT]>;

fn empty_cells<T, const N: usize>() -> Box<[OnceLock<T>; N]> {
    Box::new([const { OnceLock::new() }; N])
}

impl Texture {
    /// Larger pictures are shrunk to this, which bounds the memory that shading takes and lets a
    /// byte index a column.
    pub const LONGEST_SIDE: usize = 256;

    /// By columns, as walls read it.
    pub fn new(image: &Image) -> Self {
        let fit = |side: usize| side.clamp(1, Self::LONGEST_SIDE);
        Self::sized(image, fit(image.width()), fit(image.height()), TexelOrder::Columns)
    }

    /// Square with a side that is a power of two, so that the ground is indexed by shifts.
    pub fn square(image: &Image, order: TexelOrder) -> Self {
        let side =
            image.width().max(image.height()).next_power_of_two().clamp(4, Self::LONGEST_SIDE);
        Self::sized(image, side, side, order)
    }

    fn sized(image: &Image, width: usize, height: usize, order: TexelOrder) -> Self {
        let same_size = (width, height) == (image.width(), image.height());
        let mut level = if same_size { image.clone() } else { image.averaged(width, height) };
        let opaque = level.pixels().iter().all(|&pixel| colour::alpha(pixel) == 255);
        let mut mips = vec![Mip::new(&level, order)];
        while level.width().min(level.height()) >= 16 {
            level = level.averaged(level.width() / 2, level.height() / 2);
            mips.push(Mip::new(&level, order));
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
    fn new(image: &Image, order: TexelOrder) -> Self {
        let (width, height) = (image.width(), image.height());
        let mut texels = vec![0; width * height];
        for y in 0..height {
            let (start, step) = match order {
                TexelOrder::Columns => (y, height),
                TexelOrder::Rows => (y * width, 1),
                TexelOrder::Blocks => (y / 4 * 4 * width + y % 4, 4),
            };
            for (x, &pixel) in image.row(y).iter().enumerate() {
                texels[start + x * step] = pixel;
            }
        }
        Self {
            width,
            height,
            texels,
            shaded: empty_cells(),
            coloured: OnceLock::new(),
            relief: OnceLock::new(),
        }
    }

    /// All texels, followed by enough padding for [`Mip::column`].
    #[inline]
    pub fn shaded(&self, shade: Shade) -> &[Rgba] {
        let shadings = if shade.hue() == 0 { &self.shaded } else { self.in_hue(shade) };
        shadings[shade.index()].get_or_init(|| self.darkened(shade))
    }

    #[inline(never)]
    fn in_hue(&self, shade: Shade) -> &Shadings {
        self.coloured.get_or_init(empty_cells)[shade.hue()].get_or_init(empty_cells)
    }

    #[cold]
    fn darkened(&self, shade: Shade) -> Box<[Rgba]> {
        let mut texels = [&self.texels[..], &[colour::CLEAR; size_of::<Texels>() / 4]].concat();
        let (drawn, [red, green, blue]) = (self.texels.len(), shade.gains());
        dispatch!(Level::new(), simd => Lanes(simd).amplify(&mut texels, drawn, [red, green, blue, 1 << 16]));
        texels.into()
    }

    #[inline]
    fn column_index(&self, u: f64) -> usize {
        (nearest(u * f64::from(self.width as i32) - 0.5).max(0) as usize).min(self.width - 1)
    }

    /// The column at `u`, from 0 to 1.
    #[inline]
    pub fn column(&self, shade: Shade, u: f64) -> &Texels {
        let texels = &self.shaded(shade)[self.column_index(u) * self.height..];
        texels.first_chunk().expect("shaded texels are padded")
    }

    /// Of a relief's column, at least the rows that have something between two distances from the wall.
    pub fn raised_rows(&self, u: f64, distances: [u8; 2]) -> Range<u32> {
        let index = self.relief.get_or_init(|| ReliefIndex::new(&self.texels, self.height));
        index.rows(self.column_index(u), distances)
    }
}
