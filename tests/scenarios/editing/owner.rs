//! What the owner of an editor can do: choose who edits, undo their work, and play the level.

use stompede::harness::{Chair, ClientId, Command, Game, Keys, Mode, Options, Phase};
use stompede::shared::editing::{Document, Edit};
use stompede::shared::level::LevelKind;
use stompede::shared::protocol::AuthorId;
use stompede::shared::{Activity, Cell};

use super::support::*;

fn command(game: &mut Game, client: ClientId, command: Command) {
    game.session_mut(client).command(command);
    game.run_seconds(0.5);
}

fn id_of(game: &Game, viewer: ClientId, name: &str) -> AuthorId {
    replica(game, viewer).state().authors.iter().find(|it| it.name == name).unwrap().id
}

fn can_paint(game: &mut Game, client: ClientId) -> bool {
    let edit = stroke(game, client, (7, 0), 'o');
    game.session_mut(client).edit(Chair::default(), edit).is_ok()
}

#[test]
fn the_owner_stops_one_person_or_everyone_else_and_an_edit_on_its_way_is_taken_back() {
    let (mut game, ann, bob) = ann_and_bob(document(&YARD), 100);
    let bobs = id_of(&game, ann, "Bob");
    command(&mut game, bob, Command::AllowEdits(None, false));
    assert!(replica(&game, ann).state().is_open_to_all);

    game.session_mut(ann).command(Command::AllowEdits(Some(bobs), false));
    game.run_ticks(2);
    paint(&mut game, bob, (1, 0), '=');
    game.run_seconds(0.5);
    assert_eq!(last_chat(&game, bob), "the room's owner does not allow you to edit");
    assert_eq!(top_row(&game, bob), "........");

    command(&mut game, ann, Command::AllowEdits(None, false));
    command(&mut game, ann, Command::AllowEdits(Some(bobs), true));
    let eve = game.join(builder("Eve", 0));
    game.run_seconds(0.5);
    assert_eq!([ann, bob, eve].map(|it| can_paint(&mut game, it)), [true, true, false]);
}

#[test]
fn the_owner_undoes_all_the_work_of_someone_who_has_left_and_can_take_that_back() {
    let (mut game, ann, bob) = ann_and_bob(document(&YARD), 0);
    for (cell, symbol) in
        [((0, 0), '='), ((1, 0), '='), ((0, 0), 'B'), ((7, 1), '.'), ((3, 2), '.')]
    {
        paint(&mut game, bob, cell, symbol);
    }
    game.run_seconds(0.5);
    paint(&mut game, ann, (1, 0), 'o');
    game.run_seconds(0.5);
    let vandalised = rows(game.document().unwrap());
    game.leave(bob);
    game.run_seconds(0.5);
    let bobs = id_of(&game, ann, "Bob");
    command(&mut game, ann, Command::RevertAuthor(bobs));
    assert_eq!(last_chat(&game, ann), "Ann has undone all edits by Bob");
    assert_eq!(rows(replica(&game, ann).document()), [".o......", YARD[1], YARD[2]]);
    assert_eq!(replica(&game, ann).state().authors.len(), 1);

    send(&mut game, ann, Edit::Undo);
    game.run_seconds(0.5);
    assert_eq!(rows(replica(&game, ann).document()), vandalised);
}

#[test]
fn the_room_races_on_the_level_as_it_is_and_comes_back_to_the_editor() {
    let (mut game, ann, bob) = ann_and_bob(document(&YARD), 50);
    paint(&mut game, ann, (3, 1), 'o');
    game.run_ticks(1);
    command(&mut game, ann, Command::Play(Some(Mode::Race), None));
    assert!(!game.session(bob).is_editing() && game.world().activity() == Activity::Race);
    assert!(game.session(bob).level().unwrap().behavior(Cell { x: 3, y: 1 }).is_coin());
    game.hold(bob, Keys::RIGHT);
    game.run_until(40.0, |game| game.world().phase() == Phase::Results);
    assert_eq!(game.seat(bob).coins(), 1);
    game.agree().unwrap();

    command(&mut game, ann, Command::Edit);
    assert!(game.session(bob).is_editing());
    send(&mut game, ann, Edit::Undo);
    game.run_seconds(0.5);
    assert_eq!(rows(replica(&game, bob).document()), YARD);
}

#[test]
fn a_level_that_cannot_be_played_says_why_and_stays_in_the_editor() {
    let (mut game, ann, _) = ann_and_bob(Document::template(LevelKind::Versus, "map"), 0);
    paint(&mut game, ann, (4, 12), '.');
    game.run_seconds(0.5);
    let error = replica(&game, ann).state().error.clone().unwrap();
    assert!(error.contains("start"), "{error}");
    command(&mut game, ann, Command::Play(None, None));
    assert_eq!(last_chat(&game, ann), format!("the level cannot be played yet: {error}"));
    assert!(game.session(ann).is_editing());
}

#[test]
fn each_kind_of_level_is_edited_beside_a_spectator_and_then_played_in_its_own_mode() {
    let modes = [Activity::Coop, Activity::Bomber, Activity::Crown];
    for (kind, activity) in LevelKind::ALL.into_iter().zip(modes) {
        let (mut game, ann, _) = ann_and_bob(Document::template(kind, "new"), 0);
        let spectator = game.join(Options::spectator());
        paint(&mut game, ann, (3, 3), 'B');
        game.run_seconds(1.0);
        assert!(game.session(spectator).level().unwrap().is_solid(Cell { x: 3, y: 3 }));
        assert!(replica(&game, ann).check().unwrap().0.passes, "{kind:?}");
        assert_eq!(replica(&game, ann).state().warnings, [""; 0], "{kind:?}");
        command(&mut game, ann, Command::Play(None, None));
        assert_eq!(game.world().activity(), activity);
    }
}

#[test]
fn someone_who_was_stopped_gains_nothing_by_standing_in_for_a_dropped_owner() {
    let (mut game, ann, bob) = ann_and_bob(document(&YARD), 0);
    paint(&mut game, ann, (1, 0), '=');
    command(&mut game, ann, Command::AllowEdits(None, false));
    game.stall(ann, 8.0);
    game.run_until(5.0, |game| game.session(bob).owns_the_room());
    let anns = id_of(&game, bob, "Ann");
    command(&mut game, bob, Command::RevertAuthor(anns));
    command(&mut game, bob, Command::AllowEdits(None, true));
    assert!(!can_paint(&mut game, bob));
    assert_eq!(top_row(&game, bob), ".=......");
}
