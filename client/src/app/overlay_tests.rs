//! Drives the menus and boards over a game in a real room.

use std::time::Duration;

use macroquad::input::KeyCode::{Down, Enter, Escape, K, Q, Right};
use stompede_shared::{HouseRules, Mode};

use super::boards::Boards;
use super::idleness::Idleness;
use super::overlay::{Game, Overlay};
use crate::couch::{Couch, Roster};
use crate::input::UiEvent::{self, Press};
use crate::settings::Settings;
use crate::ui::screens::ChatLog;
use crate::ui::test_rig::TestRig;
use crate::ui::test_room::{TestRoom, three_races};
use crate::ui::widgets::Widget;
use crate::ui::{JoinParams, Ui};

/// One window, which any of the room's players can take.
struct Window {
    rig: TestRig,
    state: State,
}

struct State {
    room: TestRoom,
    player: usize,
    overlay: Overlay,
    boards: Boards,
    idleness: Idleness,
    is_host: bool,
}

impl State {
    fn update(&mut self, ui: &mut Ui) -> Option<()> {
        let settings = &mut Settings::default();
        self.idleness.update(
            ui,
            &mut self.room.sessions[self.player],
            self.overlay.is_open(),
            self.is_host,
        );
        let mut game = Game {
            params: &JoinParams::to("127.0.0.1".parse().unwrap()),
            session: &mut self.room.sessions[self.player],
            couch: &mut Couch::new(Some("Ann"), &Roster::default(), ui.input).0,
            chat: &mut ChatLog::default(),
            inviter: None,
            can_pause: false,
        };
        self.boards.update(ui, &mut game, &mut self.overlay, &settings.preferences, Some(290));
        self.overlay.update(ui, game, settings).map(drop)
    }
}

impl Window {
    fn new(settings: stompede_server::Settings) -> Window {
        let mut room = TestRoom::new(settings, &["Ann", "Bob", "Cy"]);
        room.run_seconds(5.0);
        let (overlay, boards, idleness, is_host) = Default::default();
        Window {
            rig: TestRig::new(),
            state: State { room, player: 0, overlay, boards, idleness, is_host },
        }
    }

    /// Gives each event a frame, and then lets a second pass.
    fn send(&mut self, player: usize, events: &[UiEvent]) {
        self.state.player = player;
        for &event in events {
            self.rig.frame(&[event], |ui| self.state.update(ui));
        }
        for _ in 0..10 {
            self.state.room.run_seconds(0.1);
            self.rig.frame(&[], |ui| self.state.update(ui));
        }
    }

    fn level(&self) -> &str {
        self.state.room.sessions[0].level().unwrap().name()
    }

    /// Opens the menu, and chooses these rows in turn.
    fn choose(&mut self, player: usize, labels: &[&str]) {
        self.state.overlay = Overlay::None;
        self.send(player, &[Press(Escape)]);
        for label in labels {
            self.rig.choose(label, |ui| self.state.update(ui));
        }
        self.send(player, &[]);
    }
}

#[test]
fn everyone_sees_who_has_paused_and_for_how_long_and_only_the_owner_resumes() {
    let mut window = Window::new(three_races());
    window.choose(0, &["Pause for everyone"]);
    window.send(1, &[Press(Enter)]);
    let text = window.rig.board_text();
    assert!(
        text.starts_with("Paused by Ann The game goes on in 2:5") && !text.contains("Resume"),
        "{text}"
    );
    window.send(0, &[Press(Enter)]);
    assert!(!window.state.room.world().is_paused() && window.rig.board_text().is_empty());
}

#[test]
fn the_owner_hands_the_room_over_and_the_new_owner_skips_a_round() {
    let mut window = Window::new(three_races());
    window.choose(1, &[]);
    assert!(!window.rig.labels().iter().any(|it| it.contains("kip") || it.contains("everyone")));
    window.choose(0, &["Hand the room over", "2. Bob", "2. Bob"]);
    assert_eq!(window.level(), "meadow");
    window.choose(1, &["Skip this round", "Skip this round"]);
    assert_eq!(window.level(), "cave");
}

