//! Voice stealing, loops, fades and volumes.

use super::*;
use crate::audio::Effect;
use crate::audio::limiter::CEILING;

/// One low sine note a second, which is sustained across the loop, so that any click stands out.
fn hum_tune() -> Sounds {
    let tune = r#"{"version": 1, "step": 0.25, "bar": 4, "order": ["a"],
        "instruments": {"hum": {"wave": "sine", "attack": 0.1, "release": 0.3}},
        "sections": {"a": {"hum": ["a2:4"]}}}"#;
    built_in_with("sounds/cave.json", tune).unwrap()
}

fn max_slope(output: &[StereoFrame]) -> f32 {
    output.windows(2).map(|two| (two[1][0] - two[0][0]).abs()).fold(0.0, f32::max)
}

#[test]
fn a_hundred_effects_a_frame_over_a_tune_do_not_clip() {
    let effects: Vec<Effect> = built_in().effects.into_keys().collect();
    let (mut mixer, mut renderer) = Mixer::new(built_in());
    let (mut rng, mut output) = (fastrand::Rng::with_seed(7), Vec::new());
    mixer.play_tune(Some("meadow"));
    for _ in 0..60 {
        for _ in 0..100 {
            mixer.play(effects[rng.usize(..effects.len())], 1.0, rng.f32() * 2.0 - 1.0);
        }
        output.extend(render(&mut renderer, 1.0 / 60.0));
    }
    assert!((0.8..CEILING + 1e-4).contains(&peak(&output)), "{}", peak(&output));
}

#[test]
fn a_hundred_of_one_effect_sound_as_the_loudest_alone() {
    let sounds = built_in();
    let crowd = render_with(&sounds, 0.3, |mixer| {
        (0..100).for_each(|n| mixer.play(Effect::Coin, if n == 50 { 0.9 } else { 0.3 }, 0.0));
    });
    assert!(crowd == render_with(&sounds, 0.3, |mixer| mixer.play(Effect::Coin, 0.9, 0.0)));
}

#[test]
fn a_near_effect_takes_a_voice_from_a_far_crowd_and_a_farther_one_does_not() {
    let sounds = built_in();
    let on_the_right = |loudness| {
        let output = render_with(&sounds, 0.1, |mixer| {
            sounds.effects.keys().skip(1).for_each(|&effect| mixer.play(effect, 0.2, -1.0));
            mixer.play(Effect::Jump, loudness, 1.0);
        });
        output.iter().any(|[_, right]| right.abs() > 0.001)
    };
    assert!(on_the_right(1.0));
    assert!(!on_the_right(0.1));
}

#[test]
fn only_three_of_one_effect_overlap() {
    let is_heard_after = |others| {
        let (mut mixer, mut renderer) = Mixer::new(built_in());
        for _ in 0..others {
            mixer.play(Effect::Finish, 1.0, -1.0);
            render(&mut renderer, 0.05);
        }
        mixer.play(Effect::Finish, 0.5, 1.0);
        render(&mut renderer, 0.05).iter().any(|[_, right]| right.abs() > 0.001)
    };
    assert!(is_heard_after(2));
    assert!(!is_heard_after(3));
}

#[test]
fn a_loop_repeats_on_time_and_without_a_click() {
    let output = render_with(&hum_tune(), 4.0, |mixer| mixer.play_tune(Some("cave")));
    assert!(max_slope(&output) < 0.006, "{}", max_slope(&output));
    let mut loops = output[frames(1.0)..].iter().zip(&output[frames(3.0)..]);
    assert!(loops.all(|(second, fourth)| (second[0] - fourth[0]).abs() < 0.005));
    assert!(rms(&output[frames(3.0)..frames(3.02)]) > 0.05, "the last note was cut at the seam");
}

#[test]
fn asking_for_the_same_tune_and_volumes_every_frame_changes_nothing() {
    let output = |every_frame: bool| {
        let (mut mixer, mut renderer) = Mixer::new(built_in());
        let frame = |number| {
            if every_frame || number == 0 {
                mixer.play_tune(Some("sky"));
                mixer.set_volumes(0.7, 0.7);
            }
            render(&mut renderer, 1.0 / 60.0)
        };
        (0..30).flat_map(frame).collect::<Vec<_>>()
    };
    assert!(peak(&output(true)) > 0.01 && output(true) == output(false));
}

#[test]
fn no_tune_or_an_unknown_one_fades_to_silence() {
    for next in [None, Some("polka")] {
        let (mut mixer, mut renderer) = Mixer::new(hum_tune());
        mixer.play_tune(Some("cave"));
        let mut output = render(&mut renderer, 1.3);
        mixer.play_tune(next);
        output.extend(render(&mut renderer, 1.0));
        assert!(max_slope(&output) < 0.006);
        assert!(rms(&output[frames(1.6)..frames(1.7)]) > 0.05);
        assert_eq!(peak(&output[frames(2.2)..]), 0.0);
    }
}

#[test]
fn half_volume_is_a_quarter_of_the_amplitude_and_zero_is_silence() {
    let level = |music, effects| {
        let (mut mixer, mut renderer) = Mixer::new(built_in());
        mixer.play_tune(Some("title"));
        mixer.set_volumes(music, effects);
        let start = render(&mut renderer, 0.1);
        mixer.play(Effect::Go, 1.0, 0.0);
        peak(&start).max(peak(&render(&mut renderer, 0.4)))
    };
    assert_eq!(level(0.0, 0.0), 0.0);
    assert!((level(0.5, 0.0) / level(1.0, 0.0) - 0.25).abs() < 0.01);
    assert!((level(0.0, 0.5) / level(0.0, 1.0) - 0.25).abs() < 0.01);
}

#[test]
fn numbers_out_of_range_do_not_spoil_the_mix() {
    let sounds = built_in();
    let output = render_with(&sounds, 0.2, |mixer| {
        mixer.set_volumes(f32::NAN, f32::INFINITY);
        mixer.play(Effect::Coin, f32::NAN, 9.0);
        mixer.play(Effect::Jump, 9.0, f32::NAN);
    });
    assert!(output == render_with(&sounds, 0.2, |mixer| mixer.play(Effect::Jump, 1.0, 0.0)));
}
