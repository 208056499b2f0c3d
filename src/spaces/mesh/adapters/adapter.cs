// A pathproof adapter for navigation meshes. With .NET, save it as Program.cs of a console project; with Mono:
//   mcs adapter.cs && pathproof gate --space mesh -- mono adapter.exe
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

// In a namespace, so that these names hide none of yours or your engine's.
namespace Pathproof
{
    // Y is up. Lengths and turns are measured in plan, from X and Z alone.
    struct Point
    {
        public const double Rounding = 1e-6; // This share of a length counts as nothing.
        public double X, Y, Z;

        public double DistanceTo(Point other) => Math.Sqrt((other.X - X) * (other.X - X) + (other.Z - Z) * (other.Z - Z));

        // Positive if b is to the left of the ray from origin through a.
        public static double Cross(Point origin, Point a, Point b) => (a.X - origin.X) * (b.Z - origin.Z) - (a.Z - origin.Z) * (b.X - origin.X);

        // The same, but points that are in line stay so when they are rounded.
        public static bool IsLeft(Point origin, Point a, Point b) => Cross(origin, a, b) > Rounding * origin.DistanceTo(a) * origin.DistanceTo(b);

        public static Point Mean(params Point[] points) =>
            new Point { X = points.Average(point => point.X), Y = points.Average(point => point.Y), Z = points.Average(point => point.Z) };
    }

    // Of a polygon: from one of its vertices to the next.
    struct Side { public int A, B; }

    // An edge between two polygons, as seen on the way through it.
    class Portal { public Point Right, Left; }

    // A jump, a ladder or a teleporter. It runs one way.
    class Link { public Point Entrance, Exit; public double Cost; }

    // How the search came to a polygon: through a portal, by a link, or by starting there.
    class Step
    {
        public int Polygon;
        public Point Point;
        public double Cost;
        public Step CameFrom;
        public Portal Portal;
        public Link Link;
    }

    // Each polygon is convex, and has its inside to the left of each side. Neighbours share a whole edge.
    class Mesh
    {
        public readonly Point[] Vertices;
        public readonly int[][] Polygons;
        public readonly Link[] Links;
        public readonly Side[][] Sides;
        // The neighbour across the side (a, b) is the polygon that has the side (b, a).
        public readonly Dictionary<(int, int), int> PolygonWithSide = new Dictionary<(int, int), int>();
        public readonly List<(Link Link, int There)>[] LinksFrom; // With the polygon at the exit.
        readonly Point[] centres;

        public Mesh(Point[] vertices, int[][] polygons, Link[] links)
        {
            Vertices = vertices;
            Polygons = polygons;
            Links = links;
            Sides = polygons.Select(polygon => polygon.Select((vertex, i) => new Side { A = vertex, B = polygon[(i + 1) % polygon.Length] }).ToArray()).ToArray();
            centres = polygons.Select(polygon => Point.Mean(polygon.Select(vertex => vertices[vertex]).ToArray())).ToArray();
            for (int polygon = 0; polygon < polygons.Length; polygon++)
                foreach (var side in Sides[polygon]) PolygonWithSide[(side.A, side.B)] = polygon;
            LinksFrom = polygons.Select(_ => new List<(Link Link, int There)>()).ToArray();
            foreach (var link in links)
                foreach (int here in PolygonsAt(link.Entrance))
                    foreach (int there in PolygonsAt(link.Exit)) LinksFrom[here].Add((link, there));
        }

        // Null unless the polygon is under or over the point. It is taken as a fan of triangles round its centre.
        double? HeightAt(int polygon, Point point)
        {
            Point centre = centres[polygon];
            foreach (var side in Sides[polygon])
            {
                Point a = Vertices[side.A], b = Vertices[side.B];
                double area = Point.Cross(centre, a, b);
                double ofA = Point.Cross(centre, point, b), ofB = Point.Cross(centre, a, point); // Barycentric weights, times the area.
                if (area > 0 && ofA >= 0 && ofB >= 0 && ofA + ofB <= area * (1 + Point.Rounding))
                    return centre.Y + (ofA * (a.Y - centre.Y) + ofB * (b.Y - centre.Y)) / area;
            }
            return null;
        }

