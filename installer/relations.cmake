# Read by cpack. Its own search for libraries would make the package depend on all that the converters link.

# Sets `out` to the packages of the libraries that the programs below `directory` link.
function(library_packages out directory)
    file(GLOB programs ${CPACK_INTRAY_BUILD}/${directory}/intray*)
    list(FILTER programs EXCLUDE REGEX "\\.so$") # LibreOffice brings what its module needs.
    set(scratch ${CPACK_INTRAY_BUILD}/_CPack_Packages/relations)
    file(WRITE ${scratch}/debian/control "")
    execute_process(COMMAND dpkg-shlibdeps -O ${programs} WORKING_DIRECTORY ${scratch}
        OUTPUT_VARIABLE found OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "shlibs:Depends=" "" found "${found}")
    string(REPLACE ", " ";" found "${found}")
    set(${out} ${found} PARENT_SCOPE)
endfunction()

library_packages(depends bin)
library_packages(recommends libexec/intray)
foreach(relation IN LISTS depends)
    string(REGEX MATCH "^[^ +]+" package "${relation}")
    list(FILTER recommends EXCLUDE REGEX "^${package}[ +]")
endforeach()
execute_process(COMMAND bash -c [[source packages.sh; IFS=';'; printf %s "${recipe_packages[*]}"]]
    WORKING_DIRECTORY ${CMAKE_CURRENT_LIST_DIR} OUTPUT_VARIABLE for_recipes COMMAND_ERROR_IS_FATAL ANY)

list(APPEND depends qt6-qpa-plugins)
list(APPEND recommends ${for_recipes} qt6-translations-l10n qt6-wayland)
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
list(JOIN recommends ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)
