//! Sound triggers: the effects to play in a frame, for its events and for the state of the round.

mod creatures;
mod crowd;
mod effects;
mod position;
#[cfg(test)]
mod tests;

use stompede_shared::build::Task;
use stompede_shared::{Cell, EntityId, Event, EventKind, Phase, State};

use crate::audio::Effect;
use crate::modes::presenter_for;
use crate::render::hud::{WALL_WARNING_SECONDS, clock};
use crate::session::Scene;
use crowd::Crowd;

/// The loudness of remote players, relative to local ones.
const REMOTE_LOUDNESS: f32 = 0.35;
/// The herd's rumble starts again this often, in seconds, which is the length of its effect.
const RUMBLE_INTERVAL: f64 = 0.4;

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
    /// The last result of [`round_cue`] that was played.
    last_round_cue: Option<(Effect, u32)>,
    /// The cell on which the next wall falls.
    next_wall: Option<Cell>,
    /// The flag that has just been captured, whose return to its base is silent.
    captured: Option<EntityId>,
    /// The last frame's time, in units of [`RUMBLE_INTERVAL`].
    rumble_beat: u64,
    /// The card, the cursor and the turns of each local builder.
    cursors: Vec<(u8, Cell, u8)>,
    crowd: Crowd,
    creatures: creatures::CreatureSounds,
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
        let cue = round_cue(scene);
        if let Some((effect, _)) = cue
            && cue != self.last_round_cue
        {
            sounds.push(Sound::new(effect));
        }
        self.last_round_cue =
            cue.or(self.last_round_cue.filter(|(effect, _)| *effect == Effect::Go));

        let next_wall = scene.world.doomed_cells(scene.level, u32::MAX).first().copied();
        if self.next_wall.is_some() && next_wall.is_some() && next_wall != self.next_wall {
            sounds.push(Sound { loudness: 0.6, ..Sound::new(Effect::Slam) });
        }
        self.next_wall = next_wall;

        let beat = (scene.seconds / RUMBLE_INTERVAL) as u64;
        if std::mem::replace(&mut self.rumble_beat, beat) != beat {
            sounds.extend(position::rumble(scene, listeners));
        }
        sounds.extend(self.event_sounds(scene, listeners, events));
        sounds.extend(self.creatures.update(scene, listeners));

        sounds.extend(self.cursor_sound(scene));

        let figures = listeners.iter().filter_map(|&id| scene.figure(id));
        let skidding = figures.filter(|it| it.state() == State::Skid).map(|it| it.entity().id());
        let before = std::mem::replace(&mut self.skidding, skidding.collect());
        if self.skidding.iter().any(|id| !before.contains(id)) {
            sounds.push(Sound::new(Effect::Skid));
        }
        if landed.iter().any(|id| listeners.contains(id)) {
            sounds.push(Sound::new(Effect::Land));
        }
        sounds
    }

    fn cursor_sound(&mut self, scene: &Scene) -> Option<Sound> {
        let own = scene.couch.seats().filter_map(|seat| scene.world.site().contestant(seat));
        let busy = own.filter(|it| matches!(it.task, Task::Picking | Task::Placing));
        let cursors = Vec::from_iter(busy.map(|it| (it.card, it.cursor, it.turns)));
        let has_moved = cursors.len() == self.cursors.len() && cursors != self.cursors;
        self.cursors = cursors;
        has_moved.then(|| Sound { loudness: 0.5, ..Sound::new(Effect::MenuMove) })
    }

    fn event_sounds(
        &mut self,
        scene: &Scene,
        listeners: &[EntityId],
        events: &[Event],
    ) -> Vec<Sound> {
        let (mut sounds, mut background) = (Vec::new(), Vec::new());
        for event in events {
            if self.is_part_of_another(event, events) {
                continue;
            }
            let Some(effect) = effects::of(event, scene, listeners) else { continue };
            let Some(sound) = position::of_event(effect, event, scene, listeners) else { continue };
            match background_loudness(event, listeners) {
                Some(it) => background.push(Sound { loudness: sound.loudness * it, ..sound }),
                None => sounds.push(sound),
            }
        }
        sounds.extend(self.crowd.limit(background, scene.seconds));
        sounds
    }

    /// Whether another event's sound already stands for this one.
    fn is_part_of_another(&mut self, event: &Event, events: &[Event]) -> bool {
        match event.deed {
            EventKind::Captured(flag) => {
                self.captured = Some(flag);
                false
            }
            EventKind::Returned => self.captured.take_if(|flag| *flag == event.who).is_some(),
            EventKind::Launched(_) => events
                .iter()
                .any(|it| it.who == event.who && matches!(it.deed, EventKind::UsedRaceItem(_))),
            _ => false,
        }
    }
}

/// The relative loudness of an event that grows more frequent with the number of players, and so
/// belongs to the [`Crowd`]. `None` for one that always plays in full.
fn background_loudness(event: &Event, listeners: &[EntityId]) -> Option<f32> {
    use EventKind::*;
    match event.deed {
        _ if listeners.contains(&event.who) => None,
        Stunned(by) | Trapped(by) if listeners.contains(&by) => None,
        Exploded(_) | PickedUp(_) | Dropped(_) | Captured(_) => None,
        // A rival's wind-up is the warning of a shock, and their signal that of a blast.
        WoundUp | SetOff(_) | Crumbled(_) | Switched(_) => Some(1.0),
        _ => event.who.seat().map(|_| REMOTE_LOUDNESS),
    }
}

/// Returns the sound for the round's current phase, and the seconds left if it is part of a
/// countdown. The start sounds follow the predicted world, as input does. The results sound waits
/// for the server to confirm the end.
fn round_cue(scene: &Scene) -> Option<(Effect, u32)> {
    let (world, presenter) = (scene.world, presenter_for(scene.world.activity()));
    match (scene.confirmed.phase(), world.phase(), clock::count(world)) {
        (Phase::Results, ..) => match presenter.results_effect() {
            Effect::Count => Some((Effect::Count, clock::seconds(scene.confirmed.ticks_left()?))),
            effect => Some((effect, 0)),
        },
        _ if let Some(effect) = presenter.stage_effect(scene.confirmed) => Some((effect, 0)),
        (_, Phase::Results, _) => None,
        _ if presenter.stage_effect(world).is_some() => None,
        (.., Some(seconds @ 1..=3)) => Some((Effect::Count, seconds)),
        _ if presenter.has_just_started(world) => Some((Effect::Go, 0)),
        _ => {
            let seconds = clock::seconds(scene.confirmed.ticks_until_walls()?);
            matches!(seconds, WALL_WARNING_SECONDS | 1).then_some((Effect::Alarm, seconds))
        }
    }
}
