//! Drives the screen for keeping and bringing levels over a real room, as a browser has it.

use stompede_shared::formats::Reader;
use stompede_shared::protocol::Command;

use super::{RoomLevelsOutcome, RoomLevelsScreen};
use crate::input::UiEvent;
use crate::ui::DroppedFile;
use crate::ui::test_rig::TestRig;
use crate::ui::test_room::{TestRoom, three_races};

fn drop_file(
    rig: &mut TestRig,
    room: &mut TestRoom,
    who: usize,
    content: &str,
) -> RoomLevelsScreen {
    let mut screen = RoomLevelsScreen::default();
    rig.frame(&[], |ui| {
        ui.dropped_file = Some(DroppedFile { path: "pit.json".into(), content: content.into() });
        screen.update(ui, &mut room.sessions[who])
    });
    screen
}

const PIT: &str = r###"{"rows": ["S...G", "##.##"]}"###;

#[test]
fn an_owner_drops_a_file_in_the_lobby_and_it_is_chosen_for_the_next_game() {
    let settings = three_races().with_lobby(true).allow_uploads(true);
    let (mut rig, mut room) = (TestRig::new(), TestRoom::new(settings, &["Ann", "Bob"]));
    let mut screen = drop_file(&mut rig, &mut room, 0, PIT);
    let outcome =
        rig.choose("Choose it for the next game", |ui| screen.update(ui, &mut room.sessions[0]));
    assert_eq!(outcome, Some(RoomLevelsOutcome::Sent));
    room.run_seconds(1.0);
    room.sessions[0].command(Command::Start);
    room.run_seconds(6.0);

    let mut screen = RoomLevelsScreen::default();
    rig.choose("Download", |ui| screen.update(ui, &mut room.sessions[1]));
    let [(name, content)] = &rig.output.downloads[..] else { panic!("there is not one file") };
    let [copy, level] =
        [content, PIT.as_bytes()].map(|it| Reader::new(name).read(it).unwrap().level);
    assert_eq!((&**name, copy.canonical_bytes()), ("pit.json", level.canonical_bytes()));
}

#[test]
fn a_player_is_told_why_a_level_cannot_be_brought() {
    let draft = r##"{"version": 2, "kind": "versus", "rows": ["S.", "#."]}"##;
    for (is_allowed, who, file, cause) in [
        (false, 0, PIT, "takes no levels"),
        (true, 1, PIT, "Only the room's owner"),
        (true, 0, "{\"rows\": 1}", "not a level: pit.json:1:"),
        (true, 0, draft, "at least two starts"),
    ] {
        let (mut rig, settings) = (TestRig::new(), three_races().allow_uploads(is_allowed));
        let mut room = TestRoom::new(settings, &["Ann", "Bob"]);
        let mut screen = drop_file(&mut rig, &mut room, who, file);
        if file == draft {
            rig.choose("Add it to the room's levels", |ui| {
                screen.update(ui, &mut room.sessions[0])
            });
            rig.frame(&[], |ui| screen.update(ui, &mut room.sessions[0]));
        }
        assert!(rig.text().contains(cause), "{}", rig.text());
    }
}

#[test]
fn a_code_that_is_copied_can_be_pasted_and_a_cut_one_is_refused_by_name() {
    let (mut rig, mut room) = (TestRig::new(), TestRoom::new(three_races(), &["Ann"]));
    let mut screen = RoomLevelsScreen::default();
    let mut update = |ui: &mut crate::ui::Ui| screen.update(ui, &mut room.sessions[0]);
    rig.choose("Copy its code", &mut update);
    let code = rig.output.copied_text.clone().unwrap();
    let mut paste = |rig: &mut TestRig, text: &str| {
        rig.frame(&[UiEvent::Paste], &mut update);
        assert!(rig.output.wants_clipboard);
        rig.input.clipboard = text.into();
        rig.frame(&[], &mut update);
        rig.frame(&[], &mut update);
    };
    paste(&mut rig, &code[..30]);
    assert!(rig.text().contains("incomplete"), "{}", rig.text());
    paste(&mut rig, &code);
    assert_eq!((rig.pictured_level(), rig.labels()), (Some("meadow"), vec!["Download", "Back"]));
}
