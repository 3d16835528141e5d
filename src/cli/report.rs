//! All that is printed or saved for a run of cases, before their numbers are known.
//!
//! A thread that reads its own part of a file cannot know how many cases came before, so
//! `Problem k: ` is left to the one place that sees all reports in order.

use super::scene::Scene;
use super::{Job, draw, picture};
use crate::format::{AnySolver, Case};

/// A floor of so many cells may be worth several threads by itself.
const LARGE_CASE: usize = 1 << 16;

#[derive(Default)]
pub struct Report {
    pub text: Vec<u8>,
    /// Where each case's text ends.
    pub ends: Vec<usize>,
    /// Each case's PNG file, if those are wanted.
    pub pictures: Vec<Vec<u8>>,
    /// Whether someone may be waiting for it.
    pub is_urgent: bool,
}

/// One thread's solver.
pub struct Reporter<'a> {
    solver: AnySolver,
    job: Job<'a>,
}

impl<'a> Reporter<'a> {
    pub fn new(job @ Job { format, options }: Job<'a>) -> Self {
        let mut solver = AnySolver::new(format, options.cpu);
        solver.wants_routes |= options.path || options.draw || options.png.is_some();
        Self { solver, job }
    }

    /// Solves a case, and adds what there is to say about it.
    pub fn add(&mut self, case: &mut Case, report: &mut Report) {
        let Job { format, options } = self.job;
        if case.cells.count() >= LARGE_CASE {
            self.solver.merge_point.solver.threads = options.threads();
        }
        let answer = self.solver.answer(format, case);
        let routes = &self.solver.routes;
        format.wording.write_answer(answer, routes, &mut report.text);
        let meeting = answer.and_then(|answer| answer.cell);
        for route in routes.iter().filter(|_| options.path) {
            let from = meeting.map(|_| format!(" from {} {}", route.start.row, route.start.col));
            report.text.extend(["Path", &from.unwrap_or_default(), ": "].concat().bytes());
            report.text.extend(route.letters());
            report.text.push(b'\n');
        }
        if options.draw || options.png.is_some() {
            let scene = Scene::new(format.problem, case.instance(), meeting, routes);
            if options.draw {
                report.text.extend(draw::text(&scene, super::wants_colour()).bytes());
            }
            report.pictures.extend(options.png.as_ref().map(|_| picture::png(&scene)));
        }
        report.ends.push(report.text.len());
    }
}
