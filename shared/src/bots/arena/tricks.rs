//! The uses of a bot's power-ups: setting off a remote bomb, a kick, a throw and a line of bombs.

use super::cell_set::CellSet;
use super::forecast::{Bomb, Forecast};
use super::view::ArenaView;
use crate::core::{Facing, Keys};
use crate::games::arena::landing_cell;
use crate::games::arena::traits::{BombLayer, Fuse};

/// A remote bomb that has threatened nothing for this long is set off, to have it back.
const MAX_REMOTE_WAIT_TICKS: u16 = 120;

/// Keys to press on the spot, and the arena as they leave it.
pub(super) struct Trick<'a> {
    /// One for each tick.
    pub(super) keys: Vec<Keys>,
    pub(super) after: ArenaView<'a>,
    /// The cells that the bombs which it moves or adds will burn.
    pub(super) flames: CellSet,
}

/// The arena after the bot sets off its next remote bomb, if that is worth doing now.
pub(super) fn set_off<'a>(view: &ArenaView<'a>) -> Option<ArenaView<'a>> {
    let (me, here) = (view.me, view.me.cell());
    let entity = BombLayer::next_to_set_off(me.id, here, view.world.entities())?;
    let index = view.bombs.iter().position(|it| it.id == Some(entity.id))?;
    // The same key would throw a bomb that is within reach.
    let would_throw =
        me.traits.bomb_layer?.can_throw && view.bombs.iter().any(|it| it.cell.steps_to(here) <= 1);
    let is_stale = Fuse::REMOTE_TIME.0 - entity.traits.fuse?.left.0.min(Fuse::REMOTE_TIME.0)
        > MAX_REMOTE_WAIT_TICKS;
    let flames = view.flames_of(view.bombs[index]);
    let hits = !(flames & view.crates).is_empty()
        || view.rivals().chain(view.monsters()).any(|it| flames.contains(it.cell()));
    let is_clear = !view.teammates().chain([me]).any(|it| flames.contains(it.cell()));
    (!would_throw && is_clear && (hits || is_stale)).then(|| {
        let mut after = view.clone();
        after.bombs[index].fuse = u32::from(Fuse::WARNING.0);
        after
    })
}

/// Every kick, throw and line that the bot can make from where it stands.
pub(super) fn available<'a>(view: &ArenaView<'a>, forecast: &Forecast) -> Vec<Trick<'a>> {
    let (here, mut tricks) = (view.me.cell(), Vec::new());
    let Some(layer) = view.me.traits.bomb_layer else { return tricks };
    let is_burning = |cell| view.world.flame_in(cell).is_some();
    let mut add = |keys: &[Keys], moved: Option<usize>, bombs: &[Bomb]| {
        if bombs.iter().any(|it| is_burning(it.cell)) {
            return;
        }
        let mut after = view.clone();
        if let Some(index) = moved {
            after.bombs.remove(index);
        }
        after.bombs.extend(bombs);
        let flames = bombs.iter().fold(CellSet::EMPTY, |all, &bomb| all | view.flames_of(bomb));
        tricks.push(Trick { keys: [keys, &[Keys::NONE]].concat(), after, flames });
    };
    for direction in Facing::ALL {
        let ahead = here.towards(direction);
        let is_blocked = !forecast.walkable.contains(ahead);
        let run = |from| view.empty_cells_after(from, direction, forecast.walkable);
        let landing = |from| landing_cell(from, direction, |it| forecast.walkable.contains(it));

        if let Some(index) = view.resting_bomb_in(ahead) {
            let (bomb, key) = (view.bombs[index], direction.key());
            let slide = (bomb.fuse / u32::from(Fuse::SLIDING_STEP_TIME.0)) as usize;
            let can_kick = layer.can_kick || view.level.behavior(ahead).is_slippery();
            let path = || run(ahead).take(slide);
            let stop = path().last().filter(|_| can_kick && !path().any(is_burning));
            if let Some(cell) = stop {
                add(&[key], Some(index), &[Bomb { cell, ..bomb }]);
            } else if let Some(cell) = landing(ahead).filter(|_| layer.can_throw)
                && view.resting_bomb_in(here).is_none()
            {
                add(&[key, Keys::ACTION], Some(index), &[bomb.thrown_to(cell)]);
            }
            continue;
        }
        // A player can turn on the spot only to face something that blocks them.
        let can_face = is_blocked || direction == view.me.facing();
        let Some(bomb) = view.next_bomb_of(view.me).filter(|_| can_face) else { continue };
        let lay = if is_blocked { direction.key() | Keys::JUMP } else { Keys::JUMP };
        if let Some(cell) = landing(here).filter(|_| layer.can_throw) {
            add(&[lay, Keys::ACTION], None, &[bomb.thrown_to(cell)]);
        }
        if layer.lays_lines {
            let cells = [here].into_iter().chain(run(here)).take(view.spare_bombs_of(view.me));
            let line = Vec::from_iter(cells.map(|cell| Bomb { cell, ..bomb }));
            if line.len() > 1 {
                add(&[lay, Keys::NONE, Keys::JUMP], None, &line);
            }
        }
    }
    tricks
}
