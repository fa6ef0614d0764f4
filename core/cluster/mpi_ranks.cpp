// The only file that includes MPI, whose own handler ends the job on any error.

#include "core/base/error.h"
#include "core/cluster/ranks.h"

#ifdef GOLAD_WITH_MPI
#include <mpi.h>

#include <algorithm>
#include <cstdlib>
#include <vector>

namespace golad::cluster {
namespace {

/// MPI counts in an int.
constexpr std::size_t kLongestMessage = std::size_t{1} << 30;

class MpiRanks final : public Ranks {
 public:
  MpiRanks() {
    int provided = 0;
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
    MPI_Comm_size(MPI_COMM_WORLD, &count_);
    MPI_Comm machine = MPI_COMM_NULL;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, rank_, MPI_INFO_NULL, &machine);
    MPI_Comm_rank(machine, &local_rank_);
    MPI_Comm_size(machine, &local_count_);
    MPI_Comm_free(&machine);
  }

  ~MpiRanks() override { MPI_Finalize(); }

  void send(int to, int tag, Bytes bytes) override { begin(MPI_Isend, to, tag, bytes); }
  void receive(int from, int tag, Bytes bytes) override { begin(MPI_Irecv, from, tag, bytes); }

  void poll() override {
    int done = 0;
    MPI_Testall(static_cast<int>(requests_.size()), requests_.data(), &done, MPI_STATUSES_IGNORE);
  }

  void finish() override {
    MPI_Waitall(static_cast<int>(requests_.size()), requests_.data(), MPI_STATUSES_IGNORE);
    requests_.clear();
  }

  void broadcast(Bytes bytes) override {
    MPI_Bcast(bytes.data(), static_cast<int>(bytes.size()), MPI_BYTE, 0, MPI_COMM_WORLD);
  }

  void sum(std::span<std::uint64_t> numbers) override {
    MPI_Allreduce(MPI_IN_PLACE, numbers.data(), static_cast<int>(numbers.size()), MPI_UINT64_T,
                  MPI_SUM, MPI_COMM_WORLD);
  }

  [[noreturn]] void abort(int status) override {
    MPI_Abort(MPI_COMM_WORLD, status);
    std::_Exit(status);
  }

 private:
  template <class Transfer>
  void begin(Transfer transfer, int peer, int tag, Bytes bytes) {
    for (std::size_t done = 0; done < bytes.size(); done += kLongestMessage) {
      transfer(bytes.data() + done,
               static_cast<int>(std::min(kLongestMessage, bytes.size() - done)), MPI_BYTE, peer,
               tag, MPI_COMM_WORLD, &requests_.emplace_back());
    }
  }

  std::vector<MPI_Request> requests_;
};

}  // namespace

std::unique_ptr<Ranks> join_mpi_job() { return std::make_unique<MpiRanks>(); }

}  // namespace golad::cluster
#else
std::unique_ptr<golad::cluster::Ranks> golad::cluster::join_mpi_job() {
  throw Failure(
      "this build has no MPI; install libopenmpi-dev and openmpi-bin, and configure it again");
}
#endif
