//! What the first player of a room hears.

use stompede_shared::protocol::Couch;
use stompede_shared::{
    Activity, Input, Item, Keys, Level, Mode, Point, RaceItem, SeatId, World, WorldCommand,
};

use super::*;
use crate::netcode::{Blend, Change, Smoother};

/// A world, and the sounds of the player in seat 1.
struct Rig {
    level: Level,
    world: World,
    triggers: SoundTriggers,
}

fn seat(number: u16) -> SeatId {
    SeatId::new(number).unwrap()
}

fn player(number: u16) -> EntityId {
    seat(number).entity()
}

/// Moves a player to a column of the top row.
fn place(number: u16, column: i32) -> WorldCommand {
    WorldCommand::Place(seat(number), Point::from_pixels(16 * column, 0))
}

/// A flat level of 60 columns, whose top row begins with `start`.
fn course(start: &str) -> Level {
    Level::from_rows(&[format!("{start:.<59}G"), "#".repeat(60)]).unwrap()
}

impl Rig {
    /// Starts a round, and plays past its "GO!".
    fn new(level: Level, mode: Mode, players: u16) -> Rig {
        let world = World::in_mode(&level, mode);
        let mut rig = Rig { level, world, triggers: SoundTriggers::default() };
        let joins = (1..=players).map(|it| WorldCommand::Join(seat(it), format!("P{it}")));
        rig.step(&Vec::from_iter(joins));
        for _ in 0..1_200 {
            if rig.world.clock() < 60 {
                rig.step(&[]);
            }
        }
        assert_eq!(rig.world.phase(), Phase::Playing);
        rig
    }

    fn step(&mut self, commands: &[WorldCommand]) -> Vec<Sound> {
        let events = self.world.step(&self.level, commands);
        self.hear(&events)
    }

    /// The effects of `commands`, and of the next `ticks`.
    fn effects(&mut self, commands: &[WorldCommand], ticks: u32) -> Vec<Effect> {
        let mut sounds = self.step(commands);
        sounds.extend((0..ticks).flat_map(|_| self.step(&[])));
        sounds.iter().map(|sound| sound.effect).collect()
    }

    fn hear(&mut self, events: &[Event]) -> Vec<Sound> {
        let (world, mut smoother) = (&self.world, Smoother::default());
        let blend = Blend { before: world, after: world, alpha: 1.0 };
        smoother.move_to(blend, Change::Movement);
        let scene = Scene {
            figures: smoother.figures(),
            seat: Some(seat(1)),
            couch: Couch::of(&[seat(1)]),
            seconds: blend.seconds(),
            ..Scene::of(&self.level, world)
        };
        self.triggers.update(&scene, &[player(1)], events, &[])
    }

    fn sound_of(&mut self, who: EntityId, deed: EventKind) -> Option<Sound> {
        self.hear(&[Event::new(who, deed)]).pop()
    }
}

#[test]
fn a_mode_with_a_tune_of_its_own_plays_it_on_any_look() {
    let activities = [Activity::Crown, Activity::Flags, Activity::Stampede, Activity::Race];
    let tunes = activities.map(|activity| presenter_for(activity).tune("cave"));
    assert_eq!(tunes, ["crown", "flags", "stampede", "cave"]);
}

#[test]
fn each_race_item_has_one_sound_of_its_own_which_the_roulette_does_not_give_away() {
    let (mut rig, mut heard) = (Rig::new(course("S"), Mode::Coop, 1), Vec::new());
    for &item in RaceItem::ALL {
        let got = rig.sound_of(player(1), EventKind::GotRaceItem(item));
        assert_eq!(got, Some(Sound::new(Effect::Roulette)));
        let used = [EventKind::UsedRaceItem(item), EventKind::Launched(player(9))];
        let sounds = rig.hear(&used.map(|deed| Event::new(player(1), deed)));
        assert!(sounds.len() == 1 && !heard.contains(&sounds), "{item:?}: {sounds:?}");
        heard.push(sounds);
    }
}

#[test]
fn only_its_target_hears_a_warning_and_only_its_sender_hears_a_far_hit() {
    let mut rig = Rig::new(course("S"), Mode::Coop, 3);
    rig.step(&[place(3, 50)]);
    let warning = rig.sound_of(player(1), EventKind::Targeted(player(3)));
    assert_eq!(warning, Some(Sound::new(Effect::Warning)));
    assert_eq!(rig.sound_of(player(2), EventKind::Targeted(player(3))), None);
    assert!(rig.sound_of(player(3), EventKind::Stunned(player(1))).unwrap().loudness > 0.5);
    assert_eq!(rig.sound_of(player(3), EventKind::Stunned(player(2))), None);
}

#[test]
fn an_arena_has_its_own_sounds_and_a_curse_does_not_sound_like_a_prize() {
    use EventKind::*;
    let mut rig = Rig::new(Level::arena_from_rows(&["S.S#S.S"]).unwrap(), Mode::Bomber, 2);
    let mut effect = |number, deed| rig.sound_of(player(number), deed).map(|it| it.effect);
    assert_eq!(effect(1, TookItem(Item::Glove)), Some(Effect::Glove));
    assert_eq!(effect(2, TookItem(Item::Glove)), None);
    assert_eq!(effect(1, Launched(player(9))), Some(Effect::Lob));
    for (number, deed) in [(1, TookItem(Item::Curse)), (2, CursedBy(player(1)))] {
        assert_eq!(effect(number, deed), Some(Effect::Curse));
    }
}

