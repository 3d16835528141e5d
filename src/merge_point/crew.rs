//! Sharing one large floor among threads.

use std::sync::Mutex;
use std::thread;

use itertools::izip;

use super::cut::Slider;
use super::detours::BitSearch;
use super::survey::Survey;
use super::tour::Tour;
use super::Meeting;
use crate::vector::Cpu;

/// The work of a survey that is worth a thread.
pub const SURVEY_SHARE: usize = 100_000;

/// The cells of a tour that are worth a thread.
pub const TOUR_SHARE: usize = 20_000;

/// What all the threads' copies of a shortlist or a slider may take, within the memory limit.
const BYTES_PER_CELL: usize = 32;

/// Runs `job` on each part at once. Any one of them must be able to finish all the work, so a
/// thread that cannot be started is not missed.
fn run_each<T: Send>(parts: &mut [T], job: impl Fn(&mut T) + Sync) {
    let Some((own, others)) = parts.split_first_mut() else { return };
    thread::scope(|scope| {
        for part in others {
            let _ = thread::Builder::new().spawn_scoped(scope, || job(part));
        }
        job(own);
    });
}

/// Searches from the rest of the robots. Each thread strikes cells off a shortlist of its own.
pub fn share_survey(survey: &mut Survey, cpu: Cpu, threads: usize) {
    if threads < 2 {
        return;
    }
    let (origin, robots) = (survey.shortlist.clone(), Mutex::new(&mut survey.robots));
    let next_robot = || robots.lock().unwrap().pop();
    let mut copies = vec![origin.clone(); threads.min(BYTES_PER_CELL / 5)];
    run_each(&mut copies, |shortlist| {
        let mut search = BitSearch::default();
        while let Some(robot) = next_robot() {
            shortlist.charge(cpu, &survey.planes, &mut search, robot);
        }
    });
    for copy in copies {
        for (slack, after, before) in izip!(&mut survey.shortlist.slack, copy.slack, &origin.slack)
        {
            *slack = slack.saturating_sub(before.saturating_sub(after));
        }
    }
    survey.shortlist.strike_off();
}

/// Makes the whole tour. Each thread slides a search of its own.
pub fn share_tour(tour: &Tour, slider: &mut Slider, best: &mut Meeting, threads: usize) {
    let threads = threads.min(BYTES_PER_CELL * tour.tiles.values().len() / slider.bytes());
    if threads < 2 {
        return;
    }
    let (mut copies, guess) = (vec![slider.clone(); threads - 1], *best);
    let mut parts: Vec<_> =
        copies.iter_mut().chain([slider]).map(|slider| (slider, guess)).collect();
    run_each(&mut parts, |(slider, best)| tour.walk(slider, best));
    *best = parts.iter().fold(guess, |best, part| best.min(part.1));
}
