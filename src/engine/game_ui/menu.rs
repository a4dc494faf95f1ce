//! The menu: resume, save, load, options and quit.

use super::storage::{SaveKind, StoredSave};
use super::{GameUi, Mode, Options};
use crate::engine::controls::Control;
use crate::engine::pixels::Rect;
use crate::engine::render::{Canvas, SCREEN, ink};
use crate::engine::world::Registry;

const ROW_HEIGHT: i32 = 14;
const MOST_ROWS: usize = 9;

#[derive(Clone)]
enum Choice {
    Resume,
    Save,
    ListSaves,
    ListOptions,
    Help,
    Quit,
    Load(StoredSave),
    /// With the id of its name.
    Toggle(&'static str, fn(&mut Options) -> &mut bool),
    Back,
}

pub struct Menu {
    title: &'static str,
    choices: Vec<Choice>,
    selected: usize,
    /// The first choice on show.
    top: usize,
}

impl Menu {
    fn new(title: &'static str, choices: Vec<Choice>) -> Self {
        Self { title, choices, selected: 0, top: 0 }
    }

    pub fn main() -> Self {
        use Choice::{Help, ListOptions, ListSaves, Quit, Resume, Save};
        Self::new("UI_MENU", vec![Resume, Save, ListSaves, ListOptions, Help, Quit])
    }

    fn options() -> Self {
        let choices = vec![
            Choice::Toggle("UI_FULL_SCREEN", |options| &mut options.full_screen),
            Choice::Toggle("UI_HIGH_RESOLUTION", |options| &mut options.high_resolution),
            Choice::Toggle("UI_TALL_PIXELS", |options| &mut options.tall_pixels),
            Choice::Toggle("UI_INSTANT_STEPS", |options| &mut options.instant_steps),
            Choice::Back,
        ];
        Self::new("UI_OPTIONS", choices)
    }

    fn is_main(&self) -> bool {
        matches!(self.choices[0], Choice::Resume)
    }

    fn area(&self) -> Rect {
        let rows = self.choices.len().min(MOST_ROWS) as i32;
        SCREEN.centred(if self.is_main() { 130 } else { 210 }, (rows + 1) * ROW_HEIGHT + 22)
    }

    /// The choices on show, with their indices and their places.
    fn rows(&self) -> impl Iterator<Item = (usize, &Choice, Rect)> {
        let inside = self.area().grown(-9);
        let shown = self.choices.iter().enumerate().skip(self.top).take(MOST_ROWS);
        shown.zip(1..).map(move |((index, choice), row)| {
            (
                index,
                choice,
                Rect { top: inside.top + 3 + row * ROW_HEIGHT, height: ROW_HEIGHT, ..inside },
            )
        })
    }

    fn move_by(&mut self, rows: i32) {
        self.selected =
            (self.selected as i32 + rows).rem_euclid(self.choices.len() as i32) as usize;
        self.top = self.top.clamp((self.selected + 1).saturating_sub(MOST_ROWS), self.selected);
    }
}

impl GameUi {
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
            _ if is_sideways && matches!(choice, Choice::Toggle(..)) => self.choose(choice),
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
            Choice::Resume => self.switch_to(Mode::Walk),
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
            Choice::ListOptions => self.switch_to(Mode::Menu(Menu::options())),
            Choice::Help => self.switch_to(Mode::Help),
            Choice::Quit => self.wants_to_quit = true,
            Choice::Load(file) => self.load(&file),
            Choice::Toggle(_, option) => self.change_options(|options| *option(options) ^= true),
            Choice::Back => self.switch_to(Mode::Menu(Menu::main())),
        }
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
            match self.words(choice) {
                (name, None) => canvas.centred_text(&name, row, ink),
                (name, Some(detail)) => {
                    canvas.text(&name, row.left + 4, row.top + 1, ink);
                    canvas.text(
                        &detail,
                        row.right() - 4 - canvas.font().width(&detail),
                        row.top + 1,
                        ink,
                    );
                }
            }
        }
    }

    /// A choice's name, and what stands to the right of it.
    fn words(&self, choice: &Choice) -> (String, Option<String>) {
        let registry = &self.pack.registry;
        let text = |id| registry.text(id).to_owned();
        let id = match choice {
            Choice::Resume => "UI_RESUME",
            Choice::Save => "UI_SAVE",
            Choice::ListSaves => "UI_LOAD",
            Choice::ListOptions => "UI_OPTIONS",
            Choice::Help => "UI_CONTROLS",
            Choice::Quit => "UI_QUIT",
            Choice::Back => "UI_BACK",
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

fn save_title(save: &StoredSave, registry: &Registry) -> String {
    let numbered = |id, number: &str| registry.text_about(id, number.trim_start_matches('0'));
    match save.name.split_once('-') {
        Some(("auto", number)) => numbered("UI_AUTOSAVE", number),
        Some(("save", number)) => numbered("UI_SAVE_NUMBER", number),
        _ if save.name == "quick" => registry.text("KEY_QUICK_SAVE").into(),
        _ => save.name.clone(),
    }
}
