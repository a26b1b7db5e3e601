//! `stompede bots`: a load test with real sessions on real sockets, and no window.

mod report;

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use clap::{Args, ValueEnum, value_parser};
use stompede::client::{Address, Client, Options, Stats, Status};
use stompede::server::BotPool;
use stompede::shared::{Tick, bots};

use super::destination::Destination;
use super::logging::Log;
use super::option_values::SkillArg;
use super::{CliResult, LagOptions, parse_seconds, print_line};
use report::{Report, SnapshotGaps};

const WARM_UP: Duration = Duration::from_secs(2);
/// Clients are updated in this many batches a tick, which spreads out their traffic as if they were
/// on separate machines.
const BATCHES_PER_TICK: usize = 16;
/// With this minimum, a few clients are updated in every batch, and a large number once a tick.
const MIN_BATCH_SIZE: usize = 16;

#[derive(Args)]
pub(super) struct Bots {
    #[command(flatten)]
    destination: Destination,
    /// How many clients
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=10_000))]
    count: u16,
    /// How long to measure, after a warm-up of 2 s
    #[arg(long, value_name = "S", default_value = "10", value_parser = parse_seconds)]
    seconds: Duration,
    /// Spread the clients over rooms bots-0, bots-1... of this size
    #[arg(long, value_name = "K", value_parser = value_parser!(u16).range(1..))]
    per_room: Option<u16>,
    /// How they play
    #[arg(long, value_enum, default_value = "patrol")]
    style: Style,
    /// How well they play, in the style `play`
    #[arg(long, value_enum, default_value = "hard")]
    skill: SkillArg,
    /// The server's password
    #[arg(long, value_name = "P")]
    password: Option<String>,
    #[command(flatten)]
    link: LagOptions,
    /// Decode every snapshot, but predict nothing
    #[arg(long)]
    no_predict: bool,
    /// End with one line of JSON
    #[arg(long)]
    json: bool,
    #[arg(skip)]
    bot_pool: BotPool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Style {
    /// Run right and left for ever, jumping now and then
    Patrol,
    /// Play to win, as computer players
    Play,
}

impl Bots {
    pub(super) fn run(self) -> CliResult {
        let _log = Log::start(Default::default());
        let address = self.destination.prepare();
        let mut clients = (0..self.count)
            .map(|index| self.connect(address.clone(), index))
            .collect::<CliResult<Vec<Client>>>()?;
        let totals = |clients: &[Client]| {
            clients.iter().map(|c| c.session().stats()).collect::<Vec<Stats>>()
        };
        self.play(&mut clients, None, |clients, _| {
            clients.iter().all(|client| *client.status() != Status::Joining)
        });
        self.play(&mut clients, None, |_, elapsed| elapsed >= WARM_UP);
        let before = totals(&clients);
        let mut gaps = SnapshotGaps::new(&before);
        let elapsed =
            self.play(&mut clients, Some(&mut gaps), |_, elapsed| elapsed >= self.seconds);

        let mut failures = BTreeMap::new();
        for failure in clients.iter().filter_map(failure) {
            *failures.entry(failure).or_insert(0) += 1;
        }
        let runs = clients.iter().zip(before).filter(|(it, _)| *it.status() == Status::Playing);
        let runs = runs.map(|(client, before)| (before, client.session().stats())).collect();
        print_line(Report { runs, elapsed, gaps }.line(self.json))?;
        let failures = failures
            .iter()
            .map(|(status, count)| format!("{count} of {} clients: {status}", self.count));
        match failures.collect::<Vec<_>>().join("; ") {
            failures if failures.is_empty() => Ok(()),
            failures => Err(failures.into()),
        }
    }

    fn connect(&self, address: Address, index: u16) -> CliResult<Client> {
        let address = match self.per_room {
            Some(size) => address.in_room(format!("bots-{}", index / size).parse()?),
            None => address,
        };
        let mut options = Options::player(format!("Bot {}", index + 1));
        if let Some(password) = &self.password {
            options = options.password(password);
        }
        let options = match self.style {
            Style::Patrol => options,
            Style::Play => options.piloted(self.skill.into(), index.into()),
        };
        Ok(Client::connect(
            &address,
            if self.no_predict { options.blind() } else { options },
            self.link.lag(),
        ))
    }

    /// Updates the clients until `is_done` or until all have ended, and returns the time taken.
    fn play(
        &self,
        clients: &mut [Client],
        mut gaps: Option<&mut SnapshotGaps>,
        is_done: impl Fn(&[Client], Duration) -> bool,
    ) -> Duration {
        let batch_size = clients.len().div_ceil(BATCHES_PER_TICK).max(MIN_BATCH_SIZE);
        let (started, batch_period) = (Instant::now(), Tick::PERIOD / BATCHES_PER_TICK as u32);
        let mut due = started;
        while !is_done(clients, started.elapsed())
            && !clients.iter().all(|client| client.status().has_ended())
        {
            for (index, client) in clients.iter_mut().enumerate() {
                if index % batch_size == 0 {
                    due = (due + batch_period).max(Instant::now() - Tick::PERIOD);
                    std::thread::sleep(due.saturating_duration_since(Instant::now()));
                }
                if self.style == Style::Patrol {
                    let session = client.session_mut();
                    session.set_keys(bots::patrol(index, session.ticks_played()));
                }
                client.update();
                if let Some(gaps) = &mut gaps {
                    gaps.observe(index, client.session().snapshot_count(), Instant::now());
                }
                if let Some(job) = client.session_mut().poll_plan_job() {
                    self.bot_pool.submit(job);
                }
                while client.session_mut().poll_event().is_some() {}
            }
        }
        started.elapsed()
    }
}

fn failure(client: &Client) -> Option<String> {
    match (client.status(), client.session().stats().reconnections) {
        (Status::Playing, 0) => None,
        (Status::Playing, _) => Some("dropped, and got back in".into()),
        (status, _) => Some(status.to_string()),
    }
}
