//! Sound triggers: which effect each event plays, and its loudness and pan.

use stompede_shared::{Cell, Entity, EntityId, Event, EventKind, Phase, State};

use crate::audio::Effect;
use crate::modes::presenter_for;
use crate::netcode::Figure;
use crate::render::hud::{WALL_WARNING_SECONDS, clock};
use crate::render::world::is_top_down;
use crate::session::Scene;

/// Nothing further than this many pixels from a listener is heard.
const MAX_DISTANCE: f64 = 300.0;
/// The loudness of remote players, relative to local ones.
const REMOTE_LOUDNESS: f64 = 0.35;

/// An effect to play in this frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sound {
    pub(crate) effect: Effect,
    /// From 0 to 1.
    pub(crate) loudness: f32,
    /// From -1 (left) to 1 (right).
    pub(crate) pan: f32,
}

impl Sound {
    /// At full loudness, in the centre.
    pub(crate) fn new(effect: Effect) -> Sound {
        Sound { effect, loudness: 1.0, pan: 0.0 }
    }
}

/// Remembers enough of the last frame to play each sound only once.
#[derive(Default)]
pub(super) struct SoundTriggers {
    skidding: Vec<EntityId>,
    /// The last result of [`round_signal`] that was played.
    last_signal: Option<(Effect, u32)>,
    /// The cell on which the next wall falls.
    next_wall: Option<Cell>,
}

impl SoundTriggers {
    /// Returns this frame's sounds. Each is as loud as it is for the nearest of the `listeners`.
    pub(super) fn update(
        &mut self,
        scene: &Scene,
        listeners: &[EntityId],
        events: &[Event],
        landed: &[EntityId],
    ) -> Vec<Sound> {
        let mut sounds = Vec::new();
        let signal = round_signal(scene);
        if let Some((effect, _)) = signal
            && signal != self.last_signal
        {
            sounds.push(Sound::new(effect));
        }
        self.last_signal = signal.or(self.last_signal.filter(|(effect, _)| *effect == Effect::Go));

        let next_wall = scene.world.doomed_cells(scene.level, u32::MAX).first().copied();
        if self.next_wall.is_some() && next_wall.is_some() && next_wall != self.next_wall {
            sounds.push(Sound { loudness: 0.6, ..Sound::new(Effect::Slam) });
        }
        self.next_wall = next_wall;

        let figures = || listeners.iter().filter_map(|&id| scene.figure(id));
        let is_arena = is_top_down(scene.world);
        for event in events {
            let is_own = listeners.contains(&event.who);
            let Some(effect) = effect(event, is_own, is_arena) else { continue };
            let (gain, pan) = if is_arena {
                (1.0, pan_in_arena(scene, event))
            } else {
                gain_and_pan(scene, event, figures())
            };
            let is_loud = is_own || event.who.seat().is_none() || effect == Effect::Blast;
            if gain > 0.0 {
                let loudness = if is_loud { gain } else { gain * REMOTE_LOUDNESS };
                sounds.push(Sound { effect, loudness: loudness as f32, pan: pan as f32 });
            }
        }

        let skidding = figures().filter(|it| it.state() == State::Skid).map(|it| it.entity().id());
        let before = std::mem::replace(&mut self.skidding, skidding.collect());
        if self.skidding.iter().any(|id| !before.contains(id)) {
            sounds.push(Sound::new(Effect::Skid));
        }
        if landed.iter().any(|id| listeners.contains(id)) {
            sounds.push(Sound::new(Effect::Land));
        }
        sounds
    }
}

/// The gain and pan of an event for the nearest listener. The gain is 0 or less if it is out of range.
fn gain_and_pan<'a>(
    scene: &Scene,
    event: &Event,
    listeners: impl Iterator<Item = &'a Figure>,
) -> (f64, f64) {
    let Some(source) = scene.figure(event.who) else { return (0.0, 0.0) };
    let each = listeners.map(|listener| {
        let (right, down) = (source.x() - listener.x(), source.y() - listener.y());
        (1.0 - right.hypot(down) / MAX_DISTANCE, right / MAX_DISTANCE)
    });
    each.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default()
}

/// A whole arena is on screen, so its sounds are panned by their position and do not fade.
fn pan_in_arena(scene: &Scene, event: &Event) -> f64 {
    let cell = match event.deed {
        EventKind::Exploded(cell) => Some(cell),
        _ => scene.world.entity(event.who).map(Entity::cell),
    };
    cell.map_or(0.0, |cell| f64::from(cell.x) / f64::from(scene.level.width()) - 0.5)
}

/// Returns the sound for the round's current phase, and the seconds left if it is part of a
/// countdown. The start sounds follow the predicted world, as input does. The results sound waits
/// for the server to confirm the end.
fn round_signal(scene: &Scene) -> Option<(Effect, u32)> {
    let (world, presenter) = (scene.world, presenter_for(scene.world.activity()));
    match (scene.confirmed.phase(), world.phase(), world.ticks_left().map(clock::seconds)) {
        (Phase::Results, ..) => Some((presenter.results_effect(), 0)),
        (_, Phase::Results, _) => None,
        (.., Some(seconds @ 1..=3)) => Some((Effect::Count, seconds)),
        _ if presenter.has_just_started(world) => Some((Effect::Go, 0)),
        _ => {
            let seconds = clock::seconds(scene.confirmed.ticks_until_walls()?);
            matches!(seconds, WALL_WARNING_SECONDS | 1).then_some((Effect::Alarm, seconds))
        }
    }
}

/// Remote players' coins, power-ups and checkpoints are silent.
fn effect(event: &Event, is_own: bool, is_arena: bool) -> Option<Effect> {
    let is_player = event.who.seat().is_some();
    Some(match event.deed {
        EventKind::TookCoin(_) if is_own => Effect::Coin,
        EventKind::Revealed(_) if is_own => Effect::Prize,
        EventKind::TookItem(_) if is_own => Effect::PowerUp,
        EventKind::ReachedCheckpoint(_) if is_own => Effect::Checkpoint,
        EventKind::Respawned if is_own => Effect::Respawn,
        deed if deed.is_death() && is_player => Effect::Die,
        EventKind::Launched(_) if is_player => Effect::Throw,
        EventKind::Launched(_) => Effect::Cannon,
        EventKind::Jumped => Effect::Jump,
        EventKind::Stomped(_) => Effect::Stomp,
        EventKind::Bounced => Effect::Bounce,
        EventKind::Finished => Effect::Finish,
        EventKind::Bumped(_) => Effect::Bump,
        EventKind::Broke(_) if !is_arena => Effect::Break,
        EventKind::Shrank => Effect::Shrink,
        EventKind::Kicked(_) => Effect::Kick,
        EventKind::Defeated(_) => Effect::Defeat,
        EventKind::Wounded(_) => Effect::BossHit,
        EventKind::Sprang(_) => Effect::Spring,
        EventKind::Swam => Effect::Swim,
        EventKind::Splashed => Effect::Splash,
        EventKind::EnteredPipe => Effect::Pipe,
        EventKind::Planted(_) => Effect::Plant,
        EventKind::Exploded(_) => Effect::Blast,
        EventKind::Voted(_) => Effect::Vote,
        EventKind::Readied(true) => Effect::Ready,
        EventKind::Readied(false) => Effect::Bump,
        _ => return None,
    })
}
