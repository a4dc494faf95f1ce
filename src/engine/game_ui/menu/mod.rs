//! The menus: their choices, and where each is on the screen.

mod choosing;
mod drawing;
mod preview;

use super::Options;
use super::storage::{ListedDungeon, StoredSave};
use crate::engine::controls::Control;
use crate::engine::pixels::Rect;
use crate::engine::render::SCREEN;
use preview::SavePreview;

const ROW_HEIGHT: i32 = 14;
/// For the rows together.
const MOST_HEIGHT: i32 = 11 * ROW_HEIGHT;

#[derive(Clone)]
enum Choice {
    Resume,
    Stay,
    Save,
    ListSaves,
    ListOptions,
    ListSound,
    /// With the id of its name.
    Open(&'static str, Control),
    NewGame,
    Continue(StoredSave),
    ListDungeons,
    Quit,
    Play(ListedDungeon),
    Language,
    Load(StoredSave),
    /// With the id of its name.
    Toggle(&'static str, fn(&mut Options) -> &mut bool),
    Volume(&'static str, fn(&mut Options) -> &mut u8),
    Back,
}

pub struct Menu {
    title: &'static str,
    choices: Vec<Choice>,
    selected: usize,
    /// The first choice on show.
    top: usize,
    /// As its words need them.
    width: i32,
    row_height: i32,
    /// Of the save that was last selected.
    preview: Option<SavePreview>,
    /// The one that Back leads to.
    parent: Option<Box<Menu>>,
}

impl Menu {
    fn new(title: &'static str, choices: Vec<Choice>) -> Self {
        Self {
            title,
            choices,
            selected: 0,
            top: 0,
            width: 0,
            row_height: ROW_HEIGHT,
            preview: None,
            parent: None,
        }
    }

    fn main() -> Self {
        use Choice::{ListOptions, ListSaves, NewGame, Open, Resume, Save};
        let screens = [
            Open("UI_CONTROLS", Control::Help),
            Open("UI_HINT", Control::Hint),
            Open("KEY_INVENTORY", Control::Inventory),
            Open("KEY_JOURNAL", Control::Journal),
        ];
        let choices =
            [Resume, Save, ListSaves, ListOptions].into_iter().chain(screens).chain([NewGame]);
        Self::new("UI_MENU", choices.collect())
    }

    /// What a player who has a save meets first.
    fn opening(latest: StoredSave) -> Self {
        use Choice::{Continue, ListOptions, ListSaves, NewGame};
        Self::new("UI_MENU", vec![Continue(latest), NewGame, ListSaves, ListOptions])
    }

    /// For a party that has no way on.
    pub fn stuck(last_good: StoredSave) -> Self {
        Self::new("UI_STUCK", vec![Choice::Load(last_good), Choice::Stay])
    }

    fn options(has_languages: bool) -> Self {
        let toggles = [
            Choice::Toggle("UI_FULL_SCREEN", |options| &mut options.full_screen),
            Choice::Toggle("UI_HIGH_RESOLUTION", |options| &mut options.high_resolution),
            Choice::Toggle("UI_TALL_PIXELS", |options| &mut options.tall_pixels),
            Choice::Toggle("UI_INSTANT_STEPS", |options| &mut options.instant_steps),
            Choice::Toggle("UI_PEACEFUL", |options| &mut options.peaceful),
            Choice::Toggle("KEY_FULL_VIEW", |options| &mut options.full_view),
            Choice::Toggle("KEY_GROUND", |options| &mut options.ground_view),
        ];
        let rest = [Choice::ListSound]
            .into_iter()
            .chain(has_languages.then_some(Choice::Language))
            .chain([Choice::Back]);
        Self::new("UI_OPTIONS", toggles.into_iter().chain(rest).collect())
    }

    fn sound() -> Self {
        let choices = vec![
            Choice::Volume("UI_EFFECTS_VOLUME", |options| &mut options.effects_volume),
            Choice::Volume("UI_AMBIENCE_VOLUME", |options| &mut options.ambience_volume),
            Choice::Toggle("UI_CAPTIONS", |options| &mut options.captions),
            Choice::Back,
        ];
        Self::new("UI_SOUND", choices)
    }

    fn most_rows(&self) -> usize {
        (MOST_HEIGHT / self.row_height) as usize
    }

    /// Whether it is not one of a list of things, which are wider.
    fn is_main(&self) -> bool {
        matches!(self.choices[0], Choice::Resume | Choice::Continue(_))
    }

    /// The selected save or, on another row, the first.
    fn save(&self) -> Option<&StoredSave> {
        [self.selected, 0].into_iter().find_map(|index| match &self.choices[index] {
            Choice::Load(save) | Choice::Continue(save) => Some(save),
            _ => None,
        })
    }

    /// What the preview of a save takes, to the right of the rows.
    fn preview_width(&self) -> i32 {
        self.save().map_or(0, |_| preview::SIZE[0] + 6)
    }

    fn area(&self) -> Rect {
        let rows = self.choices.len().min(self.most_rows()) as i32 * self.row_height;
        let height = rows.max(self.save().map_or(0, |_| preview::SIZE[1]));
        SCREEN.centred(self.width + self.preview_width(), height + ROW_HEIGHT + 22)
    }

    /// The choices on show, with their indices and their places.
    fn rows(&self) -> impl Iterator<Item = (usize, &Choice, Rect)> {
        let inside = Rect { width: self.width, ..self.area() }.grown(-9);
        let shown = self.choices.iter().enumerate().skip(self.top).take(self.most_rows());
        shown.zip(0..).map(move |((index, choice), row)| {
            (
                index,
                choice,
                Rect {
                    top: inside.top + 3 + ROW_HEIGHT + row * self.row_height,
                    height: self.row_height,
                    ..inside
                },
            )
        })
    }

    fn move_by(&mut self, rows: i32) {
        self.selected =
            (self.selected as i32 + rows).rem_euclid(self.choices.len() as i32) as usize;
        self.top =
            self.top.clamp((self.selected + 1).saturating_sub(self.most_rows()), self.selected);
    }
}
