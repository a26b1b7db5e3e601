//! The live check of whether the edited level can be finished.

use stompede::shared::Cell;
use stompede::shared::editing::Edit;

use super::support::*;

#[test]
fn the_verdict_follows_each_edit_and_says_where_a_wall_stops_the_player() {
    let (mut game, ann, bob) = ann_and_bob(document(&YARD), 100);
    let (check, _) = replica(&game, bob).check().unwrap();
    assert!(check.passes && check.route.is_some() && !replica(&game, bob).is_checking());

    paint(&mut game, ann, (-3, 2), '#');
    paint(&mut game, ann, (4, 0), '#');
    paint(&mut game, ann, (4, 1), '#');
    assert!(replica(&game, ann).is_checking());
    game.run_until(1.0, |game| replica(game, bob).is_checking());
    game.run_until(1.0, |game| !replica(game, bob).is_checking());
    let (check, origin) = replica(&game, bob).check().unwrap();
    let furthest = check.furthest.unwrap().offset(origin.x, origin.y);
    assert_eq!((check.passes, furthest), (false, Cell { x: 3, y: 1 }));

    send(&mut game, ann, Edit::Undo);
    game.run_until(1.0, |game| replica(game, bob).check().unwrap().0.passes);
}
