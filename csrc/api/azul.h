/* azul-fast's C interface: the rules, explanations, players and solver of every edition.
 *
 * Positions, moves and deals are UTF-8 text, as in docs/notation.md. A call writes its answer to
 * `out`, a buffer of `size` bytes, and ends it with a zero. Whatever goes wrong comes back as a
 * status, with a message in `error` unless that is NULL; `out` is then left as it was.
 *
 * Any thread may call any function. Only an engine is for one call at a time.
 */
#ifndef AZUL_H
#define AZUL_H

/* NOLINTBEGIN(modernize-*,readability-identifier-naming,performance-enum-size): this is C. */
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* It rises with any change that could break a compiled program, and is in the library's name. */
#define AZUL_ABI_VERSION 1

#define AZUL_TEXT_SIZE 4097     /* Holds any position, move or deal. */
#define AZUL_ANSWER_SIZE 262144 /* Holds any other answer, and an analysis of 50 moves. */
#define AZUL_MAX_PLAYERS 4
#define AZUL_LEVELS 10

typedef enum azul_status {
  AZUL_OK = 0,
  AZUL_BAD_ARGUMENT = 1,
  AZUL_BAD_NOTATION = 2,     /* Text that does not read. */
  AZUL_ILLEGAL = 3,          /* The rules do not allow it in this position. */
  AZUL_INVALID_POSITION = 4, /* It reads well, but cannot be played. */
  AZUL_SMALL_BUFFER = 5,
  AZUL_OUT_OF_MEMORY = 6,
  AZUL_INTERNAL = 7
} azul_status;

typedef struct azul_error {
  size_t needed; /* After AZUL_SMALL_BUFFER, a size that will do. */
  char message[512];
} azul_error;

int azul_abi_version(void);
const char* azul_version(void); /* The release, such as "0.2.0". */

/* Rules */

typedef struct azul_info {
  char variant[16];
  char weights[16]; /* The shipped network that plays it, such as "classic-2". */
  int32_t players;
  int32_t round;
  int32_t to_move; /* A seat from 0, or -1 while a deal is awaited and at the end. */
  int32_t needs_deal;
  int32_t is_over;
  int32_t winners; /* Bit n for seat n. */
  int32_t scores[AZUL_MAX_PLAYERS];
} azul_info;

/* As JSON: each variant's name, title and numbers of players. */
azul_status azul_variants(char* out, size_t size, azul_error* error);

azul_status azul_inspect(const char* position, azul_info* info, azul_error* error);

/* Each of these gives a position. `out` may be the buffer that `position` is in. */
azul_status azul_new(const char* variant, int players, char* out, size_t size, azul_error* error);
azul_status azul_deal(const char* position, const char* deal, char* out, size_t size,
                      azul_error* error);
azul_status azul_play(const char* position, const char* move, char* out, size_t size,
                      azul_error* error);
/* All that the seat has not seen, which is Duel's hidden plates, is still to be dealt. */
azul_status azul_seen_by(const char* position, int seat, char* out, size_t size, azul_error* error);

/* A random deal for azul_deal. Each deal of a game draws differently from the same seed. */
azul_status azul_sample_deal(const char* position, uint64_t seed, char* out, size_t size,
                             azul_error* error);
/* Every legal move, each followed by a line feed. */
azul_status azul_legal(const char* position, char* out, size_t size, azul_error* error);
/* As JSON: the score entries of a move or a deal. */
azul_status azul_explain(const char* position, const char* event, char* out, size_t size,
                         azul_error* error);
/* As JSON: the position's fields, for drawing it. */
azul_status azul_to_dict(const char* position, char* out, size_t size, azul_error* error);

/* Searches */

/* A network. The shipped ones are built in; others come from `azul-fast pack`. */
typedef struct azul_weights azul_weights;

/* `data` is not needed afterwards. */
azul_status azul_weights_load(const void* data, size_t size, azul_weights** weights,
                              azul_error* error);
/* Engines that use the weights keep them. Like azul_engine_free, it takes NULL. */
void azul_weights_free(azul_weights* weights);

/* In both of these, zero is each member's default, and NULL stands for all zeros. */
typedef struct azul_options {
  uint64_t seed;
  const azul_weights* weights; /* By default, the shipped ones. */
  int32_t level;               /* From 1 to AZUL_LEVELS. By default, full strength. */
  int32_t threads;             /* Up to 256. By default, one. */
  int32_t memory_mb;           /* Up to 65,536, for each of the search's and the solver's tables. */
} azul_options;

typedef struct azul_limit {
  /* A search ends at the first that it reaches. With neither, a solve gets 10 seconds, and anything
   * else 1. With nodes alone and one thread, it repeats exactly from its seed. A level has its own
   * limit for moves. */
  double seconds;
  int64_t nodes;
  /* Asked every millisecond or so, on each of the search's threads. Once it returns nonzero, it
   * must go on doing so. The call then succeeds with the best that it has found. */
  int (*stop)(void* context);
  /* Given, on the caller's thread, the JSON that an analysis or a solve would answer so far. */
  void (*progress)(const char* json, void* context);
  void* context;
} azul_limit;

/* A player for one set of rules. It keeps what it has searched until it is reset. */
typedef struct azul_engine azul_engine;

azul_status azul_engine_new(const char* variant, int players, const azul_options* options,
                            azul_engine** engine, azul_error* error);
azul_status azul_engine_reset(azul_engine* engine, uint64_t seed, azul_error* error);
void azul_engine_free(azul_engine* engine);

azul_status azul_move(azul_engine* engine, const char* position, const azul_limit* limit, char* out,
                      size_t size, azul_error* error);
/* As JSON: the `top` moves, from 1 to 1,000, with their chances, margins, lines and reasons. */
azul_status azul_analyze(azul_engine* engine, const char* position, int top,
                         const azul_limit* limit, char* out, size_t size, azul_error* error);

/* As JSON: proven bounds on the mover's final margin, the outcome, and a line of best play. With
 * `outcome_only`, it stops once win, draw or loss is decided. It needs no weights. */
azul_status azul_solve(const char* position, int outcome_only, const azul_options* options,
                       const azul_limit* limit, char* out, size_t size, azul_error* error);
/* As JSON: each seat's odds over the awaited deal of a round that may end the game. */
azul_status azul_solve_deals(const char* position, const azul_options* options,
                             const azul_limit* limit, char* out, size_t size, azul_error* error);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*,readability-identifier-naming,performance-enum-size) */
#endif
