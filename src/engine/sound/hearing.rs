//! Follows a game's events, and notes what the party hears and when.

use super::acoustics::Acoustics;
use super::ambience;
use super::noise::{Arrival, Noise};
use super::noises::{self, Emission};
use crate::engine::grid::Place;
use crate::engine::rules::{Deed, Event, Situation};

/// More noises than this in one tick would only be a din.
const MOST_AT_ONCE: usize = 8;
/// Creatures' steps and calls carry this many cells.
const CREATURE_RANGE: i32 = 8;
/// Every so many ticks, one creature in so many calls out.
const CALL_TICKS: u64 = 20;
const CALL_ODDS: u32 = 32;

#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    Play(Noise),
    /// All that loops from now on.
    Loops(Vec<Noise>),
}

#[derive(Clone, Default)]
pub struct Hearing {
    /// Each with its tick.
    pub cues: Vec<(u64, Cue)>,
    acoustics: Option<Acoustics>,
    loops: Vec<Noise>,
    has_current_loops: bool,
    /// The doors that were moving when the loops were found.
    doors: Vec<Place>,
    last_call: u64,
}

impl Hearing {
    pub fn hear(&mut self, event: &Event, now: Situation<'_>) {
        let party = now.state.party().pose.cell;
        match *event {
            Event::Figure { place, deed: Deed::Stepped, .. }
                if place.cell.steps_to(party) > CREATURE_RANGE as u32 =>
            {
                return;
            }
            Event::FeatureSwitched(_) => (self.acoustics, self.has_current_loops) = (None, false),
            Event::LookedAround | Event::Moved | Event::DeviceChanged(_) => {
                self.has_current_loops = false
            }
            _ => {}
        }
        noises::of_event(event, now).into_iter().for_each(|emission| self.play(emission, now));
    }

    fn acoustics(&mut self, now: Situation<'_>) -> &Acoustics {
        self.acoustics.take_if(|it| it.ear != now.state.party().pose.place());
        self.acoustics.get_or_insert_with(|| Acoustics::new(now))
    }

    fn play(
        &mut self,
        Emission { names, source, loudness, creature }: Emission,
        now: Situation<'_>,
    ) {
        let (tick, facing) = (now.state.tick(), now.state.party().pose.facing);
        let is_din = self.cues.iter().rev().nth(MOST_AT_ONCE).is_some_and(|(at, _)| *at == tick);
        let arrival = match source {
            Some(_) if is_din => None,
            Some((place, side)) => self.acoustics(now).arrival(place, side, facing),
            None => Some(Arrival::HERE),
        };
        let noise = arrival.map(|it| Noise { creature, ..Noise::new(names, it.scaled(loudness)) });
        self.cues.extend(noise.map(|noise| (tick, Cue::Play(noise))));
    }

    /// Notes what has begun or ceased to loop, and the calls that are due.
    pub fn catch_up(&mut self, now: Situation<'_>) {
        let (tick, pose) = (now.state.tick(), now.state.party().pose);
        if !(self.has_current_loops && now.moving_doors().eq(self.doors.iter().copied())) {
            let loops = ambience::loops(now, self.acoustics(now));
            (self.has_current_loops, self.doors) = (true, now.moving_doors().collect());
            if loops != self.loops {
                self.loops.clone_from(&loops);
                self.cues.push((tick, Cue::Loops(loops)));
            }
        }
        if tick.is_multiple_of(CALL_TICKS) && std::mem::replace(&mut self.last_call, tick) != tick {
            let mut near = now.crowd(pose.level).around(pose.cell, CREATURE_RANGE);
            let salt = (tick / CALL_TICKS) as u32;
            let caller = near.find(|it| {
                it.is_awake
                    && it
                        .id
                        .place
                        .cell
                        .scramble(salt.wrapping_add(it.id.index as u32))
                        .is_multiple_of(CALL_ODDS)
            });
            let call = caller
                .and_then(|it| noises::voice(it.id, Place::new(pose.level, it.stand.cell), now));
            call.into_iter().for_each(|call| self.play(Emission { loudness: 0.6, ..call }, now));
        }
    }
}
