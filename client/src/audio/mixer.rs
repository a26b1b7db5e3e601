//! The mixer: allocates voices to effects, cross-fades tunes, and applies the volumes.

use std::convert::Infallible;
use std::time::Duration;

use kira::backend::{Backend, Renderer};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Tween};

use super::limiter::Limiter;
use super::synth::{PlayRequest, PlaybackHandle};
use super::units::{Fraction, Pan, Seconds};
use super::{Effect, SAMPLE_RATE, Sounds};

const MAX_VOICES: usize = 16;
const MAX_VOICES_PER_EFFECT: usize = 3;
/// Two starts of an effect within this time would sound like one louder one, so only one plays.
const MERGE_WINDOW: Duration = Duration::from_millis(25);
/// The fade-out of an effect whose voice is stolen.
const STEAL_FADE: Seconds = Seconds(0.01);
const CROSS_FADE: Seconds = Seconds(0.8);
const VOLUME_RAMP: Duration = Duration::from_millis(40);

pub(super) struct Mixer {
    sounds: Sounds,
    music: Bus,
    effects: Bus,
    tune: Option<(&'static str, PlaybackHandle)>,
    voices: Vec<Voice>,
    _manager: AudioManager<DevicelessBackend>,
}

impl Mixer {
    /// Returns the mixer, and the renderer that produces its samples.
    pub(super) fn new(sounds: Sounds) -> (Mixer, Renderer) {
        let main_track_builder =
            MainTrackBuilder::new().with_built_effect(Box::new(Limiter::new()));
        let settings = AudioManagerSettings { main_track_builder, ..Default::default() };
        let Ok(mut manager) = AudioManager::<DevicelessBackend>::new(settings);
        let renderer = manager.backend_mut().0.take().expect("a new manager starts its backend");
        let (music, effects) = (Bus::new(&mut manager), Bus::new(&mut manager));
        let voices = Vec::with_capacity(MAX_VOICES);
        (Mixer { sounds, music, effects, tune: None, voices, _manager: manager }, renderer)
    }

    pub(super) fn play(&mut self, effect: Effect, loudness: f32, pan: f32) {
        let (loudness, pan) = (Fraction::clamped(loudness), Pan::clamped(pan));
        let Some(score) = self.sounds.effects.get(&effect).cloned() else { return };
        if loudness == Fraction(0.0) || self.effects.is_muted() {
            return;
        }
        self.voices.retain(|voice| !voice.playback.is_finished());
        let victim = self.voice_to_steal(effect);
        if victim.is_some_and(|index| self.voices[index].priority() >= loudness) {
            return;
        }
        let length = score.length;
        let request =
            PlayRequest { score, loudness, pan, fade_in: Seconds(0.0), fade_out: STEAL_FADE };
        let Ok(playback) = self.effects.track.play(request) else { return };
        let voice = Voice { effect, loudness, length, playback };
        match victim {
            Some(index) => self.voices[index] = voice,
            None => self.voices.push(voice),
        }
    }

    /// Returns the voice that this effect would have to replace, if any.
    fn voice_to_steal(&self, effect: Effect) -> Option<usize> {
        let all = || self.voices.iter().enumerate();
        let same_effect = || all().filter(|(_, voice)| voice.effect == effect);
        let by_priority =
            |a: &(_, &Voice), b: &(_, &Voice)| f32::total_cmp(&a.1.priority().0, &b.1.priority().0);
        let victim = match same_effect().find(|(_, voice)| voice.is_new()) {
            Some(duplicate) => Some(duplicate),
            None if same_effect().count() >= MAX_VOICES_PER_EFFECT => {
                same_effect().min_by(by_priority)
            }
            None if self.voices.len() >= MAX_VOICES => all().min_by(by_priority),
            None => None,
        };
        victim.map(|(index, _)| index)
    }

    pub(super) fn play_tune(&mut self, name: Option<&str>) {
        let name = name.filter(|_| !self.music.is_muted());
        if self.tune.as_ref().map(|(current, _)| *current) == name {
            return;
        }
        let tune = name.and_then(|name| self.sounds.tunes.get_key_value(name));
        self.tune = tune.and_then(|(&name, score)| {
            let request = PlayRequest {
                score: score.clone(),
                loudness: Fraction(1.0),
                pan: Pan(0.0),
                fade_in: CROSS_FADE,
                fade_out: CROSS_FADE,
            };
            Some((name, self.music.track.play(request).ok()?))
        });
    }

    pub(super) fn set_volumes(&mut self, music: f32, effects: f32) {
        self.music.set_volume(Fraction::clamped(music));
        self.effects.set_volume(Fraction::clamped(effects));
        if self.music.is_muted() {
            self.tune = None;
        }
    }
}

/// An effect that is playing.
struct Voice {
    effect: Effect,
    loudness: Fraction,
    length: Duration,
    playback: PlaybackHandle,
}

impl Voice {
    fn is_new(&self) -> bool {
        self.playback.elapsed() < MERGE_WINDOW
    }

    /// The loudness that another effect must exceed to steal this voice. It falls as the voice
    /// plays.
    fn priority(&self) -> Fraction {
        let played = self.playback.elapsed().saturating_sub(MERGE_WINDOW);
        Fraction::clamped(self.loudness.0 * (1.0 - played.div_duration_f32(self.length)))
    }
}

/// A track with a volume of its own.
struct Bus {
    track: TrackHandle,
    volume: Fraction,
}

impl Bus {
    fn new(manager: &mut AudioManager<DevicelessBackend>) -> Bus {
        let track = manager.add_sub_track(TrackBuilder::new()).expect("there is room for a track");
        Bus { track, volume: Fraction(1.0) }
    }

    fn is_muted(&self) -> bool {
        self.volume == Fraction(0.0)
    }

    /// The amplitude is the square of the volume, so that half volume sounds about half as loud.
    fn set_volume(&mut self, volume: Fraction) {
        if volume != self.volume {
            self.volume = volume;
            let decibels = Decibels((40.0 * volume.0.log10()).max(Decibels::SILENCE.0));
            self.track.set_volume(decibels, Tween { duration: VOLUME_RAMP, ..Tween::default() });
        }
    }
}

/// A kira backend that opens no device, and only exposes the renderer.
struct DevicelessBackend(Option<Renderer>);

impl Backend for DevicelessBackend {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(DevicelessBackend, u32), Infallible> {
        Ok((DevicelessBackend(None), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}
