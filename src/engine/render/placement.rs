//! Where an object is drawn: `getObjectPos`, and the same between the rows of the view table.

use super::camera::{CENTRE_X, EYE_HEIGHT, FOCAL_LENGTH, HORIZON_Y};
use crate::engine::grid::Spot;
use crate::engine::pixels::{Rect, floor, nearest};

/// The row at which an object has its full size and brightness.
pub const NEAREST_ROW: i32 = 6;
/// Rows and columns are measured from here: the eye's depth, and the middle of the view.
pub const EYE_ROW: f64 = 8.5;
pub const MIDDLE_COLUMN: f64 = 4.5;

#[inline]
fn exact_anchor(column: f64, row: f64) -> [f64; 2] {
    [
        FOCAL_LENGTH * (column - MIDDLE_COLUMN) / (EYE_ROW - row) + CENTRE_X,
        EYE_HEIGHT / (EYE_ROW - 0.9 * row) + HORIZON_Y,
    ]
}

#[inline]
fn anchor(column: i32, row: i32) -> [i32; 2] {
    exact_anchor(column.into(), row.into()).map(|value| value as i32)
}

/// Keeps equal objects of a stack from hiding each other.
#[inline]
pub fn jitter(spot: Spot, index: usize) -> [i32; 2] {
    let (x, y) = spot.doubled();
    let mixed = (x as u32).wrapping_sub(y as u32).wrapping_add(index as u32).wrapping_mul(53);
    [(mixed % 7) as i32 - 3, index.min(3) as i32]
}

/// Where the bottom middle of object `index` of a spot's stack is on the screen, when that spot is
/// at `column` and `row` of the view table.
#[inline]
pub fn get_object_pos(column: i32, row: i32, spot: Spot, index: usize) -> [i32; 2] {
    let ([x, y], [dx, dy]) = (anchor(column, row), jitter(spot, index));
    [x + dx, y + dy]
}

#[inline]
fn scale(row: i32) -> f32 {
    const fn offset(row: usize) -> f32 {
        (FOCAL_LENGTH * (5.0 - MIDDLE_COLUMN) / (EYE_ROW - row as f64)) as i32 as f32
    }
    const SCALES: [f32; 8] = {
        let (mut scales, mut row) = ([0.0; 8], 0);
        while row < scales.len() {
            scales[row] = offset(row) / offset(NEAREST_ROW as usize);
            row += 1;
        }
        scales
    };
    SCALES[row as usize]
}

/// The width and height of a sprite at a row.
#[inline]
pub fn scaled_size(size: [usize; 2], row: i32) -> [i32; 2] {
    let scale = f64::from(scale(row));
    size.map(|side| floor(f64::from(side as i32) * scale + 0.5).max(1))
}

/// In percent.
pub fn shadow(row: i32) -> u32 {
    13 * (NEAREST_ROW - row) as u32
}

/// The box of a sprite that stands on a position.
#[inline]
pub fn standing_on([x, y]: [i32; 2], [width, height]: [i32; 2]) -> Rect {
    Rect::new(x - width / 2, y - (height - 1), width, height)
}

/// A place in the view table that need not be a whole row or column.
pub struct Between {
    anchor: [f64; 2],
    /// The whole row beyond it, and how far it is from there to the next nearer one.
    row: i32,
    part: f64,
    /// How much smaller than at row 0 things are beyond it.
    shrinking: f64,
}

impl Between {
    /// `row` is up to 7. Below 0, the table is left behind and perspective alone counts.
    pub fn new(column: f64, row: f64) -> Self {
        let (left, far) = (floor(column), (row as i32).clamp(0, NEAREST_ROW));
        let (across, part) = (column - f64::from(left), (row - f64::from(far)).max(0.0));
        // What cutting to integers takes from the four anchors around is blended in, so that an
        // object arrives exactly where it rests.
        let mut blended = exact_anchor(column, row);
        for (column, weight) in [(left, 1.0 - across), (left + 1, across)] {
            for (row, weight) in [(far, weight * (1.0 - part)), (far + 1, weight * part)] {
                let exact = exact_anchor(column.into(), row.into());
                for (blended, exact) in blended.iter_mut().zip(exact) {
                    *blended += weight * (f64::from(exact as i32) - exact);
                }
            }
        }
        Self { anchor: blended, row: far, part, shrinking: EYE_ROW / (EYE_ROW - row.min(0.0)) }
    }

    /// The box of a sprite whose anchor is moved by `offset`, at a zoom across and down.
    pub fn sprite_box(&self, size: [usize; 2], offset: [f64; 2], zoom: [f64; 2]) -> Rect {
        let [far, near] =
            [self.row, self.row + 1].map(|row| standing_on([0, 0], scaled_size(size, row)));
        let pixels = |side: fn(Rect) -> i32, from: f64, axis: usize| {
            let (far, near) = (f64::from(side(far)), f64::from(side(near)));
            nearest((from + far * self.shrinking + (near - far) * self.part) * zoom[axis])
        };
        Rect::new(
            pixels(|rect| rect.left, self.anchor[0] + offset[0], 0),
            pixels(|rect| rect.top, self.anchor[1] + offset[1], 1),
            pixels(|rect| rect.width, 0.0, 0),
            pixels(|rect| rect.height, 0.0, 1),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_of_anchors_scales_and_shadows() {
        let rows = [1, 2, 3, 4, 5, 6];
        assert_eq!(rows.map(|row| anchor(4, row)[1]), [106, 112, 119, 129, 143, 166]);
        assert_eq!(rows.map(|row| anchor(4, row)[0]), [95, 92, 89, 84, 76, 62]);
        assert_eq!(rows.map(|row| anchor(5, row)[0]), [128, 131, 134, 139, 147, 162]);
        assert_eq!(rows.map(scale), [0.32, 0.38, 0.44, 0.54, 0.70, 1.0]);
        assert_eq!(rows.map(shadow), [65, 52, 39, 26, 13, 0]);
    }

    #[test]
    fn jitter_wraps_as_an_unsigned_number() {
        // 6 - 12 wraps to 4294967290, and that times 53 to 4294966978, which leaves 1 over 7.
        assert_eq!(jitter(Spot::from_doubled(6, 12), 0), [-2, 0]);
        for (y, index) in (0..60).flat_map(|y| (0..20).map(move |index| (y, index))) {
            let [dx, dy] = jitter(Spot::from_doubled(3, y), index);
            assert!((-3..=3).contains(&dx) && dy == index.min(3) as i32);
        }
    }

    #[test]
    fn a_side_rounds_to_nearest_and_is_at_least_one() {
        // 0.7 as a 32-bit float is a little less, so 5 and 45 round down.
        assert_eq!([scaled_size([5, 45], 5), scaled_size([1, 40], 1)], [[3, 31], [1, 13]]);
    }

    #[test]
    fn an_object_in_motion_settles_without_a_jump() {
        for (column, row) in (0..10).flat_map(|column| (1..=6).map(move |row| (column, row))) {
            let rest = standing_on(anchor(column, row), scaled_size([41, 19], row)).scaled(16);
            for [dx, dy] in [[1e-5, 1e-5], [-1e-5, 1e-5], [1e-5, -1e-5], [-1e-5, -1e-5]] {
                let near = Between::new(f64::from(column) + dx, f64::from(row) + dy);
                assert_eq!(near.sprite_box([41, 19], [0.0; 2], [16.0; 2]), rest);
            }
        }
    }
}
