// on BOJ: CE
const fn raise(value: &mut u32) {
    *value += 1;
}

fn main() {
    let mut value = 6;
    raise(&mut value);
    println!("{value}");
}
