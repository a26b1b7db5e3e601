//! Which sound goes with what happens, and how loud it is from where the camera stands.

use stompede_shared::{Activity, Cell, Entity, EntityId, Event, EventKind, Phase, State};

use super::view::{WALL_WARNING_SECONDS, has_just_begun, words};
use crate::audio::{Audio, Effect};
use crate::{Figure, Scene};

/// Nothing further from the viewer than this many pixels is heard.
const EARSHOT: f64 = 300.0;
/// How loud other players are beside one's own.
const OTHERS: f64 = 0.35;

#[derive(Default)]
pub(super) struct Cues {
    skidding: Vec<EntityId>,
    /// The last call of the round that was sounded, with the second that it was for.
    call: Option<(Effect, u32)>,
    /// The cell that the walls close on next.
    doomed: Option<Cell>,
}

impl Cues {
    /// `viewers` are the players whom the screen is about. Each hears for all.
    pub(super) fn play(
        &mut self,
        scene: &Scene,
        viewers: &[EntityId],
        events: &[Event],
        landed: &[EntityId],
        audio: &mut Audio,
    ) {
        let call = call(scene);
        if let Some((effect, _)) = call.filter(|_| call != self.call) {
            audio.play(effect, 1.0, 0.0);
        }
        self.call = call.or(self.call.filter(|(effect, _)| *effect == Effect::Go));
        let doomed = scene.world.doomed_cells(scene.level, u32::MAX).first().copied();
        if std::mem::replace(&mut self.doomed, doomed).zip(doomed).is_some_and(|(a, b)| a != b) {
            audio.play(Effect::Slam, 0.6, 0.0);
        }

        let ears = || viewers.iter().filter_map(|&id| scene.figure(id));
        let is_arena = scene.world.activity() == Activity::Bomber;
        for event in events {
            let is_own = viewers.contains(&event.who);
            let Some(effect) = effect(event, is_own, is_arena) else { continue };
            let (nearness, pan) =
                if is_arena { in_the_arena(scene, event) } else { heard(scene, event, ears()) };
            let is_loud = is_own || event.who.seat().is_none() || effect == Effect::Blast;
            if nearness > 0.0 {
                audio.play(
                    effect,
                    (nearness * if is_loud { 1.0 } else { OTHERS }) as f32,
                    pan as f32,
                );
            }
        }
        let skidding = ears().filter(|ear| ear.state() == State::Skid).map(|ear| ear.entity().id());
        let before = std::mem::replace(&mut self.skidding, skidding.collect());
        if self.skidding.iter().any(|id| !before.contains(id)) {
            audio.play(Effect::Skid, 1.0, 0.0);
        }
        if landed.iter().any(|id| viewers.contains(id)) {
            audio.play(Effect::Land, 1.0, 0.0);
        }
    }
}

/// How near an event is to the nearest ear, from 0 to 1, and how far to its right.
fn heard<'a>(scene: &Scene, event: &Event, ears: impl Iterator<Item = &'a Figure>) -> (f64, f64) {
    let Some(source) = scene.figure(event.who) else { return (0.0, 0.0) };
    let each = ears.map(|ear| {
        let (right, down) = (source.x() - ear.x(), source.y() - ear.y());
        (1.0 - right.hypot(down) / EARSHOT, right / EARSHOT)
    });
    each.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default()
}

/// All of an arena is in sight, and so in earshot.
fn in_the_arena(scene: &Scene, event: &Event) -> (f64, f64) {
    let cell = match event.deed {
        EventKind::Exploded(cell) => Some(cell),
        _ => scene.world.entity(event.who).map(Entity::cell),
    };
    (1.0, cell.map_or(0.0, |cell| f64::from(cell.x) / f64::from(scene.level.width()) - 0.5))
}

/// The start goes by the predicted world, as the keys do, and the end by the server's word.
fn call(scene: &Scene) -> Option<(Effect, u32)> {
    let (world, seconds) = (scene.world, scene.world.ticks_left().map(words::seconds));
    match (scene.confirmed.phase(), world.phase(), seconds) {
        (Phase::Results, ..) if world.activity() == Activity::Vote => Some((Effect::Checkpoint, 0)),
        (Phase::Results, ..) => Some((Effect::Results, 0)),
        (_, Phase::Results, _) => None,
        (.., Some(seconds @ 1..=3)) => Some((Effect::Count, seconds)),
        _ if has_just_begun(world) => Some((Effect::Go, 0)),
        _ => {
            let seconds = scene.confirmed.ticks_until_walls().map(words::seconds);
            seconds
                .filter(|it| [WALL_WARNING_SECONDS, 1].contains(it))
                .map(|it| (Effect::Alarm, it))
        }
    }
}

/// Others' coins and power-ups are their own affair, and make no sound here.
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
