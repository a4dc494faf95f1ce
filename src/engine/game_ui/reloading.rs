//! Takes a pack that has changed on disk into a running game.

use super::{GameUi, Mode};
use crate::engine::diagnostic::Severity;
use crate::engine::pack::Loaded;
use std::path::Path;

impl GameUi {
    /// A pack with errors changes nothing, and its first error shows until a good one comes.
    pub fn reload(&mut self, loaded: anyhow::Result<Loaded>) {
        let Loaded { pack, report, .. } = match loaded {
            Ok(loaded) => loaded,
            Err(fault) => return self.show_fault(&format!("{fault:#}"), 0),
        };
        self.notes.extend(report.diagnostics().iter().take(10).map(ToString::to_string));
        if let Some(first) = report.errors().next() {
            // The window is narrow, and the terminal has the whole path.
            let mut first = first.clone();
            first.file =
                Path::new(&first.file).file_name().unwrap_or_default().to_string_lossy().into();
            return self.show_fault(&first.brief(), report.count(Severity::Error) - 1);
        }
        let pose = self.game.party().pose;
        // A save that removes dungeon.xml for a moment must not cost the party its place.
        let wanted = self.displaced.filter(|&(_, put)| put == pose).map_or(pose, |(from, _)| from);
        self.game.replace_registry(pack.registry.clone());
        if pack.dungeon != self.pack.dungeon {
            self.game.replace_dungeon(pack.dungeon.clone(), wanted);
        }
        // The map's level may have gone.
        if matches!(&self.mode, Mode::Map(map) if map.level >= self.game.dungeon().levels.len()) {
            self.switch_to(Mode::Walk);
        }
        self.displaced = Some((wanted, self.game.party().pose));
        (self.pack, self.pack_fault) = (pack, None);
        self.apply_language();
        self.follow_text();
        self.listen();
        if let Some(id) = self.game.undefined_item().map(str::to_owned) {
            self.notify("UI_ITEM_GONE", &id);
        }
    }

    fn show_fault(&mut self, fault: &str, others: usize) {
        let more = self.pack.registry.text_about("UI_MORE_ERRORS", &others.to_string());
        self.pack_fault = Some(if others == 0 { fault.into() } else { format!("{fault}\n{more}") });
    }
}
