#include "any/answers.hpp"
#include "api/call.hpp"
#include "api/weights.hpp"
#include "base/json.hpp"
#include "base/text.hpp"

using namespace azul;
using namespace azul::api;

static_assert(AZUL_TEXT_SIZE == kMaxTextBytes + 1 && AZUL_MAX_PLAYERS == kMaxPlayers);

int azul_abi_version() { return AZUL_ABI_VERSION; }

const char* azul_version() { return AZUL_VERSION; }

azul_status azul_variants(char* out, size_t size, azul_error* error) {
  return answered(out, size, error, [] { return json_of(data_of(editions())); });
}

azul_status azul_inspect(const char* position, azul_info* info, azul_error* error) {
  return guarded(error, [&] {
    const auto state = position_at(position);
    azul_info& told = pointed_at(info, "info") = {};
    state->variant().copy(told.variant, sizeof told.variant - 1);
    concat(weights_name(*state), '-', state->players()).copy(told.weights, sizeof told.weights - 1);
    told.players = state->players();
    told.round = state->round();
    told.to_move = state->has_mover() ? state->to_move() : -1;
    told.needs_deal = static_cast<int>(state->needs_deal());
    told.is_over = static_cast<int>(state->is_over());
    told.winners = static_cast<int>(state->winners());
    for (int seat = 0; seat < told.players; ++seat) told.scores[seat] = state->score(seat);
  });
}

azul_status azul_new(const char* variant, int players, char* out, size_t size, azul_error* error) {
  return answered(out, size, error,
                  [&] { return initial_state(text_at(variant, "variant"), players)->position(); });
}

azul_status azul_deal(const char* position, const char* deal, char* out, size_t size,
                      azul_error* error) {
  return answered(out, size, error, [&] {
    const auto state = position_at(position);
    enter_deal(*state, text_at(deal, "deal"));
    return state->position();
  });
}

azul_status azul_play(const char* position, const char* move, char* out, size_t size,
                      azul_error* error) {
  return answered(out, size, error, [&] {
    const auto state = position_at(position);
    state->play(read_action(*state, text_at(move, "move")));
    return state->position();
  });
}

azul_status azul_seen_by(const char* position, int seat, char* out, size_t size,
                         azul_error* error) {
  return answered(out, size, error, [&] {
    const auto state = position_at(position);
    check_range("seat", seat, 0, state->players() - 1);
    state->forget_unseen(seat);
    return state->position();
  });
}

azul_status azul_sample_deal(const char* position, uint64_t seed, char* out, size_t size,
                             azul_error* error) {
  return answered(out, size, error,
                  [&] { return position_at(position)->sample_deal(GameKey::of(seed, 0)); });
}

azul_status azul_legal(const char* position, char* out, size_t size, azul_error* error) {
  return answered(out, size, error, [&] {
    const auto state = position_at(position);
    std::string lines;
    for (const Action action : legal_actions(*state)) lines += state->format_action(action) + '\n';
    return lines;
  });
}

azul_status azul_explain(const char* position, const char* event, char* out, size_t size,
                         azul_error* error) {
  return answered(out, size, error, [&] {
    const auto state = position_at(position);
    return json_of(data_of(explain_event(*state, text_at(event, "move or deal"))));
  });
}

azul_status azul_to_dict(const char* position, char* out, size_t size, azul_error* error) {
  return answered(out, size, error,
                  [&] { return json_of(dict_of_text(position_at(position)->position())); });
}
