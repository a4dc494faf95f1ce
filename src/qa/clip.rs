//! A scene over a range of ticks. Its picture is a sheet of frames, in reading order.

use crate::engine::limits;
use crate::engine::pixels::{Image, Rect, colour};
use crate::engine::render::ScreenShape;
use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// At scale 1. A larger scale has fewer.
const MOST_FRAMES: usize = 240;
const MOST_COLUMNS: usize = 8;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ClipSheet {
    pub frames: usize,
    columns: usize,
    first_tick: u32,
    /// In ticks.
    pub every: u32,
    frame_size: [usize; 2],
}

/// A clip that fails, with the indexes of the frames that differ.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ChangedClip {
    #[serde(flatten)]
    pub clip: ClipSheet,
    pub changed: Vec<usize>,
}

impl ClipSheet {
    pub fn new(ticks: RangeInclusive<u32>, every: u32, shape: ScreenShape) -> Result<Self> {
        let (first_tick, last) = ticks.into_inner();
        ensure!(last <= limits::TICKS, "`until` is over the limit of {}", limits::TICKS);
        ensure!(last > first_tick, "`until` must be later than `tick`");
        ensure!(
            (1..=last - first_tick).contains(&every),
            "`every` must be from 1 to {}",
            last - first_tick
        );
        let (frames, most) =
            (((last - first_tick) / every) as usize + 1, MOST_FRAMES / shape.screenfuls());
        ensure!(
            frames <= most,
            "it has {frames} frames, over the limit of {most} at {shape}: raise `every`, or lower the scale"
        );
        let frame_size = shape.size();
        let columns =
            frames.min(MOST_COLUMNS).min(limits::SCREENSHOT_SIDE as usize / frame_size[0]);
        Ok(Self { frames, columns, first_tick, every, frame_size })
    }

    /// Where each frame is on the sheet.
    pub fn tiles(self) -> impl Iterator<Item = Rect> {
        let [width, height] = self.frame_size.map(|side| side as i32);
        (0..self.frames).map(move |index| {
            let (column, row) = ((index % self.columns) as i32, (index / self.columns) as i32);
            Rect::new(column * width, row * height, width, height)
        })
    }

    pub fn blank_sheet(self) -> Image {
        let [width, height] = self.frame_size;
        Image::filled(
            width * self.columns,
            height * self.frames.div_ceil(self.columns),
            colour::BLACK,
        )
    }
}

impl ChangedClip {
    pub fn describe(&self) -> Option<String> {
        let tick = |index: &usize| self.clip.first_tick + *index as u32 * self.clip.every;
        let (first, last) = (tick(self.changed.first()?), tick(self.changed.last()?));
        let (count, all) = (self.changed.len(), self.clip.frames);
        Some(format!("it differs in {count} of {all} frames, from tick {first} to tick {last}"))
    }
}
