//! The map of what has been seen, and its scrolling.

use crate::engine::art::ArtFolder;
use crate::engine::controls::Control;
use crate::engine::grid::{Cell, Facing, Place};
use crate::engine::pixels::{Image, Rect};
use crate::engine::render::{Canvas, MapLayers, Scene, Tilemap, ink};
use crate::engine::world::Level;

/// The sides of a tile, in pixels.
const ZOOMS: [i32; 6] = [4, 8, 12, 16, 24, 32];
/// In pixels a tick.
const SCROLL_SPEED: f64 = 3.0;

pub fn zoomed(tile: i32, steps: i32) -> i32 {
    let now = ZOOMS.partition_point(|&zoom| zoom < tile) as i32;
    ZOOMS[(now + steps).clamp(0, ZOOMS.len() as i32 - 1) as usize]
}

pub struct Automap {
    pub level: usize,
    pub tile: i32,
    /// The note that is being typed.
    pub draft: Option<(Place, String)>,
    /// What is in the middle of the screen, and what it is gliding to, in cells.
    middle: [f64; 2],
    goal: [f64; 2],
}

impl Automap {
    pub fn over(Place { level, cell }: Place) -> Self {
        Self { level, tile: 16, draft: None, middle: cell.middle(), goal: cell.middle() }
    }

    pub fn glide_to(&mut self, cell: Cell) {
        self.goal = cell.middle();
    }

    /// A tap scrolls by about a cell.
    pub fn nudge(&mut self, control: Control) {
        self.push(control, 16.0);
    }

    fn push(&mut self, control: Control, pixels: f64) {
        let cells = pixels / f64::from(self.tile);
        match control {
            Control::Forward => self.goal[1] -= cells,
            Control::Back => self.goal[1] += cells,
            Control::Left | Control::TurnLeft => self.goal[0] -= cells,
            Control::Right | Control::TurnRight => self.goal[0] += cells,
            _ => {}
        }
    }

    pub fn drag(&mut self, pixels: [i32; 2]) {
        self.middle = [0, 1].map(|i| self.middle[i] - f64::from(pixels[i]) / f64::from(self.tile));
        self.goal = self.middle;
    }

    pub fn is_moving(&self) -> bool {
        self.middle != self.goal
    }

    pub fn advance(&mut self, ticks: u64, held: &[(Control, u32)], level: &Level) {
        for _ in 0..ticks.min(6) {
            held.iter().for_each(|&(control, _)| self.push(control, SCROLL_SPEED));
            for (i, side) in [level.width(), level.height()].into_iter().enumerate() {
                self.goal[i] = self.goal[i].clamp(0.0, side as f64 - 0.5);
                let left = self.goal[i] - self.middle[i];
                self.middle[i] =
                    if left.abs() < 0.02 { self.goal[i] } else { self.middle[i] + left / 4.0 };
            }
        }
    }

    /// Of the map's top left corner, when it fills an area.
    fn scroll(&self, area: Rect) -> [i32; 2] {
        let half = [area.width / 2, area.height / 2];
        [0, 1].map(|i| (self.middle[i] * f64::from(self.tile)).round() as i32 - half[i])
    }

    /// The one that is being written on, or else under the pointer, or else in the middle.
    pub fn chosen(&self, area: Rect, pointer: Option<(i32, i32)>) -> Place {
        let [left, top] = self.scroll(area);
        let pointed = pointer.filter(|&(x, y)| area.contains(x, y)).map(|(x, y)| {
            let [x, y] =
                [x - area.left + left, y - area.top + top].map(|it| it.div_euclid(self.tile));
            Cell::new(x, y)
        });
        let place = Place::new(self.level, pointed.unwrap_or(Cell::containing(self.goal)));
        self.draft.as_ref().map_or(place, |(place, _)| *place)
    }

    /// `scene` is of the map's level.
    pub fn draw(&self, canvas: &mut Canvas<'_>, scene: &Scene<'_>, area: Rect, chosen: Place) {
        let (tile, scroll, Some(game)) = (self.tile, self.scroll(area), scene.game) else { return };
        let mut map = Image::filled(area.width as usize, area.height as usize, 0);
        Tilemap { scene, tile, layers: MapLayers::ALL, up: Facing::North }.draw(&mut map, scroll);
        let square = |cell: Cell| {
            Rect::new(cell.x * tile - scroll[0], cell.y * tile - scroll[1], tile, tile)
        };
        let pins = game.notes().iter().map(|(place, _)| ("note", place.facing(Facing::North)));
        for (name, pose) in [("party", game.party().pose)].into_iter().chain(pins) {
            let series =
                scene.art.series(ArtFolder::Map, name).filter(|_| pose.level == self.level);
            if let (Some(series), side) = (series, tile.max(8)) {
                let at = square(pose.cell).centred(side, side);
                let picture =
                    series.first().thumbnail(side as usize, side as usize, pose.facing as usize);
                map.draw(&picture, at.left, at.top);
            }
        }
        square(chosen.cell)
            .grown(1)
            .edges()
            .into_iter()
            .for_each(|edge| map.fill(edge, ink::PLAIN));
        canvas.draw(&map, area.left, area.top);
    }
}
