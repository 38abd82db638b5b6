// Prints what a game would show.
//
//   mcs -out:LookUp.exe LookUp.cs Voices.cs
//   mono LookUp.exe voices.csv ID BASE_TEXT [TELL]
using System;
using System.IO;
using System.Text;

static class LookUp
{
    static int Main(string[] arguments)
    {
        if (arguments.Length < 3 || arguments.Length > 4)
        {
            Console.Error.WriteLine("usage: LookUp TABLE ID BASE_TEXT [TELL]");
            return 2;
        }
        var voices = new Voices(File.ReadAllText(arguments[0], Encoding.UTF8));
        Console.OutputEncoding = new UTF8Encoding(false);
        Console.WriteLine(voices.Text(arguments[1], arguments[2], arguments.Length > 3 ? arguments[3] : ""));
        return 0;
    }
}
