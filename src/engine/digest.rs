//! Hashes of all that a pack draws and sounds, by which two systems are proved to agree.

use crate::engine::game::{Game, Script};
use crate::engine::limits;
use crate::engine::moment::Showing;
use crate::engine::pack::Pack;
use crate::engine::render::ScreenShape;
use crate::engine::sound::Mixer;
use anyhow::{Result, anyhow, ensure};
use xxhash_rust::xxh3::xxh3_64;

/// Prime to the length of every move, so that each phase of a move gets its turn.
const FRAME_TICKS: u64 = 29;
/// Every this many frames of the replay, one is in high resolution and one a full view.
const FINE_EVERY: u64 = 16;
const SOUND_SAMPLES: usize = 1 << 20;

fn hash<const N: usize>(values: impl Iterator<Item = [u8; N]>) -> String {
    format!("{:016x}", xxh3_64(Vec::from_iter(values).as_flattened()))
}

/// A line for each pose of a new game, and for the frames, the sound and the last save of a replay.
pub fn digest(pack: &Pack, script: &Script) -> Result<String> {
    let frame = |game: &Game, shape| {
        let image = Showing::default().in_shape(shape).draw(game, &pack.art);
        hash(image.pixels().iter().map(|pixel| pixel.to_le_bytes()))
    };
    let start = script.start.unwrap_or(pack.dungeon.start);
    let mut game =
        pack.game_at(start).map_err(|why| anyhow!("the party cannot stand at {start}: {why}"))?;
    let (mut lines, mut resting, mut heard) = (Vec::new(), game.clone(), game.clone());
    let mut cues = heard.take_cues();
    script.run(&mut heard)?;
    cues.extend(heard.take_cues());
    let most = limits::RECORDING_TICKS;
    ensure!(heard.tick() <= most, "the replay is longer than the limit of {most} ticks");
    for pose in pack.dungeon.poses() {
        resting.restart_at(pose);
        lines.push(format!("pose {pose} {}", frame(&resting, ScreenShape::Classic(1))));
    }
    script.watch(&mut game, &mut |game| {
        if game.tick().is_multiple_of(FRAME_TICKS) {
            let shape = match game.tick() / FRAME_TICKS % FINE_EVERY {
                0 => ScreenShape::Classic(3),
                1 => ScreenShape::Full([701, 395]),
                _ => ScreenShape::Classic(1),
            };
            lines.push(format!("tick {} {}", game.tick(), frame(game, shape)));
        }
    })?;
    let samples = Mixer::new(pack.sounds.clone()).record(&cues, 0..heard.tick());
    for (index, part) in samples.chunks(SOUND_SAMPLES).enumerate() {
        lines.push(format!("sound {index} {}", hash(part.iter().map(|it| it.to_le_bytes()))));
    }
    lines.push(format!("save {:016x}", xxh3_64(&game.to_save()?)));
    Ok(lines.join("\n"))
}
