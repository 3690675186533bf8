//! The `vesta` command.

/// Most of the CPU that a call costs is allocation, and this allocator makes it cheaper.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    vesta::cli::main()
}
