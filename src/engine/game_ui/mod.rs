//! The game as a player meets it: input, menus, maps and saves. It knows no SDL.

mod automap;
mod drawing;
mod help;
mod hinting;
mod inventory;
mod journal;
mod keys;
mod layout;
mod listening;
mod map_drawing;
mod map_keys;
mod menu;
mod mouse;
mod offers;
mod paging;
mod picking;
#[cfg(feature = "game")]
mod reloading;
mod settings;
mod storage;
mod storing;
#[cfg(test)]
pub mod tests;

pub use layout::ScreenLayout;
pub use settings::{Options, Settings};
pub use storage::{ListedDungeon, SaveKind, Storage, StoredSave};

use crate::engine::controls::{Bindings, Control};
use crate::engine::game::Game;
use crate::engine::grid::Pose;
use crate::engine::pack::Pack;
use crate::engine::render::{Hud, HudLayout, ScreenShape};
use crate::engine::rules::{Action, Activity, Figure, Reach};
use crate::engine::world::cells_in_prospect;
use automap::Automap;
use menu::Menu;
use std::cell::LazyCell;

/// A game that is cut off, as when the power fails, loses no more than this much play.
const AUTOSAVE_TICKS: u64 = 3600;

/// What a keyboard, a gamepad or a mouse did. Positions are on the 320×200 screen, which is in
/// the middle of a full view.
#[derive(Clone, Debug, PartialEq, serde::Deserialize)]
pub enum Input {
    /// Named as [`crate::engine::controls`] says.
    KeyDown(String),
    KeyRepeat(String),
    KeyUp(String),
    /// What has been typed, while [`GameUi::is_typing`].
    Text(String),
    /// None when it has left the window.
    Pointer(Option<(i32, i32)>),
    Press,
    Release,
    RightClick,
    /// Away from the player is positive.
    Wheel(i32),
    FocusLost,
}

enum Mode {
    Walk,
    /// The tilted ground view at full screen, with the side of its tiles.
    Ground(i32),
    Map(Automap),
    /// With its page, from 0.
    Help(usize),
    Menu(Menu),
    Journal(journal::Journal),
    /// All the slots at once. Time passes.
    Inventory,
}

/// How it is set up, besides its game and its storage.
#[derive(Default)]
pub struct GameUiSetup {
    pub settings: Settings,
    /// Holds idle animations at tick 0.
    pub is_frozen: bool,
    /// A walk from the editor, which the menu's key ends at once.
    pub is_trial: bool,
}

pub struct GameUi {
    pub pack: Pack,
    pub game: Game,
    pub settings: Settings,
    pub wants_to_quit: bool,
    /// For the terminal, which outlasts the window.
    pub notes: Vec<String>,
    /// The one that the player has chosen to go on to, once this game has quit.
    pub next_dungeon: Option<ListedDungeon>,
    /// Whether the front end has buttons for walking, so that a full view needs no arrows.
    pub has_own_arrows: bool,
    hud: Hud,
    paging: paging::Paging,
    listener: listening::Listening,
    mode: Mode,
    storage: Box<dyn Storage>,
    is_frozen: bool,
    is_trial: bool,
    /// Whether time waits for the first key or click.
    is_held: bool,
    /// The movement keys that are down, latest last, with the ticks since each last acted.
    held: Vec<(Control, u32)>,
    /// None until the mouse moves, and again after a key.
    pointer: Option<(i32, i32)>,
    is_pressed: bool,
    /// The spot that the keyboard takes from and drops on; None for the nearest.
    aim: Option<Reach>,
    /// The inventory slot, and the place in an open chest, that the keyboard has chosen.
    slot: Option<usize>,
    chest_place: usize,
    /// A passing remark, with its ticks left.
    notice: Option<(String, u64)>,
    /// What is wrong with the pack on disk.
    pack_fault: Option<String>,
    /// Where the party stood before a reload moved it, and where it was put.
    #[cfg(feature = "game")]
    displaced: Option<(Pose, Pose)>,
    /// The tick of the first action that no autosave has.
    unsaved_since: Option<u64>,
    /// Whether the last autosave is of a party that has no way on.
    was_saved_stuck: bool,
    /// Whether the last autosave is of another game, which the next must not replace.
    is_new_game: bool,
    /// In which the screen was last drawn.
    shape: ScreenShape,
    is_animated: bool,
}

