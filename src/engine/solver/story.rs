//! Tells a list of beats as the few things that matter in it.

use super::chart::is_wired;
use super::player::{Beat, perform};
use super::puzzle::Puzzle;
use crate::engine::formats::dungeon::Part;
use crate::engine::grid::{Corner, Place};
use crate::engine::rules::{Action, Deed, DeviceId, Event, Flight, Situation, State};
use crate::engine::world::{Carries, DeviceKind, Feature, Item, Name, Registry};

/// Something that a player does, as one would tell them to.
#[derive(Clone, Debug, PartialEq)]
pub struct Doing {
    /// The id of its words.
    text: &'static str,
    /// The ids of the items or the creature that they name, in turn.
    names: Vec<Name>,
    /// What it is done to.
    pub place: Place,
    pub part: Part,
    /// Where the party is.
    pub from: Place,
}

impl Doing {
    pub fn words(&self, registry: &Registry) -> String {
        let fill = |words: String, name: &Name| words.replacen("{}", registry.text(name), 1);
        self.names.iter().fold(registry.text(self.text).into(), fill)
    }

    /// Of some in turn, the first that a player would see the point of. That is not taking stairs,
    /// or picking up any old thing before it is wanted.
    #[cfg(any(test, feature = "player"))]
    pub fn first_of_note(doings: &[Self], is_needed: impl Fn(&str) -> bool) -> Option<&Self> {
        let is_ballast = |it: &&Self| it.text == "UI_DO_TAKE" && !is_needed(&it.names[0]);
        let at = doings.iter().position(|it| it.text != "UI_DO_STAIRS" && !is_ballast(&it))?;
        let mut fetches = doings[..at].iter().filter(is_ballast);
        fetches.find(|it| doings[at].names.contains(&it.names[0])).or(doings.get(at))
    }

    /// Whether it is the same thing, wherever it is done from.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.text, &self.names, self.place) == (other.text, &other.names, other.place)
    }
}

pub struct Story {
    /// For each beat.
    pub doings: Vec<Option<Doing>>,
    /// The cells that the party comes to, in turn.
    pub route: Vec<Place>,
}

pub fn tell(puzzle: &Puzzle<'_>, start: &State, beats: &[Beat]) -> Story {
    let (mut state, mut route) = (start.clone(), vec![start.party().pose.place()]);
    let doings = beats.iter().map(|&beat| {
        let (before, mut events) = (state.clone(), Vec::new());
        perform(puzzle, &mut state, beat, &mut events);
        for event in &events {
            if let Event::Discovered(place) | Event::TookStairs(place) = event {
                route.push(*place);
            }
        }
        route.push(state.party().pose.place());
        let Beat::Act(action) = beat else { return None };
        Teller { puzzle, before: puzzle.now(&before), action }.doing(&events)
    });
    let doings = doings.collect();
    route.dedup();
    Story { doings, route }
}

/// For beats that end in nothing more notable than being where they do.
pub fn walk_on(puzzle: &Puzzle<'_>, start: &State, beats: &[Beat]) -> Doing {
    let mut state = start.clone();
    beats.iter().for_each(|&beat| _ = perform(puzzle, &mut state, beat, &mut ()));
    let place = state.party().pose.place();
    Doing { text: "UI_DO_WALK", names: Vec::new(), place, part: Part::Terrain, from: place }
}

struct Teller<'a> {
    puzzle: &'a Puzzle<'a>,
    before: Situation<'a>,
    action: Action,
}

