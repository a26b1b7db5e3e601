//! Menus: rows that keys, the mouse, fingers and pads all work. Each screen lists its rows anew each
//! frame.

mod confirmation;
mod guard;
mod row;
mod scroll;

pub(super) use row::{Control, Row, button, row};

use macroquad::input::KeyCode;

use super::desk::Ui;
use super::field::Editor;
use super::gestures::{Gesture, Spot};
use super::preferences::Volume;
use super::view::panel::{Layout, Panel, value_area};
use super::view::{Area, MUTED, keyboard_grid};
use crate::audio::Effect;
use confirmation::{Answer, Confirmation};
use guard::Guard;
use scroll::Scroll;

#[derive(Default)]
pub(super) struct Menu {
    focus: usize,
    editor: Editor,
    scroll: Scroll,
    guard: Option<Guard>,
    confirmation: Option<Box<Confirmation>>,
}

impl Menu {
    /// A menu that interrupts a game, and that no key of the game may dismiss.
    pub(super) fn notice() -> Menu {
        Menu { guard: Some(Guard::default()), ..Menu::default() }
    }

    /// Keeps this many rows at the end in view while the others scroll. It is 1 otherwise.
    pub(super) fn pin(&mut self, rows: usize) {
        self.scroll.pinned_before_last = rows - 1;
    }

    /// Works and draws one frame of the menu. Escape gives `back`.
    pub(super) fn show<Choice: Copy>(
        &mut self,
        ui: &mut Ui,
        panel: &Panel,
        rows: &mut [Row<Choice>],
        back: Choice,
    ) -> Option<Choice> {
        if let Some(confirmation) = &mut self.confirmation {
            let answer = confirmation.show(ui, rows)?;
            self.confirmation = None;
            let Answer::Yes(index) = answer else { return None };
            let Control::Button(choice, _) = rows[index].control else { return None };
            return Some(choice);
        }
        let hint = self.guard.as_ref().filter(|_| !ui.touch.is_in_use);
        let hint = hint.map(|_| ("Pick a row with Up or Down".into(), MUTED));
        let notes = Vec::from_iter(panel.notes.iter().cloned().chain(hint));
        let layout =
            Panel { notes: &notes, ..*panel }.lay_out(&ui.canvas, rows.len(), self.scroll.pinned());
        let (count, old_count) =
            (rows.len().saturating_sub(self.scroll.pinned()), self.scroll.window().1);
        // The focus stays on a pinned row when the list above it grows or shrinks.
        if old_count > 0 && self.focus >= old_count {
            self.focus = self.focus - old_count + count;
        }
        self.focus = self.focus.min(rows.len() - 1);
        self.scroll.fit(rows.len(), layout.rows.len());
        self.read_the_fields(ui, rows);
        let chosen = self.take_gestures(ui, rows, &layout, back);
        self.draw(ui, rows, &layout);
        chosen.inspect(|_| ui.gestures.on_screen_change()).filter(|_| self.confirmation.is_none())
    }

    pub(super) fn focus(&self) -> usize {
        self.focus
    }

    /// Moves the focus to a row.
    pub(super) fn focus_on(&mut self, row: usize) {
        if self.focus != row {
            (self.focus, self.editor) = (row, Editor::default());
        }
    }

    fn read_the_fields<Choice>(&mut self, ui: &mut Ui, rows: &mut [Row<Choice>]) {
        for (index, Row { label, control, .. }) in rows.iter_mut().enumerate() {
            if let Control::Text(field, _) = control
                && ui.text_input.read(label, field)
            {
                self.focus_on(index);
                self.guard.iter_mut().for_each(Guard::pick);
            }
        }
    }

    fn take_gestures<Choice: Copy>(
        &mut self,
        ui: &mut Ui,
        rows: &mut [Row<Choice>],
        layout: &Layout,
        back: Choice,
    ) -> Option<Choice> {
        self.guard.iter_mut().for_each(|guard| guard.advance(ui.gestures.elapsed));
        for gesture in ui.gestures.iter() {
            if self.guard.as_mut().is_some_and(|guard| !guard.allows(gesture)) {
                continue;
            }
            let state =
                |menu: &Menu, rows: &[Row<Choice>]| (menu.focus, rows[menu.focus].control.number());
            let before = state(self, rows);
            let is_text = matches!(rows[self.focus].control, Control::Text(..));
            let chosen = match self.editor.spell(gesture, is_text).map(Gesture::keyed) {
                Some(Gesture::Press(KeyCode::Escape)) => Some(back),
                gesture => gesture.and_then(|it| self.handle(it, rows, layout)),
            };
            if chosen.is_some() {
                ui.audio.play(Effect::MenuSelect, 1.0, 0.0);
                return chosen;
            } else if state(self, rows) != before {
                ui.audio.play(Effect::MenuMove, 1.0, 0.0);
            }
        }
        None
    }

