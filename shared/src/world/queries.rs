//! Read-only access to a world.

use super::World;
use crate::core::{Cell, EntityId, Item, Phase, Seat, SeatId, Tick};
use crate::games::arena::{Board, Flame, Square};
use crate::games::{Entity, GameState, Occupancy};
use crate::level::Level;
use crate::modes;
use crate::modes::{Activity, Bomber, Mode, NextRound, Standing, party};

/// What an entity adds to [`World::effort`] even if it meets nothing.
const BASE_COST: usize = 64;

impl World {
    /// The rounds that win a match.
    pub const WINS_FOR_A_MATCH: u32 = Bomber::WINS_FOR_A_MATCH;
    /// The races and arena rounds of one party.
    pub const ROUNDS_IN_A_PARTY: u32 = party::ROUNDS;
    /// The most levels that a vote is among.
    pub const MAX_BALLOTS: usize = party::MAX_BALLOTS;

    /// The tick that was stepped last.
    pub fn tick(&self) -> Tick {
        self.tick
    }

    /// The seats, sorted by id.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The seats that are not computer players.
    pub fn people(&self) -> impl Iterator<Item = &Seat> {
        self.seats.people()
    }

    /// One seat, if it is taken.
    pub fn seat(&self, id: SeatId) -> Option<&Seat> {
        self.seats.find(id)
    }

    /// Players and creatures, sorted by id.
    pub fn entities(&self) -> &[Entity] {
        &self.game.entities
    }

    /// The entities that seats control, sorted by id. A seat that waits for an arena's next round
    /// has none.
    pub fn players(&self) -> &[Entity] {
        self.game.entities.players()
    }

    /// One entity, if it exists.
    pub fn entity(&self, id: EntityId) -> Option<&Entity> {
        self.game.entities.find(id)
    }

    /// Whether a seat has taken the coin, or opened the prize block, in a cell.
    pub fn has_taken(&self, seat: SeatId, cell: Cell) -> bool {
        self.game.collected.contains(cell, seat)
    }

    /// The power-up that a seat can collect in a cell.
    pub fn item(&self, level: &Level, seat: SeatId, cell: Cell) -> Option<Item> {
        level.block_under_item(cell)?;
        self.game.collected.item(level, cell, seat, self.entity(seat.entity())?.power())
    }

    /// Whether the bricks in a cell are broken.
    pub fn is_broken(&self, cell: Cell) -> bool {
        self.game.broken.contains(cell)
    }

    /// The current state of a cell of an arena.
    pub fn square(&self, level: &Level, cell: Cell) -> Square {
        self.board(level).square(cell)
    }

    pub(crate) fn board<'a>(&'a self, level: &'a Level) -> Board<'a> {
        Board::of(&self.game, &self.context(level))
    }

    /// The flame that burns in a cell of an arena.
    pub fn flame_in(&self, cell: Cell) -> Option<Flame> {
        self.game.entities.flame_in(cell)
    }

    /// Where a bomb would land if this player tossed it from the rim now. `None` if they cannot.
    pub fn toss_target(&self, level: &Level, player: &Entity) -> Option<Cell> {
        player
            .traits
            .arena_life
            .filter(|it| player.is_haunting() && !it.toss_cooldown.is_running())?;
        self.board(level).toss_from(player.cell(), &Occupancy::of(self.entities()))
    }

    /// The mode that is being played.
    pub fn mode(&self) -> Mode {
        self.round.mode()
    }

    /// What is played in this round.
    pub fn activity(&self) -> Activity {
        self.round.activity()
    }

    /// This round's number in its match or party, from 1. During a vote it is the next round's
    /// number.
    pub fn round_number(&self) -> u32 {
        u32::from(self.round.progress.number) + 1
    }

    /// Whether it is [paused](crate::WorldCommand::Pause).
    pub fn is_paused(&self) -> bool {
        self.round.progress.is_paused
    }

    /// The round's phase.
    pub fn phase(&self) -> Phase {
        self.round.progress.phase
    }

    /// The ticks of play since the round's start.
    pub fn clock(&self) -> u32 {
        self.round.progress.clock
    }

    /// The ticks left in this phase, if it has a time limit.
    pub fn ticks_left(&self) -> Option<u32> {
        let timer = self.round.progress.timer;
        timer.is_running().then_some(timer.0.into())
    }

    /// Whether the round's results have been shown, so that the room should move on.
    pub fn is_over(&self) -> bool {
        self.phase() == Phase::Results && self.ticks_left().is_none()
    }

    /// What follows this round.
    pub fn next_round(&self) -> NextRound {
        self.round.next_round(&self.seats)
    }

    /// Every seat with its place in the whole game, the leader first. It ranks by score, and in a
    /// match of arena rounds by wins before that. Tied seats share a place.
    pub fn leaderboard(&self) -> Vec<(usize, &Seat)> {
        modes::leaderboard(&self.seats, &self.round)
    }

    /// Every player's standing in a round that has a goal, the leader first. In any other round,
    /// all are tied.
    pub fn standings(&self, level: &Level) -> Vec<Standing> {
        modes::standings(self.players(), &self.seats, level)
    }

    /// Whether a boss keeps the goal shut.
    pub fn is_goal_guarded(&self) -> bool {
        self.round.info().is_goal_guarded
    }

    /// The winner of the round, such as the last one standing in an arena. There is none before the
    /// results, after a draw, or in a mode that ranks by finish times.
    pub fn winner(&self) -> Option<&Seat> {
        self.seat(self.round.winner()?.seat()?)
    }

    /// The winner of the round, if that has won them the match. A party has no matches.
    pub fn champion(&self) -> Option<&Seat> {
        self.winner().filter(|_| self.round.progress.is_final)
    }

    /// The ticks until an arena's walls start to close. `None` outside its countdown and its play.
    pub fn ticks_until_walls(&self) -> Option<u32> {
        Bomber::ticks_until_walls(&self.round)
    }

    /// The cells that an arena's walls fill within `ticks`, the next one first.
    pub fn doomed_cells<'a>(&self, level: &'a Level, ticks: u32) -> &'a [Cell] {
        Bomber::cells_closing(&self.round, level, ticks).unwrap_or_default()
    }

    /// The index in [`Level::ballots`] of the level with the most votes. The first wins a tie.
    pub fn leading_ballot(&self) -> usize {
        party::leading_ballot(&self.seats)
    }

    /// The number of items that it holds, each of about 100 bytes or less. A client uses this to
    /// bound the memory that a server can make it use.
    pub fn item_count(&self) -> usize {
        let GameState { entities, collected, broken, defeated } = &self.game;
        entities.len() + collected.len() + broken.len() + defeated.len()
    }

    /// An estimate of the most comparisons that the next step makes. A client uses this to bound the
    /// work that a server can make it do. The worst case needs everything to be in one place, which
    /// no game reaches but a hostile server can send.
    pub fn effort(&self, level: &Level) -> u64 {
        let GameState { entities, broken, defeated, .. } = &self.game;
        let (pairwise, against_all) = level.kind.game().comparisons(entities);
        let against_all = BASE_COST + against_all + broken.due() + defeated.due();
        (pairwise as u64).pow(2) + against_all as u64 * (entities.len() + defeated.due()) as u64
    }
}
