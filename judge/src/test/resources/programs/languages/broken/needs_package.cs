using Spectre.Console;

AnsiConsole.WriteLine("Guess!");
