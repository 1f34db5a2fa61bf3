//! Folds and updates over rectangles of points, all answered at the end.
//!
//! The sides of b rectangles cut the plane into O(b²) cells, and the points of one cell fare alike.
//! So a batch of about √n steps works on cells, each half of it on a quarter as many, and so on.
//!
//! ```
//! use algo_algebra::{Add, Sum};
//!
//! let mut plane = algo_structures::OfflineRectangles::<i32, Sum<i32>, Add<i32>>::new();
//! let first = plane.insert(0, 0, 1);
//! plane.insert(5, 5, 10);
//! plane.apply(3..10, .., 100);
//! plane.ask(.., ..);
//! plane.set(first, 2);
//! plane.ask(..5, 0..=5);
//! assert_eq!(plane.answers(), [111, 2]);
//! ```

use algo_algebra::{Action, Commutative, InOrder};
use algo_sequence::Compression;
use std::ops::{Bound, Range, RangeBounds};

/// Values on points, with rectangles updated and folded offline in O(√n) a step. It is faster
/// than a [`KdTree`](crate::KdTree), which answers at once.
#[doc(alias = "rectangle affine rectangle sum")]
#[doc(alias = "offline 2D lazy propagation")]
#[doc(alias = "오프라인 직사각형 쿼리")]
#[derive(Clone)]
pub struct OfflineRectangles<T, M: Commutative, A: Action<M>> {
    points: Vec<[T; 2]>,
    steps: Vec<Step<Bounds<T>, M::Value, A::Map>>,
}

#[derive(Clone)]
enum Step<Side, V, F> {
    Set(usize, V),
    /// Applies the map to the rectangle, or asks for its fold if there is none.
    Rectangle([Side; 2], Option<F>),
}

/// Points that no rectangle in hand tells apart.
#[derive(Clone)]
struct Cell<V> {
    at: [u32; 2],
    count: u32,
    fold: V,
}

type Bounds<T> = (Bound<T>, Bound<T>);
type Area = [Range<u32>; 2];

impl<T: Ord + Copy, M: Commutative, A: Action<M>> OfflineRectangles<T, M, A> {
    /// Starts with no points, in O(1).
    pub fn new() -> Self {
        Self { points: Vec::new(), steps: Vec::new() }
    }

    /// Adds a point, which may coincide with others, and returns its index, in O(1).
    pub fn insert(&mut self, x: T, y: T, value: M::Value) -> usize {
        self.steps.push(Step::Set(self.points.len(), value));
        self.points.push([x, y]);
        self.points.len() - 1
    }

    /// Gives the point with this `index` a new value, in O(1).
    ///
    /// # Panics
    /// If there is no such point yet.
    #[track_caller]
    pub fn set(&mut self, index: usize, value: M::Value) {
        assert!(index < self.points.len(), "there is no point {index}");
        self.steps.push(Step::Set(index, value));
    }

    /// Applies `map` to each value with x in `xs` and y in `ys`, in O(1).
    pub fn apply(&mut self, xs: impl RangeBounds<T>, ys: impl RangeBounds<T>, map: A::Map) {
        self.steps.push(Step::Rectangle([bounds(xs), bounds(ys)], Some(map)));
    }

    /// Asks for the fold of the values with x in `xs` and y in `ys` as they are now, in O(1).
    pub fn ask(&mut self, xs: impl RangeBounds<T>, ys: impl RangeBounds<T>) {
        self.steps.push(Step::Rectangle([bounds(xs), bounds(ys)], None));
    }

