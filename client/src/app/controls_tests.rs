//! Plays in a real room with each player's own controls.

use macroquad::input::KeyCode;
use stompede_server::Settings;
use stompede_shared::formats::Reader;
use stompede_shared::protocol::{Chair, Command};
use stompede_shared::{Keys, Mode};

use crate::couch::{Couch, Presses, Roster};
use crate::input::{
    Button, FrameInput, PadBindings, PadId, PlayerControls, Rumble, RumbleLevel, TestPad,
};
use crate::settings::Preferences;
use crate::ui::test_room::TestRoom;

struct Window {
    room: TestRoom,
    couch: Couch,
    input: FrameInput,
    pad: TestPad,
    preferences: Preferences,
    is_in_menu: bool,
}

impl Window {
    /// The first player is on the keyboard, and the second has joined on the pad.
    fn with_two(controls: [PlayerControls; 2]) -> Window {
        let json = format!(r#"{{"rows": ["S{}G", "{}"]}}"#, ".".repeat(98), "#".repeat(100));
        let level = Reader::new("plain.json").read(json.as_bytes()).unwrap().level;
        let (input, mut preferences) = (FrameInput::default(), Preferences::default());
        Chair::ALL.into_iter().zip(controls).for_each(|(on, it)| preferences.controls.set(on, it));
        let mut window = Window {
            room: TestRoom::new(Settings::new(level).mode(Mode::Coop), &["Ann"]),
            couch: Couch::new(Some("Ann"), &Roster::default(), &input).0,
            input,
            pad: TestPad::standard(7),
            preferences,
            is_in_menu: false,
        };
        window.hold(&[KeyCode::Down], &[], 0.1);
        window.hold(&[], &[Button::South], 0.1);
        window.hold(&[], &[], 4.0);
        window
    }

    fn hold(&mut self, keys: &[KeyCode], buttons: &[Button], seconds: f64) -> Presses {
        self.input.keyboard.held = keys.iter().copied().collect();
        self.pad.hold(buttons);
        self.pad.frame(&mut self.input, &self.preferences.pad_mappings);
        let session = &mut self.room.sessions[0];
        let presses =
            self.couch.send_keys(&self.input, &self.preferences, session, self.is_in_menu);
        self.room.run_seconds(seconds);
        presses
    }

    fn speeds(&self) -> Vec<f64> {
        let players = self.room.sessions[0].couch().seats().map(|it| it.entity());
        let speed = |id| self.room.world().entity(id).unwrap().velocity().x.pixels_per_second();
        players.map(speed).collect()
    }
}

fn always_running() -> PlayerControls {
    PlayerControls { always_run: true, ..PlayerControls::default() }
}

#[test]
fn whichever_player_always_runs_walks_with_the_run_key_and_the_other_is_as_before() {
    for first_runs in [true, false] {
        let controls = [first_runs, !first_runs]
            .map(|always_run| PlayerControls { always_run, ..PlayerControls::default() });
        let mut window = Window::with_two(controls);
        window.hold(&[KeyCode::Right], &[Button::Right], 2.0);
        let plain = window.speeds();
        assert_eq!(plain[0] > plain[1], first_runs, "{plain:?}");
        window.hold(&[KeyCode::Right, KeyCode::LeftShift], &[Button::Right, Button::West], 2.0);
        assert_eq!(window.speeds(), [plain[1], plain[0]]);
    }
}

#[test]
fn a_player_who_always_runs_presses_nothing_in_a_menu_or_an_arena_and_still_becomes_idle() {
    let mut window = Window::with_two([always_running(), always_running()]);
    let presses = window.hold(&[KeyCode::Right], &[], 0.1);
    assert_eq!(presses.states(Chair::ALL[0], false), [Keys::RIGHT; 3]);
    window.is_in_menu = true;
    let presses = window.hold(&[KeyCode::Right], &[], 0.1);
    assert_eq!(presses.states(Chair::ALL[0], true), [Keys::NONE; 3]);
    window.is_in_menu = false;
    window.room.sessions[0].command(Command::Rules(vec![("afk".into(), "5".into())]));
    window.hold(&[], &[], 7.0);
    assert_eq!(window.room.world().people().filter(|it| it.is_idle()).count(), 2);
}

#[test]
fn a_pad_joins_with_a_whatever_that_is_bound_to_and_plays_by_its_own_players_bindings() {
    let mut second = PlayerControls::default();
    second.pad.bind(PadBindings::BINDABLE.start, Button::RightShoulder);
    second.pad.bind(PadBindings::BINDABLE.end - 1, Button::North);
    let mut window = Window::with_two([PlayerControls::default(), second]);
    let done =
        [Button::RightShoulder, Button::South, Button::North, Button::RightStick].map(|it| {
            let presses = window.hold(&[], &[it], 0.1);
            (presses.by_chair[1], presses.respawns[1])
        });
    let nothing = (Keys::NONE, false);
    assert_eq!(done, [(Keys::JUMP, false), nothing, (Keys::NONE, true), nothing]);
}

#[test]
fn a_rumble_goes_to_its_players_pad_at_their_level() {
    let rumble = Rumble::new(1.0, 0.5, 100);
    let [off, gentle, strong] = RumbleLevel::ALL.map(|level| {
        let second = PlayerControls { rumble: level, ..PlayerControls::default() };
        let window = Window::with_two([PlayerControls::default(), second]);
        let felt = Chair::ALL.map(|chair| (chair, rumble)).into();
        Vec::from_iter(window.couch.rumbles(felt, &window.preferences))
    });
    assert_eq!((off, strong), (vec![], vec![(PadId(7), rumble)]));
    assert!(matches!(gentle[..], [(PadId(7), it)] if it.strength() < 0.5));
}
