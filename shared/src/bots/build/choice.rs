//! Which card a bot takes and where it puts the piece, by what it saw in the last race.

use crate::bots::pilot::Bot;
use crate::core::Cell;
use crate::games::Entity;
use crate::level::Level;
use crate::modes::build::{
    Build, Contestant, Outcome, Piece, PlacedPiece, Role, Run, Status, clamped,
};
use crate::world::World;

/// A bot follows this many rivals, and notes where they are at this interval in ticks.
const RIVALS_WATCHED: usize = 4;
const WATCH_INTERVAL: u32 = 3;
/// The most places that a bot tries in one tick.
const MAX_TRIES: usize = 120;
/// A piece this many cells or more from a place does nothing for it.
const REACH: u32 = 6;

#[derive(Default)]
pub(super) struct Memory {
    /// The cells that rivals passed through.
    trail: Vec<Cell>,
    /// Where the bot last stood, if it did not finish.
    stuck_at: Option<Cell>,
}

impl Memory {
    /// Call it in each tick of a race.
    pub(super) fn watch(&mut self, world: &World, me: &Contestant) {
        let id = me.seat.entity();
        let standing = world.entity(id).filter(|it| it.is_grounded() && it.body.is_alive());
        self.stuck_at = standing.map(Entity::cell).or(self.stuck_at);
        self.stuck_at.take_if(|_| me.run == Run::Finished);
        if world.clock().is_multiple_of(WATCH_INTERVAL) {
            let rivals = world.players().iter().filter(|it| !world.seats.are_allies(id, it.id));
            let moving = rivals.filter(|it| it.body.is_alive()).take(RIVALS_WATCHED);
            let moving = moving.filter(|it| it.velocity() != Default::default());
            self.trail.extend(moving.map(Entity::cell));
        }
    }

    /// A bot that got through sets traps. One that did not tries to clear its way, and surely so if
    /// nobody did.
    pub(super) fn choose_card(&self, bot: &mut Bot, world: &World, build: Build) -> Option<u8> {
        let wants_help =
            build.outcome == Some(Outcome::TooHard) || (self.stuck_at.is_some() && bot.rng.bool());
        let free = (0..).zip(build.offer.cards()).filter(|it| world.site.holder_of(it.0).is_none());
        let mut merit = |piece: Piece| ((piece.role() != Role::Trap) == wants_help, bot.rng.u8(..));
        free.max_by_key(|&(_, piece)| merit(piece)).map(|(card, _)| card)
    }

    /// Returns how to hold the piece: the best of a few allowed places. A better bot compares more.
    pub(super) fn choose_place(
        &self,
        bot: &mut Bot,
        world: &World,
        level: &Level,
        me: &Contestant,
        piece: Piece,
    ) -> Option<Contestant> {
        let compared = bot.skill.build_params().places_compared;
        let tries = (0..MAX_TRIES).filter_map(|_| {
            let turns = bot.rng.u8(..piece.form_count());
            let cursor =
                clamped(self.some_cell(bot, world, level, piece), piece.form(turns), level);
            let mut holder = *me;
            (holder.cursor, holder.turns) = (cursor, turns);
            let preview = world.site.preview(level, &holder, piece);
            preview.obstacle.is_none().then(|| (holder, self.merit(&preview.placed, world, level)))
        });
        tries.take(compared).max_by_key(|&(_, merit)| merit).map(|(holder, _)| holder)
    }

    fn some_cell(&self, bot: &mut Bot, world: &World, level: &Level, piece: Piece) -> Cell {
        let rng = &mut bot.rng;
        let anywhere = Cell { x: rng.i32(0..level.width()), y: rng.i32(0..level.height()) };
        let near = match piece.role() {
            Role::Remover => {
                return rng.choice(&world.site.pieces).map_or(anywhere, |it| it.corner);
            }
            Role::Help if self.stuck_at.is_some() => self.stuck_at,
            _ => rng.choice(&self.trail).copied(),
        };
        let near = near.filter(|_| rng.u8(..4) > 0);
        near.map_or(anywhere, |cell| cell.offset(rng.i32(-4..=4), rng.i32(-2..=2)))
    }

    fn merit(&self, placed: &PlacedPiece, world: &World, level: &Level) -> u32 {
        let nearness = |to: Cell| REACH.saturating_sub(placed.corner.steps_to(to));
        let to_own_trouble = self.stuck_at.map_or(0, nearness);
        match placed.piece.role() {
            Role::Trap => {
                let traps = world.site.pieces.iter().filter(|it| it.piece.role() == Role::Trap);
                // A trap is at its worst where a player lands after jumping another.
                let is_second = traps.into_iter().any(|it| (1..3).contains(&nearness(it.corner)));
                self.traffic(placed, level) * if is_second { 3 } else { 2 }
            }
            Role::Help => 8 * to_own_trouble + self.traffic(placed, level).min(8),
            Role::Remover => {
                let is_target =
                    |it: &&PlacedPiece| it.status == Status::Built && it.corner == placed.corner;
                let target = world.site.pieces.iter().find(is_target);
                let is_rivals_trap = target
                    .is_some_and(|it| it.piece.role() == Role::Trap && it.owner != placed.owner);
                u32::from(is_rivals_trap) * (1 + to_own_trouble)
            }
        }
    }

    /// How often rivals passed through a piece's cells or just above them. Before the first race, a
    /// floor nearby has to stand for that.
    fn traffic(&self, placed: &PlacedPiece, level: &Level) -> u32 {
        let ((width, height), (right, down)) = (placed.form().size(), placed.form().path());
        let Cell { x, y } = placed.corner;
        if self.trail.is_empty() {
            return (-1..=height + down)
                .any(|it| level.map.is_standable(Cell { x, y: y + it }))
                .into();
        }
        let is_inside = |it: &&Cell| {
            (x..x + width + right).contains(&it.x) && (y - 1..y + height + down).contains(&it.y)
        };
        self.trail.iter().filter(is_inside).count() as u32
    }
}
