//! Stands in for the parts of the `rand` crate that beginners use, under their names from version 0.3 to 0.10.
//!
//! `GUESSWORK_DICE="SEED STEER MODULUS"` makes its draws a function of SEED. With `--cfg two_bounds`, `gen_range` takes
//! a low and a high bound, as it did before version 0.8.

use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};
use std::ops::{Range, RangeInclusive};
use std::sync::Mutex;

pub use self::{thread_rng as rng, Rng as RngExt};

pub mod rngs {
    pub use crate::{StdRng, StdRng as SmallRng, ThreadRng, ThreadRng as OsRng};
}

pub mod seq {
    pub use crate::{IteratorRandom, SliceRandom, SliceRandom as IndexedRandom};
}

pub mod distributions {
    pub use crate::{Distribution, Uniform};
}

pub mod prelude {
    pub use crate::{random, rngs::*, seq::*, thread_rng, Distribution, Rng, RngCore, RngExt, SeedableRng};
}

/// Later draws are free, so that a loop that draws until it likes the result comes to an end.
const STEERED_DRAWS: u32 = 16;

struct Dice {
    entropy: StdRng,
    draws_left: u32,
    is_highest: bool,
    modulus: u128,
}

impl Dice {
    fn held() -> Option<Dice> {
        let setting = std::env::var("GUESSWORK_DICE").ok()?;
        let mut words = setting.split(' ');
        let (seed, steer, modulus) = (words.next()?, words.next()?, words.next()?);
        Some(Dice {
            entropy: StdRng(seed.parse().ok()?),
            draws_left: if steer == "free" { 0 } else { STEERED_DRAWS },
            is_highest: steer == "highest",
            modulus: modulus.parse().ok()?,
        })
    }

    fn loose() -> Dice {
        let entropy = StdRng(RandomState::new().build_hasher().finish());
        Dice { entropy, draws_left: 0, is_highest: false, modulus: 1 }
    }

    fn with<T>(action: impl FnOnce(&mut Dice) -> T) -> T {
        static DICE: Mutex<Option<Dice>> = Mutex::new(None);
        action(DICE.lock().unwrap().get_or_insert_with(|| Dice::held().unwrap_or_else(Dice::loose)))
    }
}

/// Uses up a steered draw, if one is left.
fn steer<T>(drawn: T, lowest: T, highest: T) -> T {
    Dice::with(|dice| {
        if dice.draws_left == 0 {
            return drawn;
        }
        dice.draws_left -= 1;
        if dice.is_highest {
            highest
        } else {
            lowest
        }
    })
}

/// Near one end of `0..=most`, and at the same end of the remainders, so that scaling and `% 100` both reach it.
fn steer_unbounded(drawn: u128, most: u128) -> u128 {
    match Dice::with(|dice| dice.modulus) {
        modulus if modulus <= most => steer(drawn, modulus, most / modulus * modulus - 1),
        _ => steer(drawn, 0, most),
    }
}

pub trait RngCore {
    /// A draw that is never steered.
    fn bits(&mut self) -> u64;

    fn next_u32(&mut self) -> u32 {
        Value::any(self.bits())
    }

    fn next_u64(&mut self) -> u64 {
        Value::any(self.bits())
    }
}

impl<R: RngCore + ?Sized> RngCore for &mut R {
    fn bits(&mut self) -> u64 {
        (**self).bits()
    }
}

#[derive(Clone, Debug, Default)]
pub struct ThreadRng;

impl RngCore for ThreadRng {
    fn bits(&mut self) -> u64 {
        Dice::with(|dice| dice.entropy.bits())
    }
}

/// SplitMix64. A fixed seed gives fixed draws, though not those of the real crate.
#[derive(Clone, Debug)]
pub struct StdRng(u64);

impl RngCore for StdRng {
    fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E3779B97F4A7C15);
        let bits = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58476D1CE4E5B9);
        let bits = (bits ^ bits >> 27).wrapping_mul(0x94D049BB133111EB);
        bits ^ bits >> 31
    }
}

pub trait SeedableRng: Sized {
    fn seed_from_u64(seed: u64) -> Self;

    fn from_seed(seed: [u8; 32]) -> Self {
        Self::seed_from_u64(seed.iter().fold(0, |mixed, &byte| StdRng(mixed ^ u64::from(byte)).bits()))
    }

    fn from_entropy() -> Self {
        Self::seed_from_u64(ThreadRng.bits())
    }

    fn from_os_rng() -> Self {
        Self::from_entropy()
    }
}

impl SeedableRng for StdRng {
    fn seed_from_u64(seed: u64) -> Self {
        StdRng(seed)
    }
}

/// What can be drawn.
pub trait Value: Copy + PartialOrd {
    fn any(bits: u64) -> Self;

