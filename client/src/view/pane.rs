//! The state of one pane of the window: its camera, whom that follows, and its particles.

use stompede_shared::{EntityId, SeatId, State};

use super::ViewInput;
use super::boss_cues::BossCues;
use super::camera_target::CameraTarget;
use super::map_camera::MapCamera;
use super::shake::Shake;
use super::split_screen::PaneLayout;
use crate::modes::Framing;
use crate::render::camera::Camera;
use crate::render::hud::EventLog;
use crate::render::hud::bomber_stats::bar_height;
use crate::render::world::{Covers, Particles};
use crate::session::Scene;

#[derive(Default)]
pub(super) struct Pane {
    pub(super) target: CameraTarget,
    pub(super) followed: Option<SeatId>,
    pub(super) particles: Particles,
    pub(super) covers: Covers,
    pub(super) log: EventLog,
    camera: Camera,
    shake: Shake,
    /// How far the shake lifts the view, in screen pixels.
    lift: i32,
    /// It replaces `camera` on the world map.
    map_camera: Option<MapCamera>,
}

impl Pane {
    /// Resets everything but the choice of whom to follow.
    pub(super) fn reset(&mut self) {
        *self = Pane { target: self.target, ..Pane::default() };
    }

    pub(super) fn update(
        &mut self,
        layout: &PaneLayout,
        scene: &Scene,
        input: &ViewInput,
        landed: &[EntityId],
        cues: &BossCues,
    ) {
        let &ViewInput { events, presses, elapsed, .. } = input;
        // Players who share a pane that scrolls take turns: it stays with whoever walked last.
        let kept = self.followed.filter(|it| layout.own.contains(it) && !layout.shows_whole_level);
        let is_walking =
            |seat: &SeatId| scene.figure(seat.entity()).is_some_and(|it| it.state() == State::Walk);
        let mut candidates = kept.iter().chain(&layout.own).copied();
        let own = candidates
            .clone()
            .find(|it| !layout.shows_whole_level && is_walking(it))
            .or(candidates.next());
        let chair = own.and_then(|seat| scene.couch.chair_of(seat.entity()));
        let pressed = chair.map_or(presses.all, |chair| presses.by_chair[chair.index()]);
        self.followed = if layout.shows_whole_level {
            own
        } else {
            self.target.update(scene, own, pressed, elapsed)
        };
        let featured =
            Vec::from_iter(self.followed.iter().chain(&layout.own).map(|seat| seat.entity()));
        self.particles.update(scene, &featured, events, landed, elapsed.as_secs_f64());
        for cue in cues.iter() {
            if let Some(debris) = cue.debris {
                self.particles.spray(debris, cue.at);
            }
        }
        self.shake.update(cues.shake(scene, &featured), elapsed.as_secs_f64());
        self.lift = layout.frame.world.scale(self.shake.lift(input.reduced_motion));
        let bodies = featured.iter().filter_map(|&id| scene.figure(id));
        let bodies = bodies.filter(|it| it.state() != State::Dead).map(|it| it.entity().bounds());
        self.covers.update(scene.level, &Vec::from_iter(bodies), elapsed.as_secs_f32());
        self.log.update(scene.confirmed, &layout.own, events, elapsed);
    }

    pub(super) fn move_camera(
        &mut self,
        layout: &PaneLayout,
        scene: &Scene,
        input: &ViewInput,
        framing: Framing,
    ) {
        // A hall can be a little wider than an upright phone.
        let is_still = layout.shows_whole_level && framing != Framing::WholeLevel;
        let followed = self.followed.filter(|_| !is_still);
        let figure = followed.and_then(|seat| scene.figure(seat.entity()));
        let view = layout.frame.world.without_bottom(layout.frame.bottom_margin);
        self.camera.set_calm(input.reduced_motion);
        self.map_camera = (framing == Framing::Map)
            .then(|| MapCamera::follow(self.map_camera, figure, scene.level, view, input.elapsed));
        if framing == Framing::Overhead {
            self.camera.overlook(figure, scene.level, view, bar_height(layout.hud));
        } else {
            self.camera.follow(figure, scene.level, view, input.elapsed);
        }
    }

    /// The point of the level that is at the pane's top left corner, in screen pixels.
    pub(super) fn origin(&self) -> (i32, i32) {
        let (left, top) = self.map_camera.map_or(self.camera.origin(), |camera| camera.origin);
        (left, top - self.lift)
    }
}
