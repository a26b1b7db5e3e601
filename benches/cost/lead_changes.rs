//! Counts the changes of lead in races of computer players, with items and without.
//! `docs/routes.md` has the definition. A scenario test runs a small sample of it.

use std::sync::Arc;

use stompede::shared::bots::{Guide, Pilot, Skill};
use stompede::shared::{
    HouseRules, Input, Level, Mode, Phase, SeatId, Standing, World, WorldCommand,
};

const FIELD: [Skill; 6] =
    [Skill::Easy, Skill::Normal, Skill::Hard, Skill::Easy, Skill::Normal, Skill::Hard];
/// A player takes the lead once they have been first for this many ticks in a row.
const TICKS_TO_LEAD: u32 = 60;
/// A clear change of lead also needs them to be this far ahead of the last leader.
const MARGIN: u32 = Standing::WHOLE_COURSE / 100;
const MAX_RACE_TICKS: u32 = 3 * 60 * 60;

#[derive(Debug, Default)]
pub(crate) struct Tally {
    pub(crate) lead_changes: u32,
    pub(crate) clear_lead_changes: u32,
    pub(crate) hard_wins: u32,
}

/// Runs this many races, each with its own seed, on the levels in turn.
pub(crate) fn races(
    levels: impl IntoIterator<Item = Level>,
    count: usize,
    has_combat: bool,
) -> Tally {
    let levels = levels.into_iter().map(Arc::new);
    let levels = Vec::from_iter(levels.map(|level| (Guide::new(level.clone(), Mode::Race), level)));
    let mut tally = Tally::default();
    for (seed, (guide, level)) in (0..).zip(levels.iter().cycle().take(count)) {
        race(level, guide, seed, has_combat, &mut tally);
    }
    tally
}

/// Plays until the first finish.
fn race(level: &Level, guide: &Guide, seed: u64, has_combat: bool, tally: &mut Tally) {
    let mut rules = HouseRules::default();
    rules.set("combat", if has_combat { "on" } else { "off" }).expect("it is a rule");
    let mut world = World::in_mode(level, Mode::Race).with_house_rules(rules).moved_to(level);
    let mut bots = Vec::from_iter((1..).zip(FIELD).map(|(number, skill)| {
        let seat = SeatId::new(number).expect("the field is small");
        (seat, skill, Pilot::new(skill, seed << 8 | u64::from(number)), Input::default())
    }));
    world.step(level, &Vec::from_iter(bots.iter().map(|it| WorldCommand::Join(it.0, "".into()))));
    let (mut leaders, mut first, mut ticks_first) = ([None; 2], None, 0);
    while world.clock() < MAX_RACE_TICKS {
        let commands = bots.iter_mut().map(|(seat, _, pilot, input)| {
            input.hold(pilot.keys(world.tick().after(1)));
            if let Some(job) = pilot.observe(&world, *seat, guide) {
                job.finish();
            }
            WorldCommand::Input(*seat, input.take())
        });
        let commands = Vec::from_iter(commands);
        world.step(level, &commands);
        let standings = world.standings(level);
        if world.phase() != Phase::Playing || standings[1].place == 1 {
            continue;
        }
        let (best, has_won) = (Some(standings[0].seat), standings[0].time.is_some());
        ticks_first = if std::mem::replace(&mut first, best) == best { ticks_first + 1 } else { 1 };
        let counts = [(0, &mut tally.lead_changes), (MARGIN, &mut tally.clear_lead_changes)];
        for (leader, (margin, count)) in leaders.iter_mut().zip(counts) {
            let former =
                standings.iter().find(|it| Some(it.seat) == *leader).unwrap_or(&standings[1]);
            let leads =
                ticks_first >= TICKS_TO_LEAD && standings[0].progress >= former.progress + margin;
            if (leads || has_won) && *leader != best {
                *count += u32::from(std::mem::replace(leader, best).is_some());
            }
        }
        if has_won {
            tally.hard_wins +=
                u32::from(bots.iter().any(|it| Some(it.0) == best && it.1 == Skill::Hard));
            return;
        }
    }
}
