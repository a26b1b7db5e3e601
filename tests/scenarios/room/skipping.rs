//! Starting from the lobby and skipping rounds, with an owner and without one.

use stompede::harness::{
    ClientId, Command, Game, HouseRules, Keys, Level, Mode, Options, Phase, Settings,
};
use stompede::shared::Activity;
use stompede::shared::formats::Reader;

use super::owners::command;

pub(super) fn course(name: &str) -> Level {
    let file = serde_json::json!({"rows": ["......S.............G", "#####################"]});
    Reader::new(format!("{name}.json")).read(file.to_string().as_bytes()).unwrap().level
}

fn races() -> Settings {
    Settings::new(course("a")).then(course("b")).then(course("c")).mode(Mode::Race)
}

fn join_all<const COUNT: usize>(settings: Settings) -> (Game, [ClientId; COUNT]) {
    let mut game = Game::with(settings, 0);
    let clients = std::array::from_fn(|index| game.join(["Ann", "Bob", "Cy", "Di"][index]));
    (game, clients)
}

fn votes(game: &Game, client: ClientId) -> (u16, u16) {
    let room = game.session(client).room();
    (room.skip_votes, room.skip_votes_needed)
}

#[test]
fn a_lobby_waits_for_its_owner_however_ready_everyone_is() {
    let (mut game, [ann, bob]) = join_all(races().with_lobby(true));
    let choice = Command::Play(None, Some("b".into()));
    assert_eq!(command(&mut game, ann, choice), "Ann has chosen b (race)");
    game.tap(ann, Keys::ACTION);
    game.tap(bob, Keys::ACTION);
    game.run_seconds(10.0);
    assert!(game.seat(ann).is_ready() && game.seat(bob).is_ready());
    assert_eq!(game.world().activity(), Activity::Lobby);
    let first_level = game.session(bob).room().first_level.as_deref();
    assert_eq!((first_level, votes(&game, bob)), (Some("b"), (0, 0)));

    assert_eq!(command(&mut game, ann, Command::Start), "Ann has started the game");
    assert_eq!(command(&mut game, ann, Command::Skip), "the game has already started");
    game.run_until(3.0, |game| game.level().name() == "b");
    assert_eq!(command(&mut game, ann, Command::Start), "the game has already started");
    game.agree().unwrap();
}

#[test]
fn the_owner_skips_one_round_however_often_they_ask_within_two_ticks() {
    let (mut game, [ann, bob]) = join_all(races());
    game.run_until(5.0, |game| game.world().phase() == Phase::Playing);
    for _ in 0..2 {
        game.session_mut(ann).command(Command::Skip);
        game.session_mut(ann).command(Command::Skip);
        game.run_ticks(1);
    }
    game.run_ticks(15);
    assert_eq!(game.chat(bob)[0].text, "Ann has skipped the round");
    assert_eq!((game.level().name(), game.seat(ann).score()), ("b", 0));
    game.agree().unwrap();
}

#[test]
fn without_an_owner_a_majority_of_the_people_skips_and_the_votes_then_lapse() {
    let (mut game, [ann, bob, cy, _]) = join_all(races().without_owners().bots(1));
    let eve = game.join(Options::spectator());
    assert_eq!(command(&mut game, eve, Command::Skip), "only a person who has a seat can vote");
    assert_eq!(command(&mut game, ann, Command::Start), "the game has already started");
    for client in [ann, ann, bob] {
        command(&mut game, client, Command::Skip);
    }
    assert_eq!(game.chat(cy).last().unwrap().text, "Bob has voted to skip (2 of 3)");
    assert_eq!((game.level().name(), votes(&game, cy), game.chat(cy).len()), ("a", (2, 3), 2));
    assert_eq!(command(&mut game, cy, Command::Skip), "The players have skipped the round");
    assert_eq!((game.level().name(), votes(&game, cy)), ("b", (0, 3)));
}

#[test]
fn a_vote_to_skip_a_round_does_not_count_towards_skipping_its_results() {
    let (mut game, [ann, bob]) = join_all(races().without_owners());
    game.run_until(5.0, |game| game.world().phase() == Phase::Playing);
    command(&mut game, ann, Command::Skip);
    game.hold(ann, Keys::RIGHT);
    game.hold(bob, Keys::RIGHT);
    game.run_until(9.0, |game| game.world().phase() == Phase::Results);
    assert_eq!(command(&mut game, bob, Command::Skip), "Bob has voted to skip (1 of 2)");
    assert_eq!(command(&mut game, ann, Command::Skip), "The players have skipped the wait");
}

#[test]
fn those_who_go_idle_or_leave_do_not_stand_in_the_way_of_a_majority() {
    let rules = HouseRules::default().with_all([("afk", "5")]).unwrap();
    let (mut game, [ann, bob, _]) = join_all(races().without_owners().house_rules(rules));
    game.hold(ann, Keys::LEFT);
    game.hold(bob, Keys::LEFT);
    command(&mut game, ann, Command::Skip);
    game.run_seconds(6.0);
    assert_eq!((game.level().name(), votes(&game, ann)), ("a", (1, 2)));
    game.leave(bob);
    game.run_until(0.5, |game| game.level().name() == "b");
}

#[test]
fn without_an_owner_the_lobby_starts_by_a_majority_or_once_everyone_who_plays_is_ready() {
    let settings = || races().without_owners().with_lobby(true);
    let (mut game, [ann, bob, _]) = join_all(settings());
    assert_eq!(command(&mut game, ann, Command::Start), "Ann has voted to start (1 of 2)");
    assert_eq!(command(&mut game, bob, Command::Start), "The players have started the game");
    game.run_until(3.0, |game| game.world().activity() == Activity::Race);

    let (mut game, [ann, bob, cy]) = join_all(settings());
    game.session_mut(cy).sit_out(Default::default(), true);
    game.tap(ann, Keys::ACTION);
    game.run_seconds(5.0);
    assert_eq!(game.world().activity(), Activity::Lobby);
    game.tap(bob, Keys::ACTION);
    game.run_until(3.5, |game| game.world().activity() == Activity::Race);
    assert_eq!(game.world().players().len(), 2);
}
