//! Fuzzes the level reader. Each record is a file: its name, a line break, and its content. The
//! first is the level, and the others are files that it can refer to.
#![no_main]

use std::io;
use std::path::Path;

use stompede::shared::editing::{Document, LevelCode};
use stompede::shared::formats::{Reader, Reading};
use stompede::shared::protocol::{Decoder, Encoder, MAX_BYTES_DOWN, Received, Welcome};
use stompede::shared::{Input, Keys, Level, Mode, SeatId, World, WorldCommand};
use stompede_fuzz::{queries, records};

const TICKS: u32 = 12;
/// Larger levels skip the checks whose time grows with the size of the level.
const MAX_CELLS: i32 = 20_000;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let files = Vec::from_iter(records::split(input).filter_map(file));
    let Some(&(name, bytes)) = files.first() else { return };
    let open = |path: &Path| {
        let file = files.iter().find(|(name, _)| path.file_name() == Some(name.as_ref()));
        file.map(|(_, bytes)| bytes.to_vec()).ok_or(io::ErrorKind::NotFound.into())
    };
    let reading = match Reader::new(name).files(open).read(bytes) {
        Ok(reading) => reading,
        Err(problem) => return assert!(!problem.to_string().is_empty()),
    };
    let level = &reading.level;
    let mut decoder = send(level);
    queries::on_level(level);
    if level.width() * level.height() <= MAX_CELLS {
        std::hint::black_box((level.flaws(), reading.to_json()));
        play(level, &mut decoder);
        edit(&reading);
    }
    if !level.own_sheets().is_empty() {
        queries::on_art(level);
    }
});

fn file(record: &[u8]) -> Option<(&str, &[u8])> {
    let end = record.iter().position(|&byte| byte == b'\n')?;
    Some((str::from_utf8(&record[..end]).ok()?, &record[end + 1..]))
}

/// Checks that a client can decode any level that the reader accepts.
fn send(level: &Level) -> Decoder {
    let (mut decoder, frame) = (Decoder::default(), level.encode());
    assert!(frame.len() <= MAX_BYTES_DOWN);
    decoder.read(&Welcome::new(Vec::new()).encode()).unwrap();
    let Ok(Some(Received::Level(received))) = decoder.read(&frame) else {
        panic!("a client refuses the level")
    };
    assert!(received.map_rows().eq(level.map_rows()));
    assert_eq!((received.checkpoints(), received.goal()), (level.checkpoints(), level.goal()));
    assert_eq!(World::new(&received), World::new(level));
    decoder
}

/// Checks that a level plays the same after it has been opened in the editor and saved.
fn edit(reading: &Reading) {
    let document = Document::from_reading(reading);
    assert!(
        document.to_level().unwrap().level.canonical_bytes() == reading.level.canonical_bytes()
    );
    let code = LevelCode::of(&document).unwrap();
    assert_eq!(LevelCode::find(&code.to_string()), Ok(code));
    std::hint::black_box(Document::from_level(&reading.level).to_json());
}

fn play(level: &Level, decoder: &mut Decoder) {
    let (mut world, mut encoder) = (World::in_mode(level, Mode::Coop), Encoder::default());
    let (seat, mut input) = (SeatId::new(1).unwrap(), Input::default());
    world.step(level, &[WorldCommand::Join(seat, "Ann".into())]);
    encoder.advance(&world, &[]);
    decoder.read(&encoder.full().frame(world.tick())).unwrap();
    for _ in 0..TICKS {
        input.hold(Keys::RIGHT | Keys::DOWN | Keys::JUMP);
        let events = world.step(level, &[WorldCommand::Input(seat, input.take())]);
        decoder.read(&encoder.advance(&world, &events).frame(world.tick())).unwrap();
    }
    assert_eq!(decoder.world(), Some(&world));
    queries::on_world(&world, level);
}
