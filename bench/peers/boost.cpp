// The peer of bfs-fast: Boost.Graph's breadth_first_search on a compressed sparse row graph with
// 32-bit indices. Its vertices are the open tiles in reading order. Building the graph is not
// timed.
#include <mazebench/solver.h>

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/iterator/iterator_facade.hpp>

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

// The edges in order of their source, worked out as they are read. A list of them would take
// longer to fill than the graph does.
class edge_iterator : public boost::iterator_facade<edge_iterator, const std::pair<vertex, vertex>,
                                                    boost::single_pass_traversal_tag> {
  public:
    edge_iterator(const mb_problem *problem, const std::vector<mb_tile> *tile_of,
                  const vertex *vertex_of, std::size_t first_vertex)
        : problem(problem), tile_of(tile_of), vertex_of(vertex_of), slot(4 * first_vertex) {
        skip_walls();
    }

  private:
    friend class boost::iterator_core_access;

    void skip_walls() {
        for (; slot < 4 * tile_of->size(); slot++) {
            mb_tile neighbour = (*tile_of)[slot / 4] + problem->offset[slot % 4];
            if (problem->maze.tiles[neighbour] != MB_WALL) {
                edge = {static_cast<vertex>(slot / 4), vertex_of[neighbour]};
                return;
            }
        }
    }

    void increment() {
        slot++;
        skip_walls();
    }

    bool equal(const edge_iterator &other) const {
        return slot == other.slot;
    }

    const std::pair<vertex, vertex> &dereference() const {
        return edge;
    }

    const mb_problem *problem;
    const std::vector<mb_tile> *tile_of;
    const vertex *vertex_of;
    std::size_t slot; // four for each vertex, one per direction
    std::pair<vertex, vertex> edge;
};

void *prepare(const mb_problem *problem) {
    const mb_maze &maze = problem->maze;
    const std::size_t size = mb_grid_size(&maze);
    std::vector<vertex> vertex_of(size);
    std::vector<mb_tile> tile_of(size);
    vertex count = 0;
    for (mb_tile tile = 0; tile < size; tile++) {
        vertex_of[tile] = count;
        tile_of[count] = tile; // a wall's entry is overwritten by the next tile's
        count += maze.tiles[tile] != MB_WALL;
    }
    tile_of.resize(count);
    std::vector<bool> is_goal(count);
    for (std::size_t i = 0; i < maze.goal_count; i++)
        is_goal[vertex_of[maze.goals[i]]] = true;
    edge_iterator first(problem, &tile_of, vertex_of.data(), 0);
    edge_iterator last(problem, &tile_of, vertex_of.data(), count);
    return new prepared_maze{graph(boost::edges_are_sorted, first, last, count, 4 * count),
                             std::move(tile_of), std::move(is_goal), vertex_of[maze.start]};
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
