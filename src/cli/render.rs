//! `flagstone render`

use super::destination::{self, FileType};
use super::{ExitStatus, output, pack_args::PackArgs, start_args::StartArgs};
use crate::authoring::files;
use crate::engine::keyword::Keyword;
use crate::engine::limits;
use crate::engine::render::{
    Hud, MOST_SCALE, PagedText, Scene, Screen, View, Whereabouts, blank_screen,
};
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
    /// Turn to this page of a scroll, the ending or a long message
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    page: u32,
    /// Print the objects in view as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<ExitStatus> {
        let inputs = [self.packs.inputs(), self.start.inputs()].concat();
        destination::check(&self.output, FileType::Png, &inputs)?;
        let pack = self.start.staged(self.packs.load()?);
        let mut game = self.start.game(&pack, false)?;
        self.during.inspect(|&action| game.act(action));
        game.wait(self.tick.into());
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
        if self.json {
            output::json(&json!({
                "objects": floor_objects(&scene),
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
        Ok(ExitStatus::Success)
    }
}

/// In draw order, without those that walls hide wholly.
fn floor_objects(scene: &Scene<'_>) -> Vec<Value> {
    let view = View::new(scene, 1);
    let marks = view.draw_marked(&mut blank_screen(1));
    let objects = marks.painted().filter_map(|mark| view.objects().get(mark.object?));
    let described = objects.filter_map(|object| {
        let Whereabouts::Floor(spot) = object.whereabouts else { return None };
        Some(json!({
            "item": object.item.id,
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
