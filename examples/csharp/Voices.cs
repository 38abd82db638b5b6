// Approved text by line id, from `voicebake package --format csv`. See docs/game.md.
// It needs only the base class library. In Unity: new Voices(textAsset.text).
using System;
using System.Collections.Generic;
using System.Text;

public sealed class Voices
{
    readonly Dictionary<Tuple<string, string>, string> texts = new Dictionary<Tuple<string, string>, string>();

    // For a line that came from Yarn, the column "yarn" has what Yarn's string table expects.
    public Voices(string csv, string column = "text")
    {
        List<List<string>> rows = Parse(csv);
        List<string> header = rows.Count > 0 ? rows[0] : new List<string>();
        int id = header.IndexOf("id"), tell = header.IndexOf("tell"), text = header.IndexOf(column);
        if (id < 0 || tell < 0 || text < 0)
            throw new FormatException("not a table from `voicebake package --format csv`");
        foreach (List<string> row in rows.GetRange(1, rows.Count - 1))
            if (row.Count == header.Count && row[text] != "")
                texts[Key(row[id], row[tell])] = row[text];
    }

    // The variant for the tell, else the neutral line, else the game's own text.
    public string Text(string id, string baseText, string tell = "")
    {
        string found;
        return texts.TryGetValue(Key(id, tell), out found) || texts.TryGetValue(Key(id, ""), out found)
            ? found
            : baseText;
    }

    // voicebake reads a source's line ends as LF, also within an id that is itself a text.
    static Tuple<string, string> Key(string id, string tell)
    {
        return Tuple.Create(id.Replace("\r\n", "\n"), tell);
    }

    // RFC 4180: a quoted cell may hold commas, line breaks and doubled quotes.
    static List<List<string>> Parse(string csv)
    {
        var rows = new List<List<string>>();
        var row = new List<string>();
        var cell = new StringBuilder();
        bool quoted = false;
        for (int i = 0; i < csv.Length; i++)
        {
            char c = csv[i];
            if (c == '"' && quoted && i + 1 < csv.Length && csv[i + 1] == '"')
                cell.Append(csv[++i]);
            else if (c == '"')
                quoted = !quoted;
            else if (quoted || (c != ',' && c != '\r' && c != '\n'))
                cell.Append(c);
            else if (c != '\r')
            {
                row.Add(cell.ToString());
                cell.Length = 0;
                if (c == '\n')
                {
                    rows.Add(row);
                    row = new List<string>();
                }
            }
        }
        return rows;
    }
}
