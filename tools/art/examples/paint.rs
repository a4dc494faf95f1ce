//! `cargo art [FILTER]` remakes the pictures and sounds whose path contains FILTER.

use flagstone_art::sounds;
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let filter = std::env::args().nth(1).unwrap_or_default();
    let mut painted = 0;
    for picture in flagstone_art::pictures() {
        if picture.path.contains(&filter) {
            let file = flagstone_art::gfx_folder().join(&picture.path);
            std::fs::create_dir_all(file.parent().ok_or("a picture has no folder")?)?;
            std::fs::write(file, flagstone_art::indexed::png_bytes(&(picture.paint)())?)?;
            painted += 1;
        }
    }
    let mut synthesised = 0;
    std::fs::create_dir_all(sounds::folder())?;
    for sound in sounds::all() {
        if sound.path.contains(&filter) {
            std::fs::write(sounds::folder().join(&sound.path), sound.wav_bytes()?)?;
            synthesised += 1;
        }
    }
    println!("painted {painted} pictures and synthesised {synthesised} sounds");
    Ok(())
}
