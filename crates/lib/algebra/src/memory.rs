//! Getting memory from the system in huge pages. Otherwise each 4 KB costs a page fault, and those
//! are a third of the time of many solutions. Only Linux on x86-64 is asked.

/// Not `cfg!`, for which a bundle keeps every impl that the other branch might need.
use std::env::consts::OS;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Says that a block of `len` values is about to be filled, and that others will follow it. From
/// 1 MB on, this sets eight times as much of the heap aside for them, but at most 30 MB.
#[doc(hidden)]
pub fn make_room<T>(len: usize) {
    static LARGEST: AtomicUsize = AtomicUsize::new(0);
    let room = len.saturating_mul(8 * std::mem::size_of::<T>()).min(30 << 20);
    if OS == "linux" && room >= 8 << 20 && LARGEST.fetch_max(room, Relaxed) < room {
        // Once glibc has freed a block of up to 32 MB, it takes such blocks from its heap, and keeps
        // them there when they are freed. So the second block stays, for all to use.
        for _ in 0..2 {
            let mut block = Vec::<u8>::new();
            _ = block.try_reserve_exact(room);
            ask_for_huge_pages(&block);
        }
    }
}

/// Returns an empty vector with room for `capacity` values, which will be filled from the start.
#[doc(hidden)]
pub fn large_vec<T>(capacity: usize) -> Vec<T> {
    make_room::<T>(capacity);
    let values = Vec::with_capacity(capacity);
    ask_for_huge_pages(&values);
    values
}

/// Pushes to a vector that may grow large.
#[doc(hidden)]
#[inline]
pub fn push_to_large<T>(values: &mut Vec<T>, value: T) {
    if values.len() == values.capacity() && std::mem::size_of_val(&values[..]) >= 1 << 19 {
        let mut old = std::mem::replace(values, large_vec(2 * values.len()));
        values.append(&mut old);
    }
    values.push(value);
}

fn ask_for_huge_pages<T>(_block: &Vec<T>) {
    #[cfg(target_arch = "x86_64")]
    if let ("linux", bytes @ 0x40_0000..) = (OS, std::mem::size_of::<T>() * _block.capacity()) {
        let start = _block.as_ptr() as usize;
        // SAFETY: this is `madvise(.., MADV_HUGEPAGE)`, which changes no byte, and may well fail.
        unsafe {
            std::arch::asm!(
                "syscall",
                inout("rax") 28usize => _,
                in("rdi") start - start % 4096,
                in("rsi") bytes + start % 4096,
                in("rdx") 14usize,
                out("rcx") _,
                out("r11") _,
            );
        }
    }
}
