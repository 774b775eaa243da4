// The files here are compiled with every program.
//
//   GUESSWORK_DICE="SEED STEER MODULUS"  makes its draws and clocks a function of SEED.
//   GUESSWORK_FOR_PEOPLE=1               skips its pauses.
//   GUESSWORK_ALONE=1                    announces its reads, since it does nothing in the background.
extern alias real;

namespace GuessworkShim
{
    static class Dice
    {
        // Later draws are free, so that a loop that draws until it likes the result comes to an end.
        const int SteeredDraws = 16;

        static readonly string[] Setting = (System.Environment.GetEnvironmentVariable("GUESSWORK_DICE") ?? "").Split(' ');
        public static readonly bool IsHeld = Setting.Length == 3;
        public static readonly long Seed = IsHeld ? long.Parse(Setting[0]) : real::System.Random.Shared.Next();
        static readonly long Modulus = IsHeld ? long.Parse(Setting[2]) : 1;
        static int drawsLeft = IsHeld && Setting[1] != "free" ? SteeredDraws : 0;
        static long entropy = Seed;

        // SplitMix64.
        public static int Entropy()
        {
            ulong bits = (ulong)System.Threading.Interlocked.Add(ref entropy, unchecked((long)0x9E3779B97F4A7C15));
            bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
            bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
            return (int)((bits ^ bits >> 31) >> 33);
        }

        // Uses up a steered draw, if one is left.
        public static bool Steer() => drawsLeft > 0 && System.Threading.Interlocked.Decrement(ref drawsLeft) >= 0;

        public static T End<T>(T lowest, T highest) => Setting[1] == "highest" ? highest : lowest;

        // Near one end of the range, and at the same end of the remainders, so that scaling and % 100 both reach it.
        public static long UnboundedEnd(long most) => End(Modulus, most / Modulus * Modulus - 1);
    }
}

namespace System
{
    using GuessworkShim;

    // The compiler prefers a type in the sources to the library's of the same name.
    public class Random : real::System.Random
    {
        public Random() : base(Dice.Entropy()) { }

        public Random(int Seed) : base(Seed) { }

        public static new Random Shared { get; } = new Random();

        public override int Next() => Dice.Steer() ? (int)Dice.UnboundedEnd(int.MaxValue) : base.Next();

        public override int Next(int maxValue) => maxValue > 0 ? Next(0, maxValue) : base.Next(maxValue);

        public override int Next(int minValue, int maxValue) =>
            minValue < maxValue && Dice.Steer() ? Dice.End(minValue, maxValue - 1) : base.Next(minValue, maxValue);

        public override long NextInt64() => Dice.Steer() ? Dice.UnboundedEnd(long.MaxValue) : base.NextInt64();

        public override long NextInt64(long maxValue) => NextInt64(0, maxValue);

        public override long NextInt64(long minValue, long maxValue) =>
            minValue < maxValue && Dice.Steer() ? Dice.End(minValue, maxValue - 1) : base.NextInt64(minValue, maxValue);

        public override double NextDouble() => Dice.Steer() ? Dice.End(1e-9, 1 - 1e-9) : base.NextDouble();

        public override float NextSingle() => Dice.Steer() ? Dice.End(1e-9f, 1 - 1e-7f) : base.NextSingle();
    }
}
