//! Versus maps: their starts, their crown and flags, and what makes one bad.

use stompede::shared::{Level, Mode, World};

use crate::{error, read};

fn versus(rows: &[&str]) -> String {
    format!("{{version: 2, kind: 'versus', rows: {rows:?}}}")
}

/// Returns the middle of the feet of each objective in this mode, in pixels, in the order of teams.
fn objectives(level: &Level, mode: Mode) -> Vec<(f64, f64)> {
    let world = World::in_mode(level, mode);
    let mut all = Vec::from_iter(world.entities());
    all.sort_by_key(|it| it.flag_team(level));
    all.iter().map(|it| (it.bounds().middle().x.pixels(), it.bounds().bottom.pixels())).collect()
}

#[test]
fn the_crown_is_on_the_nearest_safe_floor_to_the_middle_that_players_can_get_to() {
    let crown = |rows: &[&str]| objectives(&read(&versus(rows)).level, Mode::Crown);
    assert_eq!(crown(&["......", "S....S", "######"]), [(48.0, 32.0)]);
    assert_eq!(crown(&["S..^^^.S", "########"]), [(40.0, 16.0)]);
    assert_eq!(
        crown(&["..###..", "..#.#..", "..###..", "S.....S", "#######"]),
        [(24.0 + 32.0, 64.0)]
    );
    assert_eq!(crown(&["SW...S", "######"]), [(24.0, 16.0)]);
}

#[test]
fn the_flags_are_at_the_outermost_starts_and_the_leftmost_is_the_first_teams() {
    let flags = |text: &str| objectives(&read(text).level, Mode::Flags);
    assert_eq!(flags(&versus(&[".S.S.S.", "#######"])), [(24.0, 16.0), (88.0, 16.0)]);
    let listed = "{version: 2, kind: 'versus', rows: ['.S...S.', '#######'], \
                  entities: [{name: 'flag', pos: [[97, 0], [1, 0]]}]}";
    assert_eq!(flags(listed), [(8.0, 16.0), (104.0, 16.0)]);
}

#[test]
fn a_bad_versus_map_gets_an_error_that_names_the_file_and_the_cause() {
    let wide = "#".repeat(129);
    for (rows, cause) in [
        (["S....", "#####"], "needs at least two starts, and this one has 1"),
        ([".....", "#####"], "needs at least two starts, and this one has 0"),
        (["SW.WS", "#####"], "has one crown, or none to have it in the middle, and this one has 2"),
        (
            ["S.P.S", "#####"],
            "has two flags, or none to have them at the outermost starts, and this one has 1",
        ),
        (["SPPPS", "#####"], "and this one has 3"),
        (["S...S", "####."], "the start at cell (4, 0) is over a pit"),
        (["S.W.S", "##%##"], "the crown at cell (2, 0) is over lava"),
        (["SP.PS", "###.#"], "the flag at cell (3, 0) is over a pit"),
        (["S...S", &wide], "is 129 by 2 cells, and the limit is 128 wide"),
    ] {
        let error = error(&versus(&rows));
        assert!(error.starts_with("test.json:1:") && error.contains(cause), "{error}");
    }
}

#[test]
fn checkpoints_goals_and_exits_have_no_place_in_a_versus_map() {
    let reading = read(
        "{version: 2, kind: 'versus', rows: ['S.C.G....S', '##########'], \
         triggers: [{type: 'goto', pos: [96, 0]}], \
         entities: [{name: 'pipe', pos: [96, 0], props: {goesTo: 'test'}}]}",
    );
    let level = &reading.level;
    assert_eq!((level.checkpoints().len(), level.goal(), level.doors().count()), (2, None, 0));
    let subjects = reading
        .warnings
        .iter()
        .map(|it| it.message().split(" has no place in a versus map").next().unwrap());
    assert_eq!(Vec::from_iter(subjects), [r#""checkpoint""#, r#""goal""#, "a trigger", "an exit"]);
}
