//! Scenery by name: `lever` is `lever.png`, its series `lever-2.png`…, and `lever_on.png`.

use super::numbering::{FrameName, Numbering};
use super::{Art, Picture};
use crate::engine::grid::Cell;
use crate::engine::pixels::{Image, colour};
use crate::engine::world::Level;
use rustc_hash::FxHashMap;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock};

/// A folder of scenery.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArtFolder {
    Doors,
    Ground,
    Ornaments,
    Effects,
    Map,
    MapGround,
    MapOrnaments,
    Screen,
}

impl ArtFolder {
    pub const ALL: [Self; 8] = [
        Self::Doors,
        Self::Ground,
        Self::Ornaments,
        Self::Effects,
        Self::Map,
        Self::MapGround,
        Self::MapOrnaments,
        Self::Screen,
    ];

    /// Below `gfx/`.
    pub fn folder(self) -> &'static str {
        match self {
            Self::Doors => "3DView/doors",
            Self::Ground => "3DView/ground",
            Self::Ornaments => "3DView/ornaments",
            Self::Effects => "3DView/effects",
            Self::Map => "map",
            Self::MapGround => "map/ground",
            Self::MapOrnaments => "map/ornaments",
            Self::Screen => "screen",
        }
    }
}

/// A picture, and how far it stands out from its wall.
#[derive(Clone)]
pub struct Sprite {
    pub picture: Arc<Picture>,
    pub relief: Option<Arc<Picture>>,
}

/// The variants of a surface, or the frames of an animation. Never empty.
#[derive(Clone)]
pub struct Series {
    sprites: Vec<Sprite>,
    on: Option<Box<Series>>,
}

impl Series {
    pub const FRAME_TICKS: u64 = 8;

    fn find(pictures: &PicturesByKey, numbering: &Numbering<'_>, name: &str) -> Option<Self> {
        let picture = |stem: &str, ending| pictures.get(&format!("{stem}{ending}.png")).cloned();
        let stems = match picture(name, "") {
            Some(_) => [vec![name], numbering.later_frames(name)].concat(),
            None => numbering.all_frames(name),
        };
        let relief = |stem| picture(stem, ".relief");
        let shared_relief = relief(stems.first()?).or(relief(name));
        let sprite = |&stem: &_| {
            Some(Sprite {
                picture: picture(stem, "")?,
                relief: relief(stem).or(shared_relief.clone()),
            })
        };
        Some(Self {
            sprites: stems.iter().filter_map(sprite).collect(),
            on: Self::find(pictures, numbering, &format!("{name}_on")).map(Box::new),
        })
    }

    /// Every frame, with its relief and its `_on` form. Some may come twice.
    pub fn pictures(&self) -> impl Iterator<Item = &Arc<Picture>> {
        let sprites = self.sprites.iter().chain(self.on.iter().flat_map(|on| &on.sprites));
        sprites.flat_map(|sprite| std::iter::once(&sprite.picture).chain(&sprite.relief))
    }

    pub fn has_on_form(&self) -> bool {
        self.on.is_some()
    }

    pub fn sprites(&self) -> &[Sprite] {
        &self.sprites
    }

    pub fn first(&self) -> &Picture {
        &self.sprites[0].picture
    }

    /// Its worked form, if it is on and has one.
    pub fn when(&self, on: bool) -> &Self {
        self.on.as_deref().filter(|_| on).unwrap_or(self)
    }

    pub fn is_animated(&self) -> bool {
        self.sprites.len() > 1
    }

    pub fn frame(&self, tick: u64) -> &Sprite {
        &self.sprites[(tick / Self::FRAME_TICKS % self.sprites.len() as u64) as usize]
    }

    /// The first comes twice as often as each other, so that it can be the plain one.
    #[inline]
    pub fn variant_index(&self, cell: Cell, salt: u32) -> usize {
        ((cell.scramble(salt) * (self.sprites.len() as u32 + 1)) >> 16).saturating_sub(1) as usize
    }

    #[inline]
    pub fn variant(&self, cell: Cell, salt: u32) -> &Picture {
        &self.sprites[self.variant_index(cell, salt)].picture
    }
}

/// The surfaces of a level. Those that are left out are made from the wall and the ground.
pub struct WallSet {
    pub wall: Series,
    pub ground: Series,
    pub ceiling: Series,
    pub trim: Series,
    pub map_wall: Series,
    pub map_ground: Series,
}

impl WallSet {
    /// Below `gfx/`; each set is a folder in it.
    pub const FOLDER: &'static str = "3DView/wall_sets";

    pub fn parts(&self) -> [&Series; 6] {
        [&self.wall, &self.ground, &self.ceiling, &self.trim, &self.map_wall, &self.map_ground]
    }

    fn find(pictures: &PicturesByKey, numbering: &Numbering<'_>, folder: &str) -> Option<Self> {
        let part = |name| Series::find(pictures, numbering, &format!("{folder}/{name}"));
        let (wall, ground) = (part("wall")?, part("ground")?);
        Some(Self {
            ceiling: part("ceiling").unwrap_or_else(|| ground.clone()),
            trim: part("trim").unwrap_or_else(|| wall.clone()),
            map_wall: part("map_wall").unwrap_or_else(|| wall.clone()),
            map_ground: part("map_ground").unwrap_or_else(|| ground.clone()),
            wall,
            ground,
        })
    }
}

