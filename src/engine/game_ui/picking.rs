//! What is under the pointer in the viewport, and what a click there does.

use crate::engine::art::Art;
use crate::engine::game::Game;
use crate::engine::grid::Side;
use crate::engine::keyword::Keyword;
use crate::engine::pixels::{Image, Rect};
use crate::engine::render::{
    Lens, Mark, Marks, Object, Scene, Surface, VIEWPORT, View, Whereabouts,
};
use crate::engine::rules::{Action, DeviceId, Reach};
use crate::engine::world::{DeviceKind, Feature, Name};

/// A thin item can be hit from this far off.
const PADDING: i32 = 3;
/// The screen's rows at which the ground within reach starts, and at which its nearer half does.
const FAR_GROUND: i32 = 133;
const NEAR_GROUND: i32 = 153;
/// The frame of the door ahead.
const DOORWAY: Rect = Rect::new(47, 48, 130, 88);

#[derive(Debug, Default, PartialEq)]
pub struct Pick {
    /// The id of the item there or, if that is in a stack within reach, of the one on top.
    pub item: Option<Name>,
    /// The id of the creature there.
    pub creature: Option<Name>,
    pub action: Option<Action>,
}

/// Where the pointer is.
struct Pointed {
    marks: Marks,
    /// Among those marks.
    pixel: [i32; 2],
    /// On the classic screen.
    x: i32,
    y: i32,
}

impl Pointed {
    fn mark(&self) -> &Mark {
        self.marks.at(self.pixel[0] as usize, self.pixel[1] as usize)
    }
}

/// `lens` has a pixel for each of the classic screen, and the point is in its picture.
pub fn pick(game: &Game, art: &Art, lens: Lens, [x, y]: [i32; 2]) -> Pick {
    let (scene, area) = (Scene::of_game(game, art, 0.0), lens.area);
    let view = View::through(&scene, lens);
    let marks =
        view.draw_marked(&mut Image::filled(area.width as usize, area.bottom() as usize, 0));
    let (x, y) = (x.clamp(0, area.width - 1), y.clamp(area.top, area.bottom() - 1));
    let classic = lens.on_classic_screen([x, y]);
    let at = &Pointed { marks, pixel: [x, y - area.top], x: classic[0], y: classic[1] };
    let (marks, mark) = (&at.marks, at.mark());
    let showing = marks.showing().filter_map(|mark| view.objects().get(mark.object?));
    let near_miss =
        showing.filter(|it| it.item.is_some() && it.area.grown(PADDING).contains(x, y)).last();
    let hit = mark.object.and_then(|index| view.objects().get(index));
    let object = hit.filter(|it| it.item.is_some()).or(near_miss).or(hit);
    if let Some(&Object { whereabouts: Whereabouts::Figure(_, Some(id)), .. }) = object
        && let pick @ (Pick { action: Some(_), .. } | Pick { creature: Some(_), .. }) =
            pick_figure(game, id, at.x)
    {
        return pick;
    }
    let reach = object.and_then(|object| reach_of(game, object));
    let item = reach
        .and_then(|reach| game.now().top_item(reach))
        .or(object.and_then(|object| object.item));
    // Beside a held item, the name of one far off would be taken for its own.
    let item = item.filter(|_| game.party().hand.is_none() || reach.is_some());
    let action = match (&game.party().hand, reach) {
        (None, Some(reach)) => Some(Action::Take(Some(reach))),
        (None, None) => works_ahead(game, at).then_some(Action::Use),
        (Some(_), Some(reach)) => Some(Action::Drop(reach)),
        (Some(_), None) => Some(with_full_hand(game, at)),
    };
    Pick { item: item.map(|item| item.id.clone()), creature: None, action }
}

/// One that is ahead is used. Any other creature is something to throw at.
fn pick_figure(game: &Game, id: DeviceId, x: i32) -> Pick {
    let (now, party) = (game.now(), game.party());
    let creature = now.creature_kind(id).map(|kind| kind.id.clone());
    let is_ahead = now.figures_on(party.pose.ahead()).any(|figure| figure.id == id);
    let has_use = || now.has_answer_ahead() || now.use_for_ahead().is_some() || now.can_strike();
    let action = match () {
        () if is_ahead && has_use() => Some(Action::Use),
        () if party.hand.is_some() && creature.is_some() => Some(throw_at(x)),
        () => None,
    };
    Pick { item: None, creature, action }
}

fn throw_at(x: i32) -> Action {
    Action::Throw(if x < VIEWPORT.width / 2 { Side::Left } else { Side::Right })
}

fn reach_of(game: &Game, object: &Object<'_>) -> Option<Reach> {
    let pose = game.party().pose;
    Reach::ALL.iter().copied().find(|&reach| match object.whereabouts {
        Whereabouts::Floor(spot) => game.now().reachable_spot(reach) == Some(spot),
        Whereabouts::Alcove(cell, side) => {
            (reach, cell, side) == (Reach::Alcove, pose.ahead().cell, pose.facing.opposite())
        }
        Whereabouts::Shelf(cell) => (reach, cell) == (Reach::Alcove, pose.ahead().cell),
        Whereabouts::Air(_) | Whereabouts::Figure(..) => false,
    })
}

/// Whether the pointer is on the door ahead, or on what the wall ahead has on it.
fn works_ahead(game: &Game, at: &Pointed) -> bool {
    let ahead = game.party().pose.ahead();
    if let Some(Feature::Door(_)) = game.dungeon().feature(ahead) {
        return DOORWAY.contains(at.x, at.y);
    }
    let Some(device) = game.now().device_ahead() else { return false };
    let picture =
        at.marks.bounds(|mark| mark.cell == ahead.cell && mark.surface == Surface::Ornaments);
    // A recess is larger than its picture, and a device that has no picture is the whole wall.
    let picture = picture.filter(|_| !matches!(device.kind, DeviceKind::Alcove { .. }));
    at.mark().cell == ahead.cell
        && picture.is_none_or(|area| area.grown(PADDING).contains(at.pixel[0], at.pixel[1]))
}

fn with_full_hand(game: &Game, at: &Pointed) -> Action {
    let (mark, x, y) = (at.mark(), at.x, at.y);
    let is_left = x < VIEWPORT.width / 2;
    let reach = match (y >= NEAR_GROUND, is_left) {
        (true, true) => Reach::NearLeft,
        (true, false) => Reach::NearRight,
        (false, true) => Reach::FarLeft,
        (false, false) => Reach::FarRight,
    };
    // One throws through an open doorway or between bars, and at a wall with only a picture on it.
    let is_workable = match game.now().device_ahead() {
        Some(device) => {
            !matches!(device.kind, DeviceKind::Ornament | DeviceKind::Torch { .. })
                || game.now().use_for_ahead().is_some()
        }
        None => mark.surface == Surface::Doors,
    };
    match () {
        () if is_workable && works_ahead(game, at) => match game.now().alcove_ahead() {
            Some(_) => Action::Drop(Reach::Alcove),
            None => Action::Use,
        },
        () if y >= FAR_GROUND && game.now().reachable_spot(reach).is_some() => Action::Drop(reach),
        () => throw_at(x),
    }
}
