//! Drives single screens with made-up input.

use std::time::Duration;

use macroquad::input::KeyCode;
use macroquad::input::KeyCode::{Down, Enter, Escape, Left, Right, Space};
use stompede_shared::Mode;

use super::connection::{ErrorOutcome, ErrorScreen};
use super::join::JoinScreen;
use super::pause::{PauseMenu, PauseOutcome};
use super::rebinding::RebindingScreen;
use super::settings::SettingsScreen;
use super::title::{TitleOutcome, TitleScreen, has_own_row};
use super::{Closed, capitalise};
use crate::audio::Effect;
use crate::couch::Roster;
use crate::input::Key;
use crate::input::UiEvent::{self, Press, Type};
use crate::session::{Options, Session, Status};
use crate::settings::{Preferences, Settings, Volume};
use crate::transport::Address;
use crate::ui::Ui;
use crate::ui::join_params::JoinParams;
use crate::ui::test_rig::{TestRig, type_and_enter};
use crate::view::Sound;

fn session() -> Session {
    Session::new(Options::player("Ann"), Duration::ZERO)
}

fn params() -> JoinParams {
    JoinParams::to("127.0.0.1:7660".parse().unwrap())
}

#[test]
fn the_title_lists_every_mode_and_any_other_key_starts_a_game() {
    let (mut rig, mut title) = (TestRig::new(), TitleScreen::default());
    assert_eq!(rig.choose("Quick games", |ui| title.update(ui)), None);
    for &mode in Mode::ALL[1..].iter().filter(|&&mode| !has_own_row(mode)) {
        let label = rig.messages.mode_title(mode.name());
        assert_eq!(rig.choose(&label, |ui| title.update(ui)), Some(TitleOutcome::SetUp(mode)));
    }
    assert_eq!(rig.frame(&[Press(Escape)], |ui| title.update(ui)), None);
    assert_eq!(rig.frame(&[Press(KeyCode::LeftShift)], |ui| title.update(ui)), None);
    assert_eq!(rig.frame(&[Type('я')], |ui| title.update(ui)), Some(TitleOutcome::Continue));
}

/// The window tests find a row by that list.
#[test]
fn the_title_has_the_listed_rows_and_each_page_fits_540_pixels() {
    let (mut rig, mut title) = (TestRig::new(), TitleScreen::default());
    let mut update = |ui: &mut Ui| title.update(ui);
    let lines = include_str!("../../../../tests/binary/window/title-rows.txt").lines();
    // There is no folder of levels here.
    let lines = lines.filter(|it| !it.starts_with("Level editor"));
    rig.frame(&[], &mut update);
    assert_eq!(rig.labels(), Vec::from_iter(lines.clone().filter_map(|it| it.split(':').next())));
    for (list, rows) in lines.filter_map(|it| it.split_once(": ")) {
        rig.choose(list, &mut update);
        rig.frame(&[], &mut update);
        assert_eq!(rig.labels(), Vec::from_iter(rows.split(", ").chain(["Back"])));
        assert!(rig.menu_fits());
        rig.choose("Back", &mut update);
    }
}

#[test]
fn escape_on_the_title_only_moves_the_focus_to_quit() {
    let (mut rig, mut title) = (TestRig::new(), TitleScreen::default());
    assert_eq!(rig.frame(&[Press(Escape)], |ui| title.update(ui)), None);
    assert_eq!(rig.frame(&[Press(Enter)], |ui| title.update(ui)), Some(TitleOutcome::Quit));
}

#[test]
fn the_join_form_stays_open_and_shows_an_error_if_the_address_is_invalid() {
    let (mut rig, mut form, mut roster) =
        (TestRig::new(), JoinScreen::default(), Roster::default());
    let mut update = |ui: &mut Ui| form.update(ui, &[], &mut roster);
    assert!(rig.frame(&type_and_enter("host:port"), &mut update).is_none());
    rig.frame(&[], &mut update);
    let error = "host:port".parse::<Address>().unwrap_err();
    assert_eq!(rig.text(), format!("Join a game {}", capitalise(&error)));
}

