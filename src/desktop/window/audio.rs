//! Plays the engine's mixer through SDL.

use crate::engine::game_ui::GameUi;
use crate::engine::sound::{Mixer, SAMPLE_RATE};
use sdl2::Sdl;
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired};

/// About 23 ms.
const BUFFER_FRAMES: u16 = 1024;

struct Playback(Mixer);

impl AudioCallback for Playback {
    type Channel = i16;

    fn callback(&mut self, samples: &mut [i16]) {
        self.0.fill(samples);
    }
}

/// Sounds until it is dropped.
pub struct Speakers(AudioDevice<Playback>);

impl Speakers {
    /// Gives SDL's reason if there is no device. SDL converts to whatever format a device has.
    pub fn open(sdl: &Sdl, game_ui: &GameUi) -> Result<Self, String> {
        let wanted = AudioSpecDesired {
            freq: Some(SAMPLE_RATE as i32),
            channels: Some(2),
            samples: Some(BUFFER_FRAMES),
        };
        let device = sdl
            .audio()?
            .open_playback(None, &wanted, |_| Playback(Mixer::new(game_ui.pack.sounds.clone())))?;
        device.resume();
        Ok(Self(device))
    }

    pub fn follow(&mut self, game_ui: &mut GameUi) {
        game_ui.feed(&mut self.0.lock().0);
    }
}
