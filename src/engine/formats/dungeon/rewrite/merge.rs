//! Copies the old file, with the differences between each old element and its new tag.

use super::old::{Old, comments};
use super::{Lineage, attributes, pairing};
use crate::engine::formats::xml::Tag;
use rustc_hash::{FxHashMap, FxHashSet};
use std::borrow::Cow;

/// A gap in the text that is filled last, when it is known what has merely moved.
enum Gap<'a> {
    Gone(&'a Old<'a>),
    New { tag: Tag, level: usize },
}

/// How the old file is laid out, for the lines that are added to it.
#[derive(Clone, Copy)]
struct Spacing<'a> {
    newline: &'static str,
    /// One level of indentation.
    step: &'a str,
}

pub fn merged<'a>(root: &'a Old<'a>, new: &Tag, lineage: &'a [Option<Lineage>]) -> String {
    let source = root.element.source().text();
    let layout = Spacing {
        newline: if source.contains("\r\n") { "\r\n" } else { "\n" },
        step: root.children.iter().find_map(Old::indent).unwrap_or("  "),
    };
    Merger::new(source, lineage, layout).finish(root, new, "")
}

struct Merger<'a> {
    source: &'a str,
    lineage: &'a [Option<Lineage>],
    layout: Spacing<'a>,
    /// The new index of the level being written.
    level: usize,
    out: String,
    /// Each with its place in `out` and its indentation.
    gaps: Vec<(usize, String, Gap<'a>)>,
    spare: FxHashMap<(&'static str, u64), Vec<&'a Old<'a>>>,
    /// Where the elements that were used again elsewhere started.
    moved: FxHashSet<usize>,
}

impl<'a> Merger<'a> {
    fn new(source: &'a str, lineage: &'a [Option<Lineage>], layout: Spacing<'a>) -> Self {
        Self {
            source,
            lineage,
            layout,
            level: 0,
            out: String::new(),
            gaps: Vec::new(),
            spare: FxHashMap::default(),
            moved: FxHashSet::default(),
        }
    }

    fn finish(mut self, old: &'a Old<'a>, new: &Tag, indent: &str) -> String {
        self.merge(old, new, indent);
        let (text, gaps) = (std::mem::take(&mut self.out), std::mem::take(&mut self.gaps));
        for (.., gap) in gaps.iter().rev() {
            if let Gap::Gone(old) = gap {
                self.offer(old);
            }
        }
        let mut fillings = vec![String::new(); gaps.len()];
        for (filling, (_, indent, gap)) in fillings.iter_mut().zip(&gaps) {
            if let Gap::New { tag, level } = gap {
                self.level = *level;
                self.insert(tag, indent);
                *filling = std::mem::take(&mut self.out);
            }
        }
        let mut copied = 0;
        for (filling, (at, indent, gap)) in fillings.iter().zip(&gaps) {
            self.out += &text[std::mem::replace(&mut copied, *at)..*at];
            self.out += filling;
            if let Gap::Gone(old) = gap {
                self.leave_comments(old, indent);
            }
        }
        self.out + &text[copied..]
    }

    fn merge(&mut self, old: &'a Old<'a>, new: &Tag, indent: &str) {
        let (span, content) = (old.element.span(), old.element.content_span());
        let was_empty = content.end == span.end;
        let retexted = old.tag.as_ref().is_some_and(|tag| tag.text != new.text);
        let bracket = attributes::merge(old, new, self.level, &mut self.out);
        if was_empty && !retexted && new.children.is_empty() {
            self.out += &self.source[bracket..span.end];
            return;
        }
        self.out += if was_empty { ">" } else { &self.source[bracket..content.start] };
        if retexted {
            self.out += &new.escaped_text();
            let gaps = old.children.iter().flat_map(|child| {
                let span = child.element.span();
                comments(child.before).chain([&self.source[span], child.note.trim()])
            });
            self.out.extend(gaps.chain(comments(old.tail)));
        } else {
            let grew = self.merge_children(old, new, indent);
            self.out += old.tail;
            if grew && !old.tail.contains('\n') {
                self.start_line(indent);
            }
        }
        self.out += &match was_empty {
            true => Cow::Owned(format!("</{}>", new.name)),
            false => Cow::Borrowed(&self.source[content.end..span.end]),
        };
    }

    /// Returns whether any child is new.
    fn merge_children(&mut self, old: &'a Old<'a>, new: &Tag, indent: &str) -> bool {
        let (tags, mut pairs) = self.pair_children(old, new);
        // By the number of old children that come before them.
        let mut added = vec![Vec::new(); old.children.len() + 1];
        let mut partners = vec![None; old.children.len()];
        let (mut first, mut slot) = (0, 0);
        for list in tags.chunk_by(|a, b| pairing::are_ordered(new.name, a, b)) {
            let pairs = &mut pairs[first..first + list.len()];
            pairing::keep_in_order(pairs);
            slot = pairs.iter().find_map(|&pair| pair).unwrap_or(slot);
            for (index, pair) in (first..).zip(pairs) {
                match *pair {
                    Some(kept) => (partners[kept], slot) = (Some(index), kept + 1),
                    None => added[slot].push(index),
                }
            }
            first += list.len();
        }
        let default = old.children.iter().find_map(Old::indent);
        let inner = default.map_or_else(|| format!("{indent}{}", self.layout.step), String::from);
        for (slot, added) in added.iter().enumerate() {
            for &index in added {
                self.enter(&tags[index], index);
                let tag = Tag::clone(&tags[index]);
                self.gaps.push((
                    self.out.len(),
                    inner.clone(),
                    Gap::New { tag, level: self.level },
                ));
            }
            let Some(child) = old.children.get(slot) else { break };
            let emptied = child.tag.as_ref().filter(|tag| {
                tag.name == "stack" && child.children.iter().any(|inside| inside.tag.is_none())
            });
            let emptied = emptied.map(|tag| Tag { children: Vec::new(), ..tag.clone() });
            let partner = partners[slot].inspect(|&index| self.enter(&tags[index], index));
            match partner.map(|index| &*tags[index]).or(emptied.as_ref()) {
                Some(tag) => {
                    self.out += child.before;
                    self.merge(child, tag, child.indent().unwrap_or(&inner));
                    self.out += child.note;
                }
                None if child.is_faulty => {
                    // A comment may not hold two hyphens in a row.
                    let text =
                        self.source[child.element.span()].replace("--", "- -").replace("--", "- -");
                    self.out.extend([
                        child.before,
                        "<!-- Could not be read: ",
                        &text,
                        " -->",
                        child.note,
                    ]);
                }
                None if child.tag.is_none() => {
                    self.out.extend([child.before, &self.source[child.element.span()], child.note]);
                }
                None => {
                    let before = child.before.trim_end_matches([' ', '\t']);
                    self.out += before.strip_suffix(self.layout.newline).unwrap_or(before);
                    self.gaps.push((self.out.len(), inner.clone(), Gap::Gone(child)));
                }
            }
        }
        added.iter().any(|added| !added.is_empty())
    }

    /// Notes which level is being written. The start is the dungeon's first child.
    fn enter(&mut self, child: &Tag, index: usize) {
        if child.name == "level" {
            self.level = index - 1;
        }
    }

    fn pair_children<'t>(
        &self,
        old: &Old<'_>,
        new: &'t Tag,
    ) -> (Vec<Cow<'t, Tag>>, pairing::Pairs) {
        let lineage = |level: usize| self.lineage.get(level).copied().flatten();
        let shift = lineage(self.level).map_or((0, 0), |from| from.shift);
        let named = |name| -> Vec<usize> {
            let is_named =
                |&index: &usize| old.children[index].tag.as_ref().is_some_and(|it| it.name == name);
            (0..old.children.len()).filter(is_named).collect()
        };
        let tags = match new.name {
            "level" => pairing::in_old_pieces(&old.children, &new.children, shift),
            _ => new.children.iter().map(Cow::Borrowed).collect(),
        };
        let pairs = match new.name {
            "dungeon" => {
                let levels = named("level");
                let levels =
                    (0..tags.len() - 1).map(|new| levels.get(lineage(new)?.level).copied());
                [named("start").pop()].into_iter().chain(levels).collect()
            }
            "grid" => {
                let rows = named("row");
                (0..tags.len() as i32).map(|y| rows.get((y - shift.1) as usize).copied()).collect()
            }
            "level" => pairing::by_likeness(&old.children, &tags, shift),
            _ => pairing::by_likeness(&old.children, &tags, (0, 0)),
        };
        (tags, pairs)
    }

    /// Makes an element that has lost its place, and all inside it, available to [`Merger::insert`].
    fn offer(&mut self, old: &'a Old<'a>) {
        if let Some(tag) = old.tag.as_ref().filter(|tag| tag.name != "row") {
            let key = if tag.name == "level" {
                ("level", old.level as u64)
            } else {
                pairing::likeness(tag)
            };
            self.spare.entry(key).or_default().push(old);
            old.children.iter().rev().for_each(|child| self.offer(child));
        }
    }

    fn insert(&mut self, tag: &Tag, indent: &str) {
        self.start_line(indent);
        let key = match tag.name {
            "level" => self.lineage[self.level].map(|from| ("level", from.level as u64)),
            _ => Some(pairing::likeness(tag)),
        };
        if let Some(old) = key.and_then(|key| self.spare.get_mut(&key)?.pop()) {
            self.moved.insert(old.start());
            // What has changed inside it makes gaps of its own.
            let inner =
                Self { level: self.level, ..Self::new(self.source, self.lineage, self.layout) };
            self.out += &inner.finish(old, tag, indent);
            self.out += old.note;
            return;
        }
        tag.write_opening(&mut self.out);
        if tag.text.is_empty() && tag.children.is_empty() {
            self.out += "/>";
            return;
        }
        self.out.extend([">", &tag.escaped_text()]);
        let inner = format!("{indent}{}", self.layout.step);
        tag.children.iter().for_each(|child| self.insert(child, &inner));
        if !tag.children.is_empty() {
            self.start_line(indent);
        }
        self.out.extend(["</", tag.name, ">"]);
    }

    /// Keeps the comments of something that was deleted, unless it is a whole level.
    fn leave_comments(&mut self, old: &Old<'_>, indent: &str) {
        if self.moved.contains(&old.start()) || old.element.name() == "level" {
            return;
        }
        for child in &old.children {
            self.write_comments(child.before, indent);
            self.leave_comments(child, indent);
        }
        self.write_comments(old.tail, indent);
        self.write_comments(old.note, indent);
    }

    fn write_comments(&mut self, text: &str, indent: &str) {
        self.out.extend(comments(text).flat_map(|comment| [self.layout.newline, indent, comment]));
    }

    fn start_line(&mut self, indent: &str) {
        self.out.extend([self.layout.newline, indent]);
    }
}
