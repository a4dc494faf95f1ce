//! What every target does with a game that it could open.

use flagstone::{Frame, Pack, Viewer};

/// Plays a little and draws. Whatever state that leaves must save, and open again.
pub fn visit(pack: &Pack, mut viewer: Viewer) {
    viewer.replay(b"take; use; forward; look; throw; turn right; use; forward").unwrap();
    viewer.draw(&mut Frame::new(1).unwrap());
    let loaded = Viewer::from_save(pack, &viewer.save().unwrap()).unwrap();
    loaded.save().unwrap();
}
