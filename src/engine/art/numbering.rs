//! Which pictures are the frames of which series, as people and exporters number them.

use std::collections::BTreeMap;

/// A picture's path without `.png`, taken apart: `torch_on-02.relief` is frame 2 of `torch_on`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FrameName<'a> {
    pub series: &'a str,
    /// None for the picture that has the series' own name.
    pub number: Option<u32>,
    /// Whether the number follows a `-`, and not a `_`, a space or nothing.
    pub is_dashed: bool,
    pub is_relief: bool,
}

impl<'a> FrameName<'a> {
    /// Of an [`Art::key`](super::Art::key).
    pub fn of(key: &'a str) -> Self {
        let stem = key.strip_suffix(".png").unwrap_or(key);
        let (stem, is_relief) = stem.strip_suffix(".relief").map_or((stem, false), |it| (it, true));
        let front = stem.trim_end_matches(|c: char| c.is_ascii_digit());
        let series = front.strip_suffix(['-', '_', ' ']).unwrap_or(front);
        match stem[front.len()..].parse().ok().filter(|_| !series.ends_with('/')) {
            None => Self { series: stem, number: None, is_dashed: false, is_relief },
            number => Self { series, number, is_dashed: front.ends_with('-'), is_relief },
        }
    }

    /// The series that it belongs to or is the `_on` form of.
    pub fn family(self) -> &'a str {
        self.series.strip_suffix("_on").unwrap_or(self.series)
    }
}

/// The numbered pictures of a pack.
pub struct Numbering<'a> {
    /// Paths without `.png`, by their series, whether they are dashed, and their number.
    frames: BTreeMap<(&'a str, bool, u32), &'a str>,
}

impl<'a> Numbering<'a> {
    pub fn new(keys: impl Iterator<Item = &'a str>) -> Self {
        let mut frames = BTreeMap::new();
        for key in keys {
            if let FrameName { series, number: Some(number), is_dashed, is_relief: false } =
                FrameName::of(key)
            {
                let stem = key.strip_suffix(".png").unwrap_or(key);
                // `torch-2` comes before `torch-02`.
                let known: &mut &str = frames.entry((series, is_dashed, number)).or_insert(stem);
                *known = if stem.len() < known.len() { stem } else { known };
            }
        }
        Self { frames }
    }

    fn run(&self, series: &str, is_dashed: bool, first: u32) -> Vec<&'a str> {
        let frame = |number| self.frames.get(&(series, is_dashed, number)).copied();
        (first..=u32::MAX).map_while(frame).collect()
    }

    /// The frames that follow a picture which has the series' own name.
    pub fn later_frames(&self, series: &str) -> Vec<&'a str> {
        self.run(series, true, 2)
    }

    /// The frames that follow a picture, which may itself be numbered 0 or 1, by its key.
    pub fn frames_after(&self, key: &str) -> Vec<&'a str> {
        match FrameName::of(key) {
            FrameName { series, number: Some(first @ (0 | 1)), is_dashed: true, .. } => {
                self.run(series, true, first + 1)
            }
            _ => self.later_frames(key.strip_suffix(".png").unwrap_or(key)),
        }
    }

    /// The frames of a series that has no such picture, and so counts from 0 or 1.
    pub fn all_frames(&self, series: &str) -> Vec<&'a str> {
        let ways = [(true, 0), (true, 1), (false, 0), (false, 1)].into_iter();
        let mut runs = ways.map(|(is_dashed, first)| self.run(series, is_dashed, first));
        runs.find(|frames| !frames.is_empty()).unwrap_or_default()
    }
}
