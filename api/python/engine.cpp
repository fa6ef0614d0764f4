// golad._engine: the C++ API as it is. The classes that people use are in golad/, around it, and
// see to it that one thread has an object at a time.

#include <golad/batch.h>
#include <golad/board.h>
#include <golad/game.h>
#include <golad/measure.h>
#include <golad/puzzle.h>
#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>
#include <pybind11/stl/filesystem.h>

#include <chrono>

namespace py = pybind11;
using namespace golad::v1;
using namespace pybind11::literals;

template <>
struct pybind11::detail::type_caster<Facts> {
  static constexpr auto name = const_name("dict");
  static handle cast(const Facts& facts, return_value_policy /*policy*/, handle /*parent*/) {
    dict all;
    for (const auto& [path, value] : facts.items) {
      // "shares.red" is all["shares"]["red"], as in the program's JSON.
      dict inner = all;
      std::size_t begin = 0;
      for (std::size_t dot = 0; (dot = path.find('.', begin)) != std::string::npos; begin = dot + 1)
        inner = inner.attr("setdefault")(path.substr(begin, dot - begin), dict());
      if (begin < path.size()) inner[str(path.substr(begin))] = value;
    }
    return all.release();
  }
};

template <>
struct pybind11::detail::type_caster<Puzzle> {
  static constexpr auto name = const_name("dict");
  static handle cast(const Puzzle& it, return_value_policy /*policy*/, handle /*parent*/) {
    return dict("number"_a = it.number, "rating"_a = it.rating, "themes"_a = it.themes,
                "turns"_a = it.turns, "goal"_a = it.goal, "width"_a = it.width,
                "height"_a = it.height, "record"_a = it.record, "solution"_a = it.solution,
                "verdict"_a = it.verdict, "remark"_a = it.remark, "answer"_a = it.answer,
                "played"_a = it.played)
        .release();
  }
};

