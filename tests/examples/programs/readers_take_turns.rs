// prints: 1 2 3 4 5 six
// reads: 1 2 3 4 5 six
use algo::prelude::*;

fn main() {
    let mut input = Input::stdin();
    let first: u8 = input.read();
    input!(second: u8);
    let on_a_thread = std::thread::spawn(|| Input::stdin().read::<(u8, u8)>()).join().unwrap();
    Output::stdout().line((first, second, on_a_thread, input.read::<u8>(), input.line()));
}