#[test]
fn the_paste_button_asks_for_the_clipboard_and_uses_it_in_the_next_frame() {
    let (mut rig, mut form, mut roster) =
        (TestRig::new(), JoinScreen::default(), Roster::default());
    let mut update = |ui: &mut Ui| form.update(ui, &[], &mut roster);
    rig.choose("Paste an address or a code", &mut update);
    assert!(rig.output.wants_clipboard);
    rig.input.clipboard = "127.0.0.1:9".into();
    rig.frame(&[], &mut update);
    assert_eq!((rig.focused_label(), &*rig.value("Address")), (Some("Address"), "127.0.0.1:9"));

    rig.focus("Watch", &mut update);
    rig.frame(&[UiEvent::Paste], &mut update);
    assert!(rig.output.wants_clipboard);
}

#[test]
fn a_browsers_own_field_edits_the_text_and_takes_the_focus() {
    let (mut rig, mut form, mut roster) =
        (TestRig::new(), JoinScreen::default(), Roster::default());
    rig.input.text_edits.edits.insert("Password".into(), "sésame".into());
    rig.input.text_edits.focused = Some("Password".into());
    rig.frame(&[], |ui| form.update(ui, &[], &mut roster));
    let field = &rig.output.text_fields[1];
    assert!(field.text == "sésame" && field.is_secret && field.has_focus);
}

#[test]
fn each_row_of_the_settings_changes_its_preference() {
    let (mut rig, mut screen, mut settings) =
        (TestRig::new(), SettingsScreen::default(), Settings::default());
    let mut update = |ui: &mut Ui| screen.update(ui, &mut settings);
    rig.frame(&type_and_enter("Ann"), &mut update);
    rig.frame(&[Right, Down, Right, Down, Left].map(Press), &mut update);
    assert_eq!(rig.output.sounds, [Sound::new(Effect::MenuMove); 5]);
    rig.choose("Reduced motion", &mut update);
    assert_eq!(rig.value("Reduced motion"), "On");
    assert_eq!(rig.frame(&[Press(Escape)], &mut update), Some(Closed));
    let expected = Preferences {
        name: "Ann".into(),
        colour: Some(0),
        hat_number: Some(1),
        music_volume: Volume::clamped(7),
        reduced_motion: true,
        ..Preferences::default()
    };
    assert_eq!(settings.preferences, expected);
}

#[test]
fn rebinding_refuses_a_reserved_key_and_the_new_key_does_not_also_work_the_menu() {
    let (mut rig, mut screen, mut preferences) =
        (TestRig::new(), RebindingScreen::default(), Preferences::default());
    let mut update = |ui: &mut Ui| screen.update(ui, &mut preferences);
    rig.choose("Jump", &mut update);
    rig.frame(&[Press(KeyCode::F5)], &mut update);
    assert_eq!(rig.value("Jump"), "Press a key");
    assert_eq!(rig.text(), "Keys That key cannot be used here; try another");
    rig.frame(&[Press(Down)], &mut update);
    assert_eq!((rig.focused_label(), &*rig.value("Jump")), (Some("Jump"), "Down, Space"));
    assert_eq!(rig.value("Down"), "S");
}

#[test]
fn resetting_the_keys_happens_only_if_it_is_confirmed() {
    for (answer, resets) in [("Cancel", false), ("Reset all keys", true)] {
        let (mut rig, mut screen, mut preferences) =
            (TestRig::new(), RebindingScreen::default(), Preferences::default());
        preferences.keys.bind(4, Key(KeyCode::J));
        let mut update = |ui: &mut Ui| screen.update(ui, &mut preferences);
        rig.choose("Reset all keys", &mut update);
        rig.choose(answer, &mut update);
        assert_eq!(preferences == Preferences::default(), resets);
    }
}

#[test]
fn leaving_from_the_pause_menu_asks_first_and_a_double_click_does_not_answer() {
    let (mut rig, mut menu, params, session) =
        (TestRig::new(), PauseMenu::default(), params(), session());
    let mut update = |ui: &mut Ui| menu.update(ui, &params, &session, None, false);
    assert_eq!(rig.choose("Leave", &mut update), None);
    rig.frame(&[], &mut update);
    assert_eq!(rig.labels(), ["Cancel", "Leave"]);
    assert_eq!(rig.text(), "Leave the game? You stop watching it");
    let click = rig.click_on("Leave");
    assert_eq!(rig.frame(&[click], &mut update), None);
    for _ in 0..5 {
        rig.frame(&[], &mut update);
    }
    assert_eq!(rig.frame(&[click], &mut update), Some(PauseOutcome::Leave));
}

