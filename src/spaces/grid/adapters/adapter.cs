// A pathproof adapter. With .NET, save it as Program.cs of a console project; with Mono:
// <<< path
//   mcs adapter.cs && pathproof gate --diagonal -- mono adapter.exe
// >>>
// <<< nearest
//   mcs adapter.cs && pathproof gate --task nearest --diagonal -- mono adapter.exe
// >>>
// <<< range
//   mcs adapter.cs && pathproof gate --task range --diagonal -- mono adapter.exe
// >>>
// <<< field
//   mcs adapter.cs && pathproof gate --task field --diagonal -- mono adapter.exe
// >>>
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

// In a namespace, so that this Grid hides no other, such as UnityEngine.Grid.
namespace Pathproof
{
    // The map and its rules.
    class Grid
    {
        public const int NoHeading = 8; // At the start and after a link, no turn is paid.

        public int Width, Height, AgentSize;
        public double[] Costs = new double[0]; // Row after row; 0 is a wall. x runs to the right and y down.
        public double[] Heights = new double[0];
        public bool Diagonal, AddsCosts, TurnsByAngle, AllowsBlockedStart, AllowsBlockedGoal;
        public double DiagonalCost, TurnCost, MaxStep, MaxDrop;
        public string Hex = "none";
        public int SidesNeeded;  // Open side cells that a diagonal step needs.
        public double LeftShare; // How much of a step is charged to the cell that it leaves.
        public HashSet<(int, int, int, int)> ThinWalls = new HashSet<(int, int, int, int)>(); // Each blocks one step.
        public List<(int X, int Y, int ToX, int ToY, double Cost)> Links = new List<(int, int, int, int, double)>();
        (int X, int Y) start;
        List<(int X, int Y)> goals = new List<(int X, int Y)>();

        static readonly int[,] EightWays = { { 1, 0 }, { 1, 1 }, { 0, 1 }, { -1, 1 }, { -1, 0 }, { -1, -1 }, { 0, -1 }, { 1, -1 } };
        static readonly int[,] FourWays = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };

        // An end that the rules allow in a wall is ground of cost 1 for its query.
        public void OpenEnds((int X, int Y) from, (int X, int Y) to) => OpenEnds(from, new List<(int X, int Y)> { to });
        public void OpenEnds((int X, int Y) from, List<(int X, int Y)> to) { start = from; goals = to; }

        // 0 where the agent does not fit.
        public double Cost(int x, int y)
        {
            if (x < 0 || y < 0 || x + AgentSize > Width || y + AgentSize > Height) return 0;
            for (int i = 1; i < AgentSize * AgentSize; i++)
                if (Costs[(y + i / AgentSize) * Width + x + i % AgentSize] == 0) return 0;
            if (Costs[y * Width + x] > 0) return Costs[y * Width + x];
            return (AllowsBlockedStart && start.Equals((x, y))) || (AllowsBlockedGoal && goals.Contains((x, y))) ? 1 : 0;
        }

        // The offsets to a cell's neighbours, in order round it. A heading is a place in this list.
        int[,] Ways(int x, int y)
        {
            if (Hex == "none") return Diagonal ? EightWays : FourWays;
            bool inColumns = Hex[Hex.Length - 1] == 'q';
            int shift = ((inColumns ? x : y) % 2 == 1) == (Hex[0] == 'o') ? 1 : 0;
            return inColumns
                ? new[,] { { 0, 1 }, { 1, shift }, { 1, shift - 1 }, { 0, -1 }, { -1, shift - 1 }, { -1, shift } }
                : new[,] { { 1, 0 }, { shift, 1 }, { shift - 1, 1 }, { -1, 0 }, { shift - 1, -1 }, { shift, -1 } };
        }

        bool IsWalled(int x, int y, int toX, int toY) => ThinWalls.Count > 0 && ThinWalls.Contains((x, y, toX, toY));

