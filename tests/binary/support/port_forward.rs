//! A proxy that acts as a router's forwarded port, and can stall its connections or leave them half
//! open.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream, UdpSocket};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex, RwLock, RwLockWriteGuard};
use std::thread;

use crate::support::peer::connect_from;

pub(crate) struct PortForward {
    pub(crate) address: String,
    state: Arc<Mutex<State>>,
    /// The first connection forwards only while it can read this.
    first_gate: Arc<RwLock<()>>,
}

struct State {
    server: String,
    /// Shared by the connections opened since the last cut.
    is_cut: Arc<AtomicBool>,
    /// Kept open, so that neither end of a cut connection sees it close.
    open_streams: Vec<TcpStream>,
}

impl PortForward {
    /// Starts forwarding. The server sees connections come from 127.0.0.`last_octet`.
    pub(crate) fn to(server: &str, last_octet: u8) -> PortForward {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let state = Arc::new(Mutex::new(State {
            server: server.into(),
            is_cut: Arc::default(),
            open_streams: Vec::new(),
        }));
        let forward = PortForward {
            address: listener.local_addr().unwrap().to_string(),
            state: state.clone(),
            first_gate: Arc::default(),
        };
        let mut next_gate = forward.first_gate.clone();
        thread::spawn(move || {
            for inbound in listener.incoming().flatten() {
                let mut state = state.lock().unwrap();
                let Ok(outbound) = connect_from(last_octet, &state.server) else { continue };
                let gate = std::mem::take(&mut next_gate);
                for (from, to) in [(&inbound, &outbound), (&outbound, &inbound)] {
                    let (from, to, is_cut) =
                        (from.try_clone().unwrap(), to.try_clone().unwrap(), state.is_cut.clone());
                    let gate = gate.clone();
                    thread::spawn(move || copy_until_cut(from, to, &is_cut, &gate));
                }
                state.open_streams.extend([inbound, outbound]);
            }
        });
        forward
    }

    /// Silently stops forwarding on all existing connections. New ones still work.
    pub(crate) fn cut(&self) {
        std::mem::take(&mut self.state.lock().unwrap().is_cut).store(true, SeqCst);
    }

    /// Holds back the first connection's bytes until the guard is dropped, as a lost packet does.
    pub(crate) fn stall_first(&self) -> RwLockWriteGuard<'_, ()> {
        self.first_gate.write().unwrap()
    }

    /// Forwards one client's UDP too, from 127.0.0.1, until the returned flag is set.
    #[cfg_attr(not(feature = "quic"), expect(dead_code))]
    pub(crate) fn forward_udp(&self) -> Arc<AtomicBool> {
        let [outside, inside] =
            [&*self.address, "127.0.0.1:0"].map(|it| UdpSocket::bind(it).unwrap());
        inside.connect(&self.state.lock().unwrap().server).unwrap();
        let is_blocked = Arc::<AtomicBool>::default();
        for (from, to) in [(&outside, &inside), (&inside, &outside)] {
            let (from, to, is_blocked) =
                (from.try_clone().unwrap(), to.try_clone().unwrap(), is_blocked.clone());
            thread::spawn(move || {
                let mut bytes = [0; 2_048];
                while !is_blocked.load(SeqCst) {
                    if let Ok((count, peer)) = from.recv_from(&mut bytes) {
                        from.connect(peer).unwrap();
                        let _ = to.send(&bytes[..count]);
                    }
                }
            });
        }
        is_blocked
    }

    pub(crate) fn redirect_to(&self, server: &str) {
        self.state.lock().unwrap().server = server.into();
    }
}

fn copy_until_cut(mut from: TcpStream, mut to: TcpStream, is_cut: &AtomicBool, gate: &RwLock<()>) {
    let (mut bytes, _) = ([0; 4_096], to.set_nodelay(true));
    while let Ok(count @ 1..) = from.read(&mut bytes) {
        drop(gate.read());
        if is_cut.load(SeqCst) || to.write_all(&bytes[..count]).is_err() {
            break;
        }
    }
    if !is_cut.load(SeqCst) {
        let _ = to.shutdown(Shutdown::Write);
    }
}
