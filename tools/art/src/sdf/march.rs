//! Finds where a ray meets a model.

use super::model::Part;
use super::{Model, Vec3};

const TOUCH: f64 = 0.02;
const MAX_STEPS: u32 = 160;

pub(super) struct Hit {
    pub part: usize,
    pub point: Vec3,
}

/// The nearest hit among the parts that `candidates` counts. Listing near ones first saves work.
pub(super) fn first_hit(
    model: &Model,
    candidates: &[usize],
    from: Vec3,
    direction: Vec3,
) -> Option<Hit> {
    let mut nearest = (f64::MAX, usize::MAX);
    for &index in candidates {
        if let Some(distance) = march(&model.parts[index], from, direction, nearest.0 + TOUCH)
            && (distance, index) < nearest
        {
            nearest = (distance, index);
        }
    }
    let (reach, part) = nearest;
    (part < usize::MAX).then(|| Hit { part, point: from + direction * reach })
}

pub(super) fn normal(part: &Part, point: Vec3) -> Vec3 {
    let p = part.frame.point_in(point);
    let corners = [(1, 1, 1), (1, -1, -1), (-1, 1, -1), (-1, -1, 1)].map(Vec3::from);
    let slope = |sum, corner: Vec3| sum + corner * part.shape.distance(p + corner * 0.05);
    part.frame.direction_out(corners.into_iter().fold(Vec3::default(), slope).unit())
}

/// Marching each part alone, and only inside its box, makes small details nearly free.
pub(super) fn march(part: &Part, from: Vec3, direction: Vec3, reach: f64) -> Option<f64> {
    let (from, direction) = (part.frame.point_in(from), part.frame.direction_in(direction));
    let bounds = part.shape.bounds.grown(Vec3::all(0.1));
    let crossings = |corner: Vec3| (corner - from).zip(direction, |gap, speed| gap / speed);
    let (low, high) = (crossings(bounds.min), crossings(bounds.max));
    let mut travelled = low.zip(high, f64::min).greatest().max(0.0);
    let exit = low.zip(high, f64::max).least().min(reach / part.frame.scale);
    for _ in 0..MAX_STEPS {
        if travelled >= exit {
            break;
        }
        let gap = part.shape.distance(from + direction * travelled);
        if gap < TOUCH {
            return Some(travelled * part.frame.scale);
        }
        travelled += gap;
    }
    None
}
