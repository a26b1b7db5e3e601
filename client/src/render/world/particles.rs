//! Particles: puffs, shards and score pop-ups. They are spawned by events and poses, and never
//! affect the world.

use macroquad::color::WHITE;
use stompede_shared::{Cell, Entity, EntityId, Event, EventKind, Keys, State};

use super::feet_on_ground;
use super::transform::CameraTransform;
use crate::netcode::Figure;
use crate::render::gfx::{Flip, GOLD};
use crate::session::Scene;

const TRAIL_PUFFS_PER_SECOND: f64 = 20.0;
/// The pieces of a ground pound's shock wave, one to a cell.
const SHOCK_PIECES: u8 = 7;
/// In pixels a second. The shock hits at once, so its picture must not be long behind.
const SHOCK_SPEED: f64 = 700.0;
const MAX_PARTICLES: usize = 300;
/// Extra capacity for score pop-ups, so that a crowd's particles cannot displace them.
const SCORE_POP_UP_RESERVE: usize = 100;

/// A position in level pixels, or a velocity in level pixels a second.
type Vector = (f64, f64);

#[derive(Default)]
pub(crate) struct Particles {
    live: Vec<Particle>,
    seconds: f64,
}

/// Particles that are thrown up and outward in a fan.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Spray {
    pub(crate) clip: &'static str,
    pub(crate) count: u8,
    /// In pixels a second. Faster particles last longer.
    pub(crate) speed: f64,
}

#[derive(Clone, Copy)]
enum Appearance {
    /// An animation from the `things` sheet, played through once.
    Animation(&'static str),
    Coin,
    Points(u32),
}

struct Particle {
    appearance: Appearance,
    /// The starting position of the middle of its bottom edge.
    foot: Vector,
    motion: Motion,
    /// It is not drawn while this is negative.
    age: f64,
}

#[derive(Clone, Copy)]
struct Motion {
    velocity: Vector,
    gravity: f64,
    seconds: f64,
}

const DRIFT: Motion = Motion { velocity: (0.0, -14.0), gravity: 0.0, seconds: 0.26 };
const STILL: Motion = Motion { velocity: (0.0, 0.0), ..DRIFT };
const POP_UP: Motion = Motion { velocity: (0.0, -50.0), gravity: 60.0, seconds: 0.7 };
const TOSS: Motion = Motion { velocity: (0.0, -230.0), gravity: 900.0, seconds: 0.42 };
const SHARDS: [Vector; 4] = [(-55.0, -230.0), (55.0, -230.0), (-70.0, -130.0), (70.0, -130.0)];
const BURST: [Vector; 5] =
    [(0.0, -70.0), (65.0, -25.0), (-65.0, -25.0), (40.0, 45.0), (-40.0, 45.0)];

impl Particles {
    pub(crate) fn update(
        &mut self,
        scene: &Scene,
        featured: &[EntityId],
        events: &[Event],
        landed: &[EntityId],
        elapsed: f64,
    ) {
        self.live.retain_mut(|particle| {
            particle.age += elapsed;
            particle.age < particle.motion.seconds
        });
        for event in events {
            self.spawn_for_event(scene, event, featured.contains(&event.who));
        }
        for figure in landed.iter().filter_map(|&id| scene.figure(id)) {
            let foot = feet_on_ground(scene.level, figure);
            for velocity in [(-45.0, -6.0), (45.0, -6.0)] {
                self.add(Appearance::Animation("dust"), Some(foot), Motion { velocity, ..DRIFT });
            }
        }
        let puff = |seconds: f64| (seconds * TRAIL_PUFFS_PER_SECOND) as u64;
        if puff(self.seconds) != puff(self.seconds + elapsed) {
            let puff = puff(self.seconds);
            for figure in scene.figures {
                self.trail(scene, figure, puff);
            }
        }
        self.seconds += elapsed;
    }

