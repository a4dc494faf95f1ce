//! Two pictures, pixel by pixel.

use super::regions::Regions;
use crate::engine::formats::png;
use crate::engine::grid::Pose;
use crate::engine::keyword::counted;
use crate::engine::pixels::{Image, Rect, Rgba, colour};
use serde::Serialize;
use std::fmt;

/// What may differ. The default is nothing.
#[derive(Clone, Debug, Default)]
pub struct Leeway {
    /// In any one channel.
    pub tolerance: u8,
    pub pixels: u64,
    /// In the expected picture's pixels.
    pub ignored: Vec<Rect>,
}

/// Reads `LEFT,TOP,WIDTH,HEIGHT`.
pub fn parse_area(text: &str) -> Result<Rect, String> {
    let numbers: Vec<_> = text.split(',').map(|part| part.trim().parse::<u16>()).collect();
    match numbers[..] {
        [Ok(left), Ok(top), Ok(width @ 1..), Ok(height @ 1..)] => {
            Ok(Rect::new(left.into(), top.into(), width.into(), height.into()))
        }
        _ => {
            Err(format!("'{text}' is not an area: write LEFT,TOP,WIDTH,HEIGHT, as in 0,33,224,136"))
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, serde::Deserialize)]
pub struct Comparison {
    pub matches: bool,
    /// With those that only one of the pictures has.
    pub different_pixels: u64,
    /// In any channel of any pixel that is not ignored.
    pub largest_difference: u8,
    /// The largest first.
    pub regions: Vec<Rect>,
    pub region_count: usize,
    pub expected_size: [usize; 2],
    pub actual_size: [usize; 2],
    /// How many times the actual picture was enlarged, if it was compared at the expected size.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub enlargement: Option<usize>,
    /// How many times the expected picture is an enlargement, if the actual one was enlarged to match.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reduction: Option<usize>,
    /// Whether every pixel that differs is wholly transparent in both pictures.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub only_invisible: bool,
}

/// The difference picture: one index into [`palette`] for each pixel.
pub struct Difference {
    size: [usize; 2],
    marks: Vec<u8>,
}

/// Marks below this are the expected picture in shades of grey.
const GREYS: u8 = 16;
const CHANGED: u8 = GREYS;
const TOLERATED: u8 = GREYS + 1;
const IGNORED: u8 = GREYS + 2;
const UNPAIRED: u8 = GREYS + 3;
const OUTSIDE: u8 = GREYS + 4;
const MOST_REGIONS: usize = 32;

fn palette() -> Vec<Rgba> {
    let greys = (0..GREYS).map(|step| 24 + 9 * step).map(|grey| colour::rgb(grey, grey, grey));
    let marks = [(255, 40, 40), (240, 200, 40), (40, 70, 130), (255, 0, 255)];
    greys.chain(marks.map(|(r, g, b)| colour::rgb(r, g, b))).chain([colour::CLEAR]).collect()
}

impl Difference {
    pub fn changes_in(&self, area: Rect) -> impl Iterator<Item = (i32, i32)> {
        let [width, height] = self.size.map(|side| side as i32);
        let points = area.intersection(Rect::new(0, 0, width, height)).points();
        points.filter(move |(x, y)| self.marks[(y * width + x) as usize] == CHANGED)
    }

    pub fn picture(&self) -> Image {
        let colours = palette();
        let pixels = self.marks.iter().map(|&mark| colours[usize::from(mark)]).collect();
        Image::from_pixels(self.size[0], self.size[1], pixels)
    }

    pub fn encode(&self, pose: Option<Pose>) -> anyhow::Result<Vec<u8>> {
        png::encode_indexed(self.size, &palette(), &self.marks, pose)
    }
}

impl Comparison {
    pub fn identical(size: [usize; 2]) -> Self {
        Self { matches: true, expected_size: size, actual_size: size, ..Self::default() }
    }
}

fn size_of(image: &Image) -> [usize; 2] {
    [image.width(), image.height()]
}

pub fn compare(expected: &Image, actual: &Image, leeway: &Leeway) -> (Comparison, Difference) {
    let mut found = Comparison::identical(size_of(expected));
    found.actual_size = size_of(actual);
    found.enlargement = enlargement(expected, actual);
    found.reduction = enlargement(actual, expected);
    let factor = found.enlargement.or(found.reduction);
    let resized = factor.map(|_| actual.resampled(expected.width(), expected.height()));
    let actual = resized.as_ref().unwrap_or(actual);

    let size = [expected.width().max(actual.width()), expected.height().max(actual.height())];
    let mut marks = vec![OUTSIDE; size[0] * size[1]];
    let mut distances = Vec::with_capacity(size[0]);
    let mut regions = Regions::new(size);
    for (y, marks) in marks.chunks_mut(size[0]).enumerate() {
        let [old, new] = [expected, actual].map(|image| match y < image.height() {
            true => image.row(y),
            false => &[],
        });
        marks[..old.len().max(new.len())].fill(UNPAIRED);
        let paired = &mut marks[..old.len().min(new.len())];
        paired.iter_mut().zip(old).for_each(|(mark, &pixel)| *mark = grey(pixel));
        distances.clear();
        if old != new {
            distances.extend(old.iter().zip(new).map(|(&old, &new)| distance(old, new)));
        }
        for area in &leeway.ignored {
            let span = area.intersection(Rect::new(0, y as i32, size[0] as i32, 1));
            if !span.is_empty() {
                let columns = span.left as usize..span.right() as usize;
                distances.iter_mut().take(columns.end).skip(columns.start).for_each(|d| *d = 0);
                marks[columns].fill(IGNORED);
            }
        }
        if old == new {
            continue;
        }
        for (mark, &distance) in marks.iter_mut().zip(&distances) {
            let differing = if distance > leeway.tolerance { CHANGED } else { TOLERATED };
            *mark = if distance == 0 { *mark } else { differing };
        }
        found.largest_difference =
            distances.iter().copied().fold(found.largest_difference, u8::max);
        found.different_pixels +=
            regions.add_row(y, marks, |mark| mark == CHANGED || mark == UNPAIRED);
    }
    found.regions = regions.into_rects();
    found.region_count = found.regions.len();
    found.regions.truncate(MOST_REGIONS);
    found.matches = size_of(expected) == size_of(actual) && found.different_pixels <= leeway.pixels;
    let mut pairs = expected.pixels().iter().zip(actual.pixels()).zip(&marks);
    found.only_invisible = found.different_pixels > 0
        && size_of(expected) == size_of(actual)
        && pairs.all(|((&old, &new), &mark)| mark != CHANGED || colour::alpha(old | new) == 0);
    (found, Difference { size, marks })
}

/// The largest difference in any channel.
#[inline]
fn distance(old: Rgba, new: Rgba) -> u8 {
    let channel = |shift: u32| ((old >> shift) as u8).abs_diff((new >> shift) as u8);
    channel(0).max(channel(8)).max(channel(16).max(channel(24)))
}

#[inline]
fn grey(pixel: Rgba) -> u8 {
    (((pixel & 255) + (pixel >> 7 & 510) + (pixel >> 16 & 255)) >> 6) as u8
}

/// N, if `large` is N times the size of `small` and each of its N by N blocks is one colour.
fn enlargement(small: &Image, large: &Image) -> Option<usize> {
    let factor = large.width() / small.width();
    let is_blocky = || {
        (0..large.height()).all(|y| match y % factor {
            0 => large.row(y).chunks(factor).all(|block| block.iter().all(|&p| p == block[0])),
            _ => large.row(y) == large.row(y - 1),
        })
    };
    (factor > 1 && size_of(large) == size_of(small).map(|side| side * factor) && is_blocky())
        .then_some(factor)
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LISTED: usize = 3;
        let [expected, actual] = [self.expected_size, self.actual_size]
            .map(|[width, height]| format!("{width}x{height}"));
        match self.enlargement.or(self.reduction) {
            Some(factor) => write!(f, "a {factor}x enlargement, compared at {expected}: ")?,
            None if expected != actual => write!(f, "the size is {actual}, not {expected}: ")?,
            None => {}
        }
        match self.different_pixels {
            0 => write!(f, "no pixels differ")?,
            1 => write!(f, "1 pixel differs")?,
            count => write!(f, "{count} pixels differ")?,
        }
        if self.matches && self.different_pixels > 0 {
            write!(f, ", which is allowed")?;
        }
        if self.only_invisible {
            write!(f, "; only invisible pixels differ, under an alpha of 0")?;
        } else if self.largest_difference > 0 {
            write!(f, "; the largest channel difference is {}", self.largest_difference)?;
        }
        for (index, Rect { left, top, width, height }) in
            self.regions.iter().take(LISTED).enumerate()
        {
            let lead = if index == 0 { "; in" } else { "," };
            write!(f, "{lead} {width}x{height} at {left},{top}")?;
        }
        match self.region_count.saturating_sub(LISTED) {
            0 => Ok(()),
            more => write!(f, " and {}", counted(more, "more region")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    fn pictures() -> impl Strategy<Value = Image> {
        let pixel = prop_oneof![9 => Just(0x8040_2010), 1 => Just(0x8040_2013), 1 => any::<u32>()];
        (18..21usize, 18..20usize, prop::collection::vec(pixel, 400)).prop_map(
            |(width, height, pixels)| Image::from_fn(width, height, |x, y| pixels[y * 20 + x]),
        )
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), ..Default::default() })]

        #[test]
        fn the_count_and_the_regions_are_those_of_a_plain_loop(
            expected in pictures(),
            actual in pictures(),
            tolerance in 0..6u8,
            (left, top, width, height) in (-5..25, -5..25, 0..25, 0..25),
        ) {
            let ignored = Rect::new(left, top, width, height);
            let bytes = |image: &Image, x, y| {
                image.bounds().contains(x, y).then(|| image.at(x as usize, y as usize).to_le_bytes())
            };
            let differs = |&(x, y): &(i32, i32)| match (bytes(&expected, x, y), bytes(&actual, x, y)) {
                _ if ignored.contains(x, y) => false,
                (Some(old), Some(new)) => (0..4).any(|i| old[i].abs_diff(new[i]) > tolerance),
                (old, new) => old != new,
            };
            let points: Vec<_> = Rect::new(0, 0, 20, 20).points().filter(differs).collect();
            let leeway = Leeway { tolerance, pixels: 0, ignored: vec![ignored] };
            let (found, _) = compare(&expected, &actual, &leeway);
            prop_assert_eq!(found.different_pixels, points.len() as u64);
            for (x, y) in points {
                prop_assert!(found.regions.iter().any(|region| region.contains(x, y)));
            }
        }
    }
}
