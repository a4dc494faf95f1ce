//! The frames that have references, and the hashes that stand for their pixels.

use super::clip::ClipSheet;
use super::scenes::SceneDefinition;
use crate::engine::grid::Pose;
use crate::engine::keyword::Keyword;
use crate::engine::pixels::{Image, Rect, Rgba, colour};
use crate::engine::render::{HudLayout, Marks, ScreenShape, Surface};
use xxhash_rust::xxh3::xxh3_64;

#[derive(Clone, Copy)]
pub enum TestFrame<'a> {
    Scene(&'a SceneDefinition),
    /// One of the sweep: a new game at tick 0.
    Pose(Pose),
}

impl TestFrame<'_> {
    pub fn name(self) -> String {
        match self {
            Self::Scene(scene) => scene.name.clone(),
            Self::Pose(pose) => pose.to_string(),
        }
    }

    pub fn clip(self) -> Option<ClipSheet> {
        match self {
            Self::Scene(scene) => scene.clip,
            Self::Pose(_) => None,
        }
    }

    pub fn has_expectations(self) -> bool {
        matches!(self, Self::Scene(scene) if scene.has_expectations())
    }

    /// What is left out of its comparison, in its own pixels.
    pub fn mask(&self) -> &[Rect] {
        match self {
            Self::Scene(scene) => &scene.mask,
            Self::Pose(_) => &[],
        }
    }

    /// Of a picture of this frame, without what it masks.
    pub fn hash(self, image: &Image) -> u64 {
        if self.mask().is_empty() {
            return hash(image.pixels());
        }
        let mut masked = image.clone();
        self.mask().iter().for_each(|&area| masked.fill(area, colour::BLACK));
        hash(masked.pixels())
    }
}

/// XXH3 of the RGBA bytes.
pub fn hash(pixels: &[Rgba]) -> u64 {
    if cfg!(target_endian = "little") {
        return xxh3_64(bytemuck::cast_slice(pixels));
    }
    xxh3_64(&pixels.iter().flat_map(|pixel| pixel.to_le_bytes()).collect::<Vec<_>>())
}

/// The kinds of surface: those of the viewport in the order of [`Surface`], then the screen's.
pub const PARTS: [&str; 8] =
    ["walls", "ground", "ceiling", "doors", "ornaments", "objects", "ground-view", "hud"];
const GROUND_VIEW_PART: usize = Surface::ALL.len();
const HUD_PART: usize = GROUND_VIEW_PART + 1;
const _: () = assert!(PARTS.len() == HUD_PART + 1, "a new surface needs a new format version");

/// A hash of a whole frame, and a short one for each of [`PARTS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FrameHashes {
    pub whole: u64,
    pub parts: [u32; PARTS.len()],
}

impl FrameHashes {
    pub fn new(image: &Image, marks: &Marks, shape: ScreenShape) -> Self {
        let (layout, view) = (HudLayout::of(shape), shape.lens().area);
        let [ground_view, belongings] =
            [layout.ground_view, layout.belongings].map(|it| shape.pixels_of(it));
        let words =
            shape.pixels_of(layout.title_row.union(layout.message).union(layout.compass).grown(1));
        let mut sums = [0u64; PARTS.len()];
        for y in 0..image.height() {
            for (x, &pixel) in image.row(y).iter().enumerate() {
                let is_in = |area: Rect| area.contains(x as i32, y as i32);
                let part = if is_in(ground_view) {
                    GROUND_VIEW_PART
                } else if is_in(view) && !is_in(words) && !is_in(belongings) {
                    marks.at(x, y - view.top as usize).surface as usize
                } else {
                    HUD_PART
                };
                let placed = (y as u64) << 48 | (x as u64) << 32 | u64::from(pixel);
                sums[part] = sums[part].wrapping_add(scramble(placed));
            }
        }
        Self { whole: hash(image.pixels()), parts: sums.map(|sum| (sum >> 32) as u32) }
    }

    /// With the parts of a later frame of a clip taken in.
    pub fn followed_by(self, next: &Self) -> Self {
        let joined = |part: usize| u64::from(self.parts[part]) << 32 | u64::from(next.parts[part]);
        Self { parts: std::array::from_fn(|part| (scramble(joined(part)) >> 32) as u32), ..self }
    }

    /// For each of [`PARTS`], whether it differs.
    pub fn differences(&self, other: &Self) -> [bool; PARTS.len()] {
        std::array::from_fn(|part| self.parts[part] != other.parts[part])
    }
}

/// The first two rounds of SplitMix64's finisher, after which every bit bears on the upper half.
#[inline]
fn scramble(value: u64) -> u64 {
    let value = (value ^ value >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    (value ^ value >> 27).wrapping_mul(0x94D0_49BB_1331_11EB)
}
