//! A turn's race: who finishes, who is out, and whose trap caught them.

use super::{PlacedPiece, Role, Run, Site};
use crate::core::{AwardKind, Countdown, EntityId, Event, EventKind, Subpixels};
use crate::games::Entity;
use crate::level::Level;
use crate::modes::ModeContext;

/// The most time that is left once someone has finished.
const TIME_TO_FINISH: Countdown = Countdown(12 * 60);

pub(super) fn begin(ctx: &mut ModeContext) {
    for contestant in &mut ctx.site.contestants {
        contestant.run = Run::Running;
    }
}

/// Follows one tick of the race. Returns true once nobody is left to wait for.
pub(super) fn update(ctx: &mut ModeContext) -> bool {
    note_footholds(ctx);
    for index in 0..ctx.events.len() {
        let Event { who, deed } = ctx.events[index];
        let victim = ctx.entities.find(who).filter(|_| deed.is_death());
        let trap = victim.and_then(|player| killer(ctx.site, ctx.level, player, deed));
        let trapper = trap.and_then(|it| it.owner);
        let Some(runner) = ctx.site.contestant_mut(who).filter(|it| it.run == Run::Running) else {
            continue;
        };
        match deed {
            EventKind::TookCoin(_) => runner.points.coins = runner.points.coins.saturating_add(1),
            EventKind::Finished => {
                runner.run = Run::Finished;
                ctx.progress.timer.0 = ctx.progress.timer.0.min(TIME_TO_FINISH.0);
                if let Some(seat) = ctx.seats.of_player(who) {
                    seat.time = Some(ctx.progress.clock);
                }
            }
            _ if deed.is_death() => {
                let pushed_by = runner.last_trap.filter(|_| deed != EventKind::GaveUp);
                (runner.run, runner.caught_by) = (Run::Out, trapper.or(pushed_by));
                if let Some(trapper) = runner.caught_by {
                    credit(ctx, trapper, who);
                }
            }
            _ => {}
        }
    }
    eliminate_respawned(ctx);
    let mut all = ctx.site.contestants.iter();
    let is_awaited = all.clone().any(|it| it.run == Run::Running && it.is_awaited(ctx.seats));
    !is_awaited && all.any(|it| it.run != Run::Running)
}

fn credit(ctx: &mut ModeContext, trapper: EntityId, victim: EntityId) {
    ctx.events.push(Event::new(victim, EventKind::Trapped(trapper)));
    if !ctx.seats.are_allies(trapper, victim)
        && let Some(seat) = ctx.seats.of_player(trapper)
    {
        seat.tally.add(AwardKind::Rivals);
    }
}

/// A player has one life, and then flies about until the next turn.
pub(super) fn eliminate_respawned(ctx: &mut ModeContext) {
    ctx.events.retain(|event| {
        let has_respawned = event.deed == EventKind::Respawned && event.who.seat().is_some();
        if has_respawned && let Some(player) = ctx.entities.find_mut(event.who) {
            player.eliminate();
        }
        !has_respawned
    });
}

/// Ice, a conveyor or a crumbling block kills nobody itself. It gets the credit for the fall from it.
fn note_footholds(ctx: &mut ModeContext) {
    for player in ctx.entities.players().iter().filter(|it| it.is_grounded() && it.body.is_alive())
    {
        let mut floor = player.bounds().below(Subpixels::ONE).cells();
        let trap = floor.find_map(|cell| ctx.site.built_in(cell).filter(is_trap));
        let owner = trap.and_then(|it| it.owner);
        if let Some(runner) = ctx.site.contestant_mut(player.id) {
            runner.last_trap = owner;
        }
    }
}

/// The piece that a player has just died of.
fn killer<'a>(
    site: &'a Site,
    level: &Level,
    player: &Entity,
    cause: EventKind,
) -> Option<&'a PlacedPiece> {
    match cause {
        EventKind::KilledBy(creature) => {
            let source = creature.thrower().unwrap_or(creature);
            site.built_in(level.spawn_of(source)?.position.cell())
        }
        EventKind::Spiked | EventKind::Burned => {
            let mut harmful =
                player.bounds().cells().filter(|&it| level.behavior(it).damage().is_some());
            harmful.find_map(|cell| site.built_in(cell))
        }
        _ => None,
    }
}

fn is_trap(placed: &&PlacedPiece) -> bool {
    placed.piece.role() == Role::Trap
}
