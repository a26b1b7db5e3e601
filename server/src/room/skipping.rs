//! Starting the game and skipping rounds: by the owner, by the host, or by the players of a room
//! that has no owner.

use stompede_shared::protocol::Token;
use stompede_shared::{Activity, Mode, Phase, Seat, World, WorldCommand};

use super::frames::ConnectionId;
use super::{Actor, RoomCore};
use crate::notices::ServerText;

#[derive(Default)]
pub(super) struct Skipping {
    /// The members that have voted to skip `stage`.
    votes: Vec<Token>,
    /// The room's count of level changes, and whether that level shows its results.
    stage: Option<(usize, bool)>,
    /// Whether the next step skips. A second skip in it would also end what follows.
    is_queued: bool,
}

/// What a skip would end.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Lobby,
    /// The countdown with which the lobby ends.
    Starting,
    Round,
    /// A vote, the results or the podium.
    Wait,
}

impl Stage {
    fn of(world: &World) -> Stage {
        match (world.activity(), world.phase() == Phase::Results) {
            (Activity::Lobby, false) => Stage::Lobby,
            (Activity::Lobby, true) => Stage::Starting,
            (activity, false) if !activity.is_interlude() => Stage::Round,
            _ => Stage::Wait,
        }
    }
}

impl Skipping {
    /// Call it after each step. Votes lapse with what they were to skip.
    pub(super) fn observe(&mut self, world: &World, level_changes: usize) {
        let stage = (level_changes, world.phase() == Phase::Results);
        if self.stage.replace(stage).is_some_and(|last| last != stage) {
            self.votes.clear();
        }
        self.is_queued = false;
    }
}

impl RoomCore {
    /// Whether the room waits in its lobby.
    pub(super) fn can_start(&self) -> bool {
        Stage::of(self.game.world()) == Stage::Lobby && !self.skipping.is_queued
    }

    /// Ends the wait in the lobby. Returns a description of what was done.
    pub(crate) fn start(&mut self, actor: &Actor) -> Result<String, ServerText> {
        if self.can_start() { self.skip(actor) } else { Err(ServerText::AlreadyStarted) }
    }

    /// Ends whatever the room is doing, and any pause. Returns a description of what was done.
    pub(crate) fn skip(&mut self, actor: &Actor) -> Result<String, ServerText> {
        let has_map = self.game.world().mode() == Mode::Campaign;
        let announcement = match (actor.clone(), Stage::of(self.game.world())) {
            (_, Stage::Starting) => return Err(ServerText::AlreadyStarted),
            (Actor::Owner(owner), Stage::Lobby) => ServerText::OwnerStartedGame { owner },
            (Actor::Owner(owner), Stage::Round) if has_map => ServerText::OwnerLeftLevel { owner },
            (Actor::Owner(owner), Stage::Round) => ServerText::OwnerSkippedRound { owner },
            (Actor::Owner(owner), Stage::Wait) => ServerText::OwnerSkippedWait { owner },
            (Actor::Host, Stage::Lobby) => ServerText::HostStartedGame,
            (Actor::Host, Stage::Round) => ServerText::HostSkippedRound,
            (Actor::Host, Stage::Wait) => ServerText::HostSkippedWait,
        };
        self.pause.lift(actor.is_host())?;
        self.queue_skip();
        Ok(self.announce(actor, announcement))
    }

    /// Counts a member's vote to skip, or only to start. Everyone on a couch votes together.
    pub(super) fn vote(&mut self, id: ConnectionId, is_to_start: bool) -> Result<(), ServerText> {
        let stage = Stage::of(self.game.world());
        if stage == Stage::Starting || (is_to_start && stage != Stage::Lobby) {
            return Err(ServerText::AlreadyStarted);
        }
        let voter = self.members.voters().find(|voter| voter.id == id);
        let voter = voter.ok_or(ServerText::NotAVoter)?;
        if !self.skipping.votes.contains(&voter.token) {
            self.skipping.votes.retain(|&token| self.members.is_playing(token));
            self.skipping.votes.push(voter.token);
            let (name, (votes, needed)) = (self.members.name_of(voter.seat.into()), self.tally());
            self.members.announce(&match stage {
                Stage::Lobby => ServerText::VotedToStart { name, votes, needed },
                _ => ServerText::VotedToSkip { name, votes, needed },
            });
        }
        Ok(())
    }

    /// Returns the votes to skip, and how many are a majority.
    pub(super) fn tally(&self) -> (usize, usize) {
        let has_voted = |token| self.skipping.votes.contains(&token);
        let votes = self.members.voters().filter(|voter| has_voted(voter.token)).count();
        (votes, self.members.voters().count() / 2 + 1)
    }

    /// Call it before each step, since a majority can also come about by others leaving.
    pub(super) fn skip_if_agreed(&mut self) {
        let stage = Stage::of(self.game.world());
        let has_majority = || {
            let (votes, needed) = self.tally();
            votes >= needed
        };
        let is_agreed =
            (stage == Stage::Lobby && self.starts_when_ready() && self.is_everyone_ready())
                || (!self.skipping.votes.is_empty() && has_majority());
        if is_agreed && !self.skipping.is_queued && self.pause.lift(false).is_ok() {
            self.queue_skip();
            self.members.announce(&match stage {
                Stage::Lobby | Stage::Starting => ServerText::PlayersStartedGame,
                Stage::Round => ServerText::PlayersSkippedRound,
                Stage::Wait => ServerText::PlayersSkippedWait,
            });
        }
    }

    /// An outdated client has no command to start with.
    fn starts_when_ready(&self) -> bool {
        self.members.owner().is_none_or(|(_, owner)| owner.is_outdated())
    }

    fn is_everyone_ready(&self) -> bool {
        let seats = self.members.voters().map(|voter| self.game.world().seat(voter.seat));
        let mut awaited = seats.filter(|seat| !seat.is_some_and(Seat::is_sitting_out)).peekable();
        awaited.peek().is_some() && awaited.all(|seat| seat.is_some_and(Seat::is_ready))
    }

    fn queue_skip(&mut self) {
        self.skipping.votes.clear();
        // The room leaves a round that is over before its next step, so the skip would hit the next.
        let was_queued = std::mem::replace(&mut self.skipping.is_queued, true);
        if !was_queued && !self.game.world().is_over() {
            self.members.seats.queue(WorldCommand::Skip);
        }
    }
}
