#include "gpu/backends.h"

#include "core/base/error.h"
#include "core/board/soup.h"
#include "core/stepping/reference_stepper.h"
#include "core/stepping/verify.h"
#include "gpu/cuda/cuda_device.h"
#include "gpu/device/device_stepper.h"
#include "gpu/gl/gl_device.h"

namespace golad {
namespace {

/// Below this the CPU steps a generation in about the time it takes to launch one on a GPU.
constexpr double kSmallestBoardForGpu = 1 << 21;

std::unique_ptr<Stepper> make_gpu_stepper(const BackendOptions& options, bool hardware_only) {
  if (options.backend == Backend::Cuda) {
    return std::make_unique<gpu::DeviceStepper>(gpu::open_cuda_device(options.gpu));
  }
  return std::make_unique<gpu::DeviceStepper>(
      gl::open_device(options.gl_context ? options.gl_context()
                                         : gl::open_headless_context(hardware_only, options.gpu)));
}

void check_and_load(Stepper& stepper, Board&& board, Automaton automaton) {
  check_against_cpu(stepper, board, automaton);
  stepper.load(std::move(board), automaton);
}

}  // namespace

std::unique_ptr<Stepper> make_stepper(const BackendOptions& options) {
  if (options.backend == Backend::Reference) return make_reference_stepper();
  if (options.backend == Backend::Cpu) return make_cpu_stepper(options.threads, options.skipping);
  return make_gpu_stepper(options, false);
}

void check_against_cpu(Stepper& stepper, const Board& like, Automaton automaton) {
  if (stepper.hardware() == Hardware::Cpu) return;
  // Wide and tall enough to have strips that touch no edge.
  constexpr Size kSize{4203, 61};
  const Board start = like.has(Cell::Gray) ? make_soup_with_gray(kSize, like.colors(), 1)
                                           : make_soup(kSize, like.colors(), {});
  const std::unique_ptr cpu = make_cpu_stepper(1);
  for (Stepper* rival : {&stepper, cpu.get()}) {
    // Fused passes, and a single one.
    constexpr std::uint64_t kGenerations = 9;
    rival->load(Board(start), automaton);
    rival->advance(kGenerations);
  }
  const bool counts_agree = stepper.population() == cpu->population();
  if (const auto difference = describe_difference(stepper.unload(), cpu->unload())) {
    throw Failure(stepper.device() + " steps a test board wrongly (" + *difference +
                  "), so it is not used");
  }
  if (!counts_agree) throw Failure(stepper.device() + " miscounts a test board, so it is not used");
}

Engine choose_engine(const std::vector<Candidate>& candidates, int threads, Board&& board,
                     Automaton automaton) {
  std::vector<std::string> warnings;
  for (const auto& [backend, make] : candidates) {
    std::unique_ptr<Stepper> stepper;
    try {
      stepper = make();
      if (stepper->hardware() != Hardware::Gpu) continue;
      check_and_load(*stepper, std::move(board), automaton);
      return {backend, std::move(stepper), warnings};
    } catch (const std::runtime_error& error) {
      // That a backend is absent is no news, but that one failed is.
      if (stepper) warnings.push_back(std::string(name_of(backend)) + ": " + error.what());
    }
  }
  Engine engine{Backend::Cpu, make_cpu_stepper(threads), warnings};
  engine.stepper->load(std::move(board), automaton);  // NOLINT(*-after-move): failures leave it
  return engine;
}

Engine start_engine(const BackendOptions& options, Board&& board, Automaton automaton) {
  if (options.backend != Backend::Auto) {
    Engine engine{options.backend, make_stepper(options), {}};
    check_and_load(*engine.stepper, std::move(board), automaton);
    return engine;
  }
  std::vector<Candidate> candidates;
  for (const Backend backend : {Backend::Cuda, Backend::Gl}) {
    if (board.size().cells() < kSmallestBoardForGpu) break;
    candidates.push_back({backend, [&options, backend] {
                            BackendOptions chosen = options;
                            chosen.backend = backend;
                            return make_gpu_stepper(chosen, true);
                          }});
  }
  return choose_engine(candidates, options.threads, std::move(board), automaton);
}

LoadStepper loader_of(BackendOptions options) {
  return [options = std::move(options)](Board&& board, Automaton automaton) {
    Engine engine = start_engine(options, std::move(board), automaton);
    for (const std::string& warning : engine.warnings) options.warn(warning);
    return std::move(engine.stepper);
  };
}

}  // namespace golad
