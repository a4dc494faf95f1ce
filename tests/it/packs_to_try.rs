//! Small packs for tests to start from.

use crate::support::Scratch;
use image::{Rgba, RgbaImage};

pub const SPRITES: &str = "gfx/3DView/items_floor";
/// A colour that the built-in scenery has at no distance.
pub const LIME: Rgba<u8> = Rgba([0, 255, 0, 255]);

pub fn is_lime(pixel: &Rgba<u8>) -> bool {
    pixel[0] == 0 && pixel[1] > 80 && pixel[2] == 0
}

/// One level, whose rows are given apart by spaces, with the party at (1, 3) facing north.
pub fn dungeon(rows: &str, things: &str) -> String {
    let rows: String = rows.split(' ').map(|row| format!("<row>{row}</row>")).collect();
    format!(
        "<dungeon version=\"1\">\n<start level=\"0\" x=\"1\" y=\"3\" facing=\"north\"/>\n\
         <level name=\"The cellar\">\n<grid>{rows}</grid>\n{things}\n</level>\n</dungeon>"
    )
}

/// A corridor from (1, 3) north to (1, 1). The things start on line 5.
pub fn corridor(things: &str) -> String {
    dungeon("### #.# #.# #.#", things)
}

pub fn stack(x: i32, y: i32, corner: &str, ids: &[&str]) -> String {
    let items: String = ids.iter().map(|id| format!("<item ref=\"{id}\"/>")).collect();
    format!("<stack x=\"{x}\" y=\"{y}\" corner=\"{corner}\">{items}</stack>")
}

pub fn items(id: &str, fields: &str) -> String {
    format!("<items>\n<item name=\"{id}\">\n{fields}\n</item>\n</items>")
}

impl Scratch {
    /// With a mod `m` that has the item BOX, with this sprite, and this dungeon.
    pub fn with_box(sprite: &RgbaImage, dungeon: &str) -> Self {
        let scratch = Self::new();
        let fields = "<category>Misc</category><floor_image>box.png</floor_image>";
        scratch.write("m/items.xml", items("BOX", fields)).write("m/dungeon.xml", dungeon);
        scratch.write("m/texts.xml", r#"<texts><text id="BOX">BOX</text></texts>"#);
        scratch.write_png(&format!("m/{SPRITES}/box.png"), sprite);
        scratch
    }

    /// The sprite is 40×20 and [`LIME`].
    pub fn with_lime_box(dungeon: &str) -> Self {
        Self::with_box(&RgbaImage::from_pixel(40, 20, LIME), dungeon)
    }

    /// What `render` draws with these arguments.
    #[track_caller]
    pub fn frame(&self, arguments: &str) -> RgbaImage {
        self.run(&format!("render {arguments} -o frame.png")).exits(0);
        self.read_png("frame.png")
    }
}

/// The first-person view of a frame at some scale.
pub fn viewport(frame: &RgbaImage) -> RgbaImage {
    let scale = frame.width() / 320;
    image::imageops::crop_imm(frame, 0, 33 * scale, 224 * scale, 136 * scale).to_image()
}
