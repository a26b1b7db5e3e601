//! Settings files as people and other releases leave them.

use std::fs;

use macroquad::input::KeyCode;
use tempfile::TempDir;

use super::*;
use crate::input::{Key, KeyboardPart};
use crate::messages::Messages;
use crate::settings::preferences::{Preferences, Volume};

/// A file that the first release wrote. Every later release must read the same values from it.
const VERSION_1: &str = r#"version = 1
name = "Яна 林"
colour = 3
music_volume = 0
effects_volume = 10
full_screen = true
reduced_motion = true
mute_chat = false
recent_servers = ["ws://[::1]:7660/rooms/den"]

[keys]
left = ["A"]
right = ["D"]
up = ["W"]
down = ["S"]
jump = ["7"]
run = []
action = ["X", "E"]

[right_half_keys]
left = ["Left"]
right = ["Right"]
up = ["Up"]
down = ["Down"]
jump = ["Enter"]
run = ["RightShift"]
action = ["RightControl", "Slash"]
"#;

fn chosen() -> Preferences {
    let mut preferences = Preferences {
        name: "Яна 林".into(),
        colour: Some(3),
        music_volume: Volume::clamped(0),
        effects_volume: Volume::clamped(10),
        full_screen: true,
        reduced_motion: true,
        ..Preferences::default()
    };
    preferences.remember_server("ws://[::1]:7660/rooms/den".into());
    preferences.keys.bind(4, Key(KeyCode::Key7));
    preferences
}

fn folder_with(bytes: &[u8]) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    fs::write(&path, bytes).unwrap();
    (folder, path)
}

#[test]
fn the_first_save_makes_the_folder_and_writes_version_1() {
    let folder = tempfile::tempdir().unwrap();
    let (mut file, _) = SettingsFile::open(folder.path().join("new/settings.toml"));
    file.save(&chosen()).unwrap();
    let with_later_keys = VERSION_1
        .replace("mute_chat", "hide_ghost = false\nmute_chat")
        .replace("\"E\"]", "\"E\"]\nrespawn = [\"R\"]")
        .replace(
            "\"RightControl\", \"Slash\"]",
            "\"Slash\", \"Period\", \"End\"]\nrespawn = [\"Backspace\"]",
        );
    assert_eq!(fs::read_to_string(file.path()).unwrap(), with_later_keys);
    assert_eq!(fs::read_dir(folder.path().join("new")).unwrap().count(), 1);
}

#[test]
fn a_control_that_the_file_leaves_out_of_the_right_half_keeps_its_key_of_that_half() {
    let (_folder, path) = folder_with(b"[right_half_keys]\njump = [\"Kp0\"]\n");
    let mut expected = Preferences::default();
    expected.right_half_keys.0.bind(4, Key(KeyCode::Kp0));
    assert_eq!(SettingsFile::open(path).1, expected);
}

#[test]
fn version_1_reads_alike_however_an_editor_saved_it() {
    let windows = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [VERSION_1.as_bytes(), windows.as_bytes(), &wide] {
        let (_folder, path) = folder_with(bytes);
        let read = SettingsFile::open(path).1;
        let throw_keys: &[&str] =
            if IS_CTRL_RESERVED { &["Slash", "Period", "End"] } else { &["RightControl", "Slash"] };
        assert_eq!(read.key_map(KeyboardPart::Right).key_names(6), throw_keys);
        let [stored, defaults] = [&read, &chosen()].map(|it| it.key_map(KeyboardPart::Right));
        assert!(
            [0, 1, 2, 3, 4, 5, 7].iter().all(|&it| stored.key_names(it) == defaults.key_names(it))
        );
        assert_eq!(Preferences { right_half_keys: Default::default(), ..read }, chosen());
    }
}

#[test]
fn keys_chosen_in_version_1_do_not_also_send_their_player_back_to_the_checkpoint() {
    let text = VERSION_1.replace("[\"7\"]", "[\"R\", \"Backspace\"]");
    let (_folder, path) = folder_with(text.as_bytes());
    let read = SettingsFile::open(path).1;
    assert_eq!(read.key_map(KeyboardPart::Left).key_names(4), ["R", "Backspace", "Space"]);
    for share in [KeyboardPart::Whole, KeyboardPart::Left, KeyboardPart::Right] {
        assert_eq!(read.key_map(share).respawn_keys().count(), 0);
    }
}

#[test]
fn a_file_with_a_hat_and_house_rules_reads_whole_and_keeps_them_when_one_changes() {
    let (_folder, path) =
        folder_with(include_bytes!("../../../../tests/fixtures/settings-with-house-rules.toml"));
    let (mut file, mut read) = SettingsFile::open(path.clone());
    assert_eq!((&*read.name, read.hat_number), ("Brave Otter", Some(7)));
    let entries =
        Vec::from_iter(read.room_rules().entries().map(|(key, value)| format!("{key}={value}")));
    let expected = "combat=off teams=0 activities=race,bomber rounds=6 wins=3 time=0 afk=auto items=all \
                    levels=clover-run,hedge-garden handicap=Ann fresh=off difficulty=3";
    assert_eq!(entries.join(" "), expected);
    read.remember_rule("teams", "2");
    read.remember_rule("handicap", "3");
    file.save(&read).unwrap();
    assert_eq!(SettingsFile::open(path).1, read);
}

