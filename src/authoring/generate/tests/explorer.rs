//! A player that knows the map but nothing of how it was made, and acts only as a player can.

use crate::engine::game::Game;
use crate::engine::grid::{Cell, Facing, Pose, Side};
use crate::engine::keyword::Keyword;
use crate::engine::rules::{Action, Reach, Step};
use crate::engine::world::{
    Behaviour, Device, DeviceKind, Direction, Feature, Item, Opens, PressedBy, PropUse,
};
use rustc_hash::FxHashMap;
use std::collections::VecDeque;

/// Does the nearest useful thing until there is none left.
pub fn explore(game: &mut Game) {
    const MOST_ERRANDS: usize = 200;
    for _ in 0..MOST_ERRANDS {
        let Some((route, errand)) = nearest_errand(game).filter(|_| game.ending().is_none()) else {
            return;
        };
        for way in route {
            face(game, way);
            let door = game.dungeon().feature(game.party().pose.ahead());
            if matches!(door, Some(Feature::Door(door)) if !door.open) {
                act(game, Action::Use);
            }
            act(game, Action::Step(Step::Forward));
        }
        face(game, errand.facing);
        errand.actions.into_iter().for_each(|action| act(game, action));
    }
}

fn act(game: &mut Game, action: Action) {
    game.act(action);
    while !game.is_ready() {
        game.advance();
    }
}

fn face(game: &mut Game, way: Facing) {
    while game.party().pose.facing != way {
        let is_left = game.party().pose.facing.turned(-1) == way;
        act(game, Action::Turn(if is_left { Side::Left } else { Side::Right }));
    }
}

struct Errand {
    facing: Facing,
    actions: Vec<Action>,
}

fn nearest_errand(game: &Game) -> Option<(Vec<Facing>, Errand)> {
    let start = game.party().pose;
    let mut came_by = FxHashMap::from_iter([(start.cell, None)]);
    let mut waiting = VecDeque::from([start.cell]);
    while let Some(cell) = waiting.pop_front() {
        for facing in Facing::ALL {
            if let Some(actions) = errand_at(game, Pose { cell, facing, ..start }) {
                let back = |&(at, way): &(Cell, Facing)| {
                    let from = at.towards(way.opposite());
                    Some((from, came_by[&from]?))
                };
                let steps = std::iter::successors(came_by[&cell].map(|way| (cell, way)), back);
                let mut route: Vec<_> = steps.map(|(_, way)| way).collect();
                route.reverse();
                return Some((route, Errand { facing, actions }));
            }
            let next = cell.towards(facing);
            if is_walkable(game, next) && !came_by.contains_key(&next) {
                came_by.insert(next, Some(facing));
                waiting.push_back(next);
            }
        }
    }
    None
}

fn is_walkable(game: &Game, cell: Cell) -> bool {
    match game.level().feature(cell) {
        Some(Feature::Door(door)) => door.open || door.opens != Opens::Remote,
        Some(_) => false,
        None => {
            let stays = |it: &Device| {
                it.kind.prop().is_some_and(|prop| prop.is_solid())
                    || it.kind.creature().is_some_and(|it| {
                        it.behaviour == Some(Behaviour::Still)
                            || ["OLD_HERMIT", "STONE_WARDEN"].contains(&&*it.id)
                    })
            };
            !game.level().is_rock(cell) && !game.level().devices(cell).iter().any(stays)
        }
    }
}

fn errand_at(game: &Game, pose: Pose) -> Option<Vec<Action>> {
    let (level, ahead) = (game.level(), pose.ahead().cell);
    let slot_of = |wanted: &str| {
        let is_it = |slot: &Option<Item>| slot.iter().any(|it| game.registry().matches(it, wanted));
        game.party().slots.iter().position(is_it)
    };
    let is_worth_taking = |item: &Item| {
        let is_key = game.registry().kind(&item.id).is_some_and(|kind| kind.key.is_some());
        (is_key
            || ["CROWN OF NERRA", "ROCK", "AXE", "BLUE GEM", "GREEN GEM"]
                .contains(&game.registry().text(&item.id)))
            && slot_of(&item.id).is_none()
    };
    let is_on_plate =
        level.devices(pose.cell).iter().any(|it| matches!(it.kind, DeviceKind::Plate { .. }));
    for &reach in &Reach::ALL[..2] {
        if !is_on_plate && level.stack(reach.spot(pose)?).last().is_some_and(is_worth_taking) {
            return Some(vec![Action::Take(Some(reach)), Action::Stow]);
        }
    }
    if matches!(level.feature(ahead), Some(Feature::Stairs(it)) if it.direction == Direction::Down)
    {
        return Some(vec![Action::Step(Step::Forward)]);
    }
    let mut facing_us = level.devices(ahead).iter().filter(|device| {
        device.side.is_none_or(|side| side == pose.facing.opposite()) && !device.state.spent
    });
    facing_us.find_map(|device| match &device.kind {
        DeviceKind::Alcove { .. } if device.state.items.last().is_some_and(is_worth_taking) => {
            Some(vec![Action::Take(Some(Reach::Alcove)), Action::Stow])
        }
        DeviceKind::Lock { key, .. } => Some(vec![Action::Slot(slot_of(key)?), Action::Use]),
        DeviceKind::Prop { prop }
            if prop.pushable && !level.devices(ahead.towards(pose.facing)).first()?.state.on =>
        {
            Some(vec![Action::Step(Step::Forward), Action::Step(Step::Back)])
        }
        DeviceKind::Prop { prop }
            if prop.used_as == PropUse::Switch && !device.state.items.is_empty() =>
        {
            Some(vec![Action::Use, Action::Stow])
        }
        DeviceKind::Prop { prop } if device.state.items.is_empty() => {
            Some(vec![Action::Slot(slot_of(prop.item.as_ref()?)?), Action::Use])
        }
        DeviceKind::Talk { item, .. } => {
            Some(vec![Action::Slot(slot_of(item.as_ref()?)?), Action::Use, Action::Stow])
        }
        DeviceKind::Creature { .. } if !device.links.is_empty() => {
            Some(vec![Action::Slot(slot_of("ITEM019")?), Action::Strike, Action::Stow])
        }
        DeviceKind::Lever if !device.state.on => Some(vec![Action::Use]),
        DeviceKind::Plate { by: PressedBy::Items, .. } if !device.state.on => {
            Some(vec![Action::Slot(slot_of("ITEM031")?), Action::Drop(Reach::FarLeft)])
        }
        DeviceKind::Ending { item: Some(item), .. } => {
            slot_of(item).map(|_| vec![Action::Step(Step::Forward)])
        }
        _ => None,
    })
}
