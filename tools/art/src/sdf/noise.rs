//! Smooth value noise from an integer hash.

use super::Vec3;

/// A value in -1..1 that changes over about one unit.
pub fn noise(p: Vec3) -> f64 {
    let cell = p.map(f64::floor);
    let ease = (p - cell).map(|t| t * t * (3.0 - 2.0 * t));
    let mix = |a: f64, b: f64, t: f64| a + (b - a) * t;
    let (x, y, z) = (cell.x as i32, cell.y as i32, cell.z as i32);
    let line = |y, z| mix(lattice(x, y, z), lattice(x + 1, y, z), ease.x);
    let sheet = |z| mix(line(y, z), line(y + 1, z), ease.y);
    mix(sheet(z), sheet(z + 1), ease.z)
}

fn lattice(x: i32, y: i32, z: i32) -> f64 {
    let hash = [x, y, z].into_iter().fold(0x9e37_79b9_u32, |hash, n| {
        let hash = (hash ^ n as u32).wrapping_mul(0x85eb_ca6b);
        (hash ^ hash >> 15).wrapping_mul(0xc2b2_ae35).rotate_left(13)
    });
    f64::from(hash & 0xffff) / 32767.5 - 1.0
}
