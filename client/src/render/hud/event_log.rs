//! Tells a pane's players what has just happened to them: a power-up, a checkpoint or a death.

use std::time::Duration;

use stompede_shared::{EntityId, Event, EventKind, Item, Kind, Phase, SeatId, State, World};

use super::interactions;
use crate::input::Prompts;
use crate::messages::{Messages, tr};
use crate::render::world::{PaneContext, is_top_down};

/// How long an event is shown.
const DISPLAY_TIME: Duration = Duration::from_millis(2_500);

#[derive(Default)]
pub(crate) struct EventLog {
    /// The latest event that has a message. Until there is one, the level's title is shown.
    latest: Option<Event>,
    age: Duration,
    /// The deaths of players who are still dead, the latest first.
    deaths: Vec<Event>,
    /// What last killed one of the pane's players. A shot is gone long before its message is.
    killer: Option<(EntityId, Kind)>,
}

enum Shown<'a> {
    LevelTitle,
    Events(&'a [Event]),
}

impl EventLog {
    pub(crate) fn update(
        &mut self,
        world: &World,
        own: &[SeatId],
        events: &[Event],
        elapsed: Duration,
    ) {
        self.age += elapsed;
        let is_own = |event: &&Event| own.iter().any(|seat| seat.entity() == event.who);
        for event in events.iter().filter(|it| is_own(it) || interactions::concerns(it, own)) {
            if message_id(event).is_some() || interactions::concerns(event, own) {
                (self.latest, self.age) = (Some(*event), Duration::ZERO);
            }
            if let EventKind::KilledBy(killer) = event.deed {
                self.killer = world.entity(killer).map(|it| (killer, it.kind()));
            }
            if event.deed.is_death() {
                self.deaths.retain(|death| death.who != event.who);
                self.deaths.insert(0, *event);
            }
        }
        self.deaths
            .retain(|death| world.entity(death.who).is_some_and(|it| it.state() == State::Dead));
    }

    /// Like [`EventLog::text`], but never the level's title.
    pub(crate) fn latest_text(&self, pane: &PaneContext) -> Option<String> {
        self.latest.map(|_| self.text(pane))
    }

    /// The line to show in this frame. It may be empty.
    pub(crate) fn text(&self, pane: &PaneContext) -> String {
        let (world, messages) = (pane.scene.confirmed, pane.messages);
        let Shown::Events(events) = self.shown(world) else {
            return pane.messages.level_title(pane.scene.level);
        };
        let sentence = |event: &Event| {
            let reader = interactions::reader(event, pane.own);
            let text = interactions::describe(event, pane).or_else(|| {
                describe(event, self.killer, world, pane.prompts_of(reader), messages)
            })?;
            Some(match reader.and_then(|seat| world.seat(seat)) {
                Some(seat) if pane.own.len() > 1 => {
                    tr!(messages, "event-for-player", name = seat.name(), text = text)
                }
                _ => text,
            })
        };
        messages.join("list-sentences", events.iter().filter_map(sentence))
    }

    /// In an arena, a dead player's cause of death stays up whenever there is no newer event. It stays
    /// through the results too, because with two players every death ends the round at once.
    fn shown(&self, world: &World) -> Shown<'_> {
        let is_fresh = self.age <= DISPLAY_TIME && world.phase() != Phase::Results;
        match &self.latest {
            None if is_fresh => Shown::LevelTitle,
            latest if is_fresh => Shown::Events(latest.as_slice()),
            _ if is_top_down(world) => Shown::Events(&self.deaths),
            _ => Shown::Events(&[]),
        }
    }
}

/// The message for an event, as it reads if the other player or creature in it is gone.
fn message_id(event: &Event) -> Option<&'static str> {
    Some(match event.deed {
        EventKind::ReachedCheckpoint(_) => "event-checkpoint",
        EventKind::TookItem(Item::Grow) => "event-grow",
        EventKind::TookItem(Item::Throw) => "event-throw",
        EventKind::TookItem(Item::Star) => "event-star",
        EventKind::TookItem(Item::Range) => "event-range",
        EventKind::TookItem(Item::Bomb) => "event-bomb",
        EventKind::TookItem(Item::Speed) => "event-speed",
        EventKind::TookItem(Item::Kick) => "event-kick",
        EventKind::TookItem(Item::Glove) => "event-glove",
        EventKind::TookItem(Item::Remote) => "event-remote",
        EventKind::TookItem(Item::Pierce) => "event-pierce",
        EventKind::TookItem(Item::Shield) => "event-spare-shield",
        EventKind::TookItem(Item::Line) => "event-line",
        EventKind::TookItem(Item::Curse) | EventKind::CursedBy(_) => "event-cursed",
        EventKind::Fell => "event-fell",
        EventKind::Spiked => "event-spiked",
        EventKind::Burned => "event-burned",
        EventKind::GaveUp => "event-gave-up",
        EventKind::Crushed => "event-crushed",
        EventKind::BlastedBy(owner) if owner == event.who => "event-own-bomb",
        EventKind::BlastedBy(owner) if owner.seat().is_some() => "event-blasted-by-absent",
        EventKind::Defeated(rival) if rival.seat().is_some() => "event-defeated-absent",
        EventKind::KilledBy(_) => "event-killed",
        _ => return None,
    })
}

