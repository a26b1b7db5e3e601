//! The pause menu. The game only stops if it is hosted here and nobody else is in it.

use macroquad::color::WHITE;
use stompede_shared::protocol::Chair;

use super::describe;
use crate::couch::can_respawn;
use crate::messages::tr;
use crate::render::gfx::MUTED;
use crate::session::Session;
use crate::ui::Ui;
use crate::ui::inviter::Inviter;
use crate::ui::join_params::JoinParams;
use crate::ui::widgets::{Menu, Panel, button};

const MAX_ADDRESSES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PauseOutcome {
    Resume,
    Scores,
    Settings,
    People,
    Respawn(Chair),
    Invite,
    Room,
    Couch,
    Leave,
}

#[derive(Default)]
pub(crate) struct PauseMenu {
    menu: Menu,
}

impl PauseMenu {
    /// A pause menu that the player did not ask for, and that ignores the game's keys.
    pub(crate) fn guarded() -> PauseMenu {
        PauseMenu { menu: Menu::guarded() }
    }

    pub(crate) fn update(
        &mut self,
        ui: &mut Ui,
        params: &JoinParams,
        session: &Session,
        inviter: Option<&dyn Inviter>,
        is_paused: bool,
    ) -> Option<PauseOutcome> {
        let (messages, couch) = (ui.messages, session.couch());
        let mut rows = vec![
            button(messages.get("pause-resume"), PauseOutcome::Resume),
            button(messages.get("pause-scores"), PauseOutcome::Scores),
            button(messages.get("settings-heading"), PauseOutcome::Settings),
            button(messages.get("people-heading"), PauseOutcome::People),
        ];
        for chair in
            Chair::ALL.into_iter().filter(|&it| can_respawn(session) && couch.seat(it).is_some())
        {
            let label = match couch.seats().count() {
                1 => messages.get("pause-respawn"),
                _ => tr!(messages, "pause-respawn-player", number = chair.index() + 1),
            };
            rows.push(button(label, PauseOutcome::Respawn(chair)));
        }
        if params.is_host {
            rows.push(button(messages.get("invite-heading"), PauseOutcome::Invite));
        }
        let [leave, question, consequence] = match (params.is_host, couch.first()) {
            (true, _) => ["pause-end", "pause-end-question", "pause-end-consequence"],
            (false, Some(_)) => ["menu-leave", "pause-leave-question", "pause-leave-as-player"],
            (false, None) => ["menu-leave", "pause-leave-question", "pause-leave-as-spectator"],
        };
        rows.extend([
            button(messages.get("room-heading"), PauseOutcome::Room),
            button(messages.get("couch-heading"), PauseOutcome::Couch),
            button(messages.get(leave), PauseOutcome::Leave)
                .confirmed(messages.get(question), messages.get(consequence)),
        ]);
        let is_inviting = inviter.is_some_and(|it| it.state().is_inviting());
        let location = match (params.is_host, params.ways_in.is_empty()) {
            (true, true) if is_inviting => messages.get("pause-invited-only"),
            (true, true) => {
                tr!(messages, "pause-local-only", port = params.address.host_and_port().1)
            }
            (true, false) if is_inviting => messages.get("pause-invited-or-join"),
            (true, false) => messages.get("pause-friends-can-join"),
            (false, _) => describe(&params.address, messages),
        };
        let heading = messages.get(if is_paused { "pause-paused" } else { "pause-menu" });
        let panel = Panel { width: 200, ..Panel::new(heading) }
            .notes([location], MUTED)
            .notes(params.ways_in.iter().take(MAX_ADDRESSES).cloned(), WHITE)
            .notes((!is_paused).then(|| messages.get("pause-game-goes-on")), WHITE);
        self.menu.update(ui, panel, &mut rows, PauseOutcome::Resume)
    }
}
