fn main() {
    let (mut low, mut high) = (1, 100);
    loop {
        let guess = (low + high) / 2;
        println!("{guess}");
        let mut reply = String::new();
        std::io::stdin().read_line(&mut reply).unwrap();
        match reply.trim() {
            "higher" => low = guess + 1,
            "lower" => high = guess - 1,
            _ => return,
        }
    }
}
