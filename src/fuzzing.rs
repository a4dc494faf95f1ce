//! What the targets in `fuzz/` do with their bytes. Loading the built-in pack takes far longer than
//! reading a small file, so that is done once, or a small pack stands in for it.

use crate::authoring::{check, import, loading};
use crate::engine::diagnostic::{Report, Severity, Source};
use crate::engine::formats::{audio, dungeon, screenshot, xml};
use crate::engine::game_ui::{Options, Settings};
use crate::engine::moment::Moment;
use crate::engine::pack::{Layer, Layers, Pack, archive, built_in_files};
use crate::engine::world::Dungeon;
use crate::{Frame, Viewer};
use std::borrow::Cow;
use std::sync::LazyLock;

const SMALL_BASE: [(&str, &str); 3] = [
    (
        "items.xml",
        "<items><item name='ITEM003'><name>Torch</name><category>Misc</category><floor_image>relic.png</floor_image></item></items>",
    ),
    ("texts.xml", "<texts/>"),
    (
        "dungeon.xml",
        "<dungeon><start x='0' y='0'/><level><grid><row>.</row></grid><stack x='0' y='0' corner='nw'><item ref='ITEM003'/></stack></level></dungeon>",
    ),
];

/// Plays a little. Whatever state that leaves must save, and open again.
fn play(pack: &Pack, mut viewer: Viewer) -> Viewer {
    viewer.replay(b"take; use; forward; look; throw; turn right; apply; forward").unwrap();
    Viewer::from_save(pack, &viewer.save().unwrap()).unwrap()
}

pub fn visit(pack: &Pack, viewer: Viewer) {
    play(pack, viewer).draw(&mut Frame::new(1).unwrap());
}

/// None if it has an error.
fn with_dungeon(base: &Pack, source: &Source) -> Option<Pack> {
    let (document, mut report) =
        (xml::XmlDocument::parse(source, "dungeon").ok()?, Report::default());
    let dungeon: Dungeon =
        dungeon::read(document.root(), &mut report).filter(|_| !report.has_errors())?;
    let pack = Pack { dungeon: dungeon.into(), ..base.clone() };
    check::dungeon::faults_of(&pack)
        .iter()
        .all(|fault| fault.severity != Severity::Error)
        .then_some(pack)
}

/// Any XML file of a pack, by its root element.
pub fn pack_file(bytes: &[u8]) {
    type Files = Vec<(String, Cow<'static, [u8]>)>;
    static BASE: LazyLock<Files> = LazyLock::new(|| {
        let files = built_in_files();
        let (_, picture) = files.iter().find(|(path, _)| path.contains("items_floor")).unwrap();
        let pictures = ["wall_sets/stone/wall", "items_floor/relic", "creatures/imp/front"]
            .map(|name| (format!("gfx/3DView/{name}.png"), Cow::from(&*picture.clone().leak())));
        SMALL_BASE
            .iter()
            .map(|(name, text)| (name.to_string(), text.as_bytes().into()))
            .chain(pictures)
            .collect()
    });
    let has = |tag: &&str| {
        bytes.windows(tag.len() + 1).any(|it| it[0] == b'<' && it[1..] == *tag.as_bytes())
    };
    let pack = match ["items", "creatures", "texts", "pack"].into_iter().find(has) {
        Some(root) => {
            let file = Layer::in_memory("mod", vec![(format!("{root}.xml"), bytes.into())]);
            let layers = Layers::over(Layer::new("base", BASE.clone()), [file]);
            let loaded = loading::checked(&layers, None, Report::default()).into_pack();
            return loaded.iter().for_each(|it| _ = play(it, Viewer::new(it, it.start()).unwrap()));
        }
        None => xml::decode("dungeon.xml", bytes)
            .ok()
            .and_then(|it| with_dungeon(&Pack::built_in(), &it)),
    };
    pack.inspect(|pack| visit(pack, Viewer::new(pack, pack.start()).unwrap()));
}

/// One map of one open square.
pub fn smallest_dungeon_dat() -> Vec<u8> {
    let mut file = vec![0; 44 + 16 + 2];
    (file[2], file[4]) = (1, 1);
    file.push(0x20);
    file
}

pub fn dungeon_dat(bytes: &[u8]) {
    static BASE: LazyLock<Pack> = LazyLock::new(|| Pack::import(&smallest_dungeon_dat()).unwrap());
    let Ok(imported) = import::import(bytes) else { return };
    let source = Source::new("dungeon.xml", dungeon::write(&imported.dungeon));
    let pack = with_dungeon(&BASE, &source).expect("an imported pack always passes `check`");
    play(&pack, Viewer::new(&pack, pack.start()).unwrap());
}

/// A ZIP, a sound or a screenshot: each reader refuses the others at once.
pub fn media(bytes: &[u8]) {
    let _ = archive::unpack(std::io::Cursor::new(bytes), |_| true);
    let _ = audio::decode(bytes.into());
    if screenshot::measure(bytes).is_ok_and(|[width, height]| width * height <= 1 << 16) {
        let _ = (screenshot::decode(bytes), Moment::in_png(bytes));
    }
}

/// settings.toml, scenes.toml or references.txt.
pub fn text_file(text: &str) {
    let (settings, _) = Settings::read(text);
    if let Ok(written) = Settings::rewritten(Some(text), &settings.options, &Options::default()) {
        assert_eq!(Settings::read(&written).0.options, Options::default());
    }
    crate::qa::read_and_drop(text);
}
