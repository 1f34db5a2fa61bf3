//! A heaviest matching in any graph, by Edmonds's primal-dual method.
//!
//! Alternating trees grow from the unmatched vertices along edges whose ends' duals add up to twice
//! their weight. When there is none, the duals move until there is. An odd cycle shrinks to one
//! node, a blossom, which opens again once its own dual is back at 0.

use algo_graph::Adjacency;

/// Returns the pairs of a matching with the greatest total weight, each with its lesser vertex
/// first, in O(n³ + m). Directions are ignored, and so are edges whose weight is not positive.
///
/// ```
/// let path = algo_graph::Graph::undirected(4, [(0, 1, 2), (1, 2, 5), (2, 3, 2)]);
/// assert_eq!(algo_flow::max_weight_matching(&path), [(1, 2)]);
/// ```
#[doc(alias = "weighted blossom")]
#[doc(alias = "general weighted matching")]
#[doc(alias = "일반 가중치 매칭")]
pub fn max_weight_matching(graph: &(impl Adjacency<i64> + ?Sized)) -> Vec<(usize, usize)> {
    let graph = &*graph.to_undirected();
    let n = graph.vertex_count();
    let mut weights = vec![vec![0; n]; n];
    for edge in graph.edges().filter(|edge| edge.from != edge.to) {
        let weight = edge.weight.max(weights[edge.from][edge.to]);
        (weights[edge.from][edge.to], weights[edge.to][edge.from]) = (weight, weight);
    }
    let heaviest = weights.iter().flatten().copied().max().unwrap_or(0);
    let single = |v: usize| Node { base: v, nearest: vec![v as u32; n], ..Node::default() };
    let mut search = Search {
        weights,
        duals: [vec![heaviest; n], vec![0; n]].concat(),
        mates: vec![None; n],
        top_of: (0..n).collect(),
        tops: (0..n).collect(),
        nodes: (0..n).map(single).chain((0..n).map(|_| Node::default())).collect(),
        unused: (n..2 * n).collect(),
    };
    while search.grow() {}
    let pairs = (0..n).filter_map(|u| Some((u, search.mates[u]?)));
    pairs.filter(|&(u, v)| u < v && search.weights[u][v] > 0).collect()
}

/// An edge, from a vertex outside some node to one inside it.
type Link = (usize, usize);

#[derive(Clone, Copy, Default, PartialEq)]
enum Label {
    #[default]
    Free,
    /// At an even depth in a tree.
    Outer,
    Inner,
}

/// A node on a blossom's cycle.
#[derive(Clone, Copy)]
struct Part {
    id: usize,
    to_next: Link,
}

/// A vertex, or from n on a blossom.
#[derive(Clone, Default)]
struct Node {
    parent: Option<usize>,
    /// The one vertex that is not matched within it.
    base: usize,
    /// Its parts from the base's on. The edges that leave those at odd places are matched.
    cycle: Vec<Part>,
    /// For each vertex outside, the vertex inside with the least slack to it.
    nearest: Vec<u32>,
    label: Label,
    /// The edge by which its tree reached it, and that with the least slack from an outer vertex.
    entry: Option<Link>,
    best: Option<(i64, Link)>,
}

struct Search {
    weights: Vec<Vec<i64>>,
    duals: Vec<i64>,
    mates: Vec<Option<usize>>,
    /// The outermost node around each vertex, and all such nodes.
    top_of: Vec<usize>,
    tops: Vec<usize>,
    nodes: Vec<Node>,
    unused: Vec<usize>,
}

