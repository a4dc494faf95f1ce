//! Small palettes, which keep the committed PNGs small.

use image::{Rgba, RgbaImage};
use std::collections::BTreeMap;

fn census(image: &RgbaImage) -> BTreeMap<[u8; 4], u64> {
    let mut counts = BTreeMap::new();
    for pixel in image.pixels() {
        *counts.entry(pixel.0).or_default() += 1;
    }
    counts
}

/// How unlike two colours look. Clear, translucent and solid never stand in for each other.
fn difference(a: [u8; 4], b: [u8; 4]) -> u64 {
    let kind = |colour: [u8; 4]| (colour[3] == 0, colour[3] == 255);
    if kind(a) != kind(b) {
        return u32::MAX.into();
    }
    let seen = |colour: [u8; 4], i: usize| u64::from(colour[i]) * u64::from(colour[3]);
    let tint: u64 = (0..3).map(|i| seen(a, i).abs_diff(seen(b, i)).pow(2)).sum();
    tint / 4096 + 16 * u64::from(a[3].abs_diff(b[3])).pow(2)
}

/// Keeps the `limit` colours that would be missed most, and turns each other into its nearest.
pub fn reduced(mut image: RgbaImage, limit: usize) -> RgbaImage {
    let counts = census(&image);
    let mut nearest: BTreeMap<_, _> =
        counts.keys().map(|&colour| (colour, (u64::from(u32::MAX), colour))).collect();
    for _ in 0..limit.min(counts.len()) {
        let losses = counts.iter().zip(nearest.values());
        let losses = losses.map(|((&colour, count), (error, _))| (error * count.isqrt(), colour));
        let Some((_, kept)) = losses.max() else { break };
        for (&colour, best) in &mut nearest {
            *best = (*best).min((difference(colour, kept), kept));
        }
    }
    image.pixels_mut().for_each(|pixel| *pixel = Rgba(nearest[&pixel.0].1));
    image
}

/// Encodes without loss, with a palette if 256 colours are enough.
pub fn png_bytes(image: &RgbaImage) -> Result<Vec<u8>, png::EncodingError> {
    let mut palette: Vec<_> = census(image).into_keys().collect();
    palette.sort_by_key(|&colour| (colour[3], colour));
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width(), image.height());
    encoder.set_compression(png::Compression::High);
    if palette.len() > 256 {
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header()?.write_image_data(image)?;
        return Ok(bytes);
    }
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_filter(png::Filter::NoFilter);
    encoder
        .set_palette(palette.iter().flat_map(|colour| &colour[..3]).copied().collect::<Vec<_>>());
    let alphas: Vec<_> = palette.iter().map(|colour| colour[3]).filter(|&a| a < 255).collect();
    if !alphas.is_empty() {
        encoder.set_trns(alphas);
    }
    let places: BTreeMap<_, _> = palette.into_iter().zip(0..=u8::MAX).collect();
    let indices: Vec<_> = image.pixels().map(|pixel| places[&pixel.0]).collect();
    encoder.write_header()?.write_image_data(&indices)?;
    Ok(bytes)
}
