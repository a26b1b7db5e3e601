//! Checks the presenters, what the results say, and that they fit.

use stompede_shared::protocol::Couch;
use stompede_shared::{HouseRules, Input, Keys, Level, Mode, Phase, SeatId, World, WorldCommand};

use super::*;
use crate::geometry::{Area, overlap};
use crate::messages::Messages;
use crate::render::camera::Viewport;
use crate::render::hud::{Row, Scoreboard};
use crate::session::Scene;

#[test]
fn each_activity_gets_its_own_presenter() {
    for &activity in Activity::ALL {
        assert_eq!(presenter_for(activity).activity(), activity);
    }
}

#[test]
fn the_default_presenter_goes_by_the_kind_of_level() {
    let world = World::new(&Level::from_rows(&["S.G", "###"]).unwrap());
    let defaults = [Activity::Coop, Activity::Bomber]
        .map(DefaultPresenter)
        .map(|it| (it.framing(), it.controls_hint(&world), it.tune("cave"), it.announces_start()));
    assert_eq!(defaults[0], (Framing::Follow, "hint-course", "cave", false));
    assert_eq!(defaults[1], (Framing::Overhead, "hint-arena", "arena", true));
}

#[test]
fn an_unknown_mode_is_listed_by_its_name() {
    let titles = ["bomber", "tag"].map(|name| Messages::english().mode_title(name));
    assert_eq!(titles, ["Bomb arena", "tag"]);
}

/// The heading, the summary and the rows, after Bob has run right and Ann and Eve have stood still.
fn results(level: Level, mode: Mode, teams: &str) -> (String, Vec<String>, Vec<String>) {
    let mut rules = HouseRules::default();
    rules.set("teams", teams).unwrap();
    let mut world = World::in_mode(&level, mode).with_house_rules(rules);
    let seats = (1..).filter_map(SeatId::new).zip(["Ann", "Bob", "Eve"]);
    world.step(&level, &Vec::from_iter(seats.map(|(id, it)| WorldCommand::Join(id, it.into()))));
    let mut right = Input::default();
    right.hold(Keys::RIGHT);
    while world.phase() != Phase::Results {
        world.step(&level, &[WorldCommand::Input(SeatId::new(2).unwrap(), right)]);
    }
    let scene = Scene::of(&level, &world);
    let Scoreboard { heading, summary, rows, .. } = scoreboard(&scene, &Messages::english());
    let row = |it: Row| format!("{} {} {}", it.place.unwrap_or(0), it.seat.name(), it.result);
    let summary = summary.into_iter().flatten().map(|chip| chip.text);
    (heading, summary.collect(), rows.into_iter().map(row).collect())
}

#[test]
fn a_round_of_crown_names_the_winner_or_their_team_and_the_times() {
    let map = || Level::versus_from_rows(&["S.S.S..W", "########"]).unwrap();
    let (heading, summary, rows) = results(map(), Mode::Crown, "0");
    assert_eq!((&*heading, summary.len()), ("Bob wins!", 0));
    assert_eq!(rows, ["1 Bob 45.0 s", "2 Ann 0.0 s", "2 Eve 0.0 s"]);
    let (heading, summary, _) = results(map(), Mode::Crown, "2");
    assert_eq!(heading, "The Triangles win!");
    assert_eq!(summary, ["45.0 s", "0.0 s"]);
}

#[test]
fn co_op_ends_on_what_the_team_did_and_has_no_places() {
    let level = Level::from_rows(&["$........", "#........", "S...oo$.G", "#########"]).unwrap();
    let (_, summary, rows) = results(level, Mode::Coop, "0");
    assert_eq!(summary[1..], ["1 of 2", "2", "0 enemies", "0 assists", "0 falls"]);
    assert_eq!(rows, ["0 Ann -".into(), format!("0 Bob {}", summary[0]), "0 Eve -".into()]);
}

/// Phones with and without their touch controls, and two desktop windows.
pub(super) fn viewports() -> impl Iterator<Item = Viewport> {
    let windows = [(360, 740, 0), (360, 740, 204), (844, 390, 0), (960, 540, 0), (1920, 1080, 0)];
    windows.into_iter().map(|(width, height, bar)| Viewport::new(width, height).without_bottom(bar))
}

pub(super) fn assert_apart_and_inside(areas: &[Area], view: Viewport) {
    for (index, &area) in areas.iter().enumerate().filter(|(_, area)| area[3] > 0) {
        assert_eq!(overlap(area, [0, 0, view.width, view.height]), Some(area), "{view:?}");
        assert!(areas[..index].iter().all(|&it| overlap(it, area).is_none()), "{view:?} {areas:?}");
    }
}

pub(super) fn seat(number: u16) -> SeatId {
    SeatId::new(number).unwrap()
}

