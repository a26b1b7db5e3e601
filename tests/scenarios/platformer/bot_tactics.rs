//! What bots do about other players on a platform level: items, dodging, the herd and teamwork.

#[path = "../../../benches/cost/lead_changes.rs"]
mod lead_changes;

use std::sync::Arc;

use stompede::shared::bots::{Guide, Pilot, Skill};
use stompede::shared::{
    Entity, Event, EventKind, HouseRules, Input, Keys, Level, Mode, Phase, Point, RaceItem, SeatId,
    State, World, WorldCommand,
};

use crate::support::level;

/// A person in the first seat, and bots in the others.
struct Match {
    level: Arc<Level>,
    guide: Guide,
    world: World,
    pilots: Vec<Pilot>,
    inputs: Vec<Input>,
    events: Vec<Event>,
}

const PERSON: usize = 0;
const BOT: usize = 1;

fn seat(index: usize) -> SeatId {
    SeatId::new(index as u16 + 1).unwrap()
}

impl Match {
    fn new(rows: &[impl AsRef<str>], mode: Mode, skills: &[Skill], seed: u64) -> Match {
        let (level, mut rules) = (Arc::new(level(rows)), HouseRules::default());
        rules.set("combat", "on").unwrap();
        let mut world = World::in_mode(&level, mode).with_house_rules(rules).moved_to(&level);
        let joins = (0..=skills.len()).map(|it| WorldCommand::Join(seat(it), String::new()));
        let marks = (1..=skills.len()).map(|it| WorldCommand::MarkAsBot(seat(it)));
        world.step(&level, &Vec::from_iter(joins.chain(marks)));
        while world.phase() != Phase::Playing {
            world.step(&level, &[]);
        }
        Match {
            guide: Guide::new(level.clone(), mode),
            level,
            world,
            pilots: (seed << 8..).zip(skills).map(|(seed, &it)| Pilot::new(it, seed)).collect(),
            inputs: vec![Input::default(); skills.len() + 1],
            events: Vec::new(),
        }
    }

    fn player(&self, index: usize) -> &Entity {
        self.world.entity(seat(index).entity()).unwrap()
    }

    fn column(&self, index: usize) -> i32 {
        self.player(index).bounds().middle().cell().x
    }

    fn place(&mut self, index: usize, x: i32, y: i32) {
        let position = Point::from_pixels(16 * x, 16 * y);
        self.world.step(&self.level, &[WorldCommand::Place(seat(index), position)]);
    }

    fn count(&self, index: usize, is_wanted: impl Fn(EventKind) -> bool) -> usize {
        self.events.iter().filter(|it| it.who == seat(index).entity() && is_wanted(it.deed)).count()
    }

    /// Steps one tick, in which the person holds `keys`.
    fn step(&mut self, keys: Keys) {
        self.inputs[PERSON].hold(keys);
        for (index, pilot) in (1..).zip(&mut self.pilots) {
            self.inputs[index].hold(pilot.keys(self.world.tick().after(1)));
            if let Some(job) = pilot.observe(&self.world, seat(index), &self.guide) {
                job.finish();
            }
        }
        let inputs = (0..).zip(&mut self.inputs);
        let commands = inputs.map(|(index, it)| WorldCommand::Input(seat(index), it.take()));
        self.events.extend(self.world.step(&self.level, &Vec::from_iter(commands)));
    }

    fn run(&mut self, ticks: u32, keys: Keys) {
        (0..ticks).for_each(|_| self.step(keys));
    }

    #[track_caller]
    fn run_until(&mut self, seconds: u32, keys: Keys, is_done: impl Fn(&Match) -> bool) {
        let deadline = self.world.tick().after(60 * seconds);
        while !is_done(self) {
            assert!(
                self.world.tick() < deadline,
                "{:#?}",
                self.world
                    .players()
                    .iter()
                    .map(|it| (it.position().cell(), it.state()))
                    .collect::<Vec<_>>()
            );
            self.step(keys);
        }
    }
}

const SKILLS: [Skill; 3] = [Skill::Easy, Skill::Normal, Skill::Hard];

