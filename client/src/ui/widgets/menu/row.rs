//! A menu's rows, and the control that each one holds.

use crate::messages::Messages;
use crate::settings::Volume;
use crate::ui::widgets::cells::Cell;
use crate::ui::widgets::text_field::TextField;
use crate::ui::widgets::value::Value;

pub(crate) struct Row<'a, Choice> {
    pub(super) label: String,
    pub(super) control: Control<'a, Choice>,
    pub(super) confirmation: Option<Question>,
    /// If there are any, they are shown in place of the control's value.
    pub(super) cells: Vec<Cell>,
}

/// What is asked before a row's button acts.
pub(super) struct Question {
    pub(super) heading: String,
    pub(super) consequence: String,
}

pub(crate) enum Control<'a, Choice> {
    /// Holds the text to show beside the label, if any.
    Button(Choice, Option<String>),
    /// A value that can only be read.
    Label(String),
    OneOf(&'a mut usize, Vec<String>),
    Toggle(&'a mut bool),
    Volume(&'a mut Volume),
    /// Holds the number of player colours.
    Colour(&'a mut Option<u8>, usize),
    /// Enter returns the choice if there is one, and moves to the next row otherwise.
    Text(TextField<'a>, Option<Choice>),
}

pub(crate) fn row<'a, Choice>(label: String, control: Control<'a, Choice>) -> Row<'a, Choice> {
    Row { label, control, confirmation: None, cells: Vec::new() }
}

pub(crate) fn button<'a, Choice>(label: String, choice: Choice) -> Row<'a, Choice> {
    row(label, Control::Button(choice, None))
}

/// A button for each entry that is offered. An entry has that condition, its label's id and its choice.
pub(crate) fn offered_buttons<'a, Choice>(
    messages: &Messages,
    entries: impl IntoIterator<Item = (bool, &'static str, Choice)>,
) -> Vec<Row<'a, Choice>> {
    let offered = entries.into_iter().filter(|&(is_offered, ..)| is_offered);
    offered.map(|(_, id, choice)| button(messages.get(id), choice)).collect()
}

impl<Choice> Row<'_, Choice> {
    /// Makes a button ask before it acts. Use it for whatever cannot be undone.
    pub(crate) fn confirmed(self, question: String, consequence: String) -> Self {
        Row { confirmation: Some(Question { heading: question, consequence }), ..self }
    }

    /// Makes a button a row of a table.
    pub(crate) fn cells(self, cells: impl Into<Vec<Cell>>) -> Self {
        Row { cells: cells.into(), ..self }
    }

    /// What its button chooses.
    pub(crate) fn choice(&self) -> Option<&Choice> {
        if let Control::Button(choice, _) = &self.control { Some(choice) } else { None }
    }

    /// Shows a choice or a toggle without letting it be changed.
    pub(crate) fn read_only(self, messages: &Messages) -> Self {
        match self.control.value(0, messages) {
            Value::Choice(text) => Row { control: Control::Label(text), ..self },
            _ => self,
        }
    }
}

impl<Choice> Control<'_, Choice> {
    pub(super) fn step(&mut self, by: i32) {
        let wrap =
            |at: usize, count: usize| (at as i32 + by).rem_euclid(count.max(1) as i32) as usize;
        let index = self.index();
        match self {
            Control::OneOf(chosen, names) => **chosen = wrap(index, names.len()),
            Control::Toggle(is_on) => **is_on ^= true,
            Control::Volume(volume) => **volume = Volume::clamped(index as i32 + by),
            Control::Colour(colour, count) => {
                **colour = wrap(index, *count + 1).checked_sub(1).map(|c| c as u8)
            }
            Control::Button(..) | Control::Label(_) | Control::Text(..) => {}
        }
    }

    /// The position of its value among those that it can take.
    pub(super) fn index(&self) -> usize {
        match self {
            Control::OneOf(index, _) => **index,
            Control::Toggle(is_on) => (**is_on).into(),
            Control::Volume(volume) => u8::from(**volume).into(),
            Control::Colour(colour, _) => colour.map_or(0, |colour| usize::from(colour) + 1),
            Control::Button(..) | Control::Label(_) | Control::Text(..) => 0,
        }
    }

    pub(super) fn value(&self, after_caret: usize, messages: &Messages) -> Value {
        match self {
            Control::Button(_, text) => text.clone().map_or(Value::None, Value::Text),
            Control::Label(text) => Value::Text(text.clone()),
            Control::OneOf(index, names) => {
                Value::Choice(names.get(**index).cloned().unwrap_or_default())
            }
            Control::Toggle(is_on) => {
                Value::Choice(messages.get(if **is_on { "menu-on" } else { "menu-off" }))
            }
            Control::Volume(volume) => Value::Slider((**volume).into(), Volume::MAX),
            Control::Colour(Some(colour), _) => Value::Colour((*colour).into()),
            Control::Colour(None, _) => Value::Choice(messages.get("settings-any-colour")),
            Control::Text(field, _) => field.value(after_caret),
        }
    }
}
