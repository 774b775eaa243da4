use rand::Rng;

pub fn draw() -> i32 {
    rand::rng().random_range(1..=100)
}