impl GameUi {
    pub fn new(pack: Pack, game: Game, storage: Box<dyn Storage>, setup: GameUiSetup) -> Self {
        let bindings = Bindings { chosen: setup.settings.keys.clone(), ..Bindings::default() };
        let mut game_ui = Self {
            pack,
            game,
            settings: setup.settings,
            wants_to_quit: false,
            notes: Vec::new(),
            hud: Hud { bindings, ..Hud::default() },
            next_dungeon: None,
            has_own_arrows: false,
            paging: paging::Paging::default(),
            listener: listening::Listening::default(),
            mode: Mode::Walk,
            storage,
            is_frozen: setup.is_frozen,
            is_trial: setup.is_trial,
            is_held: false,
            held: Vec::new(),
            pointer: None,
            is_pressed: false,
            aim: None,
            slot: None,
            chest_place: 0,
            notice: None,
            pack_fault: None,
            #[cfg(feature = "game")]
            displaced: None,
            unsaved_since: None,
            was_saved_stuck: false,
            is_new_game: false,
            shape: ScreenShape::Classic(1),
            is_animated: false,
        };
        game_ui.apply_ways_of_playing();
        game_ui.apply_language();
        game_ui.follow_text();
        game_ui.listen();
        game_ui
    }

    #[cfg(feature = "game")]
    pub fn is_trial(&self) -> bool {
        self.is_trial
    }

    fn layout(&self) -> HudLayout {
        HudLayout::of(self.shape)
    }

    pub fn bindings_mut(&mut self) -> &mut Bindings {
        &mut self.hud.bindings
    }

    pub fn input(&mut self, input: Input) {
        self.is_held &= match &input {
            Input::KeyDown(key) => matches!(
                self.hud.bindings.control(key),
                None | Some(Control::Screenshot | Control::FullScreen | Control::FullView)
            ),
            input => !matches!(input, Input::Press | Input::RightClick),
        };
        match input {
            Input::KeyDown(key) | Input::KeyRepeat(key) if self.is_typing() => self.edit_note(&key),
            Input::Text(text) => self.type_into_note(&text),
            Input::KeyDown(key) => self.key_down(&key),
            Input::KeyRepeat(key) if matches!(self.mode, Mode::Menu(_) | Mode::Inventory) => {
                self.key_repeat(&key)
            }
            Input::KeyRepeat(_) => {}
            Input::KeyUp(key) => {
                let control = self.hud.bindings.control(&key);
                self.held.retain(|&(held, _)| Some(held) != control);
            }
            Input::Pointer(to) => self.move_pointer(to),
            Input::Press => self.press(),
            Input::Release => self.is_pressed = false,
            Input::RightClick => self.right_click(),
            Input::Wheel(notches) => self.wheel(notches),
            Input::FocusLost => (self.held, self.is_pressed) = (Vec::new(), false),
        }
        self.show_panels();
    }

    /// A scroll, a chest and the ending show only over the first-person view.
    fn show_panels(&mut self) {
        self.listen();
        self.follow_text();
        if matches!(self.mode, Mode::Ground(_) | Mode::Inventory)
            && (self.game.state().is_looking() || self.shows_parchment())
        {
            self.switch_to(Mode::Walk);
        }
    }

    /// Whether the dungeon's time is passing.
    fn is_running(&self) -> bool {
        matches!(self.mode, Mode::Walk | Mode::Ground(_) | Mode::Inventory)
    }

    /// Lets ticks of 1/60 s pass.
    pub fn advance(&mut self, ticks: u64) {
        self.listener.advance(ticks);
        self.notice =
            self.notice.take().and_then(|(text, left)| Some((text, left.checked_sub(ticks)?)));
        if let Mode::Map(map) = &mut self.mode {
            map.advance(ticks, &self.held, &self.game.dungeon().levels[map.level]);
        } else if self.is_running() && self.held.is_empty() {
            self.game.wait(if self.is_held { 0 } else { ticks });
        } else if self.is_running() {
            // After a stall, a held key does not run the party on unseen.
            for _ in 0..ticks.min(6) {
                self.game.advance();
                self.repeat_held_key();
            }
        }
        self.show_panels();
        if self.game.is_ready()
            && (self.game.take_wish_to_autosave() || self.next_autosave() == Some(0))
        {
            self.autosave();
        }
    }

