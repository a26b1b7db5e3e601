//! Commands: every change that reaches a world from outside.

use super::World;
use crate::core::{Assists, EntityId, Event, EventKind, Input, Phase, Point, Seat, SeatId};
use crate::games::{Entity, HiddenLoot};
use crate::level::Level;
use crate::modes::Activity;
use crate::modes::campaign::Cleared;
use crate::physics::Body;

/// An input to [`World::step`]. A command for a seat that is not taken does nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WorldCommand {
    /// A player with this name takes a free seat, and appears at the start or with their team.
    /// In an arena whose round is on, they wait for the next.
    Join(SeatId, String),
    /// The seat is given up.
    Leave(SeatId),
    /// The seat's keys for this tick.
    Input(SeatId, Input),
    /// Teleports the seat's player, unless a wall is there. No message from a client can ask for
    /// this.
    Place(SeatId, Point),
    /// The seat has this name from now on.
    Rename(SeatId, String),
    /// The seat's player wears this colour.
    Wear(SeatId, u8),
    /// The round trip to the seat's player is this many milliseconds.
    Ping(SeatId, u16),
    /// The seat's player is a computer player.
    MarkAsBot(SeatId),
    /// Whether the seat's player is disconnected. In a platform level, nothing hurts one who is.
    Away(SeatId, bool),
    /// Pauses or resumes the game.
    Pause(bool),
    /// Gives the contents of the crates that burn down in this tick. Without it they are empty.
    Reveal(HiddenLoot),
    /// The seat's player dies, and comes back at their checkpoint as after any death. It does
    /// nothing unless they are in play in a side-view round. In a time trial it asks for a restart.
    Respawn(SeatId),
    /// The seat's player wears this hat.
    #[doc(hidden)]
    WearHat(SeatId, u8),
    /// Whether the seat's player is [idle](Seat::is_idle).
    Idle(SeatId, bool),
    /// Whether the seat [sits out](Seat::is_sitting_out).
    SitOut(SeatId, bool),
    /// Whether the seat's player has a handicap.
    #[doc(hidden)]
    Handicap(SeatId, bool),
    /// The seat's player has these assists.
    #[doc(hidden)]
    Assist(SeatId, Assists),
    /// Whether the seat's client is too old to show a building round.
    #[doc(hidden)]
    Outdated(SeatId, bool),
    /// On the world map, the levels that are cleared, and the seat whose press needs no vote.
    #[doc(hidden)]
    LeadMap(Cleared, Option<SeatId>),
    /// Ends the round with no points for its places, or ends a vote, the results or the podium. In
    /// the lobby it starts the game, after a countdown.
    Skip,
}

impl World {
    /// Applies every command but the inputs, and returns the hidden loot if a command has it.
    pub(super) fn apply(
        &mut self,
        commands: &[WorldCommand],
        level: &Level,
        events: &mut Vec<Event>,
    ) -> Option<HiddenLoot> {
        let mut loot = None;
        for command in commands {
            match *command {
                WorldCommand::Join(seat, ref name) => self.join(seat, name, level),
                WorldCommand::Leave(seat) => self.leave(seat),
                WorldCommand::Place(seat, position) => {
                    self.teleport(seat.entity(), position, level)
                }
                WorldCommand::Rename(id, ref name) => {
                    self.edit_seat(id, |seat| seat.name = Seat::display_name(id, name))
                }
                WorldCommand::Wear(id, colour) => self.edit_seat(id, |seat| seat.colour = colour),
                WorldCommand::Ping(id, millis) => self.edit_seat(id, |seat| seat.ping = millis),
                WorldCommand::MarkAsBot(id) => self.edit_seat(id, |seat| seat.is_bot = true),
                WorldCommand::Away(id, is_away) => {
                    self.edit_seat(id, |seat| seat.is_away = is_away)
                }
                WorldCommand::Pause(is_paused) => self.round.progress.is_paused = is_paused,
                WorldCommand::Reveal(given) => loot = Some(given),
                WorldCommand::Respawn(id) if self.activity() == Activity::Trial => {
                    self.edit_seat(id, |seat| seat.is_ready = true)
                }
                WorldCommand::Respawn(seat) => events.extend(self.give_up(seat.entity())),
                WorldCommand::WearHat(id, hat) => self.edit_seat(id, |seat| seat.hat = hat),
                WorldCommand::Idle(id, is_idle) => {
                    self.edit_seat(id, |seat| seat.is_idle = is_idle)
                }
                WorldCommand::SitOut(id, is_out) => self.sit_out(id, is_out, level),
                WorldCommand::Handicap(id, has) => {
                    self.edit_seat(id, |seat| seat.has_handicap = has)
                }
                WorldCommand::Assist(id, assists) => {
                    self.edit_seat(id, |seat| seat.assists = assists)
                }
                WorldCommand::Outdated(id, is) => self.edit_seat(id, |seat| seat.is_outdated = is),
                WorldCommand::LeadMap(cleared, leader) => self.lead_map(cleared, leader),
                WorldCommand::Skip => self.round.skip(),
                WorldCommand::Input(..) => {}
            }
        }
        loot
    }

