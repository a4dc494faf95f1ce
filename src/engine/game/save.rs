//! A game as the JSON of a save file.
//!
//! A save holds the whole dungeon as it stands, so that it still opens after the pack's map has
//! been edited. Items are named by id.

use super::chronicle::Chronicle;
use super::in_progress::Game;
use super::messages::Messages;
use super::presentation::Presentation;
use crate::engine::diagnostic::{Report, Source};
use crate::engine::formats::{dungeon, xml::XmlDocument};
use crate::engine::grid::{Cell, Place};
use crate::engine::limits;
use crate::engine::rules::{
    DOOR_TICKS, Flight, Life, Party, Progress, Rope, Signal, UnderWay, play,
};
use crate::engine::world::{Boon, Dungeon, Feature, Registry};
use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const VERSION: u32 = 1;
const DAMAGED: &str = "it is damaged";

#[derive(Deserialize)]
struct Header {
    flagstone_save: u32,
}

#[derive(Serialize, Deserialize)]
struct Save {
    flagstone_save: u32,
    /// The [`Dungeon::identity`] of the dungeon being played.
    dungeon: String,
    tick: u64,
    party: Party,
    /// A ghost may be inside a wall.
    ghost: bool,
    /// The pits and teleporters that have had their turn with the party.
    #[serde(default)]
    carried_by: Vec<Place>,
    /// Doors and false walls on their way, by how many ticks open they are. None in the first
    /// release's saves.
    #[serde(default)]
    travelling: Option<Vec<(Place, u32)>>,
    #[serde(default)]
    looking: bool,
    /// The closing words, while they show.
    #[serde(default)]
    ending: Option<String>,
    /// As level, x and y.
    seen: Vec<(u8, i16, i16)>,
    discovered: Vec<(u8, i16, i16)>,
    /// With the ticks until each is due.
    signals: Vec<(u32, Signal)>,
    /// With the ticks that each has left.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    effects: Vec<(Boon, u32)>,
    /// By their feet.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    ropes: Vec<(Place, Rope)>,
    /// Launchers' items that are in the air.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    flights: Vec<Flight>,
    /// Where props and creatures have got to. The dungeon has each at its home.
    #[serde(default, skip_serializing_if = "Life::is_default")]
    life: Life,
    #[serde(default, skip_serializing_if = "Chronicle::is_empty")]
    chronicle: Chronicle,
    /// Only a screenshot's, which is of a game that may be in mid-move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    passing: Option<(UnderWay, Messages)>,
    /// A dungeon.xml.
    world: String,
}

impl Game {
    pub(super) fn come_to_rest(&mut self) {
        self.advance_until(|game| game.is_ready() && game.state.is_at_rest());
    }

    /// Saves the game as it will be once the party and everything thrown have come to rest.
    pub fn to_save(&self) -> Result<Vec<u8>> {
        let mut game = self.clone();
        game.come_to_rest();
        game.written(None)
    }

    /// Saves the game as it is at this very tick.
    #[cfg(any(test, feature = "player"))]
    pub fn to_exact_save(&self) -> Result<Vec<u8>> {
        self.written(Some((self.state.under_way(), self.shown.messages.clone())))
    }

    fn written(&self, passing: Option<(UnderWay, Messages)>) -> Result<Vec<u8>> {
        let listed = |places: &rustc_hash::FxHashSet<Place>| {
            let mut list: Vec<_> =
                places.iter().map(|p| (p.level as u8, p.cell.x as i16, p.cell.y as i16)).collect();
            list.sort_unstable();
            list
        };
        let Progress {
            tick,
            party,
            is_looking,
            is_ghost,
            carried_by,
            travelling,
            signals,
            boons,
            ropes,
            flights,
            life,
        } = self.state.progress();
        Ok(serde_json::to_vec(&Save {
            flagstone_save: VERSION,
            dungeon: self.dungeon().identity(),
            tick,
            party,
            ghost: is_ghost,
            carried_by,
            travelling: Some(travelling),
            looking: is_looking,
            seen: listed(&self.shown.exploration.seen),
            discovered: listed(&self.shown.exploration.discovered),
            signals,
            effects: boons,
            ropes,
            flights,
            life,
            chronicle: self.shown.chronicle.clone(),
            passing,
            world: dungeon::write(self.dungeon()),
            ending: self.shown.messages.ending.clone(),
        })?)
    }

