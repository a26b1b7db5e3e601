//! The previews of levels, for ballots and for choosing a level.

use serde_json::json;
use stompede::content;
use stompede::harness::{ClientId, Game, Keys, Level, Mode, Settings};
use stompede::server::{Outgoing, Room};
use stompede::shared::Cell;
use stompede::shared::formats::Reader;
use stompede::shared::protocol::{Decoder, Hello, Preview, Received, ToServer};

use super::skipping::course;

/// Asks in every tick, as a screen would, and returns the best time that is shown in the end.
pub(super) fn best_in_preview(game: &mut Game, client: ClientId, name: &str) -> Option<u32> {
    for _ in 0..10 {
        game.session_mut(client).request_preview(name);
        game.run_ticks(1);
    }
    game.session(client).preview(name).unwrap().best
}

fn sent_preview(level: &Level) -> Level {
    let frame = Preview::encode("a", Some(&Preview::encode_level(level)), None);
    assert!(frame.len() < Preview::MAX_BYTES + 20);
    match Decoder::default().read(&frame) {
        Ok(Some(Received::Preview(preview))) => *preview.level.unwrap(),
        other => panic!("{other:?}"),
    }
}

/// Asserts that `part` looks like `whole` does around its start.
fn assert_is_part_of(part: &Level, whole: &Level) {
    let (from, to) = (part.start().cell(), whole.start().cell());
    let tile =
        |level: &Level, layer, cell| Some(level.tiles()[level.tile_at(layer, cell)?].clone());
    for cell in (0..part.height()).flat_map(|y| (0..part.width()).map(move |x| Cell { x, y })) {
        let original = cell.offset(to.x - from.x, to.y - from.y);
        assert_eq!(part.behavior(cell), whole.behavior(original));
        for layer in 0..whole.layer_count() {
            assert_eq!(tile(part, layer, cell), tile(whole, layer, original));
        }
    }
}

#[test]
fn the_preview_of_an_ordinary_level_is_all_of_it() {
    for name in ["clover-run", "hedge-garden", "belt-works"] {
        let level = content::level(name).unwrap().level;
        let preview = sent_preview(&level);
        let outline = |it: &Level| (it.width(), it.height(), it.goal(), it.checkpoints().to_vec());
        assert_eq!(outline(&preview), outline(&level));
        assert_is_part_of(&preview, &level);
    }
}

#[test]
fn the_preview_of_a_huge_level_is_a_bounded_part_around_its_start() {
    let mut rng = fastrand::Rng::with_seed(0);
    let mut row = |_| String::from_iter((0..1_500).map(|_| if rng.bool() { '#' } else { '.' }));
    let mut rows = Vec::from_iter((0..150).map(&mut row));
    rows[99].replace_range(899..902, "...");
    rows[100].replace_range(899..903, ".S.G");
    rows[101].replace_range(899..903, "####");
    let file = json!({"rows": rows}).to_string();
    let level = Reader::new("huge.json").read(file.as_bytes()).unwrap().level;
    let preview = sent_preview(&level);
    assert!((64..=512).contains(&preview.width()) && (32..=64).contains(&preview.height()));
    assert_eq!(preview.start().cell(), Cell { x: preview.width() / 2, y: preview.height() / 2 });
    assert_is_part_of(&preview, &level);
}

#[test]
fn a_vote_brings_the_previews_of_its_ballots_unasked() {
    let settings = Settings::new(course("a")).then(course("b")).then(course("c"));
    let mut game = Game::with(settings.mode(Mode::Party), 0);
    let ann = game.join("Ann");
    game.run_ticks(10);
    let scene = game.scene(ann);
    let titles = (0..4).map_while(|index| Some(scene.ballot_preview(index)?.level.title()));
    assert_eq!(scene.level.ballots().len(), 3);
    assert!(titles.eq(scene.level.ballots().iter().map(|ballot| &ballot.title)));
}

#[test]
fn a_preview_has_the_askers_own_best_time_from_this_room_even_with_no_archive() {
    let mut game = Game::with(Settings::new(course("a")).then(course("b")), 0);
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    assert_eq!(best_in_preview(&mut game, ann, "a"), None);
    game.hold(ann, Keys::RIGHT);
    game.run_until(9.0, |game| game.seat(ann).time().is_some());
    let time = game.seat(ann).time();
    game.hold(ann, Keys::NONE);
    game.run_until(60.0, |game| game.level().name() == "b");
    let bests = [(ann, "a"), (ann, "b"), (bob, "a")];
    assert_eq!(bests.map(|(who, name)| best_in_preview(&mut game, who, name)), [time, None, None]);
}

#[test]
fn a_client_that_wants_many_previews_gets_them_all_and_then_asks_no_more() {
    let names = Vec::from_iter((0..60).map(|number| format!("level-{number}")));
    let settings = names.iter().fold(Settings::new(course("a")), |it, name| it.spare(course(name)));
    let mut game = Game::with(settings, 0);
    let eve = game.join(stompede::harness::Options::spectator());
    let mut bytes_up_in = |seconds: u32| {
        let before = game.session(eve).stats().bytes_up;
        for _ in 0..seconds * 60 {
            for name in names.iter().map(String::as_str).chain(["no-such-level"]) {
                game.session_mut(eve).request_preview(name);
            }
            game.run_ticks(1);
        }
        game.session(eve).stats().bytes_up - before
    };
    bytes_up_in(8);
    // A spectator sends ten acknowledgements a second, of four bytes each.
    assert!(bytes_up_in(2) <= 84);
    assert!(names.iter().all(|name| game.session(eve).preview(name).is_some()));
}

#[test]
fn the_server_answers_a_burst_of_requests_only_up_to_its_limit() {
    let mut room = Room::new(Settings::new(course("a")), 0);
    let id = room.connect(0);
    room.handle_binary(id, &ToServer::Hello(Hello::default()).encode());
    room.poll_outgoing().unwrap();
    for _ in 0..100 {
        room.handle_binary(id, &ToServer::Preview("a".into()).encode());
    }
    let frames = std::iter::from_fn(|| room.poll_outgoing());
    assert_eq!(frames.filter(|(_, frame)| matches!(frame, Outgoing::Binary(_))).count(), 40);
}
