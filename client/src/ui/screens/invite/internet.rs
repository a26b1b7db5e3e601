//! The Invite screen's second page: what inviting over the internet contacts, and then the code and
//! the public link. Opening it contacts nothing.

use macroquad::color::WHITE;

use super::{HostedGame, PANEL_WIDTH, with_build_note};
use crate::messages::{Messages, tr};
use crate::render::gfx::{ALARM, MUTED};
use crate::ui::Ui;
use crate::ui::inviter::{CodeState, InviteState, Inviter, Relays, RouterState};
use crate::ui::screens::{Closed, sentence};
use crate::ui::widgets::{Card, Menu, Panel, Row, button};

/// The side of a module of the QR code, in font pixels.
const MODULE_SIZE: i32 = 2;

#[derive(Clone, Copy)]
enum Action<'a> {
    Start,
    /// Holds the text, and the id of the message that confirms it.
    Copy(&'a str, &'static str),
    NewCode,
    Stop,
    Back,
}

pub(super) struct InternetPage {
    menu: Menu,
}

impl InternetPage {
    /// Before the host has chosen, it opens on Back, so that a key pressed twice contacts nobody.
    pub(super) fn new(is_inviting: bool) -> InternetPage {
        let mut menu = Menu::default();
        menu.focus_on(if is_inviting { 0 } else { usize::MAX });
        InternetPage { menu }
    }

    pub(super) fn update(
        &mut self,
        ui: &mut Ui,
        game: HostedGame,
        inviter: &dyn Inviter,
    ) -> Option<Closed> {
        let (messages, state) = (ui.messages, inviter.state());
        let link = match state.router {
            RouterState::Mapped(address) => Some(format!("http://{address}")),
            _ => None,
        };
        let panel = Panel { width: PANEL_WIDTH, ..Panel::new(messages.get("invite-internet")) };
        let (panel, mut rows) = if state.has_quic {
            let link = link.as_deref();
            let cards = [code_card(&state, messages), link_card(link, &state, game, messages)];
            let password = game.is_locked.then(|| messages.get("invite-needs-password"));
            (panel.notes(password, WHITE).cards(cards), rows(link, &state, game, messages))
        } else {
            let by_hand = tr!(messages, "invite-forward-port", port = game.port());
            let card = Card::new(messages.get("invite-no-quic-title"))
                .notes([messages.get("invite-no-quic")], ALARM)
                .notes((!game.is_local_only()).then_some(by_hand), MUTED);
            (panel.cards([card]), Vec::new())
        };
        rows.push(button(messages.get("menu-back"), Action::Back));
        match self.menu.update(ui, panel, &mut rows, Action::Back)? {
            Action::Start => inviter.invite(),
            Action::Copy(text, confirmation) => ui.copy(text, confirmation),
            Action::NewCode => {
                inviter.issue_new_code();
                ui.toasts.announce(messages.get("invite-new-code-made"));
                self.menu.focus_on(0);
            }
            Action::Stop => inviter.stop(),
            Action::Back => return Some(Closed),
        }
        None
    }
}

fn rows<'a>(
    link: Option<&'a str>,
    state: &'a InviteState,
    game: HostedGame,
    messages: &Messages,
) -> Vec<Row<'static, Action<'a>>> {
    let button = |id: &str, action| button(messages.get(id), action);
    let confirmed = |[id, question, consequence]: [&str; 3], action| {
        button(id, action).confirmed(messages.get(question), messages.get(consequence))
    };
    let code = match &state.code {
        CodeState::Ready { code, .. } => Some(code.as_str()),
        _ => None,
    };
    let start = match (&state.code, state.router) {
        (CodeState::NotInvited, _) => Some("invite-start"),
        (CodeState::Failed(_), _) => Some("connection-retry"),
        _ if game.obstacle_to_mapping().is_some() => None,
        (CodeState::Ready { .. }, RouterState::NotAsked) => Some("invite-ask-router"),
        (CodeState::Ready { .. }, RouterState::NoAnswer | RouterState::Refused) => {
            Some("invite-ask-router-again")
        }
        _ => None,
    };
    let new_code = ["invite-new-code", "invite-new-code-question", "invite-new-code-consequence"];
    let stop = ["invite-stop", "invite-stop-question", "invite-stop-consequence"];
    let rows = [
        code.map(|it| button("invite-copy-code", Action::Copy(it, "invite-code-copied"))),
        link.map(|it| button("invite-copy-link", Action::Copy(it, "invite-link-copied"))),
        start.map(|id| button(id, Action::Start)),
        code.map(|_| confirmed(new_code, Action::NewCode)),
        state.is_inviting().then(|| confirmed(stop, Action::Stop)),
    ];
    rows.into_iter().flatten().collect()
}

fn code_card(state: &InviteState, messages: &Messages) -> Card {
    let card = Card::new(messages.get("invite-code-title"));
    match &state.code {
        CodeState::NotInvited => card
            .notes([messages.get("invite-code-offer")], MUTED)
            .notes([relays_note(&state.relays, messages)], WHITE),
        CodeState::Starting => card.notes([messages.get("invite-code-starting")], MUTED),
        CodeState::Ready { code, has_reached_relay } => {
            let (id, colour) = match (has_reached_relay, &state.relays) {
                (true, _) => ("invite-code-ready", MUTED),
                (false, Relays::None) => ("invite-code-direct", MUTED),
                (false, _) => ("invite-code-no-relay", ALARM),
            };
            card.code(code).notes([messages.get(id)], colour)
        }
        CodeState::Failed(error) => card.notes([sentence(error, messages)], ALARM),
    }
}

fn relays_note(relays: &Relays, messages: &Messages) -> String {
    match relays {
        Relays::None => messages.get("invite-relay-none"),
        Relays::Own(host) => tr!(messages, "invite-relay-own", host = host),
        Relays::Public(hosts) => {
            tr!(messages, "invite-relay-public", hosts = messages.join("list-items", hosts))
        }
    }
}

fn link_card(
    link: Option<&str>,
    state: &InviteState,
    game: HostedGame,
    messages: &Messages,
) -> Card {
    let card = Card::new(messages.get("invite-link-title"));
    if let Some(link) = link {
        let card = card.link(link, Some(MODULE_SIZE));
        let card = card.notes([messages.get("invite-link-audience")], MUTED);
        return with_build_note(card, state, messages);
    }
    if let Some(obstacle) = game.obstacle_to_mapping() {
        return card.notes([messages.get(obstacle)], MUTED);
    }
    let (cause, remedy) = match state.router {
        RouterState::NotAsked => {
            let offer = tr!(messages, "invite-link-offer", port = game.port());
            return with_build_note(card.notes([offer], WHITE), state, messages);
        }
        RouterState::Asking | RouterState::Mapped(_) => {
            return card.notes([messages.get("invite-link-asking")], MUTED);
        }
        RouterState::NoAnswer => ("invite-router-no-answer", "invite-forward-port"),
        RouterState::Refused => ("invite-router-refused", "invite-forward-port"),
        RouterState::SharedAddress => ("invite-router-shared", "invite-use-tunnel"),
    };
    let has_code = matches!(state.code, CodeState::Ready { .. });
    card.notes([messages.get(cause)], ALARM)
        .notes(has_code.then(|| messages.get("invite-code-still-works")), MUTED)
        .notes([tr!(messages, remedy, port = game.port())], MUTED)
}
