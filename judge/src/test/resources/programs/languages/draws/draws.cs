// Prints draws from 1 to 100, the last from a fixed seed, and then waits for a key.
Console.WriteLine(string.Join(' ',
    new System.Random().Next(1, 101),
    Random.Shared.Next(100) + 1,
    new Random(DateTime.Now.Millisecond).Next() % 100 + 1,
    (int)(new Random(Guid.NewGuid().GetHashCode()).NextDouble() * 100) + 1,
    new Random(Environment.TickCount).NextInt64(1, 101),
    System.Security.Cryptography.RandomNumberGenerator.GetInt32(1, 101),
    new Random(7).Next(1, 101)));
Console.Clear();
Console.WriteLine(Console.ReadKey().Key == ConsoleKey.Y ? "yes" : "no");
