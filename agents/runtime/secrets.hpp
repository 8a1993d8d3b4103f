#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// Every result holds only letters, digits, "-" and "_".
namespace stanze::agents {

std::string random_word(std::size_t characters);

// The same for the same key and purpose, and unguessable without the key.
std::string derived_word(std::string_view key, std::string_view purpose);

// SHA-256.
std::string hash_of(std::string_view bytes);

// In hexadecimal, as XMPP names avatars. It is no use for secrets.
std::string sha1_of(std::string_view bytes);

// Names a public key in an invitation, from its SubjectPublicKeyInfo in DER.
std::string fingerprint_of(std::string_view public_key);

}  // namespace stanze::agents
