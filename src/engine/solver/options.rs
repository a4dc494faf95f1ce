//! Lists the errands that are worth trying from a state, each with what it is likely to cost.

use super::chart::{is_locked, is_wired};
use super::errand::{Chore, Errand, PUSH, Whereto};
use super::goal::Goal;
use super::needs::{feels_items, is_figure_named, takes_ballast, target_name, uses_of};
use super::player::{Beat, Token, zone_token};
use super::pockets::Grip;
use super::puzzle::Puzzle;
use super::walking::Distances;
use crate::engine::grid::{Corner, Facing, Place, Side};
use crate::engine::rules::{Action, DeviceId, Figure, Flight, Presence, Reach, Situation, State};
use crate::engine::world::{
    After, Boon, Carries, Device, DeviceKind, Feature, Item, ItemKind, ItemUse, Name, Occasion,
    PressedBy, PropUse,
};
use rustc_hash::FxHashSet;
use std::collections::BTreeSet;

/// What any errand costs. Its walk adds a little, up to this many steps.
const ERRAND: u32 = 30;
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
    /// One who wants to get on, and has been in these zones.
    Purposeful(&'a FxHashSet<Token>),
    /// One who tries whatever a reasonable player might.
    Curious,
}

struct Lister<'a> {
    puzzle: &'a Puzzle<'a>,
    now: Situation<'a>,
    temper: Temper<'a>,
    distances: Distances,
    /// The places from which a signal can lead to something that is in the way.
    upstream: FxHashSet<Place>,
    /// Whether one of those is shut again by a timer.
    is_racing: bool,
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
    let is_hurried = state.next_signal().is_some();
    let (distances, _) = Distances::measure(puzzle, now, is_hurried, |_| false);
    let ids = BTreeSet::from_iter(state.party().all_items().map(|item| &item.id));
    let upstream = upstream_of(puzzle, &distances);
    let mut links = distances.obstacles.iter().flat_map(|&it| puzzle.chart.senders(it));
    let is_racing =
        is_hurried || links.any(|&(id, link)| puzzle.rules.device(id).links[link].delay > 0);
    let needed = ids.into_iter().filter(|id| puzzle.needs.is_needed(id));
    let spares = state.party().belongings().filter(|item| !puzzle.needs.holds_needed(item));
    let mut lister = Lister {
        puzzle,
        now,
        temper,
        upstream,
        is_racing,
        distances,
        carried: needed.filter_map(|id| registry.kind(id)).collect(),
        spare_grams: spares.map(|item| registry.weight(item)).reduce(|sum, more| sum + more),
        wanted_grams: None,
        errands: Vec::new(),
    };
    lister.list_walks();
    puzzle.chart.sites.iter().for_each(|&place| lister.list_devices(place));
    lister.list_figures();
    lister.list_fetches();
    lister.carried.clone().into_iter().for_each(|kind| lister.list_uses(kind));
    lister.list_waits();
    puzzle.meter.charge(puzzle.chart.sites.len() * 3 + lister.errands.len() * 2);
    lister.errands
}

