//! The races of the convolution and the suffix array.

use crate::{Race, race};
use ac_library as acl;
use algo::convolution::convolution;
use algo::io::Input;
use algo::modint::Mod998244353;
use algo::string::suffix_array;

pub const RACES: &[(&str, Race)] =
    &[("convolution_mod", convolution_mod), ("suffixarray", suffixarray)];

fn convolution_mod(input: &mut Input) -> (f64, f64) {
    let (n, m) = input.read();
    let ours: [Vec<Mod998244353>; 2] = [input.vec(n), input.vec(m)];
    let peers: [Vec<_>; 2] =
        [0, 1].map(|i| ours[i].iter().map(|x| acl::ModInt998244353::new(x.val())).collect());
    race(
        || convolution(&ours[0], &ours[1]),
        || acl::convolution(&peers[0], &peers[1]),
        |ours, peers| ours.iter().map(|x| x.val()).eq(peers.iter().map(|x| x.val())),
    )
}

fn suffixarray(input: &mut Input) -> (f64, f64) {
    let text: String = input.read();
    race(|| suffix_array(text.as_bytes()), || acl::suffix_array(&text), PartialEq::eq)
}
