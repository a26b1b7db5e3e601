//! Draws the editor, from back to front.

mod entities;
mod hints;
mod marks;
mod people;
mod pieces;
mod surface;
mod tiles;
mod toolbar;

use macroquad::color::WHITE;
use stompede_shared::protocol::Chair;

use super::Editor;
use super::camera::Camera;
use super::test_mode::stop_button;
use super::test_run::TestRun;
use crate::input::{Prompts, TouchControls};
use crate::messages::Messages;
use crate::render::gfx::Canvas;
use crate::render::hud::{self, touch_overlay};
use crate::session::{LinkHealth, Session};
use surface::Surface;
use tiles::Pass;

impl Editor {
    /// `prompts` are by chair. `is_covered` is whether a menu is open over it.
    pub(crate) fn draw(
        &self,
        canvas: &mut Canvas,
        session: &Session,
        (prompts, touch): (&[Prompts], &TouchControls),
        is_covered: bool,
        messages: &Messages,
    ) -> Option<()> {
        if let Some(test) = &self.test {
            self.draw_test(canvas, test, session, prompts, messages);
            if touch.is_in_use && !is_covered {
                let players = self.view.local_player_positions(&test.scene());
                touch_overlay::draw(canvas, touch, &players, messages);
            }
            return None;
        }
        let (picture, editor) = (self.picture.as_ref()?, session.editor()?);
        canvas.load_tiles(&picture.tiles.image);
        let surface =
            Surface::new(canvas, self.camera, picture.document.kind(), picture.tiles.look);
        let prompts = &prompts[self.active.index()];
        tiles::draw_backdrop(&surface, picture);
        tiles::draw(&surface, picture, Pass::Background);
        entities::draw(&surface, &picture.document, prompts);
        tiles::draw(&surface, picture, Pass::Foreground);
        tiles::draw_bounds(&surface, picture, self.builder().toolbox.tool);
        entities::draw_links(&surface, &picture.document);
        pieces::draw_changes(&surface, &self.hover, &picture.document, prompts);
        marks::draw_trail(&surface, &self.trail);
        marks::draw_check(&surface, editor, self.shows_route.then_some(self.route_seconds));
        people::draw_others(&surface, &self.cursors, session);
        let has_input = !is_covered && self.panel.is_none();
        for (chair, builder) in Chair::ALL.into_iter().zip(&self.builders).filter(|_| has_input) {
            let Some(seat) = session.couch().seat(chair).and_then(|it| session.world()?.seat(it))
            else {
                continue;
            };
            let is_pointing = chair == self.active
                && self.pointer.position.is_some_and(|it| self.toolbar.is_on_level(it));
            let is_shared = session.couch().seats().count() > 1;
            people::draw_builder(
                &surface,
                builder,
                seat,
                &picture.document,
                is_pointing,
                is_shared,
            );
        }
        self.draw_toolbar(&surface, session, has_input.then_some(prompts), messages);
        // Nothing here has to be on time, so only a link that has stopped matters.
        if session.link_health() == LinkHealth::Stalled {
            hud::draw_link_warning(canvas, session, messages);
        }
        Some(())
    }

    fn draw_test(
        &self,
        canvas: &mut Canvas,
        test: &TestRun,
        session: &Session,
        prompts: &[Prompts],
        messages: &Messages,
    ) {
        let scene = test.scene();
        self.view.draw(canvas, &scene, None, prompts, messages);
        self.view.draw_on_first_pane(canvas, |pane| {
            let camera =
                Camera::of_pane(pane.origin, pane.canvas.viewport.scale(16.0), test.origin);
            let surface = Surface::new(
                pane.canvas,
                camera,
                scene.level.kind(),
                crate::assets::look_of(scene.level),
            );
            people::draw_others(&surface, &self.cursors, session);
        });
        let button = stop_button(canvas.window);
        canvas.text_box(button);
        surface::icon(canvas, "tool-stop", button, canvas.window.zoom, WHITE);
    }
}