    fn join(&mut self, id: SeatId, name: &str, level: &Level) {
        let mut seat = Seat::new(id, Seat::display_name(id, name), self.seats.free_colour());
        seat.team = self.seats.smallest_team(self.round.setup().teams);
        // A newcomer appears at the group's checkpoint, which an assist may have reached.
        seat.was_helped = self.allows_assists() && self.seats.iter().any(|it| it.was_helped);
        if self.entity(id.entity()).is_none() && self.seats.insert(seat) {
            self.spawn_late(id, level);
        }
    }

    fn spawn_late(&mut self, id: SeatId, level: &Level) {
        let at = self.versus_start(id, level).unwrap_or(self.round.spawn_point(id));
        let ctx = self.context(level);
        if let Some(player) = level.kind.game().spawn_player(id, at, &self.game, &ctx) {
            self.game.entities.insert(player);
        }
    }

    /// A player whose round is over stays in it, and sits out the next. One who changes their mind
    /// comes back as a newcomer would.
    fn sit_out(&mut self, id: SeatId, is_sitting_out: bool, level: &Level) {
        let is_running = !self.activity().is_interlude() && self.phase() != Phase::Results;
        let player = self.entity(id.entity());
        let (has_player, is_done) = (player.is_some(), player.is_some_and(|it| self.is_done(it)));
        // Leaving and returning within one tick must not take a flag home.
        if !has_player && self.entities().iter().any(|it| it.holder() == Some(id.entity())) {
            return;
        }
        let Some(seat) = self.seats.find_mut(id) else { return };
        seat.is_sitting_out = is_sitting_out;
        if is_running && is_sitting_out && !is_done {
            self.game.entities.retain(|entity| entity.id != id.entity());
        } else if is_running && !is_sitting_out && !has_player {
            self.spawn_late(id, level);
        }
    }

    fn leave(&mut self, seat: SeatId) {
        self.seats.remove(seat);
        self.game.entities.retain(|entity| entity.id != seat.entity());
        self.game.collected.remove_seat(seat);
    }

    fn edit_seat(&mut self, id: SeatId, edit: impl FnOnce(&mut Seat)) {
        if let Some(seat) = self.seats.find_mut(id) {
            edit(seat);
        }
    }

    fn give_up(&mut self, id: EntityId) -> Option<Event> {
        let is_running = self.activity().has_respawns()
            && matches!(self.phase(), Phase::Waiting | Phase::Playing);
        let player =
            self.game.entities.find_mut(id).filter(|it| is_running && it.body.is_alive())?;
        Some(Event::new(id, player.die(EventKind::GaveUp)?))
    }

    pub(super) fn teleport(&mut self, id: EntityId, position: Point, level: &Level) {
        if let Some(body) = self.entity(id).map(|player| player.body).filter(Body::is_alive)
            && let Some(moved) =
                level.kind.game().teleport(body, position, &self.game, &self.context(level))
            && let Some(player) = self.game.entities.find_mut(id)
        {
            player.body = moved;
        }
    }
}

/// This tick's input for each player. One who has no command repeats their held keys.
pub(super) fn inputs(commands: &[WorldCommand], players: &[Entity]) -> Vec<Input> {
    let mut inputs = Vec::from_iter(players.iter().map(|player| Input::holding(player.keys())));
    for command in commands {
        if let WorldCommand::Input(seat, input) = *command
            && let Ok(index) = players.binary_search_by_key(&seat.entity(), Entity::id)
        {
            inputs[index] = input;
        }
    }
    inputs
}
