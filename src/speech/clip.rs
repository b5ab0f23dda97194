//! One frame's sound, in a WAV file.

use std::ops::Range;
use std::path::PathBuf;
use std::time::Duration;

use hound::{SampleFormat, WavReader};

use super::SpeechError;

/// A sample under this share of the loudest possible one is silence.
const SILENCE: f32 = 0.01;

/// A file that has been read to its end. Only its times are kept.
#[derive(Debug)]
pub(crate) struct Clip {
    pub(crate) path: PathBuf,
    pub(crate) length: Duration,
    /// All but the silence at its ends.
    pub(crate) audible: Range<Duration>,
}

impl Clip {
    pub(super) fn open(path: PathBuf) -> Result<Self, SpeechError> {
        Self::read(path.clone()).map_err(|cause| SpeechError::Unreadable { path, cause })
    }

    fn read(path: PathBuf) -> hound::Result<Self> {
        // A pipe might never end.
        if !path.metadata()?.is_file() {
            return Err(hound::Error::FormatError("it is not a file"));
        }
        let mut reader = WavReader::open(&path)?;
        let spec = reader.spec();
        if spec.sample_rate == 0 {
            return Err(hound::Error::FormatError("its sample rate is 0"));
        }
        let count = reader.len();
        let audible = match spec.sample_format {
            SampleFormat::Float => audible(reader.samples::<f32>(), |sample| sample.abs() > SILENCE)?,
            SampleFormat::Int => {
                let loudest = (1_u64 << (spec.bits_per_sample.clamp(1, 32) - 1)) as f32;
                audible(reader.samples::<i32>(), |sample| (sample as f32).abs() > SILENCE * loudest)?
            }
        };
        let audible = audible.unwrap_or(0..count);
        let time =
            |samples: u32| Duration::from_secs(samples.into()) / spec.sample_rate / spec.channels.into();
        Ok(Self { path, length: time(count), audible: time(audible.start)..time(audible.end) })
    }
}

/// From the first loud sample to the last, if there is one.
fn audible<T>(
    samples: impl Iterator<Item = hound::Result<T>>,
    is_loud: impl Fn(T) -> bool,
) -> hound::Result<Option<Range<u32>>> {
    let mut audible: Option<Range<u32>> = None;
    for (sample, index) in samples.zip(0..) {
        if is_loud(sample?) {
            audible.get_or_insert(index..index).end = index + 1;
        }
    }
    Ok(audible)
}
