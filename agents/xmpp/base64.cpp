#include "agents/xmpp/base64.hpp"

#include <gnutls/gnutls.h>

namespace stanze::xmpp {
namespace {

std::string converted(std::string input, int (*convert)(const gnutls_datum_t*, gnutls_datum_t*)) {
    const gnutls_datum_t given{reinterpret_cast<unsigned char*>(input.data()),
                               static_cast<unsigned>(input.size())};
    gnutls_datum_t result{};
    if (input.empty() || convert(&given, &result) < 0) {
        return "";
    }
    std::string output(reinterpret_cast<const char*>(result.data), result.size);
    gnutls_free(result.data);
    return output;
}

}  // namespace

std::string to_base64(const std::string& bytes) {
    return converted(bytes, gnutls_base64_encode2);
}

std::string from_base64(std::string text) {
    return converted(std::move(text), gnutls_base64_decode2);
}

}  // namespace stanze::xmpp