        // Those of the storey that is nearest in height. A point on an edge or a vertex is on several.
        public List<int> PolygonsAt(Point point)
        {
            var heights = new Dictionary<int, double>();
            for (int polygon = 0; polygon < Polygons.Length; polygon++)
                if (HeightAt(polygon, point) is double height) heights[polygon] = height;
            double storey = heights.Values.OrderBy(value => Math.Abs(value - point.Y)).FirstOrDefault();
            return heights.Keys.Where(key => Math.Abs(heights[key] - storey) <= Point.Rounding * (1 + Math.Abs(storey))).ToList();
        }
    }

    static class Adapter
    {
        // REPLACE THIS FUNCTION with a call to your own pathfinder. Return the start, each bend and the goal, or an empty list.
        // Where the path takes a link, give both of its ends.
        static List<Point> FindPath(Mesh mesh, Point start, Point goal)
        {
            var steps = FindCorridor(mesh, start, goal);
            if (steps.Count == 0) return new List<Point>();
            var path = new List<Point> { start };
            var portals = new List<Portal>();
            foreach (var step in steps)
            {
                if (step.Portal != null) portals.Add(step.Portal);
                if (step.Link == null) continue;
                // The string is tied at both ends of a link.
                path.AddRange(PullString(path.Last(), portals, step.Link.Entrance));
                path.Add(step.Link.Exit);
                portals.Clear();
            }
            path.AddRange(PullString(path.Last(), portals, goal));
            return path;
        }

        // A* over polygons. It measures between the middles of portals, so it can miss the shortest way, as engines do.
        static List<Step> FindCorridor(Mesh mesh, Point start, Point goal)
        {
            var offered = new List<Step>();
            var frontier = new SortedSet<(double Priority, int Offer)>();
            Action<Step> offer = step =>
            {
                frontier.Add((step.Cost + step.Point.DistanceTo(goal), offered.Count));
                offered.Add(step);
            };
            foreach (int polygon in mesh.PolygonsAt(start)) offer(new Step { Polygon = polygon, Point = start });
            var goals = mesh.PolygonsAt(goal);
            var closed = new HashSet<int>();
            var steps = new List<Step>();
            while (frontier.Count > 0)
            {
                Step here = offered[frontier.Min.Offer];
                frontier.Remove(frontier.Min);
                if (!closed.Add(here.Polygon)) continue;
                if (goals.Contains(here.Polygon))
                {
                    for (Step at = here; at != null; at = at.CameFrom) steps.Add(at);
                    steps.Reverse();
                    break;
                }
                foreach (var side in mesh.Sides[here.Polygon])
                {
                    if (!mesh.PolygonWithSide.TryGetValue((side.B, side.A), out int there)) continue;
                    var portal = new Portal { Right = mesh.Vertices[side.A], Left = mesh.Vertices[side.B] };
                    Point middle = Point.Mean(portal.Right, portal.Left);
                    double cost = here.Cost + here.Point.DistanceTo(middle);
                    offer(new Step { Polygon = there, Point = middle, Cost = cost, CameFrom = here, Portal = portal });
                }
                foreach (var way in mesh.LinksFrom[here.Polygon])
                {
                    double cost = here.Cost + here.Point.DistanceTo(way.Link.Entrance) + way.Link.Cost;
                    offer(new Step { Polygon = way.There, Point = way.Link.Exit, Cost = cost, CameFrom = here, Link = way.Link });
                }
            }
            return steps;
        }

