//! The question that a menu asks before something that cannot be undone.

use std::time::Duration;

use macroquad::color::WHITE;

use super::{Control, Menu, Row, button};
use crate::window::desk::Ui;
use crate::window::gestures::Gesture;
use crate::window::view::panel::Panel;

/// A click that comes sooner is the rest of a double tap, however badly that was aimed.
const MIN_READING_TIME: Duration = Duration::from_millis(700);

pub(super) struct Confirmation {
    /// The label of the row that asks.
    label: String,
    menu: Menu,
    age: Duration,
}

impl Confirmation {
    pub(super) fn new(label: String) -> Confirmation {
        Confirmation { label, menu: Menu::default(), age: Duration::ZERO }
    }

    /// Returns the answer once there is one. It is no if the row has gone meanwhile.
    pub(super) fn show<Choice>(&mut self, ui: &mut Ui, rows: &[Row<Choice>]) -> Option<Answer> {
        let Some(index) = rows.iter().position(|row| row.label == self.label) else {
            return Some(Answer::No);
        };
        let Row {
            control: Control::Button(_, text), question: Some([heading, consequence]), ..
        } = &rows[index]
        else {
            return Some(Answer::No);
        };
        self.age += ui.gestures.elapsed;
        if self.age < MIN_READING_TIME
            && ui.gestures.iter().any(|it| matches!(it, Gesture::Click(_)))
        {
            ui.gestures.use_up();
        }
        let panel = Panel { heading, notes: &[(consequence.clone(), WHITE)], width: 220, below: 0 };
        let yes = button(text.as_ref().unwrap_or(&self.label), Answer::Yes(index));
        self.menu.show(ui, &panel, &mut [button("Cancel", Answer::No), yes], Answer::No)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Answer {
    No,
    /// With the index of the row that asked.
    Yes(usize),
}
