//! The top-down map, north up: for the automap, the ground view and the editor.

use super::scene::Scene;
use super::standing::Standing;
use crate::engine::art::{ArtFolder, Picture, Series};
use crate::engine::grid::{Cell, Corner, Facing, Place, Spot};
use crate::engine::pixels::{Image, Rect, Rgba, colour};
use crate::engine::world::{
    Device, DeviceImage, DeviceKind, Direction, Feature, Item, Site, Terrain,
};
use std::sync::Arc;

/// Where there is no map, or none that the party knows.
const VOID: Rgba = colour::rgb(14, 12, 22);
/// Smaller tiles have no room for what hangs on walls.
const DETAILED_TILE: i32 = 8;
/// Only the top few items of a stack can be told apart at this size.
pub const MOST_STACKED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapLayers {
    pub ground: bool,
    pub overlays: bool,
    pub objects: bool,
}

impl MapLayers {
    pub const ALL: Self = Self { ground: true, overlays: true, objects: true };
}

/// A game's map shows only what the party has seen or found out; any other shows everything.
#[derive(Clone, Copy)]
pub struct Tilemap<'a> {
    pub scene: &'a Scene<'a>,
    /// The side of a tile, in pixels.
    pub tile: i32,
    pub layers: MapLayers,
    /// The direction that will be at the top of the screen, for the symbols that must stay upright.
    pub up: Facing,
}

impl<'a> Tilemap<'a> {
    /// Fills a picture whose top left corner is `scroll` pixels into the map. Returns whether any
    /// tile is animated.
    pub fn draw(&self, image: &mut Image, scroll: [i32; 2]) -> bool {
        image.pixels_mut().fill(VOID);
        let window = image.bounds().moved(scroll[0], scroll[1]);
        let mut painter = TilePainter { map: *self, image, scroll, is_animated: false };
        if self.layers.ground {
            painter.unexplored();
            painter.ground(self.cells(window));
        }
        if self.layers.overlays {
            self.cells(window)
                .filter(|&cell| !self.shows_wall(cell))
                .for_each(|cell| painter.overlays(cell));
            self.cells(window)
                .filter(|_| self.scene.game.is_none())
                .for_each(|cell| painter.markers(cell));
        }
        if self.layers.objects {
            self.stacks(window).for_each(|(spot, items)| painter.stack(spot, items));
            self.cells(window).for_each(|cell| painter.figures(cell));
        }
        painter.is_animated
    }

    /// The known cells in a window of the map, and a margin of one.
    pub(super) fn cells(&self, window: Rect) -> impl Iterator<Item = Cell> + use<'a> {
        let (map, level) = (*self, self.scene.level());
        let [left, top, right, bottom] = [window.left, window.top, window.right(), window.bottom()]
            .map(|it| it.div_euclid(self.tile));
        // The wall round the grid is seen like any other.
        let rim = i32::from(self.scene.game.is_some());
        let grid = Rect::new(0, 0, level.width() as i32, level.height() as i32).grown(rim);
        let cells =
            Rect::new(left, top, right - left + 1, bottom - top + 1).grown(1).intersection(grid);
        cells.points().map(|(x, y)| Cell::new(x, y)).filter(move |&cell| map.is_known(cell))
    }

    /// The stacks that are known in a window of the map.
    pub fn stacks(&self, window: Rect) -> impl Iterator<Item = (Spot, &'a [Item])> + use<'a> {
        let map = *self;
        let sites =
            self.cells(window).filter_map(move |cell| Some((cell, map.scene.level().site(cell)?)));
        let stacks = sites.flat_map(|(cell, site)| {
            Corner::ALL.map(|corner| (Spot { cell, corner }, site.stack(corner)))
        });
        stacks.filter(move |&(spot, items)| !items.is_empty() && !map.hides(spot))
    }

    fn place(&self, cell: Cell) -> Place {
        Place::new(self.scene.level_index, cell)
    }

    fn is_known(&self, cell: Cell) -> bool {
        self.scene.game.is_none_or(|game| game.has_seen(self.place(cell)))
    }

    fn is_found_out(&self, cell: Cell) -> bool {
        self.scene.game.is_none_or(|game| game.has_discovered(self.place(cell)))
    }

    pub(super) fn shows_wall(&self, cell: Cell) -> bool {
        let level = self.scene.level();
        level.looks_like_wall(cell)
            && !(level.false_wall(cell).is_some() && self.is_found_out(cell))
    }

    /// Whether a false wall, or a door that the party has not been through, hides a spot.
    fn hides(&self, spot: Spot) -> bool {
        let (level, Spot { cell, .. }) = (self.scene.level(), spot);
        match level.feature(cell) {
            _ if self.scene.game.is_none() => false,
            Some(Feature::Door(door)) if !door.open && !door.style.is_see_through => {
                let way = level.door_axis(cell, door).facing();
                let outside = [way, way.opposite()].map(|way| spot.towards(way).cell);
                !self.is_found_out(cell)
                    && outside.iter().any(|&it| it != cell && !self.is_known(it))
            }
            _ => self.shows_wall(cell),
        }
    }
}

