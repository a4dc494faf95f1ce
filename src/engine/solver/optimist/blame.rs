//! Says in an author's words why a party with all the luck does not reach the goal.

use super::facts::{Choosable, Fact, Load, Optimist, Task};
use super::stock::Home;
use crate::engine::formats::dungeon::{Part, Subject};
use crate::engine::grid::{Facing, Place};
use crate::engine::keyword::counted;
use crate::engine::rules::DeviceId;
use crate::engine::solver::goal::Goal;
use crate::engine::solver::obstacles::first_step_beyond;
use crate::engine::solver::words::{kilograms, whereabouts};
use crate::engine::world::{DeviceKind, Feature, Link, PressedBy};

/// Of a dungeon's endings, only this many are explained.
const MOST_EXPLAINED: usize = 3;

/// A cause, at the part of the dungeon that it is about.
#[derive(Clone, Debug, PartialEq)]
pub struct Hindrance {
    pub subject: Subject,
    pub message: String,
}

impl Hindrance {
    pub fn at(place: Place, part: Part, message: impl Into<String>) -> Self {
        Self { subject: Subject { place, part, name: None }, message: message.into() }
    }

    fn of(id: DeviceId, message: impl Into<String>) -> Self {
        Self::at(id.place, Part::Device(id.index), message)
    }
}

/// Follows what is missing back to its root.
struct Inquest<'a> {
    known: &'a Optimist<'a>,
    /// The features and devices that are being asked about, outermost first.
    asked: Vec<Place>,
}

/// Why the party does not get to a cell.
enum Remoteness {
    /// It is behind something that is being asked about already.
    Behind(Place),
    NoPassage,
    /// It has been there, and has left for good.
    LeftBehind,
    Other(Hindrance),
}

impl Optimist<'_> {
    pub fn hindrances(&self) -> Vec<Hindrance> {
        let inquest = || Inquest { known: self, asked: Vec::new() };
        let start = self.puzzle.dungeon().start.place();
        let mut found = match self.puzzle.goal {
            Goal::Ending if self.puzzle.chart.endings.is_empty() => {
                vec![Hindrance::at(start, Part::Start, "the dungeon has no <ending>")]
            }
            Goal::Ending => {
                let endings = self.puzzle.chart.endings.iter().take(MOST_EXPLAINED);
                endings.map(|&id| inquest().why_no_ending(id)).collect()
            }
            goal => {
                let subject = match goal {
                    Goal::Cell(place) => Hindrance::at(place, Part::Terrain, "this cell"),
                    _ => Hindrance::at(
                        Place { level: goal_level(goal), ..start },
                        Part::Level,
                        "this level",
                    ),
                };
                vec![inquest().why_unreached(subject, &|place| goal.is_met_at(place))]
            }
        };
        found.dedup();
        found
    }
}

fn goal_level(goal: Goal) -> usize {
    if let Goal::Level(level) = goal { level } else { 0 }
}

