//! The way that the solver has found, with its numbered steps, and the traps.

use super::label::tag;
use crate::desktop::editor_ui::{Editor, theme};
use crate::engine::grid::Place;
use crate::engine::solver::Solution;
use egui::{Align2, Color32, Painter, Stroke, vec2};
use std::collections::{BTreeMap, BTreeSet};

/// A cell shows no more than this many of its steps' numbers.
const MOST_NUMBERS: usize = 3;

impl Editor {
    pub(super) fn draw_way(&self, painter: &Painter) {
        let Some(Solution::Finishable(way)) = &self.solving.solution else { return };
        let (viewport, level) = (&self.map.viewport, self.camera.level);
        let (tile, middle) =
            (viewport.tile(), |place: Place| viewport.on_screen(place.cell.middle()));
        let is_shown = |place: Place| {
            place.level == level && viewport.area.expand(tile).contains(middle(place))
        };
        let legs = way.route.windows(2).map(|pair| [pair[0].min(pair[1]), pair[0].max(pair[1])]);
        let legs = legs.filter(|&[from, to]| {
            is_shown(from) && is_shown(to) && from.cell.steps_to(to.cell) == 1
        });
        let legs = BTreeSet::from_iter(legs);
        for stroke in
            [Stroke::new(4.0, Color32::from_black_alpha(140)), Stroke::new(2.0, theme::GOOD)]
        {
            legs.iter().for_each(|leg| _ = painter.line_segment(leg.map(middle), stroke));
        }
        let mut numbers = BTreeMap::<Place, Vec<String>>::new();
        for (number, &(_, place)) in
            (1..).zip(&way.steps).filter(|(_, it)| is_shown(it.1) && tile >= 20.0)
        {
            numbers.entry(place).or_default().push(format!("{number}"));
        }
        for (place, numbers) in numbers {
            let more = if numbers.len() > MOST_NUMBERS { "…" } else { "" };
            let text = numbers[..numbers.len().min(MOST_NUMBERS)].join(" ") + more;
            tag(
                painter,
                middle(place) + vec2(0.0, tile / 2.0 - 2.0),
                Align2::CENTER_BOTTOM,
                &text,
                theme::GOOD,
            );
        }
        for trap in way.traps.iter().filter(|it| is_shown(it.step.subject.place)) {
            let (at, size) = (middle(trap.step.subject.place), (tile * 0.3).max(5.0));
            let colour = if trap.is_intended { Color32::GRAY } else { theme::TRAP };
            for stroke in [Stroke::new(5.0, Color32::BLACK), Stroke::new(3.0, colour)] {
                for arm in [vec2(size, size), vec2(size, -size)] {
                    painter.line_segment([at - arm, at + arm], stroke);
                }
            }
        }
    }
}
