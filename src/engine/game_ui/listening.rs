//! Passes what the party hears on to a mixer, and names it on the screen for those who want that.

use super::GameUi;
use crate::engine::art::Font;
use crate::engine::pixels::Rect;
use crate::engine::render::{Canvas, ink};
use crate::engine::sound::{Arrival, Bearing, Channel, Cue, Mixer, Noise};
use crate::engine::world::{Catch, Name, Registry};

const CAPTION_TICKS: u64 = 150;
/// A harmless creature is named only this often, or it would bury the captions that matter.
const HARMLESS_TICKS: u64 = 900;
const MOST_CAPTIONS: usize = 3;
/// With no mixer to take them, no more than this many noises are kept.
const MOST_WAITING: usize = 64;

#[derive(Default)]
pub struct Listening {
    waiting: Vec<Noise>,
    loops: Vec<Noise>,
    /// Oldest first, each with its ticks left.
    captions: Vec<(String, u64)>,
    /// The harmless creatures that have been named, each with the ticks until it may be again.
    named: Vec<(Name, u64)>,
}

impl Listening {
    /// Lets the player hear how loud the volume that they have set is.
    pub fn click(&mut self) {
        self.waiting.push(Noise::new(["button"], Arrival::HERE));
    }

    pub fn advance(&mut self, ticks: u64) {
        let lasts = |left: &mut u64| {
            *left = left.saturating_sub(ticks);
            *left > 0
        };
        self.captions.retain_mut(|(_, left)| lasts(left));
        self.named.retain_mut(|(_, left)| lasts(left));
    }

    /// In how many ticks a caption goes.
    pub fn next_change(&self) -> Option<u64> {
        self.captions.iter().map(|&(_, left)| left).min()
    }

    fn caption(&mut self, noise: &Noise, registry: &Registry) {
        let text = |name: &Name| registry.texts.get(&format!("SOUND_{}", name.to_uppercase()));
        let of_creature = || noise.creature.as_ref().map(|id| registry.text(id));
        let Some(words) =
            noise.names.iter().find_map(text).map(String::as_str).or_else(of_creature)
        else {
            return;
        };
        if let Some(id) =
            noise.creature.as_ref().filter(|id| registry.creature(id).catch == Catch::Nothing)
        {
            if self.named.iter().any(|(named, _)| named == id) {
                return;
            }
            self.named.push((id.clone(), HARMLESS_TICKS));
        }
        let words = match noise.arrival.bearing {
            Bearing::Here => words.into(),
            Bearing::Ahead => registry.text_about("UI_HEARD_AHEAD", words),
            Bearing::Right => registry.text_about("UI_HEARD_RIGHT", words),
            Bearing::Behind => registry.text_about("UI_HEARD_BEHIND", words),
            Bearing::Left => registry.text_about("UI_HEARD_LEFT", words),
        };
        self.captions.retain(|(known, _)| *known != words);
        self.captions.push((words, CAPTION_TICKS));
        self.captions.drain(..self.captions.len().saturating_sub(MOST_CAPTIONS));
    }

    /// At the top left of the view.
    pub fn draw(&self, canvas: &mut Canvas<'_>, view: Rect) {
        for (row, (words, _)) in (0..).zip(&self.captions) {
            let width = (canvas.font().width(words) + 6).min(view.width - 4);
            let area = Rect::new(
                view.left + 2,
                view.top + 2 + row * (Font::HEIGHT + 2),
                width,
                Font::HEIGHT + 1,
            );
            canvas.fill(area, ink::VEIL);
            canvas.centred_text(words, area, ink::PLAIN);
        }
    }
}

impl GameUi {
    pub(super) fn listen(&mut self) {
        let (listener, registry) = (&mut self.listener, &self.pack.registry);
        for (_, cue) in self.game.take_cues() {
            let new = match cue {
                Cue::Play(noise) => {
                    listener.waiting.push(noise.clone());
                    vec![noise]
                }
                Cue::Loops(mut loops) => {
                    let old = std::mem::replace(&mut listener.loops, loops.clone());
                    loops.retain(|noise| old.iter().all(|known| known.names != noise.names));
                    loops
                }
            };
            new.iter()
                .filter(|_| self.settings.options.captions)
                .for_each(|it| listener.caption(it, registry));
        }
        listener.waiting.drain(..listener.waiting.len().saturating_sub(MOST_WAITING));
    }

    /// Brings a mixer up to date. While time stands still, doors are silent.
    pub fn feed(&mut self, mixer: &mut Mixer) {
        let (options, is_running) = (&self.settings.options, self.is_running());
        mixer.replace_sounds(&self.pack.sounds);
        mixer.volumes = [options.effects_volume, options.ambience_volume];
        self.listener.waiting.drain(..).for_each(|noise| mixer.play(&noise));
        mixer.set_loops(
            self.listener.loops.iter().filter(|it| is_running || it.channel == Channel::Ambience),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::pack::Pack;

    #[test]
    fn a_harmless_creature_is_seldom_named_and_a_dangerous_one_always() {
        let registry = Pack::built_in().registry;
        for (creature, expected) in [("SHY_RAT", [1, 0, 0, 1]), ("STONE_WARDEN", [1; 4])] {
            let noise =
                Noise { creature: Some(creature.into()), ..Noise::new(["unnamed"], Arrival::HERE) };
            let mut listening = Listening::default();
            let shown = [(); 4].map(|()| {
                listening.advance(300);
                listening.caption(&noise, &registry);
                listening.captions.len()
            });
            assert_eq!(shown, expected, "{creature}");
        }
    }
}