pub(super) fn track() -> Level {
    Level::from_rows(&["....................", "....S.............G.", "####################"])
        .unwrap()
}

/// A room with a lobby at the start of its first round, with players named P1, P2 and so on.
pub(super) fn game(mode: Mode, players: u16, rules: &[(&str, &str)]) -> World {
    let mut house = HouseRules::default();
    rules.iter().for_each(|(key, value)| house.set(key, value).unwrap());
    let (lobby, mut world) =
        World::in_mode(&track(), mode).with_lobby(true).with_house_rules(house).at_lobby();
    world.step(
        &lobby,
        &Vec::from_iter((1..=players).map(|it| WorldCommand::Join(seat(it), format!("P{it}")))),
    );
    world.moved_to(&track())
}

/// Plays until the results. The runners set off in this order, and everyone else stands still.
pub(super) fn run(world: &mut World, runners: &[u16]) {
    let (level, mut right) = (track(), Input::default());
    right.hold(Keys::RIGHT);
    while world.phase() != Phase::Results {
        let started = runners.iter().take(world.clock() as usize / 40);
        world
            .step(&level, &Vec::from_iter(started.map(|&it| WorldCommand::Input(seat(it), right))));
    }
}

#[test]
fn results_show_the_round_and_then_the_standings_moving() {
    let (level, messages) = (track(), Messages::english());
    let mut world = game(Mode::Race, 3, &[]);
    run(&mut world, &[1, 2, 3]);
    world = world.moved_to(&level);
    world.step(&level, &[WorldCommand::Idle(seat(1), true)]);
    run(&mut world, &[3, 2]);
    let mut stages = Vec::new();
    while !world.is_over() {
        let scene = Scene::of(&level, &world);
        let board = scoreboard(&scene, &messages);
        let row = |it: &Row| (it.seat.id().number(), it.earlier_place);
        stages.push((
            board.name_title.clone(),
            Vec::from_iter(board.rows.iter().map(row)),
            board.progress,
        ));
        assert!(
            board.shows_points
                && board.next_round.unwrap().starts_with("Round 2 of 6 done. Next in ")
        );
        world.step(&level, &[]);
    }
    assert!(stages.is_sorted_by_key(|it| it.2) && stages.iter().any(|it| 0.4 < it.2 && it.2 < 0.6));
    assert_eq!(stages[0], ("This round".into(), vec![(3, None), (2, None), (1, None)], 0.0));
    let moved = vec![(3, Some(3)), (2, Some(2)), (1, Some(1))];
    assert_eq!(stages.last(), Some(&("Standings".into(), moved, 1.0)));
}

#[test]
fn results_list_one_who_sat_out_and_say_when_time_is_up_and_the_podium_is_next() {
    let (level, messages) = (track(), Messages::english());
    for (mode, places) in [(Mode::Race, [Some(1), Some(1), None]), (Mode::Coop, [None; 3])] {
        let mut world = game(mode, 3, &[("rounds", "1"), ("time", "5")]);
        world.step(&level, &[WorldCommand::SitOut(seat(3), true)]);
        world = world.moved_to(&level);
        while world.phase() != Phase::Playing {
            world.step(&level, &[]);
        }
        assert!(presenter::has_time_limit(&world));
        run(&mut world, &[]);
        let scene = Scene::of(&level, &world);
        let board = scoreboard(&scene, &messages);
        assert_eq!(Vec::from_iter(board.rows.iter().map(|it| it.place.map(|_| 1))), places);
        assert!(board.next_round.unwrap().starts_with("To the podium in "));
        assert!(mode == Mode::Race || board.heading == "Time is up!");
    }
}

#[test]
fn the_results_fit_every_window_with_the_own_row_on_every_page() {
    let (level, messages) = (track(), Messages::english());
    for (mode, players) in
        [Mode::Race, Mode::Coop].into_iter().flat_map(|it| [2, 16, 256].map(|n| (it, n)))
    {
        let mut world = game(mode, players, &[("time", "5")]);
        run(&mut world, &[1]);
        let marks = [WorldCommand::Idle, WorldCommand::SitOut, WorldCommand::Handicap];
        world.step(&level, &marks.map(|mark| mark(seat(2), true)));
        let scene = Scene { couch: Couch::of(&[seat(players)]), ..Scene::of(&level, &world) };
        let board = scoreboard(&scene, &messages);
        for view in viewports() {
            assert!(board.page_size(view) >= usize::from(players.min(5)), "{view:?}");
            for scroll in [0, board.rows.len() - board.page_size(view)] {
                let shown = board.shown(view, scroll);
                assert!(shown.iter().any(|row| row.seat.id() == seat(players)));
                assert_apart_and_inside(&[board.area(view, shown.len())], view);
            }
        }
    }
}
