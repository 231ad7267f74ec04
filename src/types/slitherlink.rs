use super::prelude::*;

// Multiple Fences with one loop, under its usual name and with a sheet of its own.
register!(super::multiple_fences::MultipleFences<true>, "slitherlink", "slitherlink.toml");