    fn handle<Choice: Copy>(
        &mut self,
        gesture: Gesture,
        rows: &mut [Row<Choice>],
        layout: &Layout,
    ) -> Option<Choice> {
        use KeyCode::{Down, Enter, KpEnter, Left, PageDown, PageUp, Right, Space, Tab, Up};
        let count = rows.len();
        let mut area = Area::default();
        if let Gesture::Point(spot) | Gesture::Click(spot) | Gesture::Drag(spot, _) = gesture {
            let mut visible = self.scroll.visible(count).zip(&layout.rows);
            let (row, &row_area) = visible.find(|(_, area)| spot.is_in(**area))?;
            // A mouse that is only nudged does not take the caret out of a text.
            if gesture != Gesture::Click(spot)
                && matches!(rows[self.focus].control, Control::Text(..))
            {
                return None;
            }
            area = value_area(row_area);
            self.focus_on(row);
            self.guard.iter_mut().for_each(Guard::pick);
        }
        let [left, _, width, height] = area;
        let Row { label, control, question } = &mut rows[self.focus];
        match (gesture, control) {
            (
                Gesture::Wheel(_)
                | Gesture::Swipe(_)
                | Gesture::Press(PageUp | PageDown)
                | Gesture::Repeat(PageUp | PageDown),
                _,
            ) => {
                let row = self.scroll.by(gesture.scroll(), self.focus);
                self.focus_on(row);
            }
            (Gesture::Press(Up) | Gesture::Repeat(Up), _) => {
                self.focus_on((self.focus + count - 1) % count)
            }
            (Gesture::Press(Down | Tab) | Gesture::Repeat(Down), _)
            | (Gesture::Press(Enter | KpEnter), Control::Text(_, None)) => {
                self.focus_on((self.focus + 1) % count)
            }
            (Gesture::Press(Enter | KpEnter), Control::Text(_, choice)) => return *choice,
            (_, Control::Text(field, _)) => field.edit(gesture, &mut self.editor.behind_caret),
            (
                Gesture::Press(Enter | KpEnter | Space) | Gesture::Click(_),
                Control::Button(choice, _),
            ) => {
                self.confirmation =
                    question.is_some().then(|| Confirmation::new(label.clone()).into());
                return Some(*choice);
            }
            (
                Gesture::Click(Spot(start @ x, _)) | Gesture::Drag(Spot(start, _), Spot(x, _)),
                Control::Volume(volume),
            ) => {
                if start < left - height {
                    return None;
                }
                let notches = (x - left) * i32::from(Volume::FULL) + width;
                **volume = Volume::nearest(notches.div_euclid(width.max(1)));
            }
            (Gesture::Click(Spot(x, _)), control) => {
                control.step(if (left - height..left + width / 3).contains(&x) { -1 } else { 1 })
            }
            (Gesture::Press(Left) | Gesture::Repeat(Left), control) => control.step(-1),
            (Gesture::Press(Right | Enter | KpEnter | Space) | Gesture::Repeat(Right), control) => {
                control.step(1)
            }
            _ => {}
        }
        None
    }

    fn draw<Choice>(&mut self, ui: &mut Ui, rows: &[Row<Choice>], layout: &Layout) {
        self.scroll.reveal(self.focus);
        let focus = Some(self.focus).filter(|_| self.guard.as_ref().is_none_or(Guard::has_picked));
        layout.draw_plate(&ui.canvas, self.scroll.window());
        let mut focused_area = Area::default();
        for (index, &area) in self.scroll.visible(rows.len()).zip(&layout.rows) {
            let (Row { label, control, .. }, has_focus) = (&rows[index], focus == Some(index));
            let value = control.value(if has_focus { self.editor.behind_caret } else { 0 });
            layout.draw_row(&ui.canvas, area, label, &value, has_focus);
            if let Control::Text(field, _) = control {
                ui.text_input.show(label, field, layout.field_area(area), has_focus);
            }
            if has_focus {
                focused_area = area;
            }
        }
        if let Some(speller) = self.editor.speller {
            keyboard_grid::draw(&ui.canvas, speller, focused_area, layout.zoom);
        }
    }
}
