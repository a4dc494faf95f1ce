//! Keeps the memory that workers use at once within a bound, however many cores there are.

use std::sync::{Condvar, Mutex, PoisonError};

const BYTES: u64 = 384 << 20;

#[derive(Default)]
pub struct Budget {
    used: Mutex<u64>,
    freed: Condvar,
}

pub struct Share<'a>(&'a Budget, u64);

impl Budget {
    /// Waits until there is room. A job larger than the whole budget runs alone.
    pub fn take(&self, bytes: u64) -> Share<'_> {
        let used = self.used.lock().unwrap_or_else(PoisonError::into_inner);
        let room = self.freed.wait_while(used, |used| *used > 0 && *used + bytes > BYTES);
        *room.unwrap_or_else(PoisonError::into_inner) += bytes;
        Share(self, bytes)
    }
}

impl Drop for Share<'_> {
    fn drop(&mut self) {
        *self.0.used.lock().unwrap_or_else(PoisonError::into_inner) -= self.1;
        self.0.freed.notify_all();
    }
}
