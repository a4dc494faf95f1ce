//! Errands that fetch an item or use one.

use super::{BESIDE_THE_POINT, Lister, MOST_ALIKE, MOST_BALLAST, UNUSUAL, act, holding};
use crate::engine::grid::{Corner, Facing, Place};
use crate::engine::rules::Action;
use crate::engine::solver::errand::{Chore, Whereto};
use crate::engine::solver::needs::{is_figure_named, target_name, uses_of};
use crate::engine::solver::pockets::Grip;
use crate::engine::world::{Boon, Item, ItemKind, ItemUse, Name, Occasion};
use std::collections::BTreeSet;

impl<'a> Lister<'a> {
    pub(super) fn has_enough(&self, id: &Name) -> bool {
        let carried = self.now.state.party().all_items().filter(|it| it.id == *id).count();
        carried >= self.puzzle.demand(self.now.state, id)
    }

    /// The topmost of some items, or of what is in them, that is worth having.
    pub(super) fn prize_among(&self, items: &[Item]) -> Option<Name> {
        let (needs, force) =
            (&self.puzzle.needs, self.carried.iter().map(|it| it.force).max().unwrap_or(0));
        let prize = items.iter().rev().flat_map(Item::with_contents).find(|it| {
            needs.is_needed(&it.id)
                && !needs.is_only_weapon(&it.id, force)
                && (self.wants_charms || !needs.is_only_charm(&it.id))
                && (self.is_racing || !needs.is_only_for_speed(&it.id))
                && !self.has_enough(&it.id)
        });
        prize.map(|it| it.id.clone())
    }

    pub(super) fn list_fetches(&mut self) {
        let (now, needs, registry) = (self.now, &self.puzzle.needs, &self.puzzle.rules.registry);
        let changed = BTreeSet::from_iter(now.state.changed_places());
        let unchanged = self.puzzle.chart.stocked.iter().filter(|it| !changed.contains(it));
        let has_room = now.state.party().slots.iter().filter(|it| it.is_none()).count() > 2;
        let is_short = (has_room || self.spare_grams.is_none())
            && self.wanted_grams.is_some()
            && self.spare_grams < self.wanted_grams;
        let force = self.carried.iter().map(|it| it.force).max().unwrap_or(0);
        let mut ballast = Vec::new();
        for &place in Vec::from_iter(unchanged.chain(&changed).filter(|it| self.levels[it.level])) {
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
                            if item.contents.is_empty() && needs.is_only_weapon(&it.id, force) =>
                        {
                            ballast.extend(
                                self.cost(spot)
                                    .filter(|_| is_short)
                                    .map(|cost| (cost, registry.weight(item), spot, fetch)),
                            )
                        }
                        Some(it) if needs.is_only_for_speed(&it.id) => self.offer(
                            spot,
                            Grip::Any,
                            fetch,
                            if self.is_racing { 2 * UNUSUAL } else { 2 * BESIDE_THE_POINT },
                        ),
                        Some(it) if self.has_enough(&it.id) && item.contents.is_empty() => ballast
                            .extend(
                                self.cost(spot)
                                    .filter(|_| is_short)
                                    .map(|cost| (cost, registry.weight(item), spot, fetch)),
                            ),
                        Some(it) if needs.is_only_charm(&it.id) => self.offer(
                            spot,
                            Grip::Any,
                            fetch,
                            if self.wants_charms { UNUSUAL } else { 2 * BESIDE_THE_POINT },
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
            let trips = (lacking / grams.max(1)).min(20) as u32;
            self.offer(spot, Grip::Any, fetch, trips * 3);
        }
    }

    pub(super) fn list_uses(&mut self, kind: &'a ItemKind) {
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
    pub(super) fn targets_of(&self, found: &ItemUse) -> Vec<Whereto> {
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
}
