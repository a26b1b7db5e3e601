//! The points of a turn.

use super::{Contestant, Run};
use crate::core::{Fields, Guess, field_enum};
use crate::modes::ModeContext;

const FOR_THE_GOAL: u8 = 2;
const FOR_BEING_FIRST: u8 = 1;
/// A trap and a coin each score one. These limits keep a crowd from deciding the round in one turn.
const MAX_FOR_TRAPS: u8 = 3;
const MAX_FOR_COINS: u8 = 2;

/// How a race ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Some finished and some did not. Only such a race gives points.
    Scored,
    /// Everyone finished.
    TooEasy,
    /// Nobody finished.
    TooHard,
    /// Fewer than two players raced.
    Practice,
}

field_enum!(Outcome { Scored = 0, TooEasy = 1, TooHard = 2, Practice = 3 });

impl Outcome {
    /// Its name in the JSON protocol and in the message catalogue.
    pub fn name(self) -> &'static str {
        match self {
            Outcome::Scored => "scored",
            Outcome::TooEasy => "too-easy",
            Outcome::TooHard => "too-hard",
            Outcome::Practice => "practice",
        }
    }
}

/// One player's points for a turn, by their reason.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TurnPoints {
    /// For reaching the goal.
    pub goal: u8,
    /// For reaching it first.
    pub first: u8,
    /// For the rivals whom their traps caught.
    pub traps: u8,
    /// For the coins that they brought to the goal.
    pub coins: u8,
}

impl TurnPoints {
    /// Each reason's name in the JSON protocol and in the message catalogue, with its points.
    pub fn reasons(self) -> [(&'static str, u8); 4] {
        [("goal", self.goal), ("first", self.first), ("traps", self.traps), ("coins", self.coins)]
    }

    /// Their sum.
    pub fn total(self) -> u32 {
        self.reasons().into_iter().map(|(_, points)| u32::from(points)).sum()
    }

    pub(super) fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("goal", Guess::Unchanged, &mut self.goal);
        fields.field("first", Guess::Unchanged, &mut self.first);
        fields.field("traps", Guess::Unchanged, &mut self.traps);
        fields.field("coins", Guess::Unchanged, &mut self.coins);
    }
}

/// Gives out the points for the race that has just ended. One who is idle or away, and still on the
/// course, does not count as having raced.
pub(super) fn score(ctx: &mut ModeContext) -> Outcome {
    let has_raced = |it: &&Contestant| match it.run {
        Run::Running => it.is_awaited(ctx.seats),
        run => run != Run::Absent,
    };
    let racers = Vec::from_iter(ctx.site.contestants.iter().filter(has_raced).copied());
    let outcome = match racers.iter().filter(|it| it.run == Run::Finished).count() {
        _ if racers.len() < 2 => Outcome::Practice,
        0 => Outcome::TooHard,
        finishers if finishers == racers.len() => Outcome::TooEasy,
        _ => Outcome::Scored,
    };
    let best_time = ctx.seats.iter().filter_map(|seat| seat.time).min();
    for contestant in &mut ctx.site.contestants {
        let (id, coins) = (contestant.seat.entity(), std::mem::take(&mut contestant.points).coins);
        let is_victim = |it: &&Contestant| {
            it.caught_by == Some(id) && !ctx.seats.are_allies(id, it.seat.entity())
        };
        let traps = racers.iter().filter(is_victim).take(MAX_FOR_TRAPS.into()).count() as u8;
        let Some(seat) = ctx.seats.of_player(id).filter(|it| !it.is_idle) else { continue };
        if outcome == Outcome::Scored {
            let points = &mut contestant.points;
            points.traps = traps;
            if contestant.run == Run::Finished {
                (points.goal, points.coins) = (FOR_THE_GOAL, coins.min(MAX_FOR_COINS));
                points.first = if seat.time == best_time { FOR_BEING_FIRST } else { 0 };
            }
            seat.round_score = seat.round_score.saturating_add(points.total());
        }
    }
    outcome
}
