//! The abbey's sounds. Its puzzles are solved by ear, so each kind keeps to its own ground: only
//! bells ring, only the draught whistles, only clockwork ticks, and the beds do none of these.

mod beds;
mod bells;
mod things;

use crate::sounds::{Bank, Sound};

pub fn sounds() -> Vec<Sound> {
    let mut bank = Bank::default();
    bells::add_to(&mut bank);
    things::add_to(&mut bank);
    beds::add_to(&mut bank);
    bank.0
}
