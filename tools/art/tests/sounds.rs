//! Checks the committed sounds against the generator, and for faults that would be heard.

use flagstone_art::sounds::{RATE, Sound};
use flagstone_art::{BUILT_IN, PACKS, Pack, SILENT_BELL};
use std::collections::BTreeSet;
use std::f64::consts::TAU;
use std::fs;

/// The samples of a committed file, in -1..1. One of half the rate is filled in as the game does it.
fn read(name: &str) -> Vec<f64> {
    let mut files = PACKS.iter().map(|pack| pack.sound_folder().join(name));
    let file = files.find(|file| file.exists()).unwrap_or_else(|| panic!("{name} is missing"));
    let file = hound::WavReader::open(file).unwrap_or_else(|error| panic!("{name}: {error}"));
    let spec = file.spec();
    assert_eq!((spec.channels, spec.bits_per_sample), (1, 16), "{name}");
    let samples: Vec<_> =
        file.into_samples::<i16>().map(|sample| f64::from(sample.unwrap()) / 32768.0).collect();
    if spec.sample_rate == RATE {
        return samples;
    }
    assert_eq!(spec.sample_rate, RATE / 2, "{name}");
    let next = samples.iter().cycle().skip(1);
    samples.iter().zip(next).flat_map(|(&this, &next)| [this, (this + next) / 2.0]).collect()
}

fn all() -> impl Iterator<Item = Sound> {
    PACKS.iter().flat_map(Pack::sounds)
}

fn committed(wanted: fn(&Sound) -> bool) -> impl Iterator<Item = (String, Vec<f64>)> {
    all().filter(wanted).map(|sound| (sound.path.clone(), read(&sound.path)))
}

fn milliseconds(count: usize) -> usize {
    count * RATE as usize / 1000
}

