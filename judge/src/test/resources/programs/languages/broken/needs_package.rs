use colored::Colorize;

fn main() {
    println!("{}", "Guess!".red());
}
