//! A grid of characters, with which a pad types into a text.

use macroquad::input::KeyCode;

use super::gestures::Gesture;
use super::pads::Button;

/// Addresses come first, since they are what has to be typed most.
pub(super) const ROWS: [&str; 6] = [
    "1234567890.:/-_ ",
    "abcdefghijklmnop",
    "qrstuvwxyz[]()!?",
    "ABCDEFGHIJKLMNOP",
    "QRSTUVWXYZ@#$%&*",
    "+=,;'\"<>{}|\\^~` ",
];
pub(super) const HELP: &str = "A: type   X: delete   B: done";

#[derive(Clone, Copy, Default)]
pub(super) struct Speller {
    pub(super) row: usize,
    pub(super) column: usize,
}

impl Speller {
    /// Gives what a pad's gesture does to the text. One that ends the spelling is Escape.
    pub(super) fn handle(&mut self, gesture: Gesture) -> Option<Gesture> {
        let (Gesture::Pad(button) | Gesture::PadRepeat(button)) = gesture else {
            return Some(gesture);
        };
        let (rows, columns) = (ROWS.len(), ROWS[0].len());
        match button {
            Button::Left => self.column = (self.column + columns - 1) % columns,
            Button::Right => self.column = (self.column + 1) % columns,
            Button::Up => self.row = (self.row + rows - 1) % rows,
            Button::Down => self.row = (self.row + 1) % rows,
            Button::South => return ROWS[self.row].chars().nth(self.column).map(Gesture::Type),
            Button::Other => return Some(Gesture::Press(KeyCode::Backspace)),
            Button::East | Button::Start | Button::Select => {
                return Some(Gesture::Press(KeyCode::Escape));
            }
            Button::RightStick => {}
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_pad_reaches_every_printable_ascii_character() {
        let (mut speller, mut typed) = (Speller::default(), BTreeSet::new());
        for step in 1..=ROWS.concat().len() {
            if let Some(Gesture::Type(character)) = speller.handle(Gesture::Pad(Button::South)) {
                typed.insert(character);
            }
            speller.handle(Gesture::PadRepeat(Button::Left));
            if step % ROWS[0].len() == 0 {
                speller.handle(Gesture::Pad(Button::Up));
            }
        }
        assert_eq!(typed, (' '..='~').collect());
    }
}
