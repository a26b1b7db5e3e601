//! Whatever happens to datagrams, the receiver gets the frames that were sent.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::protocol::{Decoder, ToServer};

#[derive(Clone, Debug)]
enum Step {
    /// Sends a frame of this length.
    Send(usize),
    SetPath(Option<PathKind>),
    /// The WebSocket delivers its next frame.
    Stream,
    /// Any datagram that was ever sent arrives, perhaps again.
    AnyDatagram(Index),
    NewestDatagram,
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        8 => (0..40_usize).prop_map(Step::Send),
        1 => (200..1_300_usize).prop_map(Step::Send),
        1 => prop::sample::select(&[None, Some(PathKind::Quic), Some(PathKind::WebSocket)][..]).prop_map(Step::SetPath),
        4 => Just(Step::Stream),
        4 => any::<Index>().prop_map(Step::AnyDatagram),
        4 => Just(Step::NewestDatagram),
    ]
}

#[derive(Default)]
struct Link {
    sender: RedundantSender,
    receiver: Resequencer,
    sent: Vec<Vec<u8>>,
    datagrams: Vec<Vec<u8>>,
    streamed: usize,
    delivered: Vec<Vec<u8>>,
}

impl Link {
    fn enabled() -> Link {
        let mut link = Link::default();
        link.sender.set_path(Some(PathKind::Quic));
        link
    }

    fn run(&mut self, step: Step) {
        match step {
            Step::Send(length) => {
                let frame = vec![self.sent.len() as u8; length];
                self.sender.handle_sent(&frame);
                self.sent.push(frame);
                self.datagrams.extend(self.sender.poll_datagram());
            }
            Step::SetPath(path) => self.sender.set_path(path),
            Step::Stream if let Some(frame) = self.sent.get(self.streamed) => {
                self.streamed += 1;
                self.delivered.extend(self.receiver.accept_stream_frame().then(|| frame.clone()));
            }
            Step::AnyDatagram(index) if !self.datagrams.is_empty() => {
                self.receiver.handle_datagram(index.get::<Vec<u8>>(&self.datagrams)).unwrap();
            }
            Step::NewestDatagram if let Some(datagram) = self.datagrams.last() => {
                self.receiver.handle_datagram(datagram).unwrap();
            }
            _ => {}
        }
        self.delivered.extend(std::iter::from_fn(|| self.receiver.poll_frame()));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn with_any_loss_duplication_and_reordering_each_frame_arrives_once_and_in_order(
        steps in vec(step(), 0..600),
    ) {
        let mut link = Link::enabled();
        for step in steps {
            link.run(step);
            prop_assert!(link.delivered.len() >= link.streamed);
        }
        while link.streamed < link.sent.len() {
            link.run(Step::Stream);
        }
        prop_assert_eq!(link.delivered, link.sent);
    }

    #[test]
    fn a_malformed_datagram_delivers_nothing(bytes in vec(prop_oneof![0..4_u8, any::<u8>()], 0..12)) {
        let mut receiver = Resequencer::default();
        if receiver.handle_datagram(&bytes).is_err() {
            prop_assert_eq!(receiver.poll_frame(), None);
        }
    }
}

#[test]
fn one_datagram_makes_up_for_seven_lost_ones_but_not_for_eight() {
    for (lost, delivered) in [(7, 8), (8, 0)] {
        let mut link = Link::enabled();
        (0..=lost).for_each(|_| link.run(Step::Send(18)));
        link.run(Step::NewestDatagram);
        assert_eq!(link.delivered.len(), delivered);
    }
}

#[test]
fn frames_behind_a_large_one_are_delivered_as_soon_as_the_websocket_brings_it() {
    let mut link = Link::enabled();
    link.run(Step::Send(5_000));
    for _ in 0..30 {
        link.run(Step::Send(18));
        link.run(Step::NewestDatagram);
    }
    assert!(link.delivered.is_empty());
    link.run(Step::Stream);
    assert_eq!((link.delivered.len(), link.receiver.stream_lag()), (31, 30));
}

#[test]
fn a_sender_with_no_second_path_makes_no_datagram() {
    let mut link = Link::default();
    link.run(Step::Send(18));
    assert!(link.datagrams.is_empty());
}

#[test]
fn rooms_and_sessions_skip_the_setup() {
    let setup = PathSetup::new(Some([7; 32]), Some(9.into()));
    let frame = setup.encode();
    assert_eq!(PathSetup::decode(&frame), Some(setup));
    assert_eq!(ToServer::decode(&frame), Ok(None));
    assert!(matches!(Decoder::default().read(&frame), Ok(None)));
}