#[test]
fn a_remembered_rule_that_is_not_valid_is_left_out_alone() {
    let (_folder, path) = folder_with(b"[house_rules]\nrounds = 0\nfog = 'on'\nteams = 3\n");
    let expected = stompede_shared::HouseRules::for_menus().with_all([("teams", "3")]);
    assert_eq!(Ok(SettingsFile::open(path).1.room_rules().house()), expected);
}

#[test]
fn the_display_settings_are_saved_and_a_wrong_text_size_names_those_that_there_are() {
    let (_folder, path) = folder_with(b"text_size = 'largest'\nhigh_contrast = true\n");
    let (mut file, read) = SettingsFile::open(path.clone());
    assert!(read.high_contrast && !read.text_size.is_normal());
    file.save(&Preferences::default()).unwrap();
    assert_eq!(SettingsFile::open(path).1, Preferences::default());
    let (_folder, path) = folder_with(b"text_size = 'huge'");
    let text = SettingsFile::open(path).0.read_error().unwrap().text(&Messages::english());
    assert!(["line 1", "huge", "normal", "largest"].iter().all(|it| text.contains(it)), "{text}");
}

#[test]
fn any_name_comes_back_as_it_was() {
    let (_folder, path) = folder_with(b"");
    let preferences = Preferences { name: "\"'''\n[keys] # \\".into(), ..Preferences::default() };
    SettingsFile::open(path.clone()).0.save(&preferences).unwrap();
    assert_eq!(SettingsFile::open(path).1, preferences);
}

#[test]
fn saving_keeps_comments_unknown_keys_and_what_another_window_saved() {
    let (_folder, path) =
        folder_with(b"# mine\nmusic_volume = 2 # quiet\ncolour = 1\nhat = 'red'\n");
    let [(mut first, mut one), (mut second, mut two)] =
        [(); 2].map(|()| SettingsFile::open(path.clone()));
    one.name = "Ann".into();
    first.save(&one).unwrap();
    (two.music_volume, two.colour) = (Volume::clamped(3), None);
    second.save(&two).unwrap();
    let text = fs::read_to_string(&path).unwrap();
    assert!(text.starts_with("# mine\nmusic_volume = 3 # quiet\nhat = 'red'\n"), "{text}");
    assert_eq!(SettingsFile::open(path).1, Preferences { name: "Ann".into(), ..two });
}

#[test]
fn a_damaged_file_gives_its_cause_and_the_defaults_and_is_replaced_only_when_asked() {
    let cases: [(&[u8], &str); 6] = [
        (b"name = 'Ann'\ncolour = ", "line 2: "),
        (b"\n\nmusic_volume = 300", "line 3: a volume is 0 to 10, not 300"),
        (b"[keys]\njump = ['Spcae']", "line 2: there is no key \"Spcae\""),
        (b"version = 2\nname = 7", "it is version 2, from a later Stompede"),
        (b"version = 0", "its version is not 1"),
        (b"name = '\xe9'", "it is not UTF-8"),
    ];
    for (bytes, cause) in cases {
        let (_folder, path) = folder_with(bytes);
        let (mut file, preferences) = SettingsFile::open(path.clone());
        assert_eq!(preferences, Preferences::default());
        let text = file.read_error().unwrap().text(&Messages::english());
        assert!(text.starts_with(cause), "{text}");
        file.save(&chosen()).unwrap();
        assert_eq!(fs::read(&path).unwrap(), bytes);
        assert_eq!(fs::read(file.replace(&chosen()).unwrap()).unwrap(), bytes);
        assert_eq!(SettingsFile::open(path).1, chosen());
    }
}

#[test]
fn a_file_that_is_damaged_while_the_game_runs_is_left_alone_too() {
    let (_folder, path) = folder_with(b"");
    let (mut file, _) = SettingsFile::open(path.clone());
    fs::write(&path, "name = ").unwrap();
    assert!(file.save(&chosen()).is_err());
    assert_eq!(fs::read_to_string(path).unwrap(), "name = ");
}

#[test]
fn a_change_is_saved_into_a_table_that_was_empty_or_that_another_window_has_added() {
    use stompede_shared::Assists;
    use stompede_shared::protocol::Chair;

    let assists = Assists { no_damage: true, ..Assists::default() };
    for text in ["", "[assists]\n"] {
        let (_folder, path) = folder_with(text.as_bytes());
        let windows = [0, 1].map(|chair| (SettingsFile::open(path.clone()), Chair::ALL[chair]));
        for ((mut file, mut preferences), chair) in windows {
            preferences.assists.set(chair, assists);
            file.save(&preferences).unwrap();
        }
        let saved = SettingsFile::open(path).1.assists;
        assert_eq!([0, 1].map(|chair| saved.get(Chair::ALL[chair])), [assists; 2], "{text:?}");
    }
}
