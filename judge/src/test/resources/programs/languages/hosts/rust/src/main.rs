// Right, with a module, a library and a long pause.
mod player;

use std::cmp::Ordering;

fn main() {
    std::thread::sleep(std::time::Duration::from_secs(10));
    let secret = guessing_game::draw();
    loop {
        match player::ask().cmp(&secret) {
            Ordering::Less => println!("Too low."),
            Ordering::Greater => println!("Too high."),
            Ordering::Equal => return println!("Correct!"),
        }
    }
}
