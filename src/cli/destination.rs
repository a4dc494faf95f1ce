//! Refuses an output that would replace an input, or a file of another type.

use crate::authoring::{files, pack_source};
use crate::engine::formats::png;
use crate::engine::game::Script;
use crate::engine::limits;
use crate::engine::pack::file_names::is_read;
use anyhow::{Result, bail, ensure};
use std::path::{Path, PathBuf};

/// Besides those of pictures, the extensions that promise a format.
const OTHER_FORMATS: [&str; 21] = [
    "avi", "csv", "dat", "heic", "htm", "html", "json", "jxl", "m4v", "mkv", "mov", "mp4", "ogg",
    "pdf", "psd", "svg", "tar", "toml", "webm", "xml", "zip",
];

#[derive(Clone, Copy, PartialEq)]
pub enum FileType {
    Png,
    Replay,
    Wav,
    Gif,
    Zip,
    Page,
}

impl FileType {
    fn name(self) -> &'static str {
        match self {
            Self::Png => "PNG",
            Self::Replay => "replay",
            Self::Wav => "WAV",
            Self::Gif => "GIF",
            Self::Zip => "ZIP",
            Self::Page => "game's page",
        }
    }

    /// A name with no extension, or with one that stands for no format, suits any type.
    fn suits(self, extension: &str) -> bool {
        match extension {
            "png" | "apng" => self == Self::Png,
            "txt" | "replay" => self == Self::Replay,
            "wav" => self == Self::Wav,
            "gif" => self == Self::Gif,
            "zip" => self == Self::Zip,
            "htm" | "html" => self == Self::Page,
            "mp3" | "flac" | "opus" if self == Self::Wav => false,
            _ => {
                image::ImageFormat::from_extension(extension).is_none()
                    && !OTHER_FORMATS.contains(&extension)
            }
        }
    }

    fn is_type_of(self, path: &Path) -> bool {
        match self {
            Self::Png => files::read(path, limits::PNG_BYTES).is_ok_and(|bytes| {
                // A frame that is damaged may be written again.
                let is_named_so =
                    extension_of(&files::link_target(path).unwrap_or_default()) == "png";
                png::is_png(&bytes) || is_named_so && !has_signature(&bytes)
            }),
            Self::Gif => {
                files::read(path, limits::PNG_BYTES).is_ok_and(|it| it.starts_with(b"GIF8"))
            }
            Self::Zip => pack_source::unzip(path, |_| false)
                .is_ok_and(|files| files.iter().any(|(name, _)| is_read(name))),
            Self::Page => files::read(path, 2 * limits::ZIP_BYTES).is_ok_and(|it| {
                String::from_utf8_lossy(&it[..it.len().min(400)])
                    .contains(r#"<meta name="generator" content="Flagstone">"#)
            }),
            Self::Wav => {
                std::fs::File::open(path).is_ok_and(|file| hound::WavReader::new(file).is_ok())
            }
            // Notes whose every line starts with `#` would pass for a replay that does nothing.
            Self::Replay => files::read(path, limits::XML_BYTES).is_ok_and(|bytes| {
                Script::read("", &bytes).is_ok_and(|script| script != Script::default())
            }),
        }
    }
}

pub fn extension_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Whether a file starts as a picture, XML, JSON, a ZIP or a PDF does.
fn has_signature(bytes: &[u8]) -> bool {
    let starts = ["<", "\u{feff}", "{", "PK", "%PDF"];
    image::guess_format(bytes).is_ok() || starts.iter().any(|it| bytes.starts_with(it.as_bytes()))
}

/// Every command asks this of each file that the user names as an output, before it writes any.
pub fn check(output: &Path, file_type: FileType, inputs: &[PathBuf]) -> Result<()> {
    let (shown, name) = (output.display(), file_type.name());
    if let Ok(found) = output.metadata() {
        ensure!(!found.is_dir(), "{shown} is a folder: give the {name} a file's name");
        if !found.is_file() {
            return Ok(());
        }
        // Opening a pipe to tell it from the output would wait for ever.
        let is_same = |input: &&PathBuf| {
            input.is_file() && same_file::is_same_file(input, output).unwrap_or(false)
        };
        if let Some(input) = inputs.iter().find(is_same) {
            let input = input.display();
            bail!("the {name} would replace {input}, which is an input: choose another name");
        }
        ensure!(
            found.len() == 0 || file_type.is_type_of(output),
            "the {name} would replace {shown}, which is not a {name}: choose another name"
        );
    }
    for path in [output, &files::link_target(output).unwrap_or_default()] {
        let extension = extension_of(path);
        let default = ["png", "txt", "wav", "gif", "zip", "html"][file_type as usize];
        ensure!(
            file_type.suits(&extension),
            "{shown} would be a {name}, and not a .{extension} file: end its name with .{default}"
        );
    }
    Ok(())
}
