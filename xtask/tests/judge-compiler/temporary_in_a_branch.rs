// on BOJ: CE
fn main() {
    let lists = vec![vec![7]];
    let list = match lists.first() {
        Some(list) => list,
        None => &vec![],
    };
    println!("{}", list[0]);
}
