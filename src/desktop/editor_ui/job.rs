//! Work on another thread, which on a large dungeon would cost a frame.

use anyhow::{Result, anyhow};
use std::thread::{self, JoinHandle};
use std::time::Duration;

pub struct Job<T>(Option<JoinHandle<Result<T>>>);

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce() -> Result<T> + Send + 'static) -> Self {
        Self(Some(thread::spawn(|| {
            // Here a thread has a priority of its own, and the window's should come first.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::nice(5);
            work()
        })))
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// The result, once. Until then, asks for another frame to look again in.
    pub fn poll(&mut self, context: &egui::Context) -> Option<Result<T>> {
        if self.0.as_ref()?.is_finished() {
            return self.wait();
        }
        context.request_repaint_after(Duration::from_millis(50));
        None
    }

    /// A panic in the work is a failure like any other.
    pub fn wait(&mut self) -> Option<Result<T>> {
        Some(self.0.take()?.join().unwrap_or_else(|panic| {
            let words = panic.downcast_ref::<String>().map(String::as_str);
            let words = words.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default();
            Err(anyhow!("Flagstone has a fault ({words})"))
        }))
    }
}
