// Any order of all the courses that keeps the prerequisites, or none where there is none.

use std::collections::BTreeMap;

algo::leetcode::stand_ins!();

fn check(
    num_courses: i32,
    prerequisites: Vec<Vec<i32>>,
    result: Vec<i32>,
    expected: Vec<i32>,
) -> Result<(), String> {
    if result.is_empty() && expected.is_empty() {
        return Ok(());
    }
    let places: BTreeMap<i32, usize> = result.iter().copied().zip(0..).collect();
    if result.len() != places.len() || !places.keys().copied().eq(0..num_courses) {
        return Err("that is not each course once".to_owned());
    }
    match prerequisites.iter().find(|pair| places[&pair[0]] < places[&pair[1]]) {
        Some(pair) => Err(format!("course {} comes before course {}", pair[0], pair[1])),
        None => Ok(()),
    }
}
