//! Tells which parts a ray may meet, so that a model of many small parts is quick to render.

use super::space::Bounds;
use super::{Camera, Model, Vec3};

/// The box of each part as a camera sees it, nearest first.
pub(super) struct Outlines {
    camera: Camera,
    boxes: Vec<(usize, Bounds)>,
}

impl Outlines {
    pub fn new(model: &Model, camera: Camera) -> Self {
        let seen = model.parts.iter().map(|part| {
            let corners = part.shape.bounds.corners();
            Bounds::around(corners.map(|p| camera.project(part.frame.point_out(p))))
        });
        let mut boxes: Vec<_> = seen.enumerate().collect();
        boxes.sort_by(|(_, a), (_, b)| a.min.z.total_cmp(&b.min.z));
        Self { camera, boxes }
    }

    /// The box of the whole model.
    pub fn whole(&self) -> Bounds {
        Bounds::around(self.boxes.iter().flat_map(|(_, seen)| [seen.min, seen.max]))
    }

    /// The parts that may come within a pixel of the line of sight through `point`.
    pub fn near(&self, point: Vec3) -> impl Iterator<Item = usize> {
        let Vec3 { x, y, .. } = self.camera.project(point);
        let covers = move |Bounds { min, max }: &Bounds| {
            min.x - 1.0 < x && x < max.x + 1.0 && min.y - 1.0 < y && y < max.y + 1.0
        };
        self.boxes.iter().filter(move |(_, seen)| covers(seen)).map(|&(part, _)| part)
    }
}
