//! What a scenario can do to links and processes.

use std::time::Duration;

use stompede_client::Lag;
use stompede_server::{Room, Settings};

use super::{ClientId, Game, in_ticks};

impl Game {
    /// Changes the lag of a client's link.
    pub fn set_lag(&mut self, client: ClientId, lag: Lag) {
        self.machines[client.0].set_lag(lag);
    }

    /// Holds up a client's link in both directions, as lost packets do on TCP.
    pub fn stall(&mut self, client: ClientId, seconds: f64) {
        self.machines[client.0].stall_until(self.now + Duration::from_secs_f64(seconds));
    }

    /// Stops a client's process for a while: it reads, sends and draws nothing.
    pub fn pause(&mut self, client: ClientId, seconds: f64) {
        self.machines[client.0].next_frame += Duration::from_secs_f64(seconds);
    }

    /// Lets time pass while the server's process stands still. It does not make up the lost ticks.
    pub fn pause_server(&mut self, seconds: f64) {
        for _ in 0..in_ticks(seconds) {
            self.pass_to_next_tick();
        }
    }

    /// Sends any bytes to the server as a frame from this client.
    pub fn send_raw(&mut self, client: ClientId, frame: Vec<u8>) {
        self.machines[client.0].send(frame, self.now);
    }

    /// Has `change` work on each frame that reaches a client, before the client reads it.
    pub fn tamper(&mut self, client: ClientId, change: impl FnMut(&mut Vec<u8>) + 'static) {
        self.machines[client.0].tamperer = Some(Box::new(change));
    }

    /// Breaks a client's connection off, as a reset does. It reconnects unless it is also stalled.
    pub fn break_off(&mut self, client: ClientId) {
        self.machines[client.0].break_off(self.now);
    }

    /// Leaves a client's connection half open: nothing crosses it again, and neither end is told.
    pub fn cut(&mut self, client: ClientId) {
        self.machines[client.0].cut();
    }

    /// Kills the server, and starts another with these settings after that many seconds.
    pub fn restart_server(&mut self, settings: Settings, seconds: f64) {
        self.machines.iter_mut().for_each(|machine| machine.break_off(self.now));
        self.pause_server(seconds);
        self.machines.iter_mut().for_each(|machine| machine.lose_what_it_sent());
        self.room = Room::new(settings, self.chance.u64(..));
        self.ends.clear();
    }
}
