//! The world: all of a game's changing state, and the order of a tick.

mod assists;
mod building;
mod campaign;
mod commands;
mod handicap;
mod mode_queries;
mod queries;
mod starts;
mod transitions;
mod trial;

pub use commands::WorldCommand;

use crate::core::{EntityId, Event, EventKind, Phase, Seats, Tick};
use crate::games::{GameState, TickContext};
use crate::level::Level;
use crate::modes::build::Site;
use crate::modes::{Round, Setup};
use crate::physics::Life;

/// Everything that changes in a game, and exactly what the server broadcasts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    pub(crate) tick: Tick,
    pub(crate) round: Round,
    pub(crate) seats: Seats,
    pub(crate) game: GameState,
    pub(crate) site: Site,
}

impl World {
    /// Advances by one tick, and returns what happened in it.
    ///
    /// A player with no [`WorldCommand::Input`] goes on holding the same keys.
    pub fn step(&mut self, level: &Level, commands: &[WorldCommand]) -> Vec<Event> {
        let (game, mut events) = (level.kind.game(), Vec::new());
        self.tick = self.tick.after(1);
        let loot = self.apply(commands, level, &mut events);
        if self.round.progress.is_paused {
            return events;
        }
        let ctx = self.context(level);
        game.admit_players(&mut self.game, &self.seats, &ctx);
        self.begin_turn_if_due(level);
        if self.round.begin_tick(self.players().len()) {
            *self = World { round: self.round, ..self.moved_to(level) };
        }
        self.shield_disconnected_players();
        self.apply_assists();
        let (inputs, setup) = (commands::inputs(commands, self.players()), self.round.setup());

        let ctx = self.context(level);
        self.game.respawn(&ctx, &mut events);
        let steered = self.round.steer(&self.seats, &self.game, &inputs);
        let moves = steered.as_ref().unwrap_or(&inputs);
        let launches = game.move_entities(&mut self.game, moves, &ctx, &mut events);
        self.round.before_contacts(level);
        let ctx = self.context(level);
        game.resolve_contacts(&mut self.game, &self.seats, loot, &ctx, &mut events);

        self.reward(&events, setup);
        self.apply_handicaps(&events);
        let state = (&mut self.seats, &mut self.game, &mut self.site);
        self.round.end_tick(level, setup, state, &inputs, &mut events);
        self.game.launch(&launches, &ctx, &mut events);
        self.game.remove_dead(&ctx);
        events
    }

    fn context<'a>(&self, level: &'a Level) -> TickContext<'a> {
        TickContext { level, tick: self.tick, round: self.round.info() }
    }

    /// Keeps disconnected platformer players invulnerable. An arena's players are not protected,
    /// since they could then escape any trap by disconnecting.
    fn shield_disconnected_players(&mut self) {
        for seat in self.seats.iter().filter(|seat| seat.is_away) {
            let player = self.game.entities.find_mut(seat.id.entity());
            if let Some(respawn) = player.and_then(|player| player.traits.respawn.as_mut()) {
                respawn.extend_shield();
            }
        }
    }

    /// Gives out the points, coins and power-ups that this tick's events earn.
    fn reward(&mut self, events: &[Event], setup: Setup) {
        let pays_for_events = !setup.pays_by_place_only;
        for event in events {
            if !self.is_score_final(event.who, events)
                && let Some(seat) = self.seats.of_player(event.who)
            {
                seat.add_points(if pays_for_events { event.deed.points() } else { 0 });
                let is_coin = matches!(event.deed, EventKind::TookCoin(_));
                seat.coins = seat.coins.saturating_add(is_coin.into());
            }
            if let EventKind::TookItem(item) = event.deed
                && let Some(player) = self.game.entities.find_mut(event.who)
            {
                player.traits.on_item(item);
            }
        }
    }

    /// A player's score is final after the tick in which they finish, and everyone's is once the
    /// round has ended. `events` are this tick's.
    fn is_score_final(&self, player: EntityId, events: &[Event]) -> bool {
        let is_finish = |it: &Event| {
            it.who == player && matches!(it.deed, EventKind::Finished | EventKind::TookDoor(_))
        };
        let has_finished = self.entity(player).is_some_and(|it| it.body.life == Life::Finished);
        self.phase() == Phase::Results || (has_finished && !events.iter().any(is_finish))
    }
}
