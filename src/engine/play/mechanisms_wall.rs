//! Working what is ahead by hand: a door, or the devices on a wall's face.

use super::{Game, Reach};
use crate::engine::grid::{Facing, Place, Side};
use crate::engine::world::{After, Device, DeviceKind, Effect, Feature, Hand, Item, Name, Opens};

const SPRING_TICKS: u32 = 12;

impl Game {
    /// The device that shows on the wall ahead, and its index.
    pub fn device_ahead(&self) -> Option<(usize, &Device)> {
        let ahead = self.party.pose.ahead();
        let site =
            self.level().site(ahead.cell).filter(|_| self.level().looks_like_wall(ahead.cell))?;
        site.shown(self.party.pose.facing.opposite())
    }

    pub(super) fn use_ahead(&mut self) {
        let ahead = self.party.pose.ahead();
        match (self.dungeon.feature(ahead), self.alcove_ahead()) {
            (Some(Feature::Door(door)), _) if door.opens == Opens::Remote => {
                self.say(if door.open { "SAY_DOOR_STUCK" } else { "SAY_DOOR_LOCKED" });
            }
            (Some(Feature::Door(_)), _) => self.work_feature(ahead, Effect::Toggle),
            (_, Some(_)) if self.party.hand.is_some() => self.drop_at(Reach::Alcove),
            (_, Some(_)) if self.top_item(Reach::Alcove).is_some() => {
                self.take(Some(Reach::Alcove))
            }
            _ if self.device_ahead().is_some() => {
                let worked = self.work_face(|_| true);
                if worked.is_empty() {
                    self.explain_silence();
                }
                self.follow_up(ahead, &worked);
            }
            _ => self.say("SAY_NOTHING_TO_USE"),
        }
    }

    /// An item has been put into the alcove ahead or taken out, which the other alcoves and the
    /// buttons of its face feel too.
    pub(super) fn alcove_changed(&mut self, shown: usize) {
        let (place, side) = (self.party.pose.ahead(), self.party.pose.facing.opposite());
        let (devices, mut changed) = (self.devices(place), Vec::new());
        let items = &devices[shown].items;
        let feeling = devices.iter().enumerate().filter(|&(index, alcove)| {
            is_alcove_on(alcove, side) && !alcove.spent && !self.is_covered(place, index)
        });
        for (index, alcove) in feeling {
            let wanted = alcove.kind.wanted_item();
            let holds = |items: &[Item]| items.iter().any(|it| self.is_wanted(Some(it), wanted));
            let on = holds(items);
            let was_on = match &self.party.hand {
                Some(taken) => on || self.is_wanted(Some(taken), wanted),
                None => holds(items.split_last().map_or(&[], |(_, earlier)| earlier)),
            };
            changed.extend((on != was_on).then_some((index, on)));
        }
        let mut worked = Vec::new();
        for (index, on) in changed {
            let Device { after, links, .. } = &self.devices(place)[index];
            let (vanishes, has_links) = (*after == After::Vanish, !links.is_empty());
            let has_sent = self.fire(place, index, on);
            // One that waits to be emptied must not vanish when it is filled.
            worked.extend((if vanishes { has_sent || !has_links } else { on }).then_some(index));
        }
        let buttons = self.work_face(|kind| matches!(kind, DeviceKind::Button { .. }));
        let cycle_again = |index: &usize| self.devices(place)[*index].after == After::Cycle;
        let cycles_twice = worked.iter().any(cycle_again) && buttons.iter().any(cycle_again);
        self.follow_up(place, &[worked, buttons].concat());
        if cycles_twice {
            self.cycle_face(place, side);
        }
    }

    /// Whether a device that works only while it shows has another in front of it.
    pub(super) fn is_covered(&self, place: Place, index: usize) -> bool {
        let Some(site) = self.dungeon.site(place) else { return false };
        let device = &site.devices[index];
        let shown = device.side.and_then(|side| site.shown(side));
        device.when_shown && shown.is_some_and(|(shown, _)| shown != index)
    }

