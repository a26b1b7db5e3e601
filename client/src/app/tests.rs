//! Drives the screen stack and the overlays with made-up input, and with no window or socket.

use std::path::Path;
use std::time::Duration;

use macroquad::input::KeyCode;
use stompede_shared::{HouseRules, Mode, Point, SeatId};

use super::Start;
use super::overlay::{Game, Overlay};
use super::screen_stack::{App, Transition};
use crate::assets::Art;
use crate::couch::{Couch, Roster};
use crate::input::{Button, TestPad, UiEvent};
use crate::progress::{Earned, LevelKey};
use crate::session::Session;
use crate::settings::{Preferences, Settings};
use crate::transport::{Address, Lag};
use crate::ui::screens::ChatLog;
use crate::ui::test_rig::{TestRig, type_and_enter};
use crate::ui::widgets::Widget;
use crate::ui::{Host, HostOptions, JoinParams};

/// A host whose server never starts. Its error describes the game that it was asked for.
struct FailingHost;

impl Host for FailingHost {
    fn levels(&self, _: Mode) -> Vec<String> {
        vec!["Meadow".into(), "Cave".into()]
    }

    fn open(&mut self, options: &HostOptions) -> Result<Address, String> {
        Err(format!("no {} with {} bots on level {}", options.name, options.bots, options.level))
    }

    fn place(&mut self, _: SeatId, _: Point) {}

    fn pause(&mut self, _: bool) {}

    fn close(&mut self) {}
}

pub(super) fn opened(
    start: Start,
    flag: Option<&str>,
    prepare: impl FnOnce(&mut App),
) -> (TestRig, App) {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets");
    let art = Art::load(|name: &str| std::fs::read(assets.join(name))).unwrap();
    let (rig, mut app) = (
        TestRig::new(),
        App::new(Settings::default(), art, flag.map(String::from), Lag::default()),
    );
    prepare(&mut app);
    app.start(start, &rig.messages);
    (rig, app)
}

fn title() -> Start {
    Start::Title(Box::new(FailingHost))
}

fn on_the_title() -> (TestRig, App) {
    opened(title(), Some("Ann"), |_| {})
}

pub(super) fn open_list(rig: &mut TestRig, app: &mut App, label: &str) {
    assert!(rig.choose(label, |ui| app.update(ui)).is_none());
}

/// Chooses a row and applies the transition. Returns the window's result if it closes.
pub(super) fn go(rig: &mut TestRig, app: &mut App, label: &str) -> Option<Result<(), String>> {
    let transition = rig.choose(label, |ui| app.update(ui)).expect("the row leads somewhere");
    app.apply(transition, &rig.input, &rig.messages)
}

#[test]
fn an_address_that_is_typed_into_the_join_form_is_joined_and_kept_for_next_time() {
    let (mut rig, mut app) = on_the_title();
    go(&mut rig, &mut app, "Join a game");
    let Some(Transition::Join(params)) =
        rig.frame(&type_and_enter("127.0.0.1:7000"), |ui| app.update(ui))
    else {
        panic!("it does not join");
    };
    assert_eq!(params.address.host_and_port().1, 7000);
    assert!(params.password.is_none() && !params.only_watches && !params.is_host);

    go(&mut rig, &mut app, "Back");
    go(&mut rig, &mut app, "Join a game");
    rig.frame(&[], |ui| app.update(ui));
    assert_eq!(rig.value("Address"), "127.0.0.1:7000");
}

#[test]
fn a_game_that_cannot_start_opens_the_hosting_form_and_back_leads_to_the_title() {
    let (mut rig, mut app) = on_the_title();
    open_list(&mut rig, &mut app, "Quick games");
    go(&mut rig, &mut app, "Race");
    rig.choose("First level", |ui| app.update(ui));
    go(&mut rig, &mut app, "Start");
    rig.frame(&[], |ui| app.update(ui));
    assert_eq!(rig.text(), "Host a game No Ann's game with 3 bots on level 1");
    assert_eq!(go(&mut rig, &mut app, "Back"), None);
    open_list(&mut rig, &mut app, "Back");
    assert_eq!(go(&mut rig, &mut app, "Quit"), Some(Ok(())));
}

