use rand::distributions::Bernoulli;

fn main() {
    Bernoulli::new(0.5).unwrap();
}
