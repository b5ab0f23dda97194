//! The one picture that stands for an animation: its last frame, or a hint's steps one after another.

use super::{Animation, LONGEST_SIDE};
use crate::scene::display::Scene;
use crate::scene::plane::Rect;
use crate::scene::{Layout, Stage};
use crate::solve::{Step, Subject};
use crate::storyboard::{self, FramePlan, View};
use crate::words::Phrase;

/// Some moments as tiles of one picture, in reading order.
pub(crate) struct Still<'a> {
    animation: &'a Animation,
    plans: Vec<FramePlan>,
    tiling: Tiling,
}

struct Tiling {
    /// The size of the whole picture.
    width: u32,
    height: u32,
    columns: u32,
    /// The layout of each tile.
    layout: Layout,
}

impl Animation {
    /// Where the size has no room for every step of a hint, the earliest give way.
    pub(crate) fn still(&self) -> Still<'_> {
        let mut plans = storyboard::still_frames(&self.plans, &self.settings.script);
        while plans.len() > 1 {
            if let Some(tiling) = self.tiling(plans.len() as u32) {
                return Still { animation: self, plans, tiling };
            }
            plans.remove(0);
        }
        let (width, height) = self.size();
        let tiling = Tiling { width, height, columns: 1, layout: self.layout.clone() };
        Still { animation: self, plans, tiling }
    }

    /// How many of the frames show something that one still leaves out.
    pub(crate) fn frames_left_out_of_a_still(&self) -> usize {
        if self.trace().subject() != Subject::Hint {
            return self.frame_count() - 1;
        }
        let first_step = self.still().plans[0].moment.step;
        // A hint's position, its questions and its beats are all there in its whole steps, but for a summary.
        let is_left_out = |FramePlan { moment: frame, .. }: &&FramePlan| {
            let is_beat = matches!(frame.view, View::Beat { .. });
            (1..first_step).contains(&frame.step)
                || (is_beat && frame.shown_step(self.trace()).is_some_and(Step::is_summarized))
        };
        self.plans.iter().filter(is_left_out).count()
    }

    /// The legible way to lay out so many tiles that has the largest boards. Unless a height was asked for,
    /// the picture grows by a frame's height for each.
    fn tiling(&self, count: u32) -> Option<Tiling> {
        let width = self.layout.width;
        let height =
            self.settings.height.unwrap_or(self.layout.height.saturating_mul(count).min(LONGEST_SIDE));
        let mut tilings = Vec::new();
        for columns in 1..=count {
            let tile = self.settings.clone().size(width / columns, height / count.div_ceil(columns));
            if let Ok(layout) = tile.layout(self.trace().puzzle().rules(), true) {
                tilings.push(Tiling { width, height, columns, layout });
            }
        }
        tilings.into_iter().max_by_key(|tiling| tiling.layout.cell_layout.bounds().width())
    }
}

impl Still<'_> {
    /// The layout of its first tile, which is at the top left.
    pub(crate) fn layout(&self) -> &Layout {
        &self.tiling.layout
    }

    pub(crate) fn scene(&self) -> Scene {
        let Tiling { width, height, columns, ref layout } = self.tiling;
        let theme = &self.animation.settings.theme;
        let title = self.animation.settings.drawn_title();
        let mut scene = Scene::new(width, height, theme.page);
        for (place, plan) in (0..).zip(&self.plans) {
            let title = title.as_deref().filter(|_| place == 0);
            let stage = Stage { layout, ..self.animation.scene_stage(plan, title) };
            let left = place % columns * layout.width;
            let top = place / columns * layout.height;
            let area = Rect::sized(left as i32, top as i32, layout.width as i32, layout.height as i32);
            scene.paste(stage.scene(plan.moment, None), area);
            // A rule between the rows says which words go with which board.
            if top > 0 && left == 0 {
                scene.rect(Rect::sized(0, area.top - 2, width as i32, 2), theme.muted);
            }
        }
        scene
    }

    /// All its words on one line, for those who cannot see the picture.
    pub(crate) fn description(&self) -> String {
        let animation = self.animation;
        let line = |plan: &FramePlan| plan.caption(animation.narrator()).line();
        animation.say(Phrase::sentences(self.plans.iter().map(line).map(Phrase::verbatim)))
    }
}

#[cfg(test)]
mod tests {
    use crate::board::shipped::puzzle;
    use crate::{Animation, Settings, Solver, Style, Trace};

    fn left_out(trace: &Trace, settings: Settings) -> usize {
        Animation::new(trace.clone(), &settings).unwrap().frames_left_out_of_a_still()
    }

    #[test]
    fn a_still_of_a_solve_leaves_out_all_frames_but_one() {
        let solve = Solver::new().solve(&puzzle("example")).unwrap();
        assert_eq!(left_out(&solve, Settings::new()), 54);
        assert_eq!(left_out(&solve, Settings::new().steps("3".parse().unwrap())), 0);
    }

    #[test]
    fn a_still_of_a_hint_leaves_out_only_what_has_no_room() {
        let hint = Solver::new().hint(&puzzle("inkala-2012")).unwrap();
        let summarized = hint.steps().iter().filter(|step| step.is_summarized());
        let beats: usize = summarized.map(|step| step.argument().len()).sum();
        assert!(hint.steps().len() > 2 && beats > 0);
        for settings in [Settings::new(), Settings::new().ask(true), Settings::new().style(Style::Plain)] {
            assert_eq!(left_out(&hint, settings), 0);
        }
        assert_eq!(left_out(&hint, Settings::new().walk(true)), beats);
        assert_eq!(left_out(&hint, Settings::new().size(569, 320)), hint.steps().len() - 2);
    }
}
