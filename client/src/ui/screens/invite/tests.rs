//! Drives the Invite screen with made-up input and an inviter that only records the host's choices.

use std::cell::RefCell;
use std::path::Path;

use macroquad::input::KeyCode::{Down, Enter, Escape, Right};

use super::*;
use crate::input::Button;
use crate::input::UiEvent::{self, Pad, Press};
use crate::notices::Text;
use crate::ui::inviter::{CodeState, Relays, RouterState};
use crate::ui::test_rig::TestRig;

const PUBLIC_LINK: &str = "http://203.0.113.200:47660";

#[derive(Default)]
struct RecordingInviter {
    state: RefCell<InviteState>,
    choices: RefCell<Vec<&'static str>>,
}

impl Inviter for RecordingInviter {
    fn state(&self) -> InviteState {
        self.state.borrow().clone()
    }

    fn invite(&self) {
        self.choices.borrow_mut().push("invite");
    }

    fn issue_new_code(&self) {
        self.choices.borrow_mut().push("new code");
    }

    fn stop(&self) {
        self.choices.borrow_mut().push("stop");
    }
}

struct Fixture {
    rig: TestRig,
    screen: InviteScreen,
    params: JoinParams,
    is_locked: bool,
    inviter: RecordingInviter,
}

impl Fixture {
    /// A full build, hosting a game that listens on `listener` and has these addresses for friends.
    fn new(listener: &str, ways_in: &[&str]) -> Fixture {
        let ways_in = ways_in.iter().map(|&it| it.into()).collect();
        let params =
            JoinParams { is_host: true, ways_in, ..JoinParams::to(listener.parse().unwrap()) };
        let relays = ["use1-1", "usw1-1", "euc1-1", "aps1-1"];
        let relays = Relays::Public(relays.map(|it| format!("{it}.relay.n0.iroh.example")).into());
        let state =
            InviteState { has_browser_client: true, has_quic: true, relays, ..Default::default() };
        let inviter = RecordingInviter { state: state.into(), ..Default::default() };
        let (rig, screen) = (TestRig::new(), InviteScreen::default());
        Fixture { rig, screen, params, is_locked: false, inviter }
    }

    fn on_a_network() -> Fixture {
        Fixture::new("0.0.0.0:7660", &["http://192.168.1.20:7660"])
    }

    fn on_the_internet_page(code: CodeState, router: RouterState) -> Fixture {
        let mut it = Fixture::on_a_network();
        it.choose("Invite over the internet");
        (it.state().code, it.state().router) = (code, router);
        it.frame(&[]);
        it
    }

    fn state(&mut self) -> &mut InviteState {
        self.inviter.state.get_mut()
    }

    fn frame(&mut self, events: &[UiEvent]) -> Option<Closed> {
        let Fixture { rig, screen, params, is_locked, inviter } = self;
        let game = HostedGame { params, is_locked: *is_locked, inviter: Some(inviter) };
        rig.frame(events, |ui| screen.update(ui, game))
    }

    /// Returns what the row copies, if anything.
    fn choose(&mut self, label: &str) -> Option<String> {
        let Fixture { rig, screen, params, is_locked, inviter } = self;
        let game = HostedGame { params, is_locked: *is_locked, inviter: Some(inviter) };
        assert_eq!(rig.choose(label, |ui| screen.update(ui, game)), None);
        rig.output.copied_text.clone()
    }

    #[track_caller]
    fn assert_says(&mut self, words: &str) {
        self.frame(&[]);
        let text = format!("{} {}", self.rig.text(), self.rig.card_text());
        assert!(text.contains(words), "{words:?} is not in {text:?}");
    }
}

fn long_code() -> String {
    format!("stompede:{}", "w2x3".repeat(60))
}

fn ready() -> CodeState {
    CodeState::Ready { code: long_code(), has_reached_relay: true }
}

