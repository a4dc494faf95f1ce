//! What is on one cell: its feature, its overlays and its devices.

use super::influence::{Influence, Range};
use super::merged::Merged;
use super::moves::ListedDevice;
use super::{Change, Changes, Version, wording};
use crate::engine::formats::dungeon::site_tags;
use crate::engine::formats::xml::Tag;
use crate::engine::grid::{Corner, Place};
use crate::engine::world::{Device, Feature, Item, Site};

impl Changes {
    pub(super) fn compare_sites(&mut self, place: Place, old: &Site, new: &Site) {
        let at = wording::cell(place);
        match (&old.feature, &new.feature) {
            (Some(was), Some(is)) if was != is => {
                self.feature_change([Some((place, was)), Some((place, is))])
            }
            (Some(was), None) => self.strays.features[0].push((place, was.clone())),
            (None, Some(is)) => self.strays.features[1].push((place, is.clone())),
            _ => {}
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

    /// One that went and one that came, of which there is at least one.
    pub(super) fn feature_change(&mut self, pair: [Option<(Place, &Feature)>; 2]) {
        let [was, is] = pair.map(|side| {
            let (place, feature) = side?;
            let site = Site { feature: Some(feature.clone()), ..Site::default() };
            Some((wording::cell(place), site_tags(place, &site).pop()?))
        });
        let what = match (&was, &is) {
            (Some((_, old)), Some((_, new))) if old.name != new.name => {
                format!("replaced by <{}>", new.name)
            }
            (Some(was), Some(is)) => wording::move_and_edits(was, is).join(", "),
            (Some(_), None) => "removed".into(),
            (None, _) => "added".into(),
        };
        let Some((at, tag)) = was.as_ref().or(is.as_ref()) else { return };
        let places = Vec::from_iter(pair.iter().flatten().map(|&(place, _)| place));
        // A pit is a hole in the ceiling below.
        let near = places.iter().flat_map(|&it| [it, Place::new(it.level + 1, it.cell)]);
        let near = Vec::from_iter(near);
        let change = Change::new(format!("{}, {at}", tag.name.replace('_', " ")), what);
        let change = change.holding(document(&is.map(|it| it.1))).undone_by(move |draft, old| {
            for &place in &places {
                draft.edit_site(place, |site| site.feature = old.dungeon.feature(place).cloned());
            }
        });
        self.add(change, Influence::Near(&near, Range::Light));
    }

    /// One that went and one that came are the same device if their kind and their side are.
    fn compare_devices(&mut self, place: Place, old: &[Device], new: &[Device]) {
        let (merged, list) = (Merged::new(old, new), self.devices.len());
        let [gone, mut come] = [Version::Old, Version::New].map(|side| {
            let listed = |(slot, it): (_, &Device)| ListedDevice { list, slot, device: it.clone() };
            Vec::from_iter(merged.only_in(side).map(|it| (place, listed(it))))
        });
        self.devices.push((place, merged));
        let identity = |it: &ListedDevice| (it.device.kind.tag(), it.device.side);
        for was in gone {
            match come.iter().position(|(_, is)| identity(is) == identity(&was.1)) {
                Some(same) => {
                    self.device_change([
                        Some((place, &was.1)),
                        Some((place, &come.remove(same).1)),
                    ]);
                }
                None => self.strays.devices[0].push(was),
            }
        }
        self.strays.devices[1].extend(come);
    }

    /// One that went and one that came, of which there is at least one.
    pub(super) fn device_change(&mut self, pair: [Option<(Place, &ListedDevice)>; 2]) {
        let devices = pair.map(|side| side.map(|(_, it)| &it.device));
        let [was, is] = pair.map(|side| {
            let (place, ListedDevice { device, .. }) = side?;
            let at = device.side.map_or(wording::cell(place), |side| wording::part_of(place, side));
            let site = Site { devices: vec![device.clone()], ..Site::default() };
            Some((at, site_tags(place, &site).pop()?))
        });
        let what = match (was.as_ref().zip(is.as_ref()), devices) {
            (Some((was, is)), _) if was == is => "moved among the devices there".into(),
            (Some((was, is)), [Some(old), Some(new)]) => {
                let mut edits = wording::move_and_edits(was, is);
                edits.extend(
                    (old.state.items != new.state.items)
                        .then(|| self.contents_change(&old.state.items, &new.state.items)),
                );
                edits.extend(wording::link_edits(&old.links, &new.links));
                edits.join(", ")
            }
            (_, [Some(_), _]) => "removed".into(),
            _ => "added".into(),
        };
        let (Some(device), Some((at, _))) =
            (devices[1].or(devices[0]), was.as_ref().or(is.as_ref()))
        else {
            return;
        };
        let creature = device.kind.creature().map(|it| self.item_name(&it.id));
        let image = creature.as_deref().or(device.image.word()).map(|name| format!(" {name}"));
        let subject = format!("{}{}, {at}", device.kind.tag(), image.unwrap_or_default());
        let change = Change::new(subject, what).holding(document(&is.map(|it| it.1)));
        let places = Vec::from_iter(pair.iter().flatten().map(|&(place, _)| place));
        let change = self.add(change, Influence::Near(&places, Range::Light));
        for (_, ListedDevice { list, slot, .. }) in pair.iter().flatten() {
            self.devices[*list].1.assign(*slot, change);
        }
    }

    /// "lost KEY", or "gained KEY", if that is all.
    pub(super) fn loss_or_gain(&self, old: &[Item], new: &[Item]) -> String {
        let merged = Merged::new(old, new);
        let [lost, gained] = [Version::Old, Version::New]
            .map(|side| Vec::from_iter(merged.only_in(side).map(|(_, it)| self.item_name(&it.id))));
        match (lost.is_empty(), gained.is_empty()) {
            (false, true) => format!("lost {}", listed(lost.into_iter())),
            (true, false) => format!("gained {}", listed(gained.into_iter())),
            _ => self.contents_change(old, new),
        }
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
