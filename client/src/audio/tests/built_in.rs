//! The effects and tunes that come with the game.

use std::time::Duration;

use super::*;
use crate::audio::Effect;
use crate::audio::limiter::CEILING;
use crate::audio::score::Wave;

#[test]
fn every_effect_is_audible_prompt_short_distinct_and_ends_without_a_click() {
    let sounds = built_in();
    assert_eq!(sounds.effects.len(), Effect::MenuSelect as usize + 1);
    let mut others = Vec::new();
    for &effect in sounds.effects.keys() {
        let output = render_with(&sounds, 2.1, |mixer| mixer.play(effect, 1.0, 0.0));
        assert!((0.15..CEILING - 0.01).contains(&peak(&output)), "{effect:?}: {}", peak(&output));
        assert!(peak(&output[..frames(0.005)]) > 0.02, "{effect:?} starts late");
        let end = output.iter().rposition(|pair| *pair != [0.0; 2]).unwrap();
        assert!(end < frames(2.0), "{effect:?} is long");
        assert!(peak(&output[end - frames(0.001)..]) < 0.002, "{effect:?} ends with a click");
        assert!(!others.contains(&output), "{effect:?} sounds like another");
        others.push(output);
    }
}

#[test]
fn the_warning_is_twice_as_loud_as_any_tune() {
    let sounds = built_in();
    let warning = rms(&render_with(&sounds, 0.7, |mixer| mixer.play(Effect::Warning, 1.0, 0.0)));
    for name in sounds.tunes.keys() {
        let tune = render_with(&sounds, 2.0, |mixer| mixer.play_tune(Some(name)));
        assert!(warning > 2.0 * rms(&tune[frames(1.0)..]), "{name} masks a warning at {warning}");
    }
}

#[test]
fn every_tune_is_long_and_has_bass_melody_and_drums_to_its_last_bars() {
    for (name, score) in built_in().tunes {
        assert!(score.loops && score.length >= Duration::from_secs(30), "{name}");
        let last_bars = score.length - Duration::from_secs(3);
        let ending = || score.notes.iter().filter(|note| note.start >= last_bars);
        let pitched = |low, high| {
            ending().any(|note| {
                note.instrument.sustain.0 > 0.0 && (low..high).contains(&note.pitch.frequency().0)
            })
        };
        assert!(pitched(30.0, 150.0) && pitched(430.0, 1500.0), "{name} lacks bass or melody");
        assert!(ending().any(|note| note.instrument.wave == Wave::Noise), "{name} lacks drums");
    }
}

#[test]
fn every_tune_keeps_its_level_across_the_loop_and_leaves_room_for_effects() {
    let sounds = built_in();
    for (name, score) in &sounds.tunes {
        let length = score.length.as_secs_f32();
        let output = render_with(&sounds, length + 2.0, |mixer| mixer.play_tune(Some(name)));
        println!("{name}: {length:.0} s, peak {:.2}, level {:.3}", peak(&output), rms(&output));
        assert!(peak(&output) < 0.6, "{name} peaks at {}", peak(&output));
        assert!((0.05..0.12).contains(&rms(&output)), "{name} is at {}", rms(&output));
        for (index, half_second) in output.chunks_exact(frames(0.5)).enumerate() {
            assert!(rms(half_second) > 0.01, "{name} has a gap at {} s", index / 2);
        }
    }
}
