//! `cargo art [FILTER]` repaints the pictures whose path contains FILTER.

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
    println!("painted {painted} pictures");
    Ok(())
}
