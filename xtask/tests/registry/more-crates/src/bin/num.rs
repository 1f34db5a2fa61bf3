use num::{BigInt, BigRational, Complex, Integer, One, ToPrimitive, Zero};
fn main() {
    let mut f = BigInt::one();
    for i in 1..40 {
        f *= i;
    }
    println!("{f} {:?}", (&f / BigInt::from(7u8).pow(30)).to_f64());
    let r = BigRational::new(6.into(), 8.into());
    println!("{} {} {} {}", r, Complex::new(1.0, 2.0) * Complex::i(), 12.gcd(&18), BigInt::zero());
}
