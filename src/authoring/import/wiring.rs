//! Once every level stands: cuts the links that reach nothing, and what only they would have used.

use super::dat::{Dat, SquareKind};
use super::here::Here;
use super::notes::{LeftOut, Notes};
use super::numbering::{self, Wardrobe};
use super::squares::SMASHED;
use crate::engine::world::{
    Device, DeviceKind, Dungeon, Effect, Feature, Hand, Link, Site, Wakefulness,
};
use rustc_hash::{FxHashMap, FxHashSet};

/// What listens to signals on a square.
#[derive(Clone, Copy)]
struct Listeners {
    has_faces: bool,
    has_only_launchers: bool,
    has_gate: bool,
}

pub fn tidy(dat: &Dat, wardrobe: Wardrobe, dungeon: &mut Dungeon, notes: &mut Notes) {
    let places: Vec<_> = dungeon.sites().map(|(place, _)| place).collect();
    let listening: FxHashMap<_, _> = dungeon
        .sites()
        .filter_map(|(place, site)| Some((place, listeners(Here { dat, wardrobe, place }, site)?)))
        .collect();
    let links = dungeon.sites().flat_map(|(_, site)| &site.devices).flat_map(|it| &it.links);
    let signalled: FxHashSet<_> = links.map(|link| link.target).collect();
    for place in places {
        dungeon.levels[place.level].edit_site(place.cell, |site| {
            for device in &mut site.devices {
                let had_links = !device.links.is_empty();
                device.links.retain_mut(|link| {
                    listening.get(&link.target).map(|&listeners| trim(link, listeners)).is_some()
                });
                notes.leave_out(LeftOut::IdleSignal, (had_links && device.links.is_empty()).into());
            }
            site.devices.retain(|device| !is_idle_plate(device));
            if !signalled.contains(&place) {
                leave_out_unsignalled(site, notes);
            }
        });
    }
}

fn listeners(here: Here<'_>, site: &Site) -> Option<Listeners> {
    let is_smashed = here.square().kind == SquareKind::Door && here.square().flags & 7 == SMASHED;
    let opens = site.feature.as_ref().and_then(Feature::is_open).is_some();
    let has =
        |wanted: fn(&DeviceKind) -> bool| site.devices.iter().any(|device| wanted(&device.kind));
    (!is_smashed && (opens || has(DeviceKind::takes_signals))).then(|| Listeners {
        has_faces: has(|kind| {
            matches!(kind, DeviceKind::Inscription { .. } | DeviceKind::Launcher { .. })
        }),
        has_only_launchers: !opens
            && !has(|kind| kind.takes_signals() && !matches!(kind, DeviceKind::Launcher { .. })),
        has_gate: has(|kind| matches!(kind, DeviceKind::Gate { .. })),
    })
}

/// Every signal in the file names a face, which few targets care about.
fn trim(link: &mut Link, listeners: Listeners) {
    link.side = link.side.filter(|_| listeners.has_faces);
    // The original's shoot at any signal.
    if listeners.has_only_launchers && link.effect == Effect::Close {
        link.effect = Effect::Open;
    }
    link.input = if listeners.has_gate { link.input } else { 1 };
}

fn is_idle_plate(device: &Device) -> bool {
    matches!(device.kind, DeviceKind::Plate { .. })
        && device.links.is_empty()
        && device.image().is_none()
}

fn leave_out_unsignalled(site: &mut Site, notes: &mut Notes) {
    let is_hidden_text = |device: &mut Device| {
        matches!(device.kind, DeviceKind::Message { .. } | DeviceKind::Inscription { .. })
            && !device.state.on
    };
    notes.leave_out(LeftOut::HiddenText, site.devices.extract_if(.., is_hidden_text).count());
    let is_never_brought =
        |it: &Device| it.kind.creature().is_some_and(|it| it.starts == Wakefulness::Absent);
    site.devices.retain(|device| !is_never_brought(device));
}

/// The party casts no spells, so what asks for a spell's product that the dungeon lacks is a button.
pub fn do_without_spells(dungeon: &mut Dungeon) {
    let items = dungeon.sites_unordered().flat_map(|(_, site)| site.all_items());
    let present: FxHashSet<_> = items.map(|item| item.id.clone()).collect();
    let is_conjured = |device: &Device| matches!(&device.kind, DeviceKind::Lock { key, .. } if numbering::is_conjured(key) && !present.contains(key));
    let places = dungeon.sites().filter(|(_, site)| site.devices.iter().any(is_conjured));
    for place in Vec::from_iter(places.map(|(place, _)| place)) {
        dungeon.levels[place.level].edit_site(place.cell, |site| {
            for device in site.devices.iter_mut().filter(|it| is_conjured(it)) {
                let image = device.image().map(str::to_owned);
                device.kind = DeviceKind::Button { hand: Hand::Any, item: None };
                super::sensors::show(device, image.as_deref());
            }
        });
    }
}
