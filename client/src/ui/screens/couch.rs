//! The list of local players, where one can be removed or added on half of the keyboard.

use stompede_shared::protocol::Chair;

use super::Closed;
use crate::couch::{Couch, Device};
use crate::input::KeyboardPart;
use crate::messages::tr;
use crate::render::gfx::MUTED;
use crate::session::Session;
use crate::ui::Ui;
use crate::ui::widgets::{Control, Menu, Panel, button, row};

#[derive(Clone, Copy)]
enum Action {
    Remove(Chair),
    AddOnKeyboard,
    Back,
}

#[derive(Default)]
pub(crate) struct CouchScreen {
    menu: Menu,
}

impl CouchScreen {
    pub(crate) fn update(
        &mut self,
        ui: &mut Ui,
        couch: &mut Couch,
        session: &mut Session,
    ) -> Option<Closed> {
        let (messages, seats) = (ui.messages, session.couch());
        let mut rows = Vec::new();
        if couch.has_room_on_keyboard() && !ui.is_touch() {
            rows.push(button(messages.get("couch-add"), Action::AddOnKeyboard));
        }
        for chair in Chair::ALL
            .into_iter()
            .filter(|&it| seats.seat(it).is_some() && seats.seats().count() > 1)
        {
            let label = match couch.device(chair) {
                Some(Device::Keyboard(KeyboardPart::Whole)) => "couch-on-keyboard",
                Some(Device::Keyboard(KeyboardPart::Left)) => "couch-on-left-keys",
                Some(Device::Keyboard(KeyboardPart::Right)) => "couch-on-right-keys",
                Some(Device::Pad(_)) => "couch-on-pad",
                None => "couch-without-pad",
            };
            let numbered = |id| tr!(messages, id, number = chair.index() + 1);
            let control =
                Control::Button(Action::Remove(chair), Some(messages.get("couch-remove")));
            let consequence = messages.get("couch-remove-consequence");
            rows.push(
                row(numbered(label), control)
                    .confirmed(numbered("couch-remove-question"), consequence),
            );
        }
        rows.push(button(messages.get("menu-back"), Action::Back));
        let panel =
            Panel::new(messages.get("couch-heading")).notes([messages.get("couch-help")], MUTED);
        match self.menu.update(ui, panel, &mut rows, Action::Back)? {
            Action::Remove(chair) => couch.remove(chair, session),
            Action::AddOnKeyboard => couch.add_on_keyboard(session),
            Action::Back => return Some(Closed),
        }
        None
    }
}
