//! Puffs, shards and score pop-ups. They come from events and poses, and never touch the world.

use macroquad::color::WHITE;
use stompede_shared::level::LevelKind;
use stompede_shared::{Cell, Entity, EntityId, Event, EventKind, State};

use super::canvas::{Flip, GOLD};
use super::lens::Lens;
use crate::{Figure, Scene};

const TRAIL_PUFFS_PER_SECOND: f64 = 20.0;
/// A crowd makes no more than this.
const MAX: usize = 300;
/// So that a crowd does not hide what a player has scored.
const ROOM_FOR_POINTS: usize = 100;

/// A point in level pixels, or a speed in those a second.
type Pair = (f64, f64);

#[derive(Default)]
pub(super) struct Particles {
    live: Vec<Particle>,
    seconds: f64,
}

#[derive(Clone, Copy)]
enum Look {
    /// An animation from the `things` sheet, played through once.
    Thing(&'static str),
    Coin,
    Points(u32),
}

struct Particle {
    look: Look,
    /// Where the middle of its bottom edge began.
    foot: Pair,
    flight: Flight,
    age: f64,
}

#[derive(Clone, Copy)]
struct Flight {
    speed: Pair,
    gravity: f64,
    seconds: f64,
}

const DRIFT: Flight = Flight { speed: (0.0, -14.0), gravity: 0.0, seconds: 0.26 };
const STILL: Flight = Flight { speed: (0.0, 0.0), ..DRIFT };
const POP_UP: Flight = Flight { speed: (0.0, -50.0), gravity: 60.0, seconds: 0.7 };
const TOSS: Flight = Flight { speed: (0.0, -230.0), gravity: 900.0, seconds: 0.42 };
const SHARDS: [Pair; 4] = [(-55.0, -230.0), (55.0, -230.0), (-70.0, -130.0), (70.0, -130.0)];

impl Particles {
    pub(super) fn update(
        &mut self,
        scene: &Scene,
        viewers: &[EntityId],
        events: &[Event],
        landed: &[EntityId],
        elapsed: f64,
    ) {
        self.live.retain_mut(|particle| {
            particle.age += elapsed;
            particle.age < particle.flight.seconds
        });
        for event in events {
            self.show(scene, event, viewers.contains(&event.who));
        }
        for foot in landed.iter().filter_map(|&id| scene.figure(id)).map(Figure::feet) {
            for speed in [(-45.0, -6.0), (45.0, -6.0)] {
                self.add(Look::Thing("dust"), Some(foot), Flight { speed, ..DRIFT });
            }
        }
        let beat = |seconds: f64| (seconds * TRAIL_PUFFS_PER_SECOND) as u64;
        if beat(self.seconds) != beat(self.seconds + elapsed) {
            let beat = beat(self.seconds);
            scene.figures.iter().for_each(|figure| self.trail(figure, beat));
        }
        self.seconds += elapsed;
    }

    fn show(&mut self, scene: &Scene, event: &Event, is_own: bool) {
        let at = |id| scene.figure(id).map(Figure::feet);
        let foot_of = |cell: Cell| {
            Some((cell.bounds().middle().x.pixels(), cell.bounds().bottom.pixels() - 3.0))
        };
        let mut thing = |name, foot, flight| self.add(Look::Thing(name), foot, flight);
        let mut scored_at = None;
        match event.deed {
            // Others are drawn ahead of the news of them, and are in the air by now.
            EventKind::Jumped | EventKind::Bounced if is_own => thing("dust", at(event.who), DRIFT),
            EventKind::TookCoin(cell) if is_own && scene.level.is_solid(cell) => {
                scored_at = foot_of(cell.offset(0, -1));
                self.add(Look::Coin, scored_at, TOSS);
            }
            EventKind::TookCoin(cell) if is_own => thing("sparkle", foot_of(cell), DRIFT),
            EventKind::Stomped(enemy) | EventKind::Defeated(enemy) | EventKind::Wounded(enemy) => {
                scored_at = at(enemy);
                thing("poof", scored_at, DRIFT);
            }
            EventKind::Launched(missile) if event.who.seat().is_none() => {
                thing("poof", at(missile), DRIFT)
            }
            EventKind::Kicked(shell) => thing("dust", at(shell), DRIFT),
            EventKind::Respawned | EventKind::Shrank | EventKind::TookItem(_) => {
                thing("poof", at(event.who), DRIFT)
            }
            EventKind::Splashed => {
                let surface =
                    at(event.who).map(|(x, y)| (x, ((y - 8.0) / 16.0).round() * 16.0 + 4.0));
                thing("splash", surface, STILL);
            }
            EventKind::Swam => thing("bubble", at(event.who).map(|(x, y)| (x, y - 14.0)), POP_UP),
            EventKind::Planted(cell)
                if scene.world.entity(event.who).is_some_and(Entity::is_haunting) =>
            {
                thing("poof", foot_of(cell), DRIFT)
            }
            EventKind::Broke(cell) if scene.level.kind() == LevelKind::Platform => {
                for speed in SHARDS {
                    thing("shard", foot_of(cell), Flight { speed, seconds: 0.9, ..TOSS });
                }
            }
            _ => {}
        }
        let above = scored_at.filter(|_| is_own).map(|(x, y)| (x, y - 14.0));
        self.add(Look::Points(event.deed.points()), above, POP_UP);
    }

    fn trail(&mut self, figure: &Figure, beat: u64) {
        let (x, y) = figure.feet();
        if matches!(figure.state(), State::Skid | State::Slide) {
            self.add(Look::Thing("dust"), Some((x, y)), DRIFT);
        } else if figure.entity().star_ticks() > 0 {
            let foot = (x + (beat * 7 % 13) as f64 - 6.0, y - (beat * 5 % 12) as f64);
            self.add(Look::Thing("sparkle"), Some(foot), DRIFT);
        }
    }

    fn add(&mut self, look: Look, foot: Option<Pair>, flight: Flight) {
        let most = if matches!(look, Look::Points(_)) { MAX + ROOM_FOR_POINTS } else { MAX };
        let foot = foot.filter(|_| self.live.len() < most);
        self.live.extend(foot.map(|foot| Particle { look, foot, flight, age: 0.0 }));
    }

    /// With reduced motion they all stay where they began.
    pub(super) fn draw(&self, lens: &Lens, tile_sheet: &str) {
        let canvas = lens.canvas;
        for &Particle { look, foot: (x, y), flight: Flight { speed, gravity, seconds }, age } in
            &self.live
        {
            let flown = if canvas.is_calm { 0.0 } else { age };
            let foot = lens.at(x + speed.0 * flown, y + (speed.1 + gravity * flown / 2.0) * flown);
            let clip = match look {
                Look::Thing("shard") if canvas.is_calm => None,
                Look::Thing(name) => canvas.atlas.clip("things", name),
                Look::Coin => canvas.atlas.clip(tile_sheet, "coin"),
                Look::Points(points) => {
                    canvas.centred_text(
                        &format!("+{points}"),
                        foot.0,
                        foot.1,
                        canvas.small_pen(GOLD),
                    );
                    None
                }
            };
            if let Some(clip) = clip {
                let frame =
                    clip.frame(age / seconds * clip.frame_length * clip.frames.len() as f64);
                canvas.stand(frame, foot, Flip::NONE, WHITE);
            }
        }
    }
}
