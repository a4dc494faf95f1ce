//! Why frames fail. A cause is a change whose reversal alters the frame.

use super::changes::{Changes, Version, short_id};
use super::frame::{self, PARTS, TestFrame};
use super::frame_renderer::{self, FrameRenderer};
use super::references::MERGED;
use super::run::{Case, TestRun};
use super::search::Search;
use super::{References, progress};
use crate::authoring::files;
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};

/// Why a snapshot no longer draws a frame's reference.
#[derive(Clone, Copy)]
pub enum Drift {
    /// With whether each of [`PARTS`] differs.
    Renderer([bool; PARTS.len()]),
    /// The scene was edited.
    Definition,
    /// The scene's PNG is not the one that was recorded.
    Picture,
}

impl Drift {
    pub fn id(self, frame: TestFrame<'_>) -> String {
        match (self, frame) {
            (Self::Definition, TestFrame::Scene(it)) => {
                short_id(&format!("{} {}", it.name, it.recipe))
            }
            (Self::Picture, _) => short_id(&frame.name()),
            _ => "renderer".into(),
        }
    }
}

/// Why one frame fails.
pub struct Finding {
    /// Into the run's cases.
    pub case: usize,
    /// Whether the snapshot agrees with the references. It does if it draws the recorded frame, or
    /// if no frame is recorded and it cannot draw one either.
    pub is_faithful: bool,
    pub drift: Option<Drift>,
    /// Into the list of changes.
    pub changes: Vec<usize>,
    /// Its change alters it only when others are reversed too.
    pub is_joint: bool,
    /// Branches that were approved apart have been merged, and together they draw it otherwise.
    pub is_meeting: bool,
    /// Its hash as the snapshot draws it, once its map has moved.
    before: Option<u64>,
}

/// The failing frames that one snapshot explains.
pub struct Inquiry {
    pub snapshot: u64,
    pub changes: Changes,
    pub findings: Vec<Finding>,
    /// New pictures and texts that show only through another change, and so go along with any.
    pub unseen_additions: Vec<usize>,
}

