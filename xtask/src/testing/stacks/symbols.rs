//! From a place in a program to the calls that were compiled into it, by its debug information.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use addr2line::Context;
use addr2line::gimli::{Dwarf, EndianSlice, NativeEndian};
use anyhow::{Result, anyhow};
use object::read::elf::ElfFile64;
use object::{Object, ObjectSection};

use crate::bundle::rustc::SOURCE_NAME;

/// A function's linkage name, and its line and column if it is in the compiled file.
type Symbol = (String, Option<(usize, usize)>);

/// The functions at each of `places`: those that were inlined there, the innermost first.
pub(super) fn look_up(
    program: &Path,
    places: impl Iterator<Item = u64>,
) -> Result<HashMap<u64, Vec<Symbol>>> {
    let image = fs::read(program)?;
    let elf: ElfFile64 = ElfFile64::parse(image.as_slice()).map_err(|cause| anyhow!("{cause}"))?;
    let dwarf = Dwarf::load(|id| {
        let bytes = elf.section_by_name(id.name()).and_then(|section| section.data().ok());
        anyhow::Ok(EndianSlice::new(bytes.unwrap_or_default(), NativeEndian))
    })?;
    let (context, mut found) = (Context::from_dwarf(dwarf)?, HashMap::new());
    for place in places {
        // Code that belongs to no one line, such as a probe of the stack, goes with what follows it.
        let has_line = |&at: &u64| {
            context.find_location(at).is_ok_and(|it| it.is_none_or(|it| it.line.is_some()))
        };
        let lined = (place..place.saturating_add(64)).find(has_line).unwrap_or(place);
        let (mut frames, mut symbols) = (context.find_frames(lined).skip_all_loads()?, Vec::new());
        while let Some(frame) = frames.next()? {
            let Some(function) = frame.function else { continue };
            let location = frame.location.filter(|it| {
                it.file.is_some_and(|file| file.trim_start_matches(['.', '/']) == SOURCE_NAME)
            });
            let position = location
                .and_then(|it| Some((it.line? as usize, it.column.unwrap_or(0).max(1) as usize)));
            symbols.push((function.raw_name()?.into_owned(), position));
        }
        found.insert(place, symbols);
    }
    Ok(found)
}
