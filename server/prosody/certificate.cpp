#include "server/prosody/certificate.hpp"

#include <array>
#include <memory>

#include <arpa/inet.h>
#include <fmt/format.h>
#include <gnutls/abstract.h>
#include <gnutls/x509.h>

#include "agents/runtime/files.hpp"
#include "agents/runtime/secrets.hpp"
#include "schema/protocol/addresses.hpp"
#include "schema/result.hpp"

namespace stanze::server {
namespace {

namespace fs = std::filesystem;
using std::chrono::system_clock;

void check(int status) {
    if (status < 0) {
        throw Failure(
            fmt::format("Cannot set up the server's certificate: {}", gnutls_strerror(status)));
    }
}

template <class Object>
auto make(int (*init)(Object**), void (*deinit)(Object*)) {
    Object* object = nullptr;
    check(init(&object));
    return std::unique_ptr<Object, void (*)(Object*)>(object, deinit);
}

template <class Object>
std::string exported(int (*write)(Object*, gnutls_x509_crt_fmt_t, gnutls_datum_t*), Object* object,
                     gnutls_x509_crt_fmt_t format) {
    gnutls_datum_t datum{};
    check(write(object, format, &datum));
    const std::unique_ptr<unsigned char, void (*)(void*)> bytes(datum.data, gnutls_free);
    return {datum.data, datum.data + datum.size};
}

template <class Object>
int import_pem(int (*read)(Object*, const gnutls_datum_t*, gnutls_x509_crt_fmt_t), Object* object,
               const fs::path& file) {
    std::string pem = agents::read_file(file);
    const gnutls_datum_t datum{reinterpret_cast<unsigned char*>(pem.data()),
                               static_cast<unsigned>(pem.size())};
    return read(object, &datum, GNUTLS_X509_FMT_PEM);
}

std::string new_key() {
    const auto key = make(gnutls_x509_privkey_init, gnutls_x509_privkey_deinit);
    check(gnutls_x509_privkey_generate(key.get(), GNUTLS_PK_ECDSA,
                                       GNUTLS_CURVE_TO_BITS(GNUTLS_ECC_CURVE_SECP256R1), 0));
    return exported(gnutls_x509_privkey_export2, key.get(), GNUTLS_X509_FMT_PEM);
}

void add_names(gnutls_x509_crt_t certificate, const std::string& domain) {
    const auto add = [&](gnutls_x509_subject_alt_name_t type, const void* name, std::size_t size) {
        check(gnutls_x509_crt_set_subject_alt_name(
            certificate, type, name, static_cast<unsigned>(size), GNUTLS_FSAN_APPEND));
    };
    for (const std::string& name : {domain, protocol::component_of(domain)}) {
        add(GNUTLS_SAN_DNSNAME, name.data(), name.size());
    }
    if (in_addr address{}; ::inet_pton(AF_INET, domain.c_str(), &address) == 1) {
        add(GNUTLS_SAN_IPADDRESS, &address, sizeof address);
    }
}

std::string new_certificate(const fs::path& key_file, const std::string& domain) {
    constexpr unsigned x509_version = 3;
    const auto key = make(gnutls_x509_privkey_init, gnutls_x509_privkey_deinit);
    check(import_pem(gnutls_x509_privkey_import, key.get(), key_file));
    const auto owner = make(gnutls_x509_crt_init, gnutls_x509_crt_deinit);
    gnutls_x509_crt_t certificate = owner.get();
    const std::string serial = agents::random_word(16);
    const auto now = system_clock::now();
    check(gnutls_x509_crt_set_version(certificate, x509_version));
    check(gnutls_x509_crt_set_serial(certificate, serial.data(), serial.size()));
    check(gnutls_x509_crt_set_dn_by_oid(certificate, GNUTLS_OID_X520_COMMON_NAME, 0, domain.data(),
                                        static_cast<unsigned>(domain.size())));
    add_names(certificate, domain);
    check(gnutls_x509_crt_set_activation_time(certificate,
                                              system_clock::to_time_t(now - std::chrono::days(1))));
    check(gnutls_x509_crt_set_expiration_time(
        certificate, system_clock::to_time_t(now + std::chrono::years(10))));
    check(gnutls_x509_crt_set_basic_constraints(certificate, 0, -1));
    check(gnutls_x509_crt_set_key_purpose_oid(certificate, GNUTLS_KP_TLS_WWW_SERVER, 0));
    check(gnutls_x509_crt_set_key(certificate, key.get()));
    check(gnutls_x509_crt_sign2(certificate, certificate, key.get(), GNUTLS_DIG_SHA256, 0));
    return exported(gnutls_x509_crt_export2, certificate, GNUTLS_X509_FMT_PEM);
}

bool is_valid_for(const fs::path& file, const std::string& domain) {
    const auto certificate = make(gnutls_x509_crt_init, gnutls_x509_crt_deinit);
    return fs::exists(file) && import_pem(gnutls_x509_crt_import, certificate.get(), file) == 0 &&
           gnutls_x509_crt_check_hostname(certificate.get(), domain.c_str()) != 0 &&
           gnutls_x509_crt_get_expiration_time(certificate.get()) >
               system_clock::to_time_t(system_clock::now());
}

Fingerprints fingerprints_of(const fs::path& file) {
    const auto certificate = make(gnutls_x509_crt_init, gnutls_x509_crt_deinit);
    check(import_pem(gnutls_x509_crt_import, certificate.get(), file));
    const auto key = make(gnutls_pubkey_init, gnutls_pubkey_deinit);
    check(gnutls_pubkey_import_x509(key.get(), certificate.get(), 0));
    const auto digest = [&](gnutls_digest_algorithm_t algorithm) {
        std::array<unsigned char, 32> bytes{};
        std::size_t size = bytes.size();
        check(gnutls_x509_crt_get_fingerprint(certificate.get(), algorithm, bytes.data(), &size));
        return fmt::format("{:02x}", fmt::join(bytes.begin(), bytes.begin() + size, ""));
    };
    return {agents::fingerprint_of(exported(gnutls_pubkey_export2, key.get(), GNUTLS_X509_FMT_DER)),
            digest(GNUTLS_DIG_SHA256), digest(GNUTLS_DIG_SHA1)};
}

}  // namespace

Fingerprints ensure_certificate(const fs::path& key_file, const fs::path& certificate_file,
                                const std::string& domain) {
    const bool has_key = fs::exists(key_file);
    if (!has_key) {
        agents::replace_file(key_file, new_key());
    }
    if (!has_key || !is_valid_for(certificate_file, domain)) {
        agents::replace_file(certificate_file, new_certificate(key_file, domain));
    }
    return fingerprints_of(certificate_file);
}

std::chrono::sys_seconds expiry_of(const fs::path& key_file, const fs::path& certificate_file,
                                   const std::string& domain) {
    const auto certificate = make(gnutls_x509_crt_init, gnutls_x509_crt_deinit);
    if (import_pem(gnutls_x509_crt_import, certificate.get(), certificate_file) < 0) {
        throw Failure(
            fmt::format("{} holds no certificate in PEM form.", certificate_file.string()));
    }
    const auto key = make(gnutls_x509_privkey_init, gnutls_x509_privkey_deinit);
    if (import_pem(gnutls_x509_privkey_import, key.get(), key_file) < 0) {
        throw Failure(fmt::format("{} holds no private key in PEM form, or one with a password.",
                                  key_file.string()));
    }
    const auto pair =
        make(gnutls_certificate_allocate_credentials, gnutls_certificate_free_credentials);
    if (gnutls_x509_crt_t chain = certificate.get();
        gnutls_certificate_set_x509_key(pair.get(), &chain, 1, key.get()) < 0) {
        throw Failure(fmt::format("The key {} is not that of the certificate {}.",
                                  key_file.string(), certificate_file.string()));
    }
    if (gnutls_x509_crt_check_hostname(certificate.get(), domain.c_str()) == 0) {
        throw Failure(fmt::format(
            R"(The certificate {} is not for "{}"; give --domain the name that it is for.)",
            certificate_file.string(), domain));
    }
    return std::chrono::sys_seconds(
        std::chrono::seconds(gnutls_x509_crt_get_expiration_time(certificate.get())));
}

}  // namespace stanze::server
