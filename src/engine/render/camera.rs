//! The one projection that ground, walls and objects all go through.
//!
//! Depth is in half-cells from the eye, which is one cell behind the middle of the party's cell.
//! Height is 0 on the floor and 1 at the ceiling.

use super::lens::Lens;
use crate::engine::game::Viewpoint;
use crate::engine::pixels::{lanes::MOST_LANES, nearest};

/// Walls and doors are clipped here.
pub const NEAR: f64 = 2.0;
/// All is black from here on.
pub const FAR: f64 = 9.0;
/// The same on a level with an ambient colour, where what is lit shows from two cells further.
const LIT_FAR: f64 = 13.0;
pub const CENTRE_X: f64 = 112.0;
pub const HORIZON_Y: f64 = 66.0;
pub const FOCAL_LENGTH: f64 = 250.0;
pub const EYE_HEIGHT: f64 = 310.0;
pub const WALL_HEIGHT: f64 = 385.0;
/// How far below the floor water stands, in walls.
pub const WATER_LEVEL: f64 = -0.055;
const DEPTH_BIAS: f64 = 0.85;
const DEPTH_RATE: f64 = 0.9;

/// What heights are divided by at a depth.
#[inline]
pub fn foreshortening(depth: f64) -> f64 {
    DEPTH_BIAS + DEPTH_RATE * depth
}

/// From 1 at the nearest row, less 13% a half-cell, and then evenly to 0.
#[inline]
pub fn brightness(depth: f64) -> f64 {
    let lit = if depth < 7.5 { 1.0 - 0.13 * (depth - 2.5) } else { (FAR - depth) * (0.35 / 1.5) };
    lit.clamp(0.0, 1.0)
}

/// On a level with an ambient colour, in place of [`brightness`]: what is left of a lamp's light.
#[inline]
pub fn lamplight(depth: f64) -> f64 {
    brightness(depth.min(7.5)).sqrt() * ((LIT_FAR - depth) * (1.0 / 1.5)).clamp(0.0, 1.0)
}

/// By which its ambient light is dimmed besides, so that lamps carry further than it does.
#[inline]
pub fn dusk(depth: f64) -> f64 {
    brightness(depth.min(7.5)).sqrt() * ((LIT_FAR - 0.5 - depth) / 5.0).clamp(0.0, 1.0)
}

/// What is left there of a thing that glows: it dims only at the end.
#[inline]
pub fn glare(depth: f64) -> f64 {
    (LIT_FAR - depth).clamp(0.0, 1.0)
}

/// The unit vector of a heading in quarter turns: exact at whole turns, and the same on every
/// machine, which a platform's `sin` is not.
pub fn unit_vector(heading: f64) -> [f64; 2] {
    let quarters = heading.floor();
    let angle = (heading - quarters) * std::f64::consts::FRAC_PI_2;
    let series = |first: u32| {
        let terms = (0..8).rev().map(|term| f64::from(first + 2 * term));
        terms.fold(1.0, |sum, n| 1.0 - sum * angle * angle / (n * (n + 1.0)))
    };
    let (sin, cos) = (angle * series(2), series(1));
    [[sin, -cos], [cos, sin], [-sin, cos], [-cos, -sin]][quarters.rem_euclid(4.0) as usize]
}

/// Columns and rows are pixels of the viewport at its full resolution.
#[derive(Clone, Copy)]
pub struct Camera {
    pub lens: Lens,
    /// The depth from which all is black.
    pub far: f64,
    /// No cell further than this from the party's can be in view.
    pub radius: i32,
    /// The lens's zoom, rounded up.
    pub scale: i32,
    /// The lens's, rounded up to whole registers.
    pub width: i32,
    pub height: i32,
    /// The first column to the right of straight ahead.
    middle: i32,
    /// In cells.
    pub eye: [f64; 2],
    pub ahead: [f64; 2],
    pub right: [f64; 2],
    pub lift: f64,
    /// The change in sideways offset per depth from one column to the next.
    pub column_slope: f64,
    /// In rows: the horizon, and the floor below it and a wall's height before foreshortening.
    horizon: f64,
    floor_drop: f64,
    wall_rows: f64,
}

impl Camera {
    pub fn new(viewpoint: Viewpoint, lens: Lens) -> Self {
        let ([x, y], [across, down]) = (viewpoint.position, lens.zoom);
        let ahead = unit_vector(viewpoint.heading);
        Self {
            lens,
            far: FAR,
            radius: 5,
            scale: down.ceil() as i32,
            width: (lens.area.width as usize).next_multiple_of(MOST_LANES) as i32,
            height: lens.area.height,
            middle: lens.area.width / 2,
            eye: [x - ahead[0], y - ahead[1]],
            ahead,
            right: [-ahead[1], ahead[0]],
            lift: viewpoint.lift,
            horizon: (HORIZON_Y - lens.top) * down,
            floor_drop: (EYE_HEIGHT + WALL_HEIGHT * viewpoint.lift) * down,
            wall_rows: WALL_HEIGHT * down,
            column_slope: 1.0 / (FOCAL_LENGTH * across),
        }
    }

    pub const MOST_RADIUS: i32 = 7;

