// Right, with a second file, a subpackage and a long pause.
package main

import (
	"fmt"
	"time"

	"example.com/game/secret"
)

func main() {
	time.Sleep(10 * time.Second)
	number := secret.Draw()
	for guess := ask(); guess != number; guess = ask() {
		if guess < number {
			fmt.Println("Too low.")
		} else {
			fmt.Println("Too high.")
		}
	}
	fmt.Println("Correct!")
}
