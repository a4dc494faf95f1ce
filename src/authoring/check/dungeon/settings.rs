//! Warns of what is set on a device or a link and can have no effect there.

use super::fault::{Fault, KnownNames};
use crate::engine::art::ArtFolder;
use crate::engine::diagnostic::Severity::Warning;
use crate::engine::formats::dungeon::Part;
use crate::engine::rules::{DeviceId, runaway_gates};
use crate::engine::world::{
    After, Behaviour, Device, DeviceKind, Dungeon, Effect, Hand, Link, PressedBy, PropUse, When,
};

/// An attribute, and why it has no effect.
type Idle = (&'static str, &'static str);

pub fn check(dungeon: &Dungeon, known: KnownNames<'_>, found: &mut dyn FnMut(Fault)) {
    for (place, site) in dungeon.sites() {
        for (index, device) in site.devices.iter().enumerate() {
            let mut warn = |part, tag: &str, (name, reason): Idle| {
                let message = format!("'{name}' has no effect on this <{tag}>: {reason}");
                found(Fault::new(Warning, place, part, message));
            };
            for idle in idle_state(device, known)
                .into_iter()
                .chain(idle_settings(device))
                .chain(idle_in_figure(device))
            {
                warn(Part::Device(index), device.kind.tag(), idle);
            }
            for (number, link) in device.links.iter().enumerate() {
                for idle in idle_link_settings(dungeon, device, link) {
                    warn(Part::Link(index, number), &link.effect.to_string(), idle);
                }
            }
        }
    }
    for DeviceId { place, index } in runaway_gates(dungeon) {
        let message = "this <gate> is in a loop of signals that never ends and outruns time: \
                       leave the loop one link with a delay, or make the gate work once";
        found(Fault::new(Warning, place, Part::Device(index), message.into()));
    }
}

fn idle_state(device: &Device, known: KnownNames<'_>) -> Option<Idle> {
    let has_on_picture = || {
        let series =
            device.image().and_then(|name| known.art.series(ArtFolder::of_device(device), name));
        series.is_some_and(|series| series.has_on_form())
    };
    let reason = match device.kind {
        _ if !device.state.on => return None,
        DeviceKind::Alcove { .. } | DeviceKind::Holder { .. } => "it is on while it holds its item",
        _ if device.is_shelf() => "it is on while it holds its item",
        DeviceKind::Prop { ref prop } if prop.used_as == PropUse::Switch || prop.light_when_on => {
            return None;
        }
        DeviceKind::Plate { .. } => "it is on while it is pressed",
        DeviceKind::Gate { .. } => "it is on while 'has' equals 'wants'",
        DeviceKind::Counter => "it is on at 0",
        DeviceKind::Ending { .. } => "'spent' switches it off",
        DeviceKind::Lever
        | DeviceKind::Inscription { .. }
        | DeviceKind::Message { .. }
        | DeviceKind::Light { .. } => {
            return None;
        }
        _ if has_on_picture() => return None,
        _ => "it only chooses the picture's _on form, and there is none",
    };
    Some(("state", reason))
}

