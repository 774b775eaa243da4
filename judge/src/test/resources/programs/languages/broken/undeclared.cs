Console.WriteLine(secret);
