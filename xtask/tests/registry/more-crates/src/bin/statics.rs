#[macro_use]
extern crate lazy_static;
#[macro_use]
extern crate log;
use once_cell::sync::Lazy;
lazy_static! {
    static ref A: Vec<u8> = vec![1, 2];
}
static B: Lazy<u8> = Lazy::new(|| 4);
bitflags::bitflags! { #[derive(Debug,Clone,Copy)] struct F:u8 { const X=1; const Y=2; } }
cfg_if::cfg_if! { if #[cfg(target_os="none")] { fn z()->u8{1} } else if #[cfg(unix)] { fn z()->u8{2} } else { fn z()->u8{3} } }
static_assertions::const_assert!(1 < 2);
struct L;
impl log::Log for L {
    fn enabled(&self, _: &log::Metadata) -> bool {
        true
    }
    fn log(&self, r: &log::Record) {
        println!("{} {}", r.level(), r.args())
    }
    fn flush(&self) {}
}
fn main() {
    log::set_logger(&L).unwrap();
    log::set_max_level(log::LevelFilter::Info);
    warn!("w {}", 1);
    log::info!("i");
    println!("{:?} {} {:?} {}", *A, *B, F::X | F::Y, z());
}
