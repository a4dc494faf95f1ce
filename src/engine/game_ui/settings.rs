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

#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    pub full_screen: bool,
    /// The dungeon fills the window, and the rest floats over it.
    pub full_view: bool,
    pub ground_view: bool,
    /// The viewport at the window's own resolution.
    pub high_resolution: bool,
    /// The screen at 4:3.
    pub tall_pixels: bool,
    pub instant_steps: bool,
    /// Creatures never chase or catch the party.
    pub peaceful: bool,
    /// Sounds are named on the screen.
    pub captions: bool,
    /// In percent.
    pub effects_volume: u8,
    pub ambience_volume: u8,
    /// The code of a translation, in lower case. None for a pack's own language.
    pub language: Option<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            full_screen: false,
            full_view: true,
            ground_view: true,
            high_resolution: false,
            tall_pixels: false,
            instant_steps: false,
            peaceful: false,
            captions: false,
            effects_volume: 100,
            ambience_volume: 100,
            language: None,
        }
    }
}

impl Options {
    /// All but the language.
    fn values(&self) -> Vec<(&'static str, Value)> {
        let options = &mut self.clone();
        let flags = options.by_name().map(|(name, &mut is_on)| (name, is_on.into()));
        let volumes =
            options.volumes().map(|(name, &mut percent)| (name, i64::from(percent).into()));
        flags.into_iter().chain(volumes).collect()
    }

    fn volumes(&mut self) -> [(&'static str, &mut u8); 2] {
        [
            ("effects-volume", &mut self.effects_volume),
            ("ambience-volume", &mut self.ambience_volume),
        ]
    }

    fn by_name(&mut self) -> [(&'static str, &mut bool); 8] {
        [
            ("full-screen", &mut self.full_screen),
            ("full-view", &mut self.full_view),
            ("ground-view", &mut self.ground_view),
            ("high-resolution", &mut self.high_resolution),
            ("tall-pixels", &mut self.tall_pixels),
            ("instant-steps", &mut self.instant_steps),
            ("peaceful", &mut self.peaceful),
            ("captions", &mut self.captions),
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
        let volumes = self.options.volumes().map(|(known, _)| known);
        if let Some((_, volume)) =
            self.options.volumes().into_iter().find(|(known, _)| *known == name)
        {
            let percent = value.as_integer().filter(|percent| (0..=100).contains(percent));
            *volume = percent
                .with_context(|| format!("{name} should be a whole number from 0 to 100"))?
                as u8;
            return Ok(());
        }
        let options = self.options.by_name();
        let advice = did_you_mean(
            name,
            options.iter().map(|(known, _)| *known).chain(volumes).chain([LANGUAGE]),
        );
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
        let others = before.values().into_iter().zip(Options::default().values());
        for ((name, value), ((_, was), (_, default))) in after.values().into_iter().zip(others) {
            let (item, is_changed) =
                (table.entry(name).or_insert(Item::None), value.to_string() != was.to_string());
            if is_changed || item.is_none() {
                // What a flag has set for one run is not kept.
                let mut value = if is_changed { value } else { default };
                item.as_value().inspect(|old| *value.decor_mut() = old.decor().clone());
                *item = Item::Value(value);
            }
        }
        Ok(document.to_string())
    }
}
