//! Starts, runs and stops the editor's test of its level.

use macroquad::input::KeyCode;
use stompede_shared::{Cell, Event};

use super::test_run::TestRun;
use super::{Editor, EditorInput, panels};
use crate::geometry::Area;
use crate::input::{Button, UiEvent};
use crate::messages::tr;
use crate::render::camera::Viewport;
use crate::render::hud;
use crate::session::Session;
use crate::ui::Ui;
use crate::view::{ScoreboardRequest, ViewInput};

/// It takes the place of the pause button, and is larger.
pub(super) fn stop_button(window: Viewport) -> Area {
    let (side, [left, _, width, _]) = (18 * window.zoom, hud::pause_button(window));
    [left + width + 2 * window.zoom - side, window.zoom, side, side]
}

impl Editor {
    /// With no `entrance` it begins at the level's start.
    pub(super) fn start_test(&mut self, entrance: Option<Cell>, ui: &mut Ui, session: &Session) {
        let (Some(editor), Some(world)) = (session.editor(), session.world()) else { return };
        let Some(leader) = session.couch().seat(self.active) else { return };
        match TestRun::new(editor, session.couch(), world.seats(), leader, entrance) {
            Ok(test) => {
                (self.test, ui.output.has_changed_screen) = (Some(test), true);
                self.view.reset_animations();
                if self.trail.is_empty() {
                    let device = match (self.builder().uses_pad, ui.is_touch()) {
                        (true, _) => "pad",
                        (_, true) => "touch",
                        _ => "keyboard",
                    };
                    ui.toasts.announce(tr!(ui.messages, "editor-hint-testing", device = device));
                }
            }
            Err(cause) => ui.toasts.announce(ui.messages.problem(&cause)),
        }
    }

    pub(super) fn update_test(&mut self, ui: &mut Ui, input: &EditorInput) {
        let (Some(test), Some(editor)) = (&mut self.test, input.session.editor()) else { return };
        let button = stop_button(ui.display.window);
        let stops = |event: &UiEvent| match *event {
            UiEvent::Press(KeyCode::Tab | KeyCode::Escape) | UiEvent::Pad(Button::Select) => true,
            // The whole corner counts, as it does for the pause button.
            UiEvent::Click(point) => point.0 >= button[0] - button[2] && point.1 < 2 * button[3],
            _ => false,
        };
        if test.is_over() || (!input.is_covered && ui.events.iter().any(stops)) {
            ui.toasts.clear_announcement();
            self.trail = self.test.take().map_or(Vec::new(), |test| test.trail);
            if let Some(step) = self.trail.last() {
                let [x, y] = step.feet.map(|pixels| (pixels / 16.0).floor() as i32);
                self.camera.reveal(Cell { x, y: y - 1 }, self.toolbar.view);
            }
            if !input.is_covered {
                ui.consume_events();
                ui.output.has_changed_screen = true;
            }
            return;
        }
        test.apply_edits(editor);
        let elapsed = if input.is_covered { Default::default() } else { ui.input.ui_elapsed() };
        let events = test.advance(input.presses, elapsed);
        self.show_test(ui, input, &events);
    }

    pub(super) fn show_test(&mut self, ui: &mut Ui, input: &EditorInput, events: &[Event]) {
        let Some(scene) = &self.test.as_ref().map(TestRun::scene) else { return };
        ui.output.bottom_inset = ui.input.touch.bottom_inset;
        let view_input = ViewInput {
            events,
            presses: input.presses,
            scoreboard: ScoreboardRequest::Hidden,
            elapsed: ui.input.elapsed,
            viewport: ui.display.window.without_bottom(ui.output.bottom_inset),
            reduced_motion: input.preferences.reduced_motion,
            messages: ui.messages,
        };
        self.view.update(scene, &view_input, input.art);
        ui.output.tune = Some(panels::tune_of(scene.level));
        ui.output.sounds.extend(self.view.sounds(scene, events));
        ui.output
            .rumbles
            .extend(input.couch.rumbles(self.view.rumbles(scene, events), input.preferences));
    }
}
