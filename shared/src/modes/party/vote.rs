//! A party's vote. Players vote by standing on a ballot, and press the action key when ready.

use super::hall;
use crate::core::{Countdown, Event, EventKind, Input, Keys, Phase, Seat, SeatId, Seats};
use crate::games::SpawnAt;
use crate::modes::{BotGoal, GameMode, ModeContext, Rules};

pub(crate) const MAX_BALLOTS: usize = 3;
const VOTING_TIME: Countdown = Countdown(25 * 60);

/// The votes themselves are stored in the seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Vote;

impl GameMode for Vote {
    fn rules() -> &'static Rules {
        &Rules {
            name: "vote",
            bot_goal: BotGoal::Wander,
            countdown: Countdown::STOPPED,
            results_time: Countdown(2 * 60),
            ..Rules::DEFAULTS
        }
    }

    /// Computer players do not vote. Nobody waits for them, or for a person who is not active.
    fn update(&mut self, ctx: &mut ModeContext) {
        if ctx.progress.phase != Phase::Waiting {
            return;
        }
        for (player, input) in ctx.entities.iter().zip(ctx.inputs) {
            let Some(seat) = ctx.seats.of_player(player.id).filter(|seat| !seat.is_bot) else {
                continue;
            };
            let ballot = ctx.level.ballots.iter().position(|it| it.area.overlaps(player.bounds()));
            if let Some(ballot) = ballot.filter(|_| ballot != seat.vote()) {
                seat.vote = Some(ballot as u8);
                ctx.events.push(Event::new(player.id, EventKind::Voted(ballot as u8)));
            }
            ctx.events.extend(toggle_ready(seat, *input));
        }
        let mut voters = ctx.seats.people().filter(|seat| seat.is_active()).peekable();
        if voters.peek().is_some() && voters.all(Seat::is_ready) {
            ctx.progress.end(Vote::rules().results_time);
        } else if ctx.seats.len() < 2 {
            ctx.progress.timer = Countdown::STOPPED;
        } else if !ctx.progress.timer.is_running() {
            ctx.progress.timer = VOTING_TIME;
        }
    }

    fn spawn_point(&self, seat: SeatId) -> SpawnAt {
        SpawnAt::Entrance(hall::floor_position(seat))
    }
}

/// Applies [`toggle_ready`] to every player.
pub(crate) fn update_readiness(ctx: &mut ModeContext) {
    for (player, &input) in ctx.entities.iter().zip(ctx.inputs) {
        ctx.events.extend(ctx.seats.of_player(player.id).and_then(|it| toggle_ready(it, input)));
    }
}

/// The action key says that a person is ready, or takes that back.
fn toggle_ready(seat: &mut Seat, input: Input) -> Option<Event> {
    (input.pressed.contains(Keys::ACTION) && !seat.is_bot).then(|| {
        seat.is_ready ^= true;
        Event::new(seat.id.entity(), EventKind::Readied(seat.is_ready))
    })
}

/// The index of the ballot with the most votes. The first wins a tie.
pub(crate) fn leading_ballot(seats: &Seats) -> usize {
    let votes = |ballot| seats.iter().filter(|seat| seat.vote() == Some(ballot)).count();
    (0..MAX_BALLOTS).rev().max_by_key(|&ballot| votes(ballot)).unwrap_or(0)
}
