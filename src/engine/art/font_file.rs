//! The letters that a pack's TrueType or OpenType files add to the bitmap font.

use ab_glyph::{Font as _, FontRef, FontVec, GlyphId, point};
use rustc_hash::FxHashMap;
use std::sync::{Arc, Mutex, PoisonError};

/// In pixels of the 320×200 screen: the side of a square letter, and how far down a line its
/// baseline is.
const EM: f32 = 10.0;
const BASELINE: f32 = 9.0;
/// No letter reaches further than this many squares, unless its file is damaged.
const MOST_EMS: f32 = 4.0;

/// A letter's pixels, from the top left of its place: x, y and how much is covered, up to 255.
type Raster = Arc<[(i32, i32, u32)]>;

#[derive(Default)]
pub struct FontFiles {
    faces: Vec<FontVec>,
    /// By character and scale.
    rasters: Mutex<FxHashMap<(char, i32), Raster>>,
}

pub fn check(bytes: &[u8]) -> anyhow::Result<()> {
    FontRef::try_from_slice(bytes)
        .map(drop)
        .map_err(|_| anyhow::anyhow!("it is damaged, or is not a TrueType or OpenType font"))
}

impl FontFiles {
    pub fn new<'a>(files: impl Iterator<Item = &'a [u8]>) -> Self {
        let faces = files.filter_map(|bytes| FontVec::try_from_vec(bytes.into()).ok());
        Self { faces: faces.collect(), ..Self::default() }
    }

    #[cfg(feature = "player")]
    pub fn is_empty(&self) -> bool {
        self.faces.is_empty()
    }

    /// With the pixels to one of the face's units.
    fn find(&self, character: char) -> Option<(&FontVec, GlyphId, f32)> {
        self.faces.iter().find_map(|face| {
            let id = Some(face.glyph_id(character)).filter(|id| id.0 != 0)?;
            Some((face, id, EM / face.units_per_em()?))
        })
    }

    /// None if no file has the character.
    pub fn advance(&self, character: char) -> Option<i32> {
        let (face, id, unit) = self.find(character)?;
        Some((face.h_advance_unscaled(id) * unit).min(MOST_EMS * EM).round() as i32)
    }

    pub fn raster(&self, character: char, scale: i32) -> Raster {
        let mut rasters = self.rasters.lock().unwrap_or_else(PoisonError::into_inner);
        let draw = || self.draw(character, scale as f32).unwrap_or_default().into();
        rasters.entry((character, scale)).or_insert_with(draw).clone()
    }

    fn draw(&self, character: char, scale: f32) -> Option<Vec<(i32, i32, u32)>> {
        let (face, id, unit) = self.find(character)?;
        let height = face.height_unscaled() * unit * scale;
        let outline =
            face.outline_glyph(id.with_scale_and_position(height, point(0.0, BASELINE * scale)))?;
        let (bounds, mut pixels) = (outline.px_bounds(), Vec::new());
        if bounds.width().max(bounds.height()) > MOST_EMS * EM * scale {
            return None;
        }
        // A stroke that is thinner than a pixel would be faint beside the bitmap letters.
        let gain = if scale < 2.0 { 400.0 } else { 290.0 };
        outline.draw(|x, y, cover| {
            pixels.push((
                bounds.min.x as i32 + x as i32,
                bounds.min.y as i32 + y as i32,
                (cover * gain).min(255.0) as u32,
            ));
        });
        pixels.retain(|&(.., cover)| cover > 0);
        Some(pixels)
    }
}
