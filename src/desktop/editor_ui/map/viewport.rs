//! Which part of a level the map shows, and how large.

use crate::authoring::edit::Area;
use crate::engine::grid::Cell;
use crate::engine::world::Level;
use egui::{Pos2, Rect, Vec2, vec2};

/// The sides that a tile can have, in points.
const TILES: [f32; 16] =
    [0.25, 0.5, 1., 2., 4., 6., 8., 12., 16., 20., 24., 32., 40., 48., 64., 96.];
/// At this size a spot is easy to hit.
const WORKING_TILE: f32 = 32.0;

pub struct Viewport {
    /// On the screen.
    pub area: Rect,
    /// The point of the level that is in the middle, in cells.
    centre: Vec2,
    /// Where the centre is gliding to.
    goal: Option<Vec2>,
    /// An index into `TILES`.
    zoom: usize,
    /// The level that was last shown, and its size.
    shown: Option<(usize, Vec2)>,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { area: Rect::ZERO, centre: Vec2::ZERO, goal: None, zoom: 0, shown: None }
    }
}

fn size_of(level: &Level) -> Vec2 {
    vec2(level.width() as f32, level.height() as f32)
}

fn middle_of(cell: Cell) -> Vec2 {
    vec2(cell.x as f32 + 0.5, cell.y as f32 + 0.5)
}

impl Viewport {
    pub fn tile(&self) -> f32 {
        TILES[self.zoom]
    }

    /// Levels of one size share a view, so that stairs line up; any other is shown whole.
    pub fn prepare(&mut self, area: Rect, index: usize, level: &Level) {
        self.area = area;
        let last = self.shown.replace((index, size_of(level)));
        if last.is_none_or(|(last, size)| last != index && size != size_of(level)) {
            self.fit(level);
        }
    }

    pub fn fit(&mut self, level: &Level) {
        let room = (self.area.size() / (size_of(level) + Vec2::splat(0.5))).min_elem();
        self.zoom = TILES.iter().rposition(|&tile| tile <= room.min(48.0)).unwrap_or(0);
        (self.centre, self.goal) = (size_of(level) / 2.0, None);
    }

    /// Keeps the point at `anchor` still; without one, the middle.
    pub fn zoom(&mut self, steps: isize, anchor: Option<Pos2>) {
        let offset = anchor.map_or(Vec2::ZERO, |anchor| anchor - self.area.center());
        let point = self.centre + offset / self.tile();
        self.zoom = self.zoom.saturating_add_signed(steps).min(TILES.len() - 1);
        (self.centre, self.goal) = (point - offset / self.tile(), None);
    }

    /// Moves the map by some points.
    pub fn pan(&mut self, by: Vec2) {
        (self.centre, self.goal) = (self.centre - by / self.tile(), None);
    }

    /// Keeps the view still while the level's cells are renumbered.
    pub fn follow_shift(&mut self, east: i32, south: i32) {
        (self.centre, self.goal) = (self.centre + vec2(east as f32, south as f32), None);
    }

    pub fn glide_to(&mut self, index: usize, level: &Level, cell: Cell) {
        self.prepare(self.area, index, level);
        self.zoom = self.zoom.max(TILES.partition_point(|&tile| tile < WORKING_TILE));
        self.keep_in_view(cell);
    }

    pub fn keep_in_view(&mut self, cell: Cell) {
        if !self.area.shrink(self.tile()).contains_rect(self.rect_of(Area::of_cell(cell))) {
            self.goal = Some(middle_of(cell));
        }
    }

    /// Lets time pass, and keeps the level from leaving the screen. Returns whether it is gliding.
    pub fn settle(&mut self, level: &Level, seconds: f32) -> bool {
        let within = |point: Vec2| point.clamp(Vec2::ZERO, size_of(level));
        if let Some(goal) = self.goal.map(within) {
            self.centre += (goal - self.centre) * (1.0 - (-18.0 * seconds).exp());
            self.goal.take_if(|_| (goal - self.centre).length() * TILES[self.zoom] < 1.0);
        }
        self.centre = within(self.centre);
        self.goal.is_some()
    }

    /// How many whole points into the map the top left corner is.
    pub fn scroll(&self) -> Vec2 {
        (self.centre * self.tile() - self.area.size() / 2.0).round()
    }

    pub fn on_screen(&self, [x, y]: [f64; 2]) -> Pos2 {
        self.area.min + vec2(x as f32, y as f32) * self.tile() - self.scroll()
    }

    /// In cells.
    pub fn point_at(&self, position: Pos2) -> [f64; 2] {
        let point = (position - self.area.min + self.scroll()) / self.tile();
        [point.x.into(), point.y.into()]
    }

    pub fn rect_of(&self, area: Area) -> Rect {
        let corner = |cell: Cell| self.on_screen([cell.x.into(), cell.y.into()]);
        Rect::from_min_max(corner(area.north_west), corner(area.south_east.moved(1, 1)))
    }
}