    /// Returns the folds in the order in which they were asked for, in O((n + q) log n + q √n).
    pub fn answers(self) -> Vec<M::Value> {
        let axes = [0, 1].map(|axis| Compression::new(self.points.iter().map(|at| at[axis])));
        let ranks = |at: &[T; 2]| [0, 1].map(|axis| axes[axis].rank(&at[axis]) as u32);
        // In order of x, so that a pass over the points fills the cells a column at a time.
        let mut sorted: Vec<_> = self.points.iter().map(ranks).zip(0..).collect();
        sorted.sort_unstable();
        let (mut points, mut moved_to) = (Vec::new(), vec![0; sorted.len()]);
        for (at, index) in sorted {
            moved_to[index] = points.len();
            points.push(Self::blank(at));
        }
        let side = |sides: [_; 2], axis: usize| {
            let ranks = axes[axis].ranks_within(sides[axis]);
            ranks.start as u32..ranks.end as u32
        };
        let in_ranks = self.steps.into_iter().map(|step| match step {
            Step::Set(index, value) => Step::Set(moved_to[index], value),
            Step::Rectangle(sides, map) => Step::Rectangle([side(sides, 0), side(sides, 1)], map),
        });
        let (mut steps, mut answers) = (in_ranks.peekable(), Vec::new());
        let batch_len = 1 + (points.len() as f64).sqrt() as usize / 3;
        while steps.peek().is_some() {
            while let Some(Step::Set(index, fold)) = steps.next_if(|it| matches!(it, Step::Set(..)))
            {
                (points[index].count, points[index].fold) = (1, fold);
            }
            let (mut batch, mut room) = (Vec::new(), 8 * batch_len);
            while let Some(step) = steps.next_if(|_| room > 0) {
                // Setting a point costs a batch far less than a rectangle does.
                room = room.saturating_sub(if matches!(step, Step::Set(..)) { 1 } else { 8 });
                batch.push(step);
            }
            // A point that is set within the batch fares like no other, so it is followed alone.
            let (mut loose, mut rectangles) = (Vec::new(), Vec::new());
            for step in &batch {
                match step {
                    Step::Set(index, _) => loose.push(*index),
                    Step::Rectangle(area, map) => rectangles.push((area.clone(), map.as_ref())),
                }
            }
            loose.sort_unstable();
            loose.dedup();
            let take_out = |&index: &usize| {
                let blank = Self::blank(points[index].at);
                std::mem::replace(&mut points[index], blank)
            };
            let mut alone: Vec<_> = loose.iter().map(take_out).collect();
            let (first, shape) = (answers.len(), [axes[0].len(), axes[1].len()]);
            Self::by_cells(&mut points, shape, &rectangles, &mut answers, |point, map| {
                Self::update(point, map)
            });
            Self::one_by_one(&loose, &mut alone, &batch, &mut answers[first..]);
            for (index, point) in loose.into_iter().zip(alone) {
                points[index] = point;
            }
        }
        answers
    }

    /// Takes the points with these `indices` through `steps`, and adds their part to the `answers`.
    fn one_by_one(
        indices: &[usize],
        points: &mut [Cell<M::Value>],
        steps: &[Step<Range<u32>, M::Value, A::Map>],
        answers: &mut [M::Value],
    ) {
        let mut asked = 0;
        for step in steps {
            match step {
                Step::Set(index, value) => {
                    let point = &mut points[indices.partition_point(|other| other < index)];
                    (point.count, point.fold) = (1, value.clone());
                }
                Step::Rectangle(area, Some(map)) => {
                    let within = points.iter_mut().filter(|point| point.is_in(area));
                    within.for_each(|point| Self::update(point, map));
                }
                Step::Rectangle(area, None) => {
                    for point in points.iter().filter(|point| point.is_in(area)) {
                        answers[asked] = M::combine(&answers[asked], &point.fold);
                    }
                    asked += 1;
                }
            }
        }
    }

