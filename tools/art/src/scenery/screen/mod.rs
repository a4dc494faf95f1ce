//! The screen around the view, its dialog boxes and the window icon.

mod buttons;
mod compass;
mod frame;
mod icon;
mod panels;

use super::Gallery;

pub(super) fn add_to(gallery: &mut Gallery) {
    gallery.add("frame", frame::frame);
    gallery.series("needle", compass::NEEDLE_FRAMES, compass::needle);
    gallery.add("panel", panels::dialog);
    gallery.add("parchment", panels::parchment);
    gallery.add("icon", icon::icon);
    buttons::add_to(gallery);
}
