// Plain data in JSON's shapes, which a binding turns into its own language's values and back.
#pragma once

#include <concepts>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/types.hpp"

namespace azul {

class Data {
 public:
  enum class Kind : u8 { kNull, kFlag, kNumber, kReal, kText, kList, kDict };

  Data() = default;
  // NOLINTBEGIN(misc-explicit-constructor): values are written as literals.
  Data(std::same_as<bool> auto flag) : kind_(Kind::kFlag), number_(flag ? 1 : 0) {}
  Data(int number) : kind_(Kind::kNumber), number_(number) {}
  Data(std::same_as<i64> auto number)
      : kind_(Kind::kNumber), number_(static_cast<double>(number)) {}
  Data(std::floating_point auto real) : kind_(Kind::kReal), number_(real) {}
  Data(std::string text) : kind_(Kind::kText), text_(std::move(text)) {}
  Data(std::string_view text) : Data(std::string(text)) {}
  Data(const char* text) : Data(std::string(text)) {}
  template <class Value>
  Data(const std::optional<Value>& value) : Data(value ? Data(*value) : Data()) {}
  // NOLINTEND(misc-explicit-constructor)

  static Data dict(std::initializer_list<std::pair<std::string_view, Data>> members = {});
  static Data list();
  // Of item(0) to item(count - 1).
  template <class Item>
  static Data list(std::size_t count, Item item) {
    Data made = list();
    for (int index = 0; index < static_cast<int>(count); ++index) made.push(item(index));
    return made;
  }

  void push(Data item);
  void add(std::string_view key, Data value);
  void add_all(const Data& dict);

  Kind kind() const { return kind_; }
  int number() const;                      // 0 or 1 for a flag. It stops at kHugeNumber.
  double real() const { return number_; }  // Of a whole number too.
  const std::string& text() const { return text_; }
  const std::vector<Data>& items() const { return items_; }  // A list's, or a dict's values.
  const std::vector<std::string>& keys() const { return keys_; }
  const Data* find(std::string_view key) const;

 private:
  Kind kind_ = Kind::kNull;
  double number_ = 0;
  std::string text_;
  std::vector<Data> items_;
  std::vector<std::string> keys_;
};

// A part of somebody's Data. Asking it for what it is not throws a notation Error with its path,
// such as boards[1].wall.
class DataField {
 public:
  explicit DataField(const Data& data, std::string path = "")
      : data_(&data), path_(std::move(path)) {}

  std::string name() const { return path_.empty() ? "position" : path_; }
  bool is(Data::Kind kind) const { return data_->kind() == kind; }

  bool flag() const;
  int number() const;  // From 0 up.
  int integer() const;
  i64 within(i64 lowest, i64 highest) const;
  double real() const;
  const std::string& text() const;
  std::vector<DataField> items() const;
  std::vector<DataField> items(int count) const;
  bool has(std::string_view key) const;  // And it is not null.
  DataField operator[](std::string_view key) const;
  void allow_only(const std::vector<std::string_view>& keys) const;

  [[noreturn]] void expected(std::string_view what) const;

 private:
  void require(Data::Kind kind, std::string_view what) const;

  const Data* data_;
  std::string path_;
};

// The path of a dict's member.
std::string member_path(std::string_view path, std::string_view key);

}  // namespace azul
