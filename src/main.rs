//! x
fn main(){ let a:Vec<String>=std::env::args().collect(); for p in &a[3..] { spawnlab::tmp(p,a[1]=="ref",a[2].parse().unwrap()) } }