/// Flat ground with a checkpoint every `spacing` cells.
fn track(checkpoints: usize, spacing: usize) -> [String; 2] {
    let legs = format!("{}C", ".".repeat(spacing)).repeat(checkpoints);
    let row = format!(".S{legs}{}G", ".".repeat(spacing));
    [row.clone(), "#".repeat(row.len())]
}

fn corridor(row: &str) -> [String; 4] {
    ["#".repeat(row.len()), ".".repeat(row.len()), row.into(), "#".repeat(row.len())]
}

fn is_stun(event: EventKind) -> bool {
    matches!(event, EventKind::Stunned(_))
}

#[test]
fn a_bot_holds_a_plate_until_the_person_is_through_and_then_follows_over_their_plate() {
    for skill in SKILLS {
        let rows = corridor("_........S..............E............._.............G");
        let mut game = Match::new(&rows, Mode::Coop, &[skill], 0);
        game.run_until(20, Keys::RIGHT, |game| game.column(PERSON) == 38);
        game.run_until(15, Keys::NONE, |game| game.column(BOT) > 26);
    }
}

#[test]
fn only_one_bot_holds_a_plate_and_it_lets_go_when_the_person_leaves() {
    let rows =
        corridor("$.E............_....S......................................................G");
    let mut game = Match::new(&rows, Mode::Coop, &[Skill::Hard; 2], 0);
    game.place(PERSON, 4, 2);
    game.run(1, Keys::LEFT);
    game.run(8 * 60, Keys::NONE);
    let is_on_plate = |game: &Match, bot| (14..=16).contains(&game.column(bot));
    assert!(game.world.is_broken(Point::from_pixels(32, 32).cell()));
    assert_ne!(is_on_plate(&game, 1), is_on_plate(&game, 2));
    game.place(PERSON, 30, 2);
    game.run_until(5, Keys::NONE, |game| game.column(1).min(game.column(2)) > 20);
}

#[test]
fn a_bot_comes_to_a_person_who_ducks_and_is_their_springboard() {
    for skill in SKILLS {
        let mut game = Match::new(&track(0, 100), Mode::Coop, &[skill], 0);
        game.place(BOT, 10, 0);
        game.run_until(6, Keys::DOWN, |game| game.player(BOT).keys() == Keys::DOWN);
        assert!(game.column(BOT) <= 3);
        game.run(60, Keys::NONE);
        game.place(PERSON, game.column(BOT), -2);
        game.run(30, Keys::NONE);
        assert_eq!(game.count(PERSON, |it| matches!(it, EventKind::Sprang(_))), 1, "{skill:?}");
        game.run_until(8, Keys::NONE, |game| game.column(BOT) > 6);
    }
}

#[test]
fn a_fallen_bot_floats_to_a_friend_who_is_far_ahead_but_not_to_one_who_is_behind() {
    for (column, floats) in [(60, 1), (1, 0)] {
        let mut game = Match::new(
            &[format!("{:.<20}{:.<80}G", "", "S"), "#".repeat(101)],
            Mode::Coop,
            &[Skill::Easy],
            0,
        );
        game.place(PERSON, column, 0);
        game.world.step(&game.level, &[WorldCommand::Respawn(seat(BOT))]);
        game.run(6 * 60, Keys::NONE);
        assert_eq!(game.count(BOT, |it| matches!(it, EventKind::Rescued(_))), floats);
    }
}

#[test]
fn bots_of_each_skill_use_every_item() {
    for skill in SKILLS {
        let mut game = Match::new(&track(24, 20), Mode::Race, &[skill; 6], 0);
        let is_used = |game: &Match, item| {
            game.events.iter().any(|it| it.deed == EventKind::UsedRaceItem(item))
        };
        for &item in RaceItem::ALL {
            while !is_used(&game, item) {
                assert!(game.world.phase() == Phase::Playing, "{skill:?} never used {item:?}");
                game.run(60, Keys::NONE);
            }
        }
    }
}

/// Returns how many of 20 attacks stun a bot. `attack` makes one, unless it returns false.
fn hits(skill: Skill, attack: impl Fn(&mut Match) -> bool) -> usize {
    let outcome = |seed| {
        let mut game = Match::new(&track(1, 60), Mode::Race, &[skill], seed);
        // The shield of a new player wears off.
        for _ in 0..120 + seed {
            game.world.step(&game.level, &[]);
        }
        attack(&mut game).then(|| game.count(BOT, is_stun))
    };
    (0..400).filter_map(outcome).take(20).sum()
}