#[test]
fn a_block_crumbles_where_it_is() {
    let level = Level::from_rows(&[format!("{:.<59}G", "S"), format!("{:#<60}", "##########:")]);
    let mut rig = Rig::new(level.unwrap(), Mode::Coop, 2);
    rig.step(&[place(2, 10)]);
    let sounds = Vec::from_iter((0..90).flat_map(|_| rig.step(&[])));
    let Sound { loudness, pan, .. } =
        *sounds.iter().find(|it| it.effect == Effect::Crumble).unwrap();
    assert!((0.4..0.6).contains(&loudness) && (0.4..0.6).contains(&pan), "{sounds:?}");
}

#[test]
fn a_plate_and_its_door_sound_both_ways() {
    let mut rig = Rig::new(
        Level::from_rows(&[".".repeat(9), "S.._..E.G".into(), "#".repeat(9)]).unwrap(),
        Mode::Coop,
        1,
    );
    assert_eq!(rig.effects(&[place(1, 3)], 60), [Effect::SwitchOn, Effect::DoorOpen]);
    assert_eq!(rig.effects(&[place(1, 0)], 240), [Effect::SwitchOff, Effect::DoorShut]);
}

#[test]
fn a_flag_is_good_or_bad_news_by_team_at_any_distance_and_a_capture_sounds_once() {
    let rows = [format!("{:.<57}S.P", "P.S"), "#".repeat(60)];
    let mut rig = Rig::new(Level::versus_from_rows(&rows).unwrap(), Mode::Flags, 4);
    let mut capture = |number, from, to| {
        let mut effects = rig.effects(&[place(number, from)], 30);
        effects.extend(rig.effects(&[place(number, to)], 30));
        effects.extend(rig.effects(&[place(number, 30)], 30));
        effects
    };
    assert_eq!(capture(3, 59, 0), [Effect::PickUp, Effect::Capture]);
    assert_eq!(capture(2, 0, 59), [Effect::RivalPickUp, Effect::RivalCapture]);
    let flag = rig.world.entities().last().unwrap().id();
    assert_eq!(rig.sound_of(flag, EventKind::Returned).map(|it| it.effect), Some(Effect::Return));
}

#[test]
fn the_herd_rumbles_from_behind_and_louder_as_it_nears() {
    let rumbles = |column| {
        let mut rig = Rig::new(course("S"), Mode::Stampede, 4);
        rig.step(&[place(1, column)]);
        let sounds = (0..120).flat_map(|_| rig.step(&[]));
        Vec::from_iter(sounds.filter(|sound| sound.effect == Effect::Rumble))
    };
    let near = rumbles(0);
    assert_eq!(near.len(), 5);
    assert!(near.is_sorted_by(|a, b| a.loudness <= b.loudness && a.pan < 0.0), "{near:?}");
    assert!(near[4].loudness > near[0].loudness + 0.1, "{near:?}");
    assert_eq!(rumbles(30), []);
}

#[test]
fn a_crowd_of_256_stays_in_the_background_and_one_rival_is_not_turned_down() {
    use EventKind::*;
    let mut rig = Rig::new(course("S"), Mode::Coop, 2);
    let mut jump = Input::default();
    jump.hold(Keys::JUMP);
    let alone = rig.step(&[WorldCommand::Input(seat(2), jump)]);
    assert!(alone[0].effect == Effect::Jump && alone[0].loudness > 0.9 * REMOTE_LOUDNESS);

    let mut rig = Rig::new(course("S"), Mode::Coop, 256);
    let deeds = [Jumped, WoundUp, Slid, Blocked, Eliminated, UsedRaceItem(RaceItem::Comet)];
    let (mut rng, mut energy) = (fastrand::Rng::with_seed(1), 0.0);
    for tick in 0..120 {
        rig.step(&[]);
        let event = |_| Event::new(player(rng.u16(2..=256)), deeds[rng.usize(..deeds.len())]);
        let mut events = Vec::from_iter((0..12).map(event));
        events.push(Event::new(player(1), Jumped));
        let sounds = rig.hear(&events);
        assert_eq!(sounds[0], Sound::new(Effect::Jump));
        if tick >= 60 {
            energy += sounds[1..].iter().map(|sound| sound.loudness.powi(2)).sum::<f32>();
        }
    }
    assert!((1.0..2.5).contains(&energy), "a second of the crowd is as loud as {energy} effects");
}

#[test]
fn the_lobby_counts_down_to_the_game_aloud() {
    let mut rig = Rig::new(course("S"), Mode::Coop, 2);
    (rig.level, rig.world) = rig.world.with_lobby(true).at_lobby();
    rig.effects(&[], 60);
    let mut effects = rig.effects(&[WorldCommand::Skip], 1);
    effects.extend(rig.effects(&[], 200));
    assert_eq!(effects, [Effect::Count; 3]);
}
