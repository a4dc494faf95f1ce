//! How large a screen is, and where its view and its 320×200 coordinates lie in its picture.

use super::lens::Lens;
use crate::engine::pixels::{Image, Rect, colour};

pub const SCREEN: Rect = Rect::new(0, 0, 320, 200);
pub const MOST_SCALE: usize = 16;
const LEAST_SIZE: [usize; 2] = [SCREEN.width as usize, SCREEN.height as usize];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenShape {
    /// The viewport in its frame, at a whole number of times 320×200.
    Classic(usize),
    /// The view fills a picture of this size, and the rest floats over it.
    Full([usize; 2]),
}

impl ScreenShape {
    /// Reads the size of a full view, such as `1920x1080`.
    pub fn parse_size(text: &str) -> Result<[usize; 2], String> {
        let side = |text: &str| text.trim().parse().ok();
        let size = text.split_once(['x', 'X', '×']).and_then(|(x, y)| Some([side(x)?, side(y)?]));
        let [width, height] = LEAST_SIZE.map(|side| side * MOST_SCALE);
        size.filter(|&size| Self::Full(size).is_allowed())
            .ok_or(format!("give a size such as 1920x1080, from 320x200 to {width}x{height}"))
    }

    pub fn is_allowed(self) -> bool {
        match self {
            Self::Classic(scale) => (1..=MOST_SCALE).contains(&scale),
            Self::Full(size) => {
                (0..2).all(|i| (LEAST_SIZE[i]..=LEAST_SIZE[i] * MOST_SCALE).contains(&size[i]))
            }
        }
    }

    pub fn size(self) -> [usize; 2] {
        match self {
            Self::Classic(scale) => LEAST_SIZE.map(|side| side * scale),
            Self::Full(size) => size,
        }
    }

    /// How many times the pixels of 320×200 it has, rounded up.
    pub fn screenfuls(self) -> usize {
        let [width, height] = self.size();
        (width * height).div_ceil(LEAST_SIZE[0] * LEAST_SIZE[1])
    }

    pub fn blank(self) -> Image {
        let [width, height] = self.size();
        Image::filled(width, height, colour::BLACK)
    }

    pub fn is_shape_of(self, image: &Image) -> bool {
        self.size() == [image.width(), image.height()]
    }

    /// Of text and of all else that is flat. A full view keeps that a little smaller.
    pub fn scale(self) -> i32 {
        (match self {
            Self::Classic(scale) => scale,
            Self::Full([width, height]) => {
                let legible = (width / LEAST_SIZE[0]).min(height / LEAST_SIZE[1]).min(2);
                (width / 384).min(height / 240).max(legible)
            }
        }) as i32
    }

    /// The pixel at which the 320×200 screen starts, so that it is in the middle.
    pub fn origin(self) -> [i32; 2] {
        [0, 1].map(|i| (self.size()[i] as i32 - LEAST_SIZE[i] as i32 * self.scale()) / 2)
    }

    /// All of it, in the coordinates of that screen.
    pub fn bounds(self) -> Rect {
        let [left, top] = self.origin().map(|pixels| pixels / self.scale());
        Rect::new(-left, -top, SCREEN.width + 2 * left, SCREEN.height + 2 * top)
    }

    /// The pixels of an area that is given in those coordinates.
    pub fn pixels_of(self, area: Rect) -> Rect {
        let [left, top] = self.origin();
        area.scaled(self.scale()).moved(left, top)
    }

    pub fn lens(self) -> Lens {
        match self {
            Self::Classic(scale) => Lens::classic(scale),
            Self::Full(size) => Lens::filling(size),
        }
    }

    /// The point of the screen at a pixel.
    #[cfg(feature = "player")]
    pub fn point_at(self, pixel: [i32; 2]) -> (i32, i32) {
        let [x, y] = [0, 1].map(|i| (pixel[i] - self.origin()[i]).div_euclid(self.scale()));
        (x, y)
    }

    /// Where an area of the classic viewport shows in this view.
    #[cfg(feature = "player")]
    pub fn over_view(self, area: Rect) -> Rect {
        let [left, top, right, bottom] = self.lens().corners_of(area).map(|it| it as i32);
        let ((left, top), (right, bottom)) =
            (self.point_at([left, top]), self.point_at([right, bottom]));
        Rect::new(left, top, right - left, bottom - top)
    }
}

impl std::fmt::Display for ScreenShape {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Classic(scale) => write!(f, "scale {scale}"),
            Self::Full([width, height]) => write!(f, "{width}x{height}"),
        }
    }
}

pub fn blank_screen(scale: usize) -> Image {
    ScreenShape::Classic(scale).blank()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_full_view_has_room_for_the_classic_screen() {
        for size in [[320, 200], [639, 3200], [5120, 200], [640, 400], [1366, 768], [5120, 3200]] {
            let shape = ScreenShape::Full(size);
            let (bounds, picture) =
                (shape.bounds(), Rect::new(0, 0, size[0] as i32, size[1] as i32));
            assert_eq!(bounds.union(SCREEN), bounds);
            assert_eq!(shape.pixels_of(bounds).union(picture), picture);
        }
        assert_eq!(ScreenShape::Full([1920, 1080]).bounds(), Rect::new(-80, -35, 480, 270));
    }

    #[test]
    fn a_size_is_two_sides_within_the_limits() {
        assert_eq!(ScreenShape::parse_size("800 X 600"), Ok([800, 600]));
        for text in ["800", "319x200", "5121x900", "-1x400", "800x600x2"] {
            assert!(ScreenShape::parse_size(text).is_err(), "{text}");
        }
    }
}
