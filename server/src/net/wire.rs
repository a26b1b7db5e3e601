//! A TCP stream that its room looks at once a tick, instead of being woken by it.
//!
//! Nothing is done with an input before the next tick anyway, so readiness events would only cost
//! wake-ups. The stream is taken out of tokio's reactor, and `Pending` here promises no wake-up.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::pin::Pin;
use std::task::{Context, Poll};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

/// What is read from one client in a tick. The rest of a flood waits in the kernel, and then at
/// the sender. An honest client sends about 15 bytes a tick.
const BYTES_PER_TICK: usize = 4 << 10;

pub(super) struct Wire {
    stream: TcpStream,
    allowance: usize,
    pub(super) traffic: Traffic,
}

/// Bytes, with their WebSocket framing.
#[derive(Clone, Copy, Default)]
pub(super) struct Traffic {
    pub(super) received: u64,
    pub(super) sent: u64,
}

impl std::ops::AddAssign for Traffic {
    fn add_assign(&mut self, more: Traffic) {
        (self.received, self.sent) = (self.received + more.received, self.sent + more.sent);
    }
}

impl Wire {
    pub(super) fn new(stream: tokio::net::TcpStream) -> io::Result<Wire> {
        stream.set_nodelay(true)?;
        Ok(Wire { stream: stream.into_std()?, allowance: 0, traffic: Traffic::default() })
    }

    pub(super) fn begin_tick(&mut self) {
        self.allowance = BYTES_PER_TICK;
    }

    /// Ends our half, and throws away what the peer still sends. True once it has ended its own.
    ///
    /// Closing with unread bytes would reset the connection, and could take our last words with it.
    pub(super) fn wind_down(&mut self) -> bool {
        let _ = self.stream.shutdown(Shutdown::Write);
        let mut rest = (&self.stream).take(16 * BYTES_PER_TICK as u64);
        match io::copy(&mut rest, &mut io::sink()) {
            Ok(_) => rest.limit() > 0,
            Err(error) => error.kind() != io::ErrorKind::WouldBlock,
        }
    }
}

fn polled<T>(result: io::Result<T>) -> Poll<io::Result<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::WouldBlock => Poll::Pending,
        result => Poll::Ready(result),
    }
}

impl AsyncRead for Wire {
    fn poll_read(
        mut self: Pin<&mut Self>,
        _: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        if self.allowance == 0 {
            return Poll::Pending;
        }
        let wanted = buffer.remaining().min(self.allowance);
        let count =
            std::task::ready!(polled(self.stream.read(buffer.initialize_unfilled_to(wanted))))?;
        buffer.advance(count);
        self.traffic.received += count as u64;
        // A short read has emptied the socket, which saves the call that would say so.
        self.allowance = if count < wanted { 0 } else { self.allowance - count };
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Wire {
    fn poll_write(
        mut self: Pin<&mut Self>,
        _: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        polled(self.stream.write(bytes).inspect(|&count| self.traffic.sent += count as u64))
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(self.stream.shutdown(Shutdown::Write))
    }
}
