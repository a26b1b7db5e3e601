//! Seeded random edits over slow and breaking links, after which every copy must be the same.

use fastrand::Rng;
use stompede::harness::{Chair, ClientId, Game, Lag, Status};
use stompede::shared::editing::{Area, Brush, Change, Document, Edit, Setting};
use stompede::shared::formats::Reader;
use stompede::shared::level::LevelKind;
use stompede::shared::protocol::{EditorRequest, ToServer};
use stompede::shared::{Cell, SeatId};

use super::support::*;

fn random_edit(document: &Document, seat: SeatId, rng: &mut Rng) -> Edit {
    let cell = Cell { x: rng.i32(-3..14), y: rng.i32(8..17) };
    let mut brushes = Brush::all(document.kind());
    brushes.extend(vec![Brush::Eraser; 5]);
    let (brush, objects) = (rng.choice(brushes).unwrap(), Vec::from_iter(document.objects()));
    let changes = match rng.u8(..12) {
        0 | 1 => return Edit::Undo,
        2 => return Edit::Redo,
        3 => vec![Change::Setting(Setting::Title, format!("Title {}", rng.u8(..)))],
        4 if let Some((id, object)) = rng.choice(objects) => {
            let mut moved = object.clone();
            moved.place = moved.place.offset(rng.i32(-1..2), rng.i32(-1..2));
            vec![Change::Object(id, Some(moved))]
        }
        5 | 6 => document.paint(&brush, Area::spanning(cell, cell.offset(2, 1)).cells(), seat),
        _ => document.paint(&brush, [cell], seat),
    };
    Edit::Apply { changes, continues_step: rng.u8(..3) == 0 }
}

fn edit_at_random(game: &mut Game, client: ClientId, rng: &mut Rng) -> bool {
    let session = game.session_mut(client);
    let Some((editor, seat)) = session.editor().zip(session.seat()) else { return false };
    let edit = random_edit(editor.document(), seat, rng);
    session.edit(Chair::default(), edit).is_ok()
}

#[test]
fn four_clients_who_edit_undo_drop_and_join_at_250_ms_end_with_the_servers_document() {
    for seed in 0..6 {
        // A versus map has no route to search for, which keeps this quick.
        let template = Document::template(LevelKind::Versus, "yard");
        let (mut game, mut rng) = (Game::with(editing(template), seed), Rng::with_seed(seed));
        let player = || builder("", 0).lag(Lag::millis(250).jitter_millis(30));
        let mut clients = [(); 4].map(|()| game.join(player()));
        let (mut edits, mut reconnections) = (0, 0);
        for _ in 0..900 {
            let client = &mut clients[rng.usize(..4)];
            match rng.u16(..300) {
                // A client gives up if its first connection fails.
                _ if *game.session(*client).status() == Status::Joining => {}
                0..3 => game.break_off(*client),
                3 => game.cut(*client),
                4 => game.stall(*client, 1.0),
                5 => {
                    reconnections += game.session(*client).stats().reconnections;
                    game.leave(*client);
                    *client = game.connect(player());
                }
                _ => edits += u32::from(edit_at_random(&mut game, *client, &mut rng)),
            }
            game.run_ticks(rng.u32(..3));
        }
        game.run_seconds(15.0);
        let truth = game.document().unwrap();
        for client in clients {
            assert_eq!(*game.session(client).status(), Status::Playing, "seed {seed}");
            assert!(!replica(&game, client).has_pending_edits(), "seed {seed}");
            assert_eq!(replica(&game, client).document().to_json(), truth.to_json(), "seed {seed}");
            assert!(replica(&game, client).document() == truth, "seed {seed}");
            reconnections += game.session(client).stats().reconnections;
        }
        assert!(edits > 600 && reconnections > 2, "seed {seed}: {edits}, {reconnections}");

        let reopened = Reader::new("yard.json").read_document(truth.to_json().as_bytes()).unwrap();
        let played = |it: &Document| it.to_level().map(|it| it.level.canonical_bytes()).ok();
        assert_eq!(played(&reopened), played(truth), "seed {seed}");
    }
}

#[test]
fn an_edit_is_applied_exactly_once_whenever_the_connection_breaks() {
    for ticks in 0..24 {
        let (mut game, ann, bob) = ann_and_bob(document(&YARD), 250);
        paint(&mut game, ann, (1, 0), '=');
        paint(&mut game, ann, (2, 0), '=');
        send(&mut game, ann, Edit::Undo);
        game.run_ticks(ticks);
        game.break_off(ann);
        game.run_ticks(5);
        paint(&mut game, ann, (3, 0), 'B');
        game.run_seconds(4.0);
        assert_eq!([ann, bob].map(|it| top_row(&game, it)), [".=.B...."; 2], "after {ticks}");
        send(&mut game, ann, Edit::Undo);
        send(&mut game, ann, Edit::Undo);
        game.run_seconds(1.0);
        assert_eq!(top_row(&game, bob), "........", "after {ticks}");
    }
}

#[test]
fn edits_made_while_the_server_restarts_reach_the_new_one() {
    let (mut game, ann, bob) = ann_and_bob(document(&YARD), 50);
    paint(&mut game, ann, (1, 0), '=');
    game.run_seconds(1.0);
    let saved = game.document().unwrap().clone();
    game.restart_server(editing(saved), 1.0);
    paint(&mut game, ann, (2, 0), 'B');
    game.run_seconds(6.0);
    assert_eq!([ann, bob].map(|it| top_row(&game, it)), [".=B....."; 2]);
}

#[test]
fn edits_that_would_land_elsewhere_after_a_restart_are_given_up_with_a_notice() {
    let (mut game, ann, _) = ann_and_bob(document(&YARD), 50);
    paint(&mut game, ann, (-2, 0), '=');
    game.run_seconds(1.0);
    let reopened = document(&rows(game.document().unwrap()));
    game.restart_server(editing(reopened), 1.0);
    paint(&mut game, ann, (2, 0), 'B');
    game.run_seconds(6.0);
    assert_eq!(top_row(&game, ann), "=.........");
    assert!(game.chat(ann).iter().any(|line| line.text.starts_with("Your last edits did not")));
}

#[test]
fn a_large_edit_whose_last_message_never_comes_changes_nothing() {
    let (mut game, ann, bob) = ann_and_bob(document(&YARD), 50);
    let cells = Area::sized(200, 40).cells().filter(|cell| (cell.x + cell.y) % 2 == 0);
    let changes =
        document(&YARD).paint(&Brush::for_symbol('B').unwrap(), cells, game.seat(bob).id());
    let edit = Edit::Apply { changes, continues_step: false };
    let mut parts = EditorRequest::split(Chair::default(), edit);
    assert!(parts.pop().is_some() && parts.len() > 2);
    parts.into_iter().for_each(|part| game.send_raw(bob, ToServer::Editor(part).encode()));
    game.run_seconds(0.5);
    game.break_off(bob);
    paint(&mut game, bob, (1, 0), '=');
    game.run_seconds(3.0);
    assert_eq!(rows(replica(&game, ann).document()), [".=......", YARD[1], YARD[2]]);
}
