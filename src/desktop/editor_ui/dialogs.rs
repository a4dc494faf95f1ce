//! The questions that stop everything else.

use super::folder_picker::FolderPicker;
use super::job::Job;
use super::opening::{Next, Purpose};
use super::storage::{DungeonFile, Recovered};
use super::{Editor, Opening, Request, theme};
use egui::{Align, Button, Context, Key, Layout, Modal, Ui};
use std::path::PathBuf;

pub enum Dialog {
    Unsaved(Next),
    SaveAs(FolderPicker, Next),
    Open(FolderPicker),
    Overwrite(PathBuf, Next),
    NotSaved(String, Next),
    Opening(Job<Editor>),
    NotOpened(String),
    Recover(Box<Recovered>),
    Unreadable(String),
}

impl Dialog {
    pub(super) fn save_as(next: Next) -> Self {
        Self::SaveAs(FolderPicker::new("my-dungeon"), next)
    }

    /// The title, the text and the buttons. The first button is the usual answer.
    fn wording(&self, own_folder: Option<&PathBuf>) -> (&str, String, &[&'static str]) {
        match self {
            Self::Unsaved(_) => (
                "Save your changes?",
                "The dungeon on the screen is not the one on the disk.".into(),
                &["Save changes", "Discard changes", CANCEL],
            ),
            Self::SaveAs(..) => (
                "Save into a pack",
                "A pack is a folder, new or not. The editor writes only dungeon.xml in it.".into(),
                &["Save here", CANCEL],
            ),
            Self::Open(_) => ("Open a pack", "Choose the pack's folder.".into(), &["Open", CANCEL]),
            Self::Overwrite(folder, _) if Some(folder) == own_folder => (
                "dungeon.xml has changed on disk",
                "If you overwrite it, it is kept beside yours as a .bak file. If you load it, \
                 Undo brings yours back."
                    .into(),
                &["Overwrite", "Load it instead", CANCEL],
            ),
            Self::Overwrite(folder, _) => (
                "That pack already has a dungeon",
                format!(
                    "If you overwrite {}, it is kept beside yours as a .bak file.",
                    DungeonFile::path_in(folder).display()
                ),
                &["Overwrite", CANCEL],
            ),
            Self::NotSaved(cause, _) => (
                "The dungeon was not saved",
                format!("{cause}\n\nYour work is still here."),
                &["Save elsewhere…", CANCEL],
            ),
            Self::Opening(_) => {
                ("Opening the pack…", "A large one takes a few seconds.".into(), &[CANCEL])
            }
            Self::NotOpened(cause) => ("The pack was not opened", cause.clone(), &[CANCEL]),
            Self::Recover(_) => (
                "Recover unsaved work?",
                "The editor stopped with changes to this dungeon that were never saved.".into(),
                &["Recover", "Discard them"],
            ),
            Self::Unreadable(cause) => (
                "dungeon.xml cannot be read",
                format!(
                    "{cause}\n\nMend it in a text editor, and it opens here as soon as you save \
                     it. If you start afresh, saving will ask first and keep a copy of it."
                ),
                &["Start afresh", "Quit"],
            ),
        }
    }
}

const CANCEL: &str = "Cancel";

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    /// The first button.
    Default,
    Other,
    Cancel,
}

impl Editor {
    pub(super) fn show_dialog(&mut self, context: &Context) {
        let Some(mut dialog) = self.dialog.take() else { return };
        let frame = egui::Frame::popup(&context.global_style()).inner_margin(16);
        let modal = Modal::new("dialog".into()).frame(frame);
        match modal.show(context, |ui| self.ask(ui, &mut dialog)).inner {
            Some(answer) => {
                self.answer(dialog, answer);
                context.request_repaint();
            }
            None => self.dialog = Some(dialog),
        }
    }

    fn ask(&self, ui: &mut Ui, dialog: &mut Dialog) -> Option<Answer> {
        ui.set_width(440.0);
        ui.spacing_mut().item_spacing.y = 10.0;
        let (title, text, buttons) = dialog.wording(self.file.folder.as_ref());
        let buttons = buttons.to_vec();
        ui.label(theme::heading(title).size(18.0));
        ui.label(text);
        let mut is_ready = true;
        let is_opening = matches!(dialog, Dialog::Open(_));
        if let Dialog::SaveAs(picker, _) | Dialog::Open(picker) = dialog {
            picker.show(ui);
            is_ready = picker.folder().is_some_and(|folder| !is_opening || folder.is_dir());
        }
        let is_pressed = |key| ui.input(|input| input.key_pressed(key));
        // Enter never overwrites anything, and a held one does not cancel what it has begun.
        let is_entered = is_pressed(Key::Enter)
            && is_ready
            && !matches!(dialog, Dialog::Overwrite(..) | Dialog::Opening(_));
        let mut answer = is_entered.then_some(Answer::Default);
        answer = answer
            .or((is_pressed(Key::Escape) && buttons.contains(&CANCEL)).then_some(Answer::Cancel));
        let row = egui::vec2(ui.available_width(), 26.0);
        ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
            for (index, &text) in buttons.iter().enumerate() {
                let button = Button::new(text).selected(index == 0).min_size([80.0, 26.0].into());
                if ui.add_enabled(is_ready || index > 0, button).clicked() {
                    answer = Some(match (index, text) {
                        (_, CANCEL) => Answer::Cancel,
                        (0, _) => Answer::Default,
                        _ => Answer::Other,
                    });
                }
            }
        });
        answer
    }

    fn answer(&mut self, dialog: Dialog, answer: Answer) {
        let is_default = answer == Answer::Default;
        match dialog {
            _ if answer == Answer::Cancel => {}
            Dialog::Unsaved(next) if is_default => self.save(next),
            Dialog::Unsaved(next) => self.proceed(next),
            Dialog::SaveAs(picker, next) => self.save_in(picker.folder().unwrap_or_default(), next),
            Dialog::Open(picker) => {
                self.leave(Next::Open(Opening { folder: picker.folder(), ..Opening::default() }));
            }
            Dialog::Overwrite(folder, next) if is_default => self.overwrite(&folder, next),
            Dialog::Overwrite(..) => self.look_at_disk(Purpose::Take),
            Dialog::NotSaved(_, next) => self.dialog = Some(Dialog::save_as(next)),
            Dialog::Recover(unsaved) if is_default => self.recover(*unsaved),
            Dialog::Recover(_) => {
                self.side_file.remove();
                // This question came before any about a file that cannot be read.
                self.files_changed();
            }
            Dialog::Unreadable(_) if !is_default => self.request = Some(Request::Quit),
            Dialog::Unreadable(_) | Dialog::Opening(_) | Dialog::NotOpened(_) => {}
        }
    }
}
