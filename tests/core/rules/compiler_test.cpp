#include <cmath>
#include <cstdlib>

#include "core/rules/compiler/truth.h"
#include "core/rules/random_rule.h"
#include "core/stepping/cpu/compiled/kernel.h"
#include "core/stepping/cpu/cpu_stepper.h"
#include "core/stepping/cpu/tile.h"
#include "core/stepping/reference_stepper.h"
#include "core/stepping/stepper_trial.h"
#include "tests/support/boards.h"
#include "tests/support/stepper_checks.h"
#include "tests/support/system.h"

namespace golad::compiler {
namespace {

constexpr std::array kWidths{GateWidth::Two, GateWidth::Three};

Program program_of(const char* rule, int colors, bool has_gray = false) {
  return program_for(parse_rule(rule).rule, colors, has_gray);
}

/// Tries every block of nine that `cells` can make.
void expect_follows_rule(const Gates& gates, const Program& program,
                         const std::vector<Cell>& cells) {
  const int planes = program.kinds().planes();
  Netlist netlist(9 * planes);
  Signals block;
  for (int at = 0; at < 9; ++at)
    std::ranges::copy(netlist.add(gates.from_stored, Netlist::inputs(at * planes, planes)),
                      std::back_inserter(block));
  netlist.outputs = netlist.add(gates.to_stored, gates.add_cell_to(netlist, block));

  std::vector<std::uint64_t> cases;
  std::vector<std::uint64_t> expected;
  for (std::size_t number = 0; number < static_cast<std::size_t>(std::pow(cells.size(), 9));
       ++number) {
    std::array<Cell, 9> b{};
    std::uint64_t& bits = cases.emplace_back();
    for (std::size_t at = 0, rest = number; at < 9; ++at, rest /= cells.size()) {
      b[at] = cells[rest % cells.size()];
      bits |= std::uint64_t{plane_bits(b[at])} << at * planes;
    }
    expected.push_back(plane_bits(next_cell(b[4], {b[0], b[1], b[2], b[3], b[5], b[6], b[7], b[8]},
                                            program.rule, program.kinds().colors)));
  }
  Simulation truths(netlist.input_count(), cases);
  truths.run(netlist, netlist.first_gate());
  for (int plane = 0; plane < planes; ++plane)
    EXPECT_TRUE(truths.of(netlist.outputs[plane]) == truth_of_input(expected, plane))
        << program.rule << ", plane " << plane;
}

TEST(Compiler, FollowsTheRuleInEveryNeighborhood) {
  for (const Program& program :
       {program_of("B0135/S08", 1), program_of("B/S", 1), program_of("B012345678/S012345678", 2),
        program_of("B35/S234", 2), program_of("B1357/S", 2), program_of("B3/S2-i34q", 2),
        program_of("B36/S23", 2), program_of("B02468/S1", 2), program_of("B2-a/S12", 2),
        program_of("B13/S34H", 2), program_of("B024/S13V", 2),
        program_of("MAPFgFoF2gXgH5oF4B+gH4A6A", 2), program_of("345/2/4", 1),
        program_of("B2-a/S12/3", 1)}) {
    for (const GateWidth width : kWidths) {
      for (const Effort effort : {Effort::Quick, Effort::Thorough})
        expect_follows_rule(*gates_for(program, width, effort), program, program.cells());
    }
  }
}

TEST(Compiler, FollowsTheRuleInFourColors) {
  using enum Cell;
  for (const char* rule : {"B2468/S23", "B3/S2-i34q", "B24/S34H"}) {
    const Program program = program_of(rule, 4);
    for (const GateWidth width : kWidths) {
      const std::shared_ptr gates = gates_for(program, width, Effort::Thorough);
      expect_follows_rule(*gates, program, {Dead, Red, Green, Gray});
      expect_follows_rule(*gates, program, {Dead, Blue, Green, Yellow});
    }
  }
}

TEST(Compiler, CountsThroughEveryNumberOfStates) {
  for (int states = 3; states <= kMaxStates; ++states) {
    const Rule rule{{}, {}, Neighborhood::Moore, states};
    Board ages({states, 1}, {1, states});
    for (int state = 0; state < states; ++state) ages.set({state, 0}, cell_in_state(state, states));
    const Board next = stepped_on_cpu(ages, {rule}, 1);
    for (int state = 1; state < states; ++state)
      ASSERT_EQ(state_of(next.at({state, 0})), (state + 1) % states) << states;
  }
}

TEST(Compiler, MakesAnyLifeLikeRuleAlmostAsSmallAsLife) {
  Random random(1);
  for (int trial = 0; trial < 12; ++trial) {
    const std::uint64_t bits = random.bits();
    const Program program{life_like(bits, bits >> 9)};
    EXPECT_LE(gates_for(program, GateWidth::Three, Effort::Thorough)->count(), 12) << program.rule;
    EXPECT_LE(gates_for(program, GateWidth::Two, Effort::Thorough)->count(), 27) << program.rule;
  }
}

TEST(Compiler, MakesMachineCodeThatPassesItsCheckUnderAnyPressure) {
  Random random(2);
  for (int trial = 0; trial < 24; ++trial) {
    const int colors = 1 + trial % kMaxColors;
    const Program program = program_for(random_rule(random, colors), colors, trial % 3 == 0);
    for (int word_bytes = 8; word_bytes <= cpu::word_bytes(); word_bytes *= 2)
      EXPECT_NO_THROW(static_cast<void>(cpu::make_kernel(
          program, word_bytes, word_bytes >= 32 ? Effort::Thorough : Effort::Quick)))
          << program.rule;
  }
}

TEST(Compiler, ItsCheckFindsOneWrongArrangement) {
  const Program program = program_of("B2-a/S12", 1);
  const std::shared_ptr gates = gates_for(program, GateWidth::Two, Effort::Quick);
  const std::unique_ptr stepper = cpu::make_interpreter(*gates, 16);
  EXPECT_NO_THROW(check_against_rule(*stepper, *gates, program, 16));
  Program other = program;
  other.rule.survival = other.rule.survival.toggled(
      Arrangements::where([](Arrangement live) { return live == 201; }));
  EXPECT_THROW(check_against_rule(*stepper, *gates, other, 16), Failure);
}

TEST(Compiler, GivesTheSameCellsWithoutMachineCode) {
  set_variable("GOLAD_NO_JIT", "1");
  EXPECT_FALSE(cpu::can_make_machine_code(cpu::word_bytes()));
  check_trials(*make_cpu_stepper(2), 7, 120);
  set_variable("GOLAD_NO_JIT", "");
}

TEST(Compiler, ALongRunChangesToThoroughGatesAndKeepsItsCells) {
  for (const char* text : {"B2-a/S12", "B2/S345/40"}) {
    const Automaton torus{parse_rule(text).rule, Edges::Wrap};
    const Board tile = make_soup_with_gray({64, 48}, {1, torus.rule.states}, 1);
    Board board({4096, 3072}, tile.kinds());
    for (Point at; at.y < board.height(); at.y += tile.height()) {
      for (at.x = 0; at.x < board.width(); at.x += tile.width()) board.paste(at, tile);
    }
    board = stepped(*make_cpu_stepper(2, Skipping::Off), board, torus, 200);
    EXPECT_EQ(board.copy(tile.bounds().moved({2048, 960})), stepped(tile, torus, 200)) << text;
  }
}

}  // namespace
}  // namespace golad::compiler
