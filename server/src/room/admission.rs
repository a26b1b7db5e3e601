//! Answers a hello, or one more on a couch: with seats, or with the reason why not.

use stompede_shared::protocol::{Chair, Couch, GuestId, Hello, Token, Welcome};
use stompede_shared::{Seat, SeatId, WorldCommand};
use unicode_normalization::UnicodeNormalization;

use super::connection::{ConnectionId, Dialect, Link, Member, Outgoing, Stranger};
use super::names::Name;
use super::netcode::{InputBuffer, SnapshotStream};
use super::{Room, json};
use crate::refusal::{Cause, Refusal, check_length};

impl Room {
    pub(super) fn admit(
        &mut self,
        id: ConnectionId,
        dialect: Dialect,
        hello: Hello,
    ) -> Result<(), Refusal> {
        let Some(stranger) = self.connections.strangers.remove(&id) else {
            return Err(Cause::Malformed.because("a connection says hello only once"));
        };
        hello.token.iter().try_for_each(|&token| self.connections.deliver_kick(token))?;
        let link = Link::Up(SnapshotStream::default());
        let member = match hello.token.and_then(|token| self.take_back(token)) {
            Some(member) => Member { link, dialect, pass: stranger.pass, ..member },
            None => {
                self.check_credentials(&stranger, &hello)?;
                let (seats, spectator) = self.make_places(&hello)?;
                Member {
                    token: stranger.token,
                    pass: stranger.pass,
                    dialect,
                    link,
                    seats,
                    spectator,
                    is_bot: hello.is_bot,
                    seniority: self.connections.next_number(),
                    chat: Default::default(),
                    explanations: Default::default(),
                    requests: Default::default(),
                }
            }
        };
        for seat in member.seats.seats() {
            *self.seating.queue(seat) = match dialect {
                Dialect::Binary => InputBuffer::default(),
                Dialect::Json => InputBuffer::on_change(),
            };
        }
        self.welcome(id, &member);
        self.connections.members.insert(id, member);
        Ok(())
    }

    /// The member that has this token, whose old socket may still seem open. Neither a password nor
    /// a ban that has come since is held against it: whoever was meant by a ban has no seat left.
    fn take_back(&mut self, token: Token) -> Option<Member> {
        let (id, _) = self.connections.members().find(|(_, member)| member.token == token)?;
        let reason = "this seat was taken over by another connection with its token";
        self.say_goodbye(id, &Cause::Replaced.because(reason));
        let member = self.connections.members.remove(&id)?;
        member.seats.seats().for_each(|seat| tracing::info!(%seat, "is back"));
        Some(member)
    }

    pub(super) fn password(&self) -> Option<&String> {
        self.own_password.as_ref().or(self.settings.password.as_ref())
    }

    fn check_credentials(
        &self,
        Stranger { pass, .. }: &Stranger,
        hello: &Hello,
    ) -> Result<(), Refusal> {
        pass.iter().try_for_each(|pass| pass.check_as_newcomer())?;
        let is_right = match (self.password(), &hello.password) {
            (None, _) => return Ok(()),
            (Some(_), None) => return Err(Cause::Password.because("this room needs a password")),
            // An accent is one character or two, depending on where it was typed.
            (Some(wanted), Some(given)) => wanted.nfc().eq(given.nfc()),
        };
        pass.iter().try_for_each(|pass| pass.attempt_a_password(is_right))?;
        is_right.then_some(()).ok_or_else(|| Cause::Password.because("the password is wrong"))
    }

    fn make_places(&mut self, hello: &Hello) -> Result<(Couch, Option<(GuestId, Name)>), Refusal> {
        let mut couch = Couch::default();
        if hello.names.is_empty() {
            let name = hello.spectator.as_deref().unwrap_or_default();
            return Ok((couch, Some(self.new_spectator(name)?)));
        }
        let chairs = if hello.chairs.is_empty() { &Chair::ALL[..] } else { &hello.chairs };
        for (&chair, seat) in chairs.iter().zip(self.new_seats(&hello.names, hello.is_bot)?) {
            couch.set(chair, Some(seat));
        }
        Ok((couch, None))
    }

    fn welcome(&mut self, id: ConnectionId, member: &Member) {
        let mut send = |outgoing| self.outbox.push_back((id, outgoing));
        if member.dialect == Dialect::Json {
            return send(Outgoing::Text(json::welcome(member.seats.first(), member.token)));
        }
        let mut welcome = Welcome::new(member.seats.seats().collect());
        welcome.token = Some(member.token);
        send(Outgoing::Binary(welcome.encode()));
        if member.seats != Couch::of(&welcome.seats) {
            send(Outgoing::Binary(member.seats.encode(None)));
        }
    }

