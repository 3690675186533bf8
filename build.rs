//! The library is built into the binary, so a file added to it must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=library");
}
