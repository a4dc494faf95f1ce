//! The list of what `check` would find.

use super::job::Job;
use super::{Editor, theme};
use crate::authoring::check::dungeon::{Fault, Remedy, faults_of};
use crate::authoring::solving;
use crate::engine::diagnostic::{Diagnostic, Severity};
use crate::engine::formats::dungeon::Part;
use crate::engine::grid::Place;
use crate::engine::solver::Hindrance;
use egui::{Button, Panel, RichText, ScrollArea, Ui};
use std::path::Path;

#[derive(Clone, Debug)]
pub struct Problem {
    pub severity: Severity,
    pub place: Option<Place>,
    /// It is about its place's whole level.
    is_of_level: bool,
    message: String,
}

impl Problem {
    pub fn in_file(fault: &Diagnostic, place: Option<Place>) -> Self {
        let mut fault = fault.clone();
        fault.file =
            Path::new(&fault.file).file_name().unwrap_or_default().to_string_lossy().into();
        Self { severity: fault.severity, place, is_of_level: false, message: fault.brief() }
    }

    fn in_dungeon(Fault { severity, subject, message, remedy }: Fault) -> Self {
        let message = match remedy {
            Some(Remedy::AddLink) => message + ": drag from it to a target with Wire",
            None => message,
        };
        let mut message = message.replace(['<', '>'], "");
        message.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        Self {
            severity,
            place: Some(subject.place),
            is_of_level: subject.part == Part::Level,
            message,
        }
    }

    pub fn text(&self) -> RichText {
        RichText::new(&self.message).color(theme::of_severity(Some(self.severity)))
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

#[derive(Default)]
pub struct Problems {
    /// In the dungeon itself, errors first.
    found: Vec<Problem>,
    /// What the solver has proved.
    proved: Vec<Problem>,
    /// The document's revision and the library's generation that were last sent to be checked.
    checked: Option<(u64, u64)>,
    pub checking: Job<Vec<Problem>>,
}

impl Problems {
    /// Each cell of a level that has a problem.
    pub fn on_level(&self, level: usize) -> impl DoubleEndedIterator<Item = (Place, &Problem)> {
        let placed = self
            .found
            .iter()
            .chain(&self.proved)
            .filter(|it| !it.is_of_level)
            .filter_map(|it| Some((it.place?, it)));
        placed.filter(move |(place, _)| place.level == level)
    }
}

impl Editor {
    fn keep_checking(&mut self, context: &egui::Context) {
        match self.problems.checking.poll(context) {
            Some(Ok(found)) => self.problems.found = found,
            Some(Err(fault)) => self.warn(format!("The dungeon cannot be checked: {fault:#}")),
            None => {}
        }
        let (problems, version) =
            (&mut self.problems, (self.document.revision(), self.library.generation));
        if problems.checked != Some(version)
            && !problems.checking.is_running()
            && !self.map.is_dragging()
        {
            let pack = self.library.with(self.document.dungeon().clone());
            problems.checked = Some(version);
            problems.checking = Job::start(move || {
                Ok(faults_of(&pack).into_iter().map(Problem::in_dungeon).collect())
            });
            context.request_repaint();
        }
    }

    /// Its height is the user's to change, so that the map never jumps as problems come and go.
    pub(super) fn problems_panel(&mut self, ui: &mut Ui) {
        self.keep_checking(ui.ctx());
        if self.keep_solving(ui.ctx()) {
            let proved = self.solving.solution.iter().flat_map(solving::warnings);
            let fault = |Hindrance { subject, message }| Fault {
                severity: Severity::Warning,
                subject,
                message,
                remedy: None,
            };
            self.problems.proved = proved.map(fault).map(Problem::in_dungeon).collect();
        }
        let lists = [
            &self.problems.proved,
            &self.problems.found,
            &self.file.problems,
            &self.library.problems,
        ];
        let mut all: Vec<_> = lists.into_iter().flatten().collect();
        all.sort_by_key(|problem| problem.severity);
        let mut chosen = None;
        let panel =
            Panel::bottom("problems").resizable(true).default_size(96.0).size_range(50.0..=400.0);
        panel.show(ui, |ui| {
            ui.add_space(3.0);
            ui.horizontal(|ui| {
                ui.label(summary(&all));
                ui.separator();
                ui.label(self.solving.verdict());
            });
            ui.spacing_mut().item_spacing.y = 0.0;
            let list = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
            list.show_rows(ui, ui.spacing().interact_size.y, all.len(), |ui, shown| {
                for &problem in &all[shown] {
                    let whereabouts =
                        problem.place.map_or(String::new(), |place| match problem.is_of_level {
                            true => format!("level {}", place.level),
                            false => format!("level {}, cell {}", place.level, place.cell),
                        });
                    let row = Button::selectable(false, problem.text())
                        .shortcut_text(whereabouts)
                        .truncate();
                    let row = ui.add(row.min_size([ui.available_width(), 0.0].into()));
                    if row.on_hover_text(&problem.message).clicked() {
                        chosen = problem.place.zip(Some(problem.is_of_level));
                    }
                }
            });
        });
        match chosen {
            Some((place, false)) => self.go_to(place),
            Some((place, true)) => {
                self.show_level(place.level);
                self.inspector.tab = super::inspector_tab::Tab::Level;
            }
            None => {}
        }
    }
}

fn summary(problems: &[&Problem]) -> RichText {
    let errors = problems.iter().filter(|problem| problem.is_error()).count();
    let counts = [(errors, "error"), (problems.len() - errors, "warning")].into_iter();
    let counts = counts.filter(|&(count, _)| count > 0);
    let counts: Vec<_> =
        counts.map(|(n, noun)| format!("{n} {noun}{}", if n == 1 { "" } else { "s" })).collect();
    match counts.is_empty() {
        true => RichText::new("✔ No problems").color(theme::GOOD),
        false => RichText::new(format!("⚠ {}: click one to go there", counts.join(", "))),
    }
}
