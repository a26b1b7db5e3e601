//! Who owns a room, and the commands that only the owner can give.

use stompede::harness::{
    Chair, ClientId, Command, Game, GuestId, Keys, Mode, Options, Phase, Settings, Skill, Status,
};
use stompede::server::Limits;

use crate::support::{arena, level};

fn settings() -> Settings {
    Settings::new(level(&["So.......G", "##########"])).spare(arena(&["S.S.S.S"]))
}

/// Sends a command, waits for the answer, and returns the client's latest line of chat.
pub(super) fn command(game: &mut Game, client: ClientId, command: Command) -> String {
    game.session_mut(client).command(command);
    game.run_ticks(15);
    game.chat(client).last().map(|line| line.text.clone()).unwrap_or_default()
}

#[test]
fn the_owner_changes_the_game_the_bots_and_the_password_and_kicks() {
    let mut game = Game::with(settings().password("server"), 0);
    let [ann, bob] = ["Ann", "Bob"].map(|name| game.join(Options::player(name).password("server")));
    game.hold(ann, Keys::RIGHT);
    game.run_until(1.0, |game| game.seat(ann).coins() == 1);
    game.hold(ann, Keys::NONE);
    let pit = game.session(ann).room().levels[1].name.clone();
    for (request, mode) in [
        (Command::Play(Some(Mode::Race), None), Mode::Race),
        (Command::Play(Some(Mode::Bomber), Some(pit)), Mode::Bomber),
        (Command::Play(Some(Mode::Party), None), Mode::Party),
    ] {
        assert!(command(&mut game, ann, request).starts_with("Ann has begun"));
        assert_eq!((game.world().mode(), game.seat(ann).coins()), (mode, 0));
        game.agree().unwrap();
    }
    let nowhere = Command::Play(None, Some("../x.json".into()));
    assert_eq!(command(&mut game, ann, nowhere), "there is no level \"../x.json\" here");

    command(&mut game, ann, Command::Bots(3));
    assert_eq!(command(&mut game, ann, Command::Kick(GuestId(3))), "Ann has kicked Cog");
    assert!(game.world().seats().iter().map(|it| it.name()).eq(["Ann", "Bob", "Bolt", "Gizmo"]));
    assert_eq!(command(&mut game, ann, Command::Kick(GuestId(1))), "that is you");
    command(&mut game, ann, Command::Kick(GuestId(2)));
    game.run_seconds(3.0);
    assert_eq!(*game.session(bob).status(), Status::Lost("the room's owner has kicked you".into()));

    for (own, admitted) in
        [(Some("own".into()), [false, false, true]), (None, [false, true, false])]
    {
        command(&mut game, ann, Command::Password(own));
        let tries = ["", "server", "own"]
            .map(|password| game.join(Options::spectator().password(password)));
        assert_eq!(tries.map(|client| *game.session(client).status() == Status::Playing), admitted);
    }
}

#[test]
fn nobody_but_the_owner_can_give_commands() {
    let mut game = Game::with(settings(), 0);
    let early = [
        game.join(Options::spectator()),
        game.join(Options::player("Bot").piloted(Skill::Easy, 0)),
    ];
    let (ann, twin) = (game.join("Ann"), game.join("Ann"));
    game.sit(early[0], Chair::ALL[0], "Eve");
    game.run_ticks(15);
    let before = game.session(ann).room().clone();
    for client in [early[0], early[1], twin] {
        for request in [
            Command::Play(Some(Mode::Bomber), None),
            Command::Bots(5),
            Command::Password(Some("mine".into())),
            Command::Kick(GuestId(2)),
            Command::Ban(GuestId(2)),
            Command::Start,
            Command::Skip,
            Command::Pause(true),
            Command::HandOver(GuestId(3)),
        ] {
            assert_eq!(command(&mut game, client, request), "only the room's owner can do that");
        }
    }
    assert_eq!((game.session(ann).room(), game.world().mode()), (&before, Mode::Coop));
    assert!(game.session(ann).owns_the_room() && game.chat(ann).is_empty());
}

#[test]
fn in_every_phase_ownership_passes_on_when_the_owner_leaves_or_drops_and_settings_stay() {
    for phase in [Phase::Waiting, Phase::Countdown, Phase::Playing, Phase::Results] {
        for drop in [Game::leave as fn(&mut Game, ClientId), Game::break_off, Game::cut] {
            let mut game = Game::with(settings(), 0);
            let [ann, bob, cy] = ["Ann", "Bob", "Cy"].map(|name| game.join(name));
            let mode = if phase == Phase::Waiting { Mode::Party } else { Mode::Race };
            for request in [
                Command::Password(Some("p".into())),
                Command::Bots(1),
                Command::Play(Some(mode), None),
            ] {
                command(&mut game, ann, request);
            }
            for client in [ann, bob, cy] {
                game.hold(client, Keys::RIGHT);
            }
            game.run_until(45.0, |game| game.world().phase() == phase);
            drop(&mut game, ann);
            game.run_ticks(2);
            game.stall(ann, 60.0);
            game.run_until(3.5, |game| game.session(bob).owns_the_room());
            let room = game.session(cy).room();
            assert_eq!((room.is_locked, room.bots, game.world().mode()), (true, 1, mode));
            assert_eq!(command(&mut game, bob, Command::Kick(GuestId(3))), "Bob has kicked Cy");
        }
    }
}

