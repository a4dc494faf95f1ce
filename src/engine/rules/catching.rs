//! What a creature does to the party that it catches, and what a blow does to a creature.

use super::event::{Deed, Event};
use super::figure::{Activity, Figure};
use super::motion::Move;
use super::simulation::Simulation;
use crate::engine::grid::{Corner, Place};
use crate::engine::world::Behaviour;
use crate::engine::world::{Catch, CreatureKind, Item};

const GRACE_TICKS: u32 = 60;
const FLINCH_TICKS: u32 = 12;
pub const FRIGHT_TICKS: u32 = 360;

impl Simulation<'_> {
    pub fn end_lunge(&mut self, level: usize, mut figure: Figure) {
        let (life, here) = (&self.state.life, self.here());
        let is_in_reach = Place::new(level, figure.stand.cell).towards(figure.facing) == here
            && !(self.state.is_ghost || life.is_peaceful || life.grace_ticks > 0);
        let kind = self
            .rules
            .device(figure.id)
            .kind
            .creature()
            .map(|it| self.rules.registry.creature(&it.id));
        figure.rest(1);
        match kind.filter(|_| is_in_reach) {
            // A party that is turning is caught when it has turned.
            Some(_) if self.state.motion.is_some() => figure.begin(Activity::Lunging, 1),
            Some(kind) => self.catch(&mut figure, kind),
            None => {}
        }
        self.put_figure(level, figure);
    }

    fn catch(&mut self, figure: &mut Figure, kind: &CreatureKind) {
        self.state.life.grace_ticks = GRACE_TICKS;
        let (behind, mut loot) = (self.here().towards(figure.facing), None);
        match kind.catch {
            Catch::Push if self.now().is_passable(behind) && !self.now().bars_party(behind) => {
                self.state.carried_by.clear();
                self.walk(figure.facing, Move::Step(figure.facing));
            }
            Catch::Push => {
                self.lose_interest(figure);
                self.begin(Move::Bump(figure.facing));
            }
            Catch::Banish => self.begin(Move::Banished),
            Catch::Steal => {
                let Some(item) = self.pick_pocket(kind) else { return self.lose_interest(figure) };
                (loot, figure.mind.has_loot) = (Some(item.id.clone()), true);
                self.edit_device(figure.id, |state| state.items.push(item));
                self.weigh_plates(self.here());
                self.emit(Event::LookedAround);
            }
            Catch::Nothing => return,
        }
        self.emit(Event::Caught { by: figure.id, catch: kind.catch, loot });
    }

    /// A chaser that can do nothing more to the party makes off, or it would pen it in for good.
    fn lose_interest(&self, figure: &mut Figure) {
        if self.now().behaviour(figure.id) == Some(Behaviour::Chase) {
            figure.mind.fright_ticks = FRIGHT_TICKS / 2;
        }
    }

    /// Something that it likes, or else what is in the hand or the first slot that has anything.
    fn pick_pocket(&mut self, thief: &CreatureKind) -> Option<Item> {
        let (party, registry) = (&mut self.state.party, &self.rules.registry);
        let is_liked = |item: &Item| thief.likes.iter().any(|name| registry.matches(item, name));
        let pockets =
            std::iter::once(&mut party.hand).chain(&mut party.slots).filter(|it| it.is_some());
        let item = pockets.min_by_key(|pocket| !pocket.as_ref().is_some_and(is_liked))?.take();
        self.state.is_looking &= party.hand.is_some();
        item
    }

    /// A blow or a throw with an item, by its id. Nothing comes of one on a prop.
    pub fn hit(&mut self, level: usize, mut figure: Figure, with: &str) {
        let (device, registry) = (self.rules.device(figure.id), &self.rules.registry);
        let Some(kind) = device.kind.creature().map(|it| registry.creature(&it.id)) else { return };
        let force = registry.kind(with).map_or(0, |kind| kind.force);
        let [is_defeated, is_driven_off] =
            [kind.strength, kind.nerve].map(|it| it.is_some_and(|it| force >= it));
        if is_defeated {
            self.dismiss(level, &figure, Deed::Defeated);
            let remains = kind.drops.iter().map(|id| self.create(id)).collect();
            self.drop_belongings(level, &figure, remains);
            self.fire(figure.id, true);
            self.edit_device(figure.id, |state| state.spent = device.once);
            return;
        }
        figure.is_awake = true;
        if is_driven_off {
            (figure.mind.fright_ticks, figure.mind.has_loot) = (FRIGHT_TICKS, false);
        }
        // A light blow does not stop a lunge, or any would keep every creature off.
        if !figure.is_walking() && (is_driven_off || figure.activity != Activity::Lunging) {
            figure.begin(Activity::Posing, FLINCH_TICKS);
        }
        self.put_figure(level, figure);
        self.tell_of(level, &figure, if is_driven_off { Deed::DrivenOff } else { Deed::Unmoved });
        if is_driven_off {
            self.drop_belongings(level, &figure, Vec::new());
            self.send(&device.links, false);
        }
    }

    /// With some more items, on the spot of its cell that is nearest to the party.
    pub fn drop_belongings(&mut self, level: usize, figure: &Figure, more: Vec<Item>) {
        let items =
            [self.edit_device(figure.id, |state| std::mem::take(&mut state.items)), more].concat();
        let corner = Corner::Nw.turned(figure.stand.cell.bearing_of(self.here().cell) as i32);
        if !items.is_empty() {
            self.put_down(Place::new(level, figure.stand.cell), corner, items);
        }
    }
}
