//! The sounds, debris and screen shake of a boss fight. They follow from what each boss is seen to do.

use stompede_shared::{BossStage, EntityId, State};

use super::Sound;
use crate::audio::Effect;
use crate::netcode::Figure;
use crate::render::world::Spray;
use crate::session::Scene;

/// A cue fades to nothing at this many pixels. A warning must be heard across the longest room.
const RANGE: f64 = 640.0;
/// A boss that is on the move raises dust this often, and a defeated one puffs of smoke.
const PUFFS_PER_SECOND: f64 = 14.0;
/// A shake of this many pixels is as much as a pad can show.
const HEAVY_SHAKE: f64 = 5.0;

/// Something to be heard, seen or felt in this frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Cue {
    /// In level pixels.
    pub(super) at: (f64, f64),
    effect: Option<Effect>,
    pub(super) debris: Option<Spray>,
    /// In level pixels.
    shake: f64,
}

/// What a boss or a falling shot was last seen to do.
#[derive(Clone, Copy, PartialEq)]
enum Action {
    /// The name and the serial number of a step.
    Step(&'static str, u16),
    Roaming,
    Dying,
    Falling,
}

#[derive(Default)]
pub(super) struct BossCues {
    /// Sorted by id, as the figures are.
    seen: Vec<(EntityId, Action, (f64, f64))>,
    /// The last frame's time, counted in puffs.
    puff: u64,
    cues: Vec<Cue>,
}

impl BossCues {
    pub(super) fn update(&mut self, scene: &Scene) {
        let puff = (scene.seconds * PUFFS_PER_SECOND) as u64;
        let is_puff_due = std::mem::replace(&mut self.puff, puff) != puff;
        let before = std::mem::take(&mut self.seen);
        self.cues.clear();
        for figure in scene.figures {
            let Some(now) = action_of(figure) else { continue };
            let (id, at) = (figure.entity().id(), figure.feet());
            if before.binary_search_by_key(&id, |it| it.0).is_ok_and(|index| before[index].1 != now)
            {
                self.cues.push(Cue { at, ..start_cue(now) });
            }
            self.cues.extend(is_puff_due.then(|| repeating_cue(figure, now, puff)).flatten());
            self.seen.push((id, now, at));
        }
        for (_, last, at) in before.into_iter().filter(|it| scene.figure(it.0).is_none()) {
            self.cues.push(Cue { at, ..end_cue(last) });
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Cue> {
        self.cues.iter()
    }

    /// The strongest shake that this frame's cues give any of these players, in level pixels.
    pub(super) fn shake(&self, scene: &Scene, players: &[EntityId]) -> f64 {
        let felt = self.iter().filter_map(|it| Some(it.shake * it.felt_by(scene, players)?.0));
        felt.fold(0.0, f64::max)
    }
}

fn action_of(figure: &Figure) -> Option<Action> {
    let entity = figure.entity();
    if entity.wounds().is_none() {
        return entity.is_falling_shot().then_some(Action::Falling);
    }
    Some(match entity.boss_move() {
        _ if figure.state() == State::Dead => Action::Dying,
        Some(now) => Action::Step(now.name, now.serial),
        None if figure.state() == State::Hurt => Action::Step("hurt", 0),
        None => Action::Roaming,
    })
}

fn debris(clip: &'static str, count: u8, speed: f64) -> Option<Spray> {
    Some(Spray { clip, count, speed })
}

fn cue(effect: Effect, shake: f64) -> Cue {
    Cue { effect: Some(effect), shake, ..Cue::default() }
}

/// The cue with which an action begins.
fn start_cue(action: Action) -> Cue {
    let Action::Step(name, _) = action else {
        return if action == Action::Dying { cue(Effect::BossDown, 4.0) } else { Cue::default() };
    };
    match name {
        "roar" => cue(Effect::Roar, 3.0),
        "paw" | "crouch" => cue(Effect::Snort, 0.0),
        "rumble" => cue(Effect::Quake, 2.0),
        "screech" | "swoop" => cue(Effect::Screech, 0.0),
        "clutch" => cue(Effect::Crack, 0.0),
        "raise" | "snap" => cue(Effect::Rattle, 0.0),
        "rear" | "scoop" => cue(Effect::Trumpet, 0.0),
        "charge" | "dive" | "sweep" | "strike" | "lunge" | "leap" => cue(Effect::Rush, 0.0),
        "throw" => cue(Effect::Lob, 0.0),
        "skid" => cue(Effect::Slide, 0.0),
        "dig" => cue(Effect::Crumble, 0.0),
        "jab" => cue(Effect::Slam, 2.0),
        "erupt" => Cue { debris: debris("shard", 7, 210.0), ..cue(Effect::Crash, 4.0) },
        "stomp" | "crash" => Cue { debris: debris("dust", 8, 110.0), ..cue(Effect::Crash, 5.0) },
        "stuck" => Cue { debris: debris("dust", 6, 90.0), ..cue(Effect::Crash, 3.0) },
        "dazzled" | "winded" => cue(Effect::Stun, 0.0),
        // The hit has a sound of its own.
        "hurt" => Cue { debris: debris("sparkle", 5, 120.0), shake: 2.5, ..Cue::default() },
        _ => Cue::default(),
    }
}

/// The cue that repeats during an action.
fn repeating_cue(figure: &Figure, action: Action, puff: u64) -> Option<Cue> {
    let ((x, y), entity) = (figure.feet(), figure.entity());
    if action == Action::Dying {
        let at = (x + (puff * 17 % 41) as f64 - 20.0, y - (puff * 11 % 25) as f64);
        return Some(Cue { at, debris: debris("poof", 2, 60.0), shake: 1.5, effect: None });
    }
    let now = entity.boss_move()?;
    let is_rushing =
        now.stage == BossStage::Attack && entity.velocity().x.pixels_per_second() != 0.0;
    let is_dusty = entity.is_grounded() && (is_rushing || matches!(now.name, "paw" | "skid"));
    is_dusty.then_some(Cue { at: (x, y), debris: debris("dust", 1, 30.0), ..Cue::default() })
}

/// The cue for a figure that has disappeared during this action.
fn end_cue(last: Action) -> Cue {
    match last {
        Action::Dying => Cue { debris: debris("sparkle", 24, 230.0), ..cue(Effect::Blast, 6.0) },
        Action::Falling => Cue { debris: debris("dust", 4, 70.0), ..cue(Effect::Slam, 0.0) },
        _ => Cue::default(),
    }
}

impl Cue {
    /// Its strength from 0 to 1 for the nearest of these players, and its distance to their right.
    fn felt_by(&self, scene: &Scene, players: &[EntityId]) -> Option<(f64, f64)> {
        let each = players.iter().filter_map(|&id| scene.figure(id)).map(|player| {
            let (right, down) = (self.at.0 - player.feet().0, self.at.1 - player.feet().1);
            ((1.5 - 1.5 * right.hypot(down) / RANGE).min(1.0), right)
        });
        each.filter(|it| it.0 > 0.0).max_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// How hard a slam shakes this player's pad, from 0 to 1.
    pub(super) fn rumble_strength(&self, scene: &Scene, player: EntityId) -> Option<f32> {
        let is_slam = self.effect.is_some() && self.shake > 0.0;
        let (strength, _) = self.felt_by(scene, &[player]).filter(|_| is_slam)?;
        Some((strength * self.shake / HEAVY_SHAKE).min(1.0) as f32)
    }

    pub(super) fn sound(&self, scene: &Scene, listeners: &[EntityId]) -> Option<Sound> {
        let (effect, (loudness, right)) = (self.effect?, self.felt_by(scene, listeners)?);
        Some(Sound { effect, loudness: loudness as f32, pan: (right / RANGE) as f32 })
    }
}

#[cfg(test)]
mod tests {
    use stompede_shared::formats::Reader;
    use stompede_shared::{Mode, Point, SeatId, World, WorldCommand};

    use super::*;
    use crate::netcode::{Blend, Change, Smoother};
    use crate::render::hud::boss_bar::opponent;
    use crate::view::shake::Shake;

    /// What a player who is held over this column gets of a tusker's first charge: the effects, the
    /// greatest shake with and without reduced motion, and whether the boss's bar shows.
    fn watch(column: i32, mode: Mode) -> (Vec<Effect>, [f64; 2], bool) {
        let mut rows = vec![".".to_string(); 5];
        rows.extend([format!("{:.<89}G", "S..#..........J..#"), "#".repeat(90)]);
        let file = serde_json::json!({"version": 2, "rows": rows}).to_string();
        let level = Reader::new("test.json").read(file.as_bytes()).unwrap().level;
        let seats = [1, 2].map(|it| SeatId::new(it).unwrap());
        let mut world = World::in_mode(&level, mode);
        world.step(&level, &seats.map(|it| WorldCommand::Join(it, String::new())));
        let (mut cues, mut shake, me) = (BossCues::default(), Shake::default(), seats[0].entity());
        let (mut effects, mut lifts, mut has_bar) = (Vec::new(), [0.0; 2], false);
        while world.clock() < 300 {
            let columns = if world.clock() < 10 { [0, 0] } else { [column, 6] };
            let place =
                |it: usize| WorldCommand::Place(seats[it], Point::from_pixels(16 * columns[it], 0));
            world.step(&level, &[place(0), place(1)]);
            let (blend, mut smoother) =
                (Blend { before: &world, after: &world, alpha: 1.0 }, Smoother::default());
            smoother.move_to(blend, Change::Movement);
            let scene = Scene {
                figures: smoother.figures(),
                seconds: blend.seconds(),
                ..Scene::of(&level, &world)
            };
            cues.update(&scene);
            shake.update(cues.shake(&scene, &[me]), 1.0 / 60.0);
            effects.extend(cues.iter().filter_map(|it| Some(it.sound(&scene, &[me])?.effect)));
            lifts = [shake.lift(true).max(lifts[0]), shake.lift(false).max(lifts[1])];
            has_bar |= opponent(&scene, me).is_some();
        }
        (effects, lifts, has_bar)
    }

    #[test]
    fn each_step_of_a_boss_sounds_once_and_a_crash_shakes_the_view_unless_motion_is_reduced() {
        let (effects, [calm, shaken], has_bar) = watch(8, Mode::Coop);
        assert_eq!(effects, [Effect::Roar, Effect::Snort, Effect::Rush, Effect::Crash]);
        assert!(calm == 0.0 && (3.0..=5.0).contains(&shaken) && has_bar, "{shaken}");
    }

    #[test]
    fn a_player_far_from_a_fight_gets_nothing_of_it_and_a_racer_gets_no_bar() {
        assert_eq!(watch(70, Mode::Coop), (vec![], [0.0; 2], false));
        let (effects, _, has_bar) = watch(8, Mode::Race);
        assert!(effects.contains(&Effect::Snort) && !has_bar);
    }
}
