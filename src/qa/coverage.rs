//! Which items and pictures no reference frame shows. One is shown if spoiling it alters a frame.

use super::frame::TestFrame;
use super::frame_renderer::{self, FrameRenderer};
use super::run::TestRun;
use super::search::Search;
use super::{printable, progress};
use crate::engine::art::{Art, Font, Picture};
use crate::engine::grid::Pose;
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
    /// Of the items and images together, rounded down.
    pub percent: usize,
    unshown_items: Vec<NamedItem>,
    unshown_images: Vec<String>,
    /// As [`Subjects`] numbers them.
    #[serde(skip)]
    unshown: Vec<usize>,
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

    /// Removes the numbers that some frames show. Gives pairs of a frame's index and such a number.
    fn strike_shown(
        &self,
        frames: &[(TestFrame<'_>, Option<u64>)],
        unshown: &mut Vec<usize>,
    ) -> Vec<(usize, usize)> {
        let bar = progress::bar("Looking", frames.len());
        let (mut sights, mut done, mut size) = (Vec::new(), 0, 1);
        while done < frames.len() {
            let search = Search {
                frames: &frames[done..frames.len().min(done + size)],
                altered: &|numbers| self.spoiling(numbers),
                suspects: &|_, numbers| numbers.len(),
                bar: &ProgressBar::hidden(),
            };
            let found = search.run(unshown);
            let shown = FxHashSet::from_iter(found.iter().map(|it| it.1));
            unshown.retain(|number| !shown.contains(number));
            sights.extend(found.into_iter().map(|(frame, number)| (done + frame, number)));
            (done, size) = (done + search.frames.len(), LARGEST_BATCH.min(size + 1));
            bar.set_position(done as u64);
        }
        sights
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
        subjects.strike_shown(&frames, &mut unshown);
        let (pictures, kinds) = subjects.split(&unshown);
        let named =
            |it: &ItemKind| NamedItem { id: it.id.clone(), name: registry.text(&it.id).into() };
        Self {
            frames: frames.len(),
            items,
            images,
            unshown_items: kinds.map(named).collect(),
            unshown_images: pictures.map(|picture| format!("gfx/{}", picture.path())).collect(),
            percent: 100 * (images + items - unshown.len()) / (images + items).max(1),
            unshown: unshown.clone(),
        }
    }

    /// A few poses that together show all that any pose can add.
    pub fn poses_to_add(&self, pack: &Pack) -> Vec<Pose> {
        let poses = Vec::from_iter(pack.dungeon.poses());
        let draw = |renderer: &mut FrameRenderer<'_>, &pose: &Pose| {
            (TestFrame::Pose(pose), renderer.hash(TestFrame::Pose(pose)))
        };
        let frames =
            frame_renderer::each(&poses, &ProgressBar::hidden(), || FrameRenderer::new(pack), draw);
        let mut sights = Subjects::new(pack).strike_shown(&frames, &mut self.unshown.clone());
        let mut chosen = Vec::new();
        sights.sort_unstable();
        while let Some(best) = sights.chunk_by(|a, b| a.0 == b.0).max_by_key(|it| it.len()) {
            chosen.push(poses[best[0].0]);
            let shown = FxHashSet::from_iter(best.iter().map(|&(_, subject)| subject));
            sights.retain(|(_, subject)| !shown.contains(subject));
        }
        chosen.sort();
        chosen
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
            "{} of {} and {} of {} are shown in {}: {}%",
            self.items - self.unshown_items.len(),
            counted(self.items, "item"),
            self.images - self.unshown_images.len(),
            counted(self.images, "image"),
            counted(self.frames, "reference frame"),
            self.percent,
        )
    }
}
