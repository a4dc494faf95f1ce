//! Synthesises every WAV of the built-in pack.

mod actions;
mod feet;
mod landings;
mod mechanisms;
mod party;
mod places;
pub(crate) mod synth;
mod voices;

use crate::canvas::Dice;
use std::io::Cursor;
use synth::{Wave, master};

/// Samples a second.
pub const RATE: u32 = 22_050;

/// Makes a dry sound, at any level.
type Recipe = fn(&mut Dice) -> Wave;

/// One WAV of the pack, synthesised on demand.
pub struct Sound {
    /// The file's name in `data/sounds`. It seeds the dice, so that variants differ.
    pub path: String,
    /// Whether the end joins the start.
    pub looped: bool,
    seconds: f64,
    recipe: Recipe,
    is_dull: bool,
}

impl Sound {
    /// Stores it at half the rate, and so at half the size. For a sound with little above 2 kHz.
    pub(crate) fn dull(&mut self) {
        self.is_dull = true;
    }

    /// The whole file: mono, 16 bits.
    pub fn wav_bytes(&self) -> hound::Result<Vec<u8>> {
        let seed =
            self.path.bytes().fold(0_u32, |hash, byte| hash.wrapping_mul(31) ^ u32::from(byte));
        let dice = &mut Dice::new(seed);
        let finish = if self.looped { master::seamless } else { master::one_shot };
        let dry = (self.recipe)(dice);
        let (dry, stride) = if self.is_dull { (master::dulled(dry), 2) } else { (dry, 1) };
        let wave = finish(dry, dice, self.seconds);

        let spec = hound::WavSpec {
            channels: 1,
            sample_rate: RATE / stride,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut file = Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut file, spec)?;
        for sample in wave.0.into_iter().step_by(stride as usize) {
            writer.write_sample((sample * f64::from(i16::MAX)).round() as i16)?;
        }
        writer.finalize()?;
        Ok(file.into_inner())
    }
}

/// Collects the sounds. Each is cut or folded to the `seconds` given here.
#[derive(Default)]
pub(crate) struct Bank(pub(crate) Vec<Sound>);

impl Bank {
    pub(crate) fn once(&mut self, name: &str, seconds: f64, recipe: Recipe) -> &mut Sound {
        self.add(name, false, seconds, recipe)
    }

    /// Three takes of a sound that is heard too often for one to do.
    fn varied(&mut self, name: &str, seconds: f64, recipe: Recipe) {
        for suffix in ["", "-2", "-3"] {
            self.once(&format!("{name}{suffix}"), seconds, recipe);
        }
    }

    /// What the recipe makes beyond `seconds` is added to the start.
    pub(crate) fn looped(&mut self, name: &str, seconds: f64, recipe: Recipe) -> &mut Sound {
        self.add(name, true, seconds, recipe)
    }

    fn add(&mut self, name: &str, looped: bool, seconds: f64, recipe: Recipe) -> &mut Sound {
        let index = self.0.len();
        self.0.push(Sound { path: format!("{name}.wav"), looped, seconds, recipe, is_dull: false });
        &mut self.0[index]
    }
}

/// Every sound of the built-in pack.
pub fn all() -> Vec<Sound> {
    let mut bank = Bank::default();
    party::add_to(&mut bank);
    mechanisms::add_to(&mut bank);
    landings::add_to(&mut bank);
    actions::add_to(&mut bank);
    places::add_to(&mut bank);
    voices::add_to(&mut bank);
    feet::add_to(&mut bank);
    bank.0
}
