// Right, and written without the implicit usings, which would make Timer ambiguous.
using System;
using System.Timers;

class Guesser
{
    static void Main()
    {
        using var unused = new Timer();
        for (int low = 1, high = 100; ;)
        {
            int guess = (low + high) / 2;
            Console.WriteLine(guess);
            switch (Console.ReadLine())
            {
                case "higher": low = guess + 1; break;
                case "lower": high = guess - 1; break;
                default: return;
            }
        }
    }
}
