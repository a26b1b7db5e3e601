//! Decides what is heard: which effects get a voice, which tune plays, and how loud.

use std::convert::Infallible;
use std::time::Duration;

use kira::backend::{Backend, Renderer};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Tween};

use super::limiter::Limiter;
use super::synth::{Cue, Playing};
use super::units::{Fraction, Pan, Seconds};
use super::{Effect, SAMPLE_RATE, Sounds};

const MAX_VOICES: usize = 16;
const MAX_VOICES_OF_ONE_EFFECT: usize = 3;
/// Two of an effect that start this close together are heard as one, only louder.
const SAME_MOMENT: Duration = Duration::from_millis(25);
/// The fade of an effect that loses its voice to another.
const CUT_OFF: Seconds = Seconds(0.01);
const CROSS_FADE: Seconds = Seconds(0.8);
const VOLUME_GLIDE: Duration = Duration::from_millis(40);

pub(super) struct Mixer {
    sounds: Sounds,
    music: Bus,
    effects: Bus,
    tune: Option<(&'static str, Playing)>,
    voices: Vec<Voice>,
    _manager: AudioManager<Detached>,
}

impl Mixer {
    /// The mix comes out of the renderer.
    pub(super) fn new(sounds: Sounds) -> (Mixer, Renderer) {
        let main_track_builder =
            MainTrackBuilder::new().with_built_effect(Box::new(Limiter::new()));
        let settings = AudioManagerSettings { main_track_builder, ..Default::default() };
        let Ok(mut manager) = AudioManager::<Detached>::new(settings);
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
        self.voices.retain(|voice| !voice.playing.is_finished());
        let rival = self.rival(effect);
        if rival.is_some_and(|index| self.voices[index].claim() >= loudness) {
            return;
        }
        let length = score.length;
        let cue = Cue { score, loudness, pan, fade_in: Seconds(0.0), fade_out: CUT_OFF };
        let Ok(playing) = self.effects.track.play(cue) else { return };
        let voice = Voice { effect, loudness, length, playing };
        match rival {
            Some(index) => self.voices[index] = voice,
            None => self.voices.push(voice),
        }
    }

    /// The voice that must end for this effect to start, if there is no room for both.
    fn rival(&self, effect: Effect) -> Option<usize> {
        let all = || self.voices.iter().enumerate();
        let alike = || all().filter(|(_, voice)| voice.effect == effect);
        let by_claim =
            |a: &(_, &Voice), b: &(_, &Voice)| f32::total_cmp(&a.1.claim().0, &b.1.claim().0);
        let rival = match alike().find(|(_, voice)| voice.is_new()) {
            Some(twin) => Some(twin),
            None if alike().count() >= MAX_VOICES_OF_ONE_EFFECT => alike().min_by(by_claim),
            None if self.voices.len() >= MAX_VOICES => all().min_by(by_claim),
            None => None,
        };
        rival.map(|(index, _)| index)
    }

    pub(super) fn play_tune(&mut self, name: Option<&str>) {
        let name = name.filter(|_| !self.music.is_muted());
        if self.tune.as_ref().map(|(playing, _)| *playing) == name {
            return;
        }
        let tune = name.and_then(|name| self.sounds.tunes.get_key_value(name));
        self.tune = tune.and_then(|(&name, score)| {
            let cue = Cue {
                score: score.clone(),
                loudness: Fraction(1.0),
                pan: Pan(0.0),
                fade_in: CROSS_FADE,
                fade_out: CROSS_FADE,
            };
            Some((name, self.music.track.play(cue).ok()?))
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
    playing: Playing,
}

impl Voice {
    fn is_new(&self) -> bool {
        self.playing.elapsed() < SAME_MOMENT
    }

    /// The loudness that another effect must beat to take its place. It wanes as the voice plays.
    fn claim(&self) -> Fraction {
        let played = self.playing.elapsed().saturating_sub(SAME_MOMENT);
        Fraction::clamped(self.loudness.0 * (1.0 - played.div_duration_f32(self.length)))
    }
}

/// A track with a volume of its own.
struct Bus {
    track: TrackHandle,
    volume: Fraction,
}

impl Bus {
    fn new(manager: &mut AudioManager<Detached>) -> Bus {
        let track = manager.add_sub_track(TrackBuilder::new()).expect("there is room for a track");
        Bus { track, volume: Fraction(1.0) }
    }

    fn is_muted(&self) -> bool {
        self.volume == Fraction(0.0)
    }

    /// The amplitude is the square of the volume, so that half way sounds about half as loud.
    fn set_volume(&mut self, volume: Fraction) {
        if volume != self.volume {
            self.volume = volume;
            let decibels = Decibels((40.0 * volume.0.log10()).max(Decibels::SILENCE.0));
            self.track.set_volume(decibels, Tween { duration: VOLUME_GLIDE, ..Tween::default() });
        }
    }
}

/// A backend with no device, which only hands over kira's renderer.
struct Detached(Option<Renderer>);

impl Backend for Detached {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Detached, u32), Infallible> {
        Ok((Detached(None), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}