#[track_caller]
fn assert_hard_dodges_most(attack: impl Fn(&mut Match) -> bool + Copy) {
    let [easy, hard] = [Skill::Easy, Skill::Hard].map(|skill| hits(skill, attack));
    assert!(easy >= 13 && (1..=10).contains(&hard), "{easy} and {hard} of 20");
}

/// Takes the person through the checkpoint, and uses their item if it is one of those wanted.
fn get_and_use(game: &mut Match, wanted: &[RaceItem]) -> bool {
    game.place(PERSON, 62, 0);
    if !game.player(PERSON).race_item().is_some_and(|it| wanted.contains(&it)) {
        return false;
    }
    for _ in 0..40 {
        game.world.step(&game.level, &[]);
    }
    game.run(1, Keys::ACTION);
    game.place(PERSON, 1, 0);
    true
}

#[test]
fn a_hard_bot_ducks_under_most_aimed_items_and_an_easy_one_under_few() {
    assert_hard_dodges_most(|game| {
        game.place(BOT, 62, 0);
        game.place(BOT, 70, 0);
        let has_shield = game.player(BOT).race_item() == Some(RaceItem::Shield);
        let is_used = !has_shield && get_and_use(game, &[RaceItem::Hornet, RaceItem::Storm]);
        game.run(if is_used { 70 } else { 0 }, Keys::NONE);
        is_used
    });
}

#[test]
fn a_hard_bot_jumps_over_most_traps_and_an_easy_one_over_few() {
    assert_hard_dodges_most(|game| {
        game.place(BOT, 50, 0);
        let is_used = get_and_use(game, &[RaceItem::Trap]);
        game.run_until(20, Keys::NONE, |game| !is_used || game.column(BOT) > 63);
        is_used
    });
}

#[test]
fn a_hard_bot_jumps_over_most_shocks_and_an_easy_one_over_few() {
    assert_hard_dodges_most(|game| {
        game.place(PERSON, 3, -4);
        game.run(1, Keys::DOWN | Keys::JUMP);
        game.run(35, Keys::NONE);
        true
    });
}

#[test]
fn a_bot_that_pauses_pounds_the_ground_beside_a_rival() {
    let mut game = Match::new(&track(0, 100), Mode::Race, &[Skill::Easy], 0);
    for _ in 0..20 {
        game.place(PERSON, game.column(BOT) + 2, 0);
        game.run(60, Keys::NONE);
    }
    assert!(game.count(BOT, |it| matches!(it, EventKind::Pounded(_))) > 0);
}

#[test]
fn easy_bots_outrun_the_herd() {
    let mut game = Match::new(&track(0, 200), Mode::Stampede, &[Skill::Easy; 4], 0);
    game.run_until(90, Keys::RIGHT, |game| game.player(PERSON).state() == State::Finished);
    assert!(!game.world.players().iter().any(Entity::is_out));
}

#[test]
fn a_bot_who_is_out_flies_ahead_of_the_leader_and_drops_traps() {
    for skill in SKILLS {
        let mut game = Match::new(&track(6, 30), Mode::Stampede, &[Skill::Hard, skill], 0);
        game.place(PERSON, 32, 0);
        game.place(BOT, 32, 0);
        game.run_until(2, Keys::NONE, |game| game.player(2).is_out());
        let trap = |game: &Match| {
            let mut all = game.world.entities().iter();
            all.find(|it| it.id().thrower() == Some(seat(2).entity())).copied()
        };
        game.run_until(12, Keys::RIGHT, |game| trap(game).is_some());
        let lead =
            trap(&game).unwrap().position().cell().x - game.column(PERSON).max(game.column(BOT));
        assert!((4..20).contains(&lead), "{skill:?}: {lead}");
    }
}

#[test]
fn items_double_the_changes_of_lead_and_hard_still_wins_most_races() {
    let [without, with] =
        [false, true].map(|combat| lead_changes::races([level(&track(4, 60))], 10, combat));
    assert!(
        with.clear_lead_changes >= 2 * without.clear_lead_changes.max(1),
        "{without:?}, {with:?}"
    );
    assert!(with.hard_wins > 5, "{with:?}");
}
