//! The bosses that follow a pattern, against crowds, computer players and lag.

use stompede::harness::{EventKind, Game, Keys, Lag, Mode, Options, Player, Settings, Skill};
use stompede::shared::bots::{RouteFinder, Verdict};
use stompede::shared::{BossStage, Input, WorldCommand};

use super::boss_patterns::{BOSSES, Fight, boss_of, hall};
use crate::support::mispredicted_ticks;

#[test]
fn each_doubling_of_the_players_adds_a_hit_up_to_four() {
    let toughness = |players| Fight::new(hall('J'), Mode::Coop, players).boss().wounds().unwrap().1;
    assert_eq!([1, 2, 3, 4, 8, 16, 256].map(toughness), [3, 4, 4, 5, 6, 7, 7]);
}

#[test]
fn a_crowd_of_256_that_hops_towards_a_boss_needs_more_than_15_seconds_and_less_than_90() {
    for boss in BOSSES {
        let mut fight = Fight::new(hall(boss), Mode::Coop, 256);
        let (mut rng, mut inputs) = (fastrand::Rng::with_seed(1), [Input::default(); 256]);
        let start = fight.world.clock();
        while let Some(target) = boss_of(&fight.world).map(|it| it.position().x) {
            let players = fight.world.players().iter().zip(&mut inputs);
            let commands = Vec::from_iter(players.map(|(player, input)| {
                if rng.u8(..20) == 0 {
                    let way = if player.position().x < target { Keys::RIGHT } else { Keys::LEFT };
                    input.hold(if rng.bool() { way | Keys::JUMP } else { way });
                }
                WorldCommand::Input(player.id().seat().unwrap(), input.take())
            }));
            fight.step(&commands);
            assert!(fight.world.clock() - start < 90 * 60, "{boss}");
        }
        let seconds = (fight.world.clock() - start) / 60;
        println!("{boss}: {seconds} s");
        assert!(seconds > 15, "{boss}: {seconds} s");
    }
}

#[test]
fn the_route_finder_defeats_each_boss_in_coop_and_runs_past_it_in_a_race() {
    for boss in BOSSES {
        let level = hall(boss);
        let [coop, race] = [Mode::Coop, Mode::Race].map(|mode| {
            let mut finder = RouteFinder::new(&level, mode);
            let verdict = std::iter::repeat_with(|| finder.advance()).flatten().next();
            let Some(Verdict::Found(route)) = verdict else { panic!("{boss}: {verdict:?}") };
            println!("{boss}: {} ticks, for {} of the budget", route.keys().len(), finder.spent());
            assert!(finder.spent() < 0.03, "{boss}");
            route.keys().len() / 60
        });
        assert!(race < 6 && (10..50).contains(&coop), "{boss}: {race} and {coop} s");
    }
}

#[test]
fn one_easy_computer_player_defeats_each_boss_and_so_do_four() {
    for (boss, count) in BOSSES.into_iter().flat_map(|it| [(it, 1), (it, 4)]) {
        let mut game = Game::with(Settings::new(hall(boss)).bots(count).skill(Skill::Easy), 0);
        game.join(Options::spectator().blind());
        let has_finished = |game: &Game| game.world().seats().iter().any(|it| it.time().is_some());
        let seconds = game.run_until(120.0, has_finished) / 60;
        let deaths = game.world().coop_tally().unwrap().deaths;
        println!("{boss}, {count} players: {seconds} s, {deaths} deaths");
        assert!(boss_of(game.world()).is_none());
    }
}

#[test]
fn under_lag_a_client_predicts_a_whole_fight() {
    for boss in BOSSES {
        let level = hall(boss);
        let Verdict::Found(route) = RouteFinder::new(&level, Mode::Coop).finish() else { panic!() };
        let mut game = Game::new(level);
        let options = Options::player("Ann").piloted(Skill::Hard, 0);
        let ann = game.join(Player::from(options).lag(Lag::millis(150)));
        let is_awake = |game: &Game| {
            boss_of(game.world()).unwrap().boss_move().unwrap().stage != BossStage::Sleep
        };
        game.run_until(20.0, is_awake);
        let seconds = (route.keys().len() / 60 - 4) as f64;
        assert_eq!(mispredicted_ticks(&mut game, ann, seconds), [], "{boss}");
        let events = game.event_kinds(ann, ann);
        assert!(events.iter().any(|it| matches!(it, EventKind::Wounded(_))), "{boss}");
    }
}
