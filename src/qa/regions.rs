//! Gathers changed pixels that lie near each other into rectangles.

use crate::engine::pixels::Rect;
use std::cmp::Reverse;

/// Changes in tiles that touch, even at a corner, are one region.
const TILE: usize = 8;

/// The changed columns and rows of a tile, a bit for each.
#[derive(Clone, Copy, Default)]
struct RegionTile {
    columns: u8,
    rows: u8,
}

pub struct Regions {
    across: usize,
    tiles: Vec<RegionTile>,
}

impl Regions {
    pub fn new([width, height]: [usize; 2]) -> Self {
        let across = width.div_ceil(TILE);
        Self { across, tiles: vec![RegionTile::default(); across * height.div_ceil(TILE)] }
    }

    /// Returns how many of the row's marks are changes.
    pub fn add_row(&mut self, y: usize, marks: &[u8], is_change: impl Fn(u8) -> bool) -> u64 {
        let mut count = 0;
        let (whole, rest) = marks.as_chunks::<TILE>();
        let last = std::array::from_fn(|x| rest.get(x).is_some_and(|&mark| is_change(mark)).into());
        let spans = whole.iter().map(|span| span.map(|mark| u8::from(is_change(mark))));
        for (tile, flags) in
            self.tiles[y / TILE * self.across..].iter_mut().zip(spans.chain([last]))
        {
            // One multiplication gathers the low bit of each byte into the top byte.
            let columns =
                (u64::from_le_bytes(flags).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
            tile.columns |= columns;
            tile.rows |= u8::from(columns != 0) << (y % TILE);
            count += u64::from(columns.count_ones());
        }
        count
    }

    /// The largest first.
    pub fn into_rects(mut self) -> Vec<Rect> {
        let mut rects: Vec<_> =
            (0..self.tiles.len()).filter_map(|start| self.take(start)).collect();
        rects.sort_by_key(|rect| Reverse(rect.width * rect.height));
        rects
    }

    /// Clears the region that a tile belongs to, and gives its bounds.
    fn take(&mut self, start: usize) -> Option<Rect> {
        if self.tiles[start].columns == 0 {
            return None;
        }
        let last = [self.across - 1, self.tiles.len() / self.across - 1];
        let (mut low, mut high) = ([usize::MAX; 2], [0; 2]);
        let mut waiting = vec![(start, std::mem::take(&mut self.tiles[start]))];
        while let Some((index, tile)) = waiting.pop() {
            let at = [index % self.across, index / self.across];
            for (axis, bits) in [tile.columns, tile.rows].into_iter().enumerate() {
                low[axis] = low[axis].min(at[axis] * TILE + bits.trailing_zeros() as usize);
                high[axis] = high[axis].max((at[axis] + 1) * TILE - bits.leading_zeros() as usize);
            }
            let around = |axis: usize| at[axis].saturating_sub(1)..=(at[axis] + 1).min(last[axis]);
            for near in around(1).flat_map(|y| around(0).map(move |x| y * (last[0] + 1) + x)) {
                if self.tiles[near].columns != 0 {
                    waiting.push((near, std::mem::take(&mut self.tiles[near])));
                }
            }
        }
        let [[left, top], [right, bottom]] = [low, high].map(|point| point.map(|v| v as i32));
        Some(Rect::new(left, top, right - left, bottom - top))
    }
}
