//! House rules in a room: who sets them, and what a change does to the round.

use stompede::content;
use stompede::harness::{ClientId, Command, Game, HouseRules, Keys, Level, Mode, Phase, Settings};
use stompede::shared::Activity;

use crate::support::{arena, level};

const TRACK: [&str; 2] = ["So.........G", "############"];

fn rules(pairs: &[(&str, &str)]) -> HouseRules {
    HouseRules::default().with_all(pairs.iter().copied()).unwrap()
}

/// Sends rules, waits for the answer, and returns the client's latest line of chat.
fn set(game: &mut Game, client: ClientId, pairs: &[(&str, &str)]) -> String {
    let pairs = pairs.iter().map(|&(key, value)| (key.into(), value.into()));
    game.session_mut(client).command(Command::Rules(pairs.collect()));
    game.run_ticks(15);
    game.chat(client).last().map(|line| line.text.clone()).unwrap_or_default()
}

/// Ann and Bob are in play, and Ann has taken the coin.
fn under_way(mode: Mode) -> (Game, ClientId, ClientId) {
    let mut game = Game::with(Settings::new(level(&TRACK)).mode(mode), 0);
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    game.hold(ann, Keys::RIGHT);
    game.run_until(5.0, |game| {
        game.world().phase() == Phase::Playing && game.seat(ann).coins() > 0
    });
    game.hold(ann, Keys::NONE);
    game.run_ticks(20);
    (game, ann, bob)
}

fn teams(game: &Game) -> Vec<Option<u8>> {
    game.world().seats().iter().map(|seat| seat.team().map(|team| team.number())).collect()
}

fn party(activities: &str) -> Game {
    let versus = content::level("tumble-downs").unwrap().level;
    let settings = Settings::new(level(&TRACK)).then(arena(&["S.S.S.S"])).spare(versus);
    Game::with(settings.mode(Mode::Party).house_rules(rules(&[("activities", activities)])), 0)
}

fn ballots(level: &Level) -> Vec<&str> {
    level.ballots().iter().map(|ballot| &*ballot.title).collect()
}

#[test]
fn a_room_starts_with_the_rules_of_its_settings_and_keeps_them_through_a_new_game_and_a_reload() {
    let chosen = rules(&[("combat", "on"), ("teams", "2")]);
    let mut game = Game::with(Settings::new(level(&TRACK)).house_rules(chosen).bots(2), 0);
    let ann = game.join("Ann");
    assert_eq!((game.world().has_combat(), teams(&game)), (false, vec![None; 3]));

    game.revise_levels(&Settings::new(level(&["S..........G", TRACK[1]])));
    game.session_mut(ann).command(Command::Play(Some(Mode::Race), None));
    game.run_ticks(15);
    assert!(game.world().has_combat() && teams(&game).iter().all(Option::is_some));
    assert_eq!(game.session(ann).world().unwrap().house_rules(), chosen);
}

#[test]
fn rules_that_affect_the_round_start_it_again_and_keep_the_scores() {
    for (pair, has_combat, sides) in
        [(("combat", "on"), true, [None, None]), (("teams", "2"), false, [Some(1), Some(2)])]
    {
        let (mut game, ann, _) = under_way(Mode::Race);
        let score = game.seat(ann).score();
        assert_eq!(set(&mut game, ann, &[pair]), format!("Ann has set {}={}", pair.0, pair.1));
        assert_eq!((game.world().phase(), game.world().round_number()), (Phase::Countdown, 1));
        assert_eq!((game.world().has_combat(), teams(&game)), (has_combat, sides.into()));
        assert!(score > 0 && game.seat(ann).score() == score);
        game.agree().unwrap();
    }
}

#[test]
fn rules_that_do_not_affect_the_round_leave_it_running() {
    for (mode, pair) in [(Mode::Coop, ("combat", "on")), (Mode::Race, ("activities", "race"))] {
        let (mut game, ann, _) = under_way(mode);
        let clock = game.world().clock();
        set(&mut game, ann, &[pair]);
        assert_eq!(
            (game.world().house_rules(), game.world().clock()),
            (rules(&[pair]), clock + 15)
        );
    }
}

#[test]
fn rules_that_are_set_during_the_results_wait_for_the_next_round() {
    let (mut game, ann, bob) = under_way(Mode::Race);
    for client in [ann, bob] {
        game.hold(client, Keys::RIGHT);
    }
    game.run_until(5.0, |game| game.world().phase() == Phase::Results);
    let score = game.seat(ann).score();
    set(&mut game, ann, &[("teams", "2")]);
    assert_eq!((game.world().phase(), teams(&game)), (Phase::Results, vec![None; 2]));
    game.run_until(9.0, |game| game.world().phase() == Phase::Countdown);
    assert_eq!((game.seat(ann).score(), teams(&game)), (score, vec![Some(1), Some(2)]));
}

#[test]
fn a_refused_command_says_why_and_sets_none_of_its_rules() {
    let (mut game, ann, bob) = under_way(Mode::Race);
    for (client, bad, reason) in [
        (bob, ("teams", "2"), "only the room's owner can do that"),
        (ann, ("teams", "9"), "the rule teams cannot be \"9\"; it takes 0 to 4"),
        (
            ann,
            ("gravity", "0"),
            "there is no rule \"gravity\"; the rules are combat, teams, activities, rounds, wins, \
             time, afk, items, levels, handicap, fresh, difficulty, preset",
        ),
        (
            ann,
            ("activities", "crown"),
            "activities cannot have crown, since there is no level for it here",
        ),
    ] {
        game.run_ticks(20);
        assert_eq!(set(&mut game, client, &[("combat", "on"), bad]), reason);
        assert_eq!(game.world().house_rules(), HouseRules::default());
    }
}

#[test]
fn a_party_votes_for_its_first_activity_and_votes_again_if_that_changes() {
    let mut game = party("bomber,race");
    let ann = game.join("Ann");
    assert_eq!(game.world().next_activity(), Some(Activity::Bomber));
    assert_eq!(ballots(game.level()), [arena(&["S.S.S.S"]).title()]);

    set(&mut game, ann, &[("activities", "flags")]);
    assert_eq!(ballots(game.level()), ["Tumble Downs"]);
    game.tap(ann, Keys::ACTION);
    game.run_until(30.0, |game| game.world().activity() == Activity::Flags);
    assert_eq!(game.level().name(), "tumble-downs");
}