        bool CanStep(int x, int y, int toX, int toY)
        {
            if (Cost(toX, toY) == 0 || IsWalled(x, y, toX, toY)) return false;
            double rise = Heights.Length == 0 ? 0 : Heights[toY * Width + toX] - Heights[y * Width + x];
            return rise <= MaxStep + 1e-9 && -rise <= MaxDrop + 1e-9;
        }

        // A diagonal step has a way round on each side. No rule lets it through thin walls on both.
        int WayRound(int x, int y, int sideX, int sideY, int toX, int toY)
        {
            if (SidesNeeded > 0) return CanStep(x, y, sideX, sideY) && CanStep(sideX, sideY, toX, toY) ? 1 : 0;
            return IsWalled(x, y, sideX, sideY) || IsWalled(sideX, sideY, toX, toY) ? 0 : 1;
        }

        // Each legal step and link from a cell: where it leads, the heading after it, and its cost.
        public IEnumerable<(int X, int Y, int Heading, double Cost)> Moves(int x, int y, int heading)
        {
            var ways = Ways(x, y);
            for (int way = 0; way < ways.GetLength(0); way++)
            {
                int toX = x + ways[way, 0], toY = y + ways[way, 1];
                bool slanted = Diagonal && way % 2 == 1;
                if (!CanStep(x, y, toX, toY)) continue;
                if (slanted && WayRound(x, y, toX, y, toX, toY) + WayRound(x, y, x, toY, toX, toY) < Math.Max(SidesNeeded, 1))
                    continue;
                double rate = LeftShare * Cost(x, y) + (1 - LeftShare) * Cost(toX, toY), length = slanted ? DiagonalCost : 1;
                int apart = Math.Abs(way - heading), angle = heading == NoHeading ? 0 : Math.Min(apart, ways.GetLength(0) - apart);
                double turn = TurnCost * (TurnsByAngle ? angle : Math.Sign(angle));
                yield return (toX, toY, TurnCost > 0 ? way : NoHeading, (AddsCosts ? length - 1 + rate : length * rate) + turn);
            }
            foreach (var link in Links)
                if (link.X == x && link.Y == y && Cost(link.ToX, link.ToY) > 0) yield return (link.ToX, link.ToY, NoHeading, link.Cost);
        }
    }

    static class Adapter
    {
        static readonly string[] Supports =
        {
            // <<< path nearest
            "nearest", "trace",
            // >>>
            // <<< range
            "range",
            // >>>
            // <<< field
            "field",
            // >>>
        };

        // <<< path nearest
        // Not null while the gate wants a trace. Add each expansion to it, and the gate can prove what is wrong.
        static List<((int X, int Y) Place, double Cost, double Priority)> trace;

        // >>>
        // <<< path
        // REPLACE THIS FUNCTION with a call to your own pathfinder. Return the cells from start to goal, or an empty list.
        // >>>
        // <<< path nearest
        static List<(int X, int Y)> FindPath(Grid grid, (int X, int Y) start, (int X, int Y) goal)
        {
            var path = new List<(int X, int Y)>();
            grid.OpenEnds(start, goal);
            if (grid.Cost(start.X, start.Y) == 0 || grid.Cost(goal.X, goal.Y) == 0) return path;
            // Dijkstra's algorithm over cells and headings: under a turn cost, the cheapest way into a cell may face the
            // wrong way.
            int cells = grid.Costs.Length, states = grid.TurnCost > 0 ? cells * (Grid.NoHeading + 1) : cells;
            var costSoFar = Enumerable.Repeat(double.PositiveInfinity, states).ToArray();
            var cameFrom = Enumerable.Repeat(-1, states).ToArray();
            var frontier = new SortedSet<(double Cost, int State)> { (0.0, start.Y * grid.Width + start.X) };
            costSoFar[frontier.Min.State] = 0;
            while (frontier.Count > 0)
            {
                int here = frontier.Min.State, x = here % grid.Width, y = here % cells / grid.Width;
                frontier.Remove(frontier.Min);
                trace?.Add(((x, y), costSoFar[here], costSoFar[here])); // With no heuristic, the priority is the cost so far.
                if (x == goal.X && y == goal.Y)
                {
                    for (int at = here; at >= 0; at = cameFrom[at]) path.Add((at % grid.Width, at % cells / grid.Width));
                    path.Reverse();
                    break;
                }
                foreach (var move in grid.Moves(x, y, Grid.NoHeading - here / cells))
                {
                    int next = (Grid.NoHeading - move.Heading) * cells + move.Y * grid.Width + move.X;
                    double cost = costSoFar[here] + move.Cost;
                    if (cost >= costSoFar[next]) continue;
                    frontier.Remove((costSoFar[next], next));
                    costSoFar[next] = cost;
                    cameFrom[next] = here;
                    frontier.Add((cost, next));
                }
            }
            return path;
        }

        // >>>
        // <<< nearest
        // REPLACE THIS FUNCTION with a call to your own search. Return the path to the goal that is cheapest to reach.
        // >>>
        // <<< path nearest
        // Asks FindPath for each goal, and keeps the cheapest path.
        static List<(int X, int Y)> FindNearest(Grid grid, (int X, int Y) start, IEnumerable<(int X, int Y)> goals) =>
            goals.Select(goal => FindPath(grid, start, goal)).Where(path => path.Count > 0)
                .OrderBy(path => Price(grid, start, path)).FirstOrDefault() ?? new List<(int X, int Y)>();

        static double Price(Grid grid, (int X, int Y) cell, List<(int X, int Y)> path)
        {
            grid.OpenEnds(cell, path[path.Count - 1]);
            // A hop may be both a step and a link, and which is better can depend on the next turn.
            var byHeading = new Dictionary<int, double> { { Grid.NoHeading, 0 } };
            foreach (var next in path)
            {
                if (next.Equals(cell)) continue;
                var after = new Dictionary<int, double>();
                foreach (var before in byHeading)
                    foreach (var move in grid.Moves(cell.X, cell.Y, before.Key))
                        if (next.Equals((move.X, move.Y)) && !(after.ContainsKey(move.Heading) && after[move.Heading] < before.Value + move.Cost))
                            after[move.Heading] = before.Value + move.Cost;
                byHeading = after;
                cell = next;
            }
            return byHeading.Values.DefaultIfEmpty(double.PositiveInfinity).Min();
        }

        // >>>
        // <<< range
        // REPLACE THIS FUNCTION with a call to your own search. Return every cell that costs at most the budget.
        static IEnumerable<(int X, int Y)> FindRange(Grid grid, (int X, int Y) start, double budget)
        {
            grid.OpenEnds(start, new List<(int X, int Y)>());
            // Dijkstra's algorithm over cells and headings: under a turn cost, the cheapest way into a cell may face the
            // wrong way.
            var frontier = new SortedSet<(double Cost, int X, int Y, int Heading)>();
            if (grid.Cost(start.X, start.Y) > 0) frontier.Add((0.0, start.X, start.Y, Grid.NoHeading));
            var settled = new HashSet<(int X, int Y, int Heading)>();
            while (frontier.Count > 0)
            {
                var here = frontier.Min;
                frontier.Remove(here);
                if (!settled.Add((here.X, here.Y, here.Heading))) continue;
                foreach (var move in grid.Moves(here.X, here.Y, here.Heading))
                    if (here.Cost + move.Cost <= budget && !settled.Contains((move.X, move.Y, move.Heading)))
                        frontier.Add((here.Cost + move.Cost, move.X, move.Y, move.Heading));
            }
            return settled.Select(state => (state.X, state.Y)).Distinct();
        }

        // >>>
        // <<< field
        // REPLACE THIS FUNCTION with a call to your own flow field. Give each cell's distance to the nearest goal and the
        // offset to its next cell, row after row: infinity and (0, 0) where there is none. One of the lists may be empty.
        static void FindField(Grid grid, List<(int X, int Y)> goals, out double[] distances, out List<(int X, int Y)> arrows)
        {
            grid.OpenEnds((-1, -1), goals);
            int cells = grid.Costs.Length, states = grid.TurnCost > 0 ? cells * (Grid.NoHeading + 1) : cells;
            // A field spreads from the goals against the moves, which need not cost the same both ways.
            var waysIn = Enumerable.Range(0, states).Select(_ => new List<(int From, double Cost)>()).ToArray();
            var frontier = new SortedSet<(double Cost, int State, int Next)>();
            for (int state = 0; state < states; state++)
            {
                int x = state % grid.Width, y = state % cells / grid.Width;
                if (grid.Cost(x, y) == 0) continue;
                if (goals.Contains((x, y))) frontier.Add((0.0, state, state));
                foreach (var move in grid.Moves(x, y, Grid.NoHeading - state / cells))
                    waysIn[(Grid.NoHeading - move.Heading) * cells + move.Y * grid.Width + move.X].Add((state, move.Cost));
            }
            distances = Enumerable.Repeat(double.PositiveInfinity, states).ToArray();
            arrows = Enumerable.Repeat((X: 0, Y: 0), cells).ToList();
            while (frontier.Count > 0)
            {
                var here = frontier.Min;
                frontier.Remove(here);
                if (!double.IsInfinity(distances[here.State])) continue;
                distances[here.State] = here.Cost;
                if (here.State < cells)
                    arrows[here.State] = (here.Next % grid.Width - here.State % grid.Width, here.Next % cells / grid.Width - here.State / grid.Width);
                foreach (var way in waysIn[here.State])
                    if (double.IsInfinity(distances[way.From])) frontier.Add((here.Cost + way.Cost, way.From, here.State));
            }
            Array.Resize(ref distances, cells);
        }

        // >>>
        // The number, or the list of numbers, after a key. Requests are plain enough to need no JSON library.
        static double[] Numbers(string line, string key)
        {
            int at = line.IndexOf("\"" + key + "\":", StringComparison.Ordinal);
            if (at < 0) return new double[0];
            string rest = line.Substring(at + key.Length + 3);
            string text = rest[0] == '[' ? rest.Substring(1, rest.IndexOf(']') - 1)
                : rest.Substring(0, rest.IndexOfAny(new[] { ',', '}' }));
            return text.Split(',').Select(Number).ToArray();
        }

        static double Number(string text) =>
            text == "null" ? double.PositiveInfinity : double.Parse(text, CultureInfo.InvariantCulture);

        // The numbers in the groups of each match.
        static IEnumerable<double[]> Matches(string line, string pattern) => Regex.Matches(line, pattern).Cast<Match>()
            .Select(match => match.Groups.Cast<Group>().Skip(1).Select(group => Number(group.Value)).ToArray());

        static Grid ReadMap(string line)
        {
            const string ends = @"""from"":\[(\d+),(\d+)\],""to"":\[(\d+),(\d+)\],";
            string rules = line.Substring(line.IndexOf("\"rules\":", StringComparison.Ordinal));
            Func<string, string> word = key => Regex.Match(rules, "\"" + key + "\":\"?([a-z-]+)").Groups[1].Value;
            var grid = new Grid
            {
                Width = (int)Numbers(line, "width")[0],
                Height = (int)Numbers(line, "height")[0],
                Costs = Numbers(line, "costs"),
                Heights = Numbers(line, "heights"),
                Diagonal = word("diagonal") == "true",
                DiagonalCost = Numbers(rules, "diagonal_cost")[0],
                SidesNeeded = Array.IndexOf(new[] { "allow", "one-side", "forbid" }, word("corners")),
                LeftShare = Array.IndexOf(new[] { "entered", "mean", "left" }, word("charge")) / 2.0,
                AgentSize = (int)Numbers(rules, "agent_size")[0],
                MaxStep = Numbers(rules, "max_step")[0],
                MaxDrop = Numbers(rules, "max_drop")[0],
                Hex = word("hex"),
                AddsCosts = word("cost_model") == "add",
                TurnCost = Numbers(rules, "turn_cost")[0],
                TurnsByAngle = word("turn_charge") == "angle",
                AllowsBlockedStart = word("allow_blocked") == "start" || word("allow_blocked") == "both",
                AllowsBlockedGoal = word("allow_blocked") == "goal" || word("allow_blocked") == "both",
            };
            if (!line.Contains("\"from\":")) return grid;
            foreach (double[] link in Matches(line, ends + @"""cost"":([^,}]+)"))
                grid.Links.Add(((int)link[0], (int)link[1], (int)link[2], (int)link[3], link[4]));
            foreach (double[] wall in Matches(line, ends + @"""one_way"""))
                grid.ThinWalls.Add(((int)wall[0], (int)wall[1], (int)wall[2], (int)wall[3]));
            return grid;
        }

        static string Json<T>(IEnumerable<T> items, Func<T, string> write) => "[" + string.Join(",", items.Select(write)) + "]";
        static string Json(double number) => double.IsInfinity(number) ? "null" : number.ToString("R", CultureInfo.InvariantCulture);
        static string Json((int X, int Y) cell) => "[" + cell.X + "," + cell.Y + "]";

        // The members of the answer, but for its id.
        static string Answer(Grid grid, string line)
        {
            string type = Regex.Match(line, "\"type\":\"([a-z]+)").Groups[1].Value;
            // The start, if there is one, and then the goals.
            var ends = Matches(line, @"\[(-?\d+),(-?\d+)\]").Select(pair => (X: (int)pair[0], Y: (int)pair[1])).ToList();
            // <<< path nearest
            trace = type == "query" && line.Contains("\"trace\":true") ? new List<((int X, int Y) Place, double Cost, double Priority)>() : null;
            if (type == "query" || type == "nearest")
            {
                var path = type == "query" ? FindPath(grid, ends[0], ends[1]) : FindNearest(grid, ends[0], ends.Skip(1));
                string steps = trace == null ? "null" : Json(trace, step => "[" + Json(step.Place) + "," + Json(step.Cost) + "," + Json(step.Priority) + "]");
                return "\"path\":" + (path.Count == 0 ? "null" : Json(path, cell => Json(cell))) + ",\"trace\":" + steps;
            }
            // >>>
            // <<< range
            if (type == "range") return "\"cells\":" + Json(FindRange(grid, ends[0], Numbers(line, "budget")[0]), cell => Json(cell));
            // >>>
            // <<< field
            if (type == "field")
            {
                FindField(grid, ends, out double[] distances, out List<(int X, int Y)> arrows);
                return "\"distances\":" + Json(distances, Json) + ",\"arrows\":" + Json(arrows, arrow => Json(arrow));
            }
            // >>>
            return "\"error\":\"this adapter is for --task " + Supports[0] + "\"";
        }

        static void Main()
        {
            var grid = new Grid();
            for (var line = Console.ReadLine(); line != null; line = Console.ReadLine())
            {
                if (line.Contains("\"type\":\"hello\""))
                    Console.WriteLine("{\"type\":\"hello\",\"protocol\":1,\"supports\":" + Json(Supports, word => "\"" + word + "\"") + "}");
                if (line.Contains("\"type\":\"map\"")) grid = ReadMap(line);
                // On a line of its own, whatever was printed before.
                if (line.Contains("\"id\":")) Console.WriteLine("\n{\"id\":" + (int)Numbers(line, "id")[0] + "," + Answer(grid, line) + "}");
            }
        }
    }
}