fn idle_settings(device: &Device) -> impl Iterator<Item = Idle> {
    const INERT: &str = "it never works anything";
    const NO_FACE: &str = "it has no 'side'";
    let Device { kind, once, state, secret, when_shown, after, side, .. } = device;
    let is_inert = matches!(
        kind,
        DeviceKind::Ornament
            | DeviceKind::Torch { .. }
            | DeviceKind::Inscription { .. }
            | DeviceKind::Light { .. }
            | DeviceKind::Secret
    );
    let (by, item, weight, facing) = match kind {
        DeviceKind::Plate { by, item, weight, facing } => (*by, item.is_some(), *weight, *facing),
        _ => (PressedBy::Anything, false, 0, None),
    };
    let is_for_party = matches!(by, PressedBy::Party | PressedBy::PartyWithout);
    let rules = [
        (is_inert && *once, "once", INERT),
        (is_inert && state.spent, "spent", INERT),
        (is_inert && *when_shown, "when_shown", INERT),
        (is_inert && *after != After::Stay, "after", INERT),
        (side.is_none() && *when_shown, "when_shown", NO_FACE),
        (side.is_none() && *after == After::Cycle, "after", NO_FACE),
        (side.is_none() && *secret && device.image().is_none(), "secret", "no map shows it"),
        (matches!(kind, DeviceKind::Ending { .. }) && *once, "once", "it always works once"),
        (
            *kind == DeviceKind::Counter && state.count == 0,
            "count",
            "at 0 it takes no more signals",
        ),
        (
            matches!(kind, DeviceKind::Button { hand: Hand::Any, item: Some(_) }),
            "item",
            "its 'hand' is 'any'",
        ),
        (is_for_party && weight > 0, "weight", "the party is not weighed"),
        (by == PressedBy::PartyWithout && !item, "by", "it names no 'item' to be without"),
        (by == PressedBy::Creatures && item, "item", "only creatures press it"),
        (
            facing.is_some() && matches!(by, PressedBy::Items | PressedBy::Creatures),
            "facing",
            "only the party faces a way",
        ),
        (
            facing.is_some() && by == PressedBy::Anything && item,
            "facing",
            "only its item presses it",
        ),
    ];
    rules.into_iter().filter(|(is_idle, ..)| *is_idle).map(|(_, name, reason)| (name, reason))
}

fn idle_in_figure(device: &Device) -> impl Iterator<Item = Idle> {
    const NO_SHELF: &str = "its 'use' is not 'shelf'";
    const NO_LIGHT: &str = "it has no 'light'";
    let rules = match &device.kind {
        DeviceKind::Prop { prop } => vec![
            (prop.item.is_some() && !device.is_shelf(), "item", NO_SHELF),
            (prop.top > 0 && !device.is_shelf(), "top", NO_SHELF),
            (prop.colour.is_some() && prop.light == 0, "colour", NO_LIGHT),
            (prop.light_when_on && prop.light == 0, "light_when_on", NO_LIGHT),
        ],
        DeviceKind::Creature { creature } => {
            let roams = matches!(creature.behaviour, Some(Behaviour::Still | Behaviour::Wander));
            vec![
                (device.image().is_some(), "image", "its pictures are those of its kind"),
                (creature.route.is_some() && roams, "route", "its 'behaviour' follows none"),
            ]
        }
        DeviceKind::Talk { item, takes, .. } => {
            vec![(*takes && item.is_none(), "takes", "it names no 'item'")]
        }
        _ => Vec::new(),
    };
    rules.into_iter().filter(|(is_idle, ..)| *is_idle).map(|(_, name, reason)| (name, reason))
}

fn idle_link_settings(
    dungeon: &Dungeon,
    owner: &Device,
    link: &Link,
) -> impl Iterator<Item = Idle> {
    let targets = dungeon.site(link.target).map_or(&[][..], |site| &site.devices);
    let has_gate = targets.iter().any(|it| matches!(it.kind, DeviceKind::Gate { .. }));
    let has_inscription = targets
        .iter()
        .any(|it| matches!(it.kind, DeviceKind::Inscription { .. } | DeviceKind::Launcher { .. }));
    let never_goes_off = matches!(
        owner.kind,
        DeviceKind::Dispenser { .. } | DeviceKind::Button { hand: Hand::Any, .. }
    );
    let is_hold = link.effect == Effect::Hold;
    let rules = [
        (link.input != 1 && !has_gate, "input", "its target has no <gate>"),
        (link.side.is_some() && !has_inscription, "side", "its target has no <inscription>"),
        (
            is_hold && ![When::Always, owner.kind.facts().default_when].contains(&link.when),
            "when",
            "it acts both ways",
        ),
        (!is_hold && link.when == When::Off && never_goes_off, "when", "its device never goes off"),
    ];
    rules.into_iter().filter(|(is_idle, ..)| *is_idle).map(|(_, name, reason)| (name, reason))
}
