//! The Invite screen's first page: the link for this network, and who can use it.

use macroquad::color::WHITE;

use super::{HostedGame, PANEL_WIDTH, with_build_note};
use crate::messages::{Messages, tr};
use crate::render::gfx::MUTED;
use crate::ui::Ui;
use crate::ui::widgets::{Card, Control, Menu, Panel, button, row};

/// The side of a module of the QR code, in font pixels.
const MODULE_SIZE: i32 = 3;

pub(super) enum NetworkOutcome {
    Internet,
    Back,
}

#[derive(Clone, Copy)]
enum Action {
    Copy,
    Internet,
    Back,
}

#[derive(Default)]
pub(super) struct NetworkPage {
    menu: Menu,
    /// The index of the address that is shown.
    address: usize,
}

impl NetworkPage {
    pub(super) fn update(&mut self, ui: &mut Ui, game: HostedGame) -> Option<NetworkOutcome> {
        let (messages, addresses) = (ui.messages, &game.params.ways_in);
        let state = game.inviter.map(|it| it.state());
        let own = game.params.address.authority();
        // A server without the browser client still has a page, which says how to join.
        let address = addresses.get(self.address).unwrap_or(&own);
        let link = format!("http://{}", address.trim_start_matches("http://"));
        let mut card = link_card(&link, game, messages);
        if let Some(state) = &state {
            card = with_build_note(card, state, messages);
        }

        let mut rows = vec![button(messages.get("invite-copy-link"), Action::Copy)];
        if addresses.len() > 1 {
            let count = addresses.len();
            let names = (1..=count)
                .map(|number| tr!(messages, "invite-address-of", number = number, count = count));
            let choice = Control::OneOf(&mut self.address, names.collect());
            rows.push(row(messages.get("join-address"), choice));
        }
        if let Some(state) = &state {
            let id = if state.is_inviting() { "invite-internet-on" } else { "invite-internet" };
            rows.push(button(messages.get(id), Action::Internet));
        }
        rows.push(button(messages.get("menu-back"), Action::Back));
        let panel = Panel { width: PANEL_WIDTH, ..Panel::new(messages.get("invite-heading")) };
        match self.menu.update(ui, panel.cards([card]), &mut rows, Action::Back)? {
            Action::Copy => ui.copy(&link, "invite-link-copied"),
            Action::Internet => return Some(NetworkOutcome::Internet),
            Action::Back => return Some(NetworkOutcome::Back),
        }
        None
    }
}

fn link_card(link: &str, game: HostedGame, messages: &Messages) -> Card {
    let count = game.params.ways_in.len();
    let (title, audience) = match count {
        0 if game.is_local_only() => ("invite-local-title", "invite-local-only"),
        0 => ("invite-local-title", "invite-no-network"),
        _ => ("invite-network-title", "invite-network-audience"),
    };
    // No phone could open a link to loopback, so that has no QR code.
    Card::new(messages.get(title))
        .link(link, (count > 0).then_some(MODULE_SIZE))
        .notes([messages.get(audience)], MUTED)
        .notes((count > 1).then(|| messages.get("invite-several-addresses")), MUTED)
        .notes(game.is_locked.then(|| messages.get("invite-needs-password")), WHITE)
}
