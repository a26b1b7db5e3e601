//! Decides who may join a room, reconnect to it, or add a player to their couch.

use stompede_shared::SeatId;
use stompede_shared::protocol::{Chair, Couch, Hello, Token, Welcome};
use unicode_normalization::UnicodeNormalization;

use super::Members;
use super::bots::Bots;
use super::capacity::free_seats;
use super::chat::chat_lines;
use super::connections::PendingConnection;
use super::member::{ConnectionState, Editing, Limiters, Member, Spectator};
use super::names::check_name;
use crate::notices::{Cause, Refusal, ServerText};
use crate::room::config::RoomConfig;
use crate::room::frames::{ConnectionId, Outbox, Outgoing, Protocol};
use crate::room::json;
use crate::room::netcode::{InputBuffer, SnapshotStream};

pub(in crate::room) struct Admission {
    server_password: Option<String>,
    /// The password that the room's owner has set. It overrides `server_password`.
    owner_password: Option<String>,
    max_spectators: usize,
    /// The message of the day, as lines of chat.
    greeting: Vec<ServerText>,
}

impl Admission {
    pub(in crate::room) fn new(config: &RoomConfig) -> Admission {
        Admission {
            server_password: config.password.clone(),
            owner_password: None,
            max_spectators: config.limits.spectators.into(),
            greeting: config.motd.as_deref().map(chat_lines).unwrap_or_default(),
        }
    }

    pub(in crate::room) fn is_locked(&self) -> bool {
        self.password().is_some()
    }

    /// Removing the owner's password leaves the server's, if there is one.
    pub(in crate::room) fn set_owner_password(&mut self, password: Option<String>) {
        self.owner_password = password;
    }

    /// Turns a pending connection into a member, and welcomes it.
    pub(in crate::room) fn handle_hello(
        &self,
        members: &mut Members,
        bots: &mut Bots,
        id: ConnectionId,
        protocol: Protocol,
        hello: &Hello,
    ) -> Result<(), Refusal> {
        let Some(pending) = members.connections.pending.remove(&id) else {
            return Err(Cause::Malformed.because(ServerText::HelloRepeated));
        };
        if let Some(token) = hello.token {
            members.connections.check_not_kicked(token)?;
        }
        let state = ConnectionState::Connected(SnapshotStream::new(hello.older_rules.is_some()));
        let reclaimed = hello.token.and_then(|token| reclaim(members, token));
        let greeting = if reclaimed.is_none() { &self.greeting[..] } else { &[] };
        let mut member = match reclaimed {
            Some(member) => Member { state, protocol, access: pending.access, ..member },
            None => {
                self.check_credentials(&pending, hello)?;
                let (couch, spectator) = self.allocate(members, bots, hello)?;
                Member {
                    token: pending.token,
                    access: pending.access,
                    protocol,
                    state,
                    couch,
                    spectator,
                    is_bot: hello.is_bot,
                    join_order: members.connections.next_number(),
                    limiters: Limiters::default(),
                    editing: Editing::default(),
                    progress: None,
                }
            }
        };
        (member.editing.has_editor, member.editing.acknowledged) = (hello.has_editor, None);
        member.editing.prefixes.clear();
        for seat in member.couch.seats() {
            *members.seats.input_buffer(seat) = match protocol {
                Protocol::Binary => InputBuffer::default(),
                Protocol::Json => InputBuffer::on_change(),
            };
        }
        send_welcome(&mut members.outbox, id, &member);
        members.outbox.extend(greeting.iter().map(|line| (id, protocol.server_chat(line))));
        members.connections.members.insert(id, member);
        Ok(())
    }

    /// Adds a player to a member's couch, unless the chair is already taken.
    pub(in crate::room) fn add_seat(
        &self,
        members: &mut Members,
        bots: &mut Bots,
        id: ConnectionId,
        chair: Chair,
        name: String,
    ) -> Result<(), Refusal> {
        let &mut Member { couch, is_bot, .. } = members.connections.member(id)?;
        if couch.seat(chair).is_some() {
            return Ok(());
        }
        members.count_request(id)?;
        let seat = new_seats(members, bots, &[name], is_bot)?[0];
        let join_order = members.connections.next_number();
        let member = members.connections.member(id)?;
        member.couch.set(chair, Some(seat));
        if member.spectator.take().is_some() {
            member.join_order = join_order;
        }
        Ok(())
    }