    fn spawn_for_event(&mut self, scene: &Scene, event: &Event, is_own: bool) {
        let at = |id| scene.figure(id).map(|figure| feet_on_ground(scene.level, figure));
        let foot_of = |cell: Cell| {
            Some((cell.bounds().middle().x.pixels(), cell.bounds().bottom.pixels() - 3.0))
        };
        let mut spawn = |name, foot, motion| self.add(Appearance::Animation(name), foot, motion);
        let mut scored_at = None;
        match event.deed {
            // Only local players raise dust. A remote player's event arrives late, when they are
            // already drawn in the air.
            EventKind::Jumped | EventKind::Bounced if is_own => spawn("dust", at(event.who), DRIFT),
            EventKind::TookCoin(cell) if is_own && scene.level.is_solid(cell) => {
                scored_at = foot_of(cell.offset(0, -1));
                self.add(Appearance::Coin, scored_at, TOSS);
            }
            EventKind::TookCoin(cell) if is_own => spawn("sparkle", foot_of(cell), DRIFT),
            EventKind::Stomped(enemy) | EventKind::Defeated(enemy) | EventKind::Wounded(enemy) => {
                scored_at = at(enemy);
                spawn("poof", scored_at, DRIFT);
            }
            EventKind::Launched(missile) if event.who.seat().is_none() => {
                spawn("poof", at(missile), DRIFT)
            }
            EventKind::Teleported(entrance) => {
                spawn("sparkle", foot_of(entrance), DRIFT);
                spawn("poof", at(event.who), DRIFT)
            }
            EventKind::Kicked(shell) => spawn("dust", at(shell), DRIFT),
            EventKind::Respawned | EventKind::Shrank | EventKind::TookItem(_) => {
                spawn("poof", at(event.who), DRIFT)
            }
            EventKind::Pounded(_) => self.spawn_shock(scene, event.who),
            EventKind::StompedRival(victim) => {
                spawn("dust", at(victim).map(|(x, y)| (x, y - 12.0)), DRIFT)
            }
            EventKind::Stunned(_)
            | EventKind::Floated
            | EventKind::Rescued(_)
            | EventKind::Eliminated
            | EventKind::Returned => spawn("poof", at(event.who), DRIFT),
            EventKind::Blocked | EventKind::Captured(_) => self.spawn_burst(at(event.who)),
            EventKind::TookGem(_) => {
                scored_at = at(event.who);
                self.spawn_burst(scored_at);
            }
            EventKind::Splashed => {
                let surface =
                    at(event.who).map(|(x, y)| (x, ((y - 8.0) / 16.0).round() * 16.0 + 4.0));
                spawn("splash", surface, STILL);
            }
            EventKind::Swam => spawn("bubble", at(event.who).map(|(x, y)| (x, y - 14.0)), POP_UP),
            EventKind::Planted(cell)
                if scene.world.entity(event.who).is_some_and(Entity::is_haunting) =>
            {
                spawn("poof", foot_of(cell), DRIFT)
            }
            EventKind::Broke(cell) if !scene.level.kind().is_grid() => {
                for velocity in SHARDS {
                    spawn("shard", foot_of(cell), Motion { velocity, seconds: 0.9, ..TOSS });
                }
            }
            _ => {}
        }
        let above = scored_at.filter(|_| is_own).map(|(x, y)| (x, y - 14.0));
        self.add(Appearance::Points(event.deed.points()), above, POP_UP);
    }

    fn spawn_shock(&mut self, scene: &Scene, player: EntityId) {
        let Some(player) = scene.world.entity(player) else { return };
        for point in scene.world.shock_points(scene.level, player, SHOCK_PIECES) {
            let (appearance, foot) =
                (Appearance::Animation("shock"), (point.x.pixels(), point.y.pixels()));
            let age = -(foot.0 - player.bounds().middle().x.pixels()).abs() / SHOCK_SPEED;
            if self.live.len() < MAX_PARTICLES {
                self.live.push(Particle { appearance, foot, motion: STILL, age });
            }
        }
    }

