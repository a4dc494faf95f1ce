//! What `render --sound` writes and the window plays, with tones in place of the built-in sounds.

use crate::check::{faults, has_one_fault};
use crate::packs_to_try::corridor;
use crate::support::Scratch;
use std::f64::consts::TAU;

const RATE: f64 = 44_100.0;
/// To the party's left.
const LEVER: &str =
    r#"<lever x="0" y="3" side="east"><toggle x="1" y="1"/></lever><door x="1" y="1"/>"#;

impl Scratch {
    /// SoX writes it, in the format that its name and `options` ask for.
    fn write_tone(&self, name: &str, options: &str, hertz: u32) -> &Self {
        let mut sox = std::process::Command::new("sox");
        sox.arg("-n").args(options.split_whitespace()).arg(self.write(name, "").path(name));
        sox.args(["synth", "0.3", "sine", &hertz.to_string(), "vol", "0.5"]);
        assert!(sox.output().expect("tools/test installs sox").status.success(), "{name}");
        self
    }

    fn sound_of(&self, script: &str) -> Vec<i16> {
        self.write("r.txt", script)
            .run("render m --replay r.txt -o f.png --sound out.wav")
            .exits(0);
        let reader = hound::WavReader::open(self.path("out.wav")).unwrap();
        let spec = reader.spec();
        assert_eq!((spec.channels, spec.sample_rate, spec.bits_per_sample), (2, RATE as u32, 16));
        reader.into_samples().map(Result::unwrap).collect()
    }
}

/// How strong a pitch is in the left and the right ear, in each twentieth of a second.
fn strengths(samples: &[i16], hertz: u32) -> Vec<[f64; 2]> {
    let in_ear = |block: &[i16], ear: usize| {
        let angles = (0..).map(|at| TAU * f64::from(hertz) * f64::from(at) / RATE);
        let parts = block
            .iter()
            .skip(ear)
            .step_by(2)
            .zip(angles)
            .map(|(&it, angle)| [angle.cos(), angle.sin()].map(|part| part * f64::from(it)));
        let [real, imaginary] = parts.fold([0.0; 2], |sum, it| [sum[0] + it[0], sum[1] + it[1]]);
        real.hypot(imaginary) * 4.0 / block.len() as f64
    };
    samples.chunks_exact(4410).map(|block| [0, 1].map(|ear| in_ear(block, ear))).collect()
}

fn loudest(samples: &[i16], hertz: u32) -> [f64; 2] {
    strengths(samples, hertz)
        .into_iter()
        .fold([0.0; 2], |most, it| [most[0].max(it[0]), most[1].max(it[1])])
}

fn with_lever() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("m/dungeon.xml", corridor(LEVER));
    scratch
}

#[test]
fn a_replay_sounds_the_same_each_time_with_each_sound_at_its_time_and_place() {
    let scratch = with_lever();
    scratch.write_tone("m/sounds/lever.wav", "", 3000).write_tone(
        "m/sounds/door_wood.ogg",
        "",
        5000,
    );
    let samples = scratch.sound_of("turn left; wait 48; use");
    assert!(samples == scratch.sound_of("turn left; wait 48; use"));
    assert_eq!(strengths(&samples, 3000).iter().position(|it| it[0] > 2000.0), Some(20));
    let ([left, right], [door_left, door_right]) =
        (loudest(&samples, 3000), loudest(&samples, 5000));
    assert!(
        (left / right - 1.0).abs() < 0.05 && door_right > 2.0 * door_left && door_right > 2000.0,
        "{left} {right} {door_left} {door_right}"
    );
}

#[test]
fn a_sound_is_read_however_it_was_saved() {
    let formats = [
        ("a.wav", "-r 8000 -b 8 -c 1"),
        ("b.WAV", "-r 96000 -b 24 -c 2"),
        ("c.wav", "-r 48000 -e floating-point -b 32 -c 6"),
        ("d.wav", "-r 22050 -e ima-adpcm"),
        ("e.wav", "-r 8000 -e u-law"),
        ("f.ogg", "-r 32000 -c 2"),
    ];
    for (name, options) in formats {
        let scratch = Scratch::new();
        scratch.write(
            "m/dungeon.xml",
            corridor(&LEVER.replace("<lever ", &format!(r#"<lever sound="{name}" "#))),
        );
        assert_eq!(
            faults(scratch.write_tone(&format!("m/sounds/{name}"), options, 1000), "m"),
            [""; 0]
        );
        let [left, _] = loudest(&scratch.sound_of("turn left; use"), 1000);
        assert!((9000.0..13_000.0).contains(&left), "{name}: {left}");
    }
}

#[test]
fn a_file_that_will_not_be_heard_is_named() {
    has_one_fault(
        with_lever().write("m/sounds/lever.wav", "RIFF"),
        "error m/sounds/lever.wav",
        "neither WAV nor Ogg",
    );
    has_one_fault(
        with_lever().write("m/sounds/lever.mp3", "ID3"),
        "warning m/sounds/lever.mp3",
        "save it as one",
    );
    has_one_fault(
        with_lever().write_tone("m/sounds/levr.wav", "", 440),
        "warning m/sounds/levr.wav",
        "did you mean 'lever'?",
    );
    let scratch = with_lever();
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: 1000,
        bits_per_sample: 8,
        sample_format: hound::SampleFormat::Int,
    };
    let mut long = hound::WavWriter::create(
        scratch.write("m/sounds/lever.wav", "").path("m/sounds/lever.wav"),
        spec,
    )
    .unwrap();
    (0..601_000).for_each(|_| long.write_sample(0_i8).unwrap());
    long.finalize().unwrap();
    has_one_fault(&scratch, "error m/sounds/lever.wav", "limit of 600 seconds");
}

#[test]
fn the_sound_of_a_render_replaces_nothing_but_a_sound() {
    let scratch = with_lever();
    scratch.run("render m -o f.png --sound m/dungeon.xml").exits(2);
    scratch.run("render m -o f.png --sound out.mp3").exits(2);
    scratch
        .run("render m -o f.png --tick 108001 --sound out.wav")
        .exits(2)
        .says("limit of 30 minutes");
    assert_eq!(scratch.files("").len(), 1);
}

#[test]
#[cfg(feature = "window")]
fn the_window_plays_them_and_takes_up_a_sound_that_is_saved() {
    let scratch = with_lever();
    scratch.write_tone("m/sounds/lever.wav", "", 3000).write_tone("m/sounds/bump.wav", "", 7000);
    let window = crate::display::Window::open(&scratch, "play m");
    let has_played = |hertz| {
        let bytes = std::fs::read(scratch.path(crate::display::SPEAKERS)).unwrap_or_default();
        let samples = Vec::from_iter(bytes.as_chunks().0.iter().map(|&it| i16::from_le_bytes(it)));
        loudest(&samples, hertz)[0] > 2000.0
    };
    window.keys("q w");
    window.until("the bump is heard", || has_played(7000));
    assert!(!has_played(3000));
    window.keys("space");
    window.until("the lever is heard", || has_played(3000));
    scratch.write_tone("m/sounds/lever.wav", "", 5000);
    window.until("the new lever is heard", || {
        window.keys("space");
        has_played(5000)
    });
}
