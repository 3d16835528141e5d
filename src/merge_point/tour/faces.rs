//! The faces of the floor, and the tree that joins them.
//!
//! Draw an edge between each two neighbouring cells that the robots reach. The faces are the regions
//! between the edges. An edge that is not in the search tree is a *link* between two faces, and the
//! links form a tree of their own:
//!
//! ```text
//!     a --- b --- c      The solid edges are the search tree from a. The dotted ones are links:
//!     |  1  |  2  |      face 0 is outside, and is the parent of faces 1 and 2.
//!     d ... e ... f
//!           0
//! ```

use super::tree::{Dart, Tree};
use crate::grid::neighbours;
use crate::merge_point::plain::UNREACHED;

const UNKNOWN: u32 = u32::MAX;

/// The edge between a face and its parent in the tree of faces.
#[derive(Clone, Copy, Default)]
pub struct Link {
    pub parent: u32,
    /// The edge, with the face on its left. On the ring, that makes it lead from inside to outside.
    pub dart: Dart,
    pub flow: i32,
    /// Whether the dart leads away from the source.
    pub is_arrow: bool,
    pub is_on_ring: bool,
}

impl Link {
    /// The same edge, as a link from the parent to `face`.
    pub fn reversed(self, face: u32, tree: &Tree) -> Self {
        Self {
            parent: face,
            dart: tree.reverse(self.dart),
            flow: -self.flow,
            is_arrow: !self.is_arrow,
            is_on_ring: false,
        }
    }
}

/// The face at each corner. The top left corner of a fenced cell has that cell's index.
pub struct Faces {
    at_corner: Vec<u32>,
    /// For each way, where the corner on a dart's left is from its tail. The next is on its right.
    corners: [usize; 4],
    stride: usize,
}

/// A corner of a face that may be new, and the link by which it was come to.
struct Entrance {
    corner: u32,
    link: Link,
}

impl Faces {
    /// The faces of the cells that a tree reaches, and the link from each to its parent.
    pub fn find(tree: &Tree, distances: &[u32], stride: usize) -> (Self, Vec<Link>) {
        let at_corner = vec![UNKNOWN; distances.len() + stride];
        let mut faces = Self { at_corner, corners: [1, stride + 1, stride, 0], stride };
        let mut links = Vec::new();
        let mut entrances = vec![Entrance { corner: 0, link: Link::default() }];
        let mut stack = Vec::new();
        while let Some(Entrance { corner, link }) = entrances.pop() {
            if faces.at_corner[corner as usize] == UNKNOWN {
                faces.at_corner[corner as usize] = links.len() as u32;
                links.push(link);
                stack.push(corner);
                faces.spread(tree, distances, &mut stack, &mut entrances);
            }
        }
        (faces, links)
    }

    /// Spreads a face from the corners on the stack up to its edges, and lists its links.
    fn spread(
        &mut self,
        tree: &Tree,
        distances: &[u32],
        stack: &mut Vec<u32>,
        entrances: &mut Vec<Entrance>,
    ) {
        let distance = |index: usize| distances.get(index).copied().unwrap_or(UNREACHED);
        while let Some(corner) = stack.pop() {
            let face = self.at_corner[corner as usize];
            for (heading, next) in neighbours(corner as usize, self.stride).into_iter().enumerate()
            {
                if self.at_corner.get(next) != Some(&UNKNOWN) {
                    continue;
                }
                // The edge in between, with this corner on its right and the next on its left.
                let way = (heading + 1) % 4;
                let tail = next.wrapping_sub(self.corners[way]);
                let head = tail.wrapping_add(neighbours(0, self.stride)[way]);
                if distance(tail) == UNREACHED || distance(head) == UNREACHED {
                    self.at_corner[next] = face;
                    stack.push(next as u32);
                    continue;
                }
                let dart = Dart::new(tail, way);
                if usize::from(tree.parents[tail]) != way && !tree.leads_down(dart) {
                    let is_arrow = distance(tail) < distance(head);
                    let link = Link { parent: face, dart, is_arrow, ..Link::default() };
                    entrances.push(Entrance { corner: next as u32, link });
                }
            }
        }
    }

    pub fn left(&self, dart: Dart) -> u32 {
        self.at_corner[dart.tail() + self.corners[dart.way()]]
    }

    pub fn right(&self, dart: Dart) -> u32 {
        self.at_corner[dart.tail() + self.corners[(dart.way() + 1) % 4]]
    }
}
