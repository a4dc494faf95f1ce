//! Which items and pictures no reference frame shows. One is shown if spoiling it alters a frame.

use super::frame::TestFrame;
use super::frame_renderer::{self, FrameRenderer};
use super::run::{Case, Selection};
use super::search::Search;
use super::{References, printable, progress};
use crate::engine::art::{Art, Font, Picture};
use crate::engine::grid::Pose;
use crate::engine::keyword::counted;
use crate::engine::pack::Pack;
use crate::engine::pixels::colour;
use crate::engine::world::{ItemKind, Name};
use anyhow::Result;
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

type HashedFrame<'a> = (TestFrame<'a>, Option<u64>);

#[derive(Default)]
struct Sights {
    /// How many could be drawn.
    frames: usize,
    /// Pairs of a frame's index and the number of something that it shows.
    shown: Vec<(usize, usize)>,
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

    /// Removes the numbers that some frames show. Each frame comes with a guess at its hash. Up to
    /// `witnesses` of the frames that show a thing are found.
    fn strike_shown(
        &self,
        frames: &[HashedFrame<'_>],
        witnesses: usize,
        unshown: &mut Vec<usize>,
    ) -> Sights {
        let bar = progress::bar("Looking", frames.len());
        let (mut sights, mut done, mut size) = (Sights::default(), 0, 1);
        let mut all_spoilt = self.spoiling(unshown);
        while done < frames.len() {
            let batch = Vec::from_iter((done..).zip(frames[done..].iter().copied().take(size)));
            let long_read = FxHashSet::from_iter(
                unshown.iter().copied().filter(|&it| self.may_have_been_read(it)),
            );
            let (drawn, mut altered) = self.altered_by(&all_spoilt, &batch);
            sights.frames += drawn;
            // One spoilt thing may keep another from being read, so each find calls for another look.
            while !altered.is_empty() {
                let (indexes, tried): (Vec<_>, Vec<_>) =
                    altered.iter().copied().take(witnesses).unzip();
                let search = Search {
                    frames: &tried,
                    altered: &|numbers| self.spoiling(numbers),
                    suspects: &|_, numbers| numbers.len(),
                    bar: &ProgressBar::hidden(),
                };
                let read = unshown.iter().copied().filter(|&it| self.may_have_been_read(it));
                // What earlier frames read and did not show is the less likely.
                let (earlier, fresh): (Vec<_>, Vec<_>) =
                    read.partition(|it| long_read.contains(it));
                let mut found = search.run(&fresh);
                if found.is_empty() {
                    found = search.run(&earlier);
                }
                if found.is_empty() {
                    altered.drain(..tried.len());
                    continue;
                }
                let shown = FxHashSet::from_iter(found.iter().map(|it| it.1));
                unshown.retain(|number| !shown.contains(number));
                sights
                    .shown
                    .extend(found.into_iter().map(|(frame, number)| (indexes[frame], number)));
                all_spoilt = self.spoiling(unshown);
                altered = self.altered_by(&all_spoilt, &altered).1;
            }
            (done, size) = (done + batch.len(), LARGEST_BATCH.min(size + 1));
            bar.set_position(done as u64);
        }
        sights
    }

    /// How many of some numbered frames can be drawn, and those that a spoilt pack draws otherwise,
    /// with their true hashes.
    fn altered_by<'f>(
        &self,
        spoilt: &Pack,
        frames: &[(usize, HashedFrame<'f>)],
    ) -> (usize, Vec<(usize, HashedFrame<'f>)>) {
        let start = || [spoilt, self.pack].map(FrameRenderer::new);
        let tried = frame_renderer::each(
            frames,
            &ProgressBar::hidden(),
            start,
            |[spoilt, plain], &(index, (frame, guess))| {
                let hash = Some(spoilt.hash(frame)?);
                let truth = if hash == guess { hash } else { plain.hash(frame) };
                Some((hash != truth).then_some((index, (frame, truth))))
            },
        );
        (tried.iter().flatten().count(), tried.into_iter().flatten().flatten().collect())
    }

    /// One whose spoilt picture nothing has read cannot have altered a frame.
    fn may_have_been_read(&self, number: usize) -> bool {
        let copy = || {
            let kind = &self.pack.registry.kinds()[number - self.spoilt.len()];
            self.art.floor_sprite(&format!("{SPOILT_SPRITES}{}", kind.floor_image))
        };
        self.spoilt.get(number).or_else(copy).is_none_or(|it| it.may_have_been_read())
    }

    fn spoiling(&self, numbers: &[usize]) -> Pack {
        let (pictures, kinds) = self.split(numbers);
        let art = match pictures.len() {
            0 => self.art.clone(),
            _ => Arc::new(
                self.art
                    .edited(pictures.map(|it| (Art::key(it.path()), Some(it.clone()))).collect()),
            ),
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
fn spoil(picture: &Arc<Picture>, path: &str) -> Arc<Picture> {
    let spoilt: fn(_) -> _ = match Font::page_of(&Art::key(path)) {
        Some(_) => |_| colour::CLEAR,
        None => |pixel| pixel ^ 0x0080_8080,
    };
    Arc::new(Picture::recoloured(path, picture.clone(), spoilt))
}

impl Coverage {
    pub fn of(references: &References, pack: &Pack, selection: &Selection) -> Result<Self> {
        let mut frames = Vec::new();
        for frame in selection.apply(references, pack)?.0 {
            frames.extend(Case::reference_hash(references, frame)?.map(|hash| (frame, Some(hash))));
        }
        let (subjects, registry) = (Subjects::new(pack), &pack.registry);
        let (images, items) = (subjects.spoilt.len(), registry.kinds().len());
        let mut unshown: Vec<_> = (0..images + items).collect();
        let frames = subjects.strike_shown(&frames, 1, &mut unshown).frames;
        let (pictures, kinds) = subjects.split(&unshown);
        let named =
            |it: &ItemKind| NamedItem { id: it.id.clone(), name: registry.text(&it.id).into() };
        Ok(Self {
            frames,
            items,
            images,
            unshown_items: kinds.map(named).collect(),
            unshown_images: pictures.map(|picture| format!("gfx/{}", picture.path())).collect(),
            percent: 100 * (images + items - unshown.len()) / (images + items).max(1),
            unshown: unshown.clone(),
        })
    }

    /// A few poses that together show all that any pose can add.
    pub fn poses_to_add(&self, pack: &Pack) -> Vec<Pose> {
        let poses = Vec::from_iter(pack.dungeon.poses());
        let frames = Vec::from_iter(poses.iter().map(|&pose| (TestFrame::Pose(pose), None)));
        let mut sights = Subjects::new(pack)
            .strike_shown(&frames, LARGEST_BATCH, &mut self.unshown.clone())
            .shown;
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
