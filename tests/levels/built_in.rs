//! The levels that ship with the game.

use std::collections::BTreeSet;

use stompede::content;
use stompede::shared::bots::{RouteFinder, Verdict};
use stompede::shared::level::LevelKind;
use stompede::shared::{Input, Keys, Level, Mode, SeatId, State, World, WorldCommand};

fn levels() -> impl Iterator<Item = Level> {
    content::names_of(LevelKind::Platform).map(|name| content::level(name).unwrap().level)
}

#[test]
fn built_in_levels_load_without_a_warning_and_every_tile_has_art() {
    for name in content::level_names() {
        let reading = content::level(name).unwrap();
        assert_eq!(content::warnings(&reading, name.as_ref()).unwrap(), [], "{name}");
    }
}

#[test]
fn there_are_twelve_platform_levels_in_four_looks() {
    let looks: BTreeSet<_> = levels().map(|level| level.look().to_string()).collect();
    assert_eq!((levels().count(), looks.len()), (12, 4));
}

#[test]
fn each_platform_level_has_a_route_of_over_30_seconds_in_both_modes() {
    std::thread::scope(|threads| {
        for level in levels() {
            threads.spawn(move || {
                for mode in [Mode::Coop, Mode::Race] {
                    let verdict = RouteFinder::new(&level, mode).finish();
                    let is_long =
                        matches!(verdict, Verdict::Found(route) if route.keys().len() > 30 * 60);
                    assert!(is_long, "{} in {mode:?}", level.name());
                }
            });
        }
    });
}

/// Holds run and right for three minutes, and jump for `hold` ticks in every `period`.
fn timed_jumps_finish(level: &Level, period: u32, hold: u32) -> bool {
    let (seat, mut world, mut input) =
        (SeatId::new(1).unwrap(), World::new(level), Input::default());
    world.step(level, &[WorldCommand::Join(seat, "Ann".into())]);
    (0..3 * 60 * 60).any(|tick| {
        input.hold(
            Keys::RUN | Keys::RIGHT | if tick % period < hold { Keys::JUMP } else { Keys::NONE },
        );
        world.step(level, &[WorldCommand::Input(seat, input.take())]);
        world.players()[0].state() == State::Finished
    })
}

#[test]
fn running_right_and_jumping_on_a_timer_finishes_only_the_first_level() {
    let timers =
        || [20, 30, 37, 45, 60, 90].into_iter().flat_map(|period| [(period, 5), (period, 18)]);
    let finished = levels()
        .filter(|level| timers().any(|(period, hold)| timed_jumps_finish(level, period, hold)));
    assert_eq!(finished.map(|level| level.name().to_string()).collect::<Vec<_>>(), ["clover-run"]);
}
