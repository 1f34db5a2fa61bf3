fn main() {
    let distance = unsafe { libc::abs(-7) };
    println!("{distance} {}", size_of::<libc::c_int>());
}
