//! What can be done on the map: looking at other levels, and writing notes.

use super::automap::Automap;
use super::{GameUi, Mode};
use crate::engine::controls::Control;
use crate::engine::grid::Place;
use crate::engine::pixels::Rect;

/// In characters.
const LONGEST_NOTE: usize = 80;
/// Of the lines above and below a map.
pub const BAR: i32 = 13;

impl GameUi {
    /// What a map fills: all but a line at the top and at the bottom.
    pub(super) fn map_area(&self) -> Rect {
        let all = self.shape.bounds();
        Rect { top: all.top + BAR, height: all.height - 2 * BAR, ..all }
    }

    pub(super) fn map_control(&mut self, control: Control) {
        let (Mode::Map(map), here) = (&mut self.mode, self.game.party().pose.place()) else {
            return;
        };
        match control {
            Control::Use if map.level == here.level => map.glide_to(here.cell),
            Control::Use => self.show_level(here.level),
            Control::PreviousSlot => self.change_level(false),
            Control::NextSlot => self.change_level(true),
            _ => map.nudge(control),
        }
    }

    /// The nearest one that has been seen, deeper than the map's or higher.
    pub(super) fn level_beside(&self, map: &Automap, is_deeper: bool) -> Option<usize> {
        let seen = self.game.levels_seen();
        if is_deeper {
            seen.range(map.level + 1..).next()
        } else {
            seen.range(..map.level).next_back()
        }
        .copied()
    }

    /// Where a click shows that level.
    pub(super) fn level_button(&self, is_deeper: bool) -> Rect {
        let (all, width) = (self.shape.bounds(), 64);
        Rect::new(if is_deeper { all.right() - width } else { all.left }, all.top, width, BAR)
    }

    pub(super) fn click_map(&mut self, x: i32, y: i32) {
        self.finish_note();
        let button = [false, true].into_iter().find(|&it| self.level_button(it).contains(x, y));
        button.into_iter().for_each(|is_deeper| self.change_level(is_deeper));
    }

    fn change_level(&mut self, is_deeper: bool) {
        let Mode::Map(map) = &self.mode else { return };
        self.level_beside(map, is_deeper).into_iter().for_each(|level| self.show_level(level));
    }

    fn show_level(&mut self, level: usize) {
        let (Mode::Map(map), here) = (&mut self.mode, self.game.party().pose.place()) else {
            return;
        };
        let cell = if level == here.level { here.cell } else { self.game.middle_of_seen(level) };
        let tile = map.tile;
        *map = Automap::over(Place::new(level, cell));
        map.tile = tile;
    }

    /// Whether keys are for the words of a note.
    pub fn is_typing(&self) -> bool {
        matches!(&self.mode, Mode::Map(map) if map.draft.is_some())
    }

    pub(super) fn start_note(&mut self) {
        let area = self.map_area();
        let Mode::Map(map) = &mut self.mode else { return };
        let place = map.chosen(area, self.pointer);
        map.draft = Some((place, self.game.note_at(place).unwrap_or_default().into()));
        self.held.clear();
    }

    pub(super) fn type_into_note(&mut self, text: &str) {
        if let Mode::Map(Automap { draft: Some((_, words)), .. }) = &mut self.mode {
            let room = LONGEST_NOTE.saturating_sub(words.chars().count());
            words.extend(text.chars().filter(|it| !it.is_control()).take(room));
        }
    }

    pub(super) fn edit_note(&mut self, key: &str) {
        let Mode::Map(map) = &mut self.mode else { return };
        match key {
            "Backspace" => map.draft.iter_mut().for_each(|(_, words)| _ = words.pop()),
            "Escape" | "Pad B" => map.draft = None,
            "Return" | "Keypad Enter" | "Pad A" => self.finish_note(),
            _ => {}
        }
    }

    /// Puts what has been typed so far into the game.
    pub(super) fn keep_note(&mut self) {
        if let Mode::Map(Automap { draft: Some((place, words)), .. }) = &self.mode {
            self.game.write_note(*place, words);
            self.unsaved_since.get_or_insert(self.game.tick());
        }
    }

    pub(super) fn finish_note(&mut self) {
        self.keep_note();
        if let Mode::Map(map) = &mut self.mode {
            map.draft = None;
        }
    }
}
