// Compiles gridpress to WebAssembly, and writes the module with its bindings into `generated/`.
import { execFileSync } from "node:child_process";
import { join } from "node:path";

const TARGET = "wasm32-unknown-unknown";
const PROFILE = "browser";
const web = join(import.meta.dirname, "..");

/** @param {string[]} args */
function cargo(...args) {
  return execFileSync("cargo", args, { cwd: web, stdio: ["ignore", "pipe", "inherit"], encoding: "utf8" });
}

cargo("build", "--locked", "--profile", PROFILE, "--target", TARGET, "--package", "gridpress-engine");
const built = JSON.parse(cargo("metadata", "--no-deps", "--format-version", "1")).target_directory;
const engine = join(built, TARGET, PROFILE, "gridpress_engine.wasm");
cargo("run", "--locked", "--package", "gridpress-bindings", "--", engine, join(web, "generated"));
