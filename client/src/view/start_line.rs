//! Draws players who wait on one spot side by side. In a room with no lobby they all start there.

use std::collections::BTreeMap;

use stompede_shared::{Cell, Level, Phase};

use crate::netcode::Figure;
use crate::session::Scene;

/// In pixels.
const SPACING: f64 = 16.0;
const MAX_PLACES: usize = 8;
/// They close up in the countdown's last ticks, and so start from where they really are.
const CLOSING_TICKS: u32 = 20;

/// The figures to draw in place of the scene's, during a countdown. The first local player stays put.
pub(super) fn spread(scene: &Scene) -> Option<Vec<Figure>> {
    let ticks = scene.world.ticks_left().filter(|_| scene.world.phase() == Phase::Countdown)?;
    let share = f64::from(ticks.min(CLOSING_TICKS)) / f64::from(CLOSING_TICKS);
    let mut figures = scene.figures.to_vec();
    let mut spots: BTreeMap<_, Vec<&mut Figure>> = BTreeMap::new();
    for figure in figures.iter_mut().filter(|it| it.entity().id().seat().is_some()) {
        let (x, y) = figure.feet();
        spots.entry([x, y].map(|it| it.round() as i32)).or_default().push(figure);
    }
    for (feet, mut players) in spots.into_iter().filter(|_| !scene.level.kind().is_grid()) {
        players.sort_by_key(|it| it.entity().id().seat() != scene.seat);
        for (figure, offset) in players.into_iter().zip(places(scene.level, feet).iter().cycle()) {
            figure.draw_aside(offset * share, 0.0);
        }
    }
    Some(figures)
}

/// The offsets from a spot at which a figure stands on the same ground, the nearest first.
fn places(level: &Level, [x, y]: [i32; 2]) -> Vec<f64> {
    let cell =
        |offset: f64| Cell { x: (x + offset as i32).div_euclid(16), y: (y - 1).div_euclid(16) };
    let ground = |offset| level.behavior(cell(offset).offset(0, 1));
    let is_free = |&offset: &f64| {
        (0..level.width()).contains(&cell(offset).x)
            && !level.behavior(cell(offset)).is_solid()
            && ground(offset) == ground(0.0)
    };
    let side =
        |way: f64| (1..MAX_PLACES).map(move |it| way * it as f64 * SPACING).take_while(is_free);
    let mut places = Vec::from_iter([0.0].into_iter().chain(side(-1.0)).chain(side(1.0)));
    places.sort_by(|one, other| one.abs().total_cmp(&other.abs()));
    places.truncate(MAX_PLACES);
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn players_at_a_start_stand_apart_but_neither_in_a_wall_nor_over_a_pit() {
        let level = Level::from_rows(&["#.S........G", "#####.######"]).unwrap();
        assert_eq!(places(&level, [40, 16]), [0.0, -16.0, 16.0, 32.0]);
    }
}
