//! Lets time pass for the props and creatures of the party's level. Those of other levels stand still.

use super::deciding::{Decider, Plan};
use super::device_id::DeviceId;
use super::event::Deed;
use super::figure::{Activity, Figure, PAUSE_TICKS, Presence};
use super::simulation::Simulation;
use crate::engine::grid::Place;
use crate::engine::world::Effect;

/// Long enough to see a lunge coming and step away.
const LUNGE_TICKS: u32 = 30;

impl Simulation<'_> {
    pub fn advance_figures(&mut self) {
        let (level, life) = (self.here().level, &mut self.state.life);
        life.grace_ticks = life.grace_ticks.saturating_sub(1);
        life.afterimages.retain_mut(|it| {
            it.ticks_left = it.ticks_left.saturating_sub(1);
            it.ticks_left > 0
        });
        if !self.now().crowd(level).is_busy() {
            return;
        }
        for id in self.crowd_mut(level).count_down() {
            // What an earlier one did may have moved it, or given it something else to do.
            if let Some(&figure) = self.now().crowd(level).get(id).filter(|it| it.ticks_left == 0) {
                self.is_ambient = self.now().creature_kind(id).is_some();
                self.go_on(level, figure);
            }
        }
        self.is_ambient = false;
        // A prop that is pushed back leaves no trace.
        if !self.now().crowd(level).is_busy()
            && *self.now().crowd(level) == *self.rules.crowds[level]
        {
            self.state.life.crowds.remove(&level);
        }
    }

    /// Ends a figure's activity, and starts its next.
    fn go_on(&mut self, level: usize, mut figure: Figure) {
        match (figure.presence, figure.activity) {
            (Presence::Absent, _) => return,
            (Presence::Waiting, _) => return self.bring_in(level, figure),
            (_, Activity::Lunging) => return self.end_lunge(level, figure),
            (_, Activity::Walking(_) | Activity::Appearing) => {
                if figure.is_walking() && self.carry_figure_off(level, figure) {
                    return;
                }
                figure.activity = Activity::Resting;
                self.put_figure(level, figure);
                self.weigh_plates(Place::new(level, figure.stand.cell));
            }
            _ => {}
        }
        let (was_unaware, is_awake) = (figure.mind.last_seen.is_none(), figure.is_awake);
        let plan = Decider::new(self.now(), &mut figure).filter(|_| is_awake).map(Decider::plan);
        if was_unaware && figure.mind.last_seen.is_some() {
            self.tell_of(level, &figure, Deed::Noticed);
        }
        figure.rest(PAUSE_TICKS);
        match plan.zip(self.now().creature_kind(figure.id).map(|kind| kind.step_ticks)) {
            Some((Plan::Walk(stand), ticks)) => {
                return self.walk_figure(level, figure, stand, ticks);
            }
            Some((Plan::Face(way), _)) => figure.facing = way,
            Some((Plan::Lunge(way), _)) => {
                figure.facing = way;
                figure.begin(Activity::Lunging, LUNGE_TICKS);
                self.tell_of(level, &figure, Deed::Lunged);
            }
            Some((Plan::Rest, _)) | None => {}
        }
        self.put_figure(level, figure);
    }

    /// What a signal does to a creature: it wakes, falls asleep or appears.
    pub fn rouse(&mut self, id: DeviceId, effect: Effect) {
        let Some((level, mut figure)) = self.find_figure(id) else { return };
        let is_absent = figure.presence == Presence::Absent;
        let was_awake = figure.is_awake && !is_absent;
        if effect.applied_to(was_awake) == was_awake || self.now().device(id).state.spent {
            return;
        }
        figure.is_awake = !was_awake;
        if is_absent {
            self.tell_of(level, &figure, Deed::Appeared);
            self.bring_in(level, figure);
            if let Some(&figure) =
                self.now().crowd(level).get(id).filter(|it| it.presence == Presence::Here)
            {
                self.carry_figure_off(level, figure);
            }
            return;
        }
        if !figure.is_walking() {
            figure.rest(PAUSE_TICKS);
        }
        self.put_figure(level, figure);
        if figure.is_awake {
            self.tell_of(level, &figure, Deed::Woke);
        }
    }
}
