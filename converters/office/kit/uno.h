#pragma once

#include <QString>
#include <QUrl>
#include <com/sun/star/beans/PropertyValue.hpp>
#include <com/sun/star/uno/Sequence.hxx>

namespace intray::converter {

using css::uno::Reference;
using Properties = css::uno::Sequence<css::beans::PropertyValue>;

inline rtl::OUString toUno(const QString& text) {
    return {reinterpret_cast<const sal_Unicode*>(text.utf16()), static_cast<sal_Int32>(text.size())};
}

inline QString fromUno(const rtl::OUString& text) {
    return QString(reinterpret_cast<const QChar*>(text.getStr()), text.getLength());
}

inline rtl::OUString urlOf(const QString& path) {
    return toUno(QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded));
}

template <class Value>
css::beans::PropertyValue property(const char* name, const Value& value) {
    return {toUno(name), 0, css::uno::Any(value), css::beans::PropertyState_DIRECT_VALUE};
}

inline Properties properties(std::initializer_list<css::beans::PropertyValue> list) {
    return {list.begin(), static_cast<sal_Int32>(list.size())};
}

/// The default of its type if there is none of that name.
template <class Value>
Value valueIn(const Properties& list, const char* name) {
    Value value{};
    for (sal_Int32 i = 0; i < list.getLength(); ++i)
        if (list[i].Name.equalsAscii(name))
            list[i].Value >>= value;
    return value;
}

/// Throws if the object lacks the interface.
template <class Interface, class Object>
Reference<Interface> as(const Object& object) {
    return Reference<Interface>(object, css::uno::UNO_QUERY_THROW);
}

} // namespace intray::converter
