//! Draws the map's path: a road as far as it is open, and a dotted line beyond.

use stompede_shared::Facing;
use stompede_shared::campaign::WORLDS;
use stompede_shared::world_map::{Route, Surface, WorldMap};

use super::{draw_sprite, middle_of};
use crate::render::world::PaneContext;

/// A new road grows by a cell in this many ticks, which keeps it ahead of anyone who walks on it.
const TICKS_A_CELL: u32 = 5;

/// The index of the last step that is drawn as open.
pub(super) fn open_steps(map: WorldMap, clock: u32, reduced_motion: bool) -> usize {
    let (route, grown) = (Route::get(), (clock / TICKS_A_CELL) as usize);
    let last = route.step_of(map.cleared().last_open());
    if reduced_motion { last } else { last.min(route.step_of(map.was_open()) + grown) }
}

pub(super) fn draw(pane: &PaneContext, open_steps: usize) {
    let route = Route::get();
    for (index, step) in route.steps().iter().enumerate() {
        let middle @ (x, y) = middle_of(step.cell);
        if !pane.camera.is_visible(middle) {
            continue;
        }
        let world = WORLDS[route.nearest_level(index) / WORLDS[0].levels.len()].name;
        let [back, onward] = route.exits(index);
        if let Some(next) = route.steps().get(index + 1).filter(|_| index >= open_steps) {
            let next = middle_of(next.cell);
            for share in [0.25, 0.75] {
                draw_sprite(pane, "dot", (x + (next.0 - x) * share, y + (next.1 - y) * share));
            }
        }
        let exits = [back, onward.filter(|_| index < open_steps)];
        let has = |way| exits.contains(&Some(way));
        let sides =
            [(Facing::Up, 'n'), (Facing::Right, 'e'), (Facing::Down, 's'), (Facing::Left, 'w')];
        let sides = String::from_iter(sides.into_iter().filter(|it| has(it.0)).map(|it| it.1));
        match step.surface {
            _ if index > open_steps => {}
            Surface::Bridge => draw_sprite(pane, "bridge", middle),
            Surface::Cloud => draw_sprite(pane, "cloud-step", middle),
            Surface::Stop if world == "sky" => {}
            Surface::Road | Surface::Stop => {
                draw_sprite(pane, &format!("road-{world}:{sides}"), middle)
            }
        }
    }
}
