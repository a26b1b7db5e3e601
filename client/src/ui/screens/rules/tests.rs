//! Drives the house rules screen in a real room.

use macroquad::input::KeyCode::{self, Escape, Left, Right};

use super::*;
use crate::input::UiEvent::Press;
use crate::ui::test_rig::TestRig;
use crate::ui::test_room::{TestRoom, three_races};

/// The screen of one of Ann, who owns the room, Bob, and a player who is named 1.
struct Window {
    rig: TestRig,
    screen: RulesScreen,
    room: TestRoom,
    player: usize,
    preferences: Preferences,
}

impl Window {
    fn of(player: usize) -> Window {
        let room = TestRoom::new(three_races().with_lobby(true), &["Ann", "Bob", "1"]);
        let (rig, screen, preferences) = (TestRig::new(), Default::default(), Default::default());
        Window { rig, screen, room, player, preferences }
    }

    fn press(&mut self, label: &str, key: KeyCode) {
        let Window { rig, screen, room, player, preferences } = self;
        let mut update = |ui: &mut Ui| screen.update(ui, &mut room.sessions[*player], preferences);
        rig.focus(label, &mut update);
        rig.frame(&[Press(key)], &mut update);
    }

    fn choose(&mut self, labels: &[&str]) {
        for label in labels {
            self.press(label, KeyCode::Enter);
        }
    }

    /// Lets a second pass on the screen and in the room.
    fn wait(&mut self) {
        let Window { rig, screen, room, player, preferences } = self;
        for _ in 0..10 {
            rig.frame(&[], |ui| screen.update(ui, &mut room.sessions[*player], preferences));
            room.run_seconds(0.1);
        }
    }
}

#[test]
fn the_presets_come_first_and_a_choice_reaches_the_room_and_the_next_hosted_game() {
    let mut ann = Window::of(0);
    ann.choose(&["Medium"]);
    ann.wait();
    assert_eq!(ann.rig.labels()[..3], ["Short", "Medium", "Long"]);
    let lengths = ["Short", "Medium", "Long"].map(|it| ann.rig.value(it));
    assert_eq!(lengths, ["about 10 min", "[ about 20 min ]", "about 40 min"]);
    assert_eq!(ann.room.world().house_rules().preset(), Some("medium"));

    for label in ["Rounds", "Teams", "Idle after"] {
        ann.press(label, Right);
    }
    // Closing the screen sends what is still waiting.
    ann.press("Time limit", Left);
    ann.press("Back", Escape);
    ann.room.run_seconds(1.0);
    let next_game = ann.preferences.room_rules();
    for (key, value) in [("rounds", "16"), ("teams", "2"), ("afk", "0"), ("time", "90")] {
        assert_eq!([ann.room.rule(key), &value_of(&next_game, key)], [value; 2]);
    }
    assert!(next_game.house().has_combat(), "a rule that she left alone was taken from the room");
}

#[test]
fn the_list_of_levels_shows_each_picture_and_is_never_sent_empty() {
    let mut ann = Window::of(0);
    ann.choose(&["Levels", "Turn all off"]);
    ann.wait();
    assert_eq!((ann.room.rule("levels"), ann.rig.value("cave")), ("all", "Off".into()));
    assert!(ann.rig.text().starts_with("Turn on at least one"));
    ann.choose(&["keep", "cave"]);
    ann.wait();
    assert_eq!(ann.room.rule("levels"), "cave,keep");
    assert_eq!(ann.rig.board_text(), "cave Race No best time yet");
    assert_eq!(ann.rig.pictured_level(), Some("cave"));
}

#[test]
fn a_handicap_is_remembered_by_name_and_never_by_seat() {
    let mut ann = Window::of(0);
    ann.choose(&["Handicaps", "Bob", "1", "Back", "Items", "Turn all off", "Boost"]);
    ann.wait();
    let handicaps = Vec::from_iter(ann.room.world().seats().iter().map(|it| it.has_handicap()));
    assert_eq!((handicaps, ann.room.rule("items")), (vec![false, true, true], "boost"));
    assert_eq!(value_of(&ann.preferences.room_rules(), "handicap"), "Bob");
}

#[test]
fn a_guest_reads_the_rules_as_they_change_and_can_change_none() {
    let mut bob = Window::of(1);
    bob.room.sessions[0].command(Command::Rules(vec![("rounds".into(), "7".into())]));
    bob.wait();
    bob.press("Rounds", Right);
    assert_eq!(
        (&*bob.rig.value("Rounds"), &*bob.rig.text()),
        ("7", "House rules Ann can change them")
    );
    bob.choose(&["Levels", "cave"]);
    bob.wait();
    assert_eq!(bob.rig.labels(), ["meadow", "cave", "keep", "Back"]);
    assert_eq!((&*bob.rig.value("cave"), bob.preferences), ("On", Preferences::default()));
}

#[test]
fn a_change_that_the_room_never_takes_goes_back_to_the_rooms_value() {
    let (mut draft, room) = (Draft::default(), Default::default());
    draft.set(&room, "wins", "5");
    let second = std::time::Duration::from_secs(1);
    assert_eq!(draft.poll_changes(second, false), [("wins".into(), "5".into())]);
    assert_eq!(value_of(&draft.rules(&room), "wins"), "5");
    assert_eq!(draft.poll_changes(3 * second, false), []);
    assert_eq!(value_of(&draft.rules(&room), "wins"), "3");
}

#[test]
fn generated_levels_have_a_row_for_their_difficulty_once_they_are_on() {
    let mut ann = Window::of(0);
    ann.wait();
    assert!(!ann.rig.labels().contains(&"Their difficulty"));
    ann.press("Generated levels", Right);
    ann.press("Their difficulty", Left);
    ann.wait();
    assert_eq!([ann.room.rule("fresh"), ann.room.rule("difficulty")], ["some", "2"]);
    assert_eq!(ann.rig.value("Generated levels"), "Some");
}
