//! Lists the few maneuvers that are worth simulating for one decision.

use super::goal::{Goal, Situation};
use super::graph::Edge;
use super::maneuver::{FAR, HOP, LEAP, Maneuver, has_footing, stopping_point};
use super::score::Scorer;
use crate::core::{Keys, Subpixels};

/// The edges that are tried, the most promising first.
const EDGES: usize = 3;
const RUN_TICKS: u32 = 12;
/// A jump is aimed at a target that is this near.
const STRIKING_RANGE: Subpixels = Subpixels::from_pixels(6 * 16);
/// The ticks from take-off until a hop and a leap come down on a head, and until the height for a pound.
const HOP_TICKS: usize = 22;
const LEAP_TICKS: usize = 38;
const POUND_TICKS: u8 = 10;

pub(super) fn list(scorer: &Scorer, rng: &mut fastrand::Rng) -> Vec<Maneuver> {
    let Situation { world, graph, level, me, here, .. } = *scorer.situation;
    let (x, is_airborne) = (me.bounds().middle().x, !has_footing(me));
    let run = |aim| Maneuver { min_ticks: RUN_TICKS, ..Maneuver::run_to(aim) };
    let mut all = vec![run(x - Subpixels::TILE * FAR), run(x + Subpixels::TILE * FAR)];

    if level.map.slope_in(me.bounds().below(Subpixels::ONE)).is_some() {
        all.push(Maneuver { held: Keys::DOWN, ..run(x) });
    }

    let mut edges = Vec::from_iter(&graph.nodes[here].edges);
    edges.sort_by_cached_key(|edge| graph.ticks_by(edge, scorer.destination));
    let follow = |edge: &&Edge| match edge.maneuver {
        it if it.jump == 0 && !it.held.contains(Keys::UP) && is_airborne => {
            Maneuver::run_to(graph.nodes[edge.to].cell.bounds().middle().x)
        }
        it => it,
    };
    all.extend(edges.iter().take(EDGES).map(follow));

    let middle = graph.nodes[scorer.destination].cell.bounds().middle().x;
    let target = scorer.forecast.target.as_ref();
    match (scorer.goal, target.filter(|it| (it.at(0).position().x - x).abs() < STRIKING_RANGE)) {
        (Goal::Approach(approach), _) if graph.ticks(here, approach.from) < RUN_TICKS as i32 => {
            all.extend([approach.maneuver, run(middle)]);
        }
        (goal, Some(track)) => {
            let aim = |ticks| track.at(ticks).bounds().middle().x;
            let (hop, leap) = if is_airborne { (8, 20) } else { (HOP_TICKS, LEAP_TICKS) };
            all.extend([Maneuver::jump_to(aim(hop), HOP), Maneuver::jump_to(aim(leap), LEAP)]);
            all.push(match goal {
                Goal::Attack(_) => {
                    let pound = Some(if is_airborne { 1 } else { POUND_TICKS });
                    Maneuver { pound, ..Maneuver::jump_to(aim(LEAP_TICKS), LEAP) }
                }
                _ => run(aim(RUN_TICKS as usize)),
            });
        }
        _ if here == scorer.destination || is_airborne => all.push(run(stopping_point(me))),
        _ => {}
    }

    let lifts = world.game.entities.creatures().iter().filter(|it| it.kind.is_carrier());
    if let Some(lift) = lifts.min_by_key(|it| it.distance_to(me)) {
        let ticks = if is_airborne { HOP_TICKS } else { LEAP_TICKS };
        let aim = lift.bounds().middle().x + lift.velocity().x.per_tick() * ticks as i32;
        all.push(Maneuver::jump_to(aim, LEAP));
    }

    // Random jumps dodge, and get a bot out of a place where the graph is wrong.
    let is_in_danger = !scorer.forecast.threats.is_empty() || !scorer.forecast.shocks.is_empty();
    for _ in 0..if is_in_danger { 3 } else { 1 } {
        let aim = x + Subpixels::TILE * rng.i32(-7..=7);
        all.push(Maneuver::jump_to(aim, if rng.bool() { HOP } else { LEAP }));
    }
    all
}
