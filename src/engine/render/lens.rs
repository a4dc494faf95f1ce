//! Which part of the camera's picture is drawn, and how large.

use crate::engine::pixels::Rect;

/// On the 320×200 screen.
pub const VIEWPORT: Rect = Rect::new(0, 33, 224, 136);

/// Any wider, and a line of sight would start in a wall as the party turns.
const MOST_COLUMNS: f64 = 288.0;
/// Enough for the wall ahead and the items at the party's feet.
const LEAST_COLUMNS: f64 = 200.0;
/// From the top of the wall ahead to the nearest row of items.
const LEAST_ROWS: f64 = 124.0;
/// With room for the hand and the slots below that row.
const USUAL_ROWS: f64 = 162.0;
/// Any more, and the ground would reach back past the eye.
const MOST_ROWS: f64 = 325.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    /// What it fills of a picture, from that picture's left edge.
    pub area: Rect,
    /// The pixels across and down for each of the 320×200 screen.
    pub zoom: [f64; 2],
    /// The row of that screen which is at its top.
    pub top: f64,
    /// Whether it is the viewport, where objects at rest are exactly as the view table says.
    pub is_classic: bool,
}

impl Lens {
    pub fn classic(scale: usize) -> Self {
        let area = VIEWPORT.scaled(scale as i32);
        Self { area, zoom: [scale as f64; 2], top: VIEWPORT.top.into(), is_classic: true }
    }

    /// Fills a picture of any shape. A wide one shows more to the sides and then less of the
    /// ceiling, and a tall one more of the ground. Past those limits it stretches.
    pub fn filling([width, height]: [usize; 2]) -> Self {
        let shape = width as f64 / height as f64;
        let rows = (USUAL_ROWS * shape).clamp(LEAST_COLUMNS, MOST_COLUMNS) / shape;
        let rows = rows.clamp(LEAST_ROWS, MOST_ROWS);
        let columns = (rows * shape).min(MOST_COLUMNS);
        Self {
            area: Rect::new(0, 0, width as i32, height as i32),
            zoom: [width as f64 / columns, height as f64 / rows],
            top: (27.0 + (USUAL_ROWS - rows) / 2.0).max(5.0),
            is_classic: false,
        }
    }

    /// The same view, with a pixel for each of the 320×200 screen.
    #[cfg(feature = "player")]
    pub fn coarse(self) -> Self {
        let side = |pixels: i32, zoom: f64| (f64::from(pixels) / zoom).ceil() as i32;
        let area = Rect::new(
            0,
            0,
            side(self.area.width, self.zoom[0]),
            side(self.area.height, self.zoom[1]),
        );
        if self.is_classic { Self::classic(1) } else { Self { area, zoom: [1.0; 2], ..self } }
    }

    /// Where a point of its picture would be on the classic 320×200 screen.
    #[cfg(feature = "player")]
    pub fn on_classic_screen(self, [x, y]: [i32; 2]) -> [i32; 2] {
        let across = f64::from(x - self.area.width / 2) / self.zoom[0];
        let down = f64::from(y - self.area.top) / self.zoom[1];
        [VIEWPORT.width / 2 + across.floor() as i32, (self.top + down).floor() as i32]
    }

    /// The left, top, right and bottom, in its picture, of an area of the classic screen.
    pub fn corners_of(self, area: Rect) -> [f64; 4] {
        let edges = [area.left, area.top, area.right(), area.bottom()];
        std::array::from_fn(|i| {
            f64::from(edges[i]) * self.zoom[i % 2] + f64::from(self.shift()[i % 2])
        })
    }

    /// What to add to a place on the classic screen, times the zoom, to get its place here.
    pub fn shift(self) -> [i32; 2] {
        let zoomed = |classic: f64, axis: usize| (classic * self.zoom[axis]).round() as i32;
        [
            self.area.width / 2 - zoomed(f64::from(VIEWPORT.width / 2), 0),
            self.area.top - zoomed(self.top, 1),
        ]
    }
}
