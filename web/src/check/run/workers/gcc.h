// Helpers of GCC's library that solutions call. libc++ has a __gcd too, for unsigned types alone.
#include <algorithm>
#include <numeric>
namespace std {
template <class T> constexpr T gcc_gcd(T a, T b) { return b ? gcc_gcd<T>(b, a % b) : a; }
template <class T> constexpr T __lg(T n) { return 63 - __builtin_clzll(n); }
}
#define __gcd gcc_gcd
