//! Two people in one editor: whose edit wins, what an undo takes back, and what an edit costs.

use stompede::harness::{Chair, Game, Keys};
use stompede::shared::editing::{Area, Brush, Change, Edit};
use stompede::shared::protocol::Cursor;
use stompede::shared::{Activity, Cell};

use super::support::*;

#[test]
fn an_edit_and_its_undo_show_at_once_for_their_author_and_later_for_everyone() {
    let (mut game, ann, bob) = ann_and_bob(document(&YARD), 250);
    assert!(game.session(ann).is_editing() && game.world().activity() == Activity::Edit);
    paint(&mut game, ann, (2, 0), '=');
    for _ in 0..40 {
        assert_eq!(top_row(&game, ann), "..=.....");
        game.run_ticks(1);
    }
    assert_eq!(top_row(&game, bob), "..=.....");
    send(&mut game, ann, Edit::Undo);
    for _ in 0..40 {
        assert_eq!(top_row(&game, ann), "........");
        game.run_ticks(1);
    }
    assert_eq!(top_row(&game, bob), "........");
}

#[test]
fn the_later_of_two_edits_to_a_cell_wins() {
    let (mut game, ann, bob) = ann_and_bob(document(&YARD), 250);
    paint(&mut game, bob, (2, 0), 'B');
    game.run_ticks(3);
    paint(&mut game, ann, (2, 0), '=');
    assert_eq!([ann, bob].map(|it| top_row(&game, it)), ["..=.....", "..B....."]);
    game.run_seconds(1.0);
    assert_eq!([ann, bob].map(|it| top_row(&game, it)), ["..=.....", "..=....."]);
}

#[test]
fn an_undo_takes_back_a_whole_drag_of_ones_own_and_passes_over_what_another_has_changed() {
    let (mut game, ann, bob) = ann_and_bob(document(&YARD), 50);
    for x in 0..4 {
        let Edit::Apply { changes, .. } = stroke(&game, ann, (x, 0), '=') else { panic!() };
        send(&mut game, ann, Edit::Apply { changes, continues_step: x > 0 });
    }
    game.run_seconds(0.5);
    paint(&mut game, bob, (1, 0), 'B');
    paint(&mut game, bob, (6, 0), 'w');
    let mut after = |client, edit| {
        game.run_seconds(0.5);
        send(&mut game, client, edit);
        game.run_seconds(0.5);
        rows(game.document().unwrap()).remove(0)
    };
    assert_eq!(after(ann, Edit::Undo), ".B....w.");
    assert_eq!(after(ann, Edit::Undo), ".B....w.");
    assert_eq!(after(ann, Edit::Redo), "=B==..w.");
    assert_eq!(after(bob, Edit::Undo), "=B==....");
}

#[test]
fn fifteen_hundred_steps_are_undone_and_redone() {
    let (mut game, ann, _) = ann_and_bob(document(&YARD), 0);
    (0..1_500).for_each(|x| paint(&mut game, ann, (x, 0), if x % 2 == 0 { 'o' } else { '=' }));
    game.run_seconds(0.5);
    let painted = game.document().unwrap().clone();
    assert_eq!(painted.bounds().width(), 1_500);
    for (edit, expected) in [(Edit::Undo, document(&YARD)), (Edit::Redo, painted)] {
        (0..1_500).for_each(|_| send(&mut game, ann, edit.clone()));
        game.run_seconds(0.5);
        assert!(game.document() == Some(&expected));
    }
}

#[test]
fn each_player_on_a_couch_has_their_own_undo_and_cursor() {
    let (mut game, ann, bob) = ann_and_bob(document(&YARD), 0);
    let second = Chair::ALL[1];
    game.sit(ann, second, "Cy");
    game.run_seconds(0.5);
    let edit = stroke(&game, ann, (5, 0), 'B');
    game.session_mut(ann).edit(second, edit).unwrap();
    paint(&mut game, ann, (1, 0), '=');
    game.session_mut(ann).edit(second, Edit::Undo).unwrap();
    let cursor = Cursor { position: [-20, 33], pose: None };
    game.session_mut(ann).move_cursor(second, cursor);
    game.run_seconds(0.5);
    assert_eq!(top_row(&game, bob), ".=......");
    let (seat, eve) =
        (game.session(ann).couch().seat(second).unwrap(), game.join(builder("Eve", 0)));
    for viewer in [bob, eve] {
        assert_eq!(Vec::from_iter(replica(&game, viewer).cursors()), [(seat, cursor)]);
    }
    game.rise(ann, second);
    game.run_seconds(0.5);
    assert_eq!(replica(&game, bob).cursors().count(), 0);
}

