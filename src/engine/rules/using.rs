//! Working what is ahead by hand: a door, or the devices on a wall's face.

use super::action::Reach;
use super::device_id::DeviceId;
use super::event::{Event, Refusal};
use super::simulation::Simulation;
use crate::engine::grid::{Facing, Place, Side};
use crate::engine::world::{After, Device, DeviceKind, Effect, Feature, Hand, Item, Name, Opens};

const SPRING_TICKS: u32 = 12;

impl Simulation<'_> {
    pub fn use_ahead(&mut self) {
        if self.use_figure_ahead() {
            return;
        }
        let (ahead, has_alcove) =
            (self.state.party.pose.ahead(), self.now().alcove_ahead().is_some());
        match self.rules.dungeon.feature(ahead) {
            Some(Feature::Door(_)) if self.now().is_broken(ahead) => {
                self.refuse(Refusal::NothingToUse)
            }
            Some(Feature::Door(door)) if door.opens == Opens::Remote => {
                let is_open = self.now().is_open(ahead) == Some(true);
                self.refuse(if is_open { Refusal::DoorHeldOpen } else { Refusal::DoorLocked });
            }
            Some(Feature::Door(_)) => self.work_feature(ahead, Effect::Toggle),
            _ if has_alcove && self.state.party.hand.is_some() => self.drop_at(Reach::Alcove),
            _ if self.now().top_item(Reach::Alcove).is_some() => self.take(Some(Reach::Alcove)),
            _ if self.now().device_ahead().is_some() => {
                let worked = self.work_face(|_| true);
                if worked.is_empty() {
                    self.explain_silence();
                }
                self.follow_up(ahead, &worked);
            }
            _ => self.refuse(Refusal::NothingToUse),
        }
    }

    /// An item has been put into the alcove ahead or taken out, which the other alcoves and the
    /// buttons of its face feel too.
    pub fn alcove_changed(&mut self, shown: DeviceId) {
        let (now, side) = (self.now(), self.state.party.pose.facing.opposite());
        let items = &now.device(shown).state.items;
        let feeling = now.devices(shown.place).filter(|alcove| {
            (is_alcove_on(alcove, side) || alcove.id == shown)
                && !alcove.state.spent
                && !now.is_covered(alcove.id)
        });
        let changed = feeling.filter_map(|alcove| {
            let wanted = alcove.kind.wanted_item();
            let holds = |items: &[Item]| items.iter().any(|it| self.is_wanted(Some(it), wanted));
            let on = holds(items);
            let was_on = match &self.state.party.hand {
                Some(taken) => on || self.is_wanted(Some(taken), wanted),
                None => holds(items.split_last().map_or(&[], |(_, earlier)| earlier)),
            };
            (on != was_on).then_some((alcove.id, on))
        });
        let mut worked = Vec::new();
        for (id, on) in changed.collect::<Vec<_>>() {
            let (alcove, has_sent) = (self.rules.device(id), self.fire(id, on));
            // One that waits to be emptied must not vanish when it is filled.
            let is_done = if alcove.after == After::Vanish {
                has_sent || alcove.links.is_empty()
            } else {
                on
            };
            worked.extend(is_done.then_some(id));
        }
        let buttons = self.work_face(|kind| matches!(kind, DeviceKind::Button { .. }));
        let cycles = |id: &DeviceId| self.rules.device(*id).after == After::Cycle;
        let cycles_twice = worked.iter().any(cycles) && buttons.iter().any(cycles);
        self.follow_up(shown.place, &[worked, buttons].concat());
        if cycles_twice {
            self.cycle_face(shown.place, side);
        }
    }

    /// Lets the devices that have just worked vanish, or cycle their faces.
    pub fn follow_up(&mut self, place: Place, worked: &[DeviceId]) {
        let (rules, mut vanishing) = (self.rules, Vec::new());
        if worked.iter().any(|&id| rules.device(id).after == After::Vanish) {
            vanishing = self.device_ids(place);
            vanishing.retain(|id| worked.contains(id) && rules.device(*id).after == After::Vanish);
        }
        vanishing.into_iter().rev().for_each(|id| self.vanish(id));
        for side in Facing::ALL {
            let cycles =
                |device: &Device| device.after == After::Cycle && device.side == Some(side);
            if worked.iter().any(|&id| cycles(rules.device(id))) {
                self.cycle_face(place, side);
            }
        }
    }

    /// A holder or a dispenser stays until it is empty. What is in an alcove goes to the next one
    /// on its face, or falls at the party's feet.
    pub fn vanish(&mut self, id: DeviceId) {
        let device = self.rules.device(id);
        if !self.now().device(id).state.items.is_empty()
            && !matches!(device.kind, DeviceKind::Alcove { .. })
        {
            return;
        }
        let items = self.edit_device(id, |state| std::mem::take(state).items);
        let mut left = self.device_ids(id.place);
        left.retain(|&other| other != id);
        let heir = device
            .side
            .and_then(|side| left.iter().rfind(|&&it| is_alcove_on(self.rules.device(it), side)));
        let (heir, pose) = (heir.copied(), self.state.party.pose);
        self.rearrange_devices(id.place, left);
        match heir {
            Some(heir) => self.edit_device(heir, |state| state.items.extend(items)),
            None if items.is_empty() => {}
            None => self.put_down(pose.place(), pose.facing.back_corner(Side::Right), items),
        }
    }

    /// Brings a face's first device to the front. Its alcoves are one niche, so their items follow.
    fn cycle_face(&mut self, place: Place, side: Facing) {
        let (rules, mut order) = (self.rules, self.device_ids(place));
        let cycles = |device: &Device| {
            device.side == Some(side) && !matches!(device.kind, DeviceKind::Inscription { .. })
        };
        let Some(first) = order.iter().position(|&id| cycles(rules.device(id))) else { return };
        order[first..].rotate_left(1);
        let mut alcoves = order.iter().copied().filter(|&id| is_alcove_on(rules.device(id), side));
        if let Some(front) = alcoves.next_back() {
            for behind in alcoves {
                let items = self.edit_device(behind, |state| std::mem::take(&mut state.items));
                self.edit_device(front, |state| state.items.extend(items));
            }
        }
        self.rearrange_devices(place, order);
    }

    fn is_wanted(&self, item: Option<&Item>, wanted: Option<&Name>) -> bool {
        item.is_some_and(|item| {
            wanted.is_none_or(|wanted| self.rules.registry.matches(item, wanted))
        })
    }

    /// Works the devices of the face ahead in order, and returns those that have worked.
    fn work_face(&mut self, is_included: impl Fn(&DeviceKind) -> bool) -> Vec<DeviceId> {
        let Some((shown, side)) = self.now().device_ahead().map(|it| (it.id, it.side)) else {
            return Vec::new();
        };
        let mut devices = self.device_ids(shown.place);
        devices.retain(|&id| {
            let device = self.now().device(id);
            let can_work = device.side == side && !device.state.spent && !self.now().is_covered(id);
            can_work && is_included(&device.kind) && self.work_device(id, id == shown)
        });
        devices
    }

    /// Says why the device ahead has not worked, where it has not said so itself.
    fn explain_silence(&mut self) {
        let Some(device) = self.now().device_ahead() else { return };
        let is_spent = device.state.spent;
        self.refuse(match device.kind {
            DeviceKind::Holder { .. } if is_spent && !device.state.items.is_empty() => {
                Refusal::FixedToWall
            }
            DeviceKind::Dispenser { .. } if is_spent => Refusal::DispenserEmpty,
            _ if is_spent => Refusal::Spent,
            DeviceKind::Button { hand: Hand::Empty, .. } => Refusal::WantsEmptyHand,
            DeviceKind::Button { .. } => Refusal::WantsItem,
            _ => return,
        });
    }

    /// True if the device went on, or changed. Only the one that shows speaks.
    fn work_device(&mut self, id: DeviceId, is_shown: bool) -> bool {
        let (kind, state) = (&self.rules.device(id).kind, self.now().device(id).state);
        let (was_on, has_items, hand) = (state.on, !state.items.is_empty(), &self.state.party.hand);
        let in_hand = self.is_wanted(hand.as_ref(), kind.wanted_item());
        let goes_on = match kind {
            DeviceKind::Inscription { .. } if is_shown => {
                self.emit(Event::Read(id));
                return false;
            }
            DeviceKind::Button { hand, .. } => {
                return self.press(id, *hand == Hand::Any || in_hand == (*hand == Hand::Full));
            }
            DeviceKind::Lever => Ok(!was_on),
            DeviceKind::Lock { key, uses_key } => self.try_lock(id, key, *uses_key),
            DeviceKind::Holder { .. } if has_items => self.take_from(id).map(|()| false),
            DeviceKind::Holder { item }
                if in_hand && (item.is_some() || self.rules.registry.light(hand).reach > 0) =>
            {
                let held = self.state.party.hand.take();
                self.edit_device(id, |holder| holder.items.extend(held));
                Ok(true)
            }
            DeviceKind::Holder { .. } => Err(Refusal::HolderEmpty),
            DeviceKind::Dispenser { .. } if !has_items => Err(Refusal::DispenserEmpty),
            DeviceKind::Dispenser { item: None } if hand.is_some() => Err(Refusal::WantsEmptyHand),
            DeviceKind::Dispenser { item: Some(_) } if !in_hand => Err(Refusal::WantsItem),
            DeviceKind::Dispenser { .. } => {
                let paid = self.state.party.hand.take();
                self.edit_device(id, |dispenser| drop(dispenser.items.splice(0..0, paid)));
                self.take_from(id).map(|()| true)
            }
            DeviceKind::Torch { .. } => Err(Refusal::FixedToWall),
            DeviceKind::Ornament
            | DeviceKind::Inscription { .. }
            | DeviceKind::Alcove { .. }
            | DeviceKind::Plate { .. }
            | DeviceKind::Message { .. }
            | DeviceKind::Ending { .. }
            | DeviceKind::Gate { .. }
            | DeviceKind::Launcher { .. }
            | DeviceKind::Prop { .. }
            | DeviceKind::Creature { .. }
            | DeviceKind::Talk { .. }
            | DeviceKind::IntendedTrap
            | DeviceKind::Secret
            | DeviceKind::Light { .. }
            | DeviceKind::Counter => Err(Refusal::NothingHappens),
        };
        match goes_on {
            Ok(on) => {
                self.edit_device(id, |state| state.on = on);
                self.fire(id, on);
            }
            Err(refusal) if is_shown => self.refuse(refusal),
            Err(_) => {}
        }
        goes_on.is_ok()
    }

    fn press(&mut self, button: DeviceId, is_right_hand: bool) -> bool {
        if is_right_hand {
            self.fire(button, true);
            self.edit_device(button, |state| state.on = true);
            self.state.springing.insert(button.place, SPRING_TICKS);
        } else {
            self.fire_failed_try(button);
        }
        is_right_hand
    }

    pub fn advance_buttons(&mut self) {
        self.state.springing.values_mut().for_each(|ticks| *ticks -= 1);
        let sprung: Vec<_> = self.state.springing.extract_if(.., |_, ticks| *ticks == 0).collect();
        for (place, _) in sprung {
            for id in self.device_ids(place) {
                if matches!(self.rules.device(id).kind, DeviceKind::Button { .. }) {
                    self.edit_device(id, |button| button.on = button.spent);
                }
            }
        }
    }

    fn try_lock(&mut self, lock: DeviceId, key: &Name, uses_key: bool) -> Result<bool, Refusal> {
        // A lock may also want a coin or a gem, and should not then be said to need a key.
        let registry = &self.rules.registry;
        let is_key = registry.kind(key).is_none_or(|kind| kind.key.is_some());
        if let Some(item) =
            self.state.party.hand.as_ref().filter(|item| registry.matches(item, key))
        {
            let with = item.id.clone();
            self.state.party.hand.take_if(|_| uses_key);
            self.emit(Event::Unlocked { with, is_key });
            return Ok(true);
        }
        self.fire_failed_try(lock);
        Err(match () {
            () if !is_key => Refusal::NothingHappens,
            () if self.now().is_carrying(key) => Refusal::KeyNotInHand,
            () if self.state.party.hand.is_some() => Refusal::WrongKey,
            () => Refusal::NeedsKey,
        })
    }

    fn take_from(&mut self, id: DeviceId) -> Result<(), Refusal> {
        if !self.state.party.free_hand() {
            return Err(Refusal::InventoryFull);
        }
        let item = self.edit_device(id, |state| state.items.pop());
        self.hold(item);
        Ok(())
    }
}

fn is_alcove_on(device: &Device, side: Facing) -> bool {
    device.side == Some(side) && matches!(device.kind, DeviceKind::Alcove { .. })
}
