#include "agents/runtime/secrets.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gnutls/crypto.h>

#include "schema/protocol/invitation.hpp"
#include "schema/text/base64.hpp"

namespace stanze::agents {
namespace {

constexpr std::size_t sha256_bytes = 32;

void check(int status) {
    if (status < 0) {
        throw Failure(std::string("GnuTLS failed: ") + gnutls_strerror(status));
    }
}

std::string base64url(const std::string& bytes) {
    std::string word = text::to_base64(bytes);
    std::ranges::replace(word, '+', '-');
    std::ranges::replace(word, '/', '_');
    std::erase(word, '=');
    return word;
}

}  // namespace

std::string random_word(std::size_t characters) {
    std::string bytes(characters, '\0');
    check(gnutls_rnd(GNUTLS_RND_KEY, bytes.data(), bytes.size()));
    return base64url(bytes).substr(0, characters);
}

std::string derived_word(std::string_view key, std::string_view purpose) {
    std::string digest(sha256_bytes, '\0');
    check(gnutls_hmac_fast(GNUTLS_MAC_SHA256, key.data(), key.size(), purpose.data(),
                           purpose.size(), digest.data()));
    return base64url(digest);
}

std::string hash_of(std::string_view bytes) {
    std::string digest(sha256_bytes, '\0');
    check(gnutls_hash_fast(GNUTLS_DIG_SHA256, bytes.data(), bytes.size(), digest.data()));
    return base64url(digest);
}

std::string sha1_of(std::string_view bytes) {
    std::array<unsigned char, 20> digest{};
    check(gnutls_hash_fast(GNUTLS_DIG_SHA1, bytes.data(), bytes.size(), digest.data()));
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::string fingerprint_of(std::string_view public_key) {
    return hash_of(public_key).substr(0, Invitation::fingerprint_characters);
}

}  // namespace stanze::agents