#[test]
fn an_edit_on_its_way_keeps_its_place_when_another_grows_the_level_up_and_left() {
    let (mut game, ann, bob) = ann_and_bob(document(&YARD), 250);
    paint(&mut game, ann, (-2, -1), '=');
    game.run_ticks(2);
    paint(&mut game, bob, (0, 0), 'o');
    game.run_seconds(1.0);
    let expected = ["=.........", "..o.......", "..S......G", "..########"];
    assert_eq!(rows(game.document().unwrap())[5..], expected);
    assert_eq!(rows(game.document().unwrap())[..5], [".........."; 5]);
}

#[test]
fn an_edit_of_many_messages_arrives_whole_and_is_one_step() {
    let (mut game, ann, bob) = ann_and_bob(document(&YARD), 50);
    let cells = Area::sized(200, 40).cells().filter(|cell| (cell.x + cell.y) % 2 == 0);
    let (brush, seat) = (Brush::for_symbol('B').unwrap(), game.seat(ann).id());
    let changes = document(&YARD).paint(&brush, cells, seat);
    send(&mut game, ann, Edit::Apply { changes, continues_step: false });
    game.run_seconds(0.5);
    assert!(game.session(ann).stats().bytes_up > 3 * 4_096);
    assert!(replica(&game, bob).document() == replica(&game, ann).document());
    assert_eq!(replica(&game, bob).document().bounds(), Area::sized(200, 40));
    send(&mut game, ann, Edit::Undo);
    game.run_seconds(0.5);
    assert!(game.document() == Some(&document(&YARD)));
}

#[test]
fn an_edit_past_a_limit_is_refused_with_its_reason_by_the_client_and_by_the_server() {
    let (mut game, ann, bob) = ann_and_bob(document(&YARD), 250);
    let reason = "this kind of level can be at most 16384 cells wide and 4096 high";
    let edit = stroke(&game, ann, (16_384, 0), '=');
    assert_eq!(game.session_mut(ann).edit(Chair::default(), edit).unwrap_err().value, reason);

    // Each of these fits alone.
    let frame = |first, end| {
        let area = Area { first: Cell { x: first, y: 0 }, end: Cell { x: end, y: 3 } };
        Edit::Apply { changes: vec![Change::Frame(area)], continues_step: false }
    };
    send(&mut game, ann, frame(-9_000, 8));
    game.run_ticks(3);
    paint(&mut game, bob, (9_000, 0), '=');
    game.run_seconds(1.0);
    assert_eq!(last_chat(&game, bob), reason);
    assert_eq!(replica(&game, bob).document().bounds().end.x, 8);
}

#[test]
fn an_edit_costs_the_same_few_bytes_in_a_small_level_and_in_a_crowded_one() {
    let bytes_for_two_edits = |width: usize| {
        // The goal is near the start, so both levels have the same route.
        let far = ".".repeat(80) + &"w.".repeat(width);
        let rows = [String::new(), "SG".to_string() + &far, "#B".repeat(width + 50)];
        let (mut game, ann, bob) = ann_and_bob(document(&rows), 0);
        game.run_until(20.0, |game| !replica(game, bob).is_checking());
        let before = game.session(bob).stats().bytes_down;
        paint(&mut game, ann, (3, 0), '=');
        paint(&mut game, ann, (4, 0), 'j');
        game.run_seconds(1.0);
        game.session(bob).stats().bytes_down - before
    };
    let (small, large) = (bytes_for_two_edits(1), bytes_for_two_edits(500));
    // The new object's id is a higher number in the crowded level, and takes two more bytes.
    assert!(large == small + 2 && (100..1_000).contains(&small), "{small}, {large}");
}

#[test]
fn a_client_with_no_editor_runs_about_in_the_level_as_it_changes() {
    let mut game = Game::with(editing(document(&["........", "S.#....G", "########"])), 0);
    let (ann, old) = (game.join(builder("Ann", 0)), game.join("Old"));
    game.hold(old, Keys::RIGHT);
    game.run_seconds(1.0);
    assert_eq!(game.player(old).cell().x, 1);
    paint(&mut game, ann, (5, 1), '#');
    paint(&mut game, ann, (2, 1), '.');
    game.run_seconds(2.0);
    assert_eq!(game.player(old).cell().x, 4);
    assert!(game.session(old).level().unwrap().is_solid(Cell { x: 5, y: 1 }));
    assert!(!game.session(ann).level().unwrap().is_solid(Cell { x: 5, y: 1 }));

    paint(&mut game, ann, (5, 1), '.');
    game.run_until(3.0, |game| game.player(old).cell().x > 5);
    game.run_until(3.0, |game| game.player(old).cell().x == 0);
    assert_eq!(game.world().activity(), Activity::Edit);
}
