//! What happens in play. Messages, sounds, the maps and autosaves are each a reader of these.

use super::device_id::DeviceId;
use super::motion::Move;
use super::situation::Situation;
use crate::engine::grid::{Corner, Place};
use crate::engine::world::{Boon, Catch, Item, Name};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A door, pit, teleporter or false wall has been opened or closed.
    FeatureSwitched(Place),
    StackChanged(Place, Corner),
    DeviceChanged(DeviceId),
    /// A face has cycled, or a device has vanished.
    DevicesRearranged(Place),
    /// A door or a false wall has come to the end of its way.
    DoorStopped(Place),
    /// A device has gone on or off.
    Worked {
        id: DeviceId,
        on: bool,
    },
    /// The party has begun a move of any kind, even one that takes no time.
    Began(Move),
    /// An item has come down on the floor.
    Landed {
        item: Name,
        place: Place,
    },
    /// A prop or a creature has done something, or had it done to it.
    Figure {
        id: DeviceId,
        place: Place,
        deed: Deed,
    },
    /// With the item that has been stolen, if one has.
    Caught {
        by: DeviceId,
        catch: Catch,
        loot: Option<Name>,
    },
    /// With a text's id or the words themselves.
    Spoke {
        speaker: DeviceId,
        text: Name,
        gifts: Vec<Name>,
    },
    /// Items have come out of a prop, and into the inventory.
    Found(Vec<Name>),
    /// A launcher's item has hit the party.
    Shot(Name),
    /// The party has begun a step or a turn.
    Moved,
    /// The party is where it can see from, and its view may be new.
    LookedAround,
    /// The party has been in or through the feature at a place.
    Discovered(Place),
    /// The party has left by the stairs at a place.
    TookStairs(Place),
    Fell,
    ClimbedDown,
    ClimbedUp,
    /// An item has come into the hand.
    Took(Item),
    /// An item has gone from the open chest to the inventory.
    Unpacked(Name),
    Dropped(Name),
    Threw(Name),
    /// The hand's item has been looked at, and has a description or else nothing to show.
    Examined(Item),
    /// The hand's item has been opened to be read. With a text's id or the words themselves.
    Unrolled {
        item: Name,
        text: Name,
    },
    /// The hand's item has been applied, used on something or combined.
    Used {
        item: Name,
        say: Option<Name>,
        sound: Option<Name>,
    },
    /// An item that the party carries has changed with time.
    Aged {
        item: Name,
        say: Option<Name>,
    },
    BoonEnded(Boon),
    /// An item has hit what is ahead, and broken nothing.
    Struck {
        with: Name,
        could_break: bool,
    },
    DoorBroken(Place),
    OverlayRemoved(Place),
    /// A lock has taken an item, which may be a coin or a gem.
    Unlocked {
        with: Name,
        is_key: bool,
    },
    /// An inscription or a message on the floor has been read.
    Read(DeviceId),
    Ended(DeviceId),
    Refused(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    /// It has begun a step, or is being pushed.
    Stepped,
    Noticed,
    Woke,
    Lunged,
    Appeared,
    Fell,
    Teleported,
    /// It has been hit too lightly.
    Unmoved,
    DrivenOff,
    Defeated,
    /// An item's use has taken it away.
    Removed,
}

/// Why an action has done nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    NothingInReach,
    InventoryFull,
    NoRoomThere,
    EmptyHand,
    DoesNotFitChest,
    NothingToUse,
    NothingHappens,
    DoorLocked,
    DoorHeldOpen,
    NeedsKey,
    WrongKey,
    KeyNotInHand,
    HolderEmpty,
    DispenserEmpty,
    WantsEmptyHand,
    WantsItem,
    FixedToWall,
    Spent,
    NoUse,
    NoRecipe,
    NoCharges,
    NothingToStrike,
    Asleep,
    WillNotBudge,
}

/// Hears each event as it happens, with the game as it is at that moment.
pub trait Listener {
    fn hear(&mut self, event: Event, now: Situation<'_>);
}

impl Listener for Vec<Event> {
    fn hear(&mut self, event: Event, _: Situation<'_>) {
        self.push(event);
    }
}

/// For play that nobody watches.
impl Listener for () {
    fn hear(&mut self, _: Event, _: Situation<'_>) {}
}
