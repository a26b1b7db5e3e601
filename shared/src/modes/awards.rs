//! Gives everyone on the podium an award for something that they did.

use std::cmp::Reverse;

use super::payout::Outcome;
use super::{ModeContext, Rules};
use crate::core::{AwardKind, Seat, SeatId, Seats};

/// One player's award.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Award {
    /// The player's seat.
    pub seat: SeatId,
    /// What it is for.
    pub kind: AwardKind,
    /// How often they did that.
    pub count: u32,
    /// Whether everyone else did it less often.
    pub is_best: bool,
}

pub(super) fn count_events(ctx: &mut ModeContext) {
    for (id, kind) in ctx.events.iter().copied().filter_map(AwardKind::of) {
        if let Some(seat) = ctx.seats.find_mut(id).filter(|seat| !seat.is_idle) {
            seat.tally.add(kind);
        }
    }
}

/// A round in which all are tied, or one that was played alone, has no winner.
pub(super) fn count_round(ctx: &mut ModeContext, outcomes: &[Outcome], rules: &Rules) {
    let has_winner = !rules.is_cooperative && outcomes.iter().any(|it| it.place > Some(1));
    for (seat, outcome) in ctx.seats.iter_mut().zip(outcomes) {
        if outcome.progress.is_some() && !seat.is_idle {
            seat.tally.add(AwardKind::Rounds);
            if has_winner && outcome.place == Some(1) {
                seat.tally.add(AwardKind::Wins);
            }
        }
    }
}

/// One for each seat. A player gets what they did more than anyone, or else what they came nearest to
/// the best in, and if possible a kind that nobody else has.
pub(crate) fn awards(seats: &Seats) -> Vec<Award> {
    // For each kind, the highest count and how many seats have it.
    let highest = AwardKind::ALL.map(|kind| {
        let counts = seats.iter().map(|seat| seat.tally.get(kind));
        let max = counts.clone().max().unwrap_or(0);
        (max, counts.filter(|&it| it == max).count())
    });
    let mut is_taken = [false; AwardKind::ALL.len()];
    let mut choose = |seat: &Seat, must_be_best: bool| {
        let award = |kind| {
            let count = seat.tally.get(kind);
            Award {
                seat: seat.id,
                kind,
                count,
                is_best: count > 0 && highest[kind as usize] == (count, 1),
            }
        };
        let merit = |it: &Award| {
            let (index, is_feat) =
                (it.kind as usize, !matches!(it.kind, AwardKind::Falls | AwardKind::Rounds));
            (is_feat, !is_taken[index], 100 * it.count / highest[index].0, Reverse(index))
        };
        let earned = AwardKind::ALL.map(award).into_iter().filter(|it| it.count > 0);
        let chosen = earned.filter(|it| it.is_best || !must_be_best).max_by_key(merit)?;
        is_taken[chosen.kind as usize] = true;
        Some(chosen)
    };
    let bests = Vec::from_iter(seats.iter().map(|seat| choose(seat, true)));
    let award = |(seat, best): (&Seat, Option<Award>)| {
        let arrived = Award { seat: seat.id, kind: AwardKind::Arrived, count: 0, is_best: false };
        best.or_else(|| choose(seat, false)).unwrap_or(arrived)
    };
    seats.iter().zip(bests).map(award).collect()
}
