//! Playing sounds. The device is opened only for as long as one lasts, so an idle window costs nothing,
//! and any failure is silence.

use std::sync::Arc;

use crate::sounds::{SAMPLE_RATE, Sound};

/// More are dropped, which also bounds the threads that a stuck device can hold.
const MOST_AT_ONCE: usize = 4;

#[derive(Default)]
pub struct Speaker {
    /// Each sound that is playing holds a copy.
    playing: Arc<()>,
}

impl Speaker {
    pub fn play(&self, sound: Sound) {
        if Arc::strong_count(&self.playing) <= MOST_AT_ONCE {
            let ticket = self.playing.clone();
            std::thread::spawn(move || {
                output(sound.samples());
                drop(ticket);
            });
        }
    }
}

/// Through PulseAudio's protocol, which PipeWire speaks too.
#[cfg(target_os = "linux")]
fn output(samples: Vec<f32>) -> Option<()> {
    use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
    use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};

    /// 40 ms. Left to itself, the server buffers two seconds.
    const LATENCY_BYTES: u32 = 4 * SAMPLE_RATE / 25;

    let parameters = PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::Float32Le,
            channels: 1,
            sample_rate: SAMPLE_RATE,
        },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr { target_length: LATENCY_BYTES, ..BufferAttr::default() },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        ..PlaybackStreamParams::default()
    };
    let bytes: Vec<u8> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
    let client = pulseaudio::Client::from_env(c"Itsutsu").ok()?;
    futures_lite::future::block_on(async {
        let stream =
            client.create_playback_stream(parameters, futures_lite::io::Cursor::new(bytes));
        stream.await.ok()?.play_all().await.ok()
    })
}

#[cfg(any(windows, target_os = "macos"))]
fn output(samples: Vec<f32>) -> Option<()> {
    const BLOCK: usize = 1024;

    let length = (samples.len() + 4 * BLOCK) as f32 / SAMPLE_RATE as f32;
    let parameters = tinyaudio::OutputDeviceParameters {
        sample_rate: SAMPLE_RATE as usize,
        channels_count: 1,
        channel_sample_count: BLOCK,
    };
    let mut samples = samples.into_iter();
    let fill = move |block: &mut [f32]| block.fill_with(|| samples.next().unwrap_or(0.0));
    let _device = tinyaudio::run_output_device(parameters, fill).ok()?;
    std::thread::sleep(std::time::Duration::from_secs_f32(length));
    Some(())
}

#[cfg(not(any(target_os = "linux", windows, target_os = "macos")))]
fn output(_: Vec<f32>) -> Option<()> {
    None
}
