#include "net/client/desktop/first_connection.h"

#include <algorithm>
#include <utility>

namespace golad::net {
namespace {

constexpr std::chrono::milliseconds kStartOfAddress{250};

}  // namespace

FirstConnection::FirstConnection(const boost::asio::any_io_executor& executor,
                                 std::vector<Tcp::endpoint> addresses, Done done)
    : addresses_(std::move(addresses)), done_(std::move(done)), timer_(executor) {
  // The two families take turns.
  for (auto next = addresses_.begin(); next != addresses_.end(); ++next) {
    const auto other = std::find_if(next + 1, addresses_.end(), [&](const Tcp::endpoint& one) {
      return one.protocol() != next->protocol();
    });
    if (other != addresses_.end()) std::rotate(next + 1, other, other + 1);
  }
}

void FirstConnection::try_next() {
  if (!done_ || attempts_.size() == addresses_.size()) return;
  const Tcp::endpoint& address = addresses_[attempts_.size()];
  Tcp::socket& socket = attempts_.emplace_back(timer_.get_executor());
  const auto self = shared_from_this();
  socket.async_connect(address, [self, &socket](const boost::system::error_code& error) {
    if (!error || ++self->failures_ == self->addresses_.size())
      return self->finish(error, std::move(socket));
    self->try_next();
  });
  timer_.expires_after(kStartOfAddress);
  timer_.async_wait([self](const boost::system::error_code& error) {
    if (!error) self->try_next();
  });
}

void FirstConnection::finish(const boost::system::error_code& error, Tcp::socket socket) {
  const Done done = std::exchange(done_, {});
  cancel();
  if (done) done(error, std::move(socket));
}

void FirstConnection::cancel() {
  done_ = {};
  timer_.cancel();
  for (Tcp::socket& socket : attempts_) {
    boost::system::error_code ignored;
    socket.close(ignored);  // NOLINT(bugprone-unused-return-value): it is `ignored` again
  }
}

}  // namespace golad::net
