//! The loudness and pan of a sound, from where it is relative to the nearest listener.

use stompede_shared::{Cell, Entity, EntityId, Event, EventKind, Facing, Phase, Subpixels};

use super::{REMOTE_LOUDNESS, Sound};
use crate::audio::Effect;
use crate::netcode::Figure;
use crate::render::world::is_top_down;
use crate::session::Scene;

/// Nothing further than this many pixels from a listener is heard, unless it is [global](is_global).
const MAX_DISTANCE: f64 = 300.0;
const MIN_GLOBAL_LOUDNESS: f32 = 0.7;
const MAX_GLOBAL_PAN: f32 = 0.6;
/// The herd is at its loudest within the first of these distances in pixels, and silent beyond the
/// second. It keeps within 208 of the last player, who therefore always hears it.
const HERD_RANGE: (f64, f64) = (32.0, 256.0);
const HERD_PAN: f32 = 0.5;

/// Where a sound comes from.
#[derive(Clone, Copy)]
pub(super) enum Source {
    Entity(EntityId),
    Cell(Cell),
}

impl Source {
    fn of(event: &Event) -> Source {
        match event.deed {
            EventKind::Exploded(cell) | EventKind::Crumbled(cell) => Source::Cell(cell),
            _ => Source::Entity(event.who),
        }
    }
}

/// Returns the sound of an event, or `None` if it is out of range.
pub(super) fn of_event(
    effect: Effect,
    event: &Event,
    scene: &Scene,
    listeners: &[EntityId],
) -> Option<Sound> {
    let mut sound = place(effect, Source::of(event), scene, listeners);
    if is_global(event, listeners) {
        sound.loudness = sound.loudness.max(MIN_GLOBAL_LOUDNESS);
        sound.pan = sound.pan.clamp(-MAX_GLOBAL_PAN, MAX_GLOBAL_PAN);
    }
    (sound.loudness > 0.0).then_some(sound)
}

/// The loudness is 0 or less if the source is out of range.
pub(super) fn place(
    effect: Effect,
    source: Source,
    scene: &Scene,
    listeners: &[EntityId],
) -> Sound {
    let (gain, pan) = if is_top_down(scene.world) {
        (1.0, pan_in_arena(scene, source))
    } else {
        gain_and_pan(scene, source, listeners).unwrap_or_default()
    };
    Sound { effect, loudness: gain as f32, pan: pan as f32 }
}

/// Whether an event matters to the listeners wherever it happens.
fn is_global(event: &Event, listeners: &[EntityId]) -> bool {
    use EventKind::*;
    match event.deed {
        Stunned(by) => listeners.contains(&by),
        TookGem(_) | PickedUp(_) | Dropped(_) | Captured(_) | Returned | Eliminated => true,
        _ => false,
    }
}

fn gain_and_pan(scene: &Scene, source: Source, listeners: &[EntityId]) -> Option<(f64, f64)> {
    let (x, y) = match source {
        Source::Cell(cell) => {
            let size = Subpixels::TILE.pixels();
            (f64::from(cell.x) * size, f64::from(cell.y) * size)
        }
        Source::Entity(id) => scene.figure(id).map(|it| (it.x(), it.y()))?,
    };
    let each = listeners.iter().filter_map(|&id| scene.figure(id)).map(|listener| {
        let (right, down) = (x - listener.x(), y - listener.y());
        (1.0 - right.hypot(down) / MAX_DISTANCE, right / MAX_DISTANCE)
    });
    each.max_by(|a, b| a.0.total_cmp(&b.0))
}

/// A whole arena is on screen, so its sounds are panned by their position and do not fade.
fn pan_in_arena(scene: &Scene, source: Source) -> f64 {
    let cell = match source {
        Source::Cell(cell) => Some(cell),
        Source::Entity(id) => scene.world.entity(id).map(Entity::cell),
    };
    cell.map_or(0.0, |cell| f64::from(cell.x) / f64::from(scene.level.width()) - 0.5)
}

/// The sound of a stampede's herd, if it is running and near. It is faint for a player who is out,
/// who often flies right beside it and has nothing to fear.
pub(super) fn rumble(scene: &Scene, listeners: &[EntityId]) -> Option<Sound> {
    let is_running = scene.world.phase() == Phase::Playing && !scene.world.is_paused();
    let herd = scene.world.herd(scene.level).filter(|_| is_running)?;
    let (position, pan): (fn(&Figure) -> f64, f32) = match herd.heading {
        Facing::Right => (Figure::x, -HERD_PAN),
        Facing::Left => (Figure::x, HERD_PAN),
        _ => (Figure::y, 0.0),
    };
    let (near, far) = HERD_RANGE;
    let each = listeners.iter().filter_map(|&id| scene.figure(id)).map(|listener| {
        let gap = (position(listener) - herd.front.pixels()).abs();
        let gain = ((far - gap) / (far - near)).min(1.0) as f32;
        if listener.entity().is_out() { gain * REMOTE_LOUDNESS } else { gain }
    });
    let loudness = each.reduce(f32::max).filter(|&it| it > 0.0)?;
    Some(Sound { effect: Effect::Rumble, loudness, pan })
}
