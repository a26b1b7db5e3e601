//! The on-screen keyboard, with which a gamepad, a mouse or a finger types text.

use macroquad::color::WHITE;
use macroquad::input::KeyCode;

use super::keyboard_pages::{COLUMNS, Key, pages};
use crate::geometry::Area;
use crate::input::{Button, UiEvent};
use crate::messages::Messages;
use crate::render::camera::Viewport;
use crate::render::gfx::{Canvas, Flip, GOLD, INK, MUTED, TextStyle};

/// Where the wide keys begin that follow the space bar, in the row that only a pointer has.
const BACKSPACE_COLUMN: usize = 10;
const DONE_COLUMN: usize = 13;

#[derive(Clone, Copy, Default)]
pub(crate) struct OnScreenKeyboard {
    page: usize,
    row: usize,
    column: usize,
    /// It has wide keys in place of the help about a pad's buttons.
    is_for_pointer: bool,
}

impl OnScreenKeyboard {
    pub(crate) fn for_pointer() -> OnScreenKeyboard {
        OnScreenKeyboard { is_for_pointer: true, ..OnScreenKeyboard::default() }
    }

    /// Turns a pad's event into the editing event that it stands for. Escape means to close the
    /// keyboard.
    pub(crate) fn handle(&mut self, event: UiEvent, messages: &Messages) -> Option<UiEvent> {
        let (UiEvent::Pad(button) | UiEvent::PadRepeat(button)) = event else {
            return Some(event);
        };
        let rows = self.keys(messages).len() / COLUMNS;
        match button {
            Button::Left => self.column = (self.column + COLUMNS - 1) % COLUMNS,
            Button::Right => self.column = (self.column + 1) % COLUMNS,
            Button::Up => self.row = (self.row + rows - 1) % rows,
            Button::Down => self.row = (self.row + 1) % rows,
            Button::South => return self.press(messages),
            _ if button.is_like_x() => return Some(UiEvent::Press(KeyCode::Backspace)),
            Button::East | Button::Start | Button::Select => {
                return Some(UiEvent::Press(KeyCode::Escape));
            }
            _ => {}
        }
        None
    }

    /// Turns a click into the editing event that it stands for, and follows the mouse. A click
    /// elsewhere is Enter.
    pub(crate) fn point(
        &mut self,
        event: UiEvent,
        messages: &Messages,
        window: Viewport,
        field: Area,
        zoom: i32,
    ) -> Option<UiEvent> {
        let (UiEvent::Click(point) | UiEvent::Hover(point)) = event else { return Some(event) };
        let rows = self.keys(messages).len() / COLUMNS;
        let layout = Layout::new(window, field, zoom, rows + 1);
        let mut keys = (0..=rows).flat_map(|row| (0..COLUMNS).map(move |column| (row, column)));
        let key = keys.find(|&(row, column)| point.is_in(layout.key(row, column, 1)));
        (self.row, self.column) = key.filter(|it| it.0 < rows).unwrap_or((self.row, self.column));
        if event != UiEvent::Click(point) {
            return None;
        }
        self.is_for_pointer = true;
        match key {
            Some((row, _)) if row < rows => self.press(messages),
            Some((_, ..BACKSPACE_COLUMN)) => Some(UiEvent::Type(' ')),
            Some((_, ..DONE_COLUMN)) => Some(UiEvent::Press(KeyCode::Backspace)),
            _ => Some(UiEvent::Press(KeyCode::Enter)),
        }
    }

    /// The keys of the current page, row by row.
    fn keys(&self, messages: &Messages) -> Vec<Key> {
        let mut pages = pages(&messages.get("menu-keyboard-letters"));
        pages.swap_remove(self.page % pages.len())
    }

    fn press(&mut self, messages: &Messages) -> Option<UiEvent> {
        match *self.keys(messages).get(self.row * COLUMNS + self.column)? {
            Key::Type(character) => return Some(UiEvent::Type(character)),
            Key::NextPage(_) => self.page += 1,
        }
        None
    }

