//! The confirmation dialog that a menu shows before an action that cannot be undone.

use std::time::Duration;

use macroquad::color::WHITE;

use super::Menu;
use super::row::{Control, Row, button};
use crate::input::UiEvent;
use crate::ui::Ui;
use crate::ui::widgets::panel::Panel;

/// An earlier click is ignored as the second half of a double tap, wherever it lands.
const MIN_READING_TIME: Duration = Duration::from_millis(700);

pub(super) struct Confirmation {
    /// The label of the row that is being confirmed.
    label: String,
    menu: Menu,
    age: Duration,
}

impl Confirmation {
    pub(super) fn new(label: String) -> Confirmation {
        Confirmation { label, menu: Menu::default(), age: Duration::ZERO }
    }

    /// Returns the answer once there is one. The answer is no if the row has disappeared.
    pub(super) fn update<Choice>(&mut self, ui: &mut Ui, rows: &[Row<Choice>]) -> Option<Answer> {
        let Some(index) = rows.iter().position(|row| row.label == self.label) else {
            return Some(Answer::No);
        };
        let Row {
            control: Control::Button(_, text),
            confirmation: Some([heading, consequence]),
            ..
        } = &rows[index]
        else {
            return Some(Answer::No);
        };
        self.age += ui.input.ui_elapsed();
        if self.age < MIN_READING_TIME && ui.events.iter().any(|it| matches!(it, UiEvent::Click(_)))
        {
            ui.consume_events();
        }
        let panel =
            Panel { width: 200, ..Panel::new(heading.clone()) }.notes([consequence.clone()], WHITE);
        let no = button(ui.messages.get("menu-cancel"), Answer::No);
        let yes = button(text.as_ref().unwrap_or(&self.label).clone(), Answer::Yes(index));
        self.menu.update(ui, panel, &mut [no, yes], Answer::No)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Answer {
    No,
    /// Holds the index of the confirmed row.
    Yes(usize),
}
