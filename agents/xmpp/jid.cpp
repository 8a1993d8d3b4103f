#include "agents/xmpp/jid.hpp"

#include <array>

#include <unicode/unistr.h>
#include <unicode/usprep.h>

namespace stanze::xmpp {
namespace {

constexpr std::size_t longest_part_bytes = 1023;

// This uses ICU as Prosody does, since Prosody closes the whole stream if it refuses a sender.
std::optional<std::string> prepared(std::string_view part, UStringPrepProfileType type) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUStringPrepProfilePointer profile(usprep_openByType(type, &status));
    const auto source = icu::UnicodeString::fromUTF8(part);
    std::array<UChar, longest_part_bytes> buffer{};
    const auto size =
        usprep_prepare(profile.getAlias(), source.getBuffer(), source.length(), buffer.data(),
                       buffer.size(), USPREP_DEFAULT, nullptr, &status);
    if (U_FAILURE(status) != 0) {
        return std::nullopt;
    }
    std::string result;
    icu::UnicodeString(buffer.data(), size).toUTF8String(result);
    return result.empty() || result.size() > longest_part_bytes ? std::nullopt
                                                                : std::optional(result);
}

}  // namespace

std::string bare(std::string_view jid) {
    return std::string(jid.substr(0, jid.find('/')));
}

std::string node_of(std::string_view jid) {
    const auto end = jid.find_first_of("@/");
    return end != std::string_view::npos && jid[end] == '@' ? std::string(jid.substr(0, end)) : "";
}

std::string domain_of(std::string_view jid) {
    const std::string address = bare(jid);
    const auto at = address.find('@');
    return at == std::string::npos ? address : address.substr(at + 1);
}

std::string resource_of(std::string_view jid) {
    const auto slash = jid.find('/');
    return slash == std::string_view::npos ? "" : std::string(jid.substr(slash + 1));
}

std::optional<std::string> prepared_node(std::string_view node) {
    return prepared(node, USPREP_RFC3920_NODEPREP);
}

std::optional<std::string> prepared_domain(std::string_view domain) {
    return prepared(domain, USPREP_RFC3491_NAMEPREP);
}

std::optional<std::string> prepared_resource(std::string_view resource) {
    return prepared(resource, USPREP_RFC3920_RESOURCEPREP);
}

}  // namespace stanze::xmpp
