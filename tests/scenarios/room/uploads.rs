//! Levels that a room's owner brings.

use serde_json::json;
use stompede::client::Lag;
use stompede::harness::{ClientId, Game, Keys, Mode, Player, Settings};
use stompede::shared::editing::{Document, LevelCode};
use stompede::shared::formats::Reader;
use stompede::shared::protocol::{Command, ToServer, UploadChunk};
use stompede::shared::{Activity, Phase};

use crate::support::{level, plain};

fn code(file: serde_json::Value) -> LevelCode {
    let document: Document =
        Reader::new("a.json").read_document(file.to_string().as_bytes()).unwrap();
    LevelCode::of(&document).unwrap()
}

fn yard(title: &str, width: usize) -> LevelCode {
    code(json!({"title": title, "rows": [format!("S{:.>width$}", "G"), "#".repeat(width + 1)]}))
}

/// Its code takes many pieces.
fn noisy() -> LevelCode {
    let mut rng = fastrand::Rng::with_seed(0);
    let mut row = |_| String::from_iter((0..2_000).map(|_| if rng.bool() { '#' } else { '.' }));
    let top = [format!("S{:.>1999}", "G"), "#".repeat(2_000)];
    code(
        json!({"title": "Noise", "rows": Vec::from_iter(top.into_iter().chain((0..60).map(&mut row)))}),
    )
}

fn open_room() -> Settings {
    Settings::new(level(&plain())).allow_uploads(true)
}

/// Returns the last line of chat that the sender has afterwards.
fn bring(game: &mut Game, client: ClientId, code: &LevelCode, should_play: bool) -> String {
    game.session_mut(client).upload(code, should_play);
    game.run_seconds(1.0);
    game.chat(client).last().map(|line| line.text.clone()).unwrap_or_default()
}

fn titles(game: &Game, client: ClientId) -> Vec<&str> {
    game.session(client).room().levels.iter().skip(1).map(|it| &*it.title).collect()
}

#[test]
fn an_owner_brings_a_large_level_within_the_limits_over_a_slow_link_that_breaks() {
    let mut game = Game::with(open_room(), 0);
    let (ann, bob) = (game.join(Player::named("Ann").lag(Lag::millis(250))), game.join("Bob"));
    let code = noisy();
    assert!(code.to_string().len() > 24 << 10);
    game.session_mut(ann).upload(&code, true);
    let before = game.session(ann).stats().bytes_up;
    game.run_seconds(1.0);
    assert!((8 << 10..24 << 10).contains(&(game.session(ann).stats().bytes_up - before)));
    game.break_off(ann);
    game.run_until(20.0, |game| game.session(bob).level().unwrap().title() == "Noise");
    assert_eq!(game.level().canonical_bytes(), code.reading().unwrap().level.canonical_bytes());
}

#[test]
fn a_refusal_names_its_cause_once_and_changes_nothing() {
    let mut game = Game::new(level(&plain()));
    let ann = game.join("Ann");
    assert!(!game.session(ann).room().accepts_uploads);
    assert!(bring(&mut game, ann, &noisy(), true).contains("--allow-uploads"));
    assert_eq!(game.chat(ann).len(), 1);

    let mut game = Game::with(open_room(), 0);
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    assert_eq!(bring(&mut game, bob, &yard("Yard", 9), true), "only the room's owner can do that");
    let one_start = code(json!({"version": 2, "kind": "versus", "rows": ["S.", "##"]}));
    assert!(bring(&mut game, ann, &one_start, true).contains("needs at least two starts"));
    let vast = code(
        json!({"rows": ["SG"], "tiles": [{"style": "ground", "behavior": "ground", "ranges": [[0, 2, 1], [1999, 600]]}]}),
    );
    assert!(bring(&mut game, ann, &vast, true).contains("has at most 1000000"));
    for (total, text, cause) in [(9, "level:1ab", "incomplete"), (u32::MAX, "l", "at most 90130")] {
        let chunk = UploadChunk { total, offset: 0, should_play: true, text: text.into() };
        game.send_raw(ann, ToServer::Upload(chunk).encode());
        game.run_seconds(1.0);
        assert!(game.chat(ann).last().unwrap().text.contains(cause), "{:?}", game.chat(ann));
    }
    assert!(titles(&game, bob).is_empty());
}

#[test]
fn a_room_takes_eight_levels_and_a_new_version_replaces_the_old_one_and_its_picture() {
    let mut game = Game::with(open_room(), 0);
    let ann = game.join("Ann");
    let own = game.level().clone();
    for title in [own.title(), "2", "3", "4", "5", "6", "7", "8"] {
        assert_eq!(
            bring(&mut game, ann, &yard(title, 9), false),
            format!("Ann has brought {title}")
        );
    }
    assert!(bring(&mut game, ann, &yard("9", 9), false).contains("that it takes (8)"));
    let pictured_width = |game: &mut Game| {
        let name = game.session(ann).room().levels[2].name.clone();
        game.session_mut(ann).request_preview(&name);
        game.run_seconds(0.5);
        game.session(ann).preview(&name).unwrap().level.width()
    };
    assert_eq!(pictured_width(&mut game), 10);
    bring(&mut game, ann, &yard("2", 19), false);
    assert_eq!((pictured_width(&mut game), titles(&game, ann).len()), (20, 8));
    game.revise_levels(&open_room());
    game.run_seconds(1.0);
    assert_eq!((game.level(), titles(&game, ann).len()), (&own, 8));
}

#[test]
fn a_level_that_is_brought_to_a_party_is_on_its_next_ballot() {
    let settings = (0..6).fold(open_room(), |it, _| it.then(level(&plain())));
    let mut game = Game::with(settings.mode(Mode::Party).with_lobby(true), 0);
    let (ann, _) = (game.join("Ann"), game.join("Bob"));
    bring(&mut game, ann, &yard("Yard", 9), false);
    game.session_mut(ann).command(Command::Start);
    game.run_until(10.0, |game| game.world().activity() == Activity::Vote);
    assert!(game.level().ballots().iter().any(|it| it.title == "Yard"));
}

#[test]
fn a_brought_level_sets_no_record_on_the_server() {
    let best_on = |is_brought| {
        let settings = Settings::new(yard("Yard", 5).reading().unwrap().level).allow_uploads(true);
        let mut game = Game::with(settings, 0);
        let ann = game.join("Ann");
        if is_brought {
            bring(&mut game, ann, &yard("Yard", 5), true);
        }
        game.hold(ann, Keys::RIGHT);
        game.run_until(10.0, |game| game.world().phase() == Phase::Results);
        super::previews::best_in_preview(&mut game, ann, "yard")
    };
    assert!(best_on(false).is_some() && best_on(true).is_none());
}
