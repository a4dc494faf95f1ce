//! Pairs what went from one cell with what came to another, since that was moved.

use super::Changes;
use crate::engine::grid::Place;
use crate::engine::world::{Device, Feature};

/// With more ways than this to pair things, they are paired in reading order.
const MOST_PAIRINGS: usize = 1 << 20;

/// A device that only one of the packs has on its cell.
pub struct ListedDevice {
    /// Into [`Changes::devices`].
    pub list: usize,
    pub slot: usize,
    pub device: Device,
}

/// What went and what came, with nothing on the same cell to pair it with.
#[derive(Default)]
pub struct Strays {
    pub features: [Vec<(Place, Feature)>; 2],
    pub devices: [Vec<(Place, ListedDevice)>; 2],
}

/// Pairs those that are nearest first. `distance` is None for two that are not the same thing.
pub fn paired<T, D: Ord>(
    [gone, come]: &[Vec<T>; 2],
    distance: impl Fn(&T, &T) -> Option<D>,
) -> Vec<[Option<&T>; 2]> {
    let ways: Vec<(usize, usize)> = match gone.len().saturating_mul(come.len()) {
        ..=MOST_PAIRINGS => {
            (0..gone.len()).flat_map(|from| (0..come.len()).map(move |to| (from, to))).collect()
        }
        _ => (0..gone.len()).zip(0..come.len()).collect(),
    };
    let measured = |(from, to): (usize, usize)| Some((distance(&gone[from], &come[to])?, from, to));
    let mut ways = Vec::from_iter(ways.into_iter().filter_map(measured));
    ways.sort();
    let [mut gone, mut come] = [gone, come].map(|side| Vec::from_iter(side.iter().map(Some)));
    let mut pairs = Vec::new();
    for (_, from, to) in ways {
        if gone[from].is_some() && come[to].is_some() {
            pairs.push([gone[from].take(), come[to].take()]);
        }
    }
    pairs.extend(gone.into_iter().flatten().map(|was| [Some(was), None]));
    pairs.extend(come.into_iter().flatten().map(|is| [None, Some(is)]));
    pairs
}

/// What was edited too is taken to have moved only if it is still close by.
fn separation(from: Place, to: Place, is_edited: bool) -> Option<(bool, usize, u32)> {
    const CLOSE_STEPS: u32 = 4;
    let (levels, steps) = (from.level.abs_diff(to.level), from.cell.steps_to(to.cell));
    (!is_edited || levels == 0 && steps <= CLOSE_STEPS).then_some((is_edited, levels, steps))
}

impl Changes {
    pub(super) fn pair_strays(&mut self) {
        let Strays { features, devices } = std::mem::take(&mut self.strays);
        let of_features = |(from, was): &(Place, Feature), (to, is): &(Place, Feature)| {
            separation(*from, *to, was != is).filter(|_| was.tag() == is.tag())
        };
        for pair in paired(&features, of_features) {
            self.feature_change(pair.map(|side| side.map(|(place, it)| (*place, it))));
        }
        let of_devices = |(from, was): &(Place, ListedDevice), (to, is): &(Place, ListedDevice)| {
            let [was, is] = [&was.device, &is.device];
            let kind = |it: &Device| (it.kind.tag(), it.kind.creature().map(|it| it.id.clone()));
            (kind(was) == kind(is) && was.image == is.image).then_some(())?;
            separation(*from, *to, Device { side: is.side, ..was.clone() } != *is)
        };
        for pair in paired(&devices, of_devices) {
            self.device_change(pair.map(|side| side.map(|(place, it)| (*place, it))));
        }
    }
}
