//! Decides which old element each new tag takes the place of.

use super::old::Old;
use super::value;
use crate::engine::formats::xml::Tag;
use crate::engine::keyword::Keyword;
use crate::engine::world::Effect;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::borrow::Cow;
use std::collections::BTreeSet;
use std::hash::BuildHasher;

/// For each new tag, the index of its old element.
pub type Pairs = Vec<Option<usize>>;
type Shift = (i32, i32);

/// Where a tag says that it is.
fn position(tag: &Tag, (east, south): Shift) -> (Option<i32>, Option<i32>, Option<&str>) {
    let number = |name, by: i32| Some(value(tag, name)?.parse::<i32>().ok()?.saturating_add(by));
    (number("x", east), number("y", south), value(tag, "corner"))
}

/// All the attributes but those that change when the thing is moved.
fn settings(tag: &Tag) -> u64 {
    let kept = tag.attributes.iter().filter(|(key, _)| !["x", "y", "corner", "side"].contains(key));
    FxBuildHasher.hash_one(kept.collect::<Vec<_>>())
}

/// The same for a thing and for that thing moved elsewhere.
pub fn likeness(tag: &Tag) -> (&'static str, u64) {
    (tag.name, FxBuildHasher.hash_one((settings(tag), &tag.text, &tag.children)))
}

/// Pairs what is unchanged, then what was moved, then what was changed in place, then both.
pub fn by_likeness(old: &[Old<'_>], new: &[Cow<'_, Tag>], shift: Shift) -> Pairs {
    let keys: [fn(&Tag, Shift) -> Option<u64>; 5] = [
        |tag, shift| {
            Some(FxBuildHasher.hash_one((position(tag, shift), value(tag, "side"), likeness(tag))))
        },
        |tag, _| Some(likeness(tag).1),
        |tag, shift| Some(FxBuildHasher.hash_one((position(tag, shift), value(tag, "ref")))),
        // Any two stacks have the same settings.
        |tag, _| (tag.name != "stack").then(|| settings(tag)),
        |tag, _| Effect::from_word(tag.name).map(|_| 0),
    ];
    let (mut pairs, mut taken) = (vec![None; new.len()], vec![false; old.len()]);
    for key in keys {
        let mut free: FxHashMap<_, BTreeSet<usize>> = FxHashMap::default();
        for (index, child) in old.iter().enumerate().filter(|&(index, _)| !taken[index]) {
            if let Some(tag) = &child.tag
                && let Some(key) = key(tag, shift)
            {
                free.entry((tag.name, key)).or_default().insert(index);
            }
        }
        let mut last = 0;
        for (pair, tag) in pairs.iter_mut().zip(new) {
            if pair.is_none()
                && let Some(alike) = key(tag, (0, 0)).and_then(|key| free.get_mut(&(tag.name, key)))
                && let Some(&index) = alike.range(last..).next().or(alike.first())
            {
                alike.remove(&index);
                (*pair, taken[index]) = (Some(index), true);
            }
            last = pair.unwrap_or(last);
        }
    }
    pairs
}

/// Whether the order of two neighbouring children of `parent` means something to the reader.
pub fn are_ordered(parent: &str, first: &Tag, second: &Tag) -> bool {
    let list = |tag: &Tag| match tag.name {
        "start" | "grid" | "text" | "item" | "hole" | "overlay" | "stack" => tag.name,
        name if super::super::FEATURE_TAGS.contains(&name) => name,
        _ => "the rest",
    };
    // A prop has a corner too, but is in one list with all the devices of its cell.
    let holder = |tag| {
        let (x, y, corner) = position(tag, (0, 0));
        (x, y, corner.filter(|_| tag.name == "stack"))
    };
    list(first) == list(second) && (parent != "level" || holder(first) == holder(second))
}

/// Undoes the fewest pairs that leave the rest in their old order.
pub fn keep_in_order(pairs: &mut [Option<usize>]) {
    // The longest increasing subsequence: `ends[n]` is where the best one of length n + 1 ends.
    let (mut ends, mut previous) = (Vec::<usize>::new(), vec![None; pairs.len()]);
    for index in (0..pairs.len()).filter(|&index| pairs[index].is_some()) {
        let length = ends.partition_point(|&end| pairs[end] < pairs[index]);
        previous[index] = length.checked_sub(1).map(|shorter| ends[shorter]);
        match ends.get_mut(length) {
            Some(end) => *end = index,
            None => ends.push(index),
        }
    }
    let mut kept = ends.last().copied();
    for index in (0..pairs.len()).rev() {
        match kept == Some(index) {
            true => kept = previous[index],
            false => pairs[index] = None,
        }
    }
}

/// Cuts each stack as the old file did, where that declared it in several pieces.
pub fn in_old_pieces<'t>(old: &[Old<'_>], new: &'t [Tag], shift: Shift) -> Vec<Cow<'t, Tag>> {
    let mut lengths: FxHashMap<_, Vec<usize>> = FxHashMap::default();
    for stack in old.iter().filter_map(|old| old.tag.as_ref()).filter(|tag| tag.name == "stack") {
        lengths.entry(position(stack, shift)).or_default().push(stack.children.len());
    }
    let mut pieces = Vec::new();
    for tag in new {
        let old_lengths = lengths.get(&position(tag, (0, 0))).filter(|_| tag.name == "stack");
        let Some([cuts @ .., _]) = old_lengths.map(Vec::as_slice) else {
            pieces.push(Cow::Borrowed(tag));
            continue;
        };
        let mut items = tag.children.iter().cloned();
        for &length in cuts.iter().chain([&usize::MAX]) {
            let piece = Tag { attributes: tag.attributes.clone(), ..Tag::new(tag.name) };
            let piece = piece.children(items.by_ref().take(length));
            pieces.extend((!piece.children.is_empty()).then_some(Cow::Owned(piece)));
        }
    }
    pieces
}
