//! Finds where a screenshot was taken: frames it, picks the poses whose thumbnails are nearest, lines
//! it up with the best, and asks whether it can be told from the rest.

mod atlas;
mod framing;
mod likeness;
mod location;
mod sampling;

pub use location::Location;

use super::compare::{Leeway, compare};
use crate::engine::formats::{png, screenshot};
use crate::engine::limits;
use crate::engine::moment::Moment;
use crate::engine::pack::Pack;
use crate::engine::pixels::{Image, Rect, colour};
use crate::engine::render::{SCREEN, VIEWPORT};
use anyhow::{Result, ensure};
use atlas::{Atlas, Easel, Outlook, THUMBNAIL};
use framing::ScreenFinder;
use location::{Certainty, LookAlike};
use sampling::{Framing, Rgb, Squares, SummedPicture};
use std::sync::OnceLock;

/// A larger picture is halved until it fits.
const LONGEST_SIDE: usize = 2600;
const SHORTLIST: usize = 64;
/// The level's name.
const TITLE: Squares = Squares { area: Rect::new(4, 2, 140, 10), side: 2 };
const VIEW: Squares = Squares { area: VIEWPORT, side: 2 };
/// The least similarity of the viewport: with the title to back it, and with nothing else.
const LEAST_SIMILARITY: [f64; 2] = [0.5, 0.8];
const LEAST_TITLE_SIMILARITY: f64 = 0.8;
/// The most of the viewport that may differ: to be sure, and if it is all that there is.
const MOST_DIFFERENCE: [f64; 2] = [0.03, 0.08];

pub struct ShotLocator<'a> {
    pack: &'a Pack,
    easel: Easel,
    /// Made for the first shot that does not say where it is.
    survey: OnceLock<(Atlas, ScreenFinder)>,
}

/// A part of the screen that the picture may show, and the outlooks that suit it, best first.
struct ShotReading {
    part: Rect,
    framing: Framing,
    seen: Vec<Rgb>,
    ranked: Vec<(Outlook, Image, Vec<Rgb>)>,
    similarity: f64,
}

impl<'a> ShotLocator<'a> {
    pub fn new(pack: &'a Pack) -> Self {
        Self { pack, easel: Easel::new(pack), survey: OnceLock::new() }
    }

    /// From the bytes of a picture file.
    pub fn locate(&self, bytes: &[u8]) -> Result<Location> {
        let mut image = screenshot::decode(bytes)?;
        if let Some(location) = self.recorded_location(bytes, &image) {
            return Ok(location);
        }
        let reduction =
            image.width().max(image.height()).div_ceil(LONGEST_SIDE).next_power_of_two();
        if reduction > 1 {
            image = image
                .averaged(image.width().div_ceil(reduction), image.height().div_ceil(reduction));
        }
        let ((atlas, finder), picture) = (self.survey()?, SummedPicture::new(&image));
        let mut filled = vec![image.bounds(), framing::without_borders(&image)];
        filled.dedup();
        let screen = finder.find(&picture, &filled).map(|framing| (SCREEN, framing));
        let viewports = filled.iter().map(|&on| (VIEWPORT, Framing::fitting(VIEWPORT, on)));
        let full_views = filled.iter().map(|&on| (VIEWPORT, Framing::of_full_view(on)));
        let readings = screen
            .into_iter()
            .chain(viewports)
            .chain(full_views)
            .filter_map(|it| self.read(atlas, &picture, it));
        let best = readings.max_by(|a, b| a.similarity.total_cmp(&b.similarity));
        let recorded = png::recorded_pose(bytes);
        Ok(best.and_then(|it| judge(&picture, it, reduction as f64, recorded)).unwrap_or_default())
    }

    /// Of a screenshot that still carries its game.
    fn recorded_location(&self, bytes: &[u8], image: &Image) -> Option<Location> {
        let moment = Moment::in_png(bytes).ok()?.filter(|it| it.is_of(self.pack))?;
        let game = moment.game(self.pack).ok()?;
        let ours = moment.showing.draw(&game, &self.pack.art);
        (ours.bounds() == image.bounds()).then_some(())?;
        let (comparison, difference) = compare(&ours, image, &Leeway::default());
        let pose = game.party().pose;
        Some(Location {
            pose: Some(pose),
            confidence: Some(Certainty::Recorded),
            candidates: vec![LookAlike { pose, similarity: 1.0 }],
            area: Some(image.bounds()),
            difference: Some(comparison),
            pictures: vec![ours, image.clone(), difference.picture()],
        })
    }

