// A pathproof adapter for graphs. With .NET, save it as Program.cs of a console project; with Mono:
// <<< path
//   mcs adapter.cs && pathproof gate --space graph -- mono adapter.exe
// >>>
// <<< nearest
//   mcs adapter.cs && pathproof gate --space graph --task nearest -- mono adapter.exe
// >>>
// <<< range
//   mcs adapter.cs && pathproof gate --space graph --task range -- mono adapter.exe
// >>>
// <<< field
//   mcs adapter.cs && pathproof gate --space graph --task field -- mono adapter.exe
// >>>
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

// In a namespace, so that these names hide none of yours or your engine's.
namespace Pathproof
{
    // Nodes are numbers from 0. Each edge runs one way, so a two-way edge comes as two.
    class Graph
    {
        public double[][] Positions = new double[0][]; // Two or three numbers each, or none for a node that has no position.
        public List<(int To, double Cost)>[] Edges = new List<(int To, double Cost)>[0]; // Those that leave each node.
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
            "graph",
        };

        // <<< path nearest
        // Not null while the gate wants a trace. Add each expansion to it, and the gate can prove what is wrong.
        static List<(int Place, double Cost, double Priority)> trace;

        // >>>
        // <<< path
        // REPLACE THIS FUNCTION with a call to your own pathfinder. Return the nodes from start to goal, or an empty list.
        // >>>
        // <<< path nearest
        static List<int> FindPath(Graph graph, int start, int goal)
        {
            var path = new List<int>();
            var costSoFar = Enumerable.Repeat(double.PositiveInfinity, graph.Edges.Length).ToArray();
            var cameFrom = Enumerable.Repeat(-1, graph.Edges.Length).ToArray();
            var frontier = new SortedSet<(double Cost, int Node)> { (0.0, start) }; // Dijkstra's algorithm
            costSoFar[start] = 0;
            while (frontier.Count > 0)
            {
                int here = frontier.Min.Node;
                frontier.Remove(frontier.Min);
                trace?.Add((here, costSoFar[here], costSoFar[here])); // With no heuristic, the priority is the cost so far.
                if (here == goal)
                {
                    for (int at = here; at >= 0; at = cameFrom[at]) path.Add(at);
                    path.Reverse();
                    break;
                }
                foreach (var edge in graph.Edges[here])
                {
                    double cost = costSoFar[here] + edge.Cost;
                    if (cost >= costSoFar[edge.To]) continue;
                    frontier.Remove((costSoFar[edge.To], edge.To));
                    costSoFar[edge.To] = cost;
                    cameFrom[edge.To] = here;
                    frontier.Add((cost, edge.To));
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
        static List<int> FindNearest(Graph graph, int start, int[] goals) =>
            goals.Select(goal => FindPath(graph, start, goal)).Where(path => path.Count > 0)
                .OrderBy(path => path.Select((node, i) => Step(graph, i > 0 ? path[i - 1] : start, node)).Sum()).FirstOrDefault() ?? new List<int>();

        static double Step(Graph graph, int from, int to) =>
            from == to ? 0 : graph.Edges[from].Where(edge => edge.To == to).Select(edge => edge.Cost).DefaultIfEmpty(0).Min();

        // >>>
        // <<< range
        // REPLACE THIS FUNCTION with a call to your own search. Return every node that costs at most the budget.
        static IEnumerable<int> FindRange(Graph graph, int start, double budget)
        {
            var frontier = new SortedSet<(double Cost, int Node)> { (0.0, start) };
            var settled = new HashSet<int>();
            while (frontier.Count > 0)
            {
                var here = frontier.Min;
                frontier.Remove(here);
                if (!settled.Add(here.Node)) continue;
                foreach (var edge in graph.Edges[here.Node])
                    if (here.Cost + edge.Cost <= budget) frontier.Add((here.Cost + edge.Cost, edge.To));
            }
            return settled;
        }

        // >>>
        // <<< field
        // REPLACE THIS FUNCTION with a call to your own flow field. Give each node's distance to the nearest goal and its
        // next node: infinity and -1 where there is none. One of the lists may be empty.
        static void FindField(Graph graph, int[] goals, out double[] distances, out int[] arrows)
        {
            // A field spreads from the goals against the edges.
            var waysIn = graph.Edges.Select(_ => new List<(int From, double Cost)>()).ToArray();
            for (int node = 0; node < waysIn.Length; node++)
                foreach (var edge in graph.Edges[node]) waysIn[edge.To].Add((node, edge.Cost));
            distances = Enumerable.Repeat(double.PositiveInfinity, waysIn.Length).ToArray();
            arrows = Enumerable.Repeat(-1, waysIn.Length).ToArray();
            var frontier = new SortedSet<(double Cost, int Next, int Node)>(goals.Select(goal => (0.0, -1, goal)));
            while (frontier.Count > 0)
            {
                var here = frontier.Min;
                frontier.Remove(here);
                if (!double.IsInfinity(distances[here.Node])) continue;
                distances[here.Node] = here.Cost;
                arrows[here.Node] = here.Next;
                foreach (var way in waysIn[here.Node]) frontier.Add((here.Cost + way.Cost, here.Node, way.From));
            }
        }

        // >>>
        // What follows a key, up to the next one. Requests are plain enough to need no JSON library.
        static string After(string line, string key)
        {
            int begin = line.IndexOf("\"" + key + "\":", StringComparison.Ordinal) + key.Length + 3;
            return line.Substring(begin, line.IndexOfAny(new[] { '"', '}' }, begin) - begin).TrimEnd(',');
        }

        static double Number(string text) => double.Parse(text, CultureInfo.InvariantCulture);

        // A list of lists of numbers, in which null stands for an empty one.
        static double[][] Rows(string text) =>
            Regex.Matches(text, @"null|[-0-9][^\]]*").Cast<Match>()
                .Select(row => row.Value == "null" ? new double[0] : row.Value.Split(',').Select(Number).ToArray()).ToArray();

        static Graph ReadGraph(string line)
        {
            var graph = new Graph { Positions = Rows(After(line, "nodes")) };
            graph.Edges = graph.Positions.Select(_ => new List<(int To, double Cost)>()).ToArray();
            foreach (var edge in Rows(After(line, "edges"))) graph.Edges[(int)edge[0]].Add(((int)edge[1], edge[2]));
            return graph;
        }

        static string Json<T>(IEnumerable<T> items, Func<T, string> write) => "[" + string.Join(",", items.Select(write)) + "]";
        static string Json(double number) => double.IsInfinity(number) ? "null" : number.ToString("R", CultureInfo.InvariantCulture);

        // The members of the answer, but for its id.
        static string Answer(Graph graph, string line)
        {
            if (graph.Edges.Length == 0) return "\"error\":\"this adapter is for graphs, and was sent a grid: add --space graph\"";
            string type = Regex.Match(line, "\"type\":\"([a-z]+)").Groups[1].Value;
            Func<string, int[]> nodes = key => Rows(After(line, key))[0].Select(number => (int)number).ToArray();
            // <<< path nearest
            trace = type == "query" && line.Contains("\"trace\":true") ? new List<(int Place, double Cost, double Priority)>() : null;
            if (type == "query" || type == "nearest")
            {
                var path = type == "query" ? FindPath(graph, nodes("start")[0], nodes("goal")[0]) : FindNearest(graph, nodes("start")[0], nodes("goals"));
                string steps = trace == null ? "null" : Json(trace, step => "[" + step.Place + "," + Json(step.Cost) + "," + Json(step.Priority) + "]");
                return "\"path\":" + (path.Count == 0 ? "null" : Json(path, node => Json(node))) + ",\"trace\":" + steps;
            }
            // >>>
            // <<< range
            if (type == "range") return "\"cells\":" + Json(FindRange(graph, nodes("start")[0], Number(After(line, "budget"))), node => Json(node));
            // >>>
            // <<< field
            if (type == "field")
            {
                FindField(graph, nodes("goals"), out double[] distances, out int[] arrows);
                return "\"distances\":" + Json(distances, Json) + ",\"arrows\":" + Json(arrows, node => Json(node));
            }
            // >>>
            return "\"error\":\"this adapter is for --task " + Supports[0] + "\"";
        }

        static void Main()
        {
            var graph = new Graph();
            for (var line = Console.ReadLine(); line != null; line = Console.ReadLine())
            {
                if (line.Contains("\"type\":\"hello\""))
                    Console.WriteLine("{\"type\":\"hello\",\"protocol\":1,\"supports\":" + Json(Supports, word => "\"" + word + "\"") + "}");
                if (line.Contains("\"type\":\"graph\"")) graph = ReadGraph(line);
                if (line.Contains("\"type\":\"map\"")) graph = new Graph();
                // On a line of its own, whatever was printed before.
                if (line.Contains("\"id\":")) Console.WriteLine("\n{\"id\":" + After(line, "id") + "," + Answer(graph, line) + "}");
            }
        }
    }
}
