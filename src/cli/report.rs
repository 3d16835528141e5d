//! All that is printed or saved for a run of cases, before their numbers are known.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::OnceLock;

use super::scene::Scene;
use super::{draw, picture, Program};
use crate::format::batch::Answerer;
use crate::format::wording::Wording;
use crate::{Answer, Cpu};

/// A case of so many cells may be worth several threads by itself.
const LARGE_CASE: usize = 1 << 16;

/// How to solve, and what is wanted besides the answers.
#[derive(Default)]
pub struct Settings {
    pub cpu: Cpu,
    /// Counting the cores takes longer than a small input does, so it is put off.
    pub threads: OnceLock<usize>,
    pub path: bool,
    pub draw: bool,
    pub colour: bool,
    pub png: Option<PathBuf>,
}

impl Settings {
    pub fn threads(&self) -> usize {
        *self
            .threads
            .get_or_init(|| std::thread::available_parallelism().map_or(1, NonZeroUsize::get))
    }
}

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
pub struct Reporter<'a, P: Program> {
    answerer: Answerer<P>,
    wording: Wording,
    settings: &'a Settings,
}

impl<'a, P: Program> Reporter<'a, P> {
    pub fn new(wording: Wording, settings: &'a Settings) -> Self {
        let mut answerer = Answerer::<P>::default();
        *P::solver(&mut answerer.router) = P::solver_for(settings.cpu);
        Self { answerer, wording, settings }
    }

    /// Solves a case, and adds what there is to say about it.
    #[inline]
    pub fn add(&mut self, case: &P, report: &mut Report) {
        let Settings { path, draw, ref png, .. } = *self.settings;
        if case.cells() >= LARGE_CASE {
            P::lend_threads(P::solver(&mut self.answerer.router), self.settings.threads());
        }
        let is_drawn = draw || png.is_some();
        let answer = self.answerer.answer(case, self.wording, path || is_drawn, &mut report.text);
        if path {
            self.write_paths(answer, &mut report.text);
        }
        if is_drawn {
            let scene = Scene::new(P::KIND, case.instance(), answer, &self.answerer.routes);
            if draw {
                report.text.extend(draw::text(&scene, self.settings.colour).bytes());
            }
            report.pictures.extend(png.as_ref().map(|_| picture::png(&scene)));
        }
        report.ends.push(report.text.len());
    }

    fn write_paths(&self, answer: Option<Answer>, text: &mut Vec<u8>) {
        for route in &self.answerer.routes {
            match answer.and_then(|answer| answer.cell) {
                Some(_) => write!(text, "Path from {} {}: ", route.start.row, route.start.col)
                    .expect("memory takes any text"),
                None => text.extend_from_slice(b"Path: "),
            }
            text.extend(route.letters());
            text.push(b'\n');
        }
    }
}
