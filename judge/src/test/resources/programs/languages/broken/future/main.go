package main

import "fmt"

func main() {
	fmt.Foretell()
}
