//! Which effect each event plays.

use stompede_shared::{Entity, EntityId, Event, EventKind, Item, Phase, RaceItem};

use crate::audio::Effect;
use crate::render::world::is_top_down;
use crate::session::Scene;

/// Remote players' coins, power-ups, checkpoints and warnings are silent.
pub(super) fn of(event: &Event, scene: &Scene, listeners: &[EntityId]) -> Option<Effect> {
    let entity = || scene.world.entity(event.who);
    let team = |player: EntityId| scene.confirmed.seat(player.seat()?)?.team();
    let is_own = listeners.contains(&event.who);
    let is_ally = || {
        is_own
            || team(event.who).is_some_and(|its| listeners.iter().any(|&it| team(it) == Some(its)))
    };
    let is_player = event.who.seat().is_some();
    Some(match event.deed {
        EventKind::TookCoin(_) if is_own => Effect::Coin,
        EventKind::Revealed(_) if is_own => Effect::Prize,
        EventKind::TookItem(Item::Curse) | EventKind::CursedBy(_) => Effect::Curse,
        EventKind::TookItem(item) if is_own => of_pickup(item),
        EventKind::ReachedCheckpoint(_) if is_own => Effect::Checkpoint,
        EventKind::Respawned if is_own => Effect::Respawn,
        deed if deed.is_death() && is_player => Effect::Die,
        EventKind::Launched(_) if entity().is_some_and(Entity::is_out) => Effect::UseTrap,
        EventKind::Launched(_) if is_top_down(scene.world) => Effect::Lob,
        EventKind::Launched(_) if is_player => Effect::Throw,
        // Each step of a boss's pattern has a cue of its own.
        EventKind::Launched(_) if entity().and_then(Entity::boss_move).is_some() => return None,
        EventKind::Launched(_) if entity().is_some_and(|it| it.kind().name() == "cactus") => {
            Effect::Lob
        }
        EventKind::Launched(_) => Effect::Cannon,
        EventKind::Jumped => Effect::Jump,
        EventKind::Stomped(_) => Effect::Stomp,
        EventKind::Bounced => Effect::Bounce,
        EventKind::Finished => Effect::Finish,
        EventKind::Bumped(_) => Effect::Bump,
        EventKind::Broke(_) if !is_top_down(scene.world) => Effect::Break,
        EventKind::Shrank => Effect::Shrink,
        EventKind::Kicked(_) => Effect::Kick,
        EventKind::Defeated(_) => Effect::Defeat,
        EventKind::Wounded(_) => Effect::BossHit,
        EventKind::Sprang(_) => Effect::Spring,
        EventKind::Swam => Effect::Swim,
        EventKind::Splashed => Effect::Splash,
        EventKind::EnteredPipe => Effect::Pipe,
        EventKind::Planted(_) => Effect::Plant,
        EventKind::Exploded(_) => Effect::Blast,
        EventKind::SetOff(_) => Effect::SetOff,
        EventKind::Teleported(_) => Effect::Teleport,
        EventKind::Voted(_) => Effect::Vote,
        EventKind::Readied(true) => Effect::Ready,
        EventKind::Readied(false) => Effect::Bump,
        EventKind::WoundUp => Effect::WindUp,
        EventKind::Pounded(_) => Effect::Pound,
        EventKind::Slid => Effect::Slide,
        EventKind::Cracked(_) => Effect::Crack,
        EventKind::Crumbled(_) => Effect::Crumble,
        EventKind::Switched(is_on) => match (entity().and_then(Entity::openness), is_on) {
            (Some(_), true) => Effect::DoorOpen,
            (Some(_), false) => Effect::DoorShut,
            (None, true) => Effect::SwitchOn,
            (None, false) => Effect::SwitchOff,
        },
        EventKind::TookGem(_) => Effect::Gem,
        EventKind::StompedRival(_) => Effect::StompRival,
        EventKind::Stunned(_) => Effect::Stun,
        EventKind::Blocked => Effect::Block,
        EventKind::GotRaceItem(_) if is_own => Effect::Roulette,
        EventKind::UsedRaceItem(item) => of_race_item(item),
        EventKind::Targeted(_) if is_own => Effect::Warning,
        EventKind::Floated => Effect::Float,
        EventKind::Rescued(_) => Effect::Rescue,
        EventKind::PickedUp(_) if is_ally() => Effect::PickUp,
        EventKind::PickedUp(_) => Effect::RivalPickUp,
        EventKind::Dropped(_) => Effect::Drop,
        // The winning capture would clash with the results, which are in another key.
        EventKind::Captured(_) if scene.confirmed.phase() == Phase::Results => return None,
        EventKind::Captured(_) if is_ally() => Effect::Capture,
        EventKind::Captured(_) => Effect::RivalCapture,
        EventKind::Returned => Effect::Return,
        EventKind::Eliminated if is_own => Effect::Out,
        EventKind::Eliminated => Effect::RivalOut,
        EventKind::Picked(_) => Effect::Vote,
        EventKind::Placed(_) => Effect::Plant,
        EventKind::Refused if is_own => Effect::Bump,
        EventKind::Trapped(by) if by != event.who && listeners.contains(&by) => Effect::StompRival,
        _ => return None,
    })
}

fn of_pickup(item: Item) -> Effect {
    match item {
        Item::Glove => Effect::Glove,
        Item::Remote => Effect::Remote,
        Item::Pierce => Effect::Pierce,
        Item::Line => Effect::Line,
        Item::Shield => Effect::UseShield,
        _ => Effect::PowerUp,
    }
}

fn of_race_item(item: RaceItem) -> Effect {
    match item {
        RaceItem::Acorn => Effect::UseAcorn,
        RaceItem::Trap => Effect::UseTrap,
        RaceItem::Shield => Effect::UseShield,
        RaceItem::Boost => Effect::UseBoost,
        RaceItem::Hornet => Effect::UseHornet,
        RaceItem::Storm => Effect::UseStorm,
        RaceItem::Comet => Effect::UseComet,
        _ => Effect::Throw,
    }
}
