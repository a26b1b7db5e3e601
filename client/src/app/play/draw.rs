//! Draws a live game or its editor, with the chat and the touch controls on top.

use stompede_shared::protocol::Chair;

use super::Play;
use crate::app::overlay::Overlay;
use crate::input::TouchControls;
use crate::messages::Messages;
use crate::render::gfx::Canvas;
use crate::render::hud::touch_overlay;
use crate::render::platformer::title_backdrop;
use crate::settings::Preferences;
use crate::ui::widgets::draw_chat_feed;

impl Play {
    pub(in crate::app) fn draw(
        &self,
        canvas: &mut Canvas,
        touch: &TouchControls,
        preferences: &Preferences,
        messages: &Messages,
    ) {
        if self.connecting.is_some() || self.client.status().has_ended() {
            return title_backdrop::draw(canvas);
        }
        let session = self.client.session();
        let prompts =
            Chair::ALL.map(|it| self.couch.prompts(it, touch.is_in_use, preferences, messages));
        let draw_chat = |canvas: &mut Canvas| {
            if let Some(world) =
                session.world().filter(|_| !matches!(self.overlay, Overlay::Chat(_)))
            {
                draw_chat_feed(canvas, messages, world, &self.chat.lines(session, false));
            }
        };
        if let Some(editor) = self.editor.as_ref().filter(|_| session.is_editing()) {
            editor.draw(canvas, session, (&prompts, touch), self.overlay.is_open(), messages);
            return draw_chat(canvas);
        }
        let Some(mut scene) = session.scene() else { return };
        if preferences.hide_ghost {
            scene.ghost = None;
        }
        scene.trial = self.attempts.scene();
        self.view.draw(canvas, &scene, Some(session), &prompts, messages);
        if touch.is_in_use && !self.overlay.is_open() {
            touch_overlay::draw(canvas, touch, &self.view.local_player_positions(&scene), messages);
        }
        draw_chat(canvas);
        if let Some(debug) = &self.debug {
            self.view.draw_on_first_pane(canvas, |camera| {
                debug.draw(camera, &scene, session.stats(), messages)
            });
        }
    }
}
