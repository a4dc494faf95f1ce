//! The editor as a user drives it, with no display.

mod building;
mod files;
mod solving;

use super::dialogs::Dialog;
use super::{Editor, Opening, apply_theme};
use crate::engine::world::Dungeon;
use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// A hall of 3×2 cells, with what an editor must not lose.
const HALL: &str = r#"<?xml version="1.0" encoding="utf-8"?>
<dungeon version="1">
  <start level="0" x="1" y="2" facing="north"/>
  <level name="Hall">
    <grid>
      <row>######</row>
      <row>#...##</row>
      <row>#...##</row>
      <row>######</row>
    </grid>
    <!-- The reward -->
    <stack x="2" y="1" corner="nw">
      <item ref="ITEM137"/>
    </stack>
    <monster x="3" y="2"/>
  </level>
</dungeon>
"#;

/// A pack's folder, and the user's own.
struct Disk(TempDir);

impl Disk {
    fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(dungeon: &str) -> Self {
        let disk = Self::empty();
        disk.write("dungeon.xml", dungeon);
        disk
    }

    fn pack(&self) -> PathBuf {
        self.0.path().join("pack")
    }

    fn write(&self, name: &str, text: &str) {
        crate::authoring::files::write(&self.pack().join(name), text.as_bytes()).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.pack().join(name)).unwrap()
    }

    fn edit(&self) -> User {
        self.edit_folder(Some(&self.pack()))
    }

    fn edit_folder(&self, folder: Option<&Path>) -> User {
        let opening = Opening { folder: folder.map(Into::into), ..Opening::default() };
        let editor = Editor::open(opening, &self.0.path().join("unsaved")).unwrap();
        let builder = Harness::builder().with_size([1400.0, 1000.0]);
        let mut user =
            User(builder.build_ui_state(|ui, editor: &mut Editor| editor.show(ui), editor));
        apply_theme(&user.0.ctx);
        user.settle();
        user
    }
}

struct User(Harness<'static, Editor>);

impl User {
    fn editor(&mut self) -> &mut Editor {
        self.0.state_mut()
    }

    fn dungeon(&self) -> Dungeon {
        Dungeon::clone(self.0.state().document.dungeon())
    }

    /// Draws frames until the other threads have done their work.
    fn settle(&mut self) -> &mut Self {
        self.0.run_steps(3);
        while self.editor().problems.checking.is_running()
            || self.editor().saving.is_some()
            || self.editor().look.is_some()
            || matches!(self.editor().dialog, Some(Dialog::Opening(_)))
            || self.editor().solving.job.is_running()
            || self.editor().starting.is_running()
            || self.editor().library.reloading.is_running()
            || self.editor().side_file.writing.is_running()
        {
            self.0.step();
        }
        self
    }

    #[track_caller]
    fn click(&mut self, label: &str) -> &mut Self {
        self.0.get_all_by_label(label).next().unwrap().click();
        self.settle()
    }

    fn sees(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }

    fn key(&mut self, key: Key) -> &mut Self {
        self.0.key_press(key);
        self.settle()
    }

    fn command(&mut self, key: Key) -> &mut Self {
        self.0.key_press_modifiers(Modifiers::COMMAND, key);
        self.settle()
    }

    /// A letter at a time, each with its key, as a keyboard sends them.
    fn types(&mut self, text: &str) -> &mut Self {
        for letter in text.chars().map(String::from) {
            Key::from_name(&letter).into_iter().for_each(|key| self.0.key_press(key));
            self.0.event(Event::Text(letter));
        }
        self.settle()
    }

    fn on_screen(&self, point: [f64; 2]) -> Pos2 {
        self.0.state().map.viewport.on_screen(point)
    }

    fn button(&mut self, point: [f64; 2], pressed: bool) -> &mut Self {
        let (pos, button) = (self.on_screen(point), PointerButton::Primary);
        self.0.hover_at(pos);
        self.0.event(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
        self.settle()
    }

    /// Points of the map are in cells.
    fn drag(&mut self, from: [f64; 2], to: [f64; 2]) -> &mut Self {
        self.button(from, true).button(to, false)
    }

    fn click_map(&mut self, point: [f64; 2]) -> &mut Self {
        self.drag(point, point)
    }
}
