/* Two levels play a whole game through the C library. After `make lib`:
 *
 *   cc examples/play_game.c $(pkg-config --cflags --libs build/lib/azul.pc) -o build/play_game
 *   LD_LIBRARY_PATH=build/lib build/play_game pavilion 7
 */
#include <azul.h>
#include <stdio.h>
#include <stdlib.h>

enum { kSeats = 2 };

static void check(azul_status status, const azul_error* error) {
  if (status == AZUL_OK) return;
  fprintf(stderr, "error: %s\n", error->message);
  exit(2);
}

int main(int argc, char** argv) {
  const char* variant = argc > 1 ? argv[1] : "classic";
  const uint64_t seed = argc > 2 ? strtoull(argv[2], NULL, 10) : 1;
  const int levels[kSeats] = {2, 7};
  azul_error error;

  azul_engine* engines[kSeats];
  for (int seat = 0; seat < kSeats; ++seat) {
    const azul_options options = {.seed = seed, .level = levels[seat]};
    check(azul_engine_new(variant, kSeats, &options, &engines[seat], &error), &error);
  }

  char position[AZUL_TEXT_SIZE];
  char event[AZUL_TEXT_SIZE];
  azul_info info;
  check(azul_new(variant, kSeats, position, sizeof position, &error), &error);
  for (;;) {
    check(azul_inspect(position, &info, &error), &error);
    if (info.is_over) break;
    if (info.needs_deal) {
      check(azul_sample_deal(position, seed, event, sizeof event, &error), &error);
      check(azul_deal(position, event, position, sizeof position, &error), &error);
      printf("deal %s\n", event);
    } else {
      check(azul_move(engines[info.to_move], position, NULL, event, sizeof event, &error), &error);
      check(azul_play(position, event, position, sizeof position, &error), &error);
      printf("%s\n", event);
    }
  }

  for (int seat = 0; seat < kSeats; ++seat) {
    printf("level %d scores %d\n", levels[seat], info.scores[seat]);
    azul_engine_free(engines[seat]);
  }
  return 0;
}
