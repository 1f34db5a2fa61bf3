//! Processes on Windows: each in a job object of its own, which holds its descendants too.

use std::collections::HashMap;
pub(crate) use std::env::current_exe as own_program;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::Duration;
use std::{fs, io, mem, ptr};

use windows_sys::Win32::Foundation::{self as status, FILETIME, HANDLE, INVALID_HANDLE_VALUE};
use windows_sys::Win32::System::Diagnostics::Debug::{SEM_NOGPFAULTERRORBOX, SetErrorMode};
use windows_sys::Win32::System::Diagnostics::ToolHelp::{
    CreateToolhelp32Snapshot, TH32CS_SNAPTHREAD, THREADENTRY32, Thread32First, Thread32Next,
};
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::*;

use crate::common::files::write_atomically;
use crate::testing::runner::process::task::{End, Limits, MAX_PROCESSES, Sample};

#[link(name = "ntdll")]
unsafe extern "system" {
    /// std keeps the main thread's handle to itself, and listing threads to find it is slow.
    fn NtResumeProcess(process: HANDLE) -> i32;
}

pub(crate) struct Process {
    child: Child,
    /// Closing it ends every process in it, however this one ends.
    job: OwnedHandle,
    /// The time last seen of each thread, where the job keeps no accounts.
    threads: HashMap<u32, Duration>,
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for the most processes that a job may have.
#[repr(C)]
struct ProcessList {
    assigned: u32,
    listed: u32,
    ids: [usize; 2 * MAX_PROCESSES],
}

impl Process {
    /// The job's own limits are only a backstop. Its limit on memory is not used, as it counts
    /// what is committed, and a judge counts what is resident.
    pub(crate) fn start(mut command: Command, limits: Limits) -> io::Result<Self> {
        let mut rules = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        let basic = &mut rules.BasicLimitInformation;
        basic.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
            | JOB_OBJECT_LIMIT_ACTIVE_PROCESS
            | JOB_OBJECT_LIMIT_JOB_TIME;
        basic.ActiveProcessLimit = 2 * MAX_PROCESSES as u32;
        basic.PerJobUserTimeLimit = ((limits.cpu + Duration::from_secs(2)).as_nanos() / 100) as i64;
        // SAFETY: null pointers ask for the defaults, `rules` comes with its size, and the handles are live.
        unsafe {
            let job = owned(CreateJobObjectW(ptr::null(), ptr::null()))
                .ok_or_else(io::Error::last_os_error)?;
            let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&rules) as u32);
            checked(SetInformationJobObject(
                job.as_raw_handle(),
                class,
                (&raw const rules).cast(),
                size,
            ))?;
            // It must be in the job before it can start a child.
            let process = Self {
                child: command.creation_flags(CREATE_SUSPENDED).spawn()?,
                job,
                threads: HashMap::new(),
            };
            checked(AssignProcessToJobObject(
                process.job.as_raw_handle(),
                process.child.as_raw_handle(),
            ))?;
            match NtResumeProcess(process.child.as_raw_handle()) {
                0.. => Ok(process),
                status => Err(io::Error::other(format!("it did not start (status {status:#X})"))),
            }
        }
    }

    pub(crate) fn id(&self) -> u32 {
        self.child.id()
    }

    pub(crate) fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    pub(crate) fn sample(&mut self, _started: &[u32]) -> Sample {
        // SAFETY: the structure is the one that this class fills in.
        let list: ProcessList = unsafe { self.ask(JobObjectBasicProcessIdList) };
        let ids = Vec::from_iter(list.ids.iter().take(list.listed as usize).map(|&id| id as u32));
        let resident = |&id: &u32| {
            // SAFETY: a handle that the call returns is new.
            let process = unsafe { owned(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id)) }?;
            memory(process.as_raw_handle()).map(|it| it.WorkingSetSize as u64)
        };
        let now = ids.iter().filter_map(resident).reduce(|a, b| a + b);
        let cpu = self.cpu().unwrap_or_else(|| {
            self.threads.extend(thread_times(&ids));
            self.threads.values().sum()
        });
        Sample {
            cpu,
            memory: now.max(self.peak_memory()),
            processes: list.assigned as usize,
            queued: Duration::ZERO,
        }
    }

    /// Ends all its processes, and returns how it ended and what it used in all.
    pub(crate) fn finish(&mut self) -> io::Result<(End, Sample)> {
        // SAFETY: the handle is live.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        let _ = self.child.kill();
        let code = self.child.wait()?.code().unwrap_or(1);
        // An exception's code starts with 0x8 or 0xC, and then has no facility.
        let is_exception = matches!(code.cast_unsigned() >> 16, 0x8000 | 0xC000);
        let end = if is_exception { End::Crashed(code) } else { End::Exited(code) };
        Ok((
            end,
            Sample {
                cpu: self.cpu().unwrap_or_default(),
                memory: self.peak_memory(),
                ..Sample::default()
            },
        ))
    }

    fn peak_memory(&self) -> Option<u64> {
        memory(self.child.as_raw_handle()).map(|it| it.PeakWorkingSetSize as u64)
    }

    /// The time of all its processes, ended ones too. Wine keeps no such accounts.
    fn cpu(&self) -> Option<Duration> {
        // SAFETY: the structure is the one that this class fills in.
        let accounts: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
            unsafe { self.ask(JobObjectBasicAccountingInformation) };
        let ticks = accounts.TotalUserTime + accounts.TotalKernelTime;
        (accounts.TotalPageFaultCount > 0).then(|| Duration::from_nanos(100 * ticks as u64))
    }

    /// What the job tells of `class`, or zeros.
    ///
    /// # Safety
    /// `T` must be the structure of that class.
    unsafe fn ask<T>(&self, class: JOBOBJECTINFOCLASS) -> T {
        // SAFETY: those structures hold only numbers, and the call is told the size.
        unsafe {
            let (mut answer, size) = (mem::zeroed::<T>(), size_of::<T>() as u32);
            QueryInformationJobObject(
                self.job.as_raw_handle(),
                class,
                (&raw mut answer).cast(),
                size,
                ptr::null_mut(),
            );
            answer
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

/// # Safety
/// Nothing else may own `handle`.
unsafe fn owned(handle: HANDLE) -> Option<OwnedHandle> {
    // SAFETY: the caller's promise.
    (!handle.is_null() && handle != INVALID_HANDLE_VALUE)
        .then(|| unsafe { OwnedHandle::from_raw_handle(handle) })
}

fn checked(success: i32) -> io::Result<()> {
    if success == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// Wine gives zeros for a process that has ended.
fn memory(process: HANDLE) -> Option<PROCESS_MEMORY_COUNTERS> {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    // SAFETY: the call is told the size, and fails on a bad handle.
    unsafe { K32GetProcessMemoryInfo(process, &mut counters, size_of_val(&counters) as u32) };
    (counters.PeakWorkingSetSize > 0).then_some(counters)
}

/// The CPU time of each thread that `processes` have now.
fn thread_times(processes: &[u32]) -> Vec<(u32, Duration)> {
    let mut entry =
        THREADENTRY32 { dwSize: size_of::<THREADENTRY32>() as u32, ..Default::default() };
    let mut times = Vec::new();
    // SAFETY: each handle is new, and each pointer is to a live value of the right type.
    unsafe {
        let Some(threads) = owned(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0)) else {
            return times;
        };
        let mut has_entry = Thread32First(threads.as_raw_handle(), &mut entry);
        while has_entry != 0 {
            if processes.contains(&entry.th32OwnerProcessID)
                && let Some(thread) =
                    owned(OpenThread(THREAD_QUERY_LIMITED_INFORMATION, 0, entry.th32ThreadID))
            {
                let [mut start, mut end, mut kernel, mut user] = [FILETIME::default(); 4];
                GetThreadTimes(
                    thread.as_raw_handle(),
                    &mut start,
                    &mut end,
                    &mut kernel,
                    &mut user,
                );
                let ticks =
                    |it: FILETIME| u64::from(it.dwHighDateTime) << 32 | u64::from(it.dwLowDateTime);
                let time = Duration::from_nanos(100 * (ticks(kernel) + ticks(user)));
                // A thread that has just ended gives zeros.
                times.extend((!time.is_zero()).then_some((entry.th32ThreadID, time)));
            }
            has_entry = Thread32Next(threads.as_raw_handle(), &mut entry);
        }
    }
    times
}

/// Waits until one of `processes` has ended, for `longest` at most.
pub(crate) fn pause<'a>(processes: impl Iterator<Item = &'a Process>, longest: Duration) {
    let handles = Vec::from_iter(processes.map(|process| process.child.as_raw_handle()));
    // SAFETY: the pointer and the length are those of one vector of live handles.
    unsafe {
        WaitForMultipleObjects(
            handles.len() as u32,
            handles.as_ptr(),
            0,
            longest.as_millis() as u32,
        )
    };
}

/// Readies this process to start programs. They inherit the mode in which a crash opens no dialog.
pub(crate) fn become_supervisor() {
    // SAFETY: the call takes no pointer.
    unsafe { SetErrorMode(SEM_NOGPFAULTERRORBOX) };
}

/// No process can leave its job.
pub(crate) fn kill_orphans() {}

/// How a run that ended as [`End::Crashed`] is described.
pub(crate) fn crash_cause(code: i32) -> String {
    let name = match code {
        status::STATUS_ACCESS_VIOLATION => " (access violation)",
        status::STATUS_STACK_OVERFLOW => " (stack overflow)",
        status::STATUS_ILLEGAL_INSTRUCTION => " (illegal instruction)",
        status::STATUS_INTEGER_DIVIDE_BY_ZERO => " (arithmetic error)",
        status::STATUS_HEAP_CORRUPTION => " (heap corruption)",
        // The code of `__fastfail`, which is how Rust aborts.
        status::STATUS_STACK_BUFFER_OVERRUN => " (abort)",
        _ => "",
    };
    format!("was killed by exception {code:#X}{name}")
}

/// A copy of a program that we compiled, with `bytes` of stack. That is the field of its header
/// that the linker's `/STACK` sets, so another limit needs no new compilation.
pub(crate) fn program_with_stack(program: &Path, bytes: u64) -> io::Result<PathBuf> {
    let mut image = fs::read(program)?;
    let reserve =
        stack_reserve(&mut image).ok_or_else(|| io::Error::other("it is no Windows program"))?;
    reserve.copy_from_slice(&bytes.to_le_bytes()[..reserve.len()]);
    let copy = program.with_extension(format!("{bytes}.exe"));
    let is_current = || fs::read(&copy).is_ok_and(|old| old == image);
    // Writing fails if another runner was quicker, and is running the copy.
    if !is_current()
        && let Err(error) = write_atomically(&copy, &image)
        && !is_current()
    {
        return Err(io::Error::other(format!("{error:#}")));
    }
    Ok(copy)
}

/// `SizeOfStackReserve`, by the offsets of Microsoft's "PE Format".
fn stack_reserve(image: &mut [u8]) -> Option<&mut [u8]> {
    let signature = u32::from_le_bytes(*image.get(0x3c..)?.first_chunk()?) as usize;
    let optional_header =
        image.get_mut(signature..).filter(|it| it.starts_with(b"PE\0\0"))?.get_mut(24..)?;
    let is_64_bit = optional_header.starts_with(&0x20b_u16.to_le_bytes());
    optional_header.get_mut(72..if is_64_bit { 80 } else { 76 })
}

pub(crate) fn stack_flag(_bytes: Option<u64>) -> Option<String> {
    None
}

/// The size is in the program's file.
pub(crate) fn give_stack(_command: &mut Command, _bytes: u64) {}

pub(crate) fn hard_limits() -> Limits {
    Limits::NONE
}

/// Windows reports a failed write as an error already.
pub(crate) fn survive_file_size_limit() {}