impl TestRun<'_> {
    /// The latest snapshot explains a frame, unless only the one that recorded it still draws it so.
    /// One that cannot be read gives why.
    pub(super) fn inquiries(&self) -> Vec<Result<Inquiry>> {
        let is_failing =
            |&case: &usize| self.cases[case].snapshot.and(self.cases[case].failure).is_some();
        let failing = Vec::from_iter((0..self.cases.len()).filter(is_failing));
        let is_settled = self.references.is_current && failing.is_empty();
        let Some(latest) = self.references.latest().filter(|_| !is_settled) else {
            return Vec::new();
        };
        let (mut first, hashes) = match self.open_inquiry(latest, &failing) {
            Ok(opened) => opened,
            Err(fault) => return vec![Err(fault)],
        };
        let mut older: BTreeMap<u64, Vec<usize>> = BTreeMap::new();
        for finding in first.findings.iter().filter(|it| !it.is_faithful) {
            let own = self.cases[finding.case].snapshot.filter(|&own| own != latest);
            own.into_iter().for_each(|own| older.entry(own).or_default().push(finding.case));
        }
        let mut others = Vec::from_iter(older.into_iter().map(|(snapshot, cases)| {
            let (mut inquiry, own_hashes) = self.open_inquiry(snapshot, &cases)?;
            inquiry.findings.retain(|it| own_hashes[&it.case] != hashes[&it.case]);
            inquiry.findings.iter_mut().for_each(|it| it.is_meeting = latest == MERGED);
            anyhow::Ok(inquiry)
        }));
        let taken = others.iter().flatten().flat_map(|it| &it.findings).map(|it| it.case);
        let taken = BTreeSet::from_iter(taken);
        first.findings.retain(|it| !taken.contains(&it.case));
        others.insert(0, Ok(first));
        others.iter_mut().flatten().for_each(|inquiry| self.find_causes(inquiry));
        others
    }

    /// Draws some cases as a snapshot has them, and gives their hashes too.
    fn open_inquiry(
        &self,
        snapshot: u64,
        cases: &[usize],
    ) -> Result<(Inquiry, BTreeMap<usize, Option<u64>>)> {
        let changes = Changes::between(self.references.snapshot(snapshot)?, self.pack);
        let bar = progress::bar("Drawing the snapshot", cases.len());
        let is_drawn_already =
            Some(snapshot) == self.references.latest() && changes.relocation.is_none();
        let redraw = |[recorded, moved]: &mut [FrameRenderer<'_>; 2], &index: &usize| {
            let case = &self.cases[index];
            let old_self = changes.old_self(case.frame);
            let hash = match case.comparison {
                Some(_) if is_drawn_already => case.expected,
                _ => old_self.and_then(|frame| recorded.hash(frame)),
            };
            let before = if changes.relocation.is_some() { moved.hash(case.frame) } else { hash };
            let is_faithful = hash == case.expected;
            let drift = old_self
                .filter(|_| !is_faithful)
                .and_then(|old_self| drift(self.references, recorded, case, old_self));
            // The move is the first change.
            let changes = Vec::from_iter((before != hash).then_some(0));
            let (is_joint, is_meeting) = (false, false);
            (
                Finding { case: index, is_faithful, drift, changes, is_joint, is_meeting, before },
                (index, hash),
            )
        };
        let start = || [&changes.recorded, &changes.old].map(FrameRenderer::new);
        let (findings, hashes) =
            frame_renderer::each(cases, &bar, start, redraw).into_iter().unzip();
        Ok((Inquiry { snapshot, changes, findings, unseen_additions: Vec::new() }, hashes))
    }

    fn find_causes(&self, inquiry: &mut Inquiry) {
        let findings = inquiry.findings.iter_mut();
        let mut altered =
            Vec::from_iter(findings.filter(|it| it.before != self.cases[it.case].actual));
        inquiry.unseen_additions = self.attribute(&inquiry.changes, &mut altered);
    }

    /// The frames that pass although no snapshot draws them so, as when a conflict in `references.txt`
    /// was settled by keeping one side. `inquiry` is of the latest snapshot.
    pub(super) fn disagreeing(&self, inquiry: &Inquiry) -> Vec<TestFrame<'_>> {
        let all = Vec::from_iter(0..inquiry.changes.list.len());
        let is_suspect = |case: &&Case<'_>| {
            case.failure.is_none() && inquiry.changes.suspects(case.frame).among(&all) > 0
        };
        let suspects = self.cases.iter().filter(is_suspect).collect();
        let mut by_own: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for case in drawn_otherwise(&inquiry.changes, suspects) {
            by_own.entry(case.snapshot).or_default().push(case);
        }
        let cases = by_own.into_iter().flat_map(|(own, cases)| {
            let own = own.and_then(|it| self.references.snapshot(it).ok());
            own.map_or(Vec::new(), |own| drawn_otherwise(&Changes::between(own, self.pack), cases))
        });
        cases.map(|case| case.frame).collect()
    }

    /// Finds the changes of frames that the two packs draw differently, and gives the supplies.
    fn attribute(&self, changes: &Changes, findings: &mut [&mut Finding]) -> Vec<usize> {
        let cases = || findings.iter().map(|finding| (finding, &self.cases[finding.case]));
        let before: Vec<_> = cases().map(|(finding, case)| (case.frame, finding.before)).collect();
        let after: Vec<_> = cases().map(|(_, case)| (case.frame, case.actual)).collect();
        let near: Vec<_> = after.iter().map(|&(frame, _)| changes.suspects(frame)).collect();
        let suspects = &|frame: usize, among: &[usize]| near[frame].among(among);
        let [added, removed] = [Version::New, Version::Old].map(|side| {
            Vec::from_iter(
                (0..changes.list.len()).filter(|&it| changes.list[it].only_in == Some(side)),
            )
        });
        let steps = changes.list.len() + added.len() + removed.len();
        let bar = &progress::bar("Finding causes", steps);

        // Placing a new item is one cause, though taking away its new sprite would hide it too.
        let made = &|some: &[usize]| changes.making(some.iter().copied());
        let unseen_additions =
            idle(&Search { frames: &before, altered: made, suspects, bar }, &added);
        // Likewise, an item that was removed with its sprite needs the sprite to be put back.
        let reversed = &|some: &[usize]| changes.reversing(some.iter().copied());
        let unseen_removals =
            idle(&Search { frames: &after, altered: reversed, suspects, bar }, &removed);

        let is_idle = |it: &usize| {
            [&unseen_additions, &unseen_removals].iter().any(|list| list.binary_search(it).is_ok())
        };
        let others: Vec<_> = (0..changes.list.len()).filter(|it| !is_idle(it)).collect();
        // A frame with one suspect needs no trial.
        let sole = Vec::from_iter(near.iter().map(|it| it.sole_among(&others)));
        let suspects = &|frame: usize, among: &[usize]| {
            sole[frame].map_or_else(|| suspects(frame, among), |_| 0)
        };
        let altered =
            &|some: &[usize]| changes.reversing(some.iter().chain(&unseen_removals).copied());
        let search = Search { frames: &after, altered, suspects, bar };
        let plain = sole.iter().enumerate().filter_map(|(frame, &change)| Some((frame, change?)));
        let mut unexplained = BTreeSet::from_iter(0..findings.len());
        for (frame, change) in plain.chain(search.run(&others)) {
            findings[frame].changes.push(change);
            unexplained.remove(&frame);
        }
        let unexplained = Vec::from_iter(unexplained);
        for (frame, change) in search.run_jointly(&others, &unexplained) {
            findings[frame].changes.push(change);
            findings[frame].is_joint = true;
        }
        unseen_additions
    }
}

