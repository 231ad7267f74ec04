//! The links of puzzle editors, read and written without the network.

pub mod puzzlink;
