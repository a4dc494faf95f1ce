//! What the page can ask of the game.

use super::browser_storage::{BrowserStorage, FileChanges, SETTINGS, save_folder};
use super::opening::pack_of;
use crate::authoring::bundling::PLAYER_MARK;
use crate::engine::controls::Control;
use crate::engine::digest::digest;
use crate::engine::game::Script;
use crate::engine::game_ui::{GameUi, GameUiSetup, Input, ScreenLayout, Settings};
use crate::engine::pack::Pack;
use crate::engine::pixels::Image;
use crate::engine::sound::Mixer;
use anyhow::{Context, Result, anyhow, bail};
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;

#[derive(Deserialize)]
pub struct TimedRequest {
    /// In milliseconds.
    now: u64,
    #[serde(flatten)]
    request: PageRequest,
}

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case")]
enum PageRequest {
    /// What the browser's storage has, or another tab has changed in it.
    Learn {
        files: FileChanges,
    },
    /// Plays the pack of some files, given by name and length.
    Open {
        files: Vec<(String, usize)>,
        at: Option<String>,
        language: Option<String>,
    },
    Import {
        name: String,
    },
    Input {
        input: Input,
    },
    /// Where the pointer is in the game's picture, from 0 to 1 each way.
    Point {
        at: [f64; 2],
    },
    /// A button of the page's own.
    Control {
        control: Control,
        is_down: bool,
    },
    /// What is printed on the keys, and on the page's buttons if they show.
    Labels {
        labels: BTreeMap<String, String>,
        buttons: Vec<(Control, String)>,
    },
    Frame {
        ticks: u64,
        sub_tick: f64,
        room: [i32; 2],
    },
    Sound {
        frames: usize,
    },
    FullScreen {
        is_on: bool,
    },
    Complain {
        words: String,
    },
    Store,
    Digest,
}

#[derive(Default)]
pub struct BrowserGame {
    storage: BrowserStorage,
    playing: Option<(GameUi, Mixer)>,
    /// The page reads these from memory.
    image: Image,
    layout: Option<ScreenLayout>,
    samples: Vec<i16>,
    screenshot: Vec<u8>,
}

fn span<T>(values: &[T]) -> Value {
    json!([values.as_ptr() as usize, size_of_val(values)])
}

impl BrowserGame {
    /// Every reply says which kept files have changed.
    pub fn answer(
        &mut self,
        TimedRequest { now, request }: TimedRequest,
        bytes: &[u8],
    ) -> Result<Value> {
        self.storage.kept.borrow_mut().now = now;
        let mut reply = match request {
            PageRequest::Learn { files } => {
                self.storage.kept.borrow_mut().learn(files);
                json!({"player": PLAYER_MARK})
            }
            PageRequest::Open { files, at, language } => {
                let mut rest = bytes;
                let files =
                    files.iter().map(|(name, length)| Some((&**name, rest.split_off(..*length)?)));
                self.open(
                    pack_of(&files.collect::<Option<Vec<_>>>().context("a file is cut short")?)?,
                    at,
                    language,
                )?
            }
            PageRequest::Import { name } => {
                self.import(&name, bytes).with_context(|| format!("cannot import {name}"))?
            }
            request => self.play(request, bytes)?,
        };
        let mut kept = self.storage.kept.borrow_mut();
        reply["changes"] = json!(std::mem::take(&mut kept.changes));
        if let Some(png) = kept.screenshot.take() {
            self.screenshot = png;
            reply["screenshot"] = span(&self.screenshot);
        }
        Ok(reply)
    }

    fn open(&mut self, pack: Pack, at: Option<String>, language: Option<String>) -> Result<Value> {
        let game_at = |at: &String| at.parse().and_then(|pose| pack.game_at(pose));
        let (game, fault) = match at.as_ref().map(game_at) {
            Some(Ok(game)) => (game, None),
            other => (
                pack.game_at(pack.dungeon.start).map_err(|it| anyhow!(it))?,
                other.and_then(Result::err),
            ),
        };
        self.playing.iter_mut().try_for_each(|(ui, _)| ui.store())?;
        let (mut settings, faults) =
            Settings::read(self.storage.kept.borrow().text(SETTINGS).unwrap_or_default());
        settings.options.language =
            settings.options.language.or(language.map(|it| it.to_lowercase()));
        let reply = json!({"title": pack.dungeon.name, "folder": save_folder(&pack)});
        let (mixer, setup) =
            (Mixer::new(pack.sounds.clone()), GameUiSetup { settings, ..Default::default() });
        let mut ui = GameUi::new(pack, game, Box::new(self.storage.clone()), setup);
        match fault.iter().chain(&faults).next() {
            Some(fault) => ui.notify("UI_FAILED", fault),
            None if at.is_none() => ui.offer_to_continue(),
            None => {}
        }
        self.playing = Some((ui, mixer));
        Ok(reply)
    }

