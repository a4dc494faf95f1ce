//! What `locate` says of one screenshot.

use crate::engine::grid::Pose;
use crate::engine::keyword::keywords;
use crate::engine::pixels::{Image, Rect, colour};
use crate::qa::Comparison;
use serde::Serialize;
use std::fmt;

keywords! {
    pub enum Certainty("confidence") {
        /// The file carries its game.
        Recorded = "recorded",
        Sure = "sure",
        /// No other pose fits, but the view is not quite ours.
        Likely = "likely",
        /// Other poses look the same.
        Ambiguous = "ambiguous",
    }
}

#[derive(Serialize)]
pub struct LookAlike {
    pub pose: Pose,
    /// Of the viewport's edges, up to 1.
    pub similarity: f64,
}

/// The default is nowhere.
#[derive(Default, Serialize)]
pub struct Location {
    pub pose: Option<Pose>,
    pub confidence: Option<Certainty>,
    /// The best, and those that the shot cannot be told from.
    pub candidates: Vec<LookAlike>,
    /// Where the screen, or the viewport alone, is in the picture.
    pub area: Option<Rect>,
    /// From our frame, beyond the noise of the shot's format.
    pub difference: Option<Comparison>,
    /// Our frame, the shot lined up with it, and their difference.
    #[serde(skip)]
    pub pictures: Vec<Image>,
}

impl Location {
    pub fn side_by_side(&self) -> Option<Image> {
        let Rect { width, height, .. } = self.pictures.first()?.bounds();
        let mut sheet =
            Image::filled(width as usize * self.pictures.len(), height as usize, colour::BLACK);
        (0..).zip(&self.pictures).for_each(|(index, it)| sheet.paste(it, index * width, 0));
        Some(sheet)
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LISTED: usize = 5;
        let Self {
            pose: Some(pose),
            confidence: Some(confidence),
            difference: Some(difference),
            ..
        } = self
        else {
            return write!(f, "nowhere: it is not a picture of this dungeon");
        };
        write!(f, "{pose} ({confidence})")?;
        for (index, other) in self.candidates.iter().skip(1).take(LISTED).enumerate() {
            write!(f, "{} {}", if index == 0 { ", or" } else { " or" }, other.pose)?;
        }
        if let more @ 1.. = self.candidates.len().saturating_sub(1 + LISTED) {
            write!(f, " or {more} more")?;
        }
        write!(f, ". Beyond noise, {difference}")
    }
}
