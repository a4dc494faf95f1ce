//! Finds how a map has moved when levels, rows or columns were inserted or removed.

use crate::authoring::redirecting::redirect;
use crate::engine::grid::{Cell, Place, Pose};
use crate::engine::keyword::counted;
use crate::engine::world::{Dungeon, Feature, Level, Site, Terrain};

/// A move must explain more cells than this beyond those that staying put does.
const LEAST_GAIN: usize = 2;
/// Before every coordinate.
const EDGE: i32 = i32::MIN / 2;

/// Coordinates from `from` on move `by`. Moving back covers the ones before them.
#[derive(Clone, Copy, Default, PartialEq)]
struct Shift {
    from: i32,
    by: i32,
}

impl Shift {
    fn of(self, at: i32) -> Option<i32> {
        if at >= self.from {
            Some(at + self.by)
        } else {
            Some(at).filter(|_| at < self.from + self.by)
        }
    }

    fn reversed(self) -> Self {
        Self { from: self.from + self.by, by: -self.by }
    }

    fn describe(self, line: &str, axis: char, [back, forth]: [&str; 2]) -> Option<String> {
        let count = |noun| counted(self.by.unsigned_abs() as usize, noun);
        Some(match (self.by, self.from) {
            (0, _) => return None,
            (by, EDGE) => format!("moved {} {}", count("cell"), if by < 0 { back } else { forth }),
            (1.., at) => format!("{} inserted at {axis}={at}", count(line)),
            (by, at) => format!("{} removed at {axis}={}", count(line), at + by),
        })
    }
}

/// Of x and of y.
type Shifts = [Shift; 2];

fn shifted([x, y]: Shifts, cell: Cell) -> Option<Cell> {
    Some(Cell::new(x.of(cell.x)?, y.of(cell.y)?))
}

#[derive(Clone)]
pub struct Relocation {
    /// For each old level, its new index and how its cells have moved.
    levels: Vec<Option<(usize, Shifts)>>,
    new_count: usize,
}

impl Relocation {
    /// None if all that is left is where it was.
    pub fn between(old: &Dungeon, new: &Dungeon) -> Option<Self> {
        let pairs = old.levels.iter().zip(pair_levels(&old.levels, &new.levels));
        let levels = pairs.map(|(old, to)| to.map(|to| (to, find_shifts(old, &new.levels[to]))));
        let levels = Vec::from_iter(levels);
        let has_moved = |(from, to): (usize, &Option<(usize, Shifts)>)| {
            to.is_some_and(|to| to != (from, Shifts::default()))
        };
        let has_moved = levels.iter().enumerate().any(has_moved);
        has_moved.then_some(Self { levels, new_count: new.levels.len() })
    }

    fn place(&self, old: Place) -> Option<Place> {
        let (level, shifts) = (*self.levels.get(old.level)?)?;
        Some(Place::new(level, shifted(shifts, old.cell)?))
    }

    fn source(&self, level: usize) -> Option<(usize, Shifts)> {
        let mut all = self.levels.iter().enumerate();
        all.find_map(|(from, to)| to.filter(|it| it.0 == level).map(|(_, shifts)| (from, shifts)))
    }

    fn old_place(&self, new: Place) -> Option<Place> {
        let (level, shifts) = self.source(new.level)?;
        Some(Place::new(level, shifted(shifts.map(Shift::reversed), new.cell)?))
    }

    /// None if it has been removed.
    pub fn new_pose(&self, old: Pose) -> Option<Pose> {
        Some(self.place(old.place())?.facing(old.facing))
    }

    /// None if it has been inserted.
    pub fn old_pose(&self, new: Pose) -> Option<Pose> {
        Some(self.old_place(new.place())?.facing(new.facing))
    }

    /// The old dungeon once it has moved, with what was inserted taken from the new one.
    pub fn apply(&self, old: &Dungeon, new: &Dungeon) -> Dungeon {
        let level = |(index, now): (usize, &Level)| {
            let Some((from, shifts)) = self.source(index) else { return now.clone() };
            let Some(was) = old.levels.get(from) else { return now.clone() };
            let size = if shifts == Shifts::default() { was } else { now };
            let mut level = Level::new(&*was.name, size.width(), size.height());
            level.dress_like(was);
            let before = |cell| shifted(shifts.map(Shift::reversed), cell);
            for cell in level.cells() {
                level.set_terrain(
                    cell,
                    before(cell).map_or(now.terrain(cell), |it| was.terrain(it)),
                );
            }
            for (cell, site) in now.sites_unordered().filter(|&(cell, _)| before(cell).is_none()) {
                level.set_site(cell, site.clone());
            }
            for (cell, site) in was.sites_unordered() {
                let Some(to) = shifted(shifts, cell) else { continue };
                let mut site = site.clone();
                redirect(&mut site, from, |place| self.place(place));
                let end = old.target(Place::new(from, cell)).and_then(|it| self.place(it));
                self.keep_way(&mut site, end, new, Place::new(index, to));
                level.set_site(to, site);
            }
            level
        };
        let start = self.new_pose(old.start).unwrap_or(new.start);
        Dungeon { start, levels: new.levels.iter().enumerate().map(level).collect(), ..old.clone() }
    }

