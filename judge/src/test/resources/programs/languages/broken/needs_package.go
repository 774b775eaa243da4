package main

import "example.com/color"

func main() {
	color.Red("Guess!")
}