    /// Lets the devices that have just worked vanish, or cycle their faces.
    pub(super) fn follow_up(&mut self, place: Place, worked: &[usize]) {
        let with = |after| {
            let devices = worked.iter().map(|&index| (index, &self.devices(place)[index]));
            devices.filter(move |(_, device)| device.after == after)
        };
        let cycling: Vec<_> = with(After::Cycle).filter_map(|(_, device)| device.side).collect();
        let mut vanishing: Vec<_> = with(After::Vanish).map(|(index, _)| index).collect();
        vanishing.sort_unstable();
        vanishing.into_iter().rev().for_each(|index| self.vanish(place, index));
        for side in Facing::ALL.into_iter().filter(|side| cycling.contains(side)) {
            self.cycle_face(place, side);
        }
    }

    /// A holder or a dispenser stays until it is empty. What is in an alcove goes to the next one
    /// on its face, or falls at the party's feet.
    fn vanish(&mut self, place: Place, index: usize) {
        let device = &self.devices(place)[index];
        if !device.items.is_empty() && !matches!(device.kind, DeviceKind::Alcove { .. }) {
            return;
        }
        let fallen = self.dungeon.levels[place.level].edit_site(place.cell, |site| {
            let Device { mut items, side, .. } = site.devices.remove(index);
            let is_heir = |other: &&mut Device| side.is_some_and(|side| is_alcove_on(other, side));
            site.devices
                .iter_mut()
                .rfind(is_heir)
                .into_iter()
                .for_each(|heir| heir.items.append(&mut items));
            items
        });
        if !fallen.is_empty() {
            let pose = self.party.pose;
            self.put_down(pose.place(), pose.facing.back_corner(Side::Right), fallen);
        }
    }

    /// A lock may also want a coin or a gem, and should not then be said to need a key.
    fn is_key(&self, wanted: &str) -> bool {
        self.registry.kind(wanted).is_none_or(|kind| kind.key.is_some())
    }

    fn is_wanted(&self, item: Option<&Item>, wanted: Option<&Name>) -> bool {
        item.is_some_and(|item| wanted.is_none_or(|wanted| self.registry.matches(item, wanted)))
    }

    /// Works the devices of the face ahead in order, and returns those that have worked.
    fn work_face(&mut self, included: impl Fn(&DeviceKind) -> bool) -> Vec<usize> {
        let Some((shown, _)) = self.device_ahead() else { return Vec::new() };
        let (place, side) = (self.party.pose.ahead(), self.party.pose.facing.opposite());
        let count = self.devices(place).len();
        let works = |&index: &usize| {
            let device = &self.devices(place)[index];
            device.side == Some(side)
                && !device.spent
                && !self.is_covered(place, index)
                && included(&device.kind)
                && self.work_device(place, index, index == shown)
        };
        (0..count).filter(works).collect()
    }

    /// Says why the device ahead has not worked, where it has not said so itself.
    fn explain_silence(&mut self) {
        let Some((_, device)) = self.device_ahead() else { return };
        self.say(match device.kind {
            DeviceKind::Holder { .. } if device.spent && !device.items.is_empty() => "SAY_FIXED",
            DeviceKind::Dispenser { .. } if device.spent => "SAY_NO_MORE",
            _ if device.spent => "SAY_SPENT",
            DeviceKind::Button { hand: Hand::Empty, .. } => "SAY_WANTS_EMPTY_HAND",
            DeviceKind::Button { .. } => "SAY_WANTS_ITEM",
            _ => return,
        });
    }

    /// Brings a face's first device to the front. Its alcoves are one niche, so their items follow.
    pub(super) fn cycle_face(&mut self, place: Place, side: Facing) {
        self.dungeon.levels[place.level].edit_site(place.cell, |site| {
            let cycles = |device: &Device| {
                device.side == Some(side) && !matches!(device.kind, DeviceKind::Inscription { .. })
            };
            let Some(first) = site.devices.iter().position(cycles) else { return };
            site.devices[first..].rotate_left(1);
            let mut alcoves = site.devices.iter_mut().filter(|device| is_alcove_on(device, side));
            if let Some(front) = alcoves.next_back() {
                alcoves.for_each(|behind| front.items.append(&mut behind.items));
            }
        });
    }

