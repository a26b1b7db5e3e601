//! A menu of rows, which works with the keyboard, the mouse, touch and gamepads. A screen passes in
//! its rows on every frame, and the menu keeps only the focus and the scroll position.

mod confirmation;
mod guard;
mod preview;
mod row;
mod scroll;
mod view;

pub(crate) use preview::Preview;
pub(crate) use row::{Control, Row, button, offered_buttons, row};
pub(crate) use view::MenuView;

use macroquad::input::KeyCode;

use super::Widget;
use super::panel::{Panel, PanelLayout};
use super::text_field::FieldEditor;
use super::value::Value;
use crate::audio::Effect;
use crate::geometry::{Area, ScreenPoint};
use crate::input::UiEvent;
use crate::render::gfx::MUTED;
use crate::settings::Volume;
use crate::ui::Ui;
use confirmation::{Answer, Confirmation};
use guard::InputGuard;
use scroll::Scroll;
use view::RowView;

/// The choice in a menu that has one thing to do.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FormChoice {
    Submit,
    Back,
}

/// The choice in a menu that is a list.
#[derive(Clone, Copy)]
pub(crate) enum ListChoice<T> {
    Item(T),
    Back,
}

#[derive(Default)]
pub(crate) struct Menu {
    focus: usize,
    editor: FieldEditor,
    scroll: Scroll,
    guard: Option<InputGuard>,
    confirmation: Option<Box<Confirmation>>,
    preview: Option<Box<Preview>>,
}

impl Menu {
    /// A menu that interrupts a game, and so ignores the game's keys.
    pub(crate) fn guarded() -> Menu {
        Menu { guard: Some(InputGuard::default()), ..Menu::default() }
    }

    /// Keeps the last `rows` rows in view while the others scroll. The default is 1.
    pub(crate) fn pin(&mut self, rows: usize) {
        self.scroll.pinned_before_last = rows - 1;
    }

    /// Shows a preview above the panel in the next update.
    pub(crate) fn show(&mut self, preview: impl Into<Option<Preview>>) {
        self.preview = preview.into().map(Box::new);
    }

    /// Handles one frame of input, and outputs the menu. Returns the choice that was made, which is
    /// `back` for Escape.
    pub(crate) fn update<Choice: Copy>(
        &mut self,
        ui: &mut Ui,
        mut panel: Panel,
        rows: &mut [Row<Choice>],
        back: Choice,
    ) -> Option<Choice> {
        if let Some(confirmation) = &mut self.confirmation {
            let answer = confirmation.update(ui, rows)?;
            self.confirmation = None;
            let Answer::Yes(choice) = answer else { return None };
            return Some(choice);
        }
        if self.guard.is_some() && !ui.is_touch() {
            panel = panel.notes([ui.messages.get("menu-pick-row")], MUTED);
        }
        let (preview, window) = (self.preview.take(), ui.display.window);
        let headroom = preview.as_ref().map_or(0, |_| Preview::height(window));
        let layout = panel.lay_out(ui, headroom, rows.len(), self.scroll.pinned());
        let preview = preview.map(|it| it.lay_out(ui.display, layout.background, layout.zoom));
        ui.output.widgets.extend(preview.map(Widget::Board));
        let (count, old_count) =
            (rows.len().saturating_sub(self.scroll.pinned()), self.scroll.count);
        // The focus stays on a pinned row when the list above it grows or shrinks.
        if old_count > 0 && self.focus >= old_count {
            self.focus = self.focus - old_count + count;
        }
        self.focus = self.focus.min(rows.len() - 1);
        self.scroll.fit(rows.len(), layout.rows.len());
        self.apply_native_edits(ui, rows);
        let chosen = self.handle_events(ui, rows, &layout, back);
        self.output(ui, rows, layout);
        ui.output.has_changed_screen |= chosen.is_some();
        chosen.filter(|_| self.confirmation.is_none())
    }

    pub(crate) fn focus(&self) -> usize {
        self.focus
    }

    pub(crate) fn focus_on(&mut self, row: usize) {
        if self.focus != row {
            (self.focus, self.editor) = (row, FieldEditor::default());
        }
    }

    /// Focuses a row that the player has pointed at.
    fn pick(&mut self, row: usize) {
        self.focus_on(row);
        if let Some(guard) = &mut self.guard {
            guard.pick();
        }
    }

    fn apply_native_edits<Choice>(&mut self, ui: &Ui, rows: &mut [Row<Choice>]) {
        for (index, Row { label, control, .. }) in rows.iter_mut().enumerate() {
            if let Control::Text(field, _) = control
                && field.apply_native_edits(label, &ui.input.text_edits)
            {
                self.pick(index);
            }
        }
    }

