//! An item's uses: by itself, on what is ahead, and with another.

use super::device_id::DeviceId;
use super::event::{Deed, Event, Refusal};
use super::figure::Figure;
use super::simulation::Simulation;
use super::situation::Situation;
use crate::engine::grid::{Corner, Place, Side};
use crate::engine::world::{Feature, Item, ItemUse, Occasion, Terrain};

/// What a use can take away from the cell ahead.
#[derive(Clone, Copy)]
pub enum ThingAhead {
    Device(DeviceId),
    Figure(Figure),
    Overlay(usize),
    /// By its index in its stack.
    Item(Corner, usize),
    /// A door, a wall, water and the like, which stay.
    Fixed,
}

impl<'a> Situation<'a> {
    fn uses_of(self, item: Option<&Item>) -> impl Iterator<Item = &'a ItemUse> + use<'a> {
        let kind = item.and_then(|item| self.rules.registry.kind(&item.id));
        kind.into_iter().flat_map(|kind| &kind.uses).filter(move |it| self.rules.allows(it.opt_in))
    }

    /// What `apply` would do with the hand's item.
    pub fn plain_use(self) -> Option<&'a ItemUse> {
        self.uses_of(self.state.party.hand.as_ref()).find(|it| it.occasion == Occasion::Apply)
    }

    /// The recipe for the hand and a slot, and whether it is the hand's item that has it.
    pub fn recipe(self, slot: usize) -> Option<(&'a ItemUse, bool)> {
        let (hand, other) =
            (self.state.party.hand.as_ref()?, self.state.party.slots[slot].as_ref()?);
        let find = |item, other: &Item| {
            self.uses_of(Some(item)).find(|it| it.occasion.with() == Some(&other.id))
        };
        find(hand, other).map(|it| (it, true)).or_else(|| Some((find(other, hand)?, false)))
    }

    /// The first use of the hand's item that is for something ahead.
    pub fn use_for_ahead(self) -> Option<(&'a ItemUse, ThingAhead)> {
        self.uses_of(self.state.party.hand.as_ref()).find_map(|it| {
            let wanted = it.occasion.on()?.to_lowercase();
            Some((it, self.thing_ahead(wanted.strip_suffix(".png").unwrap_or(&wanted))?))
        })
    }

    /// By a name in lower case.
    fn thing_ahead(self, wanted: &str) -> Option<ThingAhead> {
        let (ahead, dungeon) = (self.state.party.pose.ahead(), &self.rules.dungeon);
        let is_wanted = |name: &str| name.to_lowercase() == wanted;
        if self.looks_like_wall(ahead) {
            let device = self.device_ahead().filter(|it| it.image().is_some_and(is_wanted));
            return device
                .map(|it| ThingAhead::Device(it.id))
                .or(is_wanted("wall").then_some(ThingAhead::Fixed));
        }
        let is_named = |figure: &&Figure| {
            let device = self.rules.device(figure.id);
            device.kind.creature().map(|it| &*it.id).or(device.image()).is_some_and(is_wanted)
        };
        if let Some(&figure) = self.figures_on(ahead).find(is_named) {
            return Some(ThingAhead::Figure(figure));
        }
        let is_fixed = match dungeon.feature(ahead) {
            Some(Feature::Door(door)) => is_wanted("door") || is_wanted(&door.style),
            Some(Feature::FalseWall(_)) | None => false,
            Some(other) => is_wanted(other.tag()),
        };
        if is_fixed
            || is_wanted("water")
                && dungeon.levels[ahead.level].terrain(ahead.cell) == Terrain::Water
        {
            return Some(ThingAhead::Fixed);
        }
        let lying = Corner::ALL.into_iter().find_map(|corner| {
            let index = self.stack(ahead, corner).iter().rposition(|item| is_wanted(&item.id))?;
            Some(ThingAhead::Item(corner, index))
        });
        let device = self.devices(ahead).rfind(|it| it.overlay().is_some_and(is_wanted));
        let overlay = self.overlays(ahead).rfind(|(_, name)| is_wanted(name));
        lying
            .or(device.map(|it| ThingAhead::Device(it.id)))
            .or(overlay.map(|(index, _)| ThingAhead::Overlay(index)))
            .filter(|_| self.is_passable(ahead))
    }

    /// Whether `use` would do more than refuse, were it not for the party's items.
    pub fn has_answer_ahead(self) -> bool {
        let (mut state, mut events) = (self.state.clone(), Vec::new());
        Simulation::new(self.rules, &mut state, &mut events).use_ahead();
        state != *self.state || events.iter().any(|event| !matches!(event, Event::Refused(_)))
    }
}

