//! Scenery by name: `lever` is `lever.png`, its series `lever-2.png`…, and `lever_on.png`.

use super::{Art, Picture};
use crate::grid::Cell;
use crate::pixels::{Image, colour};
use crate::world::Level;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

/// A folder of scenery.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Doors,
    Ground,
    Ornaments,
    Effects,
    Map,
    MapGround,
    MapOrnaments,
    Screen,
}

impl Shelf {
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
pub struct Look {
    pub picture: Arc<Picture>,
    pub relief: Option<Arc<Picture>>,
}

/// The variants of a surface, or the frames of an animation. Never empty.
#[derive(Clone)]
pub struct Series {
    looks: Vec<Look>,
    on: Option<Box<Series>>,
}

impl Series {
    pub const FRAME_TICKS: u64 = 8;

    fn find(pictures: &Pictures, stem: &str) -> Option<Self> {
        let look = |stem: &str| {
            let relief = pictures.get(&format!("{stem}.relief.png")).cloned();
            Some(Look { picture: pictures.get(&format!("{stem}.png"))?.clone(), relief })
        };
        let first = look(stem)?;
        let later = (2..).map_while(|number| look(&format!("{stem}-{number}")));
        let later = later.map(|look| Look { relief: look.relief.or(first.relief.clone()), ..look });
        let looks = std::iter::once(first.clone()).chain(later).collect();
        Some(Self { looks, on: Self::find(pictures, &format!("{stem}_on")).map(Box::new) })
    }

    pub fn looks(&self) -> &[Look] {
        &self.looks
    }

    pub fn first(&self) -> &Picture {
        &self.looks[0].picture
    }

    /// Its worked form, if it is on and has one.
    pub fn when(&self, on: bool) -> &Self {
        self.on.as_deref().filter(|_| on).unwrap_or(self)
    }

    pub fn is_animated(&self) -> bool {
        self.looks.len() > 1
    }

    pub fn frame(&self, tick: u64) -> &Look {
        &self.looks[(tick / Self::FRAME_TICKS % self.looks.len() as u64) as usize]
    }

    /// The first comes twice as often as each other, so that it can be the plain one.
    #[inline]
    pub fn variant_index(&self, cell: Cell, salt: u32) -> usize {
        ((cell.scramble(salt) * (self.looks.len() as u32 + 1)) >> 16).saturating_sub(1) as usize
    }

    #[inline]
    pub fn variant(&self, cell: Cell, salt: u32) -> &Picture {
        &self.looks[self.variant_index(cell, salt)].picture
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

    fn find(pictures: &Pictures, folder: &str) -> Option<Self> {
        let part = |name| Series::find(pictures, &format!("{folder}/{name}"));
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

type Pictures = BTreeMap<String, Arc<Picture>>;

pub(super) struct Shelves {
    series: [FxHashMap<String, Series>; Shelf::ALL.len()],
    wall_sets: FxHashMap<String, WallSet>,
}

impl Shelves {
    pub fn new(pictures: &Pictures) -> Self {
        let shelf = |shelf: Shelf| {
            let folder = Art::key(shelf.folder());
            let names = names_in(pictures, &folder, ".png")
                .filter(|name| is_first(pictures, &folder, name));
            let series = |name: &str| Series::find(pictures, &format!("{folder}/{name}"));
            names.filter_map(|name| Some((name.to_owned(), series(name)?))).collect()
        };
        let folder = Art::key(WallSet::FOLDER);
        let set = |name: &str| WallSet::find(pictures, &format!("{folder}/{name}"));
        let sets = names_in(pictures, &folder, "/wall.png");
        let wall_sets = sets.filter_map(|name| Some((name.to_owned(), set(name)?))).collect();
        Self { series: Shelf::ALL.map(shelf), wall_sets }
    }
}

fn names_in<'a>(
    pictures: &'a Pictures,
    folder: &'a str,
    ending: &'a str,
) -> impl Iterator<Item = &'a str> {
    let name =
        move |key: &'a String| key.strip_prefix(folder)?.strip_prefix('/')?.strip_suffix(ending);
    pictures.keys().filter_map(name).filter(|name| !name.contains('/'))
}

/// Whether a name starts a series, and is not a later part of another.
fn is_first(pictures: &Pictures, folder: &str, name: &str) -> bool {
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
    /// By a name in any letter case, with or without `.png`.
    pub fn series(&self, shelf: Shelf, name: &str) -> Option<&Series> {
        named(&self.shelves.series[shelf as usize], name)
    }

    /// The names on a shelf in order, without the `_on` forms.
    pub fn names(&self, shelf: Shelf) -> Vec<&str> {
        let mut names = sorted(&self.shelves.series[shelf as usize]);
        names.retain(|name| {
            name.strip_suffix("_on").is_none_or(|off| self.series(shelf, off).is_none())
        });
        names
    }

    pub fn wall_set(&self, name: &str) -> Option<&WallSet> {
        named(&self.shelves.wall_sets, name)
    }

    /// A level's set. The editor draws levels that name none that exists, in plain grey.
    pub fn walls_of(&self, level: &Level) -> &WallSet {
        static GREY: LazyLock<WallSet> = LazyLock::new(|| {
            let part = |name: &str, grey| {
                let picture =
                    Picture::made(name, Image::filled(1, 1, colour::rgb(grey, grey, grey)));
                (format!("/{name}.png"), Arc::new(picture))
            };
            WallSet::find(&[part("wall", 150), part("ground", 90)].into(), "")
                .expect("a wall and a ground make a set")
        });
        self.wall_set(&level.walls).unwrap_or(&GREY)
    }

    pub fn wall_set_names(&self) -> Vec<&str> {
        sorted(&self.shelves.wall_sets)
    }
}
