//! Writes each target's seed corpus, from the built-in levels, the fixtures and real games.

use std::fs;
use std::path::{Path, PathBuf};

use stompede::client::{Options, Session};
use stompede::server::{Outgoing, Room, Settings};
use stompede::shared::editing::{Area, Brush, Change, Edit, Setting};
use stompede::shared::formats::Reader;
use stompede::shared::protocol::datagram::{PathKind, PathSetup, RedundantSender};
use stompede::shared::protocol::{
    AuthorId, Chair, Command, Cursor, EditorRequest, GuestId, Phrase, Preview, Record, ToServer,
};
use stompede::shared::{Cell, Keys, Mode, SeatId, Tick};
use stompede_fuzz::records::{self, down, up};
use stompede_fuzz::rooms;

const FOLDERS: [&str; 8] = [
    "levels/arenas",
    "levels/canyon",
    "levels/cave",
    "levels/versus",
    "tests/fixtures/levels",
    "tests/fixtures/tiled",
    "assets/maker",
    "fuzz/examples",
];
/// Files that levels refer to. Each is added to the seed of every level that mentions its stem.
const REFERENCED_FILES: [&str; 5] = [
    "levels/sprites/patterns/scenery.json",
    "tests/fixtures/sprites/patterns/masonry.json",
    "tests/fixtures/tiled/own.png",
    "tests/fixtures/tiled/own.tsx",
    "tests/fixtures/tiled/walker.tx",
];
const JSON_FRAMES: [&str; 6] = [
    r#"{"hello": {"name": "Jo", "password": "x", "bot": false, "spectate": false}}"#,
    r#"{"input": {"keys": ["right", "jump", "action"]}}"#,
    r#"{"chat": {"text": "hi"}}"#,
    r#"{"edit": {"paint": {"x": 4, "y": 3, "with": "B"}}}"#,
    r#"{"command": {"mode": "race", "level": "clover-run"}}"#,
    r#"{"hello": {"name": "Jo", "token": "00000000000000000000000000000001"}}"#,
];
/// A `to_client` seed holds this many ticks from the end of a game.
const TICKS_KEPT: usize = 8;

fn main() {
    write_level_seeds();
    write_fixture_seeds();
    write_datagram_seeds();
    write_edit_seeds();
    for level in 0..rooms::LEVELS.len() as u8 {
        for mode in (0..Mode::ALL.len() as u8).filter(|&mode| level < 2 || mode == 0) {
            let name = format!("{level}-{mode}");
            let (sent, _) = record_game(rooms::room(level, mode), 20);
            for flags in [0, rooms::WITH_LOBBY, rooms::WITH_LOBBY | rooms::WITHOUT_OWNERS] {
                let records = [vec![vec![level, mode | flags]], sent.clone(), other_records()];
                write("to_server", &format!("{name}-{flags}"), &records.concat());
            }
            for ticks in [10, 260] {
                let (_, received) = record_game(rooms::room(level, mode), ticks);

                write_client_seeds(
                    &format!("{name}-{ticks}"),
                    &received,
                    (level >= 2).then_some(level),
                    0,
                );
            }
        }
    }
    for level in 0..2 {
        let (sent, received) = record_game(rooms::room(level, rooms::EDITING), 12);
        let records = [vec![vec![level, rooms::EDITING]], sent, other_records()];
        write("to_server", &format!("editing-{level}"), &records.concat());
        write_client_seeds(&format!("editing-{level}"), &received, None, 0);
    }
    for name in ["tiled/csv.tmx", "tiled/objects.tmx", "levels/version-1.json"] {
        let level = stompede::content::level(root().join("tests/fixtures").join(name)).unwrap();
        let (_, received) = record_game(Room::new(Settings::new(level.level), 1), 3);
        write_client_seeds(&name.replace('/', "-"), &received, None, u8::MAX);
    }
    // The reader keeps a door only if the file of its target level exists.
    let reader = Reader::new("everything.json").files(|_| Ok(Vec::new()));
    let level = reader.read(include_bytes!("everything.json")).unwrap().level;
    write_client_seeds(
        "everything",
        &record_game(Room::new(Settings::new(level), 1), 20).1,
        None,
        0,
    );
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn write(target: &str, name: &str, records: &[Vec<u8>]) {
    let folder = root().join("fuzz/corpus").join(target);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join(name), records::join(records)).unwrap();
}