    /// Opens a save made in `current`, the dungeon that the packs now give.
    pub fn from_save(bytes: &[u8], registry: Arc<Registry>, current: &Dungeon) -> Result<Self> {
        let Header { flagstone_save: version } =
            serde_json::from_slice(bytes).context("it is damaged, or is not a save")?;
        ensure!(version == VERSION, "it is of version {version}, and needs a newer Flagstone");
        let save: Save = serde_json::from_slice(bytes).context(DAMAGED)?;
        ensure!(
            save.dungeon == current.identity(),
            "it is of the dungeon '{}', which is not the one loaded",
            save.dungeon
        );
        let mut world = read_world(save.world).context(DAMAGED)?;
        world.active_items |= current.active_items;
        ensure!(world.identity() == save.dungeon, "{DAMAGED}: it names two dungeons");
        let pose = save.party.pose;
        ensure!(
            world.levels.get(pose.level).is_some_and(|level| level.contains(pose.cell)),
            "{DAMAGED}: the party is off the map"
        );
        ensure!(save.tick < u64::MAX / 2, "{DAMAGED}: its clock is impossible");
        let is_on_map = |flight: &Flight| {
            world.is_not_rock(Place::new(flight.level, flight.spot.cell))
                && flight.ticks < Flight::TICKS_PER_SPOT
        };
        ensure!(
            save.life.fits(&world)
                && save.passing.as_ref().is_none_or(|(it, _)| it.is_sound())
                && save.flights.iter().all(is_on_map),
            "{DAMAGED}: it has something that its dungeon lacks"
        );
        let places = |list: Vec<(u8, i16, i16)>| {
            list.into_iter()
                .map(|(level, x, y)| Place::new(level.into(), Cell::new(x.into(), y.into())))
                .collect()
        };
        let Save {
            tick,
            party,
            looking: is_looking,
            ghost: is_ghost,
            carried_by,
            travelling,
            signals,
            effects: boons,
            ropes,
            flights,
            life,
            ..
        } = save;
        // The first release saved no doors on their way, but nothing closes on the party.
        let is_in_door =
            matches!(world.feature(pose.place()), Some(Feature::Door(door)) if !door.open);
        let travelling = travelling
            .unwrap_or_else(|| Vec::from_iter(is_in_door.then_some((pose.place(), DOOR_TICKS))));
        let progress = Progress {
            tick,
            party,
            is_looking,
            is_ghost,
            carried_by,
            travelling,
            signals,
            boons,
            ropes,
            flights,
            life,
        };
        let mut game = match save.passing {
            None => Self::resumed(registry, world.into(), progress),
            Some((under_way, messages)) => {
                let mut shown = Presentation::new(world.clone());
                let (rules, state) =
                    play::restore(registry, world.into(), progress, under_way, &mut shown);
                Self::of(rules, state, Presentation { messages, ..shown })
            }
        };
        game.shown.exploration.seen = places(save.seen);
        game.shown.exploration.discovered = places(save.discovered);
        (game.shown.messages.ending, game.shown.chronicle) = (save.ending, save.chronicle);
        if let Some(gone) = game.undefined_item() {
            let what = if game.undefined_creature() == Some(gone) { "creature" } else { "item" };
            bail!(
                "it has the {what} {gone}, which no loaded pack defines: was it made with a mod?"
            );
        }
        Ok(game)
    }

    /// The id of an item or a creature in play that the registry lacks, as after a reload that renamed it.
    pub fn undefined_item(&self) -> Option<&str> {
        let lying = self.dungeon().sites().flat_map(|(_, site)| site.all_items());
        let mut ids = self.party().all_items().chain(lying).map(|item| &*item.id);
        ids.find(|id| self.registry().kind(id).is_none()).or_else(|| self.undefined_creature())
    }

    fn undefined_creature(&self) -> Option<&str> {
        let devices = self.dungeon().sites().flat_map(|(_, site)| &site.devices);
        let mut ids = devices.filter_map(|device| Some(&*device.kind.creature()?.id));
        ids.find(|&id| !self.registry().creatures.contains_key(id))
    }
}

fn read_world(text: String) -> Result<Dungeon> {
    ensure!(text.len() as u64 <= 2 * limits::XML_BYTES, "its dungeon is too large");
    let (source, mut report) = (Source::new("its dungeon", text), Report::default());
    let document =
        XmlDocument::parse(&source, "dungeon").map_err(|fault| anyhow!(fault.brief()))?;
    let world = dungeon::read(document.root(), &mut report);
    match (world, report.errors().next()) {
        (Some(world), None) => Ok(world),
        (_, fault) => bail!(fault.map_or("its dungeon has no floor".into(), |fault| fault.brief())),
    }
}
