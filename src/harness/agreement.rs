//! The check that ends most scenarios: every client has the server's exact world.

use std::fmt;

use stompede_shared::World;

use super::simulated_client::SimulatedClient;
use super::{ClientId, Game};

/// A client whose world is not the server's. It prints the seed, the first difference, and how to
/// [watch a replay](Game::save_replay_on_failure).
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("with seed {seed}, {client:?} {difference}\n{replay_hint}")]
pub struct Disagreement {
    seed: u64,
    client: ClientId,
    difference: String,
    replay_hint: String,
}

impl fmt::Debug for Disagreement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Game {
    /// Pauses the server until every snapshot in flight has arrived, and then compares each
    /// client's newest world with the server's.
    ///
    /// A session that ended on a decode or protocol error, in either direction, is a disagreement.
    /// One that left, was refused, was kicked or lost its link does not count.
    pub fn agree(&mut self) -> Result<(), Disagreement> {
        while !self.clients.iter().all(SimulatedClient::has_caught_up) {
            self.run_clients_to_next_tick();
        }
        for (index, SimulatedClient { session, .. }) in self.clients.iter().enumerate() {
            let difference = match session.world() {
                _ if session.has_protocol_error() => format!("is {}", session.status()),
                _ if session.status().has_ended() => continue,
                Some(world) if world == self.world() => continue,
                Some(world) => difference(world, self.world()),
                None => "has no world".into(),
            };
            let (client, replay_hint) = (ClientId(index), self.replay_hint());
            return Err(Disagreement { seed: self.seed, client, difference, replay_hint });
        }
        Ok(())
    }
}

fn difference(client: &World, server: &World) -> String {
    fn first<T: PartialEq + fmt::Debug>(client: &[T], server: &[T]) -> Option<String> {
        let index =
            (0..client.len().max(server.len())).find(|&i| client.get(i) != server.get(i))?;
        Some(format!("has {:?} where the server has {:?}", client.get(index), server.get(index)))
    }
    if client.tick() != server.tick() {
        return format!("is at tick {}, and the server at {}", client.tick(), server.tick());
    }
    first(client.seats(), server.seats())
        .or_else(|| first(client.entities(), server.entities()))
        .unwrap_or_else(|| {
            "differs from the server in the round, or in what is taken, broken or absent".into()
        })
}
