//! Other people's levels, from a folder outside the project.

use std::path::PathBuf;

use stompede::content;
use stompede::harness::{Game, Keys, Options, Settings, State};

/// Every `*/levels/*.json` in the folder that `STOMPEDE_LEVEL_FILES` names.
fn files() -> Vec<PathBuf> {
    let folder = std::env::var("STOMPEDE_LEVEL_FILES").expect("STOMPEDE_LEVEL_FILES is set");
    let authors = std::fs::read_dir(folder)
        .unwrap()
        .filter_map(|author| author.unwrap().path().join("levels").read_dir().ok());
    let files: Vec<_> = authors
        .flatten()
        .map(|file| file.unwrap().path())
        .filter(|f| f.extension() == Some("json".as_ref()))
        .collect();
    assert!(!files.is_empty());
    files
}

#[test]
#[ignore = "needs STOMPEDE_LEVEL_FILES, a folder of level files"]
fn a_computer_player_finishes_each_level_that_has_a_route() {
    let mut finished = 0;
    for file in files() {
        let level = content::level(&file).unwrap().level;
        if let Ok(route) = crate::routes::search(&level) {
            let mut game = Game::with(Settings::new(level).bots(1), 0);
            game.join(Options::spectator());
            let has_finished =
                |game: &Game| game.world().players().iter().any(|it| it.state() == State::Finished);
            println!("{file:?}");
            game.run_until(30.0 + route.keys().len() as f64 / 20.0, has_finished);
            finished += 1;
        }
    }
    assert!(finished > 0);
}

#[test]
#[ignore = "needs STOMPEDE_LEVEL_FILES, a folder of level files"]
fn a_client_starts_in_a_free_place_can_move_and_has_a_goal() {
    for file in files() {
        let mut game = Game::new(content::level(&file).unwrap().level);
        let ann = game.join("Ann");
        let start = game.player(ann).bounds();
        assert!(
            !start.cells().any(|cell| game.level().is_solid(cell)),
            "{file:?} starts in a wall"
        );
        assert!(
            game.level().goal().is_some_and(|goal| !goal.overlaps(start)),
            "{file:?} has nowhere to go"
        );
        game.run_until(2.0, |game| {
            game.player(ann).is_grounded() || game.player(ann).state() == State::Swim
        });
        game.hold(ann, Keys::RIGHT | Keys::JUMP);
        // Every tick is checked, because the jump may enter a door and end the level.
        let has_moved = (0..30).any(|_| {
            game.run_ticks(1);
            (game.player(ann).bounds().left - start.left).pixels() > 8.0
        });
        assert!(has_moved, "{file:?} does not let the player move");
        game.agree().unwrap();
    }
}

#[test]
#[ignore = "needs STOMPEDE_LEVEL_FILES, a folder of level files"]
fn a_copy_of_each_level_as_a_server_sent_it_plays_the_same() {
    for file in files() {
        println!("{file:?}");
        crate::own::copies::assert_is_kept(&content::level(&file).unwrap().level);
    }
}

#[test]
#[ignore = "needs STOMPEDE_LEVEL_FILES, a folder of level files"]
fn opening_and_saving_a_level_changes_nothing_about_it() {
    files().iter().for_each(|file| crate::documents::assert_unchanged_by_opening_and_saving(file));
}
