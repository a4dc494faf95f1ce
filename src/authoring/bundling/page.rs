//! The page that holds the browser player, a pack, and the script that joins them to the browser.

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use std::io::Write;

/// A player has these words in it if it understands this script. Raise the last number when the
/// requests between the two change.
pub const PLAYER_MARK: &str = concat!("flagstone-player/", env!("CARGO_PKG_VERSION"), "/2;");

/// The modules of the script, each after those that it imports. They share one scope.
const MODULES: [&str; 6] = [
    include_str!("page/engine.js"),
    include_str!("page/keeping.js"),
    include_str!("page/sound.js"),
    include_str!("page/keys.js"),
    include_str!("page/pointing.js"),
    include_str!("page/main.js"),
];

/// `player` is the WebAssembly module, and `pack` a ZIP.
pub fn page(title: &str, language: Option<&str>, player: &[u8], pack: &[u8]) -> Result<String> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    packer.write_all(player)?;
    let escaped = |text: &str| quick_xml::escape::escape(text).into_owned();
    Ok(format!(
        include_str!("page/page.html"),
        title = escaped(title),
        language = escaped(language.unwrap_or_default()),
        style = include_str!("page/page.css"),
        script = MODULES.map(crate::authoring::scripts::after_imports).concat(),
        player = BASE64_STANDARD.encode(packer.finish()?),
        pack = BASE64_STANDARD.encode(pack),
    ))
}