type PicturesByKey = BTreeMap<String, Arc<Picture>>;

pub(super) struct Scenery {
    series: [FxHashMap<String, Series>; ArtFolder::ALL.len()],
    wall_sets: FxHashMap<String, WallSet>,
}

impl Scenery {
    pub fn new(pictures: &PicturesByKey) -> Self {
        let numbering = Numbering::new(pictures.keys().map(String::as_str));
        let art_folder = |art_folder: ArtFolder| {
            let folder = Art::key(art_folder.folder());
            let stems = || below(pictures, &folder).filter_map(|name| name.strip_suffix(".png"));
            let firsts = stems().filter(|name| is_first(pictures, &folder, name));
            let numbered =
                stems().map(FrameName::of).filter(|it| it.number.is_some_and(|it| it < 2));
            let names = firsts.chain(numbered.map(|it| it.series)).filter(|it| !it.contains('/'));
            let series = |name| Series::find(pictures, &numbering, &format!("{folder}/{name}"));
            names.filter_map(|name| Some((name.to_owned(), series(name)?))).collect()
        };
        let folder = Art::key(WallSet::FOLDER);
        let set = |name| WallSet::find(pictures, &numbering, &format!("{folder}/{name}"));
        let sets = below(pictures, &folder).filter_map(|path| path.split_once('/'));
        let sets: BTreeSet<_> = sets.map(|(name, _)| name).collect();
        let wall_sets = sets.into_iter().filter_map(|name| Some((name.to_owned(), set(name)?)));
        Self { series: ArtFolder::ALL.map(art_folder), wall_sets: wall_sets.collect() }
    }
}

/// The paths of the pictures in a folder, from there.
fn below<'a>(pictures: &'a PicturesByKey, folder: &'a str) -> impl Iterator<Item = &'a str> {
    pictures.keys().filter_map(move |key| key.strip_prefix(folder)?.strip_prefix('/'))
}

/// Whether a name starts a series, and is not a later part of another.
fn is_first(pictures: &PicturesByKey, folder: &str, name: &str) -> bool {
    let numbered = name.rsplit_once('-').filter(|(_, number)| number.parse::<u32>().is_ok());
    let stem = numbered.map(|(stem, _)| stem).or(name.strip_suffix(".relief"));
    stem.is_none_or(|stem| !pictures.contains_key(&format!("{folder}/{stem}.png")))
}

fn named<'a, T>(map: &'a FxHashMap<String, T>, name: &str) -> Option<&'a T> {
    map.get(name).or_else(|| {
        let key = Art::key(name);
        map.get(key.strip_suffix(".png").unwrap_or(&key))
    })
}

fn sorted<T>(map: &FxHashMap<String, T>) -> Vec<&str> {
    let mut names: Vec<_> = map.keys().map(String::as_str).collect();
    names.sort_unstable();
    names
}

impl Art {
    /// Whether the picture with this key is in a folder where numbers make a series.
    pub fn is_scenery(key: &str) -> bool {
        let folder = key.rsplit_once('/').map_or("", |(folder, _)| folder);
        ArtFolder::ALL.iter().any(|art_folder| art_folder.folder().eq_ignore_ascii_case(folder))
            || folder.starts_with(&Self::key(WallSet::FOLDER))
    }

    /// By a name in any letter case, with or without `.png`.
    pub fn series(&self, art_folder: ArtFolder, name: &str) -> Option<&Series> {
        named(&self.scenery.series[art_folder as usize], name)
    }

    /// The names in a folder in order, without the `_on` forms.
    pub fn names(&self, art_folder: ArtFolder) -> Vec<&str> {
        let mut names = sorted(&self.scenery.series[art_folder as usize]);
        names.retain(|name| {
            name.strip_suffix("_on").is_none_or(|off| self.series(art_folder, off).is_none())
        });
        names
    }

    /// The scenery of every folder and wall set.
    pub fn all_series(&self) -> impl Iterator<Item = &Series> {
        let sets = self.scenery.wall_sets.values().flat_map(WallSet::parts);
        self.scenery.series.iter().flat_map(|art_folder| art_folder.values()).chain(sets)
    }

    pub fn wall_set(&self, name: &str) -> Option<&WallSet> {
        named(&self.scenery.wall_sets, name)
    }

    /// A level's set. The editor draws levels that name none that exists, in plain grey.
    pub fn walls_of(&self, level: &Level) -> &WallSet {
        static GREY: LazyLock<WallSet> = LazyLock::new(|| {
            let part = |name: &str, grey| {
                let picture =
                    Picture::made(name, Image::filled(1, 1, colour::rgb(grey, grey, grey)));
                (format!("/{name}.png"), Arc::new(picture))
            };
            let pictures = [part("wall", 150), part("ground", 90)].into();
            WallSet::find(&pictures, &Numbering::new(std::iter::empty()), "")
                .expect("a wall and a ground make a set")
        });
        self.wall_set(&level.walls).unwrap_or(&GREY)
    }

    pub fn wall_set_names(&self) -> Vec<&str> {
        sorted(&self.scenery.wall_sets)
    }
}
