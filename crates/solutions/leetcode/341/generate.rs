// Lists within lists, some of them empty.

use algo::generate::Generator;
use leetcode::nested_list;

fn main() {
    let mut random = Generator::from_args();
    let items = random.size(1..=4, 500);
    println!("{}", nested_list(&mut random, items));
}
