//! WAV and Ogg Vorbis files to samples, and samples to a WAV file.

use crate::engine::limits;
use anyhow::{Context, Result, anyhow, ensure};
use std::io::{self, Cursor};
use std::sync::Arc;
use symphonia::core::errors::Error;
use symphonia::core::formats::{TrackType, probe::Hint};
use symphonia::core::io::MediaSourceStream;

const FORMATS: &str = "it is damaged, or is neither WAV nor Ogg Vorbis";

/// One channel, since a sound gets its left and right from its place.
#[derive(Default)]
pub struct Samples {
    /// How many make a second.
    pub rate: u32,
    pub values: Vec<i16>,
}

pub fn decode(file: Arc<[u8]>) -> Result<Samples> {
    let stream = MediaSourceStream::new(Box::new(Cursor::new(file)), Default::default());
    let mut format = symphonia::default::get_probe()
        .probe(&Hint::new(), stream, Default::default(), Default::default())
        .map_err(|_| anyhow!(FORMATS))?;
    let track = format.default_track(TrackType::Audio).context(FORMATS)?;
    let parameters = track.codec_params.as_ref().and_then(|it| it.audio()).context(FORMATS)?;
    let rate = parameters.sample_rate.unwrap_or(0);
    ensure!(
        (1000..=384_000).contains(&rate),
        "it has {rate} samples a second: use 1,000 to 384,000"
    );
    let mut decoder = symphonia::default::get_codecs()
        .make_audio_decoder(parameters, &Default::default())
        .map_err(|_| anyhow!(FORMATS))?;
    let check_length = |length: u64| {
        let most = limits::SOUND_SECONDS;
        ensure!(length <= most * u64::from(rate), "it is longer than the limit of {most} seconds");
        Ok(())
    };
    // A WAV that was written to a pipe claims the greatest length that there is.
    let (id, claimed) = (track.id, track.num_frames.filter(|&frames| frames < 1 << 27));
    check_length(claimed.unwrap_or(0))?;
    let (mut values, mut block) = (Vec::new(), Vec::<i16>::new());
    loop {
        let packet = match format.next_packet() {
            Ok(Some(packet)) if packet.track_id == id => packet,
            Ok(Some(_)) => continue,
            Ok(None) | Err(Error::ResetRequired) => break,
            Err(Error::IoError(cause)) if cause.kind() == io::ErrorKind::UnexpectedEof => break,
            Err(_) => return Err(anyhow!(FORMATS)),
        };
        let audio = decoder.decode(&packet).map_err(|_| anyhow!(FORMATS))?;
        audio.copy_to_vec_interleaved(&mut block);
        values.extend(block.chunks(audio.num_planes().max(1)).map(|frame| {
            (frame.iter().map(|&value| i32::from(value)).sum::<i32>() / frame.len() as i32) as i16
        }));
        check_length(values.len() as u64)?;
    }
    Ok(Samples { rate, values })
}

/// Of 16-bit samples, left and right in turn.
pub fn encode_stereo(samples: &[i16], sample_rate: u32) -> Result<Vec<u8>> {
    let sample_format = hound::SampleFormat::Int;
    let spec = hound::WavSpec { channels: 2, sample_rate, bits_per_sample: 16, sample_format };
    let mut file = Cursor::new(Vec::with_capacity(2 * samples.len() + 44));
    let mut writer = hound::WavWriter::new(&mut file, spec)?;
    let mut block = writer.get_i16_writer(samples.len().try_into()?);
    samples.iter().for_each(|&sample| block.write_sample(sample));
    block.flush()?;
    writer.finalize()?;
    Ok(file.into_inner())
}
