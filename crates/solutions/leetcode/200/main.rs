// LeetCode 200, Number of Islands.
//
// Each piece of land that is still above water starts a new island. Sink all of that island, with a
// stack of its cells, and go on. O(mn).

use algo::grid::Grid;

algo::leetcode::stand_ins!();

impl Solution {
    pub fn num_islands(grid: Vec<Vec<char>>) -> i32 {
        let mut map = Grid::from_rows(grid);
        let (height, width) = (map.height(), map.width());
        let mut islands = 0;
        for start in (0..height * width).map(|cell| (cell / width, cell % width)) {
            if map[start] == '1' {
                islands += 1;
                let mut shore = vec![start];
                while let Some(cell) = shore.pop() {
                    if map[cell] == '1' {
                        map[cell] = '0';
                        shore.extend(map.neighbours(cell));
                    }
                }
            }
        }
        islands
    }
}
