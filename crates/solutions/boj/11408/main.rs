// Kangho's company 5: send flow from a source through workers and jobs to a sink, each edge with
// room for one. The cheapest maximum flow is the answer. O(N · NM log N).

use algo::flow::MinCostFlow;
use algo::io::{Output, input, read_value};

fn main() {
    let mut out = Output::stdout();
    input! { workers: usize, jobs: usize }
    let (source, sink) = (workers + jobs, workers + jobs + 1);
    let mut network = MinCostFlow::<i32>::new(sink + 1);
    for worker in 0..workers {
        network.add_edge(source, worker, 1, 0);
        for (job, wage) in read_value!([(Usize1, i32)]) {
            network.add_edge(worker, workers + job, 1, wage);
        }
    }
    (0..jobs).for_each(|job| _ = network.add_edge(workers + job, sink, 1, 0));
    let (done, wages) = network.flow(source, sink);
    out.lines([done, wages]);
}
