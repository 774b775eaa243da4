using static System.Console;

static class Player
{
    public static int Ask()
    {
        Write("Guess a number from {0} to {1}: ", 1, 100);
        return int.TryParse(ReadLine(), out int guess) ? guess : Ask();
    }
}
