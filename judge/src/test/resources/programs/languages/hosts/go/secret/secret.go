package secret

import "math/rand/v2"

func Draw() int { return rand.IntN(100) + 1 }
