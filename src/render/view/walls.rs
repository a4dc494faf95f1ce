//! Paints the wall that ends each column.

use super::band::Band;
use super::trace::Columns;
use crate::pixels::colour;
use crate::render::marks::Marker;

/// Columns are painted side by side, so that each row's pixels go out in one store.
const GROUP: usize = 4;

/// Runs over the edges of a wall, where the ground and the ceiling are painted afterwards.
pub fn paint(columns: &Columns<'_>, band: &mut Band<'_, impl Marker>) {
    for (index, group) in columns.columns.as_chunks::<GROUP>().0.iter().enumerate() {
        let top = group.iter().map(|column| column.rows.start).min().unwrap_or(0);
        let bottom = group.iter().map(|column| column.rows.end).max().unwrap_or(0);
        let rows = band.clip(&(top..bottom));
        if rows.is_empty() {
            continue;
        }
        let ids = group.each_ref().map(|column| band.marker.begin(column.origin, None));
        let strips = group.each_ref().map(|column| column.strip);
        let mut positions = strips.map(|strip| strip.position(rows.start));
        let (x, mut at) = (index * GROUP, band.index(index * GROUP, rows.start));
        for y in rows {
            let pixels: [_; GROUP] =
                std::array::from_fn(|i| strips[i].texel(positions[i]) | colour::BLACK);
            band.pixels[at..at + GROUP].copy_from_slice(&pixels);
            for i in 0..GROUP {
                positions[i] = positions[i].wrapping_add(strips[i].step);
                band.marker.mark(ids[i], x + i, y);
            }
            at += band.stride;
        }
    }
}
