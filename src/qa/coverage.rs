//! Which items and pictures no reference frame shows. One is shown if spoiling it alters a frame.

use super::run::TestRun;
use super::search::Search;
use super::{printable, progress};
use crate::engine::art::{Art, Font, Picture};
use crate::engine::keyword::counted;
use crate::engine::pack::Pack;
use crate::engine::pixels::colour;
use crate::engine::world::{ItemKind, Name};
use indicatif::ProgressBar;
use rustc_hash::FxHashSet;
use serde::Serialize;
use std::fmt;
use std::sync::Arc;

/// Frames are taken a few at a time, so that nothing is looked for again once it has been seen.
const LARGEST_BATCH: usize = 256;
/// Below the folder of sprites. No file's path has a null.
const SPOILT_SPRITES: &str = "\0";

#[derive(Serialize)]
pub struct Coverage {
    frames: usize,
    items: usize,
    images: usize,
    unshown_items: Vec<NamedItem>,
    unshown_images: Vec<String>,
}

#[derive(Serialize)]
struct NamedItem {
    id: Name,
    name: String,
}

/// A pack's pictures and then its kinds of item, numbered as one list.
struct Subjects<'a> {
    pack: &'a Pack,
    spoilt: Vec<Arc<Picture>>,
    /// The pack's art, and a spoilt copy of each sprite under another name.
    art: Arc<Art>,
}

impl<'a> Subjects<'a> {
    fn new(pack: &'a Pack) -> Self {
        let names: FxHashSet<_> = pack.registry.kinds().iter().map(|it| &it.floor_image).collect();
        let copies = names.into_iter().filter_map(|name| {
            Some(spoil(
                pack.art.floor_sprite(name)?,
                &format!("{}/{SPOILT_SPRITES}{name}", Art::ITEMS),
            ))
        });
        let art = Arc::new(Art::new(pack.art.pictures().cloned().chain(copies)));
        Self { pack, spoilt: pack.art.pictures().map(|it| spoil(it, it.path())).collect(), art }
    }

    /// The pictures and the kinds among some numbers, which are in rising order.
    fn split<'s>(
        &'s self,
        numbers: &'s [usize],
    ) -> (impl ExactSizeIterator<Item = &'s Arc<Picture>>, impl Iterator<Item = &'s ItemKind>) {
        let (pictures, kinds) =
            numbers.split_at(numbers.partition_point(|&it| it < self.spoilt.len()));
        let kind = |number: &usize| &self.pack.registry.kinds()[number - self.spoilt.len()];
        (pictures.iter().map(|&number| &self.spoilt[number]), kinds.iter().map(kind))
    }

    fn spoiling(&self, numbers: &[usize]) -> Pack {
        let (pictures, kinds) = self.split(numbers);
        let art = match pictures.len() {
            0 => self.art.clone(),
            _ => Arc::new(Art::new(self.art.pictures().chain(pictures).cloned())),
        };
        let mut registry = self.pack.registry.clone();
        for kind in kinds {
            let floor_image = format!("{SPOILT_SPRITES}{}", kind.floor_image);
            Arc::make_mut(&mut registry).insert(ItemKind {
                floor_image,
                icon: None,
                ..kind.clone()
            });
        }
        Pack { art, registry, ..self.pack.clone() }
    }
}

/// Of the same shape in other colours or, since a font has only shapes, blank.
fn spoil(picture: &Picture, path: &str) -> Arc<Picture> {
    let is_font = Font::page_of(&Art::key(path)).is_some();
    let spoilt = |pixel| if is_font { colour::CLEAR } else { pixel ^ 0x0080_8080 };
    Arc::new(Picture::made(path, picture.image().clone().mapped(spoilt)))
}

impl Coverage {
    pub fn of(run: &TestRun<'_>) -> Self {
        let cases = run.cases.iter().filter(|case| case.expected.and(case.actual).is_some());
        let frames: Vec<_> = cases.map(|case| (case.frame, case.actual)).collect();
        let (subjects, registry) = (Subjects::new(run.pack), &run.pack.registry);
        let (images, items) = (subjects.spoilt.len(), registry.kinds().len());
        let mut unshown: Vec<_> = (0..images + items).collect();
        let bar = progress::bar("Looking", frames.len());
        let (mut rest, mut size) = (&frames[..], 1);
        while !rest.is_empty() {
            let batch;
            (batch, rest) = rest.split_at(size.min(rest.len()));
            size = LARGEST_BATCH.min(size + 1);
            let search = Search {
                frames: batch,
                altered: &|numbers| subjects.spoiling(numbers),
                suspects: &|_, numbers| numbers.len(),
                bar: &ProgressBar::hidden(),
            };
            let shown: FxHashSet<_> = search.run(&unshown).into_iter().map(|it| it.1).collect();
            unshown.retain(|number| !shown.contains(number));
            bar.inc(batch.len() as u64);
        }
        let (pictures, kinds) = subjects.split(&unshown);
        let named =
            |it: &ItemKind| NamedItem { id: it.id.clone(), name: registry.text(&it.id).into() };
        Self {
            frames: frames.len(),
            items,
            images,
            unshown_items: kinds.map(named).collect(),
            unshown_images: pictures.map(|picture| format!("gfx/{}", picture.path())).collect(),
        }
    }
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let items =
            self.unshown_items.iter().map(|NamedItem { id, name }| format!("{name} ({id})"));
        for name in items.chain(self.unshown_images.iter().cloned()) {
            writeln!(f, "not shown: {}", printable(&name))?;
        }
        write!(
            f,
            "{} of {} and {} of {} are shown in {}",
            self.items - self.unshown_items.len(),
            counted(self.items, "item"),
            self.images - self.unshown_images.len(),
            counted(self.images, "image"),
            counted(self.frames, "reference frame"),
        )
    }
}
