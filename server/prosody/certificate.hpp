#pragma once

#include <chrono>
#include <filesystem>
#include <string>

namespace stanze::server {

// A client recognises a self-signed certificate by one of these.
struct Fingerprints {
    std::string key;     // Invitations name this one.
    std::string sha256;  // These two are of the certificate, as ordinary clients show them.
    std::string sha1;
};

// Makes sure of a self-signed certificate that is valid for the domain. The key is made only once,
// so invitations and remembered accounts outlive any certificate.
Fingerprints ensure_certificate(const std::filesystem::path& key_file,
                                const std::filesystem::path& certificate_file,
                                const std::string& domain);

// Returns when a certificate that the host brings runs out. Throws a Failure unless the certificate
// is for that key and domain.
std::chrono::sys_seconds expiry_of(const std::filesystem::path& key_file,
                                   const std::filesystem::path& certificate_file,
                                   const std::string& domain);

}  // namespace stanze::server
