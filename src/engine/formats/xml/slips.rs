//! What people write by guessing, where no spelling is near enough to suggest the right form.

/// An element, attributes that it does not have, and advice.
const ATTRIBUTES: [(&str, &[&str], &str); 16] = [
    (
        "creature",
        &["id", "kind", "type"],
        "creatures.xml gives it a 'name', and the dungeon a 'ref' to that",
    ),
    ("creature", &["asleep", "sleeping", "hidden"], "write state=\"asleep\" or state=\"absent\""),
    ("creature", &["path", "patrol", "waypoints"], "did you mean 'route'?"),
    ("creature", &["count", "number"], "write a <creature> for each one"),
    ("talk", &["gives", "give"], "put <item ref=\"…\"/> inside the <talk>"),
    (
        "light",
        &["radius", "range", "reach", "cells"],
        "the reach goes inside, as in <light>4</light>",
    ),
    ("effect", &["name", "type", "kind"], "write it inside, as in <effect>speed</effect>"),
    ("icon", &["scale", "crop"], "an icon is made to fit its slot"),
    ("use", &["uses", "count", "times"], "did you mean 'charges'?"),
    ("use", &["result", "makes", "into"], "did you mean 'becomes'?"),
    ("use", &["gives", "give"], "put <item ref=\"…\"/> inside the <use>"),
    ("door", &["force", "breakable", "breaks"], "did you mean 'strength'?"),
    (
        "floor_image",
        &["fps", "frames", "speed"],
        "'ticks' says how long each frame shows, at 60 a second",
    ),
    ("pack", &["name"], "did you mean 'title'?"),
    (
        "item",
        &["tint", "category", "weight", "light", "force", "hidden", "glow", "icon"],
        "it is an element inside the <item> of items.xml",
    ),
    ("after", &["seconds", "time"], "did you mean 'ticks'? There are 60 a second"),
];

/// Elements that are out of place, and advice.
const ELEMENTS: [(&[&str], &str); 5] = [
    (
        &["talk", "page", "answer", "dialogue"],
        "put a <talk> beside the prop or creature, with the same x and y",
    ),
    (&["speed"], "<step_ticks> says how long a creature's step takes, at 60 a second"),
    (
        &["health", "hp", "damage"],
        "there are no hit points: <strength> is the force that defeats a creature",
    ),
    (&["charges", "becomes", "verb", "say"], "it is an attribute of <use>"),
    (&["item"], "on the floor, an item goes inside a <stack>"),
];

pub fn for_attribute(element: &str, attribute: &str) -> Option<String> {
    let found = ATTRIBUTES.iter().find(|it| it.0 == element && it.1.contains(&attribute));
    found.map(|(.., advice)| format!(": {advice}"))
}

pub fn for_element(name: &str) -> Option<String> {
    ELEMENTS.iter().find(|it| it.0.contains(&name)).map(|(_, advice)| format!(": {advice}"))
}
