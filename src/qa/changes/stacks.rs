//! Items on the floor that were moved, added, removed or edited.

use super::influence::{Influence, Range};
use super::moves::paired;
use super::{Change, Changes, Version, wording};
use crate::engine::grid::{Corner, Place, Spot};
use crate::engine::world::{Item, Name};
use std::collections::BTreeMap;

pub type Stack = (Place, Corner);

/// An item that only one of the packs has in its stack.
#[derive(Clone)]
struct Loose {
    /// Into [`Changes::stacks`].
    stack: usize,
    slot: usize,
    item: Item,
}

/// One that went and one that came, of which there is at least one.
type ItemPair = [Option<Loose>; 2];

impl Changes {
    /// Makes the changes of all the stacks that differ.
    pub(super) fn pair_items(&mut self) {
        let mut by_kind: BTreeMap<Name, [Vec<Loose>; 2]> = BTreeMap::new();
        for (stack, (_, merged)) in self.stacks.iter().enumerate() {
            for side in [Version::Old, Version::New] {
                for (slot, item) in merged.only_in(side) {
                    let loose = Loose { stack, slot, item: item.clone() };
                    by_kind.entry(item.id.clone()).or_default()[side as usize].push(loose);
                }
            }
        }
        let mut pairs: Vec<_> = by_kind.into_values().flat_map(|it| self.pair_kind(it)).collect();
        // Changes that lie together are ruled out together.
        pairs.sort_by_key(|pair| pair.iter().flatten().map(|loose| loose.stack).min());
        for pair in pairs {
            let Some(change) = self.item_change(&pair) else { continue };
            let places: Vec<_> = pair.iter().flatten().map(|it| self.stack_of(it).0).collect();
            let items = || pair.iter().flatten().map(|loose| &loose.item);
            let shines =
                [&self.old, &self.union_pack].iter().any(|it| it.registry.light(items()).reach > 0);
            let range = if shines { Range::Light } else { Range::Sight };
            let change = self.add(change, Influence::Near(&places, range));
            for loose in pair.iter().flatten() {
                self.stacks[loose.stack].1.assign(loose.slot, change);
            }
        }
    }

    fn stack_of(&self, loose: &Loose) -> Stack {
        self.stacks[loose.stack].0
    }

    /// An item that went from one spot and came to another was moved. The nearest are paired first.
    fn pair_kind(&self, loose: [Vec<Loose>; 2]) -> Vec<ItemPair> {
        let pairs = paired(&loose, |was, is| {
            (was.stack == is.stack || was.item.text == is.item.text).then(|| {
                let is_edited = was.stack != is.stack && was.item != is.item;
                (is_edited, distance(self.stack_of(was), self.stack_of(is)))
            })
        });
        pairs.into_iter().map(|pair| pair.map(Option::<&Loose>::cloned)).collect()
    }

    fn item_change(&self, pair: &ItemPair) -> Option<Change> {
        let spot = |loose: &Loose| {
            let (place, corner) = self.stack_of(loose);
            wording::part_of(place, corner)
        };
        let what = match pair {
            [Some(was), Some(is)]
                if was.stack != is.stack && was.item.contents != is.item.contents =>
            {
                let edit = self.loss_or_gain(&was.item.contents, &is.item.contents);
                format!("moved to {}, and {edit}", spot(is))
            }
            [Some(was), Some(is)] if was.stack != is.stack => format!("moved to {}", spot(is)),
            [Some(was), Some(is)] if was.item == is.item => "moved within its stack".into(),
            [Some(was), Some(is)] if was.item.text != is.item.text => "text changed".into(),
            [Some(was), Some(is)] => self.contents_change(&was.item.contents, &is.item.contents),
            [Some(_), None] => "removed".into(),
            [None, _] => "added".into(),
        };
        let first = pair.iter().flatten().next()?;
        let subject = format!("{}, {}", self.item_name(&first.item.id), spot(first));
        let content = serde_json::to_string(&pair[1].as_ref().map(|is| &is.item));
        Some(Change::new(subject, what).holding(content.unwrap_or_default()))
    }
}

/// In levels, and then in spots.
fn distance(from: Stack, to: Stack) -> (usize, u32) {
    let [a, b] = [from, to].map(|(place, corner)| Spot { cell: place.cell, corner }.doubled());
    (from.0.level.abs_diff(to.0.level), a.0.abs_diff(b.0) + a.1.abs_diff(b.1))
}