    fn spawn_burst(&mut self, feet: Option<Vector>) {
        for velocity in BURST {
            let motion = Motion { velocity, seconds: 0.4, ..STILL };
            self.add(Appearance::Animation("sparkle"), feet.map(|(x, y)| (x, y - 5.0)), motion);
        }
    }

    pub(crate) fn spray(&mut self, Spray { clip, count, speed }: Spray, foot: Vector) {
        for index in 0..count {
            let angle = std::f64::consts::PI * (f64::from(index) + 0.5) / f64::from(count);
            let speed = speed * [1.0, 0.65, 0.85][usize::from(index % 3)];
            let velocity = (speed * angle.cos(), -speed * angle.sin());
            let motion = Motion { velocity, gravity: 2.0 * speed, seconds: 0.25 + speed / 300.0 };
            self.add(Appearance::Animation(clip), Some(foot), motion);
        }
    }

    fn trail(&mut self, scene: &Scene, figure: &Figure, puff: u64) {
        let ((x, y), entity) = (figure.feet(), figure.entity());
        let is_boosted = entity.boost_ticks() > 0 && entity.star_ticks() == 0;
        if matches!(figure.state(), State::Skid | State::Slide)
            || (is_boosted && figure.state() == State::Run)
        {
            let foot = feet_on_ground(scene.level, figure);
            self.add(Appearance::Animation("dust"), Some(foot), DRIFT);
        } else if figure.state() == State::Cling && puff.is_multiple_of(2) {
            let wall = if entity.keys().contains(Keys::LEFT) { x - 6.0 } else { x + 6.0 };
            self.add(Appearance::Animation("dust"), Some((wall, y - 8.0)), DRIFT);
        } else if figure.entity().star_ticks() > 0 {
            let foot = (x + (puff * 7 % 13) as f64 - 6.0, y - (puff * 5 % 12) as f64);
            self.add(Appearance::Animation("sparkle"), Some(foot), DRIFT);
        }
    }

    fn add(&mut self, appearance: Appearance, foot: Option<Vector>, motion: Motion) {
        let limit = if matches!(appearance, Appearance::Points(_)) {
            MAX_PARTICLES + SCORE_POP_UP_RESERVE
        } else {
            MAX_PARTICLES
        };
        if let Some(foot) = foot
            && self.live.len() < limit
        {
            self.live.push(Particle { appearance, foot, motion, age: 0.0 });
        }
    }

    /// Draws the particles. With reduced motion they stay where they were spawned.
    pub(crate) fn draw(&self, camera: &CameraTransform, tile_sheet: &str) {
        let canvas = camera.canvas;
        for particle in self.live.iter().filter(|it| it.age >= 0.0) {
            let Particle { appearance, foot: (x, y), motion, age } = *particle;
            let Motion { velocity, gravity, seconds } = motion;
            let time = if canvas.reduced_motion { 0.0 } else { age };
            let foot = camera
                .to_screen(x + velocity.0 * time, y + (velocity.1 + gravity * time / 2.0) * time);
            let clip = match appearance {
                Appearance::Animation("shard") if canvas.reduced_motion => None,
                Appearance::Animation(name) => canvas.atlas.clip("things", name),
                Appearance::Coin => canvas.atlas.clip(tile_sheet, "coin"),
                Appearance::Points(points) => {
                    canvas.centred_text(
                        &format!("+{points}"),
                        foot.0,
                        foot.1,
                        canvas.small_style(GOLD),
                    );
                    None
                }
            };
            if let Some(clip) = clip {
                let frame =
                    clip.frame(age / seconds * clip.frame_length * clip.frames.len() as f64);
                canvas.sprite_at_feet(frame, foot, Flip::NONE, WHITE);
            }
        }
    }
}
