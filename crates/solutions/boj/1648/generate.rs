use algo::generate::Generator;

fn main() {
    let mut random = Generator::from_args();
    println!("{} {}", random.size(1..=6, 14), random.size(1..=6, 14));
}
