//! Plays a round between computer players on a bare world, which is much quicker than a room.

use std::collections::VecDeque;
use std::sync::Arc;

use stompede::shared::bots::{Guide, Pilot, Skill};
use stompede::shared::{Event, EventKind, HouseRules, Input, Keys, Level, Mode, Phase};
use stompede::shared::{SeatId, World, WorldCommand};

/// A map, with the guide that all of its rounds share.
pub(super) struct Map {
    pub(super) level: Arc<Level>,
    guide: Guide,
}

impl Map {
    /// Builds the graph now, so that a round never waits for another thread to finish it.
    pub(super) fn new(level: Level) -> Map {
        let level = Arc::new(level);
        let map = Map { guide: Guide::new(level.clone(), Mode::Crown), level };
        Bout::new(&map, Mode::Crown, &[Some(Skill::Hard)], 0).step();
        map
    }
}

struct Player {
    seat: SeatId,
    pilot: Option<Pilot>,
    input: Input,
    /// The keys that are on their way to the world.
    sent: VecDeque<Keys>,
}

pub(super) struct Bout<'a> {
    map: &'a Map,
    pub(super) world: World,
    pub(super) events: Vec<Event>,
    players: Vec<Player>,
}

impl<'a> Bout<'a> {
    /// A player with no skill stands still. Teams are dealt in turn, so odd seats are team 1.
    pub(super) fn new(map: &'a Map, mode: Mode, skills: &[Option<Skill>], seed: u64) -> Bout<'a> {
        let player = |(number, skill): (u16, &Option<Skill>)| Player {
            seat: SeatId::new(number).unwrap(),
            pilot: skill.map(|skill| Pilot::new(skill, seed << 16 | u64::from(number))),
            input: Input::default(),
            sent: VecDeque::new(),
        };
        let players = Vec::from_iter((1..).zip(skills).map(player));
        let joins = players.iter().map(|it| WorldCommand::Join(it.seat, "Bot".into()));
        let mut world = World::in_mode(&map.level, mode);
        world.step(&map.level, &Vec::from_iter(joins));
        Bout { map, world, events: Vec::new(), players }
    }

    pub(super) fn in_two_teams(self) -> Bout<'a> {
        let mut rules = HouseRules::default();
        rules.set("teams", "2").unwrap();
        Bout { world: self.world.with_house_rules(rules).moved_to(&self.map.level), ..self }
    }

    /// Every pilot chooses its keys this many ticks ahead of the world that it sees.
    pub(super) fn lagging(mut self, ticks: usize) -> Bout<'a> {
        self.players.iter_mut().for_each(|it| it.sent.resize(ticks, Keys::NONE));
        self
    }

    pub(super) fn step(&mut self) {
        self.step_with(Vec::new());
    }

    pub(super) fn step_with(&mut self, mut commands: Vec<WorldCommand>) {
        for Player { seat, pilot, input, sent } in &mut self.players {
            let Some(pilot) = pilot else { continue };
            sent.push_back(pilot.keys(self.world.tick().after(sent.len() as u32 + 1)));
            if let Some(job) = pilot.observe(&self.world, *seat, &self.map.guide) {
                job.finish();
            }
            input.hold(sent.pop_front().unwrap());
            commands.push(WorldCommand::Input(*seat, input.take()));
        }
        self.events.extend(self.world.step(&self.map.level, &commands));
    }

    /// Plays for this many seconds after the countdown, or until the round ends or `is_done`.
    pub(super) fn play_until(mut self, seconds: u32, is_done: impl Fn(&Bout) -> bool) -> Bout<'a> {
        while self.world.phase() != Phase::Results
            && self.world.clock() < 60 * seconds
            && !is_done(&self)
        {
            self.step();
        }
        self
    }

    pub(super) fn play(self, seconds: u32) -> Bout<'a> {
        self.play_until(seconds, |_| false)
    }

    /// The round scores of the odd seats together, and of the even seats.
    pub(super) fn scores(&self) -> [u32; 2] {
        let seats = self.world.seats();
        [0, 1].map(|first| seats.iter().skip(first).step_by(2).map(|it| it.round_score()).sum())
    }

    pub(super) fn count(&self, is_counted: impl Fn(EventKind) -> bool) -> usize {
        self.events.iter().filter(|event| is_counted(event.deed)).count()
    }
}
