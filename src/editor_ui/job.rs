//! Work on another thread, which on a large dungeon would cost a frame.

use std::thread::{self, JoinHandle};
use std::time::Duration;

pub struct Job<T>(Option<JoinHandle<T>>);

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(Some(thread::spawn(work)))
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// The result, once. Until then, asks for another frame to look again in.
    pub fn poll(&mut self, context: &egui::Context) -> Option<T> {
        if self.0.as_ref()?.is_finished() {
            return self.wait();
        }
        context.request_repaint_after(Duration::from_millis(50));
        None
    }

    pub fn wait(&mut self) -> Option<T> {
        self.0.take()?.join().ok()
    }
}