fn write_fixture_seeds() {
    let fixture = |name| fs::read_to_string(root().join("tests/fixtures").join(name)).unwrap();
    write("progress", "version-1", &[fixture("progress-version-1.json").into()]);
    let invites = fixture("invite-codes-version-1.txt");
    let code = fixture("level-code-version-1.txt");
    let typed = ["seed:7:3:arena", "daily:2026-12-31", "wss://[::1]:7660/rooms/den", &code];
    for (number, text) in invites.lines().chain(typed).enumerate() {
        write("pasted", &number.to_string(), &[text.into()]);
    }
}

fn write_datagram_seeds() {
    let mut sender = RedundantSender::default();
    sender.set_path(Some(PathKind::Quic));
    let mut records = vec![PathSetup::new(Some([1; 32]), None).encode()];
    for number in 0..12 {
        sender.handle_sent(&[number; 5]);
        records.extend(sender.poll_datagram().filter(|_| number % 3 == 0));
        records.push(Vec::new());
    }
    write("datagrams", "every-third", &records);
}

/// Writes a seed for each brush: one author paints with it and undoes that, around another's edit.
fn write_edit_seeds() {
    let apply = |changes| Edit::Apply { changes, continues_step: false };
    for (kind, document) in (0..).zip(&*rooms::TEMPLATES) {
        for (number, brush) in Brush::all(document.kind()).iter().enumerate() {
            let cells = Area::sized(2, 2).cells();
            let paint = document.paint(brush, cells, SeatId::new(1).unwrap());
            let title = Change::Setting(Setting::Title, "Den".into());
            let other = vec![title, Change::Frame(Area::sized(30, 20))];
            let edits = [(0, apply(paint)), (1, apply(other)), (0, Edit::Undo), (0, Edit::Redo)];
            let records = edits.map(|(author, edit)| {
                let request = ToServer::Editor(EditorRequest::Edit(Chair::default(), edit));
                [vec![author], request.encode()].concat()
            });
            write("edits", &format!("{kind}-{number}"), &[&[vec![kind]], &records[..]].concat());
        }
    }
}

fn write_level_seeds() {
    let name = |path: &Path| path.file_name().unwrap().to_string_lossy().into_owned();
    let record = |path: &Path| [name(path).as_bytes(), b"\n", &fs::read(path).unwrap()].concat();
    let paths = FOLDERS.iter().flat_map(|folder| fs::read_dir(root().join(folder)).unwrap());
    for path in paths.map(|entry| entry.unwrap().path()) {
        if path.extension().is_some_and(|ending| ending == "json" || ending == "tmx") {
            let text = fs::read_to_string(&path).unwrap();
            let named = REFERENCED_FILES.iter().map(|it| root().join(it));
            let named = named.filter(|it| text.contains(it.file_stem().unwrap().to_str().unwrap()));
            let files = [path.clone()].into_iter().chain(named);
            write("level", &name(&path), &Vec::from_iter(files.map(|it| record(&it))));
        }
    }
}

/// Plays a game. Returns the records that a couch of two sent, and the frames received by a
/// spectator who joined near the end. Those frames start with a full snapshot of a game in
/// progress.
fn record_game(mut room: Room, ticks: u32) -> (Vec<Vec<u8>>, Vec<Vec<u8>>) {
    let mut session = Session::new(Options::player("Ann").with_editor(), Default::default());
    let (id, mut sent, mut received) = (room.connect(0), Vec::new(), Vec::new());
    let mut spectator = None;
    for tick in 0..ticks {
        let now = Tick::PERIOD * tick;
        session.set_keys(if tick % 30 < 5 { Keys::JUMP | Keys::ACTION } else { Keys::RIGHT });
        edit(&mut session, tick);
        session.update(now);
        if tick == 2 {
            session.sit(Chair::ALL[1], "Bob");
            session.wear(3);
        }
        if tick as usize + TICKS_KEPT >= ticks as usize && spectator.is_none() {
            let late = *spectator.insert(room.connect(1));
            let hello = Session::new(Options::spectator().with_editor(), now).poll_frame().unwrap();
            room.handle_binary(late, &hello);
        }
        while let Some(frame) = session.poll_frame() {
            room.handle_binary(id, &frame);
            sent.push([&[0, up::BINARY], &frame[..]].concat());
        }
        room.tick();
        sent.push(vec![0, up::TICKS, 0]);
        while let Some((to, outgoing)) = room.poll_outgoing() {
            match outgoing {
                Outgoing::Binary(frame) if to == id => session.handle_frame(&frame, now),
                Outgoing::Binary(frame) => received.push(frame),
                _ => {}
            }
        }
    }
    (sent, received)
}

