//! Reconnecting after a broken link, a half-open link or a server restart.

use stompede::harness::{
    Chair, ClientId, Command, Game, Keys, Lag, Options, Phase, Player, Settings, State, Status,
};

use crate::support::{ann_in, duel, level, plain, position, speed};

const COINS: [&str; 2] = ["So...#.G", "########"];

/// Runs until a client has reconnected, and returns the seconds that it took.
fn wait_until_back(game: &mut Game, client: ClientId, seconds: f64) -> f64 {
    let before = game.session(client).stats().reconnections;
    f64::from(game.run_until(seconds, |game| game.session(client).stats().reconnections > before))
        / 60.0
}

#[test]
fn a_broken_or_half_open_link_gives_back_seat_place_and_score_within_two_seconds() {
    for (how, drop) in
        [("broken", Game::break_off as fn(&mut Game, ClientId)), ("half open", Game::cut)]
    {
        for lag in [0, 100, 250] {
            let mut game = Game::with(Settings::new(level(&COINS)).max_players(2).password("p"), 0);
            let ann =
                game.join(Player::from(Options::player("Ann").password("p")).lag(Lag::millis(lag)));
            game.join(Options::player("Bob").password("p"));
            game.hold(ann, Keys::RIGHT);
            game.run_seconds(2.0);
            let before = (game.seat(ann).id(), position(&game, ann));
            drop(&mut game, ann);
            let seconds = wait_until_back(&mut game, ann, 2.0);
            println!("{how}, {lag} ms: back after {seconds:.2} s");
            assert_eq!((game.seat(ann).id(), position(&game, ann)), before);
            assert_eq!((game.seat(ann).score(), game.world().seats().len()), (10, 2));
            game.hold(ann, Keys::LEFT);
            game.run_seconds(1.0);
            assert!(position(&game, ann).0 < before.1.0 - 20.0 && !game.seat(ann).is_away());
            game.agree().unwrap();
        }
    }
}

#[test]
fn a_seat_is_reserved_for_a_minute_and_then_its_player_starts_over() {
    for (seconds, coins) in [(59.0, 1), (62.0, 0)] {
        let mut game = Game::with(Settings::new(level(&COINS)).max_players(1), 0);
        let ann = game.join("Ann");
        game.hold(ann, Keys::RIGHT);
        game.run_seconds(1.0);
        game.hold(ann, Keys::NONE);
        game.break_off(ann);
        game.run_ticks(3);
        game.stall(ann, seconds);
        let bob = game.join("Bob");
        assert_eq!(
            *game.session(bob).status(),
            Status::Refused("the room is full (1 player)".into())
        );
        assert!(game.seat(ann).is_away());
        wait_until_back(&mut game, ann, 65.0);
        assert_eq!((game.seat(ann).coins(), game.world().seats().len()), (coins, 1));
    }
}

#[test]
fn a_link_that_only_stalls_keeps_its_connection() {
    let (mut game, ann) = ann_in(&plain());
    game.stall(ann, 4.0);
    game.run_seconds(6.0);
    game.pause_server(3.0);
    game.run_seconds(2.0);
    assert_eq!(
        (game.session(ann).status(), game.session(ann).stats().reconnections),
        (&Status::Playing, 0)
    );
}

#[test]
fn no_enemy_hurts_a_player_who_is_away_and_a_short_drop_gives_no_shield() {
    let rows = ["#S...............w#.G", "#####################"];
    for (is_away, state) in [(false, State::Dead), (true, State::Idle)] {
        let (mut game, ann) = ann_in(&rows);
        game.stall(ann, if is_away { 30.0 } else { 0.0 });
        game.run_until(20.0, |game| {
            game.player(ann).state() == State::Dead || game.world().clock() > 1_100
        });
        assert_eq!(game.player(ann).state(), state);
    }
    let (mut game, ann) = ann_in(&plain());
    game.run_seconds(3.0);
    game.break_off(ann);
    let lost = wait_until_back(&mut game, ann, 1.0);
    game.run_seconds(lost);
    assert!(!game.player(ann).is_shielded());
}