    pub(super) fn draw(&self, canvas: &Canvas, messages: &Messages, field: Area, zoom: i32) {
        let (view, style) = (canvas.viewport, TextStyle { zoom, colour: WHITE });
        let width = Layout::new(view, field, zoom, 0).key(0, 0, COLUMNS)[2];
        let help = match self.is_for_pointer {
            true => vec![String::new()],
            false => canvas.wrap(&messages.get("menu-keyboard-help"), width, style),
        };
        let keys = self.keys(messages);
        let rows = keys.len() / COLUMNS;
        let layout = Layout::new(view, field, zoom, rows + help.len());
        let Layout { left, top, key_height, key_width } = layout;
        let height = (rows + help.len()) as i32 * key_height;
        let background = [left - 2 * zoom, top - 2 * zoom, width + 4 * zoom, height + 4 * zoom];
        canvas.fill(background, INK);
        canvas.keep_clear(background);
        canvas.outline(background, zoom, MUTED);
        for (index, key) in keys.into_iter().enumerate() {
            let (row, column) = (index / COLUMNS, index % COLUMNS);
            let area @ [x, y, ..] = layout.key(row, column, 1);
            let (label, colour) = match key {
                Key::Type(character) => (character, WHITE),
                Key::NextPage(letter) => {
                    canvas.fill(area, WHITE.with_alpha(0.25));
                    (letter, GOLD)
                }
            };
            if (row, column) == (self.row, self.column) {
                canvas.outline(area, zoom, GOLD);
            }
            let style = TextStyle { colour, ..style };
            canvas.centred_text(&label.to_string(), x + key_width / 2, y + 2 * zoom, style);
        }
        for (row, line) in (rows as i32..).zip(&help) {
            let style = TextStyle { colour: MUTED, ..style };
            canvas.centred_text(line, left + width / 2, top + row * key_height + zoom, style);
        }
        let wide_keys = [
            (0, BACKSPACE_COLUMN, ""),
            (BACKSPACE_COLUMN, DONE_COLUMN, "tool-backspace"),
            (DONE_COLUMN, COLUMNS, "tool-done"),
        ];
        for (first, end, icon) in wide_keys.into_iter().filter(|_| self.is_for_pointer) {
            let [x, y, width, height] = layout.key(rows, first, end - first);
            canvas.fill([x + zoom, y, width - 2 * zoom, height], WHITE.with_alpha(0.14));
            match canvas.atlas.frame("things", icon, 0.0) {
                Some(icon) => canvas.stretch(
                    icon,
                    [x + width / 2 - 7 * zoom, y, 14 * zoom, 14 * zoom],
                    Flip::NONE,
                    WHITE,
                ),
                None => canvas.centred_text(
                    &messages.get("editor-space"),
                    x + width / 2,
                    y + zoom,
                    style,
                ),
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Layout {
    left: i32,
    top: i32,
    key_height: i32,
    key_width: i32,
}

impl Layout {
    /// It is below the field's area if there is room, and above it otherwise.
    fn new(
        view: Viewport,
        [_, field_top, _, field_height]: Area,
        zoom: i32,
        rows: usize,
    ) -> Layout {
        let (key_height, key_width) =
            (13 * zoom, (13 * zoom).min((view.width - 4 * zoom) / COLUMNS as i32));
        let height = rows as i32 * key_height;
        let top = match field_top + field_height + height + 4 * zoom <= view.height {
            true => field_top + field_height + 2 * zoom,
            false => (field_top - height - 2 * zoom).max(2 * zoom),
        };
        Layout { left: (view.width - COLUMNS as i32 * key_width) / 2, top, key_height, key_width }
    }

    fn key(self, row: usize, column: usize, columns: usize) -> Area {
        let Layout { left, top, key_height, key_width } = self;
        [
            left + column as i32 * key_width,
            top + row as i32 * key_height,
            columns as i32 * key_width,
            key_height,
        ]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_pad_reaches_every_printable_ascii_character() {
        let messages = Messages::english();
        let (mut keyboard, mut typed) = (OnScreenKeyboard::default(), BTreeSet::new());
        for step in 1..=keyboard.keys(&messages).len() {
            if let Some(UiEvent::Type(character)) =
                keyboard.handle(UiEvent::Pad(Button::South), &messages)
            {
                typed.insert(character);
            }
            keyboard.handle(UiEvent::PadRepeat(Button::Left), &messages);
            if step % COLUMNS == 0 {
                keyboard.handle(UiEvent::Pad(Button::Up), &messages);
            }
        }
        assert_eq!(typed, (' '..='~').collect());
    }
}
