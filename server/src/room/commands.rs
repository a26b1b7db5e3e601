//! The commands of a room's owner and of the server's host: each is checked, carried out and
//! announced.

use stompede_shared::protocol::{Command, GuestId, Hello};
use stompede_shared::{Activity, Mode};

use super::RoomCore;
use super::frames::ConnectionId;
use super::members::HOST_NAME;
use super::pause::Pauser;
use crate::notices::{Cause, Refusal, ServerText, check_length};

/// Who gave a command.
#[derive(Clone)]
pub(crate) enum Actor {
    /// The room's owner, by name.
    Owner(String),
    Host,
}

impl Actor {
    pub(super) fn is_host(&self) -> bool {
        matches!(self, Actor::Host)
    }
}

impl RoomCore {
    pub(super) fn handle_command(
        &mut self,
        id: ConnectionId,
        command: Command,
    ) -> Result<(), Refusal> {
        let refused = |reason| Cause::Command.because(reason);
        self.members.count_request(id)?;
        if matches!(command, Command::Start | Command::Skip) && !self.members.has_owners() {
            return self.vote(id, command == Command::Start).map_err(refused);
        }
        let owner = self.members.authorize(id, &command).map_err(refused)?;
        if let Command::Password(Some(password)) = &command {
            let too_long = |max| ServerText::PasswordTooLong { max };
            check_length(password, Hello::MAX_PASSWORD_LEN, too_long)?;
        }
        if let Some(action) = self.run_command(id, owner.clone(), command).map_err(refused)? {
            tracing::info!(name = owner, deed = action, "the owner");
        }
        Ok(())
    }

    /// Carries out an owner's command. Returns a description of what was done, if it was announced.
    fn run_command(
        &mut self,
        id: ConnectionId,
        owner: String,
        command: Command,
    ) -> Result<Option<String>, ServerText> {
        let actor = Actor::Owner(owner.clone());
        let announcement = match command {
            // These are shared with the host's console, and make their own announcements.
            Command::Play(mode, level) => {
                let action = self.play(&actor, mode, level.as_deref())?;
                // An outdated client has no other way to leave the lobby.
                let is_outdated =
                    self.members.connections.get(id).is_some_and(|it| it.is_outdated());
                if self.can_start() && is_outdated {
                    self.start(&actor)?;
                }
                return Ok(Some(action));
            }
            Command::Start => return self.start(&actor).map(Some),
            Command::Skip => return self.skip(&actor).map(Some),
            Command::Rules(pairs) => return self.set_rules(&actor, &pairs).map(Some),
            Command::Pause(is_paused) => {
                let pauser = self.members.token_of(id).map(|token| Pauser { token, name: owner });
                return self.set_paused(&actor, pauser, is_paused).map(Some);
            }
            Command::Password(password) if password.as_ref().is_none_or(String::is_empty) => {
                return Ok(Some(self.unlock(&actor)));
            }

            Command::Password(password) => {
                self.admission.set_owner_password(password);
                ServerText::OwnerSetPassword { owner }
            }
            Command::Kick(who) => {
                ServerText::OwnerKicked { owner, name: self.kick(who, ServerText::KickedByOwner)? }
            }
            Command::Ban(who) => self.ban_or_kick(id, owner, who)?,
            Command::HandOver(who) => {
                ServerText::OwnerHandedOver { owner, name: self.members.hand_over(id, who)? }
            }
            Command::Edit => self.return_to_editor(owner)?,
            Command::AllowEdits(who, is_allowed) => self.allow_edits(owner, who, is_allowed)?,
            Command::RevertAuthor(who) => self.revert_author(id, owner, who)?,
            Command::Bots(count) => {
                self.bots.set_wanted(&mut self.members, count.into())?;
                return Ok(None);
            }
            _ => return Ok(None),
        };
        Ok(Some(self.announce(&actor, announcement)))
    }

