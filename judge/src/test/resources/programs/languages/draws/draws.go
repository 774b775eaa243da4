// Prints draws from 1 to 100, the last from a fixed seed, and then waits for a word.
package main

import (
	"fmt"
	"math/rand"
	modern "math/rand/v2"
	"time"
)

func main() {
	fmt.Println(
		rand.Intn(100)+1,
		rand.Int()%100+1,
		int(rand.Float64()*100)+1,
		rand.Perm(100)[0]+1,
		rand.New(rand.NewSource(time.Now().UnixNano())).Int63n(100)+1,
		modern.N(100)+1,
		modern.New(modern.NewPCG(7, 7)).IntN(100)+1)
	var word string
	fmt.Scan(&word)
	fmt.Println(word)
}
