//! Whose progress a room follows, and the campaign for every kind of client and room.

use serde_json::json;
use stompede::harness::{Command, HouseRules};
use stompede::server::Room;
use stompede::shared::protocol::ToServer;
use stompede::shared::world_map::Cleared;

use super::*;
use crate::room::json::Program;
use crate::room::outdated::Outdated;

#[test]
fn the_map_follows_the_owner_and_not_a_guest_until_the_room_is_theirs() {
    let mut game = Game::with(campaign(), 0);
    let (ann, bob) = (join(&mut game, "Ann", 12), join(&mut game, "Bob", 20));
    assert_eq!((map(&game).cleared().count(), stop(&game, bob)), (12, Some(12)));
    let heir = game.seat(bob).id().into();
    game.session_mut(ann).command(Command::HandOver(heir));
    game.run_seconds(1.0);
    assert_eq!((map(&game).cleared().count(), stop(&game, ann)), (20, Some(20)));
}

#[test]
fn a_room_with_no_owner_has_what_it_has_cleared_itself() {
    let mut game = Game::with(campaign().without_owners(), 0);
    let ann = join(&mut game, "Ann", 12);
    assert_eq!(map(&game).cleared().count(), 0);
    enter(&mut game, ann);
    finish(&mut game, ann);
    assert_eq!(map(&game).cleared().count(), 1);
}

#[test]
fn a_level_stays_cleared_if_its_only_finisher_leaves_before_the_round_ends() {
    let mut game = Game::with(campaign(), 0);
    let [ann, bob] = ["Ann", "Bob"].map(|name| join(&mut game, name, 0));
    enter(&mut game, ann);
    game.hold(bob, Keys::RIGHT);
    game.run_until(5.0, |game| game.seat(bob).time().is_some());
    game.leave(bob);
    wait_for(&mut game, Activity::Map, 12.0);
    assert_eq!(map(&game).cleared().count(), 1);
}

#[test]
fn a_lobby_leads_to_the_map_and_no_limit_on_rounds_or_time_ends_the_campaign() {
    let rules = HouseRules::default().with_all([("rounds", "1"), ("time", "5")]).unwrap();
    let mut game = Game::with(campaign().with_lobby(true).house_rules(rules), 0);
    let ann = join(&mut game, "Ann", 4);
    game.session_mut(ann).command(Command::Start);
    game.run_seconds(12.0);
    assert_eq!((game.world().activity(), stop(&game, ann)), (Activity::Map, Some(4)));
    enter(&mut game, ann);
    finish(&mut game, ann);
    assert_eq!(map(&game).cleared().count(), 5);
}

#[test]
fn an_owner_can_begin_the_campaign_only_where_its_levels_are() {
    let own = Settings::new(short_level("mine").unwrap());
    for (settings, answer) in [
        (campaign().mode(Mode::Race), "Ann has begun the campaign"),
        (own, "the campaign needs the built-in levels, and this server has others"),
    ] {
        let mut game = Game::with(settings, 0);
        let ann = join(&mut game, "Ann", 3);
        game.session_mut(ann).command(Command::Play(Some(Mode::Campaign), None));
        game.run_seconds(1.0);
        assert_eq!(game.chat(ann)[0].text, answer);
        assert_eq!(
            game.world().map().map(|it| it.cleared().count()),
            answer.starts_with("Ann").then_some(3)
        );
    }
}

#[test]
fn choosing_a_level_that_is_not_the_campaigns_plays_it_in_co_op() {
    let mut game = Game::with(campaign().spare(short_level("mine").unwrap()), 0);
    let ann = join(&mut game, "Ann", 0);
    game.session_mut(ann).command(Command::Play(None, Some("mine".into())));
    game.run_seconds(1.0);
    assert_eq!((game.level().name(), game.world().mode()), ("mine", Mode::Coop));
}

#[test]
fn a_program_sends_its_progress_and_walks_the_map_in_json() {
    let mut program = Program::with(campaign());
    program.send(json!({"progress": {"cleared": ["clover-run", "from-a-later-release"]}}));
    program.run(30);
    assert_eq!([&program.snapshot["mode"], &program.snapshot["activity"]], ["campaign", "map"]);
    assert_eq!(
        program.snapshot["campaign"],
        json!({"cleared": ["clover-run"], "open": 1, "chosen": null})
    );
    for (keys, ticks) in [(["left"], 90), (["jump"], 5)] {
        program.hold(&keys);
        program.run(ticks);
    }
    assert_eq!(program.snapshot["campaign"]["chosen"], 0);
    program.run(60);
    assert_eq!([&program.snapshot["mode"], &program.snapshot["activity"]], ["campaign", "coop"]);
}

#[test]
fn progress_on_the_wire_is_a_bounded_list_of_names_in_a_message_with_no_head() {
    let message = ToServer::Progress(Cleared::named(level_names()));
    assert_eq!(ToServer::decode(&message.encode()), Ok(Some(message)));
    assert_eq!(ToServer::Progress(Cleared::default()).encode(), [17]);
    // Part 0, of 260 bytes, with 257 empty names.
    let too_many = [&[17, 0, 251, 4, 1, 251, 1, 1][..], &[0; 257]].concat();
    assert!(ToServer::decode(&too_many).is_err());
}

#[test]
fn a_released_client_is_told_to_update_and_can_still_go_from_the_map_into_a_level() {
    let mut old = Outdated::join(Room::new(campaign(), 0));
    old.play(Keys::NONE, 60);
    assert!(old.chat[0].contains("Update it"), "{:?}", old.chat);
    old.play(Keys::JUMP, 60);
    assert_eq!(old.room.level().name(), "clover-run");
}
