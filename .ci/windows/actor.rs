//! Does what the first word of its input says, then prints `ok`.

use std::hint::black_box;
use std::process::Command;
use std::time::Duration;

fn dive(depth: u32) -> u8 {
    let frame = black_box([1u8; 50]);
    if depth == 0 { 0 } else { dive(depth - 1) ^ black_box(frame)[7] }
}

fn main() {
    let act = std::env::args().nth(1);
    let act = act.unwrap_or_else(|| std::io::stdin().lines().next().unwrap().unwrap());
    let child = |act| Command::new(std::env::current_exe().unwrap()).arg(act).spawn().unwrap();
    match act.as_str() {
        "wrong" => print!("not "),
        "nap" => std::thread::sleep(Duration::from_millis(1200)),
        "sleep" => std::thread::sleep(Duration::from_secs(300)),
        "spin" => loop {
            black_box(0);
        },
        "child-spins" => drop(child("spin").wait()),
        "eat" => drop(black_box(vec![1u8; 600 << 20])),
        "drip" => loop {
            println!("{:9999}", "a line");
        },
        "deep" => drop(black_box(dive(200_000))),
        "too-deep" => drop(black_box(dive(u32::MAX))),
        "panic" => print!("{}", black_box([0; 1])[act.len()]),
        // SAFETY: none; it is meant to crash.
        "crash" => unsafe { black_box(8 as *mut u8).write_volatile(0) },
        "leave" => drop(child("sleep")),
        "stay" => drop(child("sleep").wait()),
        _ => {}
    }
    println!("ok");
}
