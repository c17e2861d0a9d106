// A signed number of 16 bits in every lane: those of the even lanes, and those of the odd.

struct Shorts {
  SignedHalves even;
  SignedHalves odd;

  static Shorts all(int value) {
    const SignedHalves both = SignedHalves{} + static_cast<i16>(value);
    return {both, both};
  }
  static Shorts of(Bytes bytes) {
    return {SignedHalves(Halves(bytes) & 0xff), SignedHalves(Halves(bytes) >> 8)};
  }
  static Shorts of_signed(Bytes bytes) {
    return {SignedHalves(Halves(bytes) << 8) >> 8, SignedHalves(bytes) >> 8};
  }
  static Shorts of(Bytes low, Bytes high) {
    return {SignedHalves((Halves(low) & 0xff) | (Halves(high) << 8)),
            SignedHalves((Halves(low) >> 8) | (Halves(high) & 0xff00))};
  }
  // -1 where the mask holds, and 0 elsewhere.
  static Shorts where(Mask mask) { return of_signed(keep(mask, ~Bytes{})); }

  Bytes low() const { return Bytes((Halves(even) & 0xff) | (Halves(odd) << 8)); }
  Bytes high() const { return Bytes((Halves(even) >> 8) | (Halves(odd) & 0xff00)); }
};

Shorts operator+(Shorts a, Shorts b) { return {a.even + b.even, a.odd + b.odd}; }
Shorts operator-(Shorts a, Shorts b) { return {a.even - b.even, a.odd - b.odd}; }
Shorts operator*(Shorts a, Shorts b) { return {a.even * b.even, a.odd * b.odd}; }
Shorts operator*(Shorts a, int b) { return a * Shorts::all(b); }
Shorts operator&(Shorts a, Shorts b) { return {a.even & b.even, a.odd & b.odd}; }
Shorts operator&(Shorts a, int b) { return a & Shorts::all(b); }
Shorts operator>>(Shorts a, int bits) { return {a.even >> bits, a.odd >> bits}; }

Shorts least(Shorts a, Shorts b) {
  return {a.even < b.even ? a.even : b.even, a.odd < b.odd ? a.odd : b.odd};
}
Shorts most(Shorts a, Shorts b) {
  return {a.even > b.even ? a.even : b.even, a.odd > b.odd ? a.odd : b.odd};
}
// `yes` where `a` is below `b`, and `no` elsewhere.
Shorts if_less(Shorts a, Shorts b, Shorts yes, Shorts no) {
  return {a.even < b.even ? yes.even : no.even, a.odd < b.odd ? yes.odd : no.odd};
}

// A bound for least(): the greatest number in the lanes outside the mask, and the lowest within.
Shorts ruling_out(Mask mask) {
  const Shorts out = Shorts::where(mask);
  return {out.even ^ 0x7fff, out.odd ^ 0x7fff};
}

struct ShortsTable {
  Table low{};
  Table high{};

  Shorts operator[](Bytes index) const {
    return Shorts::of(look_up(low, index), look_up(high, index));
  }
};

// Keeps, in each lane, the label of the highest rating that it is shown. The later of equals wins.
class LaneBest {
 public:
  explicit LaneBest(int label) : label_(Shorts::all(label)) {}

  void consider(Shorts rating, Shorts label, Mask absent) {
    rating = least(rating, ruling_out(absent));
    label_ = if_less(rating, rating_, label_, label);
    rating_ = most(rating_, rating);
  }
  Shorts label() const { return label_; }

 private:
  Shorts rating_ = Shorts::all(-0x7fff);
  Shorts label_;
};