    /// Starts a new game on the next tick, or in the lobby chooses it. Returns a description of what
    /// was done.
    pub(crate) fn play(
        &mut self,
        actor: &Actor,
        mode: Option<Mode>,
        level: Option<&str>,
    ) -> Result<String, ServerText> {
        if let Some(outcome) = self.request_if_generated(actor, mode, level) {
            return outcome;
        }
        let edited = self.publish_edited_level()?;
        self.game.switch_to(mode, level.or(edited.as_deref()))?;
        let is_in_lobby = self.game.world().activity() == Activity::Lobby;
        if !is_in_lobby {
            // The host's pause outlasts an owner's new game.
            let _ = self.pause.lift(actor.is_host());
        }
        let playlist = self.game.playlist();
        let level = playlist.level(playlist.first.unwrap_or(0)).title().into();
        let mode = playlist.mode.name().into();
        let (is_party, has_level) = (playlist.mode.has_votes(), playlist.first.is_some());
        let is_on_map = playlist.mode == Mode::Campaign && !has_level;
        let announcement = match actor.clone() {
            Actor::Owner(owner) if is_in_lobby && has_level => {
                ServerText::OwnerChoseLevel { owner, level, mode }
            }
            Actor::Owner(owner) if is_in_lobby => ServerText::OwnerChoseMode { owner, mode },
            Actor::Host if is_in_lobby && has_level => ServerText::HostChoseLevel { level, mode },
            Actor::Host if is_in_lobby => ServerText::HostChoseMode { mode },
            Actor::Owner(owner) if is_on_map => ServerText::OwnerStartedCampaign { owner },
            Actor::Host if is_on_map => ServerText::HostStartedCampaign,
            Actor::Owner(owner) if is_party => ServerText::OwnerStartedParty { owner },
            Actor::Owner(owner) => ServerText::OwnerStartedLevel { owner, level, mode },
            Actor::Host if is_party => ServerText::HostStartedParty,
            Actor::Host => ServerText::HostStartedLevel { level, mode },
        };
        Ok(self.announce(actor, announcement))
    }

    /// Sets all of these house rules or none. Returns a description of what was done.
    pub(crate) fn set_rules(
        &mut self,
        actor: &Actor,
        pairs: &[(String, String)],
    ) -> Result<String, ServerText> {
        let rules = self.game.playlist_mut().set_rules(pairs)?;
        self.members.seats.invalidate_handicaps();
        let announcement = match actor.clone() {
            Actor::Owner(owner) => ServerText::OwnerSetRules { owner, rules },
            Actor::Host => ServerText::HostSetRules { rules },
        };
        Ok(self.announce(actor, announcement))
    }

    /// Pauses or resumes the game. The host has no `pauser`. Returns a description of what was done.
    pub(crate) fn set_paused(
        &mut self,
        actor: &Actor,
        pauser: Option<Pauser>,
        is_paused: bool,
    ) -> Result<String, ServerText> {
        if is_paused { self.pause.begin(pauser) } else { self.pause.resume(actor.is_host()) }?;
        let announcement = match actor.clone() {
            Actor::Owner(owner) if is_paused => ServerText::OwnerPaused { owner },
            Actor::Owner(owner) => ServerText::OwnerResumed { owner },
            Actor::Host if is_paused => ServerText::HostPaused,
            Actor::Host => ServerText::HostResumed,
        };
        Ok(self.announce(actor, announcement))
    }

    /// Sets the number of computer players for the host, whom the quota does not limit. Returns how
    /// many the room now wants.
    pub(crate) fn set_bots(&mut self, count: usize) -> usize {
        self.bots.set_base_count(&mut self.members, count);
        self.bots.wanted()
    }

    /// Removes the password that an owner set. Returns a description of what was done.
    pub(crate) fn unlock(&mut self, actor: &Actor) -> String {
        self.admission.set_owner_password(None);
        let is_still_locked = self.admission.is_locked();
        let announcement = match actor.clone() {
            Actor::Owner(owner) if is_still_locked => ServerText::OwnerRestoredPassword { owner },
            Actor::Owner(owner) => ServerText::OwnerRemovedPassword { owner },
            Actor::Host if is_still_locked => ServerText::HostRestoredPassword,
            Actor::Host => ServerText::HostRemovedPassword,
        };
        self.announce(actor, announcement)
    }

    /// Removes someone, with everyone else on their couch, and returns their name.
    pub(crate) fn kick(&mut self, who: GuestId, reason: ServerText) -> Result<String, ServerText> {
        let name = self.members.name_of(who);
        match self.members.connections.find_guest(who).map(|(id, _)| id) {
            Some(id) => self.members.kick(id, reason),
            None if who.seat().is_some_and(|seat| self.bots.remove(&mut self.members, seat)) => {}
            None => return Err(ServerText::UnknownGuest { number: who.0.into() }),
        }
        Ok(name)
    }

    /// Falls back to a kick if the address cannot be banned. Returns the announcement.
    fn ban_or_kick(
        &mut self,
        id: ConnectionId,
        owner: String,
        who: GuestId,
    ) -> Result<ServerText, ServerText> {
        if self.members.request_ban(id, who) {
            return Ok(ServerText::OwnerBanned { owner, name: self.members.name_of(who) });
        }
        let name = self.kick(who, ServerText::KickedByOwner)?;
        Ok(ServerText::OwnerCouldNotBan { owner, name })
    }

    /// Announces an action such as "Ann has set a password", and returns "set a password" for the
    /// log or the console.
    pub(super) fn announce(&mut self, actor: &Actor, announcement: ServerText) -> String {
        self.broadcaster.force_state_update();
        self.members.announce(&announcement);
        let subject = match actor {
            Actor::Owner(name) => name,
            Actor::Host => HOST_NAME,
        };
        announcement.to_string().replacen(&format!("{subject} has "), "", 1)
    }
}
