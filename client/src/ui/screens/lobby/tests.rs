//! Drives the lobby's board in a real room.

use macroquad::input::KeyCode::{Enter, F9};
use stompede_shared::Activity;

use super::*;
use crate::geometry::overlap;
use crate::input::UiEvent::{Pad, Press};
use crate::input::{KeyMap, KeyboardPart};
use crate::ui::test_rig::TestRig;
use crate::ui::test_room::{TestRoom, three_races};
use crate::ui::widgets::Item;

const LINK: &str = "192.168.100.200:7660";

struct Window {
    rig: TestRig,
    lobby: Lobby,
    params: JoinParams,
    is_enter_free: bool,
    sky_bottom: i32,
}

impl Window {
    fn new(address: &str) -> Window {
        let (rig, params) = (TestRig::new(), JoinParams::to(address.parse().unwrap()));
        Window { rig, lobby: Lobby::default(), params, is_enter_free: true, sky_bottom: 290 }
    }

    fn frame(&mut self, session: &mut Session, events: &[UiEvent]) -> Option<LobbyOutcome> {
        let keys = KeyMap::new(KeyboardPart::Whole, &Default::default(), &Default::default());
        let context = LobbyContext {
            params: &self.params,
            prompts: Prompts::for_keyboard(&keys, &self.rig.messages),
            is_enter_free: self.is_enter_free,
            sky_bottom: Some(self.sky_bottom),
        };
        self.rig.frame(events, |ui| self.lobby.update(ui, session, &context))
    }

    /// Waits a second, sends the event, and returns whether the game then starts.
    fn starts_with(&mut self, room: &mut TestRoom, player: usize, event: UiEvent) -> bool {
        for _ in 0..10 {
            self.frame(&mut room.sessions[player], &[]);
        }
        self.frame(&mut room.sessions[player], &[event]);
        room.run_seconds(4.0);
        room.world().activity() != Activity::Lobby
    }
}

fn room(names: &[&str]) -> TestRoom {
    TestRoom::new(three_races().with_lobby(true), names)
}

#[test]
fn the_owner_starts_with_one_key_button_or_click_and_a_guest_is_told_whom_they_wait_for() {
    let (mut room, mut bob) = (room(&["Ann", "Bob"]), Window::new(LINK));
    assert!(!bob.starts_with(&mut room, 1, Press(Enter)));
    let text = bob.rig.board_text();
    for part in [LINK, "Race", "6 rounds, about 10 min", "Waiting for Ann", "Press Enter", "Bob"] {
        assert!(text.contains(part), "{part} is not in {text}");
    }

    let mut ann = Window::new(LINK);
    ann.frame(&mut room.sessions[0], &[]);
    for event in [Press(Enter), Pad(Button::Start), ann.rig.click_on_button("Start")] {
        assert!(Window::new(LINK).starts_with(&mut self::room(&["Ann"]), 0, event), "{event:?}");
    }
}

#[test]
fn enter_starts_nothing_while_it_is_mashed_or_is_a_players_jump() {
    let (mut room, mut ann) = (room(&["Ann"]), Window::new(LINK));
    for _ in 0..30 {
        ann.frame(&mut room.sessions[0], &[Press(Enter)]);
    }
    ann.is_enter_free = false;
    assert!(!ann.starts_with(&mut room, 0, Press(Enter)));
    assert!(ann.rig.board_text().contains("Start (F9)"));
    assert!(ann.starts_with(&mut room, 0, Press(F9)));
}

#[test]
fn without_an_owner_the_start_button_is_a_vote() {
    let mut room = TestRoom::new(three_races().with_lobby(true).without_owners(), &["Ann", "Bob"]);
    let mut window = Window::new(LINK);
    assert!(!window.starts_with(&mut room, 0, Press(Enter)));
    window.frame(&mut room.sessions[1], &[]);
    assert!(window.rig.board_text().contains("Vote to start: 1/2"));
    assert!(window.starts_with(&mut room, 1, Press(Enter)));
}

#[test]
fn the_link_is_one_that_another_machine_can_open() {
    for (joined, expected) in [
        ("10.0.0.2", Some("http://10.0.0.2:7660")),
        ("wss://example.org/rooms/den", Some("https://example.org:443/rooms/den")),
        ("localhost", None),
        ("127.0.0.1:9", None),
        ("[::1]:9", None),
    ] {
        assert_eq!(link(&JoinParams::to(joined.parse().unwrap())).as_deref(), expected);
    }
    let mut host = JoinParams { is_host: true, ..JoinParams::to("localhost".parse().unwrap()) };
    assert_eq!(link(&host), None);
    host.ways_in = vec!["10.0.0.2:9".into()];
    assert_eq!(link(&host).unwrap(), "http://10.0.0.2:9");
}

#[test]
fn at_every_size_a_crowd_is_listed_or_counted_and_nothing_covers_the_qr_code_or_a_button() {
    let name = &"W".repeat(32);
    for bots in [0, 14, 254] {
        let settings = three_races().with_lobby(true).max_players(256).bots(bots);
        let mut room = TestRoom::new(settings, &[name, "Bob"]);
        room.run_seconds(1.0);
        let count = room.world().seats().len();
        assert!(count >= usize::from(bots).min(16) + 2);
        for (size, sky_bottom) in
            [((360, 740), 430), ((844, 390), 200), ((960, 540), 286), ((1920, 1080), 572)]
        {
            let mut window = Window { sky_bottom, ..Window::new(LINK) };
            window.rig.resize(size.0, size.1);
            window.frame(&mut room.sessions[1], &[]);
            let (items, text) = (Vec::from_iter(window.rig.board_items()), window.rig.board_text());
            let listed = items.iter().filter(|it| matches!(it.0, Item::Name(..))).count();
            assert!(
                listed == count || text.contains(&format!("and {} more", count - listed)),
                "{text}"
            );
            assert!(
                text.contains("Bob") && items.iter().any(|it| matches!(it.0, Item::QrCode(_))),
                "{size:?}"
            );
            for (index, &&(ref item, area)) in items.iter().enumerate().skip(1) {
                assert_eq!(overlap(area, items[0].1), Some(area), "{size:?}");
                let is_covered = items[index + 1..].iter().any(|it| overlap(it.1, area).is_some());
                assert!(
                    !is_covered || !matches!(item, Item::QrCode(_) | Item::Button { .. }),
                    "{size:?}"
                );
            }
        }
    }
}
