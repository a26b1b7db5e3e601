//! Builds the world for a round: the first one, the next one, or the same one on an edited level.

use super::World;
use crate::core::{Phase, Point, Seat, SeatId, Tick};
use crate::games::SpawnAt;
use crate::games::platformer::traits::Powered;
use crate::level::Level;
use crate::modes::party::hall;
use crate::modes::{Activity, HouseRules, Mode, Round};
use crate::physics::Life;

impl World {
    /// A level at its start, in the default mode for its kind, with nobody in it.
    pub fn new(level: &Level) -> World {
        World::in_mode(level, Mode::default())
    }

    /// A level at its start, with nobody in it.
    pub fn in_mode(level: &Level, mode: Mode) -> World {
        World::empty(Tick(0)).called_off_for(mode).moved_to(level)
    }

    pub(crate) fn empty(tick: Tick) -> World {
        let (round, seats, game, site) = Default::default();
        World { tick, round, seats, game, site }
    }

    /// Another level at its start, with this world's mode, seats and tick. Scores carry over, unless
    /// a match or a party has just ended.
    #[must_use]
    pub fn moved_to(&self, level: &Level) -> World {
        self.start_round(level, self.round.activity_on(level.kind), |_| level.start())
    }

    /// This world with its game cancelled. The level that it [moves to](World::moved_to) starts a
    /// new game in `mode`.
    #[must_use]
    pub fn called_off_for(&self, mode: Mode) -> World {
        World { round: self.round.cancelled_for(mode), ..self.clone() }
    }

    /// This world under other house rules. Follow it with [`World::moved_to`], since teams are dealt
    /// as a round starts.
    #[must_use]
    pub fn with_house_rules(&self, rules: HouseRules) -> World {
        let mut world = self.clone();
        world.round.house_rules = rules;
        world
    }

    /// This world in a room that has a [lobby](World::at_lobby), or has none.
    #[must_use]
    pub fn with_lobby(&self, has_lobby: bool) -> World {
        let mut world = self.clone();
        world.round.has_lobby = has_lobby;
        world
    }

    /// Whether this round, on `level`, would be played differently under other house rules.
    #[doc(hidden)]
    pub fn is_affected_by(&self, rules: HouseRules, level: &Level) -> bool {
        let outline = |round: &Round| {
            let activity = match round.activity().is_interlude() {
                true => round.next_activity(),
                false => Some(round.activity_on(level.kind)),
            };
            (activity, round.setup().has_combat, round.setup().teams)
        };
        self.activity() != Activity::Lobby
            && outline(&self.round) != outline(&self.with_house_rules(rules).round)
    }

    /// Like [`World::moved_to`], for a room that comes back from the level behind one of `level`'s
    /// [doors](Level::doors). Returns `None` if that door names no way back.
    pub fn returned_to(&self, level: &Level, door: usize) -> Option<World> {
        let position = level.passages.doors.get(door)?.back_at?;
        Some(self.start_round(level, self.round.activity_on(level.kind), |_| position))
    }

    /// The level in which a party votes among levels with these titles, and this party in it.
    pub fn at_vote(&self, titles: &[&str]) -> (Level, World) {
        self.in_hall(hall::for_voting(titles), Activity::Vote)
    }

    /// The level of the lobby, and this world's seats in it.
    pub fn at_lobby(&self) -> (Level, World) {
        self.in_hall(hall::with_playground(), Activity::Lobby)
    }

    /// Starts an interlude with the players spread over the hall's floor.
    pub(super) fn in_hall(&self, level: Level, activity: Activity) -> (Level, World) {
        let world = self.start_round(&level, activity, hall::floor_position);
        (level, world)
    }

    /// This world's seats in a level that is being edited. Players who were in an earlier version of
    /// it stay where they are, if that is still free.
    #[doc(hidden)]
    #[must_use]
    pub fn in_editor(&self, level: &Level) -> World {
        let goes_on = self.activity() == Activity::Edit && self.phase() != Phase::Results;
        if goes_on && level.kind.has_goal() {
            return self.revised_to(level);
        }
        let mut next = self.start_round(level, Activity::Edit, |_| level.start());
        for player in self.players().iter().filter(|it| goes_on && it.body.is_alive()) {
            next.teleport(player.id, player.position(), level);
        }
        next
    }

