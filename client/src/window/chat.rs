//! The chat in a window: its history, and the box in which it is read and written.

use std::collections::VecDeque;
use std::time::Duration;

use macroquad::input::KeyCode;
use stompede_shared::protocol::Chat;

use super::desk::Ui;
use super::field::{Editor, Field};
use super::gestures::Gesture;
use super::pads::Button;
use super::view::chat::{BoxLayout, Line};
use super::view::keyboard_grid;
use crate::Session;

const MAX_HISTORY: usize = 200;
const SHOWING_TIME: Duration = Duration::from_secs(10);
/// A line that has not come back for this long is shown as on its way.
const SENDING_DELAY: Duration = Duration::from_millis(300);
const FIELD_LABEL: &str = "Chat";

#[derive(Default)]
pub(super) struct ChatLog {
    /// With their ages, the latest last.
    lines: VecDeque<(Chat, Duration)>,
    /// How long there have been lines that the server has not confirmed.
    pending_time: Duration,
    /// The number of the latest lines that are scrolled out of the box.
    scroll: usize,
}

impl ChatLog {
    /// Muting someone also takes away what they have said so far.
    pub(super) fn update(&mut self, session: &mut Session, mutes_all: bool, elapsed: Duration) {
        self.lines.iter_mut().for_each(|(_, age)| *age += elapsed);
        let before = self.lines.len();
        self.lines
            .extend(std::iter::from_fn(|| session.poll_chat()).map(|line| (line, Duration::ZERO)));
        self.lines.retain(|(line, _)| {
            line.from.as_ref().is_none_or(|(who, _)| !mutes_all && !session.has_muted(*who))
        });
        // New lines do not move what is being read.
        if self.scroll > 0 {
            self.scroll += self.lines.len().saturating_sub(before);
        }
        self.lines.drain(..self.lines.len().saturating_sub(MAX_HISTORY));
        let is_pending = session.pending_chat().next().is_some();
        self.pending_time = if is_pending { self.pending_time + elapsed } else { Duration::ZERO };
    }

    /// The latest last.
    pub(super) fn lines<'a>(&'a self, session: &'a Session, also_the_old: bool) -> Vec<Line<'a>> {
        let received = self.lines.iter().filter(|(_, age)| also_the_old || *age < SHOWING_TIME);
        let pending = session.pending_chat().filter(|_| self.pending_time >= SENDING_DELAY);
        received.map(|(line, _)| Line::Received(line)).chain(pending.map(Line::Pending)).collect()
    }
}

/// The open chat: the history, which scrolls, over a text field.
pub(super) struct ChatBox {
    text: String,
    editor: Editor,
    is_on_a_pad: bool,
}

impl ChatBox {
    /// Call it in the frame of the gesture that opens it.
    pub(super) fn new(ui: &Ui) -> ChatBox {
        let is_on_a_pad = ui.gestures.iter().any(|it| matches!(it, Gesture::Pad(_)));
        ChatBox { text: String::new(), editor: Editor::default(), is_on_a_pad }
    }

    /// Works and draws one frame. Returns false once the line is sent or given up.
    pub(super) fn show(&mut self, ui: &mut Ui, log: &mut ChatLog, session: &mut Session) -> bool {
        let layout = BoxLayout::new(&ui.canvas, &log.lines(session, true));
        let hint = match (ui.touch.is_in_use, self.is_on_a_pad) {
            (true, _) => "Tap to write",
            (_, true) => "A: write   Start: send",
            _ => "Enter sends it",
        };
        let mut field = Field::new(&mut self.text, hint, Chat::MAX_LEN);
        ui.text_input.read(FIELD_LABEL, &mut field);
        let mut sends = None;
        for gesture in ui.gestures.iter() {
            // Start sends, also from the on-screen keyboard.
            let gesture = match gesture {
                Gesture::Pad(Button::Start) => Some(gesture),
                _ => self.editor.spell(gesture, true),
            };
            match gesture.map(Gesture::keyed) {
                Some(Gesture::Press(KeyCode::Escape)) => sends = Some(false),
                Some(Gesture::Press(KeyCode::Enter | KeyCode::KpEnter)) => sends = Some(true),
                Some(Gesture::Click(spot)) if spot.is_in(layout.close) => sends = Some(false),
                Some(Gesture::Click(spot)) if spot.is_in(layout.send) => sends = Some(true),
                Some(gesture) => {
                    log.scroll = log.scroll.saturating_add_signed(-gesture.scroll());
                    field.edit(gesture, &mut self.editor.behind_caret);
                }
                None => {}
            }
            if let Some(sends) = sends {
                if sends {
                    session.say(field.text);
                }
                log.scroll = 0;
                return false;
            }
        }
        let (lines, value) = (log.lines(session, true), field.value(self.editor.behind_caret));
        log.scroll = layout.draw(&ui.canvas, session.world(), &lines, log.scroll, &value);
        ui.text_input.show(FIELD_LABEL, &field, layout.field, true);
        if let Some(speller) = self.editor.speller {
            keyboard_grid::draw(&ui.canvas, speller, layout.field, layout.zoom);
        }
        true
    }
}
