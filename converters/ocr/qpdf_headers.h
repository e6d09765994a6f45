#pragma once

// Clang in C++20 cannot read the headers of qpdf 11.3, which destroy a vector of a class before that is complete.
#ifdef __clang__
#include <vector>
class JSON;
template <>
constexpr std::vector<JSON>::~vector() noexcept;
#include <qpdf/JSON.hh>
template <>
constexpr std::vector<JSON>::~vector() noexcept {
    clear();
}
#endif

#include <qpdf/QPDF.hh>
#include <qpdf/QPDFMatrix.hh>
#include <qpdf/QPDFPageObjectHelper.hh>