        // The funnel algorithm: the shortest line through the portals, as the points that follow the start.
        static List<Point> PullString(Point start, List<Portal> corridor, Point end)
        {
            var portals = new List<Portal>(corridor) { new Portal { Right = end, Left = end } };
            var points = new List<Point>();
            // The funnel is what the apex sees through all the portals so far. Each side remembers the portal that set it.
            Point apex = start, right = start, left = start;
            int rightIndex = 0, leftIndex = 0;
            for (int index = 0; index < portals.Count; index++)
            {
                Portal portal = portals[index];
                bool narrowsRight = !Point.IsLeft(apex, portal.Right, right);
                bool narrowsLeft = !Point.IsLeft(apex, left, portal.Left);
                bool crossesLeft = narrowsRight && Point.IsLeft(apex, left, portal.Right);
                bool crossesRight = narrowsLeft && Point.IsLeft(apex, portal.Left, right);
                if (crossesLeft || crossesRight)
                {
                    // The string bends round the side that was crossed. A new funnel opens there, from the portal after it.
                    apex = crossesLeft ? left : right;
                    index = crossesLeft ? leftIndex : rightIndex;
                    right = left = apex;
                    points.Add(apex);
                    continue;
                }
                if (narrowsRight) { right = portal.Right; rightIndex = index; }
                if (narrowsLeft) { left = portal.Left; leftIndex = index; }
            }
            points.Add(end);
            return points;
        }

        // What follows each use of a key, up to the next key. Requests are plain enough to need no JSON library.
        static string[] After(string line, string key) =>
            Regex.Matches(line, "\"" + key + "\":([^\"}]*)").Cast<Match>().Select(match => match.Groups[1].Value.TrimEnd(',')).ToArray();

        static double Number(string text) => double.Parse(text, CultureInfo.InvariantCulture);

        // The innermost lists of numbers.
        static IEnumerable<double[]> Rows(string text) =>
            Regex.Matches(text, @"[-0-9][^\]]*").Cast<Match>().Select(row => row.Value.Split(',').Select(Number).ToArray());

        static Point[] Points(string line, string key) =>
            After(line, key).SelectMany(Rows).Select(row => new Point { X = row[0], Y = row[1], Z = row[2] }).ToArray();

        static Mesh ReadMesh(string line)
        {
            Point[] entrances = Points(line, "from"), exits = Points(line, "to");
            var links = After(line, "cost").Select((cost, i) => new Link { Entrance = entrances[i], Exit = exits[i], Cost = Number(cost) });
            var polygons = Rows(After(line, "polygons")[0]).Select(row => row.Select(vertex => (int)vertex).ToArray());
            return new Mesh(Points(line, "vertices"), polygons.ToArray(), links.ToArray());
        }

        static string Json(Point point) => string.Format(CultureInfo.InvariantCulture, "[{0:R},{1:R},{2:R}]", point.X, point.Y, point.Z);

        // The members of the answer, but for its id.
        static string Answer(Mesh mesh, string line)
        {
            if (mesh == null) return "\"error\":\"this adapter is for meshes, and was sent a grid: add --space mesh\"";
            var path = FindPath(mesh, Points(line, "start")[0], Points(line, "goal")[0]);
            return "\"path\":" + (path.Count == 0 ? "null" : "[" + string.Join(",", path.Select(Json)) + "]");
        }

        static void Main()
        {
            Mesh mesh = null;
            for (var line = Console.ReadLine(); line != null; line = Console.ReadLine())
            {
                if (line.Contains("\"type\":\"hello\"")) Console.WriteLine("{\"type\":\"hello\",\"protocol\":1,\"supports\":[\"mesh\"]}");
                if (line.Contains("\"type\":\"mesh\"")) mesh = ReadMesh(line);
                if (line.Contains("\"type\":\"map\"")) mesh = null;
                // On a line of its own, whatever was printed before.
                if (line.Contains("\"type\":\"query\"")) Console.WriteLine("\n{\"id\":" + After(line, "id")[0] + "," + Answer(mesh, line) + "}");
            }
        }
    }
}
