//! The settings. Each takes effect and is saved at once.

use stompede_shared::Seat;

use super::form;
use super::rebinding::Rebinding;
use crate::window::desk::Desk;
use crate::window::field::Field;
use crate::window::full_screen::FullScreen;
use crate::window::menu::{Control, Menu, button, row};
use crate::window::view::ALARM;

#[derive(Clone, Copy)]
enum Button {
    Keys,
    Replace,
    Back,
}

#[derive(Default)]
pub(in crate::window) struct Settings {
    menu: Menu,
    rebinding: Option<Rebinding>,
}

impl Settings {
    /// False once the player has left it.
    pub(in crate::window) fn show(&mut self, desk: &mut Desk) -> bool {
        if let Some(rebinding) = &mut self.rebinding {
            if !rebinding.show(desk) {
                self.rebinding = None;
            }
            return true;
        }
        let chosen = &mut desk.preferences;
        let name = Field::new(&mut chosen.name, &desk.login, Seat::MAX_NAME_LEN);
        let mut rows = vec![
            row("Name", Control::Text(name, None)),
            row("Colour", Control::Colour(&mut chosen.colour, desk.ui.canvas.colour_count())),
            row("Music", Control::Volume(&mut chosen.music_volume)),
            row("Effects", Control::Volume(&mut chosen.effects_volume)),
            row("Hide the ghost", Control::Toggle(&mut chosen.hide_ghost)),
        ];
        let full_screen = row("Full screen", Control::Toggle(&mut chosen.full_screen));
        rows.extend(FullScreen::is_available().then_some(full_screen));
        rows.push(row("Reduced motion", Control::Toggle(&mut chosen.reduced_motion)));
        rows.extend((!desk.ui.touch.is_in_use).then(|| button("Keys", Button::Keys)));
        let mut notes = Vec::new();
        if let Some(damage) = desk.file.as_ref().and_then(|file| file.damage()) {
            notes = vec![(
                format!("Changes are not saved, since the settings file cannot be read: {damage}"),
                ALARM,
            )];
            rows.push(button("Set that file aside and start a new one", Button::Replace));
        }
        rows.push(button("Back", Button::Back));
        match self.menu.show(&mut desk.ui, &form("Settings", &notes), &mut rows, Button::Back) {
            Some(Button::Keys) => self.rebinding = Some(Rebinding::default()),
            Some(Button::Replace) => {
                match desk.file.as_mut().map(|file| file.replace(&desk.preferences)) {
                    Some(Ok(aside)) => {
                        desk.tell(format!("The old file is now {}.", aside.display()))
                    }
                    Some(Err(cause)) => {
                        desk.tell(format!("Cannot replace the settings file: {cause}."))
                    }
                    None => {}
                }
            }
            Some(Button::Back) => return false,
            None => {}
        }
        true
    }
}
