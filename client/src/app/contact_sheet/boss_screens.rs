//! Each boss's warning, attack, opening and defeat, as a spectator sees a computer player fight it.

use stompede_server::Settings;
use stompede_shared::formats::Reader;
use stompede_shared::{Entity, State, World};

use super::screens::{NAME, guest};
use super::tour::{Purpose, Tour};
use crate::app::Start;
use crate::ui::JoinParams;

/// Each boss's name, its character, its look, and the steps to draw, in the order of a fight.
const FIGHTS: [(&str, char, &str, &[&str]); 5] = [
    ("tusker", 'J', "forest", &["paw", "charge", "crash", "hurt"]),
    ("digger", 'N', "cave", &["rumble", "dazzled", "hurt", "roar", "erupt"]),
    ("roc", 'R', "sky", &["clutch", "screech", "stuck", "sweep"]),
    ("scorpion", 'X', "canyon", &["raise", "stuck", "jab", "snap"]),
    ("mammoth", 'Y', "glacier", &["rear", "stomp", "winded", "throw", "leap"]),
];

pub(super) fn visit_all(tour: &mut Tour) {
    for (kind, symbol, look, steps) in FIGHTS {
        let name = |step: &str| format!("{kind}-fight-{step}");
        if !steps.iter().chain(&["dying", "won"]).any(|step| tour.wants(&name(step))) {
            continue;
        }
        let mut rows = vec![".".to_string(); 9];
        rows.extend([
            ".S..............................G.".into(),
            "#######....................#######".into(),
            format!("#######.............{symbol}......#######"),
            "#".repeat(34),
            "#".repeat(34),
        ]);
        let file = serde_json::json!({"version": 2, "spriteSheet": look, "rows": rows}).to_string();
        let level = Reader::new("boss.json").read(file.as_bytes()).unwrap().level;
        let start = Start::Game(JoinParams { only_watches: true, ..guest() });
        tour.start(start, NAME, Settings::new(level)).add_bot();
        if tour.purpose == Purpose::Fit {
            // The only text of a fight is the boss's name.
            tour.until(|world| {
                boss(world).is_some_and(|it| it.boss_move().is_some_and(|it| it.name == steps[0]))
            });
            tour.draw(&name(steps[0]));
            continue;
        }
        for &step in steps {
            let is_in_step = |it: &Entity| it.boss_move().is_some_and(|it| it.name == step);
            tour.until(|world| boss(world).is_some_and(is_in_step));
            tour.wait(0.25).draw(&name(step));
        }
        tour.until(|world| boss(world).is_some_and(|it| it.state() == State::Dead));
        tour.wait(0.5).draw(&name("dying"));
        tour.wait(0.8).draw(&name("won"));
    }
}

fn boss(world: &World) -> Option<&Entity> {
    world.entities().iter().find(|it| it.wounds().is_some())
}