fn mapped() -> RouterState {
    RouterState::Mapped(PUBLIC_LINK.trim_start_matches("http://").parse().unwrap())
}

#[test]
fn the_link_for_this_network_is_shown_with_a_qr_code_and_is_copied_by_key_pad_or_click() {
    let (mut it, link) = (Fixture::on_a_network(), "http://192.168.1.20:7660");
    it.assert_says("Anyone on the same Wi-Fi");
    assert_eq!(it.rig.shared(), [(link.into(), true)]);
    for event in [Press(Enter), Pad(Button::South), it.rig.click_on("Copy the link")] {
        it.frame(&[event]);
        assert_eq!(it.rig.output.copied_text.as_deref(), Some(link));
    }
    assert_eq!(it.frame(&[Press(Escape)]), Some(Closed));
}

#[test]
fn a_machine_with_several_addresses_offers_each_in_turn() {
    let mut it = Fixture::new("[::]:7660", &["10.0.0.2:7660", "[fd00::2]:7660"]);
    it.assert_says("several addresses");
    it.frame(&[Press(Down), Press(Right)]);
    assert_eq!(it.rig.value("Address"), "2 of 2");
    assert_eq!(it.choose("Copy the link").unwrap(), "http://[fd00::2]:7660");
    assert_eq!(it.rig.shared(), [("http://[fd00::2]:7660".into(), true)]);
}

#[test]
fn a_game_that_no_other_machine_can_reach_says_why_and_has_no_qr_code() {
    for (listener, link, cause) in [
        ("127.0.0.1:9", "http://127.0.0.1:9", "not open to the network"),
        ("0.0.0.0:9", "http://localhost:9", "on no network"),
    ] {
        let mut it = Fixture::new(listener, &[]);
        it.assert_says(cause);
        assert_eq!(it.rig.shared(), [(link.into(), false)]);
    }
}

#[test]
fn both_pages_mention_a_password_and_a_missing_browser_client_only_where_there_is_one() {
    for mut it in [Fixture::on_a_network(), Fixture::on_the_internet_page(ready(), mapped())] {
        it.frame(&[]);
        let text = it.rig.text() + &it.rig.card_text();
        assert!(!text.contains("password") && !text.contains("cargo"), "{text}");
        (it.is_locked, it.state().has_browser_client) = (true, false);
        it.assert_says("Friends also need the password");
        it.assert_says("no browser client");
        it.assert_says("\"cargo web\"");
    }
}

#[test]
fn the_command_that_the_screen_names_is_an_alias_of_this_workspace() {
    let config = Path::new(env!("CARGO_MANIFEST_DIR")).join("../.cargo/config.toml");
    let config: toml_edit::DocumentMut = std::fs::read_to_string(config).unwrap().parse().unwrap();
    assert!(config["alias"]["web"].as_str().unwrap().contains("xtask"));
}

#[test]
fn the_host_reads_what_is_contacted_before_choosing_to_invite() {
    let mut it = Fixture::on_the_internet_page(CodeState::NotInvited, RouterState::NotAsked);
    it.assert_says("free, rate-limited and promise nothing: use1-1.relay.n0.iroh.example, usw1");
    it.assert_says("asks your router to open port 7660");
    it.state().relays = Relays::Own("relay.example".into());
    it.assert_says("contacts your relay, relay.example");
    it.state().relays = Relays::None;
    it.assert_says("contacts no relay");
    assert!(it.inviter.choices.borrow().is_empty());
    assert_eq!(it.rig.focused_label(), Some("Back"));
    it.choose("Start inviting");
    assert_eq!(*it.inviter.choices.borrow(), ["invite"]);
}

