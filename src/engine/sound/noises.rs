//! Which sound each event makes, and where.

use crate::engine::grid::{Facing, Place};
use crate::engine::rules::{Deed, DeviceId, Event, Move, Refusal, Situation};
use crate::engine::world::{Catch, DeviceKind, Feature, Name, Terrain};

/// A sound at its source.
pub struct Emission {
    /// The first of these that the pack has is played.
    pub names: Vec<Name>,
    /// With the face of a wall. None for the party's own sounds.
    pub source: Option<(Place, Option<Facing>)>,
    pub loudness: f32,
    /// The id of the creature whose voice it is.
    pub creature: Option<Name>,
}

/// A mod's file with such a name is for its own ground, wall set or door style.
const PREFIXES: [&str; 3] = ["step_", "bed_", "door_"];

/// Whether the game may look for a sound that neither the built-in pack has nor any XML names.
pub fn is_asked_for(name: &str) -> bool {
    PREFIXES.iter().any(|prefix| name.starts_with(prefix))
}

fn own<N: Into<Name>>(names: impl IntoIterator<Item = N>) -> Emission {
    Emission {
        names: names.into_iter().map(Into::into).collect(),
        source: None,
        loudness: 1.0,
        creature: None,
    }
}

fn at<N: Into<Name>>(place: Place, names: impl IntoIterator<Item = N>) -> Emission {
    Emission { source: Some((place, None)), ..own(names) }
}

/// On the face of the next cell, so that a wall is not heard through itself.
fn beside<N: Into<Name>>(
    now: Situation<'_>,
    way: Facing,
    names: impl IntoIterator<Item = N>,
) -> Emission {
    let place = now.state.party().pose.place().towards(way);
    Emission { source: Some((place, Some(way.opposite()))), ..own(names) }
}

impl Emission {
    fn louder(self, times: f32) -> Self {
        Self { loudness: self.loudness * times, ..self }
    }
}

/// None for most events, which are silent or follow from one that is not.
pub fn of_event(event: &Event, now: Situation<'_>) -> Option<Emission> {
    let (dungeon, pose) = (now.rules.dungeon(), now.state.party().pose);
    Some(match event {
        &Event::Began(motion) => return of_move(motion, now),
        &Event::Worked { id, on } => return of_device(id, on, now),
        &Event::Figure { id, place, deed } => return of_figure(id, place, deed, now),
        &Event::FeatureSwitched(place) => match dungeon.feature(place)? {
            Feature::Pit(_) => at(place, ["pit"]).louder(1.5),
            _ => return None,
        },
        &Event::DoorStopped(place) => {
            at(place, ["door_stop"]).louder(if now.is_open(place)? { 0.9 } else { 1.6 })
        }
        &Event::DoorBroken(place) => at(place, ["door_break"]).louder(1.6),
        &Event::Landed { place, .. } if is_water(place, now) => at(place, ["splash"]),
        Event::Landed { item, place } => at(*place, material(item, now)),
        Event::Dropped(item) if now.alcove_ahead().is_some() => {
            own(material(item, now)).louder(0.5)
        }
        Event::Took(_) | Event::Unpacked(_) | Event::Found(_) => own(["take"]).louder(0.7),
        Event::Threw(_) | Event::Refused(Refusal::NothingToStrike) => own(["throw"]).louder(0.7),
        Event::Used { sound, .. } => own(sound.clone().into_iter().chain(["use".into()])),
        Event::Struck { .. } => beside(now, pose.facing, ["strike"]),
        Event::Shot(_) => own(["strike"]),
        Event::Fell => own(["land"]).louder(1.4),
        Event::Ended(id) => {
            own(now.rules.device(*id).sound.clone().into_iter().chain(["ending".into()]))
        }
        Event::Caught { catch: Catch::Steal, .. } => own(["steal"]),
        Event::Caught { catch: Catch::Push, .. } => own(["strike"]),
        Event::Spoke { speaker, .. } => {
            voice(*speaker, pose.ahead(), now).unwrap_or_else(|| own(["talk"]))
        }
        Event::Refused(
            Refusal::DoorLocked | Refusal::NeedsKey | Refusal::WrongKey | Refusal::KeyNotInHand,
        ) => beside(now, pose.facing, ["lock_refuse"]),
        _ => return None,
    })
}

fn is_water(place: Place, now: Situation<'_>) -> bool {
    now.rules.dungeon().levels[place.level].terrain(place.cell) == Terrain::Water
}

