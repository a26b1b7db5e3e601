//! Whole games in the harness: the real room, real sessions and a virtual clock.

mod properties;
mod rules;
mod simulation;
mod support;

mod arena {
    mod bombs;
    mod bots;
    mod floors;
    mod lag;
    mod movement;
    mod pickups;
    mod rounds;
    mod teams;
    mod tricks;
}

mod editing {
    mod convergence;
    mod json;
    mod owner;
    mod proof;
    mod saving;
    pub(crate) mod support;
    mod together;
}

mod harness {
    mod agreement;
    mod failure_replays;
}

mod modes {
    mod build;
    mod campaign;
    mod combat;
    mod coop;
    mod crown_and_flags;
    mod fair_play;
    mod game_length;
    mod house_rules;
    mod idle_players;
    mod items;
    mod lobby;
    mod party;
    mod race;
    mod scoring;
    mod stampede;
    mod teamwork;
    mod trial;
}

mod netcode {
    mod combat;
    mod compatibility;
    mod key_press;
    mod lag;
    mod loss;
    mod malicious_server;
    mod many_clients;
    mod reconnecting;
    mod smoothing;
    mod soak;
    mod special_tiles;
}

mod platformer {
    mod boss;
    mod boss_crowds;
    mod boss_patterns;
    mod bot_tactics;
    mod bots;
    mod creatures;
    mod doors;
    mod enemies;
    mod feel;
    mod lifts_and_springs;
    mod movement;
    mod pipes;
    mod pound;
    mod power_ups;
    mod respawning;
    mod slopes;
    mod special_tiles;
    mod tiles;
}

mod room {
    mod capacity;
    mod chat;
    mod couch;
    mod generated;
    mod hot_reload;
    mod house_rules;
    mod idle;
    mod joining;
    pub(crate) mod json;
    mod json_lobby;
    mod notices;
    pub(crate) mod outdated;
    mod owners;
    mod pausing;
    mod previews;
    mod skipping;
    mod stored_rounds;
    mod uploads;
}

mod storage {
    mod records;
    mod replays;
    mod trials;
}

mod versus {
    mod bots;
    mod bout;
    mod maps;
}
