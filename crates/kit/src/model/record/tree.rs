//! Every step of a record, in all of its lines. A node's parent is always older than it, and the nodes of the main
//! line form one path from the start.

use std::iter::successors;
use std::ops::Index;
use std::time::Duration;

use super::{Step, Termination};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NodeId(u32);

/// What is known of a step besides its action.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Marks<M> {
    pub note: String,
    /// The main time on its player's clock after it.
    pub time_left: Option<Duration>,
    /// Why a step that is no move ended the game, if not by resignation.
    pub termination: Option<Termination>,
    /// The forbidden move that forfeited the game.
    pub foul: Option<M>,
}

impl<M> Default for Marks<M> {
    fn default() -> Self {
        Self { note: String::new(), time_left: None, termination: None, foul: None }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Node<M> {
    pub step: Step<M>,
    /// `None` for a first step.
    pub parent: Option<NodeId>,
    /// Whether it is part of the game as it was played, rather than of a variation.
    pub is_main: bool,
    /// Most steps have none, and a large import has millions of steps.
    marks: Option<Box<Marks<M>>>,
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
}

impl<M> Node<M> {
    pub fn marks(&self) -> Option<&Marks<M>> {
        self.marks.as_deref()
    }

    pub fn termination(&self) -> Option<Termination> {
        self.marks()?.termination
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Tree<M> {
    nodes: Vec<Node<M>>,
    first: Option<NodeId>,
}

impl<M> Default for Tree<M> {
    fn default() -> Self {
        Self { nodes: Vec::new(), first: None }
    }
}

impl<M> Index<NodeId> for Tree<M> {
    type Output = Node<M>;

    fn index(&self, id: NodeId) -> &Node<M> {
        &self.nodes[id.0 as usize]
    }
}

impl<M> Tree<M> {
    pub fn nodes(&self) -> &[Node<M>] {
        &self.nodes
    }

    /// The steps that follow `parent`, or with `None` the start, the oldest first.
    pub fn children(&self, parent: Option<NodeId>) -> impl Iterator<Item = NodeId> {
        let first = parent.map_or(self.first, |parent| self[parent].first_child);
        successors(first, |&id| self[id].next_sibling)
    }

    pub fn main_end(&self) -> Option<NodeId> {
        self.nodes.iter().rposition(|node| node.is_main).map(|index| NodeId(index as u32))
    }

    /// Where the line that goes through `id` ends. A variation goes on by its oldest steps.
    pub fn end_of_line(&self, id: NodeId) -> Option<NodeId> {
        match self[id].is_main {
            true => self.main_end(),
            false => successors(Some(id), |&id| self.children(Some(id)).next()).last(),
        }
    }

    pub fn marks_mut(&mut self, id: NodeId) -> &mut Marks<M> {
        self.nodes[id.0 as usize].marks.get_or_insert_default()
    }

    pub fn add(&mut self, parent: Option<NodeId>, step: Step<M>, is_main: bool) -> NodeId {
        let id = NodeId(self.nodes.len() as u32);
        let link = match (self.children(parent).last(), parent) {
            (Some(sibling), _) => &mut self.nodes[sibling.0 as usize].next_sibling,
            (None, Some(parent)) => &mut self.nodes[parent.0 as usize].first_child,
            (None, None) => &mut self.first,
        };
        *link = Some(id);
        let node =
            Node { step, parent, is_main, marks: None, first_child: None, next_sibling: None };
        self.nodes.push(node);
        id
    }

    /// Removes a node and all that follows from it. Older nodes keep their IDs.
    pub fn remove(&mut self, unwanted: NodeId) {
        let mut new_ids: Vec<Option<NodeId>> = Vec::new();
        for (index, node) in std::mem::take(self).nodes.into_iter().enumerate() {
            let parent = node.parent.map(|parent| new_ids[parent.0 as usize]);
            if index == unwanted.0 as usize || parent == Some(None) {
                new_ids.push(None);
                continue;
            }
            let id = self.add(parent.flatten(), node.step, node.is_main);
            self.nodes[id.0 as usize].marks = node.marks;
            new_ids.push(Some(id));
        }
    }

    /// As a save lists them: the main line, and then the variations as they were made.
    pub fn listing(&self) -> Listing<'_, M> {
        let ids = (0..self.nodes.len() as u32).map(NodeId);
        let (mut order, variations): (Vec<_>, Vec<_>) = ids.partition(|&id| self[id].is_main);
        order.extend(variations);
        let mut numbers = vec![0; order.len()];
        for (id, number) in order.iter().zip(1..) {
            numbers[id.0 as usize] = number;
        }
        Listing { tree: self, order, numbers }
    }
}

/// A tree's nodes, numbered from 1. The start is 0.
pub(crate) struct Listing<'a, M> {
    tree: &'a Tree<M>,
    order: Vec<NodeId>,
    numbers: Vec<usize>,
}

impl<M> Listing<'_, M> {
    pub fn nodes(&self) -> impl Iterator<Item = &Node<M>> {
        self.order.iter().map(|&id| &self.tree[id])
    }

    pub fn number(&self, id: Option<NodeId>) -> usize {
        id.map_or(0, |id| self.numbers[id.0 as usize])
    }
}

/// Two trees are equal if their saves would be, in whatever order the main line and the variations grew.
impl<M: PartialEq> PartialEq for Tree<M> {
    fn eq(&self, other: &Self) -> bool {
        let (own, theirs) = (self.listing(), other.listing());
        let is_same = |(one, another): (&Node<M>, &Node<M>)| {
            (&one.step, one.is_main, &one.marks) == (&another.step, another.is_main, &another.marks)
                && own.number(one.parent) == theirs.number(another.parent)
        };
        self.nodes.len() == other.nodes.len() && own.nodes().zip(theirs.nodes()).all(is_same)
    }
}
