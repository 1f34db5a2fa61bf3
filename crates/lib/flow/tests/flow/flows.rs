use algo_flow::{FlowEdge, MaxFlow, MinCostFlow};
use algo_generate::multigraph;
use algo_random::{Random, Rng};

/// Returns what `edges` carry from vertex 0 to vertex 1, if nothing gathers at any other.
fn amount(n: usize, edges: impl Iterator<Item = FlowEdge<i64>>) -> Option<i64> {
    let mut gathered = vec![0; n];
    for edge in edges {
        assert!((0..=edge.capacity).contains(&edge.flow));
        gathered[edge.from] -= edge.flow;
        gathered[edge.to] += edge.flow;
    }
    gathered[2..].iter().all(|&rest| rest == 0).then_some(gathered[1])
}

/// Returns the capacity of the least cut between 0 and 1, and its smallest side that holds 0.
fn least_cut(n: usize, network: &MaxFlow<i64>) -> (i64, Vec<bool>) {
    let cut = |side: u32| {
        let crossing = network.edges().filter(|e| side >> e.from & !side >> e.to & 1 == 1);
        (crossing.map(|e| e.capacity).sum::<i64>(), side)
    };
    let (capacity, side) = (1..1 << n).step_by(4).map(cut).min().unwrap();
    (capacity, (0..n).map(|v| side >> v & 1 == 1).collect())
}

#[test]
fn the_greatest_flow_is_the_least_cut() {
    let mut random = Rng::new(1);
    for round in 0..1000 {
        let (n, m, top) = (2 + round % 7, round % 31, *random.pick(&[1, 9, i64::MAX / 64]));
        let mut network = MaxFlow::new(n);
        for (id, (from, to)) in multigraph(&mut random, n, m).into_iter().enumerate() {
            let capacity = random.range(0..=top);
            assert_eq!(network.add_edge(from, to, capacity), id);
            assert_eq!(network.get_edge(id), FlowEdge { from, to, capacity, flow: 0 });
        }
        let (most, limit) = (least_cut(n, &network).0, random.range(0..=top));
        let mut sent = network.flow_with_capacity(0, 1, limit);
        assert_eq!((sent, amount(n, network.edges())), (most.min(limit), Some(sent)));
        if m > 0 {
            let FlowEdge { flow, .. } = network.get_edge(0);
            network.change_edge(0, flow + random.range(0..=top), flow);
        }
        sent += network.flow(0, 1);
        assert_eq!(amount(n, network.edges()), Some(sent));
        assert_eq!((sent, network.min_cut(0)), least_cut(n, &network));
    }
}

#[test]
fn a_flow_stops_at_the_greatest_of_its_type() {
    let mut network = MaxFlow::new(2);
    network.add_edge(0, 1, u8::MAX);
    network.add_edge(0, 1, 7);
    assert_eq!([(); 3].map(|()| network.flow(0, 1)), [u8::MAX, 7, 0]);
}

/// Tries every flow, and returns the least cost of each amount from 0 on.
fn least_costs(n: usize, network: &MinCostFlow<i64>) -> Vec<i64> {
    let mut least = std::collections::BTreeMap::new();
    let mut edges: Vec<_> = network.edges().collect();
    loop {
        if let Some(amount) = amount(n, edges.iter().map(|edge| edge.0)) {
            let cost: i64 = edges.iter().map(|(edge, cost)| edge.flow * cost).sum();
            least.entry(amount).and_modify(|old| *old = cost.min(*old)).or_insert(cost);
        }
        let Some(next) = edges.iter().position(|(edge, _)| edge.flow < edge.capacity) else {
            break;
        };
        edges[..next].iter_mut().for_each(|(edge, _)| edge.flow = 0);
        edges[next].0.flow += 1;
    }
    least.range(0..).map(|(_, &cost)| cost).collect()
}

#[test]
fn each_amount_is_sent_at_its_least_cost() {
    let mut random = Rng::new(2);
    for round in 0..1500 {
        let (n, scale) = (2 + round % 4, *random.pick(&[1, 1 << 50]));
        // Costs that are at least the climb between some heights may be negative, but no cycle is.
        let (mut network, heights) = (MinCostFlow::new(n), random.vec(n, 0..=4));
        for (from, to) in multigraph(&mut random, n, round % 11) {
            let (from, to) = *random.pick(&[(from, to), (from, to), (0, to), (from, 1)]);
            let cost = heights[to] - heights[from] + random.range(0..=3);
            network.add_edge(from, to, random.range(0..=2), cost * scale);
        }
        let least = least_costs(n, &network);
        let (most, limit) = (least.len() - 1, random.range(0..=least.len()));
        let end = most.min(limit);
        let is_corner =
            |&k: &usize| k == 0 || k == end || least[k - 1] + least[k + 1] != 2 * least[k];
        let corners: Vec<_> = (0..=end).filter(is_corner).map(|k| (k as i64, least[k])).collect();
        assert_eq!(
            network.clone().flow_with_capacity(0, 1, limit as i64),
            (end as i64, least[end])
        );
        assert_eq!(network.slope(0, 1, limit as i64), corners);
        assert_eq!(network.flow(0, 1), ((most - end) as i64, least[most] - least[end]));
        assert_eq!(amount(n, network.edges().map(|edge| edge.0)), Some(most as i64));
        assert_eq!(network.edges().map(|(edge, cost)| edge.flow * cost).sum::<i64>(), least[most]);
    }
}
