//! The five bosses that follow a pattern, each against one player.

use stompede::harness::{EventKind, Keys, Level, Mode, State, World};
use stompede::shared::formats::Reader;
use stompede::shared::{BossMove, BossStage, Entity, Event, Input, Point, SeatId, WorldCommand};

pub(super) const BOSSES: [char; 5] = ['J', 'N', 'R', 'X', 'Y'];
/// The ends and the floor of the room in [`hall`], in pixels.
pub(super) const ROOM: (f64, f64, f64) = (7.0 * 16.0, 27.0 * 16.0, 11.0 * 16.0);

fn read(rows: &[String]) -> Level {
    let file = serde_json::json!({"version": 2, "rows": rows}).to_string();
    Reader::new("test.json").read(file.as_bytes()).unwrap().level
}

pub(super) fn hall(boss: char) -> Level {
    let mut rows = vec![".".to_string(); 8];
    rows.push(".S..............................G.".into());
    rows.push("#######....................#######".into());
    rows.push(format!("#######.............{boss}......#######"));
    rows.push("#".repeat(34));
    read(&rows)
}

pub(super) fn boss_of(world: &World) -> Option<&Entity> {
    world.entities().iter().find(|it| it.wounds().is_some() && it.state() != State::Dead)
}

/// A world with no server, whose players are put where a test wants them.
pub(super) struct Fight {
    pub(super) level: Level,
    pub(super) world: World,
    pub(super) events: Vec<Event>,
}

impl Fight {
    /// Returns once the players' shields have run out. They are still at the start.
    pub(super) fn new(level: Level, mode: Mode, players: u16) -> Fight {
        let mut fight = Fight { world: World::in_mode(&level, mode), level, events: Vec::new() };
        let seats = (1..=players).filter_map(SeatId::new);
        fight.step(&Vec::from_iter(seats.map(|it| WorldCommand::Join(it, "Ann".into()))));
        while fight.world.clock() < 130 {
            fight.step(&[]);
        }
        fight
    }

    fn against(boss: char) -> Fight {
        Fight::new(hall(boss), Mode::Coop, 1)
    }

    pub(super) fn step(&mut self, commands: &[WorldCommand]) {
        self.events.extend(self.world.step(&self.level, commands));
    }

    /// Puts the first player's middle and feet there, and steps.
    fn step_at(&mut self, x: f64, feet: f64) {
        let corner = Point::from_pixels(x as i32 - 7, feet as i32 - 16);
        self.step(&[WorldCommand::Place(self.world.seats()[0].id(), corner)]);
    }

    pub(super) fn boss(&self) -> &Entity {
        boss_of(&self.world).unwrap()
    }

    fn now(&self) -> BossMove {
        self.boss().boss_move().unwrap()
    }

    fn boss_x(&self) -> f64 {
        self.boss().bounds().middle().x.pixels()
    }

    /// Holds the player over `x`, above any attack, until the boss's move is such a one.
    #[track_caller]
    fn hover_until(&mut self, x: f64, is_done: impl Fn(BossMove) -> bool) {
        for _ in 0..1_500 {
            if is_done(self.now()) {
                return;
            }
            self.step_at(x, ROOM.2 - 136.0);
        }
        panic!("the boss is still at {:?}", self.now());
    }

    /// Stands the player on the floor for as long as the boss's move is such a one.
    fn stand_while(&mut self, x: f64, goes_on: impl Fn(BossMove) -> bool) {
        self.step_at(x, ROOM.2);
        while goes_on(self.now()) {
            self.step(&[]);
        }
    }

    fn stomp(&mut self) {
        self.step_at(self.boss_x(), self.boss().bounds().top.pixels() - 1.0);
        (0..3).for_each(|_| self.step(&[]));
    }

    fn wound(&mut self, times: u32) {
        for _ in 0..times {
            self.hover_until(200.0, |it| it.stage == BossStage::Opening);
            self.stomp();
        }
    }

    /// The kind of what first killed the player. A boss's shot may be gone by now.
    fn was_killed_by(&self) -> Option<&'static str> {
        self.events.iter().find_map(|it| match it.deed {
            EventKind::KilledBy(by) if by.thrower().is_some() => Some("a shot"),
            EventKind::KilledBy(_) => Some("the boss"),
            _ => None,
        })
    }

    fn all(&self, kind: &str) -> Vec<&Entity> {
        self.world.entities().iter().filter(|it| it.kind().name() == kind).collect()
    }

    /// The moves up to each opening, in which the boss is then stomped, until it is defeated.
    fn rounds(&mut self) -> Vec<Vec<BossMove>> {
        let mut rounds = Vec::new();
        while boss_of(&self.world).is_some() {
            let mut moves = Vec::<BossMove>::new();
            while moves.last().is_none_or(|it| it.stage != BossStage::Opening) {
                let serial = self.now().serial;
                self.hover_until(200.0, |it| it.serial != serial);
                moves.push(self.now());
            }
            self.stomp();
            rounds.push(moves);
            assert!(rounds.len() < 10);
        }
        rounds
    }
}

