//! `flagstone qa`, on a small mod whose references are recorded and which is then edited.

mod approving;
mod asserting;
mod branches;
mod causes;
mod keeping;
mod losing;
mod moves;
mod pull_requests;
mod report;
mod stored;

use crate::support::{Ran, Scratch, project};
use image::{Rgba, RgbaImage};
use std::collections::BTreeMap;
use std::ops::Deref;

const TORCH: &str = "gfx/3DView/items_floor/torch.png";
const WALL: &str = "gfx/3DView/wall_sets/stone/wall.png";
/// Two rooms of 9 cells, and a corridor of 3 with a door: 84 poses.
const DUNGEON: &str = r#"<dungeon version="1">
  <start level="0" x="4" y="8" facing="north"/>
  <level name="The cellar">
    <grid>
      <row>#######</row>
      <row>###...#</row>
      <row>###...#</row>
      <row>###...#</row>
      <row>####.##</row>
      <row>####.##</row>
      <row>####.##</row>
      <row>###...#</row>
      <row>###...#</row>
      <row>###...#</row>
      <row>#######</row>
    </grid>
    <door x="4" y="5" state="closed"/>
    <inscription x="2" y="8" side="east">WELCOME</inscription>
    <alcove x="6" y="2" side="west"><item ref="ITEM001"/></alcove>
    <stack x="4" y="7" corner="nw"><item ref="ITEM003"/></stack>
    <stack x="4" y="7" corner="se"><item ref="ITEM011"/></stack>
    <stack x="4" y="2" corner="ne"><item ref="ITEM012"/><item ref="ITEM013"/></stack>
  </level>
</dungeon>"#;
const SCENES: &str = r#"
[[scene]]
name = "start"

[[scene]]
name = "far room"
at = "0,4,3,north"
"#;
const FRAMES: u64 = 84 + 2;
const SWORD: &str = r#"<stack x="4" y="7" corner="se"><item ref="ITEM011"/></stack>"#;

/// The mod is `m`, and its references are in `refs`.
struct Mod(Scratch);

impl Deref for Mod {
    type Target = Scratch;

    fn deref(&self) -> &Scratch {
        &self.0
    }
}

impl Mod {
    fn unrecorded() -> Self {
        let scratch = Scratch::new();
        scratch.write("m/dungeon.xml", DUNGEON).write("refs/scenes.toml", SCENES);
        Self(scratch)
    }

    fn recorded() -> Self {
        let it = Self::unrecorded();
        it.qa("record --all-poses").exits(0);
        it
    }

    fn qa(&self, line: &str) -> Ran {
        self.run(&format!("qa {line} m --refs refs"))
    }

    #[track_caller]
    fn edit(&self, file: &str, from: &str, to: &str) -> &Self {
        assert!(self.read(file).contains(from), "{file} has no {from}");
        self.write(file, self.read(file).replacen(from, to, 1));
        self
    }

    #[track_caller]
    fn edit_dungeon(&self, from: &str, to: &str) -> &Self {
        self.edit("m/dungeon.xml", from, to)
    }

    fn add(&self, things: &str) -> &Self {
        self.edit_dungeon("</level>", &format!("{things}</level>"))
    }

    /// Lays an edited copy of a built-in picture over it.
    fn repaint(&self, path: &str, edit: impl FnOnce(&mut RgbaImage)) -> &Self {
        let mut image = image::open(project("data").join(path)).unwrap().into_rgba8();
        edit(&mut image);
        self.write_png(&format!("m/{path}"), &image);
        self
    }

    fn change_a_pixel_of_the_torch(&self) -> &Self {
        self.repaint(TORCH, |image| {
            let mut opaque: Vec<_> = image.pixels_mut().filter(|pixel| pixel[3] == 255).collect();
            let middle = opaque.len() / 2;
            *opaque[middle] = Rgba([0, 255, 255, 255]);
        })
    }

    fn darken(&self, path: &str) -> &Self {
        let darker = |value: &mut u8| *value -= *value / 10;
        self.repaint(path, |it| it.pixels_mut().flat_map(|it| &mut it.0[..3]).for_each(darker))
    }

    /// The id of each cause by its description. Asserts that every failure has a cause.
    #[track_caller]
    fn causes(&self) -> BTreeMap<String, String> {
        let found = self.qa("test --json").exits(1).json();
        for failure in found["failures"].as_array().unwrap() {
            assert_ne!(failure["causes"], serde_json::json!([]), "{failure}");
        }
        let text = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
        let causes = found["causes"].as_array().unwrap().iter();
        causes.map(|cause| (text(&cause["description"]), text(&cause["id"]))).collect()
    }

    #[track_caller]
    fn is_blamed_on(&self, expected: &[&str]) {
        assert_eq!(self.causes().keys().collect::<Vec<_>>(), expected);
    }

    #[track_caller]
    fn approve_cause(&self, words: &str) -> Ran {
        let (_, id) = self.causes().into_iter().find(|(it, _)| it.contains(words)).expect(words);
        self.qa(&format!("approve --cause {id}")).exits(0)
    }

    /// Passed, changed, new and missing.
    fn counts(&self, options: &str) -> [u64; 4] {
        let found = self.qa(&format!("test --json {options}")).json();
        ["passed", "changed", "new", "missing"].map(|it| found[it].as_u64().unwrap())
    }

    fn reference_files(&self) -> BTreeMap<String, Vec<u8>> {
        let entries = walkdir::WalkDir::new(self.path("refs")).into_iter().map(Result::unwrap);
        let files = entries.filter(|entry| entry.file_type().is_file());
        let read = |it: walkdir::DirEntry| {
            (it.file_name().to_string_lossy().into(), std::fs::read(it.path()).unwrap())
        };
        files.map(read).collect()
    }

    /// Runs git in the scratch folder, with no settings of the user's.
    fn git(&self, line: &str) -> Ran {
        let mut git = std::process::Command::new("git");
        git.args(["-c", "user.name=Test", "-c", "user.email=test@example.com"]);
        git.env("HOME", self.path("home")).env("GIT_CONFIG_NOSYSTEM", "1");
        git.args(line.split_whitespace()).current_dir(self.path("")).output().unwrap().into()
    }

    /// Commits all that is there, and starts a repository on `main` if there is none.
    fn commit(&self) -> &Self {
        for line in ["init -q -b main", "add -A", "commit -q -m edit"] {
            self.git(line).exits(0);
        }
        self
    }

    fn snapshots(&self) -> Vec<String> {
        self.reference_files().into_keys().filter(|name| name.starts_with("snapshot-")).collect()
    }

    /// Gives a pose the hashes that a renderer with other walls would have recorded.
    fn pretend_the_walls_were_drawn_otherwise(&self, pose: &str) -> &Self {
        let index = self.read("refs/references.txt");
        let line = index.lines().find(|line| line.starts_with(pose)).unwrap();
        let hashes: Vec<_> = line.split(' ').collect();
        self.edit("refs/references.txt", &hashes[..3].join(" "), &format!("{pose} 123 456"))
    }
}
