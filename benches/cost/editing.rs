//! Sixteen people who paint on a level of 3,500 by 60 cells, against `stompede serve --edit`.

use std::time::Instant;

use fastrand::Rng;
use stompede::client::{Client, Lag, Options};
use stompede::shared::editing::{Brush, Edit};
use stompede::shared::formats::Reader;
use stompede::shared::protocol::{Chair, Cursor};
use stompede::shared::{Cell, Tick};

use crate::load::{Cost, Process, Usage, stompede};

const PEOPLE: usize = 16;
const SIZE: (usize, usize) = (3_500, 60);
/// Each person paints a cell in every second frame, as a quick drag does.
const FRAMES_PER_EDIT: u32 = 2;

/// Returns the room's cost while everyone paints, and the bytes that a client gets for each edit
/// beyond those of cursors and snapshots.
pub(crate) fn measure(seconds: u32) -> (Cost, f64) {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let file = folder.path().join("wide.json");
    std::fs::write(&file, level()).expect("the level is written");
    let (server, address) = Process::serve(stompede("serve --listen 127.0.0.1:0 --edit").arg(file));
    let parsed = address.parse().expect("the server's address is valid");
    let connect =
        |_| Client::connect(&parsed, Options::player("").with_editor().blind(), Lag::default());
    let mut clients = Vec::from_iter((0..PEOPLE).map(connect));
    let mut run = |seconds, is_painting| {
        let (before, usage) = (totals(&clients), Usage::of(&server, &address));
        let (edits, time) = paint(&mut clients, seconds, is_painting);
        let after = totals(&clients);
        let [snapshots, bytes] = [0, 1].map(|it| (after[it] - before[it]) / PEOPLE as f64 / time);
        (
            Usage::of(&server, &address).cost_since(&usage, PEOPLE as u32, snapshots, bytes),
            edits / time,
        )
    };
    run(2, false);
    let ((idle, _), (cost, edits_per_s)) = (run(2, false), run(seconds, true));
    let bytes_per_edit = (cost.bytes_per_s - idle.bytes_per_s) / edits_per_s;
    paint(&mut clients, 1, false);
    let documents = clients.iter().map(|it| it.session().editor().expect("it edits").document());
    assert!(Vec::from_iter(documents).is_sorted_by(|a, b| a == b), "the documents differ");
    (cost, bytes_per_edit)
}

/// The time to build that level from its document, which dropping into it waits for.
pub(crate) fn build_milliseconds() -> f64 {
    let document = Reader::new("wide.json").read_document(level().as_bytes()).expect("it is valid");
    let began = Instant::now();
    std::hint::black_box(document.to_level()).expect("it can be played");
    began.elapsed().as_secs_f64() * 1e3
}

/// Ground with gaps and walkers, under rows of platforms and coins.
fn level() -> String {
    let symbol = |x: usize, y: usize| match (x, SIZE.1 - y) {
        (2, 5) => 'S',
        (_, 5) if x == SIZE.0 - 2 => 'G',
        (_, 5) if x % 40 == 30 => 'w',
        (_, ..5) if !matches!(x % 40, 15..18) => '#',
        (_, 10..55) if y.is_multiple_of(6) && x % 16 < 5 => '=',
        (_, 10..55) if y % 6 == 5 && x % 16 == 2 => 'o',
        _ => '.',
    };
    let rows = (0..SIZE.1).map(|y| String::from_iter((0..SIZE.0).map(|x| symbol(x, y))));
    serde_json::json!({"version": 1, "rows": Vec::from_iter(rows)}).to_string()
}

/// The snapshots and the bytes that all clients have received.
fn totals(clients: &[Client]) -> [f64; 2] {
    let stats = clients.iter().map(|client| client.session().stats());
    stats.fold([0.0; 2], |sum, it| [sum[0] + it.snapshots as f64, sum[1] + it.bytes_down as f64])
}

/// Moves every cursor, and paints under it if asked. Returns the edits and the seconds that it took.
fn paint(clients: &mut [Client], seconds: u32, is_painting: bool) -> (f64, f64) {
    let (began, mut rng, mut edits) = (Instant::now(), Rng::with_seed(1), 0.0);
    for frame in 0..seconds * Tick::PER_SECOND {
        for (index, client) in (0..).zip(&mut *clients) {
            let step = (frame / FRAMES_PER_EDIT) as i32;
            let cell = Cell { x: 100 + 200 * index + step % 150, y: 8 + step / 150 % 40 };
            let session = client.session_mut();
            let position = [16 * cell.x + frame as i32 % 2, 16 * cell.y];
            session.move_cursor(Chair::default(), Cursor { position, pose: None });
            if is_painting && frame.is_multiple_of(FRAMES_PER_EDIT) {
                let brush = rng.choice(['#', 'B', '=', 'o']).and_then(Brush::for_symbol);
                let (editor, seat) = session.editor().zip(session.seat()).expect("it has joined");
                let changes =
                    editor.document().paint(&brush.expect("it is built in"), [cell], seat);
                let edit = Edit::Apply { changes, continues_step: step % 20 > 0 };
                session.edit(Chair::default(), edit).expect("the edit is within the limits");
                edits += 1.0;
            }
            client.update();
        }
        let due = Tick::PERIOD * (frame + 1);
        std::thread::sleep(due.saturating_sub(began.elapsed()));
    }
    (edits, began.elapsed().as_secs_f64())
}
