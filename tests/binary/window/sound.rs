//! What a real window sends to the sound card, and what it does without one.

use std::fs;

use crate::support::peer::Peer;
use crate::support::process::{YARD, serve};
use crate::support::wait::wait_for;
use crate::window::display::Display;

#[test]
#[ignore = "needs Xvfb"]
fn without_a_sound_card_there_is_one_notice_and_play_goes_on() {
    let (display, (_server, address)) = (Display::exclusive(), serve(&YARD, &[]));
    display.set_alsa_config("");
    let (_ann, window) = display.join(&address, "Ann");
    display.wait_for_game(&window);
    display.xdotool(&format!("windowfocus --sync {window} keydown Right key space"));
    Peer::spectator(&address).player("Ann", |ann| ann["x"].as_f64() > Some(100.0));
    let errors = display.errors();
    assert!(errors.lines().count() == 1 && errors.contains("no sound device"), "{errors}");
}

#[test]
#[ignore = "needs Xvfb"]
fn with_the_music_off_it_is_silent_until_a_jump_which_does_not_clip() {
    let (display, (_server, address)) = (Display::exclusive(), serve(&YARD, &[]));
    let recording = display.file("sound.raw");
    display.set_alsa_config(&format!(
        "pcm.!default {{ type file; slave.pcm {{ type null }}; file {recording:?}; format raw }}"
    ));
    display.write_settings("version = 1\nmusic_volume = 0\neffects_volume = 10\n");
    let (_ann, window) = display.join(&address, "Ann");
    display.wait_for_game(&window);

    let recorded = || fs::metadata(&recording).map_or(0, |file| file.len() as usize / 4 * 4);
    let peak_of_next_second = |act: &dyn Fn()| {
        let (from, second) = (recorded(), 4 * 48_000);
        act();
        wait_for("a second of sound", || (recorded() >= from + second).then_some(()));
        let bytes = fs::read(&recording).unwrap();
        let samples = bytes[from..].as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes));
        samples.map(i16::unsigned_abs).max().unwrap()
    };
    peak_of_next_second(&|| drop(display.xdotool(&format!("windowfocus --sync {window}"))));
    assert_eq!(peak_of_next_second(&|| {}), 0);
    let peak = peak_of_next_second(&|| display.press("space"));
    assert!((1_000..30_000).contains(&peak), "{peak}");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_sound_card_that_appears_later_is_used() {
    let (display, (_server, address)) = (Display::exclusive(), serve(&YARD, &[]));
    let (folder, recording) = (display.file("card"), display.file("card/sound.raw"));
    display.set_alsa_config(&format!(
        "pcm.!default {{ type file; slave.pcm {{ type null }}; file {recording:?}; format raw }}"
    ));
    let (_ann, window) = display.join(&address, "Ann");
    display.wait_for_game(&window);
    display.xdotool("sleep 1");
    fs::create_dir(folder).unwrap();
    wait_for("the music", || fs::read(&recording).ok()?.iter().find(|&&byte| byte != 0).copied());
}
