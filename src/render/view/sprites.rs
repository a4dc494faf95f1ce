//! Paints the objects and the slices together, far to near, so that each hides what is behind it.

use super::band::{Band, overlap};
use super::objects::Object;
use super::trace::Columns;
use crate::pixels::{Image, Rgba, colour};
use crate::render::camera::{Camera, VIEWPORT};
use crate::render::marks::{Marker, Origin, Surface};
use crate::render::placement;
use std::ops::Range;

pub fn paint_with_slices(
    objects: &[Object<'_>],
    camera: &Camera,
    columns: &Columns<'_>,
    band: &mut Band<'_, impl Marker>,
) {
    let Columns { columns, slices } = columns;
    // Each column's slices that are still to be painted; the last is the farthest.
    let mut waiting: Vec<_> = columns.iter().map(|column| &slices[column.slices.clone()]).collect();
    let mut paint_beyond = |depth: f64, x: usize, band: &mut Band<'_, _>| {
        while let Some((slice, nearer)) = waiting[x].split_last()
            && slice.depth > depth
        {
            slice.draw(x, camera, band);
            waiting[x] = nearer;
        }
    };
    let mut sources = Vec::new();
    for (index, object) in objects.iter().enumerate() {
        let area = object.area.moved(0, -VIEWPORT.top * camera.scale);
        let rows = band.clip(&(area.top..area.bottom()));
        let across = overlap(&(area.left..area.right()), &(0..camera.width));
        if rows.is_empty() || across.is_empty() {
            continue;
        }
        let (cell, picture) = (object.whereabouts.cell(), Some(object.picture));
        let id =
            band.marker.begin(Origin { surface: Surface::Objects, cell, picture }, Some(index));
        let shows = |x: &usize| columns[*x].depth > object.depth;
        let (mut x, end) = (across.start as usize, across.end as usize);
        while let Some(start) = (x..end).find(shows) {
            x = (start..end).find(|x| !shows(x)).unwrap_or(end);
            if !slices.is_empty() {
                (start..x).for_each(|x| paint_beyond(object.depth, x, band));
            }
            let blit = Blit {
                object,
                corner: (area.left, area.top),
                columns: start..x,
                rows: rows.clone(),
            };
            match object.plain_row {
                Some(row) => blit.prepared(row, id, band),
                None => blit.stretched(&mut sources, id, band),
            }
        }
    }
    (0..columns.len()).for_each(|x| paint_beyond(0.0, x, band));
}

/// A part of an object that no wall hides.
struct Blit<'a> {
    object: &'a Object<'a>,
    /// The top left of the whole object.
    corner: (i32, i32),
    columns: Range<usize>,
    rows: Range<i32>,
}

impl Blit<'_> {
    /// From a sprite that was scaled and darkened once for its row.
    fn prepared<M: Marker>(&self, row: i32, id: M::Id, band: &mut Band<'_, M>) {
        let (area, shadow) = (self.object.area, placement::shadow(row));
        let sprite = self.object.picture.at_row(row as usize, |image| {
            let scaled = image.resampled(area.width as usize, area.height as usize);
            scaled.mapped(|pixel| colour::shadowed(pixel, shadow))
        });
        for y in self.rows.clone() {
            let (indent, source) = sprite.row((y - self.corner.1) as usize);
            let left = self.corner.0 + indent as i32;
            let drawn = left..left + source.len() as i32;
            let shown = overlap(&drawn, &(self.columns.start as i32..self.columns.end as i32));
            if shown.is_empty() {
                continue;
            }
            let source = &source[(shown.start - left) as usize..];
            let (row, marker) = band.row(y);
            let pixels = row[shown.start as usize..shown.end as usize].iter_mut().zip(source);
            if sprite.is_cut_out {
                pixels.for_each(|(pixel, &top)| {
                    *pixel = if top >= colour::BLACK { top } else { *pixel }
                });
            } else {
                pixels.for_each(|(pixel, &top)| *pixel = colour::over(top, *pixel));
            }
            for (x, _) in shown.zip(source).filter(|(_, top)| colour::alpha(**top) > 0) {
                marker.mark(id, x as usize, y);
            }
        }
    }

    /// From the source picture, at any size and in any light.
    fn stretched<M: Marker>(&self, scratch: &mut Vec<u32>, id: M::Id, band: &mut Band<'_, M>) {
        let Object { picture, area, shade, opacity, .. } = *self.object;
        let (image, filter) = (picture.image(), shade.filter());
        let sample = |offset: i32, source, scaled: i32| {
            Image::sample(offset as usize, source, scaled as usize)
        };
        scratch.clear();
        let offsets = self.columns.clone().map(|x| x as i32 - self.corner.0);
        scratch.extend(offsets.map(|offset| sample(offset, image.width(), area.width) as u32));
        scratch.resize(2 * self.columns.len(), 0);
        let (sources, line) = scratch.split_at_mut(self.columns.len());
        let mut made_from = None;
        for y in self.rows.clone() {
            // An enlarged sprite shows each of its rows several times.
            let source_row = sample(y - self.corner.1, image.height(), area.height);
            if made_from.replace(source_row) != Some(source_row) {
                let source = image.row(source_row);
                line.iter_mut().zip(&*sources).for_each(|(top, &x)| *top = source[x as usize]);
                line.iter_mut().for_each(|top| *top = faded(filter(*top), opacity));
            }
            let (row, marker) = band.row(y);
            let pixels = row[self.columns.clone()].iter_mut().zip(&*line);
            pixels.for_each(|(pixel, &top)| *pixel = colour::over(top, *pixel));
            for (x, _) in
                self.columns.clone().zip(&*line).filter(|(_, top)| colour::alpha(**top) > 0)
            {
                marker.mark(id, x, y);
            }
        }
    }
}

#[inline]
fn faded(pixel: Rgba, opacity: u32) -> Rgba {
    colour::with_alpha(pixel, (colour::alpha(pixel) * (opacity + 1)) >> 8)
}
