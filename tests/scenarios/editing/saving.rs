//! When the edited level is saved, and what happens if that fails.

use stompede::harness::{ClientId, Game, Settings};
use stompede::shared::protocol::SaveState;

use super::support::*;

fn ann_with(saves: &Saves) -> (Game, ClientId, Settings) {
    let settings = Settings::for_editing(document(&YARD), saves.clone());
    let mut game = Game::with(settings.clone(), 0);
    let ann = game.join(builder("Ann", 0));
    (game, ann, settings)
}

fn saved_top_rows(saves: &Saves) -> Vec<String> {
    saves.documents.lock().unwrap().iter().map(|it| rows(it).remove(0)).collect()
}

#[test]
fn nothing_is_saved_until_a_change_and_steady_painting_is_saved_every_half_second() {
    let saves = Saves::default();
    let (mut game, ann, _) = ann_with(&saves);
    game.run_seconds(3.0);
    assert_eq!(saved_top_rows(&saves), [""; 0]);
    for x in 0..4 {
        paint(&mut game, ann, (x, 0), '=');
        game.run_ticks(20);
    }
    game.run_seconds(1.0);
    assert_eq!(saved_top_rows(&saves), ["==......", "====...."]);
    assert_eq!(replica(&game, ann).state().save, SaveState::Saved);
}

#[test]
fn a_failed_save_is_reported_once_and_tried_again_until_it_works() {
    let saves = Saves::default();
    let (mut game, ann, _) = ann_with(&saves);
    *saves.failure.lock().unwrap() = Some("the disk is full".into());
    paint(&mut game, ann, (0, 0), '=');
    game.run_seconds(10.0);
    assert_eq!(replica(&game, ann).state().save, SaveState::Failed("the disk is full".into()));
    assert_eq!(last_chat(&game, ann), "The level could not be saved: the disk is full");
    assert_eq!(game.chat(ann).len(), 1);
    *saves.failure.lock().unwrap() = None;
    game.run_until(4.0, |game| replica(game, ann).state().save == SaveState::Saved);
    assert_eq!(saved_top_rows(&saves), ["=......."]);
}

#[test]
fn a_room_that_closes_saves_at_once_and_the_next_room_goes_on_from_there() {
    let saves = Saves::default();
    let (mut game, ann, settings) = ann_with(&saves);
    paint(&mut game, ann, (0, 0), '#');
    game.run_ticks(3);
    drop(game);
    assert_eq!(saved_top_rows(&saves), ["#......."]);
    assert_eq!(Game::with(settings, 0).level().map_rows().next().unwrap(), "#.......");
}
