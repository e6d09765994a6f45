#include "base/access_list.h"

#include <algorithm>
#include <cstring>

namespace intray {
namespace {

constexpr std::string_view listVersion{"\2\0\0\0", 4};
constexpr std::uint16_t mayRead = 4;
constexpr std::uint32_t nobody = UINT32_MAX;

std::uint16_t bitsAt(std::uint32_t mode, int shift) {
    return static_cast<std::uint16_t>(mode >> shift & 7);
}

} // namespace

bool isUsersAttribute(std::string_view name) {
    return name.starts_with("user.") || name == accessListName || name == defaultListName;
}

std::optional<std::string_view> valueOf(const Attributes& attributes, std::string_view name) {
    const auto found = std::ranges::find(attributes, name, &Attribute::name);
    return found == attributes.end() ? std::nullopt : std::optional<std::string_view>(found->value);
}

AccessList::AccessList(std::string_view attribute) {
    for (std::size_t at = listVersion.size(); at + sizeof(Grant) <= attribute.size(); at += sizeof(Grant))
        std::memcpy(&grants_.emplace_back(), attribute.data() + at, sizeof(Grant));
}

AccessList::AccessList(std::uint32_t mode, const Attributes& attributes)
    : AccessList(valueOf(attributes, accessListName).value_or("")) {
    if (grants_.empty())
        grants_ = {{Tag::Owner, bitsAt(mode, 6)}, {Tag::OwningGroup, bitsAt(mode, 3)}, {Tag::Others, bitsAt(mode, 0)}};
}

std::optional<AccessList> AccessList::inherited(const Attributes& directory, std::uint32_t mode) {
    AccessList list(valueOf(directory, defaultListName).value_or(""));
    for (Grant& grant : list.grants_)
        if (grant.tag == Tag::Owner || grant.tag == list.groupClass() || grant.tag == Tag::Others)
            grant.permissions &= bitsAt(mode, grant.tag == Tag::Owner ? 6 : grant.tag == Tag::Others ? 0 : 3);
    return list.grants_.empty() ? std::nullopt : std::optional(list);
}

std::uint16_t AccessList::permissionsOf(Tag tag) const {
    const auto found = std::ranges::find(grants_, tag, &Grant::tag);
    return found == grants_.end() ? 0 : found->permissions;
}

AccessList::Tag AccessList::groupClass() const {
    return std::ranges::count(grants_, Tag::Mask, &Grant::tag) > 0 ? Tag::Mask : Tag::OwningGroup;
}

bool AccessList::reads(Tag tag, std::uint32_t id) const {
    return std::ranges::any_of(grants_, [&](const Grant& grant) {
        return grant.tag == tag && grant.id == id && (grant.permissions & permissionsOf(groupClass()) & mayRead) != 0;
    });
}

bool AccessList::everyoneReads() const {
    return (permissionsOf(Tag::Others) & mayRead) != 0;
}

bool AccessList::owningGroupReads() const {
    return reads(Tag::OwningGroup, nobody);
}

void AccessList::limitTo(const AccessList& other, Owner owner, std::uint32_t group) {
    if (other.everyoneReads())
        return;
    const auto groupReads = [&](std::uint32_t id) {
        return (id == owner.group && other.owningGroupReads()) || other.reads(Tag::Group, id);
    };
    for (Grant& grant : grants_)
        if (grant.tag == Tag::Others || (grant.tag == Tag::OwningGroup && !groupReads(group)) ||
            (grant.tag == Tag::Group && !groupReads(grant.id)) ||
            (grant.tag == Tag::User && grant.id != owner.user && !other.reads(Tag::User, grant.id)))
            grant.permissions = 0;
}

std::uint32_t AccessList::mode() const {
    return permissionsOf(Tag::Owner) << 6 | permissionsOf(groupClass()) << 3 | permissionsOf(Tag::Others);
}

std::optional<std::string> AccessList::attribute() const {
    if (groupClass() != Tag::Mask)
        return std::nullopt;
    return std::string(listVersion)
        .append(reinterpret_cast<const char*>(grants_.data()), grants_.size() * sizeof(Grant));
}

} // namespace intray
