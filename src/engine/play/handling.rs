//! Taking, dropping and carrying items.

use super::moving::LONGEST_CHAIN;
use super::{Game, Reach};
use crate::engine::grid::{Corner, Facing, Place, Spot};
use crate::engine::keyword::Keyword;
use crate::engine::world::{Carries, DeviceKind, Item};

impl Game {
    /// The spot that a reach means, if the hand can get there.
    pub fn reachable_spot(&self, reach: Reach) -> Option<Spot> {
        let in_the_open = |spot: &Spot| {
            spot.cell == self.party.pose.cell || !self.level().looks_like_wall(spot.cell)
        };
        reach
            .spot(self.party.pose)
            .filter(in_the_open)
            .filter(|spot| !self.level().is_rock(spot.cell))
    }

    /// The index of the alcove that shows on the wall ahead.
    pub fn alcove_ahead(&self) -> Option<usize> {
        self.device_ahead()
            .filter(|(_, device)| matches!(device.kind, DeviceKind::Alcove { .. }))
            .map(|(index, _)| index)
    }

    /// The item that a take would get.
    pub fn top_item(&self, reach: Reach) -> Option<&Item> {
        match reach {
            Reach::Alcove => self.alcove_ahead().and(self.device_ahead())?.1.items.last(),
            _ => self.level().stack(self.reachable_spot(reach)?).last(),
        }
    }

    pub(super) fn take(&mut self, reach: Option<Reach>) {
        let nearest = || Reach::ALL.iter().copied().find(|&reach| self.top_item(reach).is_some());
        let Some(reach) = reach.or_else(nearest).filter(|&reach| self.top_item(reach).is_some())
        else {
            return self.say("SAY_NOTHING_IN_REACH");
        };
        if !self.party.free_hand() {
            return self.say("SAY_FULL");
        }
        let level = self.party.pose.level;
        if let Some(spot) = self.reachable_spot(reach) {
            let item = self.dungeon.levels[level]
                .edit_site(spot.cell, |site| site.stack_mut(spot.corner).pop());
            self.hold(item);
            self.weigh_plates(Place::new(level, spot.cell));
        } else if let Some(alcove) = self.alcove_ahead() {
            let item =
                self.edit_device(self.party.pose.ahead(), alcove, |alcove| alcove.items.pop());
            self.hold(item);
            self.alcove_changed(alcove);
        }
    }

    /// Puts an item in the hand, which must be empty, and names it.
    pub(super) fn hold(&mut self, item: Option<Item>) {
        if let Some(item) = item {
            let hint = match () {
                () if self.registry.capacity(&item) > 0 => "SAY_TAKE_CHEST",
                () if self.registry.writing(&item).is_some() => "SAY_TAKE_SCROLL",
                () => "SAY_TAKE",
            };
            self.say_about(hint, &item.id);
            self.party.hand = Some(item);
        }
    }

    pub(super) fn drop_at(&mut self, reach: Reach) {
        let spot = self.reachable_spot(reach);
        let alcove = self.alcove_ahead().filter(|_| reach == Reach::Alcove);
        let Some(item) = self.party.hand.take_if(|_| spot.is_some() || alcove.is_some()) else {
            return self.say(if self.party.hand.is_some() {
                "SAY_NO_ROOM"
            } else {
                "SAY_EMPTY_HAND"
            });
        };
        self.say_about("SAY_DROP", &item.id);
        if let Some(spot) = spot {
            self.put_down(Place::new(self.party.pose.level, spot.cell), spot.corner, vec![item]);
        } else if let Some(alcove) = alcove {
            self.edit_device(self.party.pose.ahead(), alcove, |alcove| alcove.items.push(item));
            self.alcove_changed(alcove);
        }
    }

    /// Lays items on a spot, from which pits and teleporters carry them on, each once.
    pub(super) fn put_down(&mut self, mut place: Place, mut corner: Corner, items: Vec<Item>) {
        let mut passed = Vec::new();
        while let Some(to) = self.carries(place, Carries::Items)
            && !passed.contains(&place)
            && passed.len() < LONGEST_CHAIN
        {
            passed.push(place);
            let [north, east] =
                [Facing::North, Facing::East].map(|way| self.facing_after(place, way));
            // A teleporter with a set facing sends both the same way, and leaves corners alone.
            corner = corner.turned(if north == east { 0 } else { north as i32 });
            place = to;
        }
        self.dungeon.levels[place.level]
            .edit_site(place.cell, |site| site.stack_mut(corner).extend(items));
        self.weigh_plates(place);
    }

    /// Lets a pit or teleporter that has just opened take what lies on it.
    pub(super) fn carry_items_off(&mut self, place: Place) {
        if self.carries(place, Carries::Items).is_some() {
            let stacks = self.dungeon.levels[place.level]
                .edit_site(place.cell, |site| std::mem::take(&mut site.stacks));
            for (corner, items) in
                Corner::ALL.into_iter().zip(stacks).filter(|(_, items)| !items.is_empty())
            {
                self.put_down(place, corner, items);
            }
            self.weigh_plates(place);
        }
    }

    pub(super) fn stow(&mut self) {
        if !self.party.free_hand() {
            self.say("SAY_FULL");
        }
    }

    /// The chest in the hand, while it is open.
    pub fn open_chest(&self) -> Option<&Item> {
        self.party.hand.as_ref().filter(|item| self.looking && self.registry.capacity(item) > 0)
    }

    pub(super) fn use_slot(&mut self, slot: usize) {
        let Some(chest) = self.open_chest() else {
            self.looking = false;
            std::mem::swap(&mut self.party.hand, &mut self.party.slots[slot]);
            return;
        };
        let has_room = chest.contents.len() < self.registry.capacity(chest);
        let fits = |item: &mut Item| has_room && self.registry.capacity(item) == 0;
        match (self.party.slots[slot].take_if(fits), &mut self.party.hand) {
            (Some(item), Some(chest)) => chest.contents.push(item),
            _ if self.party.slots[slot].is_some() => self.say("SAY_DOES_NOT_FIT"),
            _ => {}
        }
    }

    pub(super) fn unpack(&mut self, index: usize) {
        if self.open_chest().is_none_or(|chest| index >= chest.contents.len()) {
            return;
        }
        match (self.party.free_slot(), &mut self.party.hand) {
            (Some(slot), Some(chest)) => {
                let id = self.party.slots[slot].insert(chest.contents.remove(index)).id.clone();
                self.say_about("SAY_TAKE", &id);
            }
            _ => self.say("SAY_FULL"),
        }
    }

    pub(super) fn look(&mut self) {
        match &self.party.hand {
            Some(item)
                if self.registry.capacity(item) > 0 || self.registry.writing(item).is_some() =>
            {
                self.looking = true
            }
            Some(item) => self.say_about("SAY_LOOK", &item.id.clone()),
            None => self.say("SAY_EMPTY_HAND"),
        }
    }
}
