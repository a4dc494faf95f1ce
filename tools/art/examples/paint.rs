//! `cargo art [FILTER]` remakes the pictures and sounds whose path in the repository contains FILTER.

use flagstone_art::{PACKS, indexed::png_bytes};
use std::error::Error;
use std::fs;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    let filter = std::env::args().nth(1).unwrap_or_default();
    let (mut painted, mut synthesised) = (0, 0);
    for pack in PACKS {
        let wanted = |kind, path: &str| format!("{}/{kind}/{path}", pack.folder).contains(&filter);
        for picture in pack.pictures().iter().filter(|picture| wanted("gfx", &picture.path)) {
            write(&pack.gfx_folder().join(&picture.path), &png_bytes(&(picture.paint)())?)?;
            painted += 1;
        }
        for sound in pack.sounds().iter().filter(|sound| wanted("sounds", &sound.path)) {
            write(&pack.sound_folder().join(&sound.path), &sound.wav_bytes()?)?;
            synthesised += 1;
        }
    }
    println!("painted {painted} pictures and synthesised {synthesised} sounds");
    Ok(())
}

fn write(file: &Path, bytes: &[u8]) -> Result<(), Box<dyn Error>> {
    fs::create_dir_all(file.parent().ok_or("a file has no folder")?)?;
    Ok(fs::write(file, bytes)?)
}
