package main

import "fmt"

func main() {
	for low, high := 1, 100; ; {
		guess, reply := (low+high)/2, ""
		fmt.Println(guess)
		fmt.Scan(&reply)
		switch reply {
		case "higher":
			low = guess + 1
		case "lower":
			high = guess - 1
		default:
			return
		}
	}
}
