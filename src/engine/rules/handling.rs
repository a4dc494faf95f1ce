//! Taking, dropping and carrying items.

use super::action::Reach;
use super::event::{Event, Refusal};
use super::placing::LONGEST_CHAIN;
use super::simulation::Simulation;
use crate::engine::grid::{Corner, Facing, Place, Spot};
use crate::engine::keyword::Keyword;
use crate::engine::world::{Carries, Item};

impl Simulation<'_> {
    pub fn take(&mut self, reach: Option<Reach>) {
        let has_item = |reach: &Reach| self.now().top_item(*reach).is_some();
        let Some(reach) =
            reach.or_else(|| Reach::ALL.iter().copied().find(has_item)).filter(has_item)
        else {
            return self.refuse(Refusal::NothingInReach);
        };
        if !self.state.party.free_hand() {
            return self.refuse(Refusal::InventoryFull);
        }
        if let Some(Spot { cell, corner }) = self.now().reachable_spot(reach) {
            let place = Place::new(self.here().level, cell);
            let item = self.edit_stack(place, corner, Vec::pop);
            self.hold(item);
            self.weigh_plates(place);
        } else if let Some(alcove) = self.now().alcove_ahead().map(|alcove| alcove.id) {
            let item = self.edit_device(alcove, |state| state.items.pop());
            self.hold(item);
            self.alcove_changed(alcove);
        }
    }

    /// Puts an item in the hand, which must be empty.
    pub fn hold(&mut self, item: Option<Item>) {
        if let Some(item) = item {
            self.state.party.hand = Some(item.clone());
            self.emit(Event::Took(item));
        }
    }

    pub fn drop_at(&mut self, reach: Reach) {
        let spot = self.now().reachable_spot(reach);
        let alcove = self.now().alcove_ahead().filter(|_| reach == Reach::Alcove).map(|it| it.id);
        let Some(item) = self.state.party.hand.take_if(|_| spot.is_some() || alcove.is_some())
        else {
            let is_holding = self.state.party.hand.is_some();
            return self.refuse(if is_holding { Refusal::NoRoomThere } else { Refusal::EmptyHand });
        };
        self.emit(Event::Dropped(item.id.clone()));
        if let Some(spot) = spot {
            self.put_down(Place::new(self.here().level, spot.cell), spot.corner, vec![item]);
        } else if let Some(alcove) = alcove {
            self.edit_device(alcove, |state| state.items.push(item));
            self.alcove_changed(alcove);
        }
    }

    /// Lays items on a spot, from which pits and teleporters carry them on, each once.
    pub fn put_down(&mut self, mut place: Place, mut corner: Corner, items: Vec<Item>) {
        let mut passed = Vec::new();
        while let Some(to) = self.now().carries(place, Carries::Items)
            && !passed.contains(&place)
            && passed.len() < LONGEST_CHAIN
        {
            passed.push(place);
            let [north, east] =
                [Facing::North, Facing::East].map(|way| self.now().facing_after(place, way));
            // A teleporter with a set facing sends both the same way, and leaves corners alone.
            corner = corner.turned(if north == east { 0 } else { north as i32 });
            place = to;
        }
        items.last().inspect(|item| self.emit(Event::Landed { item: item.id.clone(), place }));
        self.edit_stack(place, corner, |stack| stack.extend(items));
        self.weigh_plates(place);
    }

    /// Lets a pit or teleporter that has just opened take what lies on it.
    pub fn carry_items_off(&mut self, place: Place) {
        if self.now().carries(place, Carries::Items).is_some() {
            let stacks =
                Corner::ALL.map(|corner| (corner, self.edit_stack(place, corner, std::mem::take)));
            for (corner, items) in stacks.into_iter().filter(|(_, items)| !items.is_empty()) {
                self.put_down(place, corner, items);
            }
            self.weigh_plates(place);
        }
    }

    pub fn stow(&mut self) {
        if !self.state.party.free_hand() {
            self.refuse(Refusal::InventoryFull);
        }
    }

    pub fn use_slot(&mut self, slot: usize) {
        let registry = &self.rules.registry;
        let has_room = self.now().open_chest().map(|it| it.contents.len() < registry.capacity(it));
        let party = &mut self.state.party;
        let Some(has_room) = has_room else {
            self.state.is_looking = false;
            return std::mem::swap(&mut party.hand, &mut party.slots[slot]);
        };
        let fits = |item: &mut Item| has_room && registry.capacity(item) == 0;
        match (party.slots[slot].take_if(fits), &mut party.hand) {
            (Some(item), Some(chest)) => chest.contents.push(item),
            _ if party.slots[slot].is_some() => self.refuse(Refusal::DoesNotFitChest),
            _ => {}
        }
    }

    pub fn unpack(&mut self, index: usize) {
        if self.now().open_chest().is_none_or(|chest| index >= chest.contents.len()) {
            return;
        }
        let party = &mut self.state.party;
        match (party.free_slot(), &mut party.hand) {
            (Some(slot), Some(chest)) => {
                let id = party.slots[slot].insert(chest.contents.remove(index)).id.clone();
                self.emit(Event::Unpacked(id));
            }
            _ => self.refuse(Refusal::InventoryFull),
        }
    }

    pub fn look(&mut self) {
        let registry = &self.rules.registry;
        match &self.state.party.hand {
            Some(item) if registry.capacity(item) > 0 || registry.writing(item).is_some() => {
                self.state.is_looking = true;
                let (item, kind) = (item.clone(), registry.kind(&item.id));
                if let Some(text) = item.text.as_deref().or_else(|| kind?.text.as_deref()) {
                    self.emit(Event::Unrolled { item: item.id.clone(), text: text.into() });
                }
                if kind.is_some_and(|kind| kind.description.is_some()) {
                    self.emit(Event::Examined(item));
                }
            }
            Some(item) => self.emit(Event::Examined(item.clone())),
            None => self.refuse(Refusal::EmptyHand),
        }
    }
}
