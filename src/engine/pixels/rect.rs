//! A rectangle of pixels.

use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, serde::Deserialize)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, width, height }
    }

    /// One past the last column.
    pub const fn right(self) -> i32 {
        self.left + self.width
    }

    /// One past the last row.
    pub const fn bottom(self) -> i32 {
        self.top + self.height
    }

    pub fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.left..self.right()).contains(&x) && (self.top..self.bottom()).contains(&y)
    }

    /// The smallest that holds both.
    pub fn union(self, other: Self) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        let (right, bottom) = (self.right().max(other.right()), self.bottom().max(other.bottom()));
        Self::new(left, top, right - left, bottom - top)
    }

    pub fn intersection(self, other: Self) -> Self {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Self::new(left, top, (right - left).max(0), (bottom - top).max(0))
    }

    /// Larger by `margin` on every side; smaller if it is negative.
    pub const fn grown(self, margin: i32) -> Self {
        Self::new(
            self.left - margin,
            self.top - margin,
            self.width + 2 * margin,
            self.height + 2 * margin,
        )
    }

    pub const fn moved(self, dx: i32, dy: i32) -> Self {
        Self::new(self.left + dx, self.top + dy, self.width, self.height)
    }

    pub const fn scaled(self, factor: i32) -> Self {
        Self::new(self.left * factor, self.top * factor, self.width * factor, self.height * factor)
    }

    /// A rectangle of the given size in the middle of this one.
    pub const fn centred(self, width: i32, height: i32) -> Self {
        Self::new(
            self.left + (self.width - width) / 2,
            self.top + (self.height - height) / 2,
            width,
            height,
        )
    }

    /// Its outermost pixels, each once.
    #[cfg(feature = "player")]
    pub const fn edges(self) -> [Self; 4] {
        let Self { left, top, width, height } = self;
        [
            Self::new(left, top, width, 1),
            Self::new(left, self.bottom() - 1, width, 1),
            Self::new(left, top + 1, 1, height - 2),
            Self::new(self.right() - 1, top + 1, 1, height - 2),
        ]
    }

    /// Every pixel, in reading order.
    pub fn points(self) -> impl Iterator<Item = (i32, i32)> {
        (self.top..self.bottom()).flat_map(move |y| (self.left..self.right()).map(move |x| (x, y)))
    }
}
