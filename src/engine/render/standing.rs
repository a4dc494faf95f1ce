//! The props and creatures round the eye, each with the picture that shows it now.

use super::scene::Scene;
use crate::engine::art::{ArtFolder, CreatureView, Picture, Series, Sprite};
use crate::engine::grid::{Cell, Facing, Place};
use crate::engine::rules::{Activity, Afterimage, DeviceId, Figure, Presence};
use crate::engine::world::{Device, Item};

/// The editor shows this faintly a creature that is not there at the start.
const ABSENT_OPACITY: f64 = 0.45;
/// A walk shows all its frames in about this many ticks, and at least once for each cell.
const STRIDE_TICKS: u32 = 36;

pub struct Standing<'a> {
    /// None for an afterimage.
    pub id: Option<DeviceId>,
    pub is_prop: bool,
    /// Whether it stays where it is for good.
    pub is_fixed: bool,
    /// In cells.
    pub point: [f64; 2],
    /// Of its feet, in walls.
    pub height: f64,
    pub picture: &'a Picture,
    pub glow: Option<&'a Picture>,
    /// From 0 to 1.
    pub opacity: f64,
    pub is_animated: bool,
    /// What stands on top of it, and how high in hundredths of a wall if the dungeon says.
    pub shelf: (&'a [Item], u32),
}

impl<'a> Standing<'a> {
    fn new(sprite: &'a Sprite, is_mirrored: bool, point: [f64; 2]) -> Self {
        Self {
            id: None,
            is_prop: false,
            is_fixed: false,
            point,
            height: 0.0,
            picture: sprite.picture.mirrored(is_mirrored),
            glow: sprite.glow.as_ref().map(|glow| glow.mirrored(is_mirrored)),
            opacity: 1.0,
            is_animated: false,
            shelf: (&[], 0),
        }
    }
}

impl<'a> Scene<'a> {
    /// Those that are at most `radius` cells from a cell.
    pub fn standing(&self, middle: Cell, radius: i32) -> Vec<Standing<'a>> {
        let Some(now) = self.game.map(|game| game.now()) else {
            return middle.around(radius).flat_map(|cell| self.declared_on(cell)).collect();
        };
        let figures = now.crowd(self.level_index).around(middle, radius).filter_map(|figure| {
            let device = now.device(figure.id);
            self.figure(figure, device.definition, &device.state.items, now.is_on(figure.id))
        });
        let afterimages = now.state.afterimages().iter().filter(|it| it.level == self.level_index);
        figures.chain(afterimages.filter_map(|it| self.afterimage(it))).collect()
    }

    /// Those that the dungeon declares on a cell, whether or not they are there at the start.
    pub fn declared_on(&self, cell: Cell) -> Vec<Standing<'a>> {
        let devices = self.level().devices(cell);
        let figures = Figure::declared(Place::new(self.level_index, cell), devices, self.registry);
        let shown = figures.iter().filter_map(|figure| {
            let device = &devices[figure.id.index];
            let standing =
                self.figure(figure, device, &device.state.items, device.is_on(self.registry))?;
            Some(Standing {
                opacity: if figure.presence == Presence::Here { 1.0 } else { ABSENT_OPACITY },
                ..standing
            })
        });
        shown.collect()
    }

    fn figure(
        &self,
        figure: &Figure,
        device: &Device,
        items: &'a [Item],
        is_on: bool,
    ) -> Option<Standing<'a>> {
        let (id, point, done) =
            (figure.id, figure.position(self.sub_tick), figure.done(self.sub_tick));
        let is_posing = matches!(figure.activity, Activity::Lunging | Activity::Posing);
        // Each moves in its own time.
        let tick =
            self.tick + u64::from(id.place.cell.scramble(id.index as u32)) * Series::FRAME_TICKS;
        let Some(creature) = device.kind.creature() else {
            let prop = device.kind.prop()?;
            // One that is lit while it is on must not look lit for being spoken to.
            let looks_on = is_on || is_posing && !prop.light_when_on;
            let series = self.art.series(ArtFolder::Props, device.image()?)?.when(looks_on);
            return Some(Standing {
                id: Some(id),
                is_prop: true,
                is_fixed: !prop.pushable,
                is_animated: series.is_animated(),
                shelf: (if device.is_shelf() { items } else { &[] }, prop.top),
                ..Standing::new(series.frame(tick), false, point)
            });
        };
        let (view, is_mirrored) = self.view_of(&creature.id, figure.facing)?;
        let series = view.standing.when(is_posing);
        let sprite = match view.walking.as_ref().filter(|_| figure.is_walking()) {
            Some(walk) => {
                let frames = walk.sprites().len() as u32 * (figure.ticks / STRIDE_TICKS).max(1);
                &walk.sprites()[(done * f64::from(frames)) as usize % walk.sprites().len()]
            }
            None => series.frame(if figure.is_awake { tick } else { 0 }),
        };
        let standing = Standing::new(sprite, is_mirrored, point);
        Some(Standing {
            id: Some(id),
            glow: standing.glow.filter(|_| figure.is_awake),
            opacity: if figure.activity == Activity::Appearing { done } else { 1.0 },
            is_animated: series.is_animated() && figure.is_awake,
            ..standing
        })
    }

    fn view_of(&self, creature: &str, facing: Facing) -> Option<(&'a CreatureView, bool)> {
        let art = self.art.creature(self.registry.creature(creature).image.as_ref()?)?;
        Some(art.view(facing as i32 - self.viewpoint.heading.round() as i32))
    }

    fn afterimage(&self, afterimage: &Afterimage) -> Option<Standing<'a>> {
        let (series, is_mirrored) = match afterimage.is_prop {
            true => (self.art.series(ArtFolder::Props, &afterimage.name)?, false),
            false => self
                .view_of(&afterimage.name, afterimage.facing)
                .map(|(view, is)| (view.standing.when(true), is))?,
        };
        let left = ((f64::from(afterimage.ticks_left) - self.sub_tick)
            / f64::from(Afterimage::TICKS))
        .min(1.0);
        Some(Standing {
            is_prop: afterimage.is_prop,
            height: if afterimage.is_falling { -(1.0 - left) * (1.0 - left) } else { 0.0 },
            opacity: if afterimage.is_falling { left.sqrt() } else { left },
            ..Standing::new(series.frame(0), is_mirrored, afterimage.stand.middle())
        })
    }
}
