use algo::generate::Generator;

fn main() {
    let mut random = Generator::from_args();
    println!("{}\n{}", random.size(1..=5, 5), random.size(1..=30, 1000));
}
