//! settings.toml: the options, and the keys that the player has rebound.

use crate::controls::Control;
use crate::formats::files;
use crate::keyword::{Keyword, did_you_mean};
use anyhow::{Context, Result, anyhow, bail};
use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::PathBuf;
use toml_edit::{DocumentMut, Item, Value};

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
    /// None to remember nothing.
    pub path: Option<PathBuf>,
}

impl Settings {
    /// The user's settings, and a warning for each part of them that cannot be used.
    pub fn of_user() -> (Self, Vec<String>) {
        let folders = directories::ProjectDirs::from("", "", "flagstone");
        Self::read(folders.map(|folders| folders.config_dir().join("settings.toml")))
    }

    pub fn read(path: Option<PathBuf>) -> (Self, Vec<String>) {
        let mut settings = Self { path, ..Self::default() };
        let mut faults = Vec::new();
        match settings.document() {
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
            Err(fault) => faults.push(fault),
        }
        let file = settings.path.as_deref().unwrap_or("".as_ref()).display().to_string();
        (settings, faults.iter().map(|fault| format!("{file}: {fault:#}")).collect())
    }

    fn take_option(&mut self, name: &str, value: &Item) -> Result<()> {
        let options = self.options.by_name();
        let advice = did_you_mean(name, options.iter().map(|(known, _)| *known));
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

    fn document(&self) -> Result<DocumentMut> {
        match self.path.as_ref().map(|path| files::read(path, 1 << 20)) {
            Some(Ok(bytes)) => Ok(encoding_rs::UTF_8.decode(&bytes).0.parse()?),
            Some(Err(fault)) if fault.kind() != ErrorKind::NotFound => Err(fault.into()),
            _ => Ok(TEMPLATE.parse()?),
        }
    }

    /// Keeps the rest of the file as it is, and leaves alone one that cannot be read.
    pub fn remember_options(&self) -> Result<()> {
        let Some(path) = &self.path else { return Ok(()) };
        let cannot = || format!("cannot remember the options in {}", path.display());
        let mut document = self.document().with_context(cannot)?;
        let table = document
            .entry("options")
            .or_insert(toml_edit::table())
            .as_table_like_mut()
            .with_context(cannot)?;
        for (name, &mut is_on) in self.options.clone().by_name() {
            let item = table.entry(name).or_insert(Item::None);
            let mut value = Value::from(is_on);
            item.as_value().inspect(|old| *value.decor_mut() = old.decor().clone());
            *item = Item::Value(value);
        }
        files::write(path, document.to_string().as_bytes())
    }
}
