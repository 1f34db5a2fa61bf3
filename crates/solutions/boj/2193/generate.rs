use algo::generate::Generator;

fn main() {
    println!("{}", Generator::from_args().size(1..=90, 90));
}
