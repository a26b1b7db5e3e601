//! A line of text that is typed in place, by a keyboard or by the one on the screen.

use macroquad::input::KeyCode;
use stompede_shared::editing::{Object, ObjectId};

use super::PanelOutcome;
use crate::geometry::Area;
use crate::input::{Button, UiEvent};
use crate::ui::Ui;
use crate::ui::widgets::{OnScreenKeyboard, TextField, Widget};

/// The longest text that a level can hold, in characters.
const MAX_LENGTH: usize = 128;

#[derive(Clone)]
pub(in crate::editor) enum Subject {
    Title,
    Chat,
    /// A new sign has no id yet.
    Sign(Option<ObjectId>, Object),
}

pub(in crate::editor) struct Prompt {
    pub(in crate::editor) subject: Subject,
    pub(in crate::editor) text: String,
    after_caret: usize,
    keyboard: OnScreenKeyboard,
}

impl Prompt {
    pub(in crate::editor) fn new(subject: Subject, text: &str, ui: &Ui) -> Prompt {
        let is_for_pad = ui.input.events.iter().any(|it| matches!(it, UiEvent::Pad(_)))
            || ui.input.raw_events.is_empty();
        let keyboard =
            if is_for_pad { OnScreenKeyboard::default() } else { OnScreenKeyboard::for_pointer() };
        Prompt { subject, text: text.into(), after_caret: 0, keyboard }
    }

    /// Escape drops the text. Enter, a click elsewhere and a pad's B keep it.
    pub(super) fn update(&mut self, ui: &mut Ui, area: Area) -> Option<PanelOutcome> {
        let label = ui.messages.get(match self.subject {
            Subject::Title => "editor-title",
            Subject::Chat => "chat-label",
            Subject::Sign(..) => "editor-sign-text",
        });
        let (window, zoom) = (ui.display.window, ui.display.window.small_zoom());
        // A phone's browser has a better keyboard of its own.
        let has_keyboard = !(cfg!(target_family = "wasm") && ui.is_touch());
        let mut field = TextField::new(&mut self.text, label.clone(), MAX_LENGTH);
        field.apply_native_edits(&label, &ui.input.text_edits);
        for &event in ui.events {
            let event = match event {
                UiEvent::Press(KeyCode::Escape) => return Some(PanelOutcome::Close),
                UiEvent::Pad(Button::East | Button::Start) => Some(UiEvent::Press(KeyCode::Enter)),
                UiEvent::Click(point) if point.is_in(area) => None,
                UiEvent::Click(_) if !has_keyboard => Some(UiEvent::Press(KeyCode::Enter)),
                UiEvent::Click(_) | UiEvent::Hover(_) => {
                    self.keyboard.point(event, ui.messages, window, area, zoom)
                }
                _ => self.keyboard.handle(event, ui.messages),
            };
            match event {
                Some(UiEvent::Press(KeyCode::Enter | KeyCode::KpEnter)) => {
                    return Some(PanelOutcome::Typed(self.subject.clone(), self.text.clone()));
                }
                Some(event) => field.edit(event, &mut self.after_caret, ui.input.clipboard_line()),
                None => {}
            }
        }
        field.show_native(ui, &label, area, true);
        ui.output.widgets.push(Widget::Field { value: field.value(self.after_caret), area, zoom });
        let keyboard = Widget::Keyboard { keyboard: self.keyboard, field: area, zoom };
        ui.output.widgets.extend(has_keyboard.then_some(keyboard));
        None
    }
}