    /// Seats someone on a free chair of a connection's couch, or with no name, frees the chair's
    /// seat. A refusal costs only that change.
    pub(super) fn change_chair(
        &mut self,
        id: ConnectionId,
        chair: Chair,
        name: Option<String>,
    ) -> Result<(), Refusal> {
        self.connections.member(id)?;
        let refusal = self.try_chair(id, chair, name).err();
        refusal.iter().for_each(|refusal| self.tally.count(refusal.cause));
        let answer =
            self.connections.member(id)?.seats.encode(refusal.map(|it| (chair, it.reason)));
        self.outbox.push_back((id, Outgoing::Binary(answer)));
        Ok(())
    }

    fn try_chair(
        &mut self,
        id: ConnectionId,
        chair: Chair,
        name: Option<String>,
    ) -> Result<(), Refusal> {
        let &mut Member { seats, is_bot, .. } = self.connections.member(id)?;
        match (seats.seat(chair), name) {
            (None, Some(name)) => {
                self.count_a_request(id)?;
                let (seat, now) =
                    (self.new_seats(&[name], is_bot)?[0], self.connections.next_number());
                let member = self.connections.member(id)?;
                member.seats.set(chair, Some(seat));
                if member.spectator.take().is_some() {
                    member.seniority = now;
                }
            }
            (Some(seat), None) => {
                let is_last = seats.seats().count() == 1;
                let spectator = is_last.then(|| self.new_spectator("")).transpose()?;
                self.vacate(seat);
                let member = self.connections.member(id)?;
                member.seats.set(chair, None);
                member.spectator = spectator;
            }
            _ => {}
        }
        Ok(())
    }

    fn new_seats(&mut self, names: &[String], is_bot: bool) -> Result<Vec<SeatId>, Refusal> {
        if names.len() > Hello::MAX_SEATS {
            let reason = format!("one connection holds at most {} seats", Hello::MAX_SEATS);
            return Err(Cause::Size.because(reason));
        }
        names.iter().try_for_each(|name| check_name(name))?;
        if !self.make_room(names.len(), is_bot) {
            let most = self.settings.max_players;
            let ending = if most == 1 { "" } else { "s" };
            return Err(Cause::Full.because(format!("the room is full ({most} player{ending})")));
        }
        Ok(names.iter().map(|name| self.seat(name, is_bot, InputBuffer::default())).collect())
    }

    /// There must be a free seat.
    pub(super) fn seat(&mut self, wish: &str, is_bot: bool, queue: InputBuffer) -> SeatId {
        let seat = self.seating.next_free();
        let name = self.name_for(wish, seat.into());
        tracing::info!(%seat, name = name.shown, "joined");
        self.orders.push(WorldCommand::Join(seat, name.shown.clone()));
        self.orders.extend(is_bot.then_some(WorldCommand::MarkAsBot(seat)));
        self.seating.occupy(seat, name, queue);
        seat
    }

    pub(super) fn rename(&mut self, id: ConnectionId, wish: &str) -> Result<(), Refusal> {
        check_name(wish)?;
        self.count_a_request(id)?;
        let Some(seat) = self.connections.member(id)?.seats.first() else { return Ok(()) };
        let name = self.name_for(wish, seat.into());
        tracing::info!(%seat, name = name.shown, "is renamed");
        self.orders.push(WorldCommand::Rename(seat, name.shown.clone()));
        self.seating.rename(seat, name);
        Ok(())
    }

    fn new_spectator(&mut self, wish: &str) -> Result<(GuestId, Name), Refusal> {
        check_name(wish)?;
        let most = self.settings.limits.spectators;
        let mut has_room = self.connections.spectators().count() < most.into();
        let dropped =
            self.connections.members().find(|(_, it)| it.spectator.is_some() && !it.is_up());
        if let Some(id) = dropped.filter(|_| !has_room).map(|(id, _)| id) {
            self.leave(id);
            has_room = true;
        }
        let who =
            has_room.then(|| self.connections.next_spectator()).flatten().ok_or_else(|| {
                Cause::Spectators
                    .because(format!("the room has all the spectators that it takes ({most})"))
            })?;
        Ok((who, self.name_for(wish, who)))
    }

    fn name_for(&self, wish: &str, who: GuestId) -> Name {
        let (spectators, host) =
            (self.connections.spectators().map(|it| &it.1), Name::of_the_host());
        Name::among(
            &Vec::from_iter(self.seating.names_but(who).chain(spectators).chain([&host])),
            wish,
            who,
        )
    }
}

fn check_name(name: &str) -> Result<(), Refusal> {
    check_length("a name", name.trim(), Seat::MAX_NAME_LEN)
}
