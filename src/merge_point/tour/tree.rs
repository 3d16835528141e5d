//! The breadth-first tree from one cell, and the flow that it carries to the robots.

use crate::grid::neighbours;
use crate::merge_point::plain::Plain;

/// The way to the parent from a cell that has none.
const NO_WAY: u8 = 4;

/// An edge with a direction: a fenced cell, and one of the four ways of [`neighbours`].
#[derive(Clone, Copy, Default)]
pub struct Dart(u32);

impl Dart {
    pub fn new(tail: usize, way: usize) -> Self {
        Self((4 * tail + way) as u32)
    }

    pub fn tail(self) -> usize {
        self.0 as usize / 4
    }

    pub fn way(self) -> usize {
        self.0 as usize % 4
    }
}

pub struct Tree {
    /// What each way adds to an index, wrapping round.
    offsets: [usize; 4],
    pub root: usize,
    /// For each cell, the way to its parent.
    pub parents: Vec<u8>,
    /// For each cell, the robots on it or below it.
    pub robots: Vec<u32>,
    /// The sum of the robots' distances to the root.
    pub sum: u64,
}

impl Tree {
    /// The tree of the last search, which was from `root` and found these distances.
    pub fn grow(plain: &Plain, root: usize, distances: &[u32]) -> Self {
        let stride = plain.stride;
        let parents = vec![NO_WAY; distances.len()];
        let robots = vec![0; distances.len()];
        let mut tree = Self { offsets: neighbours(0, stride), root, parents, robots, sum: 0 };
        for &robot in &plain.robots {
            tree.robots[robot as usize] += 1;
            tree.sum += u64::from(distances[robot as usize]);
        }
        for &index in plain.region()[1..].iter().rev() {
            let index = index as usize;
            let way = way_down(distances, index, stride);
            tree.parents[index] = way as u8;
            tree.robots[neighbours(index, stride)[way]] += tree.robots[index];
        }
        tree
    }

    pub fn head(&self, dart: Dart) -> usize {
        dart.tail().wrapping_add(self.offsets[dart.way()])
    }

    pub fn reverse(&self, dart: Dart) -> Dart {
        Dart::new(self.head(dart), dart.way() ^ 2)
    }

    /// The dart from a cell other than the root to its parent.
    pub fn up(&self, index: usize) -> Dart {
        Dart::new(index, self.parents[index].into())
    }

    /// Whether a dart leads from a cell to one of its children.
    pub fn leads_down(&self, dart: Dart) -> bool {
        self.parents.get(self.head(dart)) == Some(&(dart.way() as u8 ^ 2))
    }

    /// The units that pass along a dart when the root sends one to each robot through the tree.
    pub fn flow(&self, dart: Dart) -> i32 {
        let down = i32::from(self.leads_down(dart)) * self.robots[self.head(dart)] as i32;
        let leads_up = usize::from(self.parents[dart.tail()]) == dart.way();
        down - i32::from(leads_up) * self.robots[dart.tail()] as i32
    }
}

/// The first of the four ways that leads to a lesser distance.
fn way_down(distances: &[u32], index: usize, stride: usize) -> usize {
    let is_nearer = |next: usize| distances.get(next).is_some_and(|&next| next < distances[index]);
    let ways = neighbours(index, stride).into_iter().rev();
    ways.fold(1_u32, |ways, next| ways << 1 | u32::from(is_nearer(next))).trailing_zeros() as usize
}
