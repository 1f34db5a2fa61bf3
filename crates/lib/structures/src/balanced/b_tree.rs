//! A B-tree of sorted values that counts them: the core of the ordered multiset.
//!
//! A full node is split in two, and an empty one is dropped. So the height is logarithmic in the
//! number of insertions. It is twice as quick as the weight-balanced trees, but its nodes are too
//! large to copy for each version.

use algo_algebra::prefetch;

const LEAF_CAPACITY: usize = 128;
const FORK_CAPACITY: usize = 31;

#[derive(Clone, Debug)]
pub(crate) enum BTree<T> {
    Leaf(Vec<T>),
    Fork(Box<Fork<T>>),
}

#[derive(Clone, Debug)]
pub(crate) struct Fork<T> {
    children: Vec<BTree<T>>,
    /// Between each two children, a value that is not below the first nor above the second.
    fences: Vec<T>,
    /// How many values come before each child, and in all later places how many there are. Going
    /// through the whole array takes a few vector instructions, and no branch.
    starts: [u32; FORK_CAPACITY + 1],
}

impl<T: Ord + Clone> Fork<T> {
    fn new(children: Vec<BTree<T>>, fences: Vec<T>) -> Box<Self> {
        let mut fork = Box::new(Self { children, fences, starts: [0; FORK_CAPACITY + 1] });
        fork.recount();
        fork
    }

    fn recount(&mut self) {
        for i in 0..FORK_CAPACITY {
            self.starts[i + 1] = self.starts[i] + self.children.get(i).map_or(0, BTree::len) as u32;
        }
    }

    /// Notes that `child` has `change` more values.
    #[inline]
    fn resize(&mut self, child: usize, change: i32) {
        for (start, i) in self.starts.iter_mut().zip(0..) {
            *start = start.wrapping_add_signed(if i > child as i32 { change } else { 0 });
        }
    }

    /// Returns the child that holds the value of this `rank`, and its rank there.
    #[inline]
    fn locate(&self, rank: usize) -> (usize, usize) {
        let reached = self.starts.iter().map(|&start| u32::from(start <= rank as u32));
        let child = reached.sum::<u32>() as usize - 1;
        (child, rank - self.starts[child] as usize)
    }
}

/// Starts to load a node's list all at once, as a search would wait for one line after another.
#[inline]
fn fetch<T>(list: &[T]) {
    (0..8).for_each(|eighth| prefetch(list, list.len() * (2 * eighth + 1) / 16));
}

impl<T: Ord + Clone> BTree<T> {
    /// Takes in sorted values, and leaves each node a quarter of its room.
    pub fn from_sorted(values: &[T]) -> Self {
        if values.len() < LEAF_CAPACITY {
            return Self::Leaf(values.to_vec());
        }
        assert!(values.len() <= u32::MAX as usize, "too many values");
        let mut size = LEAF_CAPACITY * 3 / 4;
        while values.len() / size >= FORK_CAPACITY * 3 / 4 {
            size *= FORK_CAPACITY * 3 / 4 - 1;
        }
        let fences = values.iter().step_by(size).skip(1).cloned().collect();
        Self::Fork(Fork::new(values.chunks(size).map(Self::from_sorted).collect(), fences))
    }

    #[inline]
    pub fn len(&self) -> usize {
        match self {
            Self::Leaf(values) => values.len(),
            Self::Fork(fork) => fork.starts[FORK_CAPACITY] as usize,
        }
    }

    /// Counts the values for which `is_before` holds, which must be the first ones. Also returns the
    /// leaf where they end, cut in two at that place.
    #[inline]
    pub fn search(&self, is_before: impl Fn(&T) -> bool) -> (usize, (&[T], &[T])) {
        let (mut node, mut count) = (self, 0);
        loop {
            match node {
                Self::Leaf(values) => {
                    fetch(values);
                    let at = values.partition_point(is_before);
                    return (count + at, values.split_at(at));
                }
                Self::Fork(fork) => {
                    fetch(&fork.children);
                    let child = fork.fences.partition_point(&is_before);
                    (node, count) = (&fork.children[child], count + fork.starts[child] as usize);
                }
            }
        }
    }

    /// Returns the leaf that holds the value of this `rank`, which must exist, and its place there.
    #[inline]
    pub fn find(&self, mut rank: usize) -> (&[T], usize) {
        let mut node = self;
        loop {
            match node {
                Self::Leaf(values) => return (values, rank),
                Self::Fork(fork) => {
                    let (child, within) = fork.locate(rank);
                    (node, rank) = (&fork.children[child], within);
                }
            }
        }
    }

    pub fn insert(&mut self, value: T) {
        assert!(self.len() < u32::MAX as usize, "too many values");
        if let Some((fence, second)) = self.insert_and_split(value) {
            let first = std::mem::replace(self, Self::Leaf(Vec::new()));
            *self = Self::Fork(Fork::new(vec![first, second], vec![fence]));
        }
    }

    /// If this node becomes full, returns its second half and the fence before that.
    fn insert_and_split(&mut self, value: T) -> Option<(T, Self)> {
        match self {
            Self::Leaf(values) => {
                fetch(values);
                values.insert(values.partition_point(|other| *other <= value), value);
                let second =
                    (values.len() == LEAF_CAPACITY).then(|| values.split_off(LEAF_CAPACITY / 2))?;
                Some((second[0].clone(), Self::Leaf(second)))
            }
            Self::Fork(fork) => {
                let child = fork.fences.partition_point(|fence| *fence <= value);
                fork.resize(child, 1);
                let (fence, second) = fork.children[child].insert_and_split(value)?;
                fork.fences.insert(child, fence);
                fork.children.insert(child + 1, second);
                let half = (fork.children.len() == FORK_CAPACITY).then_some(FORK_CAPACITY / 2);
                let second = half.map(|half| {
                    Fork::new(fork.children.split_off(half), fork.fences.split_off(half))
                });
                fork.recount();
                second.and_then(|second| Some((fork.fences.pop()?, Self::Fork(second))))
            }
        }
    }

    /// Removes and returns the value of this `rank`, which must exist.
    pub fn remove(&mut self, rank: usize) -> T {
        match self {
            Self::Leaf(values) => values.remove(rank),
            Self::Fork(fork) => {
                let (child, rank) = fork.locate(rank);
                fork.resize(child, -1);
                let Fork { children, fences, starts } = &mut **fork;
                let value = children[child].remove(rank);
                if starts[child] == starts[child + 1] && children.len() > 1 {
                    children.remove(child);
                    fences.remove(child.saturating_sub(1));
                    fork.recount();
                }
                value
            }
        }
    }
}
