//! What keys and clicks do in a menu.

use super::{Choice, Menu};
use crate::engine::controls::Control;
use crate::engine::game_ui::{GameUi, Mode, Options, SaveKind};

/// In percent.
const VOLUME_STEP: u8 = 10;
/// Of the newest saves, only this many are tried for one to continue.
const MOST_TRIED: usize = 4;

impl GameUi {
    pub(in crate::engine::game_ui) fn open_menu(&mut self) {
        self.open_with_ways_out(Menu::main());
    }

    /// Offers the latest save that opens, if there is one.
    pub fn offer_to_continue(&mut self) {
        let latest =
            self.saves().into_iter().take(MOST_TRIED).find(|it| self.read_save(it).is_ok());
        latest.into_iter().for_each(|save| self.open_with_ways_out(Menu::opening(save)));
    }

    /// After the ending. The editor's trial has nowhere else to go.
    pub(in crate::engine::game_ui) fn offer_what_comes_next(&mut self) {
        if !self.is_trial {
            self.open_with_ways_out(Menu::new("UI_THE_END", vec![Choice::Stay, Choice::NewGame]));
        }
    }

    fn open_with_ways_out(&mut self, mut menu: Menu) {
        menu.choices.extend(self.storage.dungeon_folder().map(|_| Choice::ListDungeons));
        menu.choices.extend(self.storage.can_quit().then_some(Choice::Quit));
        self.switch_to(Mode::Menu(menu));
    }

    fn descend_to(&mut self, mut menu: Menu) {
        if let Mode::Menu(parent) = std::mem::replace(&mut self.mode, Mode::Walk) {
            menu.parent = Some(parent.into());
        }
        self.switch_to(Mode::Menu(menu));
    }

    pub(in crate::engine::game_ui) fn menu_control(&mut self, control: Control) {
        let Mode::Menu(menu) = &mut self.mode else { return };
        let choice = menu.choices[menu.selected].clone();
        let is_sideways = matches!(
            control,
            Control::Left | Control::Right | Control::TurnLeft | Control::TurnRight
        );
        match control {
            Control::Forward => menu.move_by(-1),
            Control::Back => menu.move_by(1),
            // Leaving the first menu should not be mistaken for having lost the saved game.
            Control::Menu | Control::Drop
                if let Choice::Continue(save) = menu.choices[0].clone() =>
            {
                self.load(&save)
            }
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
        self.fit_menu();
    }

    /// Selects the choice at a point, if there is one.
    pub(in crate::engine::game_ui) fn point_at_menu(&mut self, x: i32, y: i32) -> bool {
        let Mode::Menu(menu) = &mut self.mode else { return false };
        let found = menu.rows().find(|(.., area)| area.contains(x, y)).map(|(index, ..)| index);
        found.inspect(|&index| menu.selected = index);
        self.fit_menu();
        found.is_some()
    }

    fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Resume | Choice::Stay => self.switch_to(Mode::Walk),
            Choice::Open(_, control) => {
                self.switch_to(Mode::Walk);
                self.open_screen(control);
            }
            Choice::NewGame => self.start_anew(),
            Choice::Save => {
                self.switch_to(Mode::Walk);
                self.save_as(SaveKind::Numbered);
            }
            Choice::ListSaves => match self.saves() {
                files if files.is_empty() => self.notify("UI_NO_SAVES", ""),
                files => {
                    let choices = files.into_iter().map(Choice::Load).chain([Choice::Back]);
                    self.descend_to(Menu::new("UI_LOAD", choices.collect()));
                }
            },
            Choice::ListOptions => {
                self.descend_to(Menu::options(!self.pack.registry.translations.is_empty()));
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
                    choices.iter().any(|it| matches!(it, Choice::Play(it) if it.is_players_own));
                self.descend_to(Menu::new("UI_DUNGEONS", choices));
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
            Choice::Quit => self.wants_to_quit = true,
            Choice::Load(file) | Choice::Continue(file) => self.load(&file),
            Choice::Toggle(_, option) => self.change_options(|options| *option(options) ^= true),
            Choice::Volume(_, volume) => self.change_volume(volume, |it| {
                if it == 0 { 100 } else { it.saturating_sub(VOLUME_STEP) }
            }),
            Choice::ListSound => self.descend_to(Menu::sound()),
            Choice::Back => {
                let Mode::Menu(menu) = &mut self.mode else { return };
                let parent = menu.parent.take();
                self.switch_to(parent.map_or(Mode::Walk, |parent| Mode::Menu(*parent)));
            }
        }
    }

    fn change_volume(&mut self, volume: fn(&mut Options) -> &mut u8, changed: impl Fn(u8) -> u8) {
        self.change_options(|options| *volume(options) = changed(*volume(options)));
        self.listener.click();
    }
}
