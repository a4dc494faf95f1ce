//! Scenery by its folder and its name.

use super::creature_art::CreatureArt;
use super::numbering::{FrameName, Numbering};
use super::series::{PicturesByKey, Series};
use super::{Art, Picture};
use crate::engine::pixels::{Image, colour};
use crate::engine::world::{Device, DeviceKind, Level};
use rustc_hash::FxHashMap;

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
    Props,
    Endings,
}

impl ArtFolder {
    pub const ALL: [Self; 10] = [
        Self::Doors,
        Self::Ground,
        Self::Ornaments,
        Self::Effects,
        Self::Map,
        Self::MapGround,
        Self::MapOrnaments,
        Self::Screen,
        Self::Props,
        Self::Endings,
    ];

    /// Where a device's picture is.
    pub fn of_device(device: &Device) -> Self {
        match device.kind {
            DeviceKind::Prop { .. } => Self::Props,
            _ if device.side.is_some() || device.kind.is_on_wall() => Self::Ornaments,
            _ => Self::Ground,
        }
    }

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
            Self::Props => "3DView/props",
            Self::Endings => "endings",
        }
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

/// Each folder is held apart, so that edited art can share those that are the same.
#[derive(Default)]
pub(super) struct Scenery {
    series: [Arc<FxHashMap<String, Series>>; ArtFolder::ALL.len()],
    wall_sets: FxHashMap<String, Arc<WallSet>>,
    creatures: FxHashMap<String, Arc<CreatureArt>>,
}

/// Whether anything below a folder has changed, by the folder's [`Art::key`].
pub(super) type HasChanged<'a> = &'a dyn Fn(&str) -> bool;

impl Scenery {
    /// With the folders that have changed read again.
    pub fn renewed(&self, pictures: &PicturesByKey, has_changed: HasChanged<'_>) -> Self {
        let series = ArtFolder::ALL.map(|it| match has_changed(&Art::key(it.folder())) {
            true => Arc::new(series_in(pictures, it)),
            false => self.series[it as usize].clone(),
        });
        Self {
            series,
            wall_sets: in_subfolders(
                pictures,
                WallSet::FOLDER,
                &self.wall_sets,
                has_changed,
                WallSet::find,
            ),
            creatures: in_subfolders(
                pictures,
                CreatureArt::FOLDER,
                &self.creatures,
                has_changed,
                CreatureArt::find,
            ),
        }
    }
}

fn series_in(pictures: &PicturesByKey, art_folder: ArtFolder) -> FxHashMap<String, Series> {
    let folder = Art::key(art_folder.folder());
    let numbering = Numbering::new(keys_below(pictures, &folder));
    let is_glow = |name: &str| art_folder == ArtFolder::Props && name.ends_with(".glow");
    let stems = || {
        below(pictures, &folder)
            .filter_map(|name| name.strip_suffix(".png"))
            .filter(|it| !is_glow(it))
    };
    let firsts = stems().filter(|name| is_first(pictures, &folder, name));
    let numbered = stems().map(FrameName::of).filter(|it| it.number.is_some_and(|it| it < 2));
    let names = firsts.chain(numbered.map(|it| it.series)).filter(|it| !it.contains('/'));
    let series = |name| Series::find(pictures, &numbering, &format!("{folder}/{name}"));
    names.filter_map(|name| Some((name.to_owned(), series(name)?))).collect()
}

/// What `find` makes of each folder inside one, by that folder's name, unless it is `known` already.
fn in_subfolders<T>(
    pictures: &PicturesByKey,
    folder: &str,
    known: &FxHashMap<String, Arc<T>>,
    has_changed: HasChanged<'_>,
    find: fn(&PicturesByKey, &Numbering<'_>, &str) -> Option<T>,
) -> FxHashMap<String, Arc<T>> {
    let folder = Art::key(folder);
    // The keys are in order, so a folder's come together.
    let mut names =
        Vec::from_iter(below(pictures, &folder).filter_map(|path| Some(path.split_once('/')?.0)));
    names.dedup();
    let found = |name: &str| match format!("{folder}/{name}") {
        path if has_changed(&path) => {
            find(pictures, &Numbering::new(keys_below(pictures, &path)), &path).map(Arc::new)
        }
        _ => known.get(name).cloned(),
    };
    names.into_iter().filter_map(|name| Some((name.to_owned(), found(name)?))).collect()
}

fn keys_below<'a>(
    pictures: &'a PicturesByKey,
    folder: &str,
) -> impl Iterator<Item = &'a str> + use<'a> {
    // `0` is the character after `/`.
    pictures.range(format!("{folder}/")..format!("{folder}0")).map(|(key, _)| key.as_str())
}

/// The paths of the pictures in a folder, from there.
fn below<'a>(pictures: &'a PicturesByKey, folder: &'a str) -> impl Iterator<Item = &'a str> {
    keys_below(pictures, folder).map(|key| &key[folder.len() + 1..])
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

    /// The names in a folder in order, without the `_on` forms and the glows.
    pub fn names(&self, art_folder: ArtFolder) -> Vec<&str> {
        let mut names = sorted(&self.scenery.series[art_folder as usize]);
        names.retain(|name| {
            !name.ends_with(".glow")
                && name.strip_suffix("_on").is_none_or(|off| self.series(art_folder, off).is_none())
        });
        names
    }

    /// The scenery of every folder, wall set and creature.
    pub fn all_series(&self) -> impl Iterator<Item = &Series> {
        let sets = self.scenery.wall_sets.values().flat_map(|it| it.parts());
        let creatures = self.scenery.creatures.values().flat_map(|it| it.all_series());
        self.scenery
            .series
            .iter()
            .flat_map(|art_folder| art_folder.values())
            .chain(sets)
            .chain(creatures)
    }

    /// By the `image` of its kind.
    pub fn creature(&self, name: &str) -> Option<&CreatureArt> {
        named(&self.scenery.creatures, name).map(Arc::as_ref)
    }

    pub fn creature_names(&self) -> Vec<&str> {
        sorted(&self.scenery.creatures)
    }

    /// The prop's series or the creature's folder that the picture with this key belongs to.
    pub fn figure_of(key: &str) -> Option<&str> {
        let (folder, _) = key.rsplit_once('/')?;
        if folder.eq_ignore_ascii_case(ArtFolder::Props.folder()) {
            let name = FrameName::of(key.strip_suffix(".glow.png").unwrap_or(key));
            return Some(if name.is_dashed || name.number.is_none() {
                name.family()
            } else {
                key.trim_end_matches(".png")
            });
        }
        folder
            .rsplit_once('/')
            .filter(|(above, _)| above.eq_ignore_ascii_case(CreatureArt::FOLDER))
            .map(|_| folder)
    }

    pub fn wall_set(&self, name: &str) -> Option<&WallSet> {
        named(&self.scenery.wall_sets, name).map(Arc::as_ref)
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
