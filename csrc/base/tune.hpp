#pragma once
namespace azul {
inline thread_local const double* g_tune = nullptr;
inline double T(int i, double d) { return g_tune && g_tune[i] > -1e8 ? g_tune[i] : d; }
inline int TI(int i, int d) { return static_cast<int>(T(i, d)); }
}
