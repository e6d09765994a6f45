#!/bin/sh
# Prints, and fails on, a type that two headers define in one namespace. Each library compiles by itself, so nothing
# else would object, and a program that links both would mix up their members.
find core ui app -name '*.h' -exec awk '
    FNR == 1 { space = "" }
    /^namespace .*\{$/ { space = space $2 "::" }
    /^\} \/\/ namespace / { sub(/[^:]+::$/, "", space) }
    /^(class|struct|enum class) [A-Za-z]+ (final )?[{:]/ && !/^enum class [^{]*;$/ {
        name = space ($1 == "enum" ? $3 : $2)
        if (name in home) { print name " is defined in both " home[name] " and " FILENAME; clash = 1 }
        home[name] = FILENAME
    }
    END { exit clash }' {} +
