//! The cells in view, with their pictures looked up once for the frame.

use crate::engine::art::{ArtFolder, Picture, Series, Sprite, WallSet};
use crate::engine::grid::{Cell, Facing};
use crate::engine::render::camera::Camera;
use crate::engine::render::scene::Scene;
use crate::engine::world::{
    Device, DeviceImage, DeviceKind, Direction, Feature, Opens, Site, Terrain,
};
use std::ops::Range;

/// A power of two, so that a mask keeps an index inside.
const SIDE: usize = 16;

#[derive(Clone, Copy)]
pub enum Body<'a> {
    Open,
    Wall,
    /// A false wall on its way into the floor, by how far it has sunk.
    Sinking(f64),
    /// With the side on which one steps off them.
    Stairs(Direction, Facing),
    Door(Doorway<'a>),
    Pit,
    Haze(&'a Picture),
}

#[derive(Clone, Copy)]
pub struct Doorway<'a> {
    /// One of the two sides from which it is walked through.
    pub side: Facing,
    pub leaf: Option<&'a Picture>,
    pub openness: f64,
    pub button: Option<&'a Sprite>,
}

/// What a wall's face has on it.
pub struct Furnishing {
    pub sprite: Option<Sprite>,
    pub is_alcove: bool,
}

pub struct Tile<'a> {
    pub cell: Cell,
    pub site: Option<&'a Site>,
    pub body: Body<'a>,
    /// By [`Facing`].
    pub faces: [&'a Picture; 4],
    furnishings: [Option<u8>; 4],
    pub ground: &'a Picture,
    pub ceiling: &'a Picture,
    overlays: Range<usize>,
    pub has_hole: bool,
    /// Water, on a level that has an ambient colour.
    pub is_mirror: bool,
    /// Whether something stands out into it from a wall.
    pub has_relief: bool,
}

pub struct Nearby<'a> {
    /// The north-west one of the cells that are kept.
    pub corner: Cell,
    pub set: &'a WallSet,
    pub is_animated: bool,
    /// Into `tiles`, whose first stands for every cell that is out of view.
    index: [u8; SIDE * SIDE],
    tiles: Vec<Tile<'a>>,
    furnishings: Vec<Furnishing>,
    overlays: Vec<&'a Sprite>,
}

impl<'a> Nearby<'a> {
    pub fn new(scene: &Scene<'a>, camera: &Camera) -> Self {
        let here = Cell::containing(scene.viewpoint.position);
        let mut nearby = Self {
            corner: here.moved(-camera.radius, -camera.radius),
            set: scene.art.walls_of(scene.level()),
            is_animated: false,
            index: [0; SIDE * SIDE],
            tiles: Vec::with_capacity(48),
            furnishings: Vec::new(),
            overlays: Vec::new(),
        };
        nearby.tiles.push(nearby.plain(here, Body::Wall));
        for cell in here.around(camera.radius) {
            // The margins take in a cell's corners, reliefs that reach into view, and the whole
            // view table, from which a wide sprite may.
            let (offset, depth) = camera.locate(cell.middle());
            if (0.2..camera.far + 1.5).contains(&depth)
                && offset.abs() < depth * camera.slope(camera.width) + 3.2
            {
                let tile = nearby.look_up(scene, cell);
                nearby.index[nearby.slot(cell)] = nearby.tiles.len() as u8;
                nearby.tiles.push(tile);
            }
        }
        for wall in 0..nearby.tiles.len() {
            for side in Facing::ALL {
                if nearby.relief(&nearby.tiles[wall], side).is_some() {
                    let front = nearby.index[nearby.slot(nearby.tiles[wall].cell.towards(side))];
                    nearby.tiles[usize::from(front)].has_relief = true;
                }
            }
        }
        nearby
    }

    #[inline]
    fn slot(&self, cell: Cell) -> usize {
        let wrapped = |offset: i32| offset as usize % SIDE;
        wrapped(cell.y - self.corner.y) * SIDE + wrapped(cell.x - self.corner.x)
    }

