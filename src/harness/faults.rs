//! Fault injection: lag, stalls, broken connections, corrupt frames and paused processes.

use std::time::Duration;

use stompede_client::Lag;
use stompede_server::{Room, Settings};

use super::{ClientId, Game, in_ticks};

impl Game {
    /// Changes the lag of a client's link.
    pub fn set_lag(&mut self, client: ClientId, lag: Lag) {
        self.clients[client.0].set_lag(lag);
    }

    /// Stalls a client's link in both directions, as an outage of its Wi-Fi does.
    pub fn stall(&mut self, client: ClientId, seconds: f64) {
        self.clients[client.0].stall_until(self.now + Duration::from_secs_f64(seconds));
    }

    /// Stops a client's second path from now on, as a firewall might.
    pub fn block_second_path(&mut self, client: ClientId) {
        self.clients[client.0].second_path = None;
    }

    /// Stops a client's process for a while: it reads, sends and draws nothing.
    pub fn pause(&mut self, client: ClientId, seconds: f64) {
        self.clients[client.0].next_frame += Duration::from_secs_f64(seconds);
    }

    /// Advances time while the server's process is paused. The server does not catch up afterwards.
    pub fn pause_server(&mut self, seconds: f64) {
        for _ in 0..in_ticks(seconds) {
            self.run_clients_to_next_tick();
        }
    }

    /// Sends any bytes to the server as a frame from this client.
    pub fn send_raw(&mut self, client: ClientId, frame: Vec<u8>) {
        self.clients[client.0].send(frame, self.now);
    }

    /// Calls `change` on each frame that reaches a client, before the client reads it.
    pub fn tamper(&mut self, client: ClientId, change: impl FnMut(&mut Vec<u8>) + 'static) {
        self.clients[client.0].frame_filter = Some(Box::new(change));
    }

    /// Resets a client's connection. The client reconnects, unless it is also stalled.
    pub fn break_off(&mut self, client: ClientId) {
        self.clients[client.0].break_off(self.now);
    }

    /// Makes a client's connection half open: it drops everything, and neither end is told.
    pub fn cut(&mut self, client: ClientId) {
        self.clients[client.0].cut();
    }

    /// Kills the server, and starts another with these settings after that many seconds.
    pub fn restart_server(&mut self, settings: Settings, seconds: f64) {
        self.clients.iter_mut().for_each(|client| client.break_off(self.now));
        self.pause_server(seconds);
        self.clients.iter_mut().for_each(|client| client.drop_upstream());
        self.room = Room::new(settings, self.rng.u64(..));
        self.client_by_connection.clear();
    }
}
