use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (workers, jobs) = (random.size(1..=5, 400), random.size(1..=5, 400));
    out.line((workers, jobs));
    for _ in 0..workers {
        let count = if random.shape() == Some("sparse") { 3 } else { random.size(0..=jobs, jobs) };
        let offers: Vec<_> = random
            .distinct(count, 1..=jobs)
            .into_iter()
            .zip(random.vec(count, 0..=10_000))
            .collect();
        out.line((count, offers));
    }
}