#[test]
fn the_forms_have_a_row_for_each_rule_that_the_mode_uses_and_start_with_combat() {
    let (mut rig, mut app) = on_the_title();
    let start = |rig: &mut TestRig, app: &mut App| match rig.choose("Start", |ui| app.update(ui)) {
        Some(Transition::HostGame(HostOptions { house_rules, .. })) => house_rules,
        _ => panic!("it does not start"),
    };
    open_list(&mut rig, &mut app, "Quick games");
    go(&mut rig, &mut app, "Party");
    assert_eq!(start(&mut rig, &mut app), HouseRules::for_menus());
    rig.choose("Combat", |ui| app.update(ui));
    rig.choose("Teams", |ui| app.update(ui));
    let chosen = HouseRules::for_menus().with_all([("combat", "off"), ("teams", "2")]);
    assert_eq!(Ok(start(&mut rig, &mut app)), chosen);

    go(&mut rig, &mut app, "Back");
    open_list(&mut rig, &mut app, "Back");
    go(&mut rig, &mut app, "Host a game");
    let rows = Vec::from_iter(Mode::ALL.iter().map(|_| {
        rig.frame(&[], |ui| app.update(ui));
        let shown = ["Combat", "Teams"].map(|label| rig.labels().contains(&label));
        rig.frame(&[UiEvent::Press(KeyCode::Right)], |ui| app.update(ui));
        shown
    }));
    let (neither, teams, both) = ([false, false], [false, true], [true, true]);
    assert_eq!(
        rows,
        [neither, both, teams, teams, neither, neither, teams, neither, neither, both]
    );
}

#[test]
fn a_name_that_is_chosen_in_the_settings_replaces_the_one_from_the_command_line() {
    let (mut rig, mut app) = on_the_title();
    go(&mut rig, &mut app, "Settings");
    assert_eq!(app.name_override(), Some("Ann"));
    rig.frame(&type_and_enter("Bo"), |ui| app.update(ui));
    assert_eq!((app.name_override(), app.settings.player_name()), (None, "Bo"));
}

#[test]
fn what_is_typed_in_the_frame_that_opens_the_chat_is_kept_without_the_key_that_opened_it() {
    let (mut rig, mut overlay) = (TestRig::new(), Overlay::None);
    let (mut couch, options) = Couch::new(Some("Ann"), &Roster::default(), &rig.input);
    let game = Game {
        params: &JoinParams::to("127.0.0.1".parse().unwrap()),
        session: &mut Session::new(options, Duration::ZERO),
        couch: &mut couch,
        chat: &mut ChatLog::default(),
        inviter: None,
        can_pause: false,
    };
    let events = [(KeyCode::T, 't'), (KeyCode::I, 'I')]
        .map(|(key, typed)| [UiEvent::Press(key), UiEvent::Type(typed)]);
    rig.frame(events.as_flattened(), |ui| overlay.update(ui, game, &mut Settings::default()));
    assert_eq!(rig.output.text_fields[0].text, "I");
}

#[test]
fn a_newcomer_accepts_a_friendly_name_and_a_hat_with_one_press_on_any_device() {
    let (mut rig, mut app) = opened(title(), None, |_| {});
    rig.frame(&[], |ui| app.update(ui));
    for press in
        [UiEvent::Press(KeyCode::Enter), UiEvent::Pad(Button::South), rig.click_on("That's me")]
    {
        let (mut rig, mut app) = opened(title(), None, |_| {});
        rig.frame(&[], |ui| app.update(ui));
        let offered = rig.board_text();
        assert!(matches!(rig.frame(&[press], |ui| app.update(ui)), Some(Transition::Pop)));
        let Preferences { name, hat_number, .. } = &app.settings.preferences;
        assert!(
            *name == offered && name.split(' ').count() == 2 && *hat_number > Some(0),
            "{name}"
        );
    }
}

#[test]
fn a_newcomer_who_came_by_a_link_types_a_name_at_once_and_then_joins() {
    let (mut rig, mut app) =
        opened(Start::Link(JoinParams::to("127.0.0.1".parse().unwrap())), None, |_| {});
    assert!(app.join_params().is_none());
    let transition = rig.frame(&type_and_enter("Zoë B"), |ui| app.update(ui));
    assert!(matches!(transition, Some(Transition::Join(_))));
    assert_eq!(app.settings.player_name(), "Zoë B");
}

#[test]
fn only_a_nameless_player_at_an_attended_window_is_asked_for_a_name() {
    let asks = |flag, name: &str, is_attended| {
        let (mut rig, mut app) = opened(title(), flag, |app| {
            (app.settings.preferences.name, app.is_attended) = (name.into(), is_attended);
        });
        rig.frame(&[], |ui| app.update(ui));
        rig.labels().contains(&"That's me")
    };
    assert!(asks(None, " ", true) && asks(None, "Guest 7426", true));
    assert!(
        !asks(Some("Ann"), "", true) && !asks(None, "Guest star", true) && !asks(None, "", false)
    );
}

#[test]
fn the_hosting_form_asks_for_a_lobby_and_the_remembered_rules_and_quick_play_for_neither() {
    let (mut rig, mut app) = opened(title(), Some("Ann"), |app| {
        app.settings.preferences.remember_rule("levels", "cave")
    });
    let start =
        |rig: &mut TestRig, app: &mut App, label| match rig.choose(label, |ui| app.update(ui)) {
            Some(Transition::HostGame(options)) => options,
            _ => panic!("it does not start"),
        };
    open_list(&mut rig, &mut app, "Quick games");
    let quick = start(&mut rig, &mut app, "Play co-op");
    assert!(!quick.has_lobby && quick.rules.is_empty());
    open_list(&mut rig, &mut app, "Back");
    go(&mut rig, &mut app, "Host a game");
    rig.choose("Mode", |ui| app.update(ui));
    rig.frame(&[], |ui| app.update(ui));
    assert_eq!(rig.board_text(), "Race Be first to the goal");
    rig.choose("Teams", |ui| app.update(ui));
    let hosted = start(&mut rig, &mut app, "Start");
    assert!(hosted.has_lobby && hosted.rules.contains(&("levels".into(), "cave".into())));
    assert_eq!(
        [hosted.house_rules.teams(), app.settings.preferences.room_rules().house().teams()],
        [2, 2]
    );
}

