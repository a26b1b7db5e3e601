//! Encodes the entities of a snapshot as JSON.

use serde::Serialize;
use stompede_shared::{Activity, Entity, EntityId, Level, RaceItem, Seat, Team, World};

use super::seconds;

#[derive(Serialize)]
pub(super) struct EntityFields<'a> {
    id: u32,
    kind: &'a str,
    x: f64,
    y: f64,
    width: f64,
    height: f64,
    vx: f64,
    vy: f64,
    facing: &'a str,
    state: &'a str,
    #[serde(flatten)]
    player: Option<PlayerFields<'a>>,
    #[serde(flatten)]
    object: Option<ObjectFields>,
}

#[derive(Serialize)]
pub(super) struct SeatFields<'a> {
    name: &'a str,
    bot: bool,
    away: bool,
    afk: bool,
    sitting_out: bool,
    handicap: bool,
    hat: u8,
    team: Option<u8>,
    score: u32,
    round_points: u32,
    coins: u32,
    wins: u32,
    /// Seconds from the start to the finish.
    time: Option<f64>,
}

#[derive(Serialize)]
struct PlayerFields<'a> {
    #[serde(flatten)]
    seat: SeatFields<'a>,
    power: &'static str,
    grounded: bool,
    checkpoint: usize,
    item: Option<&'static str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    floating: bool,
    #[serde(flatten)]
    by_round: Option<RoundFields>,
}

/// A player's fields that depend on what is being played.
#[derive(Serialize)]
#[serde(untagged)]
enum RoundFields {
    Lobby {
        ready: bool,
    },
    Vote {
        vote: Option<usize>,
        ready: bool,
    },
    Arena {
        bombs: u8,
        range: u8,
        speed: u8,
        kick: bool,
        glove: bool,
        remote: bool,
        pierce: bool,
        line: bool,
        shielded: bool,
        curse: Option<CurseFields>,
        killed_by: Option<u32>,
    },
    Combat {
        round_score: u32,
        out: bool,
        immune: bool,
        /// The seconds left of each.
        shield: f64,
        boost: f64,
        threat: Option<ThreatFields>,
    },
}

#[derive(Serialize)]
struct CurseFields {
    kind: &'static str,
    /// In seconds.
    ends_in: f64,
}

#[derive(Serialize)]
struct ThreatFields {
    item: &'static str,
    by: u32,
    /// In seconds.
    hits_in: f64,
}

/// The fields that depend on the kind of object.
#[derive(Serialize)]
#[serde(untagged)]
enum ObjectFields {
    Bomb {
        owner: Option<u32>,
        fuse: f64,
        range: Option<u8>,
        pierce: bool,
        remote: bool,
        airborne: bool,
    },
    Owned {
        owner: u32,
    },
    Pickup {
        item: &'static str,
    },
    Device {
        channel: usize,
    },
    Objective {
        holder: Option<u32>,
        home: bool,
        team: Option<u8>,
    },
}

impl<'a> EntityFields<'a> {
    pub(super) fn new(entity: &Entity, world: &'a World, level: &Level) -> EntityFields<'a> {
        let (seat, bounds) = (entity.id().seat().and_then(|id| world.seat(id)), entity.bounds());
        EntityFields {
            id: entity.id().number(),
            kind: seat.map_or(entity.kind().name(), |_| "player"),
            x: bounds.left.pixels(),
            y: bounds.top.pixels(),
            width: (bounds.right - bounds.left).pixels(),
            height: (bounds.bottom - bounds.top).pixels(),
            vx: entity.velocity().x.pixels_per_second(),
            vy: entity.velocity().y.pixels_per_second(),
            facing: entity.facing().name(),
            state: entity.state().name(),
            player: seat.map(|seat| player_fields(entity, seat, world)),
            object: if seat.is_none() { object_fields(entity, level) } else { None },
        }
    }
}

impl SeatFields<'_> {
    pub(super) fn new(seat: &Seat) -> SeatFields<'_> {
        SeatFields {
            name: seat.name(),
            bot: seat.is_bot(),
            away: seat.is_away(),
            afk: seat.is_idle(),
            sitting_out: seat.is_sitting_out(),
            handicap: seat.has_handicap(),
            hat: seat.hat(),
            team: seat.team().map(Team::number),
            score: seat.score(),
            round_points: seat.round_points(),
            coins: seat.coins(),
            wins: seat.wins(),
            time: seat.time().map(seconds),
        }
    }
}

fn player_fields<'a>(player: &Entity, seat: &'a Seat, world: &World) -> PlayerFields<'a> {
    PlayerFields {
        seat: SeatFields::new(seat),
        power: player.power().name(),
        grounded: player.is_grounded(),
        checkpoint: player.checkpoint(),
        // An item cannot be used until its roulette has stopped.
        item: player.race_item().filter(|_| player.roulette_ticks() == 0).map(RaceItem::name),
        floating: player.is_floating(),
        by_round: round_fields(player, seat, world),
    }
}

fn round_fields(player: &Entity, seat: &Seat, world: &World) -> Option<RoundFields> {
    if let Some(stats) = player.bomber_stats() {
        return Some(RoundFields::Arena {
            bombs: stats.bombs,
            range: stats.range,
            speed: stats.speed,
            kick: stats.can_kick,
            glove: stats.can_throw,
            remote: stats.has_remote,
            pierce: stats.pierces,
            line: stats.lays_lines,
            shielded: stats.has_shield,
            curse: player
                .curse()
                .map(|(curse, ticks)| CurseFields { kind: curse.name(), ends_in: seconds(ticks) }),
            killed_by: player.killer().map(EntityId::number),
        });
    }
    if world.activity() == Activity::Lobby {
        return Some(RoundFields::Lobby { ready: seat.is_ready() });
    }
    if world.activity() == Activity::Vote {
        return Some(RoundFields::Vote { vote: seat.vote(), ready: seat.is_ready() });
    }
    world.has_combat().then(|| RoundFields::Combat {
        round_score: seat.round_score(),
        out: player.is_out(),
        immune: player.is_immune(),
        shield: seconds(player.item_shield_ticks()),
        boost: seconds(player.boost_ticks()),
        threat: player.threat().map(|threat| ThreatFields {
            item: threat.item.name(),
            by: threat.by.number(),
            hits_in: seconds(threat.ticks_left),
        }),
    })
}

fn object_fields(object: &Entity, level: &Level) -> Option<ObjectFields> {
    let thrower = object.id().thrower();
    Some(if let Some(ticks) = object.fuse() {
        let owner = thrower.map(EntityId::number);
        ObjectFields::Bomb {
            owner,
            fuse: seconds(ticks),
            range: object.blast_range(),
            pierce: object.is_piercing_bomb(),
            remote: object.is_remote_bomb(),
            airborne: object.flight().is_some(),
        }
    } else if let Some(flame) = object.flame() {
        ObjectFields::Owned { owner: flame.owner.number() }
    } else if let Some(item) = object.pickup() {
        ObjectFields::Pickup { item: item.name() }
    } else if object.is_objective() {
        ObjectFields::Objective {
            holder: object.holder().map(EntityId::number),
            home: object.is_at_home(),
            team: object.flag_team(level).map(Team::number),
        }
    } else if let Some(owner) = thrower {
        ObjectFields::Owned { owner: owner.number() }
    } else {
        ObjectFields::Device { channel: object.channel(level)? }
    })
}