    /// Frees the seat on a chair. A member that gives up its last seat becomes a spectator.
    pub(in crate::room) fn remove_seat(
        &self,
        members: &mut Members,
        id: ConnectionId,
        chair: Chair,
    ) -> Result<(), Refusal> {
        let couch = members.connections.member(id)?.couch;
        let Some(seat) = couch.seat(chair) else { return Ok(()) };
        let is_last = couch.seats().count() == 1;
        let spectator = if is_last { Some(self.new_spectator(members, "")?) } else { None };
        members.seats.vacate(seat);
        let member = members.connections.member(id)?;
        member.couch.set(chair, None);
        member.spectator = spectator;
        Ok(())
    }

    fn password(&self) -> Option<&String> {
        self.owner_password.as_ref().or(self.server_password.as_ref())
    }

    fn check_credentials(&self, pending: &PendingConnection, hello: &Hello) -> Result<(), Refusal> {
        if let Some(access) = &pending.access {
            access.check_new_member()?;
        }
        let is_correct = match (self.password(), &hello.password) {
            (None, _) => return Ok(()),
            (Some(_), None) => return Err(Cause::Password.because(ServerText::PasswordNeeded)),
            // Nobody else can reach a room in a page, so Unicode's tables are left out of it.
            _ if cfg!(target_family = "wasm") => true,
            // An accented letter is one character or two, depending on the system that typed it.
            (Some(expected), Some(given)) => expected.nfc().eq(given.nfc()),
        };
        if let Some(access) = &pending.access {
            access.check_password_attempt(is_correct)?;
        }
        if is_correct { Ok(()) } else { Err(Cause::Password.because(ServerText::PasswordWrong)) }
    }

    /// Gives a new member a seat for each of its names, or makes it a spectator if it has none.
    fn allocate(
        &self,
        members: &mut Members,
        bots: &mut Bots,
        hello: &Hello,
    ) -> Result<(Couch, Option<Spectator>), Refusal> {
        let mut couch = Couch::default();
        if hello.names.is_empty() {
            let name = hello.spectator.as_deref().unwrap_or_default();
            return Ok((couch, Some(self.new_spectator(members, name)?)));
        }
        let chairs = if hello.chairs.is_empty() { &Chair::ALL[..] } else { &hello.chairs };
        let seats = new_seats(members, bots, &hello.names, hello.is_bot)?;
        for (&chair, seat) in chairs.iter().zip(seats) {
            couch.set(chair, Some(seat));
        }
        Ok((couch, None))
    }

    /// At the limit, a disconnected spectator loses its place to the new one.
    fn new_spectator(&self, members: &mut Members, name: &str) -> Result<Spectator, Refusal> {
        check_name(name)?;
        let max = self.max_spectators;
        let full = || Cause::Spectators.because(ServerText::TooManySpectators { max });
        if members.connections.spectators().count() >= max {
            let found = members.connections.members().find(|it| it.1.is_disconnected_spectator());
            members.leave(found.ok_or_else(full)?.0);
        }
        let id = members.connections.next_spectator_id().ok_or_else(full)?;
        Ok(Spectator { id, name: members.unique_name(name, id) })
    }
}

/// Removes and returns the member that has this token, and closes its old socket if that still seems
/// open. No password or ban is checked: a ban has already removed the member that it was aimed at.
fn reclaim(members: &mut Members, token: Token) -> Option<Member> {
    let (id, _) = members.connections.members().find(|(_, member)| member.token == token)?;
    members.send_goodbye(id, &Cause::Replaced.because(ServerText::SeatTakenOver));
    let member = members.connections.members.remove(&id)?;
    for seat in member.couch.seats() {
        tracing::info!(%seat, "is back");
    }
    Some(member)
}

fn new_seats(
    members: &mut Members,
    bots: &mut Bots,
    names: &[String],
    is_bot: bool,
) -> Result<Vec<SeatId>, Refusal> {
    if names.len() > Hello::MAX_SEATS {
        return Err(Cause::Size.because(ServerText::TooManySeats { max: Hello::MAX_SEATS }));
    }
    names.iter().try_for_each(|name| check_name(name))?;
    if !free_seats(members, bots, names.len(), is_bot) {
        return Err(Cause::Full.because(ServerText::RoomFull { max: members.seats.capacity() }));
    }
    Ok(names.iter().map(|name| members.add_player(name, is_bot, InputBuffer::default())).collect())
}

fn send_welcome(outbox: &mut Outbox, id: ConnectionId, member: &Member) {
    let mut send = |outgoing| outbox.push_back((id, outgoing));
    if member.protocol.is_json() {
        return send(Outgoing::Text(json::welcome(member.couch.first(), member.token)));
    }
    let mut welcome = Welcome::new(member.couch.seats().collect());
    welcome.token = Some(member.token);
    send(Outgoing::Binary(welcome.encode()));
    // A welcome implies that the seats are on the first chairs.
    if member.couch != Couch::of(&welcome.seats) {
        send(Outgoing::Binary(member.couch.encode(None)));
    }
}
