//! The browser's front end. The page writes a request into the module's memory, as JSON and then any
//! files, and reads a reply in JSON. Its script is in `authoring/bundling/page`.

mod browser_storage;
mod opening;
mod requests;

use requests::BrowserGame;
use serde_json::json;
use std::cell::RefCell;

thread_local! {
    /// The request, and then its reply.
    static MESSAGE: RefCell<Vec<u8>> = RefCell::default();
    static GAME: RefCell<BrowserGame> = RefCell::default();
}

/// Makes room for a request.
#[unsafe(no_mangle)]
extern "C" fn flagstone_reserve(length: usize) -> *mut u8 {
    MESSAGE.with_borrow_mut(|message| {
        *message = vec![0; length];
        message.as_mut_ptr()
    })
}

/// Gives the length of the reply.
#[unsafe(no_mangle)]
extern "C" fn flagstone_answer(json_length: usize) -> usize {
    let message = MESSAGE.take();
    let (request, files) = message.split_at(json_length.min(message.len()));
    let reply = GAME.with_borrow_mut(|game| game.answer(serde_json::from_slice(request)?, files));
    let reply = reply.unwrap_or_else(|fault| json!({"error": format!("{fault:#}")})).to_string();
    let length = reply.len();
    MESSAGE.set(reply.into());
    length
}

#[unsafe(no_mangle)]
extern "C" fn flagstone_reply() -> *const u8 {
    MESSAGE.with_borrow(|message| message.as_ptr())
}
