//! Encodes a world as JSON. Snapshots are sent 60 times a second, so they are serialised from
//! structs, without building a `Value`.

use std::collections::BTreeMap;

use serde::Serialize;
use stompede_shared::protocol::RoomState;
use stompede_shared::{Cell, Event, Level, RoomRules, SeatId, Square, Tick, World};

use super::build::BuildFields;
use super::entities::{EntityFields, SeatFields};
use super::events::EventFields;
use super::level::{ChangedCell, changed_cells};
use super::seconds;

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Message<'a> {
    Snapshot {
        tick: u32,
        mode: &'a str,
        activity: &'a str,
        phase: &'a str,
        /// Seconds until the phase ends.
        time_left: Option<f64>,
        paused: bool,
        /// Whole seconds until the pause ends by itself.
        #[serde(skip_serializing_if = "Option::is_none")]
        pause_left: Option<u16>,
        round: u32,
        rounds: Option<u32>,
        owner: Option<u16>,
        #[serde(skip_serializing_if = "Option::is_none")]
        skip: Option<SkipFields>,
        rules: BTreeMap<&'a str, &'a str>,
        combat: bool,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        teams: Vec<TeamFields>,
        #[serde(skip_serializing_if = "Option::is_none")]
        herd: Option<HerdFields>,
        #[serde(skip_serializing_if = "Option::is_none")]
        build: Option<BuildFields>,
        #[serde(skip_serializing_if = "Option::is_none")]
        campaign: Option<CampaignFields>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        awards: Vec<AwardFields>,
        entities: Vec<EntityFields<'a>>,
        /// The seats that have no entity.
        waiting: Vec<WaitingFields<'a>>,
        events: Vec<EventFields>,
        changed: Vec<ChangedCell>,
        #[serde(flatten)]
        arena: Option<ArenaFields>,
    },
}

/// The world map. `open` and `chosen` are indices into the level's ballots.
#[derive(Serialize)]
struct CampaignFields {
    cleared: Vec<&'static str>,
    open: usize,
    chosen: Option<usize>,
}

#[derive(Serialize)]
struct SkipFields {
    votes: u16,
    needed: u16,
}

#[derive(Serialize)]
struct AwardFields {
    id: u16,
    kind: &'static str,
    count: u32,
    best: bool,
}

#[derive(Serialize)]
struct TeamFields {
    team: u8,
    place: usize,
    score: u32,
}

#[derive(Serialize)]
struct HerdFields {
    heading: &'static str,
    front: f64,
    next_cut: Option<CutFields>,
}

#[derive(Serialize)]
struct CutFields {
    checkpoint: usize,
    places: usize,
}

#[derive(Serialize)]
struct ArenaFields {
    map: Vec<String>,
    /// Seconds until the walls close in.
    walls_in: Option<f64>,
    winner: Option<u16>,
}

#[derive(Serialize)]
struct WaitingFields<'a> {
    id: u16,
    #[serde(flatten)]
    seat: SeatFields<'a>,
}

/// Encodes a world as the JSON protocol's `snapshot` message, with no events.
pub fn snapshot(world: &World, level: &Level, owner: Option<SeatId>) -> String {
    snapshot_with_events(world, level, owner, &[], &[])
}

/// Like [`snapshot`], with the events of the world's tick after those `missed` in earlier ticks.
pub fn snapshot_with_events(
    world: &World,
    level: &Level,
    owner: Option<SeatId>,
    missed: &[(Tick, Event)],
    events: &[Event],
) -> String {
    let mut room = RoomState::default();
    room.owner = owner;
    let rules = RoomRules::from(world.house_rules());
    room.rules = rules.entries().map(|(key, value)| (key.into(), value)).collect();
    snapshot_in_room(world, level, &room, missed, events)
}

/// Like [`snapshot_with_events`], with what only a live room knows.
pub(in crate::room) fn snapshot_in_room(
    world: &World,
    level: &Level,
    room: &RoomState,
    missed: &[(Tick, Event)],
    events: &[Event],
) -> String {
    let skip = SkipFields { votes: room.skip_votes, needed: room.skip_votes_needed };
    let awards = world.awards().into_iter().map(|it| AwardFields {
        id: it.seat.number(),
        kind: it.kind.name(),
        count: it.count,
        best: it.is_best,
    });
    let waiting = world.seats().iter().filter(|it| world.entity(it.id().entity()).is_none());
    let waiting =
        waiting.map(|it| WaitingFields { id: it.id().number(), seat: SeatFields::new(it) });
    let events = missed.iter().copied().chain(events.iter().map(|&it| (world.tick(), it)));
    let message = Message::Snapshot {
        tick: world.tick().0,
        mode: world.mode().name(),
        activity: world.activity().name(),
        phase: world.phase().name(),
        time_left: world.ticks_left().map(seconds),
        paused: world.is_paused(),
        pause_left: room.pause_seconds_left,
        round: world.round_number(),
        rounds: world.rounds_in_game(),
        owner: room.owner.map(SeatId::number),
        skip: (skip.needed > 0).then_some(skip),
        rules: room.rules.iter().map(|(key, value)| (key.as_str(), value.as_str())).collect(),
        combat: world.has_combat(),
        teams: teams(world, level),
        herd: herd(world, level),
        build: BuildFields::new(world, level),
        campaign: world.map().map(|map| CampaignFields {
            cleared: map.cleared().names().collect(),
            open: map.cleared().last_open(),
            chosen: map.chosen(),
        }),
        entities: world.entities().iter().map(|it| EntityFields::new(it, world, level)).collect(),
        awards: awards.collect(),
        waiting: waiting.collect(),
        events: events.map(|(tick, event)| EventFields::new(tick, event)).collect(),
        changed: changed_cells(world, level),
        arena: world.activity().level_kind().is_grid().then(|| arena(world, level)),
    };
    serde_json::to_string(&message).expect("numbers and strings always serialise")
}

fn teams(world: &World, level: &Level) -> Vec<TeamFields> {
    // This spares a round without teams the ranking of its players.
    if world.seats().iter().all(|seat| seat.team().is_none()) {
        return Vec::new();
    }
    let standings = world.team_standings(level).into_iter();
    standings
        .map(|it| TeamFields { team: it.team.number(), place: it.place, score: it.score })
        .collect()
}

fn herd(world: &World, level: &Level) -> Option<HerdFields> {
    let herd = world.herd(level)?;
    let next_cut =
        world.next_cut(level).map(|(checkpoint, places)| CutFields { checkpoint, places });
    Some(HerdFields { heading: herd.heading.name(), front: herd.front.pixels(), next_cut })
}

fn arena(world: &World, level: &Level) -> ArenaFields {
    let symbol = |cell| match world.square(level, cell) {
        Square::Open => '.',
        Square::Crate => 'B',
        _ => '#',
    };
    let row = |y| (0..level.width()).map(|x| symbol(Cell { x, y })).collect();
    ArenaFields {
        map: (0..level.height()).map(row).collect(),
        walls_in: world.ticks_until_walls().map(seconds),
        winner: world.winner().map(|winner| winner.id().number()),
    }
}