    /// Stairs and pits that now name their old end, or lead to what was inserted, are part of the move.
    fn keep_way(&self, site: &mut Site, old_end: Option<Place>, new: &Dungeon, at: Place) {
        let end = new.target(at);
        if end == old_end || end.is_some_and(|end| self.old_place(end).is_none()) {
            match (&mut site.feature, new.feature(at)) {
                (Some(Feature::Stairs(was)), Some(Feature::Stairs(now))) => was.to = now.to,
                (Some(Feature::Pit(was)), Some(Feature::Pit(now))) => was.to = now.to,
                _ => {}
            }
        }
    }

    pub fn describe(&self) -> String {
        let inserted = (0..self.new_count).filter(|&level| self.source(level).is_none());
        let mut parts = Vec::from_iter(inserted.map(|level| format!("level {level} inserted")));
        let is_reordered = !self.levels.iter().flatten().map(|it| it.0).is_sorted();
        for (from, to) in self.levels.iter().enumerate() {
            let Some((to, [x, y])) = *to else {
                parts.push(format!("level {from} removed"));
                continue;
            };
            if is_reordered && from != to {
                parts.push(format!("level {from} is now level {to}"));
            }
            let moves = [
                x.describe("column", 'x', ["west", "east"]),
                y.describe("row", 'y', ["north", "south"]),
            ];
            parts.extend(moves.into_iter().flatten().map(|it| format!("level {to}, {it}")));
        }
        parts.join("; ")
    }
}

/// Each old level's new index: by its name, then by its grid, then by its neighbour.
fn pair_levels(old: &[Level], new: &[Level]) -> Vec<Option<usize>> {
    let has_name = |a: &Level, b: &Level| !a.name.is_empty() && a.name == b.name;
    let has_grid = |a: &Level, b: &Level| {
        (a.width(), a.height()) == (b.width(), b.height())
            && a.cells().all(|cell| a.terrain(cell) == b.terrain(cell))
    };
    let has_both = |a: &Level, b: &Level| a.name == b.name && has_grid(a, b);
    let mut pairs = vec![None; old.len()];
    for is_same in [&has_both as &dyn Fn(&Level, &Level) -> bool, &has_name, &has_grid] {
        for may_move in [false, true] {
            for from in 0..old.len() {
                let is_free = |to: &usize| (may_move || *to == from) && !pairs.contains(&Some(*to));
                let mut free = (0..new.len()).filter(is_free);
                let found = pairs[from].or_else(|| free.find(|&to| is_same(&old[from], &new[to])));
                pairs[from] = found;
            }
        }
    }
    for from in 0..old.len() {
        let next = if from == 0 { Some(0) } else { pairs[from - 1].map(|to| to + 1) };
        pairs[from] =
            pairs[from].or(next.filter(|&to| to < new.len() && !pairs.contains(&Some(to))));
    }
    pairs
}

/// The shifts that leave the most cells as they were.
fn find_shifts(old: &Level, new: &Level) -> Shifts {
    let outline = |level: &Level, cell| (level.terrain(cell), level.site(cell).is_some());
    let marked = |level: &Level| {
        Vec::from_iter(level.cells().filter(|&it| outline(level, it) != (Terrain::Wall, false)))
    };
    if old == new {
        return Shifts::default();
    }
    let (cells, new_cells) = (marked(old), marked(new));
    let kept = |[dx, dy]: [i32; 2]| {
        cells.iter().filter(move |&&cell| outline(old, cell) == outline(new, cell.moved(dx, dy)))
    };
    let least = (kept([0, 0]).count() + LEAST_GAIN).max(cells.len() * 3 / 4);
    let mut best = (least, Shifts::default());
    let sizes = [[old.width(), new.width()], [old.height(), new.height()]];
    for (axis, [length, by]) in
        sizes.map(|[was, is]| [was as i32, is as i32 - was as i32]).into_iter().enumerate()
    {
        // How many cells before each line are kept, if they stay and if they move.
        let [staying, moving] = [0, by].map(|by| {
            let mut counts = vec![0; length as usize + 1];
            kept([[by, 0], [0, by]][axis])
                .for_each(|it| counts[[it.x, it.y][axis] as usize + 1] += 1);
            (1..counts.len()).for_each(|line| counts[line] += counts[line - 1]);
            counts
        });
        for from in ((-by).max(0)..length).rev().filter(|_| by != 0) {
            let count = staying[(from + by.min(0)) as usize] + moving[length as usize]
                - moving[from as usize];
            if count > best.0 {
                best = (count, Shifts::default());
                best.1[axis] = Shift { from, by };
            }
        }
    }
    let corner = |cells: &[Cell]| Some([cells.iter().map(|it| it.x).min()?, cells.first()?.y]);
    if let Some(([x, y], [new_x, new_y])) = corner(&cells).zip(corner(&new_cells))
        && kept([new_x - x, new_y - y]).count() > best.0
    {
        return [new_x - x, new_y - y].map(|by| Shift { from: EDGE, by });
    }
    best.1
}
