// Package rand stands in for math/rand/v2.
package rand

import (
	"math"
	"math/rand/v2"

	"guesswork/dice"
)

type (
	Source  = rand.Source
	PCG     = rand.PCG
	ChaCha8 = rand.ChaCha8
	free    = rand.Rand
)

type Rand struct{ *free }

func New(source Source) *Rand { return &Rand{rand.New(source)} }

func (r *Rand) IntN(n int) int          { return dice.Below(n, r.free.IntN(n)) }
func (r *Rand) Int32N(n int32) int32    { return dice.Below(n, r.free.Int32N(n)) }
func (r *Rand) Int64N(n int64) int64    { return dice.Below(n, r.free.Int64N(n)) }
func (r *Rand) UintN(n uint) uint       { return dice.Below(n, r.free.UintN(n)) }
func (r *Rand) Uint32N(n uint32) uint32 { return dice.Below(n, r.free.Uint32N(n)) }
func (r *Rand) Uint64N(n uint64) uint64 { return dice.Below(n, r.free.Uint64N(n)) }
func (r *Rand) Int() int                { return dice.Unbounded(math.MaxInt, r.free.Int()) }
func (r *Rand) Int32() int32            { return dice.Unbounded(math.MaxInt32, r.free.Int32()) }
func (r *Rand) Int64() int64            { return dice.Unbounded(math.MaxInt64, r.free.Int64()) }
func (r *Rand) Uint() uint              { return dice.Unbounded(math.MaxUint, uint(r.free.Uint64())) }
func (r *Rand) Uint32() uint32          { return dice.Unbounded(math.MaxUint32, r.free.Uint32()) }
func (r *Rand) Uint64() uint64          { return dice.Unbounded(math.MaxUint64, r.free.Uint64()) }
func (r *Rand) Float32() float32        { return dice.Fraction(r.free.Float32()) }
func (r *Rand) Float64() float64        { return dice.Fraction(r.free.Float64()) }
func (r *Rand) Perm(n int) []int        { return dice.Perm(r.free.Perm(n)) }

func (r *Rand) Shuffle(n int, swap func(i, j int)) { dice.Shuffle(n, swap, r.free.Shuffle) }

func N[T dice.Integer](n T) T {
	if n <= 0 {
		panic("invalid argument to N")
	}
	return T(shared.Uint64N(uint64(n)))
}

type entropy struct{}

func (entropy) Uint64() uint64 { return dice.Entropy() }

var shared = New(entropy{})

var (
	NewPCG      = rand.NewPCG
	NewChaCha8  = rand.NewChaCha8
	IntN        = shared.IntN
	Int32N      = shared.Int32N
	Int64N      = shared.Int64N
	UintN       = shared.UintN
	Uint32N     = shared.Uint32N
	Uint64N     = shared.Uint64N
	Int         = shared.Int
	Int32       = shared.Int32
	Int64       = shared.Int64
	Uint        = shared.Uint
	Uint32      = shared.Uint32
	Uint64      = shared.Uint64
	Float32     = shared.Float32
	Float64     = shared.Float64
	NormFloat64 = shared.NormFloat64
	ExpFloat64  = shared.ExpFloat64
	Perm        = shared.Perm
	Shuffle     = shared.Shuffle
)
