//! Dropping the runs where the robots cannot do best, which on a real map is most of them.
//!
//! A *leaf* is a run with one link. No route is made shorter by entering it. And if it holds fewer
//! than half of the robots, a step towards or across its link brings more of them nearer than it
//! takes further, so none of its cells is the best. Its robots cross the link, and it is dropped,
//! which may leave a new leaf. So a room is dropped row by row, down to the way through it.

use super::graph::Graph;
use crate::grid::{Cell, refill};

/// What is known of a run while leaves are dropped.
#[derive(Clone, Copy, Default)]
struct Node {
    /// The links that are left.
    degree: u32,
    /// The exclusive or of the runs that they lead to, which for a leaf is its neighbour.
    neighbours: u32,
    robots: u32,
}

#[derive(Default)]
pub struct LeafPruner {
    nodes: Vec<Node>,
    leaves: Vec<u32>,
}

impl LeafPruner {
    /// Drops the leaves, moves their robots out, and returns the moves that took.
    pub fn prune(&mut self, graph: &mut Graph, robots: &mut [Cell]) -> u64 {
        let Self { nodes, leaves } = self;
        refill(nodes, graph.runs.len(), Node::default());
        for &[upper, lower] in &graph.links {
            for (run, other) in [(upper, lower), (lower, upper)] {
                nodes[run as usize].degree += 1;
                nodes[run as usize].neighbours ^= other;
            }
        }
        for &robot in &*robots {
            for (run, cell) in graph.entrances(robot) {
                // A robot that blocks has several ways out, so it cannot be moved along one.
                let weight = if cell == robot { 1 } else { robots.len() };
                nodes[run].robots += weight as u32;
            }
        }
        let is_leaf = |node: Node| (node.degree == 1) & (2 * (node.robots as usize) < robots.len());
        refill(leaves, nodes.len() + 1, 0);
        let mut len = 0;
        for (run, &node) in (0..).zip(&*nodes) {
            leaves[len] = run;
            len += usize::from(is_leaf(node));
        }
        // A queue takes one run off each branch in turn, so no step has to wait for the last.
        let mut head = 0;
        while head < len {
            let run = leaves[head];
            head += 1;
            let leaf = nodes[run as usize];
            if is_leaf(leaf) {
                graph.runs[run as usize].is_kept = false;
                let next = &mut nodes[leaf.neighbours as usize];
                next.degree -= 1;
                next.neighbours ^= run;
                next.robots += leaf.robots;
                leaves[len] = leaf.neighbours;
                len += usize::from(is_leaf(*next));
            }
        }
        robots.iter_mut().map(|robot| self.move_out(graph, robot)).sum()
    }

    /// Walks a robot across links until its run is kept, and returns the moves.
    fn move_out(&self, graph: &Graph, robot: &mut Cell) -> u64 {
        let Some(mut run) = graph.run_at(*robot) else { return 0 };
        let mut moves = 0;
        while !graph.runs[run].is_kept {
            run = self.nodes[run].neighbours as usize;
            let next = &graph.runs[run];
            let col = robot.col.clamp(next.cols.start as usize, next.cols.end as usize - 1);
            moves += 1 + robot.col.abs_diff(col) as u64;
            *robot = Cell::new(next.row as usize, col);
        }
        moves
    }
}