/// Paints with another brush in each tick, if the room edits a level.
fn edit(session: &mut Session, tick: u32) {
    let Some((editor, seat)) = session.editor().zip(session.seat()) else { return };
    let (document, cell) = (editor.document(), Cell { x: tick as i32, y: 3 });
    let brushes = Brush::all(document.kind());
    let changes = document.paint(&brushes[5 * tick as usize % brushes.len()], [cell], seat);
    let edit =
        if tick % 5 == 4 { Edit::Undo } else { Edit::Apply { changes, continues_step: false } };
    session.edit(Chair::default(), edit).unwrap();
    session.move_cursor(Chair::default(), Cursor { position: [cell.x, cell.y], pose: None });
}

/// Returns records for the messages that a recorded game lacks: JSON, pongs, commands and chat.
fn other_records() -> Vec<Vec<u8>> {
    let json = [1, 1, 1, 1, 1, 2].into_iter().zip(JSON_FRAMES);
    let mut records =
        Vec::from_iter(json.map(|(by, it)| [&[by, up::TEXT], it.as_bytes()].concat()));
    records.push(vec![2, up::PONG, 0, 0, 0, 20]);
    records.push([&[0, up::TICKS][..], &[0; 60]].concat());
    records.push(vec![0, up::BINARY, 5, 1]);
    let commands = [
        Command::Bots(2),
        Command::Play(Some(Mode::Party), None),
        Command::Rules(vec![("afk".into(), "1".into()), ("handicap".into(), "1".into())]),
        Command::Pause(true),
        Command::Edit,
        Command::RevertAuthor(AuthorId(1)),
        Command::AllowEdits(None, false),
        Command::Start,
        Command::Skip,
        Command::Password(Some("x".into())),
        Command::Kick(GuestId(3)),
        Command::Ban(GuestId(4)),
        Command::HandOver(GuestId(2)),
    ];
    let requests = [
        ToServer::Chat("hi".into()),
        ToServer::Rename("Cy".into()),
        ToServer::WearHat(1),
        ToServer::Assist(Default::default(), Default::default()),
        ToServer::SitOut(Chair::default(), true),
        ToServer::Active,
        ToServer::Phrase(Chair::default(), Phrase::Wow),
        ToServer::Preview(rooms::LEVELS[0].name().into()),
    ];
    for message in commands.map(ToServer::Command).into_iter().chain(requests) {
        records.push([vec![0, up::BINARY], message.encode()].concat());
        records.push(vec![0, up::TICKS, 0]);
    }
    records.push(vec![0, up::DISCONNECT]);
    records
}

/// Writes a seed for each kind of client. If `art` is not 0, the welcome is kept as it was sent.
fn write_client_seeds(name: &str, frames: &[Vec<u8>], built_in: Option<u8>, art: u8) {
    let record = |frame: &Vec<u8>| match (frame[0], built_in) {
        (0, _) if art == 0 => vec![down::WELCOME, 0, 1, 2],
        (1, Some(level)) => vec![down::LEVEL, 0, level],
        _ => [&[down::FRAME, 17], &frame[..]].concat(),
    };
    let mut records = Vec::from_iter(frames.iter().map(record));
    if art != 0 {
        records.insert(1, vec![down::FRAME, 0, 5, 1, 1, 0, 0, 0, 0]);
    }
    records.push(vec![down::MISSES, 17, 0, 0, 1, 0, 0, 0, 20, 0, 1, 0, 0, 0]);
    records.push(vec![down::ROWS, 17, 3, 2, 1, 0, 0, 0]);
    records.push(vec![down::EVENTS, 17, 3, 1, 1, 0, 0, 0]);
    records.push(record(&Record::encode(&[Record::new("Ann", 99, true)])));
    let preview = Preview::encode_level(&rooms::LEVELS[0]);
    records.push(record(&Preview::encode(rooms::LEVELS[0].name(), Some(&preview), Some(99))));
    // A ghost with two frames.
    records.push(vec![down::FRAME, 17, 9, 1, b'A', 0, 6, 9, 9, 1, 4, 0, 3]);
    // A bot needs a few ticks before it starts planning.
    records.extend(vec![vec![down::FRAME, 17, 3, 0]; 12]);
    for role in 0..4 {
        write("to_client", &format!("{name}-{role}"), &[&[vec![role, art]], &records[..]].concat());
    }
}
