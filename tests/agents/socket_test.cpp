#include "agents/runtime/socket.hpp"

#include <arpa/inet.h>
#include <sys/socket.h>

#include "agents/runtime/files.hpp"
#include "schema/limits.hpp"
#include "tests/support/catch.hpp"

namespace stanze::agents {
namespace {

// Or a coordinator that always has more to read would never catch up with its answers.
TEST_CASE("a socket writes all that fits, without waiting for a turn of the loop") {
    const FileDescriptor listener(::socket(AF_INET, SOCK_STREAM, 0));
    sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    REQUIRE(::bind(listener.get(), reinterpret_cast<sockaddr*>(&address), size) == 0);
    REQUIRE(::listen(listener.get(), 1) == 0);
    REQUIRE(::getsockname(listener.get(), reinterpret_cast<sockaddr*>(&address), &size) == 0);

    EventLoop loop;
    bool is_connected = false;
    Socket socket(loop, {"127.0.0.1", ntohs(address.sin_port)}, {[&] { is_connected = true; }});
    REQUIRE(loop.run_until([&] { return is_connected; }, std::chrono::seconds(30)));
    const FileDescriptor peer(::accept(listener.get(), nullptr, nullptr));

    std::string bytes(256 * limits::kibibyte, 'x');
    socket.send(bytes);
    socket.close();
    CHECK(::recv(peer.get(), bytes.data(), bytes.size(), MSG_WAITALL) == std::ssize(bytes));
}

}  // namespace
}  // namespace stanze::agents
