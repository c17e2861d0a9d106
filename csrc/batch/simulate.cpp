#include "batch/simulate.hpp"

#include <functional>
#include <numeric>

namespace azul {

void Tally::add(const Games& games, int players) {
  const Results out = games.results;
  const i64 count = games.count;
  const int width = scores();
  for (i64 game = 0; game < count; ++game) {
    u32 winners = 0;
    for (int seat = 0; seat < players; ++seat) {
      ++score_counts[seat * width + out.scores[game * players + seat] - lowest_score];
      winners |= static_cast<u32>(out.won[game * players + seat]) << seat;
    }
    ++winner_counts[winners];
  }
  for (std::size_t reason = 0; reason < end_counts.size(); ++reason) {
    end_counts[reason] += std::count(out.end_reasons, out.end_reasons + count, EndReason(reason));
  }
  rounds = std::accumulate(out.rounds, out.rounds + count, rounds);
  moves = std::accumulate(out.moves, out.moves + count, moves);
}

void Tally::add(const Tally& other) {
  const auto add_each = [](auto& into, const auto& from) {
    std::ranges::transform(into, from, into.begin(), std::plus());
  };
  add_each(score_counts, other.score_counts);
  add_each(winner_counts, other.winner_counts);
  add_each(end_counts, other.end_counts);
  rounds += other.rounds;
  moves += other.moves;
}

void Shares::play(Team& team, int member, const std::function<void(const Games&)>& play_share) {
  Tally tally(total_.lowest_score);
  while (team.keep_going(member)) {
    const i64 offset = next_.fetch_add(size_);
    if (offset >= games_.count) break;
    const Games share = games_.slice(offset, std::min(size_, games_.count - offset), players_);
    play_share(share);
    tally.add(share, players_);
  }
  const std::scoped_lock lock(mutex_);
  total_.add(tally);
}

}  // namespace azul