impl Search {
    /// Matches two more vertices, if that gains anything.
    fn grow(&mut self) -> bool {
        let n = self.mates.len();
        self.nodes
            .iter_mut()
            .for_each(|node| (node.label, node.entry, node.best) = (Label::Free, None, None));
        let roots: Vec<usize> = (0..n).filter(|&v| self.mates[v].is_none()).collect();
        roots.iter().for_each(|&root| self.make_outer(self.top_of[root], None));
        loop {
            let step_for = |&id: &usize| match self.nodes[id].label {
                Label::Free => Some((self.nodes[id].best?.0, id)),
                Label::Outer => Some((self.nodes[id].best?.0 / 2, id)),
                Label::Inner => (id >= n).then(|| (self.duals[id] / 2, id)),
            };
            // The matching is best once the unmatched vertices' duals reach 0.
            let next = self.tops.iter().filter_map(step_for).min();
            let Some((step, id)) =
                next.filter(|next| roots.first().is_some_and(|&root| next.0 < self.duals[root]))
            else {
                return false;
            };
            self.move_duals(step);
            match (self.nodes[id].label, self.nodes[id].best) {
                (Label::Free, Some((_, link))) => {
                    (self.nodes[id].label, self.nodes[id].entry) = (Label::Inner, Some(link));
                    let base = self.nodes[id].base;
                    self.mates[base]
                        .into_iter()
                        .for_each(|mate| self.make_outer(self.top_of[mate], Some((base, mate))));
                }
                (Label::Outer, Some((_, (u, v)))) => {
                    let ways = [self.way_to_root(u), self.way_to_root(v)];
                    if ways[0].last() != ways[1].last() {
                        self.augment((v, u));
                        self.augment((u, v));
                        return true;
                    }
                    self.shrink(ways, (u, v));
                }
                _ => self.expand(id),
            }
        }
    }

    fn slack(&self, (u, v): Link) -> i64 {
        self.duals[u] + self.duals[v] - 2 * self.weights[u][v]
    }

    fn move_duals(&mut self, step: i64) {
        let fall = |node: &Node| match node.label {
            Label::Free => 0,
            Label::Outer => step,
            Label::Inner => -step,
        };
        for (dual, &top) in self.duals.iter_mut().zip(&self.top_of) {
            *dual -= fall(&self.nodes[top]);
        }
        for &id in &self.tops {
            let fall = fall(&self.nodes[id]);
            self.nodes[id].best.iter_mut().for_each(|best| best.0 -= step + fall);
            if id >= self.mates.len() {
                self.duals[id] += 2 * fall;
            }
        }
    }

    fn vertices(&self, id: usize) -> Vec<usize> {
        let (mut vertices, mut stack) = (Vec::new(), vec![id]);
        while let Some(id) = stack.pop() {
            vertices.extend((id < self.mates.len()).then_some(id));
            stack.extend(self.nodes[id].cycle.iter().map(|part| part.id));
        }
        vertices
    }

    /// Labels a node as outer, and offers its edges to the others.
    fn make_outer(&mut self, id: usize, entry: Option<Link>) {
        (self.nodes[id].label, self.nodes[id].entry) = (Label::Outer, entry);
        for u in self.vertices(id) {
            for &other in self.tops.iter().filter(|&&other| other != self.top_of[u]) {
                let is_vertex = other < self.mates.len();
                let link =
                    (u, if is_vertex { other } else { self.nodes[other].nearest[u] as usize });
                let slack = self.slack(link);
                if self.nodes[other].best.map_or(true, |best| slack < best.0) {
                    self.nodes[other].best = Some((slack, link));
                }
            }
        }
    }

    /// Makes a node one of the outermost.
    fn raise(&mut self, id: usize) {
        self.vertices(id).into_iter().for_each(|vertex| self.top_of[vertex] = id);
        self.tops.push(id);
        (self.nodes[id].parent, self.nodes[id].label) = (None, Label::Free);
    }

    fn find_best(&mut self, id: usize) {
        let outer = (0..self.mates.len())
            .filter(|&u| self.top_of[u] != id && self.nodes[self.top_of[u]].label == Label::Outer);
        let links = outer.map(|u| (u, self.nodes[id].nearest[u] as usize));
        self.nodes[id].best = links.map(|link| (self.slack(link), link)).min();
    }

    fn way_to_root(&self, vertex: usize) -> Vec<usize> {
        std::iter::successors(Some(self.top_of[vertex]), |&id| {
            Some(self.top_of[self.nodes[id].entry?.0])
        })
        .collect()
    }

