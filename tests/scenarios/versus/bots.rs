//! Computer players in crown and flags.

use std::sync::{Arc, LazyLock};

use stompede::content;
use stompede::harness::{Game, Lag, Options, Player, Settings};
use stompede::shared::bots::Skill::{self, Easy, Hard, Normal};
use stompede::shared::bots::{Guide, Pilot};
use stompede::shared::level::LevelKind;
use stompede::shared::{EventKind, Input, Keys, Level, Mode, Point, SeatId, World, WorldCommand};

use super::bout::{Bout, Map};

const MODES: [Mode; 2] = [Mode::Crown, Mode::Flags];

static MAPS: LazyLock<Vec<Map>> = LazyLock::new(|| {
    let levels = content::names_of(LevelKind::Versus).map(|it| content::level(it).unwrap().level);
    levels.map(Map::new).collect()
});

fn own_map(rows: &[&str]) -> Map {
    Map::new(Level::versus_from_rows(rows).unwrap())
}

fn scores_against_an_idle_rival(map: &Map, mode: Mode, skill: Skill) -> bool {
    let has_scored = |bout: &Bout| bout.scores()[0] > 0;
    has_scored(&Bout::new(map, mode, &[Some(skill), None], 0).play_until(60, has_scored))
}

#[test]
fn every_skill_takes_the_crown_and_captures_a_flag_on_every_map() {
    for (map, mode) in MAPS.iter().flat_map(|map| MODES.map(|mode| (map, mode))) {
        for skill in [Easy, Normal, Hard] {
            let name = map.level.name();
            assert!(scores_against_an_idle_rival(map, mode, skill), "{name} {mode:?} {skill:?}");
        }
    }
}

#[test]
fn a_bot_finds_its_way_on_a_map_that_needs_one_special_move() {
    let wall_jumps: &[&str] = &[
        ".",
        "..W.........P",
        "####|...|####",
        "####|...|####",
        "####|...|####",
        "####|...|####",
        "####|...|####",
        "........|####",
        "PS.S....|####",
        "#############",
    ];
    let climb = [&[".", "P..W...", "#####H#"][..], &[".....H."; 6], &["PS.S.H.", "#######"]];
    let spring = [&[".", "......W.P", "......###"][..], &["."; 5], &["PSS.j....", "#########"]];
    let dive = [&[".", "PS......SP"][..], &["###~~~~###"; 3], &["###~W~~###", "##########"]];
    let lift = &[".", ".", "PSS.................W..P", "#####L............######"];
    let hanging_crown = &[".......W", ".", ".", "PS............SP", "###::::::::::###"];
    let maps = [wall_jumps, &climb.concat(), &spring.concat(), &dive.concat(), lift, hanging_crown];
    for rows in maps {
        let map = own_map(rows);
        for mode in MODES {
            assert!(scores_against_an_idle_rival(&map, mode, Hard), "{mode:?} {rows:#?}");
        }
    }
}

#[test]
fn hard_leads_easy_on_most_maps_in_each_mode() {
    for mode in MODES {
        let play = |map| Bout::new(map, mode, &[Some(Easy), Some(Hard)], 0).play(40).scores();
        let scores = Vec::from_iter(MAPS.iter().map(play));
        let leads = scores.iter().filter(|[easy, hard]| hard > easy).count();
        assert!(4 * leads >= 3 * MAPS.len(), "{mode:?}: {scores:?}");
    }
}

#[test]
fn teams_fight_over_the_crown_with_stomps_pounds_and_items() {
    let bout = Bout::new(&MAPS[0], Mode::Crown, &[Some(Normal); 4], 0).in_two_teams().play(40);
    assert!(bout.scores().iter().all(|&ticks| ticks > 3 * 60), "{:?}", bout.scores());
    assert!(bout.count(|it| matches!(it, EventKind::PickedUp(_))) >= 6);
    assert!(bout.count(|it| matches!(it, EventKind::StompedRival(_))) >= 6);
    assert!(bout.count(|it| matches!(it, EventKind::Pounded(_))) >= 1);
    assert!(bout.count(|it| matches!(it, EventKind::UsedRaceItem(_))) >= 3);
}

