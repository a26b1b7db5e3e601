//! Read-only access to a world's round and its mode.

use super::World;
use crate::core::{Cell, Phase, Seat, SeatId};
use crate::games::Entity;
use crate::level::Level;
use crate::modes::{
    self, Activity, Award, Bomber, CoopTally, Crown, Flags, Herd, HouseRules, Mode, ModeState,
    NextRound, Standing, TeamStanding, party,
};
use crate::physics::Life;

impl World {
    /// The default of [`World::wins_for_match`].
    pub const WINS_FOR_A_MATCH: u32 = Bomber::WINS_FOR_A_MATCH;
    /// The default of [`World::rounds_in_game`].
    pub const ROUNDS_IN_A_PARTY: u32 = party::ROUNDS;
    /// The most levels that a vote is among.
    pub const MAX_BALLOTS: usize = party::MAX_BALLOTS;

    /// The ticks of holding the crown that win a round at once.
    #[doc(hidden)]
    pub const CROWN_TICKS_TO_WIN: u32 = Crown::TICKS_TO_WIN;
    /// The captures that win a round of flags at once.
    #[doc(hidden)]
    pub const CAPTURES_TO_WIN: u32 = Flags::CAPTURES_TO_WIN;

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

    /// Every player's standing in the round, the leader first. In a round that has neither a goal
    /// nor a score of its own, all are tied.
    pub fn standings(&self, level: &Level) -> Vec<Standing> {
        modes::standings(self.players(), &self.seats, level, self.round.rules())
    }

    /// Whether a boss keeps the goal shut.
    pub fn is_goal_guarded(&self) -> bool {
        self.round.info().is_goal_guarded
    }

    /// The winner of the round, such as the last one standing in an arena. There is none before the
    /// results, after a draw, or in a mode that ranks by [standings](World::standings).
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

    /// Whether the room has a lobby, to which each game returns from a podium.
    pub fn has_lobby(&self) -> bool {
        self.round.has_lobby
    }

    /// The rounds after which the game ends on a podium. `None` if it goes on, or is decided by wins.
    pub fn rounds_in_game(&self) -> Option<u32> {
        self.round.rounds_in_game()
    }

    /// The arena rounds that win a match.
    pub fn wins_for_match(&self) -> u32 {
        self.round.setup().wins
    }

    /// The room's options.
    pub fn house_rules(&self) -> HouseRules {
        self.round.house_rules
    }

    /// Whether rivals can stun each other in this round. Such a round sets no record.
    pub fn has_combat(&self) -> bool {
        self.round.has_combat()
    }
}

#[doc(hidden)]
impl World {
    /// Every team's standing in the round, the leader first. It is empty in a round without teams.
    pub fn team_standings(&self, level: &Level) -> Vec<TeamStanding> {
        modes::team_standings(self.players(), &self.seats, level, self.round.rules())
    }

    /// The [leaderboard](World::leaderboard) without this round's points and win.
    pub fn leaderboard_before_round(&self) -> Vec<(usize, &Seat)> {
        modes::leaderboard_before_round(&self.seats, &self.round)
    }

    /// On the podium of a room with a lobby, one for each seat.
    pub fn awards(&self) -> Vec<Award> {
        let is_due = self.has_lobby() && self.activity() == Activity::Podium;
        if is_due { modes::awards(&self.seats) } else { Vec::new() }
    }

    /// The ticks without a key after which a player is idle. `None` is never.
    pub fn idle_after(&self) -> Option<u32> {
        self.round.idle_after()
    }

    /// Whether the game needs this seat's keys. Other time does not count towards being idle.
    pub fn awaits_input(&self, id: SeatId) -> bool {
        let is_in_play = || self.entity(id.entity()).is_some_and(|player| !self.is_done(player));
        let is_lone_trial = self.activity() == Activity::Trial && self.people().count() == 1;
        !self.is_paused()
            && !is_lone_trial
            && self.phase() != Phase::Results
            && self.is_building_or_racing(id).unwrap_or_else(is_in_play)
    }

    /// Whether the round is over for this player, who has finished or is out.
    pub(super) fn is_done(&self, player: &Entity) -> bool {
        let is_dead_for_good = self.activity().level_kind().is_grid() && !player.body.is_alive();
        is_dead_for_good || player.is_out() || player.body.life == Life::Finished
    }

    /// In a party, what the vote that is under way or comes next is for.
    pub fn next_activity(&self) -> Option<Activity> {
        self.round.next_activity()
    }

    /// In co-op, what the team has done in this round.
    pub fn coop_tally(&self) -> Option<CoopTally> {
        if let ModeState::Coop(coop) = self.round.state { Some(coop.tally) } else { None }
    }

    /// In a stampede, the herd.
    pub fn herd(&self, level: &Level) -> Option<Herd> {
        let ModeState::Stampede(stampede) = self.round.state else { return None };
        stampede.herd(level).filter(|_| self.phase() != Phase::Waiting)
    }

    /// In a stampede, the index of the next checkpoint at which the last are out, and how many
    /// players it lets through.
    pub fn next_cut(&self, level: &Level) -> Option<(usize, usize)> {
        let ModeState::Stampede(stampede) = self.round.state else { return None };
        stampede.next_cut(level, self.players().len())
    }
}