    fn handle_events<Choice: Copy>(
        &mut self,
        ui: &mut Ui,
        rows: &mut [Row<Choice>],
        layout: &PanelLayout,
        back: Choice,
    ) -> Option<Choice> {
        if let Some(guard) = &mut self.guard {
            guard.advance(ui.input.ui_elapsed());
        }
        for &event in ui.events {
            if self.guard.as_mut().is_some_and(|guard| !guard.allows(event)) {
                continue;
            }
            let state =
                |menu: &Menu, rows: &[Row<Choice>]| (menu.focus, rows[menu.focus].control.index());
            let before = state(self, rows);
            let is_text = matches!(rows[self.focus].control, Control::Text(..));
            let event = self.editor.filter(event, is_text, ui.messages);
            let chosen = match event.map(UiEvent::pad_as_key) {
                Some(UiEvent::Press(KeyCode::Escape)) => Some(back),
                event => {
                    event.and_then(|it| self.handle(it, rows, layout, ui.input.clipboard_line()))
                }
            };
            if chosen.is_some() {
                ui.play_sound(Effect::MenuSelect);
                return chosen;
            } else if state(self, rows) != before {
                ui.play_sound(Effect::MenuMove);
            }
        }
        None
    }

    fn handle<Choice: Copy>(
        &mut self,
        event: UiEvent,
        rows: &mut [Row<Choice>],
        layout: &PanelLayout,
        clipboard: &str,
    ) -> Option<Choice> {
        use KeyCode::{Down, Enter, KpEnter, Left, PageDown, PageUp, Right, Space, Tab, Up};
        let count = rows.len();
        let mut area = Area::default();
        if let UiEvent::Hover(point) | UiEvent::Click(point) | UiEvent::Drag(point, _) = event {
            let mut visible = self.scroll.visible(count).zip(&layout.rows);
            let (row, &row_area) = visible.find(|(_, area)| point.is_in(**area))?;
            // Hovering over another row does not take the focus from a text field.
            if event != UiEvent::Click(point)
                && matches!(rows[self.focus].control, Control::Text(..))
            {
                return None;
            }
            area = layout.value_area(row_area);
            self.pick(row);
        }
        let [left, _, width, height] = area;
        match (event, &mut rows[self.focus].control) {
            (
                UiEvent::Wheel(_)
                | UiEvent::Swipe(_)
                | UiEvent::Press(PageUp | PageDown)
                | UiEvent::Repeat(PageUp | PageDown),
                _,
            ) => {
                let row = self.scroll.by(event.scroll(), self.focus);
                self.focus_on(row);
            }
            (UiEvent::Press(Up) | UiEvent::Repeat(Up), _) => {
                self.focus_on((self.focus + count - 1) % count)
            }
            (UiEvent::Press(Down | Tab) | UiEvent::Repeat(Down), _)
            | (UiEvent::Press(Enter | KpEnter), Control::Text(_, None)) => {
                self.focus_on((self.focus + 1) % count)
            }
            (UiEvent::Press(Enter | KpEnter), Control::Text(_, choice)) => return *choice,
            (_, Control::Text(field, _)) => {
                field.edit(event, &mut self.editor.after_caret, clipboard)
            }
            (
                UiEvent::Press(Enter | KpEnter | Space) | UiEvent::Click(_),
                &mut Control::Button(choice, _),
            ) => {
                self.confirmation = Confirmation::of_row(rows, self.focus).map(Box::new);
                return Some(choice);
            }
            (
                UiEvent::Click(ScreenPoint(start @ x, _))
                | UiEvent::Drag(ScreenPoint(start, _), ScreenPoint(x, _)),
                Control::Volume(volume),
            ) => {
                if start < left - height {
                    return None;
                }
                let steps = (x - left) * i32::from(Volume::MAX) + width;
                **volume = Volume::clamped(steps.div_euclid(width.max(1)));
            }
            (UiEvent::Click(ScreenPoint(x, _)), control) => {
                control.step(if (left - height..left + width / 3).contains(&x) { -1 } else { 1 })
            }
            (UiEvent::Press(Left) | UiEvent::Repeat(Left), control) => control.step(-1),
            (UiEvent::Press(Right | Enter | KpEnter | Space) | UiEvent::Repeat(Right), control) => {
                control.step(1)
            }
            _ => {}
        }
        None
    }

    fn output<Choice>(&mut self, ui: &mut Ui, rows: &[Row<Choice>], layout: PanelLayout) {
        self.scroll.reveal(self.focus);
        let focus =
            Some(self.focus).filter(|_| self.guard.as_ref().is_none_or(InputGuard::has_picked));
        let (mut views, mut focused_area) = (Vec::new(), Area::default());
        for (index, &area) in self.scroll.visible(rows.len()).zip(&layout.rows) {
            let (Row { label, control, cells, .. }, has_focus) =
                (&rows[index], focus == Some(index));
            // A long text shows its start, unless it is being edited.
            let after_caret = if has_focus { self.editor.after_caret } else { usize::MAX };
            let value = match cells.is_empty() {
                true => control.value(after_caret, ui.messages),
                false => Value::Cells(cells.clone()),
            };
            views.push(RowView { label: label.clone(), value, has_focus });
            if let Control::Text(field, _) = control {
                field.show_native(ui, label, layout.field_area(area), has_focus);
            }
            if has_focus {
                focused_area = area;
            }
        }
        let keyboard = self.editor.keyboard_widget(focused_area, layout.zoom);
        let (in_view, scrolling_rows) = (self.scroll.in_view(), self.scroll.count);
        let menu = MenuView { layout, rows: views, in_view, scrolling_rows };
        ui.output.widgets.push(Widget::Menu(menu));
        ui.output.widgets.extend(keyboard);
    }
}
