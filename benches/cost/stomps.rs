//! Counts how many of the stomps that an attacker sees under lag also count on the server.

use stompede::harness::{Game, Keys, Lag, Level, Player, Session, Settings};
use stompede::shared::{Entity, HouseRules, Mode, Tick, World, bots};

const SEEDS: u64 = 20;
const TICKS: u32 = 2 * 60 * 60;
/// A stomp counts if the server has one within this many ticks of the one that was seen.
const TOLERANCE: i64 = 6;

/// Returns the number of stomps on a moving rival that were seen, and how many of them counted.
///
/// The rival runs a patrol, turning and jumping, in a pen. The attacker steers by its own screen.
pub(crate) fn seen_and_counted(round_trip_ms: u64) -> (usize, usize) {
    let floor = "#".repeat(26);
    let rows =
        [&["#.......................#."; 8][..], &["#..........S............#G", &floor]].concat();
    let mut rules = HouseRules::default();
    rules.set("combat", "on").expect("the rule exists");
    let level = Level::from_rows(&rows).expect("the level is sound");
    let settings = Settings::new(level).mode(Mode::Race).house_rules(rules);
    let (mut seen, mut counted) = (0, 0);
    for seed in 0..SEEDS {
        let mut game = Game::with(settings.clone(), seed);
        let lag = Lag::millis(round_trip_ms);
        let [attacker, rival] = ["Ann", "Bob"].map(|name| game.join(Player::named(name).lag(lag)));
        game.steer(rival, move |session| bots::patrol(seed as usize, session.ticks_played()));
        let mut rng = fastrand::Rng::with_seed(seed);
        game.steer(attacker, move |session| chase(session, &mut rng));
        let (mut drawn, mut real) = (Bounces::default(), Bounces::default());
        for _ in 0..TICKS {
            game.run_ticks(1);
            drawn.observe(game.scene(attacker).world);
            real.observe(game.world());
        }
        for &(tick, _) in drawn.ticks.iter().filter(|(_, was_moving)| *was_moving) {
            seen += 1;
            counted += usize::from(real.ticks.iter().any(|it| it.0.since(tick).abs() <= TOLERANCE));
        }
    }
    (seen, counted)
}

/// Finds the ticks in which the first player bounces, and whether the second was moving.
#[derive(Default)]
struct Bounces {
    previous: Option<[Entity; 2]>,
    ticks: Vec<(Tick, bool)>,
}

impl Bounces {
    fn observe(&mut self, world: &World) {
        let &[attacker, rival] = world.players() else { return };
        let fall = |it: &Entity| it.velocity().y.pixels_per_second();
        let is_on_head = (attacker.bounds().bottom - rival.bounds().top).pixels().abs() < 20.0
            && attacker.bounds().bottom < rival.bounds().bottom;
        if let Some([before, rival_before]) = self.previous.replace([attacker, rival])
            && fall(&before) > 0.0
            && fall(&attacker) < 0.0
            && is_on_head
        {
            self.ticks.push((world.tick(), rival_before.velocity().x.pixels_per_second() != 0.0));
        }
    }
}

/// Jumps at a random moment when near the rival, and steers to where it will be on landing.
fn chase(session: &Session, rng: &mut fastrand::Rng) -> Keys {
    let Some([me, rival]) = session.scene().map(|scene| scene.world.players()) else {
        return Keys::NONE;
    };
    let seconds = ((rival.bounds().top - me.bounds().bottom).pixels() / 200.0).clamp(0.1, 0.3);
    let ahead =
        |it: &Entity| it.position().x.pixels() + it.velocity().x.pixels_per_second() * seconds;
    let gap = ahead(rival) - ahead(me);
    let jumps = if me.is_grounded() { gap.abs() < 96.0 && rng.u8(..12) == 0 } else { true };
    Keys::RUN
        | if gap > 0.0 { Keys::RIGHT } else { Keys::LEFT }
        | if jumps { Keys::JUMP } else { Keys::NONE }
}
