// Right, with top-level statements, a second file, a long pause, and calls that need a terminal.
Console.Clear();
Console.Title = "Guess";
Thread.Sleep(10_000);
int secret = Random.Shared.Next(1, 101);
for (int guess = Player.Ask(); guess != secret; guess = Player.Ask())
{
    Console.WriteLine(guess < secret ? "Too low." : "Too high.");
}
Console.Beep(440, 100);
Console.WriteLine("Correct!");
Console.ReadKey(true);
