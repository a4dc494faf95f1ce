//! Every item of a game, one by one, and those that can come to be.

use crate::engine::grid::{Corner, Place};
use crate::engine::rules::{DeviceId, State};
use crate::engine::solver::puzzle::Puzzle;
use crate::engine::world::{DeviceKind, Item, ItemKind, Name};
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Home {
    Party,
    Floor(Place, Corner),
    Device(DeviceId),
    /// By the index of its flight.
    Air(usize),
    /// It stands for any number of its kind that uses make or creatures leave.
    Unmade,
}

/// An item, apart from what is inside it.
pub struct Piece<'a> {
    pub id: Name,
    /// Its kind, and each that it becomes in time.
    pub forms: Vec<&'a ItemKind>,
    pub home: Home,
    /// It can hit a creature, and nothing else.
    pub is_likeness: bool,
    pub can_hold: bool,
}

impl Piece<'_> {
    pub fn answers_to(&self, wanted: &str) -> bool {
        *self.id == *wanted || self.forms.iter().any(|kind| kind.answers_to(wanted))
    }

    pub fn force(&self) -> u8 {
        self.forms.iter().map(|kind| kind.force).max().unwrap_or(0)
    }

    pub fn grams(&self) -> u64 {
        let one = self.forms.iter().map(|kind| u64::from(kind.weight)).max().unwrap_or(0);
        if self.home == Home::Unmade { one << 32 } else { one }
    }

    pub fn ages(&self) -> bool {
        self.forms.iter().any(|kind| kind.after.is_some())
    }
}

#[derive(Default)]
pub struct Stock<'a> {
    pub pieces: Vec<Piece<'a>>,
    by_home: FxHashMap<Home, Range<usize>>,
    /// The cells on which items lie.
    pub floors: Vec<Place>,
}

impl<'a> Stock<'a> {
    pub fn new(puzzle: &Puzzle<'a>, state: &State) -> Self {
        let (mut stock, now) = (Self::default(), puzzle.now(state));
        stock.add(puzzle, Home::Party, state.party().belongings(), false);
        for (index, flight) in state.flights().iter().enumerate() {
            stock.add(puzzle, Home::Air(index), [&flight.item], flight.is_likeness);
        }
        let changed = BTreeSet::from_iter(state.changed_places());
        let new = changed.iter().filter(|&&place| puzzle.dungeon().site(place).is_none());
        for &place in puzzle.chart.sites.iter().chain(new) {
            let before = stock.pieces.len();
            for corner in Corner::ALL {
                stock.add(puzzle, Home::Floor(place, corner), now.stack(place, corner), false);
            }
            stock.floors.extend((stock.pieces.len() > before).then_some(place));
            for device in now.devices(place) {
                let is_endless = device.kind == DeviceKind::Launcher { endless: true };
                stock.add(puzzle, Home::Device(device.id), &device.state.items, is_endless);
            }
        }
        let unmade = Vec::from_iter(puzzle.needs.makeable.iter().cloned().map(Item::new));
        stock.add(puzzle, Home::Unmade, &unmade, false);
        puzzle.meter.charge(puzzle.chart.sites.len() * 2 + stock.pieces.len() * 2);
        stock
    }

    fn add<'b>(
        &mut self,
        puzzle: &Puzzle<'a>,
        home: Home,
        items: impl IntoIterator<Item = &'b Item>,
        is_likeness: bool,
    ) {
        let (registry, first) = (&puzzle.rules.registry, self.pieces.len());
        for item in items.into_iter().flat_map(Item::with_contents) {
            let mut forms = Vec::<&ItemKind>::from_iter(registry.kind(&item.id));
            while let Some(next) =
                forms.last().and_then(|it| registry.kind(it.after.as_ref()?.becomes.id()?))
                && !forms.iter().any(|it| it.id == next.id)
            {
                forms.push(next);
            }
            let can_hold = !item.contents.is_empty() || forms.iter().any(|it| it.capacity > 0);
            self.pieces.push(Piece { id: item.id.clone(), forms, home, is_likeness, can_hold });
        }
        if self.pieces.len() > first {
            self.by_home.insert(home, first..self.pieces.len());
        }
    }

    pub fn at(&self, home: Home) -> Range<usize> {
        self.by_home.get(&home).cloned().unwrap_or_default()
    }

    pub fn unmade(&self, id: &str) -> Option<usize> {
        self.at(Home::Unmade).find(|&index| *self.pieces[index].id == *id)
    }
}
