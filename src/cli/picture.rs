//! A scene as a PNG image. Each kind of mark has its own shape, so colour is never the only clue.

use std::ops::Range;

use itertools::Itertools;

use super::scene::{Mark, Scene};
use crate::{Cell, Grid};

/// Pixels along the longer side: what a small grid is blown up to, and a large one reduced to.
const SIDE: Range<f64> = 1200.0..4096.0;
const LARGEST_CELL: f64 = 40.0;

/// The palette: `SHADES` greys from open to solid, then the inks.
const SHADES: u8 = 32;
const PAPER: u8 = 0;
const ROUTE: u8 = SHADES;
const ORIGIN: u8 = SHADES + 1;
const TARGET: u8 = SHADES + 2;
const BREAK: u8 = SHADES + 3;
const BLOCKED: u8 = SHADES + 4;
const INKS: [[u8; 3]; 5] = [[0, 60, 200], [0, 120, 40], [150, 0, 140], [210, 30, 0], [20; 3]];

/// Whether a point, in a square from -1 to 1, is part of a sign.
type Sign = fn(f64, f64) -> bool;

const DISC: Sign = |x, y| x * x + y * y <= 1.0;
const SQUARE: Sign = |x, y| x.abs().max(y.abs()) <= 0.9;
const DIAMOND: Sign = |x, y| x.abs() + y.abs() <= 1.0;
const CROSS: Sign = |x, y| (x.abs() - y.abs()).abs() <= 0.4 && x.abs() + y.abs() <= 1.7;

/// The bytes of the PNG file.
pub fn png(scene: &Scene) -> Vec<u8> {
    let marks = &scene.marks;
    let mut canvas = Canvas::new(marks);
    canvas.paint_ground(scene);
    // Many routes and robots need a finer pen than one does.
    let pen = canvas.sign_radius / (1.0 + scene.routes.len() as f64 / 50.0).sqrt();
    let pen = pen.max(0.4 * canvas.scale);
    let spot = canvas.spots(0.35 * pen);
    let steps = scene.routes.iter().flat_map(|route| route.cells().tuple_windows::<(Cell, Cell)>());
    let steps = steps.dedup_by(|a, b| (spot(a.0), spot(a.1)) == (spot(b.0), spot(b.1)));
    let steps: Vec<(Cell, Cell)> = steps.unique_by(|&(from, to)| (spot(from), spot(to))).collect();
    for (ink, width) in [(PAPER, 0.6 * pen), (ROUTE, 0.35 * pen)] {
        steps.iter().for_each(|&(from, to)| canvas.line(from, to, width, ink));
    }
    let radius = canvas.sign_radius;
    for (mark, shape, radius, ink) in [
        (Mark::Broken, CROSS, 0.9 * radius, BREAK),
        (Mark::Robot, DISC, pen, ORIGIN),
        (Mark::End, SQUARE, radius, TARGET),
        (Mark::Start, DISC, radius, ORIGIN),
        (Mark::Meeting, DIAMOND, 1.5 * radius, TARGET),
    ] {
        let cells = marks.cells().filter(|&cell| marks[cell] == mark);
        let spot = canvas.spots(2.0 * radius);
        for cell in cells.unique_by(|&cell| spot(cell)) {
            canvas.stamp(cell, shape, 1.25 * radius, PAPER);
            canvas.stamp(cell, shape, radius, ink);
        }
    }
    canvas.encode().expect("memory takes any image")
}

struct Canvas {
    pixels: Grid<u8>,
    /// Pixels to a cell.
    scale: f64,
    margin: usize,
    sign_radius: f64,
}

impl Canvas {
    fn new(marks: &Grid<Mark>) -> Self {
        let longer = marks.rows().max(marks.cols()) as f64;
        let scale = (SIDE.start / longer).floor().clamp(1.0, LARGEST_CELL).min(SIDE.end / longer);
        let sign_radius = (0.4 * scale).max(longer * scale / 110.0);
        let margin = (2.0 * sign_radius) as usize;
        let pixels = |cells: usize| (cells as f64 * scale).ceil() as usize + 2 * margin;
        let pixels = Grid::from_fn(pixels(marks.rows()), pixels(marks.cols()), |_| 2);
        Self { pixels, scale, margin, sign_radius }
    }

    /// Groups cells into squares of about half so many pixels. What is drawn on one cell of a square hides
    /// what would be on the others, so drawing it just once keeps the time in step with the pixels.
    fn spots(&self, pixels: f64) -> impl Fn(Cell) -> Cell + use<> {
        let side = ((pixels / self.scale / 2.0) as usize).max(1);
        move |cell| Cell::new(cell.row / side, cell.col / side)
    }

    fn paint_ground(&mut self, scene: &Scene) {
        let highest = scene.highest_cost().map(|cost| u64::from(cost.max(1)));
        let last = scene.marks.last_cell();
        let solid = u64::from(SHADES - 1);
        let cell_at = |pixel: usize, last: usize| ((pixel as f64 / self.scale) as usize).min(last);
        for row in 0..self.pixels.rows() - 2 * self.margin {
            for col in 0..self.pixels.cols() - 2 * self.margin {
                let cell = Cell::new(cell_at(row, last.row), cell_at(col, last.col));
                let shade = match highest {
                    Some(_) if scene.is_solid(cell) => BLOCKED.into(),
                    Some(highest) => u64::from(scene.case.cells[cell]) * solid / highest,
                    None => solid * u64::from(scene.is_solid(cell)),
                };
                self.pixels[Cell::new(row + self.margin, col + self.margin)] = shade as u8;
            }
        }
    }

    /// The middle of a row or column of cells, in pixels.
    fn middle(&self, place: usize) -> f64 {
        self.margin as f64 + (place as f64 + 0.5) * self.scale
    }

    /// The pixels within `reach` of the middles of two rows or columns, or between them.
    fn between(&self, a: usize, b: usize, reach: f64) -> Range<usize> {
        let start = (self.middle(a.min(b)) - reach).round() as usize;
        start..((self.middle(a.max(b)) + reach).round() as usize).max(start + 1)
    }

    fn line(&mut self, from: Cell, to: Cell, reach: f64, ink: u8) {
        for row in self.between(from.row, to.row, reach) {
            self.between(from.col, to.col, reach)
                .for_each(|col| self.pixels[Cell::new(row, col)] = ink);
        }
    }

    fn stamp(&mut self, cell: Cell, shape: Sign, radius: f64, ink: u8) {
        for row in self.between(cell.row, cell.row, radius) {
            for col in self.between(cell.col, cell.col, radius) {
                let offset =
                    |pixel: usize, place: usize| (pixel as f64 + 0.5 - self.middle(place)) / radius;
                if shape(offset(col, cell.col), offset(row, cell.row)) {
                    self.pixels[Cell::new(row, col)] = ink;
                }
            }
        }
    }

    fn encode(&self) -> Result<Vec<u8>, png::EncodingError> {
        let greys = (0..SHADES).map(|shade| [255 - 4 * shade; 3]);
        let mut file = Vec::new();
        let mut encoder =
            png::Encoder::new(&mut file, self.pixels.cols() as u32, self.pixels.rows() as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(greys.chain(INKS).flatten().collect::<Vec<u8>>());
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.values())?;
        writer.finish()?;
        Ok(file)
    }
}
