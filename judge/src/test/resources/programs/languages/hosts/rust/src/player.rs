pub fn ask() -> i32 {
    println!("Guess a number from 1 to 100.");
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).expect("no input");
    line.trim().parse().unwrap_or_else(|_| ask())
}
