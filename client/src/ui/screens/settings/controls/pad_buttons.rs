//! A player's pad bindings. They choose a control, and then press its new button.

use macroquad::input::KeyCode;
use stompede_shared::protocol::Chair;

use crate::input::{Button, CONTROLS, PadBindings, UiEvent};
use crate::messages::tr;
use crate::render::gfx::MUTED;
use crate::settings::Preferences;
use crate::ui::Ui;
use crate::ui::screens::Closed;
use crate::ui::widgets::{Control, Menu, Panel, button, row};

#[derive(Clone, Copy)]
enum Action {
    Rebind(usize),
    Reset,
    Back,
}

#[derive(Default)]
pub(super) struct PadButtonsPage {
    menu: Menu,
    /// The index of the control that is waiting for a button.
    capturing: Option<usize>,
}

impl PadButtonsPage {
    pub(super) fn update(
        &mut self,
        ui: &mut Ui,
        chair: Chair,
        preferences: &mut Preferences,
    ) -> Option<Closed> {
        let (messages, mut controls) = (ui.messages, preferences.controls.get(chair));
        if let Some(control) = self.capturing {
            self.capture(control, ui.events, &mut controls.pad);
            ui.consume_events();
        }
        let mut rows = Vec::new();
        for control in PadBindings::BINDABLE {
            let labels = Vec::from_iter(controls.pad.buttons(control).map(Button::label));
            let text = match labels.is_empty() {
                _ if self.capturing == Some(control) => messages.get("controls-press"),
                true => messages.get("keys-none"),
                false => labels.join(" "),
            };
            let label = messages.get(CONTROLS[control].label);
            rows.push(row(label, Control::Button(Action::Rebind(control), Some(text))));
        }
        rows.extend([
            button(messages.get("controls-pad-reset"), Action::Reset).confirmed(
                messages.get("controls-pad-reset-question"),
                messages.get("controls-pad-reset-consequence"),
            ),
            button(messages.get("menu-back"), Action::Back),
        ]);
        let help =
            if self.capturing.is_some() { "controls-press-help" } else { "controls-pad-help" };
        let panel = Panel::new(tr!(messages, "controls-pad-heading", number = chair.index() + 1))
            .notes([messages.get(help)], MUTED);
        match self.menu.update(ui, panel, &mut rows, Action::Back) {
            Some(Action::Rebind(control)) => self.capturing = Some(control),
            Some(Action::Reset) => controls.pad = PadBindings::default(),
            Some(Action::Back) => return Some(Closed),
            None => {}
        }
        preferences.controls.set(chair, controls);
        None
    }

    /// Binds the first bindable button in `events`. Start, Select, Escape or a click cancels.
    fn capture(&mut self, control: usize, events: &[UiEvent], bindings: &mut PadBindings) {
        for &event in events {
            match event {
                UiEvent::Pad(button) if button.is_bindable() => bindings.bind(control, button),
                UiEvent::Pad(Button::Start | Button::Select)
                | UiEvent::Press(KeyCode::Escape)
                | UiEvent::Click(_) => {}
                _ => continue,
            }
            self.capturing = None;
            return;
        }
    }
}
