//! Sets the module's stack and the most memory that it may take.

fn main() {
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        // The parsers and interpreters recurse.
        println!("cargo::rustc-link-arg=-zstack-size={}", 16 << 20);
        // A runaway template then ends its worker, and not the whole tab.
        println!("cargo::rustc-link-arg=--max-memory={}", 2_u64 << 30);
        // Without this the linker would register all types again on every call.
        println!("cargo::rustc-link-arg=--export=__wasm_call_ctors");
    }
}