    fn next_autosave(&self) -> Option<u64> {
        self.unsaved_since.map(|since| (since + AUTOSAVE_TICKS).saturating_sub(self.game.tick()))
    }

    /// In how many ticks the picture may next change: 0 for at once, and None for never.
    pub fn next_change(&self) -> Option<u64> {
        use crate::engine::art::Series;
        let is_scrolling = matches!(&self.mode, Mode::Map(map) if map.is_moving());
        let is_in_motion = self.is_running() && !self.is_held && self.is_in_motion();
        if is_scrolling || !self.held.is_empty() || is_in_motion {
            return Some(0);
        }
        let is_animated = self.is_animated && !self.is_frozen;
        let beats =
            self.pack.registry.kinds().iter().filter_map(|kind| kind.frame_ticks.map(u64::from));
        let to_next = |beat: u64| beat - self.game.tick() % beat;
        let frame =
            is_animated.then(|| beats.chain([Series::FRAME_TICKS]).map(to_next).min()).flatten();
        // Creatures that are out of sight or at rest are caught up with when flames are redrawn anyway.
        let stirring = self.game.now().is_stirring().then(|| to_next(Series::FRAME_TICKS));
        let running = [frame, stirring, self.game.state().next_due(), self.next_autosave()]
            .map(|due| due.filter(|_| self.is_running()));
        running
            .into_iter()
            .chain([self.notice.as_ref().map(|(_, left)| left + 1), self.listener.next_change()])
            .flatten()
            .min()
    }

    /// Whether anything near enough to be seen is on its way somewhere.
    fn is_in_motion(&self) -> bool {
        const SIGHT: i32 = 6;
        let (now, Pose { level, cell, facing }) = (self.game.now(), self.game.party().pose);
        let is_near = |on: usize, other| on == level && cell.steps_to(other) <= 2 * SIGHT as u32;
        let mut figures = now.crowd(level).around(cell, SIGHT);
        let prospect = LazyCell::new(|| {
            cells_in_prospect(&self.game.dungeon().levels[level], cell, facing, SIGHT as u32)
        });
        let is_seen_moving = |figure: &Figure| match figure.activity {
            Activity::Walking(from) => {
                [from, figure.stand].iter().any(|it| prospect.contains(&it.cell))
            }
            Activity::Appearing => prospect.contains(&figure.stand.cell),
            _ => false,
        };
        self.game.is_moving()
            || figures.any(is_seen_moving)
            || now.moving_doors().any(|door| is_near(door.level, door.cell))
            || now.state.flights().iter().any(|flight| is_near(flight.level, flight.spot.cell))
            || !now.state.afterimages().is_empty()
    }

    fn act(&mut self, action: Action) {
        self.unsaved_since.get_or_insert(self.game.tick());
        self.game.act(action);
    }

    fn apply_ways_of_playing(&mut self) {
        self.hud.hides_ground_view = !self.settings.options.ground_view;
        if self.settings.options.instant_steps != self.game.state().is_instant() {
            self.game.act(Action::Instant(self.settings.options.instant_steps));
        }
        if self.settings.options.peaceful != self.game.state().is_peaceful() {
            self.game.act(Action::Peaceful(self.settings.options.peaceful));
        }
    }

    /// A pack that lacks the chosen language shows in its own.
    fn apply_language(&mut self) {
        let (registry, wanted) = (&self.pack.registry, self.settings.options.language.as_deref());
        if wanted.is_some() || registry.is_translated() {
            self.pack.registry = registry.in_language(wanted).into();
            self.game.replace_texts(self.pack.registry.clone());
        }
        self.fit_menu();
    }

    fn switch_to(&mut self, mode: Mode) {
        self.finish_note();
        self.held.clear();
        (self.mode, self.notice) = (mode, None);
        self.fit_menu();
    }

    /// Shows a text for about as long as it takes to read.
    pub fn notify(&mut self, id: &str, subject: &str) {
        let text = self.hud.bindings.fill_in(&self.pack.registry.text_about(id, subject));
        let ticks = 80 + 3 * text.len().min(200) as u64;
        self.notice = Some((text, ticks));
    }

    /// Shows a failure in the window and in the terminal.
    fn complain(&mut self, fault: &anyhow::Error) {
        self.notify("UI_FAILED", &format!("{fault:#}"));
        self.notes.push(format!("error: {fault:#}"));
    }
}
