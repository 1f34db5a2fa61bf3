//! `pasteup listen`.

use std::path::Path;
use std::thread;

use anyhow::Result;

use crate::browser;
use crate::cli::args::ListenArgs;
use crate::cli::subject::workspace_root;
use crate::common::status::Status;
use crate::workspace::Workspace;

pub(super) fn run(args: &ListenArgs, here: &Path) -> Result<Status> {
    browser::listen(&Workspace::open(workspace_root(here)?)?, args.port, args.open)?;
    loop {
        thread::park();
    }
}
