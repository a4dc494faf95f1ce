//! Lists the errands that are worth trying from a state, each with what it is likely to cost.

mod figures;
mod items;
mod mechanisms;

use super::errand::{Chore, Errand, Whereto};
use super::needs::takes_ballast;
use super::player::{Beat, Token, zone_token};
use super::pockets::Grip;
use super::puzzle::Puzzle;
use super::walking::{Distances, is_pressed_for_time};
use crate::engine::grid::{Facing, Place};
use crate::engine::rules::{Action, Situation, State};
use crate::engine::world::{Device, DeviceKind, Effect, ItemKind, PressedBy};
use rustc_hash::FxHashSet;
use std::collections::BTreeSet;

/// What any errand costs. Its walk adds a little, up to this many steps.
pub const ERRAND: u32 = 30;
const FAR: u32 = 120;
/// What is added for an errand that is seldom the answer, and for one that works
/// nothing which is in the party's way.
const UNUSUAL: u32 = 40;
const BESIDE_THE_POINT: u32 = 400;
/// Of the spare items that could be fetched, only this many of the nearest and of the heaviest are.
const MOST_BALLAST: usize = 2;
/// The same for things that an item could be used on, and cells to leave a lure on.
const MOST_ALIKE: usize = 6;

/// Whom errands are listed for.
#[derive(Clone, Copy)]
pub enum Temper<'a> {
    /// One who wants to get on, has been in these zones, and walks at most so far for an errand.
    Purposeful(&'a FxHashSet<Token>, u32),
    /// One who tries whatever a reasonable player might.
    Curious,
}

struct Lister<'a> {
    puzzle: &'a Puzzle<'a>,
    now: Situation<'a>,
    temper: Temper<'a>,
    distances: Distances,
    /// For each level, whether the party can get to it.
    levels: Vec<bool>,
    /// The places from which a signal can lead to something that is in the way.
    upstream: FxHashSet<Place>,
    /// Whether one of those is shut again by a timer.
    is_racing: bool,
    /// Whether a creature is in the way, or is wanted on a plate.
    wants_charms: bool,
    /// The kinds that the party carries and that something needs.
    carried: Vec<&'a ItemKind>,
    /// The weight of its other items, if it has any.
    spare_grams: Option<u64>,
    /// The most that something within reach asks for, if anything asks for any item at all.
    wanted_grams: Option<u64>,
    errands: Vec<(u32, Errand)>,
}

pub fn errands(puzzle: &Puzzle<'_>, state: &State, temper: Temper<'_>) -> Vec<(u32, Errand)> {
    let (now, registry) = (puzzle.now(state), &puzzle.rules.registry);
    let is_hurried = is_pressed_for_time(now);
    let (distances, _) = Distances::measure(puzzle, now, is_hurried, |_| false);
    let ids = BTreeSet::from_iter(state.party().all_items().map(|item| &item.id));
    let mut levels = vec![false; puzzle.dungeon().levels.len()];
    distances.reached.iter().for_each(|&it| levels[puzzle.chart.cells[it].place.level] = true);
    let upstream = upstream_of(puzzle, &distances);
    let mut links = distances.obstacles.iter().flat_map(|&it| puzzle.chart.senders(it));
    let is_racing = is_hurried
        || links.any(|&(id, link)| {
            let link = &puzzle.rules.device(id).links[link];
            link.delay > 0 && link.effect == Effect::Close
        });
    let is_for_creature = |it: &Device| {
        it.kind.creature().is_some()
            || matches!(it.kind, DeviceKind::Plate { by: PressedBy::Creatures, .. })
    };
    let wants_charms = upstream
        .iter()
        .any(|&place| now.devices(place).any(|it| is_for_creature(&it) && !it.state.spent));
    let needed = ids.into_iter().filter(|id| puzzle.needs.is_needed(id));
    let spares = state.party().belongings().filter(|item| !puzzle.needs.holds_needed(item));
    let mut lister = Lister {
        puzzle,
        now,
        temper,
        upstream,
        is_racing,
        wants_charms,
        levels,
        distances,
        carried: needed.filter_map(|id| registry.kind(id)).collect(),
        spare_grams: spares.map(|item| registry.weight(item)).reduce(|sum, more| sum + more),
        wanted_grams: None,
        errands: Vec::new(),
    };
    lister.list_walks();
    let workings =
        Vec::from_iter(puzzle.chart.workings.iter().filter(|it| lister.levels[it.level]));
    workings.iter().for_each(|&&place| lister.list_devices(place));
    lister.list_figures();
    lister.list_fetches();
    lister.carried.clone().into_iter().for_each(|kind| lister.list_uses(kind));
    lister.list_waits();
    puzzle.meter.charge(workings.len() * 6 + lister.errands.len() * 2);
    lister.errands
}

fn upstream_of(puzzle: &Puzzle<'_>, distances: &Distances) -> FxHashSet<Place> {
    let endings = puzzle.chart.endings.iter().map(|id| id.place);
    // Nothing is in the way if all that is round it and beyond it is reached.
    let is_unreached =
        |it: Place| puzzle.chart.index(it).is_some() && distances.cost(puzzle, it).is_none();
    let is_in_way = |place: &Place| {
        let mut round = Facing::ALL
            .map(|way| place.towards(way))
            .into_iter()
            .chain(puzzle.dungeon().destination(*place));
        puzzle.goal.is_met_at(*place) || round.any(is_unreached)
    };
    let mut waiting =
        Vec::from_iter(distances.obstacles.iter().copied().filter(is_in_way).chain(endings));
    let mut found = FxHashSet::default();
    while let Some(place) = waiting.pop() {
        if found.insert(place) {
            waiting.extend(puzzle.chart.senders(place).iter().map(|(id, _)| id.place));
        }
    }
    found
}