impl Teller<'_> {
    fn doing(&self, events: &[Event]) -> Option<Doing> {
        let is_ending = |event: &&Event| matches!(event, Event::Ended(_));
        let first = events.iter().find_map(|event| self.of_event(event));
        first.or_else(|| events.iter().find(is_ending).and_then(|it| self.of_ending(it)))
    }

    fn of_part(
        &self,
        text: &'static str,
        names: &[Option<&Name>],
        place: Place,
        part: Part,
    ) -> Option<Doing> {
        let names = names.iter().map(|name| name.cloned()).collect::<Option<_>>()?;
        Some(Doing { text, names, place, part, from: self.before.state.party().pose.place() })
    }

    fn of_device(
        &self,
        text: &'static str,
        names: &[Option<&Name>],
        id: DeviceId,
    ) -> Option<Doing> {
        self.of_part(text, names, id.place, Part::Device(id.index))
    }

    fn hand(&self) -> Option<&Name> {
        self.before.state.party().hand.as_ref().map(|item| &item.id)
    }

    fn of_ending(&self, event: &Event) -> Option<Doing> {
        let &Event::Ended(id) = event else { return None };
        self.of_device("UI_DO_END", &[], id)
    }

    fn of_event(&self, event: &Event) -> Option<Doing> {
        let (now, pose) = (self.before, self.before.state.party().pose);
        let (hand, dungeon) = (self.hand(), self.puzzle.dungeon());
        let creature = |id| now.creature_kind(id).map(|kind| &kind.id);
        match event {
            Event::Took(item) => {
                let needed = item.with_contents().find(|it| self.puzzle.needs.is_needed(&it.id));
                let reach = if let Action::Take(reach) = self.action { reach } else { None };
                let (place, part) =
                    match (reach.and_then(|it| now.reachable_spot(it)), now.device_ahead()) {
                        (Some(spot), _) => {
                            (Place::new(pose.level, spot.cell), Part::Stack(spot.corner))
                        }
                        (None, Some(device)) => (device.id.place, Part::Device(device.id.index)),
                        (None, None) => (pose.ahead(), Part::Terrain),
                    };
                let is_paid = self.action == Action::Use
                    && now.device_ahead().is_some_and(|it| {
                        matches!(it.kind, DeviceKind::Dispenser { item: Some(_) })
                    });
                match needed.filter(|it| it.id != item.id) {
                    _ if is_paid => self.of_part("UI_DO_PAY", &[hand, Some(&item.id)], place, part),
                    Some(inside) => self.of_part(
                        "UI_DO_TAKE_FROM",
                        &[Some(&inside.id), Some(&item.id)],
                        place,
                        part,
                    ),
                    None => self.of_part("UI_DO_TAKE", &[Some(&item.id)], place, part),
                }
            }
            Event::Dropped(item) => self.of_drop(item),
            Event::Threw(item) => {
                let line =
                    std::iter::successors(Some(pose.ahead()), |it| Some(it.towards(pose.facing)));
                let line = line
                    .take(Flight::THROWN_SPOTS as usize / 2)
                    .take_while(|&it| dungeon.is_not_rock(it));
                let targets = Vec::from_iter(
                    line.filter_map(|place| Some((place, self.notable_part(place)?))),
                );
                let is_plate = |it: &&(Place, Part)| matches!(it.1, Part::Device(_));
                let target = targets.iter().find(is_plate).or(targets.first());
                let &(place, part) = target.unwrap_or(&(pose.ahead(), Part::Terrain));
                self.of_part("UI_DO_THROW", &[Some(item)], place, part)
            }
            Event::Used { item, .. } => {
                let (place, part) = self.origin_of(item).unwrap_or((pose.place(), Part::Terrain));
                match self.action {
                    Action::Combine(slot) => {
                        let other = now.state.party().slots[slot].as_ref().map(|it| &it.id);
                        self.of_part("UI_DO_COMBINE", &[hand, other], place, part)
                    }
                    Action::Apply => self.of_part("UI_DO_APPLY", &[hand], place, part),
                    _ => self.of_part("UI_DO_USE_ON", &[hand], pose.ahead(), Part::Terrain),
                }
            }
            &Event::Worked { id, .. } => self.of_work(id),
            &Event::DoorBroken(place) => self.of_part("UI_DO_BREAK", &[hand], place, Part::Feature),
            &Event::Figure { id, deed: Deed::Stepped, .. } if creature(id).is_none() => {
                self.of_device("UI_DO_PUSH", &[], id)
            }
            &Event::Figure {
                id, deed: Deed::DrivenOff | Deed::Defeated | Deed::Unmoved, ..
            } if matches!(self.action, Action::Strike | Action::Use) => {
                self.of_device("UI_DO_STRIKE", &[creature(id), hand], id)
            }
            &Event::Discovered(place) if now.carries(place, Carries::Party).is_some() => {
                let is_pit = matches!(dungeon.feature(place), Some(Feature::Pit(_)));
                self.of_part(
                    if is_pit { "UI_DO_PIT" } else { "UI_DO_TELEPORTER" },
                    &[],
                    place,
                    Part::Feature,
                )
            }
            &Event::TookStairs(place) => self.of_part("UI_DO_STAIRS", &[], place, Part::Feature),
            Event::ClimbedUp => self.of_part("UI_DO_CLIMB", &[], pose.place(), Part::Terrain),
            _ => None,
        }
    }

    fn of_work(&self, id: DeviceId) -> Option<Doing> {
        let (device, hand, pose) =
            (self.puzzle.rules.device(id), self.hand(), self.before.state.party().pose);
        let is_stepped_on = matches!(self.action, Action::Step(_) | Action::Turn(_))
            && id.place.level == pose.level
            && id.place.cell.steps_to(pose.cell) <= 1;
        match &device.kind {
            DeviceKind::Plate { .. }
                if is_stepped_on
                    && is_wired(device, self.puzzle.dungeon())
                    && !self.before.is_on(id) =>
            {
                self.of_device("UI_DO_PLATE", &[], id)
            }
            _ if self.action != Action::Use => None,
            DeviceKind::Lever => self.of_device("UI_DO_LEVER", &[], id),
            DeviceKind::Button { .. } => self.of_device("UI_DO_BUTTON", &[], id),
            DeviceKind::Lock { .. } => self
                .of_device("UI_DO_LOCK", &[hand], id)
                .or_else(|| self.of_device("UI_DO_USE", &[], id)),
            DeviceKind::Holder { .. } => self.of_device("UI_DO_PUT", &[hand], id),
            DeviceKind::Talk { item: Some(_), .. } => self.of_device("UI_DO_OFFER", &[hand], id),
            DeviceKind::Talk { .. } => self.of_device("UI_DO_TALK", &[], id),
            DeviceKind::Prop { .. } => self.of_device("UI_DO_USE", &[], id),
            _ => None,
        }
    }

    fn of_drop(&self, item: &Name) -> Option<Doing> {
        let (now, level) = (self.before, self.before.state.party().pose.level);
        let reach = if let Action::Drop(reach) = self.action { Some(reach) } else { None };
        let Some(spot) = reach.and_then(|it| now.reachable_spot(it)) else {
            return self.of_device("UI_DO_PUT", &[Some(item)], now.alcove_ahead()?.id);
        };
        let place = Place::new(level, spot.cell);
        let (text, part) = match self.notable_part(place) {
            Some(Part::Feature) => ("UI_DO_SEND", Part::Feature),
            Some(part) => ("UI_DO_WEIGH", part),
            None if self.puzzle.needs.is_needed(item) => ("UI_DO_LEAVE", Part::Terrain),
            None => return None,
        };
        self.of_part(text, &[Some(item)], place, part)
    }

    /// What an item that comes to a cell does something with.
    fn notable_part(&self, place: Place) -> Option<Part> {
        let now = self.before;
        let way = now.carries(place, Carries::Items).map(|_| Part::Feature);
        let plate = now.devices(place).find(|it| matches!(it.kind, DeviceKind::Plate { .. }));
        way.or(plate.map(|it| Part::Device(it.id.index)))
    }

    /// Where the dungeon first has an item.
    fn origin_of(&self, id: &Name) -> Option<(Place, Part)> {
        let has_it =
            |items: &[Item]| items.iter().flat_map(|it| it.with_contents()).any(|it| it.id == *id);
        self.puzzle.chart.sites.iter().find_map(|&place| {
            let site = self.puzzle.dungeon().site(place)?;
            let stack = Corner::ALL.into_iter().find(|&it| has_it(site.stack(it))).map(Part::Stack);
            let device =
                site.devices.iter().position(|it| has_it(&it.state.items)).map(Part::Device);
            Some((place, stack.or(device)?))
        })
    }
}
