//! Where the screen goes in a window, and at what size it is drawn.

use super::Options;
use crate::engine::pixels::Rect;
use crate::engine::render::{MOST_SCALE, SCREEN, ScreenShape};

/// Unless high resolution is on, a full view with more pixels than this is drawn smaller and then
/// enlarged. A browser has only one thread.
const MOST_PIXELS: i32 = if cfg!(target_family = "wasm") { 1280 * 800 } else { 1920 * 1200 };

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScreenLayout {
    /// In the window's own pixels.
    pub area: Rect,
    pub shape: ScreenShape,
}

impl ScreenLayout {
    /// `has_fine_font` if text would be lost at the classic screen's own resolution.
    pub fn of(window: [i32; 2], options: &Options, has_fine_font: bool) -> Self {
        let full =
            || Self::full(window, if options.high_resolution { i32::MAX } else { MOST_PIXELS });
        options.full_view.then(full).flatten().unwrap_or_else(|| {
            let layout = Self::classic(window, options.tall_pixels);
            let is_fine = options.high_resolution || has_fine_font;
            Self {
                shape: ScreenShape::Classic(if is_fine { layout.full_scale() } else { 1 }),
                ..layout
            }
        })
    }

    /// None in a window that is smaller than the classic screen. It may jut out by a few pixels.
    fn full([width, height]: [i32; 2], most_pixels: i32) -> Option<Self> {
        let mut layouts = (1..=MOST_SCALE as i32).filter_map(|factor| {
            let size = [width, height].map(|side| (side + factor - 1) / factor);
            let shape = ScreenShape::Full(size.map(|side| side as usize));
            let area = Rect::new(0, 0, size[0] * factor, size[1] * factor);
            (shape.is_allowed() && size[0] * size[1] <= most_pixels).then_some(Self { area, shape })
        });
        let finest = layouts.next()?;
        // On an upright phone, that one is just too narrow for text of twice the size.
        let has_tiny_text = finest.shape.scale() == 1;
        Some(layouts.next_back().filter(|_| has_tiny_text).unwrap_or(finest))
    }

    /// The largest whole multiple that fits, in the middle. Tall pixels are 5:6, or as near as
    /// whole numbers get where those fit.
    pub fn classic([width, height]: [i32; 2], has_tall_pixels: bool) -> Self {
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
        let area = Rect::new(0, 0, width, height).centred(SCREEN.width * across, rows(across));
        Self { area, shape: ScreenShape::Classic(1) }
    }

    /// The largest scale that the screen can be drawn at and then enlarged evenly.
    fn full_scale(self) -> usize {
        let across = (self.area.width / SCREEN.width) as usize;
        (1..=across.min(MOST_SCALE)).rfind(|&scale| across.is_multiple_of(scale)).unwrap_or(1)
    }

    /// The screen's point under one of the window's pixels.
    pub fn on_screen(self, x: i32, y: i32) -> (i32, i32) {
        let [width, height] = self.shape.size().map(|side| side as i32);
        self.shape.point_at([
            ((x - self.area.left) * width).div_euclid(self.area.width),
            ((y - self.area.top) * height).div_euclid(self.area.height),
        ])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_screen_is_a_whole_multiple_in_the_middle() {
        assert_eq!(ScreenLayout::classic([1000, 700], false).area, Rect::new(20, 50, 960, 600));
        assert_eq!(ScreenLayout::classic([1920, 1200], true).area, Rect::new(160, 0, 1600, 1200));
        assert_eq!(ScreenLayout::classic([640, 480], true).area, Rect::new(0, 0, 640, 480));
        assert_eq!(ScreenLayout::classic([960, 768], true).area, Rect::new(0, 24, 960, 720));
        assert_eq!(ScreenLayout::classic([7680, 4320], false).full_scale(), 7);
    }

    #[test]
    fn a_full_view_fills_any_window_that_has_room() {
        let of = |window| ScreenLayout::of(window, &Options::default(), false);
        assert_eq!(of([1001, 703]).shape, ScreenShape::Full([1001, 703]));
        let large = of([3841, 2160]);
        assert_eq!(
            (large.shape, large.area),
            (ScreenShape::Full([1921, 1080]), Rect::new(0, 0, 3842, 2160))
        );
        assert_eq!(large.on_screen(1920, 1080), (160, 100));
        assert_eq!(of([300, 900]).shape, ScreenShape::Classic(1));
    }

    #[test]
    fn an_upright_phone_gets_text_as_large_as_fits() {
        let layout = ScreenLayout::full([1170, 1200], 1280 * 800).unwrap();
        assert_eq!(layout.shape, ScreenShape::Full([390, 400]));
    }

    #[test]
    fn the_border_is_off_the_screen() {
        let layout = ScreenLayout::classic([1000, 700], false);
        assert_eq!([layout.on_screen(19, 50), layout.on_screen(979, 649)], [(-1, 0), (319, 199)]);
    }
}