    /// Makes a blossom of the cycle that `link` closes between two ways to one root.
    fn shrink(&mut self, [mut down, mut up]: [Vec<usize>; 2], link: Link) {
        let mut fork = 0;
        while let Some(&shared) = down.last().filter(|&last| Some(last) == up.last()) {
            fork = shared;
            down.pop();
            up.pop();
        }
        let parts: Vec<usize> =
            [fork].into_iter().chain(down.iter().rev().chain(&up).copied()).collect();
        let downwards = down.iter().rev().filter_map(|&id| self.nodes[id].entry);
        let upwards = up.iter().filter_map(|&id| self.nodes[id].entry).map(|(u, v)| (v, u));
        let links = downwards.chain([link]).chain(upwards);
        let cycle = parts.iter().zip(links).map(|(&id, to_next)| Part { id, to_next }).collect();
        let nearest_to = |u: usize| {
            parts
                .iter()
                .map(|&part| self.nodes[part].nearest[u])
                .min_by_key(|&v| self.slack((u, v as usize)))
        };
        let nearest = (0..self.mates.len()).filter_map(nearest_to).collect();
        let id = self.unused.pop().expect("there are fewer blossoms than vertices");
        let Node { base, entry, .. } = self.nodes[fork];
        self.nodes[id] = Node { base, entry, cycle, nearest, ..Node::default() };
        parts.iter().for_each(|&part| self.nodes[part].parent = Some(id));
        self.tops.retain(|&top| self.nodes[top].parent.is_none());
        self.raise(id);
        self.nodes[id].label = Label::Outer;
        for part in parts {
            if self.nodes[part].label == Label::Inner {
                self.make_outer(part, None);
            }
        }
        self.find_best(id);
    }

    /// Returns the place in a blossom's cycle of the part that holds `vertex`.
    fn place_of(&self, id: usize, vertex: usize) -> usize {
        let part = std::iter::successors(Some(vertex), |&part| self.nodes[part].parent)
            .find(|&part| self.nodes[part].parent == Some(id));
        self.nodes[id]
            .cycle
            .iter()
            .position(|it| Some(it.id) == part)
            .expect("the blossom holds it")
    }

    /// Opens an inner blossom. The tree goes on through it, the even way round to its base.
    fn expand(&mut self, id: usize) {
        let mut link = self.nodes[id].entry.expect("an inner node was entered");
        let mut place = self.place_of(id, link.1);
        let cycle = std::mem::take(&mut self.nodes[id].cycle);
        self.tops.retain(|&top| top != id);
        self.unused.push(id);
        cycle.iter().for_each(|part| self.raise(part.id));
        cycle.iter().for_each(|part| self.find_best(part.id));

        // The cycle is odd, so from an odd place the even way to place 0 is forwards.
        let forwards = place % 2 == 1;
        let step_from = |place: usize| {
            if forwards {
                return ((place + 1) % cycle.len(), cycle[place].to_next);
            }
            let (from_previous, to_here) = cycle[place - 1].to_next;
            (place - 1, (to_here, from_previous))
        };
        // The parts on that way are inner and outer in turn. The others stay free.
        loop {
            let inner = &mut self.nodes[cycle[place].id];
            (inner.label, inner.entry) = (Label::Inner, Some(link));
            if place == 0 {
                return;
            }
            let (outer, matched) = step_from(place);
            self.make_outer(cycle[outer].id, Some(matched));
            (place, link) = step_from(outer);
        }
    }

    /// Matches the inner end of `link` to its outer one, and flips the way from there to the root.
    fn augment(&mut self, (mut mate, mut vertex): Link) {
        loop {
            let outer = self.top_of[vertex];
            self.rebase(outer, vertex, mate);
            let Some(inner) = self.nodes[outer].entry.map(|entry| self.top_of[entry.0]) else {
                return;
            };
            (vertex, mate) = self.nodes[inner].entry.expect("an inner node was entered");
            self.rebase(inner, mate, vertex);
        }
    }

    /// Makes `vertex` the base of a node, and matches it to `mate`.
    fn rebase(&mut self, id: usize, vertex: usize, mate: usize) {
        let mut waiting = vec![(id, vertex, mate)];
        while let Some((id, vertex, mate)) = waiting.pop() {
            if id == vertex {
                self.mates[vertex] = Some(mate);
                continue;
            }
            let place = self.place_of(id, vertex);
            let Node { base, cycle, .. } = &mut self.nodes[id];
            waiting.push((cycle[place].id, vertex, mate));
            // Along the even way from there to the old base, the unmatched edges become matched.
            let even_way = if place % 2 == 0 { 0..place } else { place + 1..cycle.len() };
            for i in even_way.step_by(2) {
                let Part { id: part, to_next: (u, v) } = cycle[i];
                waiting.extend([(part, u, v), (cycle[(i + 1) % cycle.len()].id, v, u)]);
            }
            cycle.rotate_left(place);
            *base = vertex;
        }
    }
}
