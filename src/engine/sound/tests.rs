use super::noise::{Arrival, Channel, Noise};
use super::{Cue, Mixer, SAMPLE_RATE, SoundFile, Sounds};
use std::f32::consts::TAU;
use std::sync::Arc;

/// A tenth of a second at half of full scale.
fn tone(hertz: f32, sample_rate: u32) -> Arc<SoundFile> {
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut bytes = std::io::Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, spec).unwrap();
    for at in 0..sample_rate / 10 {
        writer
            .write_sample((16384.0 * (TAU * hertz * at as f32 / sample_rate as f32).sin()) as i16)
            .unwrap();
    }
    writer.finalize().unwrap();
    Arc::new(SoundFile::decode(bytes.into_inner().into()).unwrap())
}

fn mixer() -> Mixer {
    let clips = [
        ("low", tone(200.0, 8000)),
        ("high", tone(4000.0, 48_000)),
        ("pair", tone(200.0, 8000)),
        ("pair-2", tone(400.0, 8000)),
    ];
    Mixer::new(Arc::new(Sounds { clips: clips.map(|(name, clip)| (name.into(), clip)).into() }))
}

fn noise(name: &str, gains: [f32; 2], doors: u8) -> Noise {
    Noise::new(["missing", name], Arrival { gains, doors, ..Arrival::HERE })
}

/// Of the next tenth of a second: the peak in each ear, and the cycles in the left.
fn next(mixer: &mut Mixer) -> ([u16; 2], usize) {
    let mut samples = vec![0; SAMPLE_RATE as usize / 5];
    mixer.fill(&mut samples);
    let ear = |side: usize| Vec::from_iter(samples.iter().skip(side).step_by(2).copied());
    let cycles = ear(0).windows(2).filter(|pair| pair[0] <= 0 && pair[1] > 0).count();
    ([0, 1].map(|side| ear(side).iter().map(|it| it.unsigned_abs()).max().unwrap()), cycles)
}

fn played(noise: Noise) -> ([u16; 2], usize) {
    let mut mixer = mixer();
    mixer.play(&noise);
    next(&mut mixer)
}

#[test]
fn a_clip_keeps_its_pitch_at_any_rate_and_has_each_ears_gain() {
    let ([left, right], cycles) = played(noise("low", [1.0, 0.25], 0));
    assert!(left.abs_diff(16384) < 50 && right.abs_diff(4096) < 50, "{left} {right}");
    assert_eq!([cycles, played(noise("high", [1.0; 2], 0)).1], [20, 400]);
}

#[test]
fn a_door_takes_the_high_notes_and_leaves_the_low() {
    let [low, high] = ["low", "high"].map(|name| played(noise(name, [1.0; 2], 1)).0[0]);
    assert!(low > 15_000 && high < 4000, "{low} {high}");
}

#[test]
fn variants_take_turns_and_a_din_is_not_clipped() {
    let mut mixer = mixer();
    let cycles = [(); 3].map(|()| {
        mixer.play(&noise("pair", [1.0; 2], 0));
        next(&mut mixer).1
    });
    assert_eq!(cycles, [20, 40, 20]);
    (0..100).for_each(|_| mixer.play(&noise("low", [1.0; 2], 0)));
    assert!((30_000..32_767).contains(&next(&mut mixer).0[0]));
}

#[test]
fn a_loop_goes_on_at_its_own_volume_until_it_is_left_out() {
    let mut mixer = mixer();
    mixer.volumes = [0, 50];
    mixer.set_loops([&Noise { channel: Channel::Ambience, ..noise("low", [1.0; 2], 0) }]);
    mixer.play(&noise("high", [1.0; 2], 0));
    let (peaks, cycles) = (0..5).map(|_| next(&mut mixer)).last().unwrap();
    assert!(peaks[0].abs_diff(4096) < 50 && cycles == 20, "{peaks:?} {cycles}");
    mixer.set_loops([]);
    assert_eq!((0..5).map(|_| next(&mut mixer)).last().unwrap().0, [0, 0]);
}

#[test]
fn a_recording_has_each_sound_at_its_tick_and_lets_the_last_one_end() {
    let samples = mixer().record(&[(60, Cue::Play(noise("low", [1.0; 2], 0)))], 0..61);
    let seconds = |at: usize| at as f32 / 2.0 / SAMPLE_RATE as f32;
    let [first, last] =
        [samples.iter().position(|&it| it != 0), samples.iter().rposition(|&it| it != 0)]
            .map(|it| seconds(it.unwrap()));
    assert!((first - 1.0).abs() < 0.001 && (last - 1.1).abs() < 0.001, "{first} {last}");
}
