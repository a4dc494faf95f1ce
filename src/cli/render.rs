//! `flagstone render`

use super::destination::{self, FileType};
use super::filming::Filming;
use super::start_args::{GameStart, StartArgs};
use super::{ExitStatus, output, pack_args::PackArgs};
use crate::authoring::files;
use crate::engine::formats::{audio, clip::ClipFormat};
use crate::engine::keyword::Keyword;
use crate::engine::limits;
use crate::engine::render::ScreenShape;
use crate::engine::render::{Hud, MOST_SCALE, PagedText, Scene, View, Whereabouts, blank_screen};
use crate::engine::rules::{Presence, Situation};
use crate::engine::sound::{Mixer, SAMPLE_RATE};
use crate::engine::world::Boon;
use serde_json::{Value, json};
use std::path::PathBuf;

/// Write the screen to a PNG, with no display
#[derive(clap::Args)]
#[command(after_help = "Example:\n  flagstone render --at 0,4,7,north --scale 4 -o hall.png\n  \
                        flagstone render --during forward --tick 30 --animate -o step.gif")]
pub struct Args {
    #[command(flatten)]
    packs: PackArgs,
    #[command(flatten)]
    start: StartArgs,
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    /// Write the replay and the ticks after it as a clip: a GIF, or an animated PNG
    #[arg(long)]
    animate: bool,
    /// The ticks from one frame of the clip to the next
    #[arg(long, value_name = "N", default_value_t = 2, requires = "animate")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=600))]
    every: u16,
    /// Draw at N times 320x200, from 1 to 16 [default: 1, or the screenshot's]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=MOST_SCALE as i64))]
    scale: Option<u8>,
    /// Draw the full view at a size, in place of the classic screen
    #[arg(long, value_name = "WIDTHxHEIGHT", value_parser = ScreenShape::parse_size, conflicts_with = "scale")]
    full: Option<[usize; 2]>,
    /// Let this many ticks of 1/60 s pass first
    #[arg(long, value_name = "N", default_value_t = 0)]
    #[arg(value_parser = clap::value_parser!(u32).range(0..=i64::from(limits::TICKS)))]
    tick: u32,
    /// Start an action, such as "turn left", before those ticks pass
    #[arg(long, value_name = "ACTION")]
    during: Option<crate::engine::rules::Action>,
    /// Turn to this page of a scroll, the ending, speech or a long message [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    page: Option<u32>,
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
        let is_gif = self.animate && destination::extension_of(&self.output) == "gif";
        let file_type = if is_gif { FileType::Gif } else { FileType::Png };
        destination::check(&self.output, file_type, &inputs)?;
        if let Some(path) = &self.sound {
            destination::check(path, FileType::Wav, &inputs)?;
            anyhow::ensure!(
                files::full_path(path) != files::full_path(&self.output),
                "the picture and the sound need a name each"
            );
        }
        let mut pack = self.start.staged(self.packs.load()?);
        let mut opening = self.start.opening(&pack, false)?;
        let mut showing = opening.showing.clone().unwrap_or_default();
        if let (Some(code), None) = (&showing.language, &self.packs.language) {
            pack.registry = pack.registry.in_language(Some(code)).into();
            opening = self.start.opening(&pack, false)?;
        }
        if showing.is_covered {
            output::note("warning: the screenshot has a map or a menu open, which is not drawn");
        }
        let (first_game, first_tick) = (opening.game.clone(), opening.game.tick());
        let mut cues = Vec::from_iter(self.sound.iter().flat_map(|_| opening.game.take_cues()));
        let has_held = opening.play();
        let GameStart { mut game, script, .. } = opening;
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
        let classic = self.scale.map(|scale| ScreenShape::Classic(scale.into()));
        if let Some(shape) = classic.or(self.full.map(ScreenShape::Full)) {
            showing = showing.in_shape(shape);
        }
        showing.hud.text_page = self.page.map_or(showing.hud.text_page, |it| it as usize - 1);
        let pages = PagedText::of(&game, &showing.hud.bindings, pack.art.font())
            .map_or(1, |text| text.page_count());
        if let Some(page) = self.page.filter(|&page| page as usize > pages) {
            anyhow::bail!("there is no page {page}: the last is page {pages}");
        }
        if self.animate {
            let format = if is_gif { ClipFormat::Gif } else { ClipFormat::Png };
            let filming = Filming { art: &pack.art, showing: &showing, format, every: self.every };
            let clip = filming.film(first_game, game.tick(), |game, watch| {
                // A failed `expect` has been told already.
                let _ = script.map(|script| script.watch(game, watch));
                self.during.inspect(|&action| game.act(action));
                game.watch(self.tick, watch);
            })?;
            files::write(&self.output, &clip)?;
        } else {
            let image = showing.draw(&game, &pack.art);
            files::write_png(&self.output, &image, Some(game.party().pose))?;
        }
        if let Some(path) = &self.sound {
            let samples = Mixer::new(pack.sounds.clone()).record(&cues, first_tick..game.tick());
            files::write(path, &audio::encode_stereo(&samples, SAMPLE_RATE)?)?;
        }
        if self.json {
            output::json(&json!({
                "objects": floor_objects(&Scene::of_game(&game, &pack.art, 0.0)),
                "creatures": figures(game.now(), "creature"),
                "props": figures(game.now(), "prop"),
                "pose": game.party().pose,
                "tick": game.tick(),
                "message": game.message().map(|text| Hud::default().bindings.fill_in(text)),
                "hand": game.party().hand,
                "inventory": game.party().slots.iter().flatten().collect::<Vec<_>>(),
                "slots": Vec::from_iter(game.party().slots.iter().map(|it| Some(&it.as_ref()?.id))),
                "ending": game.ending(),
                "outcome": game.outcome(),
                "pages": pages,
                "effects": Vec::from_iter(Boon::ALL.iter().filter(|&&boon| game.now().has_boon(boon))),
            }))?;
        }
        Ok(if has_held { ExitStatus::Success } else { ExitStatus::Found })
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
