#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

namespace golad::cluster {

/// The processes of one job, as seen by one of them. Rank 0 leads. A message is received by a call
/// that knows its size, and those between two ranks with one tag keep their order.
class Ranks {
 public:
  using Bytes = std::span<std::byte>;

  Ranks& operator=(Ranks&&) = delete;
  virtual ~Ranks() = default;

  [[nodiscard]] int rank() const { return rank_; }
  [[nodiscard]] int count() const { return count_; }
  /// The rank and the count among the ranks on this machine.
  [[nodiscard]] int local_rank() const { return local_rank_; }
  [[nodiscard]] int local_count() const { return local_count_; }

  // These begin a transfer, whose bytes must stay in place until `finish`.
  virtual void send(int to, int tag, Bytes bytes) = 0;
  virtual void receive(int from, int tag, Bytes bytes) = 0;
  /// Moves the transfers along, without waiting.
  virtual void poll() = 0;
  virtual void finish() = 0;

  // Every rank makes these calls, in the same order.
  virtual void broadcast(Bytes bytes) = 0;
  /// Each number becomes its sum over the ranks, modulo 2^64.
  virtual void sum(std::span<std::uint64_t> numbers) = 0;

  /// Ends every rank, with this exit status.
  [[noreturn]] virtual void abort(int status) = 0;

  [[nodiscard]] bool leads() const { return rank() == 0; }

 protected:
  int rank_ = 0;
  int count_ = 1;
  int local_rank_ = 0;
  int local_count_ = 1;
};

template <class Value>
[[nodiscard]] Ranks::Bytes bytes_of(Value& value) {
  static_assert(std::is_trivially_copyable_v<Value>);
  return std::as_writable_bytes(std::span(&value, 1));
}

/// The ranks that `mpirun` started, or this process alone. A process calls it once. Throws
/// `Failure` in a build without MPI.
[[nodiscard]] std::unique_ptr<Ranks> join_mpi_job();

}  // namespace golad::cluster
