use bitset_fixed::BitSet;
use permutohedron::LexicalPermutation;
use text_io::*;
fn main() {
    let mut a = [1, 3, 2];
    a.next_permutation();
    let n: i32 = read!("{}", "42 x".bytes());
    let mut b = BitSet::new(70);
    b.set(3, true);
    b |= &(&b << 64);
    let (x, y): (u8, String) = whiteread::parse_string("3 q").unwrap();
    let mut m = multimap::MultiMap::new();
    m.insert(1, 2);
    m.insert(1, 3);
    println!("{a:?} {n} {} {x} {y} {:?}", b.count_ones(), m.get_vec(&1));
}
