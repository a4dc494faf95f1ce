//! Pictures as testers supply them: PNG, JPEG, BMP, GIF or WebP.

use super::png;
use crate::engine::pixels::Image;
use anyhow::{Result, anyhow};
use image::codecs::{gif::GifDecoder, webp::WebPDecoder};
use image::{AnimationDecoder, ImageFormat, ImageReader};
use std::io::Cursor;

/// Those of formats that the `image` crate has not heard of.
const OTHER_EXTENSIONS: [&str; 12] =
    ["heic", "heif", "jxl", "jp2", "pcx", "iff", "lbm", "svg", "psd", "xcf", "kra", "aseprite"];

/// Whether a file's name says that it is a picture, in any format.
pub fn is_named_as_picture(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, extension)| {
        ImageFormat::from_extension(extension).is_some()
            || OTHER_EXTENSIONS.iter().any(|other| other.eq_ignore_ascii_case(extension))
    })
}

/// None unless it is one of the formats that are read.
pub fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    image::guess_format(bytes).ok().filter(ImageFormat::reading_enabled)
}

fn damaged(cause: image::ImageError) -> anyhow::Error {
    anyhow!("the picture is damaged or incomplete ({cause})")
}

/// The width and height, from the header alone, if they are within the limits.
pub fn measure(bytes: &[u8]) -> Result<[usize; 2]> {
    match format_of(bytes) {
        Some(ImageFormat::Png) => png::measure_screenshot(bytes),
        Some(format) => {
            let reader = ImageReader::with_format(Cursor::new(bytes), format);
            png::within_screenshot_limits(reader.into_dimensions().map_err(damaged)?)
        }
        None => Err(anyhow!("it is not a PNG, JPEG, BMP, GIF or WebP file")),
    }
}

/// Of an animation, the first frame.
pub fn decode(bytes: &[u8]) -> Result<Image> {
    if png::is_png(bytes) {
        return png::decode_screenshot(bytes);
    }
    measure(bytes)?;
    let decoded = image::load_from_memory(bytes).map_err(damaged)?.into_rgba8();
    let pixels = decoded.pixels().map(|pixel| u32::from_le_bytes(pixel.0)).collect();
    Ok(Image::from_pixels(decoded.width() as usize, decoded.height() as usize, pixels))
}

/// Whether it has frames after the first. The caller has measured it.
pub fn is_animated(bytes: &[u8]) -> bool {
    let source = Cursor::new(bytes);
    match format_of(bytes) {
        Some(ImageFormat::Png) => png::is_animated(bytes),
        Some(ImageFormat::Gif) => {
            GifDecoder::new(source).is_ok_and(|gif| gif.into_frames().nth(1).is_some())
        }
        Some(ImageFormat::WebP) => WebPDecoder::new(source).is_ok_and(|webp| webp.has_animation()),
        _ => false,
    }
}
