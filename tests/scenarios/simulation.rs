//! Steps a world directly, for tests of the rules that need no room and no link.

use stompede::shared::{
    Entity, Event, EventKind, HouseRules, Input, Keys, Level, Mode, Phase, Point, Seat, SeatId,
    World, WorldCommand,
};

/// Players are numbered from 0.
pub(crate) struct Simulation {
    pub(crate) level: Level,
    pub(crate) world: World,
    /// Every event so far.
    pub(crate) events: Vec<Event>,
    inputs: Vec<Input>,
}

pub(crate) fn house_rules(rules: &[(&str, &str)]) -> HouseRules {
    let mut all = HouseRules::default();
    rules.iter().for_each(|(key, value)| all.set(key, value).unwrap());
    all
}

impl Simulation {
    /// One player in co-op, whose spawn shield has run out.
    pub(crate) fn solo(rows: &[impl AsRef<str>]) -> Simulation {
        Simulation::coop(rows, 1)
    }

    pub(crate) fn coop(rows: &[impl AsRef<str>], players: usize) -> Simulation {
        let mut it = Simulation::new(Level::from_rows(rows).unwrap(), Mode::Coop, &[], players);
        it.run(120);
        it
    }

    /// A race with combat, as its countdown ends.
    pub(crate) fn combat(rows: &[impl AsRef<str>], players: usize) -> Simulation {
        Simulation::new(Level::from_rows(rows).unwrap(), Mode::Race, &[("combat", "on")], players)
    }

    /// With two players or more, it runs until play has begun.
    pub(crate) fn new(
        level: Level,
        mode: Mode,
        rules: &[(&str, &str)],
        players: usize,
    ) -> Simulation {
        let world =
            World::in_mode(&level, mode).with_house_rules(house_rules(rules)).moved_to(&level);
        let mut it = Simulation {
            level,
            world,
            events: Vec::new(),
            inputs: vec![Input::default(); players],
        };
        it.step(Vec::from_iter((0..players).map(|it| WorldCommand::Join(seat(it), String::new()))));
        it.run_until(400, |it| players < 2 || it.world.phase() == Phase::Playing);
        it
    }

    /// The same, in a room that has a lobby.
    pub(crate) fn after_lobby(
        level: Level,
        mode: Mode,
        rules: &[(&str, &str)],
        players: usize,
    ) -> Simulation {
        let mut it = Simulation::new(level, mode, rules, players);
        it.world = it.world.with_lobby(true);
        it.move_to(it.level.clone());
        it
    }

    /// Starts the next round on a level, and runs until play has begun or a lone player practises.
    pub(crate) fn move_to(&mut self, level: Level) {
        (self.world, self.level) = (self.world.moved_to(&level), level);
        self.run_until(400, |it| {
            it.world.players().len() < 2 || it.world.phase() == Phase::Playing
        });
    }

    pub(crate) fn step(&mut self, mut commands: Vec<WorldCommand>) {
        let inputs = self.inputs.iter_mut().enumerate();
        commands
            .extend(inputs.map(|(player, input)| WorldCommand::Input(seat(player), input.take())));
        self.events.extend(self.world.step(&self.level, &commands));
    }

    pub(crate) fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.step(Vec::new()));
    }

    /// Returns the ticks that it took.
    #[track_caller]
    pub(crate) fn run_until(
        &mut self,
        max_ticks: u32,
        mut is_done: impl FnMut(&Simulation) -> bool,
    ) -> u32 {
        for ticks in 0..=max_ticks {
            if is_done(self) {
                return ticks;
            }
            self.run(1);
        }
        panic!("not within {max_ticks} ticks: {:?}\n{:?}", self.world.players(), self.events);
    }

    pub(crate) fn hold(&mut self, player: usize, keys: Keys) {
        self.inputs[player].hold(keys);
    }

    pub(crate) fn hold_for(&mut self, player: usize, keys: Keys, ticks: u32) {
        self.hold(player, keys);
        self.run(ticks);
        self.hold(player, Keys::NONE);
    }

    /// Teleports a player to a corner in pixels, which takes a tick.
    #[track_caller]
    pub(crate) fn place(&mut self, player: usize, x: i32, y: i32) {
        let before = *self.player(player);
        self.step(vec![WorldCommand::Place(seat(player), Point::from_pixels(x, y))]);
        assert!(self.player(player).has_warped_since(&before), "({x}, {y}) is not free");
    }

    /// Begins a ground pound from a corner in pixels.
    #[track_caller]
    pub(crate) fn pound_from(&mut self, player: usize, x: i32, y: i32) {
        self.place(player, x, y);
        self.hold_for(player, Keys::DOWN | Keys::JUMP, 1);
    }

    pub(crate) fn player(&self, player: usize) -> &Entity {
        self.world.entity(seat(player).entity()).unwrap()
    }

    pub(crate) fn seat(&self, player: usize) -> &Seat {
        self.world.seat(seat(player)).unwrap()
    }

    /// A player's corner in pixels.
    pub(crate) fn at(&self, player: usize) -> (f64, f64) {
        let Point { x, y } = self.player(player).position();
        (x.pixels(), y.pixels())
    }

    pub(crate) fn all(&self, kind: &'static str) -> impl Iterator<Item = &Entity> {
        self.world.entities().iter().filter(move |it| it.kind().name() == kind)
    }

    #[track_caller]
    pub(crate) fn first(&self, kind: &'static str) -> &Entity {
        self.all(kind).next().unwrap()
    }

    /// How many of a player's events so far match.
    pub(crate) fn count(&self, player: usize, matches: impl Fn(EventKind) -> bool) -> usize {
        self.events.iter().filter(|it| it.who == seat(player).entity() && matches(it.deed)).count()
    }

    pub(crate) fn stuns(&self, player: usize) -> usize {
        self.count(player, |it| matches!(it, EventKind::Stunned(_)))
    }

    pub(crate) fn scores(&self) -> Vec<u32> {
        self.world.seats().iter().map(Seat::score).collect()
    }
}

pub(crate) fn seat(player: usize) -> SeatId {
    SeatId::new(player as u16 + 1).unwrap()
}
