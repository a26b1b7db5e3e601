//! A world from round to round: how one begins, and how far it has come.

use super::World;
use crate::level::LevelKind;
use crate::modes::Round;
use crate::traits::Powered;
use crate::{Activity, Entity, Kind, Level, Mode, Phase, Point, Seat, SeatId, Tick};

impl World {
    /// A level as it begins in co-op, or an arena as it does with bombs, with nobody in it.
    pub fn new(level: &Level) -> World {
        World::in_mode(level, Mode::Coop)
    }

    /// A level as it begins, with nobody in it.
    pub fn in_mode(level: &Level, mode: Mode) -> World {
        World { round: Round { mode, ..Round::default() }, ..World::empty(Tick(0)) }.moved_to(level)
    }

    pub(crate) fn empty(tick: Tick) -> World {
        let (round, seats, entities, taken, broken, absent) = Default::default();
        World { tick, round, seats, entities, taken, broken, absent }
    }

    /// Another level as it begins, with this world's mode, seats and time. Scores go on, unless a
    /// match or a party has just ended.
    #[must_use]
    pub fn moved_to(&self, level: &Level) -> World {
        self.arriving(level, self.round.mode.on(level.kind), |_| level.start())
    }

    /// This world with its game called off. The level that it [moves to](World::moved_to) begins a
    /// new one in this mode.
    #[must_use]
    pub fn called_off_for(&self, mode: Mode) -> World {
        World { round: Round { mode, is_final: true, ..self.round }, ..self.clone() }
    }

    /// The same as [`World::moved_to`], for a room that comes back from the level behind one of this level's
    /// [doors](Level::doors). It is `None` if that door names no way back.
    pub fn returned_to(&self, level: &Level, door: usize) -> Option<World> {
        let place = level.passages.doors.get(door)?.back_at?;
        Some(self.arriving(level, self.round.mode.on(level.kind), |_| place))
    }

    /// `place` says where each seat's player appears, unless the level is an arena.
    pub(crate) fn arriving(
        &self,
        level: &Level,
        activity: Activity,
        place: impl Fn(SeatId) -> Point,
    ) -> World {
        let mut next = World { round: self.round.anew(activity), ..World::empty(self.tick) };
        let fresh = |seat: &Seat| Seat { time: None, vote: None, is_ready: false, ..seat.clone() };
        next.seats = self.seats.iter().map(fresh).collect();
        if self.round.activity == Activity::Podium || self.round.is_final {
            next.round.number = 0;
            next.seats.iter_mut().for_each(|seat| (seat.score, seat.coins, seat.wins) = (0, 0, 0));
        } else if self.round.phase == Phase::Results && self.round.activity != Activity::Vote {
            next.round.number = self.round.number.saturating_add(1);
        }
        if level.kind == LevelKind::Platform {
            let points = next.spawn_points(level);
            let player = |seat: &Seat| {
                Entity::new(seat.id.entity(), Kind::PLAYER, points.at_entrance(place(seat.id)))
            };
            next.entities = self.seats.iter().map(player).collect();
        }
        next.fill_the_starts(level);
        for player in &mut next.entities {
            let Some(before) = self.entity(player.id) else { continue };
            player.traits.steered = before.traits.steered;
            player.body.warps = before.body.warps.wrapping_add(1);
            if activity.rules().is_teamwork {
                player.traits.powered = Some(Powered::with(before.power()));
            }
        }
        next.populate(level);
        next
    }

    /// Puts everything back as it began, under the round as it is.
    pub(super) fn line_up(&mut self, level: &Level) {
        *self = World { round: self.round, ..self.moved_to(level) };
    }

    /// Which game is being played.
    pub fn mode(&self) -> Mode {
        match (self.round.mode, self.round.activity) {
            (Mode::Party, _) => Mode::Party,
            (_, Activity::Bomber) => Mode::Bomber,
            (_, Activity::Race) => Mode::Race,
            _ => Mode::Coop,
        }
    }

    /// What is going on in this round.
    pub fn activity(&self) -> Activity {
        self.round.activity
    }

    /// Which round of its match or party this is, from 1. A vote has that of the round to come.
    pub fn round_number(&self) -> u32 {
        u32::from(self.round.number) + 1
    }

    /// Whether it is [stopped](crate::Order::Pause).
    pub fn is_paused(&self) -> bool {
        self.round.is_paused
    }

    /// How far the round has come.
    pub fn phase(&self) -> Phase {
        self.round.phase
    }

    /// The ticks of play since the round's start.
    pub fn clock(&self) -> u32 {
        self.round.clock
    }

    /// The ticks left in this phase, if it has a set end.
    pub fn ticks_left(&self) -> Option<u32> {
        self.round.timer.is_running().then_some(self.round.timer.0.into())
    }

    /// Whether a boss keeps the goal shut.
    pub fn is_goal_guarded(&self) -> bool {
        self.round.is_guarded
    }
}
