//! What each local player feels through their pad.

use stompede_shared::{Cell, EntityId, Event, EventKind, Subpixels};

use super::boss_cues::BossCues;
use crate::input::Rumble;
use crate::session::Scene;

const DEATH: Rumble = Rumble::new(1.0, 0.7, 350);
const HIT: Rumble = Rumble::new(0.6, 0.8, 180);
const BLOCKED_HIT: Rumble = Rumble::new(0.0, 0.5, 90);
const POUND: Rumble = Rumble::new(0.7, 0.2, 120);
const BLAST: Rumble = Rumble::new(0.8, 0.4, 200);
const SLAM: Rumble = Rumble::new(0.9, 0.3, 250);
/// A pound or a blast fades to nothing at this many cells.
const RANGE: f64 = 5.0;

/// The strongest of what this frame does to a player.
pub(super) fn felt_by(
    player: EntityId,
    scene: &Scene,
    events: &[Event],
    boss_cues: &BossCues,
) -> Option<Rumble> {
    let feet = scene.figure(player).map(|it| it.feet());
    let of_events = events.iter().filter_map(|event| of_event(event, player, feet));
    let of_bosses =
        boss_cues.iter().filter_map(|cue| SLAM.scaled(cue.rumble_strength(scene, player)?));
    of_events.chain(of_bosses).max_by(|a, b| a.strength().total_cmp(&b.strength()))
}

/// `feet` is where the player stands, in level pixels.
fn of_event(event: &Event, player: EntityId, feet: Option<(f64, f64)>) -> Option<Rumble> {
    let from_afar = |rumble: Rumble, cell: Cell| {
        let (x, y) =
            feet.map(|(x, y)| (x / Subpixels::TILE.pixels(), y / Subpixels::TILE.pixels()))?;
        let cells = (x - f64::from(cell.x) - 0.5).hypot(y - f64::from(cell.y) - 1.0);
        rumble.scaled((1.0 - cells / RANGE) as f32)
    };
    match (event.deed, event.who == player) {
        (EventKind::Exploded(cell), _) => from_afar(BLAST, cell),
        (EventKind::Pounded(cell), false) => from_afar(POUND, cell),
        (EventKind::Pounded(_), true) => Some(POUND),
        (EventKind::Shrank | EventKind::Stunned(_), true) => Some(HIT),
        (EventKind::Blocked, true) => Some(BLOCKED_HIT),
        // Going back to the checkpoint is the player's own doing.
        (EventKind::GaveUp, _) => None,
        (deed, true) if deed.is_death() => Some(DEATH),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use stompede_shared::SeatId;

    use super::*;

    #[test]
    fn a_player_feels_their_own_hurts_and_only_the_blasts_and_pounds_that_are_near() {
        let [ann, bob] = [1, 2].map(|it| SeatId::new(it).unwrap().entity());
        let felt = |who, deed| of_event(&Event::new(who, deed), ann, Some((168.0, 96.0)));
        for (deed, rumble) in [(EventKind::Fell, DEATH), (EventKind::Shrank, HIT)] {
            assert_eq!([felt(ann, deed), felt(bob, deed)], [Some(rumble), None]);
        }
        assert_eq!([felt(ann, EventKind::Jumped), felt(ann, EventKind::GaveUp)], [None; 2]);
        for deed in [EventKind::Exploded, EventKind::Pounded] {
            let [here, near, far] =
                [10, 13, 16].map(|x| felt(bob, deed(Cell { x, y: 5 })).map(Rumble::strength));
            assert!(here > near && near.is_some() && far.is_none(), "{here:?} {near:?} {far:?}");
        }
    }
}
