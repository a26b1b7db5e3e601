//! The sounds of creatures' warnings and attacks. They follow poses, so they need no events.

use stompede_shared::{EntityId, State};

use super::Sound;
use super::position::{self, Source};
use crate::audio::Effect;
use crate::session::Scene;

/// Relative to a player's own sounds. A level may have several presses at work all the time.
const LOUDNESS: f32 = 0.6;

/// The creatures that were in a pose with a sound in the last frame.
#[derive(Default)]
pub(super) struct CreatureSounds(Vec<(EntityId, Effect)>);

impl CreatureSounds {
    pub(super) fn update(&mut self, scene: &Scene, listeners: &[EntityId]) -> Vec<Sound> {
        let now = scene.figures.iter().filter_map(|it| {
            Some((it.entity().id(), effect(it.entity().kind().name(), it.state())?))
        });
        let before = std::mem::replace(&mut self.0, now.collect());
        let place = |&(id, effect): &(EntityId, Effect)| {
            let sound = position::place(effect, Source::Entity(id), scene, listeners);
            (sound.loudness > 0.0).then_some(Sound { loudness: sound.loudness * LOUDNESS, ..sound })
        };
        self.0.iter().filter(|it| !before.contains(it)).filter_map(place).collect()
    }
}

fn effect(kind: &str, pose: State) -> Option<Effect> {
    Some(match (pose, kind) {
        (State::Warn, "icicle" | "mole" | "spider") => Effect::Crack,
        (State::Warn, "boar" | "boulder") => Effect::Rumble,
        (State::Warn, "bat") => Effect::Skid,
        (State::Warn, "raft") => Effect::SwitchOn,
        (State::Warn, "puffer" | "geyser") => Effect::Swim,
        (State::Attack, "boar" | "bat" | "wisp") | (State::On, "geyser") => Effect::Slide,
        (State::Attack, "frog") => Effect::Bounce,
        (State::Rest, "press") | (State::Stunned, "boar") => Effect::Slam,
        (State::Burst, "icicle" | "boulder") => Effect::Crumble,
        _ => return None,
    })
}
