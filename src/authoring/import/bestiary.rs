//! The original's creatures, as kinds of our own.

use super::numbering::{self, Wardrobe};
use crate::engine::formats::creatures;
use crate::engine::world::{Behaviour, Catch, CreatureKind, Locomotion, Name, Registry};

pub const GIGGLER: usize = 2;
pub const LORD_CHAOS: usize = 23;
/// As a pace.
const NEVER: u8 = 255;

#[derive(Clone, Copy)]
pub struct Beast {
    pub name: &'static str,
    /// The nearest picture of ours.
    pub stand_in: &'static str,
    /// Counted from the first creature's, and whether a side, a back and an attack follow it.
    pub first_picture: u8,
    pub has_views: [bool; 3],
    /// Its transparent colour, and its replacements for colours 9 and 10.
    pub clear: u8,
    pub replaced: [u8; 2],
    pub hovers: bool,
    pub is_full_size: bool,
    pub flies: bool,
    pub is_immaterial: bool,
    /// The original's ticks for a step.
    pub pace: u8,
    pub sight: u8,
    /// The force that defeats it, in place of a fight. 0 for one that is no enemy.
    pub strength: u8,
    /// Its attack and its move in the PC's file, or 0.
    pub sounds: [u16; 2],
    /// The numbers in the ids of the items that it always leaves.
    pub drops: &'static [u8],
}

/// `traits` has s, b and a for its views, F for full size, H if it hovers, W if it flies and I if it is immaterial.
const fn beast(
    name: &'static str,
    stand_in: &'static str,
    traits: &[u8],
    [first_picture, clear, for_nine, for_ten, pace, sight, strength]: [u8; 7],
    sounds: [u16; 2],
    drops: &'static [u8],
) -> Beast {
    const fn has(traits: &[u8], letter: u8) -> bool {
        matches!(traits, [first, rest @ ..] if *first == letter || has(rest, letter))
    }
    Beast {
        name,
        stand_in,
        first_picture,
        has_views: [has(traits, b's'), has(traits, b'b'), has(traits, b'a')],
        clear,
        replaced: [for_nine, for_ten],
        hovers: has(traits, b'H'),
        is_full_size: has(traits, b'F'),
        flies: has(traits, b'W'),
        is_immaterial: has(traits, b'I'),
        pace,
        sight,
        strength,
        sounds,
        drops,
    }
}

#[rustfmt::skip]
pub const BEASTS: [Beast; 27] = [
    beast("giant scorpion", "cave_spider", b"sbaF", [0, 13, 1, 0, 8, 3, 3], [691, 705], &[]),
    beast("swamp slime", "cistern_slime", b"a", [4, 11, 0, 2, 15, 2, 2], [0, 706], &[]),
    beast("giggler", "pilferer", b"sb", [6, 11, 0, 0, 3, 6, 1], [693, 703], &[]),
    beast("wizard eye", "lantern_wisp", b"aHW", [10, 4, 1, 3, 10, 10, 1], [0, 0], &[]),
    beast("pain rat", "cellar_rat", b"sba", [12, 4, 4, 3, 9, 4, 2], [688, 705], &[163]),
    beast("ruster", "tomb_beetle", b"sb", [16, 8, 4, 3, 20, 2, 2], [0, 705], &[]),
    beast("screamer", "cap_walker", b"a", [19, 13, 0, 0, 120, 1, 1], [690, 705], &[161]),
    beast("rockpile", "tomb_beetle", b"a", [21, 4, 0, 0, 185, 3, 2], [708, 705], &[153]),
    beast("ghost", "pale_wraith", b"aWI", [23, 4, 0, 0, 11, 3, 3], [689, 0], &[]),
    beast("stone golem", "stone_warden", b"sbaF", [25, 4, 0, 0, 21, 3, 4], [674, 703], &[25]),
    beast("mummy", "bone_sentry", b"sba", [29, 4, 0, 0, 17, 4, 1], [689, 703], &[]),
    beast("black flame", "lantern_wisp", b"aFI", [33, 4, 0, 0, 255, 2, 3], [0, 0], &[]),
    beast("skeleton", "bone_sentry", b"sba", [35, 4, 0, 0, 7, 3, 2], [684, 712], &[10, 77]),
    beast("couatl", "gloom_bat", b"sbaFW", [39, 13, 0, 2, 5, 3, 2], [710, 702], &[]),
    beast("vexirk", "pilferer", b"sbaW", [43, 4, 0, 3, 10, 5, 1], [0, 703], &[]),
    beast("magenta worm", "moss_toad", b"sba", [47, 4, 8, 7, 18, 1, 2], [692, 705], &[162]),
    beast("trolin", "pilferer", b"sba", [51, 4, 5, 6, 13, 3, 1], [674, 703], &[24]),
    beast("giant wasp", "gloom_bat", b"sbaHW", [55, 4, 0, 0, 1, 2, 1], [0, 702], &[]),
    beast("animated armour", "bone_sentry", b"sba", [59, 4, 0, 0, 14, 5, 4], [684, 701], &[85, 86, 87, 88, 11, 11]),
    beast("materializer", "pale_wraith", b"sbaWI", [63, 13, 9, 10, 5, 8, 3], [0, 0], &[]),
    beast("water elemental", "cistern_slime", b"aFI", [67, 4, 5, 6, 25, 1, 3], [709, 706], &[]),
    beast("oitu", "cave_spider", b"sbaF", [69, 4, 9, 10, 7, 2, 3], [690, 705], &[]),
    beast("demon", "crypt_hound", b"sba", [73, 4, 11, 12, 10, 4, 4], [0, 703], &[]),
    beast("lord chaos", "pale_wraith", b"sbaFW", [77, 4, 0, 0, 12, 9, 8], [0, 0], &[]),
    beast("red dragon", "crypt_hound", b"sbaF", [81, 4, 11, 12, 13, 5, 4], [688, 711], &[164, 164, 164, 164, 164, 164, 164, 164]),
    beast("lord order", "old_hermit", b"FW", [85, 4, 11, 12, 12, 9, 0], [0, 0], &[]),
    beast("grey lord", "old_hermit", b"FW", [86, 4, 11, 12, 255, 9, 0], [0, 0], &[]),
];

