//! The page of the settings that makes the game easier to see.

use crate::render::camera::TextSize;
use crate::render::gfx::ALARM;
use crate::settings::Preferences;
use crate::ui::Ui;
use crate::ui::screens::Closed;
use crate::ui::widgets::{Control, Menu, Panel, button, row};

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
        let help =
            ["display-text-help", "display-high-contrast-help"].get(self.menu.focus()).copied();
        let is_limited = ui.display.window.is_text_limited();
        let panel = Panel {
            caption: help.map(|id| messages.get(id)),
            ..Panel::new(messages.get("display-heading"))
        }
        .notes(is_limited.then(|| messages.get("display-text-limited")), ALARM);
        let closed = self.menu.update(ui, panel, &mut rows, Closed);
        preferences.text_size = TextSize::ALL[size];
        closed
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::test_rig::TestRig;

    #[test]
    fn a_text_size_that_the_window_has_no_room_for_says_so_and_the_page_still_fits() {
        for (window, expected) in [
            ((1920, 1080), [false, false]),
            ((960, 540), [false, true]),
            ((844, 390), [true, true]),
            ((360, 740), [true, true]),
        ] {
            let (mut rig, mut page) = (TestRig::new(), DisplayPage::default());
            let mut chosen = Preferences::default();
            let is_limited = [TextSize::Large, TextSize::Largest].map(|size| {
                rig.choose("Text size", |ui| page.update(ui, &mut chosen));
                assert_eq!(chosen.text_size, size);
                rig.resize(window.0, window.1);
                rig.enlarge_text(size);
                rig.frame(&[], |ui| page.update(ui, &mut chosen));
                assert!(rig.menu_fits() && rig.labels().len() == 3, "{window:?}");
                rig.text().contains("Limited")
            });
            assert_eq!(is_limited, expected, "{window:?}");
            rig.choose("High contrast", |ui| page.update(ui, &mut chosen));
            assert!(chosen.high_contrast);
        }
    }
}
