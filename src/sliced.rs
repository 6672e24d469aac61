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
    pub fn run_while(&mut self, go_on: impl FnMut() -> bool) -> bool {
        self.0
            .take_if(|work| poll_while(work.as_mut(), go_on).is_some());
        self.0.is_none()
    }
}

/// Works until there is a result, or until `go_on` returns false at a pause.
pub fn poll_while<F: Future + ?Sized>(
    mut work: Pin<&mut F>,
    mut go_on: impl FnMut() -> bool,
) -> Option<F::Output> {
    loop {
        match work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => return Some(result),
            Poll::Pending if go_on() => {}
            Poll::Pending => return None,
        }
    }
}

/// Does all the work at once.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    poll_while(std::pin::pin!(work), || true).expect("nothing stops the work")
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
