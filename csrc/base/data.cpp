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

DataField DataField::operator[](std::string_view key) const {
  require(Data::Kind::kDict, "a dict");
  const auto& keys = data_->keys();
  const auto found = std::ranges::find(keys, key);
  if (found == keys.end()) refuse(Fault::kNotation, member_path(path_, key), ": it is missing");
  return DataField(data_->items()[found - keys.begin()], member_path(path_, key));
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
