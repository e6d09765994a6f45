#pragma once

#include "base/file_system.h"

namespace intray {

/// The attributes that hold a file's access list, and the one that a directory gives to what is made in it.
inline const std::string accessListName = "system.posix_acl_access";
inline const std::string defaultListName = "system.posix_acl_default";

/// Whether it is an attribute that belongs to the file's user, and not to the system that the file lies on.
bool isUsersAttribute(std::string_view name);
std::optional<std::string_view> valueOf(const Attributes& attributes, std::string_view name);

/// Who may do what with a file: a POSIX access control list, or plain permission bits seen as the shortest such list.
class AccessList {
public:
    /// That of a file with these permissions and attributes.
    AccessList(std::uint32_t mode, const Attributes& attributes);
    /// What a file gets that is made with `mode` in a directory with these attributes; nothing if that has no default.
    static std::optional<AccessList> inherited(const Attributes& directory, std::uint32_t mode);

    bool everyoneReads() const;
    bool owningGroupReads() const;
    /// Shuts out each user and group that cannot read `other`. The two files belong to `group` and to `owner`.
    void limitTo(const AccessList& other, Owner owner, std::uint32_t group);

    std::uint32_t mode() const;
    /// The value for `accessListName`; nothing if `mode` says it all.
    std::optional<std::string> attribute() const;

private:
    enum class Tag : std::uint16_t { Owner = 1, User = 2, OwningGroup = 4, Group = 8, Mask = 16, Others = 32 };
    /// As the kernel lays it out in the attribute.
    struct Grant {
        Tag tag = Tag::Others;
        std::uint16_t permissions = 0;
        std::uint32_t id = UINT32_MAX;
    };

    explicit AccessList(std::string_view attribute);
    std::uint16_t permissionsOf(Tag tag) const;
    /// The mask if there is one, and else the owning group: what the middle permission bits stand for.
    Tag groupClass() const;
    bool reads(Tag tag, std::uint32_t id) const;

    std::vector<Grant> grants_;
};

} // namespace intray
