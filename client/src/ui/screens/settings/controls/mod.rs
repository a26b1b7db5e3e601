//! The page of the settings for always-run, pads and the touch controls.

mod pad_buttons;
mod pad_picture;
mod pad_setup;
#[cfg(test)]
mod tests;
mod touch;
mod touch_moving;

pub(crate) use pad_setup::PadSetup;

use stompede_shared::protocol::Chair;

use crate::input::{Rumble, RumbleLevel};
use crate::render::gfx::MUTED;
use crate::settings::Preferences;
use crate::ui::Ui;
use crate::ui::screens::Closed;
use crate::ui::screens::form_rows::chair_row;
use crate::ui::widgets::{Control, Menu, Panel, button, row};
use pad_buttons::PadButtonsPage;
use touch::TouchPage;

/// The names of [`RumbleLevel::ALL`].
const RUMBLE_NAMES: [&str; 3] = ["menu-off", "controls-rumble-gentle", "controls-rumble-strong"];
/// A pad that changes the rumble's level plays this at the new one.
const SAMPLE: Rumble = Rumble::new(0.8, 0.5, 200);
/// The note for each of the rows that belong to a player.
const HELP: [&str; 4] = [
    "controls-player-help",
    "controls-always-run-help",
    "controls-rumble-help",
    "controls-player-help",
];

#[derive(Clone, Copy)]
enum Action {
    PadButtons,
    MapPad,
    ForgetMappings,
    Touch,
    Back,
}

enum Page {
    PadButtons(PadButtonsPage),
    PadSetup(Box<PadSetup>),
    Touch(TouchPage),
}

#[derive(Default)]
pub(super) struct ControlsPage {
    menu: Menu,
    /// The index of the chair whose controls are shown.
    player: usize,
    page: Option<Page>,
}

impl ControlsPage {
    pub(super) fn update(&mut self, ui: &mut Ui, preferences: &mut Preferences) -> Option<Closed> {
        let (messages, chair) = (ui.messages, Chair::ALL[self.player]);
        if let Some(page) = &mut self.page {
            let Closed = match page {
                Page::PadButtons(page) => page.update(ui, chair, preferences),
                Page::PadSetup(page) => page.update(ui, &mut preferences.pad_mappings),
                Page::Touch(page) => page.update(ui, &mut preferences.touch),
            }?;
            self.page = None;
            return None;
        }
        let mut controls = preferences.controls.get(chair);
        let mut rumble = controls.rumble as usize;
        let levels = RUMBLE_NAMES.map(|id| messages.get(id));
        let mut rows = vec![
            chair_row(messages.get("assists-player"), &mut self.player),
            row(messages.get("controls-always-run"), Control::Toggle(&mut controls.always_run)),
            row(messages.get("controls-rumble"), Control::OneOf(&mut rumble, levels.into())),
            button(messages.get("controls-pad-buttons"), Action::PadButtons),
            button(messages.get("controls-touch"), Action::Touch),
            button(messages.get("controls-map"), Action::MapPad),
        ];
        if !preferences.pad_mappings.is_empty() {
            rows.push(button(messages.get("controls-forget"), Action::ForgetMappings).confirmed(
                messages.get("controls-forget-question"),
                messages.get("controls-forget-consequence"),
            ));
        }
        rows.push(button(messages.get("menu-back"), Action::Back));
        let help = match rows.get(self.menu.focus()).and_then(|it| it.choice()) {
            Some(Action::Touch) => "controls-touch-help",
            Some(Action::MapPad | Action::ForgetMappings) => "controls-map-help",
            _ if self.menu.focus() == 1 && ui.is_touch() => "controls-always-run-touch",
            _ => HELP.get(self.menu.focus()).unwrap_or(&HELP[0]),
        };
        let panel = Panel::new(messages.get("controls-heading")).notes([messages.get(help)], MUTED);
        let action = self.menu.update(ui, panel, &mut rows, Action::Back);
        if rumble != controls.rumble as usize {
            controls.rumble = RumbleLevel::ALL[rumble];
            let in_use = ui.input.gamepads().filter(|(_, it)| it.pad.is_in_use());
            let samples = in_use.filter_map(|(id, _)| Some((id, controls.rumble.apply(SAMPLE)?)));
            ui.output.rumbles.extend(samples);
        }
        preferences.controls.set(chair, controls);
        match action? {
            Action::PadButtons => self.page = Some(Page::PadButtons(PadButtonsPage::default())),
            Action::MapPad => self.page = Some(Page::PadSetup(Box::default())),
            Action::ForgetMappings => preferences.pad_mappings = Default::default(),
            Action::Touch => self.page = Some(Page::Touch(TouchPage::default())),
            Action::Back => return Some(Closed),
        }
        None
    }
}
