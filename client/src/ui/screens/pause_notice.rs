//! The notice that everyone sees while the game is paused, with the owner's button to resume it.

use std::time::Duration;

use macroquad::color::WHITE;
use macroquad::input::KeyCode;
use stompede_shared::protocol::Command;
use stompede_shared::{Tick, World};

use crate::input::{Button, Prompts, UiEvent};
use crate::messages::tr;
use crate::render::gfx::{GOLD, LINE_HEIGHT, TextStyle};
use crate::render::hud::clock;
use crate::session::Session;
use crate::ui::Ui;
use crate::ui::widgets::{Align, Board, Item, Widget};

/// A pause that a closing menu has just lifted lasts until the server answers, and gets no notice.
const DELAY: Duration = Duration::from_millis(300);
// Sizes are in font pixels.
const WIDTH: i32 = 220;
const PADDING: i32 = 8;
const BUTTON_HEIGHT: i32 = 20;

#[derive(Default)]
pub(crate) struct PauseNotice {
    age: Duration,
}

impl PauseNotice {
    /// Returns whether it is shown. It consumes the frame's events if one of them resumes the game.
    pub(crate) fn update(&mut self, ui: &mut Ui, session: &mut Session, prompts: &Prompts) -> bool {
        let is_paused = session.world().is_some_and(World::is_paused);
        self.age = if is_paused { self.age + ui.input.ui_elapsed() } else { Duration::ZERO };
        if self.age < DELAY && !(is_paused && session.room().pause_seconds_left.is_some()) {
            return false;
        }
        let (messages, view, zoom) = (ui.messages, ui.display.window, ui.display.window.zoom);
        let heading = match &session.room().paused_by {
            Some(name) => tr!(messages, "pause-by", name = name),
            None => messages.get("pause-paused"),
        };
        let limit = session.room().pause_seconds_left.map(|seconds| {
            tr!(
                messages,
                "pause-time-left",
                time = clock::format(u32::from(seconds) * Tick::PER_SECOND)
            )
        });
        let (padding, pitch) = (PADDING * zoom, (LINE_HEIGHT + 1) * zoom);
        let width = (WIDTH * zoom).min(view.width - 3 * padding);
        let (left, first_top) = ((view.width - width) / 2, view.height / 4);
        let (mut board, mut top) = (Board::default(), first_top);
        for (text, colour) in [(heading, GOLD)].into_iter().chain(limit.map(|it| (it, WHITE))) {
            for line in ui.display.font.wrap(&text, width, zoom) {
                board.add(
                    Item::Text(line, TextStyle { zoom, colour }, Align::Centre),
                    [left, top, width, pitch],
                );
                top += pitch;
            }
        }
        if session.owns_the_room() {
            let height = (BUTTON_HEIGHT * zoom).max(ui.input.touch.target_size());
            let (area, label) =
                ([left, top + 4 * zoom, width, height], messages.get("pause-resume"));
            let label = match prompts.shortcut(messages, Some("Enter"), Some("Start")) {
                Some(key) => tr!(messages, "menu-with-key", label = label, key = key),
                None => label,
            };
            board.add(Item::Button { label, zoom, is_highlighted: true }, area);
            top = area[1] + height;
            let resumes = |event: &UiEvent| match event {
                UiEvent::Click(point) => point.is_in(area),
                _ => matches!(event, UiEvent::Press(KeyCode::Enter) | UiEvent::Pad(Button::Start)),
            };
            if ui.events.iter().any(resumes) {
                session.command(Command::Pause(false));
                ui.consume_events();
            }
        }
        let background = [
            left - padding,
            first_top - padding,
            width + 2 * padding,
            top - first_top + 2 * padding,
        ];
        board.items.insert(0, (Item::Box, background));
        ui.output.widgets.push(Widget::Board(board));
        true
    }
}