fn act(action: Action) -> Chore {
    Chore::Beat(Beat::Act(action))
}

fn holding(kind: &ItemKind) -> Grip {
    Grip::Item(kind.id.clone())
}

impl<'a> Lister<'a> {
    fn is_curious(&self) -> bool {
        matches!(self.temper, Temper::Curious)
    }

    fn cost(&self, whereto: Whereto) -> Option<u32> {
        let stands = whereto.stands(self.now).into_iter();
        let cost = stands.filter_map(|(place, _)| self.distances.cost(self.puzzle, place)).min();
        match self.temper {
            Temper::Purposeful(_, furthest) => cost.filter(|&it| it <= furthest),
            Temper::Curious => cost,
        }
    }

    fn offer(&mut self, whereto: Whereto, grip: Grip, chore: Chore, more: u32) {
        if let Some(cost) = self.cost(whereto) {
            self.errands
                .push((ERRAND + cost.min(FAR) / 4 + more, Errand::new(whereto, grip, chore)));
        }
    }

    /// For one that is likely to be progress in itself.
    fn urge(&mut self, whereto: Whereto, grip: Grip, chore: Chore) {
        if let Some(cost) = self.cost(whereto) {
            self.errands.push((cost.min(4 * FAR) / 16, Errand::new(whereto, grip, chore)));
        }
    }

    fn aside(&self, place: Place) -> u32 {
        if self.upstream.contains(&place) { 0 } else { BESIDE_THE_POINT }
    }

    fn list_walks(&mut self) {
        let (chart, mut zones) = (&self.puzzle.chart, FxHashSet::default());
        let reached = self.distances.reached.iter().map(|&index| chart.cells[index]);
        let is_goal = |place: &Place| self.puzzle.goal.is_met_at(*place);
        let goal = reached.clone().map(|it| it.place).find(is_goal);
        let goal = goal.filter(|_| self.puzzle.luggage_lacking(self.now.state) == 0);
        let first =
            reached.filter_map(|it| Some((it.place, it.zone.filter(|&zone| zones.insert(zone))?)));
        let first = Vec::from_iter(first);
        self.errands
            .extend(goal.map(|it| (0, Errand::new(Whereto::Cell(it), Grip::Any, Chore::Nothing))));
        let charms = Vec::from_iter(self.carried.iter().copied().filter(|it| self.stirs_any(it)));
        for (place, zone) in first {
            match self.temper {
                Temper::Purposeful(seen, _) if !seen.contains(&zone_token(zone)) => {
                    self.urge(Whereto::Cell(place), Grip::Any, Chore::Nothing);
                    for charm in &charms {
                        self.offer(Whereto::Cell(place), holding(charm), Chore::Nothing, UNUSUAL);
                    }
                }
                Temper::Purposeful(..) if !is_pressed_for_time(self.now) => {}
                _ => self.offer(Whereto::Cell(place), Grip::Any, Chore::Nothing, UNUSUAL),
            }
        }
    }

    /// Whether a creature on the party's level likes or fears it.
    fn stirs_any(&self, item: &ItemKind) -> bool {
        let crowd = self.now.crowd(self.now.state.party().pose.level).all().iter();
        let mut kinds = crowd.filter_map(|figure| self.now.creature_kind(figure.id));
        kinds.any(|kind| kind.likes.iter().chain(&kind.fears).any(|name| item.answers_to(name)))
    }

    /// What a device may answer to, each with what is added to its cost.
    fn grips_for(&mut self, device: &Device) -> Vec<(Grip, u32)> {
        let carried = self.carried.iter();
        if let Some(wanted) = device.kind.wanted_item() {
            return carried.filter(|it| it.answers_to(wanted)).map(|it| (holding(it), 0)).collect();
        }
        if matches!(device.kind, DeviceKind::Holder { .. }) {
            return carried.filter(|it| it.light > 0).map(|it| (holding(it), 0)).collect();
        }
        if !takes_ballast(device) {
            return Vec::new();
        }
        let spare = self.spare_grams.map(|_| (Grip::LightestSpare, 0));
        spare.into_iter().chain(carried.map(|it| (holding(it), UNUSUAL))).collect()
    }

    fn ask_for_ballast(&mut self, device: &Device, place: Place) {
        if takes_ballast(device) && self.aside(place) == 0 {
            let grams = if let DeviceKind::Plate { weight, .. } = device.kind { weight } else { 0 };
            self.wanted_grams = self.wanted_grams.max(Some(grams.into()));
        }
    }

    fn list_waits(&mut self) {
        let (state, here) = (self.now.state, Whereto::Here);
        if let Some(ticks) = state.next_signal() {
            self.offer(here, Grip::Any, Chore::AwaitSignal, (ticks / 12).min(100) as u32);
        }
        if state.flights().iter().any(|flight| !flight.is_likeness) {
            self.offer(here, Grip::Any, Chore::Watch, 0);
        }
        if state.next_due() != state.next_signal() && self.puzzle.needs.has_ageing {
            self.offer(here, Grip::Any, Chore::AwaitChange, BESIDE_THE_POINT);
        }
        if self.puzzle.needs.has_creatures && !self.is_curious() {
            self.offer(here, Grip::Any, Chore::Beat(Beat::Wait(100)), UNUSUAL);
        }
    }
}
