//! Number theory: primes, factors, congruences and binomials.
