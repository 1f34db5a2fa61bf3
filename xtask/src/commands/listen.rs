//! `pasteup listen`.

use std::path::Path;
use std::thread;

use anyhow::Result;

use crate::cli::ListenArgs;
use crate::import;
use crate::problem::Workspace;
use crate::status::Status;
use crate::target::workspace_root;

pub(super) fn run(args: &ListenArgs, here: &Path) -> Result<Status> {
    import::listen(&Workspace::open(workspace_root(here)?)?, args.port, args.open)?;
    loop {
        thread::park();
    }
}