    /// True if the device went on, or changed. Only the one that shows speaks.
    fn work_device(&mut self, place: Place, index: usize, is_shown: bool) -> bool {
        let device = &self.devices(place)[index];
        let (kind, was_on, has_items) = (device.kind.clone(), device.on, !device.items.is_empty());
        let in_hand = self.is_wanted(self.party.hand.as_ref(), kind.wanted_item());
        let outcome = match &kind {
            DeviceKind::Inscription { text } if is_shown => {
                Err(self.registry.text(text).replace('\n', " "))
            }
            DeviceKind::Button { hand, .. } => {
                let pressed = *hand == Hand::Any || in_hand == (*hand == Hand::Full);
                if !pressed {
                    self.fire_failed_try(place, index);
                } else {
                    self.fire(place, index, true);
                    self.edit_device(place, index, |button| button.on = true);
                    self.springing.insert(place, SPRING_TICKS);
                }
                return pressed;
            }
            DeviceKind::Lever => Ok(!was_on),
            DeviceKind::Lock { key, uses_key } if in_hand => {
                let id = self.party.hand.as_ref().map(|key| key.id.clone()).unwrap_or_default();
                self.party.hand.take_if(|_| *uses_key);
                self.say_about(if self.is_key(key) { "SAY_UNLOCK" } else { "SAY_ACCEPTED" }, &id);
                Ok(true)
            }
            DeviceKind::Lock { key, .. } => {
                self.fire_failed_try(place, index);
                Err(match () {
                    () if !self.is_key(key) => "SAY_NOTHING_HAPPENS",
                    () if self.is_carrying(key) => "SAY_KEY_IN_PACK",
                    () if self.party.hand.is_some() => "SAY_WRONG_KEY",
                    () => "SAY_NEEDS_KEY",
                }
                .into())
            }
            DeviceKind::Holder { .. } if has_items => self.take_from(place, index).map(|()| false),
            DeviceKind::Holder { item }
                if in_hand && (item.is_some() || self.registry.light(&self.party.hand) > 0) =>
            {
                let held = self.party.hand.take();
                self.edit_device(place, index, |holder| holder.items.extend(held));
                Ok(true)
            }
            DeviceKind::Holder { .. } => Err("SAY_HOLDER_EMPTY".into()),
            DeviceKind::Dispenser { item: None } if has_items && self.party.hand.is_none() => {
                self.take_from(place, index).map(|()| true)
            }
            DeviceKind::Dispenser { item: Some(_) } if has_items && in_hand => {
                let paid = self.party.hand.take();
                self.edit_device(place, index, |dispenser| {
                    dispenser.items.splice(0..0, paid).count()
                });
                self.take_from(place, index).map(|()| true)
            }
            DeviceKind::Dispenser { .. } if !has_items => Err("SAY_NO_MORE".into()),
            DeviceKind::Dispenser { item: None } => Err("SAY_WANTS_EMPTY_HAND".into()),
            DeviceKind::Dispenser { .. } => Err("SAY_WANTS_ITEM".into()),
            DeviceKind::Torch => Err("SAY_FIXED".into()),
            _ => Err("SAY_NOTHING_HAPPENS".into()),
        };
        match &outcome {
            Ok(on) => {
                self.edit_device(place, index, |device| device.on = *on);
                self.fire(place, index, *on);
            }
            Err(remark) if is_shown => self.say(remark),
            Err(_) => {}
        }
        outcome.is_ok()
    }

    fn take_from(&mut self, place: Place, index: usize) -> Result<(), String> {
        if !self.party.free_hand() {
            return Err("SAY_FULL".into());
        }
        let item = self.edit_device(place, index, |device| device.items.pop());
        self.hold(item);
        Ok(())
    }
}

fn is_alcove_on(device: &Device, side: Facing) -> bool {
    device.side == Some(side) && matches!(device.kind, DeviceKind::Alcove { .. })
}
