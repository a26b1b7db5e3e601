//! Who owns a room, and what they and the host can do to it.

use stompede_shared::Mode;
use stompede_shared::protocol::{Command, GuestId, Hello, Token};

use super::Room;
use super::connection::{ConnectionId, Member, RECONNECT_GRACE};
use crate::Network;
use crate::gate::Ban;
use crate::playlist::Entry;
use crate::refusal::{Cause, Refusal, check_length};

impl Room {
    /// The person who has had a seat longest, of those who are there.
    pub(super) fn owner(&self) -> Option<(ConnectionId, &Member)> {
        let is_gone = |member: &Member| {
            member.seats.seats().all(|it| self.seating.absence(it) >= RECONNECT_GRACE)
        };
        let people = self.connections.members().filter(|(_, member)| member.has_people());
        people
            .min_by_key(|(_, member)| (is_gone(member), member.seniority))
            .filter(|_| self.settings.has_owners)
    }

    pub(super) fn command(&mut self, id: ConnectionId, command: Command) -> Result<(), Refusal> {
        let no = |reason: String| Cause::Command.because(reason);
        self.count_a_request(id)?;
        let Some((_, owner)) = self.owner().filter(|(owner, _)| *owner == id) else {
            return Err(no("only the room's owner can do that".into()));
        };
        let name = owner.guests().next().map(|who| self.name_of(who)).unwrap_or_default();
        let is_senior = |who| {
            let other = self.connections.of_guest(who);
            other.is_some_and(|(_, it)| it.has_people() && it.seniority < owner.seniority)
        };
        let deed = match command {
            Command::Kick(who) | Command::Ban(who) if owner.guests().any(|own| own == who) => {
                return Err(no("that is you".into()));
            }
            Command::Kick(who) | Command::Ban(who) if is_senior(who) => {
                return Err(no(format!("you only stand in for {}", self.name_of(who))));
            }
            Command::Play(mode, level) => self.play(mode, level.as_deref()).map_err(no)?,
            Command::Bots(count) => return self.want_bots(count.into()).map_err(no),
            Command::Password(password) => self.lock(password.filter(|it| !it.is_empty()))?,
            Command::Kick(who) => {
                let reason = "the room's owner has kicked you";
                format!("kicked {}", self.kick(who, reason).map_err(no)?)
            }
            Command::Ban(who) => self.ban_for(id, who).map_err(no)?,
            _ => return Ok(()),
        };
        tracing::info!(name, deed, "the owner");
        self.announce(&format!("{name} has {deed}"));
        Ok(())
    }

    /// Begins a new game with the next tick, and says which.
    pub(crate) fn play(
        &mut self,
        mode: Option<Mode>,
        level: Option<&str>,
    ) -> Result<String, String> {
        self.settings.switch_to(mode, level)?;
        self.is_called_off = true;
        let playlist = &self.settings.playlist;
        Ok(match self.settings.mode {
            Mode::Party => "begun a party".into(),
            mode => format!(
                "begun {} ({})",
                playlist.level(playlist.first.unwrap_or(0)).title(),
                mode.name()
            ),
        })
    }

    pub(crate) fn take_in(&mut self, entry: Entry) {
        self.settings.playlist.take_in(entry);
    }

    fn lock(&mut self, password: Option<String>) -> Result<String, Refusal> {
        password
            .iter()
            .try_for_each(|it| check_length("a password", it, Hello::MAX_PASSWORD_LEN))?;
        self.own_password = password;
        Ok(if self.own_password.is_some() { "set a password".into() } else { self.unlock() })
    }

    /// Takes an owner's password off, and says what that came to.
    pub(crate) fn unlock(&mut self) -> String {
        self.own_password = None;
        match self.settings.password {
            Some(_) => "gone back to the server's password".into(),
            None => "taken the password off".into(),
        }
    }

    /// Sends someone away with all on their couch, and gives their name.
    pub(crate) fn kick(&mut self, who: GuestId, reason: &str) -> Result<String, String> {
        let name = self.name_of(who);
        match self.connections.of_guest(who).map(|(id, _)| id) {
            Some(id) => self.throw_out(id, reason),
            None if who.seat().is_some_and(|seat| self.dismiss_bot(seat)) => {}
            None => return Err(format!("nobody has the number {who}")),
        }
        Ok(name)
    }

    /// Closes the connection with the token `target`, and all others that the ban
    /// [closes](Ban::closes). Says how many those were.
    pub(crate) fn apply_ban(&mut self, ban: &Ban, target: Option<Token>) -> usize {
        let is_meant = |member: &Member| {
            let names = member.guests().map(|who| self.name_of(who));
            Some(member.token) == target || member.address().is_some_and(|it| ban.closes(it, names))
        };
        let ids =
            Vec::from_iter(self.connections.members().filter(|it| is_meant(it.1)).map(|it| it.0));
        ids.iter().for_each(|&id| self.throw_out(id, &ban.explanation()));
        ids.len()
    }

    fn throw_out(&mut self, id: ConnectionId, reason: &str) {
        let refusal = Cause::Kicked.because(reason);
        self.connections.note_kick(id, &refusal);
        self.refuse(id, &refusal);
    }

    /// A ban of someone's address from the whole server, and the token of their connection.
    pub(crate) fn ban_of(
        &self,
        who: GuestId,
        reason: Option<String>,
    ) -> Result<(Ban, Token), String> {
        let member = self.connections.of_guest(who).map(|(_, member)| member);
        let (address, token) = member
            .and_then(|member| Some((member.address()?, member.token)))
            .ok_or(format!("nobody who is connected has the number {who}"))?;
        Ok((Ban::of(Network::around(address), Some(self.name_of(who)), reason), token))
    }

    /// A ban closes every connection from its address, so it must be neither the owner's own nor
    /// that of an owner for whom they stand in.
    fn ban_for(&mut self, owner: ConnectionId, who: GuestId) -> Result<String, String> {
        let Member { pass, seniority, .. } = &self.connections.members[&owner];
        let owners = self.connections.members.values();
        let owners = owners.filter(|it| it.has_people() && it.seniority <= *seniority);
        let mut protected = owners.filter_map(Member::address);
        match pass.as_ref().zip(self.ban_of(who, None).ok()) {
            Some((pass, (ban, token))) if !protected.any(|it| ban.address.contains(it)) => {
                self.bans.push((ban.by_the_owner_of(&pass.room), token));
                Ok(format!("banned {}", self.name_of(who)))
            }
            _ => {
                let name = self.kick(who, "the room's owner has kicked you")?;
                Ok(format!("kicked {name}, who has no address of their own to ban"))
            }
        }
    }

    /// A ban that the owner has asked for, and the token to [apply](Room::apply_ban) it to once it
    /// is saved.
    pub(crate) fn poll_ban(&mut self) -> Option<(Ban, Token)> {
        self.bans.pop()
    }
}
