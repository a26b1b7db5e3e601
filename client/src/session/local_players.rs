//! The players on a session's couch: the seats that they have asked for, and those that they have.

use std::time::Duration;

use stompede_shared::protocol::{Chair, Couch, Hello, ToServer};
use stompede_shared::{Assists, SeatId, World};

use super::outbox::Outbox;
use crate::notices::Text;

/// The least time between two reports of activity. It is half of the shortest time after which a
/// player can be idle.
const ACTIVITY_INTERVAL: Duration = Duration::from_millis(500);

pub(super) struct LocalPlayers {
    /// The seats that the server has given.
    pub(super) couch: Couch,
    /// The name of the player on each chair that has a seat or has asked for one.
    names: [Option<String>; Chair::ALL.len()],
    /// Why each chair was refused a seat, until that is polled.
    refusals: [Option<Text>; Chair::ALL.len()],
    colour: Option<u8>,
    hat: Option<u8>,
    /// The assists that are wanted on each chair, once any have been set.
    pub(super) assists: [Option<Assists>; Chair::ALL.len()],
    /// Those that the server was last sent for each chair, and the seat that they were for.
    sent_assists: [Option<(SeatId, Assists)>; Chair::ALL.len()],
    next_activity_report: Duration,
}

impl LocalPlayers {
    pub(super) fn new(hello: &Hello) -> LocalPlayers {
        LocalPlayers {
            couch: Couch::default(),
            names: Chair::ALL.map(|chair| hello.names.get(chair.index()).cloned()),
            refusals: Default::default(),
            colour: None,
            hat: None,
            assists: Default::default(),
            sent_assists: Default::default(),
            next_activity_report: Duration::ZERO,
        }
    }

    pub(super) fn sit(&mut self, chair: Chair, name: &str, outbox: &mut Outbox) {
        self.names[chair.index()] = Some(name.into());
        outbox.push(ToServer::Sit(chair, name.into()));
    }

    pub(super) fn rise(&mut self, chair: Chair, outbox: &mut Outbox) {
        self.names[chair.index()] = None;
        outbox.push(ToServer::Rise(chair));
    }

    pub(super) fn set_colour(&mut self, colour: u8, outbox: &mut Outbox) {
        self.colour = Some(colour);
        outbox.push(ToServer::Wear(colour));
    }

    pub(super) fn set_hat(&mut self, hat: u8, outbox: &mut Outbox) {
        self.hat = Some(hat);
        outbox.push(ToServer::WearHat(hat));
    }

    /// Sends the assists of each seat that is new or whose player has changed them.
    pub(super) fn send_assists(&mut self, outbox: &mut Outbox) {
        for chair in Chair::ALL {
            let wanted = self.couch.seat(chair).zip(self.assists[chair.index()]);
            if std::mem::replace(&mut self.sent_assists[chair.index()], wanted) != wanted
                && let Some((_, assists)) = wanted
            {
                outbox.push(ToServer::Assist(chair, assists));
            }
        }
    }

    pub(super) fn report_activity(&mut self, now: Duration, outbox: &mut Outbox) {
        if now >= self.next_activity_report {
            self.next_activity_report = now + ACTIVITY_INTERVAL;
            outbox.push(ToServer::Active);
        }
    }

    pub(super) fn rename_first(&mut self, name: &str, outbox: &mut Outbox) {
        if let Some(first) = self.names.iter_mut().flatten().next() {
            *first = name.into();
            outbox.push(ToServer::Rename(name.into()));
        }
    }

    #[cfg(feature = "window")]
    pub(super) fn has_player_on(&self, chair: Chair) -> bool {
        self.names[chair.index()].is_some()
    }

    pub(super) fn handle_refusal(&mut self, chair: Chair, reason: Text) {
        self.refusals[chair.index()] = Some(reason);
        self.names[chair.index()] = None;
    }

    pub(super) fn poll_refusal(&mut self) -> Option<(Chair, Text)> {
        Chair::ALL.into_iter().find_map(|chair| Some((chair, self.refusals[chair.index()].take()?)))
    }

    /// Returns the occupied chairs and the names on them, for the hello of a reconnection.
    pub(super) fn chairs_and_names(&self) -> (Vec<Chair>, Vec<String>) {
        let names = Chair::ALL.into_iter().zip(self.names.clone());
        names.filter_map(|(chair, name)| Some((chair, name?))).unzip()
    }

    /// Repeats the requests that may have been lost with the previous connection.
    pub(super) fn resend_requests(&mut self, outbox: &mut Outbox) {
        for chair in Chair::ALL {
            match (&self.names[chair.index()], self.couch.seat(chair)) {
                (Some(name), None) => outbox.push(ToServer::Sit(chair, name.clone())),
                (None, Some(_)) => outbox.push(ToServer::Rise(chair)),
                _ => {}
            }
        }
        self.sent_assists = Default::default();
        if let Some(colour) = self.colour {
            outbox.push(ToServer::Wear(colour));
        }
        if let Some(hat) = self.hat {
            outbox.push(ToServer::WearHat(hat));
        }
    }

    /// Takes over the players of an earlier session, whose seats the server has given back. The
    /// first is renamed to the name that this session asked for.
    pub(super) fn adopt_seats(&mut self, world: Option<&World>, outbox: &mut Outbox) {
        let requested_name = self.names.iter().flatten().next().cloned();
        let name_on = |chair| Some(world?.seat(self.couch.seat(chair)?)?.name().to_string());
        self.names = Chair::ALL.map(name_on);
        if let Some(name) = requested_name {
            self.rename_first(&name, outbox);
        }
    }
}
