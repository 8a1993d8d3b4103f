#include "schema/text/base64.hpp"

#include <boost/beast/core/detail/base64.hpp>

namespace stanze::text {

namespace coder = boost::beast::detail::base64;

std::string to_base64(std::string_view bytes) {
    std::string base64(coder::encoded_size(bytes.size()), '\0');
    coder::encode(base64.data(), bytes.data(), bytes.size());
    return base64;
}

std::optional<std::string> from_base64(std::string_view base64) {
    std::string bytes(base64.size(), '\0');
    const auto [written, read] = coder::decode(bytes.data(), base64.data(), base64.size());
    if (base64.find_first_not_of('=', read) != std::string_view::npos) {
        return std::nullopt;
    }
    bytes.resize(written);
    return bytes;
}

}  // namespace stanze::text
