//! A single-line text field.

use macroquad::input::KeyCode;
use stompede_shared::printable;
use stompede_shared::protocol::Hello;
use unicode_segmentation::UnicodeSegmentation;

use super::Widget;
use super::on_screen_keyboard::OnScreenKeyboard;
use super::value::Value;
use crate::geometry::Area;
use crate::input::{Button, NativeField, TextEdits, UiEvent};
use crate::messages::Messages;
use crate::ui::Ui;

pub(crate) struct TextField<'a> {
    pub(crate) text: &'a mut String,
    /// Shown while the field is empty.
    hint: String,
    /// In characters.
    max_length: usize,
    /// Its characters are drawn as stars.
    is_secret: bool,
}

/// The editing state of the field that has the focus.
#[derive(Default)]
pub(crate) struct FieldEditor {
    /// The number of characters after the caret.
    pub(crate) after_caret: usize,
    /// The on-screen keyboard, while it is open.
    keyboard: Option<OnScreenKeyboard>,
}

impl FieldEditor {
    /// Passes an event through the on-screen keyboard, which a pad's A opens on a text field. Returns
    /// the event that the screen should handle, if any.
    pub(crate) fn filter(
        &mut self,
        event: UiEvent,
        is_on_text: bool,
        messages: &Messages,
    ) -> Option<UiEvent> {
        match &mut self.keyboard {
            Some(keyboard) => match keyboard.handle(event, messages) {
                Some(UiEvent::Press(KeyCode::Escape)) => self.keyboard = None,
                event => return event,
            },
            None if is_on_text && event == UiEvent::Pad(Button::South) => {
                self.keyboard = Some(OnScreenKeyboard::default());
            }
            None => return Some(event),
        }
        None
    }

    pub(crate) fn keyboard_widget(&self, field: Area, zoom: i32) -> Option<Widget> {
        self.keyboard.map(|keyboard| Widget::Keyboard { keyboard, field, zoom })
    }
}

impl<'a> TextField<'a> {
    pub(crate) fn new(text: &'a mut String, hint: String, max_length: usize) -> TextField<'a> {
        TextField { text, hint, max_length, is_secret: false }
    }

    pub(crate) fn password(text: &'a mut String, hint: String) -> TextField<'a> {
        TextField { is_secret: true, ..TextField::new(text, hint, Hello::MAX_PASSWORD_LEN) }
    }

    pub(crate) fn edit(&mut self, event: UiEvent, after_caret: &mut usize, clipboard: &str) {
        let (before, after) = self.split(*after_caret);
        // The caret moves by grapheme clusters, so an emoji or an accented letter stays whole.
        let (caret, end) = (before.len(), self.text.len());
        let previous = caret - before.graphemes(true).next_back().map_or(0, str::len);
        let next = caret + after.graphemes(true).next().map_or(0, str::len);
        let typed = match event {
            UiEvent::Type(character) => character.into(),
            UiEvent::Paste => clipboard.replace(char::is_control, ""),
            _ => String::new(),
        };
        // What is typed replaces this range, and the caret goes after it.
        let replaced = match event {
            UiEvent::Clear => 0..end,
            UiEvent::Press(key) | UiEvent::Repeat(key) => match key {
                KeyCode::Backspace => previous..caret,
                KeyCode::Delete => caret..next,
                KeyCode::Left => previous..previous,
                KeyCode::Right => next..next,
                KeyCode::Home => 0..0,
                KeyCode::End => end..end,
                _ => caret..caret,
            },
            _ => caret..caret,
        };
        let (before, after) =
            (self.text[..replaced.start].to_owned() + &typed, &self.text[replaced.end..]);
        *after_caret = after.chars().count();
        let mut room = self.max_length.saturating_sub(*after_caret);
        let fitting = before.graphemes(true).map_while(|cluster| {
            room = room.checked_sub(cluster.chars().count())?;
            Some(cluster)
        });
        *self.text = fitting.chain([after]).collect();
    }

    /// Copies in what was typed into a browser's own field. Returns whether that was clicked or tapped.
    pub(crate) fn apply_native_edits(&mut self, label: &str, edits: &TextEdits) -> bool {
        if let Some(text) = edits.edits.get(label) {
            *self.text = printable(text, self.max_length);
        }
        edits.focused.as_deref() == Some(label)
    }

    /// Tells the platform that the field is on screen in this frame.
    pub(crate) fn show_native(&self, ui: &mut Ui, label: &str, area: Area, has_focus: bool) {
        // On a touch screen only a tap focuses it, because the keyboard covers half of the screen.
        let takes_focus = has_focus && !ui.is_touch();
        ui.output.text_fields.push(NativeField {
            label: label.into(),
            text: self.text.clone(),
            hint: self.hint.clone(),
            area,
            max_length: self.max_length,
            is_secret: self.is_secret,
            has_focus,
            takes_focus,
        });
    }

    pub(crate) fn value(&self, after_caret: usize) -> Value {
        let (before, after) = self.split(after_caret);
        let shown = |part: &str| {
            if self.is_secret { "*".repeat(part.chars().count()) } else { part.into() }
        };
        Value::Field { before: shown(before), after: shown(after), hint: self.hint.clone() }
    }

    fn split(&self, after_caret: usize) -> (&str, &str) {
        let first_after = self.text.char_indices().rev().take(after_caret).last();
        self.text.split_at(first_after.map_or(self.text.len(), |it| it.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_caret_goes_by_characters_and_a_full_field_takes_no_more() {
        use {KeyCode::*, UiEvent::*};
        let (mut text, mut after_caret) = (String::from("Яна林"), 0);
        let mut field = TextField::new(&mut text, String::new(), 5);
        for event in [
            Press(Left),
            Press(Backspace),
            Type('é'),
            Press(Home),
            Press(Delete),
            Type('a'),
            Type('b'),
            Type('c'),
        ] {
            field.edit(event, &mut after_caret, "");
        }
        assert_eq!(text, "abнé林");
    }

    #[test]
    fn neither_the_caret_nor_the_limit_splits_an_emoji_or_an_accented_letter() {
        use {KeyCode::*, UiEvent::*};
        let (mut text, mut after_caret) = (String::from("e\u{308}👨‍👩‍👧🇧🇷👍🏽"), 0);
        let mut field = TextField::new(&mut text, String::new(), 11);
        for event in [Press(Left), Press(Left), Press(Backspace), Press(Home), Press(Right), Paste]
        {
            field.edit(event, &mut after_caret, "x1️⃣🇩🇪");
        }
        assert_eq!(field.text, "e\u{308}x1️⃣🇧🇷👍🏽");
        field.edit(Press(Delete), &mut after_caret, "");
        assert_eq!(text, "e\u{308}x1️⃣👍🏽");
    }

    #[test]
    fn a_password_is_drawn_as_one_star_for_each_character() {
        let mut text = String::from("sésame");
        let shown = TextField::password(&mut text, String::new()).value(2);
        assert!(
            matches!(shown, Value::Field { before, after, .. } if before == "****" && after == "**")
        );
    }
}
