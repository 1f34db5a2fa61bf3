//! What differs between systems at the user's desk. Each has these items.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod family;

pub(crate) use family::{
    END_OF_INPUT, PAGE_OPENERS, TEMP_VARIABLE, TERMINAL, copy, find_program,
    leave_interrupts_to_children, open_locked, open_to_keep, paste, remove_unless_kept,
    shield_from_interrupts,
};
