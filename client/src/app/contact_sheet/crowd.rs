//! A room in memory, with the window's connection and a crowd of guests who run about.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use stompede_server::{ConnectionId, Outgoing, Room, Settings};
use stompede_shared::bots::Skill;
use stompede_shared::protocol::Chair;
use stompede_shared::{Keys, Seat, Tick};

use super::pipe::Pipe;
use crate::session::{Options, Session};
use crate::transport::LocalRoom;

pub(super) const NAMES: [&str; 5] = [
    "Wilhelmina Wollstonecraft",
    "Bo",
    "MMMMMMMMMMMMMMMMMMMMMMMM",
    "山田太郎と愉快な仲間たち",
    "Maximilian Montgomery",
];

pub(super) struct Crowd {
    pub(super) room: Room,
    window: ConnectionId,
    pub(super) window_pipe: Arc<Mutex<Pipe>>,
    /// A connection holds up to four players, which is cheaper than one each.
    pub(super) guests: Vec<(ConnectionId, Pipe, Session)>,
    now: Duration,
    rng: fastrand::Rng,
}

impl Crowd {
    pub(super) fn new(settings: Settings) -> Crowd {
        let mut room = Room::new(settings, 0);
        let window = room.connect(0);
        let window_pipe = Arc::new(Mutex::new(Pipe { is_attended: true, ..Pipe::default() }));
        let rng = fastrand::Rng::with_seed(0);
        Crowd { room, window, window_pipe, guests: Vec::new(), now: Duration::ZERO, rng }
    }

    pub(super) fn add_guests(&mut self, count: usize) {
        let name = |index: usize| {
            let number = if index < NAMES.len() { String::new() } else { index.to_string() };
            let letters = NAMES[index % NAMES.len()].chars();
            String::from_iter(letters.take(Seat::MAX_NAME_LEN - number.len())) + &number
        };
        for names in Vec::from_iter((0..count).map(name)).chunks(Chair::ALL.len()) {
            let options = names.iter().fold(Options::spectator(), Options::and_player).blind();
            let connection = self.room.connect(self.guests.len() as u128 + 1);
            self.guests.push((connection, Pipe::default(), Session::new(options, self.now)));
        }
    }

    /// Adds a guest whose keys a computer player holds.
    pub(super) fn add_bot(&mut self) {
        let options = Options::player(NAMES[1]).piloted(Skill::Easy, 0).blind();
        let connection = self.room.connect(self.guests.len() as u128 + 1);
        self.guests.push((connection, Pipe::default(), Session::new(options, self.now)));
    }

    pub(super) fn tick(&mut self) {
        self.now += Tick::PERIOD;
        for (_, pipe, session) in &mut self.guests {
            // The last player of each connection never moves, and so becomes idle.
            for &chair in &Chair::ALL[..3] {
                if self.rng.u8(..20) == 0 {
                    let keys = [Keys::RIGHT, Keys::RIGHT | Keys::JUMP, Keys::LEFT, Keys::NONE];
                    let is_arena = self.room.level().kind().is_grid();
                    let keys = if is_arena { &keys[2..] } else { &keys };
                    session.set_keys_of(chair, keys[self.rng.usize(..keys.len())]);
                }
            }
            pipe.update(session, Tick::PERIOD);
        }
        let mut window_pipe = self.window_pipe.lock().unwrap();
        let guests = self.guests.iter_mut().map(|(id, pipe, _)| (*id, pipe));
        let mut pipes = Vec::from_iter(guests.chain([(self.window, &mut *window_pipe)]));
        for (id, pipe) in &mut pipes {
            pipe.now = self.now;
            pipe.up.drain(..).for_each(|frame| self.room.handle_binary(*id, &frame));
        }
        self.room.tick();
        while let Some((to, outgoing)) = self.room.poll_outgoing() {
            let Some((_, pipe)) = pipes.iter_mut().find(|(id, _)| *id == to) else { continue };
            match outgoing {
                Outgoing::Binary(frame) => pipe.down.push(Ok(frame)),
                Outgoing::Close(reason) => pipe.down.push(Err(reason)),
                _ => {}
            }
        }
    }
}
