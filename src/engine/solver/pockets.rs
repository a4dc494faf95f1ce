//! Gets the right thing into the party's hand.

use super::player::Player;
use crate::engine::rules::{Action, Reach};
use crate::engine::world::{Item, Name};

/// What the hand is to hold.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Grip {
    Any,
    Empty,
    Item(Name),
    /// Of the items that nothing asks for by name.
    HeaviestSpare,
    LightestSpare,
    /// What the party can best do without.
    LeastNeeded,
}

impl Player<'_> {
    /// The belongings that nothing asks for by name.
    pub fn spares(&self) -> impl Iterator<Item = &Item> {
        self.state.party().belongings().filter(|item| !self.puzzle.needs.holds_needed(item))
    }

    /// None if the party has no such thing.
    pub fn grip(&mut self, grip: &Grip) -> Option<()> {
        let weight = |item: &&Item| self.puzzle.rules.registry.weight(item);
        let id = match grip {
            Grip::Any => return Some(()),
            Grip::Empty => {
                if self.hand().is_some() {
                    self.make_room(1);
                    self.act(Action::Stow);
                }
                return self.hand().is_none().then_some(());
            }
            Grip::Item(id) => id.clone(),
            Grip::LeastNeeded => self.least_needed()?,
            Grip::HeaviestSpare => self.spares().max_by_key(weight)?.id.clone(),
            Grip::LightestSpare => self.spares().min_by_key(weight)?.id.clone(),
        };
        self.hold(&id)
    }

    fn least_needed(&self) -> Option<Name> {
        let (puzzle, party) = (self.puzzle, self.state.party());
        let force = |item: &Item| puzzle.rules.registry.kind(&item.id).map_or(0, |kind| kind.force);
        let best = party.all_items().map(force).max().unwrap_or(0);
        let worth = |item: &Item| {
            let (needs, count) =
                (&puzzle.needs, party.all_items().filter(|it| it.id == item.id).count());
            match () {
                () if !needs.is_needed(&item.id) => 0,
                () if count > puzzle.demand(&self.state, &item.id) && force(item) < best.max(1) => {
                    1
                }
                () if needs.is_only_weapon(&item.id, best.saturating_sub(1)) => 1,
                () if needs.is_only_charm(&item.id) || needs.is_only_for_speed(&item.id) => 2,
                () if count > 1 => 3,
                () => 4,
            }
        };
        let cheapest = |item: &&Item| {
            (item.with_contents().map(worth).max(), puzzle.rules.registry.weight(item))
        };
        party.belongings().min_by_key(cheapest).map(|item| item.id.clone())
    }

    fn hold(&mut self, id: &Name) -> Option<()> {
        if self.hand() != Some(id) {
            let slot = self.bring_to_slot(id)?;
            self.swap_with(slot);
        }
        (self.hand() == Some(id)).then_some(())
    }

    fn swap_with(&mut self, slot: usize) {
        if self.now().open_chest().is_some() {
            self.act(Action::Look);
        }
        self.act(Action::Slot(slot));
    }

    /// The slot of an item, which is unpacked if it is in a chest.
    pub fn bring_to_slot(&mut self, id: &Name) -> Option<usize> {
        let holds = |item: &Item| {
            item.contents.iter().position(|it| it.with_contents().any(|it| it.id == *id))
        };
        loop {
            let slots = &self.state.party().slots;
            if let Some(slot) =
                slots.iter().position(|it| it.as_ref().is_some_and(|it| it.id == *id))
            {
                return Some(slot);
            }
            self.state.party().belongings().find_map(holds).filter(|_| !self.news.has_won)?;
            self.make_room(2);
            let party = self.state.party();
            if party.hand.as_ref().and_then(holds).is_none() {
                let slot =
                    party.slots.iter().position(|it| it.as_ref().and_then(holds).is_some())?;
                self.swap_with(slot);
            }
            let index = self.state.party().hand.as_ref().and_then(holds)?;
            self.state.party().free_slot()?;
            if self.now().open_chest().is_none() {
                self.act(Action::Look);
            }
            self.act(Action::Unpack(index));
            self.act(Action::Look);
        }
    }

    /// Leaves items on the floor until so many slots are free.
    pub fn make_room(&mut self, slots: usize) {
        let free = |it: &Self| it.state.party().slots.iter().filter(|it| it.is_none()).count();
        for _ in free(self)..slots {
            if self.grip(&Grip::LeastNeeded).is_some() {
                self.act(Action::Drop(Reach::NearLeft));
            }
        }
    }
}
