//! Bomber: the last one or the last team standing in an arena wins. After two minutes, or in
//! time for the `time` rule, the walls close in.

use super::{BotGoal, GameMode, ModeContext, ModeState, Progress, Round, Rules, Teams, payout};
use crate::core::{Cell, Countdown, EntityId, Fields, Guess, Phase, Seats, Tick};
use crate::games::{Entity, RoundInfo, arena};
use crate::level::{Level, LevelKind};

const MATCH_RESULTS_TIME: Countdown = Countdown(8 * 60);
const WALLS_CLOSE_AFTER: u32 = 2 * 60 * Tick::PER_SECOND;
const EARLIEST_WALLS: u32 = 20 * Tick::PER_SECOND;
/// The time from the first closed cell to the last, however many there are.
const CLOSING_TIME: u32 = 40 * Tick::PER_SECOND;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bomber {
    /// How many cells the closing walls have filled.
    pub(super) closed_cells: u16,
    /// The last one standing, or one of the last team.
    pub(super) winner: Option<EntityId>,
    /// Whether the round began with more than one team. If not, it is each against all.
    has_sides: bool,
}

impl GameMode for Bomber {
    fn rules() -> &'static Rules {
        &Rules {
            name: "bomber",
            summary: "The last one standing in an arena wins",
            level_kind: LevelKind::Arena,
            bot_goal: BotGoal::Survive,
            results_time: Countdown(4 * 60),
            respawn_delay: Countdown::STOPPED,
            ranks_by_wins: true,
            teams: Teams::ByBestScore,
            ..Rules::DEFAULTS
        }
    }

    fn before_contacts(&mut self, progress: &Progress, level: &Level) {
        if ticks_until_walls(progress) == Some(0) {
            self.closed_cells = cells_closed_at(progress.clock, progress, level);
        }
    }

    fn update(&mut self, ctx: &mut ModeContext) {
        match ctx.progress.phase {
            Phase::Waiting => practise(ctx),
            Phase::Playing => self.play(ctx),
            Phase::Countdown => {
                let team = |player: &Entity| ctx.seats.team_of(player.id());
                let players = ctx.entities.players();
                self.has_sides = players.windows(2).any(|pair| team(&pair[0]) != team(&pair[1]));
            }
            Phase::Results => {}
        }
    }

    fn winner(&self) -> Option<EntityId> {
        self.winner
    }

    fn inform(&self, info: &mut RoundInfo) {
        info.closed_cells = self.closed_cells;
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("sides", Guess::Unchanged, &mut self.has_sides);
    }
}

impl Bomber {
    pub(crate) const WINS_FOR_A_MATCH: u32 = 3;

    /// A round's state, if the round is played in this mode.
    pub(super) fn of(round: &Round) -> Option<Bomber> {
        if let ModeState::Bomber(it) = round.state { Some(it) } else { None }
    }

    /// Whether two players win or lose this round together.
    pub(crate) fn are_on_one_side(round: &Round, seats: &Seats, players: [EntityId; 2]) -> bool {
        Bomber::of(round).unwrap_or_default().is_one_side(seats, players)
    }

    fn is_one_side(self, seats: &Seats, [one, other]: [EntityId; 2]) -> bool {
        one == other || (self.has_sides && seats.are_allies(one, other))
    }

    pub(crate) fn ticks_until_walls(round: &Round) -> Option<u32> {
        Bomber::of(round).and(ticks_until_walls(&round.progress))
    }

