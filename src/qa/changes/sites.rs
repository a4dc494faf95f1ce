//! What is on one cell: its feature, its overlays and its devices.

use super::influence::{Influence, Range};
use super::merged::Merged;
use super::{Change, Changes, Version, wording};
use crate::engine::formats::dungeon::site_tags;
use crate::engine::formats::xml::Tag;
use crate::engine::grid::{Corner, Place};
use crate::engine::world::{Device, Item, Site};

impl Changes {
    pub(super) fn compare_sites(&mut self, place: Place, old: &Site, new: &Site) {
        let at = wording::cell(place);
        if old.feature != new.feature {
            self.compare_features(place, old, new);
        }
        if old.hole != new.hole {
            let (had, what) = (old.hole, if new.hole { "added" } else { "removed" });
            let change = Change::new(format!("hole in the ceiling, {at}"), what)
                .undone_by(move |draft, _| draft.edit_site(place, |site| site.hole = had));
            self.add(change, Influence::Near(&[place], Range::Sight));
        }
        if old.overlays != new.overlays {
            let [from, to] =
                [old, new].map(|site| listed(site.overlays.iter().map(|it| it.to_string())));
            let was = old.overlays.clone();
            let change = Change::new(at, wording::changed("ground overlays", from, to));
            let change = change.undone_by(move |draft, _| {
                draft.edit_site(place, |site| site.overlays.clone_from(&was));
            });
            self.add(change, Influence::Near(&[place], Range::Sight));
        }
        if old.devices != new.devices {
            self.compare_devices(place, &old.devices, &new.devices);
        }
        for corner in Corner::ALL.into_iter().filter(|&it| old.stack(it) != new.stack(it)) {
            self.stacks.push(((place, corner), Merged::new(old.stack(corner), new.stack(corner))));
        }
    }

    fn compare_features(&mut self, place: Place, old: &Site, new: &Site) {
        let tags = [old, new].map(|site| {
            site_tags(place, &Site { feature: site.feature.clone(), ..Site::default() }).pop()
        });
        let (tag, what) = match &tags {
            [Some(old), Some(new)] if old.name == new.name => {
                (new, wording::edits(old, new).join(", "))
            }
            [Some(old), Some(new)] => (old, format!("replaced by <{}>", new.name)),
            [Some(old), None] => (old, "removed".into()),
            [None, Some(new)] => (new, "added".into()),
            [None, None] => return,
        };
        let subject = format!("{}, {}", tag.name.replace('_', " "), wording::cell(place));
        let was = old.feature.clone();
        let change =
            Change::new(subject, what).holding(document(&tags[1])).undone_by(move |draft, _| {
                draft.edit_site(place, |site| site.feature.clone_from(&was))
            });
        // A pit is a hole in the ceiling below.
        self.add(
            change,
            Influence::Near(&[place, Place::new(place.level + 1, place.cell)], Range::Light),
        );
    }

    /// One that went and one that came are the same device if their kind and their side are.
    fn compare_devices(&mut self, place: Place, old: &[Device], new: &[Device]) {
        let mut merged = Merged::new(old, new);
        let [gone, mut come] = [Version::Old, Version::New]
            .map(|side| Vec::from_iter(merged.only_in(side).map(|(slot, it)| (slot, it.clone()))));
        let identity = |device: &Device| (device.kind.tag(), device.side);
        let mut pairs = Vec::new();
        for was in gone {
            let same = come.iter().position(|(_, is)| identity(is) == identity(&was.1));
            pairs.push([Some(was), same.map(|index| come.remove(index))]);
        }
        pairs.extend(come.into_iter().map(|is| [None, Some(is)]));
        for pair in pairs {
            let [was, is] = pair.each_ref().map(|it| it.as_ref().map(|(_, device)| device));
            let Some(change) = self.device_change(place, was, is) else { continue };
            let change = self.add(change, Influence::Near(&[place], Range::Light));
            pair.iter().flatten().for_each(|(slot, _)| merged.assign(*slot, change));
        }
        self.devices.push((place, merged));
    }

    /// None if there is neither.
    fn device_change(
        &self,
        place: Place,
        was: Option<&Device>,
        is: Option<&Device>,
    ) -> Option<Change> {
        let tag = |device: &Device| {
            site_tags(place, &Site { devices: vec![device.clone()], ..Site::default() }).pop()
        };
        let device = is.or(was)?;
        let what = match (was, is) {
            (Some(was), Some(is)) if was == is => "moved among the devices there".into(),
            (Some(was), Some(is)) => {
                let mut edits = wording::edits(&tag(was)?, &tag(is)?);
                edits.extend(
                    (was.state.items != is.state.items)
                        .then(|| self.contents_change(&was.state.items, &is.state.items)),
                );
                edits.extend((was.links != is.links).then(|| "links changed".into()));
                edits.join(", ")
            }
            (Some(_), None) => "removed".into(),
            (None, _) => "added".into(),
        };
        let creature = device.kind.creature().map(|it| self.item_name(&it.id));
        let image = creature
            .as_deref()
            .or(device.image.word())
            .map(|name| format!(" {name}"))
            .unwrap_or_default();
        let at = device.side.map_or(wording::cell(place), |side| wording::part_of(place, side));
        let subject = format!("{}{image}, {at}", device.kind.tag());
        Some(Change::new(subject, what).holding(document(&is.and_then(tag))))
    }

    pub(super) fn contents_change(&self, old: &[Item], new: &[Item]) -> String {
        let names = |items: &[Item]| listed(items.iter().map(|item| self.item_name(&item.id)));
        match [old, new].map(names) {
            [from, to] if from == to => "contents changed".into(),
            [from, to] => wording::changed("contents", from, to),
        }
    }
}

fn listed(names: impl ExactSizeIterator<Item = String>) -> String {
    const MOST_NAMED: usize = 4;
    let more = if names.len() > MOST_NAMED { ", …" } else { "" };
    match names.take(MOST_NAMED).collect::<Vec<_>>().join(", ") {
        none if none.is_empty() => "nothing".into(),
        some => some + more,
    }
}

fn document(tag: &Option<Tag>) -> String {
    tag.as_ref().map(Tag::to_document).unwrap_or_default()
}