fn describe(
    event: &Event,
    last_killer: Option<(EntityId, Kind)>,
    world: &World,
    prompts: &Prompts,
    messages: &Messages,
) -> Option<String> {
    let naming = |id: &str, player: EntityId| {
        Some(tr!(messages, id, name = world.seat(player.seat()?)?.name()))
    };
    let specific = match event.deed {
        EventKind::BlastedBy(owner) if owner != event.who => naming("event-blasted", owner),
        EventKind::Defeated(rival) => naming("event-defeated", rival),
        EventKind::TookItem(Item::Curse) | EventKind::CursedBy(_) => {
            let curse = world.entity(event.who).and_then(|it| it.curse());
            curse.map(|(curse, _)| tr!(messages, "event-curse", curse = curse.name()))
        }
        EventKind::KilledBy(killer) => {
            let remembered = last_killer.filter(|it| it.0 == killer).map(|it| it.1);
            let kind = remembered.or_else(|| Some(world.entity(killer)?.kind()));
            kind.and_then(|it| killed_by(it, messages))
        }
        _ => None,
    };
    specific.or_else(|| Some(prompts.format(messages, message_id(event)?)))
}

/// A kind that the catalogue does not list falls back to the English in its recipe.
fn killed_by(kind: Kind, messages: &Messages) -> Option<String> {
    let translated = messages.try_get(&format!("killed-by-{}", kind.name()));
    translated.or_else(|| kind.death_message().map(String::from))
}

#[cfg(test)]
mod tests {
    use stompede_shared::{EventKind, Input, Keys, Level, Mode, Tick, WorldCommand};

    use super::*;

    /// The events that a couch of `players` sees at `end`, after the first has stood on their own bomb.
    fn shown_after_a_blast(players: u16, end: impl Fn(&World) -> bool) -> Vec<EventKind> {
        let level = Level::arena_from_rows(&["S.S#S.S"]).unwrap();
        let seats = Vec::from_iter((1..=players).filter_map(SeatId::new));
        let mut world = World::in_mode(&level, Mode::default_for(level.kind()));
        let mut log = EventLog::default();
        let mut commands =
            Vec::from_iter(seats.iter().map(|&seat| WorldCommand::Join(seat, "Ann".into())));
        let mut has_laid = false;
        for _ in 0..20 * Tick::PER_SECOND {
            if !has_laid && world.phase() != Phase::Countdown && world.clock() == 1 {
                let mut input = Input::default();
                input.hold(Keys::ACTION);
                commands.push(WorldCommand::Input(seats[0], input));
                has_laid = true;
            }
            let events = world.step(&level, &std::mem::take(&mut commands));
            log.update(&world, &seats, &events, Duration::from_secs(1) / Tick::PER_SECOND);
            if end(&world) {
                let Shown::Events(events) = log.shown(&world) else { panic!("the title is shown") };
                return events.iter().map(|it| it.deed).collect();
            }
        }
        panic!("the end did not come");
    }

    fn blasted() -> EventKind {
        EventKind::BlastedBy(SeatId::new(1).unwrap().entity())
    }

    #[test]
    fn the_death_that_ends_a_round_is_shown_through_its_results() {
        for ticks_left in [100, 1] {
            let end =
                |it: &World| it.phase() == Phase::Results && it.ticks_left() == Some(ticks_left);
            assert_eq!(shown_after_a_blast(2, end), [blasted()]);
        }
    }

    #[test]
    fn every_creature_that_can_kill_has_a_death_message() {
        let messages = Messages::english();
        for kind in Kind::all() {
            assert_eq!(killed_by(kind, &messages).as_deref(), kind.death_message());
        }
    }

    #[test]
    fn everyone_on_a_couch_who_is_out_is_told_why() {
        assert_eq!(shown_after_a_blast(4, |it| it.clock() == 600), [blasted(); 2]);
    }

    #[test]
    fn a_player_who_has_come_back_no_longer_sees_their_death() {
        assert_eq!(shown_after_a_blast(1, |it| it.clock() == 170), [blasted()]);
        assert_eq!(shown_after_a_blast(1, |it| it.clock() == 600), []);
    }
}