#[test]
fn a_hard_bot_jumps_a_shock_that_an_easy_one_is_caught_by() {
    let pit = own_map(&[&["#...#"; 8][..], &["#SWS#", "#####"]].concat());
    let (bot, rival) = (SeatId::new(1).unwrap(), SeatId::new(2).unwrap());
    let is_caught = |skill, seed| {
        let mut bout = Bout::new(&pit, Mode::Crown, &[Some(skill), None], seed).play(3);
        let mut pound = Input::default();
        pound.hold(Keys::DOWN | Keys::JUMP);
        bout.step_with(vec![WorldCommand::Place(rival, Point::from_pixels(33, 0))]);
        (0..8).for_each(|_| bout.step());
        bout.step_with(vec![WorldCommand::Input(rival, pound)]);
        let bout = bout.play(4);
        assert!(bout.events.iter().any(|it| matches!(it.deed, EventKind::Pounded(_))));
        bout.events
            .iter()
            .any(|it| it.who == bot.entity() && it.deed == EventKind::Stunned(rival.entity()))
    };
    let [easy, hard] = [Easy, Hard].map(|it| (0..10).filter(|&seed| is_caught(it, seed)).count());
    assert!(easy >= 5 && hard <= 2, "{easy} and {hard}");
}

#[test]
fn a_bot_captures_a_flag_over_a_slow_and_jittery_link() {
    let level = content::level("belt-works").unwrap().level;
    let mut game = Game::with(Settings::new(level).mode(Mode::Flags), 0);
    let options = Options::player("Bot").piloted(Hard, 1).blind();
    let bot = game.join(Player::from(options).lag(Lag::millis(250).jitter_millis(30)));
    game.join(Options::player("Ann").blind());
    game.run_seconds(2.0);
    game.run_until(30.0, |game| game.seat(bot).round_score() > 0);
}

#[test]
fn one_bot_asks_for_the_graph_and_another_asks_again_if_that_job_is_dropped() {
    let level = Arc::new(Level::versus_from_rows(&["PS.W.SP", "#######"]).unwrap());
    let (guide, seat) = (Guide::new(level.clone(), Mode::Crown), SeatId::new(1).unwrap());
    let mut world = World::in_mode(&level, Mode::Crown);
    world.step(&level, &[WorldCommand::Join(seat, "Bot".into())]);
    let ask = || Pilot::new(Hard, 0).observe(&world, seat, &guide);
    let first = ask().unwrap();
    assert!(ask().is_none());
    drop(first);
    ask().unwrap().finish();
    assert!(ask().is_none());
}

/// The scores of this many whole rounds, which it also prints.
fn many_rounds(count: u64, map: &Map, mode: Mode, skills: &[Skill], lag: usize) -> Vec<[u32; 2]> {
    let skills = Vec::from_iter(skills.iter().copied().map(Some));
    let play = |seed| Bout::new(map, mode, &skills, seed).lagging(lag).play(180).scores();
    let scores = Vec::from_iter((0..count).map(play));
    println!(
        "{} {mode:?} {skills:?}, lag {lag}: {:?} of {scores:?}",
        map.level.name(),
        wins(&scores)
    );
    scores
}

fn wins(scores: &[[u32; 2]]) -> [usize; 2] {
    [0, 1].map(|side| scores.iter().filter(|it| it[side] > it[1 - side]).count())
}

#[test]
#[ignore = "plays 320 rounds; run it after changing a map, the bots or a mode's numbers"]
fn over_many_rounds_hard_beats_easy_with_and_without_lag() {
    for (map, mode) in MAPS.iter().flat_map(|map| MODES.map(|mode| (map, mode))) {
        for lag in [0, 18] {
            assert!(wins(&many_rounds(10, map, mode, &[Easy, Hard], lag))[1] >= 7);
        }
    }
}

#[test]
#[ignore = "plays 192 rounds; run it after changing a map, the bots or a mode's numbers"]
fn over_many_rounds_of_flags_neither_side_is_favoured_and_few_end_with_no_capture() {
    for map in MAPS.iter() {
        let scores = many_rounds(24, map, Mode::Flags, &[Normal; 4], 0);
        assert!(wins(&scores).iter().all(|&wins| wins >= 5));
        assert!(scores.iter().filter(|&&it| it == [0, 0]).count() <= 2);
    }
}
