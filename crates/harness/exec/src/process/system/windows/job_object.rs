//! A job object: a set of processes that Windows limits, measures and ends as one.

use std::os::windows::io::{AsHandle, AsRawHandle, BorrowedHandle, OwnedHandle};
use std::time::Duration;
use std::{io, ptr};

use windows_sys::Win32::Foundation::{FALSE, INVALID_HANDLE_VALUE};
use windows_sys::Win32::System::IO::{CreateIoCompletionPort, GetQueuedCompletionStatus};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, IsProcessInJob,
    JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION, JOB_OBJECT_LIMIT_JOB_MEMORY,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_ASSOCIATE_COMPLETION_PORT,
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JOBOBJECTINFOCLASS, JobObjectAssociateCompletionPortInformation,
    JobObjectBasicAccountingInformation, JobObjectBasicProcessIdList,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
    TerminateJobObject,
};
use windows_sys::Win32::System::SystemServices::JOB_OBJECT_MSG_JOB_MEMORY_LIMIT;

use super::handles::{check, owned};
use super::process;

/// More processes than this are still limited and ended, but their memory is not read.
const MAX_LISTED: usize = 256;

/// Dropping it ends its processes.
pub(super) struct JobObject {
    handle: OwnedHandle,
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more than one id.
#[repr(C)]
struct IdList {
    assigned: u32,
    listed: u32,
    ids: [usize; MAX_LISTED],
}

impl JobObject {
    /// A job whose processes together are refused more than `max_bytes`, if that is given.
    pub(super) fn new(max_bytes: Option<usize>) -> io::Result<Self> {
        // SAFETY: null asks for a job with no name, whose new handle no child inherits.
        let job = Self { handle: unsafe { owned(CreateJobObjectW(ptr::null(), ptr::null())) }? };
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        if let Some(bytes) = max_bytes {
            limits.BasicLimitInformation.LimitFlags |= JOB_OBJECT_LIMIT_JOB_MEMORY;
            limits.JobMemoryLimit = bytes;
        }
        // SAFETY: this class takes this structure.
        unsafe { job.set(JobObjectExtendedLimitInformation, &limits) }?;
        Ok(job)
    }

    /// Adds a process. Those that it starts from now on are in the job too.
    pub(super) fn add(&self, process: BorrowedHandle<'_>) -> io::Result<()> {
        let job = self.handle.as_raw_handle();
        // SAFETY: both handles are open.
        check(unsafe { AssignProcessToJobObject(job, process.as_raw_handle()) })
    }

    /// Starts to keep the job's notices. A job can do that only once.
    pub(super) fn notices(&self) -> io::Result<Notices> {
        // SAFETY: with no file and no port to add to, the call opens a new port.
        let port =
            unsafe { owned(CreateIoCompletionPort(INVALID_HANDLE_VALUE, ptr::null_mut(), 0, 1)) }?;
        let link = JOBOBJECT_ASSOCIATE_COMPLETION_PORT {
            CompletionKey: ptr::null_mut(),
            CompletionPort: port.as_raw_handle(),
        };
        // SAFETY: this class takes this structure.
        unsafe { self.set(JobObjectAssociateCompletionPortInformation, &link) }?;
        Ok(Notices { port })
    }

    /// That of all its processes, also those that have ended.
    pub(super) fn processor_time(&self) -> io::Result<Duration> {
        const NANOSECONDS_IN_A_TICK: u64 = 100;
        let mut account = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: this class gives this structure.
        unsafe { self.query(JobObjectBasicAccountingInformation, &mut account) }?;
        let ticks = (account.TotalUserTime + account.TotalKernelTime).unsigned_abs();
        Ok(Duration::from_nanos(ticks * NANOSECONDS_IN_A_TICK))
    }

    /// The most memory that its processes have asked for at one time.
    pub(super) fn peak_committed_bytes(&self) -> io::Result<usize> {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // SAFETY: this class gives this structure.
        unsafe { self.query(JobObjectExtendedLimitInformation, &mut limits) }?;
        Ok(limits.PeakJobMemoryUsed)
    }

    pub(super) fn processes(&self) -> Vec<OwnedHandle> {
        let mut list = IdList { assigned: 0, listed: 0, ids: [0; MAX_LISTED] };
        // With too many processes the call fails, and `listed` still says how many it has given.
        // SAFETY: this class gives two counts and then as many ids as there is room for.
        let _ = unsafe { self.query(JobObjectBasicProcessIdList, &mut list) };
        let ids = list.ids.iter().take(list.listed as usize);
        let opened = ids.flat_map(|&id| process::open(id as u32));
        // A process may end at any moment, and Windows soon gives its id to another.
        opened.filter(|process| self.holds(process.as_handle())).collect()
    }

    /// Tells all its processes to end, without waiting for them.
    pub(super) fn terminate(&self) -> io::Result<()> {
        // SAFETY: the handle is open.
        check(unsafe { TerminateJobObject(self.handle.as_raw_handle(), 1) })
    }

    fn holds(&self, process: BorrowedHandle<'_>) -> bool {
        let job = self.handle.as_raw_handle();
        let mut is_in_job = FALSE;
        // SAFETY: both handles are open, and the result has a place.
        let result = unsafe { IsProcessInJob(process.as_raw_handle(), job, &mut is_in_job) };
        result != FALSE && is_in_job != FALSE
    }

    /// # Safety
    /// `T` is the structure that `class` takes.
    unsafe fn set<T>(&self, class: JOBOBJECTINFOCLASS, value: &T) -> io::Result<()> {
        let job = self.handle.as_raw_handle();
        let size = size_of::<T>() as u32;
        // SAFETY: the handle is open, and `value` has `size` bytes.
        check(unsafe { SetInformationJobObject(job, class, ptr::from_ref(value).cast(), size) })
    }

    /// # Safety
    /// `T` is the structure that `class` gives.
    unsafe fn query<T>(&self, class: JOBOBJECTINFOCLASS, value: &mut T) -> io::Result<()> {
        let job = self.handle.as_raw_handle();
        let place = ptr::from_mut(value).cast();
        let size = size_of::<T>() as u32;
        // SAFETY: the handle is open, `place` has `size` bytes, and the last pointer may be null.
        check(unsafe { QueryInformationJobObject(job, class, place, size, ptr::null_mut()) })
    }
}

/// What Windows has to say about a job.
pub(super) struct Notices {
    port: OwnedHandle,
}

impl Notices {
    /// Whether a process was refused memory since the last call.
    pub(super) fn was_refused_memory(&self) -> bool {
        let port = self.port.as_raw_handle();
        let mut notice = 0;
        let mut key = 0;
        let mut detail = ptr::null_mut();
        // SAFETY: the port is open, each result has a place, and `detail` is never followed.
        while unsafe { GetQueuedCompletionStatus(port, &mut notice, &mut key, &mut detail, 0) }
            != FALSE
        {
            if notice == JOB_OBJECT_MSG_JOB_MEMORY_LIMIT {
                return true;
            }
        }
        false
    }
}