#[test]
fn a_short_drop_does_not_transfer_ownership_and_an_owner_who_returns_gets_it_back() {
    let mut game = Game::with(settings(), 0);
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    game.cut(ann);
    for _ in 0..300 {
        game.run_ticks(1);
        assert!(!game.session(bob).owns_the_room());
    }
    game.stall(ann, 20.0);
    game.run_until(4.0, |game| game.session(bob).owns_the_room());
    for removal in [Command::Kick(GuestId(1)), Command::Ban(GuestId(1))] {
        assert_eq!(command(&mut game, bob, removal), "you only stand in for Ann");
    }
    game.run_until(20.0, |game| !game.session(bob).owns_the_room());
    assert_eq!(game.session(bob).room().owner, game.session(ann).seat());
}

#[test]
fn all_rooms_share_one_quota_of_added_bots_and_a_host_can_disable_owners() {
    let mut limits = Limits::default();
    limits.added_bots = 3;
    let shared = settings().bots(1).limits(limits);
    let [(mut first, ann), (mut second, bob), (mut unowned, cy)] =
        [shared.clone(), shared.clone(), shared.without_owners()].map(|settings| {
            let mut game = Game::with(settings, 0);
            let client = game.join("Ann");
            (game, client)
        });
    assert_eq!(command(&mut first, ann, Command::Bots(3)), "");
    assert_eq!(
        command(&mut second, bob, Command::Bots(9)),
        "the server has no more computer players to spare"
    );
    assert_eq!([&first, &second].map(|game| game.world().seats().len()), [4, 3]);
    drop(first);
    command(&mut second, bob, Command::Bots(4));
    assert_eq!(second.world().seats().len(), 5);
    assert_eq!(command(&mut unowned, cy, Command::Bots(0)), "only the room's owner can do that");
}

#[test]
fn a_new_game_begins_with_a_tick_and_not_between_two() {
    let mut room = stompede::server::Room::new(settings(), 0);
    let ann = room.connect(0);
    room.handle_text(ann, r#"{"hello": {}}"#);
    room.tick();
    let broadcast = room.world().clone();
    room.handle_text(ann, r#"{"command": {"mode": "party"}}"#);
    assert_eq!(*room.world(), broadcast);
    room.tick();
    assert_eq!(room.world().mode(), Mode::Party);
}

#[test]
fn a_kick_reaches_someone_whose_link_was_down() {
    for drop in [Game::break_off as fn(&mut Game, ClientId), Game::cut] {
        let mut game = Game::with(settings(), 0);
        let (ann, bob) = (game.join("The host"), game.join("Bob"));
        drop(&mut game, bob);
        game.stall(bob, 2.0);
        assert_eq!(
            command(&mut game, ann, Command::Kick(GuestId(2))),
            "The host (1) has kicked Bob"
        );
        game.run_seconds(5.0);
        assert_eq!(
            *game.session(bob).status(),
            Status::Lost("the room's owner has kicked you".into())
        );
    }
}

#[test]
fn a_dropped_spectator_rejoins_a_locked_room_unless_a_newcomer_has_taken_their_place() {
    let mut limits = Limits::default();
    limits.spectators = 1;
    let mut game = Game::with(settings().limits(limits), 0);
    let (ann, eve) = (game.join("Ann"), game.join(Options::spectator()));
    command(&mut game, ann, Command::Password(Some("p".into())));
    let before = game.session(ann).room().spectators.clone();
    game.break_off(eve);
    game.run_seconds(2.0);
    assert_eq!(
        (game.session(eve).status(), &game.session(ann).room().spectators),
        (&Status::Playing, &before)
    );

    game.break_off(eve);
    game.run_ticks(3);
    game.stall(eve, 2.0);
    let newcomer = game.join(Options::spectator().password("p"));
    game.run_seconds(5.0);
    assert_eq!(*game.session(newcomer).status(), Status::Playing);
    assert!(game.session(eve).wants_a_password());
}

#[test]
fn a_room_that_is_handed_over_stays_with_its_heir_and_returns_when_they_leave() {
    let mut game = Game::with(settings().bots(1), 0);
    let [ann, bob, cy] = ["Ann", "Bob", "Cy"].map(|name| game.join(name));
    game.join(Options::spectator().watching_as("Eve"));
    let id = |client| game.seat(client).id().number();
    let (ann_id, cy_id) = (id(ann), id(cy));
    let bot_id = game.world().seats().iter().find(|it| it.is_bot()).unwrap().id().number();
    for (who, answer) in [
        (ann_id, "that is you"),
        (bot_id, "Cog cannot own the room"),
        (1_001, "Eve cannot own the room"),
        (99, "nobody has the number 99"),
        (cy_id, "Ann has handed the room over to Cy"),
    ] {
        let line = command(&mut game, ann, Command::HandOver(GuestId(who)));
        assert!(line.starts_with(answer), "{line}");
    }
    assert_eq!(command(&mut game, ann, Command::Skip), "only the room's owner can do that");
    game.break_off(cy);
    game.run_seconds(2.0);
    assert_eq!(command(&mut game, cy, Command::Kick(GuestId(bot_id))), "Cy has kicked Cog");
    game.leave(cy);
    game.run_ticks(15);
    assert_eq!([ann, bob].map(|it| game.session(it).owns_the_room()), [true, false]);
}
