//! The route finder and an easy computer player get past every creature, and use those that they need.

use stompede::harness::{Game, Options, Settings, Skill};
use stompede::shared::bots::{RouteFinder, Verdict};
use stompede::shared::{Level, Mode};

use super::level;

/// Searches with 2% of the finder's budget.
fn has_route(level: &Level) -> bool {
    let mut finder = RouteFinder::new(level, Mode::Coop);
    loop {
        match finder.advance() {
            Some(verdict) => return matches!(verdict, Verdict::Found(_)),
            None if finder.spent() > 0.02 => return false,
            None => {}
        }
    }
}

#[track_caller]
fn assert_is_passed(rows: &[&str]) {
    assert!(has_route(&level(rows)), "{rows:#?}");
    for seed in 0..3 {
        let mut game = Game::with(Settings::new(level(rows)).bots(1).skill(Skill::Easy), seed);
        game.join(Options::spectator().blind());
        game.run_until(60.0, |game| game.world().seats().iter().any(|seat| seat.time().is_some()));
    }
}

#[track_caller]
fn assert_is_used(symbol: char, rows: &[&str]) {
    assert_is_passed(rows);
    let without = Vec::from_iter(rows.iter().map(|row| row.replace(symbol, ".")));
    assert!(!has_route(&level(&without)), "{without:#?}");
}

#[test]
fn they_get_past_each_enemy_in_a_corridor() {
    let wall = "#".repeat(48);
    for (hanging, standing) in [("vexi", ""), ("", "ahbnyl")].map(|(a, b)| (a.chars(), b.chars())) {
        for (above, below) in hanging.map(|it| (it, '.')).chain(standing.map(|it| ('.', it))) {
            let [top, floor] = [(' ', above, ' '), ('S', below, 'G')].map(|(first, it, last)| {
                format!("{first}...............{it}.........{it}....................{last}")
            });
            assert_is_passed(&[&wall, &top, "", "", "", &floor, &wall]);
        }
    }
}

#[test]
fn they_outrun_a_boulder_under_a_low_roof() {
    assert_is_passed(&[
        "#######################################",
        "",
        "",
        "S....O.............................................G",
        "######################...#############......########",
    ]);
}

#[test]
fn they_bait_a_boar_to_break_a_wall() {
    assert_is_used(
        'b',
        &[
            "######################",
            "..............B",
            "..............B",
            "..............B",
            "S.#..b........B......G",
            "######################",
        ],
    );
}

#[test]
fn they_bounce_off_a_frog_onto_a_high_wall() {
    let wall = "..........####";
    assert_is_used(
        'a',
        &[".............G", wall, wall, wall, wall, wall, "S........a####", "##############"],
    );
}

#[test]
fn they_cross_a_pit_on_puffers() {
    assert_is_used('q', &["", "", "", "", "S.....................G", "####...q....q....q..###"]);
}

#[test]
fn they_ride_a_geyser_up_a_cliff() {
    let cliff = ["........####"; 8];
    assert_is_used(
        '3',
        &[&["", "...........G"], &cliff[..], &["S.....3.####", "############"]].concat(),
    );
}

#[test]
fn they_ride_a_press_up_a_cliff() {
    let (rest, cliff) = ("S.......####", "........####");
    assert_is_used(
        'x',
        &[
            "",
            "",
            "...........G",
            "......x.####",
            cliff,
            cliff,
            cliff,
            cliff,
            cliff,
            rest,
            "############",
        ],
    );
}

#[test]
fn they_ride_a_raft_over_lava() {
    assert_is_used(
        '2',
        &[
            "",
            "S...........................G",
            "###2......................###",
            "###%%%%%%%%%%%%%%%%%%%%%%%###",
        ],
    );
}

#[test]
fn they_ride_a_tortoise_over_spikes() {
    assert_is_used(
        't',
        &[
            "",
            "S...............................................G",
            "###########################t.^^^^^^^^^^^^^^^^^^##",
            &"#".repeat(49),
        ],
    );
}

#[test]
fn they_turn_over_a_hedgehog_that_fills_a_tunnel() {
    let roof = "..............########";
    assert_is_passed(&[
        "######################",
        roof,
        roof,
        roof,
        roof,
        "S................h.....G",
        "####################.###",
    ]);
}