/// Those of some cases that the old pack does not draw as they are. It is lent the new pictures and
/// texts, which a later Flagstone may need in order to draw what an earlier one did.
fn drawn_otherwise<'c, 'f>(changes: &Changes, cases: Vec<&'c Case<'f>>) -> Vec<&'c Case<'f>> {
    let is_added = |&it: &usize| changes.list[it].only_in == Some(Version::New);
    let lent = changes.making((0..changes.list.len()).filter(is_added));
    let differs = |[recorded, lent]: &mut [FrameRenderer<'_>; 2], &case: &&'c Case<'f>| {
        let hash = changes.old_self(case.frame).and_then(|frame| recorded.hash(frame));
        (hash != case.actual && lent.hash(case.frame) != case.actual).then_some(case)
    };
    let (bar, packs) =
        (progress::bar("Checking the snapshot", cases.len()), [&changes.recorded, &lent]);
    let found = frame_renderer::each(&cases, &bar, || packs.map(FrameRenderer::new), differs);
    found.into_iter().flatten().collect()
}

/// Those of some changes that alter no frame.
fn idle(search: &Search<'_>, changes: &[usize]) -> Vec<usize> {
    let busy: BTreeSet<_> = search.run(changes).into_iter().map(|(_, change)| change).collect();
    changes.iter().copied().filter(|change| !busy.contains(change)).collect()
}

/// Of a frame whose snapshot, in `renderer`, does not draw its reference. None if it has lost that.
fn drift(
    references: &References,
    renderer: &mut FrameRenderer<'_>,
    case: &Case<'_>,
    old_self: TestFrame<'_>,
) -> Option<Drift> {
    let entry = references.index.get(case.frame).filter(|_| case.expected.is_some())?;
    if let TestFrame::Scene(scene) = case.frame {
        let stored = files::read_png(&references.picture_path(&scene.name)).ok();
        if stored.map(|image| frame::hash(image.pixels())) != entry.hashes.map(|it| it.whole) {
            return Some(Drift::Picture);
        }
        if scene.recipe != entry.recipe {
            return Some(Drift::Definition);
        }
    }
    Some(Drift::Renderer(renderer.hashes(old_self)?.found.differences(&entry.hashes?)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::grid::{Cell, Corner, Facing, Place};
    use crate::engine::pack::Pack;
    use crate::engine::world::{
        Device, DeviceKind, Door, Dungeon, Feature, Item, Level, Pit, Terrain,
    };
    use crate::qa::{Selection, record};
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
    use std::sync::Arc;

    const SIZE: (i32, i32) = (14, 6);

    fn edit_at_random(dungeon: &mut Dungeon, dice: &mut Xoshiro256PlusPlus) {
        let level = &mut dungeon.levels[dice.random_range(0..2)];
        let cell = Cell::new(dice.random_range(1..SIZE.0), dice.random_range(0..SIZE.1));
        let (quarter, choice) = (dice.random_range(0..4), dice.random_range(0..9));
        let item = Item::new(format!("ITEM00{}", dice.random_range(1..5)));
        let is_wall = level.is_rock(cell);
        if choice < 2 && level.site(cell).is_none() {
            return level.set_terrain(cell, if is_wall { Terrain::Floor } else { Terrain::Wall });
        }
        level.edit_site(cell, |site| match choice {
            _ if is_wall => {
                site.devices.push(Device::new(DeviceKind::TORCH, Some(Facing::ALL[quarter])))
            }
            2 => site.feature = Some(Feature::Door(Door::default())),
            3 => site.feature = Some(Feature::Pit(Pit::default())),
            4 => site.stacks = Default::default(),
            _ => site.stack_mut(Corner::ALL[quarter]).insert(0, item),
        });
    }

    /// Halving the changes, and leaving out those that are far away, must lose no cause.
    #[test]
    fn the_causes_are_those_that_reversing_each_change_in_each_frame_finds() {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(6);
        let levels = [100, 10].map(|light| {
            let mut level = Level::new("", SIZE.0 as usize, SIZE.1 as usize);
            level.cells().for_each(|cell| level.set_terrain(cell, Terrain::Floor));
            level.light = light;
            level
        });
        let start = Place::default().facing(Facing::East);
        let mut dungeon = Dungeon { start, levels: levels.into(), ..Dungeon::default() };
        let [old, new] = [70, 25].map(|edits| {
            (0..edits).for_each(|_| edit_at_random(&mut dungeon, &mut dice));
            Pack { dungeon: Arc::new(dungeon.clone()), ..Pack::built_in() }
        });
        let folder = tempfile::tempdir().unwrap();
        record(&References::open(folder.path()).unwrap(), &old, true, false).unwrap();
        let references = References::open(folder.path()).unwrap();
        let run = TestRun::new(&references, &new, &Selection::default()).unwrap();
        let Inquiry { changes, findings, .. } = run.inquiries().remove(0).unwrap();
        assert!(findings.len() > 100 && findings.iter().all(|it| it.drift.is_none()));
        for change in 0..changes.list.len() {
            let pack = changes.reversing([change]);
            let mut renderer = FrameRenderer::new(&pack);
            for finding in findings.iter().filter(|finding| !finding.is_joint) {
                let Case { frame, actual, .. } = run.cases[finding.case];
                let (alters, subject) =
                    (renderer.hash(frame) != actual, &changes.list[change].subject);
                assert_eq!(finding.changes.contains(&change), alters, "{} {subject}", frame.name());
            }
        }
    }
}
