mod diagnostic;
mod formats;
mod grid;
mod keyword;
mod limits;
mod pixels;
mod play;
mod world;