    #[inline]
    pub fn tile(&self, cell: Cell) -> &Tile<'a> {
        &self.tiles[usize::from(self.index[self.slot(cell)])]
    }

    /// By its x and y from [`Nearby::corner`].
    #[inline]
    pub fn tile_at(&self, [x, y]: [i32; 2]) -> &Tile<'a> {
        &self.tiles[usize::from(self.index[y as usize % SIDE * SIDE + x as usize % SIDE])]
    }

    pub fn tiles(&self) -> &[Tile<'a>] {
        &self.tiles[1..]
    }

    #[inline]
    pub fn furnishing(&self, tile: &Tile<'_>, side: Facing) -> Option<&Furnishing> {
        tile.furnishings[side as usize].map(|index| &self.furnishings[usize::from(index)])
    }

    /// The sprite and the relief of what stands out from a face.
    #[inline]
    pub fn relief(&self, tile: &Tile<'_>, side: Facing) -> Option<(&Sprite, &Picture)> {
        let sprite = self.furnishing(tile, side)?.sprite.as_ref()?;
        Some((sprite, sprite.relief.as_ref()?))
    }

    /// Lowest first.
    #[inline]
    pub fn overlays(&self, tile: &Tile<'_>) -> &[&'a Sprite] {
        &self.overlays[tile.overlays.clone()]
    }

    fn plain(&self, cell: Cell, body: Body<'a>) -> Tile<'a> {
        Tile {
            cell,
            site: None,
            body,
            faces: Facing::ALL.map(|side| self.set.wall.variant(cell, side as u32)),
            furnishings: [None; 4],
            ground: self.set.ground.variant(cell, 4),
            ceiling: self.set.ceiling.variant(cell, 5),
            overlays: 0..0,
            has_hole: false,
            is_mirror: false,
            has_relief: false,
        }
    }

    fn look_up(&mut self, scene: &Scene<'a>, cell: Cell) -> Tile<'a> {
        let (terrain, site) = (scene.level().terrain(cell), scene.level().site(cell));
        let mut tile =
            self.plain(cell, if terrain == Terrain::Wall { Body::Wall } else { Body::Open });
        let first_overlay = self.overlays.len();
        if let Some(site) = site {
            tile.site = Some(site);
            for name in &site.overlays {
                self.add_overlay(scene, name, false);
            }
            for device in site.devices.iter().filter(|device| device.side.is_none()) {
                let is_on = device.is_on(scene.registry);
                device.overlay().inspect(|name| self.add_overlay(scene, name, is_on));
            }
        }
        if terrain == Terrain::Water {
            self.add_overlay(scene, "water", false);
            tile.is_mirror = scene.has_pools();
            self.is_animated |= tile.is_mirror;
        }
        if let Some(feature) = site.and_then(|site| site.feature.as_ref()) {
            tile.body = self.body(scene, cell, feature);
        }
        tile.overlays = first_overlay..self.overlays.len();
        match (tile.body, site) {
            (Body::Wall, Some(site)) => {
                for side in Facing::ALL {
                    match site.shown(side) {
                        Some((_, device)) => self.furnish(scene, &mut tile, side, device),
                        None if site.feature.is_some() && scene.sees_secrets() => {
                            let crack =
                                Device::new(DeviceKind::Ornament, Some(side)).showing("crack");
                            self.furnish(scene, &mut tile, side, &crack);
                        }
                        None => {}
                    }
                }
            }
            (Body::Wall, None) => {}
            _ => tile.has_hole = scene.dungeon.has_hole(scene.level_index, cell),
        }
        tile
    }

    fn frame(&mut self, series: &'a Series, tick: u64) -> &'a Sprite {
        self.is_animated |= series.is_animated();
        series.frame(tick)
    }

    fn sprite(
        &mut self,
        scene: &Scene<'a>,
        art_folder: ArtFolder,
        name: &str,
        on: bool,
    ) -> Option<&'a Sprite> {
        Some(self.frame(scene.art.series(art_folder, name)?.when(on), scene.tick))
    }

    fn add_overlay(&mut self, scene: &Scene<'a>, name: &str, on: bool) {
        let sprite = self.sprite(scene, ArtFolder::Ground, name, on);
        self.overlays.extend(sprite);
    }

    fn body(&mut self, scene: &Scene<'a>, cell: Cell, feature: &Feature) -> Body<'a> {
        match feature {
            Feature::Door(door) => {
                let is_own = cell == Cell::containing(scene.viewpoint.position);
                if door.is_broken {
                    self.add_overlay(scene, "rubble", false);
                }
                let button = self.sprite(scene, ArtFolder::Ornaments, "door_button", door.open);
                Body::Door(Doorway {
                    side: scene.level().door_axis(cell, door).facing(),
                    leaf: self
                        .sprite(scene, ArtFolder::Doors, &door.style, false)
                        .map(|leaf| &*leaf.picture)
                        .filter(|_| !is_own && !door.is_broken),
                    openness: scene.openness(cell, door.open),
                    button: button.filter(|_| door.opens == Opens::Button),
                })
            }
            Feature::Stairs(stairs) => {
                Body::Stairs(stairs.direction, scene.level().stairs_facing(cell, stairs))
            }
            Feature::Pit(pit) => {
                let (name, body) = match (pit.hidden && !scene.sees_secrets(), pit.open) {
                    (true, _) => ("pit_hidden", Body::Open),
                    (false, true) => ("pit_rim", Body::Pit),
                    (false, false) => ("pit_closed", Body::Open),
                };
                self.add_overlay(scene, name, false);
                body
            }
            Feature::Teleporter(teleporter) if scene.shows_haze(teleporter) => self
                .sprite(scene, ArtFolder::Effects, "haze", false)
                .map_or(Body::Open, |haze| Body::Haze(&haze.picture)),
            Feature::Teleporter(_) => Body::Open,
            Feature::FalseWall(wall) => match scene.openness(cell, wall.open) {
                ..=0.0 => Body::Wall,
                1.0.. => Body::Open,
                sunk => Body::Sinking(sunk),
            },
        }
    }

    fn furnish(&mut self, scene: &Scene<'a>, tile: &mut Tile<'a>, side: Facing, device: &Device) {
        let series = device.image().and_then(|name| scene.art.series(ArtFolder::Ornaments, name));
        // Each flame flickers in its own time.
        let tick = scene.tick + u64::from(tile.cell.scramble(side as u32)) * Series::FRAME_TICKS;
        let sprite = match (series, &device.kind) {
            (Some(series), _) => {
                Some(self.frame(series.when(device.is_on(scene.registry)), tick).clone())
            }
            (None, DeviceKind::Inscription { text }) if device.image == DeviceImage::Default => {
                let picture = scene.art.inscription(scene.registry.text(text), self.set);
                Some(Sprite { picture, relief: None, glow: None })
            }
            _ => None,
        };
        let is_alcove = matches!(device.kind, DeviceKind::Alcove { .. });
        if sprite.is_some() || is_alcove {
            tile.faces[side as usize] = self.set.wall.first();
            tile.furnishings[side as usize] = Some(self.furnishings.len() as u8);
            self.furnishings.push(Furnishing { sprite, is_alcove });
        }
    }
}
