//! The world map, on which a group chooses its next level.
//!
//! A press on a level enters it at once if it is the leader's. Anyone else's is a vote, and the
//! group goes in when most have voted alike, or else a while after the first vote. So nobody who is
//! away from their keys can hold the others up.

use super::walking::{self, Intent};
use super::{Cleared, LEVEL_COUNT, Route};
use crate::core::{
    Countdown, EntityId, Event, EventKind, Fields, Guess, Input, Keys, Phase, SeatId, Seats,
};
use crate::games::{Entities, Entity};
use crate::level::LevelKind;
use crate::modes::{BotGoal, GameMode, ModeContext, Rules};

/// A jump that was meant for the last level must not enter it again.
const IGNORED_TICKS: u32 = 20;
const VOTING_TIME: Countdown = Countdown(15 * 60);
/// Computer players who have no person to follow go in after this long.
const BOTS_TIME: Countdown = Countdown(5 * 60);
/// A group is shown its choice for longer than this.
const LONE_RESULTS_TIME: Countdown = Countdown(30);

/// The state of the world map. Levels are given by their indices, and the votes are in the seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WorldMap {
    cleared: Cleared,
    leader: Option<EntityId>,
    /// The level at which the group arrived.
    arrival: u8,
    /// The last level that was open before that.
    was_open: u8,
    chosen: Option<u8>,
}

impl WorldMap {
    /// The map of a group that comes to it at `arrival`. `was_open` is the last level that was open
    /// when they left it.
    pub fn new(cleared: Cleared, arrival: usize, was_open: usize) -> WorldMap {
        let [arrival, was_open] = [arrival, was_open].map(|it| it.min(cleared.last_open()) as u8);
        WorldMap { cleared, leader: None, arrival, was_open, chosen: None }
    }

    /// The map of a group that goes on from the first level that it has not cleared.
    pub fn resumed(cleared: Cleared) -> WorldMap {
        WorldMap::new(cleared, cleared.next(), cleared.last_open())
    }

    /// The levels that are cleared.
    pub fn cleared(&self) -> Cleared {
        self.cleared
    }

    /// The seat whose press needs no vote.
    pub fn leader(&self) -> Option<SeatId> {
        self.leader?.seat()
    }

    /// The paths beyond this level have only just opened.
    pub fn was_open(&self) -> usize {
        self.was_open.into()
    }

    /// The level that the group is about to enter.
    pub fn chosen(&self) -> Option<usize> {
        self.chosen.map(|it| usize::from(it).min(LEVEL_COUNT - 1))
    }

    /// If the cleared levels are others, everyone goes to the first that is not among them.
    pub(crate) fn lead(
        &mut self,
        cleared: Cleared,
        leader: Option<SeatId>,
        entities: &mut Entities,
    ) {
        if cleared != self.cleared && self.chosen.is_none() {
            *self = WorldMap::resumed(cleared);
            for player in entities.iter_mut() {
                player.body.warp_to(Route::get().cell_of(self.arrival.into()).corner());
            }
        }
        self.leader = leader.map(SeatId::entity);
    }

    /// Gives a player to each seat that has none.
    pub(crate) fn admit(&self, seats: &Seats, entities: &mut Entities) {
        if entities.players().len() < seats.len() {
            let (kind, level) =
                (LevelKind::Arena.game().player(), self.meeting_place(seats, entities));
            seats.iter().for_each(|seat| entities.insert(walking::walker(seat.id, kind, level)));
        }
    }

    /// The level that the leader is nearest to, or without one the first person.
    fn meeting_place(&self, seats: &Seats, entities: &Entities) -> usize {
        let mut people = self.leader.into_iter().chain(seats.people().map(|it| it.id.entity()));
        let step = people.find_map(|id| Route::get().step_in(entities.find(id)?.cell()));
        match step {
            Some(step) => Route::get().nearest_level(step),
            None if seats.people().next().is_none() && !seats.is_empty() => self.cleared.next(),
            None => self.arrival.into(),
        }
    }