fn upstream_of(puzzle: &Puzzle<'_>, distances: &Distances) -> FxHashSet<Place> {
    let endings = puzzle.chart.endings.iter().map(|id| id.place);
    // A pit or a teleporter is in no one's way if all that is round it and beyond it is reached.
    let is_unreached =
        |it: Place| puzzle.chart.index(it).is_some() && distances.cost(puzzle, it).is_none();
    let is_in_way = |place: &Place| match puzzle.dungeon().destination(*place) {
        Some(beyond) => {
            Facing::ALL.map(|way| place.towards(way)).into_iter().chain([beyond]).any(is_unreached)
        }
        None => true,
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
        stands.filter_map(|(place, _)| self.distances.cost(self.puzzle, place)).min()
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
        let first =
            reached.filter_map(|it| Some((it.place, it.zone.filter(|&zone| zones.insert(zone))?)));
        let first = Vec::from_iter(first);
        self.errands
            .extend(goal.map(|it| (0, Errand::new(Whereto::Cell(it), Grip::Any, Chore::Nothing))));
        let charms = Vec::from_iter(self.carried.iter().copied().filter(|it| self.stirs_any(it)));
        for (place, zone) in first {
            match self.temper {
                Temper::Purposeful(seen) if !seen.contains(&zone_token(zone)) => {
                    self.urge(Whereto::Cell(place), Grip::Any, Chore::Nothing);
                    for charm in &charms {
                        self.offer(Whereto::Cell(place), holding(charm), Chore::Nothing, UNUSUAL);
                    }
                }
                Temper::Purposeful(_) if self.now.state.next_signal().is_none() => {}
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

    fn list_devices(&mut self, place: Place) {
        let (now, dungeon) = (self.now, self.puzzle.dungeon());
        if dungeon.site(place).is_none_or(|it| it.devices.is_empty() && it.feature.is_none()) {
            return;
        }
        self.list_feature(place);
        for device in now.devices(place).filter(|it| !it.state.spent || !it.state.items.is_empty())
        {
            let (is_wired, aside) = (is_wired(&device, dungeon), self.aside(place));
            let has_needed = device.state.items.iter().any(|it| self.puzzle.needs.holds_needed(it));
            match &device.kind {
                DeviceKind::Ending { item, .. }
                    if self.puzzle.goal == Goal::Ending
                        && item.as_ref().is_none_or(|item| now.is_carrying(item)) =>
                {
                    self.urge(Whereto::Cell(place), Grip::Any, Chore::Nothing);
                    self.urge(Whereto::Beside(place), Grip::Any, Chore::Enter);
                }
                DeviceKind::Plate { .. } if is_wired => self.list_plate(place, &device, aside),
                kind if kind.is_on_wall() && (kind.has_links() || device.after != After::Stay) => {
                    let side = device.side.unwrap_or(Facing::North);
                    let front = Whereto::Pose(place.towards(side).facing(side.opposite()));
                    let shares_face =
                        now.devices(place).filter(|it| it.side == device.side).count() > 1;
                    let matters = is_wired
                        || has_needed
                        || shares_face
                        || self.is_curious() && kind.wanted_item().is_some();
                    if matters && self.cost(front).is_some() {
                        self.list_face(place, &device, front, if has_needed { 0 } else { aside });
                    }
                }
                _ => {}
            }
        }
    }

    fn list_face(&mut self, place: Place, device: &Device, front: Whereto, aside: u32) {
        self.ask_for_ballast(device, place);
        let answers_failure = device.links.iter().any(|link| link.effect_when(false).is_some());
        if !matches!(device.kind, DeviceKind::Lock { .. }) || answers_failure {
            self.offer(front, Grip::Empty, act(Action::Use), aside);
        }
        for (grip, more) in self.grips_for(device) {
            self.offer(front, grip, act(Action::Use), aside + more);
        }
    }

    fn list_feature(&mut self, place: Place) {
        let (now, beside) = (self.now, Whereto::Beside(place));
        if let Some(feature @ Feature::Door(door)) = self.puzzle.dungeon().feature(place) {
            let is_strong = |it: &&&ItemKind| door.strength.is_some_and(|least| it.force >= least);
            match self.carried.iter().find(is_strong) {
                Some(weapon) if now.is_open(place) == Some(false) => {
                    self.offer(beside, holding(weapon), act(Action::Strike), 0)
                }
                // For a throw, a prop or a creature, or to shut one out.
                _ if !self.is_curious() && !is_locked(feature) => {
                    self.offer(beside, Grip::Any, act(Action::Use), BESIDE_THE_POINT / 2)
                }
                _ => {}
            }
        }
        let is_stairs =
            now.is_open(place).is_none() && self.puzzle.dungeon().destination(place).is_some();
        if is_stairs || now.carries(place, Carries::Party).is_some() {
            self.offer(beside, Grip::Any, Chore::Enter, BESIDE_THE_POINT / 2);
        }
        let Some(mut end) = now.carries(place, Carries::Items) else { return };
        if self.is_curious() {
            for kind in self.carried.clone() {
                self.offer(beside, holding(kind), act(Action::Drop(Reach::FarRight)), 0);
            }
        }
        for _ in 0..MOST_ALIKE {
            end = now.carries(end, Carries::Items).unwrap_or(end);
        }
        let is_plate =
            |it: &Device| matches!(it.kind, DeviceKind::Plate { by, .. } if feels_items(by));
        let is_near =
            |plate: &&Place| plate.level == end.level && plate.cell.steps_to(end.cell) <= 5;
        for &plate in self.puzzle.needs.item_plates.iter().filter(is_near) {
            for device in now.devices(plate).filter(|it| is_plate(it) && !it.state.spent) {
                let more = self.aside(plate) + if plate == end { 0 } else { UNUSUAL };
                self.list_loads(place, plate, &device, more);
            }
        }
    }

    fn list_plate(&mut self, place: Place, device: &Device, aside: u32) {
        let DeviceKind::Plate { by, facing, item, .. } = &device.kind else { return };
        if !matches!(by, PressedBy::Items | PressedBy::Creatures) {
            self.offer(Whereto::Beside(place), Grip::Any, Chore::Enter, aside);
            let stand = facing.map_or(Whereto::Cell(place), |way| Whereto::Pose(place.facing(way)));
            self.offer(stand, Grip::Any, Chore::Nothing, aside + 1);
        }
        if feels_items(*by) {
            self.list_loads(place, place, device, aside);
        } else if item.is_some() {
            // To be without it.
            for (grip, _) in self.grips_for(device) {
                self.offer(
                    Whereto::Beside(place),
                    grip,
                    act(Action::Drop(Reach::NearLeft)),
                    aside + UNUSUAL,
                );
            }
        }
        if self.puzzle.needs.has_creatures
            && matches!(by, PressedBy::Anything | PressedBy::Creatures)
        {
            for kind in
                self.carried.clone().into_iter().filter(|it| self.stirs_any(it)).collect::<Vec<_>>()
            {
                self.offer(
                    Whereto::Beside(place),
                    holding(kind),
                    act(Action::Drop(Reach::FarRight)),
                    aside,
                );
            }
            for way in Facing::ALL {
                let beyond = Whereto::Cell(place.towards(way));
                self.offer(beyond, Grip::Any, Chore::Beat(Beat::Wait(120)), aside + UNUSUAL);
            }
        }
    }

    /// Ways to get items to a plate by sending them to `target`, which is its cell or leads there.
    fn list_loads(&mut self, target: Place, plate: Place, device: &Device, aside: u32) {
        let (beside, throws) = (Whereto::Beside(target), self.throwing_stands(target));
        if self.cost(beside).is_none() && throws.is_empty() {
            return;
        }
        self.ask_for_ballast(device, plate);
        let mut grips = self.grips_for(device);
        if matches!(device.kind, DeviceKind::Plate { weight: 1.., item: None, .. })
            && self.spare_grams.is_some()
        {
            self.offer(beside, Grip::Any, Chore::Weigh(Reach::FarRight), aside);
            grips.iter_mut().for_each(|(_, more)| *more += UNUSUAL);
            grips.push((Grip::HeaviestSpare, UNUSUAL));
        }
        let far = if self.cost(beside).is_some() { UNUSUAL * 2 } else { 0 };
        for (grip, more) in grips {
            self.offer(beside, grip.clone(), act(Action::Drop(Reach::FarRight)), aside + more + 2);
            let on_it = Whereto::Cell(target);
            if !self.is_curious() {
                self.offer(
                    on_it,
                    grip.clone(),
                    act(Action::Drop(Reach::NearRight)),
                    aside + more + UNUSUAL,
                );
            }
            for &stand in throws
                .iter()
                .filter(|_| far == 0 || !matches!(self.temper, Temper::Curious))
                .collect::<Vec<_>>()
            {
                self.offer(stand, grip.clone(), Chore::Throw, aside + more + far);
                if !self.is_curious() {
                    let running = act(Action::Throw(Side::Right));
                    self.offer(stand, grip.clone(), running, aside + more + BESIDE_THE_POINT);
                }
            }
        }
    }

    /// The poses within reach that have a clear throw at a cell.
    fn throwing_stands(&self, target: Place) -> Vec<Whereto> {
        let mut stands = Vec::new();
        for way in Facing::ALL {
            let mut from = target;
            for _ in 0..Flight::THROWN_SPOTS / 2 {
                from = from.towards(way);
                if self.distances.cost(self.puzzle, from).is_some() {
                    stands.push(Whereto::Pose(from.facing(way.opposite())));
                }
                if !self.now.is_passable(from) && self.now.is_open(from) != Some(true) {
                    break;
                }
            }
        }
        stands
    }

    fn list_figures(&mut self) {
        for level in 0..self.puzzle.dungeon().levels.len() {
            for figure in self.now.crowd(level).all() {
                if figure.presence == Presence::Here && self.puzzle.needs.counts(figure.id) {
                    self.list_figure(Place::new(level, figure.stand.cell), figure);
                }
            }
        }
    }

    fn list_figure(&mut self, place: Place, figure: &Figure) {
        let (now, id, dungeon) = (self.now, figure.id, self.puzzle.dungeon());
        let (beside, device, needs) =
            (Whereto::BesideFigure(id), now.device(id), &self.puzzle.needs);
        let has_needed = |items: &[Item]| items.iter().any(|it| needs.holds_needed(it));
        let is_lively = |it: &DeviceId| {
            let it = now.device(*it);
            has_needed(&it.state.items) || is_wired(&it, dungeon) && !it.state.spent
        };
        let home = Vec::from_iter(now.devices(id.place).map(|it| it.id));
        let has_prize = home.iter().any(|&it| has_needed(&now.device(it).state.items));
        let aside = if has_prize { 0 } else { self.aside(id.place) };
        let is_usable = device.kind.prop().is_some_and(|it| it.used_as != PropUse::Nothing);
        let talks =
            Vec::from_iter(home.iter().map(|&it| now.device(it)).filter(|it| it.kind.is_talk()));
        if figure.has_loot() || (is_usable || !talks.is_empty()) && home.iter().any(is_lively) {
            self.offer(beside, Grip::Empty, act(Action::Use), aside);
        }
        let shelf = Some(device).filter(|it| it.is_shelf() && is_lively(&id));
        for asker in talks.into_iter().chain(shelf).filter(|it| !it.state.spent) {
            self.ask_for_ballast(&asker, id.place);
            for (grip, more) in self.grips_for(&asker) {
                self.offer(beside, grip, act(Action::Use), aside + more);
            }
        }
        if device.kind.prop().is_some_and(|it| it.pushable) {
            for way in Facing::ALL.into_iter().filter(|&way| now.is_passable(place.towards(way))) {
                let behind = Whereto::Pose(place.towards(way.opposite()).facing(way));
                self.offer(behind, Grip::Any, PUSH, 0);
            }
        }
        if now.creature_kind(id).is_some() {
            self.list_creature(place, figure, aside);
        }
    }

    fn list_creature(&mut self, place: Place, figure: &Figure, aside: u32) {
        let Some(kind) = self.now.creature_kind(figure.id) else { return };
        let leaves_needed = kind.drops.iter().any(|id| self.puzzle.needs.is_needed(id));
        let (aside, beside) =
            (if leaves_needed { 0 } else { aside }, Whereto::BesideFigure(figure.id));
        let weapon = self.carried.iter().max_by_key(|it| it.force).filter(|it| it.force > 0);
        let waker = self.spare_grams.filter(|_| !figure.is_awake).map(|_| Grip::LightestSpare);
        let waker = waker
            .or_else(|| self.carried.first().filter(|_| !figure.is_awake).map(|it| holding(it)));
        for grip in Vec::from_iter(weapon.map(|it| holding(it)).into_iter().chain(waker)) {
            self.offer(beside, grip.clone(), act(Action::Strike), aside);
            if self.cost(beside).is_none() {
                for stand in self.throwing_stands(place) {
                    self.offer(stand, grip.clone(), Chore::Throw, aside);
                }
            }
        }
        if self.is_curious() {
            return;
        }
        let stirs =
            |it: &&ItemKind| kind.likes.iter().chain(&kind.fears).any(|name| it.answers_to(name));
        let in_sight =
            place.cell.around(kind.sight.min(5).into()).map(|it| Place::new(place.level, it));
        let mut near =
            Vec::from_iter(in_sight.filter(|&it| self.distances.cost(self.puzzle, it).is_some()));
        near.sort_by_key(|it| it.cell.steps_to(place.cell).abs_diff(3));
        for charm in self.carried.clone().into_iter().filter(stirs) {
            self.offer(beside, holding(charm), Chore::Beat(Beat::Wait(120)), aside);
            for &cell in near.iter().take(MOST_ALIKE) {
                let drop = act(Action::Drop(Reach::NearRight));
                self.offer(Whereto::Cell(cell), holding(charm), drop, aside + UNUSUAL);
            }
        }
        // It may follow, chase or flee to where it is wanted.
        let here = self.now.state.party().pose.place();
        let more = if self.puzzle.needs.creature_plates.is_empty() { aside } else { 0 } + UNUSUAL;
        let pause = Chore::Beat(Beat::Wait(kind.step_ticks + 12));
        self.offer(beside, Grip::Any, pause.clone(), more);
        if figure.is_awake && here.level == place.level && here.cell.steps_to(place.cell) <= 4 {
            for way in Facing::ALL {
                self.offer(Whereto::Cell(here.towards(way)), Grip::Any, pause.clone(), more);
            }
        }
    }

    fn list_fetches(&mut self) {
        let (now, needs, registry) = (self.now, &self.puzzle.needs, &self.puzzle.rules.registry);
        let changed = BTreeSet::from_iter(now.state.changed_places());
        let unchanged = self.puzzle.chart.sites.iter().filter(|it| !changed.contains(it));
        let is_short = self.wanted_grams.is_some() && self.spare_grams < self.wanted_grams;
        let force = self.carried.iter().map(|it| it.force).max().unwrap_or(0);
        let mut ballast = Vec::new();
        for &place in unchanged.chain(&changed) {
            let is_felt = self.puzzle.chart.cell(place).is_some_and(|it| it.has_trigger);
            for corner in Corner::ALL {
                let spot = Whereto::Spot(place, corner);
                for item in now.stack(place, corner) {
                    let needed = item.with_contents().find(|it| needs.is_needed(&it.id));
                    let fetch = Chore::Fetch(needed.unwrap_or(item).id.clone());
                    match needed {
                        _ if is_felt => {
                            self.offer(spot, Grip::Any, fetch, self.aside(place) + UNUSUAL)
                        }
                        Some(it)
                            if item.contents.is_empty()
                                && needs.is_only_weapon(&it.id, force)
                                && !is_short => {}
                        Some(it) if needs.is_only_for_speed(&it.id) && !is_short => self.offer(
                            spot,
                            Grip::Any,
                            fetch,
                            if self.is_racing { 2 * UNUSUAL } else { 2 * BESIDE_THE_POINT },
                        ),
                        Some(_) => self.urge(spot, Grip::Any, fetch),
                        None if is_short => ballast.extend(
                            self.cost(spot).map(|cost| (cost, registry.weight(item), spot, fetch)),
                        ),
                        None => {}
                    }
                }
            }
            for device in now.devices(place).filter(|it| is_short && !it.state.items.is_empty()) {
                let Some(side) = device.side else { continue };
                let front = Whereto::Pose(place.towards(side).facing(side.opposite()));
                self.offer(front, Grip::Empty, act(Action::Use), UNUSUAL);
            }
        }
        ballast.sort_by_key(|&(cost, ..)| cost);
        let nearest = Vec::from_iter(ballast.drain(..MOST_BALLAST.min(ballast.len())));
        ballast.sort_by_key(|&(_, grams, ..)| std::cmp::Reverse(grams));
        ballast.truncate(if self.wanted_grams > Some(0) { MOST_BALLAST } else { 0 });
        let lacking = self.wanted_grams.unwrap_or(0).saturating_sub(self.spare_grams.unwrap_or(0));
        for (_, grams, spot, fetch) in nearest.into_iter().chain(ballast) {
            // As if it took that many such trips.
            let trips = (lacking / grams.max(1)).min(100) as u32;
            self.offer(spot, Grip::Any, fetch, trips * 10);
        }
    }

    fn list_uses(&mut self, kind: &'a ItemKind) {
        let rules = self.puzzle.rules;
        for found in uses_of(rules, kind) {
            if !self.is_curious() && !self.puzzle.needs.is_worthwhile(found) {
                continue;
            }
            let is_for_speed =
                found.effect == Some(Boon::Speed) || self.puzzle.needs.is_only_for_speed(&kind.id);
            let more = match is_for_speed {
                true if self.is_racing => 2 * UNUSUAL,
                true => 2 * BESIDE_THE_POINT,
                false => 0,
            };
            match &found.occasion {
                Occasion::With(other) if self.now.is_carrying(other) => {
                    self.offer(Whereto::Here, holding(kind), Chore::Combine(other.clone()), more)
                }
                Occasion::With(_) => {}
                Occasion::Apply if found.links.iter().any(|link| link.cell.is_none()) => {
                    for place in BTreeSet::from_iter(self.upstream.iter().copied()) {
                        self.offer(Whereto::Beside(place), holding(kind), act(Action::Apply), 0);
                    }
                    self.offer(Whereto::Here, holding(kind), act(Action::Apply), BESIDE_THE_POINT);
                }
                Occasion::Apply => {
                    self.offer(Whereto::Here, holding(kind), act(Action::Apply), more)
                }
                Occasion::On(_) => {
                    for target in self.targets_of(found) {
                        self.offer(target, holding(kind), act(Action::Use), more);
                    }
                }
            }
        }
    }

    /// Where to stand to use an item on something, nearest first.
    fn targets_of(&self, found: &ItemUse) -> Vec<Whereto> {
        let (now, name) = (self.now, target_name(found).unwrap_or_default());
        let mut targets = Vec::new();
        for &place in self.puzzle.needs.named.get(&name).into_iter().flatten() {
            let sides = Vec::from_iter(now.devices(place).filter_map(|it| it.side));
            targets.extend(
                sides.iter().map(|&it| Whereto::Pose(place.towards(it).facing(it.opposite()))),
            );
            targets.extend(sides.is_empty().then_some(Whereto::Beside(place)));
        }
        let figures = (0..self.puzzle.dungeon().levels.len()).flat_map(|it| now.crowd(it).all());
        let named = figures.filter(|it| is_figure_named(now.rules.device(it.id), &name));
        targets.extend(named.map(|it| Whereto::BesideFigure(it.id)));
        let has_it = |it: &Place| now.floor_items(*it).any(|item| item.id.to_lowercase() == name);
        let is_item = self.puzzle.needs.kinds.keys().any(|id: &Name| id.to_lowercase() == name);
        let places = self.puzzle.chart.sites.iter().copied().chain(now.state.changed_places());
        targets.extend(places.filter(|it| is_item && has_it(it)).map(Whereto::Beside));
        if name == "wall" {
            let cells = self.distances.reached.iter().map(|&it| self.puzzle.chart.cells[it].place);
            let poses = cells.flat_map(|place| Facing::ALL.map(|way| place.facing(way)));
            let walls = poses.filter(|it| now.looks_like_wall(it.ahead())).take(MOST_ALIKE);
            targets.extend(walls.map(Whereto::Pose));
        }
        targets.retain(|&it| self.cost(it).is_some());
        targets.sort_by_key(|&it| self.cost(it));
        targets.truncate(if found.removes || !found.links.is_empty() { usize::MAX } else { 2 });
        targets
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
