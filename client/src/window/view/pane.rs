//! One view of the level: whom it follows, and its layers from the back.

use std::time::Duration;

use stompede_shared::{Activity, EntityId, SeatId};

use super::canvas::Canvas;
use super::hud::News;
use super::lens::Lens;
use super::particles::Particles;
use super::split::{ARENA_HUD, Part};
use super::tiles::Tiles;
use super::watching::Watching;
use super::{Moment, Shot, arena, backdrop, bombers, figures, landmarks, party, tags};
use crate::{Camera, Scene};

#[derive(Default)]
pub(super) struct Pane {
    pub(super) part: Part,
    pub(super) viewer: Option<SeatId>,
    pub(super) news: News,
    camera: Camera,
    pub(super) watching: Watching,
    particles: Particles,
}

impl Pane {
    pub(super) fn begin_a_round(&mut self) {
        *self = Pane { watching: self.watching, ..Pane::default() };
    }

    pub(super) fn update(
        &mut self,
        part: Part,
        scene: &Scene,
        moment: &Moment,
        landed: &[EntityId],
    ) {
        let &Moment { events, presses, elapsed } = moment;
        let own = part.own.first().copied();
        let chair = own.and_then(|seat| scene.couch.chair_of(seat.entity()));
        let pressed = chair.map_or(presses.all, |chair| presses.by_chair[chair.index()]);
        self.viewer =
            if part.shows_all { own } else { self.watching.follow(scene, own, pressed, elapsed) };
        let viewers = Vec::from_iter(self.viewer.iter().chain(&part.own).map(|seat| seat.entity()));
        self.particles.update(scene, &viewers, events, landed, elapsed.as_secs_f64());
        self.news.update(scene.confirmed, &part.own, events, elapsed);
        self.part = part;
    }

    pub(super) fn aim(&mut self, scene: &Scene, is_calm: bool, elapsed: Duration) {
        let Part { world, hud, shows_all, .. } = self.part;
        let figure =
            self.viewer.filter(|_| !shows_all).and_then(|seat| scene.figure(seat.entity()));
        self.camera.set_calm(is_calm);
        match scene.confirmed.activity() {
            Activity::Bomber => {
                self.camera.overlook(figure, scene.level, world, ARENA_HUD * hud.zoom)
            }
            _ => self.camera.follow(figure, scene.level, world, elapsed),
        }
    }

    pub(super) fn lens<'a>(&self, canvas: &'a Canvas) -> Lens<'a> {
        Lens { canvas, origin: self.camera.origin() }
    }

    pub(super) fn draw(&self, shot: &Shot, tiles: &Tiles) {
        let Shot { scene, lens, .. } = shot;
        if scene.confirmed.activity() == Activity::Bomber {
            arena::draw_floor(shot, tiles);
            tiles.draw(shot, false);
            arena::draw_things(shot, tiles);
            bombers::draw(shot);
            self.particles.draw(lens, tiles.look);
            tiles.draw(shot, true);
        } else {
            backdrop::draw(
                lens.canvas,
                tiles.look,
                lens.origin.0,
                lens.height_above_floor(scene.level),
            );
            tiles.draw(shot, false);
            landmarks::draw(shot);
            party::draw_ballots(shot);
            figures::draw(shot, tiles, &self.particles);
            tiles.draw(shot, true);
            lens.shade_beyond(scene.level);
        }
        party::draw_confetti(shot);
        tags::draw(shot);
    }
}
