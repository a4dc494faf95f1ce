//! The console that Windows opens for a program that was started by a double click.

use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

/// Closes it. A terminal's console has its shell in it too, and is kept.
pub fn close_if_unshared() {
    let mut ids = [0; 2];
    // SAFETY: the list has room for as many ids as the call is told.
    unsafe {
        if GetConsoleProcessList(ids.as_mut_ptr(), ids.len() as u32) == 1 {
            FreeConsole();
        }
    }
}
