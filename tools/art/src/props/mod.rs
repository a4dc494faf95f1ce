//! What stands on the floor, one file to a family. A prop has one picture for every side.

mod fires;
mod furniture;
mod monuments;
mod nature;
mod statues;
mod stores;

use crate::Picture;
use crate::billboard::{self, Frame};
use crate::scenery::numbered;
use crate::sdf::Model;

const FRAMES: u32 = 4;

pub fn pictures() -> Vec<Picture> {
    let families = [
        fires::props,
        furniture::props,
        monuments::props,
        nature::props,
        statues::props,
        stores::props,
    ];
    families.into_iter().flat_map(|props| props()).flatten().collect()
}

/// The pictures of one prop.
pub(crate) type Prop = Vec<Picture>;
/// Half the width and half the depth of a prop's shadow.
type Footprint = (i32, i32);

pub(crate) fn still(name: &str, footprint: Footprint, model: Model) -> Prop {
    prop(footprint, [(name.into(), model)])
}

/// `name` and `name_on`; `build` is told whether it is on.
pub(crate) fn worked(name: &str, footprint: Footprint, build: fn(bool) -> Model) -> Prop {
    prop(footprint, [(name.into(), build(false)), (format!("{name}_on"), build(true))])
}

/// A series; `build` is told how many degrees of the cycle have passed.
pub(crate) fn moving(name: &str, footprint: Footprint, build: fn(f64) -> Model) -> Prop {
    prop(footprint, (0..FRAMES).map(|i| (numbered(name, i), build(f64::from(i * 360 / FRAMES)))))
}

/// `name` at rest, and `name_on` as a series of `frames`; `build` is told the degrees of those.
pub(crate) fn running(
    name: &str,
    footprint: Footprint,
    frames: u32,
    build: fn(Option<f64>) -> Model,
) -> Prop {
    let frame = |i| (numbered(&format!("{name}_on"), i), build(Some(f64::from(i * 360 / frames))));
    prop(footprint, (0..frames).map(frame).chain([(name.into(), build(None))]))
}

fn prop((width, depth): Footprint, models: impl IntoIterator<Item = (String, Model)>) -> Prop {
    let frame = |(name, model): (String, Model)| Frame {
        path: format!("3DView/props/{name}"),
        glows: model.shines(),
        model,
    };
    billboard::pictures(models.into_iter().map(frame).collect(), (width.into(), depth.into()))
}

/// What every family file uses.
pub(crate) mod kit {
    pub(crate) use super::{Prop, moving, running, still, worked};
    pub use crate::billboard::kit::*;

    /// Paler than any wall, so that carved things show against one.
    pub const MARBLE: Material =
        Material::with_ramp([0x383648, 0x706c78, 0xa8a49c, 0xd0ccbc, 0xf0ecdc], Finish::Matte)
            .grained(Grain::Mottled);
    pub const SLATE: Material = matte(0x687084).grained(Grain::Mottled);
}