impl Inquest<'_> {
    fn feature_word(&self, place: Place) -> String {
        self.known
            .puzzle
            .dungeon()
            .feature(place)
            .map_or("way".into(), |it| it.tag().replace('_', " "))
    }

    fn why_no_ending(&mut self, id: DeviceId) -> Hindrance {
        let known = self.known;
        let is_walked_into = known.puzzle.chart.index(id.place).is_some();
        match known.kind_of(id).wanted_item() {
            _ if known.now.device(id).state.spent => Hindrance::of(id, "this ending is spent"),
            _ if !is_walked_into => {
                self.why_unsignalled(id.place, &|_| true).unwrap_or_else(|| {
                    Hindrance::of(id, "this ending is in the rock, and nothing is wired to it")
                })
            }
            Some(wanted)
                if !known.holds(wanted)
                    && (known.is_ahead(id.place) || self.pieces(wanted).is_empty()) =>
            {
                self.why_no_item(id, wanted)
            }
            _ => self.why_unreached(Hindrance::of(id, "this ending"), &|place| place == id.place),
        }
    }

    /// `thing` has for its message the words that name it.
    fn why_unreached(&mut self, thing: Hindrance, is_wanted: &dyn Fn(Place) -> bool) -> Hindrance {
        let name = &thing.message;
        let message = match self.remoteness(is_wanted) {
            Remoteness::Other(cause) => return cause,
            Remoteness::NoPassage => format!("no passage leads to {name}"),
            Remoteness::LeftBehind => return self.no_way_back(name, thing.subject.place),
            Remoteness::Behind(place) => format!(
                "{name} is behind the {} at {}, which it is needed for",
                self.feature_word(place),
                whereabouts(place)
            ),
        };
        Hindrance { message, ..thing }
    }

    fn no_way_back(&self, name: &str, place: Place) -> Hindrance {
        let dungeon = self.known.puzzle.dungeon();
        let ways = self.known.chosen.iter().filter_map(|choice| match *choice {
            Choosable::Leave(from, to) => {
                Some(if dungeon.destination(from) == Some(to) { from } else { to })
            }
            Choosable::Spend(..) => None,
        });
        let name = name.replacen("this ", "the ", 1);
        match ways.rev().find(|&it| dungeon.destination(it).is_some()) {
            Some(way) => {
                let (word, place) = (self.feature_word(way), whereabouts(place));
                Hindrance::at(
                    way,
                    Part::Feature,
                    format!("beyond this {word} there is no way back to {name} at {place}"),
                )
            }
            None => Hindrance::at(
                place,
                Part::Terrain,
                format!("there is no way back to {name} at {}", whereabouts(place)),
            ),
        }
    }

    fn remoteness(&mut self, is_wanted: &dyn Fn(Place) -> bool) -> Remoteness {
        let (known, dungeon) = (self.known, self.known.puzzle.dungeon());
        // A short cut that opens from the far side is not the cause, if there is another way there.
        let step =
            |avoided| first_step_beyond(known.puzzle, &|it| known.is_ahead(it), is_wanted, avoided);
        let Some((from, to)) = step(&self.asked).or_else(|| step(&[])) else {
            let mut cells = known.puzzle.chart.cells.iter().map(|it| it.place);
            let was_there = cells.any(|it| is_wanted(it) && known.knows(Fact::Stood(it)));
            let is_at_start = known.now.state.tick() == 0;
            let has_left = known.chosen.iter().any(|it| matches!(it, Choosable::Leave(..)));
            return if was_there
                || has_left
                || !is_at_start && !known.is_ahead(dungeon.start.place())
            {
                Remoteness::LeftBehind
            } else {
                Remoteness::NoPassage
            };
        };
        let is_step = Facing::ALL.iter().any(|&way| from.towards(way) == to);
        let (place, open) = match () {
            () if !is_step => (from, true),
            () if !known.can_stand(from) => (from, false),
            () => (to, true),
        };
        if let Some(figure) = known.blocker_at(to).filter(|_| place == to && known.lets_through(to))
        {
            let what = known.kind_of(figure.id).tag();
            let at = if to == figure.id.place {
                String::new()
            } else {
                format!(" at {}", whereabouts(to))
            };
            return Remoteness::Other(Hindrance::of(
                figure.id,
                format!("this {what} is in the way{at}, and nothing can move it"),
            ));
        }
        if self.asked.contains(&place) {
            return Remoteness::Behind(place);
        }
        Remoteness::Other(self.why_stuck(place, open))
    }

    /// Why the feature at a place is never open, or never closed.
    fn why_stuck(&mut self, place: Place, open: bool) -> Hindrance {
        let (known, word) = (self.known, self.feature_word(place));
        let here = |message| Hindrance::at(place, Part::Feature, message);
        let dashes = known.blocked.iter().filter_map(|task| match *task {
            Task::Dash { from, door, steps, ticks } if door == place && known.can_stand(from) => {
                Some((steps, ticks))
            }
            _ => None,
        });
        match dashes.min_by_key(|&(steps, ticks)| known.ticks_for(steps) - ticks) {
            Some((_, 0)) => {
                return here(format!(
                    "this {word} shuts as soon as the party leaves what opens it, and nothing else can hold it open"
                ));
            }
            Some((steps, ticks)) => {
                let (open, needed) = (counted(ticks as usize, "tick"), known.ticks_for(steps));
                return here(format!(
                    "this {word} shuts after {open}, and the way to it takes at least {needed}"
                ));
            }
            None => {}
        }
        let sets_it = |link: &Link| {
            let effects = [true, false].into_iter().filter_map(|on| link.effect_when(on));
            effects.into_iter().any(|effect| effect.applied_to(!open) == open)
        };
        let cause = self.why_unsignalled(place, &sets_it);
        cause.unwrap_or_else(|| match known.puzzle.dungeon().feature(place) {
            Some(Feature::Door(door)) if let Some(strength) = door.strength => here(format!(
                "this door takes a force of {strength} to break, and the most that can be had is {}",
                known.force().unwrap_or(0)
            )),
            Some(Feature::Stairs(_)) => here("these stairs are in the way, and cannot be walked past".into()),
            Some(Feature::Teleporter(_)) if open && known.may_be(place, true) => here("this teleporter does not carry the party".into()),
            Some(Feature::Teleporter(_)) => here(format!("nothing switches this teleporter {}", if open { "on" } else { "off" })),
            _ => here(format!("nothing {} this {word}", if open { "opens" } else { "closes" })),
        })
    }

    /// None if no such link leads to the place.
    fn why_unsignalled(
        &mut self,
        place: Place,
        is_meant: &dyn Fn(&Link) -> bool,
    ) -> Option<Hindrance> {
        let known = self.known;
        let senders = known.puzzle.chart.senders(place).iter();
        let senders =
            senders.filter(|&&(id, link)| is_meant(&known.puzzle.rules.device(id).links[link]));
        let is_idle = |id| known.now.device(id).state.spent;
        let &(id, _) =
            senders.min_by_key(|&&(id, _)| (known.knows(Fact::Goes(id, true)), is_idle(id)))?;
        if self.asked.contains(&place) {
            return Some(Hindrance::of(
                id,
                format!(
                    "this {} waits for a signal that only it can start",
                    known.kind_of(id).tag()
                ),
            ));
        }
        self.asked.push(place);
        Some(self.why_silent(id, place))
    }

    /// Why a device never sends what `target` needs.
    fn why_silent(&mut self, id: DeviceId, target: Place) -> Hindrance {
        let (known, device) = (self.known, self.known.now.device(id));
        let (tag, front) =
            (device.kind.tag(), device.side.map_or(id.place, |it| id.place.towards(it)));
        let this = |message: String| Hindrance::of(id, message);
        let needer = format!("the {} at {}", self.feature_word(target), whereabouts(target));
        match &device.kind {
            _ if device.state.spent => this(format!("this {tag} is spent, and {needer} needs it")),
            &DeviceKind::Gate { wants }
                if let Some((bit, is_set)) = known.missing_input(id, wants) =>
            {
                let is_for_it = |link: &Link| link.input.clamp(1, 8) == bit + 1;
                let mut links = known.puzzle.chart.senders(id.place).iter();
                if !links
                    .any(|&(from, link)| is_for_it(&known.puzzle.rules.device(from).links[link]))
                {
                    return this(format!("input {} of this gate is not wired", bit + 1));
                }
                let sets_it = |link: &Link| {
                    let mut effects =
                        [true, false].into_iter().filter_map(|on| link.effect_when(on));
                    is_for_it(link) && effects.any(|effect| effect.applied_to(!is_set) == is_set)
                };
                let verb = if is_set { "sets" } else { "clears" };
                self.why_unsignalled(id.place, &sets_it).unwrap_or_else(|| {
                    this(format!("nothing {verb} input {} of this gate", bit + 1))
                })
            }
            DeviceKind::Gate { .. } | DeviceKind::Counter => {
                let (pulses, mut senders) = (
                    known.pulses.get(&id).copied().unwrap_or(0),
                    known.puzzle.chart.senders(id.place).iter(),
                );
                let has_silent = senders.any(|&(from, _)| {
                    !known.knows(Fact::Goes(from, true)) && !known.now.device(from).state.spent
                });
                let cause = has_silent.then(|| self.why_unsignalled(id.place, &|_| true)).flatten();
                cause.unwrap_or_else(|| match device.state.count {
                    0 => this(format!("nothing makes this {tag} send a signal")),
                    count => this(format!(
                        "this counter needs {}, and can get {pulses}",
                        counted(count as usize, "signal")
                    )),
                })
            }
            DeviceKind::Plate { by, item, weight, .. } => {
                let is_for_party = matches!(by, PressedBy::Party | PressedBy::PartyWithout);
                let can_be_loaded =
                    !is_for_party && known.knows(Fact::Lies(Load::Carried, id.place));
                match (item, known.load_on(id)) {
                    _ if !known.is_ahead(id.place)
                        && !can_be_loaded
                        && *by != PressedBy::Creatures =>
                    {
                        self.why_unreached(this("this plate".into()), &|it| it == id.place)
                    }
                    (Some(wanted), None) if !known.holds(wanted) => self.why_no_item(id, wanted),
                    (_, None) if *by == PressedBy::Creatures => {
                        this("no creature can get to this plate".into())
                    }
                    (_, load) if *weight > 0 && load < Some(u64::from(*weight)) => this(format!(
                        "this plate needs {}, and {} can be brought to it",
                        kilograms((*weight).into()),
                        load.map_or("nothing".into(), kilograms)
                    )),
                    (_, None) if !is_for_party => {
                        this("nothing can be brought to this plate".into())
                    }
                    _ => this(format!("this plate never sends what {needer} needs")),
                }
            }
            kind if kind.is_on_wall() && !known.can_stand(front) => {
                self.why_unreached(this(format!("this {tag}")), &|it| it == front)
            }
            kind if kind.is_figure() && !known.knows(Fact::Near(id))
                || kind.is_talk() && !known.knows(Fact::Touched(id.place)) =>
            {
                self.why_unreached(this(format!("this {tag}")), &|it| {
                    it.level == id.place.level && it.cell.steps_to(id.place.cell) == 1
                })
            }
            DeviceKind::Creature { .. } => this(format!(
                "this creature is too strong for a force of {}, the most that can be had",
                known.force().unwrap_or(0)
            )),
            kind => match kind.wanted_item() {
                Some(wanted) if !known.holds(wanted) => self.why_no_item(id, wanted),
                None if known.held_for(id).next().is_none()
                    && !known.knows(Fact::Goes(id, true)) =>
                {
                    this(format!("nothing can be had to put in this {tag}"))
                }
                _ => this(format!("this {tag} never sends what {needer} needs")),
            },
        }
    }

    fn pieces(&self, wanted: &str) -> Vec<usize> {
        let pieces = &self.known.stock.pieces;
        (0..pieces.len())
            .filter(|&it| pieces[it].answers_to(wanted) && !pieces[it].is_likeness)
            .collect()
    }

    fn why_no_item(&mut self, asker: DeviceId, wanted: &str) -> Hindrance {
        let (known, registry) = (self.known, &self.known.puzzle.rules.registry);
        let (tag, pieces) = (known.kind_of(asker).tag(), self.pieces(wanted));
        let name = match registry.kind(wanted) {
            Some(_) => registry.text(wanted).to_lowercase(),
            None => format!("{} key", wanted.to_lowercase()),
        };
        let takers = known.chosen.iter().filter_map(|choice| match *choice {
            Choosable::Spend(id, piece) if pieces.contains(&piece) => Some(id),
            _ => None,
        });
        let takers = Vec::from_iter(takers);
        let unspent = Vec::from_iter(pieces.iter().filter(|&&it| !known.knows(Fact::Spent(it))));
        let made = |index: &&usize| known.stock.pieces[**index].home == Home::Unmade;
        let message = match (takers.first(), unspent.iter().copied().find(|it| !made(it))) {
            (Some(first), _) => {
                let other =
                    format!("the {} at {}", known.kind_of(*first).tag(), whereabouts(first.place));
                match takers.len() {
                    1 => format!(
                        "this {tag} needs the {name}, but only one can be had, and {other} uses it up"
                    ),
                    count => format!(
                        "this {tag} needs the {name}, but only {count} can be had, and {other} and others use them up"
                    ),
                }
            }
            (None, Some(&piece)) => return self.why_not_had(piece, &name, pieces.len(), asker),
            _ if !unspent.is_empty() => format!(
                "this {tag} needs the {name}, and nothing that makes or leaves one can be done"
            ),
            _ if known.now.state.changed_places().next().is_some()
                || known.now.state.tick() > 0 =>
            {
                format!("this {tag} needs the {name}, and none is left")
            }
            _ => format!("this {tag} needs the {name}, and there is none in the dungeon"),
        };
        Hindrance::of(asker, message)
    }

    fn why_not_had(
        &mut self,
        piece: usize,
        name: &str,
        count: usize,
        asker: DeviceId,
    ) -> Hindrance {
        let known = self.known;
        let name = if count == 1 { format!("the only {name}") } else { format!("this {name}") };
        let (thing, front) = match known.stock.pieces[piece].home {
            Home::Floor(place, corner) => (Hindrance::at(place, Part::Stack(corner), &name), place),
            Home::Device(id) => {
                let side = known.puzzle.rules.device(id).side;
                (Hindrance::of(id, &name), side.map_or(id.place, |it| id.place.towards(it)))
            }
            _ => return Hindrance::of(asker, format!("{name} cannot be had")),
        };
        if let Home::Device(id) = known.stock.pieces[piece].home
            && (known.can_stand(front) || known.knows(Fact::Touched(id.place)) && front == id.place)
        {
            let (tag, price) = (known.kind_of(id).tag(), known.kind_of(id).wanted_item());
            return match price.filter(|it| !known.holds(it) && !self.asked.contains(&id.place)) {
                Some(price) if !known.now.device(id).state.spent => {
                    self.asked.push(id.place);
                    self.why_no_item(id, price)
                }
                _ => Hindrance::of(id, format!("this {tag} has {name}, and never gives it up")),
            };
        }
        let opens =
            |door: Place| known.puzzle.rules.device(asker).links.iter().any(|it| it.target == door);
        let asked = self.asked.clone();
        match self.remoteness(&|it| it == front) {
            Remoteness::Behind(door) if opens(door) => Hindrance {
                message: format!("{name} is behind its own {}", self.feature_word(door)),
                ..thing
            },
            Remoteness::Other(cause) => cause,
            _ => {
                self.asked = asked;
                self.why_unreached(thing, &|it| it == front)
            }
        }
    }
}
