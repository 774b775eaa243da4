fn main() {
    io::stdin();
}
