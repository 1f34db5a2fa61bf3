//! How a command ends.

use std::io;

use crate::common::terminal::complain;

/// The exit status. Of several, the last in this list counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Fine,
    /// A wrong verdict, a stale file or a difference.
    Found,
    /// It could not do its job, and has said why.
    Failed,
}

/// Reports an error. A reader that has stopped reading, as `head` does, needs no message.
pub(crate) fn failed(error: anyhow::Error) -> Status {
    if !is_closed_pipe(&error) {
        complain(&error);
    }
    Status::Failed
}

pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe)
}
