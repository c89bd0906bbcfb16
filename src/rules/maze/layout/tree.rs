//! Random spanning trees of a lattice, on which every layout but `scatter` is built.

use crate::rules::{
    grid::{Cell, Direction, Directions, Grid, Size},
    seed::SeededRng,
};

/// A spanning tree whose root is in the first column, and whose exit is a node of the last.
pub struct Tree {
    pub root: Cell,
    pub exit: Cell,
    /// Every node but the root, each after its parent.
    pub order: Vec<Cell>,
    /// The step from each node's parent to it. `None` for a node that is not in the tree yet.
    entered_by: Grid<Option<Direction>>,
}

pub type TreeBuilder = fn(Size, &mut SeededRng) -> Tree;

impl Tree {
    /// Walks on for as long as it can and then backs up, which makes long corridors.
    pub fn depth_first(size: Size, rng: &mut SeededRng) -> Self {
        let mut tree = Self::with_root_only(size, rng);
        let mut at = tree.root;
        while !tree.is_complete() {
            at = match tree.unvisited_sides(at).choose(rng) {
                Some(direction) => tree.attach(at, direction),
                None => tree.parent(at),
            };
        }
        tree
    }

    /// Grows from a random frontier node, as in Prim's algorithm, which makes short dead ends.
    pub fn prim(size: Size, rng: &mut SeededRng) -> Self {
        let mut tree = Self::with_root_only(size, rng);
        let mut frontier = vec![tree.root];
        while !tree.is_complete() {
            let chosen = rng.below(frontier.len());
            match tree.unvisited_sides(frontier[chosen]).choose(rng) {
                Some(direction) => frontier.push(tree.attach(frontier[chosen], direction)),
                None => {
                    frontier.swap_remove(chosen);
                }
            }
        }
        tree
    }

    /// The step into `node`, which must be in the tree. The root is entered from the west.
    #[inline]
    pub fn step_into(&self, node: Cell) -> Direction {
        self.entered_by[node].unwrap_or(Direction::East)
    }

    #[inline]
    pub fn parent(&self, node: Cell) -> Cell {
        node.step(self.step_into(node).opposite())
    }

    /// The nodes after the root on the way to the exit.
    pub fn path_to_exit(&self) -> Vec<Cell> {
        let up = std::iter::successors(Some(self.exit), |&node| Some(self.parent(node)));
        let mut nodes: Vec<_> = up.take_while(|&node| node != self.root).collect();
        nodes.reverse();
        nodes
    }

    fn with_root_only(size: Size, rng: &mut SeededRng) -> Self {
        let root = Cell::new(0, rng.between(0, size.height - 1));
        let exit = Cell::new(size.width - 1, rng.between(0, size.height - 1));
        let mut entered_by = Grid::filled(size, None);
        entered_by[root] = Some(Direction::East);
        Self { root, exit, order: Vec::with_capacity(size.cell_count()), entered_by }
    }

    fn is_complete(&self) -> bool {
        self.order.len() + 1 == self.entered_by.values().len()
    }

    #[inline]
    fn unvisited_sides(&self, node: Cell) -> Directions {
        Directions::matching(|side| {
            self.entered_by.get(node.step(side)).is_some_and(Option::is_none)
        })
    }

    #[inline]
    fn attach(&mut self, parent: Cell, direction: Direction) -> Cell {
        let node = parent.step(direction);
        self.entered_by[node] = Some(direction);
        self.order.push(node);
        node
    }
}
