//! The page of the settings that makes the game easier to see.

use crate::render::camera::TextSize;
use crate::render::gfx::{ALARM, MUTED};
use crate::settings::Preferences;
use crate::ui::Ui;
use crate::ui::screens::Closed;
use crate::ui::widgets::{Control, Menu, Panel, button, row};

const TEXT_SIZE_ROW: usize = 0;
const CONTRAST_ROW: usize = 1;

#[derive(Default)]
pub(super) struct DisplayPage {
    menu: Menu,
}

impl DisplayPage {
    pub(super) fn update(&mut self, ui: &mut Ui, preferences: &mut Preferences) -> Option<Closed> {
        let messages = ui.messages;
        let mut size = preferences.text_size as usize;
        let sizes = ["display-text-normal", "display-text-large", "display-text-largest"];
        let sizes = Control::OneOf(&mut size, sizes.map(|id| messages.get(id)).into());
        let contrast = Control::Toggle(&mut preferences.high_contrast);
        let mut rows = [
            row(messages.get("display-text-size"), sizes),
            row(messages.get("display-high-contrast"), contrast),
            button(messages.get("menu-back"), Closed),
        ];
        let panel = Panel::new(messages.get("display-heading"));
        let panel = match self.menu.focus() {
            TEXT_SIZE_ROW if ui.display.window.is_text_limited() => {
                panel.notes([messages.get("display-text-limited")], ALARM)
            }
            CONTRAST_ROW => panel.notes([messages.get("display-high-contrast-help")], MUTED),
            _ => panel.notes([messages.get("display-text-help")], MUTED),
        };
        let closed = self.menu.update(ui, panel, &mut rows, Closed);
        preferences.text_size = TextSize::ALL[size];
        closed
    }
}
