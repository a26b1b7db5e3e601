//! Answers a hello, or one more on a couch: with seats, or with the reason why not.

use stompede_shared::protocol::{Chair, Couch, Hello, Welcome};
use stompede_shared::{Order, Seat, SeatId};

use super::feed::Feed;
use super::input_queue::InputQueue;
use super::{Connection, ConnectionId, Dialect, Outgoing, Room, Stage, joined, json};

impl Room {
    /// `claim` is the token of an earlier welcome, whose seats the connection wants to take over.
    pub(super) fn admit(
        &mut self,
        id: ConnectionId,
        hello: Hello,
        claim: Option<u128>,
    ) -> Result<(), String> {
        let Some(&Connection { dialect: Some(dialect), stage: Stage::Greeting { token, .. } }) =
            self.connections.get(&id)
        else {
            return Err("a connection says hello only once".into());
        };
        match (&self.settings.password, &hello.password) {
            (Some(_), None) => return Err("this room needs a password".into()),
            (Some(wanted), Some(given)) if wanted != given => {
                return Err("the password is wrong".into());
            }
            _ => {}
        }
        let claimed = claim.map(|claim| self.take_over(claim)).filter(|seats| !seats.is_empty());
        let seats = claimed.map_or_else(|| self.new_seats(hello.names, hello.is_bot), Ok)?;
        for &seat in &seats {
            let queue = if dialect == Dialect::Json {
                InputQueue::patient()
            } else {
                InputQueue::default()
            };
            self.seating.occupy(seat, Some(token), queue);
        }
        let welcome = match dialect {
            Dialect::Binary => Outgoing::Binary(Welcome::new(seats.clone()).encode()),
            Dialect::Json => Outgoing::Text(json::welcome(seats.first().copied(), token)),
        };
        self.outbox.push_back((id, welcome));
        let stage = Stage::Joined {
            seats: Couch::of(&seats),
            feed: Feed::new(self.world.tick()),
            is_bot: hello.is_bot,
        };
        self.connections.insert(id, Connection { dialect: Some(dialect), stage });
        Ok(())
    }

    /// Seats someone on a free chair of a connection's couch, or with no name, frees the chair's
    /// seat. A full room refuses only the newcomer.
    pub(super) fn change_chair(
        &mut self,
        id: ConnectionId,
        chair: Chair,
        name: Option<String>,
    ) -> Result<(), String> {
        let mut couch = *joined(&mut self.connections, id)?.0;
        let mut refusal = None;
        match (couch.seat(chair), name) {
            (None, Some(name)) => {
                let is_bot =
                    matches!(self.connections[&id].stage, Stage::Joined { is_bot: true, .. });
                let token = couch.first().and_then(|seat| self.seating.token(seat));
                match self.new_seats(vec![name], is_bot) {
                    Ok(seats) => {
                        self.seating.occupy(seats[0], token, InputQueue::default());
                        couch.set(chair, Some(seats[0]));
                    }
                    Err(reason) => refusal = Some((chair, reason)),
                }
            }
            (Some(seat), None) => {
                self.vacate(seat);
                couch.set(chair, None);
            }
            _ => {}
        }
        *joined(&mut self.connections, id)?.0 = couch;
        self.outbox.push_back((id, Outgoing::Binary(couch.encode(refusal))));
        Ok(())
    }

    fn new_seats(&mut self, names: Vec<String>, is_bot: bool) -> Result<Vec<SeatId>, String> {
        let most = self.settings.max_players;
        if names.len() > Hello::MOST_SEATS {
            return Err(format!("one connection holds at most {} seats", Hello::MOST_SEATS));
        }
        if names.iter().any(|name| name.trim().chars().count() > Seat::LONGEST_NAME) {
            return Err(format!("a name has at most {} characters", Seat::LONGEST_NAME));
        }
        if !self.make_room(names.len(), is_bot) {
            return Err(format!(
                "the room is full ({most} player{})",
                if most == 1 { "" } else { "s" }
            ));
        }
        let seats = self.seating.next_free(names.len());
        for (&seat, name) in seats.iter().zip(names) {
            tracing::info!(%seat, name, "joined");
            self.orders.push(Order::Join(seat, name));
            self.orders.extend(is_bot.then_some(Order::MarkAsBot(seat)));
        }
        Ok(seats)
    }

    /// The seats that go with a token, taken from the connection that holds them.
    fn take_over(&mut self, token: u128) -> Vec<SeatId> {
        let holder =
            self.connections.iter_mut().find_map(|(&id, connection)| match &mut connection.stage {
                Stage::Joined { seats, .. }
                    if seats.first().is_some_and(|it| self.seating.token(it) == Some(token)) =>
                {
                    Some((id, std::mem::take(seats).seats().collect()))
                }
                _ => None,
            });
        let Some((id, seats)) = holder else { return Vec::new() };
        self.refuse(id, "this seat was taken over by another connection with its token");
        seats
    }
}
