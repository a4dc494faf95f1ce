//! The pictures that one name stands for: `lever.png`, its frames `lever-2.png`…, and `lever_on.png`.

use super::numbering::Numbering;
use super::picture::Picture;
use crate::engine::grid::Cell;
use std::collections::BTreeMap;
use std::sync::Arc;

pub(super) type PicturesByKey = BTreeMap<String, Arc<Picture>>;

/// A picture, and how far it stands out from its wall.
#[derive(Clone)]
pub struct Sprite {
    pub picture: Arc<Picture>,
    pub relief: Option<Arc<Picture>>,
    /// The parts that show in the dark.
    pub glow: Option<Arc<Picture>>,
}

/// The variants of a surface, or the frames of an animation. Never empty.
#[derive(Clone)]
pub struct Series {
    sprites: Vec<Sprite>,
    on: Option<Box<Series>>,
}

impl Series {
    pub const FRAME_TICKS: u64 = 8;

    pub(super) fn find(
        pictures: &PicturesByKey,
        numbering: &Numbering<'_>,
        name: &str,
    ) -> Option<Self> {
        let picture = |stem: &str, ending| pictures.get(&format!("{stem}{ending}.png")).cloned();
        let stems = match picture(name, "") {
            Some(_) => [vec![name], numbering.later_frames(name)].concat(),
            None => numbering.all_frames(name),
        };
        let relief = |stem| picture(stem, ".relief");
        let has_glow =
            ["3dview/props/", "3dview/creatures/", "3dview/ornaments/", "3dview/ground/"]
                .iter()
                .any(|it| name.starts_with(it));
        let shared_relief = relief(stems.first()?).or(relief(name));
        let sprite = |&stem: &_| {
            Some(Sprite {
                picture: picture(stem, "")?,
                relief: relief(stem).or(shared_relief.clone()),
                glow: has_glow.then(|| picture(stem, ".glow")).flatten(),
            })
        };
        Some(Self {
            sprites: stems.iter().filter_map(sprite).collect(),
            on: Self::find(pictures, numbering, &format!("{name}_on")).map(Box::new),
        })
    }

    /// Every frame, with its relief, its glow and its `_on` form. Some may come twice.
    pub fn pictures(&self) -> impl Iterator<Item = &Arc<Picture>> {
        let sprites = self.sprites.iter().chain(self.on.iter().flat_map(|on| &on.sprites));
        sprites.flat_map(|sprite| {
            std::iter::once(&sprite.picture).chain(&sprite.relief).chain(&sprite.glow)
        })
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
