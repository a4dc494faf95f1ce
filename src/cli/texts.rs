//! `flagstone texts`

use super::{ExitStatus, output, pack_args::PackArgs};
use crate::authoring::check;
use crate::engine::formats;
use crate::engine::keyword::counted;
use crate::engine::pack::{Pack, file_names};
use crate::engine::world::Texts;
use anyhow::Context;
use serde_json::json;
use std::collections::BTreeMap;

/// List the texts that a translation lacks, as XML to paste into it; the mods' own come first
#[derive(clap::Args)]
#[command(after_help = "Example:\n  flagstone texts my-mod --language de")]
#[command(mut_arg("language", |it| it.help("The translation, which need not exist yet [default: each that the packs have]")))]
pub struct Args {
    #[command(flatten)]
    packs: PackArgs,
    /// Print them as JSON, by language and then by id
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(mut self) -> anyhow::Result<ExitStatus> {
        let asked = self.packs.language.take();
        let pack = self.packs.load()?;
        let languages: Vec<_> = match asked {
            Some(code) => {
                vec![file_names::language_of(&file_names::translation(&code)).with_context(
                    || format!("'{code}' is not a language's code, such as de or pt-BR"),
                )?]
            }
            None => pack.registry.translations.keys().cloned().collect(),
        };
        anyhow::ensure!(
            !languages.is_empty(),
            "these packs have no translation: to start one, add --language and a code such as de"
        );
        let lacking: BTreeMap<_, _> =
            languages.iter().map(|code| (code, lacking(&pack, code))).collect();
        if self.json {
            output::json(&json!({ "lacking": lacking }))?;
            return Ok(ExitStatus::Success);
        }
        for (code, texts) in lacking {
            output::note(format_args!(
                "{} lacks {}",
                file_names::translation(code),
                counted(texts.len(), "text")
            ));
            if !texts.is_empty() {
                let built_in = self::lacking(&Pack::built_in(), code);
                let (late, own): (Vec<_>, Vec<_>) =
                    texts.iter().partition(|(id, text)| built_in.get(*id) == Some(text));
                output::line(formats::texts::write([own, late].concat()).trim_end())?;
            }
        }
        Ok(ExitStatus::Success)
    }
}

/// Those of texts.xml, and the words that items and the dungeon give in place of an id.
fn lacking(Pack { registry, dungeon, .. }: &Pack, language: &str) -> Texts {
    let ids =
        registry.texts.keys().map(String::as_str).chain(check::texts_asked_for(registry, dungeon));
    let is_translated =
        |id: &str| registry.translations.get(language).is_some_and(|it| it.contains_key(id));
    let lacking = ids.filter(|id| !id.is_empty() && !is_translated(id));
    lacking.map(|id| (id.into(), registry.text(id).into())).collect()
}
