//! The warnings of gems, crowns and flags that players cannot get to.

use stompede::shared::Level;
use stompede::shared::bots::reach_warnings;

fn count(rows: &[&str]) -> usize {
    reach_warnings(&Level::from_rows(rows).unwrap()).len()
}

#[test]
fn a_gem_may_need_a_springboard_but_no_more() {
    for (height, expected) in [(8, 0), (9, 1)] {
        let mut rows = vec!["..$.."];
        rows.extend(std::iter::repeat_n(".....", height - 1).chain(["S...G", "#####"]));
        assert_eq!(count(&rows), expected, "{height}");
    }
}

#[test]
fn a_gem_may_be_behind_a_door_whose_plate_a_friend_can_get_to() {
    let corridor = |row| count(&["#".repeat(20).as_str(), &".".repeat(20), row, &"#".repeat(20)]);
    assert_eq!(corridor("G.S_.............E.$"), 0);
    assert_eq!(corridor("G.S..............E_$"), 1);
}

#[test]
fn a_gem_may_be_behind_a_cover_but_not_behind_a_wall_or_a_wide_pit() {
    assert_eq!(count(&["#######", "G.S.&$#", "#######"]), 0);
    assert_eq!(count(&["#######", "G.S.#$#", "#######"]), 1);
    for (width, expected) in [(9, 0), (25, 1)] {
        let pit = ".".repeat(width);
        assert_eq!(count(&[&format!("G.S{pit}$"), &format!("###{pit}#")]), expected, "{width}");
    }
}

#[test]
fn a_crown_and_the_flags_must_be_reachable_from_every_start() {
    let level = Level::versus_from_rows(&["#########", "S.W.S.#.S", "#########"]).unwrap();
    assert_eq!(
        reach_warnings(&level),
        [
            "the flag at cell (8, 1) cannot be reached from the start at (0, 1); add a way to it",
            "the crown at cell (2, 1) cannot be reached from the start at (8, 1); add a way to it",
            "the flag at cell (0, 1) cannot be reached from the start at (8, 1); add a way to it",
        ]
    );
}

#[test]
fn coins_that_are_walled_in_or_too_high_share_one_warning() {
    let mut rows = vec!["o.........", ".o........"];
    rows.extend([".........."; 4].into_iter().chain([".....###..", ".....#o#..", ".....###.."]));
    rows.extend(["S.o......G", "##########"]);
    rows.splice(2..2, [".........."; 7]);
    assert_eq!(
        reach_warnings(&Level::from_rows(&rows).unwrap()),
        ["the coin at cell (0, 0) cannot be reached, even with a second player's help; add a way \
          to it (3 coins in all, also (1, 1), (6, 14))"]
    );
}

#[test]
fn a_coin_may_be_behind_bricks_or_in_mid_air_over_a_pit() {
    assert_eq!(
        count(&["....#o#..", "....#B#..", ".........", ".........", "S.......G", "#########"]),
        0
    );
    assert_eq!(count(&["G.S.........", "###.........", "...........o"]), 0);
}

#[test]
fn the_coins_beyond_a_wall_that_also_blocks_the_goal_are_not_listed() {
    assert_eq!(count(&["S.#.o.G", "#######"]), 0);
    assert_eq!(count(&["S.G.#.o", "#######"]), 1);
}
