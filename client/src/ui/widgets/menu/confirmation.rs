//! The confirmation dialog that a menu shows before an action that cannot be undone.

use std::time::Duration;

use macroquad::color::WHITE;

use super::Menu;
use super::row::{Control, Question, Row, button};
use crate::input::UiEvent;
use crate::ui::Ui;
use crate::ui::widgets::panel::Panel;

/// An earlier click is ignored as the second half of a double tap, wherever it lands.
const MIN_READING_TIME: Duration = Duration::from_millis(700);

pub(super) struct Confirmation {
    /// The label of the row that is being confirmed. Other rows may come and go meanwhile.
    label: String,
    /// The number of rows above it with the same label.
    occurrence: usize,
    menu: Menu,
    age: Duration,
}

impl Confirmation {
    /// Returns `None` if the row at `index` acts without asking.
    pub(super) fn of_row<Choice>(rows: &[Row<Choice>], index: usize) -> Option<Confirmation> {
        let Row { label, confirmation: Some(_), .. } = &rows[index] else { return None };
        let occurrence = rows[..index].iter().filter(|row| row.label == *label).count();
        let (menu, age) = Default::default();
        Some(Confirmation { label: label.clone(), occurrence, menu, age })
    }

    /// Returns the answer once there is one. The answer is no if the row has disappeared.
    pub(super) fn update<Choice: Copy>(
        &mut self,
        ui: &mut Ui,
        rows: &[Row<Choice>],
    ) -> Option<Answer<Choice>> {
        let mut matching = rows.iter().filter(|row| row.label == self.label);
        let Some(Row {
            control: Control::Button(choice, text),
            confirmation: Some(Question { heading, consequence }),
            ..
        }) = matching.nth(self.occurrence)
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
        let no = button(ui.messages.get("menu-cancel"), false);
        let yes = button(text.as_ref().unwrap_or(&self.label).clone(), true);
        let is_confirmed = self.menu.update(ui, panel, &mut [no, yes], false)?;
        Some(if is_confirmed { Answer::Yes(*choice) } else { Answer::No })
    }
}

pub(super) enum Answer<Choice> {
    No,
    /// Holds the choice of the confirmed row.
    Yes(Choice),
}

#[cfg(test)]
mod tests {
    use macroquad::input::KeyCode::{Down, Enter};

    use super::*;
    use crate::ui::test_rig::TestRig;

    #[test]
    fn of_two_rows_with_one_label_the_one_that_was_chosen_is_confirmed() {
        let (mut rig, mut menu) = (TestRig::new(), Menu::default());
        let mut update = |ui: &mut Ui| {
            let undo = |author| button("Undo".into(), author).confirmed("Sure?".into(), "".into());
            let rows = &mut [undo(1), undo(2), button("Back".into(), 0)];
            menu.update(ui, Panel::new(String::new()), rows, 0)
        };
        assert_eq!(rig.frame(&[UiEvent::Press(Down), UiEvent::Press(Enter)], &mut update), None);
        assert_eq!(rig.choose("Undo", &mut update), Some(2));
    }
}
