//! The basic solids. Flat ones face the viewer, and sizes are measured from the centre.

use super::space::Bounds;
use super::{Shape, Vec3, sin_cos};

pub fn ball(radius: impl Into<f64>) -> Shape {
    let radius = radius.into();
    Shape::new(Vec3::all(radius), move |p| p.length() - radius)
}

/// An ellipsoid.
pub fn egg(radii: impl Into<Vec3>) -> Shape {
    ball(1).stretched(radii)
}

/// A box with edges rounded to `rounding`.
pub fn block(half: impl Into<Vec3>, rounding: impl Into<f64>) -> Shape {
    let (half, rounding) = (half.into(), rounding.into());
    Shape::new(half, move |p| {
        let beyond = p.map(f64::abs) - half + Vec3::all(rounding);
        beyond.map(|d| d.max(0.0)).length() + beyond.greatest().min(0.0) - rounding
    })
}

/// A cylinder along z.
pub fn disc(radius: impl Into<f64>, half_depth: impl Into<f64>) -> Shape {
    let (radius, half_depth) = (radius.into(), half_depth.into());
    Shape::new((radius, radius, half_depth), move |p| {
        (hypot(p.x, p.y) - radius).max(p.z.abs() - half_depth)
    })
}

/// A torus about z.
pub fn ring(radius: impl Into<f64>, wire: impl Into<f64>) -> Shape {
    let (radius, wire) = (radius.into(), wire.into());
    Shape::new((radius + wire, radius + wire, wire), move |p| {
        hypot(hypot(p.x, p.y) - radius, p.z) - wire
    })
}

/// A round-ended bar.
pub fn rod(from: impl Into<Vec3>, to: impl Into<Vec3>, radius: impl Into<f64>) -> Shape {
    let radius = radius.into();
    taper(from, to, radius, radius)
}

/// A round-ended bar whose radius goes from `start` to `end`.
pub fn taper(
    from: impl Into<Vec3>,
    to: impl Into<Vec3>,
    start: impl Into<f64>,
    end: impl Into<f64>,
) -> Shape {
    tube(&[from.into(), to.into()], start, end)
}

/// A bar through `path` whose radius goes from `start` to `end`.
pub fn tube(path: &[impl Into<Vec3> + Copy], start: impl Into<f64>, end: impl Into<f64>) -> Shape {
    let (path, start, end) = (points(path), start.into(), end.into());
    let growth = (end - start) / (path.len() - 1) as f64;
    Shape::within(Bounds::around(path.clone()).grown(Vec3::all(start.max(end))), move |p| {
        path.windows(2).enumerate().fold(f64::MAX, |nearest, (i, ends)| {
            let (along, offset) = from_segment(p, ends[0], ends[1]);
            nearest.min(offset.length() - start - growth * (i as f64 + along))
        })
    })
}

/// A polygon given depth. Its faces rise from a thin edge over `bevel` pixels, so a bevel wider
/// than the polygon leaves a ridge, as on a blade.
pub fn plate(
    outline: &[impl Into<Vec3> + Copy],
    half_depth: impl Into<f64>,
    bevel: impl Into<f64>,
) -> Shape {
    let (outline, half_depth) = (points(outline), half_depth.into());
    let slope = half_depth / bevel.into().max(1e-3);
    Shape::within(Bounds::around(outline.clone()).grown(Vec3::Z * half_depth), move |p| {
        let edge = from_polygon(Vec3 { z: 0.0, ..p }, &outline);
        let chamfer = (p.z.abs() - 0.2 + edge * slope) / hypot(1.0, slope);
        edge.max(chamfer).max(p.z.abs() - half_depth)
    })
}

/// A `(radius, y)` profile, from one end on the axis to the other, spun about y.
pub fn lathe(profile: &[impl Into<Vec3> + Copy]) -> Shape {
    let outline = symmetric(profile);
    let bounds = Bounds::around(outline.iter().map(|p| Vec3 { z: p.x, ..*p }));
    Shape::within(bounds, move |p| from_polygon((hypot(p.x, p.z), p.y).into(), &outline))
}

/// A cut stone with its table toward the viewer.
pub fn jewel(radius: impl Into<f64>, sides: u32) -> Shape {
    let radius = radius.into();
    let facets: Vec<_> = (0..sides).map(|i| sin_cos(360 * i / sides)).collect();
    Shape::new(Vec3::new(1.5, 1.5, 1.0) * radius, move |p| {
        let out = facets.iter().fold(0.0, |out, (sin, cos)| (p.x * sin + p.y * cos).max(out));
        ((out + p.z.abs() - radius) * 0.707).max(p.z - radius * 0.5)
    })
}

/// Rounds the corners of a path and keeps its ends. A point given twice stays sharp.
pub fn curve(path: &[impl Into<Vec3> + Copy]) -> Vec<Vec3> {
    (0..2).fold(points(path), |path, _| {
        let cuts = path
            .windows(2)
            .flat_map(|ends| [0.25, 0.75].map(|t| ends[0] + (ends[1] - ends[0]) * t));
        let mut rounded: Vec<_> = cuts.collect();
        let last = rounded.len() - 1;
        (rounded[0], rounded[last]) = (path[0], path[path.len() - 1]);
        rounded
    })
}

/// Completes an outline from the half on one side of the y axis.
pub fn symmetric(half: &[impl Into<Vec3> + Copy]) -> Vec<Vec3> {
    let half = points(half);
    half.iter().copied().chain(half.iter().rev().map(|p| Vec3 { x: -p.x, ..*p })).collect()
}

/// The outline of a star with one point straight up.
pub fn star(rays: u32, outer: impl Into<f64>, inner: impl Into<f64>) -> Vec<Vec3> {
    let radii = [outer.into(), inner.into()];
    let corner = |i: u32| Vec3::from(sin_cos(f64::from(180 * i) / f64::from(rays)));
    (0..2 * rays).map(|i| corner(i) * radii[i as usize % 2]).collect()
}

fn points(list: &[impl Into<Vec3> + Copy]) -> Vec<Vec3> {
    list.iter().map(|&p| p.into()).collect()
}

fn hypot(a: f64, b: f64) -> f64 {
    (a * a + b * b).sqrt()
}

/// How far along the segment its nearest point to `p` is, and the offset from there to `p`.
fn from_segment(p: Vec3, from: Vec3, to: Vec3) -> (f64, Vec3) {
    let span = to - from;
    let along = ((p - from).dot(span) / span.dot(span).max(1e-12)).clamp(0.0, 1.0);
    (along, p - from - span * along)
}

fn from_polygon(p: Vec3, outline: &[Vec3]) -> f64 {
    let (mut squared, mut sign) = (f64::MAX, 1.0);
    let mut from = outline[outline.len() - 1];
    for &to in outline {
        let (_, offset) = from_segment(p, from, to);
        squared = squared.min(offset.dot(offset));
        let level = (from.y > p.y) != (to.y > p.y);
        if level && p.x < from.x + (to.x - from.x) * (p.y - from.y) / (to.y - from.y) {
            sign = -sign;
        }
        from = to;
    }
    sign * squared.sqrt()
}
