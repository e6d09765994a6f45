#pragma once

#include "base/fields.h"
#include "base/result.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace intray {

/// An enum that ends in `Last = <its last value>` is checked against it when decoded.
template <class T>
concept BoundedEnum = requires {
    T::Last;
};

/// Writes values in the encoding of journal, index and socket, which docs/formats.md describes.
class Encoder {
public:
    explicit Encoder(std::string& out) : out_(out) {}
    /// Whether `Decoder` will take all that was put.
    bool sound() const { return sound_; }

    template <class... T>
    void operator()(const T&... members) {
        number(sizeof...(T));
        (put(members), ...);
    }

    template <class T>
    void put(const T& value) {
        if constexpr (BoundedEnum<T>)
            sound_ = sound_ && value <= T::Last;
        if constexpr (std::is_enum_v<T> || std::is_unsigned_v<T>)
            number(static_cast<std::uint64_t>(value));
        else if constexpr (std::is_integral_v<T>)
            number((static_cast<std::uint64_t>(value) << 1) ^ (value < 0 ? ~std::uint64_t{0} : 0));
        else if constexpr (std::is_same_v<T, double>)
            number(std::bit_cast<std::uint64_t>(value));
        else if constexpr (std::is_empty_v<T>)
            number(0);
        else
            value.fields(*this);
    }
    void put(const std::string& bytes);
    template <class T>
    void put(const std::optional<T>& value) {
        number(value.has_value());
        if (value)
            put(*value);
    }
    template <class T>
    void put(const std::vector<T>& values) {
        number(values.size());
        for (const T& value : values)
            put(value);
    }
    template <class T, std::size_t N>
    void put(const std::array<T, N>& values) {
        if constexpr (std::is_same_v<T, std::uint8_t>)
            out_.append(reinterpret_cast<const char*>(values.data()), N);
        else
            for (const T& value : values)
                put(value);
    }

private:
    void number(std::uint64_t value) {
        for (; value >= 0x80; value >>= 7)
            out_.push_back(static_cast<char>(value | 0x80));
        out_.push_back(static_cast<char>(value));
    }

    std::string& out_;
    bool sound_ = true;
};

/// Reads what `Encoder` wrote. The bytes are not trusted: no length in them allocates ahead of the bytes it needs.
class Decoder {
public:
    explicit Decoder(std::string_view in) : in_(in) {}
    bool finished() const { return sound_ && in_.empty(); }

    template <class... T>
    void operator()(T&... members) {
        std::uint64_t left = number();
        sound_ = sound_ && left <= sizeof...(T);
        ((left > 0 ? (--left, take(members)) : void()), ...);
    }

    template <class T>
    void take(T& value) {
        if constexpr (BoundedEnum<T>) {
            const std::uint64_t raw = number();
            sound_ = sound_ && raw <= static_cast<std::uint64_t>(T::Last);
            value = static_cast<T>(sound_ ? raw : 0);
        } else if constexpr (std::is_enum_v<T> || std::is_unsigned_v<T>) {
            value = static_cast<T>(number());
        } else if constexpr (std::is_integral_v<T>) {
            const std::uint64_t raw = number();
            value = static_cast<T>((raw >> 1) ^ (0 - (raw & 1)));
        } else if constexpr (std::is_same_v<T, double>) {
            value = std::bit_cast<double>(number());
        } else if constexpr (std::is_empty_v<T>) {
            number();
        } else {
            value.fields(*this);
            if constexpr (requires { value.fillInOlderRecord(); })
                value.fillInOlderRecord();
        }
    }
    void take(std::string& value) { value = bytes(number()); }
    template <class T>
    void take(std::optional<T>& value) {
        if (number() != 0)
            take(value.emplace());
        else
            value.reset();
    }
    template <class T>
    void take(std::vector<T>& values) {
        values.clear();
        for (std::uint64_t left = number(); left > 0 && sound_; --left)
            take(values.emplace_back());
    }
    template <class T, std::size_t N>
    void take(std::array<T, N>& values) {
        if constexpr (std::is_same_v<T, std::uint8_t>) {
            const std::string_view raw = bytes(N);
            std::copy(raw.begin(), raw.end(), values.begin());
        } else {
            for (T& value : values)
                take(value);
        }
    }

private:
    std::uint64_t number();
    std::string_view bytes(std::uint64_t count);

    std::string_view in_;
    bool sound_ = true;
};

Error malformedRecord();

template <class T>
std::string encode(const T& value) {
    std::string out;
    Encoder(out).put(value);
    return out;
}

template <class T>
Result<T> decode(std::string_view bytes) {
    T value{};
    Decoder decoder(bytes);
    decoder.take(value);
    if (!decoder.finished())
        return malformedRecord();
    return value;
}

} // namespace intray
