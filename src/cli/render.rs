//! `flagstone render`

use super::destination::{self, FileType};
use super::{ExitStatus, output, pack_args::PackArgs, start_args::StartArgs};
use crate::authoring::files;
use crate::engine::formats::audio;
use crate::engine::keyword::Keyword;
use crate::engine::limits;
use crate::engine::render::{
    Hud, MOST_SCALE, PagedText, Scene, Screen, View, Whereabouts, blank_screen,
};
use crate::engine::rules::{Presence, Situation};
use crate::engine::sound::{Mixer, SAMPLE_RATE};
use crate::engine::world::Boon;
use serde_json::{Value, json};
use std::path::PathBuf;

/// Write the screen to a PNG, with no display
#[derive(clap::Args)]
#[command(after_help = "Example:\n  flagstone render --at 0,4,7,north --scale 4 -o hall.png")]
pub struct Args {
    #[command(flatten)]
    packs: PackArgs,
    #[command(flatten)]
    start: StartArgs,
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    /// Draw at N times 320x200, from 1 to 16
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=MOST_SCALE as i64))]
    scale: u8,
    /// Let this many ticks of 1/60 s pass first
    #[arg(long, value_name = "N", default_value_t = 0)]
    #[arg(value_parser = clap::value_parser!(u32).range(0..=i64::from(limits::TICKS)))]
    tick: u32,
    /// Start an action, such as "turn left", before those ticks pass
    #[arg(long, value_name = "ACTION")]
    during: Option<crate::engine::rules::Action>,
    /// Turn to this page of a scroll, the ending, speech or a long message
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    page: u32,
    /// Also write what the replay and those ticks sound like
    #[arg(long, value_name = "OUT.wav")]
    sound: Option<PathBuf>,
    /// Print the objects in view as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<ExitStatus> {
        let inputs = [self.packs.inputs(), self.start.inputs()].concat();
        destination::check(&self.output, FileType::Png, &inputs)?;
        if let Some(path) = &self.sound {
            destination::check(path, FileType::Wav, &inputs)?;
            anyhow::ensure!(
                files::full_path(path) != files::full_path(&self.output),
                "the picture and the sound need a name each"
            );
        }
        let pack = self.start.staged(self.packs.load()?);
        let (mut first_tick, mut cues) = (0, Vec::new());
        let (mut game, played) = self.start.game_after(&pack, |game| {
            first_tick = game.tick();
            cues.extend(self.sound.iter().flat_map(|_| game.take_cues()));
        })?;
        played.as_ref().err().into_iter().for_each(output::diagnostic);
        self.during.inspect(|&action| game.act(action));
        game.wait(self.tick.into());
        let is_too_long =
            self.sound.is_some() && game.tick() - first_tick > limits::RECORDING_TICKS;
        anyhow::ensure!(
            !is_too_long,
            "the sound would be longer than the limit of {} minutes",
            limits::RECORDING_TICKS / 3600
        );
        cues.extend(self.sound.iter().flat_map(|_| game.take_cues()));
        let (scene, scale) = (Scene::of_game(&game, &pack.art, 0.0), self.scale.into());
        let hud = Hud { text_page: self.page as usize - 1, ..Hud::default() };
        let pages = PagedText::of(&game, &hud.bindings, pack.art.font())
            .map_or(1, |text| text.page_count());
        anyhow::ensure!(
            hud.text_page < pages,
            "there is no page {}: the last is page {pages}",
            self.page
        );
        let mut image = blank_screen(scale);
        Screen::new(&scene, &game, &hud, scale).draw(&mut image);
        files::write_png(&self.output, &image, Some(game.party().pose))?;
        if let Some(path) = &self.sound {
            let samples = Mixer::new(pack.sounds.clone()).record(&cues, first_tick..game.tick());
            files::write(path, &audio::encode_stereo(&samples, SAMPLE_RATE)?)?;
        }
        if self.json {
            output::json(&json!({
                "objects": floor_objects(&scene),
                "creatures": figures(game.now(), "creature"),
                "props": figures(game.now(), "prop"),
                "pose": game.party().pose,
                "tick": game.tick(),
                "message": game.message().map(|text| Hud::default().bindings.fill_in(text)),
                "hand": game.party().hand,
                "inventory": game.party().slots.iter().flatten().collect::<Vec<_>>(),
                "ending": game.ending(),
                "pages": pages,
                "effects": Vec::from_iter(Boon::ALL.iter().filter(|&&boon| game.now().has_boon(boon))),
            }))?;
        }
        Ok(if played.is_ok() { ExitStatus::Success } else { ExitStatus::Found })
    }
}

/// The props or the creatures, by their element, that are on the party's level.
fn figures(now: Situation<'_>, tag: &str) -> Vec<Value> {
    let all =
        now.crowd(now.state.party().pose.level).all().iter().map(|it| (it, now.device(it.id)));
    let here = all
        .filter(|(figure, device)| figure.presence == Presence::Here && device.kind.tag() == tag);
    let described = here.map(|(figure, device)| {
        let mut value = match device.kind.creature() {
            Some(creature) => json!({"creature": creature.id, "facing": figure.facing, "asleep": !figure.is_awake}),
            None => json!({"image": device.image(), "on": now.is_on(figure.id)}),
        };
        let (cell, corner) = (figure.stand.cell, figure.stand.corner);
        for (key, more) in [("x", json!(cell.x)), ("y", json!(cell.y)), ("corner", json!(corner)), ("items", json!(device.state.items))] {
            value[key] = more;
        }
        value
    });
    described.collect()
}

/// In draw order, without those that walls hide wholly.
fn floor_objects(scene: &Scene<'_>) -> Vec<Value> {
    let view = View::new(scene, 1);
    let marks = view.draw_marked(&mut blank_screen(1));
    let objects = marks.painted().filter_map(|mark| view.objects().get(mark.object?));
    let described = objects.filter_map(|object| {
        let Whereabouts::Floor(spot) = object.whereabouts else { return None };
        Some(json!({
            "item": object.item?.id,
            "x": spot.cell.x,
            "y": spot.cell.y,
            "corner": spot.corner,
            "index": object.index,
            "left": object.area.left,
            "top": object.area.top,
            "width": object.area.width,
            "height": object.area.height,
            "shadow": object.shadow,
        }))
    });
    described.collect()
}
