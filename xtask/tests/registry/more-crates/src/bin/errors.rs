use anyhow::{Context, Result, bail, ensure};
fn f(x: i32) -> Result<i32> {
    ensure!(x > 0, "neg");
    if x > 5 {
        bail!("big {x}")
    }
    "z".parse::<i32>().context("parse")
}
fn main() {
    for x in [0, 9, 1] {
        println!("{:#}", f(x).unwrap_err());
    }
}