#[test]
fn a_drop_does_not_end_a_duel_and_is_no_way_out_of_a_blast() {
    let (mut game, ann, _) = duel(&["S......S"]);
    game.tap(ann, Keys::ACTION);
    game.run_ticks(10);
    game.break_off(ann);
    game.stall(ann, 10.0);
    game.run_seconds(2.0);
    assert_eq!((game.world().phase(), game.seat(ann).is_away()), (Phase::Playing, true));
    game.run_seconds(1.0);
    assert_eq!(game.world().winner().unwrap().name(), "Bob");
}

#[test]
fn a_couch_keeps_its_chairs_and_its_colour_over_a_drop_and_a_restart() {
    let settings = || Settings::new(level(&plain()));
    let mut game = Game::with(settings(), 0);
    let couch = game.join(Options::player("Ann").and_player("Bob").and_player("Cy"));
    game.session_mut(couch).wear(7);
    game.rise(couch, Chair::ALL[1]);
    game.run_seconds(5.0);
    game.cut(couch);
    game.sit(couch, Chair::ALL[3], "Di");
    for is_restart in [false, true] {
        if is_restart {
            game.restart_server(settings(), 20.0);
        }
        wait_until_back(&mut game, couch, 2.0);
        game.hold_on(couch, Chair::ALL[2], Keys::RUN);
        game.run_seconds(1.0);
        let seats =
            Chair::ALL.map(|chair| game.world().seat(game.session(couch).couch().seat(chair)?));
        assert_eq!(
            seats.map(|seat| seat.map(|it| it.name())),
            [Some("Ann"), None, Some("Cy"), Some("Di")]
        );
        assert_eq!(game.world().entity(seats[2].unwrap().id().entity()).unwrap().keys(), Keys::RUN);
        assert_eq!(game.seat(couch).colour(), 7);
        game.agree().unwrap();
    }
}

#[test]
fn a_spectator_reconnects_too_and_a_client_that_is_refused_on_return_is_told_why() {
    let mut game = Game::new(level(&plain()));
    let (eve, ann) = (game.join(Options::spectator().password("p")), game.join("Ann"));
    game.restart_server(Settings::new(level(&plain())).password("p"), 1.0);
    game.run_seconds(1.0);
    assert_eq!(*game.session(eve).status(), Status::Playing);
    assert_eq!(*game.session(ann).status(), Status::Lost("this room needs a password".into()));
}

#[test]
fn a_client_gives_up_on_a_silent_server_after_two_minutes_of_trying() {
    let (mut game, ann) = ann_in(&plain());
    let reason = String::from("the server has not answered for 10 s");
    game.stall(ann, 600.0);
    game.run_seconds(10.1);
    assert_eq!(*game.session(ann).status(), Status::Reconnecting(reason.clone()));
    game.run_seconds(120.0);
    assert_eq!(*game.session(ann).status(), Status::Lost(reason));
}

#[test]
fn a_tab_hidden_for_any_time_resumes_at_the_current_tick_with_its_keys_released() {
    for (seconds, coins) in [(3.0, 1), (30.0, 1), (600.0, 0)] {
        let mut game = Game::new(level(&[format!("So{:.<300}", ""), "#".repeat(302)]));
        let (ann, bob) = (game.join("Ann"), game.join(Options::player("Bob").blind()));
        game.hold(ann, Keys::RIGHT);
        game.run_seconds(1.0);
        game.pause(ann, seconds);
        game.tap(bob, Keys::JUMP);
        game.run_seconds(0.6);
        assert_eq!(speed(&game, ann), 0.0);
        game.hold(ann, Keys::NONE);
        game.run_seconds(seconds);
        assert!(game.world().tick().since(game.scene(ann).confirmed.tick()) < 3);
        assert_eq!((game.seat(ann).coins(), game.event_kinds(ann, bob)), (coins, vec![]));
    }
}

