use super::prelude::*;

register!(super::japanese_sums::JapaneseSums<0>, "japanese-sums-zero", "japanese_sums_zero.toml");
