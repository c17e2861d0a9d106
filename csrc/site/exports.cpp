// The page's routes in WebAssembly, for site/worker.js. It builds a request on a stack, value by
// value, and gets JSON back.
#include "api/weights.hpp"
#include "base/json.hpp"
#include "page/routes.hpp"

using namespace azul;

namespace {

std::vector<Data>& stack() {
  static std::vector<Data> values;
  return values;
}

Data popped() {
  Data top = std::move(stack().back());
  stack().pop_back();
  return top;
}

}  // namespace

extern "C" {

void page_push(int kind, double number, const char* text) {
  // By Data::Kind.
  stack().push_back(std::array<Data, 7>{Data(), number != 0, static_cast<i64>(number), number, text,
                                        Data::list(), Data::dict()}
                        .at(kind));
}

// Moves the top value into the list or the dict under it.
void page_nest(const char* key) {
  Data value = popped();
  if (stack().back().kind() == Data::Kind::kDict) {
    stack().back().add(key, std::move(value));
  } else {
    stack().back().push(std::move(value));
  }
}

// Takes the request off the stack. A search needs `weights`. The text lasts until the next call.
const char* page_answer(const char* route, const azul_weights* weights,
                        void (*report)(const char* json)) {
  static std::string json;
  const Data request = popped();
  try {
    const auto send = [report](const Data& so_far) { report(json_of(so_far).c_str()); };
    json = weights == nullptr
               ? page::answer(route, request)
               : page::search(route, request,
                              {.evaluation = weights->evaluation, .poll = [] {}, .report = send});
  } catch (const std::bad_alloc&) {
    json = json_of(Data::dict({{"error", "the browser is out of memory"}}));
  } catch (const std::exception& error) {
    json = json_of(Data::dict({{"error", error.what()}}));
  }
  return json.c_str();
}
}
