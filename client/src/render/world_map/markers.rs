//! Draws each level's marker on the map, with its flag, its gems and its medal.

use macroquad::color::WHITE;
use stompede_shared::campaign::{WORLDS, level_names};
use stompede_shared::world_map::{Route, WorldMap};

use super::{draw_sprite, middle_of};
use crate::progress::LevelKey;
use crate::render::gfx::Flip;
use crate::render::hud::stopwatch::medal_sprite;
use crate::render::world::PaneContext;

/// From the middle of a marker, in pixels.
const FLAG_OFFSET: (f64, f64) = (16.0, -9.0);
const MEDAL_OFFSET: (f64, f64) = (-16.0, -5.0);
const GEMS_OFFSET: f64 = 13.0;
const GEM_PITCH: f64 = 8.0;

/// The flags are the room's, and the gems and the medals are the player's own.
pub(super) fn draw(pane: &PaneContext, map: WorldMap, open_steps: usize) {
    let (route, mut medals) = (Route::get(), Vec::new());
    for (level, name) in level_names().enumerate() {
        let middle @ (x, y) = middle_of(route.cell_of(level));
        if !pane.camera.is_visible(middle) {
            continue;
        }
        let (is_open, is_cleared) =
            (route.step_of(level) <= open_steps, map.cleared().contains(level));
        let is_lair = WORLDS.iter().any(|world| world.levels.last() == Some(&name));
        let state = match (is_open, is_cleared) {
            (false, _) => "closed",
            (true, false) => "open",
            (true, true) => "cleared",
        };
        draw_sprite(pane, &format!("{}-{state}", if is_lair { "lair" } else { "stop" }), middle);
        if is_cleared {
            draw_sprite(pane, "flag", (x + FLAG_OFFSET.0, y + FLAG_OFFSET.1));
        }
        let Some(progress) = pane.scene.progress.filter(|_| is_open) else { continue };
        let (key, count) = (LevelKey::campaign(name), progress.gems_on(level));
        for gem in 0..count {
            let is_found = progress.level(&key).has_gem(gem);
            let left = (gem as f64 - (count - 1) as f64 / 2.0) * GEM_PITCH;
            draw_sprite(
                pane,
                if is_found { "pip-found" } else { "pip-missing" },
                (x + left, y + GEMS_OFFSET),
            );
        }
        medals
            .extend(progress.medal(&key).map(|it| (it, (x + MEDAL_OFFSET.0, y + MEDAL_OFFSET.1))));
    }
    // They are in the atlas, and drawing them together saves changes of texture.
    for (medal, middle) in medals {
        pane.draw_thing_around(&medal_sprite(medal), middle, Flip::NONE, WHITE);
    }
}
