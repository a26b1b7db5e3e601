//! Encodes a world as JSON. Snapshots are sent 60 times a second, so they are serialised from
//! structs, without building a `Value`.

use serde::Serialize;
use stompede_shared::{Activity, Cell, Entity, EntityId, Level, Seat, SeatId, Square, Tick, World};

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Message<'a> {
    Snapshot {
        tick: u32,
        mode: &'a str,
        activity: &'a str,
        phase: &'a str,
        owner: Option<u16>,
        entities: Vec<EntityFields<'a>>,
        #[serde(flatten)]
        arena: Option<ArenaFields<'a>>,
    },
}

#[derive(Serialize)]
struct ArenaFields<'a> {
    map: Vec<String>,
    /// Seconds until the walls close in.
    walls_in: Option<f64>,
    winner: Option<u16>,
    waiting: Vec<WaitingFields<'a>>,
}

#[derive(Serialize)]
struct WaitingFields<'a> {
    id: u16,
    #[serde(flatten)]
    seat: SeatFields<'a>,
}

#[derive(Serialize)]
struct EntityFields<'a> {
    id: u32,
    kind: &'a str,
    x: f64,
    y: f64,
    vx: f64,
    vy: f64,
    facing: &'a str,
    state: &'a str,
    #[serde(flatten)]
    seat: Option<SeatFields<'a>>,
    #[serde(flatten)]
    by_kind: Option<KindFields>,
}

#[derive(Serialize)]
struct SeatFields<'a> {
    name: &'a str,
    bot: bool,
    away: bool,
    score: u32,
    coins: u32,
    wins: u32,
    /// Seconds from the start to the finish.
    time: Option<f64>,
}

/// The fields that depend on the kind of entity.
#[derive(Serialize)]
#[serde(untagged)]
enum KindFields {
    Runner {
        power: &'static str,
    },
    Voter {
        power: &'static str,
        vote: Option<usize>,
        ready: bool,
    },
    Bomber {
        power: &'static str,
        bombs: u8,
        range: u8,
        speed: u8,
        kick: bool,
        killed_by: Option<u32>,
    },
    Bomb {
        owner: Option<u32>,
        fuse: f64,
        range: Option<u8>,
    },
    Flame {
        owner: u32,
    },
    Pickup {
        item: &'static str,
    },
}

/// Encodes a world as the JSON protocol's `snapshot` message.
pub fn snapshot(world: &World, level: &Level, owner: Option<SeatId>) -> String {
    let message = Message::Snapshot {
        tick: world.tick().0,
        mode: world.mode().name(),
        activity: world.activity().name(),
        phase: world.phase().name(),
        owner: owner.map(SeatId::number),
        entities: world.entities().iter().map(|it| entity(it, world)).collect(),
        arena: world.activity().level_kind().is_grid().then(|| arena(world, level)),
    };
    serde_json::to_string(&message).expect("numbers and strings always serialise")
}

fn arena<'a>(world: &'a World, level: &Level) -> ArenaFields<'a> {
    let symbol = |cell| match world.square(level, cell) {
        Square::Open => '.',
        Square::Crate => 'B',
        _ => '#',
    };
    let row = |y| (0..level.width()).map(|x| symbol(Cell { x, y })).collect();
    let waiting = world.seats().iter().filter(|it| world.entity(it.id().entity()).is_none());
    ArenaFields {
        map: (0..level.height()).map(row).collect(),
        walls_in: world.ticks_until_walls().map(seconds),
        winner: world.winner().map(|winner| winner.id().number()),
        waiting: waiting.map(|it| WaitingFields { id: it.id().number(), seat: seat(it) }).collect(),
    }
}

fn entity<'a>(entity: &Entity, world: &'a World) -> EntityFields<'a> {
    let own_seat = entity.id().seat().and_then(|id| world.seat(id));
    EntityFields {
        id: entity.id().number(),
        kind: own_seat.map_or(entity.kind().name(), |_| "player"),
        x: entity.position().x.pixels(),
        y: entity.position().y.pixels(),
        vx: entity.velocity().x.pixels_per_second(),
        vy: entity.velocity().y.pixels_per_second(),
        facing: entity.facing().name(),
        state: entity.state().name(),
        seat: own_seat.map(seat),
        by_kind: own_seat
            .map(|it| player_fields(entity, it, world))
            .or_else(|| object_fields(entity)),
    }
}

fn seat(seat: &Seat) -> SeatFields<'_> {
    SeatFields {
        name: seat.name(),
        bot: seat.is_bot(),
        away: seat.is_away(),
        score: seat.score(),
        coins: seat.coins(),
        wins: seat.wins(),
        time: seat.time().map(seconds),
    }
}

fn player_fields(player: &Entity, seat: &Seat, world: &World) -> KindFields {
    let power = player.power().name();
    match (player.bomber_stats(), world.activity()) {
        (Some(stats), _) => KindFields::Bomber {
            power,
            bombs: stats.bombs,
            range: stats.range,
            speed: stats.speed,
            kick: stats.can_kick,
            killed_by: player.killer().map(EntityId::number),
        },
        (_, Activity::Vote) => {
            KindFields::Voter { power, vote: seat.vote(), ready: seat.is_ready() }
        }
        _ => KindFields::Runner { power },
    }
}

fn object_fields(object: &Entity) -> Option<KindFields> {
    let bomb = object.fuse().map(|ticks| KindFields::Bomb {
        owner: object.id().thrower().map(EntityId::number),
        fuse: seconds(ticks),
        range: object.blast_range(),
    });
    let flame = object.flame().map(|flame| KindFields::Flame { owner: flame.owner.number() });
    bomb.or(flame).or(object.pickup().map(|item| KindFields::Pickup { item: item.name() }))
}

pub(in crate::room) fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(Tick::PER_SECOND)
}