impl Beast {
    pub fn id(&self) -> Name {
        format!("DM_{}", self.name.to_uppercase().replace(' ', "_")).into()
    }

    pub fn picture(&self, wardrobe: Wardrobe) -> Name {
        match wardrobe {
            Wardrobe::Ours => self.stand_in.into(),
            Wardrobe::Original => self.id().to_lowercase().into(),
        }
    }

    /// `has_sound` says whether the pack has a sound of that name.
    fn kind(
        &self,
        is_thief: bool,
        wardrobe: Wardrobe,
        has_sound: &dyn Fn(&str) -> bool,
    ) -> CreatureKind {
        let (picture, strength) =
            (self.picture(wardrobe), Some(self.strength).filter(|&it| it > 0));
        let own = |name: String| has_sound(&name).then(|| name.into());
        CreatureKind {
            id: self.id(),
            behaviour: if self.pace == NEVER || strength.is_none() {
                Behaviour::Still
            } else {
                Behaviour::Chase
            },
            small: !self.is_full_size,
            moves: match (self.is_immaterial, self.flies) {
                (true, _) => Locomotion::Pass,
                (_, true) => Locomotion::Fly,
                _ => Locomotion::Walk,
            },
            // None may be so quick that the party cannot get away.
            step_ticks: (10 * u32::from(self.pace)).clamp(20, 600),
            sight: self.sight.clamp(1, 12),
            catch: match strength {
                None => Catch::Nothing,
                Some(_) if is_thief => Catch::Steal,
                Some(_) => Catch::Push,
            },
            // One that never moves could not be driven out of the way.
            nerve: strength.filter(|_| self.pace != NEVER).map(|it| it.min(2)),
            strength,
            drops: self
                .drops
                .iter()
                .map(|&number| numbering::id(usize::from(number) - 1))
                .collect(),
            sound: if wardrobe == Wardrobe::Ours {
                Some(picture.clone())
            } else {
                own(picture.to_string())
            },
            step_sound: own(format!("{picture}_feet")),
            image: Some(picture),
            ..CreatureKind::default()
        }
    }
}

pub fn creatures_xml(
    beasts: &[Beast],
    wardrobe: Wardrobe,
    has_sound: &dyn Fn(&str) -> bool,
) -> String {
    let mut registry = Registry::default();
    let kinds = beasts
        .iter()
        .enumerate()
        .map(|(number, it)| it.kind(number == GIGGLER, wardrobe, has_sound));
    registry.creatures.extend(kinds.map(|kind| (kind.id.clone(), kind)));
    beasts.iter().fold(creatures::write(&registry), |xml, beast| {
        let tag = format!(r#"<creature name="{}">"#, beast.id());
        xml.replacen(&tag, &format!("{tag}<name>{}</name>", beast.name.to_uppercase()), 1)
    })
}
