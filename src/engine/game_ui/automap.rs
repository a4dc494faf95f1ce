//! The map of what has been seen, and its scrolling.

use crate::engine::art::ArtFolder;
use crate::engine::controls::Control;
use crate::engine::grid::{Cell, Facing};
use crate::engine::pixels::{Image, Rect};
use crate::engine::render::{Canvas, MapLayers, Scene, Tilemap};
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
    pub tile: i32,
    /// What is in the middle of the screen, and what it is gliding to, in cells.
    middle: [f64; 2],
    goal: [f64; 2],
}

impl Automap {
    pub fn over(cell: Cell) -> Self {
        Self { tile: 16, middle: cell.middle(), goal: cell.middle() }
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
                self.goal[i] = self.goal[i].clamp(0.0, side as f64);
                let left = self.goal[i] - self.middle[i];
                self.middle[i] =
                    if left.abs() < 0.02 { self.goal[i] } else { self.middle[i] + left / 4.0 };
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, scene: &Scene<'_>, area: Rect) {
        let (tile, half) = (self.tile, [area.width / 2, area.height / 2]);
        let scroll = [0, 1].map(|i| (self.middle[i] * f64::from(tile)).round() as i32 - half[i]);
        let mut map = Image::filled(area.width as usize, area.height as usize, 0);
        Tilemap { scene, tile, layers: MapLayers::ALL, up: Facing::North }.draw(&mut map, scroll);
        if let (Some(arrow), Some(game)) = (scene.art.series(ArtFolder::Map, "party"), scene.game) {
            let (pose, side) = (game.party().pose, tile.max(8));
            let arrow = arrow.first().thumbnail(side as usize, side as usize, pose.facing as usize);
            let at =
                Rect::new(pose.cell.x * tile, pose.cell.y * tile, tile, tile).centred(side, side);
            map.draw(&arrow, at.left - scroll[0], at.top - scroll[1]);
        }
        canvas.draw(&map, area.left, area.top);
    }
}
