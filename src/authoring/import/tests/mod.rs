pub mod builder;
mod damaged;
mod life;
mod samples;
mod sensors;
mod squares;
mod variants;

use super::{Imported, import};
use crate::engine::diagnostic::Severity;
use crate::engine::game::Game;
use crate::engine::pack::Pack;
use crate::engine::render::ScreenShape;
use crate::engine::render::{Hud, Scene, Screen, VIEWPORT, blank_screen};
use crate::engine::world::Item;
use builder::File;
use std::sync::LazyLock;

/// With the creatures that every import declares.
static BUILT_IN: LazyLock<Pack> = LazyLock::new(|| {
    let mut files =
        import(&File::new([0, 0, 0], [builder::Map::new(0, &["."])]).bytes()).unwrap().files;
    files.retain(|(name, _)| name != "dungeon.xml");
    crate::authoring::loading::load_files("", files).into_pack().unwrap()
});

/// Asserts that the dungeon survives being written, and has no errors.
#[track_caller]
fn assert_makes_a_pack(imported: &Imported) {
    use crate::engine::diagnostic::{Report, Source};
    use crate::engine::formats::{dungeon, xml::XmlDocument};
    let (source, mut report) =
        (Source::new("written", dungeon::write(&imported.dungeon)), Report::default());
    let read = dungeon::read(XmlDocument::parse(&source, "dungeon").unwrap().root(), &mut report);
    assert_eq!(report.diagnostics(), []);
    assert!(read.as_ref() == Some(&imported.dungeon), "it reads back differently");
    let faults = crate::authoring::check::dungeon::faults_of(&Pack {
        dungeon: imported.dungeon.clone().into(),
        ..BUILT_IN.clone()
    });
    assert_eq!(faults.iter().find(|fault| fault.severity == Severity::Error), None);
}

#[track_caller]
fn checked(bytes: &[u8]) -> Imported {
    import(bytes).inspect(assert_makes_a_pack).unwrap()
}

#[track_caller]
fn start(bytes: &[u8]) -> Game {
    let dungeon = checked(bytes).dungeon;
    let pose = dungeon.start;
    Game::new(BUILT_IN.registry.clone(), dungeon, pose)
}

#[track_caller]
fn game(file: &File) -> Game {
    start(&file.bytes())
}

fn names<'a>(items: impl IntoIterator<Item = &'a Item>) -> Vec<&'static str> {
    let name = |item: &Item| BUILT_IN.registry.texts[&*item.id].as_str();
    items.into_iter().map(name).collect()
}

fn pose(game: &Game) -> String {
    game.party().pose.to_string()
}

/// Whether the viewport has the many colours of lit masonry, which a blank one has not.
fn has_a_view(game: &Game) -> bool {
    let (scene, mut image) = (Scene::of_game(game, &BUILT_IN.art, 0.0), blank_screen(1));
    Screen::new(&scene, game, &Hud::default(), ScreenShape::Classic(1)).draw(&mut image);
    let colours: rustc_hash::FxHashSet<_> =
        image.cropped(VIEWPORT).pixels().iter().copied().collect();
    colours.len() >= 8
}

#[test]
fn a_black_frame_is_not_taken_for_a_view() {
    let lit_by = |percent| {
        let mut dungeon = checked(
            &File::new([0, 0, builder::SOUTH], [builder::Map::new(0, &[".", "."])]).bytes(),
        )
        .dungeon;
        dungeon.levels[0].light = percent;
        let start = dungeon.start;
        has_a_view(&Game::new(BUILT_IN.registry.clone(), dungeon, start))
    };
    assert_eq!([lit_by(100), lit_by(0)], [true, false]);
}
