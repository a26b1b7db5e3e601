//! Menus: rows that keys, the mouse and pads all work. Each screen lists its rows anew each frame.

use macroquad::input::{KeyCode, MouseButton, is_mouse_button_down};
use stompede_shared::printable;

use super::desk::Ui;
use super::field::Field;
use super::gestures::{Gesture, Spot};
use super::pads::{Button, type_on_the_screen};
use super::preferences::Volume;
use super::speller::{self, Speller};
use super::view::Area;
use super::view::panel::{Panel, Value, value_area};
use crate::audio::Effect;

pub(super) struct Row<'a, Choice> {
    pub(super) label: String,
    pub(super) control: Control<'a, Choice>,
}

pub(super) enum Control<'a, Choice> {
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

pub(super) fn row<'a, Choice>(label: &str, control: Control<'a, Choice>) -> Row<'a, Choice> {
    Row { label: label.into(), control }
}

pub(super) fn button<'a, Choice>(label: &str, choice: Choice) -> Row<'a, Choice> {
    row(label, Control::Button(choice, None))
}

#[derive(Default)]
pub(super) struct Menu {
    focus: usize,
    /// Characters between the caret and the end of the focused text.
    behind_caret: usize,
    is_dragging: bool,
    /// A pad is typing into the focused text.
    speller: Option<Speller>,
}

impl Menu {
    /// Works and draws one frame of the menu. Escape gives `back`.
    pub(super) fn show<Choice: Copy>(
        &mut self,
        ui: &mut Ui,
        panel: &Panel,
        rows: &mut [Row<Choice>],
        back: Choice,
    ) -> Option<Choice> {
        let layout = panel.lay_out(&ui.canvas, rows.len());
        self.focus = self.focus.min(rows.len() - 1);
        self.is_dragging &= is_mouse_button_down(MouseButton::Left);
        let mut chosen = None;
        for gesture in ui.gestures.iter() {
            let state =
                |menu: &Menu, rows: &[Row<Choice>]| (menu.focus, rows[menu.focus].control.number());
            let before = state(self, rows);
            let is_text = matches!(rows[self.focus].control, Control::Text(..));
            chosen = match self.spell(gesture, is_text).map(Gesture::keyed) {
                Some(Gesture::Press(KeyCode::Escape)) => Some(back),
                gesture => gesture.and_then(|it| self.handle(it, rows, &layout.rows)),
            };
            if ui.touch.is_in_use
                && matches!(gesture, Gesture::Click(spot) if spot.is_in(layout.rows[self.focus]))
                && let Row { label, control: Control::Text(field, choice) } = &mut rows[self.focus]
                && let Some(line) = type_on_the_screen(label, field.text)
            {
                (*field.text, chosen) = (printable(&line, field.longest), *choice);
            }
            if chosen.is_some() {
                ui.audio.play(Effect::MenuSelect, 1.0, 0.0);
                break;
            } else if state(self, rows) != before {
                ui.audio.play(Effect::MenuMove, 1.0, 0.0);
            }
        }
        let behind_caret = |index| if index == self.focus { self.behind_caret } else { 0 };
        let values = rows
            .iter()
            .enumerate()
            .map(|(index, row)| (&*row.label, row.control.value(behind_caret(index))));
        layout.draw(&ui.canvas, &values.collect::<Vec<_>>(), self.focus);
        if let Some(Speller { row, column }) = self.speller {
            layout.draw_grid(&ui.canvas, self.focus, &speller::ROWS, (row, column), speller::HELP);
        }
        chosen
    }

    /// Gives what is left of a gesture once the speller has had it.
    fn spell(&mut self, gesture: Gesture, is_on_text: bool) -> Option<Gesture> {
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

    /// Moves the focus to a row.
    pub(super) fn focus_on(&mut self, row: usize) {
        if self.focus != row {
            (self.focus, self.behind_caret, self.speller) = (row, 0, None);
        }
    }

    fn handle<Choice: Copy>(
        &mut self,
        gesture: Gesture,
        rows: &mut [Row<Choice>],
        areas: &[Area],
    ) -> Option<Choice> {
        use KeyCode::{Down, Enter, KpEnter, Left, Right, Space, Tab, Up};
        if let Gesture::Point(spot) | Gesture::Click(spot) = gesture
            && !self.is_dragging
        {
            let row = areas.iter().position(|&area| spot.is_in(area))?;
            // A mouse that is only nudged does not take the caret out of a text.
            if gesture == Gesture::Click(spot)
                || !matches!(rows[self.focus].control, Control::Text(..))
            {
                self.focus_on(row);
            }
        }
        let area @ [left, _, width, _] = value_area(areas[self.focus]);
        match (gesture, &mut rows[self.focus].control) {
            (Gesture::Press(Up) | Gesture::Repeat(Up), _) => {
                self.focus_on((self.focus + areas.len() - 1) % areas.len())
            }
            (Gesture::Press(Down | Tab) | Gesture::Repeat(Down), _)
            | (Gesture::Press(Enter | KpEnter), Control::Text(_, None)) => {
                self.focus_on((self.focus + 1) % areas.len())
            }
            (Gesture::Press(Enter | KpEnter), Control::Text(_, choice)) => return *choice,
            (_, Control::Text(field, _)) => field.edit(gesture, &mut self.behind_caret),
            (
                Gesture::Press(Enter | KpEnter | Space) | Gesture::Click(_),
                Control::Button(choice, _),
            ) => return Some(*choice),
            (Gesture::Click(Spot(x, _)) | Gesture::Point(Spot(x, _)), Control::Volume(volume)) => {
                self.is_dragging |=
                    matches!(gesture, Gesture::Click(Spot(x, _)) if x >= left - area[3]);
                if self.is_dragging {
                    **volume = Volume::nearest(
                        ((x - left) * i32::from(Volume::FULL) + width).div_euclid(width),
                    );
                }
            }
            (Gesture::Click(Spot(x, _)), control) => {
                control.step(if (left - area[3]..left + width / 3).contains(&x) { -1 } else { 1 })
            }
            (Gesture::Press(Left) | Gesture::Repeat(Left), control) => control.step(-1),
            (Gesture::Press(Right | Enter | KpEnter | Space) | Gesture::Repeat(Right), control) => {
                control.step(1)
            }
            _ => {}
        }
        None
    }
}

impl<Choice> Control<'_, Choice> {
    fn step(&mut self, by: i32) {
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
    fn number(&self) -> usize {
        match self {
            Control::OneOf(index, _) => **index,
            Control::Toggle(is_on) => (**is_on).into(),
            Control::Volume(volume) => u8::from(**volume).into(),
            Control::Colour(colour, _) => colour.map_or(0, |colour| usize::from(colour) + 1),
            Control::Button(..) | Control::Text(..) => 0,
        }
    }

    fn value(&self, behind_caret: usize) -> Value {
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
