use arrayvec::ArrayVec;
use smallvec::{SmallVec, smallvec};
fn main() {
    let mut v: SmallVec<[u8; 2]> = smallvec![1, 2, 3];
    v.retain(|x| *x > 1);
    let a: ArrayVec<_, 4> = (0..3).collect();
    println!("{v:?} {a:?}");
}
