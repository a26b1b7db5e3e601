//! The toasts of a live game: for new local players, a lost connection and a change of the room's owner.

use stompede_shared::World;
use stompede_shared::protocol::Chair;

use super::Play;
use crate::couch::CouchEvent;
use crate::messages::tr;
use crate::modes::presenter_for;
use crate::session::{Session, Status};
use crate::settings::Preferences;
use crate::ui::Ui;
use crate::ui::screens::is_in_lobby;

#[derive(Clone, Copy)]
pub(super) enum Owner {
    Nobody,
    ThisWindow,
    SomeoneElse,
}

impl Owner {
    fn of(session: &Session) -> Owner {
        match session.room().owner {
            None => Owner::Nobody,
            Some(_) if session.owns_the_room() => Owner::ThisWindow,
            Some(_) => Owner::SomeoneElse,
        }
    }
}

impl Play {
    pub(super) fn announce_changes(&mut self, ui: &mut Ui, preferences: &Preferences) {
        while let Some(event) = self.couch.poll_event() {
            let text = self.describe(event, ui, preferences);
            ui.toasts.announce(text);
        }
        let (session, messages, is_touch) = (self.client.session(), ui.messages, ui.is_touch());
        let with_menu_hint = |text| {
            let prompts = self.couch.prompts(Chair::default(), is_touch, preferences, messages);
            prompts.with_menu_hint(messages, text)
        };
        if let Status::Reconnecting(reason) = session.status() {
            let reason = messages.notice(session.status_notice(), reason);
            let text = tr!(messages, "connection-reconnecting", reason = reason);
            ui.toasts.show_this_frame(with_menu_hint(text));
        }
        let owner = Owner::of(session);
        match (std::mem::replace(&mut self.owner, owner), owner, self.params.ways_in.first()) {
            (Owner::Nobody, Owner::ThisWindow | Owner::SomeoneElse, Some(address))
                if !is_in_lobby(session) =>
            {
                ui.toasts.announce(tr!(messages, "host-friends-can-join", address = address))
            }
            (Owner::SomeoneElse, Owner::ThisWindow, _) => {
                ui.toasts.announce(with_menu_hint(messages.get("room-now-yours")))
            }
            _ => {}
        }
    }

    fn describe(&self, event: CouchEvent, ui: &Ui, preferences: &Preferences) -> String {
        let (session, messages) = (self.client.session(), ui.messages);
        match event {
            CouchEvent::Joined(chair) => {
                let controls_of = |it: &World| presenter_for(it.activity()).controls_hint(it);
                let hint = match session.is_editing() {
                    true => "editor-key-controls",
                    false => session.world().map_or("hint-platformer", controls_of),
                };
                let prompts = self.couch.prompts(chair, ui.is_touch(), preferences, messages);
                let controls = prompts.format(messages, hint);
                tr!(messages, "couch-joined", number = chair.index() + 1, controls = controls)
            }
            CouchEvent::Refused(chair, reason) => {
                let reason = messages.translate(&reason);
                tr!(messages, "couch-refused", number = chair.index() + 1, reason = reason)
            }
            CouchEvent::Full => messages.get("couch-full"),
        }
    }
}
