//! Tests of the list of bans and its file.

use std::fs;

use super::*;

const VERSION_1: &str = r#"
version = 1

[[ban]]
address = "192.0.2.7"
name = "Mallory"
reason = "spam"

[[ban]]
address = "2001:db8:1:2::/64"
room = "den"
until = 9999999999

[[ban]]
address = "198.51.100.0/24"
until = 1
"#;

fn file_with(text: &str) -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bans.toml");
    fs::write(&path, text).unwrap();
    (folder, path)
}

fn explanation_for(bans: &Bans, address: &str, room: &str) -> Option<String> {
    bans.find(address.parse().unwrap(), &room.parse().unwrap())
        .map(|ban| ban.explanation().to_string())
}

fn ban(address: &str) -> Ban {
    Ban::new(address.parse().unwrap(), None, None)
}

#[test]
fn a_version_1_file_holds_for_its_addresses_rooms_and_times_also_as_windows_saves_it() {
    for text in [VERSION_1.into(), format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"))] {
        let (_folder, path) = file_with(&text);
        let bans = Bans::open(path).unwrap();
        let spam = Some("you are banned from this server: spam".into());
        assert_eq!(explanation_for(&bans, "192.0.2.7", "any"), spam);
        assert_eq!(explanation_for(&bans, "::ffff:192.0.2.7", "any"), spam);
        assert!(explanation_for(&bans, "2001:db8:1:2::99", "Den").unwrap().contains("this room"));
        for (address, room) in
            [("192.0.2.8", "den"), ("2001:db8:1:2::9", "main"), ("198.51.100.1", "den")]
        {
            assert_eq!(explanation_for(&bans, address, room), None, "{address}");
        }
    }
}

#[test]
fn a_name_stays_text_and_two_servers_lose_none_of_each_others_bans() {
    let (_folder, path) = file_with("");
    let [first, second] = [(); 2].map(|()| Bans::open(path.clone()).unwrap());
    let name = Some("\"\n[[ban]]\naddress = \"0.0.0.0/0".into());
    let bans = [Ban { name, ..ban("192.0.2.1") }, ban("192.0.2.2")];
    first.add([bans[0].clone()]).unwrap();
    second.add([bans[1].clone()]).unwrap();
    assert_eq!(Bans::open(path.clone()).unwrap().all(), bans);
    assert_eq!(first.remove(bans[1].address), Ok(1));
    assert_eq!(Bans::open(path).unwrap().all(), bans[..1]);
}

#[test]
fn a_file_that_cannot_be_read_is_never_written_over_and_gets_the_ban_once_it_is_fixed() {
    for (text, error) in [
        ("[[ban]]\naddress = \"nobody\"", "line 2"),
        ("[[ban]]\nadress = \"192.0.2.1\"", "adress"),
        ("version = 2\nother = 1", "a later Stompede"),
    ] {
        let (_folder, path) = file_with("");
        let bans = Bans::open(path.clone()).unwrap();
        fs::write(&path, text).unwrap();
        assert!(Bans::open(path.clone()).err().unwrap().contains(error), "{text}");
        assert!(bans.add([ban("192.0.2.9")]).unwrap_err().contains(error));
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
        assert!(explanation_for(&bans, "192.0.2.9", "main").is_some());

        fs::write(&path, "[[ban]]\naddress = \"192.0.2.1\"").unwrap();
        bans.add([ban("192.0.2.10")]).unwrap();
        assert_eq!(
            Bans::open(path).unwrap().all(),
            ["192.0.2.1", "192.0.2.9", "192.0.2.10"].map(ban)
        );
    }
}

#[test]
fn the_bans_of_owners_never_crowd_out_the_hosts() {
    let bans = Bans::default();
    bans.add([ban("192.0.2.1")]).unwrap();
    let of_room = |number| ban("192.0.2.2").for_room(&format!("{number}").parse().unwrap());
    bans.list.write().unwrap().extend((0..MAX_ROOM_BANS).map(of_room));
    bans.add([of_room(MAX_ROOM_BANS)]).unwrap();
    let is_banned = |(address, room)| explanation_for(&bans, address, room).is_some();
    assert_eq!(
        [("192.0.2.1", "0"), ("192.0.2.2", "0"), ("192.0.2.2", "1")].map(is_banned),
        [true, false, true]
    );
}

#[test]
fn a_reload_picks_up_bans_and_unbans_and_keeps_all_while_the_file_cannot_be_read() {
    let (_folder, path) = file_with("");
    let [first, second] = [(); 2].map(|()| Bans::open(path.clone()).unwrap());
    first.add(["192.0.2.1", "192.0.2.2"].map(ban)).unwrap();
    assert_eq!(second.reload().unwrap().len(), 2);
    first.remove(ban("192.0.2.1").address).unwrap();
    assert_eq!(second.reload().unwrap(), [ban("192.0.2.2")]);
    fs::write(&path, "[[ban").unwrap();
    assert!(second.reload().is_err());
    assert_eq!(second.all(), [ban("192.0.2.2")]);
}
