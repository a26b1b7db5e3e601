//! A menu's rows, and the control that each one holds.

use crate::window::field::Field;
use crate::window::preferences::Volume;
use crate::window::view::panel::Value;

pub(in crate::window) struct Row<'a, Choice> {
    pub(super) label: String,
    pub(super) control: Control<'a, Choice>,
    /// The question to confirm it with, and what would follow.
    pub(super) question: Option<[String; 2]>,
}

pub(in crate::window) enum Control<'a, Choice> {
    /// It may show a text beside its label.
    Button(Choice, Option<String>),
    OneOf(&'a mut usize, &'a [String]),
    Toggle(&'a mut bool),
    Volume(&'a mut Volume),
    /// With the number of colours that there are.
    Colour(&'a mut Option<u8>, usize),
    /// Enter in it gives the choice, if there is one.
    Text(Field<'a>, Option<Choice>),
}

pub(in crate::window) fn row<'a, Choice>(
    label: &str,
    control: Control<'a, Choice>,
) -> Row<'a, Choice> {
    Row { label: label.into(), control, question: None }
}

pub(in crate::window) fn button<'a, Choice>(label: &str, choice: Choice) -> Row<'a, Choice> {
    row(label, Control::Button(choice, None))
}

impl<Choice> Row<'_, Choice> {
    /// Makes a button ask before it acts. Use it for whatever cannot be undone.
    pub(in crate::window) fn confirmed(self, question: &str, consequence: &str) -> Self {
        Row { question: Some([question.into(), consequence.into()]), ..self }
    }
}

impl<Choice> Control<'_, Choice> {
    pub(super) fn step(&mut self, by: i32) {
        let round =
            |at: usize, count: usize| (at as i32 + by).rem_euclid(count.max(1) as i32) as usize;
        let number = self.number();
        match self {
            Control::OneOf(index, names) => **index = round(number, names.len()),
            Control::Toggle(is_on) => **is_on ^= true,
            Control::Volume(volume) => **volume = Volume::nearest(number as i32 + by),
            Control::Colour(colour, count) => {
                **colour = round(number, *count + 1).checked_sub(1).map(|c| c as u8)
            }
            Control::Button(..) | Control::Text(..) => {}
        }
    }

    /// Which of its steps it is at.
    pub(super) fn number(&self) -> usize {
        match self {
            Control::OneOf(index, _) => **index,
            Control::Toggle(is_on) => (**is_on).into(),
            Control::Volume(volume) => u8::from(**volume).into(),
            Control::Colour(colour, _) => colour.map_or(0, |colour| usize::from(colour) + 1),
            Control::Button(..) | Control::Text(..) => 0,
        }
    }

    pub(super) fn value(&self, behind_caret: usize) -> Value {
        match self {
            Control::Button(_, text) => text.clone().map_or(Value::None, Value::Text),
            Control::OneOf(index, names) => {
                Value::Choice(names.get(**index).cloned().unwrap_or_default())
            }
            Control::Toggle(is_on) => Value::Choice(if **is_on { "On" } else { "Off" }.into()),
            Control::Volume(volume) => Value::Level((**volume).into(), Volume::FULL),
            Control::Colour(colour, _) => Value::Colour(colour.map(usize::from)),
            Control::Text(field, _) => field.value(behind_caret),
        }
    }
}
