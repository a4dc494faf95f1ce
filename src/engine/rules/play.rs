//! The only ways to make or change a state.

use super::action::Action;
use super::definition::Rules;
use super::event::{Event, Listener};
use super::simulation::Simulation;
use super::situation::Situation;
use super::state::{Progress, State, UnderWay};
use crate::engine::grid::{Cell, Place};
use crate::engine::world::{Dungeon, Registry};
use std::sync::Arc;

/// The rules of a dungeon, in which the plates that items lie on start pressed.
pub fn rules_of(registry: Arc<Registry>, dungeon: Arc<Dungeon>) -> Rules {
    let mut rules = Rules::new(registry, dungeon);
    let nowhere = Place::new(usize::MAX, Cell::default()).facing(rules.dungeon.start.facing);
    let unplayed = Situation { rules: &rules, state: &State::new(Progress::at(nowhere)) };
    let places = rules.dungeon.sites_unordered().filter(|(_, site)| !site.devices.is_empty());
    let changed: Vec<_> = places.flat_map(|(place, _)| unplayed.changed_plates(place)).collect();
    for (id, is_pressed) in changed {
        let level = &mut Arc::make_mut(&mut rules.dungeon).levels[id.place.level];
        level.edit_site(id.place.cell, |site| site.devices[id.index].state.on = is_pressed);
    }
    rules
}

/// A state in which the dungeon is as the rules have it. The party's level must exist.
pub fn start(rules: &Rules, progress: Progress, listener: &mut dyn Listener) -> State {
    let mut state = State::new(progress);
    let (here, facing) = (state.party.pose.place(), state.party.pose.facing);
    let mut simulation = Simulation::new(rules, &mut state, listener);
    // The rules pressed the plates for props and creatures as if each were at home.
    let moved = simulation.state.life.crowds.iter().flat_map(|(&level, crowd)| {
        let figures = crowd.all().iter().chain(rules.crowds[level].all());
        figures.map(move |figure| Place::new(level, figure.stand.cell))
    });
    moved.collect::<Vec<_>>().into_iter().for_each(|place| simulation.settle_plates(place));
    simulation.age_items();
    simulation.make_room_for_party(facing.opposite());
    simulation.settle_plates(here);
    simulation.read_floor(false);
    simulation.emit(Event::LookedAround);
    state
}

/// Goes on from the middle of a move. `dungeon` is as it stood then, so nothing in it is settled anew.
pub fn restore(
    registry: Arc<Registry>,
    dungeon: Arc<Dungeon>,
    progress: Progress,
    UnderWay { motion, springing, is_instant }: UnderWay,
    listener: &mut dyn Listener,
) -> (Rules, State) {
    let (rules, springing) = (Rules::new(registry, dungeon), springing.into_iter().collect());
    let mut state = State { motion, springing, is_instant, ..State::new(progress) };
    let mut simulation = Simulation::new(&rules, &mut state, listener);
    simulation.age_items();
    simulation.emit(Event::LookedAround);
    (rules, state)
}

/// Does an action, or starts it if it takes time. Does nothing and returns false if it
/// [has to wait](Situation::is_ready_for).
pub fn step(rules: &Rules, state: &mut State, action: Action, listener: &mut dyn Listener) -> bool {
    let mut simulation = Simulation::new(rules, state, listener);
    if !simulation.now().is_ready_for(action) {
        return false;
    }
    let was_looking = simulation.state.is_looking;
    simulation.state.is_looking &= matches!(action, Action::Slot(_) | Action::Unpack(_));
    match action {
        Action::Step(step) => simulation.step(step),
        Action::Turn(side) => simulation.turn(side),
        Action::Use => simulation.use_ahead_or_item(),
        Action::Apply => simulation.apply(),
        Action::Combine(slot) => simulation.combine(slot),
        Action::Strike => simulation.strike(),
        Action::Take(reach) => simulation.take(reach),
        Action::Drop(reach) => simulation.drop_at(reach),
        Action::Throw(side) => simulation.throw(side),
        Action::Slot(slot) => simulation.use_slot(slot),
        Action::Stow => simulation.stow(),
        Action::Look if was_looking => {}
        Action::Look => simulation.look(),
        Action::Unpack(index) => simulation.unpack(index),
        Action::Instant(on) => simulation.state.is_instant = on,
        Action::Ghost(on) => {
            simulation.state.is_ghost = on;
            simulation.make_room_for_party(simulation.state.party.pose.facing);
        }
        Action::Peaceful(on) => simulation.state.life.is_peaceful = on,
    }
    // These can make an item that changes at once, or use up the one that was to change next.
    let may_transform = matches!(action, Action::Use | Action::Apply | Action::Combine(_));
    if may_transform && simulation.state.timetable.next_ageing.is_some() {
        simulation.age_items();
    }
    // A plate may ask what the party carries, which any action on the spot can change.
    if simulation.state.motion.is_none() {
        simulation.weigh_plates(simulation.here());
    }
    simulation.deliver_signals();
    if simulation.state.motion.is_none() {
        simulation.emit(Event::LookedAround);
    }
    true
}

/// Goes on with other items and texts. What has always been there starts its time now, so that an
/// `<after>` which has just been written is not already over.
#[cfg(feature = "game")]
pub fn take_registry(
    rules: &mut Rules,
    registry: Arc<Registry>,
    state: &mut State,
    listener: &mut dyn Listener,
) {
    *rules = Rules::new(registry, rules.dungeon.clone());
    let mut simulation = Simulation::new(rules, state, listener);
    simulation.restart_lifetimes();
    simulation.emit(Event::LookedAround);
}

/// Lets one sixtieth of a second pass.
pub fn tick(rules: &Rules, state: &mut State, listener: &mut dyn Listener) {
    state.timetable.now += 1;
    let mut simulation = Simulation::new(rules, state, listener);
    simulation.advance_motion();
    simulation.advance_figures();
    simulation.advance_flights();
    simulation.age_items_if_due();
    simulation.end_boons();
    simulation.deliver_signals();
    simulation.advance_doors();
    simulation.advance_buttons();
}

/// Lets up to `most` ticks pass in which nothing would happen, and returns how many.
pub fn skip_quiet_ticks(rules: &Rules, state: &mut State, most: u64) -> u64 {
    let before_next = state.next_due().map_or(most, |ticks| ticks.saturating_sub(1).min(most));
    let quiet = if state.is_moving() || (Situation { rules, state }).is_stirring() {
        0
    } else {
        before_next
    };
    state.timetable.now += quiet;
    quiet
}
