package main

import "fmt"

func ask() (guess int) {
	fmt.Print("Guess a number from 1 to 100: ")
	fmt.Scan(&guess)
	return guess
}
