//! The on-screen keyboard, with which a gamepad types text.

use macroquad::color::WHITE;
use macroquad::input::KeyCode;

use crate::geometry::Area;
use crate::input::{Button, UiEvent};
use crate::messages::Messages;
use crate::render::gfx::{Canvas, GOLD, INK, MUTED, TextStyle};

/// The characters of an address come first, since addresses are typed most often.
const ROWS: [&str; 6] = [
    "1234567890.:/-_ ",
    "abcdefghijklmnop",
    "qrstuvwxyz[]()!?",
    "ABCDEFGHIJKLMNOP",
    "QRSTUVWXYZ@#$%&*",
    "+=,;'\"<>{}|\\^~` ",
];

#[derive(Clone, Copy, Default)]
pub(crate) struct OnScreenKeyboard {
    row: usize,
    column: usize,
}

impl OnScreenKeyboard {
    /// Turns a pad's event into the editing event that it stands for. Escape means to close the
    /// keyboard.
    pub(crate) fn handle(&mut self, event: UiEvent) -> Option<UiEvent> {
        let (UiEvent::Pad(button) | UiEvent::PadRepeat(button)) = event else {
            return Some(event);
        };
        let (rows, columns) = (ROWS.len(), ROWS[0].len());
        match button {
            Button::Left => self.column = (self.column + columns - 1) % columns,
            Button::Right => self.column = (self.column + 1) % columns,
            Button::Up => self.row = (self.row + rows - 1) % rows,
            Button::Down => self.row = (self.row + 1) % rows,
            Button::South => return ROWS[self.row].chars().nth(self.column).map(UiEvent::Type),
            Button::Other => return Some(UiEvent::Press(KeyCode::Backspace)),
            Button::East | Button::Start | Button::Select => {
                return Some(UiEvent::Press(KeyCode::Escape));
            }
            Button::RightStick => {}
        }
        None
    }

    /// Draws it below the field's area if there is room, and above it otherwise.
    pub(super) fn draw(&self, canvas: &Canvas, messages: &Messages, field: Area, zoom: i32) {
        let ([_, field_top, _, field_height], view) = (field, canvas.viewport);
        let (columns, style) = (ROWS[0].len() as i32, TextStyle { zoom, colour: WHITE });
        let (side, pitch) = (13 * zoom, (13 * zoom).min((view.width - 4 * zoom) / columns));
        let width = columns * pitch;
        let help = canvas.wrap(&messages.get("menu-keyboard-help"), width, style);
        let height = (ROWS.len() + help.len()) as i32 * side;
        let fits_below = field_top + field_height + height + 4 * zoom <= view.height;
        let top = if fits_below {
            field_top + field_height + 2 * zoom
        } else {
            (field_top - height - 2 * zoom).max(2 * zoom)
        };
        let left = (view.width - width) / 2;
        let background = [left - 2 * zoom, top - 2 * zoom, width + 4 * zoom, height + 4 * zoom];
        canvas.fill(background, INK);
        canvas.keep_clear(background);
        canvas.outline(background, zoom, MUTED);
        for (row, characters) in ROWS.iter().enumerate() {
            for (column, character) in characters.chars().enumerate() {
                let (x, y) = (left + column as i32 * pitch, top + row as i32 * side);
                if (row, column) == (self.row, self.column) {
                    canvas.outline([x, y, pitch, side], zoom, GOLD);
                }
                canvas.centred_text(&character.to_string(), x + pitch / 2, y + zoom, style);
            }
        }
        for (row, line) in (ROWS.len() as i32..).zip(&help) {
            let style = TextStyle { colour: MUTED, ..style };
            canvas.centred_text(line, left + width / 2, top + row * side + zoom, style);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_pad_reaches_every_printable_ascii_character() {
        let (mut keyboard, mut typed) = (OnScreenKeyboard::default(), BTreeSet::new());
        for step in 1..=ROWS.concat().len() {
            if let Some(UiEvent::Type(character)) = keyboard.handle(UiEvent::Pad(Button::South)) {
                typed.insert(character);
            }
            keyboard.handle(UiEvent::PadRepeat(Button::Left));
            if step % ROWS[0].len() == 0 {
                keyboard.handle(UiEvent::Pad(Button::Up));
            }
        }
        assert_eq!(typed, (' '..='~').collect());
    }
}