    /// Takes this tick's votes, and returns the level if they decide it.
    fn take_votes(&self, ctx: &mut ModeContext) -> Option<usize> {
        for (player, input) in ctx.entities.iter().zip(ctx.inputs) {
            let Some(seat) = ctx.seats.of_player(player.id).filter(|it| !it.is_bot) else {
                continue;
            };
            let level = walking::level_under(player);
            let has_pressed =
                input.has_button_press() && level.is_some() && ctx.progress.clock > IGNORED_TICKS;
            if has_pressed && self.leader == Some(player.id) {
                return level;
            }
            // Walking away takes a vote back, and so does another press.
            seat.vote = level.filter(|_| (seat.vote() == level) != has_pressed).map(|it| it as u8);
            seat.is_ready = seat.vote.is_some();
            ctx.events.extend(
                has_pressed.then(|| Event::new(player.id, EventKind::Readied(seat.is_ready))),
            );
        }
        let voters = ctx.seats.people().filter(|it| it.is_active() && !it.is_away).count();
        favourite(ctx.seats).filter(|&(_, votes)| 2 * votes > voters).map(|(level, _)| level)
    }
}

/// The level with the most votes, and their number. The later level wins a tie.
pub(crate) fn favourite(seats: &Seats) -> Option<(usize, usize)> {
    let mut votes = [0; LEVEL_COUNT];
    for level in seats.people().filter_map(|it| it.vote()).filter(|&it| it < LEVEL_COUNT) {
        votes[level] += 1;
    }
    votes.into_iter().enumerate().max_by_key(|it| it.1).filter(|it| it.1 > 0)
}

impl GameMode for WorldMap {
    fn rules() -> &'static Rules {
        &Rules {
            name: "map",
            level_kind: LevelKind::Arena,
            rules_version: 3,
            // Their keys are ignored, since `steer` has them follow the leader.
            bot_goal: BotGoal::Cheer,
            // While an arena is waiting, it gives out starts of its own.
            first_phase: Phase::Playing,
            countdown: Countdown::STOPPED,
            results_time: Countdown(90),
            ..Rules::DEFAULTS
        }
    }

    /// Only steps get through, and so nobody lays a bomb.
    fn steer(&self, seats: &Seats, entities: &Entities, inputs: &[Input]) -> Option<Vec<Input>> {
        let goal = self.meeting_place(seats, entities);
        let steer = |(player, &input): (&Entity, &Input)| {
            let is_bot = player.id.seat().and_then(|it| seats.find(it)).is_some_and(|it| it.is_bot);
            let intent = match self.chosen() {
                Some(level) => Intent::Level(level),
                None if is_bot => Intent::Level(goal),
                None => Intent::Keys(input),
            };
            let step = walking::next_step(player, intent, self.cleared.last_open());
            Input { held: Keys::NONE, pressed: step.map_or(Keys::NONE, |it| it.key()) }
        };
        Some(entities.iter().zip(inputs).map(steer).collect())
    }

    fn update(&mut self, ctx: &mut ModeContext) {
        if ctx.progress.phase == Phase::Playing {
            let (choice, people) = (self.take_votes(ctx), ctx.seats.people().count());
            let wait = match people {
                0 => (!ctx.seats.is_empty()).then_some(BOTS_TIME),
                _ => favourite(ctx.seats).map(|_| VOTING_TIME),
            };
            // The first tick replaces the limit of the `time` rule.
            if wait.is_none() || !ctx.progress.timer.is_running() || ctx.progress.clock <= 1 {
                ctx.progress.timer = wait.unwrap_or(Countdown::STOPPED);
            }
            if let Some(level) = choice {
                self.chosen = Some(level as u8);
                ctx.progress.end(if people > 1 {
                    WorldMap::rules().results_time
                } else {
                    LONE_RESULTS_TIME
                });
            }
        } else if self.chosen.is_none() {
            // The time for voting is up, or the wait has been skipped.
            let level = favourite(ctx.seats).map(|(level, _)| level);
            self.chosen =
                Some(level.unwrap_or_else(|| self.meeting_place(ctx.seats, ctx.entities)) as u8);
        }
        self.admit(ctx.seats, ctx.entities);
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("cleared", Guess::Unchanged, &mut self.cleared);
        fields.field("leader", Guess::Unchanged, &mut self.leader);
        fields.field("arrival", Guess::Unchanged, &mut self.arrival);
        fields.field("was_open", Guess::Unchanged, &mut self.was_open);
        fields.field("chosen", Guess::Unchanged, &mut self.chosen);
    }
}
