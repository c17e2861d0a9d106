#include "base/data.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

namespace azul {
namespace {

std::string shown(const Data& data) {
  switch (data.kind()) {
    case Data::Kind::kNull:
      return "null";
    case Data::Kind::kFlag:
      return data.number() != 0 ? "true" : "false";
    case Data::Kind::kNumber:
      return std::abs(data.number()) < kHugeNumber ? concat(data.number()) : "a huge number";
    case Data::Kind::kReal:
      return "a fraction";
    case Data::Kind::kText:
      return quote(data.text());
    case Data::Kind::kList:
      return concat("a list of ", data.items().size());
    default:
      return "a dict";
  }
}

}  // namespace

Data Data::dict(std::initializer_list<std::pair<std::string_view, Data>> members) {
  Data made;
  made.kind_ = Kind::kDict;
  for (const auto& [key, value] : members) made.add(key, value);
  return made;
}

Data Data::list() {
  Data made;
  made.kind_ = Kind::kList;
  return made;
}

void Data::push(Data item) { items_.push_back(std::move(item)); }

void Data::add(std::string_view key, Data value) {
  keys_.emplace_back(key);
  items_.push_back(std::move(value));
}

void Data::add_all(const Data& dict) {
  keys_.insert(keys_.end(), dict.keys_.begin(), dict.keys_.end());
  items_.insert(items_.end(), dict.items_.begin(), dict.items_.end());
}

int Data::number() const {
  return static_cast<int>(std::clamp<double>(number_, -kHugeNumber, kHugeNumber));
}

const Data* Data::find(std::string_view key) const {
  const auto found = std::ranges::find(keys_, key);
  return found == keys_.end() ? nullptr : &items_[found - keys_.begin()];
}

std::string member_path(std::string_view path, std::string_view key) {
  return concat(path, path.empty() ? "" : ".", key);
}

void DataField::expected(std::string_view what) const {
  refuse(Fault::kNotation, name(), ": expected ", what, ", not ", shown(*data_));
}

void DataField::require(Data::Kind kind, std::string_view what) const {
  if (!is(kind)) expected(what);
}

bool DataField::flag() const {
  require(Data::Kind::kFlag, "true or false");
  return data_->number() != 0;
}

int DataField::number() const {
  if (!is(Data::Kind::kNumber) || data_->number() < 0) expected("a whole number from 0 up");
  return data_->number();
}

int DataField::integer() const {
  require(Data::Kind::kNumber, "a whole number");
  return data_->number();
}

i64 DataField::within(i64 lowest, i64 highest) const {
  const double value = data_->real();
  if (!is(Data::Kind::kNumber) || value < static_cast<double>(lowest) ||
      value > static_cast<double>(highest)) {
    expected(concat("a whole number from ", lowest, " to ", highest));
  }
  return static_cast<i64>(value);
}

double DataField::real() const {
  if (!is(Data::Kind::kNumber)) require(Data::Kind::kReal, "a number");
  return data_->real();
}

const std::string& DataField::text() const {
  require(Data::Kind::kText, "text");
  return data_->text();
}

std::vector<DataField> DataField::items() const {
  require(Data::Kind::kList, "a list");
  std::vector<DataField> fields;
  fields.reserve(data_->items().size());
  for (const Data& item : data_->items()) {
    fields.emplace_back(item, concat(path_, '[', fields.size(), ']'));
  }
  return fields;
}

std::vector<DataField> DataField::items(int count) const {
  if (!is(Data::Kind::kList) || std::ssize(data_->items()) != count) {
    expected(concat("a list of ", count));
  }
  return items();
}

bool DataField::has(std::string_view key) const {
  const Data* found = data_->find(key);
  return found != nullptr && found->kind() != Data::Kind::kNull;
}

DataField DataField::operator[](std::string_view key) const {
  require(Data::Kind::kDict, "a dict");
  const Data* found = data_->find(key);
  if (found == nullptr) refuse(Fault::kNotation, member_path(path_, key), ": it is missing");
  return DataField(*found, member_path(path_, key));
}

void DataField::allow_only(const std::vector<std::string_view>& keys) const {
  require(Data::Kind::kDict, "a dict");
  for (const std::string& key : data_->keys()) {
    if (is_one_of(key, keys)) continue;
    std::string known;
    for (const std::string_view each : keys) known += concat(known.empty() ? "" : ", ", each);
    refuse(Fault::kNotation, name(), ": unknown field ", quote(key), "; the fields are ", known);
  }
}

}  // namespace azul
