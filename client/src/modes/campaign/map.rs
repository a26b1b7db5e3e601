//! Presents the world map.

use stompede_shared::world_map::{Route, WorldMap};
use stompede_shared::{Activity, Phase, World};

use super::{card, totals};
use crate::audio::Effect;
use crate::messages::{Messages, tr};
use crate::modes::presenter::{Framing, Presenter};
use crate::render::gfx::{GOLD, INK, LINE_HEIGHT};
use crate::render::hud::chips::Chip;
use crate::render::hud::{EventLog, MARGIN, chips, clock};
use crate::render::world::{PaneContext, Particles, Tiles};
use crate::render::world_map;
use crate::session::Scene;

/// The map fades in, and out again, over this many ticks.
const FADE_TICKS: u32 = 14;

pub(in crate::modes) struct Map;

impl Presenter for Map {
    fn activity(&self) -> Activity {
        Activity::Map
    }

    fn framing(&self) -> Framing {
        Framing::Map
    }

    fn tune(&self, _look: &'static str) -> &'static str {
        "map"
    }

    fn results_effect(&self) -> Effect {
        Effect::Checkpoint
    }

    fn shows_controls(&self, _: &World) -> Option<bool> {
        Some(true)
    }

    fn controls_hint(&self, _: &World) -> &'static str {
        "hint-map"
    }

    fn draw_world(&self, pane: &PaneContext, _: &Tiles, _: &Particles) {
        world_map::draw(pane);
    }

    fn draw_hud(&self, pane: &PaneContext, _: &EventLog) {
        let (scene, canvas, view) = (pane.scene, pane.canvas(), pane.canvas().viewport);
        let (Some(map), Some(progress)) = (scene.world.map(), scene.progress) else { return };
        chips::draw(
            canvas,
            &totals(map.cleared(), progress, pane.messages),
            (MARGIN - 2) * view.zoom,
        );
        let followed = pane.followed.and_then(|seat| scene.world.entity(seat.entity()));
        let step = followed.and_then(|player| Route::get().step_in(player.cell()));
        let nearest = step.map_or(map.cleared().next(), |it| Route::get().nearest_level(it));
        let level = map.chosen().unwrap_or(nearest);
        let is_touch = pane.prompts_of(None).is_touch();
        card::draw(pane, progress, level, &prompt(pane, map));
        // Text needs a dark background, since the map is full of detail.
        if let Some(text) = status(scene, pane.messages) {
            let ([_, top, _, height], zoom) = (card::area(view, is_touch), view.zoom);
            let top = if top < view.height / 4 {
                top + height + zoom
            } else {
                (MARGIN + chips::HEIGHT) * zoom
            };
            chips::draw(canvas, &[Chip { colour: GOLD, ..Chip::new("icon-ready", text) }], top);
        }
        if !is_touch {
            let height = (LINE_HEIGHT * (1 + i32::from(view.is_narrow())) + 1) * view.small_zoom()
                + view.zoom;
            canvas.fill([0, view.height - height, view.width, height], INK.with_alpha(0.6));
        }

        let left = scene.world.ticks_left().unwrap_or(0);
        let left = if scene.world.phase() == Phase::Results { left } else { FADE_TICKS };
        let light = left.min(scene.world.clock()).min(FADE_TICKS) as f32 / FADE_TICKS as f32;
        // The clock stands still while nobody plays.
        if light < 1.0
            && !canvas.reduced_motion
            && !scene.figures.is_empty()
            && !scene.world.is_paused()
        {
            canvas.fill([0, 0, view.width, view.height], INK.with_alpha(1.0 - light));
        }
    }

    fn results_heading(&self, _: &Scene, messages: &Messages) -> String {
        messages.get("mode-campaign")
    }
}

/// What a press would do for the followed player.
fn prompt(pane: &PaneContext, map: WorldMap) -> String {
    let world = pane.scene.world;
    let seat = pane.followed.filter(|it| pane.own.contains(it)).and_then(|it| world.seat(it));
    let Some(seat) = seat.filter(|_| map.chosen().is_none()) else { return String::new() };
    let id = match seat.is_ready() {
        true => "campaign-take-back",
        false if map.leader() == Some(seat.id()) || world.people().count() == 1 => "campaign-play",
        false => "campaign-vote",
    };
    pane.prompts_of(Some(seat.id())).format(pane.messages, id)
}

/// The level that the group is about to enter.
pub(super) fn status(scene: &Scene, messages: &Messages) -> Option<String> {
    let world = scene.confirmed;
    let title = |level| Some(messages.level_title(scene.progress?.campaign_level(level)?));
    if let Some(level) = world.map()?.chosen() {
        let level = title(level).filter(|_| world.people().count() > 1)?;
        return Some(tr!(messages, "campaign-entering", level = level));
    }
    let ((level, votes), seconds) = (world.favourite_level()?, clock::seconds(world.ticks_left()?));
    Some(tr!(messages, "campaign-votes", level = title(level)?, votes = votes, seconds = seconds))
}