#[test]
fn every_attack_has_a_warning_and_every_boss_changes_twice_as_it_is_wounded() {
    for (boss, hits) in BOSSES.into_iter().zip([3, 4, 4, 5, 6]) {
        let rounds = Fight::against(boss).rounds();
        assert_eq!(rounds.len(), hits, "{boss}");
        for pair in rounds.iter().flat_map(|it| it.windows(2)) {
            if pair[1].stage == BossStage::Attack && pair[0].stage != BossStage::Attack {
                assert!(
                    pair[0].stage == BossStage::Warning && pair[0].ticks_left >= 20,
                    "{pair:?}"
                );
            }
        }
        let mut openings = Vec::from_iter(rounds.iter().map(|it| it.last().unwrap().serial));
        openings.dedup();
        assert_eq!(openings.len(), 3, "{boss}");
    }
}

#[test]
fn every_step_of_every_boss_has_an_animation() {
    let sheet = include_str!("../../../assets/sprites/bosses.json");
    for boss in BOSSES {
        let mut fight = Fight::against(boss);
        let kind = fight.boss().kind().name();
        let mut names = vec![fight.now().name];
        fight.hover_until(200.0, |it| it.stage == BossStage::Opening);
        fight.hover_until(200.0, |it| it.stage != BossStage::Opening);
        names.extend([fight.now().name, "hurt"]);
        names.extend(fight.rounds().concat().iter().map(|it| it.name));
        for name in names {
            assert!(sheet.contains(&format!(r#""{kind}-{name}", "frameLen""#)), "{kind}-{name}");
        }
    }
}

#[test]
fn a_boss_sleeps_until_a_player_enters_its_room_and_again_once_they_have_left() {
    for boss in BOSSES {
        let mut fight = Fight::against(boss);
        assert_eq!(fight.now().stage, BossStage::Sleep);
        fight.wound(1);
        fight.hover_until(200.0, |it| it.stage == BossStage::Warning);
        fight.step_at(24.0, ROOM.2 - 32.0);
        (0..900).for_each(|_| fight.step(&[]));
        let asleep = *fight.boss();
        assert_eq!((fight.now().stage, asleep.wounds().unwrap().0), (BossStage::Sleep, 1));
        fight.step(&[]);
        assert!(asleep.is_grounded() && *fight.boss() == asleep, "{boss}");
    }
}

#[test]
fn outside_an_opening_a_stomp_only_bounces_and_the_scorpions_back_hurts() {
    for (boss, killer) in [('J', None), ('R', None), ('Y', None), ('X', Some("the boss"))] {
        let mut fight = Fight::against(boss);
        fight.hover_until(200.0, |it| it.stage == BossStage::Warning);
        fight.stomp();
        assert_eq!((fight.boss().wounds().unwrap().0, fight.was_killed_by()), (0, killer));
        let has_bounced = fight.events.iter().any(|it| it.deed == EventKind::Bounced);
        assert_eq!(has_bounced, killer.is_none(), "{boss}");
    }
}

#[test]
fn a_player_who_touches_an_open_boss_has_time_to_get_clear() {
    for boss in BOSSES {
        let mut fight = Fight::against(boss);
        fight.hover_until(200.0, |it| it.stage == BossStage::Opening && it.ticks > 10);
        fight.stand_while(fight.boss_x(), |it| it.stage == BossStage::Opening);
        (0..25).for_each(|_| fight.step(&[]));
        assert_eq!(fight.was_killed_by(), None, "{boss}");
    }
}

#[test]
fn the_tusker_runs_down_a_player_who_stands_and_is_dazed_at_the_wall() {
    let mut fight = Fight::against('J');
    fight.stand_while(200.0, |it| it.stage != BossStage::Opening);
    assert_eq!(fight.was_killed_by(), Some("the boss"));
    assert_eq!(
        (fight.boss().bounds().left.pixels(), fight.boss().state()),
        (ROOM.0, State::Stunned)
    );
}

#[test]
fn a_standing_jump_clears_the_tuskers_charge() {
    let mut fight = Fight::against('J');
    fight.step_at(200.0, ROOM.2);
    let mut input = Input::default();
    while fight.now().stage != BossStage::Opening {
        input.hold(if fight.boss_x() < 270.0 { Keys::JUMP } else { Keys::NONE });
        fight.step(&[WorldCommand::Input(fight.world.seats()[0].id(), input.take())]);
    }
    assert_eq!(fight.was_killed_by(), None);
}

#[test]
fn the_digger_the_roc_and_the_scorpion_hit_where_the_player_stood_as_the_warning_began() {
    for (boss, warning, killer) in
        [('N', "rumble", "the boss"), ('R', "screech", "the boss"), ('X', "raise", "a shot")]
    {
        for (x, killer) in [(230.0, Some(killer)), (180.0, None)] {
            let mut fight = Fight::against(boss);
            fight.hover_until(230.0, |it| it.name == warning);
            fight
                .stand_while(x, |it| !matches!(it.stage, BossStage::Opening | BossStage::Recovery));
            fight.step(&[]);
            assert_eq!(fight.was_killed_by(), killer, "{boss} at {x}");
        }
    }
}

#[test]
fn the_wounded_diggers_rocks_hang_before_they_fall_and_break_on_the_floor() {
    let mut fight = Fight::against('N');
    fight.wound(2);
    fight.hover_until(250.0, |it| it.name == "erupt");
    let places = |fight: &Fight| Vec::from_iter(fight.all("rock").iter().map(|it| it.position()));
    let hanging = places(&fight);
    fight.hover_until(250.0, |it| it.ticks == 25);
    assert!(hanging.len() == 3 && places(&fight) == hanging, "{hanging:?}");
    fight.stand_while(250.0 - 64.0, |it| it.name != "dazzled" || it.ticks < 30);
    assert_eq!((fight.was_killed_by(), places(&fight)), (Some("a shot"), vec![]));
}

#[test]
fn the_scorpion_does_not_stick_after_a_hit_unless_it_hit_the_last_time_too() {
    let mut fight = Fight::against('X');
    let after_a_hit = [(); 3].map(|()| {
        fight.hover_until(230.0, |it| it.name == "strike");
        fight.stand_while(fight.now().aim.x.pixels(), |it| it.name == "strike");
        let next = fight.now().name;
        (0..70).for_each(|_| fight.step(&[]));
        next
    });
    assert_eq!(after_a_hit, ["pull", "stuck", "pull"]);
}

#[test]
fn the_mammoth_sends_waves_both_ways_and_later_throws_snowballs_and_charges() {
    let mut fight = Fight::against('Y');
    fight.hover_until(200.0, |it| it.name == "stomp" && it.ticks == 5);
    let speeds = fight.all("tremor").into_iter().map(|it| it.velocity().x.pixels_per_second());
    assert_eq!(Vec::from_iter(speeds), [-135.0, 135.0]);
    fight.wound(2);
    fight.hover_until(200.0, |it| it.name == "throw");
    assert_eq!(fight.all("snowball").len(), 1);
    fight.wound(2);
    fight.hover_until(200.0, |it| it.name == "charge");
    fight.hover_until(200.0, |it| it.name == "crash");
    assert!(!fight.all("hailstone").is_empty());
}

#[test]
fn a_boss_and_its_shots_keep_to_a_floor_between_a_pit_and_lava_and_it_always_opens_there() {
    for boss in BOSSES {
        let mut rows = vec![".".to_string(); 8];
        rows.push(format!("............{boss}"));
        rows.push(".".into());
        rows.push("S...............................G".into());
        rows.push("###....####################%%%###".into());
        let mut fight = Fight::new(read(&rows), Mode::Coop, 1);
        let mut rng = fastrand::Rng::with_seed(boss.into());
        for _ in 0..6_000 {
            let Some(boss) = boss_of(&fight.world) else { break };
            if fight.now().stage == BossStage::Opening {
                assert!(boss.is_grounded());
                fight.stomp();
            }
            fight.step_at([ROOM.0 + 1.0, ROOM.1 - 1.0][rng.usize(..2)], ROOM.2 - 136.0);
            for area in fight.world.entities()[1..].iter().map(Entity::bounds) {
                let [left, right, feet] =
                    [area.left, area.right, area.bottom].map(|it| it.pixels());
                assert!(left >= ROOM.0 && right <= ROOM.1 && feet <= ROOM.2, "{area:?}");
            }
        }
        assert!(boss_of(&fight.world).is_none(), "{boss}");
    }
}

#[test]
fn nothing_that_a_boss_threw_outlasts_it_and_the_goal_opens() {
    let mut fight = Fight::against('Y');
    fight.wound(6);
    assert!(fight.all("hailstone").is_empty() && !fight.world.is_goal_guarded());
    assert!(fight.events.iter().any(|it| matches!(it.deed, EventKind::Stomped(_))));
}
