//! Tests of the rendered audio, and their helpers.

mod built_in;
mod files;
mod mixing;

use std::path::Path;
use std::{fs, io};

use kira::backend::Renderer;

use super::mixer::Mixer;
use super::{SAMPLE_RATE, SoundError, Sounds};

fn built_in_file(name: &str) -> io::Result<Vec<u8>> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets").join(name))
}

fn built_in() -> Sounds {
    Sounds::load(built_in_file).unwrap()
}

/// The built-in sounds, with one file replaced.
fn built_in_with(file: &str, text: &str) -> Result<Sounds, SoundError> {
    Sounds::load(|name| if name == file { Ok(text.into()) } else { built_in_file(name) })
}

/// Left and right.
type StereoFrame = [f32; 2];

fn frames(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32).round() as usize
}

fn render(renderer: &mut Renderer, seconds: f32) -> Vec<StereoFrame> {
    let mut output = vec![[0.0; 2]; frames(seconds)];
    for block in output.chunks_mut(256) {
        renderer.on_start_processing();
        renderer.process(block.as_flattened_mut(), 2);
    }
    output
}

/// Returns the output of a new mixer after `setup` has run on it.
fn render_with(sounds: &Sounds, seconds: f32, setup: impl FnOnce(&mut Mixer)) -> Vec<StereoFrame> {
    let (mut mixer, mut renderer) = Mixer::new(sounds.clone());
    setup(&mut mixer);
    render(&mut renderer, seconds)
}

fn peak(output: &[StereoFrame]) -> f32 {
    assert!(output.as_flattened().iter().all(|sample| sample.is_finite()));
    output.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn rms(output: &[StereoFrame]) -> f32 {
    let samples = output.as_flattened();
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}
