//! The files that give an imported dungeon the original's look and sound.

use super::container::ArtFile;
use super::pictures::{COLOURS, USUALLY_CLEAR};
use super::tables::{LOOKS_COUNT, Layout};
use super::textures::{cut, mirrored};
use crate::authoring::import::bestiary::Beast;
use crate::authoring::import::numbering::{self, Wardrobe};
use crate::engine::formats::{png, texts};
use crate::engine::pack::Files;
use crate::engine::pack::file_names::{ITEMS, TEXTS};
use crate::engine::pixels::{Image, Rect, colour};
use crate::engine::world::{Dungeon, Feature};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};

/// By their numbers in the PC's file, the sounds that take the place of ours.
const SOUNDS: [(usize, &[&str]); 8] = [
    (671, &["item_metal", "item_coin"]),
    (672, &["lever", "button", "plate", "plate_off", "lock"]),
    (
        674,
        &[
            "item_wood",
            "item_stone",
            "item_glass",
            "item_cloth",
            "item_paper",
            "item_soft",
            "item_bone",
        ],
    ),
    (675, &["door_break"]),
    (677, &["fall"]),
    (684, &["strike", "throw"]),
    (685, &["teleport"]),
    (687, &["bump"]),
];
const DOOR_SOUND: usize = 673;

struct Dresser<'a> {
    art: &'a ArtFile<'a>,
    layout: &'a Layout,
    files: Files,
}

pub fn dress(art: &ArtFile<'_>, layout: &Layout, dungeon: &Dungeon) -> Result<Files> {
    let mut dresser = Dresser { art, layout, files: Vec::new() };
    dresser.add_masonry()?;
    dresser.add_ornaments(dungeon)?;
    dresser.add_doors(dungeon)?;
    dresser.add_items()?;
    layout.beasts.iter().try_for_each(|beast| dresser.add_creature(beast))?;
    for (number, names) in SOUNDS {
        names.iter().try_for_each(|name| dresser.add_sound(name, number))?;
    }
    Ok(dresser.files)
}

/// A picture with nothing in it keeps one pixel.
fn trimmed(image: &Image) -> Image {
    let drawn = image.drawn_bounds();
    cut(image, Rect { width: drawn.width.max(1), height: drawn.height.max(1), ..drawn })
}