    /// Answers the `rectangles` on `parts` of a grid of this `shape`. Then `receive` gets the parts
    /// with the map that they together apply to each, but may miss those that they leave alone.
    fn by_cells(
        parts: &mut [Cell<M::Value>],
        shape: [usize; 2],
        rectangles: &[(Area, Option<&A::Map>)],
        answers: &mut Vec<M::Value>,
        mut receive: impl FnMut(&mut Cell<M::Value>, &A::Map),
    ) {
        if rectangles.len() <= 1 {
            for (area, map) in rectangles {
                let within = parts.iter_mut().filter(|part| part.is_in(area));
                match *map {
                    Some(map) => within.for_each(|part| receive(part, map)),
                    None => answers.push(
                        within.fold(M::identity(), |fold, part| M::combine(&fold, &part.fold)),
                    ),
                }
            }
            return;
        }
        let bands = [0, 1].map(|axis| bands(shape[axis], rectangles.iter().map(|it| &it.0[axis])));
        let [width, height] = [0, 1].map(|axis| bands[axis][shape[axis]] as usize + 1);
        let merged = |[x, y]: [u32; 2]| [bands[0][x as usize], bands[1][y as usize]];
        let place = |[x, y]: [u32; 2]| x as usize * height + y as usize;
        let mut cells = vec![Self::blank([0; 2]); width * height];
        for part in parts.iter() {
            let at = merged(part.at);
            let cell = &mut cells[place(at)];
            *cell = Cell {
                at,
                count: cell.count + part.count,
                fold: M::combine(&cell.fold, &part.fold),
            };
        }
        // Written without a branch, since about every other cell is empty.
        let mut kept = 0;
        for i in 0..cells.len() {
            cells[kept] = cells[i].clone();
            kept += usize::from(cells[i].count > 0);
        }
        cells.truncate(kept);

        let in_bands = |([xs, ys], map): &(Area, _)| {
            let (start, end) = (merged([xs.start, ys.start]), merged([xs.end, ys.end]));
            ([start[0]..end[0], start[1]..end[1]], *map)
        };
        let rectangles: Vec<_> = rectangles.iter().map(in_bands).collect();
        let maps = Self::by_halves(cells, [width, height], &rectangles, answers);
        if rectangles.iter().any(|it| it.1.is_some()) {
            for part in parts {
                receive(part, &maps[place(merged(part.at))]);
            }
        }
    }

    /// Answers the `rectangles` on `cells`, and returns the map for each place of the grid.
    fn by_halves(
        mut cells: Vec<Cell<M::Value>>,
        shape: [usize; 2],
        rectangles: &[(Area, Option<&A::Map>)],
        answers: &mut Vec<M::Value>,
    ) -> Vec<A::Map> {
        let mut maps = vec![A::identity_map(); shape[0] * shape[1]];
        let place = |[x, y]: [u32; 2]| x as usize * shape[1] + y as usize;
        let (first, second) = rectangles.split_at(rectangles.len() / 2);
        Self::by_cells(&mut cells, shape, first, answers, |cell, map| {
            Self::update(cell, map);
            maps[place(cell.at)] = map.clone();
        });
        Self::by_cells(&mut cells, shape, second, answers, |cell, map| {
            maps[place(cell.at)] =
                A::compose(InOrder { earlier: &maps[place(cell.at)], later: map });
        });
        maps
    }

    fn blank(at: [u32; 2]) -> Cell<M::Value> {
        Cell { at, count: 0, fold: M::identity() }
    }

    #[inline]
    fn update(cell: &mut Cell<M::Value>, map: &A::Map) {
        if cell.count > 0 {
            cell.fold = A::apply(map, &cell.fold, cell.count as usize);
        }
    }
}

impl<T: Ord + Copy, M: Commutative, A: Action<M>> Default for OfflineRectangles<T, M, A> {
    fn default() -> Self {
        Self::new()
    }
}

impl<V> Cell<V> {
    #[inline]
    fn is_in(&self, [xs, ys]: &Area) -> bool {
        xs.contains(&self.at[0]) & ys.contains(&self.at[1])
    }
}

fn bounds<T: Copy>(range: impl RangeBounds<T>) -> Bounds<T> {
    (range.start_bound().cloned(), range.end_bound().cloned())
}

/// For each coordinate up to `len`, how many different ends of the `ranges` are at most it.
fn bands<'a>(len: usize, ranges: impl Iterator<Item = &'a Range<u32>>) -> Vec<u32> {
    let mut ends: Vec<_> = ranges.flat_map(|range| [range.start, range.end]).collect();
    ends.sort_unstable();
    ends.dedup();
    let mut bands = Vec::with_capacity(len + 1);
    for (band, end) in (0..).zip(ends.into_iter().chain([len as u32 + 1])) {
        bands.resize(end as usize, band);
    }
    bands
}
