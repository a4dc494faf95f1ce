//! The menu: resume, save, load, options, dungeons and quit.

use super::storage::{ListedDungeon, SaveKind, StoredSave};
use super::{GameUi, Mode, Options};
use crate::engine::art::Font;
use crate::engine::controls::Control;
use crate::engine::pixels::Rect;
use crate::engine::render::{Canvas, SCREEN, ink};
use crate::engine::world::Registry;

const ROW_HEIGHT: i32 = 14;
/// For the rows together.
const MOST_HEIGHT: i32 = 9 * ROW_HEIGHT;
/// Round a row's words, and between its name and its detail.
const MARGIN: i32 = 13;
const GAP: i32 = 10;
/// In percent.
const VOLUME_STEP: u8 = 10;

#[derive(Clone)]
enum Choice {
    Resume,
    Stay,
    Save,
    ListSaves,
    ListOptions,
    ListSound,
    Help,
    Hint,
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
}

impl Menu {
    fn new(title: &'static str, choices: Vec<Choice>) -> Self {
        Self { title, choices, selected: 0, top: 0, width: 0, row_height: ROW_HEIGHT }
    }

    pub fn main(has_dungeons: bool, can_quit: bool) -> Self {
        use Choice::{Help, Hint, ListDungeons, ListOptions, ListSaves, Quit, Resume, Save};
        let first = [Resume, Save, ListSaves, ListOptions, Help, Hint].into_iter();
        Self::new(
            "UI_MENU",
            first
                .chain(has_dungeons.then_some(ListDungeons))
                .chain(can_quit.then_some(Quit))
                .collect(),
        )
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

    fn is_main(&self) -> bool {
        matches!(self.choices[0], Choice::Resume)
    }

    fn area(&self) -> Rect {
        let rows = self.choices.len().min(self.most_rows()) as i32;
        SCREEN.centred(self.width, rows * self.row_height + ROW_HEIGHT + 22)
    }

    /// The choices on show, with their indices and their places.
    fn rows(&self) -> impl Iterator<Item = (usize, &Choice, Rect)> {
        let inside = self.area().grown(-9);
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

impl GameUi {
    pub(super) fn open_menu(&mut self) {
        self.switch_to(Mode::Menu(Menu::main(
            self.storage.dungeon_folder().is_some(),
            self.storage.can_quit(),
        )));
    }

    /// Widens the menu for long words and, if the screen is too narrow, gives each row more lines.
    pub(super) fn fit_menu(&mut self) {
        let (Mode::Menu(menu), font) = (&self.mode, self.pack.art.font()) else { return };
        let words: Vec<_> = menu.choices.iter().map(|choice| self.words(choice)).collect();
        let beside =
            |detail: &Option<String>| detail.as_ref().map_or(0, |it| detail_width(font, it) + GAP);
        let widths = words.iter().map(|(name, detail)| font.width(name) + beside(detail));
        let widest =
            widths.chain([font.width(self.pack.registry.text(menu.title))]).max().unwrap_or(0);
        let width =
            (widest + 2 * MARGIN).clamp(if menu.is_main() { 130 } else { 210 }, SCREEN.width);
        let lines = words
            .iter()
            .map(|(name, detail)| font.wrap(name, width - 2 * MARGIN - beside(detail), 4).len());
        let row_height = ROW_HEIGHT + (lines.max().unwrap_or(1) as i32 - 1) * Font::PITCH;
        if let Mode::Menu(menu) = &mut self.mode {
            (menu.width, menu.row_height) = (width, row_height);
            menu.move_by(0);
        }
    }

    pub(super) fn menu_control(&mut self, control: Control) {
        let Mode::Menu(menu) = &mut self.mode else { return };
        let choice = menu.choices[menu.selected].clone();
        let is_sideways = matches!(
            control,
            Control::Left | Control::Right | Control::TurnLeft | Control::TurnRight
        );
        match control {
            Control::Forward => menu.move_by(-1),
            Control::Back => menu.move_by(1),
            Control::Menu | Control::Drop if menu.is_main() => self.choose(Choice::Resume),
            Control::Menu | Control::Drop => self.choose(Choice::Back),
            Control::Use => self.choose(choice),
            _ if is_sideways && let Choice::Volume(_, volume) = choice => {
                let is_down = matches!(control, Control::Left | Control::TurnLeft);
                self.change_volume(volume, |it| {
                    if is_down {
                        it.saturating_sub(VOLUME_STEP)
                    } else {
                        (it + VOLUME_STEP).min(100)
                    }
                });
            }
            _ if is_sideways && matches!(choice, Choice::Toggle(..) | Choice::Language) => {
                self.choose(choice)
            }
            _ => {}
        }
    }

    /// Selects the choice at a point, if there is one.
    pub(super) fn point_at_menu(&mut self, x: i32, y: i32) -> bool {
        let Mode::Menu(menu) = &mut self.mode else { return false };
        let found = menu.rows().find(|(.., area)| area.contains(x, y)).map(|(index, ..)| index);
        found.inspect(|&index| menu.selected = index).is_some()
    }

    fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Resume | Choice::Stay => self.switch_to(Mode::Walk),
            Choice::Hint => self.give_hint(),
            Choice::Save => {
                self.switch_to(Mode::Walk);
                self.save_as(SaveKind::Numbered);
            }
            Choice::ListSaves => match self.saves() {
                files if files.is_empty() => self.notify("UI_NO_SAVES", ""),
                files => {
                    let choices = files.into_iter().map(Choice::Load).chain([Choice::Back]);
                    self.switch_to(Mode::Menu(Menu::new("UI_LOAD", choices.collect())));
                }
            },
            Choice::ListOptions => {
                self.switch_to(Mode::Menu(Menu::options(
                    !self.pack.registry.translations.is_empty(),
                )));
            }
            Choice::Language => {
                let registry = &self.pack.registry;
                let current = self
                    .settings
                    .options
                    .language
                    .as_ref()
                    .filter(|it| registry.translations.contains_key(*it));
                let next = registry.translations.keys().find(|&code| Some(code) > current).cloned();
                self.change_options(|options| options.language = next);
            }
            Choice::ListDungeons => {
                let choices: Vec<_> = self
                    .storage
                    .dungeons()
                    .into_iter()
                    .map(Choice::Play)
                    .chain([Choice::Back])
                    .collect();
                let has_own =
                    choices.iter().any(|it| matches!(it, Choice::Play(it) if it.path.is_some()));
                self.switch_to(Mode::Menu(Menu::new("UI_DUNGEONS", choices)));
                if !has_own {
                    self.notify(
                        "UI_NO_DUNGEONS",
                        &self.storage.dungeon_folder().unwrap_or_default(),
                    );
                }
            }
            Choice::Play(dungeon) => {
                (self.next_dungeon, self.wants_to_quit) = (Some(dungeon), true)
            }
            Choice::Help => self.switch_to(Mode::Help(0)),
            Choice::Quit => self.wants_to_quit = true,
            Choice::Load(file) => self.load(&file),
            Choice::Toggle(_, option) => self.change_options(|options| *option(options) ^= true),
            Choice::Volume(_, volume) => self.change_volume(volume, |it| {
                if it == 0 { 100 } else { it.saturating_sub(VOLUME_STEP) }
            }),
            Choice::ListSound => self.switch_to(Mode::Menu(Menu::sound())),
            Choice::Back if matches!(&self.mode, Mode::Menu(menu) if menu.title == "UI_SOUND") => {
                self.choose(Choice::ListOptions)
            }
            Choice::Back => self.open_menu(),
        }
    }

    fn change_volume(&mut self, volume: fn(&mut Options) -> &mut u8, changed: impl Fn(u8) -> u8) {
        self.change_options(|options| *volume(options) = changed(*volume(options)));
        self.listener.click();
    }

    pub(super) fn draw_menu(&self, canvas: &mut Canvas<'_>, menu: &Menu) {
        let (registry, area) = (&self.pack.registry, menu.area());
        canvas.fill(SCREEN, ink::VEIL);
        canvas.panel("panel", area);
        canvas.centred_text(
            registry.text(menu.title),
            Rect { height: ROW_HEIGHT, ..area.grown(-8) },
            ink::GOLD,
        );
        for (index, choice, row) in menu.rows() {
            let is_selected = index == menu.selected;
            if is_selected {
                canvas.fill(row, ink::GLOW);
            }
            let ink = if is_selected { ink::GOLD } else { ink::PLAIN };
            let ((name, detail), mut room) =
                (self.words(choice), Rect { left: row.left + 4, width: row.width - 8, ..row });
            if let Some(detail) = &detail {
                let width = detail_width(canvas.font(), detail);
                canvas.centred_text(detail, Rect { left: room.right() - width, width, ..row }, ink);
                room.width -= width + GAP;
            }
            let lines = canvas.font().wrap(&name, room.width, 4);
            let block = room.centred(room.width, lines.len() as i32 * Font::PITCH + 1);
            for (index, line) in (0..).zip(&lines) {
                let left = if detail.is_some() {
                    room.left
                } else {
                    room.centred(canvas.font().width(line), 0).left
                };
                canvas.text(line, left, block.top + index * Font::PITCH, ink);
            }
        }
    }

    /// A choice's name, and what stands to the right of it.
    fn words(&self, choice: &Choice) -> (String, Option<String>) {
        let registry = &self.pack.registry;
        let text = |id| registry.text(id).to_owned();
        let id = match choice {
            Choice::Resume => "UI_RESUME",
            Choice::Stay => "UI_STAY",
            Choice::Hint => "UI_HINT",
            Choice::Save => "UI_SAVE",
            Choice::ListSaves => "UI_LOAD",
            Choice::ListOptions => "UI_OPTIONS",
            Choice::Help => "UI_CONTROLS",
            Choice::ListDungeons => "UI_DUNGEONS",
            Choice::Quit => "UI_QUIT",
            Choice::Play(dungeon) => return (dungeon.title.clone(), dungeon.author.clone()),
            Choice::Language => return (text("UI_LANGUAGE"), Some(text("UI_LANGUAGE_NAME"))),
            Choice::Back => "UI_BACK",
            Choice::ListSound => "UI_SOUND",
            Choice::Volume(name, volume) => {
                return (
                    text(name),
                    Some(format!("{}%", volume(&mut self.settings.options.clone()))),
                );
            }
            Choice::Toggle(name, option) => {
                let is_on = *option(&mut self.settings.options.clone());
                return (text(name), Some(text(if is_on { "UI_ON" } else { "UI_OFF" })));
            }
            Choice::Load(file) => {
                let (id, count) = match file.age.as_secs() / 60 {
                    minutes @ ..120 => ("UI_MINUTES_AGO", minutes),
                    minutes @ ..2880 => ("UI_HOURS_AGO", minutes / 60),
                    minutes => ("UI_DAYS_AGO", minutes / 1440),
                };
                return (
                    save_title(file, registry),
                    Some(registry.text_about(id, &count.to_string())),
                );
            }
        };
        (text(id), None)
    }
}

fn detail_width(font: &Font, detail: &str) -> i32 {
    font.width(detail).min(SCREEN.width * 2 / 5)
}

fn save_title(save: &StoredSave, registry: &Registry) -> String {
    let numbered = |id, number: &str| registry.text_about(id, number.trim_start_matches('0'));
    match save.name.split_once('-') {
        Some(("auto", number)) => numbered("UI_AUTOSAVE", number),
        Some(("save", number)) => numbered("UI_SAVE_NUMBER", number),
        _ if save.name == "quick" => registry.text("KEY_QUICK_SAVE").into(),
        _ => save.name.clone(),
    }
}
