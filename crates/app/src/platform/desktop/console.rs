//! On Windows the program is a console one, so that its command line works as anywhere else. Started from the
//! desktop, it is given a console that nobody wants.

/// Closes the console, unless it is also a shell's.
#[cfg(windows)]
#[expect(unsafe_code)]
pub fn close_if_unshared() {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

    let mut processes = [0; 2];
    // SAFETY: the first call writes at most the two IDs that it is told there is room for. The second takes no
    // arguments, and later writes to the standard streams merely fail.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 {
            FreeConsole();
        }
    }
}

#[cfg(not(windows))]
pub fn close_if_unshared() {}