    /// The cells that the walls fill within `ticks`, the next one first.
    pub(crate) fn cells_closing<'a>(
        round: &Round,
        level: &'a Level,
        ticks: u32,
    ) -> Option<&'a [Cell]> {
        ticks_until_walls(&round.progress)?;
        let end =
            cells_closed_at(round.progress.clock.saturating_add(ticks), &round.progress, level);
        level.spiral.cells.get(Bomber::of(round)?.closed_cells.into()..end.into())
    }

    fn play(&mut self, ctx: &mut ModeContext) {
        let is_in = |player: &&Entity| player.body.is_alive() && !ctx.seats.is_idle(player.id);
        let mut alive = ctx.entities.players().iter().filter(is_in);
        let (count, first) = (alive.clone().count(), alive.next().map(Entity::id));
        let is_decided = first.is_none_or(|first| {
            alive.all(|other| self.is_one_side(ctx.seats, [first, other.id()]))
        });
        for death in ctx.events.iter().filter(|event| event.deed.is_death()) {
            if let Some(life) =
                ctx.entities.find_mut(death.who).and_then(|it| it.traits.arena_life.as_mut())
            {
                life.outlived_by = count.max(1) as u16;
            }
        }
        let is_time_up = ctx.progress.timer.0 == 1;
        if is_decided || is_time_up {
            self.winner = first.filter(|_| is_decided);
            award_points(ctx);
            arena::rotate_queue(ctx.entities, ctx.seats);
            let most_wins = self.award_wins(ctx.seats);
            let wins_match = !ctx.setup.is_party && most_wins >= ctx.setup.wins.max(1);
            ctx.progress.is_final |= wins_match;
            ctx.progress.end(if wins_match {
                MATCH_RESULTS_TIME
            } else {
                Bomber::rules().results_time
            });
        }
    }

    /// Gives the win to every seat on the winner's side. Returns the most wins that one of them has.
    fn award_wins(self, seats: &mut Seats) -> u32 {
        let has_won = |it: &EntityId| {
            self.winner.is_some_and(|winner| self.is_one_side(seats, [winner, *it]))
        };
        let winners = Vec::from_iter(seats.iter().map(|seat| seat.id.entity()).filter(has_won));
        let totals = seats.iter_mut().filter(|it| winners.contains(&it.id.entity())).map(|seat| {
            seat.wins = seat.wins.saturating_add(1);
            seat.wins()
        });
        totals.max().unwrap_or(0)
    }
}

/// A player's place is one behind those who outlived them. A seat that had no start is last.
///
/// The round score, which the standings go by, is the number of players less those who outlived each.
fn award_points(ctx: &mut ModeContext) {
    let entrants = ctx.entities.players().len() as u32;
    for seat in ctx.seats.iter_mut() {
        let life = ctx.entities.find(seat.id.entity()).and_then(|it| it.traits.arena_life);
        let ahead = life.map(|it| it.outlived_by);
        seat.round_score = match ahead.filter(|_| !seat.is_idle) {
            Some(ahead) => entrants.saturating_sub(ahead.into()).max(1),
            None => 0,
        };
        if !ctx.setup.pays_at_end && !payout::sat_out(seat, ctx.entities) {
            seat.add_points(Bomber::rules().points(ahead.map_or(usize::MAX, usize::from)));
        }
    }
}

/// A lone player plays against the arena's monsters, and the round ends when all are dead.
fn practise(ctx: &mut ModeContext) {
    // The rivals have left, so the match starts again. One who is idle or sits out has not left.
    if !ctx.setup.has_podium && ctx.seats.len() < 2 {
        ctx.progress.number = 0;
        ctx.seats.iter_mut().for_each(|seat| seat.wins = 0);
    }
    let is_monster = |it: &Entity| it.traits.wander.is_some() && it.body.is_alive();
    if !ctx.level.spawns.is_empty() && !ctx.entities.iter().any(is_monster) {
        ctx.seats.iter_mut().for_each(|seat| seat.time = Some(ctx.progress.clock));
        ctx.progress.end(Bomber::rules().results_time);
    }
}

fn ticks_until_walls(progress: &Progress) -> Option<u32> {
    let is_on = matches!(progress.phase, Phase::Countdown | Phase::Playing);
    is_on.then(|| walls_start(progress).saturating_sub(progress.clock))
}

/// With a time limit the walls have closed as it ends, unless that is very soon.
fn walls_start(progress: &Progress) -> u32 {
    match u32::from(progress.time_limit.0) {
        0 => WALLS_CLOSE_AFTER,
        limit => limit.saturating_sub(CLOSING_TIME).max(EARLIEST_WALLS),
    }
}

fn cells_closed_at(clock: u32, progress: &Progress, level: &Level) -> u16 {
    let elapsed = clock.saturating_sub(walls_start(progress) - 1).min(CLOSING_TIME);
    (elapsed * level.spiral.cells.len() as u32).div_ceil(CLOSING_TIME) as u16
}
