//! Finds the game's screen in a picture, by the parts of it that seldom change.

use super::sampling::{Framing, Rgb, Squares, SummedPicture, distance, rgb_of};
use crate::engine::pixels::{Image, Rect};
use crate::engine::render::SCREEN;
use rayon::prelude::*;

/// The screen's width to its height: as it is drawn, and on a monitor of the time.
const SHAPES: [f64; 2] = [1.6, 4.0 / 3.0];
/// Each width that is tried is this much of the last.
const SHRINKING: f64 = 0.95;
/// The screen is looked for down to this many pixels, and to this share of the picture's width.
const NARROWEST: (f64, f64) = (160.0, 0.12);
const REFINED: usize = 6;
/// One square counts for no more than this, so that an item or a pointer costs little.
const MOST_DISTANCE: u32 = 60;

/// How the screen usually looks.
struct Template {
    squares: Squares,
    /// An index, the usual colour there, and its weight. The steadiest come first.
    marks: Vec<(usize, Rgb, f32)>,
}

impl Template {
    fn new(frames: &[Image], side: i32) -> Self {
        let squares = Squares { area: SCREEN, side };
        let all = Vec::from_iter(frames.iter().map(|frame| squares.of_frame(frame)));
        let marks = (0..all[0].len()).map(|at| {
            let mean = |of: &dyn Fn(Rgb) -> u32| {
                all.iter().map(|it| of(it[at])).sum::<u32>() / all.len() as u32
            };
            let usual = [0, 1, 2].map(|channel| mean(&|it| it[channel].into()) as u8);
            (at, usual, 1.0 / (mean(&|it| distance(it, usual)) + 3) as f32)
        });
        let mut marks = Vec::from_iter(marks);
        // Scattered, so that a wrong place shows within a few squares.
        marks.sort_by(|a, b| b.2.total_cmp(&a.2).then((a.0 * 389 % 1009).cmp(&(b.0 * 389 % 1009))));
        marks.truncate(marks.len() / 2);
        Self { squares, marks }
    }

    /// Stops once it is over `most`.
    fn cost(&self, colour_at: impl Fn(usize) -> Rgb, most: f32) -> f32 {
        let mut cost = 0.0;
        for &(at, usual, weight) in &self.marks {
            cost += weight * distance(colour_at(at), usual).min(MOST_DISTANCE) as f32;
            if cost > most {
                break;
            }
        }
        cost
    }

    /// The best place for a screen of one size.
    fn slide(&self, picture: &SummedPicture, size: [f64; 2]) -> Option<(f32, Framing)> {
        let [columns, rows] = self.squares.size();
        let pitch = [size[0] / columns as f64, size[1] / rows as f64];
        let counts = [0, 1].map(|it| (picture.size[it] as f64 / pitch[it]).round() as usize);
        let (spare_columns, spare_rows) =
            (counts[0].checked_sub(columns)?, counts[1].checked_sub(rows)?);
        let (means, mut best) = (picture.means([0.0; 2], pitch, counts), (f32::MAX, [0; 2]));
        let offsets =
            Vec::from_iter((0..columns * rows).map(|at| at / columns * counts[0] + at % columns));
        for (x, y) in (0..=spare_rows).flat_map(|y| (0..=spare_columns).map(move |x| (x, y))) {
            let under = &means[y * counts[0] + x..];
            let cost = self.cost(|at| under[offsets[at]], best.0);
            best = if cost < best.0 { (cost, [x, y]) } else { best };
        }
        let [left, top] = [0, 1].map(|it| best.1[it] as f64 * pitch[it]);
        Some((best.0, Framing([left, top, left + size[0], top + size[1]])))
    }
}

pub struct ScreenFinder {
    coarse: Template,
    fine: Template,
}

impl ScreenFinder {
    /// From some frames of the pack, of which there is at least one.
    pub fn new(frames: &[Image]) -> Self {
        Self { coarse: Template::new(frames, 8), fine: Template::new(frames, 4) }
    }

    /// `filled` are parts of the picture that the screen may fill, whatever their shapes.
    pub fn find(&self, picture: &SummedPicture, filled: &[Rect]) -> Option<Framing> {
        let [width, height] = picture.size.map(|side| side as f64);
        let sizes = SHAPES.iter().flat_map(|shape| {
            let widths =
                std::iter::successors(Some(width.min(height * shape)), |it| Some(it * SHRINKING));
            let widths = widths.take_while(|&it| it >= NARROWEST.0.max(width * NARROWEST.1));
            widths.map(move |width| [width, width / shape])
        });
        let mut found: Vec<_> = Vec::from_iter(sizes)
            .into_par_iter()
            .filter_map(|size| self.coarse.slide(picture, size))
            .collect();
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        let likely = found.into_iter().take(REFINED).map(|(_, framing)| framing);
        let starts =
            Vec::from_iter(filled.iter().map(|&it| Framing::fitting(SCREEN, it)).chain(likely));
        let cost = |framing| {
            let means = picture.under(framing, self.fine.squares);
            self.fine.cost(|at| means[at], f32::MAX).into()
        };
        let refined: Vec<_> =
            starts.into_par_iter().map(|it| it.refined([4.0, 0.5], cost)).collect();
        refined.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, framing)| framing)
    }
}

/// The picture without the bands of one colour at its edges.
pub fn without_borders(image: &Image) -> Rect {
    const NOISE: u32 = 30;
    let border = rgb_of(image.at(0, 0));
    let is_drawn = |x: usize, y: usize| distance(rgb_of(image.at(x, y)), border) > NOISE;
    let (columns, rows) = (0..image.width(), 0..image.height());
    let has_row =
        |&y: &usize| columns.clone().filter(|&x| is_drawn(x, y)).count() > image.width() / 16;
    let has_column =
        |&x: &usize| rows.clone().filter(|&y| is_drawn(x, y)).count() > image.height() / 16;
    let drawn = || {
        let (left, right) = (columns.clone().find(has_column)?, columns.clone().rfind(has_column)?);
        let (top, bottom) = (rows.clone().find(has_row)?, rows.clone().rfind(has_row)?);
        Some(Rect::new(
            left as i32,
            top as i32,
            (right + 1 - left) as i32,
            (bottom + 1 - top) as i32,
        ))
    };
    drawn().unwrap_or(image.bounds())
}
