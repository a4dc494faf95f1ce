//! Warns of a mod's pictures that are read, and will not show as their painter meant.

use crate::engine::art::{Art, Font, FrameName, Picture, Series};
use crate::engine::diagnostic::{Report, Severity};
use crate::engine::pack::{Layer, Layers};
use crate::engine::pixels::colour;
use crate::engine::world::Registry;
use rustc_hash::FxHashMap;
use std::collections::{BTreeMap, BTreeSet};

/// Half the viewport's width. The built-in sprites are at most 80×34.
const LARGEST_SPRITE: usize = 112;

/// The mod that each picture comes from, and its path there, by its key.
type Owners<'a> = FxHashMap<String, (&'a Layer, &'a str)>;

pub fn warn(layers: &Layers, art: &Art, registry: &Registry, report: &mut Report) {
    let files = layers.mods().iter().flat_map(|layer| {
        layer.art().map(move |(path, below_gfx, _)| (Art::key(below_gfx), (layer, path)))
    });
    let owners: Owners<'_> = files.collect();
    if owners.is_empty() {
        return;
    }
    let is_modded = |picture: &Picture| {
        !picture.bytes().is_empty() && owners.contains_key(&Art::key(picture.path()))
    };
    let sprites = registry.kinds().iter().filter_map(|kind| art.item_sprite(kind, registry));
    let pages = art.pictures().filter(|it| Font::page_of(&Art::key(it.path())).is_some());
    let warnings: BTreeMap<_, _> = sprites
        .filter_map(|it| huge(it.frames().next().filter(|it| is_modded(it))?, it.screen_size()))
        .chain(pages.filter(|it| is_modded(it)).filter_map(|it| garbled(it)))
        .chain(art.all_series().map(Series::first).filter(|it| is_modded(it)).filter_map(towering))
        .chain(art.all_series().filter_map(|series| mixed(series, &owners, layers.base())))
        .collect();
    for (picture, message) in warnings {
        let (layer, path) = owners[&Art::key(picture)];
        report.push(layer.fault(Severity::Warning, path, message));
    }
}

fn huge(sprite: &Picture, on_screen: [usize; 2]) -> Option<(&str, String)> {
    let (width, height) = (sprite.image().width(), sprite.image().height());
    let scale = width.div_ceil(80).max(height.div_ceil(34)).min(64);
    (on_screen[0].max(on_screen[1]) > LARGEST_SPRITE).then(|| {
        let message = format!(
            "this sprite is {width}x{height}, and will cover much of the 224x136 view: shrink it to \
             about 80x34 or less, or keep its detail with <floor_image scale=\"{scale}\">");
        (sprite.path(), message)
    })
}

/// A prop or a creature that is much taller than a wall, which is 100 of its pixels.
fn towering(picture: &Picture) -> Option<(&str, String)> {
    let height = Art::figure_of(&Art::key(picture.path())).map(|_| picture.image().height())?;
    (height > 150).then(|| {
        let message = format!("this picture is {height} pixels high, and will go through the ceiling: a wall is as high as 100");
        (picture.path(), message)
    })
}

fn garbled(page: &Picture) -> Option<(&str, String)> {
    let (image, [width, height]) = (page.image(), Font::PAGE_SIZE);
    let times = image.width() / width;
    let message = if [image.width(), image.height()] != [times * width, times * height] {
        format!(
            "this font page is {}x{}, so its letters will be garbled: make it {width}x{height}, \
             which is 16 by 16 cells of 8x11",
            image.width(),
            image.height()
        )
    } else if image.pixels().iter().all(|&pixel| colour::alpha(pixel) == 255) {
        "this font page has no transparency, so every letter will be a block: make its background \
         transparent"
            .into()
    } else {
        return None;
    };
    Some((page.path(), message))
}

/// A series of which a mod has repainted some pictures, and an earlier pack still gives others.
fn mixed<'a>(series: &'a Series, owners: &Owners<'_>, base: &Layer) -> Option<(&'a str, String)> {
    let owner =
        |picture: &Picture| owners.get(&Art::key(picture.path())).map(|(layer, _)| &*layer.name);
    let first_modded = series.pictures().find(|picture| owner(picture).is_some())?;
    let others = series.pictures().filter(|picture| owner(picture) != owner(first_modded));
    let others: BTreeSet<_> =
        others.map(|it| (owner(it).unwrap_or(&base.name), file_name(it))).collect();
    let key = Art::key(series.first().path());
    let name = FrameName::of(&key).series;
    // An `_on` form is a series too, and is told of with the picture that it belongs to.
    let is_on_form = name.ends_with("_on");
    let (pack, _) = others.first().filter(|_| !is_on_form)?;
    let files: Vec<_> = others.iter().map(|(_, file)| *file).collect();
    let message = format!(
        "this picture shows mixed with the {pack} pack's {}: replace those too, or name the first \
         picture '{}-1.png' to replace the whole series",
        files.join(", "),
        name.rsplit('/').next().unwrap_or(name),
    );
    Some((first_modded.path(), message))
}

fn file_name(picture: &Picture) -> &str {
    picture.path().rsplit('/').next().unwrap_or_default()
}
