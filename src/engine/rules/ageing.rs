//! Items that come to be, turn into others, and change with time wherever they are.

use super::event::Event;
use super::simulation::Simulation;
use super::state::Flight;
use crate::engine::grid::{Corner, Place};
use crate::engine::world::{DeviceKind, Item, Name, Successor};
use std::collections::BTreeSet;

/// Makes of one item what takes its place, and what falls out of it.
type ItemEdit<'a> = fn(&mut Simulation<'a>, Item, bool) -> (Option<Item>, Vec<Item>);

impl<'a> Simulation<'a> {
    pub fn create(&mut self, id: &Name) -> Item {
        let mut item = Item::new(id.clone());
        if self.rules.registry.change_due(&item).is_some() {
            item.born = self.state.tick();
            self.expect_change(&item);
        }
        item
    }

    /// What takes an item's place keeps its contents. If nothing does, they are left over.
    pub fn succeed(&mut self, item: Item, successor: &Successor) -> (Option<Item>, Vec<Item>) {
        let Some(id) = successor.id() else { return (None, item.contents) };
        let is_scroll =
            self.rules.registry.kind(id).is_some_and(|it| it.category.is_spelt("Scroll"));
        let text = item.text.filter(|_| is_scroll);
        (Some(Item { text, contents: item.contents, ..self.create(id) }), Vec::new())
    }

    fn expect_change(&mut self, item: &Item) {
        let next = &mut self.state.timetable.next_ageing;
        *next = self.rules.registry.change_due(item).into_iter().chain(*next).min();
    }

    pub fn age_items_if_due(&mut self) {
        if self.state.timetable.ticks_to_ageing() == Some(0) {
            self.age_items();
            self.emit(Event::LookedAround);
        }
    }

    /// Changes the items whose time has come, and finds when that of the next does.
    pub fn age_items(&mut self) {
        self.state.timetable.next_ageing = None;
        self.edit_ageing_items(Self::age);
    }

    #[cfg(feature = "game")]
    pub fn restart_lifetimes(&mut self) {
        self.edit_ageing_items(|simulation, mut item, _| {
            if item.born == 0 && simulation.rules.registry.change_due(&item).is_some() {
                item.born = simulation.state.tick();
            }
            (Some(item), Vec::new())
        });
        self.age_items();
    }

    fn age(&mut self, mut item: Item, is_carried: bool) -> (Option<Item>, Vec<Item>) {
        let registry = &self.rules.registry;
        // A chain of changes that take no time has each kind at most once, unless it is a circle.
        for _ in 0..registry.kinds().len() {
            let lifetime = registry.kind(&item.id).and_then(|kind| kind.after.as_ref());
            let is_due = registry.change_due(&item).is_some_and(|due| due <= self.state.tick());
            let Some(lifetime) = lifetime.filter(|_| is_due) else { break };
            if is_carried {
                self.emit(Event::Aged { item: item.id.clone(), say: lifetime.say.clone() });
            }
            let expected = self.state.timetable.next_ageing;
            let outcome = self.succeed(item, &lifetime.becomes);
            self.state.timetable.next_ageing = expected;
            let (Some(next), _) = outcome else { return outcome };
            item = next;
        }
        self.expect_change(&item);
        (Some(item), Vec::new())
    }

    fn edit_item(
        &mut self,
        mut item: Item,
        edit: ItemEdit<'a>,
        is_carried: bool,
    ) -> (Option<Item>, Vec<Item>) {
        item.contents = self.edit_list(std::mem::take(&mut item.contents), edit, is_carried);
        edit(self, item, is_carried)
    }

    fn edit_list(&mut self, items: Vec<Item>, edit: ItemEdit<'a>, is_carried: bool) -> Vec<Item> {
        let edited = items.into_iter().map(|item| self.edit_item(item, edit, is_carried));
        edited.flat_map(|(item, spilt)| item.into_iter().chain(spilt)).collect()
    }

    /// Edits at least every item that changes with time.
    fn edit_ageing_items(&mut self, edit: ItemEdit<'a>) {
        let places: BTreeSet<_> =
            self.state.changed_places().chain(self.rules.ageing_places.iter().copied()).collect();
        places.into_iter().for_each(|place| self.edit_items_at(place, edit));
        for flight in std::mem::take(&mut self.state.flights) {
            let items = self.edit_list(vec![flight.item.clone()], edit, false);
            self.state
                .flights
                .extend(items.into_iter().map(|item| Flight { item, ..flight.clone() }));
        }
        let (mut party, mut loose) = (self.state.party.clone(), Vec::new());
        for place in std::iter::once(&mut party.hand).chain(&mut party.slots) {
            let Some(item) = place.take() else { continue };
            let (item, spilt) = self.edit_item(item, edit, true);
            *place = item;
            loose.extend(spilt);
        }
        if party != self.state.party {
            let id = |hand: &Option<Item>| hand.as_ref().map(|item| item.id.clone());
            self.state.is_looking &= id(&party.hand) == id(&self.state.party.hand);
            self.state.party = party;
            self.give(loose);
            if self.state.motion.is_none() {
                self.weigh_plates(self.here());
            }
        }
    }

    fn edit_items_at(&mut self, place: Place, edit: ItemEdit<'a>) {
        let mut has_changed = false;
        for corner in Corner::ALL {
            let items = self.edit_list(self.now().stack(place, corner).to_vec(), edit, false);
            if items != self.now().stack(place, corner) {
                self.edit_stack(place, corner, |stack| *stack = items);
                has_changed = true;
            }
        }
        if has_changed {
            self.weigh_plates(place);
        }
        for id in self.device_ids(place) {
            let was_on = self.now().is_on(id);
            let items = self.edit_list(self.now().device(id).state.items.clone(), edit, false);
            self.edit_device(id, |state| state.items = items);
            let is_on = self.now().is_on(id);
            if is_on != was_on {
                if matches!(self.rules.device(id).kind, DeviceKind::Holder { .. }) {
                    self.edit_device(id, |state| state.on = is_on);
                }
                self.fire(id, is_on);
            }
        }
    }
}
