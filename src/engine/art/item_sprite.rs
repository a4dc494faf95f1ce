//! An item's picture as its kind asks for it: a frame of its series, cropped, scaled and tinted.

use super::numbering::Numbering;
use super::treatment::Treatment;
use super::{Art, Picture, Series};
use crate::engine::pixels::Rect;
use crate::engine::world::{ItemKind, Registry};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::sync::Arc;

/// A picture in the folder of floor sprites, and those that are numbered on from it.
pub(super) struct NumberedSprite {
    pub first: Arc<Picture>,
    later: Vec<Arc<Picture>>,
}

/// A series has at most this many frames.
const MOST_FRAMES: usize = 256;

fn name_of(picture: &Picture) -> Option<&str> {
    picture.path().strip_prefix(Art::ITEMS)?.strip_prefix('/')
}

/// By their real names, which is how the registry has them.
pub(super) fn by_name(
    pictures: &BTreeMap<String, Arc<Picture>>,
) -> FxHashMap<String, NumberedSprite> {
    let sprites = || pictures.iter().filter_map(|(key, it)| Some((key, name_of(it)?, it)));
    let numbering = Numbering::new(sprites().map(|(key, ..)| key.as_str()));
    let numbered = sprites().map(|(key, name, first)| {
        let stems = numbering.frames_after(key).into_iter().take(MOST_FRAMES - 1);
        let later = stems.map_while(|stem| pictures.get(&format!("{stem}.png")).cloned());
        (name.to_owned(), NumberedSprite { first: first.clone(), later: later.collect() })
    });
    numbered.collect()
}

#[derive(Clone, Copy)]
pub struct ItemSprite<'a> {
    kind: &'a ItemKind,
    first: &'a Arc<Picture>,
    later: &'a [Arc<Picture>],
}

impl Art {
    #[inline]
    pub fn item_sprite<'a>(
        &'a self,
        kind: &'a ItemKind,
        registry: &Registry,
    ) -> Option<ItemSprite<'a>> {
        let Some(NumberedSprite { first, later }) = self.sprites.get(&kind.floor_image) else {
            return Some(ItemSprite {
                kind,
                first: self.floor_sprite(&kind.floor_image)?,
                later: &[],
            });
        };
        let is_taken =
            |frame: &Arc<Picture>| name_of(frame).is_some_and(|it| registry.names_picture(it));
        let later = &later[..later.iter().position(is_taken).unwrap_or(later.len())];
        Some(ItemSprite { kind, first, later })
    }

    /// For the inventory of a screen that is drawn at `scale`.
    pub fn item_icon<'a>(
        &'a self,
        kind: &'a ItemKind,
        registry: &Registry,
        scale: usize,
    ) -> Option<&'a Picture> {
        match kind.icon.as_ref().and_then(|name| self.floor_sprite(name)) {
            Some(icon) => Some(icon.treated(Treatment { tint: kind.tint, ..Treatment::NONE })),
            None => Some(self.item_sprite(kind, registry)?.frame(0, scale)),
        }
    }
}

impl<'a> ItemSprite<'a> {
    pub fn is_animated(self) -> bool {
        !self.later.is_empty()
    }

    /// As their files have them.
    pub fn frames(self) -> impl Iterator<Item = &'a Arc<Picture>> {
        std::iter::once(self.first).chain(self.later)
    }

    /// For a screen that is drawn at `scale`.
    #[inline]
    pub fn frame(self, tick: u64, scale: usize) -> &'a Picture {
        let ItemKind { scale: own_scale, crop, tint, frame_ticks, .. } = *self.kind;
        let picture = match self.later.len() as u64 {
            0 => self.first,
            later => {
                let index = tick / frame_ticks.map_or(Series::FRAME_TICKS, u64::from) % (later + 1);
                index.checked_sub(1).map_or(self.first, |index| &self.later[index as usize])
            }
        };
        let own_scale = usize::from(own_scale.unwrap_or(1));
        let crop = if crop { self.drawn_bounds() } else { None };
        picture.treated(Treatment {
            crop,
            scale: own_scale,
            detail: scale.min(own_scale),
            tint,
            is_mirrored: false,
        })
    }

    /// On the 320×200 screen, at the nearest row.
    pub fn screen_size(self) -> [usize; 2] {
        let whole = [self.first.image().width(), self.first.image().height()];
        let kept = self
            .drawn_bounds()
            .filter(|_| self.kind.crop)
            .map_or(whole, |[.., w, h]| [w as usize, h as usize]);
        kept.map(|side| side / usize::from(self.kind.scale.unwrap_or(1)))
    }

    /// Of all frames together, so that it does not jump about.
    fn drawn_bounds(self) -> Option<[i32; 4]> {
        let bounds = self.frames().map(|picture| {
            let (part, whole) = (picture.drawn_part(), picture.image().bounds());
            let pixels =
                |i: usize| (part[i] * f64::from([whole.width, whole.height][i % 2])).round() as i32;
            Rect::new(pixels(0), pixels(1), pixels(2) - pixels(0), pixels(3) - pixels(1))
        });
        let all = bounds.filter(|it| !it.is_empty()).reduce(Rect::union)?;
        Some([all.left, all.top, all.width, all.height])
    }
}