#[test]
fn without_an_owner_a_majority_votes_to_skip() {
    let mut window = Window::new(three_races().without_owners());
    window.choose(0, &["Vote to skip: 0/2"]);
    assert_eq!(window.level(), "meadow");
    window.choose(2, &["Vote to skip: 1/2"]);
    assert_eq!(window.level(), "cave");
}

#[test]
fn a_guest_sits_a_round_out() {
    let mut window = Window::new(three_races());
    window.choose(1, &["Sit this round out", "Sit this round out"]);
    assert!(
        window
            .state
            .room
            .world()
            .seats()
            .iter()
            .map(|it| it.is_sitting_out())
            .eq([false, true, false])
    );
}

#[test]
fn a_phrase_is_sent_with_keys_a_pad_or_a_click_and_no_typing() {
    use crate::input::Button;
    let mut window = Window::new(three_races());
    window.send(0, &[Q, Right, Down, Enter].map(Press));
    window.choose(1, &["Say something"]);
    window.send(1, &[Button::Left, Button::South].map(UiEvent::Pad));
    window.send(2, &[Press(Q)]);
    window.send(2, &[window.rig.click_on_button("Thanks!")]);
    let lines = std::iter::from_fn(|| window.state.room.sessions[0].poll_chat());
    let said = Vec::from_iter(lines.filter_map(|it| Some(format!("{}: {}", it.from?.1, it.text))));
    assert_eq!(said, ["Ann: Sorry!", "Bob: Oh no!", "Cy: Thanks!"]);
}

#[test]
fn in_the_lobby_the_owner_sees_each_level_and_the_choice_needs_no_button() {
    let mut window = Window::new(three_races().with_lobby(true));
    window.send(0, &[]);
    window.send(0, &[window.rig.click_on_button("Mode"), Press(Down), Press(Right)]);
    assert_eq!(window.rig.pictured_level(), Some("cave"));
    window.send(0, &[Press(Escape)]);
    assert!(window.rig.board_text().contains("Race: cave"), "{}", window.rig.board_text());
    assert_eq!(window.state.room.world().mode(), Mode::Race);
}

#[test]
fn presses_in_a_menu_keep_a_player_active_and_an_idle_one_is_told_that_any_key_will_do() {
    let rules = HouseRules::default().with_all([("afk", "10")]).unwrap();
    let mut window = Window::new(three_races().house_rules(rules).with_lobby(true));
    window.send(0, &[Press(Escape)]);
    for _ in 0..10 {
        window.send(0, &[Press(Down)]);
    }
    let idle = |window: &Window| {
        Vec::from_iter(window.state.room.world().seats().iter().map(|it| it.is_idle()))
    };
    assert_eq!(idle(&window), [false, true, true]);
    window.send(0, &[Press(Escape)]);
    window.send(1, &[]);
    let toast = window.rig.toasts.update(None, Duration::ZERO);
    assert!(matches!(toast, Some(Widget::Toast(text, _)) if text.contains("Press any key")));
    window.send(1, &[Press(K)]);
    assert_eq!(idle(&window), [false, false, true]);
}

#[test]
fn a_host_who_waits_in_the_lobby_stays_the_owner_for_five_minutes_without_a_key() {
    let mut rules = HouseRules::default();
    rules.set("afk", "2").unwrap();
    let mut window = Window::new(three_races().with_lobby(true).house_rules(rules));
    window.state.is_host = true;
    let idle_after = |window: &mut Window, wait| {
        window.rig.input.elapsed = Duration::from_secs(wait) / 40;
        (0..4).for_each(|_| window.send(0, &[]));
        let seats = window.state.room.sessions[0].world().unwrap().seats();
        Vec::from_iter(seats.iter().map(|seat| seat.is_idle()))
    };
    assert_eq!(idle_after(&mut window, 299), [false, true, true]);
    assert_eq!(idle_after(&mut window, 40), [true; 3]);
}
