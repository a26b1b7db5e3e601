//! The pause menu. Opening it stops the game only if that is hosted here and nobody else is in it.

use macroquad::color::WHITE;
use stompede_shared::protocol::Chair;
use stompede_shared::{Activity, Mode, Phase, World};

use super::{HOUSE_RULES_VERSION, describe, hand_over, is_in_lobby};
use crate::couch::can_respawn;
use crate::messages::{Messages, tr};
use crate::render::gfx::MUTED;
use crate::session::Session;
use crate::ui::Ui;
use crate::ui::inviter::Inviter;
use crate::ui::join_params::JoinParams;
use crate::ui::widgets::{Menu, Panel, Row, button, offered_buttons};

const MAX_ADDRESSES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PauseOutcome {
    Resume,
    Scores,
    Settings,
    People,
    Respawn(Chair),
    ChooseLevel,
    Start,
    Rules,
    Phrases,
    PauseForEveryone(bool),
    Skip,
    Edit,
    SitOut(Chair, bool),
    HandOver,
    Levels,
    Invite,
    Room,
    Couch,
    Leave,
}

impl PauseOutcome {
    fn is_offered_in_editor(self) -> bool {
        use PauseOutcome::*;
        matches!(
            self,
            Resume | Settings | People | Phrases | HandOver | Levels | Invite | Couch | Leave
        )
    }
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
        let (messages, mut rows) = (ui.messages, rows(ui, params, session, is_paused));
        let is_paused = is_paused || session.world().is_some_and(World::is_paused);
        let heading = messages.get(if is_paused { "pause-paused" } else { "pause-menu" });
        let panel = Panel { width: 200, ..Panel::new(heading) }
            .notes([location(ui, params, inviter)], MUTED)
            .notes(params.ways_in.iter().take(MAX_ADDRESSES).cloned(), WHITE)
            .notes(
                (!is_paused && !session.is_editing()).then(|| messages.get("pause-game-goes-on")),
                WHITE,
            );
        self.menu.update(ui, panel, &mut rows, PauseOutcome::Resume)
    }
}

/// The line that says where the game is, and who can join it.
fn location(ui: &Ui, params: &JoinParams, inviter: Option<&dyn Inviter>) -> String {
    let messages = ui.messages;
    let is_inviting = inviter.is_some_and(|it| it.state().is_inviting());
    match (params.is_host, params.ways_in.is_empty()) {
        _ if ui.is_in_local_game => messages.get("pause-in-page"),
        (true, true) if is_inviting => messages.get("pause-invited-only"),
        (true, true) => {
            tr!(messages, "pause-local-only", port = params.address.host_and_port().1)
        }
        (true, false) if is_inviting => messages.get("pause-invited-or-join"),
        (true, false) => messages.get("pause-friends-can-join"),
        (false, _) => describe(&params.address, messages),
    }
}

fn rows(
    ui: &Ui,
    params: &JoinParams,
    session: &Session,
    is_paused: bool,
) -> Vec<Row<'static, PauseOutcome>> {
    let (messages, couch) = (ui.messages, session.couch());
    let mut rows = vec![
        button(messages.get("pause-resume"), PauseOutcome::Resume),
        button(messages.get("pause-scores"), PauseOutcome::Scores),
        button(messages.get("settings-heading"), PauseOutcome::Settings),
        button(messages.get("people-heading"), PauseOutcome::People),
    ];
    let is_trial = session.world().is_some_and(|world| world.activity() == Activity::Trial);
    if is_trial {
        rows.splice(1..1, trial_rows(session, messages));
    }
    let has_checkpoints = can_respawn(session) && !is_trial;
    for chair in Chair::ALL.into_iter().filter(|&it| has_checkpoints && couch.seat(it).is_some()) {
        let label = match couch.seats().count() {
            1 => messages.get("pause-respawn"),
            _ => tr!(messages, "pause-respawn-player", number = chair.index() + 1),
        };
        rows.push(button(label, PauseOutcome::Respawn(chair)));
    }
    rows.push(button(messages.get("pause-phrases"), PauseOutcome::Phrases));
    if let Some(world) = session.world().filter(|_| session.server_has_rules(HOUSE_RULES_VERSION)) {
        match is_in_lobby(session) {
            true => drop(rows.splice(1..1, lobby_rows(session, messages))),
            false => rows.extend(round_rows(session, world, is_paused, messages)),
        }
        if session.owns_the_room() && hand_over::candidates(session).next().is_some() {
            rows.push(button(messages.get("pause-hand-over"), PauseOutcome::HandOver));
        }
    }
    rows.push(button(messages.get("bring-heading"), PauseOutcome::Levels));
    if params.is_host && !ui.is_in_local_game {
        rows.push(button(messages.get("invite-heading"), PauseOutcome::Invite));
    }
    let [leave, question, consequence] = match (params.is_host, couch.first()) {
        (true, _) if session.is_editing() => {
            ["editor-close", "editor-close-question", "editor-close-consequence"]
        }
        (true, _) => ["pause-end", "pause-end-question", "pause-end-consequence"],
        (false, Some(_)) => ["menu-leave", "pause-leave-question", "pause-leave-as-player"],
        (false, None) => ["menu-leave", "pause-leave-question", "pause-leave-as-spectator"],
    };
    let is_unsent = session.editor().is_some_and(|editor| editor.has_pending_edits());
    let consequence = if is_unsent { "pause-leave-with-unsent-edits" } else { consequence };
    rows.extend([
        button(messages.get("room-heading"), PauseOutcome::Room),
        button(messages.get("couch-heading"), PauseOutcome::Couch),
        button(messages.get(leave), PauseOutcome::Leave)
            .confirmed(messages.get(question), messages.get(consequence)),
    ]);
    if session.is_editing() {
        rows.retain(|row| row.choice().is_some_and(|it| it.is_offered_in_editor()));
    } else if session.editor().is_some() && session.owns_the_room() {
        rows.insert(1, button(messages.get("editor-return"), PauseOutcome::Edit));
    }
    rows
}