impl Simulation<'_> {
    /// The thing ahead answers first, then the hand's item, and then a rope.
    pub fn use_ahead_or_item(&mut self) {
        let now = self.now();
        let found = now.use_for_ahead().map(|(it, thing)| (it.clone(), thing));
        let can_strike = now.can_strike();
        let has_other_way = found.is_some() || can_strike || now.can_climb_up();
        match found {
            _ if !has_other_way || now.has_answer_ahead() => self.use_ahead(),
            Some((found, thing)) => {
                let ahead = self.state.party.pose.ahead();
                if self.spend(&found) && found.removes {
                    self.remove(ahead, thing);
                }
            }
            None if can_strike => self.strike(),
            None => self.climb_up(),
        }
    }

    pub fn apply(&mut self) {
        match self.now().plain_use().cloned() {
            Some(found) => drop(self.spend(&found)),
            None if self.now().can_climb_up() => self.climb_up(),
            None if self.state.party.hand.is_some() => self.refuse(Refusal::NoUse),
            None => self.refuse(Refusal::EmptyHand),
        }
    }

    pub fn combine(&mut self, slot: usize) {
        let Some((recipe, is_in_hand)) = self.now().recipe(slot).map(|(it, is)| (it.clone(), is))
        else {
            let is_holding = self.state.party.hand.is_some();
            return self.refuse(if is_holding { Refusal::NoRecipe } else { Refusal::EmptyHand });
        };
        let party = &mut self.state.party;
        let owner = if is_in_hand { &party.hand } else { &party.slots[slot] };
        if owner.as_ref().is_some_and(|owner| is_exhausted(owner, &recipe)) {
            return self.refuse(Refusal::NoCharges);
        }
        if !is_in_hand {
            std::mem::swap(&mut party.hand, &mut party.slots[slot]);
        }
        let other = party.slots[slot].take();
        self.spend(&recipe);
        self.give(other.map(|other| other.contents).unwrap_or_default());
    }

    /// Does what a use of the hand's item says. False if it has no charge left.
    fn spend(&mut self, found: &ItemUse) -> bool {
        let Some(mut item) = self.state.party.hand.take_if(|item| !is_exhausted(item, found))
        else {
            self.refuse(Refusal::NoCharges);
            return false;
        };
        let id = item.id.clone();
        item.used += u32::from(found.charges.is_some());
        let is_last = found.charges.is_none_or(|charges| item.used >= charges);
        let (result, spilt) = match found.becomes.as_ref().filter(|_| is_last) {
            Some(successor) => self.succeed(item, successor),
            None => (Some(item), Vec::new()),
        };
        self.state.party.hand = result;
        let gifts: Vec<_> = found.gives.iter().map(|id| self.create(id)).collect();
        self.give([spilt, gifts].concat());
        found.effect.inspect(|&boon| self.grant(boon, found.ticks));
        let pose = self.state.party.pose;
        self.send(&Vec::from_iter(found.links.iter().map(|link| link.sent_from(pose))), true);
        self.emit(Event::Used { item: id, say: found.say.clone(), sound: found.sound.clone() });
        true
    }

    /// What the inventory has no room for falls at the party's feet.
    pub fn give(&mut self, items: Vec<Item>) {
        let pose = self.state.party.pose;
        for item in items {
            match self.state.party.free_slot() {
                Some(slot) => self.state.party.slots[slot] = Some(item),
                None => {
                    self.put_down(pose.place(), pose.facing.back_corner(Side::Right), vec![item])
                }
            }
        }
    }

    fn remove(&mut self, place: Place, thing: ThingAhead) {
        match thing {
            ThingAhead::Device(id) => self.vanish(id),
            ThingAhead::Figure(figure) => {
                self.dismiss(place.level, &figure, Deed::Removed);
                self.drop_belongings(place.level, &figure, Vec::new());
                self.fire(figure.id, true);
            }
            ThingAhead::Overlay(index) => {
                self.state.changes.removed_overlays.insert((place, index));
                self.emit(Event::OverlayRemoved(place));
            }
            ThingAhead::Item(corner, index) => {
                self.edit_stack(place, corner, |stack| {
                    let contents = stack.remove(index).contents;
                    stack.splice(index..index, contents);
                });
                self.weigh_plates(place);
            }
            ThingAhead::Fixed => {}
        }
    }
}

fn is_exhausted(item: &Item, found: &ItemUse) -> bool {
    found.charges.is_some_and(|charges| item.used >= charges)
}
