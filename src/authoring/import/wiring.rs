//! Once every level stands: cuts the links that reach nothing, and what only they would have used.

use super::dat::{Dat, Record, SquareKind};
use super::here::Here;
use super::notes::{LeftOut, Notes};
use super::squares::SMASHED;
use crate::engine::world::{Device, DeviceKind, Dungeon, Feature, Link, Opens, Site};
use rustc_hash::{FxHashMap, FxHashSet};

/// What listens to signals on a square.
#[derive(Clone, Copy)]
struct Listeners {
    has_inscription: bool,
    has_gate: bool,
}

pub fn tidy(dat: &Dat, dungeon: &mut Dungeon, notes: &mut Notes) {
    let places: Vec<_> = dungeon.sites().map(|(place, _)| place).collect();
    let listening: FxHashMap<_, _> = dungeon
        .sites()
        .filter_map(|(place, site)| Some((place, listeners(Here { dat, place }, site)?)))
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
                leave_out_unsignalled(Here { dat, place }, site, notes);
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
        has_inscription: has(|kind| matches!(kind, DeviceKind::Inscription { .. })),
        has_gate: has(|kind| matches!(kind, DeviceKind::Gate { .. })),
    })
}

/// Every signal in the file names a face, which few targets care about.
fn trim(link: &mut Link, listeners: Listeners) {
    link.side = link.side.filter(|_| listeners.has_inscription);
    link.input = if listeners.has_gate { link.input } else { 1 };
}

fn is_idle_plate(device: &Device) -> bool {
    matches!(device.kind, DeviceKind::Plate { .. })
        && device.links.is_empty()
        && device.image().is_none()
}

fn leave_out_unsignalled(here: Here<'_>, site: &mut Site, notes: &mut Notes) {
    let is_hidden_text = |device: &mut Device| {
        matches!(device.kind, DeviceKind::Message { .. } | DeviceKind::Inscription { .. })
            && !device.state.on
    };
    notes.leave_out(LeftOut::HiddenText, site.devices.extract_if(.., is_hidden_text).count());
    let is_breakable = |record: &Record| matches!(record, Record::Door { is_breakable: true, .. });
    if matches!(&site.feature, Some(Feature::Door(door)) if !door.open && door.opens == Opens::Remote)
    {
        notes.leave_out(LeftOut::BreakableDoor, here.square().records().any(is_breakable).into());
    }
}
