//! Draws a [`GameView`]: each pane in turn, and then what the panes share.

use stompede_shared::{Phase, World};

use super::split_screen::{self, PaneLayout};
use super::{CONTROLS_HINT_TIME, GameView, start_line};
use crate::input::Prompts;
use crate::messages::Messages;
use crate::modes::{Presenter, presenter_for, scoreboard};
use crate::render::camera::Viewport;
use crate::render::gfx::{Canvas, INK, Occupant};
use crate::render::hud;
use crate::render::hud::{callouts, clock, hints, name_tags};
use crate::render::world::{CameraTransform, PaneContext, confetti};
use crate::render::world_map;
use crate::session::{Scene, Session};

impl GameView {
    /// `prompts` are by chair. A replay has no `session`, and so no hints and no pause button.
    pub(crate) fn draw(
        &self,
        canvas: &mut Canvas,
        scene: &Scene,
        session: Option<&Session>,
        prompts: &[Prompts],
        messages: &Messages,
    ) {
        let Some(tiles) = &self.tiles else { return };
        canvas.load_tiles(&tiles.image);
        let spread = start_line::spread(scene).or_else(|| world_map::spread(scene));
        let scene = &Scene { figures: spread.as_deref().unwrap_or(scene.figures), ..*scene };
        let presenter = &*presenter_for(scene.confirmed.activity());
        let standings = &scene.confirmed.standings(scene.level);
        let hint_progress =
            self.hint_progress(presenter, scene.confirmed).filter(|_| !prompts[0].is_touch());
        let (inset, window) = (canvas.bottom_inset, canvas.window);
        let strip = [0, window.height - inset, window.width, inset];
        canvas.fill(strip, INK);
        for (pane, layout) in self.panes.iter().zip(&self.layouts) {
            // The level and the HUD are drawn in separate passes, because their zooms can differ.
            let mut pass = |viewport, draw: &dyn Fn(&PaneContext)| {
                canvas.set_viewport(layout.corner, viewport);
                draw(&PaneContext {
                    scene,
                    camera: CameraTransform { canvas, origin: pane.origin() },
                    level_view: layout.frame.world,
                    own: &layout.own,
                    followed: pane.followed,
                    deformations: &self.deformations,
                    covers: &pane.covers,
                    standings,
                    prompts,
                    messages,
                });
            };
            // A single pane goes on behind the controls at the bottom of the window.
            let behind = layout.frame.world.height + inset * i32::from(self.panes.len() == 1);
            pass(Viewport { height: behind, ..layout.frame.world }, &|context| {
                presenter.draw_world(context, tiles, &pane.particles);
                if presenter.shows_confetti(scene) {
                    confetti::draw(context);
                }
            });
            pass(layout.frame.world, &|context| {
                name_tags::draw(context);
                if session.is_some() {
                    callouts::draw(context);
                }
                if presenter.is_top_down() {
                    keep_text_off_arena(context, layout);
                }
            });
            pass(layout.hud, &|context| {
                context.canvas().text_area.set(layout.frame.text_area);
                presenter.draw_hud(context, &pane.log);
                if self.scoreboard_scroll.is_none() && session.is_some() {
                    let controls = presenter.controls_hint(scene.confirmed);
                    hints::draw_hint(context, controls, hint_progress);
                }
            });
        }
        if let Some(spare) = split_screen::spare_cell(self.panes.len(), canvas.game_viewport()) {
            canvas.set_viewport(spare.corner, spare.hud);
            canvas.fill([0, 0, spare.hud.width, spare.hud.height], INK);
            scoreboard(scene, messages).draw(canvas, messages, 0);
        }
        canvas.set_viewport((0, 0), canvas.game_viewport());
        split_screen::draw_dividers(self.panes.len(), canvas);
        if let Some(text) = countdown(presenter, scene.world, messages) {
            hud::draw_countdown(canvas, &text);
        }
        if session.is_some() {
            hud::draw_pause_button(canvas);
        }
        if let Some(scroll) = self.scoreboard_scroll {
            scoreboard(scene, messages).draw(canvas, messages, scroll);
        }
        canvas.reset_viewport();
        if prompts[0].is_touch() {
            canvas.fill(strip, INK.with_alpha(0.45));
        }
        if let Some(session) = session {
            hud::draw_link_warning(canvas, session, messages);
        }
    }

    /// How far through its time the list of controls is, from 0 to 1. `None` if it is not shown.
    fn hint_progress(&self, presenter: &dyn Presenter, world: &World) -> Option<f64> {
        match presenter.shows_controls(world) {
            Some(shows) => shows.then_some(0.0),
            None if self.controls_hint_left.is_zero() => None,
            None => Some(1.0 - self.controls_hint_left.div_duration_f64(CONTROLS_HINT_TIME)),
        }
    }

    /// Calls `draw` with the camera of the first pane.
    pub(crate) fn draw_on_first_pane(
        &self,
        canvas: &mut Canvas,
        draw: impl FnOnce(&CameraTransform),
    ) {
        if let (Some(pane), Some(layout)) = (self.panes.first(), self.layouts.first()) {
            canvas.set_viewport(layout.corner, layout.frame.world);
            draw(&CameraTransform { canvas, origin: pane.origin() });
            canvas.reset_viewport();
        }
    }
}

/// Reserves the area of a whole arena, or covers the part of a scrolling one that is behind the text.
fn keep_text_off_arena(context: &PaneContext, layout: &PaneLayout) {
    if layout.shows_whole_level {
        let (level, (left, top)) = (context.scene.level, context.camera.to_screen(0.0, 0.0));
        let [width, height] =
            [level.width(), level.height()].map(|cells| cells * layout.frame.world.scale(16.0));
        context.canvas().occupy([left, top, width, height], Occupant::Arena);
    } else if let Some(strip) = layout.frame.text_area {
        context.canvas().fill(strip, INK);
    }
}

/// The countdown follows the predicted world, so that the keys work on the very tick that shows "GO!".
fn countdown(presenter: &dyn Presenter, predicted: &World, messages: &Messages) -> Option<String> {
    match (predicted.phase(), clock::count(predicted)) {
        (Phase::Countdown, Some(count)) => Some(count.to_string()),
        _ => presenter.has_just_started(predicted).then(|| messages.get("hud-go")),
    }
}
