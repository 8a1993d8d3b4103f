#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// These make random words and hashes. Every result holds only letters, digits, "-" and "_".
namespace stanze::agents {

std::string random_word(std::size_t characters);

// The result is the same for the same key and purpose, and cannot be guessed without the key.
std::string derived_word(std::string_view key, std::string_view purpose);

// Returns the SHA-256, in base64url.
std::string hash_of(std::string_view bytes);

// Returns the SHA-1 in hexadecimal, by which XMPP names avatars. It is not safe for secrets.
std::string sha1_of(std::string_view bytes);

// Names a public key in an invitation, from its SubjectPublicKeyInfo in DER.
std::string fingerprint_of(std::string_view public_key);

}  // namespace stanze::agents