struct TilePainter<'a, 'b> {
    map: Tilemap<'a>,
    image: &'b mut Image,
    scroll: [i32; 2],
    is_animated: bool,
}

impl TilePainter<'_, '_> {
    fn corner(&self, cell: Cell) -> (i32, i32) {
        (cell.x * self.map.tile - self.scroll[0], cell.y * self.map.tile - self.scroll[1])
    }

    fn sized(&self, picture: &Picture, quarters: usize) -> Arc<Image> {
        picture.thumbnail(self.map.tile as usize, self.map.tile as usize, quarters)
    }

    /// Under all of a player's map, so that what is not known is not taken for darkness.
    fn unexplored(&mut self) {
        let (scene, side) = (self.map.scene, self.map.tile);
        let Some(series) = scene.game.and(scene.art.series(ArtFolder::Map, "unexplored")) else {
            return;
        };
        let (tile, [left, top]) =
            (self.sized(series.first(), 0), self.scroll.map(|it| -it.rem_euclid(side)));
        for y in (top..self.image.height() as i32).step_by(side as usize) {
            for x in (left..self.image.width() as i32).step_by(side as usize) {
                self.image.paste(&tile, x, y);
            }
        }
    }

    fn ground(&mut self, cells: impl Iterator<Item = Cell>) {
        let (scene, level) = (self.map.scene, self.map.scene.level());
        let set = scene.art.walls_of(level);
        let tiles = [&set.map_ground, &set.map_wall].map(|series| {
            let sprites = series.sprites().iter();
            (series, sprites.map(|sprite| self.sized(&sprite.picture, 0)).collect::<Vec<_>>())
        });
        for cell in cells {
            let ((series, tiles), (x, y)) =
                (&tiles[usize::from(self.map.shows_wall(cell))], self.corner(cell));
            self.image.paste(&tiles[series.variant_index(cell, 4)], x, y);
            if level.terrain(cell) == Terrain::Water {
                self.overlay(cell, "water", false);
            }
        }
    }

    /// Lays a tile that was drawn for north, turned to `way`.
    fn lay(&mut self, cell: Cell, series: Option<&Series>, way: Facing) {
        if let Some(series) = series {
            self.is_animated |= series.is_animated();
            let (x, y) = self.corner(cell);
            self.image.draw(
                &self.sized(&series.frame(self.map.scene.tick).picture, way as usize),
                x,
                y,
            );
        }
    }

    fn symbol(&mut self, cell: Cell, name: &str, way: Facing) {
        self.lay(cell, self.map.scene.art.series(ArtFolder::Map, name), way);
    }

    /// A mod's overlay needs no tile of its own.
    fn overlay(&mut self, cell: Cell, name: &str, on: bool) {
        let art = self.map.scene.art;
        let series =
            art.series(ArtFolder::MapGround, name).or_else(|| art.series(ArtFolder::Ground, name));
        self.lay(cell, series.map(|series| series.when(on)), Facing::North);
    }

    fn shows(&self, device: &Device) -> bool {
        !device.secret || self.map.scene.game.is_none_or(|game| game.sees_secrets())
    }

    fn overlays(&mut self, cell: Cell) {
        let scene = self.map.scene;
        if let Some(site) = scene.level().site(cell) {
            self.site(cell, site);
        }
        if self.map.tile < DETAILED_TILE {
            return;
        }
        if scene.dungeon.has_hole(scene.level_index, cell) {
            self.symbol(cell, "hole", Facing::North);
        }
        for way in Facing::ALL {
            let wall = cell.towards(way);
            if let Some((_, device)) =
                scene.level().site(wall).and_then(|site| site.shown(way.opposite()))
                && self.shows(device)
                && self.map.is_known(wall)
                && scene.level().looks_like_wall(wall)
            {
                let name = device.image().unwrap_or(device.kind.tag());
                let tile = |name| scene.art.series(ArtFolder::MapOrnaments, name);
                let series = tile(name).or_else(|| tile(device.kind.facts().default_image?));
                let is_drawn = device.image != DeviceImage::None || scene.game.is_none();
                self.lay(
                    cell,
                    series.filter(|_| is_drawn).map(|it| it.when(device.is_on(scene.registry))),
                    way,
                );
            }
        }
    }

