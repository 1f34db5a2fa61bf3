//! A B-tree of sorted values that counts them: the core of the ordered multiset.
//!
//! A full node is split in two, and an empty one is dropped. So the height is logarithmic in the
//! number of insertions. It is twice as quick as the weight-balanced trees, but its nodes are too
//! large to copy for each version.

const LEAF_CAPACITY: usize = 128;
const FORK_CAPACITY: usize = 64;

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
    /// How many values come before each child, and then how many there are in all.
    starts: Vec<u32>,
}

impl<T> Fork<T> {
    /// Returns the child that holds the value of this `rank`, and its rank there.
    #[inline]
    fn locate(&self, rank: usize) -> (usize, usize) {
        let child = self.starts.partition_point(|&start| start as usize <= rank) - 1;
        (child, rank - self.starts[child] as usize)
    }
}

impl<T: Ord + Clone> BTree<T> {
    #[inline]
    pub fn len(&self) -> usize {
        match self {
            Self::Leaf(values) => values.len(),
            Self::Fork(fork) => fork.starts[fork.children.len()] as usize,
        }
    }

    /// Counts the values for which `is_before` holds, which must be the first ones.
    #[inline]
    pub fn count_before(&self, is_before: impl Fn(&T) -> bool) -> usize {
        let (mut node, mut count) = (self, 0);
        loop {
            match node {
                Self::Leaf(values) => return count + values.partition_point(&is_before),
                Self::Fork(fork) => {
                    let child = fork.fences.partition_point(&is_before);
                    (node, count) = (&fork.children[child], count + fork.starts[child] as usize);
                }
            }
        }
    }

    pub fn get(&self, rank: usize) -> Option<&T> {
        match self {
            Self::Leaf(values) => values.get(rank),
            Self::Fork(fork) => {
                let (child, rank) = fork.locate(rank);
                fork.children.get(child)?.get(rank)
            }
        }
    }

    pub fn insert(&mut self, value: T) {
        assert!(self.len() < u32::MAX as usize, "too many values");
        if let Some((fence, second)) = self.insert_and_split(value) {
            let first = std::mem::replace(self, Self::Leaf(Vec::new()));
            let starts = vec![0, first.len() as u32, (first.len() + second.len()) as u32];
            *self = Self::Fork(Box::new(Fork {
                children: vec![first, second],
                fences: vec![fence],
                starts,
            }));
        }
    }

    /// If this node becomes full, returns its second half and the fence before that.
    fn insert_and_split(&mut self, value: T) -> Option<(T, Self)> {
        match self {
            Self::Leaf(values) => {
                values.insert(values.partition_point(|other| *other <= value), value);
                let second =
                    (values.len() == LEAF_CAPACITY).then(|| values.split_off(LEAF_CAPACITY / 2))?;
                Some((second[0].clone(), Self::Leaf(second)))
            }
            Self::Fork(fork) => {
                let Fork { children, fences, starts } = &mut **fork;
                let child = fences.partition_point(|fence| *fence <= value);
                starts[child + 1..].iter_mut().for_each(|start| *start += 1);
                let (fence, second) = children[child].insert_and_split(value)?;
                starts.insert(child + 1, starts[child + 1] - second.len() as u32);
                fences.insert(child, fence);
                children.insert(child + 1, second);
                let half = (children.len() == FORK_CAPACITY).then_some(FORK_CAPACITY / 2)?;
                let second = Fork {
                    children: children.split_off(half),
                    fences: fences.split_off(half),
                    starts: starts[half..].iter().map(|start| start - starts[half]).collect(),
                };
                starts.truncate(half + 1);
                Some((fences.pop()?, Self::Fork(Box::new(second))))
            }
        }
    }

    /// Removes and returns the value of this `rank`, which must exist.
    pub fn remove(&mut self, rank: usize) -> T {
        match self {
            Self::Leaf(values) => values.remove(rank),
            Self::Fork(fork) => {
                let (child, rank) = fork.locate(rank);
                let Fork { children, fences, starts } = &mut **fork;
                starts[child + 1..].iter_mut().for_each(|start| *start -= 1);
                let value = children[child].remove(rank);
                if starts[child] == starts[child + 1] && children.len() > 1 {
                    children.remove(child);
                    fences.remove(child.saturating_sub(1));
                    starts.remove(child);
                }
                value
            }
        }
    }
}
