//! Stampede: a herd chases the field to the goal, and the last are out at each checkpoint.

mod herd;

pub use herd::Herd;

use super::course::Course;
use super::{GameMode, ModeContext, Rules, finishes};
use crate::core::{Countdown, Event, EventKind, Facing, Fields, Guess, Phase, Subpixels};
use crate::games::{Entity, RoundInfo};
use crate::level::Level;
use crate::physics::Life;
use herd::Track;

const TIME_TO_FINISH: Countdown = Countdown(15 * 60);
/// One in this many of those still in is out at each checkpoint, and at least one.
const CUT_DIVISOR: u16 = 4;
/// No checkpoint leaves fewer than this.
const FINALISTS: u16 = 2;
/// The time from missing a cut to being out, in which the player's own client hears of it.
const CUT_WARNING: Countdown = Countdown(30);
const MIN_TRAP_COOLDOWN: u16 = 4 * 60;
/// Each player who is out adds this to the cooldown, so that a crowd drops no more traps than a few.
const TRAP_COOLDOWN_EACH: u16 = 30;

/// A seat's round score is 0 while it is in the race, and then one more than its progress.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stampede {
    /// How far the herd has run.
    distance: Subpixels,
    /// Where that puts it. It has no heading on a level with no goal.
    heading: Option<Facing>,
    front: Subpixels,
    /// The checkpoints whose cut has been made.
    cuts: u16,
    /// The number of players who are out, or about to be.
    out: u16,
}

impl GameMode for Stampede {
    fn rules() -> &'static Rules {
        &Rules {
            name: "stampede",
            summary: "A herd chases the field, and the last are out at each checkpoint",
            time_limit: Countdown(160 * 60),
            ..Rules::VERSUS
        }
    }

    fn update(&mut self, ctx: &mut ModeContext) {
        let is_everyone_done = finishes::update(ctx, Stampede::rules(), TIME_TO_FINISH);
        if ctx.progress.phase == Phase::Playing {
            self.chase(ctx);
        }
        count_down_to_elimination(ctx);
        let players = ctx.entities.players();
        let is_decided = ctx.progress.phase == Phase::Playing
            && players.iter().filter(|player| !player.is_out()).count() <= 1;
        if is_everyone_done || is_decided {
            ctx.progress.end(Stampede::rules().results_time);
        }
    }

    fn inform(&self, info: &mut RoundInfo) {
        let cooldown = TRAP_COOLDOWN_EACH.saturating_mul(self.out);
        info.herd = self.heading.map(|heading| (heading, self.front));
        info.trap_cooldown = Countdown(cooldown.max(MIN_TRAP_COOLDOWN));
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("herd", Guess::Trends { up_to: 1_024 }, &mut self.distance);
        fields.field("heading", Guess::Unchanged, &mut self.heading);
        fields.field("front", Guess::Trends { up_to: 1_024 }, &mut self.front);
        fields.field("cuts", Guess::Unchanged, &mut self.cuts);
        fields.field("out", Guess::Unchanged, &mut self.out);
    }
}

impl Stampede {
    pub(crate) fn herd(self, level: &Level) -> Option<Herd> {
        Track::of(level).herd(self.distance)
    }

    /// The index of the next checkpoint that has a cut, and how many players it lets through.
    pub(crate) fn next_cut(self, level: &Level, players: usize) -> Option<(usize, usize)> {
        let (next, left) = (usize::from(self.cuts) + 1, (players as u16).saturating_sub(self.out));
        let places = left.saturating_sub((left / CUT_DIVISOR).max(1)).max(FINALISTS);
        (next < level.checkpoints().len() && places < left).then_some((next, places.into()))
    }

    fn chase(&mut self, ctx: &mut ModeContext) {
        let track = Track::of(ctx.level);
        let (players, _) = ctx.entities.split_mut();
        let is_in = |it: &Entity| !it.is_out() && it.elimination_ticks() == 0;
        self.out = players.iter().filter(|it| !is_in(it)).count() as u16;
        let field = (0..).zip(&*players).filter(|(_, it)| is_in(it));
        let field =
            Vec::from_iter(field.map(|(index, it)| (index, track.locate(it, self.distance))));
        self.distance = Track::advance(self.distance, field.iter().map(|(_, at)| at.distance));
        if let Some(Herd { heading, front }) = track.herd(self.distance) {
            (self.heading, self.front) = (Some(heading), front);
        }

        let cut = self.next_cut(ctx.level, players.len()).filter(|&(checkpoint, places)| {
            field.iter().filter(|(_, at)| at.leg >= checkpoint).count() >= places
        });
        self.cuts = self.cuts.saturating_add(cut.is_some().into());
        let mut course = None;
        for (index, at) in field {
            let player: &mut Entity = &mut players[index];
            let delay = match () {
                _ if player.body.life == Life::Finished => continue,
                _ if at.distance < self.distance => Countdown(1),
                _ if cut.is_some_and(|(checkpoint, _)| at.leg < checkpoint) => CUT_WARNING,
                _ => continue,
            };
            if let Some(seat) = ctx.seats.of_player(player.id) {
                seat.round_score =
                    1 + course.get_or_insert_with(|| Course::of(ctx.level)).progress(player);
            }
            if let Some(elimination) = &mut player.traits.elimination {
                elimination.timer = delay;
            }
        }
    }
}

fn count_down_to_elimination(ctx: &mut ModeContext) {
    for player in ctx.entities.split_mut().0.iter_mut().filter(|player| !player.is_out()) {
        let is_due = player.traits.elimination.as_mut().is_some_and(|it| it.timer.tick());
        if is_due && player.body.life != Life::Finished {
            player.eliminate();
            ctx.events.push(Event::new(player.id, EventKind::Eliminated));
        }
    }
}
