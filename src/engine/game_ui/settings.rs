//! settings.toml: the options, and the keys that the player has rebound.

use crate::engine::controls::Control;
use crate::engine::keyword::{Keyword, did_you_mean};
use anyhow::{Context, Result, anyhow, bail};
use std::collections::BTreeMap;
use toml_edit::{DocumentMut, Item, Value};

const LANGUAGE: &str = "language";
const TEMPLATE: &str = r#"[options]

# A key is named by what a US keyboard has in its place. The game's controls are listed by F1.
[keys]
# forward = ["W", "Up", "Keypad 8", "Pad Up"]
"#;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub full_screen: bool,
    /// The viewport at the window's own resolution.
    pub high_resolution: bool,
    /// The screen at 4:3.
    pub tall_pixels: bool,
    pub instant_steps: bool,
    /// The code of a translation, in lower case. None for a pack's own language.
    pub language: Option<String>,
}

impl Options {
    fn by_name(&mut self) -> [(&'static str, &mut bool); 4] {
        [
            ("full-screen", &mut self.full_screen),
            ("high-resolution", &mut self.high_resolution),
            ("tall-pixels", &mut self.tall_pixels),
            ("instant-steps", &mut self.instant_steps),
        ]
    }
}

#[derive(Clone, Default)]
pub struct Settings {
    pub options: Options,
    pub keys: BTreeMap<Control, Vec<String>>,
}

impl Settings {
    /// What a settings file says, and a warning for each part of it that cannot be used.
    pub fn read(text: &str) -> (Self, Vec<String>) {
        let (mut settings, mut faults) = (Self::default(), Vec::new());
        match text.parse::<DocumentMut>() {
            Ok(document) => {
                for (section, item) in document.iter() {
                    let Some(table) =
                        item.as_table_like().filter(|_| ["options", "keys"].contains(&section))
                    else {
                        faults.push(anyhow!(
                            "'{section}' is neither [options] nor [keys], nor below them"
                        ));
                        continue;
                    };
                    let take = if section == "keys" { Self::take_keys } else { Self::take_option };
                    faults.extend(
                        table
                            .iter()
                            .filter_map(|(name, value)| take(&mut settings, name, value).err()),
                    );
                }
            }
            Err(fault) => faults.push(fault.into()),
        }
        (settings, faults.iter().map(|fault| format!("{fault:#}")).collect())
    }

    fn take_option(&mut self, name: &str, value: &Item) -> Result<()> {
        if name == LANGUAGE {
            let code = value.as_str().context("write the language in quotes, as in \"de\"")?.trim();
            self.options.language = (!code.is_empty()).then(|| code.to_lowercase());
            return Ok(());
        }
        let options = self.options.by_name();
        let advice = did_you_mean(name, options.iter().map(|(known, _)| *known).chain([LANGUAGE]));
        let Some((_, option)) = options.into_iter().find(|(known, _)| *known == name) else {
            bail!("unknown option '{name}'{advice}");
        };
        *option = value.as_bool().with_context(|| format!("{name} should be true or false"))?;
        Ok(())
    }

    fn take_keys(&mut self, name: &str, value: &Item) -> Result<()> {
        let control = Control::parse_word(name).map_err(|fault| anyhow!(fault))?;
        let values: Vec<&Value> =
            value.as_array().map_or(Vec::from_iter(value.as_value()), |list| list.iter().collect());
        let keys: Option<Vec<_>> =
            values.iter().map(|key| Some(key.as_str()?.trim().to_owned())).collect();
        let keys = keys.with_context(|| {
            format!("write the keys of {name} in quotes, as in [\"W\", \"Up\"]")
        })?;
        for (other, taken) in &self.keys {
            if let Some(key) =
                keys.iter().find(|key| taken.iter().any(|it| it.eq_ignore_ascii_case(key)))
            {
                bail!("{name} keeps its usual keys, since '{key}' is already given to {other}");
            }
        }
        self.keys.insert(control, keys);
        Ok(())
    }

    /// A settings file, or a new one, with the options that have changed and the rest as it was.
    pub fn rewritten(text: Option<&str>, before: &Options, after: &Options) -> Result<String> {
        let mut document: DocumentMut = text.unwrap_or(TEMPLATE).parse()?;
        let table = document.entry("options").or_insert(toml_edit::table()).as_table_like_mut();
        let table = table.context("[options] is not a table")?;
        if before.language != after.language {
            table.insert(LANGUAGE, toml_edit::value(after.language.as_deref().unwrap_or_default()));
        }
        let (mut before, mut after) = (before.clone(), after.clone());
        for ((name, &mut is_on), (_, &mut was_on)) in
            after.by_name().into_iter().zip(before.by_name())
        {
            let item = table.entry(name).or_insert(Item::None);
            if is_on != was_on || item.is_none() {
                let mut value = Value::from(is_on);
                item.as_value().inspect(|old| *value.decor_mut() = old.decor().clone());
                *item = Item::Value(value);
            }
        }
        Ok(document.to_string())
    }
}
