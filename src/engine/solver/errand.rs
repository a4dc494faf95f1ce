//! The steps that a search takes: go somewhere, with something in hand, and do one thing.

use super::player::{Beat, Player};
use super::pockets::Grip;
use super::walking::is_pressed_for_time;
use crate::engine::grid::{Corner, Facing, Place, Pose, Side, Spot};
use crate::engine::keyword::Keyword;
use crate::engine::rules::{Action, DeviceId, Reach, SLOTS, Situation, Step};
use crate::engine::world::{Carries, Name};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Whereto {
    Here,
    Cell(Place),
    Pose(Pose),
    /// On any cell next to it, and facing it.
    Beside(Place),
    BesideFigure(DeviceId),
    /// From where the hand gets to that spot.
    Spot(Place, Corner),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Chore {
    Nothing,
    Beat(Beat),
    /// Steps onto the cell that the party has come beside.
    Enter,
    /// Takes from the spot until it has this item, or what holds it.
    Fetch(Name),
    /// The same from an alcove, a holder or a prop.
    Rummage(Name),
    /// Drops spare items until something is worked.
    Weigh(Reach),
    /// Throws, and waits for it to land.
    Throw,
    Combine(Name),
    /// Waits for what is in the air.
    Watch,
    /// Waits for the next signal, or for an item to change.
    AwaitSignal,
    AwaitChange,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Errand {
    pub whereto: Whereto,
    pub grip: Grip,
    pub chore: Chore,
    /// It goes the quickest way, without turning, even with no mechanism to race.
    pub is_hurried: bool,
}

impl Whereto {
    /// The cells to choose from, each with the way to face there.
    pub fn stands(self, now: Situation<'_>) -> Vec<(Place, Option<Facing>)> {
        let beside =
            |place: Place| Facing::ALL.map(|way| (place.towards(way.opposite()), Some(way)));
        match self {
            Self::Here => vec![(now.state.party().pose.place(), None)],
            Self::Cell(place) => vec![(place, None)],
            Self::Pose(pose) => vec![(pose.place(), Some(pose.facing))],
            Self::Beside(place) => beside(place).into(),
            Self::BesideFigure(id) => {
                let mut levels = 0..now.rules.dungeon().levels.len();
                let place =
                    levels.find_map(|it| Some(Place::new(it, now.crowd(it).get(id)?.stand.cell)));
                place.into_iter().flat_map(beside).collect()
            }
            Self::Spot(place, corner) => {
                let is_far =
                    |way: &Facing| Side::ALL.iter().any(|&it| way.back_corner(it) == corner);
                let outwards = Facing::ALL.into_iter().filter(is_far);
                let outside = outwards.clone().filter(|_| !now.looks_like_wall(place));
                let outside = outside.map(|way| (place.towards(way), Some(way.opposite())));
                outwards.map(|way| (place, Some(way))).chain(outside).collect()
            }
        }
    }
}

impl Errand {
    pub fn new(whereto: Whereto, grip: Grip, chore: Chore) -> Self {
        Self { whereto, grip, chore, is_hurried: false }
    }

    pub fn of_beat(beat: Beat) -> Self {
        Self::new(Whereto::Here, Grip::Any, Chore::Beat(beat))
    }

    /// None if the party does not get there, or lacks what it needs.
    pub fn run(&self, player: &mut Player<'_>) -> Option<()> {
        let done = self.attempt(player);
        if done.is_some()
            && self.whereto != Whereto::Here
            && self.chore != Chore::Nothing
            && !self.is_hurried
        {
            player.await_effect();
        }
        done.or(player.news.has_won.then_some(()))
    }

    fn attempt(&self, player: &mut Player<'_>) -> Option<()> {
        let is_hurried = self.is_hurried || is_pressed_for_time(player.now());
        // What is in the hand may keep a creature off on the way.
        player.grip(&self.grip)?;
        let cells = |now: Situation<'_>| self.whereto.stands(now).iter().map(|it| it.0).collect();
        player.walk_to(is_hurried, cells)?;
        let pose = player.pose();
        player.news.has_switched = false;
        let stands = self.whereto.stands(player.now()).into_iter();
        let ways = stands.filter(|(place, _)| *place == pose.place()).filter_map(|(_, way)| way);
        let way = ways.min_by_key(|&way| (way != pose.facing, way == pose.facing.opposite()));
        if self.chore == Chore::Enter {
            player.step(way?, is_hurried);
            return Some(());
        }
        way.inspect(|&way| player.face(way));
        player.grip(&self.grip)?;
        self.do_chore(player)
    }

    fn do_chore(&self, player: &mut Player<'_>) -> Option<()> {
        match &self.chore {
            Chore::Nothing | Chore::Enter => {}
            &Chore::Beat(beat) => player.play(beat),
            Chore::Fetch(id) => return self.fetch(player, id),
            Chore::Rummage(id) => {
                let count = |it: &Player<'_>| {
                    it.state.party().all_items().filter(|item| item.id == *id).count()
                };
                let before = count(player);
                for _ in 0..SLOTS {
                    player.make_room(2);
                    player.grip(&Grip::Empty)?;
                    player.act(Action::Use);
                    if count(player) > before || player.hand().is_none() {
                        break;
                    }
                }
                (count(player) > before).then_some(())?;
            }
            &Chore::Weigh(reach) => {
                let cell = player.now().reachable_spot(reach)?.cell;
                let place = Place::new(player.pose().level, cell);
                let place = player.now().carries(place, Carries::Items).unwrap_or(place);
                let pressed =
                    |it: &Player<'_>| it.now().devices(place).filter(|it| it.state.on).count();
                let before = pressed(player);
                while pressed(player) == before && !player.news.has_won {
                    player.grip(&Grip::HeaviestSpare)?;
                    player.act(Action::Drop(reach));
                    player.hand().is_none().then_some(())?;
                }
            }
            Chore::Throw => {
                player.act(Action::Throw(Side::Right));
                player.wait_while(|state| state.flights().iter().any(|it| it.is_awaited));
            }
            Chore::Combine(other) => {
                let slot = player.bring_to_slot(other)?;
                let slot = if Some(&self.grip) == player.hand().cloned().map(Grip::Item).as_ref() {
                    slot
                } else {
                    player.grip(&self.grip)?;
                    player.bring_to_slot(other)?
                };
                player.act(Action::Combine(slot));
            }
            Chore::Watch => {
                player.wait_while(|state| state.flights().iter().any(|it| !it.is_likeness))
            }
            Chore::AwaitSignal => {
                player.play(Beat::Wait(player.state.next_signal()?.max(1) as u32))
            }
            Chore::AwaitChange => player.play(Beat::Wait(player.state.next_due()?.max(1) as u32)),
        }
        Some(())
    }

    fn fetch(&self, player: &mut Player<'_>, id: &Name) -> Option<()> {
        let Whereto::Spot(place, corner) = self.whereto else { return None };
        let spot = Some(Spot { cell: place.cell, corner });
        let reach = *Reach::ALL.iter().find(|&&it| player.now().reachable_spot(it) == spot)?;
        let stack = player.now().stack(place, corner).iter().rev();
        let depth =
            stack.into_iter().position(|item| item.with_contents().any(|it| it.id == *id))?;
        for _ in 0..=depth {
            let mut free = player.state.party().slots.iter().filter(|it| it.is_none());
            if free.nth(1).is_none() {
                // Not on the spot that is being dug through.
                player.grip(&Grip::LeastNeeded)?;
                let other =
                    if reach == Reach::NearLeft { Reach::NearRight } else { Reach::NearLeft };
                player.act(Action::Drop(other));
            }
            player.act(Action::Take(Some(reach)));
        }
        Some(())
    }
}

/// A step forward, which pushes a prop.
pub const PUSH: Chore = Chore::Beat(Beat::Act(Action::Step(Step::Forward)));