#[test]
fn a_host_who_is_alone_is_told_that_the_game_is_paused() {
    let (mut rig, mut menu, session) = (TestRig::new(), PauseMenu::default(), session());
    let params = JoinParams { is_host: true, ..params() };
    let outcome = rig.frame(&[Press(Escape)], |ui| menu.update(ui, &params, &session, None, true));
    assert_eq!(outcome, Some(PauseOutcome::Resume));
    assert_eq!(rig.text(), "Paused For this machine only, on port 7660");
    assert_eq!(rig.labels().last(), Some(&"End the game"));
}

#[test]
fn the_keys_of_the_game_do_not_dismiss_a_lost_connection() {
    let mut rig = TestRig::new();
    let mut screen =
        ErrorScreen::new(crate::notices::connection_lost().map(Status::Lost), &session());
    assert_eq!(rig.frame(&[Press(Space), Press(Enter)], |ui| screen.update(ui)), None);
    assert_eq!(
        rig.text(),
        "Disconnected The connection to the server broke off Pick a row with Up or Down"
    );
    assert_eq!(rig.frame(&[Press(Escape)], |ui| screen.update(ui)), Some(ErrorOutcome::Leave));
}

#[test]
fn only_the_hosts_menu_leads_to_the_invite_screen() {
    for is_host in [false, true] {
        let (mut rig, mut menu, session) = (TestRig::new(), PauseMenu::default(), session());
        let params = JoinParams { is_host, ..params() };
        rig.frame(&[], |ui| menu.update(ui, &params, &session, None, false));
        assert_eq!(rig.labels().contains(&"Invite friends"), is_host);
    }
}

#[cfg(feature = "quic")]
mod invite_codes {
    use super::*;
    use crate::input::UiEvent::Paste;
    use crate::ui::screens::{ConnectingScreen, JoinOutcome, RejoinScreen};

    fn code() -> &'static str {
        let codes = include_str!("../../../../tests/fixtures/invite-codes-version-1.txt");
        codes.lines().next().unwrap()
    }

    #[test]
    fn a_pasted_code_replaces_the_address_without_the_text_around_it_and_enter_joins_it() {
        let (start, end) = code().split_at(72);
        for uses_the_button in [false, true] {
            let (mut rig, mut form, mut roster) =
                (TestRig::new(), JoinScreen::default(), Roster::default());
            let mut update = |ui: &mut Ui| form.update(ui, &[], &mut roster);
            rig.frame(&[Type('x')], &mut update);
            rig.input.clipboard = format!("Come and play!\n> {start}\n> {end}\nAnn");
            if uses_the_button {
                rig.choose("Paste an address or a code", &mut update);
            }
            rig.frame(if uses_the_button { &[] } else { &[Paste] }, &mut update);
            assert_eq!((rig.focused_label(), &*rig.value("Address")), (Some("Join"), code()));
            let Some(JoinOutcome::Join(params)) = rig.frame(&[Press(Enter)], update) else {
                panic!("it does not join");
            };
            assert_eq!(Ok(params.address), code().parse());
        }
    }

    #[test]
    fn a_cut_or_mistyped_code_gets_its_message_as_it_is_pasted_and_a_good_one_clears_that() {
        let (mut rig, mut form, mut roster) =
            (TestRig::new(), JoinScreen::default(), Roster::default());
        for (pasted, words) in [
            (&code()[..90], "is incomplete"),
            (&code().replacen("dd4", "d4d", 1), "has a mistake"),
            (code(), ""),
        ] {
            rig.input.clipboard = pasted.into();
            rig.frame(&[Paste], |ui| form.update(ui, &[], &mut roster));
            assert!(rig.text().contains(words) && rig.value("Address") == pasted, "{}", rig.text());
        }
        assert_eq!(rig.text(), "Join a game");
    }

    #[test]
    fn the_screens_that_name_a_guests_game_do_not_show_its_code() {
        let (mut rig, params) = (TestRig::new(), JoinParams::to(code().parse().unwrap()));
        let address = &params.address;
        let screens: [&dyn Fn(&mut Ui) -> bool; 3] = [
            &|ui| ConnectingScreen::new().update(ui, address).is_none(),
            &|ui| RejoinScreen::default().update(ui, address, &mut Settings::default()).is_none(),
            &|ui| PauseMenu::default().update(ui, &params, &session(), None, false).is_none(),
        ];
        for screen in screens {
            assert!(rig.frame(&[], screen));
            let text = rig.text();
            assert!(text.contains("you were invited to") && !text.contains("stompede:"), "{text}");
        }
    }
}