    /// For a level with an ambient colour.
    pub fn seeing_further(self) -> Self {
        Self { far: LIT_FAR, radius: Self::MOST_RADIUS, ..self }
    }

    /// A column's sideways offset for each unit of depth.
    #[inline]
    pub fn slope(&self, column: i32) -> f64 {
        (f64::from(column - self.middle) + 0.5) * self.column_slope
    }

    /// Where a column's walls are clipped. Beyond the viewport's edges that is before [`NEAR`], so
    /// that its line of sight still starts in the party's cell.
    #[inline]
    pub fn near(&self, column: i32) -> f64 {
        NEAR - 4.0 * (self.slope(column).abs() - 0.45).clamp(0.0, 0.2)
    }

    /// How far, in cells, a column's line of sight goes for each unit of depth.
    #[inline]
    pub fn direction(&self, column: i32) -> [f64; 2] {
        let slope = self.slope(column);
        [
            (self.ahead[0] + self.right[0] * slope) * 0.5,
            (self.ahead[1] + self.right[1] * slope) * 0.5,
        ]
    }

    #[inline]
    pub fn point(&self, direction: [f64; 2], depth: f64) -> [f64; 2] {
        [self.eye[0] + direction[0] * depth, self.eye[1] + direction[1] * depth]
    }

    /// The sideways offset and the depth, in half-cells, of a point given in cells.
    #[inline]
    pub fn locate(&self, point: [f64; 2]) -> (f64, f64) {
        let (dx, dy) = (2.0 * (point[0] - self.eye[0]), 2.0 * (point[1] - self.eye[1]));
        (dx * self.right[0] + dy * self.right[1], dx * self.ahead[0] + dy * self.ahead[1])
    }

    /// How far below the horizon a height is, before foreshortening.
    #[inline]
    fn drop(&self, height: f64) -> f64 {
        self.floor_drop - self.wall_rows * height
    }

    #[inline]
    pub fn y(&self, height: f64, depth: f64) -> f64 {
        self.horizon + self.drop(height) * (1.0 / foreshortening(depth))
    }

    /// The column of a sideways offset at a depth, as [`Camera::locate`] gives them.
    pub fn x(&self, offset: f64, depth: f64) -> f64 {
        f64::from(self.middle) + offset / (depth * self.column_slope)
    }

    /// The first row whose middle is below `y`, within the viewport.
    #[inline]
    pub fn row_below(&self, y: f64) -> i32 {
        nearest(y).max(0).min(self.height)
    }

    #[inline]
    pub fn row(&self, height: f64, depth: f64) -> i32 {
        self.row_below(self.y(height, depth))
    }

    /// Where a row meets a level plane, and how much depth that row covers there.
    #[inline]
    pub fn depth_at(&self, height: f64, row: i32) -> (f64, f64) {
        let per_row = 1.0 / (f64::from(row) + 0.5 - self.horizon);
        let foreshortening = self.drop(height) * per_row;
        let depth = (foreshortening - DEPTH_BIAS) * (1.0 / DEPTH_RATE);
        (depth, (foreshortening * per_row).abs() * (1.0 / DEPTH_RATE))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::grid::{Facing, Place};

    #[test]
    fn wall_faces_land_where_the_specification_says() {
        let camera = Camera::new(Place::default().facing(Facing::North).into(), Lens::classic(1));
        for (depth, left, top, bottom) in
            [(3.0, 29, 45, 153), (5.0, 62, 52, 124), (7.0, 76, 56, 109)]
        {
            let is_on_face = |&column: &i32| camera.point(camera.direction(column), depth)[0] > 0.0;
            assert_eq!((0..224).find(is_on_face), Some(left));
            assert_eq!(
                [1.0, 0.0].map(|h| camera.row(h, depth) + camera.lens.area.top),
                [top, bottom]
            );
        }
    }

    #[test]
    fn a_row_of_ground_is_the_projection_inverted() {
        let camera = Camera::new(Place::default().facing(Facing::East).into(), Lens::classic(3));
        for row in 210..camera.height {
            let (depth, _) = camera.depth_at(0.0, row);
            assert!((camera.y(0.0, depth) - f64::from(row) - 0.5).abs() < 1e-9);
        }
    }

    #[test]
    fn darkness_grows_13_percent_a_half_cell_and_ends_in_black() {
        let percent = |depth| (brightness(depth) * 1000.0).round() / 10.0;
        assert_eq!([2.0, 2.5, 3.5, 7.5, 8.25, 9.0].map(percent), [100., 100., 87., 35., 17.5, 0.]);
    }

    #[test]
    fn headings_agree_with_the_platform_and_are_exact_at_rest() {
        for step in -40..200 {
            let heading = f64::from(step) / 37.0;
            let (sin, cos) = (heading * std::f64::consts::FRAC_PI_2).sin_cos();
            let [x, y] = unit_vector(heading);
            assert!((x - sin).abs() < 1e-10 && (y + cos).abs() < 1e-10);
        }
        assert_eq!([0.0, 1.0, -1.0].map(unit_vector), [[0.0, -1.0], [1.0, 0.0], [-1.0, 0.0]]);
    }
}