    /// The level of the podium, and this game in it with its leaders on the steps. Co-op has no leaders.
    pub fn at_podium(&self) -> (Level, World) {
        let (level, leaders) = (hall::with_podium(), self.leaderboard());
        let world = self.start_round(&level, Activity::Podium, |seat| {
            let place = leaders.iter().find(|(_, leader)| leader.id == seat).map(|it| it.0);
            let place = place.filter(|_| !self.activity().is_cooperative());
            place.and_then(hall::podium_position).unwrap_or(hall::floor_position(seat))
        });
        (level, world)
    }

    /// `entrance` returns where a seat's player appears, unless the game assigns starts itself.
    pub(super) fn start_round(
        &self,
        level: &Level,
        activity: Activity,
        entrance: impl Fn(SeatId) -> Point,
    ) -> World {
        let mut next = self.without_entities(self.round.next(activity));
        next.seats.reset(self.round.ends_game() && activity != Activity::Podium);
        for seat in next.seats.iter_mut().filter(|_| self.round.was_played()) {
            seat.is_sitting_out &= self.entity(seat.id.entity()).is_some();
        }
        next.seats.assign_teams(next.round.setup().teams);
        let (game, ctx) = (level.kind.game(), next.context(level));
        let takes_part = |seat: &&Seat| !seat.is_sitting_out || activity.is_interlude();
        for seat in next.seats.iter().filter(takes_part) {
            let at =
                next.versus_start(seat.id, level).unwrap_or(SpawnAt::Entrance(entrance(seat.id)));
            if let Some(player) = game.spawn_player(seat.id, at, &next.game, &ctx) {
                next.game.entities.insert(player);
            }
        }
        game.admit_players(&mut next.game, &next.seats, &ctx);
        let is_contest = !activity.is_interlude() && activity != Activity::Trial;
        if next.has_lobby() && level.kind.has_goal() && is_contest {
            next.line_up(level);
        }
        for player in next.game.entities.iter_mut() {
            let Some(previous) = self.entity(player.id) else { continue };
            player.continue_from(previous);
            if activity.is_cooperative() {
                player.traits.powered = Some(Powered::with(previous.power()));
            }
        }
        next.game.spawn_creatures(&ctx);
        next
    }

    /// This round on an edited version of its level. Creatures, coins and bricks are reset. Players
    /// stay where they are if that is still free, and otherwise go to their checkpoint. In an arena
    /// the round restarts, and only a lone player stays where they are.
    #[must_use]
    pub fn revised_to(&self, level: &Level) -> World {
        let (game, old_game) = (level.kind.game(), self.activity().level_kind().game());
        let is_same_kind = level.kind == self.activity().level_kind();
        if !(game.survives_level_edits() && is_same_kind) {
            let mut next = self.moved_to(level);
            if let ([player], false) = (self.players(), old_game.survives_level_edits()) {
                next.teleport(player.id, player.position(), level);
            }
            return next;
        }
        let mut next = self.without_entities(self.round);
        next.round.on_level_edited(level);
        let ctx = next.context(level);
        for &(mut player) in self.players() {
            let checkpoint = player.checkpoint().min(level.checkpoints().len() - 1);
            let is_free =
                level.map.is_free(player.bounds()) && player.position().cell().y < level.height();
            if (player.body.life == Life::InPipe || (player.body.is_alive() && !is_free))
                && let Some(seat) = player.id.seat()
                && let Some(mut moved) =
                    game.spawn_player(seat, SpawnAt::Checkpoint(checkpoint), &next.game, &ctx)
            {
                moved.continue_from(&player);
                player = moved;
            }
            if let Some(respawn) = &mut player.traits.respawn {
                respawn.reset_to(checkpoint as u16);
            }
            next.game.entities.insert(player);
        }
        next.game.spawn_creatures(&ctx);
        next
    }

    fn without_entities(&self, round: Round) -> World {
        World { round, seats: self.seats.clone(), ..World::empty(self.tick) }
    }
}
