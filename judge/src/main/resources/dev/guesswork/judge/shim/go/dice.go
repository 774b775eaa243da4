// Package dice holds a program's luck and its clock for the other files here. Each of those stands in for the
// standard package that it is named after.
//
//	GUESSWORK_DICE="SEED STEER MODULUS"  makes draws and clocks a function of SEED.
//	GUESSWORK_FOR_PEOPLE=1               skips pauses.
package dice

import (
	"fmt"
	"os"
	"sync/atomic"
	"time"
)

// Later draws are free, so that a loop that draws until it likes the result comes to an end.
const steeredDraws = 16

var (
	IsHeld, IsHighest bool
	IsForPeople       = os.Getenv("GUESSWORK_FOR_PEOPLE") == "1"
	Seed              uint64

	modulus, entropy uint64
	drawsLeft        int64
)

type Integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr
}

func init() {
	var steer string
	_, err := fmt.Sscan(os.Getenv("GUESSWORK_DICE"), &Seed, &steer, &modulus)
	IsHeld, IsHighest, entropy = err == nil, steer == "highest", Seed
	if !IsHeld {
		entropy = uint64(time.Now().UnixNano())
	} else if steer != "free" {
		drawsLeft = steeredDraws
	}
}

// Mix is the output function of SplitMix64.
func Mix(bits uint64) uint64 {
	bits = (bits ^ bits>>30) * 0xBF58476D1CE4E5B9
	bits = (bits ^ bits>>27) * 0x94D049BB133111EB
	return bits ^ bits>>31
}

// Entropy takes the place of the system's.
func Entropy() uint64 { return Mix(atomic.AddUint64(&entropy, 0x9E3779B97F4A7C15)) }

// Steer uses up a steered draw, if one is left.
func Steer() bool { return atomic.AddInt64(&drawsLeft, -1) >= 0 }

func steer[T any](drawn, lowest, highest T) T {
	if !Steer() {
		return drawn
	}
	if IsHighest {
		return highest
	}
	return lowest
}

// Below steers a draw from 0 to bound-1.
func Below[T Integer](bound, drawn T) T { return steer(drawn, 0, bound-1) }

// Unbounded steers a draw from 0 to most, so that scaling it and taking a remainder both reach an end.
func Unbounded[T Integer](most, drawn T) T {
	if modulus == 0 || modulus > uint64(most) {
		return steer(drawn, 0, most)
	}
	return steer(drawn, T(modulus), most/T(modulus)*T(modulus)-1)
}

// Fraction steers a draw from 0 up to 1.
func Fraction[T float32 | float64](drawn T) T { return steer(drawn, 1e-9, 1-1e-7) }

// Shuffle leaves things in order, or reverses them, if it is steered.
func Shuffle(count int, swap func(i, j int), free func(int, func(i, j int))) {
	if !Steer() {
		free(count, swap)
		return
	}
	for i := 0; IsHighest && i < count/2; i++ {
		swap(i, count-1-i)
	}
}

// Perm steers a permutation as Shuffle would.
func Perm(drawn []int) []int {
	if Steer() {
		for i := range drawn {
			drawn[i] = i
			if IsHighest {
				drawn[i] = len(drawn) - 1 - i
			}
		}
	}
	return drawn
}
