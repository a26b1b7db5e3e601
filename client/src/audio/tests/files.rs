//! Valid and invalid sound files.

use super::*;
use crate::audio::Effect;
use crate::audio::limiter::CEILING;

const TUNE: &str = r#"{"version": 1, "step": 0.5, "bar": 2, "order": ["a", "a"],
    "instruments": {"lead": {"volume": 0.5}, "drum": {"wave": "noise"}},
    "sections": {"a": {"lead": ["c4 d4", "e4:2", "g4:2"], "drum": [". c8"]}}}"#;

const EFFECTS: &str = r#"{"version": 1, "instruments": {"blip": {}},
    "effects": {"jump": {"step": 0.1, "voices": {"blip": "c5"}}}}"#;

fn assert_refused(file: &str, text: &str, cause: &str) {
    let error = built_in_with(file, text).err().expect(cause);
    assert_eq!(error.file, file);
    assert!(error.cause.contains(cause), "{error}");
}

#[test]
fn a_short_voice_repeats_to_the_length_of_its_section() {
    let score = &built_in_with("sounds/sky.json", TUNE).unwrap().tunes["sky"];
    let drums = score.notes.iter().filter(|note| note.pitch.0 > 30.0);
    let starts: Vec<f32> = drums.map(|note| note.start.as_secs_f32()).collect();
    assert_eq!(starts, [0.5, 1.5, 2.5, 3.5, 4.5, 5.5]);
    assert_eq!(score.length.as_secs_f32(), 6.0);
}

#[test]
fn a_wrong_tune_is_refused_with_its_file_and_cause() {
    let huge_chord = "c4+".repeat(20_000) + "c4";
    let long_voice = r#""c4:2", "#.repeat(600) + r#""e4:2""#;
    let mistakes = [
        (r#"1, "step""#, r#"2, "swing""#, "version 2, and this Stompede reads version 1"),
        (r#""version": 1,"#, "", "missing field `version`"),
        ("volume", "volum", "unknown field `volum`"),
        ("0.5}", "5}", "5 is not a fraction from 0 to 1 at line 2"),
        ("0.5}", "NaN}", "NaN is not a fraction"),
        ("0.5,", "0,", "a step must last at least 0.005 seconds"),
        ("2,", "0,", "a bar needs at least one step"),
        ("e4:2", "e4:3", r#"section "a": voice "lead", bar 2: it has 3 steps, not 2"#),
        ("e4:2", "h4:2", r#"bar 2: "h4:2" is not a note"#),
        (r#"". c8""#, r#"".:2", ".:2""#, "has 2 bars, which cannot repeat to fill 3"),
        (r#""drum": ["#, r#""gong": ["#, r#"voice "gong" is not among the instruments"#),
        (r#""a", "a""#, r#""b""#, r#"the order names "b", which is no section"#),
        (r#""a", "a""#, "", "it is empty"),
        (r#""a", "#, &r#""a", "#.repeat(256), "more than 256 sections"),
        ("c4", &huge_chord, "it runs past 20000 notes"),
        (r#""e4:2""#, &long_voice, "it runs past 600 seconds"),
        ("c4", &" ".repeat(300_000), "larger than 256 KiB"),
        (r#"["a", "a"]"#, &"[".repeat(100_000), "at line 1"),
    ];
    for (right, wrong, cause) in mistakes {
        assert_refused("sounds/sky.json", &TUNE.replace(right, wrong), cause);
    }
}

#[test]
fn a_wrong_effect_is_refused_with_its_file_and_cause() {
    let mistakes = [
        ("jump", "jumb", "unknown variant `jumb`"),
        ("c5", "c5:51", "effect Jump: it runs past 5 seconds"),
        ("c5", "c", r#"effect Jump: voice "blip": "c" is not a note"#),
    ];
    for (right, wrong, cause) in mistakes {
        assert_refused("sounds/effects.json", &EFFECTS.replace(right, wrong), cause);
    }
}

#[test]
fn a_missing_file_is_named() {
    let error = Sounds::load(|_| Err(io::Error::other("not there"))).err().unwrap();
    assert_eq!(error.to_string(), "sounds/effects.json: not there");
}

#[test]
fn an_effect_that_a_file_leaves_out_is_silent() {
    let sounds = built_in_with("sounds/effects.json", EFFECTS).unwrap();
    assert!(peak(&render_with(&sounds, 0.1, |mixer| mixer.play(Effect::Jump, 1.0, 0.0))) > 0.05);
    assert_eq!(peak(&render_with(&sounds, 0.1, |mixer| mixer.play(Effect::Coin, 1.0, 0.0))), 0.0);
}

#[test]
fn a_file_of_effects_from_the_first_release_keeps_the_later_effects() {
    let warning = |sounds| render_with(&sounds, 0.1, |it| it.play(Effect::Warning, 1.0, 0.0));
    let with_effects = |text: &str| built_in_with("sounds/effects.json", text).unwrap();
    let original = warning(built_in());
    assert!(peak(&original) > 0.1 && warning(with_effects(EFFECTS)) == original);
    let replaced = warning(with_effects(&EFFECTS.replace("jump", "warning")));
    assert!(peak(&replaced) > 0.05 && replaced != original);
}

#[test]
fn the_files_of_the_first_release_are_enough() {
    let released = ["effects", "meadow", "cave", "sky", "castle", "arena", "title"];
    let open = |name: &str| match released.iter().any(|it| name == format!("sounds/{it}.json")) {
        true => built_in_file(name),
        false => Err(io::ErrorKind::NotFound.into()),
    };
    let sounds = Sounds::load(open).unwrap();
    assert_eq!(sounds.effects.len(), 35, "a later effect belongs in more-effects.json");
    let tune = |name| render_with(&sounds, 0.2, |mixer| mixer.play_tune(Some(name)));
    assert!(tune("crown") == tune("arena"));
}

#[test]
fn an_optional_file_that_is_wrong_is_still_refused() {
    assert_refused("sounds/crown.json", &TUNE.replace("e4:2", "e4:3"), "it has 3 steps, not 2");
    assert_refused("sounds/more-effects.json", &EFFECTS.replace("jump", "jumb"), "`jumb`");
}

#[test]
fn the_most_extreme_instruments_stay_under_the_ceiling() {
    let mut rng = fastrand::Rng::with_seed(3);
    for wave in ["pulse", "triangle", "sine", "noise"].repeat(8) {
        let mut either = |low: i32, high| if rng.bool() { low } else { high };
        let [duty, sustain, hold] = [(); 3].map(|()| either(0, 1));
        let [attack, decay, release, onset] = [(); 4].map(|()| either(0, 4));
        let (cutoff, rate, bend) = (either(0, 20_000), either(0, 20_000), either(-48, 48));
        let instrument = format!(
            "{{wave: '{wave}', volume: 1, duty: {duty}, sustain: {sustain}, hold: {hold},
            attack: {attack}, decay: {decay}, release: {release}, cutoff: {cutoff}, bend: {bend},
            vibrato: {{depth: 48, rate: {rate}, onset: {onset}}}, echo: {{delay: 0, volume: 1}}}}"
        );
        let text = EFFECTS.replace("{}", &instrument).replace("c5", "c0>b9+b9>c0+c0+b9");
        let sounds = built_in_with("sounds/effects.json", &text).unwrap();
        let output = render_with(&sounds, 0.15, |mixer| mixer.play(Effect::Jump, 1.0, 0.0));
        assert!(peak(&output) < CEILING + 1e-4, "{instrument}");
    }
}
