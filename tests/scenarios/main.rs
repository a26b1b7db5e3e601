//! Whole games in the harness: the real room, real sessions and a virtual clock.

mod properties;
mod rules;
mod support;

mod arena {
    mod bombs;
    mod bots;
    mod lag;
    mod movement;
    mod rounds;
}

mod harness {
    mod agreement;
    mod failure_replays;
}

mod modes {
    mod coop;
    mod party;
    mod race;
    mod scoring;
}

mod netcode {
    mod compatibility;
    mod key_press;
    mod lag;
    mod malicious_server;
    mod many_clients;
    mod reconnecting;
    mod smoothing;
    mod soak;
}

mod platformer {
    mod boss;
    mod bots;
    mod enemies;
    mod feel;
    mod lifts_and_springs;
    mod movement;
    mod pipes;
    mod power_ups;
    mod respawning;
    mod tiles;
}

mod room {
    mod capacity;
    mod chat;
    mod couch;
    mod hot_reload;
    mod joining;
    mod notices;
    mod owners;
}

mod storage {
    mod records;
    mod replays;
}
