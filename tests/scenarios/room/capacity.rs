//! Limits on the seats, bots and memory that an absent client can tie up.

use serde_json::json;
use stompede::harness::{Command, Game, Settings, Status};
use stompede::server::{Limits, Outgoing, Room};

use crate::support::{level, level_with, plain};

#[test]
fn in_a_full_room_the_oldest_reserved_seat_goes_to_a_person_after_three_seconds() {
    let mut game = Game::with(Settings::new(level(&plain())).max_players(3), 0);
    let [_, bob, cy] = ["Ann", "Bob", "Cy"].map(|name| game.join(name));
    for (dropped, seconds) in [(cy, 12.0), (bob, 10.0)] {
        game.break_off(dropped);
        game.run_ticks(3);
        game.stall(dropped, seconds);
    }
    game.run_seconds(2.5);
    let early = game.join("Early");
    assert!(matches!(game.session(early).status(), Status::Refused(_)));
    game.run_seconds(1.0);
    game.join("Di");
    game.run_seconds(10.0);
    assert_eq!(
        Vec::from_iter(game.world().seats().iter().map(|it| it.name())),
        ["Ann", "Bob", "Di"]
    );
    assert_eq!(*game.session(bob).status(), Status::Playing);
    assert_eq!(*game.session(cy).status(), Status::Lost("the room is full (3 players)".into()));
}

#[test]
fn an_abandoned_room_keeps_its_added_bots_only_until_another_room_needs_them() {
    let mut limits = Limits::default();
    limits.added_bots = 4;
    let settings = Settings::new(level(&plain())).limits(limits);
    let [mut first, mut second] = [(); 2].map(|()| Game::with(settings.clone(), 0));
    let (ann, bob) = (first.join("Ann"), second.join("Bob"));
    let bots = |game: &mut Game| {
        game.run_ticks(10);
        game.world().seats().iter().filter(|seat| seat.is_bot()).count()
    };
    first.session_mut(ann).command(Command::Bots(4));
    assert_eq!(bots(&mut first), 4);
    second.session_mut(bob).command(Command::Bots(3));
    assert_eq!(bots(&mut second), 0);

    first.break_off(ann);
    first.run_ticks(2);
    first.stall(ann, 30.0);
    assert_eq!(bots(&mut first), 4);
    second.session_mut(bob).command(Command::Bots(3));
    assert_eq!([bots(&mut second), bots(&mut first)], [3, 1]);
}

#[test]
fn a_json_client_gets_every_tick_if_it_reads_and_at_most_two_megabytes_if_not() {
    let crowded = [format!("S{}{}", ".".repeat(60), "w".repeat(1_500)), "#".repeat(1_561)];
    let sent_in_two_seconds = |reads: bool| {
        let mut room = Room::new(Settings::new(level_with(json!({}), &crowded)), 0);
        let id = room.connect(0);
        room.handle_text(id, r#"{"hello": {}}"#);
        let mut sizes = Vec::new();
        for _ in 0..120 {
            room.tick();
            for (_, outgoing) in Vec::from_iter(std::iter::from_fn(|| room.poll_outgoing())) {
                match outgoing {
                    Outgoing::Text(text) if text.starts_with(r#"{"snapshot""#) => {
                        sizes.push(text.len())
                    }
                    Outgoing::Ping(payload) if reads => room.handle_pong(id, &payload),
                    _ => {}
                }
            }
        }
        sizes
    };
    let (unread, read) = (sent_in_two_seconds(false), sent_in_two_seconds(true));
    assert!(read[0] > 100_000 && read.len() == 120, "{} of {} bytes", read.len(), read[0]);
    assert!(unread.iter().sum::<usize>() < (2 << 20) + 2 * read[0], "{} snapshots", unread.len());
}
