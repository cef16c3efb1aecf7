// The peer of bfs-fast: Boost.Graph's breadth_first_search on a compressed sparse row graph with
// 32-bit indices. Its vertices are the open tiles in reading order. Building the graph is not
// timed.
#include <mazebench/solver.h>

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include <cstdlib>
#include <memory>
#include <vector>

namespace {

using vertex = std::uint32_t;
using graph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                       boost::no_property, vertex, vertex>;

struct prepared_maze {
    graph edges;
    std::vector<mb_tile> tile_of;
    std::vector<bool> is_goal;
    vertex start = 0;
};

// Throwing is Boost's own way to stop a search.
struct goal_reached {
    vertex goal;
};

struct visitor : boost::default_bfs_visitor {
    const prepared_maze *maze;
    vertex *parent;

    void tree_edge(graph::edge_descriptor edge, const graph &edges) const {
        parent[target(edge, edges)] = source(edge, edges);
    }

    void discover_vertex(vertex found, const graph & /*edges*/) const {
        if (maze->is_goal[found])
            throw goal_reached{found};
    }
};

void *prepare(const mb_problem *problem) {
    const mb_maze &maze = problem->maze;
    auto result = std::make_unique<prepared_maze>();
    std::vector<vertex> vertex_of(mb_grid_size(&maze));
    for (mb_tile tile = 0; tile < vertex_of.size(); tile++)
        if (maze.tiles[tile] != MB_WALL) {
            vertex_of[tile] = static_cast<vertex>(result->tile_of.size());
            result->tile_of.push_back(tile);
            result->is_goal.push_back(maze.tiles[tile] == MB_GOAL);
        }
    std::vector<std::pair<vertex, vertex>> pairs;
    pairs.reserve(4 * result->tile_of.size());
    for (mb_tile tile : result->tile_of)
        for (std::int32_t offset : problem->offset)
            if (maze.tiles[tile + offset] != MB_WALL)
                pairs.emplace_back(vertex_of[tile], vertex_of[tile + offset]);
    result->edges =
        graph(boost::edges_are_sorted, pairs.begin(), pairs.end(),
              static_cast<vertex>(result->tile_of.size()), static_cast<vertex>(pairs.size()));
    result->start = vertex_of[maze.start];
    return result.release();
}

void release(void *prepared) {
    delete static_cast<prepared_maze *>(prepared);
}

mb_outcome trace_path(const prepared_maze &maze, const vertex *parent, vertex goal, mb_path *path) {
    std::vector<char> backwards;
    for (vertex at = goal; at != maze.start; at = parent[at]) {
        auto step = static_cast<std::int32_t>(maze.tile_of[at] - maze.tile_of[parent[at]]);
        backwards.push_back((step == 1 || step == -1 ? "LR" : "UD")[step > 0]);
    }
    *path = {static_cast<char *>(std::malloc(backwards.size() + 1)), backwards.size()};
    if (!path->moves)
        return MB_OUT_OF_MEMORY;
    std::copy(backwards.rbegin(), backwards.rend(), path->moves);
    return MB_FOUND;
}

mb_outcome solve(const mb_problem *problem, mb_path *path) {
    const auto &maze = *static_cast<const prepared_maze *>(problem->prepared);
    std::unique_ptr<vertex[]> parent(new vertex[maze.tile_of.size()]); // not cleared: no need
    std::unique_ptr<std::uint8_t[]> colour(new std::uint8_t[maze.tile_of.size()]);
    try {
        boost::breadth_first_search(
            maze.edges, maze.start,
            boost::visitor(visitor{{}, &maze, parent.get()}).color_map(colour.get()));
    } catch (const goal_reached &reached) {
        return trace_path(maze, parent.get(), reached.goal, path);
    }
    return MB_NO_PATH;
}

} // namespace

const mb_solver mb_plugin = {
    MB_SOLVER_INTERFACE, "boost", MB_SHORTEST, solve, nullptr, prepare, release};