impl Dresser<'_> {
    /// By its path below `gfx/3DView`.
    fn add(&mut self, path: &str, image: &Image) -> Result<()> {
        self.files.push((format!("gfx/3DView/{path}.png"), png::encode(image, None)?));
        Ok(())
    }

    fn add_sound(&mut self, name: &str, number: usize) -> Result<()> {
        self.files.extend(self.art.sound(number)?.map(|wav| (format!("sounds/{name}.wav"), wav)));
        Ok(())
    }

    fn add_masonry(&mut self) -> Result<()> {
        let (wall, ground) = (self.art.wall()?, self.art.ground()?);
        let parts = [
            // Wall and floor are of one grey.
            ("map_wall", wall.averaged(16, 16).mapped(|it| colour::shadowed(it, 55))),
            ("wall-2", mirrored(&wall)),
            ("wall", wall),
            ("ground-2", mirrored(&ground)),
            ("ground", ground),
            ("ceiling", self.art.ceiling()?),
            ("trim", self.art.trim()?),
        ];
        let set = Wardrobe::Original.wall_set(0);
        parts
            .iter()
            .try_for_each(|(name, image)| self.add(&format!("wall_sets/{set}/{name}"), image))?;
        // As the first of a series, it replaces all forms of our own.
        self.add("ornaments/door_button-1", &self.art.door_button()?)
    }

    fn add_ornaments(&mut self, dungeon: &Dungeon) -> Result<()> {
        let (art, layout, wardrobe) = (self.art, self.layout, Wardrobe::Original);
        for (number, name) in
            (0..).map_while(|it| Some((usize::from(it), wardrobe.wall_ornament(it)?)))
        {
            self.add(&format!("ornaments/{name}"), &art.wall_ornament(layout, number)?)?;
        }
        for (off, on) in numbering::WORKED_FORMS {
            let name = wardrobe.wall_ornament(off).unwrap_or_default();
            self.add(&format!("ornaments/{name}_on"), &art.wall_ornament(layout, on.into())?)?;
        }
        for (number, name) in
            (0..).map_while(|it| Some((usize::from(it), wardrobe.floor_ornament(it)?)))
        {
            self.add(&format!("ground/{name}"), &art.floor_ornament(layout, number)?)?;
        }
        let devices = dungeon.sites_unordered().flat_map(|(_, site)| &site.devices);
        let shown = BTreeSet::from_iter(devices.filter_map(|device| device.image()));
        for champion in 0..numbering::CHAMPIONS {
            let name = wardrobe.mirror(champion);
            if shown.contains(name.as_str()) {
                self.add(&format!("ornaments/{name}"), &art.mirror(layout, champion.into())?)?;
            }
        }
        Ok(())
    }

    /// Each plain style, and those with an ornament that the dungeon has.
    fn add_doors(&mut self, dungeon: &Dungeon) -> Result<()> {
        let used =
            BTreeSet::from_iter(dungeon.sites_unordered().filter_map(
                |(_, site)| match &site.feature {
                    Some(Feature::Door(door)) => Some(&*door.style),
                    _ => None,
                },
            ));
        let ornaments = || [None].into_iter().chain((0..numbering::DOOR_ORNAMENTS).map(Some));
        for (style, ornament) in (0..4).flat_map(|style| ornaments().map(move |it| (style, it))) {
            let name = Wardrobe::Original.door_style(style, ornament);
            if ornament.is_none() || used.contains(name.as_str()) {
                let leaf = self.art.door(self.layout, style.into(), ornament.map(usize::from))?;
                self.add(&format!("doors/{name}"), &leaf)?;
                self.add_sound(&format!("door_{name}"), DOOR_SOUND)?;
            }
        }
        Ok(())
    }

    fn add_items(&mut self) -> Result<()> {
        const OPEN_SCROLL: u8 = 30;
        const CLEAR_IN_ICONS: u8 = 12;
        let (art, names) = (self.art, self.art.names()?);
        for look in (0..LOOKS_COUNT).filter(|look| self.layout.items.iter().any(|it| it.1 == *look))
        {
            // The chest has two pictures.
            let picture = art.picture(
                art.numbered(360 + usize::from(look) + usize::from(look > 0)),
                USUALLY_CLEAR,
            )?;
            self.add(&format!("items_floor/dm_{look}_look"), &trimmed(&picture))?;
        }
        let sheets = (42..=48)
            .map(|entry| art.picture(entry, CLEAR_IN_ICONS))
            .collect::<Result<Vec<_>>>()?;
        let (mut xml, mut named) = (String::from("<items>\n"), BTreeMap::new());
        for (index, &(icon, look)) in self.layout.items.iter().enumerate() {
            let (id, icon) =
                (numbering::id(index), usize::from(icon + u8::from(icon == OPEN_SCROLL)));
            let area = Rect::new(16 * (icon as i32 % 16), 16 * (icon as i32 % 32 / 16), 16, 16);
            self.add(
                &format!("items_floor/dm_{index}_icon"),
                &trimmed(&cut(&sheets[icon / 32], area)),
            )?;
            xml += &format!(
                "  <item name=\"{id}\"><floor_image>dm_{look}_look.png</floor_image><icon>dm_{index}_icon.png</icon><tint/></item>\n"
            );
            named.extend(
                Some((id.to_string(), names[icon].trim().to_owned())).filter(|it| !it.1.is_empty()),
            );
        }
        self.files.push((ITEMS.into(), (xml + "</items>\n").into()));
        self.files.push((TEXTS.into(), texts::write(&named).into()));
        Ok(())
    }

    fn add_creature(&mut self, beast: &Beast) -> Result<()> {
        /// In hundredths of a wall's height.
        const HOVERING: i32 = 30;
        let mut palette = COLOURS;
        for (colour, replacement) in [9, 10].into_iter().zip(beast.replaced) {
            let levels = usize::from(replacement)
                .checked_sub(1)
                .and_then(|it| self.layout.replacements.get(it));
            palette[colour] = levels.copied().unwrap_or(palette[colour]);
        }
        let others =
            ["side", "back", "front_on"].into_iter().zip(beast.has_views).filter(|it| it.1);
        let (first, name) = (
            self.art.numbered(446 + usize::from(beast.first_picture)),
            beast.picture(Wardrobe::Original),
        );
        for (entry, view) in (first..).zip(["front"].into_iter().chain(others.map(|it| it.0))) {
            let picture = self.art.indexed(entry)?.painted(&palette, Some(beast.clear));
            let height = picture.height() as i32 + if beast.hovers { HOVERING } else { 0 };
            self.add(
                &format!("creatures/{name}/{view}"),
                &cut(&picture, Rect { height, ..picture.bounds() }),
            )?;
        }
        for (number, suffix) in beast.sounds.into_iter().zip(["", "_feet"]).filter(|it| it.0 > 0) {
            self.add_sound(&format!("{name}{suffix}"), number.into())?;
        }
        Ok(())
    }
}
