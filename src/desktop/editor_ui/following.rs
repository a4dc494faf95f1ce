//! Follows the pack's files on disk. A large dungeon.xml is read on another thread.

use super::Editor;
use super::dialogs::Dialog;
use super::job::Job;
use super::opening::Purpose;
use super::storage::OnDisk;
use anyhow::Result;

/// A file of up to this many bytes is read at once, which takes less than a frame or two.
const SMALL_BYTES: u64 = 200_000;

/// A reading that is under way.
pub struct Look {
    job: Job<OnDisk>,
    purpose: Purpose,
    /// Whether the files have changed again since it began.
    is_stale: bool,
}

impl Editor {
    /// Reads the packs again.
    pub fn files_changed(&mut self) {
        if let Some(saving) = &mut self.saving {
            // Its own file would be taken for another's.
            return saving.have_files_changed = true;
        }
        self.library.start_reloading(self.folders());
        match &mut self.look {
            Some(look) => look.is_stale = true,
            None => self.look_at_disk(Purpose::Follow),
        }
    }

    pub(super) fn look_at_disk(&mut self, purpose: Purpose) {
        let look = self.file.looking(matches!(purpose, Purpose::Take));
        self.look = None;
        match self.file.length_on_disk() {
            ..=SMALL_BYTES => self.finish_look(look(), purpose),
            _ => self.look = Some(Look { job: Job::start(look), purpose, is_stale: false }),
        }
    }

    pub(super) fn follow_look(&mut self, context: &egui::Context) {
        // A drag goes on undisturbed to its end.
        let look = self.look.as_mut().filter(|_| !self.map.is_dragging());
        if let Some(found) = look.and_then(|it| it.job.poll(context))
            && let Some(Look { purpose, is_stale, .. }) = self.look.take()
        {
            if is_stale {
                self.look_at_disk(purpose);
            } else {
                self.finish_look(found, purpose);
            }
            context.request_repaint();
        }
    }

    fn finish_look(&mut self, found: Result<OnDisk>, purpose: Purpose) {
        let is_newly_lost = self.file.notice_loss(found.as_ref().ok());
        let keeps_edits =
            !matches!(purpose, Purpose::Take) && self.file.has_unsaved_edits(&self.document);
        match found {
            Err(fault) => self.warn(format!("{fault:#}")),
            Ok(OnDisk::Nothing) if is_newly_lost => {
                self.warn("dungeon.xml has gone from the disk. Save to write it again.".into());
            }
            Ok(OnDisk::Nothing | OnDisk::Known) => {}
            Ok(unwanted) if keeps_edits => {
                self.warn("dungeon.xml has changed on disk. Saving will ask which to keep.".into());
                std::thread::spawn(move || drop(unwanted));
            }
            Ok(OnDisk::Read(hash, reading)) => {
                self.cancel_drag();
                self.file.take(hash, *reading, &mut self.document);
                self.show_level(self.camera.level);
                self.dialog.take_if(|dialog| matches!(dialog, Dialog::Unreadable(_)));
                self.say(
                    "Read dungeon.xml again, as it had changed. Undo brings back what was here.",
                );
            }
            Ok(OnDisk::Unreadable(cause)) => match &mut self.dialog {
                Some(Dialog::Unreadable(shown)) => *shown = cause,
                _ => self.warn(format!("The file on disk cannot be read: {cause}")),
            },
        }
        if let Purpose::Leave(next) = purpose {
            self.ask_or_proceed(next);
        }
    }
}
