fn main() {
    rand::thread_rng().gen_range(1..=100);
}
