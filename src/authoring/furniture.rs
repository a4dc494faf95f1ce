//! How each built-in prop is usually set up, for the editor's palette and the generator.

use crate::engine::world::{Device, DeviceKind, Prop, PropUse};

/// A picture that is not built in makes a plain solid prop.
pub fn prop(image: &str) -> Device {
    let solid = Prop { solid: true, ..Prop::DEFAULT };
    let prop = match image {
        "rubble" | "mushrooms" => Prop::DEFAULT,
        "table" | "pedestal" => Prop { used_as: PropUse::Shelf, ..solid },
        "sarcophagus" | "idol" => Prop { used_as: PropUse::Switch, ..solid },
        "boulder" | "crate" => Prop { pushable: true, ..solid },
        "brazier" => Prop { light: 4, ..solid },
        "candelabra" => Prop { light: 3, ..solid },
        "crystals" => Prop { light: 3, colour: "#90c0ff".parse().ok(), ..solid },
        "cauldron" => Prop { light: 2, colour: "#a0ffa0".parse().ok(), ..solid },
        _ => solid,
    };
    Device::new(DeviceKind::Prop { prop }, None).showing(image)
}
