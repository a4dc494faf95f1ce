//! Counts a search's work, so that it stops at the same point on every machine.

use std::cell::Cell;

/// The caller is asked this often whether to stop.
const POLL_WORK: u64 = 1 << 16;

/// Why a search has stopped short.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Halt {
    Work,
    Memory,
    /// The caller has said so, as when its time is up.
    Time,
}

/// A unit of work is about one tick played or one cell looked at.
pub struct Meter<'a> {
    done: Cell<u64>,
    limit: Cell<u64>,
    is_stopped: Cell<bool>,
    should_stop: &'a dyn Fn() -> bool,
}

impl<'a> Meter<'a> {
    pub fn new(limit: u64, should_stop: &'a dyn Fn() -> bool) -> Self {
        Self { done: 0.into(), limit: limit.into(), is_stopped: false.into(), should_stop }
    }

    pub fn charge(&self, work: usize) {
        let before = self.done.replace(self.done.get() + work as u64);
        if before / POLL_WORK != self.done.get() / POLL_WORK && (self.should_stop)() {
            self.is_stopped.set(true);
        }
    }

    pub fn done(&self) -> u64 {
        self.done.get()
    }

    pub fn left(&self) -> u64 {
        if self.is_stopped() { 0 } else { self.limit.get().saturating_sub(self.done()) }
    }

    pub fn is_spent(&self) -> bool {
        self.left() == 0
    }

    pub fn is_stopped(&self) -> bool {
        self.is_stopped.get()
    }

    /// Lets a part of the search go past the limit, which it must bound by itself.
    pub fn in_overtime<T>(&self, part: impl FnOnce() -> T) -> T {
        let (limit, was_stopped) = (self.limit.replace(u64::MAX), self.is_stopped.replace(false));
        let result = part();
        self.limit.set(limit);
        self.is_stopped.set(was_stopped || self.is_stopped());
        result
    }

    /// Gives a part of the search no more than `work`.
    pub fn within<T>(&self, work: u64, part: impl FnOnce() -> T) -> T {
        let whole = self.limit.replace(self.done() + work.min(self.left()));
        let result = part();
        self.limit.set(whole);
        result
    }
}
