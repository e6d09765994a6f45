#pragma once

#include "settings/places.h"
#include "settings/recipe.h"

#include <memory>

namespace intray {

using SharedRecipe = std::shared_ptr<const Recipe>;

/// The recipes that come with Intray, and the user's own, which are read from their files each time and take the place
/// of a built-in namesake. Safe on any thread.
class RecipeBook {
public:
    /// Only those that come with Intray.
    RecipeBook() = default;
    explicit RecipeBook(const Places& places) : home_(places.home), directory_(join(places.config, "recipes")) {}

    /// Sorted by name, without those whose files are wrong.
    std::vector<SharedRecipe> all() const;
    /// `Invalid` lists those that there are, or says what is wrong in its file.
    Result<SharedRecipe> find(std::string_view name) const;

private:
    /// Sorted.
    std::vector<std::string> ownNames() const;
    Result<SharedRecipe> readOwn(std::string_view name) const;

    Path home_;
    Path directory_;
};

} // namespace intray