fn trial_rows(session: &Session, messages: &Messages) -> Vec<Row<'static, PauseOutcome>> {
    let offered = [
        (session.seat().is_some(), "trial-restart", PauseOutcome::Respawn(Chair::default())),
        (session.owns_the_room(), "trial-choose", PauseOutcome::ChooseLevel),
    ];
    offered_buttons(messages, offered)
}

fn lobby_rows(session: &Session, messages: &Messages) -> Vec<Row<'static, PauseOutcome>> {
    let start = match session.owns_the_room() {
        true => Some(messages.get("pause-start")),
        false => vote_label(session, "lobby-vote", messages),
    };
    let start = start.map(|label| button(label, PauseOutcome::Start));
    start.into_iter().chain([button(messages.get("rules-heading"), PauseOutcome::Rules)]).collect()
}

/// The rows that pause, skip and sit out. `is_paused_here` means that the menu has stopped the game.
fn round_rows(
    session: &Session,
    world: &World,
    is_paused_here: bool,
    messages: &Messages,
) -> Vec<Row<'static, PauseOutcome>> {
    let is_in_round = !world.activity().is_interlude() && world.phase() != Phase::Results;
    let confirmed = |row: Row<'static, _>, question, consequence| {
        row.confirmed(messages.get(question), messages.get(consequence))
    };
    let has_map = is_in_round && world.mode() == Mode::Campaign;
    let mut rows = Vec::new();
    if session.owns_the_room() {
        if !is_paused_here || session.room().pause_seconds_left.is_some() {
            let id = if world.is_paused() { "pause-resume-everyone" } else { "pause-for-everyone" };
            rows.push(button(messages.get(id), PauseOutcome::PauseForEveryone(!world.is_paused())));
        }
        let skip = |id| button(messages.get(id), PauseOutcome::Skip);
        rows.push(match is_in_round {
            true if has_map => {
                confirmed(skip("pause-map"), "pause-map-question", "pause-map-consequence")
            }
            true => confirmed(skip("pause-skip"), "pause-skip-question", "pause-skip-consequence"),
            false => skip("pause-skip-ahead"),
        });
    }
    rows.extend(
        vote_label(
            session,
            if has_map { "pause-vote-for-map" } else { "pause-vote-to-skip" },
            messages,
        )
        .map(|it| button(it, PauseOutcome::Skip)),
    );
    let couch = session.couch();
    for chair in Chair::ALL {
        let Some(seat) = couch.seat(chair).and_then(|it| world.seat(it)) else { continue };
        let mut label = messages.get(match (seat.is_sitting_out(), is_in_round) {
            (true, _) => "pause-play-again",
            (false, true) => "pause-sit-out",
            (false, false) => "pause-sit-out-next",
        });
        if couch.seats().count() > 1 {
            label = tr!(messages, "pause-for-player", number = chair.index() + 1, action = label);
        }
        let row = button(label, PauseOutcome::SitOut(chair, !seat.is_sitting_out()));
        rows.push(match is_in_round && !seat.is_sitting_out() {
            true => confirmed(row, "pause-sit-out-question", "pause-sit-out-consequence"),
            false => row,
        });
    }
    rows
}

/// Players vote only in a room that has no owner.
pub(super) fn vote_label(session: &Session, id: &str, messages: &Messages) -> Option<String> {
    let room = session.room();
    (room.skip_votes_needed > 0 && session.seat().is_some())
        .then(|| tr!(messages, id, votes = room.skip_votes, needed = room.skip_votes_needed))
}
