//! Mixes noises into stereo samples. It uses no function that differs from machine to machine.

use super::bank::{SoundFile, Sounds};
use super::hearing::Cue;
use super::noise::{Channel, Noise};
use crate::engine::world::Name;
use rustc_hash::FxHashMap;
use std::ops::Range;
use std::sync::Arc;

pub const SAMPLE_RATE: u32 = 44_100;
const FRAMES_A_TICK: usize = SAMPLE_RATE as usize / 60;
/// The oldest sound gives way to one more than this. Loops do not count.
const MOST_VOICES: usize = 32;
/// How much of the way to its new gain a loop goes in one frame: most of it in a twentieth of a second.
const GLIDE: f32 = 0.001;
const SILENT: f32 = 0.0005;
/// Above this, a loud mix is squeezed and not clipped.
const KNEE: f32 = 0.7;
/// A recording goes on for at most this many ticks, while its last sounds die away.
const TAIL_TICKS: u64 = 300;

struct Voice {
    clip: Arc<SoundFile>,
    /// Into its samples, in 2³²ths of one.
    position: u64,
    gains: [f32; 2],
    wanted_gains: [f32; 2],
    channel: Channel,
    doors: u8,
    /// The two stages of the filter that muffles it.
    muffled: [f32; 2],
    /// Its sound's name, if it loops.
    looping: Option<Name>,
}

impl Voice {
    /// Adds itself to some frames. False once it has ended.
    fn mix(&mut self, frames: &mut [[f32; 2]], volume: f32) -> bool {
        let samples = self.clip.samples();
        let (values, step) =
            (&samples.values, (u64::from(samples.rate) << 32) / u64::from(SAMPLE_RATE));
        let end = (values.len() as u64) << 32;
        // About 900 Hz through one door, and lower through more.
        let openness = if self.doors == 0 { 1.0 } else { 0.18 / f32::from(self.doors) };
        for frame in frames {
            if self.position >= end {
                if self.looping.is_none() || end == 0 {
                    return false;
                }
                self.position %= end;
            }
            let (index, part) =
                ((self.position >> 32) as usize, (self.position as u32) as f32 / 4_294_967_296.0);
            let next = values.get(index + 1).or(self.looping.as_ref().and(values.first()));
            let [this, next] = [values[index], next.copied().unwrap_or(0)].map(f32::from);
            self.muffled[0] += (this + (next - this) * part - self.muffled[0]) * openness;
            self.muffled[1] += (self.muffled[0] - self.muffled[1]) * openness;
            for ((out, gain), wanted) in
                frame.iter_mut().zip(&mut self.gains).zip(self.wanted_gains)
            {
                *gain += (wanted - *gain) * GLIDE;
                *out += self.muffled[1] * *gain * volume / 32768.0;
            }
            self.position += step;
        }
        self.gains.iter().chain(&self.wanted_gains).any(|&gain| gain > SILENT)
    }
}

pub struct Mixer {
    sounds: Arc<Sounds>,
    /// In percent, by [`Channel`].
    pub volumes: [u8; 2],
    voices: Vec<Voice>,
    /// How often each sound has been played, so that its variants take turns.
    turns: FxHashMap<Name, usize>,
    frames: Vec<[f32; 2]>,
}

impl Mixer {
    pub fn new(sounds: Arc<Sounds>) -> Self {
        Self {
            sounds,
            volumes: [100; 2],
            voices: Vec::new(),
            turns: FxHashMap::default(),
            frames: Vec::new(),
        }
    }

    /// Loops go over to the new sounds when they are next set.
    #[cfg(feature = "player")]
    pub fn replace_sounds(&mut self, sounds: &Arc<Sounds>) {
        self.sounds.clone_from(sounds);
    }

    fn voice(&self, noise: &Noise, turn: impl FnOnce(&Name) -> usize) -> Option<(Name, Voice)> {
        let name = noise.names.iter().find(|name| self.sounds.has(name))?;
        let variants = self.sounds.variants(name);
        let clip = variants[turn(name) % variants.len()].clone();
        // Decoded now, so that the audio device is not kept waiting.
        clip.samples();
        let (gains, doors, channel) = (noise.arrival.gains, noise.arrival.doors, noise.channel);
        let voice = Voice {
            clip,
            position: 0,
            gains,
            wanted_gains: gains,
            channel,
            doors,
            muffled: [0.0; 2],
            looping: None,
        };
        Some((name.clone(), voice))
    }

    pub fn play(&mut self, noise: &Noise) {
        let Some((name, voice)) =
            self.voice(noise, |name| self.turns.get(name).copied().unwrap_or(0))
        else {
            return;
        };
        *self.turns.entry(name).or_default() += 1;
        let mut single = (0..self.voices.len()).filter(|&at| self.voices[at].looping.is_none());
        if let Some(oldest) = single.next().filter(|_| single.count() + 1 >= MOST_VOICES) {
            self.voices.remove(oldest);
        }
        self.voices.push(voice);
    }

    /// Those that are left out fade away, and new ones fade in.
    pub fn set_loops<'a>(&mut self, loops: impl IntoIterator<Item = &'a Noise>) {
        self.voices
            .iter_mut()
            .filter(|it| it.looping.is_some())
            .for_each(|it| it.wanted_gains = [0.0; 2]);
        for noise in loops {
            let Some((name, new)) = self.voice(noise, |_| 0) else { continue };
            let is_same = |it: &&mut Voice| {
                it.looping.as_ref() == Some(&name) && Arc::ptr_eq(&it.clip, &new.clip)
            };
            match self.voices.iter_mut().find(is_same) {
                Some(voice) => {
                    voice.wanted_gains =
                        [0, 1].map(|ear| voice.wanted_gains[ear].max(new.gains[ear]));
                    voice.doors = new.doors;
                }
                None => self.voices.push(Voice { gains: [0.0; 2], looping: Some(name), ..new }),
            }
        }
    }

    /// With left and right in turn.
    pub fn fill(&mut self, samples: &mut [i16]) {
        self.frames.clear();
        self.frames.resize(samples.len() / 2, [0.0; 2]);
        // Squared, since that is nearer to how loud it seems.
        let volumes =
            self.volumes.map(|percent| f32::from(percent) * f32::from(percent) / 10_000.0);
        self.voices
            .retain_mut(|voice| voice.mix(&mut self.frames, volumes[voice.channel as usize]));
        for (sample, &mixed) in samples.iter_mut().zip(self.frames.as_flattened()) {
            let over = (mixed.abs() - KNEE).max(0.0) / (1.0 - KNEE);
            let size = mixed.abs().min(KNEE) + (1.0 - KNEE) * over / (1.0 + over);
            *sample = (size.copysign(mixed) * 32767.0) as i16;
        }
    }

    /// What some ticks sound like, and then the end of the sounds that they began.
    pub fn record(mut self, cues: &[(u64, Cue)], ticks: Range<u64>) -> Vec<i16> {
        let (mut samples, mut cues) = (Vec::new(), cues.iter().peekable());
        for tick in ticks.start..ticks.end + TAIL_TICKS {
            while let Some((_, cue)) = cues.next_if(|(at, _)| *at <= tick) {
                match cue {
                    Cue::Play(noise) => self.play(noise),
                    Cue::Loops(loops) => self.set_loops(loops),
                }
            }
            if tick >= ticks.end && self.voices.iter().all(|voice| voice.looping.is_some()) {
                break;
            }
            let start = samples.len();
            samples.resize(start + 2 * FRAMES_A_TICK, 0);
            self.fill(&mut samples[start..]);
        }
        samples
    }
}
