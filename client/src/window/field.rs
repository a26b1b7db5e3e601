//! A line of text that is typed or pasted into.

use macroquad::input::KeyCode;
use stompede_shared::protocol::Hello;

use super::gestures::Gesture;
use super::pads::Button;
use super::speller::Speller;
use super::system;
use super::view::panel::Value;

pub(super) struct Field<'a> {
    pub(super) text: &'a mut String,
    /// Shown while it is empty.
    pub(super) hint: &'a str,
    /// In characters.
    pub(super) longest: usize,
    /// Its characters are drawn as stars.
    pub(super) is_secret: bool,
}

/// The state of editing the field that has the focus.
#[derive(Default)]
pub(super) struct Editor {
    /// The number of characters after the caret.
    pub(super) behind_caret: usize,
    /// The on-screen keyboard, while a pad types with it.
    pub(super) speller: Option<Speller>,
}

impl Editor {
    /// Lets the on-screen keyboard handle a gesture first, and returns what is left for the screen.
    pub(super) fn spell(&mut self, gesture: Gesture, is_on_text: bool) -> Option<Gesture> {
        let Some(speller) = &mut self.speller else {
            self.speller =
                (is_on_text && gesture == Gesture::Pad(Button::South)).then(Speller::default);
            return self.speller.is_none().then_some(gesture);
        };
        let gesture = speller.handle(gesture)?;
        if gesture == Gesture::Press(KeyCode::Escape) {
            self.speller = None;
        }
        self.speller.and(Some(gesture))
    }
}

/// The first line on the clipboard that has anything in it.
pub(super) fn pasted() -> String {
    let clipboard = system::clipboard().unwrap_or_default();
    clipboard.trim().lines().next().unwrap_or_default().into()
}

impl<'a> Field<'a> {
    pub(super) fn new(text: &'a mut String, hint: &'a str, longest: usize) -> Field<'a> {
        Field { text, hint, longest, is_secret: false }
    }

    pub(super) fn password(text: &'a mut String, hint: &'a str) -> Field<'a> {
        Field { is_secret: true, ..Field::new(text, hint, Hello::MAX_PASSWORD_LEN) }
    }

    /// `behind` is the number of characters after the caret.
    pub(super) fn edit(&mut self, gesture: Gesture, behind: &mut usize) {
        let (mut before, mut after) = self.split(*behind);
        match gesture {
            Gesture::Type(character) => before.push(character),
            Gesture::Paste => {
                before.extend(pasted().chars().filter(|character| !character.is_control()))
            }
            Gesture::Clear => (before, after) = Default::default(),
            Gesture::Press(key) | Gesture::Repeat(key) => match key {
                KeyCode::Backspace => drop(before.pop()),
                KeyCode::Delete => drop(after.drain(..after.len().min(1))),
                KeyCode::Left => drop(after.splice(..0, before.pop())),
                KeyCode::Right => before.extend(after.drain(..after.len().min(1))),
                KeyCode::Home => drop(after.splice(..0, before.drain(..))),
                KeyCode::End => before.append(&mut after),
                _ => {}
            },
            _ => {}
        }
        before.truncate(self.longest.saturating_sub(after.len()));
        *behind = after.len();
        *self.text = before.into_iter().chain(after).collect();
    }

    pub(super) fn value(&self, behind: usize) -> Value {
        let (before, after) = self.split(behind);
        let shown = |part: Vec<char>| match self.is_secret {
            true => "*".repeat(part.len()),
            false => String::from_iter(part),
        };
        Value::Field { before: shown(before), after: shown(after), hint: self.hint.into() }
    }

    fn split(&self, behind: usize) -> (Vec<char>, Vec<char>) {
        let mut before: Vec<char> = self.text.chars().collect();
        let after = before.split_off(before.len().saturating_sub(behind));
        (before, after)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_caret_goes_by_characters_and_a_full_field_takes_no_more() {
        use {Gesture::*, KeyCode::*};
        let (mut text, mut behind) = (String::from("Яна林"), 0);
        let mut field = Field::new(&mut text, "", 5);
        for gesture in [
            Press(Left),
            Press(Backspace),
            Type('é'),
            Press(Home),
            Press(Delete),
            Type('a'),
            Type('b'),
            Type('c'),
        ] {
            field.edit(gesture, &mut behind);
        }
        assert_eq!(text, "abнé林");
    }

    #[test]
    fn a_password_is_drawn_as_one_star_for_each_character() {
        let mut text = String::from("sésame");
        let shown = Field::password(&mut text, "").value(2);
        assert!(
            matches!(shown, Value::Field { before, after, .. } if before == "****" && after == "**")
        );
    }
}