fn notices(game: &Game, client: ClientId) -> Vec<&str> {
    let lines = game.chat(client).iter().map(|line| &*line.text);
    lines.filter(|text| !text.starts_with("Ann has")).collect()
}

const SEAT_LOST: &str =
    "The server no longer had your seat. You have a new one, without your score";
const LOCK_LOST: &str = "This room has lost its password, so anyone can join";

#[test]
fn a_player_is_told_only_when_their_seat_or_the_rooms_password_was_lost() {
    let own_password_lost = "The password that you set for this room is gone";
    for (servers_password, lock_notice) in [(None, LOCK_LOST), (Some("p"), own_password_lost)] {
        let open = Settings::new(level(&plain()));
        let settings = || match servers_password {
            Some(password) => open.clone().password(password),
            None => open.clone(),
        };
        let mut game = Game::with(settings(), 0);
        let ann = game.join(Options::player("Ann").password("p"));
        game.session_mut(ann).command(Command::Password(Some("own".into())));
        game.run_seconds(1.0);
        game.break_off(ann);
        game.run_seconds(2.0);
        assert_eq!(notices(&game, ann), [""; 0]);
        let reloaded = Options::player("Ann").password("p").rejoining(game.session(ann).rejoin());
        let mut restarted = Game::with(settings(), 1);
        let page = restarted.join(reloaded);
        assert_eq!(notices(&restarted, page), [SEAT_LOST, lock_notice]);
        game.restart_server(settings(), 1.0);
        game.run_seconds(2.0);
        assert_eq!(notices(&game, ann), [SEAT_LOST, lock_notice]);
        game.stall(ann, 80.0);
        game.run_seconds(83.0);
        assert_eq!(notices(&game, ann), [SEAT_LOST, lock_notice, SEAT_LOST]);
    }
}

#[test]
fn a_reloaded_page_gets_every_seat_of_its_couch_back_or_is_told_what_it_has_lost() {
    let settings = || Settings::new(level(&COINS));
    let mut game = Game::with(settings(), 0);
    let first = game.join(Options::player("Ann").and_player("Bob").and_player("Cy"));
    game.rise(first, Chair::ALL[1]);
    game.session_mut(first).command(Command::Password(Some("own".into())));
    game.hold(first, Keys::RIGHT);
    game.run_seconds(1.0);
    let reload = |game: &mut Game, page: ClientId| {
        let options = Options::player("Anna").rejoining(game.session(page).rejoin());
        game.break_off(page);
        game.pause(page, 600.0);
        game.run_seconds(5.0);
        options
    };
    let options = reload(&mut game, first);
    let second = game.join(options);
    // After another drop, the client must not give up the seats that it inherited from the old
    // page.
    game.break_off(second);
    game.run_seconds(2.0);
    let (seat, session) = (game.seat(second), game.session(second));
    assert!(session.couch() == game.session(first).couch() && session.owns_the_room());
    assert_eq!((seat.name(), seat.score(), notices(&game, second)), ("Anna", 10, vec![]));

    let options = reload(&mut game, second);
    game.restart_server(settings(), 1.0);
    let third = game.join(options);
    game.run_seconds(1.0);
    assert_eq!(notices(&game, third), [SEAT_LOST, LOCK_LOST]);
}

#[test]
fn a_password_set_on_a_dead_link_is_applied_after_reconnecting() {
    let (mut game, ann) = ann_in(&plain());
    game.run_seconds(1.0);
    game.cut(ann);
    game.session_mut(ann).command(Command::Password(Some("own".into())));
    game.run_seconds(3.0);
    assert_eq!((game.session(ann).room().is_locked, notices(&game, ann)), (true, vec![]));
}
