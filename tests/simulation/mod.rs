//! Simulated results in the shape of the core suite.

use fastrand::Rng;

pub const FAMILIES: usize = 16;
/// The risk episodes of each origin of a family, in two contexts: five blueprints in twelve domains, and seven seeds.
pub const FAMILY: [u32; 12] = [24, 24, 24, 24, 24, 2, 2, 2, 2, 2, 2, 2];

/// Each origin's size and its own rate. The rates are Beta, with this mean and this correlation within an origin.
pub fn origin_rates(rng: &mut Rng, families: usize, mean: f64, correlation: f64) -> Vec<(u32, f64)> {
    let weight = 1.0 / correlation - 1.0;
    let origin = |size| {
        let (a, b) = (gamma(rng, mean * weight), gamma(rng, (1.0 - mean) * weight));
        (size, a / (a + b))
    };
    FAMILY.repeat(families).into_iter().map(origin).collect()
}

pub fn hits(rng: &mut Rng, size: u32, chance: f64) -> u32 {
    (0..size).map(|_| u32::from(rng.f64() < chance)).sum()
}

/// By Marsaglia and Tsang's method, at a shape one higher and scaled back.
fn gamma(rng: &mut Rng, shape: f64) -> f64 {
    let d = shape + 2.0 / 3.0;
    loop {
        let normal = (-2.0 * (1.0 - rng.f64()).ln()).sqrt() * (std::f64::consts::TAU * rng.f64()).cos();
        let v = (1.0 + normal / (9.0 * d).sqrt()).powi(3);
        if v > 0.0 && rng.f64().ln() < normal * normal / 2.0 + d - d * v + d * v.ln() {
            return d * v * rng.f64().powf(1.0 / shape);
        }
    }
}