    fn survey(&self) -> Result<&(Atlas, ScreenFinder)> {
        if let Some(survey) = self.survey.get() {
            return Ok(survey);
        }
        let most = limits::LOCATED_POSES;
        let poses = Vec::from_iter(self.pack.dungeon.poses().take(most + 1));
        ensure!(poses.len() <= most, "the dungeon has more poses than the limit of {most}");
        Ok(self.survey.get_or_init(|| {
            let (atlas, mut easel) = (Atlas::new(&self.easel, &poses), self.easel.clone());
            let frames = Vec::from_iter(atlas.sample(60).map(|it| easel.draw(it)));
            (atlas, ScreenFinder::new(&frames))
        }))
    }

    fn read(
        &self,
        atlas: &Atlas,
        picture: &SummedPicture,
        (part, mut framing): (Rect, Framing),
    ) -> Option<ShotReading> {
        let mut easel = self.easel.clone();
        // The squares must not straddle the viewport's edge.
        let area = if part == SCREEN { Rect::new(0, 1, part.width, part.height - 2) } else { part };
        let squares = Squares { area, side: 2 };
        let mut ranked = |framing, count| {
            let outlooks = atlas.nearest(&picture.under(framing, THUMBNAIL), part, count);
            let mut all = Vec::from_iter(outlooks.into_iter().map(|outlook| {
                let frame = easel.draw(outlook);
                let means = squares.of_frame(&frame);
                (outlook, frame, means)
            }));
            let seen = picture.under(framing, squares);
            all.sort_by_cached_key(|(.., ours)| likeness::mismatch(&seen, ours).to_bits());
            (seen, all)
        };
        let (.., first) = ranked(framing, 8).1.into_iter().next()?;
        (_, framing) = framing
            .refined([1.0, 0.1], |it| likeness::mismatch(&picture.under(it, squares), &first));
        let (seen, ranked) = ranked(framing, SHORTLIST);
        let similarity = similarity_in(VIEW, picture, framing, &ranked.first()?.1);
        Some(ShotReading { part, framing, seen, ranked, similarity })
    }
}

fn similarity_in(
    squares: Squares,
    picture: &SummedPicture,
    framing: Framing,
    frame: &Image,
) -> f64 {
    likeness::similarity(
        &picture.under(framing, squares),
        &squares.of_frame(frame),
        squares.size()[0],
    )
}

/// None if even the best reading is not of this dungeon. `recorded` settles a tie.
fn judge(
    picture: &SummedPicture,
    ShotReading { part, framing, seen, mut ranked, similarity }: ShotReading,
    reduction: f64,
    recorded: Option<crate::engine::grid::Pose>,
) -> Option<Location> {
    let best = ranked.first()?.2.clone();
    ranked.retain(|(.., other)| !likeness::tells_apart(&seen, &best, other));
    ranked.sort_by_key(|(outlook, ..)| Some(outlook.pose) != recorded);
    let (outlook, ours, _) = ranked.first()?;
    let is_cropped = part != SCREEN;
    let lined_up = picture.under(framing, Squares { area: SCREEN, side: 1 });
    let (comparison, difference) =
        compare(ours, &likeness::without_noise(&lined_up, ours, part), &Leeway::default());
    let differing = difference.changes_in(VIEWPORT).count() as f64
        / f64::from(VIEWPORT.width * VIEWPORT.height);
    let is_backed = match is_cropped {
        true => differing <= MOST_DIFFERENCE[1],
        false => similarity_in(TITLE, picture, framing, ours) >= LEAST_TITLE_SIMILARITY,
    };
    (is_backed && similarity >= LEAST_SIMILARITY[usize::from(is_cropped)]).then_some(())?;
    let mut candidates: Vec<LookAlike> = Vec::new();
    for (Outlook { pose, .. }, frame, _) in &ranked {
        if candidates.iter().all(|it| it.pose != *pose) {
            let similarity =
                (similarity_in(VIEW, picture, framing, frame) * 1000.0).round() / 1000.0;
            candidates.push(LookAlike { pose: *pose, similarity });
        }
    }
    let confidence = match candidates.len() {
        1 if differing <= MOST_DIFFERENCE[0] && similarity >= LEAST_SIMILARITY[1] => {
            Certainty::Sure
        }
        1 => Certainty::Likely,
        _ => Certainty::Ambiguous,
    };
    let [x, y] = framing.scale();
    let [left, top, width, height] = [
        framing.0[0] + f64::from(part.left) * x,
        framing.0[1] + f64::from(part.top) * y,
        f64::from(part.width) * x,
        f64::from(part.height) * y,
    ]
    .map(|it| (it * reduction).round() as i32);
    let lined_up =
        lined_up.into_iter().map(|[red, green, blue]| colour::rgb(red, green, blue)).collect();
    Some(Location {
        pose: Some(outlook.pose),
        confidence: Some(confidence),
        candidates,
        area: Some(Rect::new(left, top, width, height)),
        difference: Some(comparison),
        pictures: vec![
            ours.clone(),
            Image::from_pixels(ours.width(), ours.height(), lined_up),
            difference.picture(),
        ],
    })
}
