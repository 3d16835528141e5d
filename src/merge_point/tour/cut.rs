//! Sliding the source of a search to its neighbour, by updating one cut.
//!
//! Direct every edge away from the source. When the source moves from S to its neighbour T, each
//! distance changes by exactly 1: it falls for the cells that arrows lead to from T, and rises for
//! the rest. Only the edges between those two sets turn round.
//!
//! ```text
//!     f <-- f ==> n --> n --> n      The source is about to move from S to T. Each cell marked n
//!     ^     ^     ^     ^     ^      gets nearer, and each marked f gets further. The three edges
//!     f <-- S ==> T --> n --> n      marked ==> turn round.
//!     v     v                 v
//!     f <-- f     #     #     n      One line crosses just those three: down from the outside,
//!     v     v                 v      through the face round the blocks, and out at the bottom.
//!     f <-- f --> f --> f ==> n      Every arrow that it crosses points into the nearer cells.
//! ```
//!
//! The floor is planar, so that cut is one closed line through the faces, and far shorter than
//! either set is large. To find it, keep a tree of shortest routes. The edges that are not in it
//! join the faces into a second tree, whose path between the two sides of the edge from S to T rings
//! exactly T's subtree. If an arrow leaves that ring, its head gets nearer too: hang it on that
//! arrow, which frees its old edge for the faces and widens the ring. Once every arrow on the ring
//! points inwards, the ring is the cut.
//!
//! The robots inside need no visit. A fixed flow carries one unit to each robot, so they are as
//! many as the units that flow in across the cut.
//!
//! This is multiple-source shortest paths in a planar graph (Klein; Eisenstat and Klein).

use super::faces::{Faces, Link};
use super::tree::{Dart, Tree};

/// A search whose source can move.
#[derive(Clone)]
pub struct MovingSource {
    /// For each cell, the way to its parent on a shortest route from the source.
    parents: Vec<u8>,
    links: Vec<Link>,
    root_face: u32,
    /// The faces on the ring so far.
    ring: Vec<u32>,
    /// The links that it has followed or turned over.
    pub work: usize,
}

impl MovingSource {
    /// The search from the tree's root, given the links of its faces.
    pub fn new(tree: &Tree, links: Vec<Link>) -> Self {
        Self { parents: tree.parents.clone(), links, root_face: 0, ring: Vec::new(), work: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.parents.len() + std::mem::size_of_val(&self.links[..])
    }

    /// Moves the source along `step`. Returns the net flow into the cells that get nearer, which
    /// is the robots among them unless the tree's root is among them too.
    pub fn slide(&mut self, step: Dart, tree: &Tree, faces: &Faces) -> i32 {
        let mut face = faces.left(step);
        let end = faces.right(step);
        if face != end {
            self.turn_over(end, self.root_face, Link::default(), tree);
            self.root_face = end;
        }
        // Invariant: `ring` leads from the step's left to `face`, and all its arrows point inwards.
        while face != end {
            let link = &mut self.links[face as usize];
            if link.is_arrow {
                face = self.widen(face, tree, faces);
            } else {
                link.is_on_ring = true;
                self.ring.push(face);
                face = link.parent;
            }
        }
        self.work += self.ring.len();
        let mut inflow = tree.flow(step);
        for face in self.ring.drain(..) {
            let link = &mut self.links[face as usize];
            link.is_arrow = true;
            link.is_on_ring = false;
            inflow = inflow.wrapping_sub(link.flow);
        }
        self.parents[step.tail()] = step.way() as u8;
        inflow
    }

    /// Takes in the head of the arrow that leaves the ring at `face`. Returns the face at which the
    /// wider ring parts from the old.
    #[inline(always)]
    fn widen(&mut self, face: u32, tree: &Tree, faces: &Faces) -> u32 {
        let adopted = tree.reverse(self.links[face as usize].dart);
        let old_way = std::mem::replace(&mut self.parents[adopted.tail()], adopted.way() as u8);
        let dart = Dart::new(adopted.tail(), old_way.into());
        let freed =
            Link { parent: faces.right(dart), dart, flow: tree.flow(dart), ..Link::default() };
        let kept = self.ring.len() - self.turn_over(faces.left(dart), face, freed, tree);
        let parting = self.ring.get(kept).copied().unwrap_or(face);
        self.ring.truncate(kept);
        parting
    }

    /// Hangs `face` on `link`, and reverses the links from it up to its ancestor `top`. Returns how
    /// many of those were on the ring.
    #[inline(always)]
    fn turn_over(&mut self, mut face: u32, top: u32, mut link: Link, tree: &Tree) -> usize {
        let mut on_ring = 0;
        loop {
            let old = std::mem::replace(&mut self.links[face as usize], link);
            if face == top {
                return on_ring;
            }
            on_ring += usize::from(old.is_on_ring);
            self.work += 1;
            link = old.reversed(face, tree);
            face = old.parent;
        }
    }
}
