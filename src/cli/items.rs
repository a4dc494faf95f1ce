//! `flagstone items`

use super::destination::{self, FileType};
use super::{ExitStatus, output, pack_args::PackArgs};
use crate::authoring::files;
use crate::engine::formats::item_fields::ITEM_FIELDS;
use crate::engine::render::contact_sheet;
use crate::engine::world::{ItemKind, Registry};
use serde_json::json;
use std::path::PathBuf;

/// A sheet of this many is about 6000 pixels square.
const MOST_ON_A_SHEET: usize = 4096;

/// List the registry, or draw it as a contact sheet
#[derive(clap::Args)]
#[command(after_help = "Example:\n  flagstone items my-mod --sheet items.png")]
pub struct Args {
    #[command(flatten)]
    packs: PackArgs,
    /// Print the list as JSON
    #[arg(long)]
    json: bool,
    /// Draw each item on the floor, at the nearest and the farthest row
    #[arg(long, value_name = "OUT.png")]
    sheet: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> anyhow::Result<ExitStatus> {
        let pack = self.packs.load()?;
        let kinds: Vec<_> = pack.registry.kinds().iter().collect();
        if let Some(first) = &self.sheet {
            let later = (2..).map(|number| first.with_extension(format!("{number}.png")));
            let paths = std::iter::once(first.clone()).chain(later);
            let pages: Vec<_> = kinds.chunks(MOST_ON_A_SHEET).zip(paths).collect();
            let inputs = self.packs.inputs();
            for (_, path) in &pages {
                destination::check(path, FileType::Png, &inputs)?;
            }
            for (page, path) in &pages {
                if path != first {
                    output::note(format_args!("the sheet goes on in {}", path.display()));
                }
                files::write_png(path, &contact_sheet(page, &pack.registry, &pack.art), None)?;
            }
        }
        if self.json {
            let described = kinds.iter().map(|kind| describe(kind, &pack.registry));
            output::json(&described.collect::<Vec<_>>())?;
        } else if self.sheet.is_none() {
            output::line(table(&kinds, &pack.registry))?;
        }
        Ok(ExitStatus::Success)
    }
}

fn describe(kind: &ItemKind, registry: &Registry) -> serde_json::Value {
    let mut described = json!({"id": kind.id, "name": registry.text(&kind.id), "pack": kind.pack});
    ITEM_FIELDS.iter().for_each(|field| described[field.name] = (field.json)(kind));
    described
}

fn table(kinds: &[&ItemKind], registry: &Registry) -> String {
    const WIDEST: usize = 40;
    let row = |kind: &&ItemKind| {
        let category = kind.category.to_string();
        [&*kind.id, registry.text(&kind.id), &category, &kind.floor_image, &kind.pack]
            .map(|field| field.replace(char::is_control, " "))
    };
    let rows: Vec<_> = kinds.iter().map(row).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: [usize; 5] = std::array::from_fn(|column| width(column).unwrap_or(0).min(WIDEST));
    let line = |row: &[String; 5]| {
        let fields = row.iter().zip(widths).map(|(field, width)| format!("{field:width$}  "));
        fields.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
