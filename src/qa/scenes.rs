//! `scenes.toml`: the named frames whose pictures are kept.

use super::clip::ClipSheet;
use crate::authoring::files;
use crate::engine::game::{Game, Script};
use crate::engine::grid::Pose;
use crate::engine::keyword::did_you_mean;
use crate::engine::limits;
use crate::engine::pack::Pack;
use crate::engine::pixels::Rect;
use crate::engine::render::{HudLayout, MOST_SCALE, SCREEN, ScreenShape, VIEWPORT};
use crate::engine::rules::Action;
use crate::qa::parse_area;
use anyhow::{Context, Result, anyhow, bail, ensure};
use rustc_hash::FxHashSet;
use serde::Deserialize;
use std::path::{Path, PathBuf};
use xxhash_rust::xxh3::xxh3_64;

const LONGEST_NAME: usize = 80;

pub struct SceneDefinition {
    pub name: String,
    pub shape: ScreenShape,
    /// In the pixels of its picture.
    pub mask: Vec<Rect>,
    /// A hash of all in its definition that bears on its picture.
    pub recipe: u64,
    pub clip: Option<ClipSheet>,
    /// None for the dungeon's start.
    pub at: Option<Pose>,
    scripts: Vec<Script>,
    during: Option<Action>,
    tick: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScenesFile {
    #[serde(default)]
    scene: Vec<SceneTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SceneTable {
    name: String,
    #[serde(alias = "pose")]
    at: Option<Pose>,
    replay: Option<PathBuf>,
    actions: Option<String>,
    during: Option<String>,
    #[serde(default)]
    tick: u32,
    until: Option<u32>,
    every: Option<u32>,
    scale: Option<usize>,
    full: Option<String>,
    #[serde(default)]
    mask: Vec<String>,
}

/// `folder` is where its replay files are looked for.
pub fn parse(text: &str, folder: &Path) -> Result<Vec<SceneDefinition>> {
    let file: ScenesFile = toml_edit::de::from_str(text)?;
    let mut names = FxHashSet::default();
    let scenes = file.scene.into_iter().map(|definition| {
        let name = definition.name.clone();
        // Each name becomes a file's, and some file systems do not tell cases apart.
        ensure!(names.insert(name.to_lowercase()), "two scenes are named {name:?}");
        SceneDefinition::new(definition, folder).with_context(|| format!("in the scene {name:?}"))
    });
    scenes.collect()
}

impl SceneDefinition {
    fn new(definition: SceneTable, folder: &Path) -> Result<Self> {
        let SceneTable { name, at, replay, actions, during, tick, until, every, scale, full, mask } =
            definition;
        ensure!(scale.is_none() || full.is_none(), "a full view has a size, and so no `scale`");
        let full =
            full.map(|it| ScreenShape::parse_size(&it)).transpose().map_err(|why| anyhow!(why))?;
        let scale = scale.unwrap_or(1);
        let shape = full.map_or(ScreenShape::Classic(scale), ScreenShape::Full);
        check_name(&name)?;
        ensure!((1..=MOST_SCALE).contains(&scale), "the scale must be from 1 to {MOST_SCALE}");
        ensure!(tick <= limits::TICKS, "the tick is over the limit of {}", limits::TICKS);
        ensure!(until.is_some() || every.is_none(), "`every` needs `until`, the clip's last tick");
        let clip = until
            .map(|until| ClipSheet::new(tick..=until, every.unwrap_or(2), shape))
            .transpose()?;
        let mut sources = Vec::new();
        if let Some(path) = replay.map(|path| folder.join(path)) {
            let name = path.display().to_string();
            let bytes = files::read(&path, limits::XML_BYTES);
            sources.push((name.clone(), bytes.with_context(|| format!("cannot read {name}"))?));
        }
        sources.extend(actions.map(|text| (format!("the actions of {name:?}"), text.into())));
        let scripts = sources.iter().map(|(name, bytes)| Script::read(name, bytes));
        let scripts = scripts.collect::<Result<Vec<_>, _>>()?;

        let pose = at.map(String::from).unwrap_or_default();
        let mut recipe =
            format!("{pose};{};{tick};{scale};", during.as_deref().unwrap_or("")).into_bytes();
        recipe.extend(sources.iter().flat_map(|(_, bytes)| bytes).filter(|&&byte| byte != b'\r'));
        recipe
            .extend(clip.iter().flat_map(|it| format!(";{};{}", it.frames, it.every).into_bytes()));
        recipe.extend(full.iter().flat_map(|_| format!(";{shape}").into_bytes()));
        let areas =
            mask.iter().map(|text| masked_areas(text, shape)).collect::<Result<Vec<_>>>()?;
        let tiles = clip.map_or(vec![SCREEN], |clip| clip.tiles().collect());
        let mask = areas
            .iter()
            .flatten()
            .flat_map(|area| tiles.iter().map(move |tile| area.moved(tile.left, tile.top)));
        Ok(Self {
            name,
            shape,
            clip,
            mask: mask.collect(),
            recipe: xxh3_64(&recipe),
            at: at.or(scripts.first().and_then(|script| script.start)),
            scripts,
            during: during.map(|text| text.parse()).transpose().map_err(|why| anyhow!("{why}"))?,
            tick,
        })
    }

    pub fn has_expectations(&self) -> bool {
        self.scripts.iter().any(Script::has_expectations)
    }

    /// The game at the moment of the first frame, or why there is none.
    pub fn play(&self, pack: &Pack) -> Result<Game, String> {
        let pose = self.at.unwrap_or(pack.dungeon.start);
        let mut game =
            pack.game_at(pose).map_err(|why| format!("the party cannot stand at {pose}: {why}"))?;
        self.scripts
            .iter()
            .try_for_each(|script| script.run(&mut game))
            .map_err(|it| it.brief())?;
        self.during.inspect(|&action| game.act(action));
        game.wait(self.tick.into());
        Ok(game)
    }
}

fn check_name(name: &str) -> Result<()> {
    ensure!(
        (1..=LONGEST_NAME).contains(&name.len())
            && name.trim() == name
            && !name.contains(char::is_control),
        "a name must be one line of 1 to {LONGEST_NAME} bytes, with no space at either end"
    );
    ensure!(name.parse::<Pose>().is_err(), "a pose is the name of a frame of the sweep");
    Ok(())
}

fn named_areas(shape: ScreenShape) -> [(&'static str, Vec<Rect>); 6] {
    let (layout, all) = (HudLayout::of(shape), shape.bounds());
    let (top, side, bottom) = match shape {
        ScreenShape::Classic(_) => (
            Rect { height: VIEWPORT.top, ..all },
            Rect { left: VIEWPORT.right(), width: all.width - VIEWPORT.right(), ..VIEWPORT },
            Rect { top: VIEWPORT.bottom(), height: all.height - VIEWPORT.bottom(), ..all },
        ),
        ScreenShape::Full(_) => (
            Rect { height: layout.message.bottom() + 1 - all.top, ..all },
            layout.ground_view.grown(1),
            layout.belongings,
        ),
    };
    [
        ("viewport", vec![layout.view.grown(i32::from(layout.view == all))]),
        ("hud", vec![top, side, bottom]),
        ("ground-view", vec![layout.ground_view]),
        ("compass", vec![layout.compass]),
        ("messages", vec![Rect { width: layout.compass.left - all.left, ..top }]),
        ("inventory", vec![bottom]),
    ]
}

/// In pixels. Numbers are of the 320×200 screen, or the pixels themselves of a full view.
fn masked_areas(text: &str, shape: ScreenShape) -> Result<Vec<Rect>> {
    let (named, [width, height]) = (named_areas(shape), shape.size().map(|side| side as i32));
    let picture = Rect::new(0, 0, width, height);
    if let Some((_, areas)) = named.iter().find(|(name, _)| *name == text) {
        return Ok(areas.iter().map(|&area| shape.pixels_of(area).intersection(picture)).collect());
    }
    let names = named.map(|(name, _)| name);
    match (parse_area(text), shape) {
        (Ok(area), ScreenShape::Full(_)) => Ok(vec![area.intersection(picture)]),
        (Ok(area), _) => Ok(vec![shape.pixels_of(area.intersection(SCREEN))]),
        (Err(_), _) => bail!(
            "the mask '{text}' is neither LEFT,TOP,WIDTH,HEIGHT nor one of {}{}",
            names.join(", "),
            did_you_mean(text, names)
        ),
    }
}