    /// Keeps a save and loads it, or takes settings.
    fn import(&mut self, name: &str, bytes: &[u8]) -> Result<Value> {
        let (ui, _) = self.playing.as_mut().context("no game is open")?;
        let text = encoding_rs::UTF_8.decode(bytes).0.into_owned();
        if name.to_lowercase().ends_with(".toml") {
            let (settings, faults) = Settings::read(&text);
            if let Some(fault) = faults.first() {
                bail!("{fault}");
            }
            ui.bindings_mut().chosen = settings.keys;
            ui.change_options(|options| *options = settings.options);
            self.storage.kept.borrow_mut().write(SETTINGS, Some(text));
        } else {
            ui.pack.saved_game(text.as_bytes())?;
            ui.store()?;
            let path = self.storage.add_save(&ui.pack, text);
            ui.saves().iter().filter(|save| save.id == path).for_each(|save| ui.load(save));
        }
        Ok(json!({}))
    }

    fn play(&mut self, request: PageRequest, bytes: &[u8]) -> Result<Value> {
        let (ui, mixer) = self.playing.as_mut().context("no game is open")?;
        match request {
            PageRequest::Input { input } => {
                let is_bound = matches!(&input, Input::KeyDown(key) | Input::KeyRepeat(key)
                    if ui.bindings_mut().control(key).is_some());
                let was_typing = ui.is_typing();
                ui.input(input);
                return Ok(
                    json!({"is_bound": is_bound, "was_typing": was_typing, "full_screen": ui.settings.options.full_screen}),
                );
            }
            PageRequest::Point { at: [x, y] } => {
                let pointer = self.layout.map(|layout @ ScreenLayout { area, .. }| {
                    let pixel = |part: f64, side: i32| {
                        (part.clamp(-1.0, 2.0) * f64::from(side)).floor() as i32
                    };
                    layout.on_screen(
                        area.left + pixel(x, area.width),
                        area.top + pixel(y, area.height),
                    )
                });
                ui.input(Input::Pointer(pointer));
            }
            PageRequest::Control { control, is_down } => {
                let key = ui.bindings_mut().keys(control).first().map(|&key| key.to_owned());
                key.into_iter()
                    .map(if is_down { Input::KeyDown } else { Input::KeyUp })
                    .for_each(|it| ui.input(it));
                return Ok(json!({"full_screen": ui.settings.options.full_screen}));
            }
            PageRequest::Labels { mut labels, buttons } => {
                ui.has_own_arrows = !buttons.is_empty();
                let bindings = ui.bindings_mut();
                let on_key = |(control, label)| {
                    Some((bindings.keys(control).first()?.to_lowercase(), label))
                };
                labels.extend(buttons.into_iter().filter_map(on_key));
                bindings.labels = labels;
            }
            PageRequest::Frame { ticks, sub_tick, room } => {
                ui.advance(ticks);
                let layout = *self.layout.insert(ui.layout_in(room));
                ui.draw(&mut self.image, layout.shape, sub_tick);
                // There is no terminal, and the screen has shown them.
                ui.notes.clear();
                let party = ui.game.party();
                return Ok(json!({
                    "pixels": span(self.image.pixels()),
                    "size": layout.shape.size(),
                    "area": layout.area,
                    "next_change": ui.next_change(),
                    "pose": party.pose,
                    "hand": party.hand.as_ref().map(|item| &item.id),
                    "message": ui.game.message(),
                }));
            }
            PageRequest::Sound { frames } => {
                self.samples.resize(2 * frames, 0);
                ui.feed(mixer);
                mixer.fill(&mut self.samples);
                return Ok(json!({"samples": span(&self.samples)}));
            }
            PageRequest::FullScreen { is_on } if is_on != ui.settings.options.full_screen => {
                ui.change_options(|options| options.full_screen = is_on)
            }
            PageRequest::Complain { words } => ui.notify("UI_FAILED", &words),
            PageRequest::Store => ui.store()?,
            PageRequest::Digest => {
                return Ok(
                    json!({"digest": digest(&ui.pack, &Script::read("the replay", bytes)?)?}),
                );
            }
            _ => {}
        }
        Ok(json!({}))
    }
}
