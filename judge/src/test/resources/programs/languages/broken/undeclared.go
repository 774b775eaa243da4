package main

func main() {
	println(secret)
}
