//! gridpress as its users see it: through the binary and the public library.

mod building;
mod checking;
mod classics;
mod codes;
mod examples;
mod filling;
mod gallery;
mod limits;
mod links;
mod locking;
mod organising;
mod pages;
mod passwords;
mod pictures;
mod released;
mod sandbox;
mod saved_files;
mod scoring;
mod secrets;
mod shading;
mod symmetry;
