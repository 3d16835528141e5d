//! All that is printed or saved for a run of cases.

use std::io::Write;
use std::path::PathBuf;

use super::{draw, picture, Subject};
use crate::format::wording::Wording;

/// What is wanted besides the answers.
#[derive(Default)]
pub struct Extras {
    pub path: bool,
    pub draw: bool,
    pub colour: bool,
    pub png: Option<PathBuf>,
}

pub struct Picture {
    pub file: PathBuf,
    pub bytes: Vec<u8>,
}

#[derive(Default)]
pub struct Report {
    pub text: Vec<u8>,
    pub pictures: Vec<Picture>,
}

impl Report {
    /// Solves case `number`, and adds what there is to say about it.
    #[inline]
    pub fn add<P: Subject>(
        &mut self,
        number: u64,
        case: &P,
        router: &mut P::Router,
        wording: Wording,
        extras: &Extras,
    ) {
        if !extras.path && !extras.draw && extras.png.is_none() {
            return wording.write(number, case.answer(P::solver(router)), &mut self.text);
        }
        let solution = case.solution(router);
        wording.write(number, solution.as_ref().map(|solution| solution.answer), &mut self.text);
        if let Some(solution) = solution.as_ref().filter(|_| extras.path) {
            for route in &solution.routes {
                let written = match solution.answer.cell {
                    Some(_) => writeln!(
                        self.text,
                        "Path from {} {}: {route}",
                        route.start.row, route.start.col
                    ),
                    None => writeln!(self.text, "Path: {route}"),
                };
                written.expect("memory takes any text");
            }
        }
        if extras.draw {
            self.text.extend(draw::text(&case.scene(), solution.as_ref(), extras.colour).bytes());
        }
        if let Some(folder) = &extras.png {
            let file = folder.join(format!("problem-{number}.png"));
            self.pictures
                .push(Picture { file, bytes: picture::png(&case.scene(), solution.as_ref()) });
        }
    }
}
