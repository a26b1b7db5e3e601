//! The chat history, and the box in which the player reads and writes chat.

use std::collections::VecDeque;
use std::time::Duration;

use macroquad::input::KeyCode;
use stompede_shared::protocol::{Chat, Phrase};

use super::Closed;
use crate::input::{Button, UiEvent};
use crate::messages::Messages;
use crate::notices::WithNotice;
use crate::session::Session;
use crate::ui::Ui;
use crate::ui::widgets::{ChatLayout, ChatLine, FieldEditor, TextField, Widget};

const MAX_HISTORY: usize = 200;
/// How long a line stays in the feed over the game.
const FEED_TIME: Duration = Duration::from_secs(10);
/// Lines are shown as pending once the server has left them unconfirmed for this long.
const PENDING_DELAY: Duration = Duration::from_millis(300);

#[derive(Default)]
pub(crate) struct ChatLog {
    /// Each line with its age, the latest last.
    lines: VecDeque<(Chat, Duration)>,
    /// How long there have been lines that the server has not confirmed.
    pending_time: Duration,
    /// The number of the latest lines that are scrolled out of the box.
    scroll: usize,
}

impl ChatLog {
    /// Takes new lines from the session, and translates notices and phrases. Muting someone also
    /// removes their earlier lines.
    pub(crate) fn update(
        &mut self,
        session: &mut Session,
        mutes_all: bool,
        elapsed: Duration,
        messages: &Messages,
    ) {
        for (_, age) in &mut self.lines {
            *age += elapsed;
        }
        let before = self.lines.len();
        while let Some(WithNotice { value: mut line, notice }) = session.poll_chat_with_notice() {
            let text = match notice.as_ref().and_then(Phrase::of) {
                Some(phrase) => messages.get(&phrase.code()),
                None if line.from.is_none() => messages.notice(notice.as_ref(), &line.text),
                None => line.text,
            };
            // A translation may be longer than the English that the server has fitted to the limit.
            let limit = Chat::MAX_LEN * (1 + usize::from(notice.is_some()));
            // It is printable already, but for the isolates around a name, which must stay.
            line.text = text.chars().take(limit).collect();
            self.lines.push_back((line, Duration::ZERO));
        }
        self.lines.retain(|(line, _)| {
            line.from.as_ref().is_none_or(|(who, _)| !mutes_all && !session.has_muted(*who))
        });
        // Keep the scroll position on the lines that are being read.
        if self.scroll > 0 {
            self.scroll += self.lines.len().saturating_sub(before);
        }
        self.lines.drain(..self.lines.len().saturating_sub(MAX_HISTORY));
        let is_pending = session.pending_chat().next().is_some();
        self.pending_time = if is_pending { self.pending_time + elapsed } else { Duration::ZERO };
    }

    /// Returns the lines to show, the latest last.
    pub(crate) fn lines<'a>(
        &'a self,
        session: &'a Session,
        includes_old: bool,
    ) -> Vec<ChatLine<'a>> {
        let received = self.lines.iter().filter(|(_, age)| includes_old || *age < FEED_TIME);
        let pending = session.pending_chat().filter(|_| self.pending_time >= PENDING_DELAY);
        received
            .map(|(line, _)| ChatLine::Received(line))
            .chain(pending.map(ChatLine::Pending))
            .collect()
    }
}

/// The open chat: a scrolling history above a text field.
pub(crate) struct ChatBox {
    text: String,
    editor: FieldEditor,
    was_opened_by_pad: bool,
}

impl ChatBox {
    /// Call it in the frame of the event that opens it.
    pub(crate) fn new(ui: &Ui) -> ChatBox {
        let was_opened_by_pad = ui.events.iter().any(|it| matches!(it, UiEvent::Pad(_)));
        ChatBox { text: String::new(), editor: FieldEditor::default(), was_opened_by_pad }
    }

    /// It closes when the line is sent or cancelled.
    pub(crate) fn update(
        &mut self,
        ui: &mut Ui,
        log: &mut ChatLog,
        session: &mut Session,
    ) -> Option<Closed> {
        let layout = ChatLayout::new(ui, &log.lines(session, true));
        let hint = match (ui.is_touch(), self.was_opened_by_pad) {
            (true, _) => "chat-touch-hint",
            (_, true) => "chat-pad-hint",
            _ => "chat-keyboard-hint",
        };
        let label = ui.messages.get("chat-label");
        let mut field = TextField::new(&mut self.text, ui.messages.get(hint), Chat::MAX_LEN);
        field.apply_native_edits(&label, &ui.input.text_edits);
        for &event in ui.events {
            // Start sends the line even while the on-screen keyboard is open.
            let event = match event {
                UiEvent::Pad(Button::Start) => Some(event),
                _ => self.editor.filter(event, true, ui.messages),
            };
            match event.map(UiEvent::pad_as_key) {
                Some(UiEvent::Press(KeyCode::Escape)) => {}
                Some(UiEvent::Click(point)) if point.is_in(layout.close) => {}
                Some(UiEvent::Press(KeyCode::Enter | KeyCode::KpEnter)) => session.say(field.text),
                Some(UiEvent::Click(point)) if point.is_in(layout.send) => session.say(field.text),
                Some(event) => {
                    log.scroll = log.scroll.saturating_add_signed(-event.scroll());
                    field.edit(event, &mut self.editor.after_caret, ui.input.clipboard_line());
                    continue;
                }
                None => continue,
            }
            log.scroll = 0;
            return Some(Closed);
        }
        field.show_native(ui, &label, layout.field, true);
        let keyboard = self.editor.keyboard_widget(layout.field, layout.zoom);
        let (lines, typed) = (log.lines(session, true), field.value(self.editor.after_caret));
        let view = layout.fill(ui, session.world(), &lines, log.scroll, typed);
        log.scroll = lines.len() - view.visible.end;
        ui.output.widgets.push(Widget::ChatBox(view));
        ui.output.widgets.extend(keyboard);
        None
    }
}