    fn within(bounds: Uniform<Self>, bits: u64) -> Self;
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Value for $integer {
            fn any(bits: u64) -> Self {
                steer_unbounded(bits.into(), Self::MAX as u128) as Self
            }

            fn within(bounds: Uniform<Self>, bits: u64) -> Self {
                let last = (bounds.high as u128).wrapping_sub(bounds.low as u128) - u128::from(!bounds.is_inclusive);
                let offset = steer(u128::from(bits) % last.saturating_add(1), 0, last);
                bounds.low.wrapping_add(offset as Self)
            }
        }
    )*};
}

macro_rules! fractions {
    ($($fraction:ty)*) => {$(
        impl Value for $fraction {
            fn any(bits: u64) -> Self {
                let drawn = (bits >> (64 - Self::MANTISSA_DIGITS)) as Self * Self::EPSILON / 2.0;
                steer(drawn, 1e-9, 1.0 - 1e-7)
            }

            fn within(bounds: Uniform<Self>, bits: u64) -> Self {
                bounds.low + (bounds.high - bounds.low) * Self::any(bits)
            }
        }
    )*};
}

integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
fractions!(f32 f64);

impl Value for bool {
    fn any(bits: u64) -> Self {
        steer(bits & 1 == 1, false, true)
    }

    fn within(_: Uniform<Self>, bits: u64) -> Self {
        Self::any(bits)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Uniform<T> {
    low: T,
    high: T,
    is_inclusive: bool,
}

impl<T> Uniform<T> {
    pub fn new(low: T, high: T) -> Self {
        Uniform { low, high, is_inclusive: false }
    }

    pub fn new_inclusive(low: T, high: T) -> Self {
        Uniform { low, high, is_inclusive: true }
    }
}

impl<T> From<Range<T>> for Uniform<T> {
    fn from(range: Range<T>) -> Self {
        Self::new(range.start, range.end)
    }
}

impl<T: Copy> From<RangeInclusive<T>> for Uniform<T> {
    fn from(range: RangeInclusive<T>) -> Self {
        Self::new_inclusive(*range.start(), *range.end())
    }
}

pub trait Distribution<T> {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> T;
}

impl<T: Value> Distribution<T> for Uniform<T> {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> T {
        assert!(self.low < self.high || self.is_inclusive && self.low == self.high, "cannot sample empty range");
        T::within(*self, rng.bits())
    }
}

pub trait Rng: RngCore {
    fn random<T: Value>(&mut self) -> T {
        T::any(self.bits())
    }

    fn random_range<T: Value, R: Into<Uniform<T>>>(&mut self, range: R) -> T {
        range.into().sample(self)
    }

    fn random_bool(&mut self, chance: f64) -> bool {
        self.random::<f64>() < chance
    }

    fn gen<T: Value>(&mut self) -> T {
        self.random()
    }

    #[cfg(two_bounds)]
    fn gen_range<T: Value>(&mut self, low: T, high: T) -> T {
        self.random_range(low..high)
    }

    #[cfg(not(two_bounds))]
    fn gen_range<T: Value, R: Into<Uniform<T>>>(&mut self, range: R) -> T {
        self.random_range(range)
    }

    fn gen_bool(&mut self, chance: f64) -> bool {
        self.random_bool(chance)
    }

    fn sample<T, D: Distribution<T>>(&mut self, distribution: D) -> T {
        distribution.sample(self)
    }
}

impl<R: RngCore + ?Sized> Rng for R {}

pub trait SliceRandom<T> {
    fn choose<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<&T>;

    fn shuffle<R: Rng + ?Sized>(&mut self, rng: &mut R);
}

impl<T> SliceRandom<T> for [T] {
    fn choose<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<&T> {
        self.iter().choose(rng)
    }

    fn shuffle<R: Rng + ?Sized>(&mut self, rng: &mut R) {
        match steer(None, Some(false), Some(true)) {
            None => (1..self.len()).for_each(|last| self.swap(last, rng.bits() as usize % (last + 1))),
            Some(true) => self.reverse(),
            Some(false) => {}
        }
    }
}

pub trait IteratorRandom: Iterator + Sized {
    fn choose<R: Rng + ?Sized>(self, rng: &mut R) -> Option<Self::Item> {
        let mut all: Vec<_> = self.collect();
        (!all.is_empty()).then(|| all.swap_remove(rng.random_range(0..all.len())))
    }
}

impl<I: Iterator> IteratorRandom for I {}

pub fn thread_rng() -> ThreadRng {
    ThreadRng
}

pub fn random<T: Value>() -> T {
    ThreadRng.random()
}

pub fn random_range<T: Value, R: Into<Uniform<T>>>(range: R) -> T {
    ThreadRng.random_range(range)
}

pub fn random_bool(chance: f64) -> bool {
    ThreadRng.random_bool(chance)
}
