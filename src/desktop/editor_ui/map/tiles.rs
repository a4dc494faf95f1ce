//! The level as one texture, drawn again only when it would differ.

use crate::desktop::editor_ui::{Editor, library};
use crate::engine::grid::Cell;
use crate::engine::grid::Facing;
use crate::engine::pixels::{Image, Rect, Rgba, colour};
use crate::engine::render::{MapLayers, Scene, Tilemap};
use crate::engine::world::{Level, Terrain};
use egui::{Color32, Painter, TextureHandle, Vec2, pos2};

/// Smaller tiles are flat colours, which is both clearer and quicker.
const PICTURED_TILE: f32 = 6.0;
const GRIDDED_TILE: i32 = 12;
const VOID: Rgba = colour::rgb(14, 12, 22);

#[derive(Default)]
pub struct Tiles {
    texture: Option<TextureHandle>,
    drawn: Option<Contents>,
}

#[derive(Clone, Copy, PartialEq)]
struct Contents {
    revision: u64,
    generation: u64,
    level: usize,
    size: Vec2,
    scroll: Vec2,
    tile: f32,
    layers: MapLayers,
    has_grid: bool,
}

impl Editor {
    pub(super) fn draw_tiles(&mut self, painter: &Painter) {
        let viewport = &self.map.viewport;
        let contents = Contents {
            revision: self.document.revision(),
            generation: self.library.generation,
            level: self.camera.level,
            size: viewport.area.size(),
            scroll: viewport.scroll(),
            tile: viewport.tile(),
            layers: self.map.layers,
            has_grid: self.map.shows_grid,
        };
        if self.map.tiles.drawn.replace(contents) != Some(contents) {
            let image = self.map_image(contents);
            library::upload(painter.ctx(), &mut self.map.tiles.texture, &image);
        }
        if let Some(texture) = &self.map.tiles.texture {
            let whole = egui::Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
            painter.image(texture.id(), self.map.viewport.area, whole, Color32::WHITE);
        }
    }

    fn map_image(&self, contents: Contents) -> Image {
        let Contents { size, scroll, tile, layers, .. } = contents;
        let mut image = Image::filled(size.x as usize, size.y as usize, VOID);
        if tile < PICTURED_TILE {
            overview(&mut image, self.level(), contents);
            return image;
        }
        let (library, tile, scroll) =
            (&self.library, tile as i32, [scroll.x as i32, scroll.y as i32]);
        let scene =
            Scene::unplayed(&library.registry, &library.art, self.document.dungeon(), self.camera);
        Tilemap { scene: &scene, tile, layers, up: Facing::North }.draw(&mut image, scroll);
        if contents.has_grid && tile >= GRIDDED_TILE {
            let (width, height) = (self.level().width() as i32, self.level().height() as i32);
            grid(&mut image, Rect::new(-scroll[0], -scroll[1], width * tile, height * tile), tile);
        }
        image
    }
}

/// Dark lines on the floor, and light ones on the rock.
fn grid(image: &mut Image, level: Rect, tile: i32) {
    let shown = level.intersection(image.bounds());
    let [dark, light] = [(colour::BLACK, 70), (colour::rgb(255, 255, 255), 34)]
        .map(|(ink, alpha)| colour::with_alpha(ink, alpha));
    for y in (shown.top..shown.bottom()).filter(|_| !shown.is_empty()) {
        let step = if (y - level.top) % tile == 0 { 1 } else { tile };
        let first = shown.left + (level.left - shown.left).rem_euclid(step);
        let row = image.row_mut(y as usize);
        for x in (first..shown.right()).step_by(step as usize) {
            let [_, green, ..] = row[x as usize].to_le_bytes();
            row[x as usize] = colour::over(if green < 80 { light } else { dark }, row[x as usize]);
        }
    }
}

fn overview(image: &mut Image, level: &Level, Contents { scroll, tile, layers, .. }: Contents) {
    let cell_at = |pixel: usize, scroll: f32| ((pixel as f32 + scroll) / tile).floor() as i32;
    let columns: Vec<_> = (0..image.width()).map(|x| cell_at(x, scroll.x)).collect();
    for y in (0..image.height()).filter(|_| layers.ground) {
        let row = cell_at(y, scroll.y);
        for (pixel, &column) in image.row_mut(y).iter_mut().zip(&columns) {
            let cell = Cell::new(column, row);
            *pixel = match level.terrain(cell) {
                _ if !level.contains(cell) => VOID,
                Terrain::Wall => colour::rgb(48, 46, 58),
                Terrain::Floor => colour::rgb(150, 142, 128),
                Terrain::Water => colour::rgb(64, 116, 168),
            };
        }
    }
    // Any smaller, and the dots would be all there is to see.
    if tile < 2.0 {
        return;
    }
    let (left, top) = (cell_at(0, scroll.x), cell_at(0, scroll.y));
    let shown = Rect::new(
        left,
        top,
        cell_at(image.width(), scroll.x) - left + 1,
        cell_at(image.height(), scroll.y) - top + 1,
    );
    for (cell, site) in level.sites_unordered().filter(|(cell, _)| shown.contains(cell.x, cell.y)) {
        let paint = match () {
            () if layers.overlays && site.feature.is_some() => colour::rgb(230, 120, 60),
            () if layers.objects && site.floor_items().next().is_some() => {
                colour::rgb(250, 220, 110)
            }
            () => continue,
        };
        let (corner, side) = (Vec2::new(cell.x as f32, cell.y as f32) * tile - scroll, tile as i32);
        image.fill(Rect::new(corner.x as i32, corner.y as i32, side, side), paint);
    }
}
