//! `flagstone play`

use super::{ExitStatus, pack_args::PackArgs, start_args::StartArgs};
use std::path::PathBuf;

/// Open the window and explore; a pack's files are reloaded as they are saved
#[derive(clap::Args, Default)]
#[command(after_help = "Example:\n  flagstone play my-mod --showroom")]
pub struct Args {
    #[command(flatten)]
    packs: PackArgs,
    #[command(flatten)]
    start: StartArgs,
    /// Hold idle animations at tick 0, on the classic screen, as `render` does
    #[arg(long)]
    freeze: bool,
    /// Write all that is done to a replay script
    #[arg(long, value_name = "FILE", conflicts_with = "load")]
    record: Option<PathBuf>,
    /// Whether the player came for a game, and not to see a pack: then a save is offered first.
    #[arg(skip)]
    #[cfg_attr(not(feature = "game"), expect(dead_code, reason = "there is no window"))]
    offers_to_continue: bool,
}

#[cfg(feature = "game")]
use {
    super::destination::{self, FileType},
    super::output,
    crate::desktop::storage::{FileStorage, SaveFolders, user_folders},
    crate::desktop::window::{GameWindow, Host},
    crate::engine::game_ui::{GameUi, GameUiSetup},
    crate::engine::pack::Loaded,
};

/// Folders of the user's data.
#[cfg(feature = "game")]
const SAVES: &str = "saves";
#[cfg(feature = "game")]
const DUNGEONS: &str = "dungeons";

impl Args {
    /// For `flagstone` with no more words.
    pub fn alone() -> Self {
        Self { offers_to_continue: true, ..Self::default() }
    }

    #[cfg(feature = "game")]
    pub fn run(mut self) -> anyhow::Result<ExitStatus> {
        let mut game_ui = match self.last_played() {
            Some(game_ui) => game_ui,
            None => self.set_up()?,
        };
        let mut window = GameWindow::open(&game_ui.pack.art)?;
        loop {
            let reload = |previous: &_| {
                let Loaded { pack, report, dungeon_source } = self.packs.reload(previous)?;
                Ok(Loaded { pack: self.start.staged(pack), report, dungeon_source })
            };
            let host = Host { reload: &reload, note: &|text| output::note(text) };
            let mut folders = self.packs.folders();
            folders.retain(|path| !crate::authoring::shipped::is_shipped(path));
            window.play(&mut game_ui, &folders, &host)?;
            let Some(chosen) = game_ui.next_dungeon.take() else { return Ok(ExitStatus::Success) };
            let packs = PackArgs { pack: chosen.path, ..PackArgs::default() };
            let next = Self { packs, freeze: self.freeze, ..Self::alone() };
            match next.set_up() {
                Ok(next_ui) => (self, game_ui) = (next, next_ui),
                Err(fault) => {
                    output::failure(&fault);
                    let first = fault
                        .downcast_ref::<crate::engine::diagnostic::Report>()
                        .and_then(|it| it.errors().next());
                    game_ui
                        .notify("UI_FAILED", &first.map_or(format!("{fault:#}"), |it| it.brief()));
                    game_ui.wants_to_quit = false;
                }
            }
        }
    }

    /// Goes over to the dungeon that the player left off in, if that is not the first and still opens.
    #[cfg(feature = "game")]
    fn last_played(&mut self) -> Option<GameUi> {
        let folder = user_folders().filter(|_| self.offers_to_continue)?.data_dir().to_owned();
        let mut storage = FileStorage::default();
        storage.dungeons = Some(folder.join(DUNGEONS));
        let pack = Some(storage.last_played(&folder.join(SAVES))?.path?);
        let there = Self { packs: PackArgs { pack, ..PackArgs::default() }, ..Self::alone() };
        let game_ui = there.set_up().inspect_err(output::failure).ok()?;
        *self = there;
        Some(game_ui)
    }

    #[cfg(feature = "game")]
    fn set_up(&self) -> anyhow::Result<GameUi> {
        if let Some(path) = &self.record {
            let inputs = [self.packs.inputs(), self.start.inputs()].concat();
            destination::check(path, FileType::Replay, &inputs)?;
        }
        let pack = self.start.staged(self.packs.load()?);
        let mut opening = self.start.opening(&pack, self.record.is_some())?;
        // If an `expect` fails, the player is where it did, and can look round.
        opening.play();
        let saves = user_folders().filter(|_| !self.start.showroom).map(|folders| {
            let source = self.packs.dungeon_source();
            SaveFolders::new(folders.data_dir().join(SAVES), source.as_deref(), &pack.dungeon)
        });
        let mut storage = FileStorage::of_user(saves);
        storage.dungeons = user_folders().map(|folders| folders.data_dir().join(DUNGEONS));
        self.record.iter().try_for_each(|path| storage.record_to(path.clone()))?;
        let (mut settings, warnings) = storage.settings();
        warnings.iter().for_each(|warning| output::note(format_args!("warning: {warning}")));
        if let Some(code) = &self.packs.language {
            settings.options.language = Some(code.to_lowercase());
        }
        settings.options.peaceful |= self.start.peaceful;
        settings.options.full_view &= !self.freeze;
        let setup = GameUiSetup { settings, is_frozen: self.freeze, is_trial: false };
        let mut game_ui = GameUi::new(pack, opening.game, Box::new(storage), setup);
        opening.showing.iter().for_each(|showing| game_ui.hold_as(showing));
        if let Some(findings) = self.packs.findings.get().filter(|_| self.start.is_plain()) {
            game_ui.game.say_about(findings, "");
        }
        if self.offers_to_continue {
            game_ui.offer_to_continue();
        }
        if let Some(warning) = warnings.first() {
            game_ui.notify("UI_FAILED", warning);
        } else if self.start.is_plain()
            && !self.freeze
            && !self.offers_to_continue
            && !game_ui.saves().is_empty()
        {
            game_ui.notify("UI_HAS_SAVES", "");
        }
        Ok(game_ui)
    }

    #[cfg(not(feature = "game"))]
    pub fn run(self) -> anyhow::Result<ExitStatus> {
        anyhow::bail!(
            "this build has no window: `flagstone render -o frame.png` draws a frame without one"
        )
    }
}
