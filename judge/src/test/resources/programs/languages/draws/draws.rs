// Prints draws from 1 to 100, the last from a fixed seed, and then waits for a line.
use rand::prelude::*;
use std::time::UNIX_EPOCH;

fn main() {
    let now = UNIX_EPOCH.elapsed().unwrap().as_nanos() as u64;
    let draws = [
        rand::thread_rng().gen_range(1..101),
        rand::rng().random_range(1..=100),
        rand::random::<u32>() % 100 + 1,
        (thread_rng().gen::<f64>() * 100.0) as u32 + 1,
        (1..=100).choose(&mut thread_rng()).unwrap(),
        StdRng::seed_from_u64(now).gen_range(1..=100),
        StdRng::seed_from_u64(7).gen_range(1..=100),
    ];
    println!("{}", draws.map(|draw| draw.to_string()).join(" "));
    println!("{}", std::io::stdin().lines().next().unwrap().unwrap());
}
