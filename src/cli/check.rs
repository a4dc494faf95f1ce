//! `flagstone check`

use super::output;
use super::{ExitStatus, pack_args::PackArgs};
use crate::authoring::{pack_source, solving};
use crate::engine::diagnostic::Severity;
use crate::engine::keyword::counted;
use crate::engine::pack::Loaded;
use crate::engine::solver::{self, Effort, Goal};
use serde_json::json;

/// Report every fault in a pack
#[derive(clap::Args)]
#[command(after_help = "Example:\n  flagstone check my-mod")]
pub struct Args {
    #[command(flatten)]
    packs: PackArgs,
    /// Print the counts and the faults as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<ExitStatus> {
        let Loaded { pack, mut report, dungeon_source } = self.packs.check()?;
        if let Some(source) =
            dungeon_source.filter(|_| !report.has_errors() && solving::has_ending(&pack.dungeon))
        {
            let solution =
                solver::solve(&pack.registry, &pack.dungeon, Goal::Ending, Effort::BRIEF);
            let warnings = solving::warnings(&solution);
            let warnings =
                warnings.iter().map(|it| (Severity::Warning, &it.subject, it.message.clone()));
            solving::located(&source, warnings).into_iter().for_each(|it| report.push(it));
            report.sort();
        }
        let (items, levels) = (pack.registry.kinds().len(), &pack.dungeon.levels);
        let [errors, warnings] = [Severity::Error, Severity::Warning].map(|it| report.count(it));
        if self.json {
            let levels = levels.iter().map(|level| {
                json!({
                    "name": pack.registry.text(&level.name),
                    "width": level.width(),
                    "height": level.height(),
                    "floor_items": level.floor_item_count(),
                    "creatures": level.creature_count(),
                })
            });
            let packs = self.packs.folders().into_iter().map(|path| {
                let mut pack = json!(pack_source::manifest(&path).unwrap_or_default());
                pack["path"] = json!(path.to_string_lossy());
                pack
            });
            output::json(&json!({
                "packs": packs.collect::<Vec<_>>(),
                "languages": pack.registry.translations.keys().collect::<Vec<_>>(),
                "items": items,
                "levels": levels.collect::<Vec<_>>(),
                "errors": errors,
                "warnings": warnings,
                "diagnostics": report.diagnostics(),
            }))?;
        } else {
            let colour = output::is_colourful(&std::io::stdout());
            for diagnostic in report.diagnostics() {
                output::exact_line(format_args!("{}\n", diagnostic.render(colour)))?;
            }
            let unlisted = errors + warnings - report.diagnostics().len();
            if unlisted > 0 {
                output::line(format_args!("and {unlisted} more"))?;
            }
            output::line(format_args!(
                "{}, {}: {}, {}",
                counted(items, "item"),
                counted(levels.len(), "level"),
                counted(errors, "error"),
                counted(warnings, "warning"),
            ))?;
        }
        Ok(if errors > 0 { ExitStatus::Found } else { ExitStatus::Success })
    }
}
