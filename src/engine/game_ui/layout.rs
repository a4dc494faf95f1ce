//! Where the 320×200 screen goes in a window.

use crate::engine::pixels::Rect;
use crate::engine::render::{MOST_SCALE, SCREEN};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScreenLayout {
    /// In the window's own pixels.
    pub area: Rect,
}

impl ScreenLayout {
    /// The largest whole multiple that fits, in the middle. Tall pixels are 5:6, or as near as
    /// whole numbers get where those fit.
    pub fn new([width, height]: [i32; 2], has_tall_pixels: bool) -> Self {
        let rows = |across: i32| match across {
            _ if !has_tall_pixels => SCREEN.height * across,
            // Below this, no whole number is near.
            ..=2 => 240 * across,
            _ => match SCREEN.height * ((12 * across + 5) / 10) {
                whole if whole <= height => whole,
                whole => whole.min(240 * across),
            },
        };
        let across =
            (1..=width / SCREEN.width).rfind(|&across| rows(across) <= height).unwrap_or(1);
        Self { area: Rect::new(0, 0, width, height).centred(SCREEN.width * across, rows(across)) }
    }

    /// The largest scale that the screen can be drawn at and then enlarged evenly.
    pub fn full_scale(self) -> usize {
        let across = (self.area.width / SCREEN.width) as usize;
        (1..=across.min(MOST_SCALE)).rfind(|&scale| across.is_multiple_of(scale)).unwrap_or(1)
    }

    /// The screen's pixel under one of the window's.
    #[cfg(feature = "game")]
    pub fn on_screen(self, x: i32, y: i32) -> (i32, i32) {
        (
            ((x - self.area.left) * SCREEN.width).div_euclid(self.area.width),
            ((y - self.area.top) * SCREEN.height).div_euclid(self.area.height),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_screen_is_a_whole_multiple_in_the_middle() {
        assert_eq!(ScreenLayout::new([1000, 700], false).area, Rect::new(20, 50, 960, 600));
        assert_eq!(ScreenLayout::new([1920, 1200], true).area, Rect::new(160, 0, 1600, 1200));
        assert_eq!(ScreenLayout::new([640, 480], true).area, Rect::new(0, 0, 640, 480));
        assert_eq!(ScreenLayout::new([960, 768], true).area, Rect::new(0, 24, 960, 720));
        assert_eq!(ScreenLayout::new([7680, 4320], false).full_scale(), 7);
    }

    #[test]
    fn the_border_is_off_the_screen() {
        let layout = ScreenLayout::new([1000, 700], false);
        assert_eq!([layout.on_screen(19, 50), layout.on_screen(979, 649)], [(-1, 0), (319, 199)]);
    }
}
