//! What a pane's players are told of their own luck, and for how long.

use std::time::Duration;

use stompede_shared::{Activity, Event, Phase, SeatId, State, World};

use crate::window::view::words;

const NEWS_TIME: Duration = Duration::from_millis(2_500);

#[derive(Default)]
pub(in crate::window::view) struct News {
    /// The latest event worth telling. Before any, the level's title is told.
    latest: Option<Event>,
    age: Duration,
    /// Of those who are still dead, the latest first.
    deaths: Vec<Event>,
}

pub(super) enum Story<'a> {
    Title,
    Events(&'a [Event]),
}

impl News {
    pub(in crate::window::view) fn update(
        &mut self,
        world: &World,
        own: &[SeatId],
        events: &[Event],
        elapsed: Duration,
    ) {
        self.age += elapsed;
        let is_own = |event: &&Event| own.iter().any(|seat| seat.entity() == event.who);
        for event in events.iter().filter(is_own) {
            if words::tidings(event.deed).is_some() || words::obituary(event, world).is_some() {
                (self.latest, self.age) = (Some(*event), Duration::ZERO);
            }
            if event.deed.is_death() {
                self.deaths.retain(|death| death.who != event.who);
                self.deaths.insert(0, *event);
            }
        }
        self.deaths
            .retain(|death| world.entity(death.who).is_some_and(|it| it.state() == State::Dead));
    }

    /// Whoever is out of an arena's round goes on being told why while there is no other news, and
    /// through the results: between two players, every death ends the round.
    pub(super) fn story(&self, world: &World) -> Story<'_> {
        let is_fresh = self.age <= NEWS_TIME && world.phase() != Phase::Results;
        match &self.latest {
            None if is_fresh => Story::Title,
            latest if is_fresh => Story::Events(latest.as_slice()),
            _ if world.activity() == Activity::Bomber => Story::Events(&self.deaths),
            _ => Story::Events(&[]),
        }
    }
}

#[cfg(test)]
mod tests {
    use stompede_shared::{EventKind, Input, Keys, Level, Mode, Tick, WorldCommand};

    use super::*;

    /// What a couch of `players` is told at `end`, after the first has stood on their own bomb.
    fn told_after_a_blast(players: u16, end: impl Fn(&World) -> bool) -> Vec<EventKind> {
        let level = Level::arena_from_rows(&["S.S#S.S"]).unwrap();
        let seats = Vec::from_iter((1..=players).filter_map(SeatId::new));
        let mut world = World::in_mode(&level, Mode::Bomber);
        let mut news = News::default();
        let mut orders =
            Vec::from_iter(seats.iter().map(|&seat| WorldCommand::Join(seat, "Ann".into())));
        let mut has_laid = false;
        for _ in 0..20 * Tick::PER_SECOND {
            if !has_laid && world.phase() != Phase::Countdown && world.clock() == 1 {
                let mut input = Input::default();
                input.hold(Keys::ACTION);
                orders.push(WorldCommand::Input(seats[0], input));
                has_laid = true;
            }
            let events = world.step(&level, &std::mem::take(&mut orders));
            news.update(&world, &seats, &events, Duration::from_secs(1) / Tick::PER_SECOND);
            if end(&world) {
                let Story::Events(told) = news.story(&world) else { panic!("the title is told") };
                return told.iter().map(|it| it.deed).collect();
            }
        }
        panic!("the end did not come");
    }

    fn blasted() -> EventKind {
        EventKind::BlastedBy(SeatId::new(1).unwrap().entity())
    }

    #[test]
    fn the_death_that_ends_a_round_is_told_through_its_results() {
        for ticks_left in [100, 1] {
            let end =
                |it: &World| it.phase() == Phase::Results && it.ticks_left() == Some(ticks_left);
            assert_eq!(told_after_a_blast(2, end), [blasted()]);
        }
    }

    #[test]
    fn everyone_on_a_couch_who_is_out_is_told_why() {
        assert_eq!(told_after_a_blast(4, |it| it.clock() == 600), [blasted(); 2]);
    }

    #[test]
    fn a_player_who_has_come_back_is_no_longer_told() {
        assert_eq!(told_after_a_blast(1, |it| it.clock() == 170), [blasted()]);
        assert_eq!(told_after_a_blast(1, |it| it.clock() == 600), []);
    }
}
