//! A bot's mistakes in a race. Its search would otherwise dodge every trap, and no trap would score.

use std::iter::repeat_n;

use crate::bots::pilot::Bot;
use crate::core::{Cell, Facing, Keys, SeatId, Speed, Tick};
use crate::modes::build::{PlacedPiece, Role, Status};
use crate::world::World;

/// A bot may overlook a trap as it comes this near, in cells across and up or down.
const RANGE: (i32, i32) = (3, 3);
/// It then runs straight on for this many ticks.
const SLIP_TICKS: usize = 28;

#[derive(Default)]
pub(super) struct Slips {
    /// The corners of the traps that the bot has met in this race.
    met: Vec<Cell>,
    until: Tick,
}

impl Slips {
    /// Returns true while the bot is not looking.
    pub(super) fn update(&mut self, bot: &mut Bot, world: &World, seat: SeatId) -> bool {
        let player = world.entity(seat.entity()).filter(|it| it.velocity().x != Speed::ZERO);
        let Some(player) = player.filter(|_| world.tick >= self.until) else {
            return world.tick < self.until;
        };
        let (at, heading) = (player.cell(), player.facing());
        let is_ahead = |cell: Cell| {
            (1..=RANGE.0).contains(&((cell.x - at.x) * heading.sign()))
                && (cell.y - at.y).abs() <= RANGE.1
        };
        let is_new_trap = |it: &&PlacedPiece| {
            (it.status, it.piece.role()) == (Status::Built, Role::Trap)
                && it.form().cells(it.corner).any(is_ahead)
                && !self.met.contains(&it.corner)
        };
        let Some(trap) = world.site.pieces.iter().find(is_new_trap) else { return false };
        self.met.push(trap.corner);
        let is_own = trap.owner == Some(player.id);
        let percent = bot.skill.build_params().slip_percent >> u32::from(is_own);
        if bot.rng.u32(..100) >= percent {
            return false;
        }
        let ahead = if heading == Facing::Left { Keys::LEFT } else { Keys::RIGHT };
        bot.plan.replace_after(bot.committed, repeat_n(ahead | Keys::RUN, SLIP_TICKS));
        self.until = bot.plan.end();
        true
    }
}
