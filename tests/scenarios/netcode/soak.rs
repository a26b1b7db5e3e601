//! Soak test: seeded random input and faults, then a quiet period, after which every client must
//! have the server's world.

use stompede::harness::{
    Chair, ClientId, Disagreement, EventKind, Game, Keys, Lag, Mode, Options, Player, Settings,
    Status,
};

use crate::support::{arena, level};

/// Runs one seed. Returns the final game and the clients that are still in it.
fn soak(
    seed: u64,
    sabotage: impl FnOnce(&mut Game, ClientId),
) -> Result<(Game, Vec<ClientId>), Disagreement> {
    let first = level(&[
        "...!B?....o.o.....f.....",
        ".......o..===...........",
        "........................",
        "S..o.#..s....w.#LC.j.w.G",
        "################.#######",
    ]);
    let second = level(&["....oo........", "S..........w.G", "#####..#######"]);
    let pit = arena(&["S..B.m..S", ".#B#B#B#.", "S..B.B..S"]);
    let settings = match seed % 4 {
        2 => Settings::new(second).then(pit).mode(Mode::Party),
        3 => Settings::new(pit),
        other => Settings::new(first).then(second).mode([Mode::Coop, Mode::Race][other as usize]),
    };
    let mut game = Game::with(settings, seed);
    let mut rng = fastrand::Rng::with_seed(seed);
    let any_lag =
        |rng: &mut fastrand::Rng| Lag::millis(rng.u64(0..300)).jitter_millis(rng.u64(0..40));
    // The first client stays to the end.
    let mut clients = vec![game.join("Host")];

    for _ in 0..600 {
        let client = clients[rng.usize(..clients.len())];
        // A client reconnects only if it has joined before.
        let is_in = *game.session(client).status() != Status::Joining;
        match rng.u32(0..100) {
            0..4 if clients.len() < 10 => {
                let options = [
                    Options::player("Ann"),
                    Options::player("Bob").interpolated(),
                    Options::spectator(),
                ];
                let player =
                    Player::from(options[rng.usize(..5) % 3].clone()).lag(any_lag(&mut rng));
                clients.push(game.connect(
                    player.display_hz(rng.u32(20..145)).clock_drift(rng.f64() * 0.02 - 0.01),
                ));
            }
            4..6 if client != clients[0] => {
                game.leave(client);
                clients.retain(|&other| other != client);
            }
            6..9 => game.stall(client, rng.f64() * 1.5),
            9 => game.pause(client, rng.f64() * 2.0),
            10..13 => game.set_lag(client, any_lag(&mut rng)),
            13 => game.sit(client, Chair::ALL[rng.usize(1..4)], "Cy"),
            14 => game.rise(client, Chair::ALL[rng.usize(1..4)]),
            15..18 => game.tap(client, Keys::ACTION | Keys::DOWN),
            18 if is_in => game.break_off(client),
            19 if is_in => game.cut(client),
            18..32 => game.tap(client, Keys::JUMP),
            _ => {
                let odds = [(Keys::RIGHT, 75), (Keys::LEFT, 15), (Keys::RUN, 50), (Keys::JUMP, 40)];
                let held = odds.into_iter().filter(|&(_, percent)| rng.u32(0..100) < percent);
                game.hold(client, held.fold(Keys::NONE, |keys, (key, _)| keys | key));
            }
        }
        game.run_ticks(rng.u32(0..12));
    }
    game.run_seconds(9.0);
    sabotage(&mut game, clients[0]);
    game.run_seconds(1.0);
    game.agree().map(|()| (game, clients))
}

/// `STOMPEDE_SEEDS=1000 cargo test soak` runs more seeds.
#[test]
fn after_random_keys_joins_leaves_stalls_and_level_changes_everyone_has_the_servers_world() {
    let seeds = std::env::var("STOMPEDE_SEEDS").map_or(16, |count| count.parse().unwrap());
    let mut finishes = 0;
    for seed in 0..seeds {
        println!("seed {seed}");
        let (game, clients) = soak(seed, |_, _| {}).unwrap();
        for &client in &clients {
            assert_eq!(*game.session(client).status(), Status::Playing, "seed {seed}");
        }
        let is_an_end = |kind| matches!(kind, EventKind::Finished | EventKind::BlastedBy(_));
        finishes += game.events(clients[0]).iter().filter(|it| is_an_end(it.deed)).count() as u64;
    }
    assert!(finishes > 2 * seeds, "the levels hardly changed");
}

/// The index of the first seat's score among a snapshot's values, which begin with the round's.
fn index_of_first_score() -> u8 {
    type Schema = Vec<(String, Vec<(String, u8, u16)>)>;
    let welcome = stompede::shared::protocol::Welcome::new(Vec::new()).encode();
    let ((.., schema), _): ((u8, u32, u32, Vec<u16>, Schema), _) =
        bincode::serde::decode_from_slice(&welcome, bincode::config::standard()).unwrap();
    let fields = |name| &schema.iter().find(|(kind, _)| kind == name).unwrap().1;
    let score = fields("seat").iter().position(|(name, ..)| name == "score").unwrap();
    (fields("round").len() + score) as u8
}

#[test]
fn a_client_that_misreads_one_snapshot_fails_the_soak_by_its_seed() {
    let misread = |game: &mut Game, client| {
        let mut is_done = false;
        game.tamper(client, move |frame| {
            // Append a part that replaces one delta's corrections. It adds 1 to one value.
            if frame[0] == 3 && !std::mem::replace(&mut is_done, true) {
                frame.extend([2, 3, 1, index_of_first_score(), 2]);
            }
        });
    };
    let message = soak(5, misread).err().expect("the check can fail").to_string();
    assert!(message.starts_with("with seed 5, ClientId(0) has Some(Seat"), "{message}");
}
