use bitvec::prelude::*;
fn main() {
    let mut b = bitvec![u8,Msb0;0,1,1,0];
    b.push(true);
    b.rotate_left(1);
    println!("{b} {}", b.count_ones());
}
