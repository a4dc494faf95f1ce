//! The named materials. Metals are cooler and brighter than any stone, so they show against it.

use super::Finish::{Glass, Glossy, Glow, Matte, Metal};
use super::Grain::{Furry, Linked, Mottled, Streaked};
use super::Material;

pub const fn matte(colour: u32) -> Material {
    Material::new(colour, Matte)
}

pub const fn glossy(colour: u32) -> Material {
    Material::new(colour, Glossy)
}

pub const fn metal(colour: u32) -> Material {
    Material::new(colour, Metal)
}

pub const fn glass(colour: u32) -> Material {
    Material::new(colour, Glass)
}

const fn ramp_metal(ramp: [u32; 5]) -> Material {
    Material::with_ramp(ramp, Metal)
}

pub const STEEL: Material = ramp_metal([0x232a40, 0x56688a, 0x91a8c4, 0xcadcec, 0xffffff]);
pub const IRON: Material = ramp_metal([0x14161f, 0x333b50, 0x5c6a84, 0x92a4bc, 0xd8e4f0]);
pub const SILVER: Material = ramp_metal([0x343850, 0x8088a8, 0xbcc6dc, 0xe8eef8, 0xffffff]);
pub const MITHRAL: Material = ramp_metal([0x1a3a58, 0x4088b0, 0x84cce4, 0xc8f4fa, 0xffffff]);
pub const BLACK_STEEL: Material = ramp_metal([0x0a0812, 0x1e1a30, 0x3a3456, 0x6e6698, 0xc4bce8]);
pub const GOLD: Material = ramp_metal([0x4a2410, 0xa46014, 0xe4a420, 0xffdc50, 0xfffcd0]);
pub const BRONZE: Material = ramp_metal([0x301c14, 0x70481e, 0xae7c34, 0xdcb25c, 0xfcecb0]);
pub const COPPER: Material = ramp_metal([0x3a1414, 0x8a3820, 0xcc6432, 0xf49c5c, 0xffe0b8]);
pub const MAIL: Material = STEEL.finished(Matte).grained(Linked);

pub const WOOD: Material = matte(0x9a5c28).grained(Streaked);
pub const DARK_WOOD: Material = matte(0x62341e).grained(Streaked);
pub const PALE_WOOD: Material = matte(0xcc9c58).grained(Streaked);
pub const LEATHER: Material = matte(0x985026);
pub const DARK_LEATHER: Material = matte(0x562e1e);
pub const FUR: Material = matte(0xb07838).grained(Furry);
pub const HEMP: Material = matte(0xcca860);
pub const STONE: Material = matte(0x8a909c).grained(Mottled);
pub const BONE: Material =
    Material::with_ramp([0x44342c, 0x948060, 0xd0c298, 0xf2ead0, 0xffffff], Matte);
pub const LINEN: Material =
    Material::with_ramp([0x40405a, 0x8e90ac, 0xcccdd8, 0xf6f4ee, 0xffffff], Matte);
/// The inside of a hole or slit.
pub const VOID: Material =
    Material::with_ramp([0x08060e, 0x0c0a14, 0x100c18, 0x181424, 0x181424], Matte);

pub const RUBY: Material = ramp_metal([0x48061e, 0x9c0c2c, 0xe42434, 0xff6c60, 0xffe4dc]);
pub const EMERALD: Material = ramp_metal([0x04342c, 0x08783c, 0x1cbc4c, 0x78f078, 0xecffe0]);
pub const SAPPHIRE: Material = ramp_metal([0x101458, 0x1c3cb4, 0x3474f0, 0x78bcff, 0xecfaff]);
pub const TOPAZ: Material = ramp_metal([0x5c1c08, 0xbc4c08, 0xf8881c, 0xffc458, 0xfff8dc]);
pub const AMETHYST: Material = ramp_metal([0x2c0c50, 0x6420a4, 0xa048e0, 0xd494ff, 0xfcecff]);
pub const TURQUOISE: Material = ramp_metal([0x083840, 0x108484, 0x24ccbc, 0x84f4dc, 0xf0fff8]);

pub const FIRE: Material =
    Material::with_ramp([0x881408, 0xdc3c0c, 0xfc8414, 0xffcc34, 0xfff8b8], Glow);
pub const LIGHTNING: Material =
    Material::with_ramp([0x202c98, 0x2c68e8, 0x50b4ff, 0xa8ecff, 0xffffff], Glow);
