//! Links, routes, and the ways that say where they lead, as arrows.

use super::label::tag;
use crate::authoring::edit::{Area, Trigger};
use crate::desktop::editor_ui::{Editor, theme};
use crate::engine::grid::Place;
use crate::engine::world::{Dungeon, Feature, Pit, Site, Stairs, Teleporter};
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};

/// More than this in view would be a slow tangle: those of the selection come first.
const MOST_DRAWN: usize = 150;
/// Among smaller tiles, only those of the selection are drawn.
const SMALLEST_TILE: f32 = 6.0;

#[derive(Default)]
pub struct Arrows {
    /// Those that start or end on the level.
    list: Vec<Arrow>,
    /// The revision of the document's things, and the level.
    listed: Option<(u64, usize)>,
}

struct Arrow {
    from: Place,
    /// In cells.
    tail: [f64; 2],
    to: Place,
    colour: Color32,
}

/// A wall's trigger is on its face.
pub fn tail_of(dungeon: &Dungeon, trigger: Trigger) -> [f64; 2] {
    let side = match trigger {
        Trigger::Device(place, index) => {
            dungeon.site(place).and_then(|it| it.devices.get(index)?.side)
        }
        Trigger::Way(_) => None,
    };
    let ([x, y], (east, south)) =
        (trigger.place().cell.middle(), side.map_or((0, 0), |it| it.offset()));
    [x + 0.5 * f64::from(east), y + 0.5 * f64::from(south)]
}

fn wires(place: Place, site: &Site) -> impl Iterator<Item = (Trigger, Place)> {
    let way = match site.feature {
        Some(Feature::Stairs(Stairs { to, .. }) | Feature::Pit(Pit { to, .. })) => to,
        Some(Feature::Teleporter(Teleporter { to, .. })) => Some(to).filter(|&to| to != place),
        _ => None,
    };
    let links = site.devices.iter().enumerate().flat_map(move |(index, device)| {
        device.links.iter().map(move |link| (Trigger::Device(place, index), link.target))
    });
    links.chain(way.map(|to| (Trigger::Way(place), to)))
}

/// An arrow for each leg of each creature's round, which ends at its home.
fn routes(home: Place, site: &Site) -> impl Iterator<Item = Arrow> {
    let routes = site.devices.iter().filter_map(|device| device.kind.creature()?.route.as_ref());
    routes.flat_map(move |route| {
        let stops = || std::iter::once(home.cell).chain(route.0.iter().copied());
        let legs = stops().zip(stops().skip(1).chain([home.cell])).filter(|(from, to)| from != to);
        legs.map(move |(from, cell)| Arrow {
            from: home,
            tail: from.middle(),
            to: Place { cell, ..home },
            colour: theme::ROUTE,
        })
    })
}

pub fn colour_of(trigger: Trigger) -> Color32 {
    if matches!(trigger, Trigger::Way(_)) { theme::WAY } else { theme::LINK }
}

impl Editor {
    pub(super) fn draw_arrows(&mut self, painter: &Painter) {
        if self.map.viewport.tile() < SMALLEST_TILE && self.selection.is_none() {
            return;
        }
        let (dungeon, level) = (self.document.dungeon(), self.camera.level);
        let (arrows, version) = (&mut self.map.arrows, (self.document.things_revision(), level));
        if arrows.listed.replace(version) != Some(version) {
            arrows.list.clear();
            for (from, site) in dungeon.sites_unordered() {
                for (trigger, to) in
                    wires(from, site).filter(|(_, to)| from.level == level || to.level == level)
                {
                    let (tail, colour) = (tail_of(dungeon, trigger), colour_of(trigger));
                    arrows.list.push(Arrow { from, tail, to, colour });
                }
                if from.level == level {
                    arrows.list.extend(routes(from, site));
                }
            }
        }
        let (viewport, rim) = (&self.map.viewport, Area::of_level(self.level()).grown().grown());
        let is_selected = |place: Place| {
            place.level == level && self.selection.is_some_and(|it| it.contains(place.cell))
        };
        let stub = vec2(0.7, -0.7) * viewport.tile().max(16.0);
        let placed = self.map.arrows.list.iter().map(|arrow| {
            let tail = viewport.on_screen(arrow.tail);
            let head = viewport.on_screen(rim.nearest(arrow.to.cell).middle());
            // One that leaves the level, or comes from another, is a stub with that level's number.
            match (arrow.from.level == level, arrow.to.level == level) {
                (true, true) => (arrow, tail, head, None),
                (true, false) => {
                    (arrow, tail, tail + stub, Some((tail + 1.3 * stub, arrow.to.level)))
                }
                (false, _) => {
                    (arrow, head - stub, head, Some((head - 1.3 * stub, arrow.from.level)))
                }
            }
        });
        let in_view = placed.filter(|(_, tail, head, _)| {
            viewport.area.intersects(Rect::from_two_pos(*tail, *head))
        });
        let (chosen, others): (Vec<_>, Vec<_>) =
            in_view.partition(|(arrow, ..)| is_selected(arrow.from) || is_selected(arrow.to));
        let others =
            others.into_iter().filter(|_| viewport.tile() >= SMALLEST_TILE).map(|it| (it, 1.5));
        let all = chosen.into_iter().map(|it| (it, 2.5)).chain(others);
        for ((arrow, tail, head, other_level), width) in all.take(MOST_DRAWN) {
            draw_arrow(painter, tail, head, Stroke::new(width, arrow.colour));
            if let Some((at, number)) = other_level {
                tag(painter, at, egui::Align2::CENTER_CENTER, &format!("L{number}"), arrow.colour);
            }
        }
    }
}

pub fn draw_arrow(painter: &Painter, tail: Pos2, head: Pos2, stroke: Stroke) {
    let (along, size) = ((head - tail).normalized(), 5.0 + 2.0 * stroke.width);
    let (neck, barb) = (head - along * size, along.rot90() * size * 0.5);
    let outline = Stroke::new(stroke.width + 2.0, Color32::from_black_alpha(170));
    if let Some(shaft) = clipped([tail, neck], painter.clip_rect().expand(8.0)) {
        painter.line_segment(shaft, outline);
        painter.line_segment(shaft, stroke);
    }
    painter.circle(tail, stroke.width + 1.5, stroke.color, Stroke::new(1.0, outline.color));
    painter.add(Shape::convex_polygon(
        vec![head, neck + barb, neck - barb],
        stroke.color,
        (1.0, outline.color),
    ));
}

/// The part of a line that is within an area: SDL's software renderer overflows on long ones.
fn clipped([from, to]: [Pos2; 2], area: Rect) -> Option<[Pos2; 2]> {
    let (along, mut first, mut last) = (to - from, 0.0_f32, 1.0_f32);
    for axis in [0, 1].into_iter().filter(|&axis| along[axis] != 0.0) {
        let [a, b] = [area.min, area.max].map(|edge| (edge[axis] - from[axis]) / along[axis]);
        (first, last) = (first.max(a.min(b)), last.min(a.max(b)));
    }
    (first < last).then(|| [from + along * first, from + along * last])
}