fn material(item: &str, now: Situation<'_>) -> Vec<Name> {
    let kind = now.rules.registry.kind(item);
    let usual = match kind.map_or("", |kind| &kind.category.0) {
        "Weapon" | "Armor" => "item_metal",
        "Scroll" => "item_paper",
        "Potion" => "item_glass",
        "Container" => "item_wood",
        _ => "item_stone",
    };
    kind.and_then(|kind| kind.sound.clone()).into_iter().chain([usual.into()]).collect()
}

fn of_move(motion: Move, now: Situation<'_>) -> Option<Emission> {
    let here = now.state.party().pose.place();
    Some(match motion {
        Move::Step(_) | Move::Push(_) => own(surface(here, now)).louder(0.6),
        Move::Bump(way) => beside(now, way, ["bump"]),
        Move::Climb { .. } => own(["stairs"]).louder(0.7),
        Move::Fall => own(["fall"]),
        Move::Haul => own(["rope"]),
        Move::Vanish | Move::Banished => own(["teleport"]),
        Move::Turn(_) | Move::LeaveStairs(_) | Move::Land | Move::Appear => return None,
    })
}

/// Water, then the overlays from the top, then the wall set's own ground.
fn surface(place: Place, now: Situation<'_>) -> Vec<String> {
    let overlays = now.overlays(place).rev().flat_map(|(_, name)| {
        let like = match &**name {
            "moss" | "rug" => "soft",
            "grate" | "grate_round" => "metal",
            "puddle" => "water",
            other => other,
        };
        [&**name, like]
    });
    let walls = &*now.rules.dungeon().levels[place.level].walls;
    let grounds =
        is_water(place, now).then_some("water").into_iter().chain(overlays).chain([walls]);
    grounds.map(|ground| format!("step_{ground}")).chain(["step".into()]).collect()
}

fn of_device(id: DeviceId, on: bool, now: Situation<'_>) -> Option<Emission> {
    let device = now.rules.device(id);
    let usual = match &device.kind {
        DeviceKind::Lever => Some("lever"),
        DeviceKind::Button { .. } => Some("button"),
        DeviceKind::Lock { .. } if on => Some("lock"),
        // One that cannot be seen is a trigger, and not a thing.
        DeviceKind::Plate { .. } => device.image().map(|_| if on { "plate" } else { "plate_off" }),
        DeviceKind::Launcher { .. } => Some("launcher"),
        DeviceKind::Holder { .. } | DeviceKind::Dispenser { .. } => on.then_some("button"),
        DeviceKind::Prop { .. } if !device.is_shelf() => Some("push"),
        DeviceKind::Lock { .. } | DeviceKind::Gate { .. } | DeviceKind::Counter if !on => {
            return None;
        }
        DeviceKind::Creature { .. } => return None,
        _ => None,
    };
    let names: Vec<Name> = device.sound.clone().into_iter().chain(usual.map(Name::from)).collect();
    let place = if device.kind.is_figure() { now.state.party().pose.ahead() } else { id.place };
    (!names.is_empty()).then(|| Emission { source: Some((place, device.side)), ..own(names) })
}

/// None for a prop, or a creature that is mute.
pub fn voice(id: DeviceId, place: Place, now: Situation<'_>) -> Option<Emission> {
    let kind = now.creature_kind(id)?;
    let name = now.rules.device(id).sound.clone().or(kind.sound.clone())?;
    Some(Emission { creature: Some(kind.id.clone()), ..at(place, [name]) })
}

fn of_figure(id: DeviceId, place: Place, deed: Deed, now: Situation<'_>) -> Option<Emission> {
    Some(match deed {
        Deed::Stepped => match now.creature_kind(id) {
            Some(kind) => {
                at(place, [kind.step_sound.clone()?]).louder(if kind.small { 0.35 } else { 0.7 })
            }
            None => at(place, ["push"]),
        },
        Deed::Noticed | Deed::Woke | Deed::Lunged => return voice(id, place, now),
        Deed::Appeared => at(place, ["appear"]),
        Deed::Fell => at(place, ["fall"]),
        Deed::Teleported => at(place, ["teleport"]),
        Deed::Unmoved | Deed::DrivenOff => at(place, ["strike"]),
        Deed::Defeated | Deed::Removed => at(place, ["defeat"]).louder(1.3),
    })
}