namespace {

using Path = std::filesystem::path;
using CellArray = py::array_t<std::uint8_t, py::array::c_style>;
using Corners = std::array<std::int64_t, 4>;
using Free = py::call_guard<py::gil_scoped_release>;

/// Runs `job(progress)` without the GIL. Ctrl-C, or an exception in `report`, cancels it.
template <class Job>
auto interruptibly(const py::object& report, Job job) {
  using Clock = std::chrono::steady_clock;
  // Taking the GIL may mean waiting for another thread's time slice.
  constexpr std::chrono::milliseconds kPause{50};
  Clock::time_point due = Clock::now() + kPause;
  const Progress progress = [&](double done) {
    if (Clock::now() < due) return true;
    const py::gil_scoped_acquire held;
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    if (!report.is_none()) report(done);
    due = Clock::now() + kPause;
    return true;
  };
  const py::gil_scoped_release released;
  return job(progress);
}

/// `call`, with a Python function or None in place of its last argument.
template <class Result, class... Arguments>
auto long_call(auto call) {
  return [call](Arguments... arguments, const py::object& report) -> Result {
    return interruptibly(report, [&](const Progress& progress) {
      return std::invoke(call, arguments..., progress);
    });
  };
}

Corners corners_of(Region region) { return {region.x, region.y, region.width, region.height}; }

/// With no `place`, it reads all that lies within the source's bounds.
template <class Source>
CellArray read_cells(const Source& source, std::optional<Corners> place) {
  if (!place) {
    const py::gil_scoped_release released;
    place = corners_of(source.bounds());
  }
  const auto [x, y, width, height] = *place;
  if (width < 0 || height < 0) throw InvalidInput("a region's width and height cannot be negative");
  CellArray cells({height, width});
  std::uint8_t* bytes = cells.mutable_data();
  const py::gil_scoped_release released;
  source.read({x, y, width, height}, bytes);
  return cells;
}

template <class Source>
py::bytes draw_png(const Source& source, int side) {
  std::string png;
  {
    const py::gil_scoped_release released;
    png = source.picture(side);
  }
  return png;
}

/// `Thrown` becomes a new class of exception, whose messages name options as keywords.
template <class Thrown>
py::handle bind_error(py::module_& engine, const char* name, py::handle base) {
  static const py::handle type = py::exception<Thrown>(engine, name, base).release();
  py::register_exception_translator([](std::exception_ptr thrown) {
    try {
      if (thrown) std::rethrow_exception(std::move(thrown));
    } catch (const Thrown& error) {
      const py::object with_keywords = py::module_::import("golad._common").attr("with_keywords");
      py::set_error(type, with_keywords(py::bytes(error.what())));
    }
  });
  return type;
}

void bind_errors(py::module_& engine) {
  bind_error<Failed>(engine, "Failed", PyExc_RuntimeError);
  const py::handle invalid = bind_error<InvalidInput>(engine, "InvalidInput", PyExc_ValueError);
  bind_error<IllegalTurn>(engine, "IllegalTurn", invalid);
}

void bind_board(py::module_& engine) {
  py::class_<Board>(engine, "Board")
      .def(py::init([](const CellArray& cells, const Options& options) {
        const auto view = cells.unchecked<2>();
        const py::gil_scoped_release released;
        return Board(cells.data(), view.shape(1), view.shape(0), options);
      }))
      .def_static("random", long_call<Board, const Options&>(&Board::random))
      .def_static("open", long_call<Board, const Path&, const Options&>(&Board::open))
      .def_static("parse", long_call<Board, const std::string&, const Options&>(&Board::parse))
      .def_static("built_in", &Board::built_in, Free())
      .def(
          "copy", [](const Board& board) { return board; }, Free())
      .def("facts", &Board::facts, Free())
      .def("warnings", &Board::warnings)
      .def("population", &Board::population, Free())
      .def("generation", &Board::generation)
      .def(
          "live_bounds", [](const Board& board) { return corners_of(board.live_bounds()); }, Free())
      .def("checksum", &Board::checksum, Free())
      .def("read", read_cells<Board>)
      .def("write",
           [](Board& board, const CellArray& cells, std::int64_t x, std::int64_t y) {
             const auto view = cells.unchecked<2>();
             const py::gil_scoped_release released;
             board.write({x, y, view.shape(1), view.shape(0)}, cells.data());
           })
      .def("set_rule", &Board::set_rule, Free())
      .def("step", long_call<void, Board&, std::uint64_t>(&Board::step))
      .def("save", long_call<void, const Board&, const Path&>(&Board::save))
      .def("text", &Board::text, Free())
      .def("picture", draw_png<Board>)
      .def("film", long_call<Facts, const Board&, const Path&, const Options&>(&Board::film))
      .def("identify", long_call<Facts, const Board&, std::uint64_t>(&Board::identify))
      .def("census", long_call<Table, const Board&, std::uint64_t>(&Board::census));
}

void bind_game(py::module_& engine) {
  py::class_<Advice>(engine, "Advice")
      .def_readonly("turn", &Advice::turn)
      .def_readonly("chances", &Advice::chances);
  py::class_<Game>(engine, "Game")
      .def(py::init(
          long_call<Game, const Options&>([](const Options& options, const Progress& progress) {
            return Game(options, progress);
          })))
      .def_static("open", long_call<Game, const Path&, const Options&>(&Game::open))
      .def_static("parse", long_call<Game, const std::string&, const Options&>(&Game::parse))
      .def("copy", long_call<Game, const Game&>(&Game::copy))
      .def("facts", &Game::facts)
      .def("to_move", &Game::to_move)
      .def("read", read_cells<Game>)
      .def("turns", &Game::turns)
      .def("legal_actions", &Game::legal_actions, Free())
      .def("actions_of", long_call<std::string, const Game&, const std::string&>(&Game::actions_of))
      .def("targets", long_call<Table, const Game&>(&Game::targets))
      .def("play", long_call<void, Game&, const std::string&>(&Game::play))
      .def("undo", &Game::undo, Free())
      .def("think", long_call<Advice, const Game&, const Options&>(&Game::think))
      .def("solve", long_call<Table, const Game&>(&Game::solve))
      .def("record", &Game::record, Free())
      .def("save", &Game::save, Free())
      .def("picture", draw_png<Game>)
      .def("film", long_call<Facts, const Game&, const Path&, const Options&>(&Game::film));
}

void bind_batch(py::module_& engine) {
  using Numbers = py::array_t<std::int32_t, py::array::c_style>;
  py::class_<Batch>(engine, "Batch")
      .def(py::init([](std::int64_t count, const Options& options) {
        const py::gil_scoped_release released;
        return Batch(count, options);
      }))
      .def("count", &Batch::count)
      .def("read",
           [](const Batch& batch) {
             CellArray cells({batch.count(), batch.bounds().height, batch.bounds().width});
             std::uint8_t* bytes = cells.mutable_data();
             const py::gil_scoped_release released;
             batch.read(bytes);
             return cells;
           })
      .def("standings",
           [](const Batch& batch) {
             constexpr std::int64_t kNumbers = sizeof(Batch::Standing) / sizeof(std::int32_t);
             Numbers numbers({batch.count(), kNumbers});
             batch.read_standings(reinterpret_cast<Batch::Standing*>(numbers.mutable_data()));
             return numbers;
           })
      .def("play",
           [](Batch& batch, const Numbers& actions) {
             const auto view = actions.unchecked<3>();
             if (view.shape(0) != batch.count() || view.shape(2) != 3)
               throw InvalidInput("the actions must have the shape (games, 3) or (games, n, 3)");
             interruptibly(py::none(), [&](const Progress& progress) {
               batch.play(actions.data(), view.shape(1), progress);
             });
           })
      .def("restart_finished", &Batch::restart_finished, Free());
}

}  // namespace

PYBIND11_MODULE(_engine, engine) {
  bind_errors(engine);
  bind_board(engine);
  bind_game(engine);
  bind_batch(engine);
  engine.def("devices", devices, Free());
  engine.def("bench", long_call<Table, const Options&>(bench));
  engine.def("census", long_call<Table, const Options&>(census));
  engine.def("study", long_call<Facts, const Options&>(study));
  engine.def("ratings", ratings);
  engine.def("puzzle", long_call<Puzzle, const Options&>(puzzle));
  engine.def("puzzles", long_call<std::vector<Puzzle>, const Options&>(puzzles));
}