#[test]
fn the_code_and_the_public_link_are_shown_whole_and_each_is_copied() {
    let mut it = Fixture::on_the_internet_page(ready(), mapped());
    assert_eq!(it.rig.shared(), [(long_code(), false), (PUBLIC_LINK.into(), true)]);
    assert_eq!(it.choose("Copy the code").unwrap(), long_code());
    assert_eq!(it.choose("Copy the link").unwrap(), PUBLIC_LINK);
    assert_eq!(it.frame(&[Press(Escape)]), None);
    it.frame(&[]);
    assert_eq!(it.rig.focused_label(), Some("Invite over the internet: on"));
}

#[test]
fn a_new_code_and_stopping_happen_only_once_they_are_confirmed() {
    for (label, choice) in [("New code", "new code"), ("Stop inviting", "stop")] {
        let mut it = Fixture::on_the_internet_page(ready(), mapped());
        for row in [label, "Cancel", label] {
            it.choose(row);
        }
        assert!(it.inviter.choices.borrow().is_empty());
        it.choose(label);
        assert_eq!(*it.inviter.choices.borrow(), [choice]);
    }
}

#[test]
fn a_router_that_gives_no_link_is_explained_with_what_else_works() {
    for (router, cause, remedy) in [
        (RouterState::NoAnswer, "No router answered", "forward TCP port 7660"),
        (RouterState::Refused, "Your router refuses", "forward TCP port 7660"),
        (RouterState::SharedAddress, "Your provider shares", "HTTP tunnel to port 7660"),
    ] {
        let mut it = Fixture::on_the_internet_page(ready(), router);
        for words in [cause, remedy, "The code works without it"] {
            it.assert_says(words);
        }
        let can_ask_again = it.rig.labels().contains(&"Ask the router again");
        assert_eq!(can_ask_again, router != RouterState::SharedAddress);
    }
}

#[test]
fn a_game_that_no_router_can_forward_to_gets_a_code_alone_and_says_why() {
    for (listener, cause) in [("127.0.0.1:9", "not open to the network"), ("[fd00::2]:9", "IPv6")] {
        let mut it = Fixture::new(listener, &[]);
        it.choose("Invite over the internet");
        it.state().code = ready();
        it.assert_says(cause);
        assert_eq!(it.rig.labels(), ["Copy the code", "New code", "Stop inviting", "Back"]);
    }
}

#[test]
fn a_relay_that_does_not_answer_and_a_failure_are_shown_and_a_failure_can_be_retried() {
    let code = CodeState::Ready { code: long_code(), has_reached_relay: false };
    let mut it = Fixture::on_the_internet_page(code, RouterState::Asking);
    it.assert_says("No relay has answered");
    it.state().code = CodeState::Failed(Text::untranslated("no socket".into()));
    it.assert_says("No socket");
    it.choose("Try again");
    assert_eq!(*it.inviter.choices.borrow(), ["invite"]);
}

#[test]
fn a_build_without_quic_says_what_is_missing_and_offers_nothing() {
    let mut it = Fixture::on_the_internet_page(CodeState::NotInvited, RouterState::NotAsked);
    it.state().has_quic = false;
    it.assert_says("the \"quic\" feature");
    assert_eq!(it.rig.labels(), ["Back"]);
}

#[test]
fn the_fullest_pages_fit_small_and_large_windows() {
    let pages = [
        Fixture::new("[::]:7660", &["[2001:db8:1234:5678:9abc:def0:1234:5678]:7660", "[::2]:7660"]),
        Fixture::on_the_internet_page(CodeState::NotInvited, RouterState::NotAsked),
        Fixture::on_the_internet_page(ready(), mapped()),
        Fixture::on_the_internet_page(ready(), RouterState::SharedAddress),
    ];
    for (index, mut it) in pages.into_iter().enumerate() {
        (it.is_locked, it.state().has_browser_client) = (true, false);
        for (width, height) in [(480, 320), (400, 700), (640, 360), (960, 540), (3840, 2160)] {
            it.rig.resize(width, height);
            it.frame(&[]);
            assert!(it.rig.menu_fits(), "page {index} at {width}x{height}");
        }
    }
}