#[test]
fn the_first_row_becomes_continue_and_starting_again_asks_first() {
    let (mut rig, mut app) = on_the_title();
    let first_row = |rig: &mut TestRig, app: &mut App| {
        rig.frame(&[], |ui| app.update(ui));
        rig.labels()[0].to_string()
    };
    assert_eq!(first_row(&mut rig, &mut app), "Start the adventure");
    rig.frame(&[], |ui| {
        ui.output.earned.push(Earned::Cleared(LevelKey::campaign("clover-run")));
        app.update(ui)
    });
    assert_eq!(first_row(&mut rig, &mut app), "Continue");
    open_list(&mut rig, &mut app, "Records and replays");
    open_list(&mut rig, &mut app, "Start the adventure again");
    assert!(first_row(&mut rig, &mut app) == "Cancel" && app.progress.current().has_begun());
    open_list(&mut rig, &mut app, "Start the adventure again");
    assert_eq!(first_row(&mut rig, &mut app), "Start the adventure");
}

pub(super) fn earn(rig: &mut TestRig, app: &mut App, earned: Earned) -> Option<String> {
    rig.frame(&[], |ui| {
        ui.output.earned.push(earned);
        app.update(ui)
    });
    match rig.toasts.update(None, Duration::from_secs(9))? {
        Widget::Toast(text, _) => Some(text),
        _ => None,
    }
}

#[test]
fn a_new_player_goes_straight_into_the_first_level_and_any_other_to_the_map() {
    let (mut rig, mut app) = on_the_title();
    for skips_map in [true, false] {
        let Some(Transition::HostGame(options)) =
            rig.frame(&[UiEvent::Type('x')], |ui| app.update(ui))
        else {
            panic!("it does not start");
        };
        assert_eq!((options.mode, options.skips_map), (Mode::Campaign, skips_map));
        earn(&mut rig, &mut app, Earned::Cleared(LevelKey::campaign("clover-run")));
    }
}

#[test]
fn a_locked_hat_shows_its_price_and_can_be_worn_once_gems_have_unlocked_it() {
    let (mut rig, mut app) =
        opened(title(), Some("Ann"), |app| app.settings.preferences.hat_number = Some(12));
    let next_hat = |rig: &mut TestRig, app: &mut App| {
        go(rig, app, "Settings");
        rig.choose("Hat", |ui| app.update(ui));
        let shown = rig.value("Hat");
        go(rig, app, "Back");
        (shown, app.settings.preferences.hat_number)
    };
    assert_eq!(next_hat(&mut rig, &mut app), ("Acorn (3 gems)".into(), Some(12)));
    let gems = |bits| Earned::Gems(LevelKey::campaign("bramble-hills"), bits);
    assert_eq!(earn(&mut rig, &mut app, gems(0b011)), None);
    assert_eq!(
        earn(&mut rig, &mut app, gems(0b110)).unwrap(),
        "New hat: Acorn! Wear it from Settings"
    );
    assert_eq!(next_hat(&mut rig, &mut app), ("Acorn".into(), Some(13)));
}

#[test]
fn the_first_press_on_an_unknown_pad_only_offers_to_map_it_and_the_offer_is_made_once() {
    let (mut rig, mut app) = opened(title(), Some("Ann"), |_| {});
    let mut pad = TestPad::unknown();
    let mut frame = |rig: &mut TestRig, buttons: &[Button]| {
        pad.hold(buttons);
        let events = pad.frame(&mut rig.input, &app.settings.preferences.pad_mappings);
        let transition = rig.frame(&events, |ui| app.update(ui));
        transition.map(|it| app.apply(it, &rig.input, &rig.messages))
    };
    frame(&mut rig, &[]);
    let rows = rig.labels().join(" ");
    // A player who goes on pressing starts nothing.
    for buttons in [&[Button::South][..], &[]].repeat(8) {
        assert_eq!(frame(&mut rig, buttons), None);
        assert!(rig.text().starts_with("An unknown pad Twin USB Joystick"), "{}", rig.text());
    }
    (0..100).for_each(|_| drop(frame(&mut rig, &[])));
    frame(&mut rig, &[Button::Down]);
    assert_eq!((rig.labels().join(" "), rig.focused_label()), (rows, Some(rig.labels()[1])));
}