    fn site(&mut self, cell: Cell, site: &Site) {
        let (scene, level) = (self.map.scene, self.map.scene.level());
        site.overlays.iter().for_each(|name| self.overlay(cell, name, false));
        for device in site.devices.iter().filter(|it| it.side.is_none() && !it.kind.is_figure()) {
            let is_on = device.is_on(scene.registry);
            match device.image() {
                _ if !self.shows(device) => {}
                Some(name) => self.overlay(cell, name, is_on),
                None if scene.game.is_none() && matches!(device.kind, DeviceKind::Plate { .. }) => {
                    self.overlay(cell, "plate_small", is_on);
                }
                None => {}
            }
        }
        let is_found_out = self.map.is_found_out(cell);
        match &site.feature {
            Some(Feature::Door(door)) => {
                let name = format!("door_{}", if door.open { "open" } else { &door.style });
                let tile = |name| scene.art.series(ArtFolder::Map, name);
                self.lay(
                    cell,
                    tile(&name).or_else(|| tile("door_wood")),
                    level.door_axis(cell, door).facing(),
                );
            }
            Some(Feature::Stairs(stairs)) => {
                let name =
                    if stairs.direction == Direction::Up { "stairs_up" } else { "stairs_down" };
                self.symbol(cell, name, level.stairs_facing(cell, stairs).opposite());
                self.symbol(cell, &format!("{name}_arrow"), self.map.up);
            }
            Some(Feature::Pit(pit)) if pit.hidden && !is_found_out => {}
            Some(Feature::Pit(pit)) if pit.open => self.symbol(cell, "pit", Facing::North),
            Some(Feature::Pit(_)) => self.overlay(cell, "pit_closed", false),
            Some(Feature::Teleporter(it)) if scene.game.is_none() || it.shows(is_found_out) => {
                self.symbol(cell, "teleporter", Facing::North);
            }
            Some(Feature::FalseWall(wall)) if !wall.open || scene.game.is_none() => {
                self.symbol(cell, "false_wall", Facing::North);
            }
            _ => {}
        }
    }

    /// What a player never sees.
    fn markers(&mut self, cell: Cell) {
        for device in self.map.scene.level().devices(cell).iter().filter(|it| !it.kind.is_on_wall())
        {
            match device.kind {
                // Lights are many, and would hide what they shine on.
                DeviceKind::Light { .. } => self.badge(cell, device.kind.tag()),
                _ => self.symbol(cell, device.kind.tag(), Facing::North),
            }
        }
    }

    /// A symbol at half its size, in the north-east corner of a cell.
    fn badge(&mut self, cell: Cell, name: &str) {
        if let Some(series) = self.map.scene.art.series(ArtFolder::Map, name) {
            let ((x, y), half) = (self.corner(cell), (self.map.tile / 2).max(1));
            let small = series.first().thumbnail(half as usize, half as usize, 0);
            self.image.draw(&small, x + self.map.tile - half, y);
        }
    }

    /// A player's map has only the props that stay where they are.
    fn figures(&mut self, cell: Cell) {
        let (scene, tile) = (self.map.scene, f64::from(self.map.tile));
        let mut figures = match scene.game {
            Some(game) => {
                let is_mapped = |it: &Standing<'_>| {
                    it.is_fixed && it.id.is_some_and(|id| self.shows(game.now().rules.device(id)))
                };
                Vec::from_iter(scene.standing(cell, 0).into_iter().filter(is_mapped))
            }
            None => scene.declared_on(cell),
        };
        figures.sort_by(|a, b| a.point[1].total_cmp(&b.point[1]));
        for figure in figures {
            let side = tile * if figure.point == cell.middle() { 0.9 } else { 0.5 };
            let icon = figure.picture.icon(side.max(1.0) as usize, side.max(1.0) as usize);
            let [x, y] = [0, 1].map(|i| (figure.point[i] * tile) as i32 - self.scroll[i]);
            let faded = |pixel| {
                colour::with_alpha(pixel, (f64::from(colour::alpha(pixel)) * figure.opacity) as u32)
            };
            self.image.draw(
                &Image::clone(&icon).mapped(faded),
                x - icon.width() as i32 / 2,
                y - icon.height() as i32 / 2,
            );
        }
    }

    fn stack(&mut self, spot: Spot, items: &[Item]) {
        let (tile, (x, y), (east, south)) =
            (self.map.tile, self.corner(spot.cell), spot.corner.offset());
        let quarter = Rect::new(x + east * tile / 2, y + south * tile / 2, tile / 2, tile / 2);
        let top = &items[items.len().saturating_sub(MOST_STACKED)..];
        for (raised, picture) in
            (0..).zip(top.iter().filter_map(|item| self.map.scene.sprite(item)))
        {
            let icon = picture.icon(quarter.width.max(1) as usize, quarter.height.max(1) as usize);
            let area = quarter.centred(icon.width() as i32, icon.height() as i32);
            self.image.draw(&icon, area.left, area.top - raised * (tile / 16));
        }
    }
}
