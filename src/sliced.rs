//! Long work that is written straight through, and yet can stop and resume.
//!
//! An `async` block is the compiler's own resumable state machine. Nothing here waits for
//! anything: [`pause`] only hands control back to whoever holds the clock.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// An `async` block, and how far it has come.
pub struct Sliced(Option<Pin<Box<dyn Future<Output = ()>>>>);

impl Sliced {
    /// Does none of the work yet.
    pub fn new(work: impl Future<Output = ()> + 'static) -> Self {
        Self(Some(Box::pin(work)))
    }

    /// Works until done, which gives `true`, or until `go_on` returns false at a pause.
    pub fn run_while(&mut self, mut go_on: impl FnMut() -> bool) -> bool {
        while let Some(work) = &mut self.0 {
            match work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                Poll::Ready(()) => self.0 = None,
                Poll::Pending if go_on() => {}
                Poll::Pending => return false,
            }
        }
        true
    }
}

/// Does all the work at once.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = std::pin::pin!(work);
    loop {
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}

/// A place at which the work may be stopped.
pub async fn pause() {
    let mut has_paused = false;
    std::future::poll_fn(|_| match std::mem::replace(&mut has_paused, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    })
    .await;
}
