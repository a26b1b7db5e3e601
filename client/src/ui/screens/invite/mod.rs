//! The Invite screen of a hosted game. One page is for this network, and one for the internet.

mod internet;
mod network;
#[cfg(test)]
mod tests;

use std::net::IpAddr;

use super::Closed;
use crate::messages::Messages;
use crate::render::gfx::ALARM;
use crate::ui::Ui;
use crate::ui::inviter::{InviteState, Inviter};
use crate::ui::join_params::JoinParams;
use crate::ui::widgets::Card;
use internet::InternetPage;
use network::{NetworkOutcome, NetworkPage};

/// In font pixels.
const PANEL_WIDTH: i32 = 400;

/// The game that friends are invited to.
#[derive(Clone, Copy)]
pub(crate) struct HostedGame<'a> {
    pub(crate) params: &'a JoinParams,
    /// Whether newcomers need a password.
    pub(crate) is_locked: bool,
    /// Without one there is no page for the internet.
    pub(crate) inviter: Option<&'a dyn Inviter>,
}

impl HostedGame<'_> {
    fn port(&self) -> u16 {
        self.params.address.host_and_port().1
    }

    /// The IP address that the server listens on. `None` if it listens on all of them.
    fn ip(&self) -> Option<IpAddr> {
        self.params.address.host_and_port().0.parse().ok()
    }

    fn is_local_only(&self) -> bool {
        self.ip().is_some_and(|ip| ip.is_loopback())
    }

    /// The id of the message that says why no router could forward to this game, if none could.
    fn obstacle_to_mapping(&self) -> Option<&'static str> {
        let is_ipv6 = self.ip()?.to_canonical().is_ipv6();
        let local_only = self.is_local_only().then_some("invite-link-local-only");
        local_only.or(is_ipv6.then_some("invite-link-unmappable"))
    }
}

#[derive(Default)]
pub(crate) struct InviteScreen {
    network: NetworkPage,
    /// It is open over the page for this network.
    internet: Option<InternetPage>,
}

impl InviteScreen {
    pub(crate) fn update(&mut self, ui: &mut Ui, game: HostedGame) -> Option<Closed> {
        if let (Some(page), Some(inviter)) = (&mut self.internet, game.inviter) {
            let Closed = page.update(ui, game, inviter)?;
            self.internet = None;
            return None;
        }
        match self.network.update(ui, game)? {
            NetworkOutcome::Internet => {
                self.internet = game.inviter.map(|it| InternetPage::new(it.state().is_inviting()));
            }
            NetworkOutcome::Back => return Some(Closed),
        }
        None
    }
}

/// Adds the warning that a link leads to no game in a browser, if this build has no browser client.
fn with_build_note(card: Card, state: &InviteState, messages: &Messages) -> Card {
    card.notes((!state.has_browser_client).then(|| messages.get("invite-no-browser-client")), ALARM)
}