fn peak(samples: &[f64]) -> f64 {
    samples.iter().fold(0.0, |most, sample| sample.abs().max(most))
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The RMS in dB below full scale.
fn level(samples: &[f64]) -> f64 {
    10.0 * (dot(samples, samples) / samples.len() as f64).log10()
}

/// The level of each 100 ms, in steps of 5 ms.
fn levels(samples: &[f64]) -> impl Iterator<Item = f64> {
    samples.windows(milliseconds(100)).step_by(milliseconds(5)).map(level)
}

/// The power at `pitch`, by one term of a Fourier transform.
fn power_at(samples: &[f64], pitch: f64) -> f64 {
    let step = TAU * pitch / f64::from(RATE);
    let (real, imaginary) = (0..).zip(samples).fold((0.0, 0.0), |sum, (index, sample)| {
        let (sin, cos) = (step * f64::from(index)).sin_cos();
        (sum.0 + sample * cos, sum.1 + sample * sin)
    });
    (real * real + imaginary * imaginary) / samples.len() as f64
}

#[test]
fn committed_sounds_are_what_the_generator_makes() {
    for pack in PACKS {
        let is_stale = |sound: &Sound| {
            fs::read(pack.sound_folder().join(&sound.path)).ok() != Some(sound.wav_bytes().unwrap())
        };
        let stale: Vec<_> = pack.sounds().into_iter().filter(is_stale).map(|it| it.path).collect();
        assert!(stale.is_empty(), "run `cargo art .wav` to remake {stale:?}");
    }
}

#[test]
fn every_committed_sound_has_one_recipe() {
    for pack in PACKS {
        let mut unclaimed: BTreeSet<_> = fs::read_dir(pack.sound_folder())
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        for sound in pack.sounds() {
            assert!(unclaimed.remove(&sound.path), "{} is missing or made twice", sound.path);
        }
        assert!(unclaimed.is_empty(), "nothing makes {unclaimed:?}");
    }
}

#[test]
fn the_second_pack_replaces_no_built_in_sound() {
    for sound in SILENT_BELL.sounds() {
        assert!(!BUILT_IN.sound_folder().join(&sound.path).exists(), "{}", sound.path);
    }
}

#[test]
fn sounds_add_little_to_the_program() {
    for (pack, most) in [(BUILT_IN, 2_200_000), (SILENT_BELL, 900_000)] {
        let files = fs::read_dir(pack.sound_folder()).unwrap();
        let bytes: u64 = files.map(|entry| entry.unwrap().metadata().unwrap().len()).sum();
        assert!(bytes <= most, "the sounds of {} take {bytes} bytes", pack.folder);
    }
}

#[test]
fn nothing_clips() {
    for (name, samples) in committed(|_| true) {
        assert!(peak(&samples) < 0.9, "{name} peaks at {}", peak(&samples));
        // The limiter would hide a sound that is driven flat against it.
        let squashed = samples.iter().filter(|sample| sample.abs() > 0.85).count();
        assert!(squashed <= 4, "{name} has {squashed} samples at the ceiling");
    }
}

#[test]
fn nothing_has_a_dc_offset() {
    for (name, samples) in committed(|_| true) {
        let mean = samples.iter().sum::<f64>() / samples.len() as f64;
        assert!(mean.abs() < 0.001, "{name} is off centre by {mean}");
    }
}

#[test]
fn all_are_about_as_loud() {
    for (name, samples) in committed(|_| true) {
        let loudest = levels(&samples).fold(f64::MIN, f64::max);
        assert!((-24.0..-16.0).contains(&loudest), "{name} reaches {loudest:.1} dB");
    }
}

#[test]
fn one_shots_start_and_end_without_a_click() {
    for (name, samples) in committed(|sound| !sound.looped) {
        assert!(peak(&samples[..2]) < 0.002, "{name} starts with a click");
        let end = &samples[samples.len() - milliseconds(2)..];
        assert!(peak(end) < 0.002, "{name} ends with a click");
    }
}

#[test]
fn one_shots_start_at_once() {
    for (name, samples) in committed(|sound| !sound.looped) {
        assert!(peak(&samples[..milliseconds(40)]) > 0.01, "{name} starts late");
    }
}

#[test]
fn variants_differ() {
    let stems: Vec<_> =
        all().filter_map(|sound| sound.path.strip_suffix("-2.wav").map(str::to_owned)).collect();
    assert!(!stems.is_empty());
    for stem in stems {
        let takes = ["", "-2", "-3"].map(|suffix| read(&format!("{stem}{suffix}.wav")));
        for (a, b) in [(0, 1), (0, 2), (1, 2)].map(|(a, b)| (&takes[a], &takes[b])) {
            let likeness = dot(a, b) / (dot(a, a) * dot(b, b)).sqrt();
            assert!(likeness.abs() < 0.75, "two takes of {stem} correlate by {likeness:.2}");
        }
    }
}

#[test]
fn loops_join_without_a_click_or_a_gap() {
    for (name, mut samples) in committed(|sound| sound.looped) {
        let quietest = levels(&samples).fold(f64::MAX, f64::min);
        let join = samples.len() / 2;
        samples.rotate_right(join);
        let around = |reach: usize| &samples[join - reach..join + reach];

        // A jump shows in the second difference even under a low, smooth sound.
        let bends: Vec<_> =
            around(milliseconds(10)).windows(3).map(|s| s[0] - 2.0 * s[1] + s[2]).collect();
        let (before, rest) = bends.split_at(bends.len() / 2 - 2);
        let (across, after) = rest.split_at(4);
        assert!(peak(across) <= 1.2 * peak(before).max(peak(after)), "{name} clicks at the join");
        assert!(level(around(milliseconds(25))) > quietest - 3.0, "{name} dips at the join");
    }
}

#[test]
fn the_chimes_rise_by_at_least_a_fifth_each() {
    let [low, middle, high] = ["low", "mid", "high"].map(|size| {
        let blow = &read(&format!("chime_{size}.wav"))[..milliseconds(100)];
        let pitches = (100..3000).step_by(2).map(f64::from);
        let powers = pitches.map(|pitch| (power_at(blow, pitch), pitch));
        powers.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1
    });
    assert!(middle > 1.48 * low && high > 1.48 * middle, "{low}, {middle} and {high} Hz");
}

#[test]
fn no_bed_hides_the_draught_that_marks_a_secret() {
    let whistle = |name: &str| {
        let samples = read(&format!("{name}.wav"));
        let power: f64 = (850..1300).map(|pitch| power_at(&samples, pitch.into())).sum();
        10.0 * power.log10()
    };
    let draught = whistle("draught");
    for bed in ["bed_cloister", "bed_foundry", "bed_cavern", "bed_belfry"] {
        let margin = draught - whistle(bed);
        assert!(margin > 12.0, "{bed} is only {margin:.1} dB under it");
    }
}
